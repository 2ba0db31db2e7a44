"""Empties a map for a new board. What was made in Tiled is hidden, and never removed."""

from tabletop.base.errors import UserError
from tabletop.games.kingkobold.board.course import CLASSES
from tabletop.games.kingkobold.board.editing.background import set_background
from tabletop.games.kingkobold.board.editing.document import MapDocument, MapLayer
from tabletop.games.kingkobold.board.editing.land_tilesets import tilesets_in
from tabletop.games.kingkobold.board.editing.objects import Placed, objects_in, objects_of
from tabletop.games.kingkobold.board.editing.older_coast import older_gids
from tabletop.games.kingkobold.board.editing.own_tiles import forget_if_unused
from tabletop.games.kingkobold.board.editing.surprise.landscape import BACKDROPS
from tabletop.games.kingkobold.board.editing.surprise.shapes import COLUMNS, HEIGHT, ROWS, WIDTH
from tabletop.games.kingkobold.board.editing.surprise.trimmings import GLOWS
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KIND_OF, KINDS
from tabletop.games.kingkobold.board.tile_data import NUMBER
from tabletop.i18n.translate import tr

_OUR_LAYERS = "outlines", "scenery", "path", "squares", *GLOWS


def clear(doc: MapDocument) -> None:
    """It is then one screen in size."""
    set_background(doc, None)
    theirs = [layer for layer in doc.layers("layer") if not _is_terrain(doc, layer)]
    objects = objects_of(doc)
    trails = {each.properties.get("trail") for each in objects if each.kind == "arrow"}
    course = [each for each in objects if each.kind in CLASSES or str(each.id) in trails]
    fits = (doc.columns, doc.rows, doc.cell) == (COLUMNS, ROWS, (CELL, CELL))
    if doc.is_infinite or (theirs and not fits) or any(map(_is_guarded, course)):
        raise UserError(
            tr("This map has work from Tiled that a surprise would spoil. Try it on a new board.")
        )
    for each in course:
        each.remove()
    for layer in doc.layers():
        if layer.node.tag == "objectgroup":
            _clear_objects(doc, layer)
        elif layer.node.tag == "layer" and layer not in theirs:
            layer.parent.remove(layer.node)
        else:
            layer.node.set("visible", "0")
    sizes = {"width": COLUMNS, "height": ROWS, "tilewidth": CELL, "tileheight": CELL}
    doc.root.attrib |= {key: str(size) for key, size in sizes.items()}
    doc.columns, doc.rows, doc.cell, doc.size = COLUMNS, ROWS, (CELL, CELL), (WIDTH, HEIGHT)


def _is_guarded(placed: Placed) -> bool:
    return placed.has_notes or placed.layer.placing.locked


def _is_plain(layer: MapLayer) -> bool:
    return not layer.placing.locked and layer.node.find("properties") is None


def _is_terrain(doc: MapDocument, layer: MapLayer) -> bool:
    name, gids = layer.node.get("name", ""), set(doc.cells(layer.node).values())
    if not (layer.is_open and _is_plain(layer)):
        return False
    if (kind := BACKDROPS.get(name, name)) in KINDS:
        tileset = tilesets_in(doc).get(kind)
        if all(tileset and tileset.piece(gid) for gid in gids):
            return True
    older = older_gids(doc)
    return bool(gids) and all(gid & NUMBER in older for gid in gids)


def _clear_objects(doc: MapDocument, layer: MapLayer) -> None:
    name = layer.node.get("name")
    for each in objects_in(doc, layer):
        is_outline = name == "outlines" and each.node.get("name") in KIND_OF
        if is_outline or (each.is_scenery and not each.has_notes and name in _OUR_LAYERS):
            each.remove()
            forget_if_unused(doc, each.tile)
        elif each.tile and each.is_shown:
            each.node.set("visible", "0")
    if name in _OUR_LAYERS and _is_plain(layer) and not len(layer.node):
        layer.parent.remove(layer.node)
