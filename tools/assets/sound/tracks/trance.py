"""Deep Water, a tune written for this game, in E minor."""

from .. import drums, voices
from ..drums import drum
from ..notation import SILENT_BAR, Chords, Phrase, rhythm
from ..track import Channel, Section, Track
from ..voices import synth

INTRO = Chords("Em | Em | C | D")
THEME = Chords("Em | C | G | D | Em | C | Am | Bm")
ANTHEM = Chords("C | D | Em | Bm | C | G | Am | Bsus4 B")
BUILD = Chords("C | C | D | D")
DEPTHS = Chords("Am | Em | F | C | Am | Em | F | Bsus4 B")
SURFACE = Chords("G | D | Em | C | G | D | C | Dsus4 D")

THEME_TUNE = THEME.melody(
    """
    B4:3 E5 G5:2 F#5:3 E5 B4:2 | C5:3 E5 G5:2 A5:3 G5 E5:2 |
    D5:3 G5 B5:2 A5:3 G5 D5:2  | F#5:6 E5:2 D5:4 A4:2 D5 |
    B4:3 E5 G5:2 F#5:3 E5 B4:2 | C5:3 E5 G5:2 C6:3 B5 G5:2 |
    A5:3 E5 C5:2 E5:3 G5 A5:2  | F#5:6 D5:2 B4:8
    """
)
THEME_DESCANT = THEME.melody(
    "G5:8 B5 | C6:8 E6 | D6:8 B5 | A5:8 F#5:4 A5 | B5:8 G5 | E6:16 | C6:8 E6 | D6:8 B5"
)
ANTHEM_TUNE = ANTHEM.melody(
    """
    G5:8 E5:4 G5 | A5:8 F#5:4 A5 | B5:12 A5:2 G5   | F#5:12 D5:4 |
    E5:8 G5:4 C6 | B5:8 G5:4 D5  | C5:4 E5 A5:6 G5:2 | F#5:8 D#5
    """
)

DEPTHS_TUNE = DEPTHS.melody(
    """
    E5:6 C5:2 A4:8 | B4:6 G4:2 E5:8 | C5:6 A4:2 F5:4 A5 | G5:12 E5:4 |
    A5:6 E5:2 C6:8 | B5:6 G5:2 E5:8 | F5:4 A5 C6 A5     | B5:8 F#5:4 D#5
    """
)
SURFACE_TUNE = SURFACE.melody(
    """
    B5:3 G5 D5:2 G5:3 A5 B5:2 | A5:3 F#5 D5:2 A5:8 | G5:3 E5 B4:2 E5:3 F#5 G5:2 | E5:6 G5:2 C6:8 |
    B5:3 G5 D5:2 G5:3 B5 D6:2 | D6:3 A5 F#5:2 A5:8 | G5:3 E5 C5:2 E5:3 G5 C6:2  | A5:8 F#5
    """
)

KICK = rhythm("X... X... X... X...")
CLAP = rhythm(".... X... .... X...")
SIXTEENTHS = rhythm("xo.x xo.x xo.x xoox")
OFFBEAT = rhythm("..X. ..X. ..X. ..X.")
FILL = SILENT_BAR * 7 + rhythm(".... .... x.xx xxXX")
ROLL = rhythm("X.X. X.X. X.X. X.X.") * 2 + rhythm("XXXX XXXX XXXX XXXX | XXXX XXXX XXXX ....")
CRASH = rhythm("X... .... .... ....") + SILENT_BAR * 3
RISE = rhythm("X--- ---- ---- ---- | ---- ---- ---- ----")
WHOLE_BARS = "X--- ---- ---- ----"
ARPEGGIO = "0230 2302 4023 0232"
ROLLING_BASS = ".000 .003 .000 .030"


def peak(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        arpeggio=chords.broken(ARPEGGIO, "C3"),
        pad=chords.block(WHOLE_BARS, "G3"),
        bass=chords.broken(ROLLING_BASS, "A1"),
        kick=KICK,
        clap=CLAP,
        closed_hat=SIXTEENTHS,
        open_hat=OFFBEAT,
        snare=FILL,
        crash=CRASH + SILENT_BAR * 4,
        **tunes,
    )


def breakdown(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        arpeggio=chords.broken("0.2. 3.4. 0.2. 3.2.", "C3").swell(0.6, 0.9),
        pad=chords.block(WHOLE_BARS, "G3"),
        bass=chords.broken("0--- ---- ---- ----", "A1").at(0.35),
        crash=CRASH.at(0.8) + SILENT_BAR * 4,
        **tunes,
    )


def undertow(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        bass=chords.broken("..0- ..0- ..0- .030", "A1"),
        pad=chords.block("x-.x -.x- x-.x -.x-", "G3").at(0.7),
        kick=KICK,
        closed_hat=SIXTEENTHS,
        riser=SILENT_BAR * 6 + RISE.at(0.6),
        **tunes,
    )


BUILD_UP = Section(
    BUILD,
    pluck=BUILD.broken("0..1 ..2. 3..2 ..1.", "C5").swell(0.6, 1.1),
    arpeggio=BUILD.broken(ARPEGGIO, "C3").swell(0.8, 1.2),
    pad=BUILD.block(WHOLE_BARS, "G3"),
    kick=KICK.at(0.7) * 3 + SILENT_BAR,
    snare=ROLL.swell(0.25, 1),
    riser=SILENT_BAR * 2 + RISE,
)

TRACK = Track(
    quarters_per_minute=140,
    reverb_seconds=2.6,
    channels={
        "lead": Channel(synth(voices.supersaw), 0, reverb=0.32, echo=0.3, duck=0.3),
        "pluck": Channel(synth(voices.pluck), -1.5, reverb=0.3, echo=0.45),
        "bell": Channel(synth(voices.bell), -2, pan=0.15, reverb=0.45, echo=0.3),
        "arpeggio": Channel(synth(voices.pluck), -6, pan=-0.2, reverb=0.25, echo=0.3, duck=0.4),
        "pad": Channel(synth(voices.pad), -5.5, reverb=0.4, duck=0.75),
        "bass": Channel(synth(voices.saw_bass), -2.5, duck=0.4),
        "kick": Channel(drum(drums.kick), -1),
        "clap": Channel(drum(drums.clap), -10, reverb=0.3),
        "snare": Channel(drum(drums.snare), -9, reverb=0.25),
        "closed_hat": Channel(drum(drums.closed_hat), -16, pan=0.35),
        "open_hat": Channel(drum(drums.open_hat), -14, pan=-0.2),
        "crash": Channel(drum(drums.crash), -12, reverb=0.2),
        "riser": Channel(synth(drums.riser), -10, reverb=0.4),
    },
    sections=[
        Section(
            INTRO,
            arpeggio=INTRO.broken(ARPEGGIO, "C3").swell(0.8, 1.1),
            pad=INTRO.block(WHOLE_BARS, "G3").at(0.7),
            bass=INTRO.broken("..0- ..0- ..0- ..0-", "A1"),
            kick=KICK,
            closed_hat=SIXTEENTHS,
            crash=CRASH.at(0.7),
        ),
        Section(
            THEME,
            pluck=THEME_TUNE,
            arpeggio=THEME.broken(ARPEGGIO, "C3").at(0.8),
            bass=THEME.broken(ROLLING_BASS, "A1"),
            kick=KICK,
            clap=CLAP,
            closed_hat=SIXTEENTHS,
            open_hat=OFFBEAT.at(0.7),
            riser=SILENT_BAR * 6 + RISE.at(0.6),
        ),
        breakdown(ANTHEM, bell=ANTHEM_TUNE),
        BUILD_UP,
        peak(THEME, lead=THEME_TUNE),
        peak(ANTHEM, lead=ANTHEM_TUNE, pluck=ANTHEM.broken("3..2 ..1. 3..2 ..1.", "C4").at(0.7)),
        peak(THEME, lead=THEME_TUNE, bell=THEME_DESCANT.at(0.65)),
        # The second half dives to a darker tune, and surfaces in the major key.
        undertow(DEPTHS, arpeggio=DEPTHS.broken("0.03 .2.0 .03. 4.32", "C3")),
        undertow(DEPTHS, pluck=DEPTHS_TUNE, clap=CLAP),
        peak(DEPTHS, lead=DEPTHS_TUNE),
        breakdown(SURFACE, bell=SURFACE_TUNE),
        BUILD_UP,
        peak(SURFACE, lead=SURFACE_TUNE),
        peak(ANTHEM, lead=ANTHEM_TUNE, bell=ANTHEM.broken("3--- 2--- 4--- 3---", "C4").at(0.6)),
        undertow(THEME, pluck=THEME_TUNE.swell(1, 0.7)),
    ],
)

LAYER = TRACK.layer(
    {
        "gate": Channel(synth(voices.supersaw), 0, pan=0.3),
        "runs": Channel(synth(voices.pluck), -1, pan=-0.45, echo=0.3),
        "snare": Channel(drum(drums.snare), -6, pan=0.2),
    },
    lambda chords: Section(
        chords,
        gate=chords.block("x.xx .x.x x.xx .x.x", "B4").at(0.7),
        runs=chords.broken("5432 5432 5432 3456", "C4"),
        snare=rhythm("..oo ..o. ..oo .oox"),
    ),
)
