"""A player's dice, in Statistics."""

from collections.abc import Sequence
from functools import partial

from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import tr, trn
from tabletop.storage.results import FACES
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.labels import Fill, Label, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, space
from tabletop.ui.widgets.skin import GOLD, INK, PLUM
from tabletop.ui.widgets.stage import Stage

WORDS = SKIN.body.but(28)
ROLLED, FAIR = Pill(GOLD, 8, INK, 3), Pill(PLUM, 8, INK, 3)


def dice_panel(counts: Sequence[int]) -> Widget:
    key = Column(
        Label(tr("Your dice"), SKIN.label.but(32, PLUM), "left"),
        Label(trn("{count} roll", "{count} rolls", sum(counts)), WORDS, "left"),
        space(),
        Row(Picture(ROLLED, 34), Label(tr("You rolled"), WORDS, "left").grow()),
        Row(Picture(FAIR, 34), Label(tr("A fair die"), WORDS, "left").grow()),
        space(),
        gap=10,
    )
    faces = (_face(pips, counts).grow() for pips in FACES)
    return Panel(SKIN.well, Row(key.sized(290), *faces, gap=10), (26, 14))


def _face(pips: int, counts: Sequence[int]) -> Widget:
    count, tallest = counts[pips - 1], max(1, *counts)

    def draw_bar(coat: Art, number: float, stage: Stage, box: Box) -> None:
        label = Label(f"{number:.2g}" if number < 10 else f"{number:.0f}", WORDS.but(24))
        height = max(8, (box.h - label.height(stage, box.w) - 8) * number / tallest)
        Column(space(), label, Fill(coat).sized(58, height), gap=4).draw(stage, box)

    fair = sum(counts) / len(FACES)
    bars = (Custom(partial(draw_bar, *pair)).sized(64) for pair in ((ROLLED, count), (FAIR, fair)))
    column = Column(Row(*bars, gap=2).grow(), Picture(f"kobold/die-{pips}", (60, 63)), gap=10)
    says = trn("{pips}: rolled {count} time", "{pips}: rolled {count} times", count, pips=pips)
    return Spoken(("die", pips), says, column)
