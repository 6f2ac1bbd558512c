"""Königsberg: planks, stone and the river."""

import numpy as np

from tools.art.sounds import dsp, foley
from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.foley import air, bubble, burst, metal, spring, thump, wood
from tools.art.sounds.instruments import pluck
from tools.art.sounds.mix import CLEAR, LOUD, SOFT, Layer, effect
from tools.art.sounds.score import phrase


def _creak(seconds: float, *slips: float) -> Signal:
    """Timber that sticks and slips, so many times a second, ringing at each slip."""
    jerks = np.diff(np.floor(dsp.phase(dsp.curve(seconds, *slips)) / (2 * np.pi)), prepend=0)
    timber = np.convolve(jerks * chance.uniform(0.5, 1, len(jerks)), wood(520, 0.03))
    return dsp.fade(timber.astype(np.float64), seconds / 4, seconds / 3)


def step() -> Signal:
    return effect(SOFT - 2, *phrase(pluck, "F4", 0.05), Layer(wood(520, 0.06), -4), Layer(burst(0.07, 1200, 4500), -13))


def bridge() -> Signal:
    planks = Layer(wood(230, 0.16)), Layer(thump(88, 0.22), -1), Layer(wood(310), -7, 0.07)
    return effect(CLEAR - 1, *planks, Layer(foley.splash(0.5), -1, 0.03), room=0.25)


def hop() -> Signal:
    return effect(SOFT - 1, Layer(wood(410, 0.08)), Layer(spring(0.15, 280, 460, 600), -1, 0.01), room=0.2)


def swing() -> Signal:
    stop = Layer(wood(260, 0.12), 0, 0.36), Layer(metal(800, 0.1), -10, 0.36)
    return effect(SOFT, Layer(_creak(0.36, 35, 95, 60), -2), Layer(air(0.38, 300, 900, 400), -5), *stop, room=0.25)


def shot() -> Signal:
    """A toy cannon, and the ball whistling off."""
    whistle = dsp.fade(np.sin(dsp.phase(dsp.curve(0.6, 1900, 1650, 1000))), 0.15, 0.35)
    bang = Layer(thump(62, 0.45), 1), Layer(burst(0.45, 120, 1300)), Layer(burst(0.06, 1000, 7000), -4)
    return effect(LOUD, *bang, Layer(whistle, -16, 0.08), Layer(air(0.6, 2800, 1000), -11, 0.05), room=0.8)


def splash() -> Signal:
    glugs = [Layer(bubble(hz, 0.14), -7, at) for hz, at in ((240, 0.55), (300, 0.72), (380, 0.86), (470, 0.97))]
    water = Layer(foley.splash(1.2), pan=-0.4), Layer(foley.splash(0.9), -3, 0.04, 0.5)
    return effect(LOUD - 1, *water, Layer(thump(68, 0.3), -4), *glugs, room=0.6)
