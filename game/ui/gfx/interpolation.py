"""Frames between two ticks. The game ticks 60 times a second, and a display may refresh at any rate."""

import math
from collections import defaultdict
from itertools import compress
from operator import ne
from typing import TypeAlias

from pygame import Surface

from game.ui.gfx.draw_list import Blit, Transform, new_blit, new_transform

Motions: TypeAlias = dict[int, Blit]
"""For each blit that has moved, by its index in the draw list, what it was before."""

CANDIDATES = 4
"""Blits of one image mostly keep their order from frame to frame, so only the next few are compared."""
NEAR = 0.1
"""As a share of a jump. If the next blit of an image is this near, the search ends."""


def find_motions(before: list[Blit], now: list[Blit], furthest: float) -> Motions:
    """Pair each changed blit with the nearest of the same image. One that went over `furthest` pixels has jumped."""
    common = min(len(before), len(now))
    # Most blits are equal to the one at their index, and comparing is much faster than hashing.
    indices = list(compress(range(len(now)), map(ne, before, now)))
    motions = _in_step(before, now, indices, NEAR * furthest) if len(before) == len(now) else {}
    indices = [index for index in indices if index not in motions]
    before = [before[index] for index in indices] + before[len(now) :]
    indices += range(common, len(now))
    unchanged = set(before).intersection(now[index] for index in indices)
    gone: defaultdict[Surface, list[Blit]] = defaultdict(list)
    for blit in before:
        if blit not in unchanged:
            gone[blit.image].append(blit)
    for index in indices:
        blit = now[index]
        if (earlier := gone.get(blit.image)) and blit not in unchanged:
            nearest, least = 0, math.inf
            for place, each in enumerate(earlier[:CANDIDATES]):
                if (distance := abs(each.x - blit.x) + abs(each.y - blit.y)) < least:
                    nearest, least = place, distance
                if least <= NEAR * furthest:
                    break
            if least <= furthest:
                motions[index] = earlier.pop(nearest)
    return motions


def _in_step(before: list[Blit], now: list[Blit], changed: list[int], near: float) -> Motions:
    """The usual case, which needs no search: a blit has kept its index, and has not gone far."""
    motions = {}
    for index in changed:
        start, end = before[index], now[index]
        if start.image is end.image and abs(start.x - end.x) + abs(start.y - end.y) <= near:
            motions[index] = start
    return motions


def interpolated(now: list[Blit], motions: Motions, share: float) -> list[Blit]:
    """The draw list at that share, from 0 to 1, of the way from the earlier frame to this one."""
    blits = now.copy()
    for index, start in motions.items():
        blits[index] = _between(start, now[index], share)
    return blits


def _between(start: Blit, end: Blit, share: float) -> Blit:
    _image, from_x, from_y, from_alpha, _area, first = start
    image, x, y, alpha, area, last = end
    x, y = from_x + (x - from_x) * share, from_y + (y - from_y) * share
    if alpha != from_alpha:
        alpha = round(from_alpha + (alpha - from_alpha) * share)
    if first is None and last is None:
        # Text would blur between pixels.
        return new_blit((image, round(x), round(y), alpha, area, None))
    if first != last:
        last = _transform_between(first or Transform(*image.size), last or Transform(*image.size), share)
    return new_blit((image, x, y, alpha, area, last))


def _transform_between(first: Transform, last: Transform, share: float) -> Transform:
    shortest_turn = (last.angle - first.angle + 180) % 360 - 180
    width = first.width + (last.width - first.width) * share
    height = first.height + (last.height - first.height) * share
    return new_transform((width, height, first.angle + shortest_turn * share, last.flip))
