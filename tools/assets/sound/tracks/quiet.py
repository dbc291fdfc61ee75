"""Still Water, a tune written for the menus, the lessons and the analysis board, in F major."""

from .. import voices
from ..notation import Chords, Phrase
from ..track import Channel, Section, Track
from ..voices import synth

SHORE = Chords("F | Am7 | Bb | Csus4 C | F | Dm7 | Gm7 | Csus4 C")
DRIFT = Chords("Dm7 | Bb | F | C | Dm7 | Am7 | Bb | Csus4")

CHIME = SHORE.broken("5--- .... .... .... | .... .... .... ....", "C4")
SHORE_TUNE = SHORE.melody(
    """
    r:4 A4 C5:8 | E5:6 C5:2 G4:8 | r:4 F4 Bb4 D5 | C5:16 |
    r:4 A4 C5 F5 | D5:6 C5:2 A4:8 | Bb4:6 A4:2 G4:4 D5 | C5:12 r:4
    """
)
DRIFT_TUNE = DRIFT.melody(
    """
    F5:8 D5:4 C5 | D5:12 F5:4 | C5:8 A4 | G4:12 r:4 |
    A4:4 C5 D5 F5 | E5:8 G5 | F5:6 D5:2 Bb4:8 | C5:12 r:4
    """
)


def still(chords: Chords, pattern: str, **tunes: Phrase) -> Section:
    return Section(
        chords,
        keys=chords.broken(pattern, "F2").at(0.55),
        pad=chords.block("X--- ---- ---- ----", "A3").at(0.45),
        **tunes,
    )


TRACK = Track(
    quarters_per_minute=72,
    reverb_seconds=3.2,
    channels={
        "bell": Channel(synth(voices.bell), -2, pan=0.2, reverb=0.6, echo=0.25),
        "keys": Channel(synth(voices.keys), 0, pan=-0.15, reverb=0.45),
        "pad": Channel(synth(voices.pad), -5, reverb=0.5),
    },
    sections=[
        still(SHORE, "0--- 2--- 4--- 3---", bell=CHIME),
        still(SHORE, "0-2- 3-4- 5--- 4---", bell=SHORE_TUNE.at(0.6)),
        still(DRIFT, "0--- 3-2- 4--- 5---"),
        still(DRIFT, "0-2- 3-4- 5--- 4---", bell=DRIFT_TUNE.at(0.6)),
    ],
    lufs=-26,
)
