"""Drawing and bending the road. The squares follow it, and keep all that they can."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from tabletop.base.errors import UserError
from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.bridges import RoadOnGround, follow_with_bridges
from tabletop.games.kingkobold.board.editing.clearing import clear_the_way
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.footing import Ground
from tabletop.games.kingkobold.board.editing.looks import SQUARE_TILES, Looks, named_by_notes
from tabletop.games.kingkobold.board.editing.objects import (
    Placed,
    PlacedCourse,
    add_object,
    course_of,
)
from tabletop.games.kingkobold.board.editing.roads.lines import as_point, as_points, resampled
from tabletop.games.kingkobold.board.editing.roads.seating import How, Seat, seated
from tabletop.games.kingkobold.board.editing.roads.settling import (
    respaced,
    settled_drag,
    settled_stroke,
)
from tabletop.games.kingkobold.board.editing.roads.shape import RoadShape
from tabletop.games.kingkobold.board.editing.roads.spacing import Spacing
from tabletop.games.kingkobold.board.editing.roads.trails import relay_shortcuts
from tabletop.games.kingkobold.board.model import MOST_POINTS
from tabletop.i18n.translate import tr

GROWTH = 1.16  # Of the squares, for a race that is one step shorter.
FEWEST_ACROSS, MOST_ACROSS = 10, 46  # Gaps, across a square of the map's area.
_END_SIZES = {"start": (1.97, 1.37), "ruby": (2.5, 3.19)}  # In gaps, as on the starter.


def draw_road(doc: MapDocument, stroke: Sequence[Point]) -> None:
    """Begun at the Ruby, it extends the road. Begun on the road, it redraws it from there."""
    course, road = _read(doc)
    _lay(course, settled_stroke(road, stroke), "drawn")


def drag_road(doc: MapDocument, grabbed: Point, to: Point) -> None:
    """What is grabbed is START, the Ruby, or the nearest point of the road."""
    course, road = _read(doc)
    if math.dist(grabbed, to) > road.gap / 50:
        _lay(course, settled_drag(road, grabbed, to), "bent")


def change_length(doc: MapDocument, steps: int) -> None:
    """Above nought, the same road gets more and smaller squares. Below it, fewer and larger."""
    course, now = _read(doc)
    road = RoadShape(course, doc.extent(), now.gap / GROWTH**steps)
    across = road.side / road.gap
    spacing = (
        respaced(road)
        if (across <= MOST_ACROSS if steps > 0 else across >= FEWEST_ACROSS)
        else None
    )
    if spacing is None and steps > 0:
        raise UserError(tr("No more squares fit on this road. Draw it longer from the Ruby!"))
    if spacing is None:
        raise UserError(tr("The squares can't be any bigger. Drag the Ruby back along the road!"))
    _lay(course, spacing, "respaced")


def _read(doc: MapDocument) -> tuple[PlacedCourse, RoadShape]:
    course = course_of(doc)
    if lacking := [kind for kind in ("path", "start", "ruby") if not course.first(kind)]:
        for kind in lacking:
            _supply(course, kind)
        course = course_of(doc)
    road = RoadShape(course, doc.extent())
    if road.is_locked:
        raise UserError(tr("This road is fixed in place. Tiled can change it."))
    return course, road


def _supply(course: PlacedCourse, kind: str) -> None:
    """What was deleted in Tiled comes back where the course was guessed to have it."""
    doc, gap = course.doc, RoadShape(course, course.doc.extent()).gap
    others = [placed for each in course.ordered if (placed := course.placed(each))]
    layer = others[0].layer if others else doc.layer("objectgroup", "course")
    x, y = course.line[0 if kind == "start" else -1]
    if kind == "path":
        (made := add_object(doc, layer, (x, y))).set_points(course.line)
    elif others and not any(each.tile for each in others):
        (made := add_object(doc, layer, (x, y))).node.append(Element("point"))
    else:
        width, height = (side * gap for side in _END_SIZES[kind])
        centre = x, y - height / 3 * (kind == "ruby")
        gid = doc.tileset("squares") + SQUARE_TILES[kind]
        made = add_object(doc, layer, centre, gid, (width, height))
    made.set_kind(kind)


def _lay(course: PlacedCourse, spacing: Spacing, how: How) -> None:
    road, named = spacing.road, named_by_notes(course.doc.root)
    old = [course.square(n) for n in range(len(course.ordered))]
    noted = [n for n, each in enumerate(old) if each.has_notes or each.id in named]
    seats = seated(spacing, how, noted)
    if how == "drawn":
        relay_shortcuts(spacing, seats)
    ground = Ground(course.doc)
    before, looks = RoadOnGround(course, ground), Looks(course)
    squares = [_seat(course, looks, road, seat) for seat in seats]
    for n in sorted(set(range(len(old))) - {seat.old for seat in seats}):
        looks.drop_trail(old[n])
        old[n].remove()
    for seat, arrow in zip(seats, squares, strict=True):
        if seat.to and (was := course.squares[seat.stands_for or seat.old or 0].shortcut):
            if seat.stands_for or seats[seat.to].old != was.to:
                looks.lead(arrow, squares[seat.to], was.colour)
            elif seat.moved or seats[seat.to].moved:
                looks.follow(arrow, squares[seat.to], was.trail, was.colour)
    line, path = spacing.line, course.first("path")
    if len(line) > MOST_POINTS:
        line = resampled(line, spacing.along[-1] / (MOST_POINTS - 1))
    assert path is not None
    path.set_points(as_points(line))
    after = RoadOnGround(course_of(course.doc), ground)
    _clear(after, spacing, seats, follow_with_bridges(before, after))


def _seat(course: PlacedCourse, looks: Looks, road: RoadShape, seat: Seat) -> Placed:
    if seat.old is None:
        kind = "square" if seat.to else seat.kind
        placed = looks.new_square(as_point(seat.at), kind, road.gap / road.growth)
    else:
        placed = course.square(seat.old)
    if seat.kind in ("square", "star"):
        looks.set_kind(placed, seat.kind)
    if road.growth != 1 and placed.tile and seat.kind != "ruby":
        placed.resize((placed.size[0] * road.growth, placed.size[1] * road.growth))
    if seat.moved:
        is_shrine = seat.kind == "ruby" and course.ordered[-1].prop
        placed.move_to(as_point(seat.at - 1j * road.lift if is_shrine else seat.at))
    return placed


def _clear(
    laid: RoadOnGround, spacing: Spacing, seats: Sequence[Seat], decks: Sequence[Point]
) -> None:
    """Only where the road is new: what its maker left beside the rest stays there."""
    course, road = laid.course, spacing.road
    lines: list[Sequence[Point]] = [[spot] for spot in decks]
    for spot in spacing.bend.middle:
        if road.course.track.nearest(as_point(spot)).off > road.gap / 8:
            lines.append([as_point(spot)])
    for seat, square in zip(seats, course.squares, strict=False):
        if (
            square.shortcut
            and seat.to
            and (_has_moved(road, seat) or _has_moved(road, seats[seat.to]))
        ):
            lines.append(square.shortcut.trail)
    ends = [end for end in (0, -1) if _has_moved(road, seats[end])]
    clear_the_way(course, laid.ground, lines, ends)


def _has_moved(road: RoadShape, seat: Seat) -> bool:
    return seat.old is None or abs(seat.at - road.squares[seat.old]) > road.gap / 2
