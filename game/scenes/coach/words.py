"""What the Owl says of a match and of its moments."""

from typing import Any

from game.analysis.ideas import Idea, Remark
from game.analysis.reasons import Reason, counted_reason
from game.analysis.sight import Choice
from game.core.language import N_, _, ngettext
from game.core.match import Match
from game.scenes.coach.assessment import Assessment, Moment, points_gained, sequel
from game.table.coaching import fits, opponent_name
from game.table.naming import player_name

MOVES_RECALLED = 4
"""How many moves of a game for points are told of, from a slip on."""


def opening_words(assessment: Assessment) -> str:
    retries = assessment.retries()
    if not assessment.finished:
        has_one = bool(assessment.early())
        return _("I am still looking. More may follow…") if has_one else _("Let me look back over the game…")
    if assessment.undoing():
        return _("I found no clear mistake. Here is how the game was won.")
    if not retries:
        return _("I found no clear mistake. Study shows the finer points.")
    if len(retries) == 1 and retries[0].decision.slight and not retries[0].decision.excused:
        return _("I found no big slip, but small losses add up. Here is one: can you find a better move?")
    if len(retries) == 1 and not retries[0].decision.findable:
        return _("I found no easy slip. Here is a hard one: can you find a better move?")
    return ngettext(
        "Here is {count} moment where you could have done better. Try it again!",
        "Here are {count} moments where you could have done better. Try them again!",
        len(retries),
    ).format(count=len(retries))


def price(choice: Choice, move: Any) -> str:
    """What a worse move costs. It gives nothing of the better one away."""
    reason = choice.price(move) or Reason(N_("There is a better move."))
    return Remark(reason).words(move=_("This move"))


def advised(cost: str, idea: Idea[Any] | None, room: tuple[float, float], warning: str = "") -> str:
    """What a move costs, with the idea's advice if there is room for it."""
    advice = _(idea.advice) if idea else ""
    text = "\n".join(filter(None, (cost, advice, warning)))
    return text if fits(text, room) else f"{cost}\n{warning}".strip()


def tip(idea: Idea[Any] | None) -> str:
    """The label of a slip. The idea's bare name would read as praise."""
    return _("Tip: {name}").format(name=_(idea.name)) if idea else ""


def what_was_missed(moment: Moment) -> str:
    """What the better move does. Empty if no idea tells that of the move itself."""
    answer = moment.decision.answer
    if not answer or not answer.idea or answer.point:
        return ""
    return answer.remark.words(opponent_name(moment.start), move=_("The better move"))


def what_followed(match: Match, moment: Moment) -> str:
    """In the game itself. Empty if there is nothing to tell."""
    later, seat = sequel(match, moment), moment.start.round.position.seat
    outcome, recalled = later[-1].outcome, later[:MOVES_RECALLED]
    if match.rules.rounds > 1 and len(recalled) > 1:
        own, other = points_gained(moment, recalled)
        if not own and not other:
            return ""
        message = N_("In the game, over {count} moves: you +{own}, {opponent} +{other}.")
        reason = Reason(message, {"count": len(recalled), "own": own, "other": other})
    elif outcome and outcome.result.winner is seat.other and len(later) > 1:
        reason = counted_reason(
            "In the game, {opponent} won {count} move later.",
            "In the game, {opponent} won {count} moves later.",
            len(later) - 1,
        )
    elif outcome and len(later) == 1:
        reason = Reason(N_("In the game, that ended the round."))
    else:
        return ""
    return Remark(reason).words(opponent_name(moment.start))


def title(moment: Moment) -> str:
    if moment.decision.slipped:
        return when(moment)
    return (
        _("Well played: move {number}").format(number=moment.start.round.ply + 1)
        if moment.side in moment.start.people
        else _("How it was won")
    )


def caption(moment: Moment, room: tuple[float, float]) -> str:
    """For its card: what a person's move did. Where only the better move would explain a slip, it gives the cost."""
    decision, told = moment.decision, moment.decision.explanation
    if moment.side not in moment.start.people:
        return _(told.idea.advice) if told.idea else ""
    if decision.slipped and (told.follows or told.point):
        return advised(price(decision.choice, decision.move), told.idea, room)
    return told.remark.words(opponent_name(moment.start), move=_("This move"))


def when(moment: Moment) -> str:
    start = moment.start
    number = start.round.ply + 1
    if start.rules.rounds == 1:
        return _("Move {number}").format(number=number)
    return _("Round {round}, move {number}").format(round=len(start.rounds), number=number)


def whose(moment: Moment) -> str:
    """Empty where only one person played."""
    return player_name(moment.start.players, moment.side) if len(moment.start.people) > 1 else ""
