"""A board with its squares numbered, its mistakes marked, and where kobolds land most."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

import pygame

from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.load import BoardDraft
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.board.terrain.layers import has_rough_borders, smooth_borders
from tabletop.games.kingkobold.files import SHORTEST_FIRST, with_usual_deck
from tabletop.games.kingkobold.forecast import RACERS, RaceForecast, race_forecast
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.camera import Camera
from tabletop.games.kingkobold.ui.heat import HEAT, heat_key, heat_steps
from tabletop.games.kingkobold.ui.layout import AREA
from tabletop.games.kingkobold.ui.marks import draw_marks, place_marks
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.thumbnail import board_picture
from tabletop.games.kingkobold.ui.timing import seconds_at_the_table
from tabletop.i18n.translate import mark, tr, trn
from tabletop.screens.game_ui import FileUI
from tabletop.screens.workshop.preview import PreviewScene
from tabletop.storage.library import Item
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, Toggle
from tabletop.ui.widgets.layout import Row, Widget, space
from tabletop.ui.widgets.skin import CREAM, INK
from tabletop.ui.widgets.slow_picture import SlowPicture
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

_minutes_by_course: dict[Hashable, int | None] = {}


def race_facts(forecast: RaceForecast | None) -> list[str]:
    if forecast is None:
        return [tr("Working it out…")]
    if forecast.stuck_at is not None:
        return []
    return [
        trn(
            "About {count} minute for {players} players",
            "About {count} minutes for {players} players",
            forecast.minutes,
            players=RACERS,
        ),
        tr("Fights in a race: {count}", count=round(forecast.fights / forecast.races)),
        tr("Cards in a race: {count}", count=round(forecast.cards / forecast.races)),
    ]


def _timed(kit: RaceKit) -> Sliced[int | None]:
    board = kit.board.for_engine()
    course = board.squares, board.stars, frozenset(board.arrows.items())
    if course not in _minutes_by_course:
        forecast = yield from race_forecast(kit, seconds_at_the_table)
        _minutes_by_course[course] = forecast.minutes if forecast.stuck_at is None else None
    return _minutes_by_course[course]


class BoardUI(FileUI[BoardDraft]):
    tab = mark("Boards")
    icon = "map/square-star"
    editor_module = "tabletop.games.kingkobold.ui.editor.scene"

    def sample(self, content: BoardDraft) -> tuple[Widget, str]:
        words = trn("{count} square", "{count} squares", len(content.board.squares) - 2)
        return self.picture(content, 238), words

    def picture(self, content: BoardDraft, height: float) -> Widget:
        return Row(SlowPicture(board_picture(content.board)).sized(height * 336 / 238, height))

    def arranged(self, items: list[Item]) -> list[Item]:
        own = len(SHORTEST_FIRST)
        return sorted(
            items, key=lambda i: SHORTEST_FIRST.index(i.path.stem) if i.shipped_as else own
        )

    def minutes(self, content: BoardDraft) -> Sliced[int | None]:
        return _timed(with_usual_deck(content.board))

    def preview_scene(self, app: App, item: Item) -> Scene:
        return BoardPreview(app, item)

    def editor_scene(self, app: App, item: Item, photo: Path | None = None) -> Scene:
        from tabletop.games.kingkobold.ui.editor.scene import BoardEditor  # A race needn't wait.

        return BoardEditor(app, item, photo)


class BoardPreview(PreviewScene[BoardDraft]):
    camera: Camera | None = None
    forecast: RaceForecast | None = None
    heat = False
    rough = False

    @property
    def pages(self) -> int:
        return 1

    def study(self, content: BoardDraft) -> None:
        self.forecast = None
        before, self.camera = self.camera, Camera(content.board, close=False)
        if before and before.shot is not before.shots[0]:
            self.camera.zoom(1)
            self.camera.centre = before.centre
        self.doubts = content.doubts()
        self.rough = not self.item.shipped_as and has_rough_borders(content.board.land)
        self.work = None if self.file.mistakes else SlicedTask(self._race(content.board))

    def _race(self, board: Board) -> Sliced[None]:
        kit = with_usual_deck(board)
        self.forecast = forecast = yield from race_forecast(kit, seconds_at_the_table)
        self.doubts += [
            Remark(words, board.squares[forecast.stuck_at or 0].at) for words in forecast.warnings
        ]

    def facts(self) -> list[str]:
        assert self.file.content is not None
        board = self.file.content.board.for_engine()
        counts = {"squares": board.squares, "stars": len(board.stars), "arrows": len(board.arrows)}
        return [
            tr("Squares: {squares}, Stars: {stars}, Arrows: {arrows}", **counts),
            *race_facts(self.forecast),
        ]

    def handle_event(self, event: pygame.Event) -> bool:
        return self.camera is not None and self.camera.handle_event(event, self.app.pointer.at)

    def draw_content(self, stage: Stage) -> None:
        if not (camera := self.camera):
            return
        with camera.view(stage):
            if self.heat and self.forecast:
                self._heat(stage, camera, self.forecast)
            self._numbers(stage, camera)
            placed = place_marks(self.remarks, camera.layout.place, camera.layout.world)
            draw_marks(stage, [each for each in placed if each.at])
        camera.button(stage, (44, 44))
        if self.file.content:
            toggle = Toggle(SKIN, "heat", tr("Where kobolds land"), self.heat, self._toggle)
            smooth = Button(SKIN, "smooth", tr("Smooth the coasts"), self._smooth)
            buttons = toggle if self.forecast else None, space(), smooth if self.rough else None
            Row(*buttons).draw(stage, Box(96, 10, AREA.w - 110, 76))
        if self.heat and self.forecast:
            Row(heat_key(), space()).draw(stage, Box(96, 92, AREA.w - 110, 64))

    def _smooth(self) -> None:
        self.rough = False  # The file is read again when it has changed.
        self.app.in_background(partial(smooth_borders, self.item.path), lambda _: None)

    def _toggle(self) -> None:
        self.heat = not self.heat

    def _numbers(self, stage: Stage, camera: Camera) -> None:
        layout = camera.layout
        every = 1 if layout.spacing >= 0.7 else 5 if layout.spacing > 0.25 else 20
        size = 22 * stage.growth
        for number, (x, y) in enumerate(layout.squares[1:-1], 1):
            if number % every == 0 and AREA.grown(40).holds(camera.on_stage((x, y))):
                at = x, y + 30 * layout.unit
                stage.image(
                    Pill(CREAM, 99, INK, 2), at, (size * (0.7 + 0.55 * len(str(number))), size + 8)
                )
                stage.text(str(number), Style("bold", 22, INK), at)

    def _heat(self, stage: Stage, camera: Camera, forecast: RaceForecast) -> None:
        layout = camera.layout
        steps = heat_steps(forecast.landings, len(layout.squares) - 2)
        for at, step in zip(layout.squares[1:-1], steps, strict=True):
            if AREA.grown(40).holds(camera.on_stage(at)):
                stage.image(HEAT[step], at, (30 + 12 * step) * layout.unit)
