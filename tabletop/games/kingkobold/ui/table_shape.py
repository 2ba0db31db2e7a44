"""Where the board and the panel's parts lie: side by side, or in a squarer window, one above."""

from functools import lru_cache
from typing import NamedTuple

from tabletop.games.kingkobold.ui.layout import AREA
from tabletop.ui.paint.box import STAGE, Box, Point

STRIP = 176  # The panel's height, when it lies under the board.
LOWEST, TALLEST = 1270, 1526  # Stages that have it there. In a lower one, the board gains nothing.


class TableShape(NamedTuple):
    size: Point
    board: Box
    panel: Box
    header: Box
    plates: tuple[Box, ...]
    button: Box
    well: Box
    deck: Box
    last_card: Box

    @property
    def is_tall(self) -> bool:
        return self.panel.y > 0


@lru_cache(8)
def table_shape(height: int, seats: int) -> TableShape:
    """For a window that has room for a stage of that height."""
    return _wide(seats) if height < LOWEST else _tall(min(height, TALLEST), seats)


def _wide(seats: int) -> TableShape:
    top = 152 + 72 * seats
    return TableShape(
        STAGE.size,
        AREA,
        panel=Box(AREA.right, 0, 384, STAGE.h),
        header=Box(1562, 26, 332, 108),
        plates=tuple(Box(1562, 144 + 72 * seat, 332, 68) for seat in range(seats)),
        button=Box(1562, top, 332, 762 - top),
        well=Box(1562, 772, 332, 282),
        deck=Box.around((1630, 896), 100, 140),
        last_card=Box.around((1790, 913), 180, 252),
    )


def _tall(height: int, seats: int) -> TableShape:
    panel = Box(0, height - STRIP, STAGE.w, STRIP)
    columns = (seats + 1) // 2
    button = 366 + 338 * columns
    return TableShape(
        (STAGE.w, height),
        Box(0, 0, STAGE.w, panel.y),
        panel,
        header=panel.part(24, 34, 332, 108),
        plates=tuple(
            panel.part(364 + 338 * (seat // 2), 18 + 72 * (seat % 2), 332, 68)
            for seat in range(seats)
        ),
        button=panel.part(button, 14, 1630 - button, 150),
        well=panel.part(1638, 16, 260, 144),
        deck=Box.around(panel.at(1704, 86), 86, 120),
        last_card=Box.around(panel.at(1828, 88), 94, 132),
    )
