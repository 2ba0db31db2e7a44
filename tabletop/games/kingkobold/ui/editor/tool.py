"""What the editor asks of each of its tools."""

from collections.abc import Sequence

from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.shown import ShownBoard
from tabletop.i18n.translate import tr
from tabletop.ui.input.cursor import Tool
from tabletop.ui.paint.box import Point
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.stage import Stage

DRAG = 14  # On the stage. A press that moves less is a click.


class BoardTool(Tool):
    name: str  # Of its button and its picture.
    label: str  # To be translated.

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.used = False  # Until then, a hand shows how.

    def hint(self) -> str:
        raise NotImplementedError

    def palette(self, stage: Stage) -> Widget:
        raise NotImplementedError

    def gesture(self) -> Sequence[Point]:
        """The way that the hand goes, on the stage. One point is a click."""
        raise NotImplementedError

    def live(self) -> ShownBoard | None:
        """The board as it looks while this is held down."""
        return None

    def draw_over(self, stage: Stage, at: Point | None) -> None:
        """On the board, with the pointer at that place."""

    def draw_buttons(self, stage: Stage) -> None:
        """Those that stand on the board."""

    def take_key(self, key: int) -> bool:
        return False

    def turn_page(self, by: int) -> None:
        """The wheel has been turned over its palette."""

    def stops(self) -> Sequence[tuple[Point, str]]:
        board, place = self.bench.board, self.bench.viewport.place
        return [(place(each.at), square_name(board, n)) for n, each in enumerate(board.squares)]


def square_name(board: ShownBoard, number: int) -> str:
    square = board.squares[number]
    if square.shortcut:
        return tr("Square {number}: an Arrow to {to}", number=number, to=square.shortcut.to)
    if square.kind in ("start", "ruby"):
        return "START" if square.kind == "start" else tr("The Ruby")
    if square.kind == "star":
        return tr("Square {number}: a Star", number=number)
    return tr("Square {number}", number=number)
