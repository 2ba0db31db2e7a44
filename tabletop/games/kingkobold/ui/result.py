"""The end of a race."""

from collections.abc import Iterable, Sequence

from kingkobold import events
from kingkobold.model import Move
from kingkobold.state import View
from tabletop.games.kingkobold.kit import RaceKit, RaceMatch
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import Seat
from tabletop.screens.match.chart import Chart, ChartSeat
from tabletop.screens.match.result import BUTTONS_COME, ResultScene
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.easing import around, bounce, out, pop, span
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Panel
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

PLACES = mark("1st"), mark("2nd"), mark("3rd"), mark("4th")
HEADS = {"red": 314, "blue": 330, "yellow": 298, "green": 308}  # The crown's height above the feet.


class RaceResult(ResultScene[RaceKit, Move, events.Event, View]):
    skin = SKIN
    guided = True
    badge_areas = Box(24, 174, 560, 400), Box(1336, 174, 560, 400)
    backdrop = "kobold/backdrop-coronation"

    def __init__(self, app: App, match: RaceMatch) -> None:
        super().__init__(app, match)
        self.seats = match.setup.seats
        app.sound.play("tie" if self.winner is None else "coronation")

    def pictures(self) -> Iterable[str]:
        return [self.backdrop, *(f"kobold/kobold-{seat.figure}-cheer" for seat in self.seats)]

    def chart(self) -> Scene:
        seats = [
            ChartSeat(seat.title, f"kobold/portrait-{seat.figure}", COLOURS[seat.figure])
            for seat in self.seats
        ]
        return Chart(self.app, SKIN, self.review, self.reviewing, seats)

    def buttons(self) -> Sequence[Button]:
        """Up to five. The first is the way on."""
        return self.usual_buttons(tr("Race again!"))

    def draw(self, stage: Stage) -> None:
        stage.backdrop(self.backdrop)
        self.confetti(stage, [*COLOURS.values(), WHITE])
        # In a window of another shape the backdrop is enlarged, and the dais moves with it.
        enlarged = max(stage.bleed.w / STAGE.w, stage.bleed.h / STAGE.h)
        aside = min(490 * enlarged, 570)
        crowd = 960 - aside, 960 + aside, 1215 + aside, 705 - aside
        positions = self.view.positions
        order = sorted(range(len(self.seats)), key=lambda seat: -positions[seat])
        others = [seat for seat in order if seat != self.winner]
        for x, seat in zip(crowd, others, strict=False):
            place = tr(PLACES[sum(square > positions[seat] for square in positions)])
            clap = abs(stage.wave(1.4, x / 700))
            pose = Pose((x, 810), 250, "cheer", 14 * clap, leftward=x > 960)
            draw_kobold(stage, self.seats[seat], pose)
            words = (f"{place} ", "#a04c14"), (self.seats[seat].title, None)
            plate = Panel(Pill(CREAM, 99, INK, 4), Label(words, Style("titan", 32, INK)), (12, 8))
            plate.draw(stage, Box.around((x, 854), 250, plate.height(stage, 250)))
        heading = tr("It's a draw!")
        if self.winner is not None:
            self._crown(stage, self.seats[self.winner], (960, 540 + 190 * min(enlarged, 1.6)))
            heading = tr("{name} wins the crown!", name=self.seats[self.winner].title)
        zoom = pop(span(self.entrance, 0, 0.3))
        stage.text(heading, Style("titan", 92, GOLD, INK), (960, 110), 1160, zoom=zoom)
        if self.entrance >= BUTTONS_COME:
            self.draw_badges(stage)
        self.draw_button_row(stage, self.buttons())

    def _crown(self, stage: Stage, seat: Seat, dais: Point) -> None:
        falling, cheering = span(self.entrance, 0.1, 0.5), span(self.entrance, 0.5, 1)
        lift = 70 * bounce(cheering, 2) + 12 * abs(stage.wave(1.4)) * cheering
        draw_kobold(stage, seat, Pose(dais, 420, "cheer" if cheering else "idle", lift))
        head = dais[0], dais[1] - HEADS[seat.figure] - lift
        stage.image(
            "kobold/crown", (head[0], head[1] - 420 * (1 - out(falling))), (168, 126), angle=-6
        )
        ruby = dais[0] - 172, dais[1] - 268 - lift
        stage.image("kobold/ruby", ruby, (130, 120), pop(cheering), angle=14)
        for spark in range(8 if cheering else 0):
            at = around((dais[0], dais[1] - 220), 270 * out(cheering), (spark + 0.5) / 8)
            stage.image("kobold/sparkle", at, 60, 0.7 + 0.3 * stage.wave(1.1, spark * 0.37))
