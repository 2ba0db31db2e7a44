"""Makes Stars by a click, and shortcuts by a drag."""

import math
from collections.abc import Callable, Sequence

from tabletop.base.geometry import curve
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.looks import ARROWS
from tabletop.games.kingkobold.board.editing.objects import gone
from tabletop.games.kingkobold.board.editing.squares import (
    add_shortcut,
    remove_shortcut,
    square_at,
    toggle_star,
)
from tabletop.games.kingkobold.board.model import Shortcut, SquareKind
from tabletop.games.kingkobold.ui.editor.bench import Guess, Workbench
from tabletop.games.kingkobold.ui.editor.shown import ShownBoard
from tabletop.games.kingkobold.ui.editor.tiles import lettering
from tabletop.games.kingkobold.ui.editor.tool import BoardTool
from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Widget
from tabletop.ui.widgets.skin import GOLD, INK, MENU
from tabletop.ui.widgets.stage import Stage

SNAP = 0.9  # Gaps, from which a square catches the end of a trail.


class SquareTool(BoardTool):
    name, label = "squares", mark("Squares")

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._from: Point | None = None  # A square is known by its place, as it may be unsaved.
        self._to: Point = (0, 0)
        self._dragged = False

    def hint(self) -> str:
        return tr("Click a square for a Star. Drag to another for a shortcut.")

    def gesture(self) -> Sequence[Point]:
        """The shortcut that would save the most squares for its length."""
        board, place = self.bench.board, self.bench.viewport.place
        places = [each.at for each in board.squares[1:-1][:60] if each.kind == "square"]
        pairs = [(a, b, m - n) for n, a in enumerate(places) for m, b in enumerate(places) if m > n]
        if not pairs:
            return []
        start, end, _ = max(pairs, key=lambda p: p[2] / (math.dist(p[0], p[1]) + 3 * board.gap))
        return [place(at) for at in curve(start, end)]

    def palette(self, stage: Stage) -> Widget:
        style = lettering(stage, 27, INK, "bold")
        cards = (
            Panel(
                MENU.well,
                Column(Picture(art, (270, 120)).grow(), Paragraph(words, style), gap=6),
                12,
            )
            for art, words in (
                ("editor/how-star", tr("Click a square to make it a Star. Stars give cards.")),
                ("editor/how-shortcut", tr("Drag from one square to another to make a shortcut.")),
                ("editor/how-remove", tr("Click a Star or an Arrow to take it away.")),
            )
        )
        return Column(*(card.grow() for card in cards), gap=12)

    def press(self, at: Point) -> None:
        board, self._to = self.bench.board, self.bench.viewport.on_map(at)
        number = board.square_at(self._to, SNAP)
        self._from, self._dragged = None if number is None else board.squares[number].at, False

    def move(self, at: Point) -> None:
        before, self._to = self._ends(), self.bench.viewport.on_map(at)
        first, last = self._ends()
        self._dragged |= first != last
        if last not in (None, first, before[1]):
            self.bench.app.sound.play("click")

    def _ends(self) -> tuple[int | None, int | None]:
        board = self.bench.board
        if self._from is None:
            return None, None
        return board.square_at(self._from, SNAP), board.square_at(self._to, SNAP)

    def cancel(self) -> None:
        self._from = None

    def lift(self, at: Point) -> None:
        (first, last), dragged = self._ends(), self._dragged
        self.cancel()
        if first is None or (dragged and first == last):
            return
        if last is None:
            self.bench.refuse(tr("Drag from one square to another to make a shortcut."))
        elif dragged:
            self._join(*sorted((first, last)))
        else:
            self._click(first)

    def _click(self, number: int) -> None:
        bench = self.bench
        kind, at = bench.board.squares[number][:2]
        if kind in ("start", "ruby"):
            bench.refuse(tr("START and the Ruby can't be Stars."))
            return
        if kind == "square":
            sound, says = "star", tr("Square {number} is a Star.", number=number)
        else:
            sound, says = "deselect", tr("Square {number} is plain again.", number=number)
        change = _by_place(remove_shortcut if kind == "arrow" else toggle_star, at)
        bench.edit(
            change, _made("star" if kind == "square" else "square", at), sound=sound, says=says
        )
        self._celebrate(number, "kobold/sparkle" if kind == "square" else "kobold/puff")

    def _join(self, first: int, last: int) -> None:
        bench, board = self.bench, self.bench.board
        start, end = board.squares[first].at, board.squares[last].at
        if not _may_join(board, first, last):
            bench.edit(_by_place(add_shortcut, start, end))  # It is refused, with the reason.
            return

        def guess(board: ShownBoard) -> ShownBoard:
            a, b = board.square_at(start), board.square_at(end)
            if a is None or b is None:
                return board
            way = Shortcut(b, _colour(board, a), curve(start, end))
            return board.with_square(a, board.new_square("arrow", start, way))

        says = tr("A shortcut leads from square {first} to square {last}.", first=first, last=last)
        bench.edit(_by_place(add_shortcut, start, end), guess, sound="shortcut", says=says)
        self._celebrate(last, "kobold/sparkle")

    def _celebrate(self, number: int, bit: str) -> None:
        bench, self.used = self.bench, True
        square = bench.board.squares[number]
        bench.effects.bounce(bench.app.now, square.pieces)
        bench.effects.burst(bench.app.now, bit, square.at, 1.1 * bench.board.gap)

    def live(self) -> ShownBoard | None:
        board, (first, last) = self.bench.board, self._ends()
        if first is None or first == last:
            return None
        ends = [board.squares[first].at, self._to]
        if last is not None and _may_join(board, *sorted((first, last))):
            ends = [board.squares[number].at for number in sorted((first, last))]
        return board._replace(loose_trail=Shortcut(0, _colour(board, first), curve(*ends)))

    def draw_over(self, stage: Stage, at: Point | None) -> None:
        viewport, board = self.bench.viewport, self.bench.board
        pointed = at and board.square_at(viewport.on_map(at), SNAP)
        for number in {self._ends()[0], pointed}:
            if number and number < len(board.squares) - 1:
                size = max(40, 1.25 * board.gap * viewport.zoom)
                stage.image(Ring(GOLD, INK, 5), viewport.place(board.squares[number].at), size)


def _may_join(board: ShownBoard, first: int, last: int) -> bool:
    return 0 < first < last - 1 and last < len(board.squares) - 1


def _colour(board: ShownBoard, number: int) -> str:
    if own := board.squares[number].shortcut:
        return own.colour
    used = [each.shortcut.colour for each in board.squares if each.shortcut]
    return min(ARROWS.values(), key=used.count)


def _made(kind: SquareKind, at: Point) -> Guess:
    def guess(board: ShownBoard) -> ShownBoard:
        number = board.square_at(at)
        return board if number is None else board.with_square(number, board.new_square(kind, at))

    return guess


def _by_place(edit: Callable[..., None], *places: Point) -> Callable[[MapDocument], None]:
    def change(doc: MapDocument) -> None:
        found = [square for at in places if (square := square_at(doc, at))]
        if len(found) < len(places):
            raise gone()
        edit(doc, *(square.id for square in found))

    return change
