"""Paints land and water."""

import math
from collections.abc import Sequence
from functools import partial

from tabletop.games.kingkobold.board.editing.background import has_background
from tabletop.games.kingkobold.board.editing.land import BRUSHES, Brush, is_loop, paint_land
from tabletop.games.kingkobold.ui.editor.backgrounds import background_button
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.tiles import Swatch, lettering
from tabletop.games.kingkobold.ui.editor.tool import BoardTool
from tabletop.games.kingkobold.ui.editor.wet_paint import WetPaint
from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Row, Widget, grid
from tabletop.ui.widgets.skin import INK, WHITE
from tabletop.ui.widgets.stage import Stage

# Each brush's width on the stage, so that zooming in makes it finer; its dot; and its name.
SIZES = (
    (50, 34, mark("Thin brush")),
    (100, 58, mark("Middle brush")),
    (190, 88, mark("Thick brush")),
)
NARROWEST = 2  # Cells. A thinner stroke would break up.
STEP = 5  # On the stage, between a stroke's points.
WET = "water", "sea", "swamp", "lava"


class Blot(Collage, frozen=True):
    colour: str
    rim: str
    width: float = 100
    emblem: str | None = None

    @property
    def size(self) -> Point:
        return 100, 100

    def compose(self, canvas: Canvas) -> None:
        canvas.image(Pill(self.rim, 99, INK, 4), (50, 50), self.width)
        canvas.image(Pill(self.colour), (50, 50), self.width - 17)
        if self.emblem:
            canvas.fill(Fitted(self.emblem), Box.around((50, 49), 62, 62))


class LandTool(BoardTool):
    name, label, draws = "land", mark("Land"), True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.brush, self.size = BRUSHES[1], 1  # Water shows on any land.
        self._paint: WetPaint | None = None

    @property
    def _width(self) -> float:
        cell = min(self.bench.survey.draft.board.land.cell)
        return max(SIZES[self.size][0] / self.bench.viewport.zoom, NARROWEST * cell)

    def hint(self) -> str:
        if has_background(self.bench.survey.draft):
            return tr("Your drawing covers the land. Take it away to paint.")
        return tr("Pick a land and paint. Draw a loop to fill it!")

    def gesture(self) -> Sequence[Point]:
        if has_background(self.bench.survey.draft):
            return []
        box, turns = self.bench.viewport.box, (math.tau * step / 30 for step in range(31))
        return [box.at(box.w / 2 - 190 * math.cos(a), box.h / 2 - 120 * math.sin(a)) for a in turns]

    def palette(self, stage: Stage) -> Widget:
        brush = self.brush
        lands = [
            Swatch(
                ("land", each.kind),
                Blot(each.colour, each.rim, emblem=each.emblem),
                tr(each.label),
                partial(self._choose, each, self.size),
                each == brush,
            )
            for each in BRUSHES
        ]
        sizes = (
            Swatch(
                ("brush", number),
                Blot(brush.colour, brush.rim, dot),
                tr(name),
                partial(self._choose, brush, number),
                number == self.size,
            ).grow()
            for number, (_, dot, name) in enumerate(SIZES)
        )
        return Column(
            Label(tr(brush.label), lettering(stage, 36)).sized(height=46),
            grid(lands, 4, math.ceil(len(lands) / 4), gap=6).grow(),
            Row(*sizes, gap=6).sized(height=96),
            background_button(self.bench).sized(height=116),
            gap=14,
        )

    def _choose(self, brush: Brush, size: int) -> None:
        self.brush, self.size = brush, size

    def press(self, at: Point) -> None:
        bench = self.bench
        if has_background(bench.survey.draft):
            bench.refuse(self.hint())
            return
        self._paint = WetPaint(self.brush.colour, self._width, bench.viewport.on_map(at))
        bench.paints.append(self._paint)
        bench.app.sound.play("splash" if self.brush.kind in WET else "rustle")

    def move(self, at: Point) -> None:
        viewport, paint = self.bench.viewport, self._paint
        to = viewport.on_map(at)
        if paint and math.dist(paint.points[-1], to) * viewport.zoom >= STEP:
            paint.points.append(to)

    def lift(self, at: Point) -> None:
        bench, paint, self._paint = self.bench, self._paint, None
        if paint is None:
            return
        paint.filled, self.used = is_loop(paint.points, paint.width), True

        def then(done: bool) -> None:
            if done:
                paint.dry_at = bench.ground.wanted
            else:
                bench.paints.remove(paint)

        change = partial(paint_land, kind=self.brush.kind, stroke=paint.points, width=paint.width)
        says = tr("Painted: {land}", land=tr(self.brush.label))
        bench.edit(change, sound="splat" if paint.filled else None, says=says, then=then)

    def cancel(self) -> None:
        if self._paint:
            self.bench.paints.remove(self._paint)
        self._paint = None

    def draw_over(self, stage: Stage, at: Point | None) -> None:
        if at:
            tip = Pill(f"{self.brush.colour}90", 999, WHITE, 4)
            stage.image(tip, at, self._width * self.bench.viewport.zoom)
