"""Bevelled blocks, shaded from a height map."""

import numpy as np
from PIL import Image, ImageColor

_SIDE = 128
# In the order of rules::Block.
_COLOURS = {
    "I": "#35d0e8",
    "O": "#f7cf3d",
    "T": "#b06cf5",
    "J": "#4d7ef7",
    "L": "#f7953b",
    "S": "#54d86c",
    "Z": "#f5566a",
    "#": "#667089",
}
_ICON_ROWS = ("IJT", "SOZ", "LTI")

# As shares of the side.
_GAP = 0.03
_RADIUS = 0.13
_BEVEL = 0.15


def _block(colour: str) -> Image.Image:
    y, x = (np.mgrid[:_SIDE, :_SIDE] + 0.5) / _SIDE - 0.5

    def depth_inside(half_side: float, radius: float) -> np.ndarray:
        beyond = np.stack([abs(x), abs(y)]) - half_side + radius
        return radius - np.hypot(*beyond.clip(min=0)) - beyond.max(axis=0).clip(max=0)

    slope = 1 - (depth_inside(0.5 - _GAP, _BEVEL * 1.4) / _BEVEL).clip(0, 1)
    rise_y, rise_x = np.gradient(np.cos(slope * np.pi / 2), 1 / _SIDE)
    # Light falls from the upper left: on the bevel, and faintly across the face.
    light = (0.030 * rise_x + 0.046 * rise_y).clip(-0.5, 0.5) - 0.10 * x - 0.16 * y
    base = np.array(ImageColor.getrgb(colour), float)
    lit = base + (255 - base) * light.clip(min=0)[..., None]
    shaded = lit * (1 + 0.85 * light.clip(max=0)[..., None])
    opacity = (depth_inside(0.5 - _GAP, _RADIUS) * _SIDE + 0.5).clip(0, 1) * 255
    return Image.fromarray(np.dstack([shaded, opacity]).round().astype(np.uint8))


def _sheet(rows: tuple[str, ...]) -> Image.Image:
    sheet = Image.new("RGBA", (_SIDE * len(rows[0]), _SIDE * len(rows)))
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            sheet.paste(_block(_COLOURS[letter]), (_SIDE * column, _SIDE * row))
    return sheet


def strip() -> Image.Image:
    return _sheet(("".join(_COLOURS),))


def icon(side: int = 96) -> Image.Image:
    return _sheet(_ICON_ROWS).resize((side, side), Image.Resampling.BOX)
