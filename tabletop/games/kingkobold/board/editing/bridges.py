"""Keeps the game's own bridges where the road crosses water, as either of those changes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing import catalogue
from tabletop.games.kingkobold.board.editing.background import hidden_scenery, hide_if_covered
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.footing import Ground
from tabletop.games.kingkobold.board.editing.looks import named_by_notes
from tabletop.games.kingkobold.board.editing.objects import Placed, PlacedCourse, objects_of
from tabletop.games.kingkobold.board.editing.roads.lines import as_line, as_points, resampled
from tabletop.games.kingkobold.board.editing.scenery import add_shipped
from tabletop.games.kingkobold.board.editing.spans import (
    BANK,
    PLANKS,
    STONE,
    STYLES,
    TROLLS,
    Span,
    span_of,
    spans_over,
)
from tabletop.games.kingkobold.board.editing.surprise.themes import THEME_PROPERTY, THEMES

_SQUARE = 136  # The width of the squares for which bridges are drawn. Lengths are on that scale.
_STEP = BANK / 2  # Between the spots of the road that are looked at.
_UNMOVED = 14
_SLIGHT = 2  # Spots, by which a shore may move and its bridge stay.
_ISLET = 9  # Spots. So short a dry stretch is bridged with the water to each side of it.
_BY_SCENERY = {
    "meadow": "meadow-bridge",
    "caves": STONE,
    "snow": STONE,
    "jungle": "wild-bridge",
    "desert": "wild-bridge",
}


class RoadOnGround:
    """Where a road is wet. One is made before an edit, and one after it."""

    def __init__(self, course: PlacedCourse, ground: Ground) -> None:
        self.course, self.ground = course, ground
        widths = sorted(each.prop.size[0] for each in course.ordered[1:-1] if each.prop)
        width = min(widths[len(widths) // 2], 1.1 * course.gap) if widths else course.gap
        self.scale = max(width, course.gap / 2, 8) / _SQUARE
        self.spots = resampled(as_line(course.line), _STEP * self.scale)
        self.wet = {n for n, spot in enumerate(self.spots) if self.is_wet(spot)}

    def is_wet(self, spot: complex) -> bool:
        return self.ground.footing(spot) != "land"

    def has_left(self, spot: complex) -> bool:
        return self.course.track.nearest((spot.real, spot.imag)).off > _UNMOVED * self.scale

    def on(self, span: Span) -> set[int]:
        centre, reach = complex(*span.centre), max(span.size)
        near = (n for n, spot in enumerate(self.spots) if abs(spot - centre) < reach)
        return {n for n in near if span.carries(self.spots[n])}


def follow_with_bridges(old: RoadOnGround, new: RoadOnGround) -> list[Point]:
    """Only at crossings that have changed. Returns spots all over the bridges that are new."""
    doc = new.course.doc
    hidden, named = hidden_scenery(doc), named_by_notes(doc.root)
    shown = [each for each in objects_of(doc) if each.is_shown or each.node in hidden]
    spans = {each: span_of(each) for each in shown if each.name in STYLES}
    carried = {each: new.on(span) for each, span in spans.items()}
    ours = [
        each
        for each, span in spans.items()
        if each.layer.is_open and not (each.has_notes or each.id in named) and old.on(span)
    ]
    theirs = {n for each in spans if each not in ours for n in carried[each]}
    stale = [each for each in ours if _is_outdated(spans[each], old, new)]
    bare = new.wet.difference(*(carried[each] for each in spans if each not in stale))
    changed = {n for n in bare if not old.is_wet(new.spots[n]) or old.has_left(new.spots[n])}
    changed.update(*(carried[each] for each in stale))
    crossings = [each for each in _runs(new.wet - theirs) if not changed.isdisjoint(each)]
    redone = {n for crossing in crossings for n in crossing}
    stale += [each for each in ours if each not in stale and _is_within(carried[each], redone, new)]
    kept = {n for each in spans if each not in stale for n in carried[each]}
    usual, trolls = _usual_style(doc, shown), sum(each.name == TROLLS for each in stale)
    made: list[Span] = []
    for crossing in _runs((new.wet & redone) - kept):
        line = as_points(new.spots[max(0, crossing.start - 2) : crossing.stop + 2])
        style = _style_over(new, crossing, usual)
        # The troll moves to the first crossing that suits his bridge.
        his = spans_over(line, TROLLS, new.scale) if trolls and style != STONE else []
        if his and his[0].name == TROLLS:
            made, trolls = made + his, trolls - 1
        else:
            made += spans_over(line, style, new.scale)
    for each in stale:
        each.remove()
    for span in made:
        hide_if_covered(add_shipped(doc, span.name, span.centre, span.size, span.angle))
    return [spot for span in made for spot in span.deck()]


def _is_outdated(span: Span, old: RoadOnGround, new: RoadOnGround) -> bool:
    spots = [old.spots[n] for n in old.on(span)]
    was, now = ([road.is_wet(spot) for spot in spots] for road in (old, new))
    is_outgrown = new.scale > 1.01 * old.scale and _SQUARE * new.scale > 0.75 * span.size[1]
    lava = [any(road.ground.footing(spot) == "lava" for spot in spots) for road in (old, new)]
    return (
        sum(a != b for a, b in zip(was, now, strict=True)) > _SLIGHT
        or (any(was) and not any(now))
        or (lava == [False, True] and span.name != STONE)
        or is_outgrown
        or any(map(new.has_left, spots))
    )


def _is_within(carried: set[int], redone: set[int], road: RoadOnGround) -> bool:
    """Not one that also serves a crossing which is to stay as it is."""
    return bool(carried & redone) and carried & road.wet <= redone


def _runs(wet: Iterable[int]) -> Iterator[range]:
    """Without those where the road only grazes a shore."""
    joined = {n for a, b in pairwise(sorted(wet)) if b - a <= _ISLET for n in range(a, b + 1)}
    for _, pairs in groupby(enumerate(sorted(joined)), lambda pair: pair[1] - pair[0]):
        run = [n for _, n in pairs]
        yield range(run[0], run[-1] + 1)


def _style_over(road: RoadOnGround, crossing: range, usual: str) -> str:
    levels = {road.ground.level(road.spots[n]) for n in crossing}
    if "lava" in levels:
        return STONE
    return PLANKS if levels & {"shallows", "sea"} else usual


def _usual_style(doc: MapDocument, shown: Sequence[Placed]) -> str:
    """A surprise's own, or else the one that suits most of the scenery."""
    noted = doc.root.findall(f"properties/property[@name='{THEME_PROPERTY}']")
    for theme in THEMES:
        if theme.bridge and any(each.get("value") == theme.name for each in noted):
            return theme.bridge
    names = Counter(each.name for each in shown)
    votes = Counter({PLANKS: 0})
    for group in catalogue.THEMES:
        if group.name != "fairy":  # Its trees and rocks are on every board.
            style = _BY_SCENERY.get(group.name, PLANKS)
            votes[style] += sum(names[each.name] for each in group.scenery)
    return votes.most_common(1)[0][0]
