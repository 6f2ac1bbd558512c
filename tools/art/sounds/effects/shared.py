"""The menus, and what happens at every table."""

from tools.art.sounds import dsp
from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.foley import air, bubble, burst, cymbal, metal, thump, wood
from tools.art.sounds.instruments import (
    brass,
    electric_piano,
    flute,
    glass,
    marimba,
    music_box,
    pluck,
    strings,
    synth_bass,
    upright_bass,
)
from tools.art.sounds.mix import CLEAR, FAINT, LOUD, SOFT, Layer, effect
from tools.art.sounds.score import hertz, phrase


def move() -> Signal:
    return effect(FAINT, Layer(wood(880, 0.06)), Layer(bubble(520, 0.06), -2), room=0.15)


def choose() -> Signal:
    return effect(SOFT, *phrase(marimba, "G5 C6", 0.06), Layer(bubble(330), -3), Layer(wood(1300, 0.04), -9))


def back() -> Signal:
    return effect(SOFT - 2, *phrase(marimba, "G4 D4", 0.07), Layer(air(0.14, 1800, 700), -13))


def refuse() -> Signal:
    """Two dull knocks: a shake of the head, not a buzzer."""
    knocks = [Layer(wood(hz, 0.1), -2, at) for hz, at in ((240, 0), (205, 0.11))]
    return effect(SOFT, *knocks, *phrase(synth_bass, "Eb3 D3", 0.11, -2), room=0.2)


def whoosh() -> Signal:
    return effect(
        SOFT - 2, Layer(air(0.34, 300, 1300, 2600), pan=-0.6), Layer(air(0.36, 1500, 2000, 500), -1, 0.1, 0.6)
    )


def undo() -> Signal:
    """Notes played backwards, like a tape being wound back."""
    rewound = [Layer(marimba(hertz(note), 0)[dsp.samples(0.16) :: -1], 0, at) for note, at in (("E5", 0), ("A4", 0.08))]
    return effect(SOFT - 1, *rewound, Layer(air(0.24, 3000, 600), -9), Layer(wood(520), -3, 0.24))


def hint() -> Signal:
    return effect(SOFT, *phrase(glass, "A5 D6 E6 A6", 0.06), Layer(air(0.4, 3000, 8000), -15), room=0.8)


def caption() -> Signal:
    return effect(FAINT + 2, Layer(bubble(380, 0.1)), Layer(air(0.1, 900, 2600), -9), *phrase(pluck, ". D5", 0.04, -4))


def correct() -> Signal:
    sparkle = phrase(music_box, ". . . C7", 0.075, -7)
    return effect(CLEAR, *phrase(marimba, "C5 E5 G5 E5+C6 -", 0.075), *sparkle, room=0.6)


def wrong() -> Signal:
    return effect(SOFT + 1, *phrase(electric_piano, "Bb3+E4 A3+Eb4 -", 0.15), Layer(thump(110, 0.2), -2, 0.15))


def type_() -> Signal:
    """A key going down, and coming up."""
    return effect(
        FAINT, Layer(wood(1500, 0.03)), Layer(wood(380, 0.05), -2), Layer(wood(2100, 0.02), -10, 0.045), room=0.1
    )


def tick() -> Signal:
    """A watch, with a heartbeat under it."""
    return effect(SOFT, Layer(wood(1180, 0.1)), Layer(metal(2400, 0.06), -9), Layer(thump(85, 0.16), -2), room=0.2)


def round_() -> Signal:
    call = phrase(brass, "G4 G4 E4+G4+C5 - - -", 0.1)
    return effect(CLEAR, *call, Layer(thump(65, 0.5), 2, 0.2), Layer(cymbal(0.9), -9, 0.2), room=0.8)


def win() -> Signal:
    step = 0.11
    return effect(
        LOUD,
        *phrase(brass, "G4 C5 E5 G5 - E5 A5 - B5 - C6 - - - - - - -", step),
        *phrase(brass, ". . . C4+E4+G4 - . C4+F4+A4 - D4+G4+B4 - E4+G4+C5 - - - - - - -", step, -6),
        *phrase(upright_bass, ". . . C3 - - F2 - G2 - C2 - - - - - - -", step, -1),
        *phrase(music_box, "C6 E6 G6 C7", step / 2, -9, 11 * step),
        *(Layer(thump(65, 0.5), -1, beat * step) for beat in (3, 10)),
        Layer(cymbal(1.8), -7, 10 * step),
        room=1.1,
    )


def lose() -> Signal:
    """Rueful rather than grim: the loser should want another go."""
    sigh = phrase(flute, "E5 Eb5 D5 - C5 B4 A4 - - -", 0.16)
    chords = phrase(electric_piano, "A3+C4 - F3+A3 - E3+G#3 - E3+C4 - - -", 0.16, -5)
    return effect(CLEAR, *sigh, *chords, *phrase(upright_bass, "A2 - D2 - E2 - A1 - - -", 0.16, -2), room=1)


def draw() -> Signal:
    """Up, down, and a chord that leans neither way."""
    chords = phrase(electric_piano, "F3+C4+A4 - - - G3+D4+A4 - - - - -", 0.14, -5)
    return effect(CLEAR, *phrase(marimba, "C5 F5 A5 F5 D5+G5 - - -", 0.14), *chords, room=1)


def both_win() -> Signal:
    """A call and its answer, then the two together."""
    step = 0.11
    return effect(
        LOUD,
        *phrase(brass, "C4 E4 G4 - . . . . A4 - B4 - C5+G4 - - - - - - -", step),
        *phrase(flute, ". . . . E5 G5 C6 - C6 - D6 - E6 - - - - - - -", step, -2),
        *phrase(strings, "C3+G3+E4 - - - - - - - F3+C4 - G3+D4 - C3+G3+E4 - - - - - - -", step, -7),
        *phrase(music_box, "G5 C6 E6 G6 C7 E7", step / 2, -9, 12 * step),
        Layer(thump(65, 0.5), -1, 12 * step),
        Layer(cymbal(1.8), -8, 12 * step),
        room=1.2,
    )


def both_lose() -> Signal:
    """Two trombones sinking together."""
    slump = phrase(brass, "C4+Eb4 . B3+D4 . Bb3+C#4 . A3+C4 - - - - -", 0.14)
    return effect(CLEAR, *slump, *phrase(upright_bass, "A1 - - -", 0.2, 0, 0.84), room=0.8)


def confetti() -> Signal:
    """A party popper, and paper fluttering down."""
    paper = [
        Layer(burst(0.03, 2500, 9000), -13 - 20 * at, at, chance.uniform(-1, 1)) for at in chance.uniform(0.05, 0.7, 45)
    ]
    pop = Layer(burst(0.07, 500, 5000)), Layer(bubble(260, 0.07), 1), Layer(thump(120, 0.12), -2)
    return effect(CLEAR, *pop, Layer(air(0.3, 2000, 6000), -11), *paper, room=0.2)


def clink() -> Signal:
    return effect(FAINT + 2, Layer(metal(1900, 0.11)), Layer(wood(760, 0.05), -1), room=0.15)
