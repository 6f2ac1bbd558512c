"""Tri-Rhombus: marimbas that interlock in threes, threes and twos, with glass above them."""

from tools.art.sounds.dsp import Signal
from tools.art.sounds.foley import shaker, thump, wood
from tools.art.sounds.instruments import glass, marimba, strings, upright_bass
from tools.art.sounds.mix import loop
from tools.art.sounds.score import Player, Song

HARMONY = """
    G   G   Em7   Em7 Cmaj7 Am7   D     D
    G   Bm7 Em7   G7  Cmaj7 D     G     G
    Em7 Bm7 Cmaj7 G   Am7   Bm7   Cmaj7 D
"""
THEME = """
    D5 - - G5 - - A5 - | B5 - A5 G5 - D5 - - | E5 - - G5 - - B5 - | A5 - G5 E5 - - . . |
    E5 - - G5 - - C6 - | B5 - A5 E5 - G5 - - | F#5 - - A5 - - E5 - | D5 - - - . A4 B4 C5 |
    D5 - - G5 - - A5 - | B5 - A5 F#5 - D5 - - | E5 - - G5 - - B5 - | D6 - B5 G5 - F5 - - |
    E5 - G5 C6 - B5 G5 - | A5 - F#5 D5 - E5 F#5 - | G5 G5 G5 G5 G5 - - - | .
"""
DESCANT = """
    B5 - - D6 | F#6 - D6 - | G6 - - E6 | D6 | E6 - - G6 | F#6 - A6 - | G6 | . D6 B5 A5
"""
MIDDLE = """
    B5 - - E6 | D6 - F#5 - | G5 - B5 E6 | D6 | C6 - E6 G6 | F#6 - D6 B5 | E6 - G5 B5 | A5 - F#5 -
"""


def compose() -> Signal:
    song = Song(HARMONY, tempo=106)
    song.play(Player(marimba, 0, -0.1), 0, THEME)
    song.play(Player(glass, -11, 0.4), 8, DESCANT)
    song.play(Player(glass, -2, 0.1), 16, MIDDLE)

    left, right = Player(marimba, -9, -0.55), Player(marimba, -11, 0.55)
    song.accompany(left, range(16), "E3", "1 . 5 8 . 5 3 . | 1 . 5 7 . 5 . 3")
    song.accompany(right, range(4, 16), "C4", ". 3 . . 5 . . 1")
    song.accompany(left, range(16, 24), "E3", "1 . . 5 . . 8 . . 5 . . 7 . 5 .")
    song.accompany(right, range(16, 24), "C4", ". . 3 . . 5 . . 3 . . 1 . 3 . .")
    song.accompany(Player(strings, -20), range(16, 24), "G3", "c")
    song.accompany(Player(upright_bass, -3), song.bars, "B1", "1 - . 1 - . 5 - | 1 - . 5 - . 8 5")

    song.drum(lambda: thump(66, 0.25), song.bars, "X..x..x.|X..x....", -7)
    song.drum(shaker, song.bars, "XxxXxxXx", -22, 0.4)
    song.drum(lambda: thump(196, 0.13), range(4, 16), "..x...X.|..x..xXx", -12, -0.35)
    song.drum(lambda: wood(1970, 0.07), range(8, 24), "X..X..X.|..X.X...", -20, 0.25)
    return loop(song.layers, song.seconds, room=1.6)
