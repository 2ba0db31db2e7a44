"""Keeps track of where on a new board there is still room for scenery."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tabletop.base.geometry import Point
from tabletop.games.kingkobold.board.editing.catalogue import SCENERY
from tabletop.games.kingkobold.board.editing.footing import feet
from tabletop.games.kingkobold.board.editing.surprise.shapes import HEIGHT, WIDTH, Rect, Shape

_GRAIN = 12  # Pixels.
_MARGIN = 14  # At the board's edge.


class Item(NamedTuple):
    name: str
    centre: Point
    size: Point
    flipped: bool = False
    angle: float = 0

    @classmethod
    def standing(cls, name: str, foot: Point, scale: float, flipped: bool = False) -> "Item":
        width, height = (side * scale for side in SCENERY[name].size)
        return cls(name, (foot[0], foot[1] - 0.4 * height), (width, height), flipped)

    @property
    def box(self) -> Rect:
        return Rect.around(self.centre, self.size)

    @property
    def foot(self) -> Point:
        return self.centre[0], self.centre[1] + 0.4 * self.size[1]

    def part(self, left: float, top: float, right: float, bottom: float) -> Rect:
        return Rect(*self.box.at(left, top), *self.box.at(right, bottom))


class Mask:
    """A bit for each small square of the board, with a number for each row."""

    def __init__(self) -> None:
        self._rows = [0] * (HEIGHT // _GRAIN + 1)

    def _span(self, box: Rect) -> tuple[int, int, int]:
        left, top, right, bottom = (max(0, int(side // _GRAIN)) for side in box)
        return (2 << right) - (1 << left), top, bottom + 1

    def add(self, box: Rect) -> None:
        bits, top, bottom = self._span(box)
        self._rows[top:bottom] = [row | bits for row in self._rows[top:bottom]]

    def add_line(self, line: Sequence[Point], radius: float) -> None:
        for at in line:
            for turn in (0.4, 0.8, 1.2):
                self.add(
                    Rect.around(at, (2 * radius * math.cos(turn), 2 * radius * math.sin(turn)))
                )

    def meets(self, box: Rect) -> bool:
        bits, top, bottom = self._span(box)
        return any(row & bits for row in self._rows[top:bottom])


class Plot:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.kept_clear = Mask()  # The course, and all that must be seen whole.
        self._crowns, self._middles = Mask(), Mask()

    def fits(self, item: Item, ground: Shape, crowded: bool = False) -> bool:
        """In a grove it is `crowded`, and may stand partly before another."""
        (x, y), (width, height) = item.centre, item.size
        if not (
            width / 2 + _MARGIN < x < WIDTH - width / 2 - _MARGIN
            and height / 2 + _MARGIN < y < HEIGHT - height / 2 - _MARGIN
        ):
            return False
        body = Rect.around(item.centre, (0.88 * width, 0.92 * height))
        if self.kept_clear.meets(body):
            return False
        covered = _middle(item) if crowded else body
        if self._crowns.meets(covered) or self._middles.meets(item.box):
            return False
        return all(
            ground.at((x + across * width, y + down * height)) > 14
            for across, down in feet(SCENERY[item.name].footing)
        )

    def add(self, item: Item, crowded: bool = False) -> None:
        self.items.append(item)
        if crowded:
            self._crowns.add(item.box)
            self._middles.add(_middle(item))
        else:
            self.kept_clear.add(item.box)


def _middle(item: Item) -> Rect:
    return item.part(0.42, 0.42, 0.58, 0.58)
