"""What all live previews do alike: report on the file, and offer to open, play and print it."""

from contextlib import suppress
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.play.file_kind import Content
from tabletop.screens.workshop.file_scene import GROUND, WORDS, FileScene
from tabletop.screens.workshop.print_dialog import PrintDialog
from tabletop.screens.workshop.share_dialog import ShareDialog
from tabletop.storage.library import Item
from tabletop.storage.shelf import copy
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.system import desktop
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, space
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

AREA = Box(0, 0, 1536, 1080)  # For the board or the cards.
COLUMN = Box(AREA.right, 0, 624, AREA.h)
WIDE_STAGE = COLUMN.right, 1215  # A board keeps its place, with room beside and beneath it.
STRIP = Box(0, AREA.bottom, WIDE_STAGE[0], 135)


class PreviewScene(FileScene[Content]):
    stage_size = WIDE_STAGE

    def __init__(self, app: App, item: Item) -> None:
        super().__init__(app, item)
        self._scroll = Scroll()

    def facts(self) -> list[str]:
        """Of a file with no mistakes."""
        raise NotImplementedError

    def draw_content(self, stage: Stage) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """An editor may be beneath it."""
        self.app.pop() if self.app.scenes[0] is not self else super().back()

    def aloud(self, stage: Stage) -> list[str]:
        return [] if self.busy else stage.reading()

    def draw(self, stage: Stage) -> None:
        stage.wash(GROUND)
        self.draw_content(stage)
        report = self._report()
        if self.file.content is None and self.file.mistakes:
            # A line of the file needs more width than the column has.
            stage.cover()
            stage.fill(Pill(f"{GROUND}c0", 0), AREA)
            panel, room = Panel(MENU.panel, report, 44), AREA.inset(40, 40)
            height = min(room.h, panel.height(stage, room.w) + 1)
            panel.draw(stage, Box.around(room.centre, room.w, height))
            report = Picture("menu/warning", 260)
        window = stage.bleed
        stage.fill(Wash(GROUND), Box(COLUMN.x, window.y, window.right - COLUMN.x, window.h))
        stage.fill(Wash(GROUND), Box(window.x, STRIP.y, window.w, window.bottom - STRIP.y + 1))
        self._strip().draw(stage, STRIP.inset(16, 6))
        column = Column(
            Label(self.item.title, MENU.heading.but(54)), report.grow(), self._ways_on()
        )
        Panel(MENU.panel, column, 36).draw(stage, COLUMN.part(8, 8, COLUMN.w - 16, COLUMN.h - 8))

    def _report(self) -> Widget:
        rows = self.remark_rows()
        if not self.file.mistakes:
            facts = [tr("Reading…")] if self.file.content is None else self.facts()
            rows += [Paragraph(fact, WORDS, "left") for fact in facts]
        return ScrollList("report", self._scroll, rows, gap=18)

    def _ways_on(self) -> Widget | None:
        app, item = self.app, self.item
        if self.file.mistakes:
            advice = tr("Mend it and save, and this page follows.")
            return None if item.shipped_as else Paragraph(advice, WORDS.but(colour=PLUM))
        if self.file.content is None:
            return None
        edit = Button(MENU, "edit", tr("Edit"), self._edit, icon="menu/edit")
        if item.shipped_as:
            edit = Button(MENU, "edit", tr("Edit a copy"), self._edit, icon="menu/copy", once=True)
        share = Button(
            MENU, "share", tr("Share"), lambda: app.push(ShareDialog(app, item)), icon="menu/share"
        )
        buttons = (
            Button(MENU, "print", tr("Print"), lambda: app.push(PrintDialog(app, item))),
            Button(MENU, "play", tr("Play"), self._play, primary=True),
        )
        row = Row(*(button.sized(height=100).grow() for button in buttons))
        return Column(edit, None if item.shipped_as else share, row, gap=10)

    def _edit(self) -> None:
        if self.item.shipped_as:
            self.app.when_read(partial(copy, self.item), self.app.navigate.to_editor)
        else:
            self.app.navigate.to_editor(self.item)

    def _strip(self) -> Widget:
        back = Button(MENU, "back", tr("Back"), self.back).sized(270, 96)
        if self.item.shipped_as:
            return Row(back, space())
        words = tr("Open this in a text editor, and save:")
        if self.item.kind.role == "board":
            words = tr("Open this in Tiled, and save:")
        return Row(
            back,
            Button(MENU, "open folder", tr("Open folder"), self._open_folder).sized(400, 96),
            Paragraph(f"{words} {self.item.path}", MENU.body.but(28, WHITE), "left").grow(),
            gap=20,
        )

    def _open_folder(self) -> None:
        with suppress(OSError):  # Its path is on the screen.
            desktop.show(self.item.path.parent)

    def _play(self) -> None:
        app, item = self.app, self.item
        app.change(files={**app.settings.files, item.kind.name: item.name})
        app.navigate.to_setup(item.kind.game)
