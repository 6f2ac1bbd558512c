"""The ideas of Singer's Dash. The weights are from `tools.levels.fit_idea_weights`."""

from collections.abc import Collection, Iterable

from game.analysis.ideas import Finding, Idea, Playbook, Remark
from game.analysis.reasons import Reason, counted_reason, listed
from game.core.language import N_
from game.core.round import Round
from game.titles.singer.dashes import Perspective, Play, Run
from game.titles.singer.rules import Dash, Move, Position
from game.titles.singer.stage import Cell

FORK = 2
"""Aiming at more microphones than this is worth no more."""


def third_leg(play: Play) -> Finding | None:
    if not play.scored:
        return None
    reason = counted_reason(
        "{move} scores {opponent}'s microphone on {cells} with its third leg.",
        "{move} scores {opponent}'s microphones on {cells} with its third leg.",
        len(play.scored),
        cells=_listed(play.scored),
    )
    return Finding(True, _remark(reason, play.scored, play.run), len(play.scored) + play.wins)


def no_gifts(play: Play) -> Finding:
    if not play.given:
        return Finding(True, _without_gifts(play), 0)
    reason = counted_reason(
        "{move} picks up your microphone on {cells}, which gives {opponent} a point.",
        "{move} picks up your microphones on {cells}, which gives {opponent} {count} points.",
        len(play.given),
        cells=_listed(play.given),
    )
    return Finding(False, _remark(reason, play.given, play.run), len(play.given) + play.ends, concedes=True)


def _without_gifts(play: Play) -> Remark:
    """It names the microphones that other dashes would pick up."""
    if not (avoided := {cell for other in play.before.plays() for cell in other.given}):
        message = N_("{move} picks up none of your own microphones, so it gives {opponent} no point.")
        return _remark(Reason(message), play.before.own, play.run)
    reason = counted_reason(
        "{move} avoids picking up your microphone on {cells}, which would give {opponent} a point.",
        "{move} avoids picking up your microphones on {cells}: each would give {opponent} a point.",
        len(avoided),
        cells=_listed(avoided),
    )
    return _remark(reason, avoided, play.run)


def safe_drop(play: Play) -> Finding | None:
    if play.dropped is None or play.ends:
        return None
    if play.dropped in play.exposed:
        message = N_("{move} drops your microphone on {cell}, where {opponent} can score it with a third leg.")
        return _punished(play, play.dropped, message)
    if play.exposed:
        message = N_("{move} drops safely on {safe}, though {opponent} can still score on {cells}.")
        return _partly_safe(play, message, [play.dropped])
    message = N_("{move} drops your microphone on {cell}, where {opponent}'s next dash cannot score it.")
    return Finding(True, _remark(Reason(message, {"cell": str(play.dropped)}), [play.dropped]), 0)


def guard(play: Play) -> Finding | None:
    kept = play.before.own.difference(play.given)
    if not kept or play.ends:
        return None
    end = play.run.stops[2]
    if exposed := kept & play.exposed:
        message = N_("{move} ends on {end}, which lets {opponent} score your microphone on {cell} with a third leg.")
        return _punished(play, min(exposed), message, end)
    saved = kept & play.before.swapped.in_reach
    if play.exposed:
        message = N_("{move} keeps {safe} guarded, though {opponent} can score your new microphone on {cells}.")
        return _partly_safe(play, message, saved or kept)
    if saved:
        message = N_("{move} takes your singer to {end}, so {opponent}'s next dash can no longer score on {cell}.")
        return Finding(True, _remark(Reason(message, {"end": str(end), "cell": str(min(saved))}), [end, min(saved)]), 0)
    message = N_("{move} ends on {end}, which keeps your earlier microphones off {opponent}'s third legs.")
    return Finding(True, _remark(Reason(message, {"end": str(end)}), [end, *kept]), 0)


def keep_targets(play: Play) -> Finding | None:
    if play.ends:
        return None
    if play.knocked:
        reason = counted_reason(
            "{move} knocks {opponent}'s microphone off {cells} before the third leg, for no point.",
            "{move} knocks {opponent}'s microphones off {cells} before the third leg, for no point.",
            len(play.knocked),
            cells=_listed(play.knocked),
        )
        return Finding(False, _remark(reason, play.knocked, play.run), len(play.knocked))
    if not (left := play.after.own):
        return None
    reason = counted_reason(
        "{move} leaves {opponent}'s microphone on {cells} standing, as a target for later.",
        "{move} leaves {opponent}'s microphones on {cells} standing, as targets for later.",
        len(left),
        cells=_listed(left),
    )
    return Finding(True, _remark(reason, left, play.run), 0)


def fork(play: Play) -> Finding | None:
    if not (targets := play.aims):
        return None
    reason = counted_reason(
        "{move} lines up your next third leg on {opponent}'s microphone on {cells}.",
        "{move} lines up third legs on {count} of {opponent}'s microphones at once: {cells}.",
        len(targets),
        cells=_listed(targets),
    )
    runs = dict.fromkeys(_run_onto(play.after.swapped, cell) for cell in sorted(targets))
    return Finding(True, _remark(reason, targets, *runs), min(len(targets), FORK))


def out_of_sight(play: Play) -> Finding | None:
    if not play.replies:
        return None
    reply = max(play.replies, key=lambda reply: (reply.net, not reply.exposed, len(reply.aims)))
    if reply.aims:
        next_run = _run_onto(reply.after.swapped, min(reply.aims))
        remark = _remark(_threatening(reply), [*reply.scored, *reply.aims], reply.run, next_run)
        return Finding(False, remark, min(len(reply.aims), FORK), (reply.dash,))
    if play.exposed or not play.after.targets:
        return None
    message = N_("{move} ends on {end}. Next turn {opponent} cannot threaten your microphones without risking a point.")
    end = play.run.stops[2]
    return Finding(True, _remark(Reason(message, {"end": str(end)}), [end, *play.after.targets]), 0)


def _threatening(reply: Play) -> Reason:
    """What a reply that takes aim does. A point that it scores on the way comes first."""
    if reply.scored:
        message = N_("{move} lets {opponent} score on {first}, and then threaten {cells} as well.")
        return Reason(message, {"first": _listed(reply.scored), "cells": _listed(reply.aims)})
    return counted_reason(
        "{move} lets {opponent} dash to {end}, and from there threaten to score your microphone on {cells}.",
        "{move} lets {opponent} dash to {end}, and from there threaten to score your microphones on {cells}.",
        len(reply.aims),
        end=str(reply.run.stops[2]),
        cells=_listed(reply.aims),
    )


def squeeze(play: Play) -> Finding | None:
    if not play.replies or any(reply.is_safe for reply in play.replies):
        return None
    if risky := [reply for reply in play.replies if not reply.given]:
        return _answered(max(risky, key=_worth))
    reply = max(play.replies, key=_worth)
    message = N_(
        "{move} leaves {opponent} only dashes that give you a point, as by picking up their microphone on {cell}."
    )
    reason = Reason(message, {"cell": str(reply.given[0])})
    return Finding(True, _remark(reason, reply.given[:1], reply.run), 2, (reply.dash,))


def _answered(reply: Play) -> Finding:
    """The finding on a squeeze, given the opponent's best dash among those that give no point at once."""
    answer = max(reply.replies, key=lambda answer: len(answer.scored))
    if reply.scored:
        message = N_("{move} leaves {opponent} no safe dash: they can score on {first}, but then you score on {cells}.")
    else:
        message = N_("{move} leaves {opponent} no safe dash: if they run to {first}, say, you score on {cells}.")
    first = reply.scored or [reply.run.stops[2]]
    reason = Reason(message, {"first": _listed(first), "cells": _listed(answer.scored)})
    return Finding(True, _remark(reason, [*first, *answer.scored], reply.run), 1, (reply.dash, answer.dash))


def threats(played: Round[Position, Move]) -> list[Remark]:
    if played.position.setting_up or played.outcome:
        return []
    opponent = Perspective.of(played.position).swapped
    message = N_("Your microphone on {cell} lies on {opponent}'s third leg.")
    return [
        _remark(Reason(message, {"cell": str(cell)}), [cell], _run_onto(opponent, cell))
        for cell in sorted(opponent.in_reach)
    ]


def _facts(played: Round[Position, Move], move: Move) -> Play | None:
    return Play.of(played.position, move) if isinstance(move, Dash) else None


def _punished(play: Play, cell: Cell, message: str, *also_lit: Cell) -> Finding:
    """The finding on a dash that leaves a microphone on that cell to be scored."""
    replies = (reply for reply in play.replies if cell in reply.run.scoring)
    reply = max(replies, key=_worth)
    reason = Reason(message, {"cell": str(cell), "end": str(play.run.stops[2])})
    remark = _remark(reason, [cell, *also_lit], reply.run)
    return Finding(False, remark, len(reply.scored) + reply.wins, (reply.dash,), concedes=True)


def _partly_safe(play: Play, message: str, safe: Collection[Cell]) -> Finding:
    """The finding on a dash that keeps those microphones safe, and leaves another to be scored."""
    reason = Reason(message, {"safe": _listed(safe), "cells": _listed(play.exposed)})
    return Finding(True, _remark(reason, [*safe, *play.exposed]), 0)


def _worth(play: Play) -> tuple[int, int]:
    return play.net, -len(play.exposed)


def _run_onto(seen: Perspective, cell: Cell) -> Run:
    return next(run for run in seen.runs if cell in run.scoring)


def _remark(reason: Reason, cells: Iterable[Cell], *runs: Run) -> Remark:
    return Remark(reason, tuple(map(str, sorted(set(cells)))), tuple(run.path for run in runs))


def _listed(cells: Iterable[Cell]) -> Reason:
    return listed(map(str, sorted(cells)))


IDEAS = Playbook(
    (
        Idea(
            "third-leg",
            N_("The third leg"),
            N_("First look for a dash whose third leg runs over a microphone."),
            third_leg,
            1.75,
            plain=True,
        ),
        Idea(
            "no-gifts",
            N_("No gifts"),
            N_("Do not end on your own microphone, or pass two stops that both hold one."),
            no_gifts,
            1.06,
        ),
        Idea(
            "safe-drop",
            N_("A safe drop"),
            N_("Drop where your opponent's next third leg cannot run, or they score your microphone."),
            safe_drop,
            0.93,
        ),
        Idea(
            "guard",
            N_("Guarding"),
            N_("Your singer is a wall: stop where it turns third legs away from your microphones."),
            guard,
            0.79,
        ),
        Idea(
            "keep-targets",
            N_("Keep your targets"),
            N_("Do not sweep microphones away on legs 1 and 2: left standing, they can be scored."),
            keep_targets,
            0.54,
        ),
        Idea(
            "fork",
            N_("Aim and fork"),
            N_("Stop where your next third leg could score a microphone. Two at once are hard to guard."),
            fork,
            0.43,
        ),
        Idea(
            "out-of-sight",
            N_("Out of their sights"),
            N_("Look two turns ahead: your opponent can take aim with one dash, and score with the next."),
            out_of_sight,
            0.36,
        ),
        Idea(
            "squeeze",
            N_("The squeeze"),
            N_("Nobody may stand still, so leave your opponent only dashes that give you a point, now or next turn."),
            squeeze,
            0.63,
        ),
    ),
    _facts,
    threats,
)
