"""Oscillators, envelopes, filters and a room. A signal is mono (samples) or stereo (2 × samples)."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
HIGHEST = 12_000  # Hz; partials above this add only bytes

chance = np.random.default_rng(0)


def reseed(name: str) -> None:
    """Give a sound its own run of random numbers, so that changing one sound changes no other."""
    chance.bit_generator.state = np.random.PCG64(zlib.crc32(name.encode())).state


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def time(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def curve(seconds: float, *points: float) -> Signal:
    """A line through values spread evenly over the time."""
    return np.interp(time(seconds), np.linspace(0, seconds, len(points)), points)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Round off both ends, since a sudden edge is heard as a click."""
    t = time(signal.shape[-1] / RATE)
    edges = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    rounded: Signal = np.sin(edges * np.pi / 2) ** 2
    return signal * rounded


def decay(seconds: float) -> Signal:
    """Falls by 50 dB over the time."""
    return np.exp(curve(seconds, 0, np.log(gain(-50))))


def phase(hz: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(hz) / RATE


def vibrato(hz: float, seconds: float, semitones: float, speed: float = 5.5) -> Signal:
    """A pitch that starts straight and then wavers, as a player's does."""
    t = time(seconds)
    return hz * np.exp2(semitones / 12 * np.clip((t - 0.1) / 0.25, 0, 1) * np.sin(2 * np.pi * speed * t))


def modes(hz: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck body. Each partial has a ratio to the pitch, a level, and the share of the time that it rings for."""
    t, dying = time(seconds), decay(seconds)
    body = np.zeros_like(t)
    for ratio, level, life in partials:
        if hz * ratio < HIGHEST:
            body += level * np.sin(2 * np.pi * hz * ratio * t) * dying ** (1 / life)
    return fade(body, 0.001, seconds / 5)


def saw(hz: Signal, cutoff: Signal | float) -> Signal:
    """A sawtooth through a low-pass filter that may move. It is built from its harmonics, so it cannot alias."""
    turn = phase(hz)
    wave = np.zeros_like(hz)
    for harmonic in range(1, int(min(HIGHEST, 3 * np.max(cutoff)) / hz.mean()) + 1):
        wave += np.sin(harmonic * turn) / harmonic / (1 + (harmonic * hz / cutoff) ** 3)
    return wave


def frequencies(signal: Signal) -> Signal:
    """Of each bin of the spectrum; never quite 0, so that a response may divide by them."""
    return np.fft.rfftfreq(signal.shape[-1], 1 / RATE).astype(np.float64) + 1e-3


def filtered(signal: Signal, response: Signal) -> Signal:
    """The filter wraps round from the end to the start, which keeps a loop seamless."""
    return np.fft.irfft(np.fft.rfft(signal) * response, signal.shape[-1])


def band(signal: Signal, low: float, high: float) -> Signal:
    hz = frequencies(signal)
    return filtered(signal, 1 / np.sqrt((1 + (low / hz) ** 6) * (1 + (hz / high) ** 6)))


def noise(seconds: float, low: float, high: float) -> Signal:
    hiss = band(chance.standard_normal(samples(seconds)), low, high)
    return hiss / float(hiss.std())


def swept_noise(centre: Signal, octaves: float) -> Signal:
    """Noise whose band, so many octaves wide, follows a moving centre."""
    swept = np.zeros_like(centre)
    for hz in np.geomspace(100, HIGHEST, 22):
        swept += noise(len(centre) / RATE, hz / 1.12, hz * 1.12) * np.exp(-((2 * np.log2(hz / centre) / octaves) ** 2))
    return swept


def loudest(signal: Signal, seconds: float) -> float:
    """The root mean square of the loudest stretch of that length."""
    window = samples(seconds)
    energy = np.cumsum(np.pad((np.atleast_2d(signal) ** 2).mean(axis=0), window))
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def room(stereo: Signal, seconds: float, level: float) -> Signal:
    """Add reverberation, `level` decibels from the dry sound. Like a filter, it wraps round."""
    dying, wall = decay(seconds), samples(0.012)
    echo = np.zeros_like(stereo)
    for side in echo:
        # Highs die sooner than lows, as they do in air.
        tail = noise(seconds, 220, 2200) * dying + 0.6 * noise(seconds, 2200, 7000) * dying**2
        side[wall : wall + len(tail)] = fade(tail, 0.01, seconds / 5)
    wet = np.fft.irfft(np.fft.rfft(stereo) * np.fft.rfft(echo), stereo.shape[-1])
    return stereo + wet * gain(level) * float(stereo.std() / wet.std())
