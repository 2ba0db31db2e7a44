"""Repaints a part of a layer that already has tiles. A border that is not reached keeps its own."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from tabletop.games.kingkobold.board.terrain.areas import Measured
from tabletop.games.kingkobold.board.terrain.borders import Place, crossed_cells
from tabletop.games.kingkobold.board.terrain.ground import Sheet
from tabletop.games.kingkobold.board.terrain.kinds import CELL, Kind
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK, SIDE, Arc, Piece, arc_of
from tabletop.games.kingkobold.board.terrain.tracing import exact_depths

_SLACK = 8  # Pixels by which a border may seem to move, as its tiles only come so near to it.
_SLIVER = 26  # A strip that is nowhere deeper than this is not left behind.
_CORNERS = list(product((0, 1), repeat=2))
_AROUND = list(product((-1, 0, 1), repeat=2))


class Window(NamedTuple):
    """A part of a layer, in cells."""

    left: int
    top: int
    columns: int
    rows: int


class Patch:
    """Cells and corners are counted from the window's own top left. Areas are given as depths."""

    def __init__(self, kind: Kind, window: Window, pieces: Mapping[Place, Piece]) -> None:
        self.kind, self._old = kind, pieces
        size, origin = window[2:], window[:2]
        self._before = Sheet(kind, *size, exact_depths(kind, *size, pieces), origin)
        self._sheet = Sheet(kind, *size, [depths[:] for depths in self._before.depths], origin)

    def depths(self, level: str) -> Sequence[float]:
        """As they were before any painting."""
        return self._before.depths[self.kind.levels.index(level)]

    def paint(self, area: list[float]) -> None:
        self._sheet.paint(Measured(area))
        self._round_off(1)

    def erase(self, area: list[float]) -> None:
        self._sheet.erase(Measured(area))
        self._round_off(-1)

    def make_shallow(self, area: list[float]) -> None:
        """Erase only its innermost level."""
        inner = self._sheet.depths[-1]
        inner[:] = map(min, inner, (-depth for depth in area))
        self._round_off(-1)

    def changes(self) -> dict[Place, Piece | None]:
        """The cells that need another piece, or none."""
        redone: set[Place] = set()
        kept: list[dict[Place, Arc]] = []
        for level, (old, new) in enumerate(
            zip(self._before.settled(), self._sheet.settled(), strict=True)
        ):
            kept.append(arcs := {})
            for x, y in crossed_cells(new):
                moved = max(abs(old[y + b][x + a] - new[y + b][x + a]) for a, b in _CORNERS)
                if moved <= _SLACK and (arc := self._fitting_arc((x, y), level, new)):
                    arcs[x, y] = arc
                elif moved:
                    redone.update((x + a, y + b) for a, b in _AROUND)
            for x, y in _turned_corners(old, new):
                redone.update(product(range(x - 2, x + 2), range(y - 2, y + 2)))
        if not redone:
            return {}
        pieces = self._sheet.pieces(kept)
        return {
            cell: pieces.get(cell)
            for cell in redone.difference(*kept)
            if pieces.get(cell) != self._old.get(cell)
        }

    def _fitting_arc(self, cell: Place, level: int, depths: list[list[float]]) -> Arc | None:
        (x, y), piece = cell, self._old.get(cell)
        arc = arc_of(piece) if piece and piece.number // BLOCK == level else None
        if arc and all(
            arc.holds((a * SIDE, b * SIDE)) == (depths[y + b][x + a] > 0) for a, b in _CORNERS
        ):
            return arc
        return None

    def _round_off(self, sign: int) -> None:
        """Where a level has grown (1) or shrunk (-1), fill the notches and slivers left by that."""
        columns, rows = self._sheet.columns, self._sheet.rows
        step = columns + 1
        for old, depths in zip(self._before.depths, self._sheet.depths, strict=True):
            new = [sign * depth for depth in depths]
            gained = [
                divmod(n, step)
                for n, (was, now) in enumerate(zip(old, new, strict=True))
                if -_SLIVER < now < 2 * CELL and sign * was < min(0, now - _SLACK)
            ]
            for x, y in {(x + a, y + b) for y, x in gained for a, b in _AROUND}:
                if 0 < x < columns and 0 < y < rows and new[n := y * step + x] < CELL:
                    around = [new[n + b * step + a] for a, b in _AROUND]
                    blurred = (sum(around) + sum(around[1::2]) + 3 * new[n]) / 16
                    least = _SLIVER if min(around) > -_SLIVER else blurred
                    depths[n] = sign * max(new[n], least)


def _turned_corners(old: list[list[float]], new: list[list[float]]) -> Iterator[Place]:
    """Those that have changed sides."""
    for y, (before, after) in enumerate(zip(old, new, strict=True)):
        if before != after:
            pairs = enumerate(zip(before, after, strict=True))
            yield from ((x, y) for x, (was, now) in pairs if (was > 0) != (now > 0))
