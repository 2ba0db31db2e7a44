"""The awards, presented one by one: a kobold steps forward, and takes its medal back with it."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.games.kingkobold.awards import Award
from tabletop.games.kingkobold.kobold_names import call
from tabletop.games.kingkobold.ui.coronation.medal import counted, draw_medal
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold
from tabletop.i18n.translate import tr
from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.easing import around, bounce, mix, out, pop, smooth, span, toss
from tabletop.ui.paint.shapes import Tinted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

STEP_SECONDS, SHOWN_SECONDS = 0.4, 2.6  # It is shown for longer while the storyteller speaks.
FEET, KOBOLD = (680, 720), 540
MEDAL_AT, MEDAL = (1240, 490), 460


class Place(NamedTuple):
    """Where a kobold stands at the coronation, and its medal."""

    feet: Point
    size: float
    medal: Point
    medal_size: float


class Ceremony:
    def __init__(self, app: App, figures: Sequence[str], awards: Sequence[Award]) -> None:
        self._app, self._figures, self.awards = app, figures, awards
        self.waiting: list[int] = []  # The seats whose turn is to come, from the one on show.
        self.seat: int | None = None
        self._seconds = 0.0
        self._leaving = 0.0  # From 0 to 1, as it steps back.
        self._dark = 0.0  # How far the rest of the hall is dimmed.

    @property
    def busy(self) -> bool:
        return bool(self.waiting)

    @property
    def _still(self) -> bool:
        return self._app.instant or self._app.settings.reduced_motion

    def present(self, *seats: int) -> None:
        self.waiting = list(seats)

    def skip(self) -> None:
        if self.seat is not None:
            self._leaving = 1 if self._still else max(self._leaving, 0.01)

    def update(self, seconds: float) -> None:
        sound, step = self._app.sound, 1 if self._still else seconds / STEP_SECONDS
        if self.seat is not None:
            self._seconds += seconds
            if self._leaving or (self._seconds > SHOWN_SECONDS and not sound.telling):
                self._leaving += step
            if self._leaving >= 1:
                self.seat = None
                del self.waiting[0]
        if self.seat is None and self.waiting:
            self.seat, self._seconds, self._leaving = self.waiting[0], 0, 0
            sound.play("star")
            sound.tell(call(self._figures[self.seat]), tr(self.awards[self.seat].title))
        ends = not self.waiting or (len(self.waiting) == 1 and self._leaving)
        self._dark = max(0, min(1, self._dark + (-step if ends else step)))

    def draw(self, stage: Stage, seats: Sequence[Seat], places: Sequence[Place]) -> None:
        if self.seat is None:
            return
        seat, place, award = seats[self.seat], places[self.seat], self.awards[self.seat]
        seconds = SHOWN_SECONDS if self._still else self._seconds
        back = smooth(min(1, self._leaving))
        near = smooth(span(seconds, 0, STEP_SECONDS)) * (1 - back)
        stage.wash(f"{NIGHT}{29 * round(8 * self._dark):02x}")
        stage.cover()
        behind, rays = (FEET[0], FEET[1] - 236), Tinted("awards/rays", COLOURS[seat.figure])
        stage.image("awards/spotlight", behind, 580, alpha=near)
        stage.image(rays, behind, 536, alpha=near)
        lift = 70 * bounce(span(seconds, 0.5, 1.5), 2)
        zoom = mix(place.size / KOBOLD, 1, near)
        draw_kobold(
            stage, seat, Pose(toss(place.feet, FEET, near, 90), KOBOLD, "cheer", lift, zoom=zoom)
        )
        zoom = pop(span(seconds, 0.3, 0.7)) * mix(1, place.medal_size / MEDAL, back)
        draw_medal(stage, award, seat.figure, toss(MEDAL_AT, place.medal, back), MEDAL, zoom)
        burst = span(seconds, 0.45, 1.3)
        for spark in range(10 if 0 < burst < 1 and not back else 0):
            at = around((MEDAL_AT[0], MEDAL_AT[1] + 36), 200 + 130 * out(burst), spark / 10)
            stage.image("kobold/sparkle", at, 70, 1 - burst * burst)
        title = Style("titan", 92, GOLD, INK)
        stage.text(tr(award.title), title, (960, 120), 1760, alpha=near)
        name = Style("titan", 56, WHITE, INK)
        stage.text(((seat.title, COLOURS[seat.figure]),), name, (FEET[0], 844), 420, alpha=near)
        number = Style("titan", 44, CREAM, INK)
        stage.text(counted(award), number, (MEDAL_AT[0], 844), 540, height=112, alpha=near)
