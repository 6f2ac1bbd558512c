"""How the pieces move: round the dial, onto it, and off it into the trays."""

from collections.abc import Sequence
from random import Random

from pygame import Vector2

from game.core.match import Side
from game.core.rules import Seat
from game.table.animator import Animator
from game.titles.clock.rules import PIECES, Dropped, Piece, Position, Slid, owner
from game.titles.clock.view.layout import CENTRE, DIAL, IN_HAND, RADIUS, TRACK, TRAYS, beside_dial, in_tray, on_dial
from game.titles.clock.view.sprites import BRASS, Coin
from game.ui.gfx.motion import Script, Tween, ease_in, ease_in_out, ease_out, glide, leap, overshoot, wait
from game.ui.gfx.theme import SIDE_COLOURS, Point

HOME_PITCHES = (0, 0, 2, 4, 5, 7, 9)
"""In semitones, by the number of pieces that are home."""


class Clockwork:
    """The sprites, and a script for each thing that they do. A script is given the position after its move."""

    def __init__(self, animator: Animator, at_table: bool) -> None:
        self.coins = {piece: Coin() for piece in PIECES}
        self.hours = 0.0
        """How far the slides have turned the gears."""
        self.last_moved: Coin | None = None
        self._animator = animator
        self._at_table = at_table
        self._timeline = animator.timeline
        self._effects = animator.effects
        self._physics = animator.physics
        self._random = Random(0)
        self._trays_have_walls = False

    def place_in_hand(self, side: Side, index: int) -> Vector2:
        return (in_tray if self._at_table else beside_dial)(side, index)

    def arrange(self, position: Position, sides: Sequence[Side]) -> None:
        """`sides` is by seat."""
        for piece, coin in self.coins.items():
            coin.frost = piece == position.cooling
            coin.lock = position.is_home(piece)
            if slot := position.slot_of(piece):
                self._physics.release(coin)
                coin.at, coin.scale, coin.angle = on_dial(slot), 1, 0
        for seat in Seat:
            hand = [self.coins[piece] for piece in position.hand(seat)]
            if not all(coin in self._physics for coin in hand):
                for index, coin in enumerate(hand):
                    self._physics.release(coin)
                    coin.at, coin.scale = self.place_in_hand(sides[seat], index), IN_HAND

    def deal(self, position: Position) -> Script:
        self._animator.sound("clock/deal")
        dealt = [(slot, self.coins[piece]) for slot, piece in enumerate(position.slots, 1) if piece]
        for _slot, coin in dealt:
            coin.alpha = 0
        for slot, coin in dealt:
            self._timeline.start([self._spiral_out(coin, slot)])
            yield wait(0.05)
        yield wait(0.5)

    def slide(self, slide: Slid) -> Script:
        coin, ticked = self.coins[slide.piece], 0
        start, distance = slide.start, slide.distance
        hours_before = self.hours
        self.last_moved = coin

        def run(t: float) -> None:
            nonlocal ticked
            hour = start - 0.14 + (distance + 0.14) * t
            self.hours = hours_before + distance * t
            coin.at = on_dial(hour)
            coin.angle = 120 * (distance // 3 + 1) * t
            passed = int(hour - start + 0.3)
            if passed > ticked:
                ticked = passed
                self._animator.sound("clock/tick", pitch=passed, at=coin.at)

        coin.lifted = True
        yield glide(coin, 0.1, at=on_dial(start - 0.14), scale=1.18)
        yield Tween(0.16 + 0.025 * distance, run, ease_in_out)
        self._animator.sound("clock/land", at=coin.at)
        self._timeline.start(self._land(coin))

    def drop(self, drop: Dropped, position: Position) -> Script:
        coin = self.coins[drop.piece]
        self._physics.release(coin)
        self._loosen(position.hand(owner(drop.piece)))
        coin.lifted = True
        self.last_moved = coin
        self._timeline.start([glide(coin, 0.3, scale=1.2, angle=0)])
        yield leap(coin, 0.34, on_dial(drop.end), 110)
        self._animator.sound("clock/drop", at=coin.at)
        self._animator.impact(0.25)
        self._timeline.start(self._land(coin))

    def capture(self, piece: Piece, position: Position, side: Side) -> Script:
        coin, seat = self.coins[piece], owner(piece)
        self._animator.sound("clock/capture", at=coin.at)
        self._effects.sparks(coin.at, SIDE_COLOURS[side])
        self._animator.impact(0.6)
        self._animator.show_capture(seat)
        yield wait(0.04)
        hand = position.hand(seat)
        mouth = Vector2(TRAYS[side].midtop) + Vector2(self._random.uniform(-40, 40), -10)
        self._timeline.start([glide(coin, 0.34, ease_in, scale=IN_HAND, angle=360)])
        resting_place = self.place_in_hand(side, hand.index(piece))
        yield leap(coin, 0.36, mouth if self._tumbles else resting_place, 130)
        self._loosen(hand)
        if coin in self._physics:
            self._tumble(coin, (300 if side else -300, 450), 500)

    def lock(self, piece: Piece, score: int) -> Script:
        """`score` is its owner's, with this piece home."""
        coin, seat = self.coins[piece], owner(piece)
        self._animator.sound("clock/home", pitch=HOME_PITCHES[score], at=coin.at)
        self._effects.ring(coin.at, 92)
        self._animator.show_score(seat, score)
        yield glide(coin, 0.2, lock=1)

    def wave(self, pieces: Sequence[Piece], gap: float) -> Script:
        for piece in pieces:
            self._timeline.start([leap(self.coins[piece], 0.3, on_dial(piece), 22)])
            yield wait(gap)

    def strike(self) -> Script:
        """The clock strikes three, for a round that both have won."""
        self._timeline.start([glide(self, 1.6, ease_in_out, hours=self.hours + 24)])
        for _stroke in range(3):
            self._animator.sound("clock/strike")
            self._effects.ring(CENTRE, 150, BRASS, 0.6)
            self._animator.impact(0.5)
            yield from self.wave(list(PIECES), 0.04)

    @property
    def _tumbles(self) -> bool:
        """Whether the pieces in hand lie loose in their trays, and not in a row."""
        return self._animator.full_motion and self._at_table

    def _spiral_out(self, coin: Coin, slot: int) -> Tween:
        def apply(t: float) -> None:
            coin.at = on_dial(slot - 5 * (1 - t), TRACK * t)
            coin.alpha = min(1.0, 4 * t)

        return Tween(0.5, apply, ease_out)

    def _land(self, coin: Coin) -> Script:
        coin.scale, coin.angle = 1, 0
        yield glide(coin, 0.04, stretch=Vector2(1.14, 0.86))
        yield glide(coin, 0.1, overshoot, stretch=Vector2(1, 1))
        coin.lifted = False

    def _loosen(self, hand: Sequence[Piece]) -> None:
        """Let a hand's pieces settle by their own weight."""
        if not self._tumbles:
            return
        if not self._trays_have_walls:
            self._trays_have_walls = True
            self._physics.settles_in = 1
            for tray in TRAYS:
                self._physics.wall([(tray.left, 0), tray.bottomleft, tray.bottomright, (tray.right, 0)], 7)
        for piece in hand:
            if self.coins[piece] not in self._physics and self.coins[piece].at.distance_to(CENTRE) > DIAL / 2:
                self._tumble(self.coins[piece])

    def _tumble(self, coin: Coin, velocity: Point = (0, 0), spin: float = 0) -> None:
        """With strong drag, so that the piece lies still before a player wants to point at it."""
        self._physics.throw(coin, velocity, spin, radius=RADIUS * IN_HAND + 3, drag=4, spin_drag=8)
