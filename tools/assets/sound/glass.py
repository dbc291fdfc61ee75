"""Breaking glass: the crack, the pane giving way, and shards that ring and bounce."""

from typing import Iterator

import numpy as np
from numpy.random import Generator

from .dsp import Signal, bandpass, clock, decay, faded, highpass, layered, lowpass, samples
from .oscillators import ring

# The lowest modes of a free plate. Each shard bends them, as no two have the same shape.
_PLATE_MODES = np.array([1, 1.47, 1.81, 2.59, 3.4, 4.55])
_HIGHEST_MODE = 15000


def shatter(rows: int, seconds: float) -> Signal:
    """More rows break a larger, deeper pane into more shards."""
    random = np.random.default_rng(rows)
    layers = [(0.0, _pane(random, rows))]
    for row in range(rows):
        start, strength = 0.034 * row, 0.8**row
        layers.append((start, strength * _crack(random)))
        layers.append((start, strength * _splinters(random, seconds)))
    for _ in range(45 + 40 * rows):
        start = 0.004 + random.exponential(seconds / 11)
        strength = 0.5 * random.lognormal(sigma=0.5) * np.exp(-3 * start / seconds)
        layers.extend(_bounces(random, start, strength, lowest=2100 - 200 * rows))
    for _ in range(6 + 7 * rows):
        start = seconds * random.uniform(0.22, 0.8)
        strength = random.uniform(0.5, 1.1) * np.exp(-2.0 * start / seconds)
        layers.extend(_bounces(random, start, strength, lowest=3000))
    # The game raises the pitch in a combo, which would alias anything near the Nyquist frequency.
    return lowpass(layered(seconds, layers), 13000)


def _crack(random: Generator) -> Signal:
    seconds = 0.06
    burst = random.standard_normal(samples(seconds))
    snap = bandpass(burst, 900, 9000) * decay(seconds, 0.006)
    knock = bandpass(burst, 180, 900) * decay(seconds, 0.012)
    return 2.2 * snap + 3 * knock


def _pane(random: Generator, rows: int) -> Signal:
    """The whole sheet rings for the moment that it holds together."""
    modes = np.geomspace(760 - 120 * rows, 3600, 22) * random.uniform(0.93, 1.07, 22)
    return sum(
        random.uniform(-0.35, 0.35) * ring(mode, 0.4, random.uniform(0.015, 0.03 + 0.01 * rows))
        for mode in modes
    )


def _splinters(random: Generator, seconds: float) -> Signal:
    """Fragments too small to have a pitch: a crackle that thins out."""
    time = clock(seconds)
    struck = random.random(len(time)) < 0.2 * np.exp(-time / (seconds / 9))
    impacts = struck * random.standard_normal(len(time))
    return 1.5 * bandpass(impacts, 2400, 11000) * decay(seconds, seconds / 4)


def _bounces(
    random: Generator, start: float, strength: float, lowest: float
) -> Iterator[tuple[float, Signal]]:
    """One shard keeps its modes from bounce to bounce, each sooner and softer than the last."""
    modes = lowest * 3.6 ** random.random() * _PLATE_MODES
    modes *= random.uniform(0.88, 1.12, len(modes))
    ring_time = random.uniform(0.007, 0.042)
    flight = random.uniform(0.04, 0.13)
    for _ in range(random.integers(1, 5)):
        yield start, strength * _clink(random, modes[modes < _HIGHEST_MODE], ring_time)
        start += flight
        flight *= random.uniform(0.55, 0.8)
        strength *= random.uniform(0.35, 0.6)


def _clink(random: Generator, modes: np.ndarray, ring_time: float) -> Signal:
    seconds = 7 * ring_time
    contact = highpass(random.standard_normal(samples(seconds)), 3000) * decay(seconds, 0.0007)
    ringing = sum(
        random.uniform(-1, 1) / np.sqrt(order) * ring(mode, seconds, ring_time / np.sqrt(order))
        for order, mode in enumerate(modes, start=1)
    )
    return faded(0.4 * contact + ringing, attack=0.0001, release=ring_time)
