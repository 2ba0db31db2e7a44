"""The drawing pad's colours and brushes."""

from typing import NamedTuple

from tabletop.content.imaging.brush import Paint
from tabletop.i18n.translate import mark
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Tinted
from tabletop.ui.widgets.skin import GOLD, INK, WHITE

RED, ORANGE, GREEN, SKY, PURPLE = "#ee3b3b", "#ff8c2e", "#7fd04a", "#58c4f5", "#9a5be0"


class Pot(NamedTuple):
    name: str
    paint: Paint

    @property
    def art(self) -> Art:
        return Tinted("pad/paint", self.paint) if isinstance(self.paint, str) else "pad/rainbow"


POTS = {
    "red": Pot(mark("Red paint"), RED),
    "orange": Pot(mark("Orange paint"), ORANGE),
    "yellow": Pot(mark("Yellow paint"), GOLD),
    "light green": Pot(mark("Light green paint"), GREEN),
    "green": Pot(mark("Dark green paint"), "#238a4a"),
    "light blue": Pot(mark("Light blue paint"), SKY),
    "blue": Pot(mark("Dark blue paint"), "#4f5bd5"),
    "purple": Pot(mark("Purple paint"), PURPLE),
    "pink": Pot(mark("Pink paint"), "#ff8cb0"),
    "peach": Pot(mark("Peach paint"), "#ffd3ab"),
    "brown": Pot(mark("Brown paint"), "#9a5f35"),
    "rainbow": Pot(mark("Rainbow paint"), (RED, ORANGE, GOLD, GREEN, SKY, PURPLE)),
    "white": Pot(mark("White paint"), WHITE),
    "grey": Pot(mark("Grey paint"), "#a09cb0"),
    "black": Pot(mark("Black paint"), INK),
}
# By their widths on the stage.
BRUSHES = {10: mark("Thin line"), 26: mark("Middle line"), 64: mark("Thick line")}
TOOLS = {"brush": mark("Brush"), "bucket": mark("Bucket"), "eraser": mark("Eraser")}
