import itertools
import time

import numpy as np
import pygame
import pytest
import soundfile

from game.ui import audio as audio_module
from game.ui.audio import CACHE_SIZE, RATE, Audio

TONES = {"tone": (440, 0.4), "jingle": (440, 2), "theme": (220, 1), "voice/0": (300, 1), "voice/1": (500, 1)}


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("聲音 sounds")
    (folder / "voice").mkdir()
    for name, (hz, seconds) in TONES.items():
        soundfile.write(folder / f"{name}.ogg", np.sin(2 * np.pi * hz * np.arange(seconds * RATE) / RATE) / 2, RATE)
    (folder / "empty.ogg").touch()
    (folder / "cut.ogg").write_bytes((folder / "tone.ogg").read_bytes()[:200])
    return folder


@pytest.fixture
def audio(folder):
    pygame.mixer.quit()
    audio = Audio(folder)
    yield audio
    audio.close()


@pytest.fixture
def played(monkeypatch):
    """Each sound given to the mixer, with the volumes of its left and right sides."""
    played = []

    class Channel:
        id = 0

        def play(self, sound):
            played.append([sound, (1, 1)])

        def set_volume(self, left, right):
            played[-1][1] = left, right

    monkeypatch.setattr(pygame.mixer, "find_channel", lambda force: Channel())
    return played


def pitch_of(sound):
    left = pygame.sndarray.array(sound)[:, 0]
    return np.abs(np.fft.rfft(left, 4 * RATE)).argmax() / 4


def use_everything(audio):
    audio.set_volumes(0.5, 0.5)
    audio.play("tone")
    audio.sing("voice", 1)
    audio.music("theme")
    audio.music(None)


def test_no_audio_device_means_silent_play(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    use_everything(audio)
    assert not pygame.mixer.get_init()


def test_the_device_is_open_only_from_the_first_sound_until_closing(audio):
    audio.set_volumes(1, 1)
    assert not pygame.mixer.get_init()
    audio.play("jingle")
    assert pygame.mixer.get_busy()
    audio.close()
    use_everything(audio)
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("name", ["missing", "empty", "cut"])
def test_a_bad_file_is_silence_and_harms_nothing_else(audio, name):
    audio.play(name)
    audio.sing(name, 0)
    audio.music(name)
    assert not pygame.mixer.get_busy()
    assert not pygame.mixer.music.get_busy()
    audio.music("theme")
    assert eventually(pygame.mixer.music.get_busy)


@pytest.mark.parametrize(("pitch", "hz"), [(0, 440), (12, 880), (-12, 220), (7, 659.3), (0.5, 452.9)])
def test_pitch_is_in_semitones(audio, played, pitch, hz):
    audio.play("tone", pitch=pitch)
    assert pitch_of(played[0][0]) == pytest.approx(hz, abs=1)


def test_pitch_is_right_when_the_mixer_was_open_in_another_format(audio, played):
    pygame.mixer.init(22_050, size=8, channels=1)
    audio.play("tone", pitch=12)
    assert pitch_of(played[0][0]) == pytest.approx(880, abs=1)


def test_repeats_differ_a_little(audio, played):
    for _ in range(20):
        audio.play("tone")
    pitches = [pitch_of(sound) for sound, _ in played]
    assert all(abs(last - this) > 5 for last, this in itertools.pairwise(pitches))
    assert all(410 < pitch < 470 for pitch in pitches)


def test_a_jingle_stays_in_tune(audio, played):
    for _ in range(3):
        audio.play("jingle")
    assert [pitch_of(sound) for sound, _ in played] == [440] * 3


def test_a_tune_starts_again_after_its_last_note(audio, played):
    for note in range(3):
        audio.sing("voice", note)
    assert [pitch_of(sound) for sound, _ in played] == [300, 500, 300]


def test_the_cache_keeps_what_is_in_use_and_forgets_the_rest(audio, played):
    for step in range(CACHE_SIZE + 1):
        audio.play("tone", pitch=step / 4)
    audio.play("tone", pitch=0)
    audio.play("tone", pitch=0.25)
    assert played[-2][0] is played[0][0]
    assert played[-1][0] is not played[1][0]


@pytest.mark.parametrize(("pan", "sides"), [(0, (0.25, 0.25)), (-1, (0.25, 0)), (0.5, (0.125, 0.25)), (9, (0, 0.25))])
def test_volume_and_pan(audio, played, pan, sides):
    audio.set_volumes(music=1, effects=0.5)
    audio.play("tone", volume=0.5, pan=pan)
    assert played[0][1] == sides


def test_music_and_effects_have_their_own_volumes(audio):
    audio.set_volumes(music=0.25, effects=0)
    audio.music("theme")
    assert eventually(pygame.mixer.music.get_busy)
    audio.play("jingle")
    assert pygame.mixer.music.get_volume() == 0.25
    assert not pygame.mixer.get_busy()
    audio.set_volumes(music=0.5, effects=0)
    assert pygame.mixer.music.get_volume() == 0.5


def test_music_that_is_on_is_not_disturbed(audio, monkeypatch):
    audio.music("theme")
    assert eventually(pygame.mixer.music.get_busy)
    calls = []
    for function in ("fadeout", "load", "play"):
        monkeypatch.setattr(pygame.mixer.music, function, lambda *arguments, **_: calls.append(arguments))
    audio.music("theme")
    audio.close()
    assert not calls


def test_new_music_follows_the_fade_and_none_stops_it(audio, monkeypatch):
    monkeypatch.setattr(audio_module, "FADE_MS", 50)
    # Pygame's queue races with the mixer's thread, and crashed when the music changed just as a fade ended.
    monkeypatch.delattr(pygame.mixer.music, "queue")
    audio.music("theme")
    assert eventually(pygame.mixer.music.get_busy)
    audio.music("tone")
    # Well past the fade, and past the end of the new file too, so it must be looping.
    assert eventually(lambda: pygame.mixer.music.get_pos() > 700)
    audio.music(None)
    assert eventually(lambda: not pygame.mixer.music.get_busy())


def test_a_device_that_comes_late_is_used_and_the_music_starts(audio, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(audio_module.time, "perf_counter", lambda: clock[0])
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "none")
        audio.music("theme")
    audio.play("jingle")
    assert not pygame.mixer.get_init()
    clock[0] += audio_module.RETRY_AFTER
    audio.play("jingle")
    assert pygame.mixer.get_busy()
    assert eventually(pygame.mixer.music.get_busy)
