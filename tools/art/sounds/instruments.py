"""Tuned instruments. Each takes a pitch in hertz and how long the note is held; a struck one rings on past that."""

from collections.abc import Callable

import numpy as np

from tools.art.sounds import dsp, foley
from tools.art.sounds.dsp import Signal
from tools.art.sounds.mix import Layer, blend

Instrument = Callable[[float, float], Signal]


def music_box(hz: float, seconds: float) -> Signal:
    """A steel tooth, its slightly mistuned twin, and the pin that plucks them."""
    tooth = dsp.modes(hz, seconds + 1.3, [(1, 1, 1), (1.002, 0.3, 1), (2, 0.12, 0.5), (6.27, 0.2, 0.16)])
    return blend(Layer(tooth), Layer(foley.burst(0.012, 2500, 8000), -25))


def marimba(hz: float, seconds: float) -> Signal:
    ring = seconds / 2 + 0.6 * (440 / hz) ** 0.5
    bar = dsp.modes(hz, ring, [(1, 1, 1), (2, 0.06, 0.5), (3.98, 0.42, 0.28), (9.9, 0.12, 0.1)])
    return blend(Layer(bar), Layer(foley.burst(0.02, 300, 2200), -20))


def glass(hz: float, seconds: float) -> Signal:
    partials = [(1, 1, 1), (1.004, 0.45, 0.9), (2.32, 0.22, 0.35), (4.25, 0.14, 0.2), (6.63, 0.07, 0.1)]
    return dsp.modes(hz, seconds + 0.8, partials)


def bell(hz: float, seconds: float) -> Signal:
    """A tower bell: hum, prime, tierce, fifth and nominal, and the clang above them."""
    tuned = [(0.5, 0.5, 1), (1, 0.8, 0.8), (1.003, 0.4, 0.8), (1.2, 0.35, 0.5), (1.5, 0.25, 0.5), (2, 0.9, 0.6)]
    clang = [(2.51, 0.25, 0.3), (3.01, 0.45, 0.3), (4.16, 0.3, 0.2), (5.43, 0.2, 0.12), (6.8, 0.12, 0.08)]
    return blend(Layer(dsp.modes(hz, seconds + 2, tuned + clang)), Layer(foley.burst(0.03, 800, 5000), -16))


def electric_piano(hz: float, seconds: float) -> Signal:
    length = seconds + 0.15
    t = dsp.time(length)
    turn = 2 * np.pi * hz * t
    bark = (0.5 + 1.3 * np.exp(-5 * t)) * np.sin(turn)
    tine = 0.12 * np.sin(7 * turn) * np.exp(-30 * t)
    return dsp.fade((np.sin(turn + bark) + tine) * np.exp(-2 * t), 0.002, 0.15)


def pluck(hz: float, seconds: float) -> Signal:
    """A gut string, plucked a fifth of the way along. Its higher harmonics die first."""
    string = [(k, np.sin(k * np.pi / 5) / k**1.3, 1 / k**0.7) for k in range(1, 15)]
    return blend(Layer(dsp.modes(hz, 2 * seconds + 0.35, string)), Layer(foley.burst(0.015, 400, 2500), -25))


def upright_bass(hz: float, seconds: float) -> Signal:
    """Rich enough in harmonics to be heard on a laptop, which cannot play its fundamental."""
    length = seconds + 0.06
    t = dsp.time(length)
    string = dsp.saw(hz * (1 + 0.012 * np.exp(-40 * t)), 320 + 600 * np.exp(-12 * t))
    return dsp.fade(string * np.exp(-2.4 * t), 0.005, 0.08)


def synth_bass(hz: float, seconds: float) -> Signal:
    t = dsp.time(seconds)
    return dsp.fade(dsp.saw(np.full_like(t, hz), 300 + 1700 * np.exp(-18 * t)) * np.exp(-3 * t), 0.003, 0.05)


def flute(hz: float, seconds: float) -> Signal:
    length = seconds + 0.05
    turn = dsp.phase(dsp.vibrato(hz, length, 0.14, 5))
    pipe = np.sin(turn) + 0.22 * np.sin(2 * turn) + 0.1 * np.sin(3 * turn) + 0.02 * np.sin(4 * turn)
    breath = dsp.noise(length, hz, 4 * hz) * (0.015 + 0.1 * np.exp(-30 * dsp.time(length)))
    return dsp.fade((pipe + breath) * dsp.curve(length, 0.9, 1, 0.7), 0.03, 0.09)


def _ensemble(hz: float, seconds: float, spread: float, waver: float, cutoff: Signal | float) -> Signal:
    """Three players, never quite in tune with each other."""
    players = ((0, 1, 5.3), (-spread, 0.5, 4.7), (1.2 * spread, 0.5, 6.1))
    together = np.zeros(dsp.samples(seconds))
    for semitones, level, speed in players:
        together += level * dsp.saw(dsp.vibrato(hz * 2 ** (semitones / 12), seconds, waver, speed), cutoff)
    return together


def accordion(hz: float, seconds: float) -> Signal:
    length = seconds + 0.03
    return dsp.fade(_ensemble(hz, length, 0.09, 0, 2400) * dsp.curve(length, 0.8, 1, 0.7), 0.035, 0.08)


def strings(hz: float, seconds: float) -> Signal:
    return dsp.fade(_ensemble(hz, seconds + 0.2, 0.1, 0.12, 2800), min(0.25, seconds / 4), 0.25)


def brass(hz: float, seconds: float) -> Signal:
    """Brightens as the lips catch, then settles."""
    length = seconds + 0.08
    t = dsp.time(length)
    cutoff = hz + 3200 * (1 - np.exp(-45 * t)) * (0.5 + 0.5 * np.exp(-5 * t))
    return dsp.fade(_ensemble(hz, length, 0.05, 0.1, cutoff) * np.exp(-0.8 * t), 0.015, 0.1)
