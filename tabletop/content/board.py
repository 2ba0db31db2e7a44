"""A board as the game and its saves hold it: the course to run and the land to draw."""

import struct
import zlib
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

import kingkobold

MOST_SQUARES = 5_000
MOST_CELLS = 1_000_000  # In one tile layer.
FARTHEST = 100_000  # Pixels from the map's corner.

Distance = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Size = Annotated[int, Meta(ge=1, le=FARTHEST)]
Spot = tuple[Distance, Distance]
Line = Annotated[list[Spot], Meta(min_length=2)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
Opacity = Annotated[float, Meta(ge=0, le=1)]
SquareKind = Literal["start", "square", "star", "arrow", "ruby"]


class Shortcut(msgspec.Struct):
    to: int
    colour: Colour
    trail: Line


class Square(msgspec.Struct, omit_defaults=True):
    kind: SquareKind
    at: Spot
    bare: bool = False  # The map gives it no tile, so the game draws it.
    shortcut: Shortcut | None = None


class Tile(msgspec.Struct, array_like=True):
    picture: str
    area: tuple[int, int, Size, Size] | None  # None is the whole picture.
    offset: Spot = (0, 0)
    flips: str = ""  # Any of "d" (diagonal), "h" and "v", applied in that order.


class TileLayer(msgspec.Struct, tag="tiles", tag_field="kind"):
    cells: bytes
    offset: Spot
    opacity: Opacity


class Prop(msgspec.Struct, tag="prop", tag_field="kind", omit_defaults=True):
    """A tile object, or an image layer."""

    tile: int
    centre: Spot
    size: Spot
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

    def __post_init__(self) -> None:
        if self.columns * self.rows > MOST_CELLS:
            raise ValueError(f"a map may have at most {MOST_CELLS:,} cells")
        for layer in self.layers:
            if isinstance(layer, Prop) and not 0 <= layer.tile < len(self.tiles):
                raise ValueError("an object has no tile")
            if isinstance(layer, TileLayer) and max(self.cells(layer)) > len(self.tiles):
                raise ValueError("a layer uses a tile that the map lacks")

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell[0], self.rows * self.cell[1]

    def cells(self, layer: TileLayer) -> Sequence[int]:
        """Row by row, each cell's place in `tiles` counted from 1, or 0 for none."""
        count = self.columns * self.rows
        try:
            return struct.unpack(
                f"<{count}I", zlib.decompressobj().decompress(layer.cells, 4 * count)
            )
        except (zlib.error, struct.error) as error:
            raise ValueError("a tile layer is damaged") from error


def pack_cells(cells: Sequence[int]) -> bytes:
    return zlib.compress(struct.pack(f"<{len(cells)}I", *cells))


class Board(msgspec.Struct):
    squares: list[Square]  # START, the squares in order, and the Ruby.
    path: Line
    land: Land

    def __post_init__(self) -> None:
        if not 2 <= len(self.squares) <= MOST_SQUARES + 2:
            raise ValueError(f"a board needs START, the Ruby and at most {MOST_SQUARES:,} squares")
        self.for_engine()

    def for_engine(self) -> kingkobold.Board:
        numbered = list(enumerate(self.squares))
        return kingkobold.Board(
            len(self.squares) - 2,
            frozenset(number for number, square in numbered if square.kind == "star"),
            {number: square.shortcut.to for number, square in numbered if square.shortcut},
        )

    def summary(self) -> str:
        board = self.for_engine()
        return (
            f"a King Kobold board (squares: {board.squares}, Stars: {len(board.stars)}, "
            f"Arrows: {len(board.arrows)})"
        )
