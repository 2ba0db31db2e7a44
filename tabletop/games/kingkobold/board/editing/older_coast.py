"""Indaria's land is of older tiles, which the brush can't change. So a sea is laid over its own."""

import io
from collections.abc import Collection
from typing import TYPE_CHECKING

from tabletop.games.kingkobold.board.editing.document import MapDocument, MapLayer
from tabletop.games.kingkobold.board.terrain.areas import Measured
from tabletop.games.kingkobold.board.terrain.borders import Place
from tabletop.games.kingkobold.board.terrain.contour import true_depths
from tabletop.games.kingkobold.board.terrain.ground import BAND, Sheet
from tabletop.games.kingkobold.board.terrain.kinds import KINDS

if TYPE_CHECKING:
    from PIL.Image import Image

_TILESET = "land"
_SIDE = 24


def older_gids(doc: MapDocument) -> range:
    first = doc.tilesets.find(_TILESET)
    return range(first, first + dict(doc.tilesets)[first].count()) if first else range(0)


def _sand(doc: MapDocument) -> MapLayer | None:
    return next((each for each in doc.layers("layer") if each.node.get("name") == "sand"), None)


def older_land(doc: MapDocument) -> "Image | None":
    """If the map has such land: a picture of it, which is black at sea."""
    first = doc.tilesets.find(_TILESET) if doc.cell == (_SIDE, _SIDE) else None
    if not (first and (sand := _sand(doc))):
        return None
    from PIL import Image

    tileset = dict(doc.tilesets)[first]
    file = tileset.named(next(tileset.node.iter("image")))
    with Image.open(io.BytesIO(doc.folder.read(file))) as opened:
        tiles = opened.convert("RGBA").getchannel("A")
    land = Image.new("L", doc.size)
    for (x, y), gid in doc.cells(sand.node).items():
        top, left = (_SIDE * n for n in divmod(gid - first, tiles.width // _SIDE))
        if 0 <= top < tiles.height:
            land.paste(tiles.crop((left, top, left + _SIDE, top + _SIDE)), (x * _SIDE, y * _SIDE))
    return land


def older_sea(doc: MapDocument, cells: Collection[Place]) -> Sheet | None:
    """If the map has such land, and any of the cells lies on its beach or beyond."""
    if not ((sand := _sand(doc)) and sand.is_open and (land := older_land(doc))):
        return None
    from PIL import ImageFilter

    # So blurred, it fades evenly over the cell to each side of the waterline.
    faded = land.filter(ImageFilter.BoxBlur(_SIDE)).tobytes()
    xs, ys = ([*range(0, side, _SIDE), side - 1] for side in doc.size)
    depths = true_depths([[127.5 - faded[y * land.width + x] for x in xs] for y in ys])
    if all(depths[y * len(xs) + x] < -2 * BAND for x, y in cells):
        return None
    sea = Sheet(KINDS["sea"], doc.columns, doc.rows)
    sea.paint(Measured(depths))
    return sea
