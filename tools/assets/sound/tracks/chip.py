"""Drunken Sailor, a traditional shanty, in D dorian. All but its verse and chorus is new."""

from .. import drums, voices
from ..drums import drum
from ..notation import SILENT_BAR, Chords, Phrase, rhythm
from ..track import Channel, Section, Track
from ..voices import synth

SHANTY = Chords("Dm | C | Dm | C Dm")
# Another bass under the same tune, for its last return.
SHANTY_RECAST = Chords("Dm | C | F G | Am7 Dm")
BRIDGE = Chords("F | C | G | Dm | F | C | G | Asus4 A")
CALM = Chords("Dm | Am | Bb | F | Gm | Dm | Bb | C")

STORM = Chords("Gm | Dm | Bb | A | Gm | Dm | Bb C | Asus4 A")
HARBOUR = Chords("F | Bb | C | F | Dm | Gm | C | C")
TURN = Chords("Bb | C | Am | Bsus4 B")
HOMEWARD = Chords("Em | C | Bb | Asus4 A")

CHORUS_TEXT = """
    A5:4 A5:3 A5:1 A5:2 D5 F5 A5 | G5:4 G5:3 G5:1 G5:2 C5 E5 G5 |
    A5:4 A5:3 A5:1 A5:2 B5 C6 D6 | C6:2 A5 G5 E5 D5:4 D5
"""
CHORUS = SHANTY.melody(CHORUS_TEXT)
VERSE = SHANTY.melody(
    """
    A4:2 A4:1 A4 A4:2 A4:1 A4 A4:2 D4 F4 A4 | G4:2 G4:1 G4 G4:2 G4:1 G4 G4:2 C4 E4 G4 |
    A4:2 A4:1 A4 A4:2 A4:1 A4 A4:2 B4 C5 D5 | C5:2 A4 G4 E4 D4:4 D4
    """
)
CHORUS_HARMONY = SHANTY.melody(
    """
    F5:4 F5:3 F5:1 F5:2 A4 D5 F5 | E5:4 E5:3 E5:1 E5:2 G4 C5 E5 |
    F5:4 F5:3 F5:1 F5:2 G5 A5 F5 | E5:2 F5 E5 C5 A4:4 F4
    """
)
DESCANT = SHANTY.melody("D5:6 E5:2 F5:8 | E5:6 D5:2 C5:8 | D5:6 E5:2 F5:8 | E5:4 C5 A4:8")
RECAST_COUNTER = SHANTY_RECAST.melody("F4:8 A4:4 D5 | C5:8 G4:4 E4 | F4:4 C5 D5 G4 | A4:4 C5 A4 F4")
BRIDGE_TUNE = BRIDGE.melody(
    """
    C5:3 F5 A5:2 G5 F5 C5:4 | E5:3 G5 E5:2 C5:6 r:2 |
    B4:3 D5 G5:2 A5 G5 D5:4 | F5:3 E5 D5:2 A4:6 r:2 |
    C5:3 F5 A5:2 C6:4 A5    | G5:3 E5 G5:2 C6:6 r:2 |
    B5:3 A5 G5:2 D5 G5 B5:4 | A5:8 E5:2 C#5 E5 G5
    """
)
CALM_TUNE = CALM.melody(
    """
    A4:8 D4:2 F4 A4:4 | C5:6 A4:2 E4:8 | F4:8 Bb4:2 C5 D5:4 | C5:6 A4:2 F4:8 |
    G4:8 Bb4:2 C5 D5:4 | F5:6 E5:2 D5:4 A4 | Bb4:4 D5 F5 D5 | E5:8 G5:4 r
    """
)
SOLO_CALL = SHANTY.melody(
    """
    D5:1 E5 F5 G5 A5:2 F5 D5:1 F5 A5 D6 A5:2 F5 | C5:1 D5 E5 F5 G5:2 E5 C5:1 E5 G5 C6 G5:2 E5 |
    F5:1 E5 D5 E5 F5:2 A5 D6:1 C6 B5 A5 F5:2 A5 | G5:1 A5 G5 E5 C5:2 E5 D5:6 r:2
    """
)
SOLO_ANSWER = SHANTY.melody(
    """
    r:2 A5 F5:1 G5 A5:2 D6:3 A5 F5:2 | r:2 G5 E5:1 F5 G5:2 C6:3 G5 E5:2 |
    D5:1 F5 A5 F5 D5 F5 A5 F5 A5:2 B5 C6 D6 | E6:1 D6 C6 G5 E5:2 C5 D5:8
    """
)

STORM_TUNE = STORM.melody(
    """
    G4:2 Bb4 D5:3 C5:1 Bb4:2 D5 G5:4 | F5:2 D5 A4:3 C5:1 D5:2 F5 A5:4 |
    Bb5:3 F5 D5:2 F5:3 G5 F5:2       | E5:2 C#5 A4 C#5 E5:6 r:2 |
    G5:2 D5 Bb4:3 C5:1 D5:2 G5 Bb5:4 | A5:2 F5 D5:3 E5:1 F5:2 A5 D6:4 |
    D6:3 Bb5 F5:2 C6:3 G5 E5:2       | D5:8 C#5
    """
)
HARBOUR_TUNE = HARBOUR.melody(
    """
    A4:4 C5:2 F5 A5:6 G5:2 | F5:4 D5 Bb4:6 C5:2 | E5:4 G5:2 E5 C5:4 D5:2 E5 | F5:12 r:4 |
    A5:4 F5:2 D5 A4:6 C5:2 | D5:4 G5 Bb5:6 A5:2 | G5:4 E5 C5:2 D5 E5:4 | G5:12 r:4
    """
)
TURN_TUNE = TURN.melody("F5:4 D5 Bb4 D5 | G5:4 E5 C5 E5 | A5:4 E5 C5 E5 | F#5:8 D#5")
HOMEWARD_TUNE = HOMEWARD.melody("E5:8 G5:4 E5 | E5:8 C5:4 G4 | D5:8 F5:4 D5 | D5:8 C#5")

KICK = rhythm("X... ..x. X... ....")
DRIVING_KICK = rhythm("X... X... X... X..o")
SNARE = rhythm(".... X... .... X...") * 3 + rhythm(".... X... ..xo X.xx")
HAT = rhythm("..Xo x.X. x.Xo x.Xo")
ROLL = rhythm("x... x... x.x. x.x. | x.x. x.x. xxxx XXXX").swell(0.4, 1)


def verse(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        bass=chords.broken("0-.. 2-.. 0-.0 2-..", "A1"),
        arpeggio=chords.block("..x. ..x. ..x. ..xo", "A3"),
        kick=KICK,
        snare=SNARE.at(0.8),
        hat=HAT.at(0.7),
        **tunes,
    )


def chorus(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        bass=chords.broken("0-3. 0-3. 0-3. 2-3.", "A1"),
        arpeggio=chords.broken("0123 2123 0123 4321", "F3"),
        kick=DRIVING_KICK,
        snare=SNARE,
        hat=HAT,
        **tunes,
    )


def lull(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        arpeggio=chords.broken("0.1. 2.3. 4.3. 2.1.", "F3"),
        bass=chords.broken("0--- ---. 2--- ---.", "A1").at(0.7),
        hat=rhythm(".... x... .... x..o"),
        **tunes,
    )


TRACK = Track(
    quarters_per_minute=138,
    reverb_seconds=1.0,
    channels={
        "lead": Channel(synth(voices.chip_lead), 0, pan=0.1, reverb=0.14, echo=0.2),
        "square": Channel(synth(voices.chip_square), -4, pan=-0.3, reverb=0.18, echo=0.15),
        "arpeggio": Channel(synth(voices.chip_blip), -7.5, pan=0.4, reverb=0.18),
        "bass": Channel(synth(voices.chip_bass), -2),
        "kick": Channel(drum(drums.chip_kick), -6),
        "snare": Channel(drum(drums.chip_snare), -8, reverb=0.12),
        "hat": Channel(drum(drums.chip_hat), -16, pan=-0.3),
    },
    sections=[
        chorus(SHANTY),
        verse(SHANTY, lead=VERSE),
        chorus(SHANTY, lead=CHORUS.octave(-1)),
        verse(SHANTY, lead=VERSE, square=DESCANT),
        chorus(SHANTY, lead=CHORUS, square=CHORUS_HARMONY),
        Section(
            BRIDGE,
            lead=BRIDGE_TUNE,
            square=BRIDGE.broken("1--- ---- 2--- 1---", "C4").at(0.8),
            arpeggio=BRIDGE.broken("0230 2302 3023 4321", "F3"),
            bass=BRIDGE.broken("0-.0 -.0- 3-.2 -.0-", "A1"),
            kick=rhythm("X..x ..x. X... ..x."),
            snare=SNARE,
            hat=HAT,
        ),
        Section(
            CALM,
            square=CALM_TUNE.at(1.3),
            arpeggio=CALM.broken("0.2. 3.4. 5.4. 3.2.", "F3"),
            bass=CALM.broken("0--- ---- ---. 2--.", "A1").at(0.7),
            snare=SILENT_BAR * 6 + ROLL,
            hat=rhythm(".... x... .... x..o"),
        ),
        verse(SHANTY, lead=SOLO_CALL),
        chorus(SHANTY, lead=SOLO_ANSWER),
        chorus(SHANTY_RECAST, lead=SHANTY_RECAST.melody(CHORUS_TEXT), square=RECAST_COUNTER),
        # The ship sails into a storm, and finds a harbour in the major key.
        verse(STORM, square=STORM_TUNE.at(1.3)),
        chorus(STORM, lead=STORM_TUNE, square=STORM.broken("2--- ---- 1--- 0---", "C4").at(0.8)),
        lull(HARBOUR, square=HARBOUR_TUNE.at(1.2)),
        verse(HARBOUR, lead=HARBOUR_TUNE, square=HARBOUR.broken("1--- ---- 0--- 2---", "C4")),
        lull(TURN, lead=TURN_TUNE, snare=SILENT_BAR * 2 + ROLL),
        # The shanty returns a tone higher, and then sinks back to where the loop begins.
        verse(SHANTY.up(2), lead=VERSE.up(2), square=DESCANT.up(2)),
        chorus(SHANTY.up(2), lead=CHORUS.up(2), square=CHORUS_HARMONY.up(2)),
        chorus(BRIDGE.up(2), lead=BRIDGE_TUNE.up(2)),
        chorus(SHANTY.up(2), lead=SOLO_ANSWER.up(2), square=DESCANT.up(2)),
        verse(HOMEWARD, square=HOMEWARD_TUNE.at(1.2)),
    ],
)

LAYER = TRACK.layer(
    {
        "runs": Channel(synth(voices.chip_blip), 0, pan=-0.5, echo=0.25),
        "stabs": Channel(synth(voices.chip_square), -3, pan=0.5),
        "hat": Channel(drum(drums.chip_hat), -5, pan=0.3),
    },
    lambda chords: Section(
        chords,
        runs=chords.broken("3456 5434 3456 5653", "C4"),
        stabs=chords.block("x..x ..x. ..x. .x..", "D4"),
        hat=rhythm("xoxo xoxo xoxo xoxx"),
    ),
)
