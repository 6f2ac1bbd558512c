"""Who can stand at the table: each look is a list of parts and a few colours."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.club.person import Person
from game.club.rewards import Slot, worn
from game.core.match import BOT_LEVELS, Player, Side
from game.storage.settings import Settings
from game.ui.gfx.theme import Colour

INK = "#241a36"


class Eyes(NamedTuple):
    """The right-hand eye and brow, measured from the middle of the head."""

    x: float = 24
    y: float = 6
    size: float = 1
    iris: Colour = "#6b3f2a"
    white: Colour | None = "#ffffff"
    """None for eyes that are all pupil, like beads."""
    calm: str = "open"
    """Their shape when nothing is happening."""
    lashes: bool = False
    lash: Colour = INK
    """The colour of the lids' edges."""
    lid: Colour | None = None
    """The colour round the eye, where it is not the skin's."""
    brow_gap: float = 22


class Look(NamedTuple):
    parts: str
    """Names of parts, with spaces between. Later ones are drawn over earlier ones."""
    skin: Colour
    hair: Colour
    """Also the colour of the brows."""
    trim: Colour = "#f0607e"
    """The colour of what is worn."""
    eyes: Eyes = Eyes()
    brows: str = "thin"
    mouth: str = "lips"
    mouth_y: float = 33
    hands: str = "hand"
    hand_colour: Colour | None = None
    """Where it is not the skin's."""

    def wearing(self, part: str) -> "Look":
        return self._replace(parts=f"{self.parts} {part}")


FAIR, LIGHT, GOLDEN, TAN, BROWN, DEEP = "#ffe0cc", "#ffd5b0", "#f2be8c", "#d99c6b", "#b5764c", "#8d5a3c"
BLACK, COCOA, CHESTNUT, GINGER, BLOND = "#453a58", "#5c3a34", "#80492f", "#e2702f", "#f0c25e"
SILVER, WHITE, PINK = "#c9c8dc", "#f1eef5", "#f583b4"
RED, TEAL, GREEN, PLUM, MINT = "#e5484d", "#22a9a0", "#5aa85a", "#9a5bc4", "#7fe0c8"

_LASHES = Eyes(lashes=True)
_CHILD = Eyes(y=8, size=1.1)
_BEADS = Eyes(size=0.8, iris=INK, white=None, brow_gap=20)

AVATARS = {
    "buns": Look("person buns collar", LIGHT, COCOA, eyes=_LASHES),
    "spikes": Look("person spikes hoodie", GOLDEN, BLACK, eyes=Eyes(size=0.95), brows="thick"),
    "afro": Look("person afro hoops jumper", DEEP, BLACK, TEAL, _LASHES),
    "quiff": Look("person quiff square-glasses collar", FAIR, BLOND, eyes=Eyes(iris="#3f8fd0", size=0.9)),
    "hijab": Look("person hijab", TAN, COCOA, TEAL, _LASHES),
    "cap": Look("person crop cap jumper", BROWN, BLACK, RED, _CHILD),
    "pigtails": Look("person freckles pigtails collar", FAIR, GINGER, GREEN, _CHILD._replace(iris="#3f9a5c")),
    "beard": Look("person beard quiff hoodie", LIGHT, CHESTNUT, eyes=_BEADS, brows="thick", mouth_y=35),
    "topknot": Look(
        "person wrinkles topknot round-glasses pearls beads", LIGHT, SILVER, PLUM, _BEADS._replace(brow_gap=25)
    ),
    "moustache": Look("person wrinkles bald moustache bow-tie", GOLDEN, WHITE, RED, _BEADS, "bushy", mouth_y=38),
    "flower": Look("person long flower jumper", GOLDEN, BLACK, "#ff9db8", _LASHES),
    "turban": Look("person beard turban", TAN, BLACK, "#d1495b", Eyes(size=0.88), "thick", mouth_y=35),
    "headphones": Look("person bob headphones hoodie", FAIR, PINK, MINT, _LASHES._replace(iris="#7a58b8")),
    "braids": Look("person braids collar", BROWN, COCOA, "#ff8a5c", _CHILD._replace(lashes=True)),
    "beanie": Look("person freckles tufts beanie scarf", LIGHT, CHESTNUT, GREEN, _BEADS._replace(y=8, size=0.9)),
    "flat-cap": Look("person beard crop flat-cap", DEEP, SILVER, "#7d8a6a", Eyes(size=0.82), "thick", mouth_y=35),
    "curls": Look("person curls jumper", TAN, COCOA, brows="thick"),
    "pearls": Look("person wrinkles curls pearls scarf", BROWN, WHITE, PLUM, Eyes(size=0.84, lashes=True)),
}
"""The people, by a name that is safe to store."""

_REPLACED = {
    Slot.NECK: ("scarf", "bow-tie", "beads"),
    Slot.EYES: ("round-glasses", "square-glasses"),
    Slot.HEAD: ("cap", "beanie", "flat-cap", "headphones"),
}
"""What an avatar takes off to make room for a reward. A hijab or a turban stays on."""

_DARK = "#3b3358"
_ANIMALS = (
    Look(
        "duckling jumper",
        "#ffe066",
        "#c98a1e",
        eyes=Eyes(27, -1, 1.05, INK, None),
        mouth="bill",
        mouth_y=26,
        hands="wing",
    ),
    Look(
        "hare scarf", "#fff7ee", "#a88f92", RED, Eyes(25, 1, 1, "#6b3040", None), mouth="teeth", mouth_y=28, hands="paw"
    ),
    Look(
        "panda jumper",
        "#fdfcff",
        _DARK,
        eyes=Eyes(26, 2, 0.9, "#54405c", lash="#efeafc", lid=_DARK, brow_gap=29),
        mouth="muzzle",
        mouth_y=30,
        hands="paw",
        hand_colour="#4d4470",
    ),
    Look(
        "cat bell",
        "#aeb3d6",
        "#4f5480",
        RED,
        Eyes(27, 1, 1.12, INK, "#d3ee6a"),
        mouth="muzzle",
        mouth_y=30,
        hands="paw",
        hand_colour="#f7f4fc",
    ),
    Look(
        "fox scarf",
        "#fb8a35",
        "#8f3414",
        TEAL,
        Eyes(27, -1, 1, "#b5701a", calm="half", brow_gap=19),
        mouth="muzzle",
        mouth_y=34,
        hands="paw",
        hand_colour="#54405c",
    ),
    Look(
        "owl bow-tie",
        "#a8744c",
        WHITE,
        RED,
        Eyes(26, 2, 1.2, "#4a2f2a", "#ffc54d", "half", lid="#dcb98a", brow_gap=29),
        "bushy",
        "beak",
        27,
        "wing",
    ),
    Look("tiger jumper", "#ffa235", INK, RED, Eyes(27, -1, 1, "#b5701a", calm="keen"), "thick", "fangs", 31, "paw"),
    Look(
        "dragon collar",
        "#38cba2",
        WHITE,
        RED,
        Eyes(26, -5, 1, "#b9531a", "#fff0a0", "half", brow_gap=18),
        "bushy",
        "fangs",
        33,
        "paw",
    ),
)


def look_of(player: Player, side: Side, settings: Settings) -> Look:
    if player.level is not None:
        return animal(player.level)
    person = settings.roster.get(player.person)
    return person_look(person) if person else avatar(settings.avatars[side])


@lru_cache(maxsize=64)
def person_look(person: Person) -> Look:
    return dressed(avatar(person.avatar), worn(person.outfit))


def dressed(look: Look, rewards: Mapping[Slot, str]) -> Look:
    for slot, replaced in _REPLACED.items():
        if slot in rewards:
            kept = " ".join(part for part in look.parts.split() if part not in replaced)
            look = look._replace(parts=kept).wearing(rewards[slot])
    return look


def spare_avatar(taken: Sequence[str]) -> str:
    """The first of those that are used least."""
    return min(AVATARS, key=taken.count)


def animal(level: int) -> Look:
    return _ANIMALS[BOT_LEVELS.index(level)]


def avatar(name: str) -> Look:
    """A name that this version does not know gives the first avatar, so that a stored choice never fails."""
    return AVATARS.get(name) or next(iter(AVATARS.values()))
