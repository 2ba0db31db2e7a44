"""Gives a square its class and the tile that goes with it, and an Arrow its shortcut."""

import copy
import math
from collections import Counter
from xml.etree.ElementTree import Element

from tabletop.base.geometry import Point, between, curve
from tabletop.games.kingkobold.board.course import TRAIL_COLOURS
from tabletop.games.kingkobold.board.editing.objects import (
    Placed,
    PlacedCourse,
    add_object,
    objects_of,
)
from tabletop.games.kingkobold.board.editing.roads.shape import TILE

SQUARE_TILES = {"square": 0, "star": 1, "start": 6, "ruby": 7}  # In `squares.tsx`.
# `arrows.tsx` has a row for each colour, and in it the headings, clockwise from the right.
ARROWS = dict(
    zip(
        ("orange", "pink", "teal", "violet", "red", "green"),
        (*TRAIL_COLOURS, "#f0503c", "#5cc23c"),
        strict=True,
    )
)
HEADINGS = 16
_LIKENESS = ("template", "type", "class", "gid", "x", "y", "width", "height", "rotation")


class Looks:
    """A square is given the tile that others of its kind have on this board, or else ours."""

    def __init__(self, course: PlacedCourse) -> None:
        self.course, self.doc = course, course.doc
        self._steps = [course.square(n) for n in range(1, len(course.ordered) - 1)]
        self._tiles = {
            kind: Counter(each.tile for each in self._steps if each.kind == kind and each.tile)
            for kind in ("square", "star")
        }
        plain = [each for each in self._steps if each.kind == "square"]
        self._model = next(iter(plain or self._steps), None)
        # The model may itself be changed or removed before a square is made of it.
        self._pattern = copy.deepcopy(self._model.node) if self._model else None

    def new_square(self, at: Point, kind: str, gap: float) -> Placed:
        doc = self.doc
        if self._model is None or self._pattern is None:
            start = self.course.square(0)
            gid = doc.tileset("squares") if start.tile else 0
            made = add_object(doc, start.layer, at, gid, (TILE * gap, TILE * gap) if gid else None)
            made.node.extend([] if gid else [Element("point")])
        else:
            layer, node = self._model.layer, Element("object", id=str(doc.new_object_id()))
            node.attrib |= {k: v for k, v in self._pattern.items() if k in _LIKENESS}
            shapes = (each for each in self._pattern if each.tag != "properties")
            node.extend([Element(each.tag, each.attrib) for each in shapes])
            layer.node.append(node)
            (made := Placed(doc, layer, node)).move_to(at)
        self.set_kind(made, kind)
        return made

    def set_kind(self, square: Placed, kind: str) -> None:
        """To a plain square or a Star."""
        if square.kind == kind:
            return
        if square.kind == "arrow":
            self.drop_trail(square)
            square.drop_properties("to", "colour")
        if square.tile:
            usual = next((tile for tile, _ in self._tiles[kind].most_common(1)), None)
            own = self.doc.tilesets.gid(usual) if usual else 0
            square.set_gid(own or self.doc.tileset("squares") + SQUARE_TILES[kind])
        square.set_kind(kind)

    def lead(self, arrow: Placed, end: Placed, colour: str) -> None:
        """With a plain trail."""
        is_new = arrow.kind != "arrow"
        self.drop_trail(arrow)
        arrow.set_property("colour", "color", f"#ff{colour[1:]}")
        arrow.set_property("to", "object", str(end.lasting_id()))
        if is_new or _is_ours(arrow):
            self._point(arrow, curve(arrow.centre, end.centre), colour)
        arrow.set_kind("arrow")

    def follow(self, arrow: Placed, end: Placed, old: list[Point], colour: str) -> None:
        """Once an end has moved. `old` is the trail as it was, from the one to the other."""
        trail = curve(arrow.centre, end.centre)
        if drawn := self._trail_of(arrow):
            inner, ends = old[1:-1], ((old[0], arrow.centre), (old[-1], end.centre))
            first, last = ((b[0] - a[0], b[1] - a[1]) for a, b in ends)
            moves = (between(first, last, n / (len(inner) - 1)) for n in range(len(inner)))
            inner = [(x + dx, y + dy) for (x, y), (dx, dy) in zip(inner, moves, strict=True)]
            if not drawn.layer.placing.locked:
                drawn.set_points(inner)
            trail = [arrow.centre, *inner, end.centre]
        if _is_ours(arrow) and _heading(trail) != _heading(old):
            # Its colour may have come with the tile that it had.
            if "colour" not in arrow.properties:
                arrow.set_property("colour", "color", f"#ff{colour[1:]}")
            self._point(arrow, trail, colour)
            arrow.set_kind("arrow")

    def _point(self, arrow: Placed, trail: list[Point], colour: str) -> None:
        if arrow.tile:
            wanted = bytes.fromhex(colour[1:])
            unlike = [math.dist(wanted, bytes.fromhex(each[1:])) for each in ARROWS.values()]
            heading = (_heading(trail) - round(arrow.angle * HEADINGS / 360)) % HEADINGS
            arrow.set_gid(
                self.doc.tileset("arrows") + unlike.index(min(unlike)) * HEADINGS + heading
            )

    def _trail_of(self, arrow: Placed) -> Placed | None:
        named = arrow.properties.get("trail", "").strip()
        if named in ("", "0") or arrow.kind != "arrow":
            return None
        return next((each for each in objects_of(self.doc) if str(each.id) == named), None)

    def drop_trail(self, arrow: Placed) -> None:
        """Its line goes too, unless it is more than that to its maker."""
        drawn = self._trail_of(arrow)
        arrow.drop_properties("trail")
        if arrow.properties.get("trail", "0").strip() not in ("", "0"):  # Its template has one.
            arrow.set_property("trail", "object", "0")
        if drawn and not (drawn.kind or drawn.has_notes or drawn.layer.placing.locked):
            others = (each.properties.get("trail", "").strip() for each in objects_of(self.doc))
            if str(drawn.id) not in others and drawn.id not in named_by_notes(self.doc.root):
                drawn.remove()


def named_by_notes(root: Element) -> set[int]:
    """The ids of the objects to which any property points."""
    values = (
        each.get("value", "") for each in root.iter("property") if each.get("type") == "object"
    )
    return {int(value) for value in values if value.isdecimal()}


def _is_ours(arrow: Placed) -> bool:
    return "-arrow" in arrow.picture


def _heading(trail: list[Point]) -> int:
    x, y = trail[0]
    far = math.dist(trail[0], trail[-1]) / 8
    to_x, to_y = next((point for point in trail if math.dist(point, (x, y)) > far), trail[-1])
    return round(math.atan2(to_y - y, to_x - x) * HEADINGS / math.tau) % HEADINGS
