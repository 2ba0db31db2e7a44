"""A player's wins on each side, in Statistics."""

from tabletop.games.bomba.kit import SIDES
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import trn
from tabletop.storage.results import Career, Score
from tabletop.ui.paint.shapes import Cropped
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget


def wins_panel(career: Career) -> Widget:
    sides = []
    for side in SIDES:
        won = career.by_figure.get(side, Score()).won
        count = Column(
            Label(str(won), SKIN.heading.but(130)),
            Label(trn("win", "wins", won), SKIN.label),
            gap=0,
        )
        sides.append(Row(Picture(f"bomba/portrait_{side}", 260), count.sized(240)).grow())
    return Panel(Cropped("bomba/background_space", 26), Row(*sides))
