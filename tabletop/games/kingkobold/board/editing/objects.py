"""A map's objects while it is edited, placed as the loaded board places them."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement

from tabletop.base.errors import UserError
from tabletop.base.geometry import Point, rotated
from tabletop.games.kingkobold.board.course import CLASSES, Course, MapObject, plain_word
from tabletop.games.kingkobold.board.editing.document import MapDocument, MapLayer
from tabletop.games.kingkobold.board.editing.folder import named_from
from tabletop.games.kingkobold.board.editing.tilesets import MapTile
from tabletop.games.kingkobold.board.model import Prop
from tabletop.games.kingkobold.board.tile_data import NUMBER
from tabletop.games.kingkobold.board.tmx import OUR_PROPERTIES
from tabletop.i18n.translate import tr

_NO_TEMPLATE = Element("template")
_NO_MODEL = Element("object")


def as_text(number: float) -> str:
    return f"{round(number, 1) + 0:.1f}".removesuffix(".0")


class Placed:
    """Reads its element afresh each time, and its template for whatever that lacks."""

    def __init__(self, doc: MapDocument, layer: MapLayer, node: Element) -> None:
        self.doc, self.layer, self.node = doc, layer, node
        self._template, self._model = _NO_TEMPLATE, _NO_MODEL
        if source := node.get("template"):
            self._template = doc.folder.tiled_file(named_from("", source), "template")
            self._model = next(self._template.iter("object"), _NO_MODEL)

    def _get(self, key: str) -> str:
        return self.node.get(key) or self._model.get(key) or ""

    def _number(self, key: str) -> float:
        return float(self._get(key) or 0)

    def _set(self, key: str, number: float) -> None:
        if abs(self._number(key) - number) > 0.051 or not self._get(key):
            self.node.set(key, as_text(number))

    @property
    def id(self) -> int:
        return int(self.node.get("id") or self.doc.first_ids[self.node])

    def lasting_id(self) -> int:
        """One by which a property can name it."""
        if self.id <= 0 or self.node.get("id") in self.doc.shared_ids:
            self.node.set("id", str(self.doc.new_object_id()))
        return self.id

    @property
    def tile(self) -> MapTile | None:
        if gid := int(self.node.get("gid", 0)):
            return self.doc.tilesets.tile(gid)
        own = self._template.find("tileset")
        if own is None or not (gid := int(self._model.get("gid", 0))):
            return None
        tileset = self.doc.tilesets.opened(own, named_from("", self.node.attrib["template"]))
        return tileset.tile((gid & NUMBER) - int(own.get("firstgid", 1)))

    @property
    def flips(self) -> int:
        return int(self._get("gid") or 0) & ~NUMBER

    @property
    def picture(self) -> str:
        """Its name, if it is one of the game's."""
        return tile.picture if (tile := self.tile) else ""

    @property
    def name(self) -> str:
        """As the catalogue has it, if it is one of the game's."""
        return self.picture.removeprefix("map/")

    @property
    def kind(self) -> str:
        own = (node.get(key) for node in (self.node, self._model) for key in ("class", "type"))
        return plain_word(next(filter(None, own), "") or (self.tile.kind if self.tile else ""))

    @property
    def is_shown(self) -> bool:
        return self.layer.placing.visible and self._get("visible") != "0"

    @property
    def is_scenery(self) -> bool:
        """A picture that is on show, and free to be changed."""
        free = self.layer.is_open and self.is_shown
        return free and self.tile is not None and self.kind not in CLASSES

    @property
    def size(self) -> Point:
        width, height = self._number("width"), self._number("height")
        if not (width and height) and (tile := self.tile):
            return width or tile.size[0], height or tile.size[1]
        return width, height

    @property
    def pivot(self) -> Point:
        dx, dy = self.layer.placing.offset
        return self._number("x") + dx, self._number("y") + dy

    @property
    def angle(self) -> float:
        return self._number("rotation")

    def _shape(self) -> list[Point]:
        own = any(child.tag != "properties" for child in self.node)
        for child in self.node if own else self._model:
            if child.tag in ("polyline", "polygon"):
                pairs = (pair.split(",") for pair in child.get("points", "").split())
                return [(float(x), float(y)) for x, y in pairs]
        return []

    def _on_map(self, points: Iterable[Point]) -> list[Point]:
        (x, y), angle = self.pivot, self.angle
        moved = [(x + dx, y + dy) for dx, dy in points]
        return [rotated(point, (x, y), angle) for point in moved] if angle else moved

    @property
    def points(self) -> list[Point]:
        return self._on_map(self._shape())

    @property
    def centre(self) -> Point:
        (width, height), across, down = self.size, 0.5, 0.5
        if tile := self.tile:
            (left, top), (dx, dy) = tile.tileset.anchor, tile.tileset.offset
            across += (dx and dx / tile.size[0]) - left
            down += (dy and dy / tile.size[1]) - top
        elif self._get("gid"):
            down = -0.5
        elif shape := self._shape():
            xs, ys = zip(*shape, strict=True)
            width, height = min(xs) + max(xs), min(ys) + max(ys)
        return self._on_map([(width * across, height * down)])[0]

    @property
    def foot(self) -> float:
        """How far down the map it stands."""
        return self.centre[1] + self.size[1] / 2

    @property
    def properties(self) -> dict[str, str]:
        """Those that the game reads."""
        owners = *([tile.node] if (tile := self.tile) else []), self._model, self.node
        entries = (entry for owner in owners for entry in owner.findall("properties/property"))
        return {name: entry.get("value", "") for entry in entries if (name := _our_name(entry))}

    @property
    def has_notes(self) -> bool:
        """Whether its maker gave it properties that the game doesn't read."""
        return not all(map(_our_name, self.node.findall("properties/property")))

    def move_to(self, centre: Point) -> None:
        for key, now, wanted in zip("xy", self.centre, centre, strict=True):
            self._set(key, self._number(key) + wanted - now)

    def resize(self, size: Point) -> None:
        """About its centre."""
        centre = self.centre
        self._set("width", size[0])
        self._set("height", size[1])
        self.move_to(centre)

    def turn(self, degrees: int) -> None:
        """About its centre."""
        centre = self.centre
        if degrees != self.angle:
            self.node.set("rotation", str(degrees))
            self.move_to(centre)

    def set_gid(self, gid: int) -> None:
        """It keeps its size and its centre."""
        size, centre = self.size, self.centre
        self.node.set("gid", str(gid))
        self.resize(size)
        self.move_to(centre)

    def set_kind(self, kind: str) -> None:
        """A class that comes with its tile needs no writing."""
        if self.kind != kind:
            # Tiled 1.9 alone calls it a class.
            says_class = self.node.get("class") or self.doc.root.get("version") == "1.9"
            self.node.set("class" if says_class else "type", kind)

    def set_points(self, points: Sequence[Point]) -> None:
        """Makes it a polyline."""
        for key, now, wanted in zip("xy", self.pivot, points[0], strict=True):
            self._set(key, self._number(key) + wanted - now)
        (left, top), angle = self.pivot, self.angle
        own = (rotated((x - left, y - top), (0, 0), -angle) for x, y in points)
        if (line := self.node.find("polyline")) is None:
            self.node[:] = [child for child in self.node if child.tag != "polygon"]
            line = SubElement(self.node, "polyline")
        line.set("points", " ".join(f"{as_text(x)},{as_text(y)}" for x, y in own))

    def set_property(self, name: str, kind: str, value: str) -> None:
        if (properties := self.node.find("properties")) is None:
            self.node.insert(0, properties := Element("properties"))
        entries = [entry for entry in properties if _our_name(entry) == name]
        for entry in entries or [SubElement(properties, "property", name=name, type=kind)]:
            entry.set("value", value)

    def drop_properties(self, *names: str) -> None:
        for properties in self.node.findall("properties"):
            if dropped := [entry for entry in properties if _our_name(entry) in names]:
                properties[:] = [entry for entry in properties if entry not in dropped]
                if not len(properties):
                    self.node.remove(properties)

    def remove(self) -> None:
        self.layer.node.remove(self.node)


def _our_name(entry: Element) -> str | None:
    return OUR_PROPERTIES.get(plain_word(entry.get("name", "")))


def objects_in(doc: MapDocument, layer: MapLayer) -> list[Placed]:
    return [Placed(doc, layer, node) for node in layer.node.findall("object")]


def objects_of(doc: MapDocument) -> list[Placed]:
    return [each for layer in doc.layers("objectgroup") for each in objects_in(doc, layer)]


def add_object(
    doc: MapDocument, layer: MapLayer, centre: Point, gid: int = 0, size: Point | None = None
) -> Placed:
    node = SubElement(layer.node, "object", id=str(doc.new_object_id()))
    node.attrib |= {**({"gid": str(gid)} if gid else {}), "x": "0", "y": "0"}
    placed = Placed(doc, layer, node)
    if size:
        placed.resize(size)
    placed.move_to(centre)
    return placed


def gone() -> UserError:
    return UserError(tr("That is no longer on the board."))


class PlacedCourse(Course):
    """The course, with the elements that it is made of."""

    def __init__(self, doc: MapDocument) -> None:
        self.doc, self._placed = doc, dict[int, Placed]()
        objects = []
        for layer in doc.layers("objectgroup"):
            found = objects_in(doc, layer)
            if layer.node.get("draworder") != "index":
                found.sort(key=lambda each: each.pivot[1])
            for each in found:
                kind, points = each.kind, each.points
                if kind in CLASSES or points:
                    made = MapObject(each.id, kind, each.centre, points, each.properties)
                    made.picture = each.picture if kind == "arrow" else ""
                    made.locked = layer.placing.locked
                    if each.tile and each.is_shown:
                        made.prop = Prop(0, made.centre, each.size)
                    self._placed[id(made)] = each
                    objects.append(made)
        super().__init__(objects)

    def placed(self, map_object: MapObject) -> Placed | None:
        """None for a START or a Ruby that the map lacks."""
        return self._placed.get(id(map_object))

    def square(self, number: int) -> Placed:
        return self._placed[id(self.ordered[number])]

    def first(self, kind: str) -> Placed | None:
        return next((self.placed(each) for each in self.objects if each.kind == kind), None)


def course_of(doc: MapDocument) -> PlacedCourse:
    return PlacedCourse(doc)
