"""A board's land while it is painted, and the tiles that then show it."""

import math
import zlib
from collections.abc import Mapping, Sequence
from itertools import product

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.terrain.areas import FAR, Area, Outside
from tabletop.games.kingkobold.board.terrain.borders import Place, border_arcs, crossed_cells
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KIND_OF, KINDS, Kind, busyness
from tabletop.games.kingkobold.board.terrain.pieces import (
    BLOCK,
    CLEAR,
    DETAILED,
    PLAIN,
    SIDE,
    WIDEST_STRIPE,
    Arc,
    Piece,
    Spot,
    arcs_by_ends,
    spill_piece,
)

BAND = math.ceil(CELL * math.sqrt(2))  # Between two levels' borders, so that no cell has both.
_SWELL_IN, _SWELL_OUT = 48, 8  # Pixels that shallows, and a beach, may be wider than that.
_CORNERS = list(product((0, 1), repeat=2))


class Sheet:
    """One kind's layer. For each level, it holds how deep within that each corner lies."""

    def __init__(
        self,
        kind: Kind,
        columns: int,
        rows: int,
        depths: list[list[float]] | None = None,
        origin: Place = (0, 0),
    ) -> None:
        self.kind, self.columns, self.rows = kind, columns, rows
        self._origin = origin  # Where it lies in its layer, if it is only a part of that.
        self.depths = depths or [[-math.inf] * ((columns + 1) * (rows + 1)) for _ in kind.levels]

    def paint(self, area: Area, level: str | None = None) -> None:
        """The kind, with its rim and its deeps; or just one level, with the rim that it needs."""
        outlined = self.kind.levels.index(level) if level else self.kind.outlined
        depths = area.depths(self.columns, self.rows)
        for number, old in enumerate(self.depths):
            if level and number > outlined:
                old[:] = map(min, old, (-depth for depth in depths))
            else:
                old[:] = map(max, old, self._inset(depths, number - outlined))

    def erase(self, area: Area) -> None:
        """The area is measured as `paint` measures it, so land in the sea keeps its beach."""
        depths = Outside(area).depths(self.columns, self.rows)
        for number, old in enumerate(self.depths):
            old[:] = map(min, old, self._inset(depths, number - self.kind.outlined))

    def level_at(self, point: Point) -> str | None:
        (column, across), (row, down) = (
            _cell_and_share(point[0], self.columns),
            _cell_and_share(point[1], self.rows),
        )
        weights = {
            (row + y) * (self.columns + 1) + column + x: abs(1 - x - across) * abs(1 - y - down)
            for x, y in _CORNERS
        }
        within = sum(
            sum(max(depths[corner], -FAR) * weight for corner, weight in weights.items()) > 0
            for depths in self.depths
        )
        return self.kind.levels[within - 1] if within else None

    def pieces(self, kept: Sequence[Mapping[Place, Arc]] = ()) -> dict[Place, Piece]:
        """For each cell that is not empty. Each level may have arcs that are to be kept."""
        cells = product(range(self.columns), range(self.rows))
        pieces = dict.fromkeys(cells, Piece(CLEAR)) if self.kind.fills_its_layer else {}
        crossed: set[Place] = set()
        left, top = self._origin
        for number, depths in enumerate(self.settled()):
            arcs = border_arcs(depths, kept[number] if kept else {})
            within = {
                (x, y): _filling(self.kind.levels[number], left + x, top + y)
                for y, x in product(range(self.rows), range(self.columns))
                if depths[y][x] > 0
            }
            spills = {
                (x, y): spill_piece((x, y) in within, gaps)
                for (x, y), gaps in _passed_cells(arcs).items()
                if 0 <= x < self.columns and 0 <= y < self.rows and (x, y) not in crossed
            }
            borders = {cell: arcs_by_ends()[arc[:2]][arc] for cell, arc in arcs.items()}
            for cell, piece in (within | spills | borders).items():
                pieces[cell] = Piece(number * BLOCK + piece.number, piece.flips)
            crossed |= arcs.keys()
        return pieces

    def _inset(self, depths: list[float], levels: int) -> list[float]:
        """For a level that many further in. Bands swell and shrink, as no shore is even."""
        if not levels:
            return depths
        swell = _SWELL_IN if levels > 0 else _SWELL_OUT
        corners = product(range(self.rows + 1), range(self.columns + 1))
        left, top = self._origin
        return [
            depth - levels * (BAND + swell * _swell(left + x, top + y))
            for depth, (y, x) in zip(depths, corners, strict=True)
        ]

    def settled(self) -> list[list[list[float]]]:
        """Rows of corners for each level, changed as little as lets every cell have a tile."""
        step = self.columns + 1
        levels: list[list[list[float]]] = []
        for flat in reversed(self.depths):
            held = [FAR if depth > FAR else -FAR if depth < -FAR else depth for depth in flat]
            depths = [held[row * step : (row + 1) * step] for row in range(self.rows + 1)]
            if levels:
                _surround(levels[-1], depths)
            _join_diagonals(depths)
            levels.append(depths)
        return levels[::-1]


class Ground:
    """Layers lie in the order in which their kinds were first painted."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.sheets: dict[str, Sheet] = {}

    def paint(self, name: str, area: Area) -> None:
        """`name` is a kind's, or a level's such as "shallows"."""
        self._sheet(name).paint(area, None if name in KINDS else name)

    def erase(self, name: str, area: Area) -> None:
        self._sheet(name).erase(area)

    def level_at(self, point: Point) -> str | None:
        """What one would stand on there."""
        solid = (sheet for sheet in reversed(self.sheets.values()) if sheet.kind.solid)
        return next(filter(None, (sheet.level_at(point) for sheet in solid)), None)

    def _sheet(self, name: str) -> Sheet:
        kind = KIND_OF[name]
        if kind.name not in self.sheets:
            self.sheets[kind.name] = Sheet(kind, self.columns, self.rows)
        return self.sheets[kind.name]


def _filling(level: str, x: int, y: int) -> Piece:
    chance, pick = divmod(_noise(level, x, y), len(DETAILED))
    return Piece(DETAILED[pick] if chance % 100 < 100 * busyness(level) else PLAIN)


def _noise(name: str, x: int, y: int) -> int:
    """Always the same for a cell. A checksum alone would line the tufts up."""
    return zlib.crc32(f"{name} {x} {y}".encode()) * 0x9E3779B1 >> 16 & 0xFFFFFF


def _swell(x: int, y: int) -> float:
    """From 0 to 1, in waves some fifteen cells long."""
    return (2 + math.sin(0.37 * x + 0.21 * y) + math.sin(0.43 * y - 0.17 * x + 2)) / 4


def _cell_and_share(pixels: float, cells: int) -> tuple[int, float]:
    cell = max(0, min(int(pixels // CELL), cells - 1))
    return cell, max(0, min(pixels / CELL - cell, 1))


def _surround(inner: list[list[float]], outer: list[list[float]]) -> None:
    """Every cell that the inner level touches must lie wholly within the outer."""
    for within, row in zip(inner, outer, strict=True):
        row[:] = [
            1 if deep > 0 and depth < 1 else depth for deep, depth in zip(within, row, strict=True)
        ]
    for (x, y), (dx, dy) in product(crossed_cells(inner), _CORNERS):
        outer[y + dy][x + dx] = max(outer[y + dy][x + dx], 1)


def _join_diagonals(depths: list[list[float]]) -> None:
    """An arc can't show a cell with two opposite corners within, so it gets a third."""
    changed = True
    while changed:
        changed = False
        for x, y in crossed_cells(depths):
            top, bottom = depths[y], depths[y + 1]
            if (top[x] > 0) == (bottom[x + 1] > 0) != (top[x + 1] > 0) == (bottom[x] > 0):
                four = ((depths[y + dy][x + dx], y + dy, x + dx) for dx, dy in _CORNERS)
                _, row, column = max(corner for corner in four if corner[0] <= 0)
                depths[row][column], changed = 1, True


def _passed_cells(arcs: Mapping[Place, Arc]) -> dict[Place, dict[Spot, float]]:
    """The cells that a border's stripes reach into, with how far from it their corners lie."""
    gaps: dict[Place, float] = {}
    for ((x, y), arc), (dx, dy) in product(arcs.items(), _CORNERS):
        corner = complex(dx, dy) * CELL
        share = ((corner - arc.at(0)) / arc.chord).real
        gap = abs(arc.at(max(0, min(share, 1))) - corner)
        gaps[x + dx, y + dy] = min(gap, gaps.get((x + dx, y + dy), CELL))
    near = (corner for corner, gap in gaps.items() if gap < WIDEST_STRIPE)
    return {
        (x, y): {(dx * SIDE, dy * SIDE): gaps.get((x + dx, y + dy), CELL) for dx, dy in _CORNERS}
        for x, y in {(x - dx, y - dy) for x, y in near for dx, dy in _CORNERS}
    }
