"""The ideas of Tri-Rhombus."""

from collections.abc import Iterable

from game.analysis.ideas import Finding, Idea, Playbook, Remark
from game.analysis.reasons import Reason, counted_reason
from game.core.language import N_
from game.core.round import Round
from game.core.rules import Seat
from game.titles.rhombus.gaps import Play, biggest, most, standing, without
from game.titles.rhombus.lattice import Colour, Cube, Tile
from game.titles.rhombus.rules import Position

_COLOURS = {Colour.BLUE: Reason(N_("blue")), Colour.ORANGE: Reason(N_("orange")), Colour.RED: Reason(N_("red"))}


def third_face(play: Play) -> Finding | None:
    if not play.gained:
        return None
    reason = _about(N_("{move} fills the {colour} gap, which finishes a cube for you."), play.tile)
    # More cubes than one are counted by `chain`.
    return Finding(True, _at_gaps(reason, play.seat, [play.tile]), int(play.gained == 1))


def own_face(play: Play) -> Finding | None:
    if not (opened := without(play.own.threats, play.own_before.gaps)):
        return None
    gap = biggest(opened)
    if kept := [each for each in play.own.threats if each in play.own_before.gaps]:
        message = N_("{move} sets up another cube for you, in {colour}, and saves your ready cube for later.")
        return Finding(True, _at_gaps(_about(message, gap), play.seat, [gap, kept[0]]))
    reason = counted_reason(
        "{move} sets up a cube that you can finish with {colour}, unless {opponent} spoils it.",
        "{move} sets up {count} cubes that you can finish with {colour}, unless {opponent} spoils them.",
        opened[gap],
        colour=_COLOURS[gap.colour],
    )
    return Finding(True, _at_gaps(reason, play.seat, [gap]))


def spoil(play: Play) -> Finding | None:
    other, before = play.seat.other, play.other_before.threats
    if play.given:
        reason = counted_reason(
            "{move} finishes a cube for {opponent}, who sees the table from the other side.",
            "{move} finishes {count} cubes for {opponent}, who sees the table from the other side.",
            play.given,
        )
        return Finding(False, _at_gaps(reason, other, [play.tile]), play.given, concedes=True)
    left = {gap: cubes for gap, cubes in play.other.gaps.items() if gap in before}
    if most(left) < most(before):
        gap = biggest(before)
        reason = _about(N_("{move} spoils a cube that {opponent} could have finished with {colour}."), gap)
        return Finding(True, _at_gaps(reason, other, [gap]), most(before) - most(left))
    if left:
        gap = biggest(left)
        reason = _about(N_("{move} does not stop {opponent} from finishing a cube with {colour}."), gap)
        return Finding(False, _at_gaps(reason, other, [gap]), most(left) - most(before), (gap,), concedes=True)
    if traps := [gap for gap in play.other_before.gaps if play.own_before.hand[gap.colour]]:
        message = N_("{move} keeps out of the {colour} gap, where your tile would finish a cube for {opponent}.")
        return Finding(True, _at_gaps(_about(message, traps[0]), other, traps[:1]), 0)
    return None


def no_second_face(play: Play) -> Finding | None:
    if not any(play.other.hand.values()):
        return None
    opened = without(play.other.threats, play.other_before.gaps)
    if not opened:
        message = N_("{move} sets up no new cube for {opponent}.")
        return Finding(True, Remark(Reason(message), (str(play.tile),)), 0)
    gap = biggest(opened)
    reason = counted_reason(
        "{move} sets up a cube for {opponent}, who can finish it with {colour}.",
        "{move} sets up {count} cubes for {opponent}, who can finish them with {colour}.",
        opened[gap],
        colour=_COLOURS[gap.colour],
    )
    return Finding(False, _at_gaps(reason, play.seat.other, [gap]), opened[gap], (gap,))


def chain(play: Play) -> Finding | None:
    if play.gained < 2:
        return None
    message = N_("{move} finishes {count} cubes with one tile.")
    new = Position((*play.position.tiles, play.tile)).cubes(play.seat) - play.position.cubes(play.seat)
    places = (str(play.tile), *(_cube(play.seat, cube) for cube in sorted(new)))
    return Finding(True, Remark(Reason(message, {"count": play.gained}), places), play.gained)


def sure_cube(play: Play) -> Finding | None:
    if not play.sure_cubes:
        return None
    gaps, answers = list(play.own.threats), play.legal_answers
    safe = [gap for gap in gaps if all(gap in each.threats or reply == gap for reply, each in answers.items())]
    if new := [gap for gap in safe if gap not in play.own_before.gaps]:
        gaps = new[:1]
        reason = _about(N_("{move} sets up a cube for your {colour} tile, and {opponent} cannot spoil it."), gaps[0])
    elif safe:
        gaps = safe[:1]
        reason = _about(N_("{move} keeps a sure cube for later: {opponent} cannot spoil your {colour} gap."), gaps[0])
    elif len(gaps) > 1:
        message = N_("{move} leaves you {count} places to finish a cube: whatever {opponent} lays, you get one.")
        reason = Reason(message, {"count": len(gaps)})
    else:
        reason = _about(N_("{move} leaves you a gap for {colour}, and spoiling it still gives you a cube."), gaps[0])
    # A cube that is sure only for want of a colour is counted by `missing_colour`.
    size = 0 if play.missing_defences else play.sure_cubes
    return Finding(True, _at_gaps(reason, play.seat, gaps), size, _best_try(play))


def keep_colours(play: Play) -> Finding | None:
    piles = {colour: count for colour, count in play.own_before.hand.items() if count}
    fewest, fullest = min(piles, key=piles.__getitem__), max(piles, key=piles.__getitem__)
    if piles[fewest] == piles[fullest]:
        return None
    spent = play.tile.colour
    if shortfall := piles[fullest] - piles[spent]:
        reason = counted_reason(
            "{move} spends your last {colour} tile while you hold {spare} {other}: you can fill no more {colour} gaps.",
            "{move} spends one of your {count} {colour} tiles while you hold {spare} {other}, so {colour} may run out.",
            piles[spent],
            colour=_COLOURS[spent],
            spare=piles[fullest],
            other=_COLOURS[fullest],
        )
        return Finding(False, Remark(reason, (_pile(play.seat, spent), _pile(play.seat, fullest))), min(shortfall, 3))
    reason = counted_reason(
        "{move} spends {colour}, of which you hold {spare}, and saves your last {other} tile.",
        "{move} spends {colour}, of which you hold {spare}, and saves your {count} {other} tiles.",
        piles[fewest],
        colour=_COLOURS[spent],
        spare=piles[spent],
        other=_COLOURS[fewest],
    )
    return Finding(True, Remark(reason, (_pile(play.seat, spent), _pile(play.seat, fewest))), 0)


def missing_colour(play: Play) -> Finding | None:
    if not (defences := play.missing_defences):
        return None
    message = N_("{move} leaves you a cube that {colour} could stop, but {opponent} has no {colour} left.")
    pile = _pile(play.seat.other, defences[0].colour)
    remark = _at_gaps(_about(message, defences[0]), play.seat, play.own.threats, pile)
    return Finding(True, remark, play.sure_cubes, _best_try(play))


def threats(played: Round[Position, Tile]) -> list[Remark]:
    if not played.position.slants_bound:
        return []
    other = played.position.seat.other
    gaps = standing(played.position, other).threats
    remarks = []
    for gap in sorted(gaps, key=lambda gap: -gaps[gap]):
        reason = counted_reason(
            "{opponent} can finish a cube with {colour}. To spoil it, cover half of the gap.",
            "{opponent} can finish {count} cubes with {colour}. To spoil them, cover half of the gap.",
            gaps[gap],
            colour=_COLOURS[gap.colour],
        )
        # The cube comes first, and gets the sign of danger. On the gap, the sign would invite a tile there.
        remarks.append(Remark(reason, _at_gaps(reason, other, [gap]).places[::-1]))
    return remarks


def _facts(played: Round[Position, Tile], tile: Tile) -> Play | None:
    return Play(played.position, tile) if played.position.slants_bound else None


def _best_try(play: Play) -> tuple[Tile, ...]:
    """The opponent's best defence against a sure cube, and the tile that then finishes it."""
    answers, gaps = play.legal_answers, play.own.threats

    def cost(reply: Tile) -> tuple[int, int, int]:
        answer = answers[reply]
        return answer.cubes - play.other.gaps.get(reply, 0), answer.given, len(gaps.keys() & answer.threats.keys())

    reply = min(answers, key=cost)
    left = answers[reply].threats
    return (reply, biggest(left)) if left else (reply,)


def _about(message: str, tile: Tile) -> Reason:
    return Reason(message, {"colour": _COLOURS[tile.colour]})


def _at_gaps(reason: Reason, seat: Seat, gaps: Iterable[Tile], *more: str) -> Remark:
    """Lights each gap, and the seat's cube of which it is a face."""
    places = []
    for gap in gaps:
        seen = gap.turned() if seat else gap
        places += [str(gap), _cube(seat, Cube(seen.x, seen.y, 0))]
    return Remark(reason, (*places, *more))


def _cube(seat: Seat, cube: Cube) -> str:
    return f"cube {seat} {cube.x},{cube.y}"


def _pile(seat: Seat, colour: Colour) -> str:
    return f"hand {seat} {colour}"


IDEAS = Playbook(
    (
        Idea(
            "third-face",
            N_("The third face"),
            N_("First look for a cube of yours that has two faces, and fill its gap."),
            third_face,
            1.07,
            plain=True,
        ),
        Idea(
            "own-face",
            N_("Build for your side"),
            N_("Lay the second face of a cube of your own, so that your opponent has to answer."),
            own_face,
            0.75,
        ),
        Idea(
            "spoil",
            N_("Spoiling"),
            N_("Find your opponent's gap, and cover half of it with another colour. Never fill it."),
            spoil,
            0.36,
        ),
        Idea(
            "no-second-face",
            N_("No second face"),
            N_("Never lay the second face of a cube that is upside down to you: your opponent lays the third."),
            no_second_face,
            1.08,
        ),
        Idea(
            "chain",
            N_("One tile, many cubes"),
            N_("Cubes in a row lean on each other, so look for one tile that finishes the whole row."),
            chain,
            1.11,
            plain=True,
        ),
        Idea(
            "sure-cube",
            N_("A sure cube"),
            N_("Open two gaps at once, or one that cannot be blocked. A cube is then yours."),
            sure_cube,
            0.76,
        ),
        Idea(
            "keep-colours",
            N_("Keep every colour"),
            N_("Spend from your biggest pile: you need all three colours to finish cubes and to spoil them."),
            keep_colours,
            0.47,
        ),
        Idea(
            "missing-colour",
            N_("The missing colour"),
            N_("When your opponent runs out of a colour, make the gaps that only that colour could spoil."),
            missing_colour,
            0.84,
        ),
    ),
    _facts,
    threats,
)
