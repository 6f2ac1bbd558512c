"""The base of every game's board. Matches, lessons, puzzles, reviews and pictures all show a game through it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias

from pygame import FRect, Vector2

from game.club.rewards import Slot, worn
from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.round import Round
from game.core.rules import M, P, Seat
from game.storage.settings import Settings
from game.table.animator import Animator
from game.table.cursor import BoardCursor
from game.table.host import Host
from game.table.marks import Mark, MoveMark, Place, Tone
from game.table.move_input import MoveInput
from game.table.values import Spot, Value
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Tween, approach
from game.ui.gfx.theme import BOARD, SIDE_COLOURS, TINT, Colour, Point
from game.ui.input.actions import Action, Input, Shortcut


class Plate(NamedTuple):
    """What stands beside a player's name."""

    score: int | None
    caption: str


class BoardView(ABC, Generic[P, M]):
    """Shows a match. A move is already made when the board is told of it, so no animation can change the game."""

    input: MoveInput[P, M]
    goal: int | None = None
    """The score that ends a round, if there is one."""
    clearance: float = 0
    """How far short of a place an `Arrow` or a `Line` stops, so as not to hide what is written there."""

    def __init__(self, host: Host, match: Match) -> None:
        """A subclass calls this first, then makes its sprites and its `input`, and ends with `reset`."""
        self.host = host
        self.match = match
        self.accepting = False
        """Whether a person may make a move here now. Only then show a cursor, previews and what can be done."""
        self.barred: M | None = None
        """An illegal move that a lesson is about. A board may draw it, to show what is wrong with it."""
        self.values: Mapping[M, Value] = {}
        """What legal moves are worth, best first. Assign a new mapping. It is cleared when the position changes."""
        self.player_names = ["", ""]
        """By side. The table keeps them up to date, for the holdings."""
        self.coordinates = False
        """Whether to draw what it takes to find a move by its `name`."""
        self.animator = Animator(host)
        self.timeline = self.animator.timeline
        self.effects = self.animator.effects
        self.physics = self.animator.physics
        self.glow = [float(match.side_to_move == side) for side in SIDES]
        """By side, from 0 to 1: how brightly the player is lit as the one to move."""
        self._marks: Sequence[Mark] = []
        self._untaught: frozenset[str] = frozenset()

    # What each game provides

    @abstractmethod
    def arrange(self) -> None:
        """Put every sprite where `self.position` has it.

        It is also called after every animation, so it must not disturb a sprite that is already right.
        """

    @abstractmethod
    def animate(self, before: Round[P, M]) -> Script:
        """Act out `self.round.step.events`."""

    def opening(self) -> Script:
        """Before the first move of a round."""
        yield from ()

    def finale(self) -> Script:
        """After the last move of a round."""
        yield from ()

    def draw_world(self, canvas: Canvas) -> None:
        """The scenery behind everything else. It fills `canvas.visible`."""
        canvas.backdrop(TINT)

    def draw_holdings(self, canvas: Canvas, side: Side) -> None:
        """Inside `HOLDINGS[side]`: the pieces that the player holds, and their assists."""

    def plate(self, side: Side) -> Plate:
        return Plate(None, self.role(self.match.seat_of(side)))

    @property
    def focus(self) -> Point:
        """Where the action is. The figures look there."""
        return BOARD.center

    @property
    def cursor(self) -> BoardCursor | None:
        """Where the cursor of `input` is. The table draws it, for keys and pads."""
        return None

    @property
    def featured(self) -> Action | None:
        """The one of `shortcuts` that matters most now. It gets a button on the table."""
        return next((shortcut.action for shortcut in self.shortcuts()), None)

    def hotspots(self) -> dict[Action, FRect]:
        """Places where a click runs one of `shortcuts`, as a button would."""
        return {}

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Inside `BOARD`: the position, the last move, `move_marks`, and the move that is being built."""

    def draw_above(self, canvas: Canvas) -> None:
        """Over the board and the holdings: whatever may cross between them."""

    def draw_labels(self, canvas: Canvas) -> None:
        """Over the rings and lines of `marks`: the numbers and words that those must not hide."""

    @abstractmethod
    def locate(self, place: Place) -> Vector2:
        """Where a named place is on the sheet now."""

    def place_of(self, move: M) -> Place:
        """Where a legal move is made. Several moves may share a place."""
        return self.match.rules.write(move)

    def outline(self, place: Place) -> float | list[Vector2]:
        """Of a `Ring` mark round a place: its radius, or its corners."""
        return 40

    def sign_at(self, move: M, way: int) -> Vector2:
        """Left (-1) or right (1) of a marked move: where the sign goes that tells it from another."""
        place = self.place_of(move)
        reach = self.outline(place)
        if isinstance(reach, list):
            return max(reach, key=lambda corner: round(way * corner.x) - corner.y / 1000)
        return self.locate(place) + Vector2(way * reach, 0)

    def value_spot(self, move: M) -> Spot | None:
        """Where a legal move's value is written, or None if the move that is being built rules it out."""
        return Spot(*self.locate(self.place_of(move)))

    def role(self, seat: Seat) -> str:
        """What the seat is called in this game."""
        return _("First") if seat is Seat.FIRST else _("Second")

    def name(self, move: M, before: Round[P, M]) -> str:
        """A few words to cite a legal move by."""
        return self.match.rules.write(move)

    def notation(self, typed: str) -> str:
        """The notation of the move that has this `name` now. Any other text comes back as it is."""
        played, wanted = self.round, _letters(typed)
        named = (move for move in played.legal_moves if _letters(self.name(move, played)) == wanted)
        return next(map(self.match.rules.write, named), typed)

    def consequences(self, played: Round[P, M], names: Sequence[str]) -> list[str]:
        """What its last move did, a line for each thing. `names` is by side."""
        before = (played.previous or played).score
        gains = ((names[self.side(seat)], played.score[seat] - before[seat]) for seat in Seat)
        words = [_("{name}: +{count}").format(name=name, count=count) for name, count in gains if count > 0]
        return words or [_("Nobody scores")]

    def describe(self, move: M) -> str:
        """A move in words, for someone who has not learnt the notation. It goes in the middle of a sentence."""
        return self.match.rules.write(move)

    def describe_clue(self, tone: Tone) -> str:
        """What a `MoveMark` means when it is not `whole`."""
        return _("Look at the green mark") if tone is Tone.GOOD else _("Look at the white mark")

    # What each game can use

    @property
    def round(self) -> Round[P, M]:
        return self.match.round

    @property
    def position(self) -> P:
        return self.round.position

    @property
    def settings(self) -> Settings:
        return self.host.settings()

    @property
    def score(self) -> list[int]:
        """By seat, as shown."""
        return self.animator.score

    @property
    def sides(self) -> tuple[Side, ...]:
        """By seat."""
        return tuple(self.side(seat) for seat in Seat)

    def side(self, seat: Seat) -> Side:
        return self.match.side_in(seat)

    def colour(self, seat: Seat) -> Colour:
        return SIDE_COLOURS[self.side(seat)]

    def finish(self, side: Side) -> str:
        """The pattern that the player has chosen for their pieces, if any. See `images.finished`."""
        person = self.settings.roster.get(self.match.players[side].person)
        return worn(person.outfit).get(Slot.PIECES, "") if person and person.outfit else ""

    def reset(self) -> None:
        """Show the position at once, with no move half built."""
        self.reset_input()
        self._settle()

    def reset_input(self) -> None:
        """Start `input` on the position that is shown."""
        self.input.players = self.match.players
        self.input.start(self.round, self.side(self.round.position.seat))
        self._inform_input()

    # What a scene uses

    @property
    def marks(self) -> Sequence[Mark]:
        """Assign a new list to change them. They are cleared when the position changes."""
        return self._marks

    @marks.setter
    def marks(self, marks: Sequence[Mark]) -> None:
        self._marks = marks
        self._inform_input()

    @property
    def move_marks(self) -> list[MoveMark[M]]:
        """In the order of drawing: a good move goes on top."""
        marks = (mark for mark in self.marks if isinstance(mark, MoveMark))
        return sorted(marks, key=lambda mark: mark.tone is Tone.GOOD)

    @property
    def value_labels(self) -> tuple[tuple[Spot, Value], ...]:
        """For each spot, the best of the `values` that share it. The best comes first."""
        labels: dict[Spot, Value] = {}
        for move, value in self.values.items():
            if spot := self.value_spot(move):
                labels.setdefault(spot, value)
        return tuple(labels.items())

    @property
    def untaught(self) -> frozenset[str]:
        """The ids of the lessons that are still to come. A board may leave out what only they explain."""
        return self._untaught

    @untaught.setter
    def untaught(self, lessons: frozenset[str]) -> None:
        self._untaught = lessons
        self._inform_input()

    @property
    def busy(self) -> bool:
        """Whether an animation is running."""
        return self.timeline.busy

    @property
    def prompt(self) -> str:
        return self.input.prompt

    def handle(self, event: Input) -> None:
        """Call it only while `accepting`."""
        self.input.handle(event)

    def shortcuts(self) -> list[Shortcut]:
        """The game's own keys. They stay listed while a move is acted out, but do nothing then."""
        if self.round.outcome:
            return []
        return [each._replace(run=partial(self._run_if_accepting, each.run)) for each in self.input.shortcuts()]

    def advice(self, mark: MoveMark[M]) -> str:
        """The words that go with a hint's mark."""
        if mark.whole:
            return _("Try {move}").format(move=self.describe(mark.move))
        return _("{clue}. Ask again to see the move").format(clue=self.describe_clue(mark.tone))

    def begin(self) -> None:
        """Play the opening, if the round has no moves yet but those kept from the round before."""
        if not self.round.outcome and self.round.ply <= self.match.rules.keepable:
            self.animator.play(self.opening())

    def show(self, match: Match) -> None:
        """If the match is one move further than what is shown, act that move out. Any other change is made at once."""
        if match.round is self.round:
            self.match = match
            return
        self.skip()
        before = self.match
        self.match = match
        self.marks = []
        self.values = {}
        self.reset_input()
        if match.round.previous is before.round:
            self.animator.play(self._act_out(before.round))
            return
        self.effects.clear()
        self._settle()
        if len(match.rounds) > len(before.rounds):
            self.begin()

    def hurry(self) -> None:
        self.animator.hurry()

    def skip(self) -> None:
        self.animator.skip()

    def update(self) -> None:
        """One tick."""
        self.animator.update()
        if not self.busy:
            to_move = self.match.side_to_move
            self.glow = [approach(self.glow[side], to_move == side) for side in SIDES]

    def _inform_input(self) -> None:
        advised = (mark.move for mark in reversed(self.move_marks) if mark.whole and mark.tone is not Tone.BAD)
        self.input.advised = next(advised, None)
        self.input.untaught = self.untaught

    def _run_if_accepting(self, run: Callable[[], object]) -> None:
        if self.accepting:
            run()

    def _act_out(self, before: Round[P, M]) -> Script:
        yield from self.animate(before)
        self._settle()
        if self.round.outcome:
            yield from self.finale()
            yield Tween(0.4, self._fade_glow)

    def _fade_glow(self, t: float) -> None:
        """It ends before the result card appears, so that the table under the card is still and needs no redrawing."""
        self.glow = [min(glow, 1 - t) for glow in self.glow]

    def _settle(self) -> None:
        self.animator.score = list(self.round.score)
        self.arrange()


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


AnyBoardView: TypeAlias = BoardView[Any, Any]
