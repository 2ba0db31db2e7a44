"""Stars and shortcuts. A square is named by its object's id."""

import math

from tabletop.base.errors import UserError
from tabletop.base.geometry import Point, curve
from tabletop.games.kingkobold.board.course import Course, MapObject
from tabletop.games.kingkobold.board.editing.clearing import clear_the_way
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.footing import Ground
from tabletop.games.kingkobold.board.editing.looks import ARROWS, Looks
from tabletop.games.kingkobold.board.editing.objects import Placed, PlacedCourse, course_of, gone
from tabletop.games.kingkobold.board.load import BoardDraft
from tabletop.i18n.translate import tr


def square_at(board: BoardDraft | MapDocument, at: Point) -> MapObject | None:
    """START and the Ruby count."""
    course = board.course if isinstance(board, BoardDraft) else course_of(board)
    away = [math.dist(square.at, at) for square in course.squares]
    return course.ordered[away.index(min(away))] if min(away) < 0.7 * course.gap else None


def toggle_star(doc: MapDocument, id: int) -> None:
    course = course_of(doc)
    kind = course.squares[number := _number(course, id)].kind
    if kind in ("start", "ruby"):
        raise UserError(tr("START and the Ruby can't be Stars."))
    if kind == "arrow":
        raise UserError(tr("A shortcut begins there, so it can't be a Star too."))
    Looks(course).set_kind(_free(course, number), "square" if kind == "star" else "star")


def shortcut_refusal(course: Course, one_id: int, other_id: int) -> str | None:
    first, last = sorted(_number(course, id) for id in (one_id, other_id))
    if first == last:
        return tr("Drag from one square to another to make a shortcut.")
    if first == 0:
        return tr("A shortcut can't begin at START. Try the first square.")
    if last == len(course.squares) - 1:
        return tr("A shortcut can't go straight to the Ruby. Try the square before it.")
    if last == first + 1:
        return tr("A shortcut must jump over at least one square.")
    return None


def shortcut_colour(course: Course, number: int) -> str:
    """That a shortcut from that square has, or would get: the one that is least used."""
    if own := course.squares[number].shortcut:
        return own.colour
    used = [square.shortcut.colour for square in course.squares if square.shortcut]
    return min(ARROWS.values(), key=used.count)


def add_shortcut(doc: MapDocument, one_id: int, other_id: int) -> None:
    """From the earlier to the later. It takes the place of a Star or a shortcut that was there."""
    course = course_of(doc)
    if why := shortcut_refusal(course, one_id, other_id):
        raise UserError(why)
    first, last = sorted(_number(course, id) for id in (one_id, other_id))
    if (old := course.squares[first].shortcut) and old.to == last:
        return
    arrow, end = _free(course, first), course.square(last)
    Looks(course).lead(arrow, end, shortcut_colour(course, first))
    clear_the_way(course_of(doc), Ground(doc), [curve(arrow.centre, end.centre)], [])


def remove_shortcut(doc: MapDocument, id: int) -> None:
    """The one that begins at that square, or else those that end there."""
    course = course_of(doc)
    number, looks = _number(course, id), Looks(course)
    arriving = [n for n, s in enumerate(course.squares) if s.shortcut and s.shortcut.to == number]
    for n in [number] if course.ordered[number].kind == "arrow" else arriving:
        looks.set_kind(_free(course, n), "square")


def _number(course: Course, id: int) -> int:
    found = next((n for n, each in enumerate(course.ordered) if each.id == id), None)
    if found is None:
        raise gone()
    return found


def _free(course: PlacedCourse, number: int) -> Placed:
    if course.ordered[number].locked:
        raise UserError(tr("That one is fixed in place. Tiled can change it."))
    return course.square(number)
