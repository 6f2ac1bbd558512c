"""Sound effects and music. Whatever cannot be played is silence, never an error."""

import io
import math
import os
import random
import sys
import time
import wave
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import pygame

from game.core.resources import ASSETS

RATE = 44_100
BUFFER = 512  # samples: 12 ms from a press to its sound
CHANNELS = 24
FADE_MS = 500
CACHE_SIZE = 40
RETRY_AFTER = 3.0
"""Seconds between tries to open a missing device."""
RETRY_SHARE = 0.01
"""The largest share of the time that those tries may take. Some systems are slow to report that there is no device."""
DETUNINGS = (-1.0, -0.5, 0.0, 0.5, 1.0)
PITCH_SPREADS = ((0.45, 1.0), (1.6, 0.3))
"""Pairs of (longest sound in seconds, most detuning in semitones).

A short knock can vary widely, a chime must stay near the music's key, and a longer jingle stays in tune.
"""

_UNPLAYABLE = (pygame.error, OSError)


def repitched(sound: pygame.mixer.Sound, semitones: float) -> pygame.mixer.Sound:
    """The sound, higher and shorter or lower and longer: SDL resamples a WAV whose header claims another rate."""
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setnchannels(2)
        wav.setsampwidth(2)
        wav.setframerate(round(RATE * 2 ** (semitones / 12)))
        wav.writeframes(sound.get_raw())
    file.seek(0)
    return pygame.mixer.Sound(file=file)


@cache
def _notes_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.ogg"))


@contextmanager
def _without_alsa_errors() -> Iterator[None]:
    """With no device, ALSA writes eight lines to standard error at every try."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    errors = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(errors, 2)
        os.close(errors)


class Audio:
    """Plays the files in `folder`, each named by its path there without the suffix."""

    def __init__(self, folder: Path = ASSETS / "sounds") -> None:
        self._folder = folder
        self._sounds: OrderedDict[tuple[str, float], pygame.mixer.Sound] = OrderedDict()
        self._on_channel: dict[int, pygame.mixer.Sound] = {}
        """Keeps each channel's sound alive, so it is never freed on the mixer's thread or while being replaced."""
        self._last_detuning: dict[str, float] = {}
        self._random = random.Random()
        self._music: str | None = None
        self._music_thread = ThreadPoolExecutor(1, thread_name_prefix="music")
        self._playing: str | None = None
        self._music_volume = self._effects_volume = 1.0
        self._is_open = False
        self._next_try = -math.inf

    def play(self, name: str, *, pitch: float | None = None, volume: float = 1.0, pan: float = 0.0) -> None:
        """`pitch` is in semitones, and None varies it so that repeats differ. `pan` runs from -1 (left) to 1."""
        volume = min(volume, 1.0) * self._effects_volume
        if volume <= 0 or not self._open():
            return
        with suppress(*_UNPLAYABLE):
            # Quarter-semitones are fine enough, and let a computed pitch find its sound in the cache.
            sound = self._sound(name, self._detuning(name) if pitch is None else round(pitch * 4) / 4)
            channel = pygame.mixer.find_channel(force=True)
            channel.play(sound)
            self._on_channel[channel.id] = sound
            # The volume is set after `play`, which resets it.
            pan = pygame.math.clamp(pan, -1.0, 1.0)
            channel.set_volume(volume * min(1.0, 1 - pan), volume * min(1.0, 1 + pan))

    def sing(self, name: str, note: int) -> None:
        """Sing one note of a tune, counting from 0 and starting again after the last. A voice is a folder of notes."""
        if notes := _notes_in(self._folder / name):
            self.play(f"{name}/{notes[note % len(notes)]}", pitch=0)

    def music(self, name: str | None) -> None:
        """Fade out what is playing, then loop `name`. Music that is already on goes on undisturbed."""
        changed, self._music = name != self._music, name
        if not self._is_open:
            self._open()
        elif changed:
            self._music_thread.submit(self._change_music)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each runs from 0 to 1."""
        self._music_volume, self._effects_volume = music, effects
        if pygame.mixer.get_init():
            pygame.mixer.music.set_volume(music)

    def close(self) -> None:
        """Release the device, and stay silent from now on."""
        self._is_open = False
        self._next_try = math.inf
        self._music = None
        self._music_thread.shutdown(cancel_futures=True)
        pygame.mixer.quit()
        self._sounds.clear()
        self._on_channel.clear()

    def _open(self) -> bool:
        """Opens the mixer, in the one format that `repitched` writes. With no device, a later sound tries again."""
        began = time.perf_counter()
        if self._is_open or began < self._next_try:
            return self._is_open
        try:
            pygame.mixer.quit()
            with _without_alsa_errors():
                pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
        except pygame.error:
            self._next_try = began + max(RETRY_AFTER, (time.perf_counter() - began) / RETRY_SHARE)
            return False
        pygame.mixer.set_num_channels(CHANNELS)
        self._is_open = True
        self._music_thread.submit(self._change_music)
        return True

    def _change_music(self) -> None:
        """Runs on the music thread, because it waits for the fade.

        Pygame's queue would not wait, but the mixer's thread takes from it without a lock, and so can be left playing
        music that has been freed.
        """
        player = pygame.mixer.music
        if self._playing == self._music:
            return
        with suppress(*_UNPLAYABLE):
            player.fadeout(FADE_MS)
            while player.get_busy() and self._is_open:
                time.sleep(0.01)
            self._playing = name = self._music
            if name:
                player.load(self._path(name))
                player.set_volume(self._music_volume)
                player.play(loops=-1, fade_ms=FADE_MS)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.ogg"

    def _sound(self, name: str, pitch: float) -> pygame.mixer.Sound:
        key = name, pitch
        if key not in self._sounds:
            self._sounds[key] = (
                repitched(self._sound(name, 0), pitch) if pitch else pygame.mixer.Sound(self._path(name))
            )
            if len(self._sounds) > CACHE_SIZE:
                self._sounds.popitem(last=False)
        self._sounds.move_to_end(key)
        return self._sounds[key]

    def _detuning(self, name: str) -> float:
        """A small change of pitch, never the same twice running."""
        length = self._sound(name, 0).get_length()
        spread = next((spread for longest, spread in PITCH_SPREADS if length < longest), 0)
        last = self._last_detuning.get(name)
        self._last_detuning[name] = self._random.choice([detuning for detuning in DETUNINGS if detuning != last])
        return spread * self._last_detuning[name]


class BackgroundAudio(Audio):
    """Starts each effect on a thread of its own, since decoding and repitching one can take half a frame."""

    def __init__(self) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="audio")

    def play(self, name: str, *, pitch: float | None = None, volume: float = 1.0, pan: float = 0.0) -> None:
        # The device must be opened on the main thread, so that is done before handing over.
        if self._open():
            self._thread.submit(super().play, name, pitch=pitch, volume=volume, pan=pan)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        super().close()
