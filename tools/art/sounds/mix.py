"""Layers of sound on a time line, and the finish that gives each file its loudness.

Loudness is RMS in decibels from full scale, weighted for the ear. Effects are mixed to between −29 and −17 over their
loudest tenth of a second, and loops to a mean of −31. tests/tools/test_sounds.py holds the limits of peaks and seams.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from tools.art.sounds import dsp
from tools.art.sounds.dsp import Signal

FAINT, SOFT, CLEAR, LOUD = -29.0, -24.0, -20.0, -17.0
LOOP_LOUDNESS = -31.0
CEILING = dsp.gain(-7)  # room for the encoder's overshoot, and for sounds that overlap


@dataclass(frozen=True)
class Layer:
    """A mono sound in a mix. Its `level` is in decibels beside the other layers, however loud it was made."""

    sound: Signal
    level: float = 0
    at: float = 0
    pan: float = 0


def mixed(layers: Iterable[Layer]) -> Signal:
    placed = [(dsp.samples(layer.at), layer) for layer in layers]
    stereo = np.zeros((2, max(start + len(layer.sound) for start, layer in placed)))
    for start, layer in placed:
        angle = (layer.pan + 1) * np.pi / 4
        sides = np.array([np.cos(angle), np.sin(angle)]) * dsp.gain(layer.level) / dsp.loudest(layer.sound, 0.1)
        stereo[:, start : start + len(layer.sound)] += np.outer(sides, layer.sound)
    return stereo


def blend(*layers: Layer) -> Signal:
    """Several layers as one mono sound."""
    mono: Signal = mixed(layers).mean(axis=0)
    return mono


def weighted(signal: Signal) -> Signal:
    """Roughly as the ear hears it: less of the deep bass, more above 1.5 kHz."""
    hz = dsp.frequencies(signal)
    return dsp.filtered(signal, (1 + 0.58 / (1 + (1500 / hz) ** 2)) / (1 + (50 / hz) ** 2))


def effect(loudness: float, *layers: Layer, room: float = 0.3) -> Signal:
    """A finished effect, in a room that rings for so many seconds."""
    # Filters and the encoder both smear an attack backwards: the lead keeps that, and the margin is where it wraps to.
    lead, margin = dsp.samples(0.004), dsp.samples(0.2)
    dry = np.pad(mixed(layers), ((0, 0), (lead, dsp.samples(room) + margin)))
    sound = dsp.band(dsp.room(dry, room, -13), 35, dsp.HIGHEST)[:, :-margin]
    sound *= dsp.gain(loudness) / dsp.loudest(weighted(sound), 0.1)
    sound /= (1 + (sound / CEILING) ** 8) ** (1 / 8)  # bends only the sharpest peaks
    last_heard = np.flatnonzero(np.abs(sound).max(axis=0) > dsp.gain(loudness - 40))[-1]
    return dsp.fade(sound[:, :last_heard], 0.004, 0.04)


def loop(layers: Iterable[Layer], seconds: float, room: float) -> Signal:
    """A finished loop: whatever rings past the end is heard at the start."""
    length = dsp.samples(seconds)
    played = mixed(layers)
    dry = np.pad(played, ((0, 0), (0, -played.shape[1] % length))).reshape(2, -1, length).sum(axis=1)
    music = dsp.band(dsp.room(dry, room, -10), 35, dsp.HIGHEST)
    music *= dsp.gain(LOOP_LOUDNESS) / weighted(music).std()
    # The encoder errs differently at a file's two ends, which would leave a step between them. So the ends meet in a
    # dip too brief to hear, just before the first beat.
    return dsp.fade(np.roll(music, dsp.samples(0.012), axis=1), 0.003, 0.003)
