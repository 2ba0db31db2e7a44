"""A line of text that can be typed in."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from tabletop.ui.input.text_editor import TextEditor
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style, measure
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

SELECTED = "#bfe0ff"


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
        stage.text(self.content, style, (box.centre[0] - 14, box.centre[1]), box.w - 84)
        return stage.image("menu/pencil", (box.right - 32, box.centre[1]), 36)

    def _draw_editor(self, stage: Stage, box: Box, editor: TextEditor, style: Style) -> None:
        text, marked, cursor = editor.text, editor.selection, editor.cursor
        if editor.composing:
            text = text[: marked.start] + editor.composing + text[marked.stop :]
            cursor = marked.start + len(editor.composing)
            marked = slice(marked.start, cursor)
        shown = stage.shown(style)

        def width(start: int, end: int) -> float:
            return measure(text[start:end], shown, stage.scale)[0]

        # Of a long text, the part round the cursor.
        room = box.w - 40
        first = next(i for i in range(cursor + 1) if width(i, cursor) <= room)
        last = next(i for i in range(len(text), cursor - 1, -1) if width(first, i) <= room)
        left, y = box.centre[0] - width(first, last) / 2, box.centre[1]
        xs = {index: left + width(first, index) for index in range(first, last + 1)}

        def slide(at: Point) -> None:
            beyond = (at[0] > box.right) - (at[0] < box.x)  # Dragging past an end scrolls on.
            nearest = min(xs, key=lambda index: abs(xs[index] - at[0]))
            editor.move_to(nearest + beyond, select=editor.dragging)
            editor.dragging = True

        editor.dragging &= stage.held(self.key)
        stage.hot(
            self.key, box, self.action, slide=slide, says=self.says, focusable=bool(self.action)
        )
        tall = shown.size * 1.15
        start, end = (xs[max(first, min(last, index))] for index in (marked.start, marked.stop))
        if editor.composing:
            stage.fill(Wash(INK), Box(start, y + tall / 2, end - start, 3))
        elif end > start:
            stage.fill(Pill(SELECTED, 6), Box(start - 3, y - tall / 2, end - start + 6, tall))
        stage.text(text[first:last], style, (left, y), align="left")
        stage.caret = Box.around((xs[cursor], y), 3, tall)
        if stage.wave(1) >= 0:
            stage.fill(Wash(INK), stage.caret)
