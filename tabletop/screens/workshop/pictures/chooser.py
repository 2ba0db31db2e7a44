"""The dialog in which a picture is chosen: one of ours, a photo, or a drawing."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame

from tabletop.content.imaging.finish import Wanted
from tabletop.content.new_picture import NewPicture, is_picture
from tabletop.content.picture_bytes import Size
from tabletop.i18n.translate import mark, tr
from tabletop.screens.workshop.pictures.browser import BrowserPage
from tabletop.screens.workshop.pictures.cropper import CropPage
from tabletop.screens.workshop.pictures.ours import OursPage
from tabletop.screens.workshop.pictures.pad import PadPage
from tabletop.screens.workshop.pictures.page import Page
from tabletop.screens.workshop.pictures.unfinished import Unfinished
from tabletop.ui.paint.box import Point
from tabletop.ui.widgets.buttons import Button, IconButton
from tabletop.ui.widgets.dialog import TALLEST, draw_dialog
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

WAYS = {
    "ours": (mark("Ours"), "pad/ours"),
    "photo": (mark("A photo"), "pad/camera"),
    "draw": (mark("Draw it"), "pad/draw"),
}
# What the dialog was for, if it was last closed in the middle of a drawing. It then opens there.
_interrupted: WeakKeyDictionary[App, tuple[Wanted, bytes | None]] = WeakKeyDictionary()


class PictureChooser(Scene):
    """It closes, and then calls `then` with a shipped picture's name or a new picture."""

    overlay = True

    def __init__(
        self,
        app: App,
        then: Callable[[str | NewPicture], object],
        *,
        ours: Iterable[str] | Mapping[str, str] = (),  # A mapping gives each its spoken name.
        shape: Point | None = None,  # Width and height, in any unit. None leaves it free.
        clear: bool = False,  # It stands on something else, so it needs no paper.
        photo: Path | None = None,
        largest: Size | None = None,  # In pixels. None is enough for a card.
        begin_from: bytes | None = None,  # A picture file's content, to go on drawing on.
    ) -> None:
        super().__init__(app)
        self.then, self.begin_from = then, begin_from
        self.wanted = Wanted(shape, clear, largest)
        self.ours = OursPage(app, ours, self._choose)
        self.ways = [way for way in WAYS if way != "ours" or self.ours.names]
        # Each is made when it is first shown, so that no folder is read unasked.
        self.browser: BrowserPage | None = None
        self.cropper: CropPage | None = None
        self.pad: PadPage | None = None
        self.page: Page = self.ours
        self._chosen: str | NewPicture | None = None
        interrupted = _interrupted.pop(app, None) == (self.wanted, begin_from)
        if photo:
            self._crop(photo)
        else:
            self._show("draw" if interrupted else self.ways[0])

    @property
    def way(self) -> str:
        return "ours" if self.page is self.ours else "draw" if self.page is self.pad else "photo"

    @property
    def busy(self) -> bool:
        return self.page.busy

    @property
    def buttons_may_change(self) -> bool:
        return self.page.buttons_may_change

    def _show(self, way: str) -> None:
        if way == "ours":
            self.page = self.ours
        elif way == "draw":
            unfinished = Unfinished(self.wanted, self.begin_from)
            self.page = self.pad = self.pad or PadPage(self.app, unfinished, self._choose)
        elif self.cropper and self.page is not self.cropper:
            self.page = self.cropper
        else:
            self._browse()

    def _browse(self) -> None:
        self._change_cropper(None)
        self.page = self.browser = self.browser or BrowserPage(self.app, self._crop)

    def _crop(self, photo: Path) -> None:
        self.page = cropper = CropPage(self.app, photo, self.wanted, self._choose, self._browse)
        self._change_cropper(cropper)

    def _change_cropper(self, cropper: CropPage | None) -> None:
        if self.cropper:
            self.cropper.leave()
        self.cropper = cropper
        self.app.pointer.cursor.leave()
        self.app.ignore_double_click()

    def _choose(self, picture: str | NewPicture) -> None:
        self._chosen = picture
        self._hand_over()

    def _hand_over(self) -> None:
        """A picture may be ready while another dialog is over this one."""
        if self._chosen is not None and self.app.scene is self:
            self.app.pop()
            self.then(self._chosen)

    def take_dropped(self, path: Path) -> bool:
        if is_picture(path):
            self._crop(path)
        return is_picture(path)

    def handle_event(self, event: pygame.Event) -> bool:
        return self.page.handle_event(event)

    def update(self, seconds: float) -> None:
        self.page.update(seconds)
        self._hand_over()

    def back(self) -> None:
        if self.page is self.cropper and self.browser:
            self._browse()
        else:
            self.app.pop()

    def leave(self) -> None:
        if self.pad and self.page is self.pad and self.pad.has_drawing:
            _interrupted[self.app] = self.wanted, self.begin_from
        for page in filter(None, (self.browser, self.cropper, self.pad)):
            page.leave()
        # The pages refer back to it, so their pixels would otherwise wait for the collector.
        self.page, self.browser, self.cropper, self.pad = self.ours, None, None, None

    def draw(self, stage: Stage) -> None:
        tabs = (
            Button(
                MENU,
                ("way", way),
                tr(WAYS[way][0]),
                partial(self._show, way),
                chosen=way == self.way,
                icon=WAYS[way][1],
            ).sized(340, 100)
            for way in self.ways
        )
        top = Row(
            Label(tr("Choose a picture"), MENU.heading.but(56), "left").grow(),
            *tabs,
            IconButton("close", "menu/close", 88, self.app.pop, tr("Close")).sized(110),
        )
        draw_dialog(stage, MENU, top, self.page.widget().grow(), width=1880, height=TALLEST)
