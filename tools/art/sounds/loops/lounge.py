"""The menu: an easy swing for flute, electric piano, walking bass and brushes."""

from tools.art.sounds.dsp import Signal
from tools.art.sounds.foley import brush, cymbal, kick
from tools.art.sounds.instruments import electric_piano, flute, marimba, music_box, strings, upright_bass
from tools.art.sounds.mix import loop
from tools.art.sounds.score import Player, Song

HARMONY = """
    Cmaj7 Am7 Dm7   G7  Em7    A7     Dm7    G7
    Cmaj7 C7  Fmaj7 Fm  Em7,A7 Dm7,G7 C      C7
    Fmaj7 G7  Em7   Am7 Dm7    E7     Am7,D7 G7
"""
THEME = """
    E5 - G5 A5 - G5 E5 - | C5 - - E5 - - . .   | F5 - A5 C6 - A5 F5 E5 | D5 - - - . . E5 F5 |
    G5 - B5 G5 - E5 D5 - | C#5 - E5 A5 - G5 - - | F5 - E5 D5 - A4 C5 - | B4 - D5 - - - . .
"""
THEME_AGAIN = """
    E5 - G5 A5 - G5 E5 -    | G5 - - Bb5 - - . .  | A5 - C6 E6 - C6 A5 - | G#5 - - - . F5 G5 G#5 |
    G5 - E5 - C#5 E5 A5 G5  | F5 - A4 - B4 - D5 - | C5 - - - - - . .     | .
"""
BRIDGE = """
    . . G4 A4 Bb4 C5 D5 E5 |
    C5+A5 - - - . E5 F5 A5 | B4+G5 - - - . D5 F5 G5 | B4+G5 - E5 - . B4 D5 E5 | C5+E5 - - - . . . . |
    A4+F5 - - - . D5 F5 A5 | B4+G#5 - - E5 - D5 B4 - | C5 E5 A5 - F#5 - D5 -  | B4+G5 - - - . F5 D5 Eb5
"""


def compose() -> Signal:
    song = Song(HARMONY, tempo=108, swing=0.14)
    song.play(Player(marimba, 0, -0.2), 0, THEME)
    song.play(Player(flute, -3, 0.15), 8, THEME_AGAIN)
    song.play(Player(electric_piano, -2, -0.2), 15, BRIDGE)
    song.play(Player(music_box, -12, 0.5), 1, ". . . . . G6 E6 C6 | . | . . . . B5 G5 . .")

    piano, bass = Player(electric_piano, -12, 0.35), Player(upright_bass, -2)
    song.accompany(piano, range(16), "G3", "c - . c . . . . | . c - . . c - .")
    song.accompany(Player(strings, -18, 0.3), range(16, 24), "G3", "c c")
    song.accompany(bass, range(8), "A1", "1 - - . 5 - . 5 | 1 - - . 5 - 3 -")
    song.accompany(bass, range(8, 24), "A1", "1 3 5 3 | 1 5 8 5")

    song.drum(kick, song.bars, "X...x...|X..xx...", -7)
    song.drum(brush, song.bars, "..X...X.|..X...X.|..X...X.|..X..xXx", -16, -0.2)
    song.drum(lambda: cymbal(0.35), range(8, 24), "X.XxX.Xx", -23, 0.45)
    return loop(song.layers, song.seconds, room=1.2)
