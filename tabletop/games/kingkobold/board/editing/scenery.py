"""Stamping, moving and removing the pictures that stand on a board."""

import math

from tabletop.base.errors import UserError
from tabletop.base.geometry import Point
from tabletop.content.new_picture import NewPicture
from tabletop.games.kingkobold.board.course import SQUARES, MapObject
from tabletop.games.kingkobold.board.editing.catalogue import shipped_tiles
from tabletop.games.kingkobold.board.editing.document import MapDocument, MapLayer
from tabletop.games.kingkobold.board.editing.objects import (
    Placed,
    add_object,
    course_of,
    gone,
    objects_in,
    objects_of,
)
from tabletop.games.kingkobold.board.editing.own_tiles import forget_if_unused, own_gid
from tabletop.games.kingkobold.board.editing.tilesets import FLIPPED
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.board.terrain.kinds import CELL
from tabletop.i18n.translate import tr

LAYER, BACKGROUND = "scenery", "background"
# The shipped pictures are drawn for a map of this size, whose squares are no further apart.
USUAL_SIZE, WIDEST_GAP = (3072, 2160), 215
OWN_SIDE = 340  # The longer side of a user's picture, as it is first stamped on such a map.
SMALLEST, LARGEST = 36, 1600  # The longer side of anything there, when it is resized.


def _scale(size: Point, cell: Point, gap: float) -> float:
    """A larger map has more room, and not larger trees, unless its cells or squares are larger."""
    by_area = math.sqrt(math.prod(size) / math.prod(USUAL_SIZE))
    return min(by_area, max(min(cell) / CELL, gap / WIDEST_GAP))


def scenery_scale(board: Board) -> float:
    """What a shipped picture's size is multiplied by on this board."""
    return _scale(board.land.size, board.land.cell, board.gap)


def scale_of(doc: MapDocument, gap: float | None = None) -> float:
    least = _scale(doc.size, doc.cell, 0)
    if least == _scale(doc.size, doc.cell, math.inf):
        return least  # That spares each stamp a reading of the whole course.
    return _scale(doc.size, doc.cell, gap or course_of(doc).gap)


def stamped_size(board: Board, picture: Point) -> Point:
    """Of a user's picture of that size."""
    return _own_size(picture, scenery_scale(board))


def _own_size(picture: Point, scale: float) -> Point:
    factor = scale * OWN_SIDE / max(picture)
    return picture[0] * factor, picture[1] * factor


def is_movable(map_object: MapObject) -> bool:
    return bool(map_object.prop) and not map_object.locked and not map_object.is_course


def stamp(
    doc: MapDocument, tileset: str, tile: int, at: Point, scale: float = 1, flipped: bool = False
) -> int:
    """Returns the new object's id. `at` is its centre."""
    gid = doc.tileset(tileset) + tile
    if (found := doc.tilesets.tile(gid)) is None:
        raise UserError(tr("That picture is missing."))
    factor = scale * scale_of(doc)
    return _add(doc, gid + FLIPPED * flipped, at, (found.size[0] * factor, found.size[1] * factor))


def stamp_picture(
    doc: MapDocument, picture: NewPicture, at: Point, scale: float = 1, flipped: bool = False
) -> int:
    gid = own_gid(doc, picture) + FLIPPED * flipped
    return _add(doc, gid, at, _own_size(picture.size, scale * scale_of(doc)))


def add_shipped(doc: MapDocument, name: str, centre: Point, size: Point, angle: float) -> Placed:
    tile = shipped_tiles()[name]
    placed = add_object(
        doc, _scenery_layer(doc), centre, doc.tileset(tile.tileset) + tile.tile, size
    )
    placed.turn(round(angle))
    sort_in(placed)
    return placed


def copy(doc: MapDocument, id: int, at: Point) -> int:
    """Stamps the same picture again, at the same size."""
    model = _movable(doc, id)
    assert model.tile is not None
    return _add(doc, doc.tilesets.gid(model.tile) | model.flips, at, model.size)


def move(doc: MapDocument, id: int, to: Point) -> None:
    placed = _movable(doc, id)
    if math.dist(placed.centre, to) > 0.1:
        placed.move_to(_inside(doc, to))
        sort_in(placed)


def flip(doc: MapDocument, id: int) -> None:
    placed = _movable(doc, id)
    assert placed.tile is not None
    placed.node.set("gid", str(doc.tilesets.gid(placed.tile) | (placed.flips ^ FLIPPED)))


def resize(doc: MapDocument, id: int, factor: float) -> None:
    """It stays standing where it stood."""
    placed, scale = _movable(doc, id), scale_of(doc)
    (width, height), (x, y) = placed.size, placed.centre
    least, most = (side * scale / max(width, height) for side in (SMALLEST, LARGEST))
    factor = min(max(factor, min(1, least)), max(1, most))
    placed.resize((width * factor, height * factor))
    foot = y + height * (1 - factor) / 2
    placed.move_to((x, min(max(foot, min(0, y)), max(doc.size[1], y))))


def remove(doc: MapDocument, id: int) -> None:
    placed = _movable(doc, id)
    placed.remove()
    forget_if_unused(doc, placed.tile)


def sort_in(placed: Placed) -> None:
    """Behind what stands lower on the map. Tiled does that itself, unless told to go by index."""
    layer = placed.layer.node
    if layer.get("draworder") == "index":
        foot = placed.foot
        layer.remove(placed.node)
        others = objects_in(placed.doc, placed.layer)
        behind = [each.node for each in others if each.foot <= foot]
        if behind or not others:
            at = list(layer).index(behind[-1]) + 1 if behind else len(layer)
        else:
            at = list(layer).index(others[0].node)
        layer.insert(at, placed.node)


def _add(doc: MapDocument, gid: int, at: Point, size: Point) -> int:
    placed = add_object(doc, _scenery_layer(doc), _inside(doc, at), gid, size)
    sort_in(placed)
    return placed.id


def _scenery_layer(doc: MapDocument) -> MapLayer:
    """One that no background covers. A new one lies just under the course."""
    for layer in reversed(doc.layers()):
        node, name = layer.node, layer.node.get("name")
        if node.tag == "objectgroup" and name == LAYER and layer.is_open:
            return layer
        if layer.placing.visible and name == BACKGROUND:
            break
    return doc.add_layer("objectgroup", LAYER, lowest_course_layer(doc))


def lowest_course_layer(doc: MapDocument) -> MapLayer | None:
    """Where the road is drawn: under the first squares that have tiles, or else over all."""
    tiled = (each for each in objects_of(doc) if each.kind in SQUARES and each.tile)
    return next((each.layer for each in tiled if each.is_shown), None)


def _inside(doc: MapDocument, at: Point) -> Point:
    left, top, right, bottom = doc.extent()
    return min(max(at[0], left), right), min(max(at[1], top), bottom)


def _movable(doc: MapDocument, id: int) -> Placed:
    if not (named := [each for each in objects_of(doc) if each.id == id]):
        raise gone()
    if not (free := [each for each in named if each.is_scenery]):
        raise UserError(tr("That one is fixed in place. Tiled can change it."))
    return free[0]
