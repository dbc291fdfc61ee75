"""Mixes a track into a loop: whatever rings past the end is folded onto the start."""

import numpy as np
from scipy import signal

from . import loudness
from .dsp import Signal, clock, gain, highpass, lowpass, reverb_response, samples
from .track import Channel, Track

_CHANNEL_LOUDNESS = -24.0  # LUFS at level 0


def mix(track: Track) -> Signal:
    dry = np.zeros((2, track.frames))
    reverb_send = np.zeros_like(dry)
    for name, channel in track.channels.items():
        part = stem(track, name)
        dry += part
        reverb_send += channel.reverb * part
    return _mastered(dry + _reverb(reverb_send, track.reverb_seconds), track)


def stem(track: Track, name: str) -> Signal:
    """One part as it enters the mix, without reverb."""
    channel = track.channels[name]
    part = _folded(channel.instrument(track.part(name), track.step_seconds), track.frames)
    part = _panned(part, channel)
    if channel.echo:
        part += channel.echo * _echoes(part, delay=samples(3 * track.step_seconds))
    if channel.duck:
        part *= 1 - channel.duck * _kick_envelope(track)
    return part * gain(_CHANNEL_LOUDNESS + channel.level - loudness.integrated(part))


def _folded(sound: Signal, frames: int) -> Signal:
    loop = np.zeros((2, frames))
    for start in range(0, sound.shape[-1], frames):
        lap = sound[..., start : start + frames]
        loop[:, : lap.shape[-1]] += lap
    return loop


def _with_tail(loop: Signal) -> Signal:
    """Room for a filter to ring out before folding."""
    return np.pad(loop, ((0, 0), (0, samples(1))))


def _panned(part: Signal, channel: Channel) -> Signal:
    """Evens the sides out first, as some sampled instruments lean to one."""
    angle = (channel.pan + 1) * np.pi / 4
    balance = np.array([[np.cos(angle)], [np.sin(angle)]])
    return part * balance * part.std() / part.std(axis=1, keepdims=True)


def _echoes(part: Signal, delay: int) -> Signal:
    """Dull repeats that alternate between left and right."""
    source = _folded(lowpass(_with_tail(part), 3000), part.shape[-1]).mean(axis=0)
    echoes = np.zeros_like(part)
    for repeat in range(4):
        echoes[repeat % 2] += 0.5**repeat * np.roll(source, (repeat + 1) * delay)
    return echoes


def _kick_envelope(track: Track) -> Signal:
    """Rises to 1 with each kick and is back at 0 before the next beat."""
    recovery = 3 * track.step_seconds
    shape = np.interp(clock(recovery), [0, 0.008, 0.05, recovery], [0, 1, 0.9, 0])
    envelope = np.zeros(track.frames + len(shape))
    for note in track.part("kick").notes:
        span = envelope[samples(note.start * track.step_seconds) :][: len(shape)]
        np.maximum(span, shape, out=span)
    return _folded(envelope, track.frames)


def _reverb(send: Signal, seconds: float) -> Signal:
    responses = np.array([reverb_response(seconds, seed) for seed in (30, 31)])
    # Each side hears some of the other, so a panned part still fills the room.
    blended = 0.7 * send + 0.3 * send[::-1]
    return _folded(signal.oaconvolve(blended, responses, axes=-1), send.shape[-1])


def _mastered(loop: Signal, track: Track) -> Signal:
    loop = _folded(highpass(_with_tail(loop), 28), loop.shape[-1])
    loop *= gain(track.lufs - loudness.integrated(loop))
    return loudness.limited(loop, track.ceiling, reaction=0.005)
