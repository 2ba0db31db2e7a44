"""A board with its squares numbered, its mistakes marked, and where kobolds land most."""

import pygame

from tabletop.content.layout import Remark
from tabletop.games.race import KingKobold, RaceKit
from tabletop.language import tr, trn
from tabletop.outlook import RACERS, RaceOutlook, race_outlook
from tabletop.thinking import Thinking, Thought
from tabletop.ui.indaria.camera import Camera
from tabletop.ui.indaria.course import AREA
from tabletop.ui.indaria.timing import seconds_at_the_table
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill, Ring
from tabletop.ui.skin import CREAM, INK, KOBOLD, WHITE
from tabletop.ui.stage import Stage
from tabletop.ui.workshop.preview import Preview, draw_pin

HEAT = "#fff2a8", "#ffc933", "#ff8a2b", "#e8402a", "#9c1030"
MOST_PINS = 26


def race_facts(outlook: RaceOutlook | None) -> list[str]:
    if outlook is None:
        return [tr("Working it out…")]
    if outlook.stuck_at is not None:
        return []
    minutes = max(1, round(outlook.seconds / outlook.races / 60))
    return [
        trn(
            "About {count} minute for {players} players",
            "About {count} minutes for {players} players",
            minutes,
            players=RACERS,
        ),
        tr("Fights in a race: {count}", count=round(outlook.fights / outlook.races)),
        tr("Cards in a race: {count}", count=round(outlook.cards / outlook.races)),
    ]


class BoardPreview(Preview):
    camera: Camera | None = None
    outlook: RaceOutlook | None = None
    heat = False

    @property
    def pages(self) -> int:
        return 1

    def study(self) -> None:
        self.outlook = None
        if draft := self.loaded.draft:
            before, self.camera = self.camera, Camera(draft.board, close=False)
            if before and before.shot is not before.shots[0]:
                self.camera.zoom(1)
                self.camera.centre = before.centre
            self.doubts = draft.layout.doubts()
            self.work = None if self.loaded.mistakes else Thinking(self._race())

    def _race(self) -> Thought[None]:
        assert self.loaded.draft is not None
        board = self.loaded.draft.board
        kit = RaceKit(board, KingKobold().load_deck(None, {}), {})
        self.outlook = outlook = yield from race_outlook(kit, seconds_at_the_table)
        self.doubts += [
            Remark(words, board.squares[outlook.stuck_at or 0].at) for words in outlook.warnings
        ]

    def facts(self) -> list[str]:
        if not self.loaded.draft or self.loaded.mistakes:
            return []
        board = self.loaded.draft.board.for_engine()
        counts = {"squares": board.squares, "stars": len(board.stars), "arrows": len(board.arrows)}
        return [
            tr("Squares: {squares}, Stars: {stars}, Arrows: {arrows}", **counts),
            *race_facts(self.outlook),
        ]

    def takes(self, event: pygame.Event) -> bool:
        return self.camera is not None and self.camera.takes(event, self.app.pointer.at)

    def exhibit(self, stage: Stage) -> None:
        if not (camera := self.camera):
            return stage.image("bomba/badge_danger", AREA.centre, 260)
        with camera.view(stage):
            if self.heat and self.outlook:
                self._heat(stage, camera, self.outlook)
            self._numbers(stage, camera)
            for number, (remark, colour) in enumerate(self.remarks[:MOST_PINS], 1):
                if remark.at:
                    x, y = camera.course.place(remark.at)
                    stage.image(Ring(colour, WHITE, 8), (x, y), 110, 1 + 0.05 * stage.wave(1.2))
                    draw_pin(stage, (x + 44, y - 44), number, colour)
        if not self.loaded.draft:
            stage.fill(Pill("#35203ac0", 0), AREA)  # The last picture that could be made.
        camera.button(stage, (44, 44))
        if self.outlook:
            KOBOLD.toggle(
                stage,
                "heat",
                tr("Where kobolds land"),
                Box(96, 10, 560, 76),
                self.heat,
                self._toggle,
            )
        return None

    def _toggle(self) -> None:
        self.heat = not self.heat

    def _numbers(self, stage: Stage, camera: Camera) -> None:
        course = camera.course
        every = 1 if course.spacing >= 0.7 else 5 if course.spacing > 0.25 else 20
        size = 22 * stage.growth
        for number, (x, y) in enumerate(course.squares[1:-1], 1):
            if number % every == 0 and AREA.grown(40).holds(camera.on_stage((x, y))):
                at = x, y + 30 * course.unit
                stage.image(
                    Pill(CREAM, 99, INK, 2), at, (size * (0.7 + 0.55 * len(str(number))), size + 8)
                )
                stage.text(str(number), Style("bold", 22, INK), at)

    def _heat(self, stage: Stage, camera: Camera, outlook: RaceOutlook) -> None:
        """The more landings, the darker and the larger."""
        course = camera.course
        counts = [outlook.landings[number] for number in range(1, len(course.squares) - 1)]
        most = max(counts, default=0) or 1
        for at, count in zip(course.squares[1:-1], counts, strict=True):
            step = min(len(HEAT) - 1, len(HEAT) * count // most)
            if AREA.grown(40).holds(camera.on_stage(at)):
                stage.image(Pill(HEAT[step], 99, INK, 3), at, (30 + 12 * step) * course.unit)
