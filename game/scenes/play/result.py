"""The ending of a round or a match: who won, why, the totals, and what to do next."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.bots.levels import bot_name
from game.core.language import _
from game.core.match import BOT_LEVELS, SIDES, Match, Side
from game.core.registry import TITLES
from game.core.rules import Result, Score, Seat
from game.scenes.ending import Ending, Report, Section
from game.scenes.play import starting
from game.scenes.play.commands import MatchCommands
from game.scenes.play.stars import star_at_stake
from game.scenes.play.worlds import NextWorld
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.table.naming import headline, is_you, player_name, reasons
from game.table.plates import PLATES
from game.table.tabletop import Tabletop, draw_poster
from game.table.view import view_of
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, GOOD, NIGHT, SIDE_COLOURS, Colour, Point, box
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture, draw_badge

LINE = 22
SUM_LINE = 30
BOTS_GO_ON_AFTER = 3
"""Seconds."""


class Line(NamedTuple):
    label: str
    score: Score
    is_sum: bool = False


class ResultCard(Ending):
    def __init__(self, ui: Ui, table: MatchCommands, tabletop: Tabletop, celebrate: bool) -> None:
        self._match = match = table.match
        super().__init__(ui, tabletop, match.people[0] if match.people else Side.AMBER)
        self._table = table
        self._result = _result(match)
        self._next_world = NextWorld(lambda: tabletop.board.settings)
        if match.cup and match.finished:
            # The figures act the match by themselves, but the Cup matters more.
            for side in SIDES:
                tabletop.figures[side].react(Mood.CHEER if side in self._winners else Mood.SULK, 3600)
        if celebrate:
            self._celebrate()

    def report(self) -> Report:
        match, text = self._match, reasons(self._match)
        sections = [Section(SUM_LINE if line.is_sum else LINE, partial(_draw_line, line)) for line in _lines(match)]
        if _won_a_star(match):
            sections.append(Section(48, self._draw_star))
        elif match.people == (match.winner,):
            text += "\n" + _("No star: only a match dealt and played here earns one.")
        named = any(player.name for player in match.players)
        return Report(_title(match), text, sections, _colour(self._result), named)

    def option_rows(self) -> list[list[Option]]:
        review = Option(_("Review"), self._table.review, bool(self._match.rounds[0].ply), closes=False)
        onward, home = self._ways_onward(), Option(_("Main menu"), self.ui.stack.go_home)
        return [*onward, [review, home]] if len(onward) > 1 else [*onward, [review], [home]]

    def shortcuts(self) -> list[Shortcut]:
        undo = [Shortcut(Action.UNDO, _("Undo"), self._undo)] if self._table.can_undo else []
        return [*super().shortcuts(), *undo]

    def update(self) -> None:
        super().update()
        waited = min(self.age, self.ui.devices.idle)
        if not self._match.people and self._match.between_rounds and waited > BOTS_GO_ON_AFTER:
            # Between two bots, the next round starts by itself. That is the first button, wherever the cursor is.
            self.widgets()[0].run()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        match = self._match
        if match.cup and match.finished:
            for side in self._winners:
                at = Vector2(PLATES[side].midtop) + Vector2(-84 if side else 84, -36)
                self.draw_prize(canvas, "icons/trophy", at, 84)
        elif match.cup and match.outcome:
            self._next_world.prepare(canvas, match.cup.next_game, Side(match.starter).other)

    @property
    def _winners(self) -> tuple[Side, ...]:
        if self._result.winner is not None:
            return (Side(self._result.winner),)
        shares_the_cup = self._match.cup and self._match.finished
        return SIDES if self._result is Result.BOTH_WIN or shares_the_cup else ()

    def _celebrate(self) -> None:
        match, winner = self._match, self._result.winner
        lost_to_bot = winner is not None and match.people == (Side(winner).other,)
        if match.between_rounds:
            self.ui.audio.play("round")
        elif lost_to_bot:
            self.ui.audio.play("lose")
        else:
            self.ui.audio.play(self._result.value if winner is None else "win")
            self.confetti.fire(self._winners)

    def _ways_onward(self) -> list[list[Option]]:
        table, match = self._table, self._match
        fair = self._tabletop.board.settings.fair_deal
        if match.between_rounds:
            return [[option] for option in self._ways_to_next_round(fair)]
        if table.occasion:
            return table.occasion.ways_onward(match)
        if (cup := match.cup) and (game := cup.next_game):
            label = _("Next: {game}").format(game=_(TITLES[game].rules.name))
            onward = Option(label, lambda: table.go_on_to(starting.next_in_cup(match, cup, game)))
            return [[onward._replace(picture=partial(_draw_game, game))]]
        rematch = Option(_("Rematch"), lambda: table.go_on_to(starting.rematch(match, fair)))
        swap = Option(_("Swap seats"), lambda: table.go_on_to(starting.swap_seats(match, fair)))
        if level := _next_level(match):
            label = _("Next: {animal}").format(animal=bot_name(level))
            challenge = Option(label, partial(table.challenge, level), picture=partial(_draw_animal, level))
            return [[challenge], [rematch, swap]]
        return [[rematch._replace(picture=art_picture("icons/again"))], [swap]]

    def _ways_to_next_round(self, fair: bool) -> list[Option]:
        match, begin = self._match, self._table.controller.next_round
        if keep_or_clear := view_of(match.rules.id).keep_or_clear:
            label, number = _("Round {number}: {choice}"), len(match.rounds) + 1
            keep, clear = (label.format(number=number, choice=_(choice)) for choice in keep_or_clear)
            return [Option(keep, partial(begin, keep=True)), Option(clear, partial(begin, keep=False))]
        play = art_picture("icons/play")
        return [Option(_("Next round"), lambda: begin(False, starting.deal(match.rules.id, fair)), picture=play)]

    def _draw_star(self, canvas: Canvas, rect: FRect) -> None:
        helped = self._match.assisted
        self.draw_prize(canvas, "star-hollow" if helped else "star", (rect.left + 26, rect.centery + 3), 46)
        words = _("Won with undo, hints or a review.") if helped else _("A solid star: won without help!")
        room = FRect(rect.left + 58, rect.top + 4, rect.width - 58, rect.height)
        canvas.paragraph(words, room, 17, bold=True, middle=True)

    def _undo(self) -> None:
        self.ui.stack.pop()
        self._table.undo()


def _won_a_star(match: Match) -> bool:
    return star_at_stake(match) and match.people == (match.winner,)


def _next_level(match: Match) -> int | None:
    """The animal after the one that has just been beaten, if there is one."""
    if match.cup or not _won_a_star(match):
        return None
    (beaten,) = (player.level for player in match.players if player.level is not None)
    return beaten + 1 if beaten + 1 in BOT_LEVELS else None


def _result(match: Match) -> Result:
    """What is celebrated: the cup, the match or the round. The first seat stands for amber here."""
    if match.cup and match.finished:
        return Result.by_score(match.cup.after(match.points).totals)
    winner = match.winner if match.outcome else match.round_winner
    if winner is not None:
        return Result.won_by(Seat(winner))
    outcome = match.outcome or match.round.outcome
    return outcome.result if outcome else Result.DRAW


def _colour(result: Result) -> Colour:
    if result.winner is not None:
        return SIDE_COLOURS[result.winner]
    return {Result.BOTH_WIN: GOOD, Result.BOTH_LOSE: DIM}.get(result, CREAM)


def _title(match: Match) -> str:
    if not (match.cup and match.finished):
        return headline(match)
    winner = _result(match).winner
    if winner is None:
        return _("The Cup is shared!")
    if is_you(match.players, Side(winner)):
        return _("You win the Cup!")
    return _("{name} wins the Cup!").format(name=player_name(match.players, Side(winner)))


def _lines(match: Match) -> list[Line]:
    if match.cup and match.outcome:
        # There is no room for the rounds too. The plates show the match's totals.
        cup = match.cup.after(match.points)
        games = [Line(_(TITLES[game].rules.name), points) for game, points in zip(cup.games, cup.earned, strict=False)]
        return [*games, Line(_("Cup points"), cup.totals, is_sum=True)]
    if match.rules.rounds == 1:
        return [Line(_("Score"), match.totals, is_sum=True)] if any(match.totals) else []
    label = _("Round {number}")
    rounds = [Line(label.format(number=index + 1), match.round_score(index)) for index in range(len(match.rounds))]
    return [*rounds, Line(_("Total"), match.totals, is_sum=True)]


def _draw_line(line: Line, canvas: Canvas, rect: FRect) -> None:
    if line.is_sum:
        canvas.rect(rect, NIGHT, radius=rect.height / 2)
    canvas.text(line.label, rect.center, 17, CREAM if line.is_sum else DIM, bold=line.is_sum, width=130)
    for side, way in zip(SIDES, (-1, 1), strict=True):
        at = rect.centerx + way * 77, rect.centery
        canvas.text(str(line.score[side]), at, 22 if line.is_sum else 18, SIDE_COLOURS[side], bold=True)
        if line.is_sum:
            draw_badge(canvas, side, (rect.centerx + way * 101, rect.centery), 19)


def _draw_game(game: str, canvas: Canvas, centre: Point, size: float) -> None:
    draw_poster(canvas, game, box(centre, size * 1.2, size * 1.2))


def _draw_animal(level: int, canvas: Canvas, centre: Point, size: float) -> None:
    draw_portrait(canvas, animal(level), centre, size * 1.3)
