"""Makes a course of a map's objects. It goes on past a mistake, so that a preview can mark all."""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import cycle, pairwise
from statistics import median
from typing import get_args

import msgspec

from tabletop.base.geometry import Point, Track, curve, length_of
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.misplaced import misplaced
from tabletop.games.kingkobold.board.model import (
    MOST_POINTS,
    MOST_SQUARES,
    Prop,
    Shortcut,
    Square,
    SquareKind,
)
from tabletop.i18n.translate import tr

Extent = tuple[float, float, float, float]  # Left, top, right and bottom.

TRAIL_COLOURS = ("#ff8a2b", "#ff6fb5", "#19c9c0", "#9560f0")
SQUARES = get_args(SquareKind)
CLASSES = ("path", *SQUARES)
# The shipped Arrow tiles, whose trails match them unless told otherwise.
_TILE_COLOURS = dict(zip(("orange", "pink", "teal", "violet"), TRAIL_COLOURS, strict=True))


@dataclass
class MapObject:
    """An object of the map, in the map's own coordinates."""

    id: int
    kind: str
    centre: Point
    points: list[Point] = field(default_factory=list)
    properties: dict[str, str] = field(default_factory=dict)
    prop: Prop | None = None
    picture: str = ""
    locked: bool = False  # Its layer is.

    @property
    def is_course(self) -> bool:
        return self.kind in CLASSES

    def __str__(self) -> str:
        x, y = self.centre
        blanks = {
            "kind": self.kind or "object",
            "x": round(x),
            "y": round(y),
            "id": max(0, self.id),
        }
        return tr("the {kind} at {x}, {y} (object {id})", **blanks)


class Course:
    """With mistakes, `squares` and `line` are only the best guess at what was meant."""

    def __init__(self, objects: list[MapObject]) -> None:
        self.objects = objects
        self.mistakes: list[Remark] = []
        self.steps = [
            map_object for map_object in objects if map_object.kind in ("square", "star", "arrow")
        ]
        if len(self.steps) > MOST_SQUARES:
            raise ValueError(
                tr("a board may have at most {limit} squares", limit=f"{MOST_SQUARES:,}")
            )
        path, start, ruby = (self._only(kind) for kind in ("path", "start", "ruby"))
        line = self._line(path, [start, *self.steps, ruby])
        lacking = start is None, ruby is None
        if bool(start) != bool(ruby):  # The one that is there tells which way the path runs.
            known = (start or ruby or self.objects[0]).centre
            if (math.dist(known, line[0]) > math.dist(known, line[-1])) == bool(start):
                line = line[::-1]
        start, ruby = (
            start or MapObject(0, "start", line[0]),
            ruby or MapObject(0, "ruby", line[-1]),
        )
        track = Track(line)
        if track.nearest(start.centre).along > track.nearest(ruby.centre).along:
            track = Track(line[::-1])
        self.track, self.line = track, track.line
        self.steps.sort(key=lambda map_object: track.nearest(map_object.centre).along)
        self.ordered = [start, *self.steps, ruby]
        self.squares = [
            Square(
                msgspec.convert(map_object.kind, SquareKind), map_object.centre, not map_object.prop
            )
            for map_object in self.ordered
        ]
        if ruby.prop:
            # The Ruby's picture is a whole shrine, and the winner stands where the road meets it.
            self.squares[-1].at = track.nearest(ruby.centre).spot
        for end, lacks in zip((0, -1), lacking, strict=True):
            if lacks:
                self._lacks(self.squares[end])
        self._join_arrows()

    @property
    def gap(self) -> float:
        """The usual distance from one square to the next."""
        return max(1, median(math.dist(a.at, b.at) for a, b in pairwise(self.squares)))

    def reach(self, extent: Extent) -> Extent:
        """A map may be smaller than what lies on it."""
        xs, ys = zip(*(square.at for square in self.squares), strict=True)
        left, top, right, bottom = extent
        return min(left, *xs), min(top, *ys), max(right, *xs), max(bottom, *ys)

    def _lacks(self, end: Square) -> None:
        end.bare = False  # So nothing draws it.
        if end.kind == "start":
            words = tr('START is missing: a board needs one object of class "start"')
        elif self.steps:
            words = tr(
                "the Ruby is missing after square {number}: a board needs one object of class "
                '"ruby"',
                number=len(self.steps),
            )
        else:
            words = tr('the Ruby is missing: a board needs one object of class "ruby"')
        self.mistakes.append(Remark(words, end.at))

    def _only(self, kind: str) -> MapObject | None:
        found = [map_object for map_object in self.objects if map_object.kind == kind]
        if len(found) > 1 or (kind == "path" and not found):
            has = tr("none")
            if found:
                has = tr(
                    "{count}, such as {one} and {other}",
                    count=len(found),
                    one=found[0],
                    other=found[1],
                )
            words = tr(
                'a board needs one object of class "{kind}", and this has {has}', kind=kind, has=has
            )
            self.mistakes.append(Remark(words, found[1].centre if found else None))
        return found[0] if found else None

    def _line(self, path: MapObject | None, squares: list[MapObject | None]) -> list[Point]:
        if path and 2 <= len(path.points) <= MOST_POINTS and length_of(path.points):
            return path.points
        if path:
            limit = f"{MOST_POINTS:,}"
            words = tr("{path} must be a polyline of 2 to {limit} points", path=path, limit=limit)
            self.mistakes.append(Remark(words, path.centre))
        guess = [map_object.centre for map_object in squares if map_object][:MOST_POINTS]
        return guess if length_of(guess) else [(0, 0), (100, 0)]

    def _join_arrows(self) -> None:
        colours = cycle(TRAIL_COLOURS)
        self._ids = Counter(str(map_object.id) for map_object in self.ordered)
        self._numbers = {
            str(map_object.id): number for number, map_object in enumerate(self.ordered)
        }
        self._drawn = {
            str(map_object.id): map_object.points for map_object in reversed(self.objects)
        }
        for number, map_object in enumerate(self.ordered):
            if map_object.kind == "arrow":
                colour = _TILE_COLOURS.get(map_object.picture.removeprefix("map/square-arrow-"))
                try:
                    self.squares[number].shortcut = self._shortcut(number, colour or next(colours))
                except ValueError as error:
                    self.mistakes.append(Remark(str(error), map_object.centre))
                    self.squares[number].kind = "square"

    def _shortcut(self, number: int, colour: str) -> Shortcut:
        arrow = self.ordered[number]
        to = (arrow.properties.get("to") or "").strip()
        # Tiled writes 0 for a property that is left unset.
        if to == "0" or not number < self._numbers.get(to, 0) < len(self.ordered) - 1:
            raise ValueError(
                tr(
                    'the Arrow on square {number} needs an object property "to" that names a '
                    "later square",
                    number=number,
                )
            )
        if self._ids[to] > 1:
            alike = [n for n, each in enumerate(self.ordered) if str(each.id) == to]
            raise ValueError(
                tr(
                    "the Arrow on square {number} may lead to square {one} or {other}, as several "
                    "squares have that id",
                    number=number,
                    one=alike[0],
                    other=alike[1],
                )
            )
        end = self.ordered[self._numbers[to]].centre
        trail = curve(arrow.centre, end)
        if (named := (arrow.properties.get("trail") or "").strip()) not in ("", "0"):
            drawn = self._drawn.get(named, [])
            if not 2 <= len(drawn) <= MOST_POINTS:
                raise ValueError(
                    tr(
                        'the "trail" of the Arrow on square {number} must name a polyline of 2 to '
                        "{limit} points",
                        number=number,
                        limit=f"{MOST_POINTS:,}",
                    )
                )
            backward = math.dist(drawn[0], arrow.centre) > math.dist(drawn[-1], arrow.centre)
            trail = [arrow.centre, *(drawn[::-1] if backward else drawn), end]
        try:
            colour = plain_colour(arrow.properties.get("colour") or colour)
        except ValueError as error:
            words = tr("the Arrow on square {number}: {error}", number=number, error=error)
            raise ValueError(words) from error
        return Shortcut(self._numbers[to], colour, trail)

    def doubts(self) -> list[Remark]:
        """What makes a board, but perhaps not the one that was meant."""
        found = []
        for map_object in self.objects:
            odd = map_object.kind not in ("", *CLASSES) and len(map_object.kind) < 20
            if near := odd and get_close_matches(map_object.kind, CLASSES, 1, 0.72):
                words = tr(
                    '{thing} is only scenery; did you mean "{near}"?',
                    thing=map_object,
                    near=near[0],
                )
                found.append(Remark(words, map_object.centre))
        has_path = any(each.kind == "path" for each in self.objects)
        return found + misplaced(self.squares, self.track if has_path else None)


def plain_word(text: str) -> str:
    """A class or a property's name, however it was typed."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def plain_colour(text: str) -> str:
    """Tiled writes #AARRGGBB or #RRGGBB."""
    if not (found := re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.strip().lower())):
        raise ValueError(tr('"{text}" is not a colour such as #ff8a2b', text=text))
    return f"#{found[1]}"
