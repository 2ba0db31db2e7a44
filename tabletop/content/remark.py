"""What is wrong, or doubtful, in a board or a deck."""

from typing import NamedTuple

from tabletop.base.geometry import Point


class Remark(NamedTuple):
    words: str
    at: Point | None = None  # On a board's map.
