"""Between a cup's races: who won on each board, and the gems that fly to each kobold's pile."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tabletop.games.kingkobold.cup import lines
from tabletop.games.kingkobold.cup.boards import shown_title
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.cup.page import CupPage, todays_seats
from tabletop.games.kingkobold.ui.cup.podium import Podium
from tabletop.games.kingkobold.ui.cup.route import (
    HEADING,
    TITLE,
    card_box,
    draw_card,
    draw_route,
    trophy_box,
)
from tabletop.games.kingkobold.ui.cup.setup import CupSetup
from tabletop.games.kingkobold.ui.figure import DARK_COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.thumbnail import board_picture
from tabletop.i18n.translate import tr, trn
from tabletop.session.cup import Standing, enter_race
from tabletop.session.session import AnySession
from tabletop.ui.paint.box import STAGE, Box, Point, spread
from tabletop.ui.paint.easing import arch, pop, smooth, span, toss
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Row, bar
from tabletop.ui.widgets.skin import WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

GROUND = 900
FOOT = Box(40, 984, STAGE.w - 80, 84)
FIRST_GEM, NEXT_GEM, NEXT_SEAT, FLIGHT = 0.8, 0.3, 0.35, 0.7  # Seconds.
ROW = -0.5, 0.5, -1.5, 1.5  # A row of a pile fills from its middle.


class _Flight(NamedTuple):
    seat: int
    gem: int  # Its number in the pile.
    begins: float
    sound: str  # It rises with each gem of one kobold's, as with each hop of a move.


def _flights(standing: Standing[RaceKit]) -> list[_Flight]:
    """The last race's gems, the fewest first. They fly until the next race has been begun."""
    outcome = None if standing.last_race is None else standing.outcomes[standing.last_race]
    won = outcome.points if outcome and not standing.under_way else []
    flights, begins = [], FIRST_GEM
    for seat in sorted(range(len(won)), key=won.__getitem__):
        for gem in range(won[seat]):
            had = standing.points[seat] - won[seat]
            flights.append(_Flight(seat, had + gem, begins, f"hop-{gem + 1}"))
            begins += NEXT_GEM
        begins += NEXT_SEAT
    return flights


class Journey(CupPage):
    def __init__(self, app: App, standing: Standing[RaceKit]) -> None:
        self.standing, self.races = standing, standing.cup.races
        self.flights = _flights(standing)
        seconds = self.flights[-1].begins + FLIGHT + 0.4 if self.flights else 0
        super().__init__(app, todays_seats(app, standing), seconds)
        self._boards = [board_picture(race.kit.board) for race in self.races]
        self._size = 62 if len(self.races) * len(self.seats) <= 16 else 54  # Of a gem.
        for race in self.races:
            app.cache.images.add(race.kit.pictures)

    def pictures(self) -> Iterable[str]:
        cushions = (f"cup/cushion-{seat.figure}" for seat in self.seats)
        return [*super().pictures(), *cushions, "cup/cloud"]

    def lines(self) -> Sequence[str]:
        return lines.between_races(self.standing)

    def cues(self) -> Iterable[tuple[float, str]]:
        return [(flight.begins + FLIGHT, flight.sound) for flight in self.flights]

    def update(self, seconds: float) -> None:
        if self.seconds == 0 and not self.entered:
            self.app.sound.tell(tr(lines.GEMS))
        super().update(seconds)

    def go_on(self) -> None:
        app, standing = self.app, self.standing
        if standing.next_race is None:
            app.go(Podium(app, standing))
        else:
            seats = todays_seats(app, standing)
            app.in_background(partial(enter_race, standing, seats, app.toasts.post), self._enter)

    def _enter(self, it: AnySession | Standing[RaceKit]) -> None:
        app = self.app
        app.go(Journey(app, it)) if isinstance(it, Standing) else app.navigate.to_session(it)

    def draw(self, stage: Stage) -> None:
        app, over = self.app, self.standing.next_race is None
        stage.backdrop(self.backdrop)
        stage.text(tr("King's Cup"), HEADING, (STAGE.centre[0], 70))
        draw_route(stage, len(self.races), 1.08 + 0.05 * stage.wave(1.2) if over else 1)
        for race in range(len(self.races)):
            self._draw_race(stage, race)
        for seat in range(len(self.seats)):
            self._draw_racer(stage, seat)
        for flight in self.flights:
            self._draw_flight(stage, flight)
        if self.entered:
            self._draw_way_on(stage)
            new = Button(SKIN, "new cup", tr("New cup"), partial(app.push, NewCupQuestion(app)))
            menu = Button(SKIN, "main menu", tr("Main menu"), self.back)
            bar(menu, None, None if over else new).draw(stage, FOOT)

    def _draw_race(self, stage: Stage, race: int) -> None:
        box, outcome = card_box(race, len(self.races)), self.standing.outcomes[race]
        title = shown_title(self.races[race].title)
        is_next = race == self.standing.next_race and self.entered
        if is_next:
            stage.fill(Pill(WHITE, 36), box.grown(12), 0.75 + 0.25 * stage.wave(1.2))
        draw_card(stage, box, self._boards[race], title, is_next)
        if not outcome:
            return
        first = [seat for seat, place in enumerate(outcome.places) if place == 1]
        news = race == self.standing.last_race and not self.entered
        zoom = pop(span(self.seconds, 0.2, 0.6)) if news else 1
        size = box.h * (0.8 if len(first) == 1 else 0.55)
        xs = spread(box.centre[0], box.w / len(first), len(first))
        for x, seat in zip(xs, first, strict=True):
            racer = replace(self.seats[seat], crowned=seat == outcome.winner)
            draw_kobold(stage, racer, Pose((x, box.bottom - TITLE - 6), size, "cheer", zoom=zoom))
        says = tr("A draw")
        if outcome.winner is not None:
            says = tr("{name} won", name=self.seats[outcome.winner].title)
        stage.aloud(("race", race), box, f"{title}: {says}")

    def _draw_way_on(self, stage: Stage) -> None:
        race, races = self.standing.next_race, len(self.races)
        if race is None:
            box, label = trophy_box(races).grown(30), tr("Prizes!")
            says = label
        else:
            box, label = card_box(race, races), tr("Race!")
            where = tr("Race {number} of {races}", number=race + 1, races=races)
            says = f"{where}: {shown_title(self.races[race].title)}"
        press = stage.with_sound("click", self.go_on)
        stage.hot("next picture", box, press, once=True, focusable=False, says=label)
        width = 400 if race is None else min(400, box.w + 30)
        under = card_box(races - 1, races).bottom if race is None else box.bottom
        at = min(box.centre[0], STAGE.w - 90 - width / 2), max(box.bottom, under) + 56
        Button(
            SKIN,
            "onward",
            label,
            self.go_on,
            primary=True,
            icon="menu/go",
            once=True,
            says=says,
            pointed_at=True,
        ).draw(stage, Box.around(at, width, 96))

    def _place(self, seat: int) -> float:
        return spread(STAGE.centre[0], 460 if len(self.seats) > 2 else 620, len(self.seats))[seat]

    def _gem_at(self, seat: int, gem: int) -> Point:
        """Rows fill from the cushion up, so the highest pile is the leader's."""
        row, column = divmod(gem, len(ROW))
        step = self._size * 0.84
        across = ROW[column] + (0.25 if row % 2 else -0.25)
        return self._place(seat) + 92 + step * across, GROUND - 58 - row * step * 0.87

    def _draw_racer(self, stage: Stage, seat: int) -> None:
        x, racer = self._place(seat), self.seats[seat]
        own = [self.seconds - f.begins - FLIGHT for f in self.flights if f.seat == seat]
        gems = self.standing.points[seat] - sum(landed < 0 for landed in own)
        catching = max((arch(span(landed, 0, NEXT_GEM)) for landed in own), default=0)
        leads = self.entered and gems and self.standing.places[seat] == 1
        glad = leads or (own and own[0] >= 0)
        lift = 26 * catching + (12 * abs(stage.wave(1.4)) if leads else 0)
        stage.image(f"cup/cushion-{racer.figure}", (x + 84, GROUND - 28), (272, 85))
        draw_kobold(stage, racer, Pose((x - 120, GROUND), 244, "cheer" if glad else "idle", lift))
        for gem in range(gems):
            stage.image("cup/gem", self._gem_at(seat, gem), self._size)
        top = self._gem_at(seat, max(0, gems - 1))[1] - self._size - 8
        style = Style("titan", 64, WHITE, DARK_COLOURS[racer.figure])
        if gems:
            stage.text(str(gems), style, (x + 84, top), zoom=1 + 0.25 * catching)
        words = trn("{name}: {count} gem", "{name}: {count} gems", gems, name=racer.title)
        stage.aloud(("gems", seat), Box(x - 220, GROUND - 320, 440, 320), words)
        self.draw_name(stage, seat, (x, GROUND + 44), 400)

    def _draw_flight(self, stage: Stage, flight: _Flight) -> None:
        share = span(self.seconds, flight.begins, flight.begins + FLIGHT)
        if 0 < share < 1 and self.standing.last_race is not None:
            start = card_box(self.standing.last_race, len(self.races)).centre
            at = toss(start, self._gem_at(flight.seat, flight.gem), smooth(share), 150)
            stage.image(
                "cup/gem", at, self._size, 1 + 0.8 * arch(share), angle=360 * share // 20 * 20
            )


class NewCupQuestion(Scene):
    overlay = True

    def draw(self, stage: Stage) -> None:
        app = self.app
        words = tr("This cup is kept. You can go on with it from Saved games.")
        buttons = (
            Button(SKIN, "stay", tr("Stay"), self.back, primary=True, pointed_at=True),
            Button(SKIN, "new cup", tr("New cup"), lambda: app.go(CupSetup(app))),
        )
        draw_dialog(
            stage,
            SKIN,
            tr("Begin a new cup?"),
            Paragraph(words, SKIN.body.but(32)),
            Row(*(button.sized(400, 100) for button in buttons), gap=60),
            width=1100,
        )
