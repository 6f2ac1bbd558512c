"""Frames between two ticks. The game ticks 60 times a second, and a display may refresh at any rate."""

from collections import defaultdict
from itertools import compress
from operator import ne
from typing import TypeAlias

from pygame import Surface

from game.ui.gfx.draw_list import Blit, Transform, new_blit

Motions: TypeAlias = dict[int, Blit]
"""For each blit that has moved, by its index in the draw list, what it was before."""

CANDIDATES = 4
"""Blits of one image mostly keep their order from frame to frame, so only the next few are compared."""


def find_motions(before: list[Blit], now: list[Blit], furthest: float) -> Motions:
    """Pair each changed blit with the nearest of the same image. One that went over `furthest` pixels has jumped."""
    common = min(len(before), len(now))
    # Most blits are equal to the one at their index, and comparing is much faster than hashing.
    indices = list(compress(range(len(now)), map(ne, before, now)))
    before = [before[index] for index in indices] + before[len(now) :]
    indices += range(common, len(now))
    unchanged = set(before).intersection(now[index] for index in indices)
    gone: defaultdict[Surface, list[Blit]] = defaultdict(list)
    for blit in before:
        if blit not in unchanged:
            gone[blit.image].append(blit)
    motions = {}
    for index in indices:
        blit = now[index]
        if (earlier := gone.get(blit.image)) and blit not in unchanged:
            distances = [abs(each.x - blit.x) + abs(each.y - blit.y) for each in earlier[:CANDIDATES]]
            if (least := min(distances)) <= furthest:
                motions[index] = earlier.pop(distances.index(least))
    return motions


def interpolated(now: list[Blit], motions: Motions, share: float) -> list[Blit]:
    """The draw list at that share, from 0 to 1, of the way from the earlier frame to this one."""
    blits = now.copy()
    for index, start in motions.items():
        blits[index] = _between(start, now[index], share)
    return blits


def _between(start: Blit, end: Blit, share: float) -> Blit:
    x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
    alpha = round(start.alpha + (end.alpha - start.alpha) * share)
    if start.transform is None and end.transform is None:
        # Text would blur between pixels.
        return new_blit((end.image, round(x), round(y), alpha, end.area, None))
    plain = Transform(*end.image.size)
    first, last = start.transform or plain, end.transform or plain
    shortest_turn = (last.angle - first.angle + 180) % 360 - 180
    width = first.width + (last.width - first.width) * share
    height = first.height + (last.height - first.height) * share
    transform = Transform(width, height, first.angle + shortest_turn * share, last.flip)
    return Blit(end.image, x, y, alpha, end.area, transform)
