"""Untuned sounds: knocks, air, water and drums."""

import numpy as np

from tools.art.sounds import dsp
from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.mix import Layer, blend


def burst(seconds: float, low: float, high: float) -> Signal:
    """The noise of two things meeting."""
    return dsp.fade(dsp.noise(seconds, low, high) * dsp.decay(seconds), 0.0004, seconds / 5)


def wood(hz: float, seconds: float = 0.09) -> Signal:
    block = dsp.modes(hz, seconds, [(1, 1, 1), (1.58, 0.55, 0.7), (2.44, 0.45, 0.5), (3.9, 0.25, 0.3)])
    return blend(Layer(block), Layer(burst(0.012, hz, 7000), -11))


def metal(hz: float, seconds: float) -> Signal:
    plate = dsp.modes(hz, seconds, [(1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.6, 0.6), (2.76, 0.5, 0.5), (4.1, 0.3, 0.3)])
    return blend(Layer(plate), Layer(burst(0.008, 2500, 10_000), -13))


def thump(hz: float, seconds: float) -> Signal:
    """Weight: a skin whose pitch falls as it slackens, driven a little so that small speakers carry it."""
    skin = np.sin(dsp.phase(hz * (1 + 1.4 * np.exp(-55 * dsp.time(seconds))))) * dsp.decay(seconds)
    return dsp.fade(np.tanh(1.8 * skin), 0.001, seconds / 5)


def air(seconds: float, *path: float) -> Signal:
    """Something rushing by, its pitch following `path`."""
    return dsp.fade(dsp.swept_noise(dsp.curve(seconds, *path), 1.3), seconds * 0.4, seconds * 0.55)


def spring(seconds: float, *path: float) -> Signal:
    """A cartoon's boing."""
    wobble = 1 + 0.12 * np.sin(2 * np.pi * 24 * dsp.time(seconds)) * dsp.decay(seconds) ** 0.3
    twang = dsp.saw(dsp.curve(seconds, *path) * wobble, dsp.curve(seconds, 1600, 600))
    return dsp.fade(twang * dsp.decay(seconds) ** 0.5, 0.003, seconds / 3)


def bubble(hz: float, seconds: float = 0.08) -> Signal:
    """A bubble's pitch rises as it nears the surface."""
    return dsp.fade(np.sin(dsp.phase(dsp.curve(seconds, hz, 1.9 * hz))) * dsp.decay(seconds), 0.002, seconds / 5)


def splash(seconds: float) -> Signal:
    """The slap, the hollow closing, the spray, and drops falling back. A longer splash is a heavier one."""
    spray = dsp.swept_noise(dsp.curve(seconds, 1400, 3800, 3000, 2200), 2.6) * dsp.decay(seconds) ** 0.55
    churn = 1 + 0.4 * dsp.noise(seconds, 8, 45)
    drops = [
        Layer(bubble(chance.uniform(500, 2200), chance.uniform(0.03, 0.08)), -8 - 14 * when, when * seconds)
        for when in chance.uniform(0.08, 0.95, round(32 * seconds))
    ]
    return blend(
        Layer(burst(0.08, 300, 3500), -4),
        Layer(bubble(170 / seconds**0.5, 0.25), -1, 0.03),
        Layer(dsp.fade(spray * churn, 0.025, seconds / 3), -2),
        *drops,
    )


def ratchet(hz: float, clicks: int, seconds: float) -> Signal:
    """A wheel clicking past its teeth, faster and higher as it goes."""
    shares = np.linspace(0, 1, clicks)
    return blend(
        *(Layer(wood(hz * (1 + 0.3 * share), 0.035), chance.uniform(-4, 0), seconds * share**0.8) for share in shares)
    )


def kick() -> Signal:
    return blend(Layer(thump(56, 0.26)), Layer(burst(0.012, 900, 4000), -24))


def brush() -> Signal:
    return dsp.fade(burst(0.28, 900, 6000), 0.008, 0.05)


def clap() -> Signal:
    """Several hands, not quite together."""
    hands = [Layer(burst(0.03, 900, 3200), -6, at) for at in (0, 0.009, 0.019)]
    return blend(*hands, Layer(burst(0.2, 900, 4500), 0, 0.026))


def shaker() -> Signal:
    return dsp.fade(burst(0.11, 4000, 9000), 0.015, 0.02)


def cymbal(seconds: float) -> Signal:
    """A closed hi-hat when short, a crash when long."""
    ring = dsp.modes(1000, seconds, [(ratio, 1, chance.uniform(0.5, 1)) for ratio in chance.uniform(3.5, 11, 30)])
    return blend(Layer(burst(seconds, 5000, 11_000)), Layer(ring, -5))
