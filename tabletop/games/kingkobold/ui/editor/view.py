"""Draws the board that is being edited. A frame costs only as much as has changed."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import TypeVar

from pygame import Rect

from tabletop.base.geometry import evenly
from tabletop.games.kingkobold.ui.editor.ground import Ground
from tabletop.games.kingkobold.ui.editor.patchwork import Item, Patchwork, Pen, Segment, Sprite
from tabletop.games.kingkobold.ui.editor.shown import Piece, ShownBoard
from tabletop.games.kingkobold.ui.editor.viewport import Viewport
from tabletop.games.kingkobold.ui.editor.wet_paint import WetPaint
from tabletop.games.kingkobold.ui.heat import HEAT
from tabletop.games.kingkobold.ui.land import ROAD
from tabletop.games.kingkobold.ui.layout import USUAL_SPACING
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Stroke
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.widgets.skin import INK
from tabletop.ui.widgets.stage import Stage

Key = TypeVar("Key", bound=Hashable)
Made = TypeVar("Made")


def _kept(known: dict[Key, Made], keys: Sequence[Key], make: Callable[[Key], Made]) -> list[Made]:
    """Makes only those that aren't known, and forgets the rest."""
    found = [known.get(key) or make(key) for key in keys]
    known.clear()
    known.update(zip(keys, found, strict=True))
    return found


class BoardView:
    """For one zoom and one size of window."""

    def __init__(self, viewport: Viewport, scale: float) -> None:
        self.viewport, self.key = viewport, (viewport, viewport.zoom, scale)
        self._scale, self._density = scale, viewport.zoom * scale  # The second is to the map.
        self.patchwork = Patchwork(viewport.pixels(scale), scale)
        self._board: ShownBoard | None = None
        self._unit = 0.0
        self._pens: dict[str | None, Pen] = {}
        self._known_scenery: dict[Piece, Sprite] = {}
        self._known_segments: dict[tuple[Point, Point], Item] = {}
        self._known_trails: dict[tuple[str, tuple[Point, ...]], list[Item]] = {}
        self._known_tops: dict[Piece, Stroke] = {}
        self._scenery: list[Sprite] = []
        self._road: list[Item] = []
        self._trails: list[Item] = []
        self._tops: tuple[object, list[Stroke]] | None = None

    def unit(self, gap: float) -> float:
        """How large the road is on the stage, against the usual. It goes in steps."""
        return max(0.2, round(20 * gap * self.viewport.zoom / USUAL_SPACING) / 20)

    def _pixel(self, at: Point) -> Point:
        bounds = self.viewport.bounds
        return (at[0] - bounds.x) * self._density, (at[1] - bounds.y) * self._density

    def _corner(self, stage: Stage) -> tuple[int, int]:
        x, y = stage.to_pixel(self.viewport.place(self.viewport.bounds[:2]))
        return round(x), round(y)

    def _window(self, stage: Stage) -> Rect:
        box = self.viewport.box
        size = box.w * self._scale + 2, box.h * self._scale + 2
        return Rect(stage.to_pixel((box.x, box.y)), size)

    def draw_land(
        self, stage: Stage, ground: Ground, paints: Sequence[WetPaint], board: ShownBoard
    ) -> None:
        """All but the squares, and what stands in front of them."""
        assert ground.picture is not None
        self._follow(board)
        wet = (item for paint in paints for item in paint.items(self.patchwork, self._pixel))
        self.patchwork.show(ground.picture, [*wet, *self._scenery, *self._trails, *self._road])
        x, y = corner = self._corner(stage)
        area = self._window(stage).move(-x, -y)
        stage.strokes += self.patchwork.strokes(stage.cache, area, corner)

    def draw_halos(self, stage: Stage, board: ShownBoard, heat: Sequence[int]) -> None:
        """The heat map. It lies under the squares, so that Stars and Arrows stay in sight."""
        viewport, unit = self.viewport, self.unit(board.gap)
        near = viewport.box.grown(60 * unit)
        for step, square in sorted(zip(heat, board.squares[1:-1], strict=True), key=itemgetter(0)):
            if near.holds(at := viewport.place(square.at)):
                stage.image(HEAT[step], at, (74 + 8 * step) * unit + 4)

    def draw_squares(self, stage: Stage, board: ShownBoard) -> None:
        x, y = corner = self._corner(stage)
        now = board.squares, board.above, board.gap, corner
        if not (self._tops and self._tops[0] == now):
            unit, zoom = self.unit(board.gap), self.viewport.zoom
            size = 78 * unit / zoom, 76 * unit / zoom
            rings = [
                Piece(0, Ring(way.colour, INK, 6 * unit), board.squares[way.to].at, size)
                for square in board.squares
                if (way := square.shortcut)
            ]
            pieces = [piece for square in board.squares for piece in square.pieces]
            left, top, right, bottom = self._on_show()
            seen = [
                piece
                for piece in (*rings, *pieces, *board.above)
                if left - piece.size[0] < piece.centre[0] < right + piece.size[0]
                and top - piece.size[1] < piece.centre[1] < bottom + piece.size[1]
            ]
            strokes = _kept(self._known_tops, seen, lambda piece: self._stroke(stage, piece))
            self._tops = now, [(s, x + dx, y + dy, alpha) for s, dx, dy, alpha in strokes]
        stage.strokes += self._tops[1]

    def _on_show(self) -> tuple[float, float, float, float]:
        box, on_map = self.viewport.box, self.viewport.on_map
        return *on_map((box.x, box.y)), *on_map((box.right, box.bottom))

    def _stroke(self, stage: Stage, piece: Piece) -> Stroke:
        if piece.angle or piece.opacity < 1:
            return self._sprite(piece).stroke(stage.cache, self._scale, (0, 0))
        (x, y), by = self._pixel(piece.centre), self._density
        width, height = round(piece.size[0] * by), round(piece.size[1] * by)
        picture = stage.cache.picture(piece.art, width, height, self._scale)
        return picture, round(x - width / 2), round(y - height / 2), 255

    def _sprite(self, piece: Piece) -> Sprite:
        size = piece.size[0] * self._density, piece.size[1] * self._density
        return Sprite(piece.art, self._pixel(piece.centre), size, piece.angle, piece.opacity)

    def _follow(self, board: ShownBoard) -> None:
        before, self._board = self._board, board
        if board is before:
            return
        if self._unit != (unit := self.unit(board.gap)):
            self._unit, self._pens, before = unit, {}, None
            self._known_segments.clear()
            self._known_trails.clear()
        if not before or board.below is not before.below:
            self._scenery = _kept(self._known_scenery, board.below, self._sprite)
        if not before or board.line is not before.line:
            pen, pixel = self._pen(None), self._pixel
            ends = list(pairwise(board.line))
            self._road = _kept(self._known_segments, ends, lambda e: Segment(pen, *map(pixel, e)))
        ways = [*(square.shortcut for square in board.squares), board.loose_trail]
        trails = [(way.colour, tuple(way.trail)) for way in ways if way]
        made = _kept(self._known_trails, trails, lambda trail: self._trail(*trail))
        self._trails = [item for items in made for item in items]

    def _pen(self, colour: str | None) -> Pen:
        """A trail's, or the road's."""
        if colour not in self._pens:
            by, coats = self._unit * self._scale, ((INK, 26), (colour, 20)) if colour else ROAD
            self._pens[colour] = Pen([(c, width * by) for c, width in coats], (2 * by, 5 * by))
        return self._pens[colour]

    def _trail(self, colour: str, trail: Sequence[Point]) -> list[Item]:
        pen, line, by = self._pen(colour), [*map(self._pixel, trail)], self._unit * self._scale
        chevrons = (
            Sprite("kobold/chevron", at, (18 * by, 18 * by), heading // 5 * 5)
            for at, heading in evenly(line, 26 * by)
        )
        return [*(Segment(pen, *ends) for ends in pairwise(line)), *chevrons]
