"""The tune of Singer's Dash: a note for each of the nine points that a round can hold."""

from tools.art.sounds.dsp import Signal
from tools.art.sounds.mix import LOUD, Layer, effect
from tools.art.sounds.score import hertz
from tools.art.sounds.voice import sung

# It climbs, and any note from the fifth on can end it.
NOTES = ("C4", "D4", "E4", "G4", "C5", "A4", "C5", "D5", "E5")
VOWELS = "aeioaueoa"
# Each voice's pitch, as a ratio to the written one, and how much its throat raises the formants.
VOICES = ((0.5, 1.0), (1.0, 1.18))


def sing(voice: int, note: int) -> Signal:
    ratio, throat = VOICES[voice]
    seconds = 1.2 if note == len(NOTES) - 1 else 0.65
    return effect(LOUD - 1, Layer(sung(hertz(NOTES[note]) * ratio, seconds, VOWELS[note], throat)), room=0.8)
