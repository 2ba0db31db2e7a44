"""The page on which a picture is drawn."""

import math
from collections.abc import Callable, Hashable
from functools import partial

import pygame

from tabletop.base.sliced import Sliced
from tabletop.content.imaging.finish import finished
from tabletop.content.imaging.sheet import Sheet
from tabletop.content.new_picture import NewPicture
from tabletop.i18n.translate import tr
from tabletop.screens.workshop.pictures.pad_tool import PadTool
from tabletop.screens.workshop.pictures.page import MAT, Page, fitted, use_button
from tabletop.screens.workshop.pictures.paints import BRUSHES, POTS, TOOLS
from tabletop.screens.workshop.pictures.pixels import Checks, SheetView
from tabletop.screens.workshop.pictures.unfinished import Unfinished
from tabletop.ui.input.keys import COMMAND
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.easing import arch, span
from tabletop.ui.paint.shapes import Pill, Ring
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.drawing_area import drawing_area
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Stack, Widget, grid
from tabletop.ui.widgets.skin import GOLD, INK, MENU, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

BOUNCE_SECONDS = 0.25
SLICE_SECONDS = 0.003  # Showing what a slice has changed takes as long again.
IN_HAND = 84
TIPS = {"brush": (33, -35), "bucket": (25, -30), "eraser": (20, -24)}  # To each icon's middle.


class PadPage(Page):
    def __init__(
        self, app: App, unfinished: Unfinished, choose: Callable[[NewPicture], None]
    ) -> None:
        super().__init__(app)
        self.unfinished, self.choose = unfinished, choose
        self.tool: PadTool | None = None
        self.working = False
        self._view: SheetView | None = None
        self._was_kept = False
        self._used = self._left = False
        self._pressed: tuple[Hashable, float] = None, 0
        self._pointer: Point | None = None
        app.io.later(unfinished.sheet, self._begin)

    def _begin(self, opened: tuple[Sheet, bool]) -> None:
        sheet, self._was_kept = opened
        self.tool, self._view = PadTool(sheet, self.app.sound.play), SheetView(sheet)

    @property
    def busy(self) -> bool:
        return bool(self.tool and self.tool.work)

    @property
    def has_drawing(self) -> bool:
        """One that would be lost."""
        if not self.tool or self._used:
            return False
        self.tool.finish()
        return (self._was_kept or self.tool.sheet.can_undo) and not self.tool.sheet.blank

    def update(self, seconds: float) -> None:
        if self.tool:
            self.tool.go_on(math.inf if self.app.waits else SLICE_SECONDS)

    def leave(self) -> None:
        self._left = True
        if self.tool and self.has_drawing:
            keep = partial(self.unfinished.keep, self.tool.sheet.picture())
            self.app.io.later(keep, self.app.toasts.post)
        elif self._was_kept:
            self.app.io.later(self.unfinished.forget)

    def handle_event(self, event: pygame.Event) -> bool:
        key, mod = event.dict.get("key"), event.dict.get("mod", 0)
        if not (self.tool and mod & COMMAND and key in (pygame.K_z, pygame.K_y)):
            return False
        again = key == pygame.K_y or mod & pygame.KMOD_SHIFT
        self.app.sound.play("click")
        self.tool.begin(self.tool.sheet.redo() if again else self.tool.sheet.undo())
        return True

    def _use(self, tool: PadTool) -> None:
        def deliver(picture: NewPicture) -> None:
            self.working = False
            if not self._left:
                self._used = True
                self.choose(picture)

        tool.finish()
        if tool.sheet.blank:
            self.app.toasts.post(tr("Draw something first."))
        elif not self.working:
            self.working = True
            drawn = self.unfinished.begin_from is None  # Or there may be a photo beneath.
            work = partial(finished, tool.sheet.picture(), self.unfinished.wanted, drawn)
            self.app.io.later(work, deliver)

    def widget(self) -> Widget:
        if not (self.tool and self._view):
            return Widget()
        tool, sheet = self.tool, self.tool.sheet
        tools = [Custom(partial(self._draw_tool, tool, kind)) for kind in TOOLS]
        brushes = [Custom(partial(self._draw_brush, tool, width)) for width in BRUSHES]
        pots = [Custom(partial(self._draw_pot, tool, pot)) for pot in POTS]
        undo, redo, wipe = (
            Custom(partial(self._draw_round, key, says, able, partial(_begin, tool, work)))
            for key, says, able, work in (
                ("undo", tr("Undo"), sheet.can_undo, sheet.undo),
                ("redo", tr("Redo"), sheet.can_redo, sheet.redo),
                ("bin", tr("Clear the drawing"), True, sheet.wipe),
            )
        )
        tray = Row(grid(tools, 1, 3, 10).grow(1.4), grid(brushes, 1, 3, 10).grow(), gap=10)
        left = Column(
            Panel(MENU.well, tray, 12).grow(),
            Row(undo.grow(), redo.grow(), gap=8).sized(height=116),
            wipe.sized(116, 116),
        )
        right = Column(
            Panel(MENU.well, grid(pots, 3, 5, 0), 10).grow(),
            use_button(partial(self._use, tool), self.working),
            gap=20,
        )
        paper = Custom(partial(self._draw_sheet, tool, self._view))
        row = Row(left.sized(260), paper.grow(), right.sized(340), gap=26)
        return Stack(row, Custom(lambda stage, box: self._draw_in_hand(tool, stage)))

    def _press(self, key: Hashable, action: Action, sound: str) -> None:
        self._pressed = key, self.app.now
        self.app.sound.play(sound)
        action()

    def _hot(
        self, stage: Stage, key: Hashable, box: Box, action: Action, says: str, sound: str
    ) -> float:
        """Returns its zoom: it swells under the pointer, and bounces when it is pressed."""
        hover = stage.hot(key, box, partial(self._press, key, action, sound), says=says)
        since = stage.time - self._pressed[1] if self._pressed[0] == key else BOUNCE_SECONDS
        return 1 + 0.08 * hover + 0.2 * stage.life * arch(span(since, 0, BOUNCE_SECONDS))

    def _draw_choice(
        self, stage: Stage, key: Hashable, box: Box, action: Action, name: str, chosen: bool
    ) -> float:
        stage.fill(Pill(GOLD, 22, INK, 5) if chosen else Pill(MAT, 22), box)
        return self._hot(stage, key, box, action, _said(name, chosen), "select")

    def _draw_tool(self, tool: PadTool, kind: str, stage: Stage, box: Box) -> None:
        take, chosen = partial(tool.take, kind), tool.kind == kind
        zoom = self._draw_choice(stage, ("tool", kind), box, take, TOOLS[kind], chosen)
        stage.image(f"pad/{kind}", box.centre, 100, zoom)

    def _draw_brush(self, tool: PadTool, width: int, stage: Stage, box: Box) -> None:
        def take() -> None:
            tool.brush = width
            tool.take("brush" if tool.kind == "bucket" else tool.kind)

        chosen = tool.brush == width and tool.kind != "bucket"
        zoom = self._draw_choice(stage, ("brush", width), box, take, BRUSHES[width], chosen)
        _draw_dot(stage, tool, box.centre, width + 6, zoom)

    def _draw_pot(self, tool: PadTool, pot: str, stage: Stage, box: Box) -> None:
        def take() -> None:
            tool.pot = pot
            tool.take("brush" if tool.kind == "eraser" else tool.kind)

        chosen, note = tool.pot == pot and tool.kind != "eraser", 1 + list(POTS).index(pot) % 6
        says = _said(POTS[pot].name, chosen)
        zoom = self._hot(stage, ("paint", pot), box, take, says, f"hop-{note}")
        if chosen:
            stage.image(Pill(WHITE, 99, INK, 5), box.centre, 118)
        stage.image(POTS[pot].art, box.centre, 100, zoom)
        stage.image("pad/paint-shine", box.centre, 100, zoom)
        if chosen:
            stage.image("menu/tick", (box.centre[0] + 36, box.centre[1] - 40), 40)

    def _draw_round(
        self, key: str, says: str, able: bool, action: Action, stage: Stage, box: Box
    ) -> None:
        """It stays when it has nothing to do, so that the focus stays too."""
        sound = "refuse" if not able else "rip" if key == "bin" else "click"
        zoom = self._hot(stage, key, box, action, says, sound)
        stage.image(f"menu/{key}", box.centre, 108, zoom if able else 1, alpha=1 if able else 0.35)

    def _draw_sheet(self, tool: PadTool, view: SheetView, stage: Stage, box: Box) -> None:
        tool.box = box = fitted(tool.sheet.size, box.grown(-6))
        stage.fill(Pill(INK, 12), box.grown(6))
        if self.unfinished.wanted.clear:
            stage.fill(Checks(), box)
        view.draw(stage, box)
        self._pointer = drawing_area(stage, "sheet", box, tool, tr("The drawing"))

    def _draw_in_hand(self, tool: PadTool, stage: Stage) -> None:
        if (at := self._pointer) and tool.box.holds(at):
            if tool.kind == "eraser":
                stage.image(Ring(WHITE, INK, 1), at, tool.width + 8)
            else:
                _draw_dot(stage, tool, at, 22 if tool.kind == "bucket" else tool.width + 4)
            across, down = TIPS[tool.kind]
            stage.image(f"pad/{tool.kind}", (at[0] + across, at[1] + down), IN_HAND)


def _begin(tool: PadTool, work: Callable[[], Sliced[None]]) -> None:
    tool.begin(work())


def _said(name: str, chosen: bool) -> str:
    return tr("{choice}, chosen", choice=tr(name)) if chosen else tr(name)


def _draw_dot(stage: Stage, tool: PadTool, at: Point, size: float, zoom: float = 1) -> None:
    pot = POTS["white" if tool.kind == "eraser" else tool.pot]
    art = Pill(pot.paint, 99, INK, 3) if isinstance(pot.paint, str) else pot.art
    stage.image(art, at, size, zoom)
