"""Terrain as a Tiled map holds it."""

from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tabletop.base.errors import BadFileError
from tabletop.base.files import read_bytes, write_whole
from tabletop.games.kingkobold.board.model import Land
from tabletop.games.kingkobold.board.terrain.borders import Place
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KINDS, Kind
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK, COLUMNS, Piece, is_rough
from tabletop.games.kingkobold.board.terrain.tracing import traced
from tabletop.games.kingkobold.board.tile_data import FLIPS, NUMBER, cells_of, grid_size
from tabletop.games.kingkobold.board.tiled_file import (
    LARGEST_MAP_FILE,
    first_letter,
    read_tiled_file,
)
from tabletop.i18n.translate import tr


class Tileset(NamedTuple):
    kind: Kind
    first: int

    def gid(self, piece: Piece) -> int:
        return self.first + piece.number + sum(FLIPS[flip] for flip in piece.flips)

    def piece(self, gid: int) -> Piece | None:
        if 0 <= (number := (gid & NUMBER) - self.first) < BLOCK * len(self.kind.levels):
            return Piece(number, "".join(flip for flip, flag in FLIPS.items() if gid & flag))
        return None

    def pieces(self, gids: Mapping[Place, int]) -> dict[Place, Piece]:
        known = {gid: self.piece(gid) for gid in set(gids.values())}
        return {cell: piece for cell, gid in gids.items() if (piece := known[gid])}


def terrain_tilesets(root: Element) -> Iterator[tuple[Element, Tileset]]:
    for node in root.findall("tileset"):
        source = PurePosixPath(node.get("source", ""))
        if source.parent.name == "terrain" and source.stem in KINDS:
            yield node, Tileset(KINDS[source.stem], int(node.get("firstgid", 1)))


def gids_of(layer: Element, columns: int, rows: int) -> dict[Place, int]:
    cells = cells_of(layer, layer.find("data"), columns * rows)
    return {(n % columns, n // columns): gid for n, gid in enumerate(cells) if gid}


def set_gids(layer: Element, columns: int, rows: int, gids: Mapping[Place, int]) -> None:
    lines = (",".join(str(gids.get((x, y), 0)) for x in range(columns)) for y in range(rows))
    data = Element("data", encoding="csv")
    data.text = "\n" + ",\n".join(lines) + "\n"
    layer[:] = [*(node for node in layer if node.tag != "data"), data]


def as_tmx(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def has_rough_borders(land: Land) -> bool:
    """Whether Tiled's brush has painted some of it."""
    return any(
        is_rough(Piece(tile.area[1] // CELL * COLUMNS + tile.area[0] // CELL))
        for tile in land.tiles
        if tile.area and tile.picture.startswith("map/terrain-")
    )


def smooth_borders(file: Path) -> None:
    """Redraw as curves what Tiled's brush has painted. The file as it was is kept beside it."""
    before, root = read_bytes(file, LARGEST_MAP_FILE), read_tiled_file(file, "map")
    if first_letter(before) != b"<" or root.get("infinite") == "1":
        raise BadFileError(file, tr("only a .tmx map that is not infinite can be smoothed"))
    try:
        for layer in root.iter("layer"):
            _smooth_layer(root, layer)
        write_whole(file.with_name(f"{file.name}.bak"), before)
        write_whole(file, as_tmx(root))
    except ValueError as error:
        raise BadFileError(file, str(error)) from error
    except OSError as error:
        raise BadFileError(file, error) from error


def _smooth_layer(root: Element, layer: Element) -> None:
    columns, rows = grid_size(root)[:2]
    gids = gids_of(layer, columns, rows)
    for _, tileset in terrain_tilesets(root):
        if any(map(is_rough, (old := tileset.pieces(gids)).values())):
            new = traced(tileset.kind, columns, rows, old).pieces()
            others = {cell: gid for cell, gid in gids.items() if cell not in old}
            gids = {cell: tileset.gid(piece) for cell, piece in new.items()} | others
            set_gids(layer, columns, rows, gids)
