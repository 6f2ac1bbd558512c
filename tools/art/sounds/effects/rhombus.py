"""Tri-Rhombus: tiles, wooden blocks and glass."""

from tools.art.sounds import foley
from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.foley import air, bubble, metal, ratchet, thump, wood
from tools.art.sounds.instruments import glass, marimba
from tools.art.sounds.mix import CLEAR, LOUD, SOFT, Layer, effect
from tools.art.sounds.score import hertz, phrase


def snap() -> Signal:
    """One edge touches, then the tile clicks flat."""
    flat = Layer(wood(900, 0.07), 0, 0.028), Layer(metal(2300, 0.06), -8, 0.028), Layer(thump(140, 0.1), -2, 0.028)
    return effect(CLEAR - 2, Layer(wood(1700, 0.025), -8), *flat, room=0.2)


def cube() -> Signal:
    ring = *phrase(marimba, "G5", 0.1, -1, 0.04), *phrase(glass, "D6 G6", 0.06, -6, 0.06)
    return effect(CLEAR, Layer(bubble(280, 0.12), 1), *ring)


def count() -> Signal:
    """One clear note, to be played up a scale."""
    return effect(SOFT + 1, *phrase(marimba, "G4", 0.05), Layer(wood(1570, 0.04), -10), Layer(bubble(392, 0.05), -8))


def turn() -> Signal:
    """A turntable on its bearings, ending at a stop."""
    stop = Layer(wood(310, 0.12), -1, 0.52), Layer(thump(95, 0.14), -3, 0.52)
    sweep = Layer(air(0.36, 200, 700), pan=-0.5), Layer(air(0.36, 750, 250), 0, 0.18, 0.5)
    return effect(SOFT - 2, *sweep, Layer(ratchet(600, 10, 0.46), -9), *stop)


def burst() -> Signal:
    shards = [
        Layer(glass(hertz(note), 0), -9, chance.uniform(0.01, 0.25), chance.uniform(-0.9, 0.9))
        for note in ("G5", "B5", "D6", "E6", "G6", "A6", "B6", "D7")
    ]
    crack = Layer(thump(70, 0.4), 2), Layer(foley.burst(0.3, 400, 5000), -3), Layer(wood(480, 0.14), -2)
    return effect(LOUD - 1, *crack, *shards, room=0.8)


def tumble() -> Signal:
    blocks = [
        Layer(wood(chance.uniform(380, 1000)), chance.uniform(-4, 0) - 15 * at, at, chance.uniform(-0.7, 0.7))
        for at in (0, *chance.uniform(0.04, 0.65, 15))
    ]
    return effect(SOFT, *blocks, Layer(thump(105, 0.2), -3), room=0.25)
