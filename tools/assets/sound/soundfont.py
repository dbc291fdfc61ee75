"""Orchestral instruments, played by FluidSynth from the FluidR3 General MIDI sound font."""

import subprocess
import tempfile
from enum import IntEnum
from pathlib import Path

import mido
import numpy as np

from .dsp import RATE, Signal
from .notation import Phrase
from .track import Instrument

_SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
_TICKS_PER_STEP = 100
_RING_OUT_STEPS = 36
_PERCUSSION_CHANNEL = 9
_ORCHESTRA_KIT = 48


class Program(IntEnum):
    GLOCKENSPIEL = 9
    CELLO = 42
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    SLOW_STRINGS = 49
    HORNS = 60
    OBOE = 68
    CLARINET = 71
    FLUTE = 73


class Percussion(IntEnum):
    """The keys of the orchestra kit."""

    SNARE = 38
    TAMBOURINE = 54
    CYMBALS = 57


def sampled(program: Program) -> Instrument:
    return lambda phrase, step_seconds: _render(_midi_file(phrase, step_seconds, 0, program))


def orchestra_kit(phrase: Phrase, step_seconds: float) -> Signal:
    return _render(_midi_file(phrase, step_seconds, _PERCUSSION_CHANNEL, _ORCHESTRA_KIT))


def _midi_file(phrase: Phrase, step_seconds: float, channel: int, program: int) -> mido.MidiFile:
    events = []
    for note in phrase.notes:
        # The square root undoes the square law by which a sound font maps velocity to level.
        events.append((note.start, round(100 * note.velocity**0.5), note.pitch))
        events.append((note.start + note.steps, 0, note.pitch))
    messages = [
        mido.MetaMessage("set_tempo", tempo=round(4e6 * step_seconds)),
        mido.Message("program_change", channel=channel, program=program),
    ]
    now = 0
    # Velocity 0 ends a note and sorts first, so it never cuts off a repeat of the same pitch.
    for step, velocity, pitch in sorted(events):
        wait = (step - now) * _TICKS_PER_STEP
        messages.append(
            mido.Message("note_on", channel=channel, note=pitch, velocity=velocity, time=wait)
        )
        now = step
    messages.append(mido.MetaMessage("end_of_track", time=_RING_OUT_STEPS * _TICKS_PER_STEP))
    return mido.MidiFile(ticks_per_beat=4 * _TICKS_PER_STEP, tracks=[mido.MidiTrack(messages)])


def _render(song: mido.MidiFile) -> Signal:
    # FluidSynth would carry on with another font, or in silence.
    if not _SOUND_FONT.exists():
        raise FileNotFoundError(f"{_SOUND_FONT} is missing: install fluid-soundfont-gm")
    with tempfile.TemporaryDirectory() as directory:
        midi_path, raw_path = Path(directory, "part.mid"), Path(directory, "part.raw")
        song.save(midi_path)
        command = ["fluidsynth", "--quiet", "--no-midi-in", "--no-shell", f"--sample-rate={RATE}"]
        command += ["--reverb=0", "--chorus=0", "--audio-file-type=raw"]
        command += ["--audio-file-format=float", f"--fast-render={raw_path}"]
        subprocess.run([*command, _SOUND_FONT, midi_path], check=True)
        stereo = np.fromfile(raw_path, dtype="float32").reshape(-1, 2).T.astype(float)
    # The font's strings are so wide that they would fade on a single speaker.
    return stereo + 0.3 * stereo[::-1]
