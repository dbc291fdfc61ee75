"""Decodes the sound files, prints their figures and exits 1 if one is out of bounds."""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import files, loudness
from .dsp import RATE, Signal, decibels, gain, highpass, samples
from .effects import EFFECTS
from .tracks import GAME_TRACKS, TRACKS

_HIGHEST_TRUE_PEAK = -3.0
_HIGHEST_DC = -60.0
_LEAST_GAME_SECONDS = 180
_MOST_MEGABYTES = 20


class Figure(NamedTuple):
    heading: str
    value: float
    low: float = -np.inf
    high: float = np.inf
    decimals: int = 1

    @property
    def in_bounds(self) -> bool:
        return self.low <= self.value <= self.high

    def __str__(self) -> str:
        return f"{self.value:.{self.decimals}f}" + ("" if self.in_bounds else "!")


def _decode(path: Path, channels: int) -> Signal:
    if not path.exists():
        sys.exit(f"{path} is missing")
    rate, sound = files.decode(path)
    if (rate, len(sound)) != (RATE, channels):
        sys.exit(f"{path} has {len(sound)} channels at {rate} Hz, not {channels} at {RATE}")
    return sound


def _ebur128(path: Path) -> tuple[float, float]:
    """Integrated loudness and true peak by FFmpeg, a meter that took no part in setting them."""
    # The padding gives effects shorter than the meter's 400 ms block a reading.
    meter = "apad=pad_dur=0.4,ebur128=peak=true:framelog=verbose"
    command = ["ffmpeg", "-nostdin", "-i", str(path), "-af", meter, "-f", "null", "-"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    integrated, true_peak = re.findall(r"(?:I|Peak): +(\S+)", log)[-2:]
    return float(integrated), float(true_peak)


def _rms(sound: Signal) -> float:
    return np.sqrt(np.mean(sound**2))


def _around_seam(loop: Signal, seconds: float) -> Signal:
    """The end of the loop followed by its start, `seconds` of each."""
    return np.hstack([loop[:, -samples(seconds) :], loop[:, : samples(seconds)]])


def _seam_click(loop: Signal) -> float:
    """Treble in the millisecond at the seam, over its peak in the 50 ms on either side."""
    treble = np.abs(highpass(_around_seam(loop, 0.06), 8000))[:, samples(0.01) :].max(axis=0)
    at_seam = np.abs(np.arange(len(treble)) - samples(0.05)) <= samples(0.0005)
    return decibels(treble[at_seam].max() / treble[~at_seam].max())


def _seam_gap(loop: Signal) -> float:
    """The quietest 10 ms within 50 ms of the seam, over the level of the whole loop."""
    windows = np.array_split(_around_seam(loop, 0.05), 10, axis=1)
    return decibels(min(map(_rms, windows)) / _rms(loop))


def _track_figures(name: str) -> list[Figure]:
    path = files.track_path(name)
    loop = _decode(path, channels=2)
    integrated, true_peak = _ebur128(path)
    return [
        Figure("seconds", loop.shape[1] / RATE, _LEAST_GAME_SECONDS if name in GAME_TRACKS else 0),
        Figure("kB", path.stat().st_size / 1000, decimals=0),
        Figure("LUFS", integrated, TRACKS[name].lufs - 0.5, TRACKS[name].lufs + 0.5),
        Figure("dBTP", true_peak, high=_HIGHEST_TRUE_PEAK),
        Figure("DC dB", decibels(np.abs(loop.mean(axis=1)).max()), high=_HIGHEST_DC, decimals=0),
        Figure("frames off", loop.shape[1] - TRACKS[name].frames, 0, 0, decimals=0),
        Figure("seam click dB", _seam_click(loop), high=0),
        Figure("seam gap dB", _seam_gap(loop), low=-20),
    ]


def _layered_figures(name: str) -> list[Figure]:
    """Measures a track with its layer at full strength, as the game plays it in danger."""
    both = sum(_decode(files.track_path(part), channels=2) for part in (name, f"{name}-layer"))
    return [
        Figure("LUFS", loudness.integrated(both), high=TRACKS[name].lufs + 1),
        Figure("peak dB", decibels(np.abs(both).max()), high=-2),
    ]


def _effect_figures(name: str) -> list[Figure]:
    path = files.effect_path(name)
    (sound,) = _decode(path, channels=1)
    integrated, true_peak = _ebur128(path)
    magnitude = np.abs(sound)
    onset = np.argmax(magnitude > gain(-30) * magnitude.max())
    target = EFFECTS[name].lufs
    return [
        Figure("seconds", len(sound) / RATE, decimals=2),
        Figure("LUFS", integrated),
        Figure("burst LUFS", loudness.burst(sound), target - 1, target + 1),
        Figure("dBTP", true_peak, high=_HIGHEST_TRUE_PEAK),
        Figure("onset ms", 1000 * onset / RATE, high=2),
        Figure("tail dB", decibels(magnitude[-samples(0.001) :].max()), high=-60, decimals=0),
    ]


def _print_table(title: str, rows: dict[str, list[Figure]]) -> None:
    headings = [figure.heading for figure in next(iter(rows.values()))]
    widths = [max(len(heading), 6) + 2 for heading in headings]
    for name, cells in [(title, headings), *rows.items()]:
        print(name.ljust(17) + "".join(str(cell).rjust(w) for cell, w in zip(cells, widths)))
    print()


def main() -> None:
    tracks = {name: _track_figures(name) for name in TRACKS}
    effects = {name: _effect_figures(name) for name in EFFECTS}
    layered = {name: _layered_figures(name) for name in GAME_TRACKS}
    size = sum(file.stat().st_size for file in files.ASSETS.rglob("*") if file.is_file())
    total = {"assets": [Figure("MB", size / 1e6, high=_MOST_MEGABYTES)]}
    faults = []
    tables = {"track": tracks, "with layer": layered, "effect": effects, "total": total}
    for title, rows in tables.items():
        _print_table(title, rows)
        faults += [
            f"{name}: {figure.heading} is outside {figure.low} .. {figure.high}"
            for name, row in rows.items()
            for figure in row
            if not figure.in_bounds
        ]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
