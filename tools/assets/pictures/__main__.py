"""Rebuilds the block pictures, the icon and the font atlases."""

from pathlib import Path

from . import blocks, fonts

_ASSETS = Path(__file__).resolve().parents[3] / "assets"


def main() -> None:
    for folder in ("pictures", "fonts"):
        (_ASSETS / folder).mkdir(exist_ok=True)
    blocks.strip().save(_ASSETS / "pictures" / "blocks.png", optimize=True)
    blocks.icon().save(_ASSETS / "pictures" / "icon.png", optimize=True)
    fonts.build("Inter-Medium.otf", _ASSETS / "fonts" / "regular")
    fonts.build("Inter-Bold.otf", _ASSETS / "fonts" / "bold")


if __name__ == "__main__":
    main()
