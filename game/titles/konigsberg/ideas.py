"""The ideas of Königsberg.

The last three weights are near those of `tools.levels.fit_idea_weights`. The others are set so that a walk is praised
for the danger that it escapes, unless it does something sharper.

A remark draws only a shot along bridges that already stand. Any other line would look like a second walk.
"""

from collections.abc import Iterable
from dataclasses import replace

from game.analysis.ideas import Finding, Idea, Playbook, Remark
from game.analysis.reasons import Reason, counted_reason, listed
from game.core.language import N_
from game.core.round import Round
from game.core.rules import Result
from game.titles.konigsberg.rules import GAPS, Bridge, Position, Walk
from game.titles.konigsberg.walks import Walked, can_shut_in, safe_walks, usual_replies

SHOT, TRAPPED, WON = 200, 100, 100
"""The sizes of what decides a round. They outweigh all that only makes it harder or easier."""
FEW_WALKS, MANY_WALKS = 4, 8
CRAMPED = 2
"""The most safe walks that leave a walker short of room."""
FEW_GAPS = 3
TIGHT = 2 / 3
"""In the opening, a walk squeezes if it leaves at most this share of the usual number of safe walks."""
FEW_DEEP, MANY_DEEP = 1, 4
"""Deep bridges left. Most winning walks of the opening leave few, and hardly any leaves many."""


def out_of_range(walked: Walked) -> Finding | None:
    end = walked.end
    if route := walked.standing_shot:
        message = N_("{move} stops on {end}, in {opponent}'s range: the bridges lead {route}.")
        return Finding(False, _remark(Reason(message, {"end": end, "route": _arrows(route)}), [end], route), SHOT)
    if walked.shot:
        return None
    if not walked.range:
        message = N_("{move} stops on {end}, out of range: no bridge leads away from {opponent}'s island.")
        return Finding(True, _remark(Reason(message, {"end": end}), [end, walked.opponent]), 0)
    message = N_("{move} stops on {end}, out of {opponent}'s range, which covers {islands}.")
    reason = Reason(message, {"end": end, "islands": _listed(walked.range)})
    remark = _remark(reason, [end, *walked.range])
    return Finding(True, replace(remark, dangers=tuple(sorted(walked.range))), 0)


def turning(walked: Walked) -> Finding | None:
    if walked.standing_shot:
        return None
    if walked.shot:
        bridge = walked.changed_on(walked.shot)
        if bridge.deep:
            message = N_("{move} crosses {gap}. That deep bridge turns round, and gives {opponent} the shot {route}.")
        else:
            message = N_("{move} places a shallow bridge on {gap}, which gives {opponent} the shot {route}.")
        return Finding(False, _about_bridge(message, bridge, walked.shot, drawn=False), SHOT)
    if walked.old_shot:
        message = N_("{move} turns the deep bridge on {gap} round, so {opponent} cannot shoot you along {route}.")
        bridge = walked.changed_on(walked.old_shot)
        return Finding(True, _about_bridge(message, bridge, walked.old_shot, drawn=True), 2)
    message = N_("{move} stops on {end} without placing or turning a bridge that would give {opponent} the shot.")
    return Finding(True, _remark(Reason(message, {"end": walked.end}), [walked.end]), 0)


def shut_in(walked: Walked) -> Finding | None:
    """It cuts both ways: shut the opponent in, and failing that, do not be shut in."""
    outcome = walked.played.outcome
    if outcome and outcome.result is Result.won_by(walked.before.seat):
        if len(walked.after.bridges) < len(GAPS):
            message = N_("{move} shuts {opponent} in on {island}: no walk from there can place a bridge, so you win.")
        else:
            message = N_("{move} shuts {opponent} in on {island}, with no walk at all, so you win.")
        remark = _remark(Reason(message, {"island": walked.opponent}), [walked.opponent])
        return Finding(True, remark, 2 * WON)
    if not (reply := walked.tightest_reply):
        return None
    if reply.shuts_in:
        return _beaten(
            walked, reply.walk, N_("{move} lets {opponent} walk {route}, and shut you in on {end} with no walk.")
        )
    if not reply.room or can_shut_in(walked.before):
        return None
    message = N_("{move} stops on {end}, where no reply can shut you in.")
    return Finding(True, _remark(Reason(message, {"end": walked.end}), [walked.end]), 0)


def trap(walked: Walked) -> Finding | None:
    if walked.played.outcome or walked.safe_replies:
        return None
    replies = walked.played.legal_moves
    ends = {reply[-1] for reply in replies}
    message = N_("{move} traps {opponent}: they can stop only on {islands}, and then you have the shot.")
    reason = Reason(message, {"islands": _listed(ends)})
    return Finding(True, _remark(reason, ends), WON, (min(replies, key=len),))


def way_out(walked: Walked) -> Finding | None:
    reply = walked.tightest_reply
    if not reply or reply.shuts_in:
        return None
    if reply.room:
        message = N_(
            "{move} keeps a way out of {end}: whatever {opponent} does next, you can walk on without being shot."
        )
        return Finding(True, _remark(Reason(message, {"end": walked.end}), [walked.end]), 0)
    if any(walked.played.play(reply.walk).position.left):
        message = N_("{move} lets {opponent} walk {route}. Then you must leave {end}, and are shot wherever you stop.")
    else:
        message = N_("{move} lets {opponent} walk {route}. With every bridge placed you must still walk, and are shot.")
    return _beaten(walked, reply.walk, message)


def squeeze(walked: Walked) -> Finding | None:
    if not (replies := walked.safe_replies):
        return None
    ends = {reply[-1] for reply in replies}
    if walked.in_opening and FEW_WALKS < len(replies) <= TIGHT * (usual := usual_replies(walked.before)):
        message = N_("{move} leaves {opponent} {count} walks that escape your shot; a typical move leaves {usual}.")
        return Finding(True, _remark(Reason(message, {"count": len(replies), "usual": usual}), ends), 2)
    if len(replies) > MANY_WALKS:
        message = N_("{move} leaves {opponent} free, with {count} walks that escape your shot.")
        remark = _remark(Reason(message, {"count": len(replies)}), ends)
        return Finding(False, remark, ((len(replies) - 1) // MANY_WALKS).bit_length())
    if len(replies) > FEW_WALKS:
        return None
    reason = counted_reason(
        "{move} leaves {opponent} only one walk that escapes your shot, to {islands}.",
        "{move} leaves {opponent} only {count} walks that escape your shot, to {islands}.",
        len(replies),
        islands=_listed(ends),
    )
    size = (FEW_WALKS // len(replies)).bit_length() + 2 * walked.in_opening
    return Finding(True, _remark(reason, ends), size)


def room(walked: Walked) -> Finding | None:
    reply = walked.tightest_reply
    if not reply or not reply.room:
        return None
    if reply.room > CRAMPED:
        message = N_(
            "{move} keeps room on {end}: whatever {opponent} does, {count} or more of your walks escape a shot."
        )
        return Finding(True, _remark(Reason(message, {"end": walked.end, "count": reply.room}), [walked.end]), 0)
    ends = {walk[-1] for walk in safe_walks(walked.played.play(reply.walk).position)}
    reason = counted_reason(
        "{move} lets {opponent} walk {route}, and then only one walk of yours escapes a shot, to {islands}.",
        "{move} lets {opponent} walk {route}, and then only {count} walks of yours escape a shot, to {islands}.",
        reply.room,
        route=_arrows(reply.walk),
        islands=_listed(ends),
    )
    return Finding(False, _remark(reason, ends), CRAMPED + 1 - reply.room, (reply.walk,))


def take_gaps(walked: Walked) -> Finding | None:
    if not walked.safe_replies:
        return None
    gaps = walked.open_gaps
    if not 0 < len(gaps) <= FEW_GAPS:
        return _race_for_deep_bridges(walked) if walked.in_opening else None
    reason = counted_reason(
        "{move} leaves {opponent} only one gap within reach, so their walk must build on {gaps}.",
        "{move} leaves {opponent} only {count} gaps within reach: {gaps}. They must build on one.",
        len(gaps),
        gaps=_listed(map(_dashed, gaps)),
    )
    return Finding(True, _remark(reason, gaps), FEW_GAPS + 1 - len(gaps))


def _race_for_deep_bridges(walked: Walked) -> Finding | None:
    if walked.deep_left <= FEW_DEEP:
        message = (
            N_("{move} fills {count} gaps: {opponent} gets one deep bridge, then shallow ones, which point after them.")
            if walked.deep_left
            else N_("{move} fills {count} gaps: {opponent} gets only shallow bridges, which point after them.")
        )
        reason = Reason(message, {"count": len(walked.after.bridges) - len(walked.before.bridges)})
        return Finding(True, _remark(reason, [walked.opponent]), 1 + walked.deep_left)
    if walked.deep_left < MANY_DEEP or not (reply := walked.reply_leaving(FEW_DEEP)):
        return None
    message = N_("{move} fills too few gaps: {opponent} can walk {route}, and leave you one deep bridge at most.")
    remark = _remark(Reason(message, {"route": _arrows(reply)}), [reply[-1]])
    return Finding(False, remark, walked.deep_left - FEW_DEEP, (reply,))


def threats(played: Round[Position, Walk]) -> list[Remark]:
    position = played.position
    routes = {} if played.outcome else position.lines_of_fire(position.seat.other)
    remarks = []
    if route := routes.get(own := position.walkers[position.seat]):
        message = N_("You stand in {opponent}'s range: the bridges lead {route}.")
        remarks.append(_remark(Reason(message, {"route": _arrows(route)}), [own], route))
    if others := routes.keys() - {own}:
        message = N_("As the bridges point now, {opponent} would shoot you on {islands}.")
        remarks.append(_remark(Reason(message, {"islands": _listed(others)}), others, *_branches(routes.values())))
    return remarks


def _beaten(walked: Walked, reply: Walk, message: str) -> Finding:
    """The finding on a walk after which this reply leaves no safe walk."""
    reason = Reason(message, {"end": walked.end, "route": _arrows(reply)})
    last_walk = sorted(walked.played.play(reply).legal_moves, key=len)[:1]
    return Finding(False, _remark(reason, [walked.end]), TRAPPED, (reply, *last_walk))


def _about_bridge(message: str, bridge: Bridge, route: Walk, *, drawn: bool) -> Remark:
    gap = bridge.tail + bridge.head
    reason, places = Reason(message, {"gap": _dashed(gap), "route": _arrows(route)}), [gap, route[-1]]
    return _remark(reason, places, route) if drawn else _remark(reason, places)


def _remark(reason: Reason, places: Iterable[str], *routes: Walk) -> Remark:
    return Remark(reason, tuple(sorted(set(places))), tuple(map(tuple, routes)))


def _branches(routes: Iterable[Walk]) -> list[Walk]:
    """Those that no other route continues."""
    every = set(routes)
    return sorted(every - {route[:-1] for route in every})


def _arrows(route: Walk) -> str:
    return " › ".join(route)


def _dashed(gap: str) -> str:
    return "–".join(sorted(gap))


def _listed(names: Iterable[str]) -> Reason:
    return listed(sorted(names))


IDEAS = Playbook(
    (
        Idea(
            "range",
            N_("Stay out of range"),
            N_("Follow the bridges from your opponent's island, and stop where none of them leads."),
            out_of_range,
            1,
        ),
        Idea(
            "turning",
            N_("Your own bridges"),
            N_("Picture the bridges after your walk: deep ones turn round, and shallow ones point after you."),
            turning,
            0.6,
            plain=True,
        ),
        Idea(
            "shut-in",
            N_("Shutting in"),
            N_("Whoever can reach no gap has no walk, and loses. Do it to your opponent, and beware of it."),
            shut_in,
            0.8,
            plain=True,
        ),
        Idea(
            "trap",
            N_("The trap"),
            N_("Look for a walk after which your range covers every island where your opponent can stop."),
            trap,
            1,
            plain=True,
        ),
        Idea(
            "way-out",
            N_("Keep a way out"),
            N_("Before you stop, check that no reply can shut you in or trap you there."),
            way_out,
            0.9,
        ),
        Idea(
            "squeeze",
            N_("The squeeze"),
            N_("Nobody may stand still, so leave your opponent as few walks out of your range as you can."),
            squeeze,
            0.4,
        ),
        Idea(
            "take-gaps",
            N_("Take their gaps"),
            N_("Fill the gaps within your opponent's reach. From the second walk on, go far: leave one deep bridge."),
            take_gaps,
            0.6,
        ),
        Idea(
            "room",
            N_("Keep room"),
            N_("Stop where you will have several walks that escape a shot: a forced walk is easy to trap."),
            room,
            0.5,
        ),
    ),
    Walked,
    threats,
    horizon=5,
    decisive=WON,
)
