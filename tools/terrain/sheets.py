"""Draws a kind's picture. A border's pixel takes its colour from how deep in the level it lies."""

import cmath
import io
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageColor

from tabletop.games.kingkobold.board.terrain.kinds import CELL, Kind
from tabletop.games.kingkobold.board.terrain.pieces import (
    ARCS,
    BLOCK,
    COLUMNS,
    DETAILED,
    PLAIN,
    ROUGH,
    SIDE,
    SPILLS,
    Arc,
    Spot,
)
from tools.terrain.looks import LOOKS, Look

Floats = NDArray[np.float64]

DETAILS = Path(__file__).resolve().parents[2] / "art/map/terrain"
SHADES = 3  # Steps from one stripe's colour to the next. More would only make the files larger.
DETAIL_COLOURS = 40
SQUARENESS = 0.55  # More would scallop a diagonal border.
_PIXELS = np.add.outer(1j * (np.arange(CELL) + 0.5), np.arange(CELL) + 0.5)


def _depth(line: Sequence[complex]) -> Floats:
    """Of each pixel of a cell, to the right of a line that runs well past the cell."""
    starts, legs = np.array(line[:-1]), np.diff(line)
    local = (_PIXELS[..., None] - starts) / legs
    off = np.abs((local - np.clip(local.real, 0, 1)) * legs)
    signed = off * np.sign(local.imag)
    depth: Floats = np.take_along_axis(signed, off.argmin(-1)[..., None], -1)[..., 0]
    return depth


def _wandering(arc: Arc) -> list[complex]:
    """Its ends turn toward square with the cell's sides, to meet any other's more gently."""

    def heading(end: Spot) -> complex:
        square = np.sign(arc.chord.real) if end[0] % SIDE == 0 else np.sign(arc.chord.imag) * 1j
        return complex(SQUARENESS * square + (1 - SQUARENESS) * arc.heading(0))

    a, b, leaving, arriving = arc.at(0), arc.at(1), heading(arc.start), heading(arc.end)
    t = np.linspace(0, 1, 30)
    bend = t * (1 - t) * ((1 - t) * leaving - t * arriving) * abs(arc.chord)
    return [a - 30 * leaving, *(a + arc.chord * t * t * (3 - 2 * t) + bend), b + 30 * arriving]


@cache
def _depths() -> Floats:
    """Of a whole block. They are the same for every level."""
    tiles = np.full((BLOCK, CELL, CELL), -math.inf)
    tiles[[PLAIN, *DETAILED]] = math.inf
    for spill, number in SPILLS.items():
        off = spill.gap + (_PIXELS * cmath.rect(1, math.radians(spill.slope))).imag
        tiles[number] = off if spill.within else -off
    for arc, number in ARCS.items():
        past = 30 / abs(arc.chord)
        tiles[number] = _depth([arc.at(share) for share in np.linspace(-past, 1 + past, 40)])
    for arc, number in ROUGH.items():
        tiles[number] = _depth(_wandering(arc))
    return tiles


def _premultiplied(colour: str) -> Floats:
    *channels, alpha = np.array(ImageColor.getcolor(colour, "RGBA")) / 255
    return np.array([*(channel * alpha for channel in channels), alpha])


def _block(look: Look, under: str) -> NDArray[np.uint8]:
    """Clear pixels take the outermost stripe's colour, since scaling mixes theirs in."""
    colours = [*map(str, look.stripes[1::2]), look.fill]
    ground = before = _premultiplied(under)
    mixed = np.zeros((BLOCK, CELL, CELL, 4)) + ground
    for start, colour in zip(look.stripes[::2], colours, strict=True):
        paint = _premultiplied(colour)
        paint = paint + ground * (1 - paint[3])
        cover = np.round(np.clip((_depths() - float(start)) / 1.2 + 0.5, 0, 1) * SHADES) / SHADES
        mixed += cover[..., None] * (paint - before)
        before = paint
    clear = mixed[..., 3] < 0.002
    mixed[~clear, :3] /= mixed[~clear, 3:]
    mixed[clear, :3] = _premultiplied(colours[0][:7])[:3]
    return np.round(mixed * 255).clip(0, 255).astype(np.uint8)


def _details(source: Path, fill: str) -> NDArray[np.uint8]:
    png = resvg_py.svg_to_bytes(svg_string=source.read_text("utf-8"), background=fill)
    strip = Image.open(io.BytesIO(bytes(png))).convert("RGB")
    few = strip.quantize(DETAIL_COLOURS, Image.Quantize.MAXCOVERAGE).convert("RGBA")
    pixels = np.array(few)
    # Quantizing may move the fill's colour by a shade, which would show each cell.
    pixels[(np.array(strip) == ImageColor.getrgb(fill)).all(-1), :3] = ImageColor.getrgb(fill)
    return pixels.reshape(CELL, len(DETAILED), CELL, 4).swapaxes(0, 1)


def write_sheet(kind: Kind, file: Path) -> None:
    blocks, under = [], "#00000000"
    for level in kind.levels:
        blocks.append(block := _block(LOOKS[level], under))
        under = LOOKS[level].fill
        if kind.solid:
            block[DETAILED] = _details(DETAILS / f"{level}.svg", under)
    tiles = np.concatenate(blocks).reshape(-1, COLUMNS, CELL, CELL, 4).swapaxes(1, 2)
    packed = np.ascontiguousarray(tiles).view(np.uint32).reshape(-1, COLUMNS * CELL)
    palette, numbers = np.unique(packed, return_inverse=True)
    picture = Image.fromarray(numbers.reshape(packed.shape).astype(np.uint8))
    picture.putpalette(palette.tobytes(), "RGBA")
    picture.save(file, optimize=True)
