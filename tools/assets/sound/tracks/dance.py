"""Kalinka (Ivan Larionov, 1860) as house music, in D minor. The hook and the middle are new."""

from .. import drums, voices
from ..drums import drum
from ..notation import SILENT_BAR, Chords, Phrase, rhythm
from ..track import Channel, Section, Track
from ..voices import synth

INTRO = Chords("Dm | Bb | Gm | A")
REFRAIN = Chords("A7 | A7 Dm | A7 | A7 Dm | Gm A7 | A7 Dm | Gm A7 | A7 Dm")
VERSE = Chords("F | F | Bb G7 | C | F | Dm | Bb G7 | C7 A7")
HOOK = Chords("Dm | Bb | F | C | Dm | Bb | Gm | A")

NIGHT = Chords("Gm7 | Dm7 | Bb | Am7 | Gm7 | Dm7 | Eb | A7")
LIFT = Chords("Bb | C | Am7 | Dm | Bb | C | Asus4 | A")

UPBEAT = INTRO.melody("r:16 | r:16 | r:16 | r:8 A5:8")
REFRAIN_TUNE = REFRAIN.melody(
    """
    G5:4 E5:2 F5 G5:4 E5:2 F5 | G5:4 F5:2 E5 D5:4 A5:2 A5 |
    G5:3 F5:1 E5:2 F5 G5:4 E5:2 F5 | G5:4 F5:2 E5 D5:4 A5 |
    G5:4 E5:2 F5 G5:4 E5:2 F5 | G5:4 F5:2 E5 D5:4 A5:2 A5 |
    G5:3 F5:1 E5:2 F5 G5:4 E5:2 F5 | G5:4 F5:2 E5 D5:6 r:2
    """
)
REFRAIN_COUNTER = REFRAIN.melody(
    """
    A4:8 C#5:4 A4 | E5:4 C#5 A4:2 F4 A4 D5 | C#5:8 A4:4 C#5 | E5:4 A4 F4:8 |
    Bb4:4 D5 C#5 A4 | E5:4 C#5 A4:2 D5 F5:4 | D5:4 Bb4 A4 C#5 | E5:4 A4 F4:2 A4 D5:4
    """
)
VERSE_TUNE = VERSE.melody(
    """
    A4:2 C5 Bb4 A4:1 G4 F4:4 C4 | A4:2 C5 Bb4 A4:1 G4 F4:4 C4 |
    D4:4 D4:2 E4 G4 F4 E4 D4    | C4:4 C4 C4 C5 |
    A4:2 C5 G4 A4 F4:4 C4       | A4:2 C5 G4 A4 F4:4 D4 |
    D4:4 D4:2 E4 G4 F4 E4 D4    | C5:4 Bb4 A4:8
    """
).octave(1)
HOOK_TUNE = HOOK.melody(
    """
    A5:3 F5 D5:2 r D5 F5 A5 | Bb5:3 F5 D5:2 r D5 F5 G5 |
    A5:3 F5 C5:2 r C5 F5 A5 | G5:3 E5 C5:2 r E5 F5 G5 |
    A5:3 F5 D5:2 r D5 F5 A5 | Bb5:3 F5 D6:2 r C6 Bb5 F5 |
    G5:3 Bb5 G5:2 r D5 E5 F5 | E5:6 C#5:2 A4:4 r
    """
)
HOOK_COUNTER = HOOK.melody(
    "D4:8 F4 | F4:8 Bb4 | A4:12 F4:4 | G4:8 E4 | F4:8 A4 | Bb4:8 D5 | Bb4:8 G4 | A4:8 C#5:4 E5"
)

NIGHT_TUNE = NIGHT.melody(
    """
    r:2 D5 F5 G5 Bb5:3 G5 F5:2 | A5:6 F5:2 D5:4 C5 |
    r:2 Bb4 D5 F5 Bb5:3 A5 F5:2 | G5:6 E5:2 C5:8 |
    r:2 D5 F5 G5 D6:3 Bb5 G5:2 | C6:6 A5:2 F5:4 D5 |
    G5:3 Eb5 Bb4:2 Eb5:3 F5 G5:2 | E5:4 G5 A5:6 r:2
    """
)
LIFT_TUNE = LIFT.melody(
    """
    D5:3 F5 Bb5:4 A5:2 F5:4 | E5:3 G5 C6:4 Bb5:2 G5:4 |
    E5:3 A5 C6:4 A5:2 G5:4  | F5:3 E5 D5:6 r:4 |
    D5:3 F5 Bb5:4 C6:2 D6:4 | E6:3 C6 G5:4 A5:2 C6:4 |
    D6:8 A5:4 E5            | C#6:8 A5:4 r
    """
)

KICK = rhythm("X... X... X... X...")
CLAP = rhythm(".... X... .... X...") * 3 + rhythm(".... X... .... X.ox")
SHUFFLE = rhythm("xo.o xo.x xo.o xo.x")
OFFBEAT = rhythm("..X. ..X. ..X. ..X.")
FILL = SILENT_BAR * 7 + rhythm(".... .... x.ox oxxX")
ROLL = SILENT_BAR * 6 + rhythm("x.x. x.x. x.x. x.x. | xxxx xxxx XXXX XXXX").swell(0.3, 1)
CRASH = rhythm("X... .... .... ....") + SILENT_BAR * 3
WHOLE_BARS = "X--- ---- ---- ----"


def groove(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        bass=chords.broken("..0- ..0- ..0- .03.", "G1"),
        keys=chords.block("X-.x -.x- ..X- .x..", "G3"),
        kick=KICK,
        clap=CLAP,
        closed_hat=SHUFFLE,
        **tunes,
    )


def peak(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        bass=chords.broken("0.3- 0.33 0.3- 0.32", "G1"),
        keys=chords.block("..X- .x.. x-.X -.x.", "G3"),
        pad=chords.block(WHOLE_BARS, "A3").at(0.8),
        kick=KICK,
        clap=CLAP,
        closed_hat=SHUFFLE,
        open_hat=OFFBEAT,
        snare=FILL,
        crash=CRASH + SILENT_BAR * 4,
        **tunes,
    )


def hush(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        keys=chords.block("x--- --x- ---- o---", "G3"),
        pad=chords.block(WHOLE_BARS, "G3"),
        bass=chords.broken("0--- --0- ---- 2---", "G1").at(0.5),
        closed_hat=OFFBEAT.at(0.7),
        **tunes,
    )


TRACK = Track(
    quarters_per_minute=126,
    reverb_seconds=1.7,
    channels={
        "reed": Channel(synth(voices.reed), 0, pan=0.1, reverb=0.22, echo=0.12),
        "pluck": Channel(synth(voices.pluck), -1.5, pan=-0.15, reverb=0.25, echo=0.35),
        "bell": Channel(synth(voices.bell), -2, pan=0.2, reverb=0.35, echo=0.2),
        "keys": Channel(synth(voices.keys), -5, pan=-0.3, reverb=0.22, duck=0.3),
        "pad": Channel(synth(voices.pad), -7, reverb=0.35, duck=0.65),
        "bass": Channel(synth(voices.saw_bass), -2.5, duck=0.45),
        "kick": Channel(drum(drums.kick), -1.5),
        "clap": Channel(drum(drums.clap), -9, reverb=0.25),
        "snare": Channel(drum(drums.snare), -9, pan=-0.1, reverb=0.2),
        "closed_hat": Channel(drum(drums.closed_hat), -17, pan=0.35),
        "open_hat": Channel(drum(drums.open_hat), -14, pan=-0.2),
        "crash": Channel(drum(drums.crash), -13, reverb=0.2),
    },
    sections=[
        groove(INTRO, reed=UPBEAT.at(0.8), crash=CRASH.at(0.6)),
        groove(REFRAIN, reed=REFRAIN_TUNE.at(0.9), snare=FILL),
        peak(HOOK, pluck=HOOK_TUNE),
        Section(
            VERSE,
            bell=VERSE_TUNE,
            keys=VERSE.broken("0-2- 3-4- 0-2- 3-2-", "C3").at(0.9),
            pad=VERSE.block(WHOLE_BARS, "G3"),
            bass=VERSE.broken("0--- ---- ---- ----", "G1").at(0.4),
            closed_hat=OFFBEAT.at(0.7),
            snare=ROLL,
            crash=CRASH.at(0.7) + SILENT_BAR * 4,
        ),
        peak(REFRAIN, reed=REFRAIN_TUNE, pluck=REFRAIN_COUNTER.at(0.9)),
        peak(HOOK, pluck=HOOK_TUNE, reed=HOOK_COUNTER.at(0.65)),
        # The middle drops the drums, and climbs back through two tunes of its own.
        hush(NIGHT, bell=NIGHT_TUNE),
        groove(NIGHT, reed=NIGHT_TUNE.at(0.85), snare=FILL),
        hush(LIFT, pluck=LIFT_TUNE.swell(0.6, 1), snare=ROLL),
        peak(LIFT, pluck=LIFT_TUNE, bell=LIFT.broken("3--- ---- 2--- 1---", "C4").at(0.7)),
        groove(VERSE, reed=VERSE_TUNE.at(0.9), snare=FILL),
        peak(REFRAIN, bell=REFRAIN_TUNE, reed=REFRAIN_COUNTER.at(0.8)),
        peak(HOOK, reed=HOOK_TUNE.at(0.9), bell=HOOK_COUNTER.octave(1).at(0.7)),
    ],
)

LAYER = TRACK.layer(
    {
        "runs": Channel(synth(voices.pluck), 0, pan=0.45, echo=0.3),
        "acid": Channel(synth(voices.saw_bass), -3, pan=-0.35),
        "snare": Channel(drum(drums.snare), -6, pan=-0.2),
    },
    lambda chords: Section(
        chords,
        runs=chords.broken("3253 2532 5324 3542", "C4"),
        acid=chords.broken(".0.3 .0.3 .0.3 0.23", "C3"),
        snare=rhythm("...o ..o. .o.o ..ox"),
    ),
)
