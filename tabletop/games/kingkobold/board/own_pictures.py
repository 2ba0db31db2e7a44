"""Gives a board copies of its own pictures, no larger than it can be shown or printed.

They are not turned upright, as Tiled doesn't turn them, and the squares were placed by its view.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.content.picture_bytes import Area, Size
from tabletop.content.pictures import LONGEST_SIDE, Album, add_copy, read_header, scaled
from tabletop.games.kingkobold.board.model import Board, Prop, Tile

WHOLE_BOARD = 3072, 2160  # Pixels, in a 4K window.
BETWEEN_SQUARES = 160  # Pixels, on paper. A close view in 4K has fewer.
MOST_PIXELS = 40_000_000  # That a land is ever painted with.
SMALL = 1 << 20  # A picture of no more pixels is kept at its size.


class Source(NamedTuple):
    size: Size
    read: Callable[[], bytes]
    clear: str | None = None  # A colour to drop.
    blame: Callable[[Exception], ValueError] = ValueError  # Adds the file's name to an error.


def copy_pictures(board: Board, sources: Mapping[str, Source], album: Album) -> None:
    """Each tile that names a source then names its copy, and is drawn as it was."""
    land, density = board.land, _density(board)
    shown = defaultdict(list)
    for layer in land.layers:
        if isinstance(layer, Prop):
            shown[layer.tile].append(layer.size)
    users: dict[str, list[Tile]] = defaultdict(list)
    scales: dict[str, float] = defaultdict(float)
    for number, tile in enumerate(land.tiles):
        if source := sources.get(tile.picture):
            natural = tile.natural(source.size)
            sizes = shown.get(number) or [tile.size or natural]
            stretch = max(size[n] / natural[n] for size in sizes for n in (0, 1))
            scales[tile.picture] = max(scales[tile.picture], density * stretch)
            users[tile.picture].append(tile)
    for name, tiles in users.items():
        source = sources[name]
        try:
            _copy(source, tiles, scales[name], album)
        except (BadFileError, ValueError) as error:
            raise source.blame(error) from error


def _density(board: Board) -> float:
    """The most pixels that one of the map's own ever gets."""
    left, top, right, bottom = board.land.extent
    width, height = right - left, bottom - top
    whole = min(WHOLE_BOARD[0] / width, WHOLE_BOARD[1] / height)
    close = min(BETWEEN_SQUARES / board.gap, math.sqrt(MOST_PIXELS / width / height))
    return max(whole, close)


def _copy(source: Source, tiles: list[Tile], scale: float, album: Album) -> None:
    size, area, (width, height) = source.size, None, source.size
    shown = [tile.size or tile.natural(size) for tile in tiles]
    large = width * height > SMALL or max(size) > LONGEST_SIDE
    if large and any(tile.area for tile in tiles):
        size, area = _trim_sheet(tiles, size, scale)
    elif large and (scale < 0.8 or max(size) > LONGEST_SIDE):
        size = scaled(size, min(scale, LONGEST_SIDE / max(size)))
    name = add_copy(source.read(), album, size, area, source.clear)
    for tile, before in zip(tiles, shown, strict=True):
        tile.picture = name
        if size != source.size:
            tile.size = before


def _trim_sheet(tiles: list[Tile], size: Size, scale: float) -> tuple[Size, Area]:
    """The size of the copy, and the part that it is of. The tiles get their areas in it.

    It is shrunk by a number that leaves every tile in whole pixels.
    """
    areas = [tile.area or (0, 0, *size) for tile in tiles]
    left, top = (min(each[n] for each in areas) for n in (0, 1))
    right, bottom = (max(each[n] + each[n + 2] for each in areas) for n in (0, 1))
    block = math.gcd(*(n for x, y, w, h in areas for n in (x - left, y - top, w, h)))
    common = math.gcd(block, left, top)
    left, top = left - left % block, top - top % block
    by = max(n for n in range(1, common + 1) if n == 1 or (common % n == 0 and n * scale <= 1))
    for tile, (x, y, w, h) in zip(tiles, areas, strict=True):
        tile.area = (x - left) // by, (y - top) // by, w // by, h // by
    return ((right - left) // by, (bottom - top) // by), (left, top, right, bottom)


def copy_saved_pictures(board: Board, originals: Album, album: Album) -> None:
    """For a board from a save, which may hold the files as they came."""
    names = [tile.picture for tile in board.land.tiles if tile.picture in originals]
    sizes = {name: read_header(originals[name]).size for name in dict.fromkeys(names)}
    board.land.verify_areas(sizes)
    sources = {
        name: Source(size, partial(originals.__getitem__, name)) for name, size in sizes.items()
    }
    copy_pictures(board, sources, album)
