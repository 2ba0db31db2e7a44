"""A frame over a photo, and where it goes as it is moved, resized and turned."""

from typing import NamedTuple, Self

from tabletop.base.geometry import Point

SMALLEST = 0.1  # Of the photo's shorter side.


class Crop(NamedTuple):
    """It never leaves the photo. All is in the unit of `photo`, which is the photo's size."""

    photo: Point
    centre: Point
    size: Point

    @classmethod
    def largest(cls, photo: Point, shape: Point | None) -> Self:
        wide, tall = shape or photo
        scale = min(photo[0] / wide, photo[1] / tall)
        return cls(photo, (photo[0] / 2, photo[1] / 2), (wide * scale, tall * scale))

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left, so that each is two from its opposite."""
        (x, y), (wide, tall) = self.centre, self.size
        signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
        return [(x + across * wide / 2, y + down * tall / 2) for across, down in signs]

    def area_in(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """In whole pixels, and at least one, of a copy of the photo at that size."""
        across, down = size[0] / self.photo[0], size[1] / self.photo[1]
        wide, tall = max(1, round(self.size[0] * across)), max(1, round(self.size[1] * down))
        x, y = self.corners[0]
        left = max(0, min(round(x * across), size[0] - wide))
        top = max(0, min(round(y * down), size[1] - tall))
        return left, top, left + wide, top + tall

    def moved_to(self, centre: Point) -> Self:
        x, y = (
            max(side / 2, min(at, whole - side / 2))
            for at, side, whole in zip(centre, self.size, self.photo, strict=True)
        )
        return self._replace(centre=(x, y))

    def scaled(self, by: float) -> Self:
        """About its centre, as far as it can be."""
        (wide, tall), least = self.size, SMALLEST * min(self.photo)
        by = min(max(by, least / max(wide, tall)), self.photo[0] / wide, self.photo[1] / tall)
        return self._replace(size=(wide * by, tall * by)).moved_to(self.centre)

    def with_corner(self, corner: int, at: Point, keep_shape: bool) -> Self:
        """The opposite corner stays where it is."""
        fixed, least = self.corners[corner - 2], SMALLEST * min(self.photo)
        signs = [1 if a > b else -1 for a, b in zip(self.corners[corner], fixed, strict=True)]
        room = [self.photo[n] - fixed[n] if signs[n] > 0 else fixed[n] for n in (0, 1)]
        wanted = [signs[n] * (at[n] - fixed[n]) for n in (0, 1)]
        if keep_shape:
            by = max(sum(wanted) / sum(self.size), least / max(self.size))
            by = min(by, room[0] / self.size[0], room[1] / self.size[1])
            wide, tall = self.size[0] * by, self.size[1] * by
        else:
            wide, tall = (min(max(wanted[n], least), room[n]) for n in (0, 1))
        centre = fixed[0] + signs[0] * wide / 2, fixed[1] + signs[1] * tall / 2
        return self._replace(centre=centre, size=(wide, tall))
