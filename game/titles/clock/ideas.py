"""The ideas of Chaos Clock. `tools.levels.fit_idea_weights` compares their weights with a fresh fit."""

from game.analysis.ideas import Finding, Idea, Playbook
from game.core.language import N_
from game.core.round import Round
from game.core.rules import Result
from game.titles.clock.prospects import Action, actions_from
from game.titles.clock.remarks import about, threats
from game.titles.clock.rules import EMPTY, PASS, Move, Piece, Position

DECISIVE = 12
"""The size of a finding on a move that settles the round."""


def race(action: Action) -> Finding | None:
    won = Result.won_by(action.seat)
    mine, theirs = action.after.to_go(action.seat), action.after.to_go(action.seat.other)
    if action.result is Result.BOTH_WIN:
        return Finding(True, about(action, N_("{move} brings the last piece home, so you both win.")), DECISIVE // 2)
    if not mine and all(reply.result is won for reply in action.replies):
        return Finding(True, about(action, N_("{move} wins the race: {opponent} cannot finish in time.")), DECISIVE)
    if not theirs:
        return Finding(False, about(action, N_("{move} lets {opponent} finish the race first.")), DECISIVE)
    if action.move == PASS:
        return _passing(action)
    if action.comes_home and action.is_own(action.move):
        if action.acts_again:
            message = N_(
                "{move} drops your {piece} and you act again, with {mine} to go against {opponent}'s {theirs}."
            )
        else:
            message = N_(
                "{move} brings your {piece} home, which leaves you {mine} to go against {opponent}'s {theirs}."
            )
        remark = about(action, message, piece=action.move, mine=mine, theirs=theirs)
        return Finding(True, remark, 0 if action.own(action.after.adrift) else 2)
    return None


def rescue(action: Action) -> Finding | None:
    piece = action.captured
    if not action.is_own(piece):
        return None
    if piece == action.move:
        return Finding(True, about(action, N_("{move} lets your 12 capture itself, ready to drop home.")))
    if action.is_drop:
        message, size = N_("{move} drops your {other} on your {piece}: one is home, and the other ready to drop."), 1
    elif piece in action.before.stranded:
        message = N_("{move} lands the {other} on your stranded {piece}, which you can then drop home.")
        size = 2 + action.before.is_exposed(piece)
    else:
        message, size = N_("{move} lands the {other} on your {piece}, which you can then drop home."), 2
    return Finding(True, about(action, message, piece=piece, other=action.move), size)


def no_help(action: Action) -> Finding | None:
    if fault := _favour(action):
        return fault
    sizes = {other: fault.size for other in action.alternatives if (fault := _favour(other))}
    for other in sorted(sizes, key=sizes.__getitem__, reverse=True):
        piece = other.captured
        if sizes[other] and action.is_theirs(piece) and piece != other.move and action.leaves(piece):
            message = N_(
                "{move} leaves {opponent}'s {piece} on the dial: to capture it with the {other} would help them."
            )
            return Finding(True, about(other, message, piece=piece, other=other.move), 0, rival=other.move)
        if (sizes[other] or other.comes_home) and action.is_theirs(other.move) and action.leaves(other.move):
            message = N_("{move} leaves {opponent}'s {piece} where it is: to move it would help them.")
            return Finding(True, about(other, message, piece=other.move), 0, rival=other.move)
    return None


def prepare(action: Action) -> Finding | None:
    before, after, moved = action.before, action.after, action.move
    settled = action.is_own(moved) and moved in after.loose and moved in before.adrift - after.adrift
    if action.is_own(moved) and after.is_sheltered(moved) and (settled or before.is_exposed(moved)):
        if after.loose[moved] in after.in_hand:
            message = N_(
                "{move} puts your {piece} where your {slot} can drop on it, and cooling guards it for one action."
            )
        else:
            message = N_("{move} puts your {piece} on slot {slot}, where your {slot} would rescue it by coming home.")
        return Finding(True, about(action, message, piece=moved, slot=after.loose[moved]))
    if lined_up := action.own(action.rescues_opened):
        piece, other = lined_up[0], after.rescuers[lined_up[0]]
        message = N_("{move} lines up a rescue: the {other} is now one move from landing on your {piece}.")
        return Finding(True, about(action, message, after.path(other), piece=piece, other=other))
    if spoiled := action.own(action.rescues_closed):
        piece, other = spoiled[0], before.rescuers[spoiled[0]]
        message = N_("{move} spoils a rescue: the {other} is no longer lined up to land on your {piece}.")
        return Finding(False, about(action, message, before.path(other), piece=piece, other=other))
    if settled:
        return Finding(True, about(action, N_("{move} puts your {piece} one move from home."), piece=moved), 0)
    return None


def keep_drop(action: Action) -> Finding | None:
    after, adrift = action.after, action.own(action.after.adrift)
    drops = [
        other.move for other in (action, *action.alternatives) if other.is_drop and not other.is_own(other.captured)
    ]
    if not drops or not adrift or action.move == PASS:
        return None
    piece = max(adrift, key=lambda each: (each in after.stranded, after.is_exposed(each)))
    if action.move in drops:
        message = N_(
            "{move} drops your {other}, which could have waited, while your {piece} needs two actions or more."
        )
        return Finding(False, about(action, message, piece=piece, other=action.move))
    if _favour(action):
        return None
    message = N_("{move} keeps your {other} in hand: that drop can wait, and your {piece} needs two actions or more.")
    return Finding(True, about(action, message, piece=piece, other=drops[0]), 0)


def foil(action: Action) -> Finding | None:
    before, after = action.before, action.after
    closed, opened = action.theirs(action.rescues_closed), action.theirs(action.rescues_opened)
    if len(closed) > len(opened):
        piece, other = closed[0], before.rescuers[closed[0]]
        message = N_("{move} foils a rescue: the {other} is no longer lined up to land on {opponent}'s {piece}.")
        return Finding(True, about(action, message, before.path(other), piece=piece, other=other), 2)
    if reply := next((each for each in action.replies if each.rescues), None):
        message = N_("{move} lets {opponent} rescue their {piece} by landing the {other} on it.")
        remark = about(reply, message, piece=reply.captured, other=reply.move)
        return Finding(False, remark, 1 + (len(opened) > len(closed)), (reply.move,))
    if len(opened) > len(closed):
        piece, other = opened[0], after.rescuers[opened[0]]
        message = N_("{move} lines up the {other} to rescue {opponent}'s {piece}.")
        return Finding(False, about(action, message, after.path(other), piece=piece, other=other))
    elsewhere = (reply.captured for other in action.alternatives for reply in other.replies if reply.rescues)
    if action.replies and (piece := next(filter(after.adrift.__contains__, elsewhere), EMPTY)):
        message = N_("{move} leaves {opponent} no move that lands on their {piece} to rescue it.")
        return Finding(True, about(action, message, piece=piece), 0)
    return None


def strand(action: Action) -> Finding | None:
    before, after, moved = action.before, action.after, action.move
    if (cut_off := action.theirs(after.cut_off)) and not action.theirs(before.cut_off):
        message = N_("{move} leaves {opponent}'s {piece} stranded, cut off from rescue.")
        return Finding(True, about(action, message, piece=cut_off[0]), 4)
    if action.is_theirs(moved) and moved in after.adrift - before.adrift:
        message = N_(
            "{move} takes {opponent}'s {piece} off slot {slot}, so their {slot} cannot free it by coming home."
        )
        return Finding(True, about(action, message, piece=moved, slot=before.loose[moved]), 2)
    if stranded := action.theirs(after.stranded - before.stranded):
        piece = stranded[0]
        message = N_(
            "{move} closes slot {slot} and so strands {opponent}'s {piece}: it had to land there on its way home."
        )
        return Finding(True, about(action, message, before.path(piece, moved), piece=piece, slot=moved))
    return None


def stay_free(action: Action) -> Finding | None:
    if action.result or action.own(action.before.cut_off):
        return None
    if cut := _cut_by(action):
        return _cut_off_fault(action, *cut)
    # A pass comes last among the moves, and what it would allow is a threat.
    for other in reversed(action.alternatives):
        if not (cut := _cut_by(other)):
            continue
        piece, cutting = cut
        if other.move == PASS:
            message = N_(
                "{move} saves your {piece}: {opponent} threatened to play the {other} and cut it off from rescue."
            )
            return Finding(True, about(cutting, message, piece=piece, other=cutting.move), 0)
        message = N_("{move} keeps a way home for your {piece}: if you played the {other}, it could be cut off.")
        return Finding(True, about(other, message, piece=piece, other=other.move), 0, rival=other.move)
    return None


def _passing(action: Action) -> Finding:
    if action.result is not Result.BOTH_LOSE:
        message = N_("{move} brings nothing home, and lets {opponent} end the round by passing too.")
        return Finding(False, about(action, message), 3)
    if cut_off := action.own(action.before.cut_off):
        message = N_("{move} ends the round with no winner: your {piece} is cut off, and could not get home unaided.")
        return Finding(True, about(action, message, piece=cut_off[0]), 3)
    return Finding(False, about(action, N_("{move} is a second pass in a row, so you both lose.")), DECISIVE // 2)


def _favour(action: Action) -> Finding | None:
    """The finding on a move that helps one of the opponent's pieces."""
    before, after, piece = action.before, action.after, action.captured
    if action.is_theirs(piece):
        size = (piece in before.adrift) + (piece != action.move and before.is_exposed(piece))
        if piece == action.move:
            message = N_("{move} lets {opponent}'s 12 capture itself, so they can simply drop it home.")
        elif action.acts_again:
            message = N_("{move} earns an extra action, but frees {opponent}'s {piece}, which they can drop home.")
        else:
            message = N_("{move} captures {opponent}'s {piece}, so they can simply drop it home.")
        return Finding(False, about(action, message, piece=piece), size)
    piece = action.move
    if action.is_theirs(piece) and action.comes_home:
        return Finding(False, about(action, N_("{move} brings {opponent}'s {piece} home for them."), piece=piece), 0)
    if action.is_theirs(piece) and after.is_sheltered(piece) and not before.is_sheltered(piece):
        message = N_(
            "{move} puts {opponent}'s {piece} on slot {slot}, where their {slot} would rescue it by coming home."
        )
        return Finding(False, about(action, message, piece=piece, slot=after.loose[piece]))
    return None


def _cut_by(action: Action) -> tuple[Piece, Action] | None:
    """A piece of the mover's that this move or a reply to it cuts off, and which of the two does."""
    cuts = ((piece, each) for each in (action, *action.replies) for piece in action.own(each.after.cut_off))
    return next(cuts, None)


def _cut_off_fault(action: Action, piece: Piece, cutting: Action) -> Finding:
    if cutting is action:
        message = N_("{move} leaves your {piece} stranded, cut off from rescue.")
        return Finding(False, about(action, message, piece=piece))
    if cutting.move == piece:
        message = N_("{move} lets {opponent} move your {piece} on, to where it is stranded and cut off from rescue.")
    else:
        message = N_(
            "{move} lets {opponent} play the {other}, which leaves your {piece} stranded and cut off from rescue."
        )
    return Finding(False, about(cutting, message, piece=piece, other=cutting.move), 1, (cutting.move,))


def _facts(played: Round[Position, Move], move: Move) -> Action:
    return actions_from(played.position)[move]


IDEAS = Playbook(
    (
        Idea(
            "race",
            N_("Count the race"),
            N_("Count the actions that each of you still needs. A drop on your opponent's piece saves you one."),
            race,
            0.38,
            plain=True,
        ),
        Idea(
            "rescue",
            N_("The rescue"),
            N_("Capture your own piece, by a move or a drop: from your hand it goes straight home."),
            rescue,
            0.53,
            plain=True,
        ),
        Idea(
            "no-help",
            N_("No favours"),
            N_("To capture your opponent's stuck piece is to rescue it, even when that earns an extra action."),
            no_help,
            0.78,
        ),
        Idea(
            "prepare",
            N_("Prepare a rescue"),
            N_("Move a stuck piece to the home of another of yours, or line up a piece to land on it."),
            prepare,
            0.61,
        ),
        Idea(
            "keep-drop",
            N_("A drop can wait"),
            N_("Nobody can stop a piece in hand, so first help the pieces on the dial."),
            keep_drop,
            0.46,
        ),
        Idea(
            "foil",
            N_("Foil the rescue"),
            N_("See which piece could land on your opponent's stuck one. Capture that piece, or move either away."),
            foil,
            0.43,
        ),
        Idea(
            "strand",
            N_("Strand a piece"),
            N_("Push your opponent's piece to where it is stuck, or close its way by bringing a piece home."),
            strand,
            0.4,
        ),
        Idea(
            "stay-free",
            N_("Stay within reach"),
            N_("A stranded piece that nothing can land on is cut off. Keep a rescue open for each of yours."),
            stay_free,
            1.67,
        ),
    ),
    _facts,
    threats,
)
