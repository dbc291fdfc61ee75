"""Synthesized percussion."""

from typing import Callable

import numpy as np

from .dsp import Signal, bandpass, clock, decay, faded, highpass, layered, noise, swept_lowpass
from .oscillators import SINE, TRIANGLE, oscillate, ring
from .track import Instrument
from .voices import synth


def drum(stroke: Callable[[], Signal]) -> Instrument:
    """An instrument that plays the same stroke for every note, whatever its pitch and length."""
    return synth(lambda *_: faded(stroke(), attack=0.0005, release=0.02))


def _held_noise(seconds: float, hold: int, seed: int) -> Signal:
    """One-bit noise that changes every `hold` samples, like a console's noise channel."""
    bits = np.sign(noise(seconds, seed))
    return np.repeat(bits, hold)[: len(bits)]


def _stereo_noise(seconds: float, seed: int) -> Signal:
    return noise(seconds, seed) + np.array([noise(seconds, seed + 1), noise(seconds, seed + 2)])


def chip_kick() -> Signal:
    return oscillate(TRIANGLE, 52 + 210 * decay(0.13, 0.018)) * decay(0.13, 0.06)


def chip_snare() -> Signal:
    rattle = bandpass(_held_noise(0.16, hold=5, seed=10), 500, 8000) * decay(0.16, 0.042)
    return rattle + oscillate(TRIANGLE, 170 + 150 * decay(0.16, 0.015)) * decay(0.16, 0.03)


def chip_hat() -> Signal:
    return bandpass(_held_noise(0.07, hold=2, seed=11), 6000, 12000) * decay(0.07, 0.014)


def kick() -> Signal:
    seconds = 0.26
    frequency = 49 + 115 * decay(seconds, 0.028) + 350 * decay(seconds, 0.004)
    body = np.tanh(1.6 * oscillate(SINE, frequency) * decay(seconds, 0.09))
    return body + 0.25 * bandpass(noise(seconds, seed=12), 1500, 6000) * decay(seconds, 0.004)


def clap() -> Signal:
    """Several hands, not quite together."""
    hands = [(0.009 * hand, noise(0.05, seed=13 + hand) * decay(0.05, 0.005)) for hand in range(2)]
    last = (0.019, noise(0.22, seed=15) * decay(0.22, 0.04))
    return bandpass(layered(0.24, [*hands, last]), 850, 3800)


def snare() -> Signal:
    wires = bandpass(noise(0.18, seed=16), 1200, 8000) * decay(0.18, 0.04)
    return wires + 0.7 * ring(196, 0.18, 0.03)


def closed_hat() -> Signal:
    return bandpass(noise(0.07, seed=17), 7000, 13000) * decay(0.07, 0.013)


def open_hat() -> Signal:
    return bandpass(noise(0.2, seed=18), 6000, 12000) * decay(0.2, 0.055)


def crash() -> Signal:
    wash = highpass(_stereo_noise(2.4, seed=19), 2800) * decay(2.4, 0.5)
    return swept_lowpass(wash, 5000 + 7000 * decay(2.4, 0.6))


def riser(_pitch: int, seconds: float, _velocity: float) -> Signal:
    """A voice, not a stroke: noise that climbs for as long as its note lasts."""
    progress = clock(seconds) / seconds
    wind = swept_lowpass(highpass(_stereo_noise(seconds, seed=22), 400), 600 * 14**progress)
    return faded(wind * progress, attack=0.01, release=0.04)
