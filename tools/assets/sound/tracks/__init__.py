"""The arrangements, by file name."""

from . import chip, dance, orchestral, trance

TRACKS = {
    "chip": chip.TRACK,
    "dance": dance.TRACK,
    "orchestral": orchestral.TRACK,
    "trance": trance.TRACK,
}
