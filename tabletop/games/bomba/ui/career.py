"""A player's wins on each side, in Statistics."""

from bomba import SULTAN
from tabletop.games.bomba.kit import SIDES
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import tr, trn
from tabletop.screens.common.pictures import BULB
from tabletop.storage.careers import Career, Score
from tabletop.ui.paint.shapes import Cropped
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget


def wins_panel(career: Career) -> Widget:
    sides = []
    for seat, side in enumerate(SIDES):
        score = career.by_figure.get(side, Score())
        won, hints = score.won, tr("{number} with hints", number=score.with_hints)
        note = Row(Picture(BULB, 40), Label(hints, SKIN.body.but(26)), gap=6)
        count = Column(
            Label(str(won), SKIN.heading.but(130)),
            Label(_wins_as(seat, won), SKIN.label),
            note if score.with_hints else None,
            gap=0,
        )
        sides.append(Row(Picture(f"bomba/portrait_{side}", 200), count.sized(400), gap=0).grow())
    return Panel(Cropped("bomba/background_space", 26), Row(*sides))


def _wins_as(seat: int, won: int) -> str:
    if seat == SULTAN:
        return trn("win as Sultan", "wins as Sultan", won)
    return trn("win as Captain", "wins as Captain", won)
