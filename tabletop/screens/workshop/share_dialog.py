"""Writes a pack as it opens, and shows where that is and what the friend must do."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.base.graphemes import cut_to
from tabletop.i18n.translate import mark, tr
from tabletop.storage.library import Item
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.system import desktop
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Stack, Widget, space
from tabletop.ui.widgets.skin import GOLD, INK, MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

WIDTH = 1800
LONGEST_NAME = 40  # Letters. The path under it has them all.
WORDS = MENU.body.but(30)


class _Written(NamedTuple):
    file: Path
    where: str  # Not yet translated.


def _write(item: Item) -> _Written | BadFileError:
    from tabletop.storage.packs.sending import share

    folders = desktop.handy_folders()
    try:
        file = share(item, list(folders))
    except BadFileError as error:
        return error
    return _Written(file, folders.get(file.parent, mark("Press Open folder to see it.")))


class ShareDialog(Scene):
    overlay = True

    def __init__(self, app: App, item: Item) -> None:
        super().__init__(app)
        self.outcome: _Written | BadFileError | None = None
        app.io.later(lambda: _write(item), self._show)

    @property
    def busy(self) -> bool:
        return self.outcome is None

    def _show(self, outcome: _Written | BadFileError) -> None:
        self.outcome = outcome
        if self in self.app.scenes:
            self.app.sound.play("star" if isinstance(outcome, _Written) else "refuse")

    def _open_folder(self) -> None:
        if isinstance(self.outcome, _Written):
            with suppress(OSError):  # Its path is on the screen.
                desktop.show_in_folder(self.outcome.file)

    def draw(self, stage: Stage) -> None:
        outcome = self.outcome
        back = Button(MENU, "back", tr("Back"), self.back).sized(400, 100)
        if outcome is None:
            parcel = Picture("menu/pack-file", (380, 270), 1 + 0.06 * stage.wave(1.2))
            draw_dialog(stage, MENU, tr("Packing…"), parcel, back, width=900)
        elif isinstance(outcome, BadFileError):
            words = Paragraph(f"{outcome.path.name}: {outcome.cause}", WORDS, "left")
            why = Row(Picture("menu/warning", 180), words.grow(), gap=36)
            draw_dialog(stage, MENU, tr("It can't be shared yet"), why, back, width=1300)
        else:
            self._draw_steps(stage, outcome)

    def _draw_steps(self, stage: Stage, written: _Written) -> None:
        name = cut_to(stem := written.file.stem, LONGEST_NAME)
        made = tr('"{name}" is now one file.', name=name if name == stem else f"{name}…")
        steps = (
            _step(1, "menu/pack-file", f"{made} {tr(written.where)}"),
            _step(2, "menu/pack-send", tr("Send that file to your friend, as you would a photo.")),
            _step(
                3, "menu/pack-drop", tr("Your friend drops it on this game's window. That's all!")
            ),
        )
        buttons = (
            Button(MENU, "back", tr("Done"), self.back).sized(400, 100),
            Button(
                MENU,
                "open folder",
                tr("Open folder"),
                self._open_folder,
                primary=True,
                icon="menu/folder",
            ).sized(560, 100),
        )
        draw_dialog(
            stage,
            MENU,
            tr("Ready to send!"),
            Row(*(step.grow() for step in steps), gap=22),
            Paragraph(str(written.file), MENU.body.but(26, PLUM)),
            Row(*buttons, gap=40),
            width=WIDTH,
        )


def _step(number: int, picture: Art, words: str) -> Widget:
    badge = Panel(Pill(GOLD, 99, INK, 4), Label(str(number), MENU.label), 0).sized(68, 68)
    column = Column(Picture(picture, (380, 270)), Paragraph(words, WORDS), space(), gap=14)
    corner = Column(Row(badge, space()), space())
    return Stack(Panel(MENU.well, column, (26, 22)), Panel(None, corner, 16))
