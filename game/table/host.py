"""What a board is given by the scene that shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.gfx.theme import BOARD, Point
from game.ui.input.actions import do_nothing


@dataclass(frozen=True)
class Host:
    """A board's only link to the rest of the program. The defaults suit a picture: it is silent and takes no moves."""

    settings: Callable[[], Settings] = Settings
    audio: Audio | None = None
    rumble: Callable[[float], object] = do_nothing
    play: Callable[[Any], object] = do_nothing
    """Makes a move for the person whose turn it is."""
    refuse: Callable[[str], object] = do_nothing
    """Tells that person why what they tried cannot be done."""
    on_pad: Callable[[], bool] = lambda: False
    """Whether the latest input came from a pad."""
    at_table: bool = True
    """False in a diagram, which has no world and no holdings: whatever matters must be drawn inside `BOARD`."""

    def sound(self, name: str, *, pitch: float | None = None, volume: float = 1, at: Point = BOARD.center) -> None:
        """Play a sound, panned towards the point `at`."""
        if self.audio:
            pan = (at[0] - BOARD.centerx) / BOARD.width
            self.audio.play(name, pitch=pitch, volume=volume, pan=pan)
