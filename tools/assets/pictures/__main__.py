"""Rebuilds the block pictures, the icons and the font atlases."""

from pathlib import Path

from . import blocks, fonts

_ASSETS = Path(__file__).resolve().parents[3] / "assets"


def main() -> None:
    for folder in ("pictures", "icons", "fonts"):
        (_ASSETS / folder).mkdir(exist_ok=True)
    blocks.strip().save(_ASSETS / "pictures" / "blocks.png", optimize=True)
    blocks.icon().save(_ASSETS / "pictures" / "icon.png", optimize=True)
    for side in (32, 48, 64, 128, 256):
        blocks.icon(side).save(_ASSETS / "icons" / f"{side}.png", optimize=True)
    blocks.icon(256).save(_ASSETS / "icons" / "ninewell.ico")
    fonts.build("Inter-Medium.otf", _ASSETS / "fonts" / "regular")
    fonts.build("Inter-Bold.otf", _ASSETS / "fonts" / "bold")


if __name__ == "__main__":
    main()
