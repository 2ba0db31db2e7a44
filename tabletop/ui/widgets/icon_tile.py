"""A button with a picture above its words, for a row in which plain ones would be too narrow."""

from collections.abc import Hashable

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage

LOWEST_FOR_A_COLUMN, NARROWEST_FOR_A_ROW = 120, 190


class IconTile(Widget):
    """In a low box, the picture stands beside the words."""

    def __init__(
        self,
        skin: Skin,
        key: Hashable,
        icon: Art,
        label: str,
        action: Action,
        primary: bool = False,
    ) -> None:
        self.button = Button(skin, key, "", action, primary=primary, says=label)
        self.key, self.icon, self.label = key, icon, label
        self.style = skin.on_gold if primary else skin.on_quiet

    def draw(self, stage: Stage, box: Box) -> None:
        self.button.draw(stage, box)
        hover = stage.hover(self.key)
        lift = 3 if stage.held(self.key) else -3 * hover
        style = Style(self.style.face, 19 if stage.large else 26, self.style.colour, leading=0.95)
        words = Paragraph(self.label, style)
        if box.h < LOWEST_FOR_A_COLUMN:
            icon = Picture(self.icon, 54, 1 + 0.1 * hover)
            inside: Widget = Row(icon if box.w > NARROWEST_FOR_A_ROW else None, words.grow(), gap=2)
        else:
            inside = Column(Picture(self.icon, 80, 1 + 0.1 * hover).grow(), words, gap=0)
        inside.draw(stage, box.part(10, 8 + lift, box.w - 20, box.h * 0.9 - 14))
