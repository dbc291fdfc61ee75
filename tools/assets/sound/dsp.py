"""Envelopes, filters and other basics. Time runs along the last axis of every signal."""

from functools import lru_cache
from typing import Iterable

import numpy as np
from scipy import signal

RATE = 44100

Signal = np.ndarray


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def decibels(amplitude: float) -> float:
    """Silence reads as -120."""
    return 20 * np.log10(max(amplitude, 1e-6))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds)) / RATE


def noise(seconds: float, seed: int) -> Signal:
    return np.random.default_rng(seed).standard_normal(samples(seconds))


def decay(seconds: float, time_constant: float) -> Signal:
    return np.exp(-clock(seconds) / time_constant)


def faded(sound: Signal, attack: float, release: float) -> Signal:
    """Rounds off both ends, which would otherwise click."""
    time = np.arange(sound.shape[-1]) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return sound * np.sin(ramp * np.pi / 2) ** 2


def layered(seconds: float, layers: Iterable[tuple[float, Signal]]) -> Signal:
    """Sums (start time, mono sound) pairs, cutting off what runs past the end."""
    total = np.zeros(samples(seconds))
    for start, sound in layers:
        room = total[samples(start) :][: len(sound)]
        room += sound[: len(room)]
    return total


@lru_cache(maxsize=None)
def _butterworth(kind: str, edges: float | tuple[float, float]) -> np.ndarray:
    return signal.butter(2, edges, kind, fs=RATE, output="sos")


def lowpass(sound: Signal, cutoff: float) -> Signal:
    return signal.sosfilt(_butterworth("lowpass", cutoff), sound)


def highpass(sound: Signal, cutoff: float) -> Signal:
    return signal.sosfilt(_butterworth("highpass", cutoff), sound)


def bandpass(sound: Signal, low: float, high: float) -> Signal:
    return signal.sosfilt(_butterworth("bandpass", (low, high)), sound)


def swept_lowpass(sound: Signal, cutoff: Signal) -> Signal:
    """A moving cutoff, by cross-fading fixed filters: far faster than a loop over samples."""
    filters_per_octave = 2
    position = filters_per_octave * np.log2(np.minimum(cutoff, 16000))
    result = np.zeros_like(sound)
    for index in range(int(position.min()), int(np.ceil(position.max())) + 1):
        weight = np.maximum(1 - np.abs(position - index), 0)
        result += weight * lowpass(sound, 2 ** (index / filters_per_octave))
    return result


def reverb_response(seconds: float, seed: int) -> Signal:
    """A room of unit energy that falls 60 dB in `seconds`, the treble sooner, as in air."""
    time_constant = seconds / np.log(1000)
    reflections = noise(seconds, seed)
    body = bandpass(reflections, 220, 2500) * decay(seconds, time_constant)
    air = bandpass(reflections, 2500, 9000) * decay(seconds, time_constant / 2)
    response = faded(body - 0.7 * air, attack=0.03, release=seconds / 10)
    return response / np.linalg.norm(response)
