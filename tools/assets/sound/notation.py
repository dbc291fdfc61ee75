"""The text in which the tracks are written. A step is a sixteenth note; `|` is a bar line.

Chords    "Am | G | Am E"           chords in one bar share it equally
Melody    "A4:4 C5:2 D5 r:8"        name:steps; a length holds until the next; r is a rest
Pattern   "0-.2 X..x"               a character a step: - holds, . rests, spaces only group
"""

import copy
import re
from dataclasses import dataclass, replace
from typing import Callable, Iterator, NamedTuple

from .pitch import Chord, midi

_STRENGTHS = {"X": 1.0, "x": 0.75, "o": 0.45}
_QUARTER_NOTE = 4
_COMMON_TIME = 4 * _QUARTER_NOTE


class Note(NamedTuple):
    start: int
    steps: int
    pitch: int
    velocity: float = 1.0


@dataclass(frozen=True)
class Phrase:
    """Notes over a whole number of bars. `+` joins phrases and `*` repeats one."""

    steps: int
    notes: tuple[Note, ...] = ()

    def __add__(self, other: "Phrase") -> "Phrase":
        later = tuple(note._replace(start=note.start + self.steps) for note in other.notes)
        return Phrase(self.steps + other.steps, self.notes + later)

    def __mul__(self, times: int) -> "Phrase":
        return sum([self] * times, Phrase(0))

    def up(self, semitones: int) -> "Phrase":
        return self._map(lambda note: note._replace(pitch=note.pitch + semitones))

    def octave(self, octaves: int) -> "Phrase":
        return self.up(12 * octaves)

    def swell(self, first: float, last: float) -> "Phrase":
        slope = (last - first) / self.steps
        return self._map(
            lambda note: note._replace(velocity=note.velocity * (first + slope * note.start))
        )

    def at(self, velocity: float) -> "Phrase":
        return self.swell(velocity, velocity)

    def _map(self, change: Callable[[Note], Note]) -> "Phrase":
        return replace(self, notes=tuple(map(change, self.notes)))


SILENT_BAR = Phrase(_COMMON_TIME)


def rhythm(pattern: str, bar_steps: int = _COMMON_TIME, pitch: int = 0) -> Phrase:
    """Drum strokes: X strong, x medium, o soft."""
    steps = _pattern_steps(pattern, bar_steps)
    notes = (Note(start, held, pitch, _STRENGTHS[mark]) for start, held, mark in _strokes(steps))
    return Phrase(len(steps), tuple(notes))


class Chords:
    """A progression, from which melodies are checked and accompaniments derived."""

    def __init__(self, text: str, bar_steps: int = _COMMON_TIME) -> None:
        self._bar_steps = bar_steps
        self._at_step: list[Chord] = []
        for bar in text.split("|"):
            symbols = bar.split()
            if bar_steps % len(symbols):
                raise ValueError(f"these chords cannot share a bar equally: {bar.strip()}")
            for symbol in symbols:
                self._at_step += [Chord.parse(symbol)] * (bar_steps // len(symbols))
        self.steps = len(self._at_step)

    def up(self, semitones: int) -> "Chords":
        raised = copy.copy(self)
        raised._at_step = [chord._replace(root=chord.root + semitones) for chord in self._at_step]
        return raised

    def melody(self, text: str) -> Phrase:
        """Raises ValueError for a bar that has the wrong length or does not fit its chords."""
        bars = text.split("|")
        if len(bars) * self._bar_steps != self.steps:
            raise ValueError(f"the melody and its chords differ in length: {text}")
        notes: list[Note] = []
        for index, bar in enumerate(bars):
            bar_notes = self._parse_bar(bar, start=index * self._bar_steps)
            if not self._fits(bar_notes):
                raise ValueError(f"bar {index + 1} does not fit its chords: {bar.strip()}")
            notes += bar_notes
        return Phrase(self.steps, tuple(notes))

    def broken(self, pattern: str, lowest: str) -> Phrase:
        """A bass line or arpeggio. The pattern's digits are as in Chord.tone."""
        notes = (
            Note(start, held, self._at_step[start].tone(int(digit), midi(lowest)))
            for start, held, digit in self._repeat(pattern)
        )
        return Phrase(self.steps, tuple(notes))

    def block(self, pattern: str, lowest: str) -> Phrase:
        """Whole chords, in a pattern as for rhythm()."""
        notes = (
            Note(start, held, pitch, _STRENGTHS[mark])
            for start, held, mark in self._repeat(pattern)
            for pitch in self._at_step[start].voicing(midi(lowest))
        )
        return Phrase(self.steps, tuple(notes))

    def _parse_bar(self, bar: str, start: int) -> list[Note]:
        notes, position, steps = [], start, 0
        for token in bar.split():
            name, _, length = token.partition(":")
            steps = int(length or steps)
            if steps == 0:
                raise ValueError(f"a bar's first note needs a length: {bar.strip()}")
            if name != "r":
                notes.append(Note(position, steps, midi(name)))
            position += steps
        if position - start != self._bar_steps:
            raise ValueError(f"{position - start} steps, not {self._bar_steps}: {bar.strip()}")
        return notes

    def _fits(self, notes: list[Note]) -> bool:
        """Notes outside the chord fill half the bar at most, and none lasts a quarter note."""
        foreign = [
            sum(not chord.contains(note.pitch) for chord in self._under(note)) for note in notes
        ]
        return 2 * sum(foreign) <= self._bar_steps and max(foreign, default=0) < _QUARTER_NOTE

    def _under(self, note: Note) -> list[Chord]:
        return self._at_step[note.start : note.start + note.steps]

    def _repeat(self, pattern: str) -> Iterator[tuple[int, int, str]]:
        """The pattern's strokes over all bars. One held across a chord change is struck again."""
        steps = _pattern_steps(pattern, self._bar_steps)
        if self.steps % len(steps):
            raise ValueError(f"the pattern does not divide the progression: {pattern}")
        for start, held, mark in _strokes(steps * (self.steps // len(steps))):
            end = start + held
            for step in range(start + 1, end):
                if self._at_step[step] != self._at_step[start]:
                    yield start, step - start, mark
                    start = step
            yield start, end - start, mark


def _pattern_steps(pattern: str, bar_steps: int) -> str:
    bars = ["".join(bar.split()) for bar in pattern.split("|")]
    for bar in bars:
        if len(bar) != bar_steps:
            raise ValueError(f"{len(bar)} steps, not {bar_steps}: {bar}")
    return "".join(bars)


def _strokes(steps: str) -> Iterator[tuple[int, int, str]]:
    """The start, length and character of each stroke."""
    for stroke in re.finditer(r"([^.-])-*", steps):
        yield stroke.start(), len(stroke[0]), stroke[1]
