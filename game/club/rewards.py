"""What the Journey's stars earn: things to wear, and finishes for the pieces. None of them changes play."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.core.language import N_


class Slot(Enum):
    """A person has on at most one reward of each."""

    HEAD = auto()
    EYES = auto()
    NECK = auto()
    PIECES = auto()


class Reward(NamedTuple):
    id: str
    """It is stored. It also names the part of a figure, or the file in `assets/art/finishes`."""
    name: str
    """Untranslated."""
    slot: Slot
    stars: int


REWARDS = (
    Reward("straw-hat", N_("Straw hat"), Slot.HEAD, 3),
    Reward("neckerchief", N_("Neckerchief"), Slot.NECK, 9),
    Reward("stripes", N_("Striped pieces"), Slot.PIECES, 16),
    Reward("star-glasses", N_("Star glasses"), Slot.EYES, 24),
    Reward("hare-ears", N_("Hare ears"), Slot.HEAD, 34),
    Reward("garland", N_("Garland"), Slot.NECK, 45),
    Reward("waves", N_("Wavy pieces"), Slot.PIECES, 57),
    Reward("captain-cap", N_("Captain's cap"), Slot.HEAD, 70),
    Reward("monocle", N_("Monocle"), Slot.EYES, 84),
    Reward("top-hat", N_("Top hat"), Slot.HEAD, 100),
    Reward("sunburst", N_("Sunburst pieces"), Slot.PIECES, 116),
    Reward("wizard-hat", N_("Wizard's hat"), Slot.HEAD, 134),
    Reward("mask", N_("Carnival mask"), Slot.EYES, 152),
    Reward("cape", N_("Hero's cape"), Slot.NECK, 172),
    Reward("starlight", N_("Starry pieces"), Slot.PIECES, 192),
    Reward("crown", N_("Crown"), Slot.HEAD, 212),
)
"""In the order of earning."""


def next_reward(stars: int) -> Reward | None:
    return next((reward for reward in REWARDS if reward.stars > stars), None)


def earned_between(before: int, after: int) -> list[Reward]:
    return [reward for reward in REWARDS if before < reward.stars <= after]


def worn(outfit: Iterable[str]) -> dict[Slot, str]:
    """The id in each slot that is filled. Ids that this version does not know are passed over."""
    return {reward.slot: reward.id for reward in REWARDS if reward.id in outfit}


def put_on(outfit: frozenset[str], reward: Reward) -> frozenset[str]:
    """It takes the place of whatever was in its slot."""
    return outfit - {other.id for other in REWARDS if other.slot is reward.slot} | {reward.id}
