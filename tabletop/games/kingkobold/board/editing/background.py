"""A user's picture as the whole ground of a board.

It is one tile object in a locked layer of its own. An image layer can't be scaled, so the picture
would have had to be saved again at the map's size.
"""

from xml.etree.ElementTree import Element

from tabletop.content.new_picture import NewPicture
from tabletop.games.kingkobold.board.editing.document import MapDocument, MapLayer
from tabletop.games.kingkobold.board.editing.objects import (
    Placed,
    add_object,
    course_of,
    objects_of,
)
from tabletop.games.kingkobold.board.editing.own_tiles import forget_if_unused, is_own, own_gid
from tabletop.games.kingkobold.board.editing.scenery import BACKGROUND, lowest_course_layer
from tabletop.games.kingkobold.board.load import BoardDraft

_HIDES = "hides"  # Its property: the ids of the scenery that comes back when it goes.


def has_background(board: BoardDraft | MapDocument) -> bool:
    if isinstance(board, MapDocument):
        return any(each.is_shown for each in _backgrounds(board))
    return any(each.kind == BACKGROUND and each.prop for each in board.course.objects)


def set_background(doc: MapDocument, picture: NewPicture | None) -> None:
    """It covers the land, and hides all scenery but the user's. None brings those back."""
    old = _backgrounds(doc)
    if picture is None:
        for each in old:
            _remove(each)
    elif old and old[-1].is_shown:
        tile = old[-1].tile
        old[-1].set_gid(own_gid(doc, picture))
        forget_if_unused(doc, tile)
    else:
        _add(doc, picture)


def hidden_scenery(doc: MapDocument) -> set[Element]:
    """What comes back when the background goes."""
    return {node for each in _backgrounds(doc) for node in _hidden_by(each)}


def hide_if_covered(placed: Placed) -> None:
    """For what belongs to the land, and so must wait until that shows again."""
    for background in [each for each in _backgrounds(placed.doc) if each.is_shown][-1:]:
        ids = [node.attrib["id"] for node in _hidden_by(background)]
        placed.node.set("visible", "0")
        for entry in _lists(background):
            entry.set("value", " ".join([*ids, str(placed.id)]))


def _lists(background: Placed) -> list[Element]:
    return background.node.findall(f"properties/property[@name='{_HIDES}']")


def _hidden_by(background: Placed) -> list[Element]:
    ids = {id for entry in _lists(background) for id in entry.get("value", "").split()}
    nodes = background.doc.root.iter("object")
    return [node for node in nodes if node.get("id") in ids and node.get("visible") == "0"]


def _backgrounds(doc: MapDocument) -> list[Placed]:
    return [each for each in objects_of(doc) if each.kind == BACKGROUND and each.tile]


def _add(doc: MapDocument, picture: NewPicture) -> None:
    hidden = [each for each in objects_of(doc) if each.is_scenery and not is_own(each.tile)]
    for each in hidden:
        each.node.set("visible", "0")
    left, top, right, bottom = course_of(doc).reach(doc.extent())
    layer = doc.add_layer("objectgroup", BACKGROUND, _above_the_land(doc))
    layer.node.set("locked", "1")
    centre, size = ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)
    placed = add_object(doc, layer, centre, own_gid(doc, picture), size)
    placed.set_kind(BACKGROUND)
    placed.set_property(_HIDES, "string", " ".join(str(each.lasting_id()) for each in hidden))


def _above_the_land(doc: MapDocument) -> MapLayer | None:
    """The lowest layer that stays on show: all under it are land, or scenery that is locked."""
    layers, course = doc.layers(), lowest_course_layer(doc)
    count = layers.index(course) if course else len(layers)
    while count and layers[count - 1].node.tag == "objectgroup":
        if layers[count - 1].placing.locked:
            break
        count -= 1
    return layers[count] if count < len(layers) else None


def _remove(background: Placed) -> None:
    doc, layer, tile = background.doc, background.layer, background.tile
    for node in _hidden_by(background):
        del node.attrib["visible"]
    background.remove()
    if not len(layer.node):
        layer.parent.remove(layer.node)
    forget_if_unused(doc, tile)
