"""Paints land and water on a map."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tabletop.base.errors import UserError
from tabletop.base.geometry import Point, evenly, length_of
from tabletop.games.kingkobold.board.editing.bridges import RoadOnGround, follow_with_bridges
from tabletop.games.kingkobold.board.editing.clearing import move_the_stranded
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.footing import Ground
from tabletop.games.kingkobold.board.editing.land_layers import LandLayer, LandLayers
from tabletop.games.kingkobold.board.editing.objects import course_of
from tabletop.games.kingkobold.board.editing.older_coast import older_sea
from tabletop.games.kingkobold.board.terrain.areas import FAR, Polygon, distances
from tabletop.games.kingkobold.board.terrain.borders import Place
from tabletop.games.kingkobold.board.terrain.ground import BAND
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KINDS
from tabletop.games.kingkobold.board.terrain.patch import Window
from tabletop.i18n.translate import mark, tr

CELL_SIDES = range(8, 97)  # Pixels. The tiles would be a blur on any other, or far too large.
# The rest are in the terrain's own pixels, of which a cell has 48.
_NARROWEST = 2 * CELL  # A narrower strip would break up.
_BEACH = BAND + 4
_TUCKED = 20  # How far paint runs on under the edge of what lay above it, so that no gap shows.
_MOUTH = 14  # How far a river runs on into the sea.
_MARGIN = 7  # Cells round a stroke in which a beach, its shallows and their stripes may change.


class Brush(NamedTuple):
    """Its swatch is a blot of its colour, edged with `rim`, with its emblem on it."""

    kind: str
    label: str  # To be translated.
    colour: str
    rim: str
    emblem: str  # A shipped picture.


BRUSHES = (
    Brush("grass", mark("Grass"), "#9bd65f", "#5c9e47", "map/flowers-white"),
    Brush("water", mark("Water"), "#6fd3ea", "#3f8fae", "map/lily"),
    Brush("sea", mark("Sea"), "#3aa7dc", "#fbe3a4", "map/boat"),
    Brush("forest", mark("Forest"), "#4fb277", "#35895f", "map/tree-pine"),
    Brush("desert", mark("Sand"), "#f7c673", "#cf9048", "map/cactus"),
    Brush("snow", mark("Snow"), "#f5f9ff", "#8f9fd6", "map/snowman"),
    Brush("magic", mark("Magic land"), "#c3a2e8", "#8f6cc0", "map/crystals"),
    Brush("lava", mark("Lava"), "#ff7a2b", "#3d2136", "map/cave-lava-stones"),
    Brush("field", mark("Cornfield"), "#f2cf5b", "#bd8a3a", "map/meadow-wheat"),
    Brush("ice", mark("Ice"), "#b9ecf7", "#6fb4dc", "map/frost-penguin"),
    Brush("swamp", mark("Swamp"), "#7f9f5c", "#526f48", "map/meadow-reeds"),
    Brush("savannah", mark("Savannah"), "#d9d46a", "#a3a24a", "map/wild-acacia"),
    Brush("rock", mark("Stony ground"), "#a6a8d8", "#5f5c99", "map/rocks"),
    Brush("ash", mark("Ash"), "#806184", "#4d3456", "map/cave-vent"),
    Brush("cave", mark("Cave floor"), "#5d5590", "#261d42", "map/cave-glowcaps"),
)


def is_loop(stroke: Sequence[Point], width: float) -> bool:
    """Whether it ends where it began, so that all within it is painted too."""
    return length_of(stroke) > 3 * width and math.dist(stroke[0], stroke[-1]) < width


def paint_land(doc: MapDocument, kind: str, stroke: Sequence[Point], width: float) -> None:
    """The kind then shows under the whole stroke, whatever lay there. Scenery follows suit."""
    if not all(side in CELL_SIDES for side in doc.cell):
        raise UserError(tr("This map's tiles are too large or too small for the brush."))
    blot = _Blot(doc, stroke, width) if stroke else None
    if not (blot and blot.cells):
        return
    course, before = course_of(doc), Ground(doc)
    _paint(doc, kind, blot)
    after = Ground(doc)
    decks = follow_with_bridges(RoadOnGround(course, before), RoadOnGround(course, after))
    move_the_stranded(course, before, after, blot.window, decks)


def _paint(doc: MapDocument, kind: str, blot: "_Blot") -> None:
    layers = LandLayers(doc, blot.cells)
    if not layers.find("sea") and (older := older_sea(doc, blot.cells)):
        layers.of(older.kind).write(older.pieces())
    land, sea = layers.of(KINDS[kind]), layers.find("sea")
    sea = sea if sea and sea.lies_on(blot.cells) else None
    area = blot.depths
    if sea and kind == "water":
        layers.lift(land, sea)
        area = _run_into(sea, blot)
    elif sea and kind != "sea":
        area = _clear(sea, blot, area, _BEACH)
    covering = layers.above(land)
    if kind == "sea" and (water := layers.find("water")) and water not in covering:
        covering.append(water)  # Or it would come to light when a river is next led to the sea.
    for other in covering:
        if other is not sea and other.lies_on(blot.cells):
            area = _clear(other, blot, area, -_MOUTH * (kind == "sea"))
    patch = land.patch(blot.window)
    patch.paint(area)
    land.write(patch.changes(), blot.window[:2])


class _Blot:
    """What a stroke covers, in the part of the map that it can change."""

    def __init__(self, doc: MapDocument, stroke: Sequence[Point], width: float) -> None:
        across, down = (CELL / side for side in doc.cell)
        radius = max(_NARROWEST, width * math.sqrt(across * down)) / 2
        line = _steadied([(x * across, y * down) for x, y in stroke])
        xs, ys = zip(*line, strict=True)
        (left, right), (top, bottom) = _span(xs, radius, doc.columns), _span(ys, radius, doc.rows)
        self.window = Window(left, top, right - left, bottom - top)
        size, line = self.window[2:], [(x - left * CELL, y - top * CELL) for x, y in line]
        gaps = distances(pairwise([line[0], *line]), *size, radius + _BEACH + FAR)
        self.depths = [radius - gap for gap in gaps]
        if is_loop(stroke, width):
            within = Polygon(line).depths(*size)
            self.depths = [
                d if w < 0 else radius + w for d, w in zip(self.depths, within, strict=True)
            ]
        corners = (divmod(n, size[0] + 1) for n, depth in enumerate(self.depths) if depth > -8)
        self.cells: set[Place] = {
            (left + min(x, size[0] - 1), top + min(y, size[1] - 1)) for y, x in corners if min(size)
        }


def _span(places: Sequence[float], radius: float, cells: int) -> tuple[int, int]:
    first = math.floor((min(places) - radius) / CELL) - _MARGIN
    last = math.ceil((max(places) + radius) / CELL) + _MARGIN
    return max(0, min(first, cells)), max(0, min(last, cells))


def _steadied(line: Sequence[Point]) -> list[Point]:
    """Without the tremble of a hand, and with no more points than the tiles could show."""
    spots = [complex(*at) for at in (*(at for at, _ in evenly(line, CELL / 3)), line[-1])]
    for _ in range(4):
        threes = zip(spots, spots[1:], spots[2:], strict=False)
        spots[1:-1] = [(a + b + c) / 3 for a, b, c in threes]
    return [(spot.real, spot.imag) for spot in (*spots[::3], spots[-1])]


def _clear(land: LandLayer, blot: _Blot, area: list[float], beyond: float) -> list[float]:
    """Takes it away under the blot, and so far beyond. Returns the area to paint beneath it."""
    patch = land.patch(blot.window)
    patch.erase([depth + beyond for depth in blot.depths])
    land.write(patch.changes(), blot.window[:2])
    if beyond < 0:
        return area
    return [
        max(depth, own + _TUCKED) if was > 0 else depth
        for depth, own, was in zip(
            area, blot.depths, patch.depths(land.kind.levels[0]), strict=True
        )
    ]


def _run_into(sea: LandLayer, blot: _Blot) -> list[float]:
    """Water crosses the beach, and goes on as shallows. Returns the part that is fresh."""
    patch = sea.patch(blot.window)
    patch.make_shallow(blot.depths)
    sea.write(patch.changes(), blot.window[:2])
    return list(map(min, blot.depths, (_MOUTH - depth for depth in patch.depths("shallows"))))
