"""Singer's Dash: four on the floor, an octave bass, a string chorus and a break."""

from tools.art.sounds.dsp import Signal
from tools.art.sounds.foley import clap, cymbal, kick
from tools.art.sounds.instruments import brass, electric_piano, glass, pluck, strings, synth_bass
from tools.art.sounds.mix import loop
from tools.art.sounds.score import Player, Song

HARMONY = """
    Am7   D7 Am7 D7  Fmaj7 G  Am7 Em7
    Am7   D7 Am7 D7  Fmaj7 G  Am7 C7
    Fmaj7 G  Em7 Am7 Dm7   G  C   E7
    Am7   D7 Dm7 E7
"""
VERSE = """
    . A4 C5 D5 E5 - G5 E5 | - D5 . C5 D5 - . . | . A4 C5 D5 E5 - A5 G5 | F#5 - - D5 - - . . |
    . A5 . G5 E5 - C5 -   | . G5 . E5 D5 - B4 - | C5 D5 E5 A4 - - . .  |
"""
FIRST_ENDING, SECOND_ENDING = ". . . . G4 B4 D5 B4", "."
CHORUS = """
    . . . . . . . . G4 A4 Bb4 C5 D5 E5 F5 G5 |
    A5 - - - - G5 A5 C6 | B5 - - G5 - - D5 - | G5 - - - - E5 G5 B5 | A5 - - E5 - - C5 - |
    F5 - - A5 - - C6 -  | D6 - - B5 - - G5 - | E6 - - D6 - C6 - -  | B5 - - - G#5 - . .
"""


def compose() -> Signal:
    song = Song(HARMONY, tempo=118)
    song.play(Player(electric_piano, -1, -0.15), 0, VERSE + FIRST_ENDING)
    song.play(Player(brass, -3, -0.15), 8, VERSE + SECOND_ENDING)
    song.play(Player(strings, -3, 0.1), 15, CHORUS)
    song.play(Player(glass, -9, 0.3), 24, "E6 - C6 A5 | . F#5 A5 C6 | D6 - A5 F5 | E5 G#5 B5 D6")

    bass = Player(synth_bass, -3)
    song.accompany(bass, range(24), "A1", "1 8 1 8 1 8 1 8 | 1 - 8 . 1 - 8 8 1 - 8 . 5 - 7 8")
    song.accompany(bass, range(24, 28), "A1", "1 - - 1 . . 8 . . 7 . 5 7 - 8 -")
    song.accompany(Player(pluck, -16, 0.55), song.bars, "C4", ". . c . . c . c . . c . . c . .")
    song.accompany(Player(strings, -19, -0.5), range(8, 16), "A3", "c")
    song.accompany(Player(electric_piano, -12, -0.45), range(16, 28), "G3", "c - . c - . c .")

    song.drum(kick, song.bars, "XXXX", -2)
    song.drum(clap, range(27), ".X.X", -11, -0.1)
    song.drum(clap, range(27, 28), "....X...x.x.XxXX", -11, -0.1)
    song.drum(lambda: cymbal(0.06), song.bars, "Xx.xXx.xXx.xXx.x", -23, 0.35)
    song.drum(lambda: cymbal(0.3), range(24), ".X.X.X.X", -18, 0.35)
    song.drum(lambda: cymbal(1.8), range(0, 28, 8), "X", -16, -0.4)
    return loop(song.layers, song.seconds, room=1.1)
