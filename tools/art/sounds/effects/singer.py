"""Singer's Dash: slapstick on a hollow stage."""

import numpy as np

from tools.art.sounds import dsp
from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.foley import air, burst, clap, kick, metal, spring, thump, wood
from tools.art.sounds.instruments import brass, pluck
from tools.art.sounds.mix import CLEAR, SOFT, Layer, effect
from tools.art.sounds.score import phrase


def pillar() -> Signal:
    return effect(CLEAR, Layer(thump(72, 0.35)), Layer(wood(210, 0.2), -1), Layer(metal(440, 0.45), -10), room=0.45)


def enter() -> Signal:
    """Ta-da, and a few hands."""
    hands = [Layer(clap(), -13 - 9 * at, at, chance.uniform(-0.9, 0.9)) for at in chance.uniform(0.2, 0.9, 16)]
    return effect(CLEAR, *phrase(brass, "D4+G4+B4 E4+A4+C5 - -", 0.1), Layer(kick(), 2, 0.1), *hands, room=0.6)


def dash() -> Signal:
    return effect(SOFT, Layer(air(0.24, 600, 2200, 4200)), Layer(spring(0.16, 260, 420, 900), -7), room=0.2)


def bump() -> Signal:
    return effect(CLEAR - 2, Layer(thump(105, 0.17)), Layer(wood(330), -4), Layer(spring(0.2, 210, 140), -4), room=0.2)


def knock() -> Signal:
    """A live microphone is hit, and spins away with a squeal of feedback."""
    squeal = np.sin(dsp.phase(dsp.curve(0.35, 1500, 2100, 2350) * (1 + 0.03 * np.sin(110 * dsp.time(0.35)))))
    hit = Layer(thump(125, 0.15)), Layer(metal(930, 0.28), -1), Layer(burst(0.05, 900, 6000), -6)
    return effect(CLEAR, *hit, Layer(dsp.fade(squeal, 0.06, 0.25), -14, 0.04), Layer(air(0.3, 1200, 3500), -11, 0.03))


def drop() -> Signal:
    """A microphone's thud through the loudspeakers, and their echo."""
    thuds = [Layer(thump(92, 0.2), level, at) for level, at in ((0, 0), (-11, 0.15), (-20, 0.3))]
    return effect(CLEAR - 2, *thuds, Layer(wood(460), -3), Layer(metal(1250, 0.16), -9))


def return_() -> Signal:
    caught = Layer(wood(700), -1, 0.17), Layer(metal(1600, 0.1), -9, 0.17)
    return effect(SOFT, Layer(air(0.2, 3200, 900), -5), *phrase(pluck, "E5 C5 A4", 0.06, -2, 0.05), *caught)


def roll() -> Signal:
    """A die going over its edges."""
    edges = ((1250, 0, -4), (980, 0.07, -2), (1400, 0.125, -6), (1100, 0.165, -6), (820, 0.22, 0))
    clatter = [Layer(wood(hz, 0.055), level, at) for hz, at, level in edges]
    return effect(SOFT, *clatter, Layer(thump(150, 0.09), -5, 0.22), room=0.2)
