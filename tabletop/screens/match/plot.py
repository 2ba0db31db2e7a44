"""The picture of a review: a band for each seat, and a label for each move that mattered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from statistics import fmean
from typing import Any, NamedTuple

import pygame
from pygame import Surface

from tabletop.i18n.translate import tr
from tabletop.screens.match.review_words import AnyReview, title
from tabletop.session.review import MOST_MOMENTS, Moment
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art, Drawing, RenderCache
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, WHITE, Skin
from tabletop.ui.widgets.stage import Stage

NOBODY = "#b9a7c9"  # The chance of a draw.
ERROR = "#ffb3a3"
AXIS_WIDTH, LABEL_HEIGHT, LABEL_GAP, STEM = 104, 68, 10, 30


class ChartSeat(NamedTuple):
    name: str
    portrait: Art
    colour: str


class Bands(Drawing, frozen=True):
    """A band for each seat, from the top down, as thick as its chance."""

    chances: tuple[tuple[float, ...], ...]
    colours: tuple[str, ...]

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        sheet = Surface(size)
        sheet.fill(NOBODY)
        step = size[0] / max(1, len(self.chances) - 1)
        edges = zip(*map(accumulate, self.chances), strict=True)
        lines = [[(n * step, depth * size[1]) for n, depth in enumerate(edge)] for edge in edges]
        for line, colour in reversed(list(zip(lines, self.colours, strict=True))):
            pygame.draw.polygon(sheet, colour, [(0, 0), *line, (size[0], 0)])
        reach = max(1, round(2 * scale))
        for line in (line for line in lines if len(line) > 1):
            for dx in range(-reach + 1, reach):
                for dy in range(-reach, reach + 1):
                    pygame.draw.aalines(sheet, INK, False, [(x + dx, y + dy) for x, y in line])
        return sheet


class Stems(Drawing, frozen=True):
    """Lines from the top edge to the bottom, with their ends as shares of the width."""

    ends: tuple[Point, ...]
    colour: str

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        wide, tall = 2 * size[0], 2 * size[1]
        sheet = Surface((wide, tall), pygame.SRCALPHA)
        sheet.fill((*pygame.Color(self.colour)[:3], 0))
        for top, bottom in self.ends:
            line = (top * wide, 0), (bottom * wide, tall)
            pygame.draw.line(sheet, self.colour, *line, max(2, round(7 * scale)))
        return pygame.transform.smoothscale(sheet, size)


@dataclass
class Plot:
    skin: Skin
    review: AnyReview
    seats: Sequence[ChartSeat]
    choose: Callable[[int], None]  # Told a number of moves.
    _area: Box | None = None  # Where the bands were last drawn.

    def moves_at(self, at: Point) -> int:
        """The move whose stretch of the line lies under that point, counted from 1."""
        length, area = self.review.match.length, self._area
        return min(length, max(0, int(1 + (at[0] - area.x) / area.w * length))) if area else 0

    def draw(self, stage: Stage, box: Box, chosen: int, shown: int) -> None:
        below = LABEL_HEIGHT + STEM + 5
        area = self._area = box.part(AXIS_WIDTH, 5, box.w - AXIS_WIDTH - 5, box.h - 5 - below)
        stage.fill(Pill(INK, 8), area.grown(5))
        for share in (0, 50, 100):
            at = area.x - 16, area.bottom - 8 - (area.h - 16) * share / 100
            stage.text(f"{share}%", self.skin.body.but(24), at, AXIS_WIDTH, "right")
        if not (chances := self.review.chances):
            return stage.fill(Wash(NOBODY), area)
        stage.hot("plot", area.grown(8), slide=lambda at: self.choose(self.moves_at(at)))
        stage.fill(Bands(chances, tuple(seat.colour for seat in self.seats)), area)
        stage.image(Wash(f"{INK}50"), area.centre, (area.w, 2))
        early = chances[len(chances) // 30]  # A face on each band, where all are still thick.
        for number, seat in enumerate(self.seats):
            depth = sum(early[:number]) + early[number] / 2
            stage.image(seat.portrait, area.at(52, area.h * depth), min(84, area.h / len(early)))
        if shown != chosen:
            self._draw_cursor(stage, area, shown, Pill(f"{WHITE}70", 4))
        self._draw_cursor(stage, area, chosen, Pill(f"{WHITE}90", 4, WHITE, 3))
        labels = Box(box.x, box.bottom - LABEL_HEIGHT, box.w, LABEL_HEIGHT)
        return self._draw_moments(stage, area, labels, chosen)

    def _x_of(self, area: Box, moves: int) -> float:
        """The middle of that move's stretch."""
        return area.x + area.w * max(0, moves - 0.5) / max(1, self.review.match.length)

    def _draw_cursor(self, stage: Stage, area: Box, moves: int, art: Pill) -> None:
        wide = max(10, min(60, area.w / max(1, self.review.match.length))) if moves else 10
        stage.image(art, (self._x_of(area, moves), area.centre[1]), (wide, area.h + 14))

    def _draw_moments(self, stage: Stage, area: Box, row: Box, chosen: int) -> None:
        if not (moments := self.review.moments):
            words = tr("No single move changed much.")
            if self.review.progress < 1:
                words = tr("Looking for the moves that mattered…")
            Label(words, self.skin.body.but(26)).draw(stage, row)
            return
        style = Style("bold", 24 if stage.large else 28, INK)
        longest = max(Label(title(moment), style).width(stage) for moment in moments)
        step = min(longest + row.h + 30 + LABEL_GAP, (row.w + LABEL_GAP) / MOST_MOMENTS)
        wide, marks = step - LABEL_GAP, [self._x_of(area, each.number + 1) for each in moments]
        places = _apart(marks, step, row.x + wide / 2, row.right - wide / 2)
        # A stem goes straight down if its label lies beneath, and else to the label's near end.
        reach = wide / 2 - 30
        feet = [max(x - reach, min(x + reach, mark)) for mark, x in zip(marks, places, strict=True)]
        ends = zip(marks, feet, strict=True)
        stems = tuple(((top - row.x) / row.w, (foot - row.x) / row.w) for top, foot in ends)
        stage.fill(Stems(stems, self.skin.body.colour), Box(row.x, row.y - STEM, row.w, STEM))
        for moment, mark, x in zip(moments, marks, places, strict=True):
            y = area.y + area.h * self._depth(moment)
            stage.image(Wash(INK), (mark, (y + area.bottom + 5) / 2), (3, area.bottom + 5 - y))
            lit = moment.number + 1 == chosen
            colour = GOLD if lit else ERROR if moment.is_error else CREAM
            stage.image(Pill(colour, 99, INK, 4), (mark, y), 30)
            box = Box.around((x, row.centre[1]), wide, row.h)
            self._draw_label(stage, box, moment, style, colour)

    def _depth(self, moment: Moment[Any]) -> float:
        """Half-way along the move, on the edge of its seat's band that moved the most."""
        before, after = (
            list(accumulate(self.review.chances_after(moves)))[:-1]
            for moves in (moment.number, moment.number + 1)
        )
        edges = list(zip(before, after, strict=True))[max(0, moment.seat - 1) : moment.seat + 1]
        return sum(max(edges, key=lambda edge: abs(edge[0] - edge[1]))) / 2

    def _draw_label(
        self, stage: Stage, box: Box, moment: Moment[Any], style: Style, colour: str
    ) -> None:
        seat, moves = self.seats[moment.seat], moment.number + 1
        says = tr(
            "Move {number}, {name}: {verdict}", number=moves, name=seat.name, verdict=title(moment)
        )
        press = stage.with_sound("select", partial(self.choose, moves))
        hover = stage.hot(("moment", moves), box, press, says=says)
        stage.fill(Pill(WHITE if hover and colour != GOLD else colour, 99, INK, 4), box)
        stage.image(seat.portrait, box.at(box.h / 2 + 2, box.h / 2), box.h - 6)
        middle = box.at((box.w + box.h - 14) / 2, box.h / 2)
        stage.text(title(moment), style, middle, box.w - box.h - 22)


def _apart(wanted: Sequence[float], step: float, least: float, most: float) -> list[float]:
    """Places near those wanted, in their order, at least a step apart and within the bounds."""
    groups: list[list[float]] = []  # Of those that touch: where each would have the first of all.
    for index, place in enumerate(wanted):
        groups.append([place - index * step])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    last = most - step * (len(wanted) - 1)
    firsts = [max(least, min(last, fmean(group))) for group in groups for _ in group]
    return [first + index * step for index, first in enumerate(firsts)]
