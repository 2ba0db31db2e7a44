"""The page on which a photo is cropped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tabletop.base.errors import BadFileError, printable
from tabletop.content.imaging import photo as photos
from tabletop.content.imaging.finish import Wanted
from tabletop.content.imaging.photo import Framing, first_framing
from tabletop.content.new_picture import NewPicture
from tabletop.i18n.translate import tr
from tabletop.screens.workshop.pictures.frame_tool import FrameTool
from tabletop.screens.workshop.pictures.page import Page, fitted, notice, use_button
from tabletop.screens.workshop.pictures.pixels import Checks, Still, pixels_of, put_at
from tabletop.ui.input.keys import ZOOM_KEYS
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Action, Button, IconButton
from tabletop.ui.widgets.drawing_area import drawing_area
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Column, Custom, Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, MENU, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

ZOOM = 1.18
TABLE, GRASS = "#3b2440", "#9bd45f"
SAMPLE_SIDE = 640


class CropPage(Page):
    def __init__(
        self,
        app: App,
        path: Path,
        wanted: Wanted,
        choose: Callable[[NewPicture], None],
        choose_another: Action,
    ) -> None:
        super().__init__(app)
        self.path, self.wanted = path, wanted
        self.choose, self.choose_another = choose, choose_another
        self.tool: FrameTool | None = None
        self.trouble = ""
        self.working = False  # The I/O thread has the photo, and all else waits for it.
        self._view: _PhotoView | None = None
        self._sample: Still | None = None
        self._sampled: object = None  # The crop of which `_sample` is made, or is being made.
        self._sampling = False
        self._open = True
        self._reframe(partial(photos.open_photo, path, wanted))

    @property
    def buttons_may_change(self) -> bool:
        return not (self.tool or self.trouble)

    def leave(self) -> None:
        self._open = False

    def _reframe(self, job: Callable[[], Framing]) -> None:
        def work() -> tuple[Framing, Still] | str:
            try:
                framing = job()
            except BadFileError as error:
                return error.cause
            return framing, Still(framing.photo.shown)

        def show(outcome: tuple[Framing, Still] | str) -> None:
            self.working = False
            if isinstance(outcome, str):
                self.trouble = outcome
            else:
                self.tool = FrameTool(outcome[0], self.app.sound.play)
                self._view, self._sample, self._sampled = _PhotoView(outcome[1]), None, None

        if not self.working:
            self.working = True
            self.app.pointer.cursor.cancel()
            self.app.io.later(work, show)

    def _turn(self, now: Framing) -> None:
        self._reframe(lambda: first_framing(now.photo.turned(), self.wanted, now.cut))

    def _switch_cutting(self, now: Framing) -> None:
        def switched() -> Framing:
            framing = first_framing(now.photo, self.wanted, not now.cut)
            # Where it finds no drawing in the whole photo, a smaller frame may hold one.
            return framing if now.cut else framing._replace(cut=True, shape=None)

        self._reframe(switched)

    def zoom(self, steps: float) -> None:
        if self.tool:
            self.tool.crop = self.tool.crop.scaled(ZOOM**-steps)

    def handle_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self.zoom(event.y / 2)
            return False  # Or the rest of this spin of the wheel would be dropped.
        self.zoom(steps := ZOOM_KEYS.get(event.dict.get("key", 0), 0))
        return bool(steps)

    def _use(self, framing: Framing) -> None:
        def deliver(picture: NewPicture) -> None:
            if self._open:
                self.choose(picture)

        if not self.working:
            self.working = True
            self.app.io.later(partial(photos.cropped, framing, self.wanted), deliver)

    def update(self, seconds: float) -> None:
        tool = self.tool
        if not (tool and tool.framing.cut) or tool.held or self._sampling:
            return

        def show(sample: Still) -> None:
            self._sampling = False
            if self.tool is tool:
                self._sample = sample

        if (framing := tool.framing).crop != self._sampled:
            self._sampling, self._sampled = True, framing.crop
            self.app.io.later(lambda: Still(photos.cut_sample(framing, SAMPLE_SIDE)), show)

    def widget(self) -> Widget:
        another = Button(MENU, "another", tr("Another photo"), self.choose_another)
        if self.trouble:
            cause = Paragraph(f"{printable(self.path.name)}: {self.trouble}", MENU.body.but(32))
            another.primary = True
            heading = tr("This picture can't be opened")
            return notice("menu/warning", 130, heading, cause, Row(another))
        if not (self.tool and self._view):
            return notice("pad/camera", 150, tr("Opening the photo…"))
        now, cutting = self.tool.framing, None
        if self.wanted.clear and not now.photo.has_clear_parts:
            switch = partial(self._switch_cutting, now)
            cutting = Button(MENU, "cut", tr("Cut it out"), switch, chosen=now.cut)
            cutting.icon = "pad/scissors"
        side = Column(
            Custom(partial(self._draw_result, now, self._view)).grow(),
            Row(
                IconButton(
                    "zoom out", "menu/zoom-out", 108, partial(self.zoom, -1), tr("Zoom out")
                ),
                IconButton("zoom in", "menu/zoom-in", 108, partial(self.zoom, 1), tr("Zoom in")),
                IconButton("turn", "pad/turn", 108, partial(self._turn, now), tr("Turn it")),
                gap=26,
            ),
            cutting,
            another,
            use_button(partial(self._use, now), self.working),
            gap=18,
        )
        photo = Custom(partial(self._draw_photo, self.tool, self._view))
        return Row(photo.grow(), side.sized(440), gap=28)

    def _draw_photo(self, tool: FrameTool, view: "_PhotoView", stage: Stage, box: Box) -> None:
        stage.fill(Pill(TABLE, 26), box)
        advice = tr("Drag the frame, or a corner of it.")
        stage.text(advice, MENU.body.but(28, WHITE), box.at(box.w / 2, box.h - 34), box.w - 40)
        tool.box = fitted(tool.crop.photo, box.part(34, 34, box.w - 68, box.h - 118))
        if tool.framing.photo.has_clear_parts:
            stage.fill(Checks(), tool.box)
        view.draw(stage, tool.box, tool.frame)
        at = drawing_area(stage, "frame", box, tool, tr("The photo and its frame"))
        held = at and tool.corner_at(at)
        for number, corner in enumerate(tool.crop.corners):
            zoom = 1.25 if number == held else 1
            stage.image(Pill(GOLD, 99, INK, 5), tool.on_stage(corner), 44, zoom)

    def _draw_result(self, now: Framing, view: "_PhotoView", stage: Stage, box: Box) -> None:
        if now.cut or now.photo.has_clear_parts:
            stage.fill(Pill(GRASS, 26, INK, 5), box)
            box = box.grown(-18)
        if not now.cut:
            place = fitted(now.crop.size, box.grown(-6))
            if not now.photo.has_clear_parts:
                stage.fill(Pill(INK, 12), place.grown(6))
            left, top, right, bottom = now.crop.area_in(view.photo.size)
            view.photo.draw(stage, place, Rect(left, top, right - left, bottom - top))
        elif self._sample:
            self._sample.draw(stage, fitted(self._sample.size, box))


class _PhotoView:
    """Dark, but for what the frame holds."""

    def __init__(self, photo: Still) -> None:
        self.photo = photo
        self._bright = self._dark = self._framed = Surface((0, 0))
        self._frame = Rect()

    def draw(self, stage: Stage, box: Box, frame: Box) -> None:
        place = pixels_of(stage, box)
        if self._bright.size != place.size:
            self._bright = self.photo.part(Rect((0, 0), self.photo.size), place.size)
            self._dark, self._frame = self._bright.copy(), Rect()
            shade = Surface(place.size, self._dark.get_flags(), self._dark)
            shade.fill("#665a70")
            self._dark.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
        area = pixels_of(stage, frame).move(-place.x, -place.y).clip(self._bright.get_rect())
        if area != self._frame:
            self._frame, self._framed = area, self._bright.subsurface(area).copy()
            for colour, width in ((INK, 8), (WHITE, 5)):
                line = max(1, round(width * stage.scale))
                pygame.draw.rect(self._framed, colour, self._framed.get_rect(), line)
        put_at(stage, self._dark, *place.topleft)
        put_at(stage, self._framed, place.x + area.x, place.y + area.y)
