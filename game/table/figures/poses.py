"""How a figure holds itself in each mood. It faces right here, and (0, 0) is the middle of its base."""

from enum import Enum, auto
from typing import NamedTuple


class Mood(Enum):
    CALM = auto()
    THINK = auto()
    GLOAT = auto()
    WINCE = auto()
    CHEER = auto()
    SULK = auto()
    WAVE = auto()
    SHRUG = auto()
    STARTLE = auto()
    WORRY = auto()


class Arm(NamedTuple):
    """The right-hand arm. The other is its reflection."""

    hand: str
    x: float
    y: float
    angle: int
    """Degrees outwards from upright."""
    behind: bool = False
    """Whether it comes from behind the body."""
    swing: float = 0
    """How far the hand waves to each side."""


class Brow(NamedTuple):
    lift: float = 0
    slant: int = 0
    """Degrees. Above 0 the inner end rises, as in worry."""


RESTING = Arm("rest", 44, -9, 0)
RAISED = Arm("open", 86, -112, 30, behind=True, swing=4)


class Pose(NamedTuple):
    """Pairs give the outer side first, then the side that is nearer the board."""

    mouth: str = "smile"
    eyes: tuple[str, str] | None = None
    """None for the figure's own calm eyes."""
    brows: tuple[Brow, Brow] = (Brow(), Brow())
    arms: tuple[Arm, Arm] = (RESTING, RESTING)
    head: tuple[float, float] = (0, 0)
    """How far it is from its usual place."""
    tilt: int = 0
    gaze: tuple[float, float] | None = None
    """From −1 to 1. None leaves the eyes free to follow the game."""
    sign: str | None = None
    hop: float = 0
    """The height of its jumps as the mood begins."""
    shake: float = 0


_ANXIOUS = (Brow(2, 18), Brow(2, 18))
_HIGH = (Brow(5, 5), Brow(5, 5))

POSES = {
    Mood.CALM: Pose(),
    Mood.THINK: Pose(
        "flat",
        brows=(Brow(-1, -10), Brow(5, 8)),
        arms=(RESTING, Arm("fist", 21, -53, -15)),
        head=(-3, 1),
        tilt=-7,
        gaze=(1, -1),
        sign="dots",
    ),
    Mood.GLOAT: Pose(
        "smirk",
        ("glad", "open"),
        (Brow(0, -6), Brow(5, 0)),
        (RESTING, Arm("thumb", 74, -54, 15)),
        head=(-4, -2),
        tilt=-7,
        gaze=(0.5, 0),
        sign="sparkle",
        hop=7,
    ),
    Mood.WINCE: Pose(
        "grimace",
        ("squeezed", "squeezed"),
        _ANXIOUS,
        (Arm("fist", 42, -42, -15),) * 2,
        head=(-7, 7),
        tilt=-7,
        gaze=(-0.5, 0),
        sign="sweat",
        shake=5,
    ),
    Mood.CHEER: Pose("laugh", ("glad", "glad"), _HIGH, (RAISED, RAISED), (0, -4), 0, (0, -1), "confetti", hop=16),
    Mood.SULK: Pose("frown", ("sad", "sad"), _ANXIOUS, (Arm("fist", 46, -43, -15),) * 2, (2, 22), 7, (0, 1), "cloud"),
    Mood.WAVE: Pose("laugh", None, _HIGH, (RESTING, RAISED._replace(y=-98, swing=7)), (-4, 0), -7, (0, 0), hop=4),
    Mood.SHRUG: Pose(
        "smile", ("shut", "shut"), (Brow(4, 14),) * 2, (Arm("open", 82, -52, 45, True),) * 2, (2, 6), 7, (0, 0), hop=4
    ),
    Mood.STARTLE: Pose("round", ("open", "open"), _HIGH, (Arm("open", 62, -50, 15),) * 2, (-4, -5), hop=8),
    Mood.WORRY: Pose(
        "frown", ("open", "open"), _ANXIOUS, (Arm("fist", 24, -44, -30),) * 2, (0, 4), sign="sweat", shake=2
    ),
}
