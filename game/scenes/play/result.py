"""The ending of a round or a match: who won, why, the totals, and what to do next."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.bots.levels import bot_name
from game.club.results import Rung, animal_at_stake
from game.core.language import _
from game.core.match import BOT_LEVELS, SIDES, Match, Origin, Side
from game.core.rules import Result, Score, Seat
from game.scenes.ending import Ending, Plaque, Section
from game.scenes.people.ratings import RatingNews
from game.scenes.people.star import draw_star
from game.scenes.play import starting
from game.scenes.play.commands import MatchCommands
from game.table.coaching import OWL
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.naming import headline, is_you, player_name, reasons
from game.table.tabletop import Tabletop
from game.table.view import view_of
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, CREAM, DIM, GOOD, NIGHT, SIDE_COLOURS, Colour, Point
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import art_picture
from game.ui.widgets.cards import draw_badge

LINE = 22
SUM_LINE = 30
BOTS_GO_ON_AFTER = 3
"""Seconds."""
STAR_SHOWN_AFTER = 0.7
"""Seconds, by which a prize has popped up."""


class Line(NamedTuple):
    label: str
    score: Score
    is_sum: bool = False


class ResultCard(Ending):
    def __init__(self, ui: Ui, table: MatchCommands, tabletop: Tabletop, celebrate: bool) -> None:
        self._match = match = table.match
        super().__init__(ui, tabletop, _plaque_side(match))
        self._table = table
        self._result = _result(match)
        if celebrate:
            self._celebrate()

    def plaque(self) -> Plaque:
        match, text = self._match, reasons(self._match)
        sections = [Section(SUM_LINE if line.is_sum else LINE, partial(_draw_line, line)) for line in _lines(match)]
        if totals := _pair_totals(match):
            text += "\n" + _pair_sentence(match, totals)
        if news := self._table.rating_news():
            sections.append(Section(42, partial(_draw_rating, news)))
        if _won_a_star(match):
            sections.append(Section(48, self._draw_star))
        elif match.people == (match.winner,) and match.origin is not Origin.DEALT:
            text += "\n" + _("No star: only a match dealt and played here earns one.")
        elif match.people == (match.winner,) and match.handicap.head_start[match.people[0]]:
            text += "\n" + _("No star with a head start.")
        named = any(player.name for player in match.players)
        return Plaque(headline(match), text, sections, _colour(self._result), named)

    def option_rows(self) -> list[list[Option]]:
        may_review = self._match.begun and not (self._match.rated and self._match.between_rounds)
        review = Option(_("Study"), self._table.review, may_review, closes=False)
        onward, home = self._ways_onward(), Option(_("Main menu"), self.ui.stack.go_home)
        share = Option(_("Share"), self._table.share, may_review, closes=False)
        if not (may_review and self._match.outcome and self._match.people):
            return [*onward, [review, share], [home]]
        summary = Option(_("Summary"), self._table.summarise, closes=False)
        if self._match.party:
            return [*onward, [summary], [home]]
        if self._lost_to_bot and not self._table.occasion:
            summary = summary._replace(label=_("What went wrong?"), picture=partial(_draw_animal, OWL))
            return [[summary], [way._replace(picture=None) for row in onward for way in row], [review, share], [home]]
        return [*onward, [summary, review], [share, home]]

    def shortcuts(self) -> list[Shortcut]:
        undo = [Shortcut(Action.UNDO, _("Undo"), self._undo)] if self._table.can_undo else []
        return [*super().shortcuts(), *undo]

    def update(self) -> None:
        super().update()
        waited = min(self.age, self.ui.devices.idle)
        if not self._match.people and self._match.between_rounds and waited > BOTS_GO_ON_AFTER:
            # Between two bots, the next round starts by itself. That is the first button, wherever the cursor is.
            self.widgets()[0].run()

    @property
    def _winners(self) -> tuple[Side, ...]:
        if self._result.winner is not None:
            return (Side(self._result.winner),)
        return SIDES if self._result is Result.BOTH_WIN else ()

    @property
    def _lost_to_bot(self) -> bool:
        winner = self._result.winner
        return winner is not None and self._match.people == (Side(winner).other,)

    def _celebrate(self) -> None:
        match, winner = self._match, self._result.winner
        if match.between_rounds:
            self.ui.audio.play("round")
        elif self._lost_to_bot:
            self.ui.audio.play("lose")
        else:
            self.ui.audio.play(self._result.value if winner is None else "win")
            self.confetti.fire(self._winners)
            if winner is not None and match.people == SIDES:
                self._tabletop.board.effects.call_out(headline(match), _colour(self._result))

    def _ways_onward(self) -> list[list[Option]]:
        table, match = self._table, self._match
        fair = self._tabletop.board.settings.fair_deal
        if match.between_rounds:
            return [[option] for option in self._ways_to_next_round(fair)]
        if table.occasion:
            return table.occasion.ways_onward(match)
        rematch = Option(_("Rematch"), lambda: table.go_on_to(starting.rematch(match, fair)))
        same_start = Option(_("Swap seats"), lambda: table.go_on_to(starting.swap_seats(match)))
        if any(match.handicap.edge):
            same_start = Option(_("Start again"), lambda: table.go_on_to(starting.restart(match)))
        if level := _next_level(match):
            label = _("Next: {animal}").format(animal=bot_name(level))
            challenge = Option(label, partial(table.challenge, level), picture=partial(_draw_animal, level))
            return [[challenge], [rematch, same_start]]
        if match.opening and starting.opens_a_pair(match):
            # After a loss the two share a row, which has no room for the long label.
            label = same_start.label if self._lost_to_bot else _("Same opening, seats swapped")
            return [[same_start._replace(label=label)], [rematch]]
        return [[rematch._replace(picture=art_picture("icons/again"))], [same_start]]

    def _ways_to_next_round(self, fair: bool) -> list[Option]:
        match, begin = self._match, self._table.controller.next_round
        if keep_or_clear := view_of(match.rules.id).keep_or_clear:
            label, number = _("Round {number}: {choice}"), len(match.rounds) + 1
            keep, clear = (label.format(number=number, choice=_(choice)) for choice in keep_or_clear)
            return [Option(keep, partial(begin, keep=True)), Option(clear, partial(begin, keep=False))]
        play = art_picture("icons/play")
        return [Option(_("Next round"), lambda: begin(False, starting.deal(match.rules.id, fair)), picture=play)]

    def _draw_star(self, canvas: Canvas, rect: FRect) -> None:
        match, centre = self._match, (rect.left + 26, rect.centery + 3)
        self.draw_prize(canvas, "star-hollow" if match.assisted else "star", centre, 46)
        words = _("Won with undo, hints or Study.") if match.assisted else _("A solid star: won without help!")
        if match.handicap.edge[match.people[0]] and not match.assisted:
            words = _("A dotted star: you found the win!")
            if self.age > STAR_SHOWN_AFTER or self.ui.reduced_motion:
                draw_star(canvas, Rung(edge_wins=1), centre, 46)
        room = FRect(rect.left + 58, rect.top + 4, rect.width - 58, rect.height)
        canvas.paragraph(words, room, 17, bold=True, middle=True)

    def _undo(self) -> None:
        self.ui.stack.pop()
        self._table.undo()


def _plaque_side(match: Match) -> Side:
    """A lone person's, which leaves the animal room to speak, or else the winner's."""
    if len(match.people) == 1:
        return match.people[0]
    return Side(_result(match).winner or 0)


def _won_a_star(match: Match) -> bool:
    return match.people == (match.winner,) and bool(animal_at_stake(match) and match.players[match.people[0]].person)


def _next_level(match: Match) -> int | None:
    """The animal after the one that has just been beaten, if there is one."""
    beaten = animal_at_stake(match) if match.for_star else None
    if beaten is None or match.people != (match.winner,):
        return None
    return beaten + 1 if beaten + 1 in BOT_LEVELS else None


def _result(match: Match) -> Result:
    """What is celebrated: the match, or else the round. The first seat stands for amber here."""
    winner = match.winner if match.outcome else match.round_winner
    if winner is not None:
        return Result.won_by(Seat(winner))
    outcome = match.outcome or match.round.outcome
    return outcome.result if outcome else Result.DRAW


def _colour(result: Result) -> Colour:
    if result.winner is not None:
        return SIDE_COLOURS[result.winner]
    return {Result.BOTH_WIN: GOOD, Result.BOTH_LOSE: DIM}.get(result, CREAM)


def _pair_totals(match: Match) -> Score | None:
    """The points of a pair of matches, once its second is over."""
    if match.first_leg is None or not match.outcome:
        return None
    return match.first_leg[0] + match.points[0], match.first_leg[1] + match.points[1]


def _pair_sentence(match: Match, totals: Score) -> str:
    if totals[0] == totals[1]:
        return _("The pair is level.")
    winner = Side(totals[1] > totals[0])
    if is_you(match.players, winner):
        return _("You win the pair.")
    return _("{name} wins the pair.").format(name=player_name(match.players, winner))


def _lines(match: Match) -> list[Line]:
    if match.first_leg is not None and (totals := _pair_totals(match)):
        legs = enumerate((match.first_leg, match.points), start=1)
        lines = [Line(_("Match {number}").format(number=number), points) for number, points in legs]
        return [*lines, Line(_("Pair"), totals, is_sum=True)]
    if match.rules.rounds == 1:
        return [Line(_("Score"), match.totals, is_sum=True)] if any(match.totals) else []
    label, head_start = _("Round {number}"), match.handicap.head_start
    lines = [Line(_("Head start"), head_start)] if any(head_start) else []
    lines += [Line(label.format(number=index + 1), match.round_score(index)) for index in range(len(match.rounds))]
    return [*lines, Line(_("Total"), match.totals, is_sum=True)]


def _draw_rating(news: RatingNews, canvas: Canvas, rect: FRect) -> None:
    words, change = news
    pill = FRect(rect.left, rect.top + 6, rect.width, rect.height - 6)
    canvas.rect(pill, NIGHT, radius=pill.height / 2)
    if change is None:
        canvas.text(words, pill.center, 20, bold=True, width=pill.width - 24)
    else:
        canvas.text(words, (pill.left + 14, pill.centery), 20, bold=True, align="left", width=pill.width - 84)
        ink = BAD if change < 0 else GOOD
        canvas.text(f"{change:+}", (pill.right - 14, pill.centery), 20, ink, bold=True, align="right")


def _draw_line(line: Line, canvas: Canvas, rect: FRect) -> None:
    if line.is_sum:
        canvas.rect(rect, NIGHT, radius=rect.height / 2)
    canvas.text(line.label, rect.center, 17, CREAM if line.is_sum else DIM, bold=line.is_sum, width=130)
    for side, way in zip(SIDES, (-1, 1), strict=True):
        at = rect.centerx + way * 77, rect.centery
        canvas.text(str(line.score[side]), at, 22 if line.is_sum else 18, SIDE_COLOURS[side], bold=True)
        if line.is_sum:
            draw_badge(canvas, side, (rect.centerx + way * 101, rect.centery), 19)


def _draw_animal(level: int, canvas: Canvas, centre: Point, size: float) -> None:
    draw_portrait(canvas, animal(level), centre, size * 1.3)
