"""Asks what to print and how, shows the sheets, and writes a print-and-play set."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from tabletop.base.errors import BadFileError
from tabletop.base.files import free_name
from tabletop.base.paths import home
from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.i18n.translate import tr, trn
from tabletop.play.game import game_named
from tabletop.play.protocols import BaseKit
from tabletop.screens.game_ui import ui_named
from tabletop.screens.printing.booklet import Booklet, Choices
from tabletop.screens.printing.leaflet import printing_advice
from tabletop.screens.printing.pdf import make_pdf, write_pdf
from tabletop.screens.printing.press import Press
from tabletop.screens.workshop.print_files import FileStrip
from tabletop.screens.workshop.print_proofs import TABLE, Proofs
from tabletop.storage import library
from tabletop.storage.file_names import safe_name
from tabletop.storage.library import Item
from tabletop.ui.system import desktop
from tabletop.ui.system.region import usual_paper
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Fill, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

LEFT = 900
WORDS = MENU.body.but(26)
_last_choices: WeakKeyDictionary[App, Choices] = WeakKeyDictionary()  # While the game runs.


class PrintDialog(Scene):
    overlay = True

    def __init__(self, app: App, item: Item) -> None:
        super().__init__(app)
        self.game = game_named(item.kind.game)
        last = library.chosen_items(self.game, app.settings.files)
        self.items: dict[str, Item] = {each.kind.role: each for each in (*last, item)}
        self.strips = [FileStrip(app, each, self._choose_file) for each in self.items.values()]
        self.choices = _last_choices.get(app) or Choices(usual_paper())
        self.proofs: Proofs | None = None  # They stay on show until the next are laid out.
        self.booklet: Booklet | None = None
        self.progress: float | None = None  # Of the PDF.
        self.file: Path | None = None
        self.trouble = ""
        self._kit: BaseKit | None = None
        self._work: Sliced[None] | None = None
        self._task: SlicedTask[None] | None = None
        self._read_kit()

    @property
    def busy(self) -> bool:
        return self.app.io.busy or bool(self._task and not self._task.done)

    @property
    def _printed(self) -> dict[str, Item]:
        return {role: item for role, item in self.items.items() if self.choices.includes(role)}

    def update(self, seconds: float) -> None:
        for strip in self.strips:
            strip.update()
        if self._task:
            self._task.run()

    def leave(self) -> None:
        self._run(None)

    def _run(self, work: Sliced[None] | None) -> None:
        """In place of what is under way, whose threads are let go."""
        if self._work:
            self._work.close()
        self._work, self._task = work, SlicedTask(work) if work else None

    def _choose_file(self, role: str, item: Item | None) -> None:
        only = self.choices.only
        if item:
            self.items[role], only = item, only if only == role else None
        else:
            only = next(other for other in self.items if other != role)
        self.choices = self.choices._replace(only=only)
        self._read_kit()

    def _choose(self, name: str, value: Any) -> None:
        self.choices = self.choices._replace(**{name: value})
        _last_choices[self.app] = self.choices._replace(only=None)
        if self._kit:
            self._begin_anew(self._kit)

    def _begin_anew(self, kit: BaseKit | None) -> None:
        self._kit, self.booklet, self.progress, self.file, self.trouble = kit, None, None, None, ""
        self._run(self._lay_out(kit) if kit else None)

    def _read_kit(self) -> None:
        """A file that is left out is not read, so its mistakes don't matter."""
        wanted = self._printed

        def read() -> BaseKit | BadFileError:
            try:
                kit: BaseKit = library.load_kit(self.game, wanted.values())
            except BadFileError as error:
                return error
            return kit

        def take(outcome: BaseKit | BadFileError) -> None:
            if wanted != self._printed:
                return
            if isinstance(outcome, BadFileError):
                self.proofs, self.trouble = None, str(outcome)
            else:
                self._begin_anew(outcome)

        self._begin_anew(None)
        self.app.io.later(read, take)

    def _lay_out(self, kit: BaseKit) -> Sliced[None]:
        booklet = Booklet(self.choices)
        try:
            yield from ui_named(self.game.name).print_pages(booklet, kit)
        except ValueError as error:
            self.proofs, self.trouble = None, str(error)
            return
        self.booklet, self.proofs = booklet, Proofs(booklet)
        yield from self._prove(self.proofs, kit)

    def _prove(self, proofs: Proofs, kit: BaseKit) -> Sliced[None]:
        with closing(Press(kit.pictures, sharp=False, waits=self.app.waits)) as press:
            yield from proofs.make(press)

    def _start(self) -> None:
        if self.progress is None and self._kit and self.booklet and self.proofs:
            self.progress, self.trouble = 0, ""
            self._run(self._print(self.proofs, self._kit))

    def _print(self, proofs: Proofs, kit: BaseKit) -> Sliced[None]:
        yield from self._prove(proofs, kit)
        with closing(Press(kit.pictures, sharp=True, waits=self.app.waits)) as press:
            pdf = yield from make_pdf(proofs.booklet, press, partial(setattr, self, "progress"))
        name = safe_name(" + ".join(item.title for item in self._printed.values()))
        write = partial(_write, pdf, home() / "prints" / f"{name}.pdf")
        self.app.io.later(write, partial(self._written, proofs.booklet))

    def _written(self, booklet: Booklet, outcome: Path | BadFileError) -> None:
        if booklet is not self.booklet:
            return
        self.progress = None
        if isinstance(outcome, BadFileError):
            self.trouble = str(outcome)
        else:
            self.file = outcome
            self.app.sound.play("select")

    def _open(self) -> None:
        with suppress(OSError):  # Its path is on the screen.
            desktop.show(self.file or home())

    def _option(self, name: str, *options: tuple[object, str, str | None]) -> Widget:
        """Each is a value of the choice of that name, with a label and an icon."""
        buttons = (
            Button(
                MENU,
                (name, value),
                label,
                partial(self._choose, name, value),
                chosen=value == getattr(self.choices, name),
                icon=icon,
            )
            for value, label, icon in options
        )
        return Row(*(button.sized(height=80).grow() for button in buttons), gap=12)

    def _questions(self) -> Widget:
        several, printed = len(self.strips) > 1, self._printed
        return Column(
            *(strip.widget(printed.get(strip.role), several) for strip in self.strips),
            self._option(
                "low_ink",
                (False, tr("Full colour"), "menu/full-ink"),
                (True, tr("Low ink"), "menu/low-ink"),
            ),
            self._option(
                "two_sided",
                (True, tr("Both sides"), "menu/two-sides"),
                (False, tr("One side"), "menu/one-side"),
            ),
            self._option("paper", ("a4", "A4", None), ("letter", "Letter", None)),
            gap=16 if several else 44,
        )

    def _news(self) -> Widget:
        if self.progress is not None:
            return Row(ProgressBar(self.progress).sized(height=28).grow())
        words = (self.proofs and self.trouble) or printing_advice(self.choices)
        if self.file:
            words = tr("It is in {path}", path=self.file)
        return Paragraph(words, WORDS)

    def _onward(self) -> Widget:
        if self.file:
            return Button(MENU, "open it", tr("Open it"), self._open, primary=True)
        if self.booklet and self.progress is None:
            label = tr("Make the PDF")
            return Button(MENU, "make the pdf", label, self._start, primary=True, icon="menu/print")
        return Widget()

    def draw(self, stage: Stage) -> None:
        sheets = len(self.proofs.booklet.sheets) if self.proofs else 0
        count = trn("{count} sheet of paper", "{count} sheets of paper", sheets) if sheets else ""
        heading = Row(
            Label(tr("Print and play"), MENU.heading).sized(LEFT),
            Label(count, MENU.label.but(44, PLUM)).grow(),
            gap=28,
        )
        table = self.proofs.widget() if self.proofs else Fill(TABLE)
        if self.trouble and not self.proofs:
            table = Column(
                Picture("menu/warning", 180), Paragraph(self.trouble, WORDS).sized(height=400)
            )
        back = Button(MENU, "back", tr("Back"), self.back)
        draw_dialog(
            stage,
            MENU,
            heading,
            Row(self._questions().sized(LEFT), table.grow(), gap=28).grow(),
            Row(back, self._news().grow(), self._onward().sized(420), gap=28).sized(height=104),
            width=1860,
            height=1048,
        )


def _write(pdf: bytes, out: Path) -> Path | BadFileError:
    out = free_name(out, "copy") if out.exists() else out
    try:
        write_pdf(pdf, out)
    except BadFileError as error:
        return error
    return out
