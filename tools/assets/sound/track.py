"""What a track consists of: sections of phrases, and a mixer channel for each part."""

from dataclasses import dataclass, replace
from typing import Callable

from .dsp import Signal, samples
from .notation import Chords, Phrase

# Plays a phrase, given the seconds a step takes. Mono or stereo, and free to ring on at the end.
Instrument = Callable[[Phrase, float], Signal]


@dataclass(frozen=True)
class Channel:
    instrument: Instrument
    level: float  # loudness while the part plays, in LU relative to the other channels
    pan: float = 0  # -1 is left, 1 is right
    reverb: float = 0
    echo: float = 0
    duck: float = 0  # how far the part named "kick" pushes this one down, from 0 to 1


class Section:
    """Phrases by part name. Each repeats until the chords end; parts not named rest."""

    def __init__(self, chords: Chords, **parts: Phrase) -> None:
        self.chords = chords
        self.steps = chords.steps
        self.parts = parts
        for name, phrase in parts.items():
            if self.steps % phrase.steps:
                raise ValueError(f"{name} has {phrase.steps} steps in a section of {self.steps}")

    def part(self, name: str) -> Phrase:
        phrase = self.parts.get(name, Phrase(self.steps))
        return phrase * (self.steps // phrase.steps)


@dataclass(frozen=True)
class Track:
    quarters_per_minute: float
    reverb_seconds: float
    channels: dict[str, Channel]
    sections: list[Section]
    # The music of a game is at this loudness. What sounds with every piece stays below it.
    lufs: float = -18.0
    # In dBTP. It leaves room for the encoder's overshoot and for the effects.
    ceiling: float = -6.0
    quality: float = 3  # of the encoder

    def __post_init__(self) -> None:
        parts = {name for section in self.sections for name in section.parts}
        if unmatched := parts ^ self.channels.keys():
            raise ValueError(f"parts and channels do not match: {sorted(unmatched)}")

    @property
    def step_seconds(self) -> float:
        return 60 / self.quarters_per_minute / 4

    @property
    def frames(self) -> int:
        return samples(self.step_seconds * sum(section.steps for section in self.sections))

    def part(self, name: str) -> Phrase:
        return sum((section.part(name) for section in self.sections), Phrase(0))

    def layer(self, channels: dict[str, Channel], over: Callable[[Chords], Section]) -> "Track":
        """Returns what the game adds to this track as the level and the danger rise.

        It is just as long, and `over` writes it for the chords of each section.
        """
        sections = [over(section.chords) for section in self.sections]
        return replace(
            self, channels=channels, sections=sections, lufs=-25.5, ceiling=-14, quality=0.5
        )
