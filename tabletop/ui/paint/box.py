"""Rectangles on the stage."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def size(self) -> Point:
        return self.w, self.h

    def at(self, dx: float, dy: float) -> Point:
        """A point measured from the top left corner."""
        return self.x + dx, self.y + dy

    def part(self, dx: float, dy: float, w: float, h: float) -> "Box":
        return Box(self.x + dx, self.y + dy, w, h)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.w and 0 <= point[1] - self.y < self.h

    def touches(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom


STAGE = Box(0, 0, 1920, 1080)


def spread(centre: float, step: float, count: int) -> list[float]:
    """Evenly spaced places, centred."""
    return [centre + step * (index - (count - 1) / 2) for index in range(count)]
