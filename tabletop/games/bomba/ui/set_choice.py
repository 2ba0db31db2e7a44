"""The choice of cards at set-up: each shipped set, and the way to the user's own decks."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bomba import CAPTAIN
from tabletop.games.bomba.ui.cards import BACKS
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import mark, tr
from tabletop.storage.library import Item
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.stage import Stage

HEIGHT = 164


class Blurb(NamedTuple):
    pictures: tuple[str, ...]  # From the back to the front.
    words: str


_BLURBS: Mapping[str, Blurb] = {
    "bomba": Blurb(
        ("bomba/planet_galwax", "bomba/alien_kurvinox"),
        mark("For newcomers: plain aliens, plain planets."),
    ),
    "bomba-after-hours": Blurb(
        ("bomba/planet_fishbowl", "bomba/alien_drama_llama"),
        mark("For old hands: every alien and planet has a trick."),
    ),
}
SET_PICTURES = [picture for blurb in _BLURBS.values() for picture in blurb.pictures]


class SetTile(Widget):
    """A tall button with a picture, a title and a line on what to expect."""

    fixed_height = HEIGHT

    def __init__(
        self, key: Hashable, title: str, blurb: Blurb, chosen: bool, press: Action
    ) -> None:
        self.key, self.title, self.blurb, self.chosen, self.press = key, title, blurb, chosen, press

    def draw(self, stage: Stage, box: Box) -> None:
        words = tr(self.blurb.words)
        says = f"{self.title}. {words.rstrip('.')}"  # The button may add ", chosen".
        Button(SKIN, self.key, "", self.press, chosen=self.chosen, says=says).draw(stage, box)
        left = self._draw_pictures(stage, box)
        colour = (SKIN.on_gold if self.chosen else SKIN.on_quiet).colour
        Column(
            Label(self.title, Style("chakra", 38, colour, leading=1.1), "left"),
            Paragraph(
                words, Style("plain", 24 if stage.large else 27, colour, leading=1.1), "left"
            ),
            gap=2,
        ).draw(stage, box.part(left, 10, box.w - left - 22, box.h - 30))

    def _draw_pictures(self, stage: Stage, box: Box) -> float:
        """Returns the width that they take."""
        *behind, front = self.blurb.pictures
        if not behind:
            stage.image(Fitted(front), box.at(62, 76), 104, angle=8)
            return 116
        stage.image(behind[0], box.at(116, 66), 128)
        stage.image(front, box.at(66, 88), 112)
        return 186


def set_choice(
    sets: Sequence[Item], chosen: Item, choose: Callable[[Item], None], browse: Action
) -> Widget:
    tiles = [
        SetTile(
            ("set", item.path.stem),
            item.title,
            _BLURBS[item.path.stem],
            item == chosen,
            partial(choose, item),
        ).grow(1.3)
        for item in sets
    ]
    own = not chosen.shipped_as
    words = mark("Your own deck. Press for another.") if own else mark("Pick a deck, or make one.")
    title, blurb = chosen.title if own else tr("Your own cards"), Blurb((BACKS[CAPTAIN],), words)
    return Row(*tiles, SetTile(("file", chosen.kind.name), title, blurb, own, browse).grow())
