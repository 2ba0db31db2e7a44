"""The end of a race."""

from collections.abc import Iterable, Sequence
from functools import partial

from kingkobold import events
from kingkobold.model import Move
from kingkobold.state import View
from tabletop.games.kingkobold.awards import awards
from tabletop.games.kingkobold.kit import RaceKit, RaceMatch
from tabletop.games.kingkobold.ui.collection.presents import Presents
from tabletop.games.kingkobold.ui.coronation.ceremony import Ceremony, Place
from tabletop.games.kingkobold.ui.coronation.medal import EMBLEMS, counted, draw_medal
from tabletop.games.kingkobold.ui.coronation.plaque import (
    HEIGHT,
    MEDAL,
    TOP,
    draw_plaque,
    medal_centre,
    plaque_boxes,
)
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold, kobold_pictures
from tabletop.games.kingkobold.ui.headgear import CROWN, HatPicture
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import tr
from tabletop.play.seats import Seat, with_crown
from tabletop.screens.match.chart import Chart, ChartSeat
from tabletop.screens.match.result import BUTTONS_COME, ResultScene
from tabletop.session.match_view import events_of
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.easing import around, bounce, out, pop, span
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

HALL = Box(0, 0, STAGE.w, TOP + HEIGHT)
KING, OTHERS = 420, 280
KING_ALONE_SECONDS = 3.2  # Then the awards begin.
CROWN_LANDS = 0.5  # So far into the entrance.


class RaceResult(ResultScene[RaceKit, Move, events.Event, View]):
    skin = SKIN
    pictured = True
    shows_badges = False  # They are in the presents.
    backdrop = "kobold/backdrop-coronation"

    def __init__(self, app: App, match: RaceMatch) -> None:
        super().__init__(app, match)
        self.seats, self.places = match.setup.seats, self.view.places
        self.order = sorted(range(len(self.seats)), key=self.places.__getitem__)
        boxes = plaque_boxes(len(self.seats), self.winner is not None)
        self._plaques = dict(zip(self.order, boxes, strict=True))
        told, squares = events_of(match, match.length), match.setup.kit.board.for_engine().squares
        self.awards = awards(match.view_after(0, None), told, squares)
        self.ceremony = Ceremony(app, [seat.figure for seat in self.seats], self.awards)
        if not app.instant:
            self.ceremony.present(*reversed(self.order))
        self.presents = Presents(app, match.setup, self.new_badges)
        self._crowned_for = 0.0
        app.sound.play("tie" if self.winner is None else "coronation")

    def pictures(self) -> Iterable[str]:
        return [
            self.backdrop,
            *kobold_pictures([*self._dressed(None), *self._dressed(self.winner)], ["cheer"]),
            *("awards/medal", "awards/rays", "awards/spotlight"),
            *(EMBLEMS[award.kind.name].sprite for award in self.awards),
        ]

    def chart(self) -> Scene:
        seats = [
            ChartSeat(seat.title, f"kobold/portrait-{seat.figure}", COLOURS[seat.figure])
            for seat in self.seats
        ]
        return Chart(self.app, SKIN, self.review, self.reviewing, seats)

    def buttons(self) -> Sequence[Button]:
        """Up to four. The first is the way on."""
        return self.usual_buttons(tr("Race again!"))

    def points(self, seat: int) -> int | None:
        """To show on its plaque as gems, if the race gives any."""
        return None

    @property
    def busy(self) -> bool:
        return super().busy or self.ceremony.busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._crowned_for += seconds
        if self._crowned_for > KING_ALONE_SECONDS and self.app.scene is self:
            self.ceremony.update(seconds)
        self.guided = self._all_is_seen

    @property
    def _all_is_seen(self) -> bool:
        """Until then, the way on is not gold, and Space doesn't take it."""
        return not self.ceremony.busy and self.presents.pointed_at is None

    def on_blank_click(self) -> None:
        if self.entrance == 1:
            self._crowned_for += KING_ALONE_SECONDS
        super().on_blank_click()
        self.ceremony.skip()

    def _present_again(self, seat: int) -> None:
        self._crowned_for += KING_ALONE_SECONDS
        if not self.ceremony.busy:
            self.ceremony.present(seat)

    def _dressed(self, king: int | None) -> list[Seat]:
        """A hat that has just been put on shows at once."""
        return with_crown(self.app.players.dressed(self.seats), king)

    def _place(self, seat: int) -> Place:
        box = self._plaques[seat]
        has_present = self.app.players.owner(self.seats[seat]) is not None
        feet = box.at(box.w / 2 - 58 * has_present, -34)
        if seat == self.winner:
            return Place((box.centre[0], feet[1]), KING, medal_centre(box), MEDAL)
        return Place(feet, OTHERS, medal_centre(box), MEDAL)

    @property
    def heads(self) -> list[Point]:
        """A point above each kobold, clear of its hat."""
        places = map(self._place, range(len(self.seats)))
        return [(place.feet[0], place.feet[1] - 0.9 * place.size - 20) for place in places]

    def draw(self, stage: Stage) -> None:
        seats = self._dressed(self.winner if self.entrance >= CROWN_LANDS else None)
        places = [self._place(seat) for seat in range(len(seats))]
        stage.backdrop(self.backdrop)
        self.confetti(stage, [*COLOURS.values(), WHITE])
        heading = tr("It's a draw!")
        if self.winner is not None:
            heading = tr("{name} wins the crown!", name=seats[self.winner].title)
        zoom = pop(span(self.entrance, 0, 0.3))
        if self.ceremony.seat is None:  # An award's title takes its place.
            stage.text(heading, Style("titan", 92, GOLD, INK), (960, 110), 1500, zoom=zoom)
        for seat in self.order:
            if seat != self.ceremony.seat:
                self._draw_racer(stage, seat, seats[seat], places[seat])
            self._draw_award(stage, seat, seats[seat], places[seat])
        if not self.ceremony.busy and self.entrance >= BUTTONS_COME:
            self._draw_presents(stage)
        onward, *others = self.buttons()
        onward.primary = self._all_is_seen
        self.draw_button_row(stage, [onward, *others])
        self.ceremony.draw(stage, seats, places)
        if self.ceremony.busy:  # So that Space goes through the awards, and not past them.
            stage.hot("next award", HALL, self.on_blank_click, primary=True, says=tr("Next"))

    def _draw_racer(self, stage: Stage, number: int, seat: Seat, place: Place) -> None:
        if number == self.winner:
            self._draw_king(stage, seat, place.feet)
        else:
            clap = 14 * abs(stage.wave(1.4, place.feet[0] / 700))
            draw_kobold(stage, seat, Pose(place.feet, OTHERS, "cheer", clap))

    def _draw_award(self, stage: Stage, number: int, seat: Seat, place: Place) -> None:
        box, award = self._plaques[number], self.awards[number]
        is_given = number not in self.ceremony.waiting
        title = tr(award.title) if is_given else ""
        draw_plaque(stage, box, seat, self.places[number], title, self.points(number))
        if is_given:
            says = f"{seat.title}: {title} {counted(award)}"
            again = partial(self._present_again, number)
            hover = stage.hot(("award", number), box, again, says=says)
            draw_medal(stage, award, seat.figure, place.medal, MEDAL, 1 + 0.08 * hover)

    def _draw_presents(self, stage: Stage) -> None:
        for seat, box in self._plaques.items():
            self.presents.draw(
                stage, seat, box.at(box.w - (30 if seat == self.winner else 70), -30)
            )

    def _draw_king(self, stage: Stage, seat: Seat, dais: Point) -> None:
        falling = span(self.entrance, 0.1, CROWN_LANDS)
        cheering = span(self.entrance, CROWN_LANDS, 1)
        lift = 70 * bounce(cheering, 2) + 12 * abs(stage.wave(1.4)) * cheering
        draw_kobold(stage, seat, Pose(dais, KING, "cheer" if seat.crowned else "idle", lift))
        if not seat.crowned:
            y = dais[1] - (350 if seat.hat else 275) - 520 * (1 - out(falling))
            stage.image(
                HatPicture(CROWN), (dais[0], y), (300, 225), 1 - 0.3 * falling * bool(seat.hat)
            )
        ruby = dais[0] - 172, dais[1] - 268 - lift
        stage.image("kobold/ruby", ruby, (130, 120), pop(cheering), angle=14)
        for spark in range(8 if cheering else 0):
            at = around((dais[0], dais[1] - 220), 270 * out(cheering), 0.47 + 0.08 * spark)
            stage.image("kobold/sparkle", at, 60, 0.7 + 0.3 * stage.wave(1.1, spark * 0.37))
