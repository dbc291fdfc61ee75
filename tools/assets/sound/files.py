"""Where the Ogg Vorbis files live, and how they are written and read."""

import io
import subprocess
from pathlib import Path

from scipy.io import wavfile

from .dsp import RATE, Signal

ASSETS = Path(__file__).resolve().parents[3] / "assets"
_FULL_SCALE = 32768


def track_path(name: str) -> Path:
    return ASSETS / "music" / f"{name}.ogg"


def effect_path(name: str) -> Path:
    return ASSETS / "sounds" / f"{name}.ogg"


def encode(sound: Signal, path: Path, quality: float) -> None:
    wave = io.BytesIO()
    wavfile.write(wave, RATE, (sound.T * _FULL_SCALE).round().astype("int16"))
    path.parent.mkdir(parents=True, exist_ok=True)
    # The stream's serial number is random unless given, and would change every rebuild.
    command = ["oggenc", "--quiet", "--serial=1", f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=wave.getvalue(), check=True)


def decode(path: Path) -> tuple[int, Signal]:
    """The sample rate, and the samples as one row a channel."""
    command = ["oggdec", "--quiet", "--output=-", str(path)]
    wave = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    rate, frames = wavfile.read(io.BytesIO(wave))
    return rate, frames.reshape(len(frames), -1).T / _FULL_SCALE
