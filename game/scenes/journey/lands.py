"""The scenery of each chapter, as data. The names are those of parts in `assets/art/journey`."""

from typing import NamedTuple

from game.scenes.journey.trail import Bends
from game.ui.gfx.theme import Colour


class Prop(NamedTuple):
    name: str
    x: float
    y: float
    scale: float = 1


class Colours(NamedTuple):
    ground: Colour
    far: Colour
    leaf: Colour
    bloom: Colour
    trail: Colour = "#f3dca4"
    water: Colour = "#5cc4e4"
    roof: Colour = "#e0604f"
    stone: Colour = "#b4b0c0"
    cloud: Colour = "#ffffff"


class Land(NamedTuple):
    sky: tuple[Colour, ...]
    """From the top to the horizon."""
    sun: tuple[int, int, Colour]
    colours: Colours
    bends: Bends
    ground: str
    """The water or the fields."""
    home: str
    """The animal's house."""
    landmarks: tuple[Prop, ...]
    trees: str
    """Names with spaces between. A name that is repeated grows more often."""
    undergrowth: str
    drifting: str
    """What the air is full of."""
    moving: tuple[Prop, ...] = ()
    mountains: str = ""
    light: Colour = "#ffffff"
    """Every colour is multiplied by it."""
    starry: bool = False


def _rows(name: str, left: int, right: int, ys: tuple[int, ...]) -> tuple[Prop, ...]:
    return tuple(Prop(name, x + y % 5 * 4, y, 0.9) for y in ys for x in range(left, right, 30))


_POND = Land(
    sky=("#58b4ee", "#9fdcf6", "#fdf3cf"),
    sun=(560, 96, "#fff6c0"),
    colours=Colours("#8fd46a", "#7cc49a", "#4fae56", "#ffa8c8"),
    bends=((84, 440), (210, 380), (340, 420), (450, 505), (610, 490), (760, 450), (900, 500), (1020, 470), (1150, 400)),
    ground="pond",
    home="duck-house",
    landmarks=(
        Prop("willow", 452, 290, 1.25),
        Prop("cottage", 250, 268, 1.1),
        Prop("fence", 170, 282),
        Prop("fence", 330, 284),
        Prop("willow", 950, 272),
        *(Prop("reeds", x, y) for x, y in ((500, 356), (524, 372), (800, 356), (900, 334), (922, 322), (130, 612))),
        *(Prop("lily", x, y) for x, y in ((560, 330), (596, 352), (850, 300), (620, 268), (60, 650), (110, 684))),
    ),
    trees="tree tree blossom bush",
    undergrowth="tuft tuft flowers",
    drifting="butterfly",
    moving=(Prop("duck", 730, 300, 1.3), Prop("duck", 690, 308, 0.9), Prop("duck", 660, 302, 0.9)),
)
_FIELDS = Land(
    sky=("#6a6ce8", "#c0a4f4", "#ffe4ee"),
    sun=(900, 70, "#fffbe0"),
    colours=Colours("#f4d05c", "#a884d8", "#6fae48", "#9a62d8", trail="#fff4dc"),
    bends=((84, 400), (190, 490), (330, 500), (460, 430), (600, 500), (730, 470), (830, 385), (980, 420), (1150, 400)),
    ground="fields",
    home="burrow",
    landmarks=(
        Prop("windmill", 706, 280, 1.1),
        Prop("barn", 250, 290),
        Prop("haystack", 170, 312, 0.9),
        Prop("haystack", 300, 340),
        *(Prop("fence", x, 346) for x in (420, 494, 568)),
        *_rows("carrot", 380, 600, (270, 294, 318)),
        *_rows("carrot", 1010, 1300, (514, 538, 562)),
    ),
    trees="tree sunflower sunflower haystack bush",
    undergrowth="tuft flowers flowers",
    drifting="butterfly",
    moving=(Prop("sails", 706, 168, 1.1), Prop("balloon", 500, 140), Prop("balloon", 1010, 170, 1.3)),
)
_BAMBOO = Land(
    sky=("#7ccfc8", "#c4ecd8", "#fdf6dc"),
    sun=(760, 84, "#ffd0b8"),
    colours=Colours("#7cc77e", "#5fa89c", "#3f9f58", "#ffb4cc", water="#6fd4d8", roof="#e5484d"),
    bends=((84, 500), (200, 440), (310, 375), (450, 400), (560, 455), (720, 455), (850, 510), (1000, 480), (1150, 400)),
    ground="river",
    home="pavilion",
    landmarks=(
        Prop("pagoda", 540, 280, 1.1),
        Prop("blossom", 460, 286),
        Prop("blossom", 800, 330, 1.15),
        Prop("stone-lantern", 760, 384),
        Prop("stone-lantern", 400, 500),
        Prop("bridge", 645, 457),
    ),
    trees="bamboo bamboo bamboo bamboo rock bush",
    undergrowth="tuft tuft flowers",
    drifting="leaf",
    moving=(Prop("bird", 640, 110), Prop("bird", 676, 128, 0.8)),
    mountains="karst",
)
_HARBOUR = Land(
    sky=("#5a4a9e", "#e0789a", "#ffc880"),
    sun=(640, 170, "#fff0b0"),
    colours=Colours("#c9a898", "#a5689a", "#5f9a66", "#ff8fb0", "#f8e6c8", "#5a86c4", cloud="#ffc4b4"),
    bends=((84, 420), (200, 500), (350, 490), (470, 420), (620, 420), (740, 500), (890, 505), (1010, 440), (1150, 400)),
    ground="harbour",
    home="cat-house",
    landmarks=(
        Prop("lighthouse", 440, 226, 0.9),
        Prop("townhouse", 200, 320),
        Prop("shop", 264, 324),
        Prop("townhouse", 328, 318, 1.1),
        Prop("shop", 950, 350),
        Prop("barrels", 820, 340),
        *(Prop("lamp", x, y) for x, y in ((720, 350), (860, 400), (560, 560), (280, 400))),
    ),
    trees="townhouse townhouse shop cottage tree lamp barrels",
    undergrowth="tuft flowers",
    drifting="",
    moving=(Prop("boat", 560, 262), Prop("boat", 850, 240, 0.8), Prop("bird", 540, 110), Prop("bird", 730, 90)),
    light="#ffe8e4",
)
_AUTUMN = Land(
    sky=("#e89a6a", "#fbcf8c", "#fff0c8"),
    sun=(480, 130, "#fffbe0"),
    colours=Colours("#d2b252", "#c9825e", "#e08a2e", "#dd4f38", "#f8e4b4", "#6fb4c4", cloud="#fff4dc"),
    bends=((84, 490), (200, 420), (340, 470), (480, 510), (610, 450), (730, 380), (860, 430), (980, 490), (1150, 400)),
    ground="lake",
    home="den",
    landmarks=(
        Prop("tent", 770, 284),
        Prop("cottage", 240, 280),
        Prop("log", 470, 384),
        Prop("pumpkin", 290, 304),
        Prop("pumpkin", 740, 520, 1.3),
        Prop("pumpkin", 776, 534),
        Prop("reeds", 630, 324),
    ),
    trees="tree blossom blossom birch birch toadstool",
    undergrowth="litter litter tuft",
    drifting="leaf",
    moving=(Prop("duck", 520, 304), Prop("bird", 700, 100), Prop("bird", 730, 116, 0.8)),
)
_NIGHT = Land(
    sky=("#0f1238", "#272a70", "#5a54a4"),
    sun=(486, 130, "#fff8dc"),
    colours=Colours("#58a08c", "#4f5ea8", "#3a8f84", "#c79af0", "#e8dcc8", "#5a86e0", cloud="#8f94d4"),
    bends=((84, 400), (210, 440), (320, 510), (470, 470), (600, 425), (720, 500), (870, 490), (990, 420), (1150, 400)),
    ground="lake",
    home="tree-house",
    landmarks=(
        Prop("observatory", 770, 290, 1.15),
        Prop("bookcase", 150, 300),
        Prop("bookcase", 256, 286, 0.85),
        *(Prop("books", x, y) for x, y in ((210, 330), (470, 390), (960, 330), (950, 560))),
        *(Prop("lamp", x, y) for x, y in ((340, 410), (730, 400), (870, 390), (590, 560))),
    ),
    trees="pine pine pine tree glowcap glowcap",
    undergrowth="tuft tuft flowers",
    drifting="firefly",
    mountains="peak",
    light="#8c94d0",
    starry=True,
)
_JUNGLE = Land(
    sky=("#e8705a", "#fbb060", "#ffe8a0"),
    sun=(800, 110, "#fff6c0"),
    colours=Colours("#4fa858", "#4f8a78", "#238a52", "#ff6a6a", "#e6c488", "#3fc0c0", "#97663e", "#c4b894", "#ffe0b0"),
    bends=((84, 420), (190, 500), (330, 480), (440, 400), (570, 430), (720, 430), (830, 505), (990, 490), (1150, 400)),
    ground="river",
    home="temple",
    landmarks=(
        Prop("volcano", 500, 222, 0.95),
        Prop("idol", 290, 350, 1.1),
        Prop("temple", 830, 290, 0.5),
        Prop("bridge", 648, 432),
        *(Prop("column", x, y) for x, y in ((870, 400), (930, 386), (560, 320), (470, 550))),
    ),
    trees="palm palm palm fern fern bush",
    undergrowth="tuft flowers",
    drifting="butterfly",
    moving=(Prop("bird", 680, 90), Prop("bird", 712, 108, 0.8)),
    mountains="karst",
)
_SUMMIT = Land(
    sky=("#241a5c", "#7a4aa8", "#ffb0a8"),
    sun=(690, 150, "#ffe8c0"),
    colours=Colours("#e4e8fc", "#8478c4", "#3f7f8c", "#ff8fb0", "#e8bc78", roof="#e5484d", stone="#9a9cc8"),
    bends=((84, 510), (220, 490), (320, 400), (450, 380), (570, 430), (730, 430), (850, 500), (1000, 480), (1150, 400)),
    ground="chasm",
    home="palace",
    landmarks=(
        Prop("gate", 840, 350, 1.2),
        Prop("pagoda", 520, 262, 0.8),
        Prop("bridge", 650, 432),
        Prop("stone-lantern", 770, 362),
        Prop("stone-lantern", 910, 366),
        *(Prop("cloud", x, y, 0.9) for x, y in ((690, 250), (630, 580), (590, 740))),
    ),
    trees="snowy-pine snowy-pine snowy-pine crystal rock",
    undergrowth="tuft",
    drifting="snowflake",
    moving=(Prop("sky-lantern", 590, 110), Prop("sky-lantern", 790, 80, 0.8), Prop("sky-lantern", 450, 130, 0.7)),
    mountains="peak",
    light="#f4ecff",
    starry=True,
)
LANDS = {
    "pond": _POND,
    "meadow": _FIELDS,
    "bamboo": _BAMBOO,
    "rooftops": _HARBOUR,
    "autumn": _AUTUMN,
    "night": _NIGHT,
    "jungle": _JUNGLE,
    "peak": _SUMMIT,
}


def land_of(scenery: str) -> Land:
    """A chapter whose scenery is unknown can still be played, by the pond."""
    return LANDS.get(scenery, _POND)
