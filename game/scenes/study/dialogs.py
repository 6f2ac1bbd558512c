"""Study's menu, and the choice of a bot to play on against."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.bots.levels import bot_name
from game.core.language import _
from game.core.match import BOT_LEVELS, Match, Player, Side
from game.core.rules import with_seat
from game.scenes.study.layout import KEYS
from game.table.buttons import lay_out
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.ui.dialog import Card, Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import Point
from game.ui.scene import Ui
from game.ui.widgets.cards import draw_badge
from game.ui.widgets.key_buttons import KeyButton


class StudyMenu(Dialog):
    def __init__(self, ui: Ui, title: str, options: Sequence[Option], text: str = "") -> None:
        """It leaves out what does not apply."""
        super().__init__(ui, title)
        self.card = Card(title, text, [option for option in options if option.enabled], columns=2)

    def footer(self) -> list[KeyButton]:
        """Where Study has its own keys, since in the middle they would lie on the board."""
        shortcuts = self.shortcuts()
        return lay_out(shortcuts, [[each.action for each in shortcuts]], self.ui.devices, KEYS)


class PlayOnDialog(StudyMenu):
    def __init__(self, ui: Ui, match: Match, start: Callable[[Match], object]) -> None:
        """A lone person keeps their side. Otherwise the person takes the side to move. Either can be changed."""
        self._match = match
        self._start = start
        self._side = match.people[0] if len(match.people) == 1 else match.side_in(match.round.position.seat)
        text = _("A practice match from this position. Its moves join the study when you come back.")
        super().__init__(ui, _("Play from here"), self._options(), text)
        if level := match.players[self._side.other].level:
            self.cursor.key = self.widgets()[BOT_LEVELS.index(level)].rect.topleft

    def _options(self) -> list[Option]:
        bots = [
            Option(bot_name(level), partial(self._play, level), picture=partial(_draw_animal, level))
            for level in BOT_LEVELS
        ]
        label = _("You play blue") if self._side else _("You play amber")
        return [*bots, Option(label, self._swap, closes=False, picture=self._draw_side)]

    def _swap(self) -> None:
        self._side = self._side.other
        self.card = self.card._replace(options=self._options())

    def _play(self, level: int) -> None:
        self._start(practice_match(self._match, self._side, level))

    def _draw_side(self, canvas: Canvas, centre: Point, width: float) -> None:
        draw_badge(canvas, self._side, centre, width)


def practice_match(match: Match, side: Side, level: int) -> Match:
    """A new match that goes on from this one, and counts for nothing."""
    person = match.players[side] if side in match.people else Player()
    players = with_seat((person, person), side.other, Player(level=level))
    handicap = replace(match.handicap, may_take_help=(True, True))
    fresh = Match(match.rounds, players, match.starter, assisted=True)
    return replace(fresh, handicap=handicap, opening=match.opening)


def _draw_animal(level: int, canvas: Canvas, centre: Point, width: float) -> None:
    draw_portrait(canvas, animal(level), centre, width)


class Practice:
    """The occasion of a match that is played on from a study, which stays open beneath it."""

    def __init__(self, ui: Ui) -> None:
        self._stack = ui.stack
        self._study = ui.stack.screen

    def heading(self, match: Match) -> str:
        return _("Practice: no star")

    def ways_onward(self, match: Match) -> list[list[Option]]:
        return [self.pause_options(match)]

    def pause_options(self, match: Match) -> list[Option]:
        return [Option(_("Back to the study"), self._return)]

    def _return(self) -> None:
        scenes = self._stack.scenes
        self._stack.leave(scenes[scenes.index(self._study) + 1])
