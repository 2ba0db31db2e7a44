"""Makes a course of a map's objects. It goes on past a mistake, so that a preview can mark all."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import cycle, pairwise
from statistics import median
from typing import NamedTuple, get_args

import msgspec

from tabletop.content.board import MOST_POINTS, MOST_SQUARES, Prop, Shortcut, Square, SquareKind
from tabletop.content.geometry import Point, Track, curve, length_of
from tabletop.language import tr

TRAIL_COLOURS = ("#ff8a2b", "#ff6fb5", "#19c9c0", "#9560f0")
SQUARES = get_args(SquareKind)
CLASSES = ("path", *SQUARES)
# The shipped Arrow tiles, whose trails match them unless told otherwise.
_TILE_COLOURS = dict(zip(("orange", "pink", "teal", "violet"), TRAIL_COLOURS, strict=True))


@dataclass
class Thing:
    """An object of the map, in the map's own coordinates."""

    id: int
    kind: str
    centre: Point
    points: list[Point] = field(default_factory=list)
    properties: dict[str, str] = field(default_factory=dict)
    prop: Prop | None = None
    picture: str = ""

    def __str__(self) -> str:
        x, y = self.centre
        blanks = {"kind": self.kind or "object", "x": round(x), "y": round(y), "id": self.id}
        return tr("the {kind} at {x}, {y} (object {id})", **blanks)


class Remark(NamedTuple):
    words: str
    at: Point | None = None


class Layout:
    """With mistakes, `squares` and `line` are only the best guess at what was meant."""

    def __init__(self, things: list[Thing]) -> None:
        self.things = things
        self.mistakes: list[Remark] = []
        self.steps = [thing for thing in things if thing.kind in ("square", "star", "arrow")]
        if len(self.steps) > MOST_SQUARES:
            raise ValueError(
                tr("a board may have at most {limit} squares", limit=f"{MOST_SQUARES:,}")
            )
        path, start, ruby = (self._only(kind) for kind in ("path", "start", "ruby"))
        line = self._line(path, [start, *self.steps, ruby])
        start, ruby = start or Thing(0, "start", line[0]), ruby or Thing(0, "ruby", line[-1])
        track = Track(line)
        if track.nearest(start.centre).along > track.nearest(ruby.centre).along:
            track = Track(line[::-1])
        self.track, self.line = track, track.line
        self.steps.sort(key=lambda thing: track.nearest(thing.centre).along)
        self.ordered = [start, *self.steps, ruby]
        self.squares = [
            Square(msgspec.convert(thing.kind, SquareKind), thing.centre, not thing.prop)
            for thing in self.ordered
        ]
        if ruby.prop:
            # The Ruby's picture is a whole shrine, and the winner stands where the road meets it.
            self.squares[-1].at = track.nearest(ruby.centre).spot
        self._join_arrows()

    def _only(self, kind: str) -> Thing | None:
        found = [thing for thing in self.things if thing.kind == kind]
        if len(found) != 1:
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

    def _line(self, path: Thing | None, squares: list[Thing | None]) -> list[Point]:
        if path and 2 <= len(path.points) <= MOST_POINTS and length_of(path.points):
            return path.points
        if path:
            limit = f"{MOST_POINTS:,}"
            words = tr("{path} must be a polyline of 2 to {limit} points", path=path, limit=limit)
            self.mistakes.append(Remark(words, path.centre))
        guess = [thing.centre for thing in squares if thing][:MOST_POINTS]
        return guess if length_of(guess) else [(0, 0), (100, 0)]

    def _join_arrows(self) -> None:
        colours = cycle(TRAIL_COLOURS)
        self._ids = Counter(str(thing.id) for thing in self.ordered)
        self._numbers = {str(thing.id): number for number, thing in enumerate(self.ordered)}
        self._drawn = {str(thing.id): thing.points for thing in reversed(self.things)}
        for number, thing in enumerate(self.ordered):
            if thing.kind == "arrow":
                colour = _TILE_COLOURS.get(thing.picture.removeprefix("map/square-arrow-"))
                try:
                    self.squares[number].shortcut = self._shortcut(number, colour or next(colours))
                except ValueError as error:
                    self.mistakes.append(Remark(str(error), thing.centre))
                    self.squares[number].kind = "square"

    def _shortcut(self, number: int, colour: str) -> Shortcut:
        arrow = self.ordered[number]
        to = (arrow.properties.get("to") or "").strip()
        # Tiled writes 0 for a property that is left unset.
        if to == "0" or not number < self._numbers.get(to, 0) < len(self.ordered) - 1:
            raise ValueError(
                tr('{arrow} needs an object property "to" that names a later square', arrow=arrow)
            )
        if self._ids[to] > 1:
            raise ValueError(
                tr(
                    "{arrow} leads to object {to}, and several squares have that id",
                    arrow=arrow,
                    to=to,
                )
            )
        end = self.ordered[self._numbers[to]].centre
        trail = curve(arrow.centre, end)
        if (named := (arrow.properties.get("trail") or "").strip()) not in ("", "0"):
            drawn = self._drawn.get(named, [])
            if not 2 <= len(drawn) <= MOST_POINTS:
                raise ValueError(
                    tr(
                        'the "trail" of {arrow} must name a polyline of 2 to {limit} points',
                        arrow=arrow,
                        limit=f"{MOST_POINTS:,}",
                    )
                )
            backward = math.dist(drawn[0], arrow.centre) > math.dist(drawn[-1], arrow.centre)
            trail = [arrow.centre, *(drawn[::-1] if backward else drawn), end]
        try:
            colour = plain_colour(arrow.properties.get("colour") or colour)
        except ValueError as error:
            raise ValueError(f"{arrow}: {error}") from error
        return Shortcut(self._numbers[to], colour, trail)

    def doubts(self) -> list[Remark]:
        """What makes a board, but perhaps not the one that was meant."""
        found = []
        for thing in self.things:
            odd = thing.kind not in ("", *CLASSES) and len(thing.kind) < 20
            if near := odd and get_close_matches(thing.kind, CLASSES, 1, 0.72):
                words = tr(
                    '{thing} is only scenery; did you mean "{near}"?', thing=thing, near=near[0]
                )
                found.append(Remark(words, thing.centre))
        gap = median(math.dist(a.centre, b.centre) for a, b in pairwise(self.ordered))
        for number, (before, thing) in enumerate(pairwise(self.ordered[:-1]), 1):
            off = self.track.nearest(thing.centre).off
            if math.dist(before.centre, thing.centre) < gap / 4:
                words = tr("square {number} lies on top of the one before it", number=number)
            elif self.track.is_torn(thing.centre, slack=gap / 4, apart=2 * gap):
                words = tr("square {number} lies between two stretches of the path", number=number)
            elif off > 1.5 * gap:
                words = tr("square {number} lies far from the path", number=number)
            else:
                continue
            found.append(Remark(words, thing.centre))
        return found


def plain_colour(text: str) -> str:
    """Tiled writes #AARRGGBB or #RRGGBB."""
    if not (found := re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text.strip().lower())):
        raise ValueError(tr('"{text}" is not a colour such as #ff8a2b', text=text))
    return f"#{found[1]}"
