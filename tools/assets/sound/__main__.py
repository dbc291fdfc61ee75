"""Rebuilds the effects and tracks named on the command line, or all of them."""

import argparse

from . import files
from .effects import EFFECTS
from .mixing import mix
from .tracks import TRACKS

_EFFECT_QUALITY = 6


def main() -> None:
    known = [*EFFECTS, *TRACKS]
    parser = argparse.ArgumentParser(prog="python3 -m sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no such sound: {', '.join(unknown)}")
    for name in names:
        print(name, flush=True)
        if name in EFFECTS:
            files.encode(EFFECTS[name].render(), files.effect_path(name), _EFFECT_QUALITY)
        else:
            files.encode(mix(TRACKS[name]), files.track_path(name), TRACKS[name].quality)


if __name__ == "__main__":
    main()
