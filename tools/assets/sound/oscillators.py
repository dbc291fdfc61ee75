"""Waveforms built only from harmonics below the Nyquist frequency, so that none aliases."""

import numpy as np

from .dsp import RATE, Signal, clock, decay

_HIGHEST_PARTIAL = 15000
_TABLE_SIZE = 16384
_HARMONICS = np.arange(1, 513)

# A waveform is the complex amplitude of each harmonic.
Waveform = np.ndarray

SINE: Waveform = -1j * (_HARMONICS == 1)
SAW: Waveform = -0.6j / _HARMONICS
TRIANGLE: Waveform = -0.8j * np.sin(_HARMONICS * np.pi / 2) / _HARMONICS**2


def pulse(duty: float) -> Waveform:
    return np.sin(_HARMONICS * np.pi * duty) / _HARMONICS


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return 440 * 2 ** ((pitch - 69) / 12)


def steady(pitch: float, seconds: float) -> Signal:
    return np.full_like(clock(seconds), hertz(pitch))


def vibrato(pitch: float, seconds: float, semitones: float) -> Signal:
    """Sets in late, as a singer's does, so that short notes stay straight."""
    time = clock(seconds)
    depth = semitones * np.clip((time - 0.15) / 0.2, 0, 1)
    return hertz(pitch + depth * np.sin(2 * np.pi * 5.6 * time))


def oscillate(waveform: Waveform, frequency: Signal, phase: float = 0) -> Signal:
    """Follows `frequency`, one value a sample, from `phase` in cycles."""
    audible = waveform[: int(_HIGHEST_PARTIAL / frequency.max())]
    table = np.fft.irfft(np.append(0, audible), _TABLE_SIZE) * _TABLE_SIZE / 2
    position = (phase + np.cumsum(frequency) / RATE) % 1 * _TABLE_SIZE
    return np.interp(position, np.arange(_TABLE_SIZE + 1), np.append(table, table[0]))


def ring(frequency: float, seconds: float, time_constant: float) -> Signal:
    """One mode of a struck object."""
    return np.sin(2 * np.pi * frequency * clock(seconds)) * decay(seconds, time_constant)
