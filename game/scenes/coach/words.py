"""What the Owl says of a match and of its moments."""

from game.core.language import _, ngettext
from game.scenes.coach.report import Moment, Report
from game.table.naming import player_name


def opening_words(report: Report, finished: bool) -> str:
    retries = report.retries()
    if not retries and not finished:
        return _("Let me look back over the game…")
    if report.undoing():
        return _("I found no slip that I would expect you to see. Here is how the game was won.")
    if not retries:
        return _("I found no slip that I would expect you to see. Study shows the finer points.")
    if not retries[0].decision.findable:
        return _("I found no easy slip. Here is a hard one: can you find a better move?")
    return ngettext(
        "Here is {count} moment where you could have done better. Try it again!",
        "Here are {count} moments where you could have done better. Try them again!",
        len(retries),
    ).format(count=len(retries))


def title(moment: Moment) -> str:
    if moment.decision.slipped:
        return when(moment)
    return (
        _("Well played: move {number}").format(number=moment.start.round.ply + 1)
        if moment.side in moment.start.people
        else _("How it was won")
    )


def when(moment: Moment) -> str:
    start = moment.start
    number = start.round.ply + 1
    if start.rules.rounds == 1:
        return _("Move {number}").format(number=number)
    return _("Round {round}, move {number}").format(round=len(start.rounds), number=number)


def whose(moment: Moment) -> str:
    """Empty where only one person played."""
    return player_name(moment.start.players, moment.side) if len(moment.start.people) > 1 else ""
