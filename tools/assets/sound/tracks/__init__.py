"""The arrangements, by file name."""

from . import chip, dance, orchestral, quiet, trance

# Each of these has a layer, whose file's name ends in "-layer".
GAME_TRACKS = {"chip": chip, "dance": dance, "orchestral": orchestral, "trance": trance}

TRACKS = {
    **{name: score.TRACK for name, score in GAME_TRACKS.items()},
    **{f"{name}-layer": score.LAYER for name, score in GAME_TRACKS.items()},
    "quiet": quiet.TRACK,
}
