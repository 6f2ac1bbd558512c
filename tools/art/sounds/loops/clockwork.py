"""Chaos Clock: a music box in A minor over an escapement, with a brighter middle."""

from tools.art.sounds.dsp import Signal
from tools.art.sounds.foley import metal, ratchet, thump, wood
from tools.art.sounds.instruments import bell, flute, music_box, pluck, strings
from tools.art.sounds.mix import loop
from tools.art.sounds.score import Player, Song

HARMONY = """
    Am E7 Am C  Dm Am B7    E7
    F  G7 C  Am Dm G7 C,F   E7
    Am E7 Am A7 Dm Am Dm,E7 Am
"""
THEME = """
    A5 - E5 A5 C6 - B5 A5 | B5 - E5 - G#5 - B5 - | C6 - A5 C6 E6 - D6 C6 | G5 - - - E6 - . . |
    F6 - E6 D6 A5 - D6 -  | E6 - D6 C6 A5 - C6 - | B5 - F#5 A5 Eb6 - B5 - | E6 - - - . D6 C6 B5
"""
MIDDLE = """
    A5 - - - C6 - A5 - | G5 - - - D5 - F5 - | E5 - G5 - C6 - B5 - | A5 - - - - - . . |
    F5 - - - A5 - D6 - | B5 - - - G5 - F5 - | E5 - G5 - A5 - C6 - | B5 - - - G#5 - . .
"""
THEME_ADORNED = """
    A5 E5 A5 B5 C6 E6 B5 A5 | B5 G#5 E5 G#5 B5 D6 C6 B5 | C6 A5 C6 D6 E6 A6 E6 C6 | C#6 - E6 - G6 - F6 E6 |
    F6 - E6 D6 A5 D6 F6 -   | E6 - D6 C6 A5 C6 E6 -     | D6 F6 D6 A5 G#5 B5 E6 G#5 | A5 - - - - - . .
"""


def compose() -> Signal:
    song = Song(HARMONY, tempo=104)
    box = Player(music_box, -3, -0.15)
    song.play(box, 0, THEME)
    song.play(Player(flute, -4, 0.1), 8, MIDDLE)
    song.play(box, 16, THEME_ADORNED)
    song.play(Player(bell, -11, 0.3), 0, "A3")
    song.play(Player(bell, -11, 0.3), 15, "E4 | A3")

    comb, bass = Player(music_box, -12, 0.4), Player(pluck, -1)
    song.accompany(comb, range(8), "G3", ". 5 3 5 . 5 8 5")
    song.accompany(comb, range(8, 16), "E4", "1 3 5 8 5 3 5 3")
    song.accompany(Player(pluck, -14, 0.4), range(16, 24), "A3", ". c . c . c . c")
    song.accompany(Player(strings, -20, -0.4), range(8, 16), "G3", "c c")
    song.accompany(bass, song.bars, "C2", "1 . 5 . | 1 . 1 5")

    song.drum(lambda: wood(1500, 0.05), song.bars, "X...X...|X...X..x", -15, -0.5)
    song.drum(lambda: wood(1000, 0.06), song.bars, "..X...X.", -15, 0.5)
    song.drum(lambda: thump(70, 0.2), range(8, 24), "X.x.", -7)
    song.drum(lambda: metal(3200, 0.04), range(16, 24), ".x.X.x.X", -22, 0.2)
    song.drum(lambda: ratchet(1300, 9, 0.5), range(3, 24, 4), "...X", -17, -0.3)
    return loop(song.layers, song.seconds, room=1.5)
