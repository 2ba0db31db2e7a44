"""A line of text that can be typed in."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import accumulate

from tabletop.ui.input.text_editor import TextEditor
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.pen import Cell
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style, cells
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

SELECTED = "#bfe0ff"
NARROWING = 0.8


@dataclass
class TextField(Widget):
    """Given plain text, it waits to be pressed. Given an editor, it is being typed in."""

    key: Hashable
    content: str | TextEditor
    says: str
    action: Callable[[], None] | None = None
    size: float = 34
    fixed_height: float | None = 78

    def draw(self, stage: Stage, box: Box) -> None:
        style = Style("bold", self.size, INK)
        if isinstance(self.content, TextEditor):
            stage.fill(Pill(WHITE, 18, GOLD, 5), box)
            return self._draw_editor(stage, box, self.content, style)
        hover = stage.hot(self.key, box, self.action, says=self.says)
        stage.fill(Pill(WHITE, 18, GOLD if hover else INK, 3), box)
        text = beginning_of(stage, self.content, style, box.w - 84)
        stage.text(text, style, (box.centre[0] - 14, box.centre[1]), box.w - 84)
        return stage.image("menu/pencil", (box.right - 32, box.centre[1]), 36)

    def _draw_editor(self, stage: Stage, box: Box, editor: TextEditor, style: Style) -> None:
        text, marked, cursor = editor.text, editor.selection, editor.cursor
        if editor.composing:
            text = text[: marked.start] + editor.composing + text[marked.stop :]
            cursor = marked.start + len(editor.composing)
            marked = slice(marked.start, cursor)
        shown = stage.shown(style)

        first, last = _round_the_cursor(cells(text, shown, stage.scale), cursor, box.w - 40)
        seen = cells(text[first:last], shown, stage.scale)
        wide = max((max(cell.begins, cell.ends) for cell in seen), default=0)
        left, y = box.centre[0] - wide / 2, box.centre[1]
        stops = list(accumulate((len(cell.letters) for cell in seen), initial=first))
        edges = [seen[0].begins if seen else 0, *(cell.ends for cell in seen)]
        xs = {stop: left + edge for stop, edge in zip(stops, edges, strict=True)}
        way = -1 if edges[-1] < edges[0] else 1

        def slide(at: Point) -> None:
            beyond = (at[0] > box.right) - (at[0] < box.x)  # Dragging past an end scrolls on.
            nearest = min(xs, key=lambda index: abs(xs[index] - at[0]))
            editor.move_to(nearest + way * beyond, select=editor.dragging)
            editor.dragging = True

        editor.dragging &= stage.held(self.key)
        stage.hot(
            self.key, box, self.action, slide=slide, says=self.says, focusable=bool(self.action)
        )
        tall = shown.size * 1.15
        chosen = (c for c, at in zip(seen, stops, strict=False) if marked.start <= at < marked.stop)
        for start, end in _stretches(chosen):
            if editor.composing:
                stage.fill(Wash(INK), Box(left + start, y + tall / 2, end - start, 3))
            else:
                band = Box(left + start - 3, y - tall / 2, end - start + 6, tall)
                stage.fill(Pill(SELECTED, 6), band)
        stage.text(text[first:last], style, (left, y), align="left")
        stage.caret = Box.around((xs[min(xs, key=lambda stop: abs(stop - cursor))], y), 3, tall)
        if stage.wave(1) >= 0:
            stage.fill(Wash(INK), stage.caret)


def beginning_of(stage: Stage, text: str, style: Style, width: float) -> str:
    """As much as fits on a line, narrowed but not shrunk, with an ellipsis if there is more."""
    line, room = cells(text, stage.shown(style), stage.scale), width / NARROWING
    if _round_the_cursor(line, 0, room)[1] >= len(text):
        return text
    return text[: _round_the_cursor(line, 0, room - 2 * style.size)[1]].rstrip() + "…"


def _round_the_cursor(line: list[Cell], cursor: int, room: float) -> tuple[int, int]:
    """Where the part of a long text that is shown begins and ends."""
    stops = accumulate((len(cell.letters) for cell in line), initial=0)
    widths = accumulate((abs(cell.ends - cell.begins) for cell in line), initial=0.0)
    upto = dict(zip(stops, widths, strict=True))
    reached = next(width for stop, width in upto.items() if stop >= cursor)
    first = next(stop for stop, width in upto.items() if reached - width <= room)
    return first, max(stop for stop, width in upto.items() if width - upto[first] <= room)


def _stretches(chosen: Iterable[Cell]) -> list[tuple[float, float]]:
    """In text that runs both ways, one selection may lie in several places."""
    found: list[tuple[float, float]] = []
    for start, end in sorted(sorted((cell.begins, cell.ends)) for cell in chosen):
        if found and start - found[-1][1] < 1:
            start = found.pop()[0]
        found.append((start, end))
    return found
