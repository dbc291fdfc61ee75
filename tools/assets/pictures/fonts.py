"""Distance-field atlases and glyph tables, in the form that engine::Font reads."""

import json
import subprocess
from itertools import product
from pathlib import Path
from string import ascii_letters, digits
from typing import NamedTuple

import freetype
import numpy as np
from PIL import Image
from scipy.ndimage import distance_transform_edt

_TYPEFACES = Path("/usr/share/fonts/opentype/inter")
_ATLAS_WIDTH = 1024
_OVERSAMPLING = 8
# From an outline to pure black or white, as a share of the text's size.
_REACH = 1 / 8
_MISSING = "\0"


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


# Headings and figures are set large, so their glyphs get more pixels.
_LARGE = _span(0x20, 0x7E) + "×"
_LATIN = _span(0xA0, 0x17F) + "ƠơƯư" + _span(0x218, 0x21B) + "ẞ" + _span(0x1EA0, 0x1EF9)
_CYRILLIC = _span(0x400, 0x45F) + "ҐґҒғҚқҢңҮүҰұҺһӘәӨө"
_SIGNS = _span(0x300, 0x30C) + "–—‘’‚“”„•…‹›€№←↑→↓−✓"
_KERNED = (ascii_letters + ".,'’?", _span(0x410, 0x44F) + ".,")


class _Glyph(NamedTuple):
    character: str
    # Advance, left, top, width and height, as shares of the text's size.
    lengths: tuple[float, ...]
    field: np.ndarray


def _shape(typeface: Path, lines: list[str]) -> list[list[dict]]:
    """Each line's glyph numbers and advances, with digits of equal width."""
    options = ["--output-format=json", "--no-glyph-names", "--font-size=1000", "--text-file=-"]
    command = ["hb-shape", *options, "--features=tnum,-calt,-liga,-ccmp", str(typeface)]
    shaped = subprocess.run(
        command, input="\n".join(lines), capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in shaped.stdout.splitlines()]


def _ink(face: freetype.Face, index: int | None, size: int) -> tuple[np.ndarray, int, int, float]:
    """A glyph's pixels, the left and top of them, and its advance. No index gives the box."""
    if index is None:
        ink = np.ones((size * 73 // 100, size // 2), bool)
        ink[size // 14 : -(size // 14), size // 14 : -(size // 14)] = False
        return ink, size // 12, -len(ink), size * 2 / 3
    face.set_pixel_sizes(0, size)
    face.load_glyph(index, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_HINTING)
    slot = face.glyph
    ink = np.array(slot.bitmap.buffer).reshape(slot.bitmap.rows, slot.bitmap.width) > 127
    return ink, slot.bitmap_left, -slot.bitmap_top, slot.advance.x / 64


def _render(face: freetype.Face, character: str, index: int | None) -> _Glyph:
    size = (64 if character in _LARGE else 32) * _OVERSAMPLING
    ink, left, top, advance = _ink(face, index, size)
    if not ink.any():
        return _Glyph(character, (advance / size, 0, 0, 0, 0), np.zeros((0, 0)))
    margin = round(size * _REACH)
    ink = np.pad(ink, [(margin, margin + -side % _OVERSAMPLING) for side in ink.shape])
    inside = np.where(ink, distance_transform_edt(ink) - 0.5, 0.5 - distance_transform_edt(~ink))
    height, width = ink.shape
    blocks = inside.reshape(height // _OVERSAMPLING, _OVERSAMPLING, -1, _OVERSAMPLING)
    field = (0.5 + blocks.mean(axis=(1, 3)) / (2 * margin)).clip(0, 1)
    lengths = np.array([advance, left - margin, top - margin, width, height]) / size
    return _Glyph(character, tuple(lengths), field)


def _with_even_digits(glyphs: list[_Glyph]) -> list[_Glyph]:
    """Even the typeface's tabular digits differ by a thousandth or so."""
    advance = max(glyph.lengths[0] for glyph in glyphs if glyph.character in digits)
    return [
        glyph._replace(lengths=(advance, *glyph.lengths[1:]))
        if glyph.character in digits
        else glyph
        for glyph in glyphs
    ]


def _pack(glyphs: list[_Glyph]) -> tuple[Image.Image, list[str]]:
    atlas = np.zeros((4 * _ATLAS_WIDTH, _ATLAS_WIDTH))
    lines = []
    left = top = bottom = 0
    for glyph in sorted(glyphs, key=lambda glyph: -len(glyph.field)):
        height, width = glyph.field.shape
        if left + width > _ATLAS_WIDTH:
            left, top = 0, bottom
        atlas[top : top + height, left : left + width] = glyph.field
        lengths = " ".join(str(round(1000 * length)) for length in glyph.lengths)
        lines.append(f"glyph {ord(glyph.character)} {lengths} {left} {top} {width} {height}")
        left, bottom = left + width, max(bottom, top + height)
    return Image.fromarray((atlas[:bottom] * 255).round().astype(np.uint8)), lines


def _kerning(typeface: Path) -> list[str]:
    lines = []
    for alphabet in _KERNED:
        alone = dict(zip(alphabet, (line[0]["ax"] for line in _shape(typeface, [*alphabet]))))
        pairs = ["".join(pair) for pair in product(alphabet, repeat=2)]
        for (left, right), shaped in zip(pairs, _shape(typeface, pairs)):
            amount = sum(glyph["ax"] for glyph in shaped) - alone[left] - alone[right]
            if abs(amount) >= 10:
                lines.append(f"kern {ord(left)} {ord(right)} {amount}")
    return lines


def build(file_name: str, stem: Path) -> None:
    typeface = _TYPEFACES / file_name
    face = freetype.Face(str(typeface))
    characters = sorted(set(_LARGE + _LATIN + _CYRILLIC + _SIGNS))
    indices = {character: face.get_char_index(character) for character in characters}
    indices |= {digit: _shape(typeface, [digit])[0][0]["g"] for digit in digits}
    glyphs = [_render(face, character, index) for character, index in indices.items() if index]
    glyphs = _with_even_digits(glyphs)
    atlas, glyph_lines = _pack([_render(face, _MISSING, None), *glyphs])

    capital_height = len(_ink(face, indices["H"], 1000)[0])
    heading = f"font {capital_height} {round(2000 * _REACH)}"
    table = [heading, *glyph_lines, *_kerning(typeface), "end\n"]
    stem.with_suffix(".txt").write_text("\n".join(table))
    atlas.save(stem.with_suffix(".png"), optimize=True)
