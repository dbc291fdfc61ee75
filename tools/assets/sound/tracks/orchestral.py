"""Greensleeves, a traditional English tune, in A minor and 6/8, with three new episodes."""

from ..notation import Chords, Phrase, rhythm
from ..soundfont import Percussion, Program, orchestra_kit, sampled
from ..track import Channel, Section, Track

BAR = 12

INTRO = Chords("Am | G | F | E", BAR)
VERSE = Chords("Am | G | F | E | Am | G | Am E | Am", BAR)
REFRAIN = Chords("C | G | Am | E | C | G | Am E | Am", BAR)
INTERLUDE = Chords("F | C | Dm | Am | F | C | Dm | E", BAR)

MEADOW = Chords("C | F | G | Em | Am | Dm | G | C", BAR)
HUNT = Chords("Dm | Am | Bb | F | Dm | Am | F | E", BAR)

UPBEAT = INTRO.melody("r:12 | r:12 | r:12 | r:10 A4:2")
INTRO_CALL = INTRO.melody("E4:6 A4 | G4:6 D4 | F4:6 C4 | E4:10 r:2")
VERSE_TUNE = VERSE.melody(
    """
    C5:4 D5:2 E5:3 F5:1 E5:2 | D5:4 B4:2 G4:3 A4:1 B4:2 |
    C5:4 A4:2 A4:3 G#4:1 A4:2 | B4:4 G#4:2 E4:4 A4:2 |
    C5:4 D5:2 E5:3 F5:1 E5:2 | D5:4 B4:2 G4:3 A4:1 B4:2 |
    C5:3 B4:1 A4:2 G#4:3 F#4:1 G#4:2 | A4:10 r:2
    """
)
REFRAIN_TUNE = REFRAIN.melody(
    """
    G5:6 G5:3 F#5:1 E5:2 | D5:4 B4:2 G4:3 A4:1 B4:2 |
    C5:4 A4:2 A4:3 G#4:1 A4:2 | B4:4 G#4:2 E4:6 |
    G5:6 G5:3 F#5:1 E5:2 | D5:4 B4:2 G4:3 A4:1 B4:2 |
    C5:3 B4:1 A4:2 G#4:3 F#4:1 G#4:2 | A4:10 r:2
    """
)
VERSE_COUNTER = VERSE.melody(
    """
    A3:6 C4 | B3:6 D4 | F4:6 C4 | E4:6 B3:4 G#3:2 |
    A3:4 B3:2 C4:6 | B3:6 D4 | E4:6 B3:4 D4:2 | C4:10 r:2
    """
)
REFRAIN_COUNTER = REFRAIN.melody(
    """
    E4:4 D4:2 C4:6 | B3:6 D4 | E4:6 C4 | G#3:4 B3:2 G#3 B3 D4 |
    E4:4 G4:2 E4:6 | G4:6 D4 | E4:6 B3 | C4:10 r:2
    """
)
INTERLUDE_CALL = INTERLUDE.melody(
    """
    A4:2 C5 F5 A5:3 G5:1 F5:2 | E5:4 G5:2 C5:6 | r:12 | r:12 |
    A4:2 C5 F5 A5:3 B5:1 C6:2 | G5:4 E5:2 C5:6 | F5:4 E5:2 D5:3 E5:1 F5:2 | E5:10 r:2
    """
)
INTERLUDE_ANSWER = INTERLUDE.melody(
    """
    r:12 | r:12 | F4:2 A4 D5 F5:3 E5:1 D5:2 | C5:4 E5:2 A4:6 |
    F4:6 A4 | G4:6 E4 | A4:6 F4:3 G4:1 A4:2 | G#4:6 B4:4 r:2
    """
)

MEADOW_TUNE = MEADOW.melody(
    """
    E5:4 G5:2 C6:4 G5:2 | A5:6 F5:4 A5:2 | G5:4 D5:2 B4:3 C5:1 D5:2 | E5:10 r:2 |
    C5:4 E5:2 A5:4 G5:2 | F5:6 D5:4 F5:2 | G5:3 F5:1 D5:2 B4:4 D5:2 | C5:10 r:2
    """
)
MEADOW_COUNTER = MEADOW.melody(
    "C4:6 E4 | F4:6 C4 | D4:6 G3 | B3:6 G3 | A3:6 C4 | D4:6 A3 | B3:6 G3 | E4:10 r:2"
)
HUNT_CALL = HUNT.melody(
    """
    D4:2 F4 A4 D5:4 A4:2 | C5:2 A4 E4 A4:6 | Bb3:2 D4 F4 Bb4:4 F4:2 | A4:2 F4 C4 F4:6 |
    D4:2 F4 A4 D5:3 C5:1 A4:2 | E4:2 A4 C5 E5:6 | C5:2 A4 F4 A4:4 C5:2 | B4:6 G#4:4 r:2
    """
)

SILENT_BAR = Phrase(BAR)
SUSTAINED = "X----- ------"
HARP_EIGHTHS = "0-2-3- 4-3-2-"
HARP_RIPPLE = "023456 543232"
TAMBOURINE = rhythm("x...o. x.o.o.", BAR, Percussion.TAMBOURINE)
SNARE = rhythm("X...oo x.o.o. | X...oo x.ooxx", BAR, Percussion.SNARE)
CYMBALS = rhythm("X----- ------", BAR, Percussion.CYMBALS) + SILENT_BAR * 3
TIMPANI_ROLL = Chords("E", BAR).broken("000000 000000", "E2").swell(0.2, 0.8)


def tutti(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        harp=chords.broken(HARP_RIPPLE, "E2"),
        strings=chords.block(SUSTAINED, "G3"),
        basses=chords.broken("0----- 0-----", "G1"),
        pizzicato=chords.broken("0-..2- 0-2-3-", "E2"),
        timpani=chords.broken("0----- ...... | ...... ......", "E2").at(0.8),
        **tunes,
    )


def chamber(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        harp=chords.broken(HARP_EIGHTHS, "E2"),
        pizzicato=chords.broken("0-.... 2-....", "C2"),
        **tunes,
    )


def gallop(chords: Chords, **tunes: Phrase) -> Section:
    return Section(
        chords,
        pizzicato=chords.block("x-..o- x-..o-", "G3"),
        basses=chords.broken("0---0- 0---2-", "G1"),
        snare=SNARE.at(0.7),
        **tunes,
    )


TRACK = Track(
    quarters_per_minute=105,
    reverb_seconds=2.3,
    channels={
        "flute": Channel(sampled(Program.FLUTE), 0, pan=-0.1, reverb=0.45),
        "oboe": Channel(sampled(Program.OBOE), -0.5, pan=0.15, reverb=0.45),
        "clarinet": Channel(sampled(Program.CLARINET), -1.5, pan=-0.25, reverb=0.45),
        "horns": Channel(sampled(Program.HORNS), -3.5, pan=0.3, reverb=0.6),
        "violins": Channel(sampled(Program.STRINGS), 0.5, pan=-0.25, reverb=0.5),
        "strings": Channel(sampled(Program.SLOW_STRINGS), -7, pan=0.1, reverb=0.55),
        "cello": Channel(sampled(Program.CELLO), -5, pan=0.35, reverb=0.45),
        "basses": Channel(sampled(Program.STRINGS), -4, pan=0.2, reverb=0.3),
        "pizzicato": Channel(sampled(Program.PIZZICATO), -5.5, pan=0.2, reverb=0.4),
        "harp": Channel(sampled(Program.HARP), -4.5, pan=-0.35, reverb=0.4),
        "glockenspiel": Channel(sampled(Program.GLOCKENSPIEL), -13, pan=0.3, reverb=0.5),
        "timpani": Channel(sampled(Program.TIMPANI), -7, reverb=0.45),
        "tambourine": Channel(orchestra_kit, -18, pan=0.4, reverb=0.4),
        "snare": Channel(orchestra_kit, -14, pan=-0.15, reverb=0.5),
        "cymbals": Channel(orchestra_kit, -12, reverb=0.5),
    },
    sections=[
        Section(
            INTRO,
            horns=INTRO_CALL,
            flute=UPBEAT,
            harp=INTRO.broken(HARP_EIGHTHS, "E2"),
            strings=INTRO.block(SUSTAINED, "G3"),
            basses=INTRO.broken("0----- ------", "G1").at(0.8),
            cymbals=CYMBALS.at(0.35),
        ),
        Section(
            VERSE,
            flute=VERSE_TUNE,
            harp=VERSE.broken(HARP_EIGHTHS, "E3"),
            strings=VERSE.block(SUSTAINED, "E3").at(0.7),
            pizzicato=VERSE.broken("0-.... 0-..2-", "C2"),
        ),
        Section(
            REFRAIN,
            oboe=REFRAIN_TUNE,
            cello=REFRAIN_COUNTER,
            harp=REFRAIN.broken(HARP_EIGHTHS, "E2"),
            strings=REFRAIN.block(SUSTAINED, "G3").at(0.8),
            pizzicato=REFRAIN.broken("0-..2- 0-..2-", "C2"),
            tambourine=TAMBOURINE.at(0.8),
        ),
        Section(
            INTERLUDE,
            flute=INTERLUDE_CALL,
            clarinet=INTERLUDE_ANSWER,
            violins=SILENT_BAR * 4 + UPBEAT,
            pizzicato=INTERLUDE.block("..x-x- ..x-x-", "G3").at(0.8),
            basses=INTERLUDE.broken("0---.. 0---..", "G1").swell(0.7, 1),
            tambourine=TAMBOURINE,
            timpani=SILENT_BAR * 7 + TIMPANI_ROLL,
        ),
        tutti(
            VERSE,
            violins=VERSE_TUNE,
            horns=VERSE_COUNTER.at(0.9),
            tambourine=TAMBOURINE,
            cymbals=CYMBALS.at(0.7) + SILENT_BAR * 4,
        ),
        tutti(
            REFRAIN,
            violins=REFRAIN_TUNE,
            flute=REFRAIN_TUNE.octave(1).at(0.6),
            glockenspiel=REFRAIN.broken("3----- 2-----", "C5"),
            horns=REFRAIN_COUNTER,
            snare=SNARE,
            cymbals=CYMBALS,
        ),
        # A meadow in the major key follows, and then a hunt.
        chamber(MEADOW, clarinet=MEADOW_TUNE),
        chamber(
            MEADOW,
            flute=MEADOW_TUNE,
            cello=MEADOW_COUNTER,
            strings=MEADOW.block(SUSTAINED, "G3").at(0.8),
            glockenspiel=MEADOW.broken("3----- ......", "C5"),
        ),
        gallop(HUNT, horns=HUNT_CALL.at(1.3)),
        gallop(
            HUNT,
            violins=HUNT_CALL.octave(1),
            horns=HUNT.broken("0----- 2-----", "F3"),
            timpani=SILENT_BAR * 7 + TIMPANI_ROLL,
            cymbals=CYMBALS.at(0.6) + SILENT_BAR * 4,
        ),
        # The tune comes home on one cello, and gathers the orchestra for the last time.
        chamber(VERSE, cello=VERSE_TUNE.octave(-1).at(1.3)),
        chamber(
            REFRAIN, clarinet=REFRAIN_TUNE, horns=REFRAIN_COUNTER.at(0.7), tambourine=TAMBOURINE
        ),
        tutti(INTERLUDE, oboe=INTERLUDE_CALL, violins=INTERLUDE_ANSWER),
        tutti(
            VERSE,
            violins=VERSE_TUNE,
            flute=VERSE_TUNE.octave(1).at(0.6),
            horns=VERSE_COUNTER,
            snare=SNARE,
            cymbals=CYMBALS,
        ),
    ],
)

LAYER = TRACK.layer(
    {
        "violas": Channel(sampled(Program.STRINGS), 0, pan=0.35, reverb=0.3),
        "timpani": Channel(sampled(Program.TIMPANI), -4, pan=-0.2, reverb=0.3),
        "snare": Channel(orchestra_kit, -5, pan=-0.35, reverb=0.3),
    },
    lambda chords: Section(
        chords,
        violas=chords.broken("3-2-3- 4-3-2-", "C4"),
        timpani=chords.broken("0---0- 0---0-", "E2"),
        snare=rhythm("x.ooo. x.ooxo", BAR, Percussion.SNARE),
    ),
)
