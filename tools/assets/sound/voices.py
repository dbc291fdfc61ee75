"""Pitched synthesizer voices. Each turns a pitch, a length and a velocity into one note."""

from functools import cache
from typing import Callable

import numpy as np

from .dsp import Signal, clock, decay, faded, highpass, lowpass, samples, swept_lowpass
from .notation import Phrase
from .oscillators import SAW, SINE, TRIANGLE, hertz, oscillate, pulse, steady, vibrato
from .track import Instrument

Voice = Callable[[int, float, float], Signal]

_LONGEST_RELEASE = 3.0


def synth(voice: Voice) -> Instrument:
    def play(phrase: Phrase, step_seconds: float) -> Signal:
        render = cache(voice)
        part = np.zeros((2, samples(phrase.steps * step_seconds + _LONGEST_RELEASE)))
        for note in phrase.notes:
            sound = render(note.pitch, note.steps * step_seconds, note.velocity)
            start = samples(note.start * step_seconds)
            part[:, start : start + sound.shape[-1]] += note.velocity * sound
        return part

    return play


def _saw_stack(pitch: int, seconds: float, semitones: float) -> Signal:
    """Seven detuned saws, alternately left and right of the centre."""
    phases = np.random.default_rng(pitch).random(7)
    detunes = semitones * np.array([-1, -0.57, -0.19, 0, 0.18, 0.56, 0.97])
    saws = [
        oscillate(SAW, steady(pitch + detune, seconds), phase)
        for detune, phase in zip(detunes, phases)
    ]
    left = np.array([0.9, 0.2, 0.6, 1, 0.4, 0.8, 0.1])
    right = np.array([0.1, 0.8, 0.4, 1, 0.6, 0.2, 0.9])
    stack = np.array([left, right]) @ np.array(saws)
    # The random phases would otherwise make some pitches louder than others.
    return stack / stack.std()


def chip_lead(pitch: int, seconds: float, velocity: float) -> Signal:
    seconds -= 0.015  # keeps repeated notes apart
    tone = oscillate(pulse(0.25), vibrato(pitch, seconds, 0.22))
    tone = lowpass(tone, 6000 * velocity) * (0.6 + 0.4 * decay(seconds, 0.09))
    return faded(tone, attack=0.002, release=0.02)


def chip_square(pitch: int, seconds: float, velocity: float) -> Signal:
    tone = oscillate(pulse(0.5), vibrato(pitch, seconds, 0.15))
    tone = lowpass(tone, 4000 * velocity) * (0.55 + 0.45 * decay(seconds, 0.25))
    return faded(tone, attack=0.004, release=0.03)


def chip_blip(pitch: int, seconds: float, velocity: float) -> Signal:
    # Narrow pulses that start in phase would pile up into a spike at the head of each chord.
    tone = oscillate(pulse(0.125), steady(pitch, seconds), phase=0.38 * pitch)
    tone = lowpass(tone, 5000 * velocity)
    return faded(tone * decay(seconds, 0.08), attack=0.002, release=0.015)


def chip_bass(pitch: int, seconds: float, velocity: float) -> Signal:
    # A little pulse stands in for the buzz of a console's stepped triangle.
    tone = oscillate(TRIANGLE + 0.14 * pulse(0.25), steady(pitch, seconds))
    return faded(lowpass(tone, 2200 * velocity), attack=0.003, release=0.025)


def reed(pitch: int, seconds: float, velocity: float) -> Signal:
    """Three reeds tuned slightly apart, like an accordion's."""
    tone = sum(
        level * oscillate(pulse(0.3) + 0.5 * SAW, steady(pitch + detune, seconds), phase=detune)
        for detune, level in ((-0.11, 0.4), (0, 1), (0.12, 0.4))
    )
    tone = lowpass(tone, 4200 * velocity) * (0.7 + 0.3 * decay(seconds, 0.12))
    return faded(tone, attack=0.008, release=0.045)


def keys(pitch: int, seconds: float, velocity: float) -> Signal:
    """An FM electric piano."""
    seconds += 0.1
    phase = 2 * np.pi * hertz(pitch) * clock(seconds)
    bark = velocity * (0.7 + 1.8 * decay(seconds, 0.12)) * np.sin(phase)
    tine = 0.25 * velocity * decay(seconds, 0.03) * np.sin(7 * phase)
    return faded(np.sin(phase + bark + tine) * decay(seconds, 0.8), attack=0.002, release=0.11)


def bell(pitch: int, seconds: float, velocity: float) -> Signal:
    seconds += 0.3
    phase = 2 * np.pi * hertz(pitch) * clock(seconds)
    strike = 1.1 * velocity * decay(seconds, 0.2) * np.sin(3 * phase)
    return faded(np.sin(phase + strike) * decay(seconds, 0.7), attack=0.002, release=0.35)


def saw_bass(pitch: int, seconds: float, velocity: float) -> Signal:
    tone = oscillate(SAW + 0.35 * SINE, steady(pitch, seconds))
    tone = swept_lowpass(tone, 320 + 2000 * velocity * decay(seconds, 0.05))
    return faded(tone, attack=0.003, release=0.02)


def pluck(pitch: int, seconds: float, velocity: float) -> Signal:
    seconds += 0.12
    cutoff = 500 + 6500 * velocity**2 * decay(seconds, 0.06)
    tone = swept_lowpass(_saw_stack(pitch, seconds, 0.1), cutoff) * decay(seconds, 0.18)
    return faded(tone, attack=0.002, release=0.1)


def supersaw(pitch: int, seconds: float, velocity: float) -> Signal:
    seconds += 0.05
    tone = _saw_stack(pitch, seconds, 0.2) + 0.45 * _saw_stack(pitch - 12, seconds, 0.14)
    cutoff = velocity * (3600 + 4500 * decay(seconds, 0.12))
    tone = swept_lowpass(tone, cutoff) * (0.6 + 0.4 * decay(seconds, 0.13))
    return faded(tone, attack=0.004, release=0.09)


def pad(pitch: int, seconds: float, velocity: float) -> Signal:
    tone = lowpass(_saw_stack(pitch, seconds + 0.2, 0.15), 2400 * velocity)
    return faded(highpass(tone, 160), attack=0.15, release=0.3)
