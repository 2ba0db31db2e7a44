"""Shows what a friend's pack, zip or folder has brought, ready to play."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tabletop.content.pictures import Album
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import MissionKind
from tabletop.play.registry import GAMES
from tabletop.screens.common.gallery import sample_faces
from tabletop.screens.game_ui import file_ui
from tabletop.session.opening import Added
from tabletop.storage.library import Item
from tabletop.storage.packs.receiving import Arrival
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import PADDING, draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

WIDTH, TALLEST_LIST = 1780, 680
LARGE, SMALL = 520, 124  # The height of a picture, alone and in a list.
DETAILS = MENU.body.but(30, PLUM)


class Present(NamedTuple):
    item: Item
    title: str
    picture: Widget
    words: str
    album: Album
    is_new: bool


def read_presents(added: Added) -> list[Present]:
    """For the I/O thread."""
    height = LARGE if len(added.items) == 1 and not added.left_out else SMALL
    return [
        Present(item, item.title, *_shown(arrival, height), arrival.album, item not in added.had)
        for item, arrival in zip(added.items, added.arrivals, strict=True)
    ]


def _shown(arrival: Arrival, height: float) -> tuple[Widget, str]:
    game = tr(GAMES[arrival.kind.game].title)
    if isinstance(arrival.kind, MissionKind):
        return Row(Picture("menu/campaign", min(height, 280))), game
    ui = file_ui(arrival.kind)
    words = f"{game} · {ui.sample(arrival.content)[1]}"
    if cards := ui.cards(arrival.content):
        faces = sample_faces(cards)
        width = height * faces[0].size[0] / faces[0].size[1]
        return Row(*(Picture(face, (width, height)) for face in faces), gap=height / 24), words
    return ui.picture(arrival.content, height), words


class Welcome(Scene):
    overlay = True

    def __init__(self, app: App, presents: list[Present], left_out: Sequence[str]) -> None:
        super().__init__(app)
        self.presents, self.left_out = presents, left_out
        self._scroll = Scroll()
        for present in presents:
            app.cache.images.add(present.album)

    def _play(self, item: Item) -> None:
        app = self.app
        app.change(files={**app.settings.files, item.kind.name: item.name})
        app.navigate.to_setup(item.kind.game)

    def _buttons(self, item: Item, width: float) -> list[Widget]:
        navigate = self.app.navigate
        if isinstance(item.kind, MissionKind):  # It has no editor, and its preview begins it.
            look = partial(navigate.leave, partial(navigate.to_preview, item))
            button = Button(MENU, ("look", item.name), tr("Look at it"), look, primary=True)
            return [button.sized(2 * width + 24, 100)]
        edit = partial(navigate.leave, partial(navigate.to_editor, item))
        play = partial(navigate.leave, partial(self._play, item))
        buttons = (
            Button(MENU, ("edit", item.name), tr("Edit"), edit, icon="menu/edit"),
            Button(MENU, ("play", item.name), tr("Play"), play, primary=True),
        )
        return [button.sized(width, 100) for button in buttons]

    def _heading(self) -> Widget:
        several = len(self.presents) > 1
        if any(present.is_new for present in self.presents):
            words = tr("They're yours now!") if several else tr("It's yours now!")
        else:
            words = tr("You have these already") if several else tr("You have this already")
        return Row(Picture("menu/pack-file", (155, 110)), Label(words, MENU.heading))

    def draw(self, stage: Stage) -> None:
        back = Button(MENU, "back", tr("Back"), self.back).sized(360, 100)
        if len(self.presents) > 1 or self.left_out:
            draw_dialog(stage, MENU, self._heading(), self._list(stage), back, width=WIDTH)
            return
        (present,) = self.presents
        name = Label(present.title, MENU.label.but(48)), Label(present.words, DETAILS)
        buttons = Row(back, *self._buttons(present.item, 360), gap=24)
        shown = Column(present.picture, *name, gap=6)
        draw_dialog(stage, MENU, self._heading(), shown, buttons, width=1320)

    def _row(self, present: Present) -> Widget:
        words = Column(
            Label(present.title, MENU.label, "left"),
            Label(present.words, DETAILS, "left"),
            None if present.is_new else Label(tr("You have this already"), DETAILS, "left"),
            gap=0,
        )
        picture = Column(present.picture).sized(280)
        row = Row(picture, words.grow(), *self._buttons(present.item, 280), gap=24)
        return Panel(MENU.well, row, (24, 14))

    def _list(self, stage: Stage) -> Widget:
        rows = list(map(self._row, self.presents))
        for cause in self.left_out:
            words = Paragraph(tr("Left out: {cause}", cause=cause), MENU.body.but(28), "left")
            row = Row(Picture("menu/warning", 84), words.grow(), gap=24)
            rows.append(Panel(None, row, (24, 6)))
        tall = min(TALLEST_LIST, Column(*rows, gap=12).height(stage, WIDTH - 2 * PADDING[0]) + 24)
        return ScrollList("added", self._scroll, rows, gap=12).sized(height=tall)
