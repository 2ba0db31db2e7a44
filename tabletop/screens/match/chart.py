"""How the game went: each side's chances move by move, and the moves that cost the most."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Surface

from tabletop.base.sliced import SlicedTask
from tabletop.i18n.translate import tr, trn
from tabletop.session.review import CostlyMove, Review
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, INK, WHITE, Skin, round_button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(60, 24, 1800, 1032)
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


class Chart(Scene):
    overlay = True

    def __init__(
        self,
        app: "App",
        skin: Skin,
        review: Review,
        work: SlicedTask[None],
        runners: Sequence[ChartSeat],
        describe: Callable[[CostlyMove], str] | None = None,
        show: Callable[[CostlyMove], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.skin, self.review, self.work, self.runners = skin, review, work, runners
        self.describe, self.show = describe, show
        self._slip_height = 330 if app.settings.large_text else 274
        self.plot = PANEL.part(150, 236, 1580, 640 - self._slip_height if show else 610)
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

    def _scrub(self, at: Point) -> None:
        last = len(self.review.numbers) - 1
        self._step(round((at[0] - self.plot.x) / self.plot.w * last) - self.point)

    def draw(self, stage: Stage) -> None:
        skin, plot, review = self.skin, self.plot, self.review
        skin.dialog(stage, PANEL, tr("Who was winning?"))
        stage.fill(Pill(INK, 8), plot.grown(5))
        if review.chances:
            self._bands(stage)
            self._readout(stage)
        else:
            stage.fill(Wash(NOBODY), plot)
        for share in (0, 50, 100):
            at = plot.x - 16, plot.bottom - plot.h * share / 100
            stage.text(f"{share}%", skin.body.but(24), at, 104, "right")
        if self.show:
            self._slips(stage, PANEL.part(50, 906 - self._slip_height, 1700, self._slip_height))
        y = PANEL.bottom - 72
        if not self.work.done:
            bar = Box(PANEL.x + 70, y + 14, 420, 22)
            stage.text(tr("Working it out…"), skin.body.but(26), (bar.x, y - 18), 520, "left")
            stage.fill(Pill("#8a7f9a60"), bar)
            stage.fill(Pill(GOLD), bar._replace(w=22 + 398 * round(review.progress, 2)))
        place = Box.around((960, y), 320, 88)
        skin.button(stage, tr("Done"), place, self.back, primary=True)
        for art, x, by, says in (
            ("menu/step-back", 1300, -1, tr("One move back")),
            ("menu/step", 1770, 1, tr("One move on")),
        ):
            round_button(stage, ("move", by), art, (x, y), 72, partial(self._step, by), says)
        number = review.numbers[self.point]
        words = tr("After move {number}", number=number) if number else tr("At the start")
        stage.text(words, skin.body, (1535, y), 380)

    def _x(self, moves: float) -> float:
        return self.plot.x + self.plot.w * moves / max(1, self.review.numbers[-1])

    def _bands(self, stage: Stage) -> None:
        plot, chances = self.plot, self.review.chances
        stage.hot("plot", plot.grown(12), slide=self._scrub)
        stage.fill(Bands(chances, tuple(runner.colour for runner in self.runners)), plot)
        stage.image(Wash(f"{INK}50"), plot.centre, (plot.w, 2))
        for seat, runner in enumerate(self.runners):
            # A face on each band, near the start, where all are thick.
            point = len(chances) // 30
            depth = sum(chances[point][:seat]) + chances[point][seat] / 2
            stage.image(runner.portrait, plot.at(60, plot.h * depth), 92)
        x = self._x(self.review.numbers[self.point])
        stage.image(Pill(WHITE, 4, INK, 2), (x, plot.centre[1]), (8, plot.h + 20))

    def _readout(self, stage: Stage) -> None:
        chances = self.review.chances[self.point]
        step = min(560, 1700 / len(chances))
        for x, runner, chance in zip(
            spread(960, step, len(chances)), self.runners, chances, strict=True
        ):
            box = Box.around((x, PANEL.y + 176), step - 20, 72)
            stage.fill(Pill(runner.colour, 99, INK, 4), box)
            stage.aloud(("chance", x), box, f"{runner.name}: {chance:.0%}")
            stage.image(runner.portrait, box.at(36, 36), 76)
            stage.text(runner.name, Style("bold", 30, INK), box.at(86, 36), box.w - 210, "left")
            stage.text(
                f"{chance:.0%}", Style("bold", 32, INK), box.at(box.w - 22, 36), 108, "right"
            )

    def _slips(self, stage: Stage, area: Box) -> None:
        skin, review, plot = self.skin, self.review, self.plot
        assert self.describe and self.show
        if not review.slips:
            looking = review.slips is None
            words = tr("Looking for better moves…") if looking else tr("No move cost much. Bravo!")
            stage.text(words, skin.label, area.centre, area.w)
            return
        places = spread(960, 572, len(review.slips))
        for rank, (x, slip) in enumerate(zip(places, review.slips, strict=True), 1):
            box = Box.around((x, area.centre[1]), 556, area.h)
            stage.fill(skin.well, box)
            point = bisect_left(review.numbers, slip.number)
            depth = review.chances[point][0]
            mark = self._x(slip.number + 0.5), plot.y + max(24, min(plot.h - 24, plot.h * depth))
            for at in (mark, box.at(44, 42)):
                stage.image(Pill(GOLD, 99, INK, 4), at, 56)
                stage.text(str(rank), Style("chakra", 34, INK), at)
            heading = trn(
                "Move {number} cost {count} point",
                "Move {number} cost {count} points",
                max(1, round(100 * slip.cost)),
                number=slip.number + 1,
            )
            stage.text(heading, skin.label.but(30), box.at(86, 42), 450, "left")
            stage.paragraph(
                self.describe(slip), skin.body.but(26), box.part(22, 72, 512, area.h - 150), "left"
            )
            place = box.part(22, area.h - 78, 512, 70)
            show = partial(self.show, slip)
            skin.button(stage, tr("Show the better move"), place, show, key=("slip", rank))
