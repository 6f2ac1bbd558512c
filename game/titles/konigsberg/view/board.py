"""The river, and how a walk is acted out on it."""

from collections.abc import Sequence

from pygame import Vector2

from game.core.language import _
from game.core.match import Match, Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.board_view import BoardView, Plate
from game.table.cursor import BoardCursor
from game.table.host import Host
from game.table.marks import MoveMark, Place, Tone, seat_named
from game.table.values import Spot, Value
from game.titles.konigsberg.rules import GAPS, ISLANDS, Bridge, Crossed, Island, Position, Walk, crossings
from game.titles.konigsberg.view import boats, preview
from game.titles.konigsberg.view.ending import Ending, bow
from game.titles.konigsberg.view.input import WalkInput
from game.titles.konigsberg.view.layout import BETWEEN_CARDS, PLACES, SHORE, STRIP, between, stand
from game.titles.konigsberg.view.sprites import (
    FOAM,
    STEP_PITCHES,
    Span,
    Walker,
    draw_gap,
    draw_island,
    draw_letter,
    draw_ring,
    draw_shadow,
    draw_span,
    draw_trail,
    draw_walker,
    splash,
)
from game.titles.konigsberg.view.world import draw_pond, draw_world
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, ease_in, ease_in_out, glide, leap, overshoot, wait
from game.ui.gfx.theme import NIGHT, SIDE_COLOURS, Point, box

DROP = 0.14
"""Seconds for which a new bridge falls."""
BESIDE = Vector2(58, -35)
"""From an island's middle to a spot on its shore that no bridge crosses."""
EVERY_SLANT = "DAEF"
"""A walk with a step along each of the map's three directions."""


def _gap(bridge: Bridge) -> tuple[Island, Island]:
    """The entry of `GAPS` that the bridge spans, whichever way it points."""
    return (bridge.tail, bridge.head) if (bridge.tail, bridge.head) in GAPS else (bridge.head, bridge.tail)


class KonigsbergBoard(BoardView[Position, Walk]):
    input: WalkInput
    clearance = SHORE - 12

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        self.input = WalkInput(host)
        self.islands = {island: Sprite(PLACES[island].copy()) for island in ISLANDS}
        self.spans: dict[tuple[Island, Island], Span] = {}
        self.walkers = (Walker(), Walker())
        self._arrived_round: Round[Position, Walk] = match.round
        """The round that the boats and plates show. It lags behind until the walker has arrived."""
        self._bridges_left = [0, 0]
        """Deep and shallow, as shown."""
        self._trail: Walk = ""
        """The last walk, as far as the walker has come."""
        self._ending: Ending | None = None
        self.reset()

    def name(self, move: Walk, before: Round[Position, Walk]) -> str:
        return "-".join(move)

    def consequences(self, played: Round[Position, Walk], names: Sequence[str]) -> list[str]:
        steps = [event for event in played.step.events if isinstance(event, Crossed)]
        counts = (
            (_("New bridges: {count}"), sum(step.new for step in steps)),
            (_("Bridges turned round: {count}"), sum(step.turns for step in steps)),
        )
        changes = " · ".join(words.format(count=count) for words, count in counts if count)
        return [_("Walks to island {island}").format(island=steps[-1].bridge.head), changes]

    def describe(self, move: Walk) -> str:
        return preview.spell(move)

    def describe_clue(self, tone: Tone) -> str:
        return _("End your walk on the marked island")

    def plate(self, side: Side) -> Plate:
        island = self._arrived_round.position.walkers[self.match.seat_of(side)]
        return Plate(None, _("on island {island}").format(island=island))

    @property
    def cursor(self) -> BoardCursor:
        return preview.cursor_of(self.input)

    @property
    def featured(self) -> None:
        """Step back already has a button, under the islands."""
        return None

    @property
    def focus(self) -> Point:
        return self.walkers[self.position.seat.other].at

    def locate(self, place: Place) -> Vector2:
        """An island ("A"), a bridge or a gap ("AB"), a walker ("walker first"), or a barge ("deep", "shallow")."""
        if place.startswith("walker "):
            return stand(self.position.walkers[seat_named(place.split()[1])])
        if place in ("deep", "shallow"):
            return boats.mooring(place == "deep", self.host.at_table) - Vector2(0, 20)
        return between(place[0], place[-1])

    def place_of(self, move: Walk) -> Place:
        return move[-1]

    def outline(self, place: Place) -> float:
        return SHORE + 5 if place in (*ISLANDS, "deep", "shallow") else 46

    def sign_at(self, move: Walk, way: int) -> Vector2:
        return PLACES[move[-1]] + Vector2(way * BESIDE.x, -BESIDE.y)

    def value_spot(self, move: Walk) -> Spot | None:
        """Under the letter of the next island, or of the last one for the walk that stops there."""
        walk = self.input.walk
        if not move.startswith(walk):
            return None
        x, y = PLACES[move[: len(walk) + 1][-1]]
        return Spot(x, y + SHORE - 9)

    @property
    def value_labels(self) -> tuple[tuple[Spot, Value], ...]:
        """Where a marked walk stops on an island that a better one goes through, the island gets both values."""
        labels = dict(super().value_labels)
        for mark in self.move_marks:
            spot, stop = self.value_spot(mark.move), self.values.get(mark.move)
            if spot and stop and mark.move[:-1] == self.input.walk and labels.get(spot, stop) != stop:
                onward, wide = labels.pop(spot), spot._replace(room=220)
                labels[wide] = onward._replace(text=_("Walk on: {value}").format(value=onward.text))
                labels[wide._replace(y=spot.y + 24)] = stop._replace(text=_("Stop: {value}").format(value=stop.text))
        return tuple(labels.items())

    # Motion

    def arrange(self) -> None:
        position, outcome = self.position, self.round.outcome
        self.physics.clear()
        self._arrived_round = self.round
        self._bridges_left = list(position.left)
        self._trail = self.round.last_move or ""
        self.spans = {_gap(bridge): Span.of(bridge) for bridge in position.bridges}
        self.walkers = (Walker(stand(position.walkers[0])), Walker(stand(position.walkers[1])))
        winner = outcome.result.winner if outcome else None
        self._ending = None
        if winner is not None:
            diagram = not self.host.at_table
            self._ending = Ending(self.animator, position, self.walkers, winner, self.side(winner), diagram=diagram)

    def opening(self) -> Script:
        for sprite in (*self.islands.values(), *self.walkers):
            sprite.alpha = 0
        for island in sorted(ISLANDS, key=lambda island: PLACES[island].x):
            self.timeline.start(self._surface(island))
            yield wait(0.045)
        for walker in self.walkers:
            home = walker.at
            walker.at = home - Vector2(0, 120)
            yield glide(walker, 0.18, ease_in, at=home, alpha=1)
            self.animator.sound("konigsberg/hop", at=home)
            self.timeline.start(self._land(walker))

    def animate(self, before: Round[Position, Walk]) -> Script:
        steps = [event for event in self.round.step.events if isinstance(event, Crossed)]
        seat = before.position.seat
        walker, other = self.walkers[seat], self.walkers[seat.other]
        stride = max(DROP, 0.23 - 0.015 * len(steps))
        self._trail = steps[0].bridge.tail
        self._build(steps[0], 0)
        yield glide(walker, DROP, stretch=Vector2(1.15, 0.8))
        for index, step in enumerate(steps):
            if index + 1 < len(steps):
                self._build(steps[index + 1], stride - DROP)
            # The other walker ducks, and is hopped on.
            passing = step.bridge.head == before.position.walkers[seat.other]
            self.animator.sound("konigsberg/hop", pitch=STEP_PITCHES[index], at=walker.at)
            walker.stretch = Vector2(0.9, 1.1)
            self.timeline.start([glide(walker, stride * 0.9, ease_in, stretch=Vector2(1.05, 0.95))])
            yield leap(walker, stride, stand(step.bridge.head) - Vector2(0, 46 * passing), 38)
            self._trail += step.bridge.head
            if passing:
                self.timeline.start(self._land(other, 0.4))
            if step.turns:
                self.timeline.start(self._swing(self.spans[_gap(step.bridge)]))
        self._arrived_round = self.round
        yield from self._land(walker)
        yield wait(0.16 if steps[-1].turns else 0)

    def finale(self) -> Script:
        if self._ending:
            yield from self._ending.act_out()
        else:
            yield bow(*self.walkers)

    def _surface(self, island: Island) -> Script:
        sprite = self.islands[island]
        sprite.at = PLACES[island] + Vector2(0, 30)
        self.animator.sound("konigsberg/step", pitch=STEP_PITCHES[ISLANDS.index(island)], volume=0.5, at=sprite.at)
        self.effects.ring(PLACES[island], 84, FOAM)
        yield glide(sprite, 0.3, overshoot, at=PLACES[island], alpha=1)

    def _build(self, step: Crossed, delay: float) -> None:
        """A new bridge comes down just ahead of the walker."""
        if step.new:
            self._bridges_left[not step.bridge.deep] -= 1
            span = self.spans[_gap(step.bridge)] = Span.of(step.bridge)
            span.alpha = 0
            self.timeline.start(self._drop(span, delay))

    def _drop(self, span: Span, delay: float) -> Script:
        place = span.at
        span.at = place - Vector2(0, 70)
        yield wait(delay)
        yield glide(span, DROP, ease_in, at=place, alpha=1)
        self.animator.sound("konigsberg/bridge", pitch=None if span.deep else 5, at=place)
        splash(self.effects, place, 60 if span.deep else 44)
        self.animator.impact(0.08)  # Felt in a pad, and too slight to shake the board.
        yield leap(span, 0.12, place, -5)

    def _swing(self, span: Span) -> Script:
        self.animator.sound("konigsberg/swing", at=span.at)
        turned = span.angle + 180
        yield glide(span, 0.24, ease_in_out, angle=turned + 12)
        yield glide(span, 0.06, angle=turned)

    def _land(self, walker: Walker, squash: float = 0.2) -> Script:
        walker.stretch = Vector2(1 + squash, 1 - squash)
        yield glide(walker, 0.16, overshoot, stretch=Vector2(1, 1))

    # Drawing

    def draw_world(self, canvas: Canvas) -> None:
        draw_world(canvas, len(self.spans))
        canvas.prepare(self, lambda: self._draw_pieces_to_come(canvas))

    def _draw_pieces_to_come(self, canvas: Canvas) -> None:
        """The opening and the first walks bring these in one by one, after the screen has loaded."""
        for island in self.islands:
            draw_island(canvas, island, PLACES[island])
        for seat in Seat:
            draw_walker(canvas, Walker(), self.side(seat))
            draw_trail(canvas, EVERY_SLANT, self.colour(seat))

    def draw(self, canvas: Canvas) -> None:
        side = self.side(self.position.seat)
        marks = [] if self.busy else self._shown_marks
        planning = self.accepting and self.input.begun
        # The water keeps still when the islands shake.
        with canvas.placed(-self.effects.jolt):
            if not self.host.at_table:
                draw_pond(canvas)
                for deep in (True, False):
                    self._draw_barge(canvas, deep)
        for gap in GAPS:
            if gap not in self.spans:
                draw_gap(canvas, gap, min(self.islands[island].alpha for island in gap))
        last = "" if planning or marks else self._trail
        if last:
            draw_trail(canvas, last, self.colour(self.position.seat.other))
        for mark in marks:
            if mark.whole:
                # A second walk's band is wider, so that both show where they share a gap.
                draw_trail(canvas, mark.move, mark.tone.colour, 0 if mark is marks[-1] else 16)
        if planning:
            draw_trail(canvas, self.input.walk, SIDE_COLOURS[side])
        for island, sprite in self.islands.items():
            draw_island(canvas, island, sprite.at, sprite.alpha)
        if self.accepting:
            preview.draw_ways(canvas, self.input, side)
        for mark in marks:
            beyond = 5 if mark is marks[-1] else 13
            draw_ring(canvas, mark.move[-1], NIGHT, 12, beyond=beyond)
            draw_ring(canvas, mark.move[-1], mark.tone.colour, 7, mark.tone.dash, beyond)
        self._draw_bridges(canvas, side)
        self._draw_ranges(canvas)
        self._draw_walkers(canvas)
        if planning:
            preview.draw_controls(canvas, self.input, side)
        elif last and not self.host.at_table:
            canvas.text(preview.spell(last), STRIP.center, 32, bold=True)
        if self.accepting:
            preview.draw_outcome(canvas, self.input, side)

    def draw_labels(self, canvas: Canvas) -> None:
        for mark in self._shown_marks:
            self._draw_step_numbers(canvas, mark)
        if self.accepting:
            preview.draw_tooltip(canvas, self.input)

    def draw_holdings(self, canvas: Canvas, side: Side) -> None:
        """The spare bridges are nobody's: the deep ones lie on one side, and the shallow ones on the other."""
        self._draw_barge(canvas, deep=side is Side.AMBER)
        if self._shows_range and self._planned_position.bridges and not self.round.outcome:
            boats.draw_legend(canvas, side, self._planned_position is not self._arrived_round.position)

    def _draw_ranges(self, canvas: Canvas) -> None:
        if self._shows_range and self.host.at_table and not self.busy and not self.round.outcome:
            position = self._planned_position
            for seat in Seat:
                reached = frozenset(position.lines_of_fire(seat)) - {position.walkers[seat]}
                boats.draw_range(canvas, self.side(seat), reached)

    @property
    def _shown_marks(self) -> list[MoveMark[Walk]]:
        """A bad walk gives way once another is begun."""
        planning = self.accepting and self.input.begun
        return [mark for mark in self.move_marks if not (planning and mark.tone is Tone.BAD)]

    @property
    def _planned_position(self) -> Position:
        """As the walk that is being built would leave it, or else the one that a hint shows."""
        if not self.accepting:
            return self._arrived_round.position
        shown = self.input.shown
        walk = shown if len(shown) > 1 else self.input.advised or shown
        return self.input.after(walk) or self._arrived_round.position

    @property
    def _shows_range(self) -> bool:
        """Against a bot, the person's setting holds on the bot's turn too."""
        people = self.match.people
        viewer = people[0] if len(people) == 1 else self.side(self._arrived_round.position.seat)
        wanted = boats.RANGE.is_on(self.settings, viewer, self.match.players[viewer]) and not self.input.unaided
        return wanted and self.match.allows_help(viewer) and "shot" not in self.untaught

    def _draw_barge(self, canvas: Canvas, deep: bool) -> None:
        if "shallow" in self.untaught:
            return
        planned = crossings(self.position, self.input.walk) if self.accepting else []
        taken = sum(step.new and step.bridge.deep == deep for step in planned)
        boats.draw_barge(canvas, deep, self._bridges_left[not deep] - taken, at_table=self.host.at_table)

    def _draw_bridges(self, canvas: Canvas, side: Side) -> None:
        steps = crossings(self.position, self.input.shown) if self.accepting else []
        planned = {_gap(step.bridge) for step in steps}
        # Always in the same order, or the frame that ends a walk would repaint every bridge.
        for gap in GAPS:
            if gap in self.spans and gap not in planned:
                draw_span(canvas, self.spans[gap])
        for number, step in enumerate(steps, start=1):
            preview.draw_crossing(canvas, step, side, chosen=number < len(self.input.walk))

    def _draw_walkers(self, canvas: Canvas) -> None:
        if self._ending:
            self._ending.draw_under(canvas)
        for island, sprite in self.islands.items():
            draw_letter(canvas, island, sprite.alpha)
        mover = self.position.seat.other
        for seat in (mover.other, mover):
            walker, island = self.walkers[seat], self.position.walkers[seat]
            if walker.at == stand(island) and walker.alpha:
                draw_shadow(canvas, PLACES[island] + Vector2(0, 1))
            draw_walker(canvas, walker, self.side(seat), self.finish(self.side(seat)))
        if self._ending:
            self._ending.draw_over(canvas)

    def _draw_step_numbers(self, canvas: Canvas, mark: MoveMark[Walk]) -> None:
        """Each step's number on its island, or for a clue a question mark on the last island."""
        walk, whole, tone = mark
        labels = {island: str(walk.index(island)) for island in walk[1:]} if whole else {walk[-1]: "?"}
        for island, label in labels.items():
            good = tone is Tone.GOOD
            at = PLACES[island] + Vector2(-BESIDE.x if good else BESIDE.x, BESIDE.y)
            plate = box(at, 30, 30).clamp(BETWEEN_CARDS)
            canvas.rect(plate, tone.colour, radius=15 if good else 5, stroke=NIGHT, width=3)
            canvas.text(label, plate.center, 22, NIGHT, bold=True)
