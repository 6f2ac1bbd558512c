"""The committed sounds, as they decode, and the script that makes them."""

import numpy as np
import pygame
import pytest
import soundfile

from game.core.resources import ASSETS
from game.ui.audio import RATE
from tools.art.sounds import dsp, mix
from tools.art.sounds.catalogue import RECIPES
from tools.art.sounds.effects import tune
from tools.art.sounds.score import Player, Song, hertz

SOUNDS = ASSETS / "sounds"
LOOPS = [name for name in RECIPES if name.endswith("music")]
EFFECTS = [name for name in RECIPES if name not in LOOPS]


@pytest.fixture(scope="module", autouse=True)
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, size=-16, channels=2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decoded(name):
    """By the decoder that the game uses."""
    return pygame.sndarray.array(pygame.mixer.Sound(SOUNDS / f"{name}.ogg")).T / 2**15


def seam_click(music):
    """How sharply the wave bends at the seam, against the sharpest bend in the tenth of a second round it."""
    reach = dsp.samples(0.05)
    bends = np.abs(np.diff(np.hstack([music[:, -reach:], music[:, :reach]]), 2)).max(axis=0)
    seam = [reach - 2, reach - 1]
    return bends[seam].max() / np.delete(bends, seam).max()


def test_the_files_are_those_that_the_script_makes_and_are_small():
    files = [path for path in SOUNDS.rglob("*") if path.is_file()]
    assert {path.relative_to(SOUNDS).as_posix() for path in files} == {f"{name}.ogg" for name in RECIPES}
    assert sum(path.stat().st_size for path in files) < 3_000_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_heard_but_neither_clips_nor_clicks(name):
    sound = decoded(name)
    assert np.abs(sound).max() < dsp.gain(-4)
    assert dsp.gain(mix.FAINT - 2) < dsp.loudest(mix.weighted(sound), 0.1) < dsp.gain(mix.LOUD + 1)
    assert np.abs(sound[:, [0, -1]]).max() < dsp.gain(-40)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_long_quiet_even_and_seamless(name):
    music = decoded(name)
    assert music.shape[1] >= 45 * RATE
    assert music.shape[1] == soundfile.info(SOUNDS / f"{name}.ogg").frames, "the decoder pads the seam"
    assert np.abs(music).max() < dsp.gain(-9)
    for stretch in np.array_split(music, range(3 * RATE, music.shape[1] - 3 * RATE, 3 * RATE), axis=1):
        assert 20 * np.log10(mix.weighted(stretch).std()) == pytest.approx(mix.LOOP_LOUDNESS, abs=4)
    assert seam_click(music) < 1
    assert np.abs(music[:, 0] - music[:, -1]).max() < dsp.gain(-54)


def test_a_bad_seam_would_be_noticed():
    assert seam_click(decoded("music")[:, : 20 * RATE + 1000]) > 1


@pytest.mark.parametrize("voice", [0, 1])
def test_the_singers_sing_the_tune(voice):
    for index, note in enumerate(tune.NOTES):
        held = decoded(f"singer/voice-{voice}/{index}").mean(axis=0)[dsp.samples(0.15) : dsp.samples(0.5)]
        period = RATE / (hertz(note) * tune.VOICES[voice][0])
        lags = range(round(0.7 * period), round(1.4 * period))
        assert max(lags, key=lambda lag: held[lag:] @ held[:-lag]) == pytest.approx(period, rel=0.02)


def test_a_committed_sound_is_what_its_seed_makes():
    dsp.reseed("confetti")
    made = RECIPES["confetti"]()
    assert np.corrcoef(made.ravel(), decoded("confetti").ravel())[0, 1] > 0.9


def test_a_score_holds_notes_over_bars_and_follows_its_harmony():
    heard = []

    def instrument(hz, seconds):
        heard.append((round(hz), seconds))
        return np.ones(10)

    song = Song("Am C,G7", tempo=60)
    song.play(Player(instrument, 0), 0, "A4 . . A5 | - .")
    song.accompany(Player(instrument, 0), song.bars, "A2", "1 3 | 5 7")
    assert heard == [(440, 1), (880, 3), (110, 2), (131, 2), (196, 2), (349, 2)]
    assert song.seconds == 8
