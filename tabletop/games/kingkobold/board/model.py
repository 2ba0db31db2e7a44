"""A board as the game and its saves hold it: the course to run and the land to draw."""

import math
import struct
import zlib
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

import kingkobold
from tabletop.base.files import MEGABYTE
from tabletop.content.pictures import Album, picture_size
from tabletop.i18n.translate import tr

MOST_SQUARES = 5_000
MOST_CELLS = 1_000_000  # In one tile layer.
MOST_CELLS_IN_ALL = 10_000_000
MOST_POINTS = 2_000  # In the path, or in one trail.
LARGEST_BOARD = 16 * MEGABYTE  # As JSON. A guest is sent it in one message.
FARTHEST = 100_000  # Pixels from the map's corner.

Distance = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Size = Annotated[int, Meta(ge=1, le=FARTHEST)]
Spot = tuple[Distance, Distance]
Extent = Annotated[float, Meta(ge=0, le=FARTHEST)]
Polyline = Annotated[list[Spot], Meta(min_length=2, max_length=MOST_POINTS + 2)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]
Opacity = Annotated[float, Meta(ge=0, le=1)]
SquareKind = Literal["start", "square", "star", "arrow", "ruby"]


class Shortcut(msgspec.Struct):
    to: int
    colour: Colour
    trail: Polyline


class Square(msgspec.Struct, omit_defaults=True):
    kind: SquareKind
    at: Spot
    bare: bool = False  # The map gives it no tile, so the game draws it.
    shortcut: Shortcut | None = None


class Tile(msgspec.Struct, array_like=True):
    picture: str
    area: tuple[int, int, Size, Size] | None  # None is the whole picture.
    offset: Spot = (0, 0)
    # Any of "d" (diagonal), "h" and "v", applied in that order.
    flips: Annotated[str, Meta(pattern=r"^d?h?v?\Z")] = ""
    tint: Colour | None = None
    size: tuple[Extent, Extent] | None = None  # In a tile layer, if it is not the picture's own.

    def natural(self, picture: tuple[int, int]) -> tuple[int, int]:
        """Its size when cut from a picture of that size, and flipped."""
        width, height = self.area[2:] if self.area else picture
        return (height, width) if "d" in self.flips else (width, height)


class TileLayer(msgspec.Struct, tag="tiles", tag_field="kind"):
    cells: bytes
    offset: Spot
    opacity: Opacity


class Prop(msgspec.Struct, tag="prop", tag_field="kind", omit_defaults=True):
    """A tile object, or an image layer."""

    tile: int
    centre: Spot
    size: tuple[Extent, Extent]
    angle: Distance = 0
    opacity: Opacity = 1


class Road(msgspec.Struct, tag="road", tag_field="kind"):
    """Where, among the layers, the game draws the road and the trails."""


class Land(msgspec.Struct):
    columns: Size
    rows: Size
    cell: tuple[Size, Size]
    colour: Colour | None
    tiles: list[Tile]
    layers: list[TileLayer | Prop | Road]
    order: Literal["right-down", "right-up", "left-down", "left-up"] = "right-down"
    # How far what is drawn reaches past the grid: left, up, right and down.
    beyond: tuple[Extent, Extent, Extent, Extent] | msgspec.UnsetType = msgspec.UNSET

    def __post_init__(self) -> None:
        tiled = sum(isinstance(layer, TileLayer) for layer in self.layers)
        limit_cells(self.columns * self.rows, tiled)
        if self.layers.count(Road()) != 1:
            raise ValueError(tr("a map needs one road"))
        for layer in self.layers:
            if isinstance(layer, Prop) and not 0 <= layer.tile < len(self.tiles):
                raise ValueError(tr("an object has no tile"))
            if isinstance(layer, TileLayer) and max(self.cells(layer)) > len(self.tiles):
                raise ValueError(tr("a layer uses a tile that the map lacks"))

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell[0], self.rows * self.cell[1]

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the grid, with all that reaches past it."""
        left, up, right, down = self.beyond or (0, 0, 0, 0)
        return -left, -up, self.size[0] + right, self.size[1] + down

    def cells(self, layer: TileLayer) -> Sequence[int]:
        """Row by row, each cell's place in `tiles` counted from 1, or 0 for none."""
        count = self.columns * self.rows
        try:
            return struct.unpack(
                f"<{count}I", zlib.decompressobj().decompress(layer.cells, 4 * count)
            )
        except (zlib.error, struct.error) as error:
            raise ValueError(tr("a tile layer is damaged")) from error

    def picture_sizes(self, album: Album) -> dict[str, tuple[int, int]]:
        """Raises ValueError for a picture that is missing or can't be drawn."""
        names = dict.fromkeys(tile.picture for tile in self.tiles)
        return {name: picture_size(name, album) for name in names}

    def verify_areas(self, sizes: Mapping[str, tuple[int, int]]) -> None:
        """Of the tiles that are cut from pictures of these names."""
        for tile in self.tiles:
            if tile.area and tile.picture in sizes:
                (x, y, width, height), (across, down) = tile.area, sizes[tile.picture]
                if not (0 <= x <= across - width and 0 <= y <= down - height):
                    raise ValueError(tr("a tile lies outside its picture"))


def limit_cells(cells: int, layers: int) -> None:
    if cells > MOST_CELLS or cells * layers > MOST_CELLS_IN_ALL:
        raise ValueError(
            tr(
                "a map may have at most {limit} cells, and {total} in all its layers together",
                limit=f"{MOST_CELLS:,}",
                total=f"{MOST_CELLS_IN_ALL:,}",
            )
        )


def limit_size(size: int) -> None:
    if size > LARGEST_BOARD:
        raise ValueError(
            tr(
                "the board takes over {limit} MB in a save; use fewer trail points, different "
                "tiles or repeats of an image",
                limit=LARGEST_BOARD // MEGABYTE,
            )
        )


def pack_cells(cells: Sequence[int]) -> bytes:
    return zlib.compress(struct.pack(f"<{len(cells)}I", *cells))


class Board(msgspec.Struct):
    squares: list[Square]  # START, the squares in order, and the Ruby.
    path: Polyline
    land: Land

    def __post_init__(self) -> None:
        if not 2 <= len(self.squares) <= MOST_SQUARES + 2:
            raise ValueError(
                tr(
                    "a board needs START, the Ruby and at most {limit} squares",
                    limit=f"{MOST_SQUARES:,}",
                )
            )
        start, *steps, ruby = (square.kind for square in self.squares)
        if (start, ruby) != ("start", "ruby") or {start, ruby} & set(steps):
            raise ValueError(tr("a board must run from one START to one Ruby"))
        if any((square.kind == "arrow") != bool(square.shortcut) for square in self.squares):
            raise ValueError(tr("every Arrow needs a shortcut, and no other square may have one"))
        self.for_engine()

    @property
    def gap(self) -> float:
        """The usual distance from one square to the next."""
        return max(1, median(math.dist(a.at, b.at) for a, b in pairwise(self.squares)))

    def for_engine(self) -> kingkobold.Board:
        numbered = list(enumerate(self.squares))
        return kingkobold.Board(
            len(self.squares) - 2,
            frozenset(number for number, square in numbered if square.kind == "star"),
            {number: square.shortcut.to for number, square in numbered if square.shortcut},
        )

    def summary(self) -> str:
        board = self.for_engine()
        return tr(
            "a King Kobold board (squares: {squares}, Stars: {stars}, Arrows: {arrows})",
            squares=board.squares,
            stars=len(board.stars),
            arrows=len(board.arrows),
        )
