"""Draws the road with one stroke, and bends it."""

import math
from collections.abc import Sequence
from functools import partial

from tabletop.base.geometry import curve
from tabletop.games.kingkobold.board.editing.road import change_length, drag_road, draw_road
from tabletop.games.kingkobold.board.editing.sketch import Sketch, sketch_drag, sketch_stroke
from tabletop.games.kingkobold.board.model import Shortcut
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.effects import draw_piece
from tabletop.games.kingkobold.ui.editor.growing_road import GrowingRoad
from tabletop.games.kingkobold.ui.editor.shown import ShownBoard
from tabletop.games.kingkobold.ui.editor.tiles import BigTile, lettering
from tabletop.games.kingkobold.ui.editor.tool import DRAG, BoardTool
from tabletop.i18n.translate import mark, tr, trn
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.widgets.buttons import IconButton
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, MENU
from tabletop.ui.widgets.stage import Stage

SHORTEST_REDRAWING = 3  # Gaps. A shorter stroke from the road bends it, and doesn't cut it off.
HOPS = 6  # Sounds, each higher than the last.


class RoadTool(BoardTool):
    name, label, draws = "road", mark("Road"), True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        # A press on the road then takes hold of it, and doesn't draw on from there.
        self.bends = len(bench.board.squares) > 2 and not bench.survey.has_starters_road
        self.used = self.bends
        self._stroke: list[Point] = []
        self._pressed_at: Point = (0, 0)
        self._moved = False
        self._growing: GrowingRoad | None = None  # Unless the road is being dragged.
        self._bends_for = 0.0  # How much further a stroke is still a drag.
        self._gripped: tuple[object, Point, str | None] = None, (0, 0), None
        self._live: tuple[ShownBoard, Point, ShownBoard] | None = None

    def hint(self) -> str:
        if self.bends:
            return tr("Drag the road, START or the Ruby, and the squares follow.")
        return tr("Draw a new road anywhere, in one go!")

    def gesture(self) -> Sequence[Point]:
        box = self.bench.viewport.box
        shares = (step / 40 for step in range(41))
        return [
            box.at(box.w * (0.14 + 0.7 * t), box.h * (0.7 - 0.36 * t + 0.17 * math.sin(9.4 * t)))
            for t in shares
        ]

    def palette(self, stage: Stage) -> Widget:
        modes = (
            BigTile(
                ("road", bends),
                art,
                label,
                partial(self._choose, bends),
                chosen=bends == self.bends,
                size=32,
            )
            for bends, art, label in (
                (False, "editor/road", tr("Draw a road")),
                (True, "editor/bend", tr("Bend the road")),
            )
        )
        count = len(self.bench.on_show.squares) - 2
        length = Row(
            IconButton(
                "fewer", "editor/minus", 80, partial(self._lengthen, -1), tr("Fewer squares")
            ),
            Paragraph(trn("{count} square", "{count} squares", count), lettering(stage, 32)).grow(),
            IconButton("more", "editor/plus", 80, partial(self._lengthen, 1), tr("More squares")),
            gap=8,
        )
        return Column(
            *(tile.grow() for tile in modes), Panel(MENU.well, length, 14).sized(height=130)
        )

    def _choose(self, bends: bool) -> None:
        self.bends = bends

    def _lengthen(self, by: int) -> None:
        change, sound = partial(change_length, steps=by), "hop-4" if by > 0 else "hop-back"
        self.bench.edit(change, sound=sound, says=self._told, moves_squares=True)

    def _told(self) -> str:
        count = len(self.bench.board.squares) - 2
        return trn("The road has {count} square.", "The road has {count} squares.", count)

    def _grip(self, at: Point) -> str | None:
        """What of the road lies there."""
        bench = self.bench
        if not bench.squares_are_saved:
            return None if bench.board.square_at(at, 0.9) is None else "road"
        if self._gripped[:2] != (bench.survey.road, at):
            self._gripped = bench.survey.road, at, bench.survey.road.grip(at)
        return self._gripped[2]

    def press(self, at: Point) -> None:
        bench, first = self.bench, self.bench.viewport.on_map(at)
        self._stroke, self._pressed_at, self._moved = [first], at, False
        if self.bends and self._grip(first):
            bench.app.sound.play("marker-up")
        else:
            joins = bench.squares_are_saved and self._grip(first) in ("road", "ruby")
            self._growing = GrowingRoad(bench.board, bench.survey.road, first, joins)
            on_road = self._grip(first) in ("road", "start")
            self._bends_for = SHORTEST_REDRAWING * bench.survey.road.gap * on_road

    def move(self, at: Point) -> None:
        bench, to = self.bench, self.bench.viewport.on_map(at)
        self._moved |= math.dist(at, self._pressed_at) > DRAG
        self._bends_for -= math.dist(self._stroke[-1], to)
        self._stroke.append(to)
        if self._growing and (new := self._growing.grow(to)) and not self._drags:
            bench.app.sound.play(f"hop-{1 + len(self._growing.squares) % HOPS}")
            bench.effects.bounce(bench.app.now, new[-1].pieces)

    @property
    def _drags(self) -> bool:
        return self._growing is None or self._bends_for > 0

    def lift(self, at: Point) -> None:
        bench, stroke, road = self.bench, self._stroke, self.bench.survey.road
        shown, moved, dragged = self.live(), self._moved, self._drags
        self.cancel()
        if not moved:
            return
        if dragged:
            change = partial(drag_road, grabbed=stroke[0], to=stroke[-1])
        else:
            change = partial(draw_road, stroke=stroke)
            if bench.squares_are_saved:
                shown = _sketched(bench.board, sketch_stroke(road, stroke))

        def guess(board: ShownBoard) -> ShownBoard:
            return board._replace(line=shown.line, squares=shown.squares) if shown else board

        def then(done: bool) -> None:
            if not done:
                self.used, self.bends = before

        before = self.used, self.bends
        self.used = self.bends = True
        sound = "marker-down" if dragged else "good-card"
        bench.effects.settle()
        bench.edit(change, guess, sound=sound, says=self._told, then=then, moves_squares=True)
        if not dragged:
            bench.effects.burst(bench.app.now, "kobold/sparkle", stroke[-1], 2 * road.gap)

    def cancel(self) -> None:
        self._stroke, self._moved, self._live, self._growing = [], False, None, None

    def live(self) -> ShownBoard | None:
        bench, stroke = self.bench, self._stroke
        if not self._moved or (self._drags and not bench.squares_are_saved):
            return None  # The road that she took hold of is still being saved.
        if not (self._live and self._live[0] is bench.board and self._live[1] == stroke[-1]):
            if self._growing and not self._drags:
                board = self._growing.on(bench.board, stroke[-1])
            else:
                sketch = sketch_drag(bench.survey.road, stroke[0], stroke[-1])
                board = _sketched(bench.board, sketch)
            self._live = bench.board, stroke[-1], board
        return self._live[2]

    def draw_over(self, stage: Stage, at: Point | None) -> None:
        if at is None or self._moved:
            return
        viewport, board = self.bench.viewport, self.bench.board
        spot = viewport.on_map(at)
        if self.bends and self._grip(spot):
            stage.image(Ring(GOLD, INK, 7), at, max(56, 1.2 * board.gap * viewport.zoom))
        elif not self.bends and self._grip(spot) not in ("road", "ruby"):
            for piece in board.new_square("start", spot).pieces:
                draw_piece(stage, viewport, piece, alpha=0.65)


def _sketched(board: ShownBoard, sketch: Sketch) -> ShownBoard:
    squares = []
    for number, at in enumerate(sketch.places):
        kind, old = sketch.kinds[number], sketch.old[number]
        was = None if old is None else board.squares[old]
        if (to := sketch.shortcuts.get(number)) and was and (way := was.shortcut):
            end = sketch.places[to]
            still = max(math.dist(at, was.at), math.dist(end, board.squares[way.to].at)) < 1
            trail = way.trail if still else curve(at, end)
            squares.append(was.moved_to(at)._replace(shortcut=Shortcut(to, way.colour, trail)))
        elif was and was.pieces and was.kind == kind != "arrow":
            squares.append(was.moved_to(at))
        else:
            squares.append(board.new_square("square" if kind == "arrow" else kind, at))
    return board._replace(line=sketch.line, squares=squares) if squares else board
