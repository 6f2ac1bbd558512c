"""The card at the end of a round or a match: who won, why, the totals, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.registry import TITLES
from game.core.rules import Result, Score, Seat
from game.scenes.play import starting
from game.scenes.play.celebration import Celebration
from game.scenes.play.commands import MatchCommands
from game.storage.settings import Settings
from game.table.board_view import AnyBoardView
from game.table.naming import headline, is_you, player_name, reasons
from game.table.view import view_of
from game.ui.dialog import ROW, Option, Overlay
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, RAISED, SHEET, SIDE_COLOURS, box
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import Widget, draw_badge, draw_card

WIDTH = 560
LINE = 28
ABOVE_TABLE = 190


class Line(NamedTuple):
    label: str
    score: Score
    is_sum: bool = False


class ResultCard(Overlay):
    dimming = 0.55

    def __init__(
        self, ui: Ui, settings: Callable[[], Settings], table: MatchCommands, board: AnyBoardView, celebrate: bool
    ) -> None:
        """The `board` goes on moving behind the card."""
        super().__init__(ui)
        self._settings = settings
        self._table = table
        self._board = board
        self._match = match = table.match
        self._lines = _lines(match)
        self._celebration = Celebration(ui, match, _result(match), self.card.midtop, celebrate)

    @property
    def card(self) -> FRect:
        rows = (len(self._options()) + 1) // 2
        return box((SHEET.centerx, 358), WIDTH, ABOVE_TABLE + LINE * len(self._lines) + 40 + ROW * rows)

    def widgets(self) -> list[Widget]:
        top = self.card.top + ABOVE_TABLE + LINE * len(self._lines) + 22
        return self.buttons(self._options(), box((SHEET.centerx, top), WIDTH - 64, 0), 2)

    def shortcuts(self) -> list[Shortcut]:
        shortcuts = [Shortcut(Action.CONFIRM, _("Choose"), self.confirm), *self.ways_back(_("See the board"))]
        if self._table.controller.can_undo:
            shortcuts.append(Shortcut(Action.UNDO, _("Undo"), self._undo))
        return shortcuts

    def update(self) -> None:
        super().update()
        self._board.update()
        self._celebration.update()
        if not self._match.people and self._match.between_rounds and self.age > 3 and self.ui.devices.idle > 3:
            # Between two bots, the next round starts by itself. That is the first button, wherever the cursor is.
            self.widgets()[0].run()

    def draw(self, canvas: Canvas) -> None:
        card, match = self.card, self._match
        self._celebration.draw_behind(canvas)
        draw_card(canvas, card, radius=28)
        if match.cup and match.finished:
            for way in (-1, 1):
                canvas.art("cup", (card.centerx + way * 190, card.top - 6), 110, angle=9 * way)
        self._celebration.draw_above(canvas)
        named = any(player.name for player in match.players)
        canvas.text(_title(match), (card.centerx, card.top + 80), 40, bold=True, width=WIDTH - 48, elide=named)
        why = FRect(card.left + 28, card.top + 108, WIDTH - 56, 76)
        canvas.paragraph(_explanation(match), why, 19, DIM, align="centre", middle=True, elide=named)
        for index, line in enumerate(self._lines):
            y = card.top + ABOVE_TABLE + (index + 0.5) * LINE
            if line.is_sum:
                canvas.rect(box((card.centerx, y), 420, LINE), RAISED, radius=LINE / 2)
            canvas.text(line.label, (card.centerx, y), 18, CREAM if line.is_sum else DIM, bold=line.is_sum, width=240)
            for side, way in zip(SIDES, (-1, 1), strict=True):
                ink = CREAM if line.is_sum else SIDE_COLOURS[side]
                canvas.text(str(line.score[side]), (card.centerx + way * 150, y), 22, ink, bold=True)
                if line.is_sum:
                    draw_badge(canvas, side, (card.centerx + way * 190, y), 22)

    def _options(self) -> list[Option]:
        table, match = self._table, self._match
        fair = self._settings().fair_deal
        if match.between_rounds:
            begin = table.controller.next_round
            if keep_or_clear := view_of(match.rules.id).keep_or_clear:
                label, number = _("Round {number}: {choice}"), len(match.rounds) + 1
                keep, clear = (label.format(number=number, choice=_(choice)) for choice in keep_or_clear)
                onwards = [Option(keep, partial(begin, keep=True)), Option(clear, partial(begin, keep=False))]
            else:
                onwards = [Option(_("Next round"), lambda: begin(False, starting.deal(match.rules.id, fair)))]
        elif (cup := match.cup) and (game := cup.next_game):
            label = _("Next: {game}").format(game=_(TITLES[game].rules.name))
            onwards = [Option(label, lambda: table.go_on_to(starting.next_in_cup(match, cup, game)))]
        else:
            onwards = [
                Option(_("Rematch"), lambda: table.go_on_to(starting.rematch(match, fair))),
                Option(_("Swap seats"), lambda: table.go_on_to(starting.swap_seats(match, fair))),
            ]
        return [
            *onwards,
            Option(_("Review"), table.review, bool(match.rounds[0].ply), closes=False),
            Option(_("Main menu"), self.ui.stack.go_home),
        ]

    def _undo(self) -> None:
        self.ui.stack.pop()
        self._table.undo()


def _result(match: Match) -> Result:
    """What is celebrated: the cup, the match or the round. The first seat stands for amber here."""
    if match.cup and match.finished:
        return Result.by_score(match.cup.after(match.points).totals)
    winner = match.winner if match.outcome else match.round_winner
    if winner is not None:
        return Result.won_by(Seat(winner))
    outcome = match.outcome or match.round.outcome
    return outcome.result if outcome else Result.DRAW


def _title(match: Match) -> str:
    if not (match.cup and match.finished):
        return headline(match)
    winner = _result(match).winner
    if winner is None:
        return _("The Cup is shared!")
    if is_you(match.players, Side(winner)):
        return _("You win the Cup!")
    return _("{name} wins the Cup!").format(name=player_name(match.players, Side(winner)))


def _explanation(match: Match) -> str:
    sentences = [reasons(match)]
    if match.people == (match.winner,):
        if match.practice:
            sentences.append(_("No star: only a match dealt and played here earns one."))
        elif match.assisted:
            sentences.append(_("Won with undo, hints or a review."))
    return "\n".join(sentences)


def _lines(match: Match) -> list[Line]:
    lines = []
    if match.rules.rounds > 1:
        for index in range(len(match.rounds)):
            lines.append(Line(_("Round {number}").format(number=index + 1), match.round_score(index)))
    if any(match.totals) or lines:
        lines.append(Line(_("Total") if lines else _("Score"), match.totals, is_sum=True))
    if match.cup and match.outcome:
        # Keep only the match's total, since the card has no room for both its rounds and the cup.
        lines, cup = lines[-1:], match.cup.after(match.points)
        for game, points in zip(cup.games, cup.earned, strict=False):
            lines.append(Line(_(TITLES[game].rules.name), points))
        lines.append(Line(_("Cup points"), cup.totals, is_sum=True))
    return lines
