"""A small notation for music.

Bars are split by `|`, and a bar's steps share its time evenly. A step is a note (`C#5`), a chord (`C4+E4`), `-` to hold
the last one, or `.` for a rest.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.instruments import Instrument
from tools.art.sounds.mix import Layer

NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B")
# Root, third, fifth, and the seventh or else the octave.
CHORDS = {
    "": (0, 4, 7, 12),
    "m": (0, 3, 7, 12),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
DRUM_LEVELS = {"X": 0, "x": -6}
DRUM_TAKES = 4


def _number(note: str) -> int:
    return NAMES.index(note[:-1]) + 12 * int(note[-1])


def hertz(note: str) -> float:
    return 440 * 2 ** ((_number(note) - _number("A4")) / 12)


def _spelt(step: str, chord: str, lowest: str) -> str:
    """A step of an accompaniment, as notes: see `Song.accompany`."""
    if step in "-.":
        return step
    name = chord[:2] if chord[:2] in NAMES else chord[0]
    floor, intervals = _number(lowest), CHORDS[chord.removeprefix(name)]
    root = floor + (NAMES.index(name) - floor) % 12
    if step == "c":
        numbers = sorted({floor + (root + interval - floor) % 12 for interval in intervals})
    else:
        numbers = [root + dict(zip("13578", (*intervals, 12), strict=True))[step]]
    return "+".join(f"{NAMES[number % 12]}{number // 12}" for number in numbers)


def _held(steps: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Each note or chord, with the steps at which it starts and ends."""
    for start, step in enumerate(steps):
        if step not in "-.":
            yield start, next((end for end in range(start + 1, len(steps)) if steps[end] != "-"), len(steps)), step


def phrase(instrument: Instrument, notes: str, step: float, level: float = 0, at: float = 0) -> list[Layer]:
    """A few notes for an effect, at `step` seconds a step."""
    return [
        Layer(instrument(hertz(note), (end - start) * step), level, at + start * step)
        for start, end, chord in _held(notes.split())
        for note in chord.split("+")
    ]


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float
    pan: float = 0


class Song:
    """A piece being written. Its harmony is a chord for each bar, or several joined by commas."""

    def __init__(self, harmony: str, tempo: float, beats: int = 4, swing: float = 0) -> None:
        """`swing` is the share of a beat by which its second half comes late."""
        self.layers: list[Layer] = []
        self._harmony = [bar.split(",") for bar in harmony.split()]
        self._beat, self._beats, self._swing = 60 / tempo, beats, swing
        self.bars = range(len(self._harmony))
        self.seconds = len(self.bars) * beats * self._beat

    def play(self, player: Player, first_bar: int, notes: str) -> None:
        sound = cache(player.instrument)
        bars = [bar.split() for bar in notes.split("|")]
        times = [time for index, bar in enumerate(bars) for time in self._times(first_bar + index, len(bar))]
        times.append(self._times(first_bar + len(bars), 1)[0])
        for start, end, chord in _held([step for bar in bars for step in bar]):
            for note in chord.split("+"):
                held = round(times[end] - times[start], 2)
                self._add(sound(hertz(note), held), player.level, times[start], player.pan)

    def accompany(self, player: Player, bars: range, lowest: str, figures: str) -> None:
        """Repeat figures that follow the harmony, from the note `lowest` up.

        A step is a degree of the chord (1, 3, 5, 7 or 8), or `c` for all of it in close position.
        """
        cycle = [figure.split() for figure in figures.split("|")]
        spelt = []
        for bar in bars:
            steps, chords = cycle[bar % len(cycle)], self._harmony[bar]
            notes = (
                _spelt(step, chords[index * len(chords) // len(steps)], lowest) for index, step in enumerate(steps)
            )
            spelt.append(" ".join(notes))
        self.play(player, bars.start, "|".join(spelt))

    def drum(self, drum: Callable[[], Signal], bars: range, pattern: str, level: float, pan: float = 0) -> None:
        """Repeat a pattern with a letter for each step: `X` a hit, `x` a lighter one."""
        takes = [drum() for _ in range(DRUM_TAKES)]
        cycle = pattern.split("|")
        for bar in bars:
            steps = cycle[bar % len(cycle)]
            for step, time in zip(steps, self._times(bar, len(steps)), strict=True):
                if step != ".":
                    self._add(takes[chance.integers(DRUM_TAKES)], level + DRUM_LEVELS[step], time, pan)

    def _times(self, bar: int, steps: int) -> list[float]:
        beats = [(bar + step / steps) * self._beats for step in range(steps)]
        return [(beat + self._swing * (1 - abs(2 * (beat % 1) - 1))) * self._beat for beat in beats]

    def _add(self, sound: Signal, level: float, time: float, pan: float) -> None:
        """No one plays two notes quite alike, or exactly on time."""
        self.layers.append(Layer(sound, level + chance.normal(0, 0.8), time + chance.uniform(0, 0.007), pan))
