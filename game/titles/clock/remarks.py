"""Sentences on Chaos Clock with their places on the dial, and the opponent's threats."""

from collections.abc import Sequence
from dataclasses import replace

from game.analysis.ideas import Remark
from game.analysis.reasons import Reason
from game.core.language import N_
from game.core.round import Round
from game.titles.clock.prospects import Action, actions_from
from game.titles.clock.rules import EMPTY, PASS, Move, Position, Slot


def about(action: Action, message: str, slots: Sequence[Slot] = (), **names: int) -> Remark:
    """It lights the `piece`, the `other` piece and the `slot`, and draws the action's way or else the given one."""
    pieces = [str(names[name]) for name in ("piece", "other") if name in names]
    places = list(dict.fromkeys(pieces)) or ["pass" if action.move == PASS else str(action.move)]
    if "slot" in names:
        places.append(f"slot {names['slot']}")
    path = tuple(f"slot {slot}" for slot in slots or action.path)
    return Remark(Reason(message, names), tuple(places), (path,) if len(set(path)) > 1 else ())


def threats(played: Round[Position, Move]) -> list[Remark]:
    if played.outcome or played.position.last_chance:
        return []
    position = played.position
    actions = actions_from(replace(position, seat=position.seat.other, cooling=EMPTY, passes=0)).values()
    finishes, strandings, rescues = [], [], []
    for action in actions:
        if not action.after.to_go(action.seat):
            finishes.append(
                about(action, N_("{opponent} can bring their last piece, the {piece}, home."), piece=action.move)
            )
        elif cut_off := action.theirs(action.after.cut_off - action.before.cut_off):
            message = N_("{opponent} can play the {other}, which leaves your {piece} stranded and cut off from rescue.")
            strandings.append(about(action, message, piece=cut_off[0], other=action.move))
        elif action.rescues:
            message = N_("{opponent} can rescue their {piece} by landing the {other} on it.")
            rescues.append(about(action, message, piece=action.captured, other=action.move))
    return [*finishes, *strandings, *rescues]
