"""Offers to keep the board and the deck of a friend's game, as well as to play it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tabletop.i18n.translate import tr
from tabletop.screens.game_ui import file_ui
from tabletop.session.opening import AddedSave
from tabletop.storage.library import Item
from tabletop.storage.packs.from_save import new_in_save
from tabletop.storage.packs.receiving import Arrival, add
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class Gift(NamedTuple):
    arrival: Arrival
    picture: Widget
    words: str


def read_gifts(save: AddedSave) -> list[Gift]:
    """For the I/O thread."""
    found = new_in_save(save.setup, save.path)
    return [Gift(each, *file_ui(each.kind).sample(each.content)) for each in found]


class SaveOffer(Scene):
    overlay = True

    def __init__(self, app: App, gifts: list[Gift], play: Callable[[], None]) -> None:
        super().__init__(app)
        self.gifts, self._play = gifts, play
        self.kept: dict[str, Item] = {}  # By role.
        for gift in gifts:
            app.cache.images.add(gift.arrival.album)

    def _keep(self, arrival: Arrival) -> None:
        def show(items: list[Item]) -> None:
            self.kept[arrival.kind.role] = items[0]
            self.app.sound.play("star")

        self.app.in_background(partial(add, [arrival]), show)

    def _open(self, item: Item) -> None:
        self.app.navigate.leave(partial(self.app.navigate.to_preview, item))

    def _tile(self, gift: Gift) -> Widget:
        role = gift.arrival.kind.role
        label = tr("Keep the board") if role == "board" else tr("Keep the cards")
        words, keep = gift.words, partial(self._keep, gift.arrival)
        button = Button(MENU, ("keep", role), label, keep, icon="menu/plus", once=True)
        if item := self.kept.get(role):
            words, look = tr("Kept! It is on your shelf."), partial(self._open, item)
            button = Button(
                MENU, ("keep", role), tr("Look at it"), look, icon="menu/tick", once=True
            )
        column = Column(
            Row(gift.picture).sized(height=250),
            Label(item.title if item else gift.arrival.title, MENU.label),
            Label(words, MENU.body.but(28, PLUM)),
            button.sized(height=96),
            gap=10,
        )
        return Panel(MENU.well, column, (36, 24)).sized(680)

    def draw(self, stage: Stage) -> None:
        words = tr("It came with something new. Keep that too, and play with it whenever you like.")
        buttons = (
            Button(MENU, "back", tr("Back"), self.back).sized(400, 100),
            Button(MENU, "play", tr("Open the game"), self._play, primary=True).sized(560, 100),
        )
        draw_dialog(
            stage,
            MENU,
            tr("A friend's game"),
            Paragraph(words, MENU.body.but(32)),
            Row(*map(self._tile, self.gifts), gap=24),
            Row(*buttons, gap=40),
            width=1540 if len(self.gifts) > 1 else 1200,
        )
