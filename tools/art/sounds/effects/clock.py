"""Chaos Clock: wood, brass and bells."""

import numpy as np

from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.foley import air, burst, metal, ratchet, spring, thump, wood
from tools.art.sounds.instruments import bell, brass, music_box, pluck
from tools.art.sounds.mix import CLEAR, FAINT, LOUD, SOFT, Layer, effect
from tools.art.sounds.score import phrase


def deal() -> Signal:
    """Counters riffled out round the dial."""
    shares = np.linspace(0, 1, 12)
    counters = [
        Layer(
            wood(chance.uniform(650, 1100), 0.07), chance.uniform(-4, 0), 0.55 * share, 0.7 * np.sin(2 * np.pi * share)
        )
        for share in shares
    ]
    return effect(SOFT, *counters, Layer(air(0.6, 900, 2600, 1400), -9))


def tick() -> Signal:
    return effect(FAINT + 2, Layer(wood(1050, 0.05)), Layer(metal(2900, 0.035), -8, 0.006), room=0.12)


def land() -> Signal:
    return effect(CLEAR - 2, Layer(wood(430, 0.13)), Layer(thump(120, 0.14), -2), Layer(wood(660, 0.05), -12, 0.06))


def capture() -> Signal:
    crack = Layer(wood(780, 0.12)), Layer(burst(0.07, 1200, 7000), -5), Layer(thump(85, 0.26))
    return effect(LOUD - 1, *crack, Layer(spring(0.35, 180, 330, 420), -6, 0.03), Layer(metal(1400, 0.3), -10))


def drop() -> Signal:
    """Set down from the hand, it rocks before it settles."""
    rocking = [Layer(wood(620, 0.05), level, at) for level, at in ((-8, 0.17), (-13, 0.225), (-18, 0.26))]
    landing = Layer(wood(350, 0.14), 0, 0.08), Layer(thump(100, 0.18), -1, 0.08)
    return effect(CLEAR - 1, Layer(air(0.1, 2400, 900), -12), *landing, *rocking)


def home() -> Signal:
    latch = Layer(metal(1500, 0.05), -4), Layer(wood(500), -2, 0.04)
    return effect(CLEAR, *latch, *phrase(music_box, "E5+A5 E6", 0.09, 0, 0.05), room=0.7)


def frost() -> Signal:
    crystals = [
        Layer(metal(chance.uniform(2600, 5200), 0.14), -4 - 18 * at, at, chance.uniform(-0.7, 0.7))
        for at in chance.uniform(0, 0.45, 18)
    ]
    return effect(FAINT + 1, Layer(air(0.5, 7000, 4500, 2500), -3), *crystals)


def again() -> Signal:
    """The spring is wound once more."""
    notes = *phrase(pluck, "A4 C5 E5 A5", 0.06, 0, 0.16), *phrase(music_box, "A6", 0.1, -5, 0.34)
    return effect(CLEAR, Layer(ratchet(1100, 5, 0.14), -3), *notes, room=0.5)


def last_chance() -> Signal:
    """An alarm clock, over a chord that wants an answer."""
    hammer = [Layer(metal((1320, 1568)[blow % 2], 0.3), -6, blow * 0.045) for blow in range(11)]
    return effect(CLEAR, *hammer, *phrase(brass, "E3+B3 . E3+G#3+D4 - - -", 0.11, -1), room=0.6)


def pass_() -> Signal:
    """Two raps on the table, and a wave of the hand."""
    raps = [layer for at in (0, 0.13) for layer in (Layer(wood(290, 0.1), 0, at), Layer(thump(130, 0.09), -4, at))]
    return effect(SOFT, *raps, Layer(air(0.3, 1500, 500), -10, 0.15))


def strike() -> Signal:
    return effect(LOUD, *phrase(bell, "E4 C4 A3 - - -", 0.5), Layer(thump(55, 0.6), -4, 1), room=1.6)
