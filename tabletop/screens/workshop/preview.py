"""What both live previews do alike: follow the file, and offer to open, play and print it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from tabletop.base.sliced import SlicedTask
from tabletop.games.kingkobold.board.course import Remark
from tabletop.i18n.translate import tr
from tabletop.screens import routes
from tabletop.screens.common.paged import PagedScene
from tabletop.screens.workshop.print_dialog import PrintDialog
from tabletop.storage.library import Item
from tabletop.storage.watched_file import Loaded, load
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.system import desktop
from tabletop.ui.widgets.skin import INK, KOBOLD, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

COLUMN = Box(1536, 0, 624, 1080)
WIDE_STAGE = COLUMN.right, 1215  # The board keeps its place, with room beside and beneath it.
STRIP = Box(0, 1080, WIDE_STAGE[0], 135)
LOOK_SECONDS = 0.4
MISTAKE, DOUBT = "#c22f20", "#8a5e00"
WORDS = KOBOLD.body.but(32)


class PreviewScene(PagedScene):
    music = "music-menu"
    stage_size = WIDE_STAGE

    def __init__(self, app: "App", item: Item) -> None:
        super().__init__(app)
        self.item = item
        self.work: SlicedTask[object] | None = None
        self.doubts: list[Remark] = []
        self._looked = app.now
        self._take(load(item))

    def _take(self, loaded: Loaded) -> None:
        self.loaded, self.work, self.doubts = loaded, None, []
        self.app.cache.images.album = {**self.app.cache.images.album, **loaded.album}
        self.study()
        self.turn(0)

    def study(self) -> None:
        """Begin to work out how it plays."""
        raise NotImplementedError

    def facts(self) -> list[str]:
        raise NotImplementedError

    def exhibit(self, stage: Stage) -> None:
        raise NotImplementedError

    @property
    def remarks(self) -> list[tuple[Remark, str]]:
        return [*((r, MISTAKE) for r in self.loaded.mistakes), *((r, DOUBT) for r in self.doubts)]

    @property
    def busy(self) -> bool:
        return self.work is not None and not self.work.done

    def back(self) -> None:
        routes.to_workshop(self.app, self.item.kind)

    def settings_changed(self) -> None:
        self._take(load(self.item))

    def poll_idle(self) -> bool:
        if self.app.now - self._looked < LOOK_SECONDS:
            return False
        self._looked = self.app.now
        if stale := self.loaded.stale:
            self._take(load(self.item))
        return stale

    def update(self, seconds: float) -> None:
        self.poll_idle()
        if self.work:
            self.work.run()

    def aloud(self, stage: Stage) -> list[str]:
        return [] if self.busy else stage.reading()

    def draw(self, stage: Stage) -> None:
        stage.wash("#35203a")
        self.exhibit(stage)
        window = stage.bleed
        stage.fill(Wash("#35203a"), Box(COLUMN.x, window.y, window.right - COLUMN.x, window.h))
        stage.fill(Wash("#35203a"), Box(window.x, STRIP.y, window.w, window.bottom - STRIP.y + 1))
        stage.fill(KOBOLD.panel, COLUMN.part(8, 8, COLUMN.w - 16, COLUMN.h - 8))
        stage.text(self.item.title, KOBOLD.heading.but(54), COLUMN.at(COLUMN.w / 2, 76), 540)
        self._report(stage, COLUMN.part(44, 124, COLUMN.w - 88, 790))
        self._buttons(stage)

    def _report(self, stage: Stage, area: Box) -> None:
        """Mistakes first, as many as there is room for."""
        y = area.y
        lines = [
            (remark.words[:1].upper() + remark.words[1:], n)
            for n, (remark, _) in enumerate(self.remarks, 1)
        ]
        for words, number in (*lines, *((fact, 0) for fact in self.facts())):
            indent = 64 * bool(number)
            height = stage.height_of(words, WORDS, area.w - indent)
            if y + height > area.bottom and y > area.y:
                break
            box = Box(area.x + indent, y, area.w - indent, min(height, area.bottom - y))
            stage.paragraph(words, WORDS, box, "left")
            if number:
                draw_pin(stage, (area.x + 24, y + 22), number, self.remarks[number - 1][1])
            y += height + 18

    def _buttons(self, stage: Stage) -> None:
        app, item = self.app, self.item
        KOBOLD.button(stage, tr("Back"), STRIP.part(16, 20, 270, 96), self.back)
        if not item.shipped_as:
            KOBOLD.button(stage, tr("Open folder"), STRIP.part(302, 20, 400, 96), self._open_folder)
            words = (
                tr("Open this in Tiled, and save:")
                if item.kind == "board"
                else tr("Open this in a text editor, and save:")
            )
            stage.paragraph(
                f"{words} {item.path}",
                KOBOLD.body.but(28, WHITE),
                STRIP.part(730, 6, 1410, 124),
                "left",
            )
        if not self.loaded.mistakes:
            KOBOLD.button(
                stage,
                tr("Print"),
                COLUMN.part(44, 936, 256, 100),
                lambda: app.push(PrintDialog(app, item)),
            )
            KOBOLD.button(
                stage, tr("Play"), COLUMN.part(316, 936, 264, 100), self._play, primary=True
            )
        elif not item.shipped_as:
            room = COLUMN.part(44, 926, 536, 110)
            stage.paragraph(
                tr("Mend it and save, and this page follows."), WORDS.but(colour=PLUM), room
            )

    def _open_folder(self) -> None:
        with suppress(OSError):  # Its path is on the screen.
            desktop.show(self.item.path.parent)

    def _play(self) -> None:
        item = self.item
        self.app.change(files={**self.app.settings.files, item.kind: item.name})
        routes.to_setup(self.app, "bomba" if item.kind == "bomba" else "kingkobold")


def draw_pin(stage: Stage, at: tuple[float, float], number: int, colour: str) -> None:
    """A mistake's is square, and a doubt's is round."""
    stage.image(Pill(colour, 8 if colour == MISTAKE else 99, INK, 3), at, 52)
    stage.text(chr(ord("A") + (number - 1) % 26), Style("bold", 32, WHITE), at, 40)
