"""Marks a board's mistakes and doubts where they are, so that no mark hides another."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from tabletop.content.remark import Remark
from tabletop.screens.workshop.file_scene import MOST_REMARKS, pin
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.widgets.skin import WHITE
from tabletop.ui.widgets.stage import Stage

RING, RING_BAND, PIN = 110, 14, 52
MOST_TRIES = 1500


class Mark(NamedTuple):
    number: int
    words: str
    colour: str
    at: Point | None
    ring: float  # Its width. One on the same spot as another goes round it.
    pin: Box


def place_marks(
    remarks: Sequence[tuple[Remark, str]], place: Callable[[Point], Point], room: Box
) -> list[Mark]:
    """Each letter takes the nearest free spot. Those about no place stand in the room's corner."""
    marks: list[Mark] = []
    for number, (remark, colour) in enumerate(remarks[:MOST_REMARKS], 1):
        at = remark.at and place(remark.at)
        if at and not room.grown(RING / 2).holds(at):
            continue
        others = [mark.ring for mark in marks if at and mark.at and math.dist(at, mark.at) < 20]
        ring = max(others) + 2 * RING_BAND if others else RING
        spots = _round(at) if at else (room.at(44 + 60 * n, 44) for n in count())
        boxes = (Box.around(spot, PIN, PIN) for spot in islice(spots, MOST_TRIES))
        inside = (box for box in boxes if room.grown(-PIN / 2).holds(box.centre))
        free = (box for box in inside if not any(box.grown(2).touches(m.pin) for m in marks))
        box = next(free, Box.around(at or room.centre, PIN, PIN))
        marks.append(Mark(number, remark.words, colour, at, ring, box))
    return marks


def _round(at: Point) -> Iterator[Point]:
    """In wider and wider circles, from the top right."""
    for circle in count(1):
        for step in range(12 * circle):
            angle, radius = math.tau * (step / (12 * circle) - 1 / 8), 20 + 44 * circle
            yield at[0] + radius * math.cos(angle), at[1] + radius * math.sin(angle)


def draw_marks(stage: Stage, marks: Sequence[Mark]) -> None:
    for mark in marks:
        if mark.at:
            stage.image(Ring(mark.colour, WHITE, 8), mark.at, mark.ring, 1 + 0.05 * stage.wave(1.2))
    for mark in marks:
        pin(mark.number, mark.colour).draw(stage, mark.pin)
