"""Asks for the paper, and writes a print-and-play set."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.base.errors import BadFileError
from tabletop.base.files import free_name
from tabletop.base.paths import home
from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.i18n.translate import listed, tr, trn
from tabletop.play.registry import game_named
from tabletop.screens.printing.booklet import printing
from tabletop.screens.printing.pdf import usual_paper
from tabletop.storage import library
from tabletop.storage.library import Item, Kind
from tabletop.ui.paint.box import Box
from tabletop.ui.system import desktop
from tabletop.ui.widgets.skin import KOBOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PAPERS = {"a4": "A4", "letter": "Letter"}


class PrintDialog(Scene):
    overlay = True

    def __init__(self, app: "App", item: Item) -> None:
        super().__init__(app)
        kinds: list[Kind] = ["bomba"] if item.kind == "bomba" else ["board", "kingkobold"]
        chosen = app.settings.files
        self.items = {
            k: item if k == item.kind else library.item_named(k, chosen.get(k)) for k in kinds
        }
        self.title = item.title
        self.paper = usual_paper()
        self.work: SlicedTask[None] | None = None
        self.outcome = ""
        self.file: Path | None = None

    @property
    def busy(self) -> bool:
        return self.work is not None and not self.work.done

    def update(self, seconds: float) -> None:
        if self.work:
            self.work.run()

    def _print(self) -> Sliced[None]:
        yield
        name = "bomba" if "bomba" in self.items else "kingkobold"
        paths = {kind: item.path for kind, item in self.items.items()}
        out = home() / "prints" / f"{self.title}.pdf"
        out = free_name(out, "copy") if out.exists() else out
        try:
            kit = game_named(name).load_kit(
                paths.get("board"), paths.get("bomba") or paths["kingkobold"]
            )
            pages = yield from printing(kit, out, self.paper)
        except BadFileError as error:
            self.outcome = str(error)
        else:
            self.file = out
            self.outcome = trn(
                "{count} page is in {path}", "{count} pages are in {path}", pages, path=out
            )

    def _start(self) -> None:
        self.work = SlicedTask(self._print())

    def _open(self) -> None:
        with suppress(OSError):  # Its path is on the screen.
            desktop.show(self.file or home())

    def _choose(self, paper: str) -> None:
        self.paper = paper

    def draw(self, stage: Stage) -> None:
        panel = Box.around(stage.bleed.centre, 1400, 760)
        KOBOLD.dialog(stage, panel, tr("Print and play"))
        words = listed([item.title for item in self.items.values()])
        stage.text(words, KOBOLD.label, panel.at(700, 180), 1240)
        advice = tr(
            "Print at actual size. Each sheet of cards is followed by its backs, for printing on "
            "both sides."
        )
        words = tr("Working it out…") if self.busy else self.outcome or advice
        stage.paragraph(words, KOBOLD.body.but(32), panel.part(80, 230, 1240, 210))
        if self.work is None:
            KOBOLD.choice(
                stage, "paper", panel.part(350, 460, 700, 96), PAPERS, self.paper, self._choose
            )
        back, onward = panel.part(240, 600, 400, 100), panel.part(680, 600, 480, 100)
        KOBOLD.button(stage, tr("Back"), back, self.back)
        if self.work is None:
            KOBOLD.button(stage, tr("Make the PDF"), onward, self._start, primary=True)
        elif self.file:
            KOBOLD.button(stage, tr("Open it"), onward, self._open, primary=True)
