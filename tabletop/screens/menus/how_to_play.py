"""How to play: pages of illustrated points, and the ways to the tutorial and the cards."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tabletop.i18n.translate import polite, tr
from tabletop.screens import routes
from tabletop.screens.common.gallery import CardStack, Gallery
from tabletop.screens.common.paged import PagedScene
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.widgets.skin import Skin, round_button
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(120, 50, 1680, 980)


class Topic(NamedTuple):
    pictures: tuple[str, ...]  # Sprites, or the ids of shipped cards.
    heading: str
    words: str


class Rulebook(NamedTuple):
    game: str
    skin: Skin
    pages: Mapping[str, Sequence[Topic]]


class HowToPlay(PagedScene):
    overlay = True

    def __init__(
        self, app: "App", book: Rulebook, shipped: Sequence[CardStack], cards: Sequence[CardStack]
    ) -> None:
        super().__init__(app)
        self.book, self.cards = book, cards
        self.faces = {exhibit.card: exhibit.face for exhibit in reversed(shipped)}
        self.leaves = list(book.pages.items())
        if app.settings.large_text:
            self.leaves = [(title, [point]) for title, points in self.leaves for point in points]

    @property
    def pages(self) -> int:
        return len(self.leaves)

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        app, skin = self.app, self.book.skin
        heading, points = self.leaves[self.page]
        skin.dialog(stage, PANEL, tr(heading))
        width = 1564 if len(points) == 1 else 504
        for x, point in zip(spread(960, 530, len(points)), points, strict=True):
            self._point(stage, point, Box(x - width / 2, 204, width, 660))
        stage.text(f"{self.page + 1} / {self.pages}", skin.label, PANEL.at(60, 84), 170, "left")
        if self.page:
            skin.button(stage, tr("Back"), Box(178, 888, 300, 96), partial(self.turn, -1))
        tutorial = partial(routes.to_tutorial_offer, app, self.book.game)
        skin.button(stage, tr("Tutorial"), Box(570, 888, 380, 96), tutorial, icon="menu/bulb")
        gallery = Gallery(app, skin, tr("All the cards"), self.cards)
        skin.button(stage, tr("Cards"), Box(970, 888, 380, 96), partial(app.push, gallery))
        last = self.page == self.pages - 1
        label, action = (tr("Done"), self.back) if last else (tr("Next"), partial(self.turn, 1))
        skin.button(stage, label, Box(1442, 888, 300, 96), action, primary=True)
        at = PANEL.at(PANEL.w - 84, 84)
        round_button(stage, "close", "kobold/ui-close", at, 72, self.back, tr("Close"))

    def _point(self, stage: Stage, point: Topic, column: Box) -> None:
        skin, x, count = self.book.skin, column.centre[0], len(point.pictures)
        stage.fill(skin.well, column)
        size = min(230, 460 / count)
        for at, name in zip(spread(x, size * 0.98, count), point.pictures, strict=True):
            if face := self.faces.get(name):
                stage.image(face, (at, column.y + 146), (face.size[0] * 0.84, face.size[1] * 0.84))
            else:
                stage.image(Fitted(name), (at, column.y + 146), size)
        stage.text(
            polite(tr(point.heading)), skin.label.but(40), (x, column.y + 314), column.w - 44
        )
        stage.column(tr(point.words), skin.body.but(32), column.part(24, 356, column.w - 48, 288))
