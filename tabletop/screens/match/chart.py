"""How the game went: each side's chances move by move, and the moves that cost the most."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import Generic, NamedTuple

import pygame
from pygame import Surface

from tabletop.base.sliced import SlicedTask
from tabletop.i18n.translate import tr, trn
from tabletop.play.protocols import Event, Kit, Move, View
from tabletop.session.review import CostlyMove, Review
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, IconButton
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Stack, Widget, bar
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.skin import GOLD, INK, WHITE, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

NOBODY = "#b9a7c9"  # The chance of a draw.
SLICE_SECONDS = 0.012  # Nothing moves here, so most of a frame can be spared.


class ChartSeat(NamedTuple):
    name: str
    portrait: str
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


class Chart(Scene, Generic[Kit, Move, Event, View]):
    overlay = True

    def __init__(
        self,
        app: App,
        skin: Skin,
        review: Review[Kit, Move, Event, View],
        work: SlicedTask[None],
        seats: Sequence[ChartSeat],
        describe: Callable[[CostlyMove[Move]], str] | None = None,
        show: Callable[[CostlyMove[Move]], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.skin, self.review, self.work, self.seats = skin, review, work, seats
        self.describe, self.show = describe, show
        self.point = 0

    @property
    def busy(self) -> bool:
        return not self.work.done

    def update(self, seconds: float) -> None:
        self.work.run(SLICE_SECONDS)

    def aloud(self, stage: Stage) -> list[str]:
        return [tr("Working it out…")] if self.busy else stage.reading()

    def _step(self, by: int) -> None:
        self.point = max(0, min(len(self.review.numbers) - 1, self.point + by))

    def _scrub(self, plot: Box, at: Point) -> None:
        last = len(self.review.numbers) - 1
        self._step(round((at[0] - plot.x) / plot.w * last) - self.point)

    def draw(self, stage: Stage) -> None:
        skin, review = self.skin, self.review
        chances = review.chances[self.point] if review.chances else ()
        number = review.numbers[self.point]
        words = tr("After move {number}", number=number) if number else tr("At the start")
        steps = Row(
            IconButton(
                ("move", -1), "menu/step-back", 72, partial(self._step, -1), tr("One move back")
            ),
            Label(words, skin.body).sized(380),
            IconButton(("move", 1), "menu/step", 72, partial(self._step, 1), tr("One move on")),
        )
        working = Label(tr("Working it out…"), skin.body.but(26), "left")
        progress = Column(working, ProgressBar(review.progress).sized(height=22), gap=4).sized(460)
        done = Button(skin, "done", tr("Done"), self.back, primary=True).sized(320)
        draw_dialog(
            stage,
            skin,
            tr("Who was winning?"),
            Row(*(self._readout(*seat) for seat in enumerate(chances)), gap=20).sized(height=72),
            Custom(self._draw_plot).grow(),
            self._costly_moves(),
            bar(None if self.work.done else progress, done, steps),
            width=1800,
            height=1032,
        )

    def _draw_plot(self, stage: Stage, box: Box) -> None:
        plot, review = box.part(104, 5, box.w - 120, box.h - 10), self.review
        stage.fill(Pill(INK, 8), plot.grown(5))
        for share in (0, 50, 100):
            at = plot.x - 16, plot.bottom - plot.h * share / 100
            stage.text(f"{share}%", self.skin.body.but(24), at, 104, "right")
        if not (chances := review.chances):
            return stage.fill(Wash(NOBODY), plot)

        def x_after(moves: float) -> float:
            return plot.x + plot.w * moves / max(1, review.numbers[-1])

        stage.hot("plot", plot.grown(12), slide=partial(self._scrub, plot))
        stage.fill(Bands(chances, tuple(seat.colour for seat in self.seats)), plot)
        stage.image(Wash(f"{INK}50"), plot.centre, (plot.w, 2))
        early = chances[len(chances) // 30]  # A face on each band, where all are still thick.
        for number, seat in enumerate(self.seats):
            depth = sum(early[:number]) + early[number] / 2
            stage.image(seat.portrait, plot.at(60, plot.h * depth), 92)
        x = x_after(review.numbers[self.point])
        stage.image(Pill(WHITE, 4, INK, 2), (x, plot.centre[1]), (8, plot.h + 20))
        for rank, costly in enumerate(review.costly or (), 1):
            depth = chances[bisect_left(review.numbers, costly.number)][0]
            at = x_after(costly.number + 0.5), plot.y + max(24, min(plot.h - 24, plot.h * depth))
            _rank(rank).draw(stage, Box.around(at, 56, 56))
        return None

    def _readout(self, number: int, chance: float) -> Widget:
        seat = self.seats[number]
        row = Row(
            Picture(seat.portrait, 72),
            Label(seat.name, Style("bold", 30, INK), "left").grow(),
            Label(f"{chance:.0%}", Style("bold", 32, INK), "right").sized(108),
            Widget().sized(10),
            gap=10,
        )
        pill = Panel(Pill(seat.colour, 99, INK, 4), row, 0)
        return Spoken(("chance", number), f"{seat.name}: {chance:.0%}", pill).sized(540)

    def _costly_moves(self) -> Widget | None:
        if not (self.describe and self.show):
            return None
        skin, found = self.skin, self.review.costly
        words = (
            tr("Looking for better moves…") if found is None else tr("No move cost much. Bravo!")
        )
        cards = []
        for rank, costly in enumerate(found or (), 1):
            heading = trn(
                "Move {number} cost {count} point",
                "Move {number} cost {count} points",
                max(1, round(100 * costly.cost)),
                number=costly.number + 1,
            )
            show = partial(self.show, costly)
            column = Column(
                Row(_rank(rank), Label(heading, skin.label.but(30), "left").grow(), gap=12),
                Paragraph(self.describe(costly), skin.body.but(26), "left").grow(),
                Button(skin, ("costly", rank), tr("Show the better move"), show).sized(height=70),
                gap=8,
            )
            cards.append(Panel(skin.well, column, (20, 12)).sized(556))
        # The same room before they are found, so that the plot keeps its size.
        room = Widget().sized(height=270)
        return Stack(room, Row(*cards) if cards else Label(words, skin.label))


def _rank(rank: int) -> Widget:
    return Panel(Pill(GOLD, 99, INK, 4), Label(str(rank), Style("chakra", 34, INK)), 0).sized(
        56, 56
    )
