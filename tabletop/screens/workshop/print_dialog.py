"""Asks for the paper, and writes a print-and-play set."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.base.files import free_name
from tabletop.base.paths import home
from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.i18n.translate import listed, tr, trn
from tabletop.play.game import game_named
from tabletop.play.protocols import BaseKit
from tabletop.screens.game_ui import ui_named
from tabletop.screens.printing.booklet import Pdf, make_pdf, write_pdf
from tabletop.storage import library
from tabletop.storage.library import Item
from tabletop.ui.system import desktop
from tabletop.ui.system.region import usual_paper
from tabletop.ui.widgets.buttons import Button, choice
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

PAPERS = {"a4": "A4", "letter": "Letter"}


class PrintDialog(Scene):
    overlay = True

    def __init__(self, app: App, item: Item) -> None:
        super().__init__(app)
        self.game = game_named(item.kind.game)
        chosen = library.chosen_items(self.game, app.settings.files)
        self.items = [item if other.kind is item.kind else other for other in chosen]
        self.title = item.title
        self.paper = usual_paper()
        self.work: SlicedTask[None] | None = None
        self.started = False
        self.outcome = ""
        self.file: Path | None = None

    @property
    def busy(self) -> bool:
        return self.started and not self.outcome

    def update(self, seconds: float) -> None:
        if self.work:
            self.work.run()

    def _print(self, kit: BaseKit) -> Sliced[None]:
        out = home() / "prints" / f"{self.title}.pdf"
        try:
            pdf = yield from make_pdf(ui_named(self.game.name).print_pages, kit, self.paper, out)
        except BadFileError as error:
            self.outcome = str(error)
        else:
            self.app.io.later(partial(self._write, pdf, out))

    def _read_kit(self) -> BaseKit | None:
        try:
            kit: BaseKit = library.load_kit(self.game, self.items)
        except BadFileError as error:
            self.outcome = str(error)
            return None
        return kit

    def _write(self, pdf: Pdf, out: Path) -> None:
        out = free_name(out, "copy") if out.exists() else out
        try:
            write_pdf(pdf, out)
        except BadFileError as error:
            self.outcome = str(error)
        else:
            self.file = out
            self.outcome = trn(
                "{count} page is in {path}", "{count} pages are in {path}", pdf.pages, path=out
            )

    def _start(self) -> None:
        self.started = True
        self.app.io.later(self._read_kit, self._begin)  # Photos take seconds.

    def _begin(self, kit: BaseKit | None) -> None:
        self.work = None if kit is None else SlicedTask(self._print(kit))

    def _open(self) -> None:
        with suppress(OSError):  # Its path is on the screen.
            desktop.show(self.file or home())

    def _choose(self, paper: str) -> None:
        self.paper = paper

    def draw(self, stage: Stage) -> None:
        advice = tr(
            "Print at actual size. Each sheet of cards is followed by its backs, for printing on "
            "both sides."
        )
        words = tr("Working it out…") if self.busy else self.outcome or advice
        paper, onward = Widget(), None
        if not self.started:
            paper = choice(MENU, "paper", PAPERS, self.paper, self._choose, height=96)
            onward = Button(MENU, "make the pdf", tr("Make the PDF"), self._start, primary=True)
        elif self.file:
            onward = Button(MENU, "open it", tr("Open it"), self._open, primary=True)
        back = Button(MENU, "back", tr("Back"), self.back).sized(400, 100)
        draw_dialog(
            stage,
            MENU,
            tr("Print and play"),
            Label(listed([item.title for item in self.items]), MENU.label),
            Paragraph(words, MENU.body.but(32)).grow(),
            paper.sized(700, 96),
            Panel(None, Row(back, (onward or Widget()).sized(480, 100), gap=40), 16),
            width=1400,
            height=760,
        )
