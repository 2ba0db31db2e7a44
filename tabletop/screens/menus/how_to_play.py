"""How to play: pages of illustrated topics, and the ways to the tutorial and the cards."""

from collections.abc import Sequence
from functools import partial

from tabletop.base.paths import shipped
from tabletop.i18n.translate import tr
from tabletop.play.game import game_named
from tabletop.screens.common.gallery import CountedCard, Gallery
from tabletop.screens.common.paged import PagedScene
from tabletop.screens.game_ui import Topic, ui_named
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.widgets.buttons import (
    Button,
    IconButton,
)
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, bar, space
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

SIZE = 1680, 980
ROOM = 1576, 668  # For a page's topics.


class HowToPlay(PagedScene):
    overlay = True

    def __init__(self, app: App, game: str, deck: object) -> None:
        super().__init__(app)
        self.game, self.ui = game, ui_named(game)
        self.cards: Sequence[CountedCard] = ()
        sets: list[Sequence[CountedCard]] = []
        if kind := game_named(game).file_kind("deck"):
            cards_of = self.ui.file_ui(kind).cards
            sets = [cards_of(kind.read(shipped(name), {})) for name in kind.shipped]
            self.cards = cards_of(deck) if deck else sets[0]
        self._faces = {each.card: each.face for cards in sets[::-1] for each in reversed(cards)}
        self._book = self.ui.rulebook()
        self._leaves = list(self._book)

    @property
    def pages(self) -> int:
        return len(self._leaves)

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        # Topics that don't fit side by side get a page each.
        self._leaves = [
            (heading, shown)
            for heading, topics in self._book
            for shown in (
                [topics]
                if self._topics(topics).height(stage, ROOM[0]) <= ROOM[1]
                else [[topic] for topic in topics]
            )
        ]
        skin, (heading, topics) = self.ui.skin, self._leaves[self.page]
        top = Row(
            Label(f"{self.page + 1} / {self.pages}", skin.label, "left").sized(170),
            Label(heading, skin.heading).grow(),
            Row(space(), IconButton("close", "menu/close", 72, self.back, tr("Close"))).sized(170),
        )
        draw_dialog(
            stage,
            skin,
            top,
            self._topics(topics).grow(),
            self._buttons(),
            width=SIZE[0],
            height=SIZE[1],
        )

    def _buttons(self) -> Widget:
        app, skin = self.app, self.ui.skin
        offer = partial(app.navigate.to_tutorial_offer, self.game)
        tutorial = Button(skin, "tutorial", tr("Tutorial"), offer, icon="menu/bulb")
        cards = Button(skin, "cards", tr("Cards"), self._show_cards)
        back = Button(skin, "back", tr("Back"), partial(self.turn, -1))
        onward = Button(skin, "next", tr("Next"), partial(self.turn, 1), primary=True)
        if self.page == self.pages - 1:
            onward = Button(skin, "done", tr("Done"), self.back, primary=True)
        middle = Row(
            tutorial.sized(380, 96) if self.ui.tutorials() else None,
            cards.sized(380, 96) if self.cards else None,
        )
        return bar(back.sized(300, 96) if self.page else None, middle, onward.sized(300, 96))

    def _show_cards(self) -> None:
        self.app.push(Gallery(self.app, self.ui.skin, tr("All the cards"), self.cards))

    def _topics(self, topics: Sequence[Topic]) -> Widget:
        return Row(*(self._topic(topic).grow() for topic in topics), gap=26)

    def _topic(self, topic: Topic) -> Widget:
        skin, size = self.ui.skin, min(230, 456 / len(topic.pictures))
        pictures = (
            Picture(face, (face.size[0] * 0.84, face.size[1] * 0.84))
            if (face := self._faces.get(name))
            else Picture(Fitted(name), size)
            for name in topic.pictures
        )
        column = Column(
            Row(*pictures, gap=0).sized(height=270),
            Label(topic.heading, skin.label.but(40)),
            Paragraph(topic.words, skin.body.but(32)),
            space(),
            gap=8,
        )
        return Panel(skin.well, column, (22, 8))
