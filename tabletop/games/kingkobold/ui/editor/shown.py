"""What the editor draws over the ground. Unlike a `Board`, it is cheap to change in each frame."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from tabletop.base.geometry import Point, evenly, rotated, rounded
from tabletop.content.pictures import Album, picture_size, read_header
from tabletop.games.kingkobold.board.course import MapObject
from tabletop.games.kingkobold.board.editing.scenery import is_movable
from tabletop.games.kingkobold.board.load import BoardDraft
from tabletop.games.kingkobold.board.model import Land, Prop, Road, Shortcut, SquareKind, TileLayer
from tabletop.games.kingkobold.ui.land import BARE_SQUARES, flipped
from tabletop.games.kingkobold.ui.layout import LARGEST_UNIT, USUAL_SPACING, BoardLayout
from tabletop.ui.paint.render_cache import Art, Drawing, RenderCache
from tabletop.ui.paint.shapes import Tinted

LARGEST_SHARE = 0.8  # Of the map's side. A larger picture is a backdrop, and part of the ground.


class TileArt(Drawing, frozen=True):
    picture: str
    area: tuple[int, int, int, int] | None = None
    flips: str = ""
    tint: str | None = None
    sheet_width: int = 0  # Of the picture that its area is cut from.

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        width = size[0] * self.sheet_width / self.area[2] if self.area else size[0]
        source = cache.images.at_least(self.picture, width)
        if self.area:
            density = source.width / self.sheet_width
            area = source.get_rect().clip([round(density * number) for number in self.area])
            source = source.subsurface(area) if area else Surface((1, 1), pygame.SRCALPHA)
        made = pygame.transform.smoothscale(flipped(source, self.flips), size)
        if self.tint:
            made.fill(self.tint, special_flags=pygame.BLEND_RGB_MULT)
        return made


_tile_art = lru_cache(1024)(TileArt)  # The very same one is found soonest in a cache.


class Piece(NamedTuple):
    """A picture on the map."""

    id: int  # Of scenery that can be moved; under nought until it is saved. All else has nought.
    art: Art
    centre: Point
    size: Point
    angle: float = 0  # Clockwise.
    opacity: float = 1

    @property
    def foot(self) -> float:
        return self.centre[1] + self.size[1] / 2

    def moved(self, across: float, down: float) -> "Piece":
        return self._replace(centre=(self.centre[0] + across, self.centre[1] + down))

    def distance(self, at: Point) -> float:
        """From its middle. The oval that fills its box ends at 1."""
        x, y = rotated(at, self.centre, -self.angle) if self.angle else at
        width, height = max(1, self.size[0]), max(1, self.size[1])
        return 2 * math.hypot((x - self.centre[0]) / width, (y - self.centre[1]) / height)


class ShownSquare(NamedTuple):
    kind: SquareKind
    at: Point
    pieces: tuple[Piece, ...]  # None for a START or a Ruby that the map lacks.
    shortcut: Shortcut | None = None

    def moved_to(self, at: Point) -> "ShownSquare":
        if at == self.at:
            return self
        pieces = tuple(each.moved(at[0] - self.at[0], at[1] - self.at[1]) for each in self.pieces)
        return ShownSquare(self.kind, at, pieces, self.shortcut)


class ShownBoard(NamedTuple):
    line: list[Point]
    gap: float  # From one square to the next, as far as the road and its squares grow with it.
    squares: list[ShownSquare]
    below: list[Piece]  # The scenery that the road is drawn over.
    above: list[Piece]
    models: dict[SquareKind, ShownSquare]  # How a new square of each kind looks.
    loose_trail: Shortcut | None = None  # One that is being dragged out.

    @property
    def scenery(self) -> Iterable[Piece]:
        """What can be moved, from the front to the back."""
        return (piece for piece in reversed([*self.below, *self.above]) if piece.id)

    def square_at(self, at: Point, reach: float = 0.62) -> int | None:
        """`reach` is in gaps."""
        away = [math.dist(square.at, at) for square in self.squares]
        return away.index(min(away)) if min(away) < reach * self.gap else None

    def new_square(self, kind: SquareKind, at: Point, way: Shortcut | None = None) -> ShownSquare:
        if way is None:
            return self.models[kind].moved_to(at)
        return ShownSquare("arrow", at, _plain_look("arrow", at, way, self.gap), way)

    def with_square(self, number: int, square: ShownSquare) -> "ShownBoard":
        return self._replace(squares=[*self.squares[:number], square, *self.squares[number + 1 :]])

    def without(self, piece: Piece) -> "ShownBoard":
        if piece in self.above:
            return self._replace(above=[each for each in self.above if each is not piece])
        return self._replace(below=[each for each in self.below if each is not piece])

    def with_piece(self, piece: Piece, above: bool = False) -> "ShownBoard":
        """Behind what stands lower on the map."""
        pieces = self.above if above else self.below
        behind = (n + 1 for n in reversed(range(len(pieces))) if pieces[n].foot <= piece.foot)
        at = next(behind, 0)
        pieces = [*pieces[:at], piece, *pieces[at:]]
        return self._replace(above=pieces) if above else self._replace(below=pieces)


def _plain_look(kind: str, at: Point, way: Shortcut | None, gap: float) -> tuple[Piece, ...]:
    """As the race draws a square that has no tile."""
    (x, y), unit = at, gap / USUAL_SPACING
    if way is None:
        name, (width, height), lift = BARE_SQUARES.get(kind, BARE_SQUARES["square"])
        return (Piece(0, name, (x, y + lift * unit), (width * unit, height * unit)),)
    heading = next(evenly(way.trail, gap), (at, 0))[1]
    return (
        Piece(0, Tinted("kobold/square-blank", way.colour), at, (68 * unit, 68 * unit)),
        Piece(0, "kobold/arrow-glyph", (x, y - 3 * unit), (42 * unit, 42 * unit), heading),
    )


class Parted(NamedTuple):
    board: ShownBoard
    ground: list[TileLayer | Prop]
    tiles: int  # How many of the land's tiles the ground needs, from the first.


def parted(draft: BoardDraft, album: Album) -> Parted:
    """The ground takes the tiles and the backdrops, and whatever they cover."""
    land, owners, raced = draft.board.land, _owners(draft), BoardLayout(draft.board)
    gap = min(draft.board.gap, LARGEST_UNIT * USUAL_SPACING / raced.zoom)
    road, largest = land.layers.index(Road()), LARGEST_SHARE * max(raced.land.size) / raced.zoom
    covering = [
        number
        for number, layer in enumerate(land.layers)
        if isinstance(layer, TileLayer)
        or (isinstance(layer, Prop) and max(layer.size) > largest)
        or (number < road and number not in owners)
    ]
    ground: list[TileLayer | Prop] = []
    below, above, looks = list[Piece](), list[Piece](), dict[int, Piece]()
    for number, layer in enumerate(land.layers):
        owner = owners.get(number)
        if isinstance(layer, Road):
            continue
        if isinstance(layer, Prop) and owner and owner.is_course and max(layer.size) <= largest:
            looks[id(owner)] = _piece(land, album, layer, 0)
        elif isinstance(layer, TileLayer) or (covering and number <= covering[-1]):
            ground.append(layer)
        else:
            piece = _piece(land, album, layer, owner.id if owner and is_movable(owner) else 0)
            (below if number < road else above).append(piece)
    squares = []
    for owner, each in zip(draft.course.ordered, draft.board.squares, strict=True):
        own = looks.pop(id(owner), None)
        plain = _plain_look(each.kind, each.at, each.shortcut, gap) if each.bare else ()
        squares.append(ShownSquare(each.kind, each.at, (own,) if own else plain, each.shortcut))
    above += looks.values()  # A second START, say.
    line = rounded(draft.board.path, 0.6 * draft.board.gap)
    board = ShownBoard(line, gap, squares, below, above, _models(squares, gap))
    tiles = (each.tile + 1 if isinstance(each, Prop) else max(land.cells(each)) for each in ground)
    return Parted(board, ground, max(tiles, default=0))


def _owners(draft: BoardDraft) -> dict[int, MapObject]:
    """The object that each of the land's layers shows, if any does. Both come in one order."""
    objects = [each for each in draft.course.objects if each.prop]
    owners: dict[int, MapObject] = {}
    for number, layer in enumerate(draft.board.land.layers):
        if len(owners) < len(objects) and layer == objects[len(owners)].prop:
            owners[number] = objects[len(owners)]
    return owners


@lru_cache(64)
def _shipped_size(name: str) -> tuple[int, int]:
    return picture_size(name, {})


def _piece(land: Land, album: Album, prop: Prop, id: int) -> Piece:
    tile = land.tiles[prop.tile]
    own = album.get(tile.picture)
    sheet = (read_header(own).size if own else _shipped_size(tile.picture)) if tile.area else (0, 0)
    art = _tile_art(tile.picture, tile.area, tile.flips, tile.tint, sheet[0])
    return Piece(id, art, prop.centre, prop.size, prop.angle, prop.opacity)


def _models(squares: list[ShownSquare], gap: float) -> dict[SquareKind, ShownSquare]:
    kinds: tuple[SquareKind, ...] = "start", "square", "star", "ruby"
    plain = {
        kind: ShownSquare(kind, (0, 0), _plain_look(kind, (0, 0), None, gap)) for kind in kinds
    }
    return plain | {each.kind: each for each in squares if each.pieces and each.kind in kinds}
