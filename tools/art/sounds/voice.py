"""A singer: the harmonics of the vocal folds, shaped by the resonances (formants) of a mouth."""

import numpy as np

from tools.art.sounds import dsp
from tools.art.sounds.dsp import Signal

# A man's formants, in hertz. A smaller throat raises them all.
VOWELS = {
    "a": (750, 1150, 2600, 3200, 3800),
    "e": (480, 1850, 2550, 3200, 3800),
    "i": (310, 2150, 2850, 3300, 3800),
    "o": (480, 820, 2600, 3100, 3800),
    "u": (340, 720, 2450, 3100, 3800),
}
BANDWIDTHS = (110, 120, 160, 200, 260)
TONGUE_UP = (300, 1250, 2700, 3200, 3800)  # an "l", from which each vowel opens
TOP = 5500  # Hz


def sung(hz: float, seconds: float, vowel: str, throat: float) -> Signal:
    """One syllable, "la" or "lo", scooped up to its pitch and then held with vibrato."""
    t = dsp.time(seconds)
    unsteady = 1 + 0.002 * dsp.noise(seconds, 3, 25)
    pitch = dsp.vibrato(hz, seconds, 0.45, 5.8) * (1 - 0.08 * np.exp(-30 * t)) * unsteady
    opening = 0.5 + 0.5 * np.tanh((t - 0.05) / 0.018)
    held = [formant * throat for formant in VOWELS[vowel]]
    # On a note above the first formant a singer opens the jaw to follow it; otherwise the note would be thin.
    held[0] = max(held[0], 1.08 * hz)
    formants = [start * throat * (1 - opening) + end * opening for start, end in zip(TONGUE_UP, held, strict=True)]

    turn, voice = dsp.phase(pitch), np.zeros_like(t)
    for harmonic in range(1, int(TOP / hz) + 1):
        overtone = harmonic * pitch
        response = np.full_like(t, harmonic**-1.1, dtype=np.complex128)
        for formant, width in zip(formants, BANDWIDTHS, strict=True):
            response *= formant**2 / (formant**2 - overtone**2 + 1j * overtone * width * throat**2)
        voice += (response * np.exp(1j * harmonic * turn)).imag
    breath = dsp.noise(seconds, 1500, 5000) * (1 + np.sin(turn)) * 0.012 * float(voice.std())
    return dsp.fade((voice + breath) * (0.45 + 0.55 * opening) * dsp.curve(seconds, 1, 1, 0.75), 0.02, 0.18)
