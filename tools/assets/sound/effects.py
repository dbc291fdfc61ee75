"""The sound effects, and the level at which each sits against the music."""

from functools import partial
from typing import Callable, NamedTuple

import numpy as np
from scipy import signal

from . import loudness
from .dsp import RATE, Signal, bandpass, clock, decay, faded, gain, highpass, layered, lowpass
from .dsp import noise, reverb_response, swept_lowpass
from .glass import shatter
from .oscillators import SAW, SINE, TRIANGLE, hertz, oscillate, pulse, ring, steady, vibrato
from .pitch import midi

_CEILING = -7.0  # dBTP; several effects often sound at once, on top of the music


def _chime(note: str, time_constant: float) -> Signal:
    """A struck bar: the overtones die first and leave a pure tone."""
    seconds = 7 * time_constant
    partials = ((1, 1), (2, 0.3), (3.01, 0.14), (5.4, 0.06))
    tone = sum(
        level * ring(ratio * hertz(midi(note)), seconds, time_constant / ratio)
        for ratio, level in partials
    )
    return faded(tone, attack=0.001, release=time_constant)


def _chimes(notes: str, spacing: float, time_constant: float, seconds: float) -> Signal:
    strikes = enumerate(notes.split())
    return layered(seconds, ((i * spacing, _chime(note, time_constant)) for i, note in strikes))


def _horns(notes: str, seconds: float, brightness: float) -> Signal:
    """Detuned saws behind a filter that opens with the breath."""
    chord = sum(
        oscillate(SAW, vibrato(midi(note) + detune, seconds, 0.1), phase=detune)
        for note in notes.split()
        for detune in (-0.04, 0.05)
    )
    breath = (1 - decay(seconds, 0.02)) * (0.5 + 0.5 * decay(seconds, 0.2))
    tone = swept_lowpass(chord, 700 + brightness * breath) * decay(seconds, 0.9)
    return faded(tone / np.sqrt(len(notes.split())), attack=0.002, release=seconds / 3)


def _in_room(sound: Signal, amount: float) -> Signal:
    reflections = signal.fftconvolve(sound, reverb_response(0.9, seed=1))
    return sound + amount * reflections[: len(sound)]


def shift() -> Signal:
    seconds = 0.035
    tap = bandpass(noise(seconds, seed=2), 1200, 3500) * decay(seconds, 0.002)
    return tap + ring(820, seconds, 0.005)


def turn() -> Signal:
    seconds = 0.14
    time = clock(seconds)
    cutoff = np.interp(time, [0, 0.055, seconds], [700, 2800, 1100])
    air = noise(seconds, seed=3)
    band = swept_lowpass(swept_lowpass(highpass(air, 350), cutoff), 1.5 * cutoff)
    return band * np.interp(time, [0, 0.045, 0.08, seconds], [0.45, 1, 0.5, 0])


def lock() -> Signal:
    seconds = 0.2
    return layered(seconds, [(0, _chime("A5", 0.038)), (0, 0.5 * ring(330, seconds, 0.012))])


def drop() -> Signal:
    seconds = 0.24
    body = oscillate(SINE, 58 + 120 * decay(seconds, 0.022)) * decay(seconds, 0.055)
    knock = bandpass(noise(seconds, seed=4), 140, 700) * decay(seconds, 0.018)
    # The knock and the saturation carry the thud on speakers that have no bass.
    return np.tanh(1.8 * body + 2.5 * knock)


def clear(rows: int) -> Signal:
    return _in_room(shatter(rows, seconds=0.46 + 0.26 * rows), 0.3)


def danger() -> Signal:
    def beep(note: str) -> Signal:
        tone = oscillate(pulse(0.4), steady(midi(note), 0.15))
        return faded(lowpass(tone, 1900), attack=0.002, release=0.05)

    tritones = enumerate(["F5", "B4", "F5", "B4"])
    return _in_room(layered(0.8, ((0.15 * i, beep(note)) for i, note in tritones)), 0.15)


def level() -> Signal:
    run = _chimes("D5 G5 A5 D6 G6", spacing=0.065, time_constant=0.16, seconds=0.95)
    return _in_room(run + layered(0.95, [(0.26, 0.4 * _horns("G4 D5 G5", 0.5, 2500))]), 0.3)


def record() -> Signal:
    fanfare = [
        (0.0, "E4 G4", 0.1),
        (0.11, "G4 C5", 0.1),
        (0.22, "C5 E5", 0.1),
        (0.33, "C4 E5 G5", 0.22),
        (0.57, "G3 D5 F5", 0.1),
        (0.68, "C3 G4 E5 G5 C6", 0.85),
    ]
    layers = [(start, _horns(notes, seconds, 4200)) for start, notes, seconds in fanfare]
    layers.append((0.68, 0.3 * _chimes("C6 E6 G6 C7", 0.06, time_constant=0.2, seconds=1)))
    return _in_room(layered(1.8, layers), 0.3)


def game_over() -> Signal:
    lament = [
        (0.0, "A3 C5 E5", 0.28),
        (0.28, "F3 A4 D5", 0.28),
        (0.56, "E3 G#4 B4", 0.32),
        (0.88, "A2 E3 C4 A4", 1.0),
    ]
    layers = [(start, _horns(notes, seconds, 1100)) for start, notes, seconds in lament]
    return _in_room(layered(2.1, layers), 0.35)


def count() -> Signal:
    return oscillate(TRIANGLE, steady(midi("D5"), 0.18)) * decay(0.18, 0.06)


def go() -> Signal:
    octave_and_fifths = (steady(midi(note), 0.55) for note in ("D5", "A5", "D6"))
    chord = sum(oscillate(TRIANGLE, frequency) for frequency in octave_and_fifths)
    return _in_room(chord * decay(0.55, 0.16), 0.2)


def menu_move() -> Signal:
    return _chime("E5", 0.013)


def menu_accept() -> Signal:
    return _chimes("E5 B5", spacing=0.06, time_constant=0.045, seconds=0.3)


def menu_back() -> Signal:
    return _chimes("E5 A4", spacing=0.06, time_constant=0.035, seconds=0.24)


def hold() -> Signal:
    seconds = 0.12
    slide = oscillate(TRIANGLE, 330 + 330 * (1 - decay(seconds, 0.03)))
    return slide * decay(seconds, 0.035)


def spin() -> Signal:
    seconds = 0.5
    rise = 520 * 2 ** (1.5 * (1 - decay(seconds, 0.09)))
    whirl = 0.6 + 0.4 * np.cos(2 * np.pi * 26 * clock(seconds))
    return _in_room(oscillate(TRIANGLE, rise) * whirl * decay(seconds, 0.14), 0.3)


def back_to_back() -> Signal:
    stabs = [(0, _horns("D4 A4", 0.09, 3600)), (0.11, _horns("A4 D5 A5", 0.3, 4200))]
    return _in_room(layered(0.55, stabs), 0.25)


def combo() -> Signal:
    return _chimes("A5 E6", spacing=0.045, time_constant=0.07, seconds=0.36)


def perfect() -> Signal:
    return _in_room(_chimes("A4 C#5 E5 A5 C#6 E6 A6 E7", 0.055, 0.22, seconds=1.4), 0.4)


def win() -> Signal:
    cadence = [(0.0, "G3 D4 B4", 0.16), (0.18, "A3 F#4 D5", 0.16), (0.36, "G2 D4 B4 G5", 0.9)]
    layers = [(start, _horns(notes, seconds, 3800)) for start, notes, seconds in cadence]
    return _in_room(layered(1.5, layers), 0.3)


def streak() -> Signal:
    """A long combo catches fire."""
    seconds = 0.7
    rush = swept_lowpass(
        highpass(noise(seconds, seed=5), 500), 900 * 8 ** (clock(seconds) / seconds)
    )
    sparks = _chimes("E5 A5 C#6 E6 A6", spacing=0.05, time_constant=0.08, seconds=seconds)
    return _in_room(sparks + 0.35 * rush * decay(seconds, 0.3), 0.25)


def knock_out() -> Signal:
    """A punch, and two strokes of the bell at ringside."""
    seconds = 1.2
    partials = ((1, 1), (1.51, 0.6), (2.42, 0.5), (3.17, 0.25))
    bell = sum(level * ring(880 * ratio, seconds, 0.2 / ratio) for ratio, level in partials)
    return _in_room(layered(seconds, [(0, drop()), (0.1, 0.4 * bell), (0.3, 0.4 * bell)]), 0.25)


def victory() -> Signal:
    fanfare = [
        (0.0, "D4 F#4 A4", 0.13),
        (0.15, "D4 F#4 A4", 0.13),
        (0.3, "D4 F#4 A4", 0.13),
        (0.45, "Bb3 F4 D5", 0.36),
        (0.85, "C4 G4 E5", 0.36),
        (1.25, "D3 A4 D5 F#5", 0.9),
    ]
    layers = [(start, _horns(notes, seconds, 4000)) for start, notes, seconds in fanfare]
    return _in_room(layered(2.3, [*layers, (1.25, 0.5 * drop())]), 0.3)


def rewind() -> Signal:
    seconds = 0.13
    return oscillate(TRIANGLE, 260 + 520 * decay(seconds, 0.04)) * decay(seconds, 0.04)


def fault() -> Signal:
    seconds = 0.22
    buzz = sum(oscillate(pulse(0.3), steady(midi(note), seconds)) for note in ("A2", "Bb2"))
    return lowpass(buzz, 1200) * decay(seconds, 0.08)


class Effect(NamedTuple):
    synthesize: Callable[[], Signal]
    lufs: float  # of the loudest 100 ms

    def render(self) -> Signal:
        sound = highpass(self.synthesize(), 35)
        sound = faded(sound, attack=0.0005, release=len(sound) / RATE / 5)
        # Limiting takes some loudness away, which the second pass restores.
        for _ in range(2):
            sound = sound * gain(self.lufs - loudness.burst(sound))
            sound = loudness.limited(sound, _CEILING, reaction=0.001)
        return sound


# The music is at -18 LUFS. What sounds with every piece stays below it; rare news rises above.
EFFECTS = {
    "shift": Effect(shift, -34),
    "turn": Effect(turn, -27),
    "lock": Effect(lock, -23),
    "drop": Effect(drop, -22),
    "clear-1": Effect(partial(clear, 1), -18),
    "clear-2": Effect(partial(clear, 2), -17),
    "clear-3": Effect(partial(clear, 3), -16),
    "clear-4": Effect(partial(clear, 4), -14.5),
    "danger": Effect(danger, -17),
    "level": Effect(level, -15.5),
    "record": Effect(record, -15),
    "game-over": Effect(game_over, -16),
    "count": Effect(count, -20),
    "go": Effect(go, -17),
    "menu-move": Effect(menu_move, -28),
    "menu-accept": Effect(menu_accept, -21),
    "menu-back": Effect(menu_back, -23),
    "hold": Effect(hold, -25),
    "spin": Effect(spin, -17),
    "back-to-back": Effect(back_to_back, -17),
    "combo": Effect(combo, -19),
    "perfect": Effect(perfect, -15),
    "win": Effect(win, -15),
    "streak": Effect(streak, -16.5),
    "knock-out": Effect(knock_out, -16),
    "victory": Effect(victory, -15),
    "rewind": Effect(rewind, -25),
    "fault": Effect(fault, -21),
}
