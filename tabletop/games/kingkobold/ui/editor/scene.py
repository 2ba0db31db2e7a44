"""The board editor: the board, a toolbox beside it, and the chosen tool's palette."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame

from tabletop.content.new_picture import is_picture
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.editing.catalogue import THEMES
from tabletop.games.kingkobold.board.editing.land import BRUSHES
from tabletop.games.kingkobold.board.editing.surprise import surprise
from tabletop.games.kingkobold.board.load import BoardDraft
from tabletop.games.kingkobold.ui.editor.backgrounds import PictureUse, choose_background
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.frame import (
    draw_frame,
    draw_hand,
    draw_remarks,
    draw_zoom_buttons,
    facts,
)
from tabletop.games.kingkobold.ui.editor.land_tool import LandTool
from tabletop.games.kingkobold.ui.editor.repeated import Repeated
from tabletop.games.kingkobold.ui.editor.road_tool import RoadTool
from tabletop.games.kingkobold.ui.editor.scenery_tool import SceneryTool
from tabletop.games.kingkobold.ui.editor.square_tool import SquareTool
from tabletop.games.kingkobold.ui.editor.stamps import earlier_pictures
from tabletop.games.kingkobold.ui.editor.survey import Outlook, Survey
from tabletop.games.kingkobold.ui.editor.tiles import BigTile, SurpriseButton, lettering
from tabletop.games.kingkobold.ui.editor.tool import BoardTool
from tabletop.games.kingkobold.ui.editor.view import BoardView
from tabletop.games.kingkobold.ui.editor.viewport import Viewport
from tabletop.games.kingkobold.ui.heat import heat_key
from tabletop.games.kingkobold.ui.marks import place_marks
from tabletop.i18n.translate import tr
from tabletop.play.chance import fresh_seed
from tabletop.screens.workshop.editor import WORK, EditorScene, Then
from tabletop.screens.workshop.file_scene import DOUBT, MOST_REMARKS
from tabletop.storage.library import Item
from tabletop.storage.watched_file import WatchedFile
from tabletop.ui.input.keys import COMMAND, ZOOM_KEYS
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.widgets.drawing_area import drawing_area
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Panel, Row, space
from tabletop.ui.widgets.skin import MENU, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

TOOLBOX = WORK.part(12, 10, 164, WORK.h - 20)
HINT = WORK.part(190, 0, 1280, 58)
BOARD = WORK.part(190, 62, 1280, 900)
PALETTE = WORK.part(1484, 0, 428, 790)
FACTS = WORK.part(1484, 794, 428, 176)
FORECAST_SECONDS = 0.0006  # Of each frame that has nothing else to do.
HEAD_START = 0.008  # For the frame that asks for an edit, which would share the GIL with it.
ARROW_TILES = "map/square-arrows"
File = WatchedFile[BoardDraft]


class BoardEditor(EditorScene[BoardDraft]):
    def __init__(self, app: App, item: Item, photo: Path | None = None) -> None:
        self.bench: Workbench | None = None
        self.tools: list[BoardTool] = []
        self.outlook, self.heat = Outlook(), False
        self._surveys: WeakKeyDictionary[File, Survey] = WeakKeyDictionary()
        self._lately: deque[Survey] = deque(maxlen=3)  # So that no frame has to free an old one.
        self._panels = Repeated()
        self._view: BoardView | None = None
        self._photo = photo  # To be offered once the board is read.
        self._tool_since = app.now
        self._gesture: tuple[object, list[Point]] | None = None
        self._pan_grip: Point | None = None
        self._surprising = self._just_studied = False
        super().__init__(app, item)

    def pictures(self) -> Iterable[str]:
        """Those that the first click or edit would wait for."""
        bits = "sparkle", "puff", "chevron", "square-blank", "arrow-glyph"
        palettes = *(brush.emblem for brush in BRUSHES), *(theme.picture for theme in THEMES)
        first = (each.picture for each in THEMES[0].scenery)
        return *shipped_in("editor"), *(f"kobold/{b}" for b in bits), ARROW_TILES, *palettes, *first

    def _surveyed(self, file: File) -> File:
        """On the I/O thread."""
        if file.content is not None:
            self._surveys[file] = survey = Survey.of(file.content, file.album)
            self._lately.append(survey)
        return file

    def _open(self, item: Item) -> File:
        return self._surveyed(super()._open(item))

    def _change(self, change: Callable[[], File], then: Then | None) -> None:
        pause = 0 if self.app.waits else HEAD_START

        def surveyed() -> File:
            time.sleep(pause)
            return self._surveyed(change())

        super()._change(surveyed, then)

    def study(self, content: BoardDraft) -> None:
        survey = self._surveys.pop(self.file, None) or Survey.of(content, self.file.album)
        if self.bench:
            self.bench.study(survey)
        else:
            self.bench = bench = Workbench(self.app, self.edit, BOARD, survey)
            self.road, self.scenery = RoadTool(bench), SceneryTool(bench)
            self.tools = [self.road, SquareTool(bench), LandTool(bench), self.scenery]
            self.tool = self.tools[0]
            earlier = partial(earlier_pictures, self.item.path.parent)
            self.app.io.later(earlier, self.scenery.stamps.add_earlier)
            for tool in self.tools:
                tool.used |= self.edited.can_undo
        self.doubts, self._just_studied = survey.doubts, True
        self.outlook.follow(None if self.file.mistakes else survey.kit)

    @property
    def remarks(self) -> list[tuple[Remark, str]]:
        forecast, bench = self.outlook.forecast, self.bench
        if not (bench and forecast and forecast.warnings) or self.outlook.busy:
            return super().remarks
        at = bench.survey.draft.board.squares[forecast.stuck_at or 0].at
        return [*super().remarks, *((Remark(words, at), DOUBT) for words in forecast.warnings)]

    @property
    def busy(self) -> bool:
        lively = self.bench and (self.bench.effects or self.app.pointer.cursor.pressed)
        behind = self._view and self._view.patchwork.behind and self.file.content
        return super().busy or self.outlook.busy or bool(lively or behind)

    def aloud(self, stage: Stage) -> list[str]:
        """Not the counts, which change with every square that is drawn."""
        if self.file.content is None:
            return stage.reading()
        remarks = (remark.words for remark, _ in self.remarks[:MOST_REMARKS])
        return [self.tool.hint(), *remarks, self.outlook.in_words]

    def describe_table(self, stage: Stage) -> list[str]:
        return stage.reading()

    def choose_tool(self, tool: BoardTool) -> None:
        self.app.pointer.cursor.cancel()
        self.tool, self._tool_since = tool, self.app.now

    def _surprise(self) -> None:
        assert self.bench is not None

        def then(done: bool) -> None:
            self._surprising = False
            if done:
                self.road.used = self.road.bends = True
                self.app.sound.play("power-up")

        if not self._surprising:
            self._surprising, self.scenery.selected = True, 0
            change, says = partial(surprise, seed=fresh_seed()), tr("Here is a new board!")
            self.bench.edit(change, sound="shuffle", says=says, then=then, moves_squares=True)

    def _toggle_heat(self) -> None:
        self.heat = not self.heat

    def take_dropped(self, path: Path) -> bool:
        if not (self.bench and self.file.content and is_picture(path)):
            return False

        def as_scenery() -> None:
            self.choose_tool(self.scenery)
            self.scenery.choose_picture(path)

        self.app.push(
            PictureUse(self.app, as_scenery, partial(choose_background, self.bench, path))
        )
        return True

    def handle_event(self, event: pygame.Event) -> bool:
        if super().handle_event(event):
            return True
        if not (self.bench and self.file.content) or event.dict.get("mod", 0) & COMMAND:
            return False
        viewport, pointer, key = self.bench.viewport, self.app.pointer, event.dict.get("key", 0)
        if event.type == pygame.MOUSEWHEEL and PALETTE.holds(pointer.at):
            self.tool.turn_page(event.x - event.y)
        elif event.type == pygame.MOUSEWHEEL:
            viewport.zoom_by(max(-1, min(1, event.y)), pointer.at)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (2, 3):
            self._pan_grip = pointer.at if viewport.box.holds(pointer.at) else None
        elif key in ZOOM_KEYS:
            viewport.zoom_by(
                ZOOM_KEYS[key], pointer.cursor.at if pointer.cursor.area else pointer.at
            )
        elif 0 <= key - pygame.K_1 < len(self.tools):
            self.choose_tool(tool := self.tools[key - pygame.K_1])
            self.app.sound.play("select")
            self.app.announcer.say(tr(tool.label))
        else:
            return self.tool.take_key(key)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.bench is None:
            return
        cursor = self.app.pointer.cursor
        if self._photo:
            photo, self._photo = self._photo, None
            self.take_dropped(photo)
        self.bench.effects.update(self.app.now)
        self._pan(self.bench.viewport, seconds)
        calm = not (cursor.pressed or self.editing or self.app.behind or self._just_studied)
        self._just_studied = False
        if self.outlook.task and (calm or self.app.waits):
            self.outlook.task.run(math.inf if self.app.waits else FORECAST_SECONDS)

    def _pan(self, viewport: Viewport, seconds: float) -> None:
        pointer, cursor = self.app.pointer, self.app.pointer.cursor
        if self._pan_grip:
            viewport.pan(self._pan_grip[0] - pointer.at[0], self._pan_grip[1] - pointer.at[1])
            self._pan_grip = pointer.at if any(pygame.mouse.get_pressed()[1:]) else None
        elif (
            (cursor.area or cursor.pressed) and viewport.push(cursor.at, seconds) and cursor.pressed
        ):
            cursor.pressed.move(cursor.at)

    def draw_work(self, stage: Stage, area: Box) -> None:
        bench, held = self.bench, self.app.pointer.cursor.pressed is not None
        assert bench is not None
        bench.catch_up(stage)
        if bench.ground.picture is None:
            stage.unfinished = True
        viewport, tool = bench.viewport, self.tool
        bench.live = tool.live() if held else None
        at = drawing_area(stage, "board", viewport.box, tool, tr("The board"))
        if bench.ground.picture:
            self._draw_board(stage, bench)
        tool.draw_over(stage, at)
        if not (tool.used or held or self.app.pointer.cursor.area) and (way := self._way(bench)):
            draw_hand(stage, way, stage.time - self._tool_since)
        draw_frame(stage, viewport.box)
        if not (held and bench.live):
            marks = place_marks(self.remarks, viewport.place, viewport.box)
            draw_remarks(stage, marks, viewport.box, quiet=held)
        draw_zoom_buttons(stage, viewport)
        tool.draw_buttons(stage)
        if self.heat:
            Row(space(), heat_key()).draw(stage, viewport.box.inset(12, 12)._replace(h=64))
        counts = len(bench.on_show.squares), bench.board, self.outlook.minutes
        self._panels.draw(stage, partial(self._draw_panels, stage, bench), counts if held else None)

    def _way(self, bench: Workbench) -> list[Point]:
        now = self.tool, bench.survey, bench.viewport.place((0, 0)), bench.viewport.zoom
        if self._gesture is None or self._gesture[0] != now:
            self._gesture = now, list(self.tool.gesture())
        return self._gesture[1]

    def _draw_board(self, stage: Stage, bench: Workbench) -> None:
        viewport, board = bench.viewport, bench.on_show
        if not (view := self._view) or view.key != (viewport, viewport.zoom, stage.scale):
            view = self._view = BoardView(viewport, stage.scale)
        view.draw_land(stage, bench.ground, bench.paints, board)
        if self.heat and len(self.outlook.heat) == len(board.squares) - 2:
            view.draw_halos(stage, board, self.outlook.heat)
        view.draw_squares(stage, board)
        bench.effects.draw(stage, viewport)

    def _draw_panels(self, stage: Stage, bench: Workbench) -> None:
        hint = Label(self.tool.hint(), lettering(stage, 32, WHITE, "bold"))
        hint.draw(stage, HINT.inset(10, 2))
        tools = (
            BigTile(
                ("tool", tool.name),
                f"editor/{tool.name}",
                tr(tool.label),
                partial(self.choose_tool, tool),
                chosen=tool is self.tool,
                shortcut=str(number),
            ).grow()
            for number, tool in enumerate(self.tools, 1)
        )
        button = SurpriseButton(self._surprise, self._surprising).sized(height=246)
        Column(*tools, button, gap=10).draw(stage, TOOLBOX)
        Panel(MENU.panel, self.tool.palette(stage), 26).draw(stage, PALETTE)
        words = tr("Where kobolds land")
        heat = BigTile(
            "heat",
            "editor/heat",
            tr("Heat"),
            self._toggle_heat,
            chosen=self.heat,
            says=words,
            size=21,
        )
        row = Row(facts(stage, bench.on_show, self.outlook).grow(), heat.sized(108), gap=4)
        Panel(MENU.panel, row, (26, 24)).draw(stage, FACTS)
