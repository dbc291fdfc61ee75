"""Blocks of coloured glass, shaded from a height map."""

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
_BEVEL = 0.12


def _band(place: np.ndarray, start: float, end: float) -> np.ndarray:
    """Is 1 between `start` and `end`, with edges that are just soft enough to show no steps."""
    return (np.minimum(place - start, end - place) * _SIDE / 2).clip(0, 1)


def _block(colour: str) -> Image.Image:
    y, x = (np.mgrid[:_SIDE, :_SIDE] + 0.5) / _SIDE - 0.5

    def depth_inside(half_side: float, radius: float) -> np.ndarray:
        beyond = np.stack([abs(x), abs(y)]) - half_side + radius
        return radius - np.hypot(*beyond.clip(min=0)) - beyond.max(axis=0).clip(max=0)

    slope = 1 - (depth_inside(0.5 - _GAP, _BEVEL * 1.4) / _BEVEL).clip(0, 1)
    rise_y, rise_x = np.gradient(np.cos(slope * np.pi / 2), 1 / _SIDE)
    # Light falls from the upper left. It glints on the near edge, passes through the body, which is
    # darkest where it is thickest, and gathers again along the far edge.
    facing = 0.030 * rise_x + 0.046 * rise_y
    glint = 1.2 * facing.clip(0, 0.55) + 0.55 * (-facing).clip(0, 0.5)
    body = -0.34 * np.exp(-((x + 0.1) ** 2 + (y + 0.14) ** 2) / 0.11)
    caustic = 0.3 * np.exp(-((x - 0.2) ** 2 / 0.09 + (y - 0.33) ** 2 / 0.016))
    inner_edge = -0.2 * np.exp(-(((slope - 0.12) / 0.14) ** 2)) * (slope > 0)
    across = x + y
    reflection = 0.3 * _band(across, -0.52, -0.2) + 0.22 * _band(across, -0.12, -0.04)
    light = (glint + body + caustic + inner_edge + reflection * (1 - slope)).clip(-0.6, 0.8)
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
