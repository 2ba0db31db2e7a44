"""What all editors do alike: save each edit, undo it, and offer to play, share and print."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame

from tabletop.base.change import Edit
from tabletop.base.errors import UserError
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import Content
from tabletop.screens.workshop.file_scene import GROUND, WORDS, FileScene
from tabletop.screens.workshop.print_dialog import PrintDialog
from tabletop.screens.workshop.renaming import ask_for_a_name
from tabletop.screens.workshop.share_dialog import ShareDialog
from tabletop.storage.edited_file import EditedFile, edited_file
from tabletop.storage.library import Item
from tabletop.storage.watched_file import WatchedFile
from tabletop.ui.input.keys import COMMAND
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.shapes import Wash
from tabletop.ui.widgets.buttons import Action, Button, IconButton
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.window.app import App

BAR = Box(0, 0, STAGE.w, 104)
WORK = Box(0, BAR.bottom, STAGE.w, STAGE.h - BAR.h)
ROUND = 78
Then = Callable[[bool], object]  # Told whether the edit was made.


class EditorScene(FileScene[Content]):
    """A game's own gives `study` and `draw_work`."""

    skin = MENU
    toasts_below = BAR.bottom

    def __init__(self, app: App, item: Item) -> None:
        self.edited: EditedFile[Content] = edited_file(item.kind, item.path)
        self._edits = 0  # Those under way.
        self._scroll = Scroll()
        super().__init__(app, item)

    def draw_work(self, stage: Stage, area: Box) -> None:
        """Once `study` has been given the file."""
        raise NotImplementedError

    def card_to_try(self) -> str | None:
        """The id of one that Play should deal soon."""
        return None

    @property
    def editing(self) -> bool:
        return self._edits > 0

    def edit(self, edit: Edit, merge: Hashable = None, then: Then | None = None) -> None:
        self._change(partial(self.edited.apply, edit, merge), then)

    def undo(self) -> None:
        self._change(self.edited.undo, None)

    def redo(self) -> None:
        self._change(self.edited.redo, None)

    def _open(self, item: Item) -> WatchedFile[Content]:
        return self.edited.read()

    def _change(self, change: Callable[[], WatchedFile[Content]], then: Then | None) -> None:
        def attempt() -> tuple[WatchedFile[Content], str | None]:
            try:
                return change(), None
            except UserError as error:
                return self.edited.read(), str(error)

        def deliver(outcome: tuple[WatchedFile[Content], str | None]) -> None:
            file, refusal = outcome
            self._edits -= 1
            self._show(file)
            if refusal:
                self.app.sound.play("refuse")
                self.app.toasts.post(refusal)
            if then and self in self.app.scenes:
                then(refusal is None)

        self._reads += 1
        self._edits += 1
        self.app.io.later(attempt, deliver)

    @property
    def buttons_may_change(self) -> bool:
        return self.file.content is None and self._reads > 0

    def handle_event(self, event: pygame.Event) -> bool:
        key, mod = event.dict.get("key"), event.dict.get("mod", 0)
        if not (mod & COMMAND and key in (pygame.K_z, pygame.K_y)):
            return super().handle_event(event)
        self.app.pointer.cursor.cancel()
        (self.redo if key == pygame.K_y or mod & pygame.KMOD_SHIFT else self.undo)()
        return True

    def draw(self, stage: Stage) -> None:
        stage.wash(GROUND)
        if self.file.content is not None:
            self.draw_work(stage, WORK)
        elif self.file.mistakes:
            self._unreadable(stage)
        window = stage.bleed
        stage.fill(Wash(GROUND), Box(window.x, window.y, window.w, BAR.bottom - window.y))
        stage.hot("bar", BAR, focusable=False)  # The work may reach under it.
        self._bar().draw(stage, BAR.inset(16, 10))

    def _unreadable(self, stage: Stage) -> None:
        advice = Paragraph(tr("Mend it and save, and this page follows."), WORDS.but(colour=PLUM))
        path = Paragraph(str(self.item.path), WORDS.but(26, PLUM))
        rows = ScrollList("report", self._scroll, self.remark_rows(), gap=18)
        column = Column(Picture("menu/warning", 130), rows.grow(), advice, path)
        Panel(MENU.panel, column, 44).draw(stage, WORK.inset(220, 120))

    def _bar(self) -> Widget:
        app, item, edited = self.app, self.item, self.edited
        rename = partial(ask_for_a_name, app, item, self._follow)
        details = partial(app.navigate.to_preview, item, from_editor=True)
        return Row(
            Button(self.skin, "back", tr("Back"), self.back, narrowest=200),
            TextField("name", item.title, tr("Name: {name}", name=item.title), rename).grow(),
            _step("undo", tr("Undo"), self.undo if edited.can_undo or self.editing else None),
            _step("redo", tr("Redo"), self.redo if edited.can_redo else None),
            IconButton("details", "menu/details", ROUND, details, tr("Details")),
            *self._ways_on(),
        )

    def _ways_on(self) -> list[Widget]:
        app, item = self.app, self.item
        if self.file.mistakes:
            return [Label(tr("It has a mistake"), MENU.label.but(colour=WHITE)).sized(600)]
        return [
            IconButton(
                "print", "menu/print", ROUND, lambda: app.push(PrintDialog(app, item)), tr("Print")
            ),
            Button(
                self.skin,
                "share",
                tr("Share"),
                lambda: app.push(ShareDialog(app, item)),
                icon="menu/share",
            ),
            Button(
                self.skin,
                "play",
                tr("Play"),
                lambda: app.navigate.to_trial(item, self.card_to_try()),
                primary=self.editor is None,
                icon="menu/go",
                once=True,
                narrowest=300,
            ),
        ]

    def _follow(self, renamed: Item) -> None:
        self.item = renamed
        self._read()


def _step(name: str, says: str, action: Action | None) -> Widget:
    """It keeps its place, and the focus, when there is nothing to do."""
    if action:
        return IconButton(name, f"menu/{name}", ROUND, action, says)

    def draw(stage: Stage, box: Box) -> None:
        stage.hot(name, box, says=says)
        stage.image(f"menu/{name}", box.centre, ROUND, alpha=0.3)

    return Custom(draw).sized(ROUND)
