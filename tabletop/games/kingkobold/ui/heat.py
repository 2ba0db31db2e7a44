"""The heat map: where kobolds land most, with its key."""

from collections.abc import Mapping

from tabletop.i18n.translate import tr
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Label, Picture, Spoken
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import CREAM, INK

# From the fewest landings to the most. They grow too, for those who can't tell the colours apart.
HEAT = tuple(
    Pill(colour, 999, INK, 3) for colour in ("#fff2a8", "#ffc933", "#ff8a2b", "#e8402a", "#9c1030")
)
WORDS = Style("bold", 26, INK)


def heat_steps(landings: Mapping[int, int], squares: int) -> list[int]:
    """Each square's place in `HEAT`, from square 1."""
    counts = [landings.get(number, 0) for number in range(1, squares + 1)]
    most = max(counts, default=0) or 1
    return [min(len(HEAT) - 1, len(HEAT) * count // most) for count in counts]


def heat_key() -> Widget:
    discs = (Picture(disc, 22 + 6 * step) for step, disc in enumerate(HEAT))
    row = Row(Label(tr("Seldom"), WORDS), *discs, Label(tr("Often"), WORDS), gap=8)
    says = tr("The darker and larger a square's mark, the more often kobolds land there.")
    return Spoken("heat key", says, Panel(Pill(CREAM, 26, INK, 4), row, (20, 8)))
