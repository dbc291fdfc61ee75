"""Note names and chord symbols."""

import re
from typing import NamedTuple

_NATURALS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "sus4": (0, 5, 7),
}


def _split(name: str) -> tuple[int, str]:
    """The semitones above C that `name` starts with, and the rest of it."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} does not start with a note name")
    letter, accidental, rest = match.groups()
    return _NATURALS[letter] + _ACCIDENTALS[accidental], rest


def midi(name: str) -> int:
    """The note number of a name such as F#4. Middle C is C4, 60."""
    semitones, octave = _split(name)
    return 12 * (int(octave) + 1) + semitones


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    @classmethod
    def parse(cls, symbol: str) -> "Chord":
        root, quality = _split(symbol)
        return cls(root, _QUALITIES[quality])

    def contains(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals

    def tone(self, index: int, lowest: int) -> int:
        """Climbs the triad from the first root at or above `lowest`: 0 root, 2 fifth, 3 octave."""
        octaves, degree = divmod(index, 3)
        return lowest + (self.root - lowest) % 12 + 12 * octaves + self.intervals[degree]

    def voicing(self, lowest: int) -> list[int]:
        """The inversion within an octave of `lowest`, so that voices move by small steps."""
        return [pitch for pitch in range(lowest, lowest + 12) if self.contains(pitch)]
