"""Puts a new board in place of a map's land, scenery and course."""

from collections.abc import Iterable, Mapping
from random import Random
from xml.etree.ElementTree import Element, SubElement

from tabletop.games.kingkobold.board.course import TRAIL_COLOURS
from tabletop.games.kingkobold.board.editing.catalogue import shipped_tiles
from tabletop.games.kingkobold.board.editing.document import MapDocument, MapLayer
from tabletop.games.kingkobold.board.editing.land_layers import LandLayer
from tabletop.games.kingkobold.board.editing.land_tilesets import tileset_for
from tabletop.games.kingkobold.board.editing.looks import Looks
from tabletop.games.kingkobold.board.editing.objects import add_object, course_of
from tabletop.games.kingkobold.board.editing.surprise.clearing import clear
from tabletop.games.kingkobold.board.editing.surprise.landscape import BACKDROPS
from tabletop.games.kingkobold.board.editing.surprise.plan import Plan, make_plan
from tabletop.games.kingkobold.board.editing.surprise.plot import Item
from tabletop.games.kingkobold.board.editing.surprise.shapes import COLUMNS, ROWS, Shape
from tabletop.games.kingkobold.board.editing.surprise.themes import THEME_PROPERTY, THEMES, Theme
from tabletop.games.kingkobold.board.editing.surprise.trimmings import GLOWS, glows
from tabletop.games.kingkobold.board.editing.tilesets import FLIPPED
from tabletop.games.kingkobold.board.terrain.ground import Sheet
from tabletop.games.kingkobold.board.terrain.kinds import KINDS


def surprise(doc: MapDocument, seed: int) -> None:
    """Its theme is never that of the one before."""
    clear(doc)
    chance, noted = Random(seed), _theme_property(doc)
    theme = chance.choice([each for each in THEMES if each.name != noted.get("value")])
    noted.set("value", theme.name)
    doc.root.set("backgroundcolor", theme.colour)
    plan = make_plan(chance, theme)
    _lay_land(doc, plan.land, dict(theme.tints))
    if theme.setting == "cavern":
        for name, tint in GLOWS.items():
            _stand(doc, name, glows(plan.scenery, name)).node.set("tintcolor", tint)
    _stand(doc, "scenery", plan.scenery).node.set("draworder", "index")
    _lay_course(doc, plan, theme)


def _theme_property(doc: MapDocument) -> Element:
    if (properties := doc.root.find("properties")) is None:
        properties = Element("properties")
        doc.root.insert(len(doc.root.findall("editorsettings")), properties)
    found = properties.find(f"property[@name='{THEME_PROPERTY}']")
    return SubElement(properties, "property", name=THEME_PROPERTY) if found is None else found


def _lay_land(doc: MapDocument, land: Mapping[str, Shape], tints: Mapping[str, str]) -> None:
    for name, shape in land.items():
        sheet = Sheet(KINDS[BACKDROPS.get(name, name)], COLUMNS, ROWS)
        sheet.paint(shape)
        tileset, layer = tileset_for(doc, sheet.kind), doc.add_layer("layer", name)
        LandLayer(doc, layer, tileset).write(sheet.pieces())
        if name in tints:
            layer.node.set("tintcolor", tints[name])


def _stand(doc: MapDocument, name: str, items: Iterable[Item]) -> MapLayer:
    layer = doc.add_layer("objectgroup", name)
    for item in items:
        _add(doc, layer, item)
    return layer


def _add(doc: MapDocument, layer: MapLayer, item: Item) -> None:
    tile = shipped_tiles()[item.name]
    gid = doc.tileset(tile.tileset) + tile.tile + FLIPPED * item.flipped
    add_object(doc, layer, item.centre, gid, item.size).turn(round(item.angle))


def _lay_course(doc: MapDocument, plan: Plan, theme: Theme) -> None:
    route = plan.route
    paths, layer = doc.add_layer("objectgroup", "path"), doc.add_layer("objectgroup", "squares")
    paths.node.set("color", "#a8744f")
    path = add_object(doc, paths, route.line[0])
    path.set_kind("path")
    path.set_points(route.line)
    for n, at in enumerate(route.squares):
        name = "square-star" if n in plan.stars else "square-plain"
        _add(doc, layer, Item(name, at, shipped_tiles()[name].size))
    for name, box in (("square-start", route.start), (theme.ruby, route.ruby)):
        _add(doc, layer, Item(name, box.centre, (box.right - box.left, box.bottom - box.top)))
    looks = Looks(course := course_of(doc))
    for (first, last), colour in zip(route.shortcuts, TRAIL_COLOURS, strict=False):
        looks.lead(course.square(first + 1), course.square(last + 1), colour)
