"""Königsberg: an accordion waltz by the water, with a turn to the minor."""

from tools.art.sounds.dsp import Signal, chance
from tools.art.sounds.foley import air, brush, bubble, kick, metal
from tools.art.sounds.instruments import accordion, flute, pluck, upright_bass
from tools.art.sounds.mix import Layer, blend, loop
from tools.art.sounds.score import Player, Song

HARMONY = """
    F  F  F  C7 Gm C7 C7 F  F  F7 Bb Bbm F  C7 F  A7
    Dm Dm Gm Gm A7 A7 Dm Dm Bb Bb F  Dm  G7 G7 C7 C7
    F  F  F  C7 Gm C7 C7 F  F  F7 Bb Bbm F  C7 F  C7
"""
THEME = """
    C5 - A4 | C5 - F5 | A5 - - G5 F5 - | E5 | D5 - Bb4 | C5 - E5 | G5 - - F5 E5 - | F5 C5 A4 |
    C5 - A4 | C5 F5 G5 | A5 - - G5 F5 - | C#5 - F5 | C5 F5 A5 | G5 - E5 | F5 | . . .
"""
MINOR = """
    . A4 C#5 | D5 E5 F5 | A5 | Bb5 A5 G5 | D5 | C#5 E5 G5 | Bb5 - A5 | F5 - E5 | D5 - . |
    D5 F5 Bb5 | D6 - C6 | A5 - C6 | A5 - F5 | G5 A5 B5 | D6 - B5 | C6 | Bb5 G5 E5
"""
THEME_ADORNED = """
    C5 D5 C5 Bb4 A4 Bb4 | C5 - F5 | A5 Bb5 A5 G5 F5 G5 | E5 | D5 Eb5 D5 C5 Bb4 D5 | C5 - E5 | G5 A5 G5 F5 E5 G5 |
    F5 C5 A4 | C5 - A4 C5 F5 G5 | A5 - C6 | D6 - - C6 Bb5 - | C#6 - Bb5 | A5 F5 C5 | E5 G5 E5 | F5 | . G4 Bb4
"""
COUNTERMELODY = "A5 | - | C6 | Bb5 | - | G5 | Bb5 | A5 | - | Eb5 | F5 | - | C6 | Bb5 | A5"


def _lapping() -> Signal:
    drops = [Layer(bubble(chance.uniform(450, 1200)), chance.uniform(-6, 0), at) for at in chance.uniform(0.8, 2.6, 7)]
    return blend(Layer(air(3.5, 350, 1100, 700, 400)), *drops)


def compose() -> Signal:
    song = Song(HARMONY, tempo=152, beats=3)
    squeezebox = Player(accordion, -2, -0.15)
    song.play(squeezebox, 0, THEME)
    song.play(Player(flute, -4, 0.2), 15, MINOR)
    song.play(squeezebox, 32, THEME_ADORNED)
    song.play(Player(flute, -13, 0.45), 32, COUNTERMELODY)

    guitar = Player(pluck, -11, 0.35)
    song.accompany(guitar, range(16), "G3", ". c c")
    song.accompany(Player(pluck, -8, 0.35), range(16, 32), "D3", "1 5 8 5 3 5")
    song.accompany(Player(accordion, -18, -0.35), range(16, 32), "A3", "c")
    song.accompany(guitar, range(32, 48), "G3", ". . c - c - | . . c c c -")
    song.accompany(Player(upright_bass, -1), song.bars, "A1", "1 - . | 1 - . | 1 - . | 1 - 5")

    song.drum(kick, song.bars, "X..|x..", -9)
    song.drum(brush, song.bars, "..X.x.|..X.xx", -18, -0.3)
    song.drum(lambda: metal(3500, 0.9), range(32, 48, 2), "X", -23, 0.5)
    song.drum(_lapping, range(0, 48, 6), "X", -18, -0.7)
    song.drum(_lapping, range(3, 48, 6), "X", -18, 0.7)
    return loop(song.layers, song.seconds, room=1.4)
