"""ITU-R BS.1770 loudness, used to set levels, and a limiter."""

import numpy as np
from scipy import ndimage, signal

from .dsp import RATE, Signal, gain, samples

# The standard's shelf and high-pass, recomputed for 44.1 kHz.
_K_WEIGHTING = np.array(
    [
        [1.53084123, -2.65098000, 1.16907908, 1, -1.66365511, 0.71259543],
        [1, -2, 1, 1, -1.98916967, 0.98919904],
    ]
)


def _power(sound: Signal, window: float) -> Signal:
    weighted = signal.sosfilt(_K_WEIGHTING, np.atleast_2d(sound))
    return ndimage.uniform_filter1d((weighted**2).sum(axis=0), samples(window), mode="constant")


def _lufs(power: float) -> float:
    return -0.691 + 10 * np.log10(power)


def integrated(sound: Signal) -> float:
    """Gated loudness: the bars in which a part rests do not count."""
    blocks = _power(sound, window=0.4)[:: RATE // 10]
    blocks = blocks[blocks > gain(-70) ** 2]
    return _lufs(blocks[blocks > blocks.mean() / 10].mean())


def burst(sound: Signal) -> float:
    """The loudest 100 ms. Most effects are shorter than the standard's 400 ms block."""
    return _lufs(_power(sound, window=0.1).max())


def limited(sound: Signal, ceiling: float, reaction: float) -> Signal:
    """Dips smoothly around peaks above `ceiling` dBTP. It wraps around, so loops stay seamless."""
    oversampled = np.abs(signal.resample_poly(np.atleast_2d(sound), 4, 1, axis=-1))
    peaks = oversampled.max(axis=0).reshape(-1, 4).max(axis=1)
    width = samples(reaction) | 1
    allowed = gain(ceiling) / np.maximum(peaks, gain(ceiling))
    # Two averages reach as far as the minimum does, so no peak slips through.
    dips = ndimage.minimum_filter1d(allowed, 2 * width - 1, mode="wrap")
    for _ in range(2):
        dips = ndimage.uniform_filter1d(dips, width, mode="wrap")
    return sound * dips
