"""The end of a cup: a step and a prize for every kobold."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tabletop.games.kingkobold.cup import lines
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.cup.page import STEP_HEIGHTS, CupPage, todays_seats
from tabletop.games.kingkobold.ui.cup.setup import CupSetup
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import tr, trn
from tabletop.session.cup import Standing
from tabletop.storage.cup_file import mark_as_over
from tabletop.ui.paint.box import STAGE, Box, spread
from tabletop.ui.paint.easing import bounce, out, pop, scatter, span
from tabletop.ui.paint.shapes import Tinted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

GROUND, STEP = 880, 350
BUTTONS = Box(0, 958, STAGE.w, 104)
FIRST_COMES, NEXT_COMES, PRIZE_COMES = 0.4, 1.1, 0.45  # Seconds.
GEMS_IN_A_ROW = 5
FIREWORKS = (220, 440), (480, 270), (1420, 270), (1600, 400)


class Podium(CupPage):
    backdrop = "cup/festival"

    def __init__(self, app: App, standing: Standing[RaceKit]) -> None:
        self.standing, self.places = standing, standing.places
        # The last place is called first.
        order = sorted(set(self.places), reverse=True)
        self._comes = {place: FIRST_COMES + NEXT_COMES * n for n, place in enumerate(order)}
        placed = zip(todays_seats(app, standing), self.places, strict=True)
        seats = [replace(seat, crowned=place == 1) for seat, place in placed]
        super().__init__(app, seats, self._comes[1] + NEXT_COMES + 0.4)
        app.io.later(partial(mark_as_over, standing.path))

    def pictures(self) -> Iterable[str]:
        own = (f"cup/{part}-{place}" for place in self.places for part in ("step", "trophy"))
        return [*super().pictures(), *own, "cup/firework"]

    def lines(self) -> Sequence[str]:
        return lines.on_the_podium(self.standing)

    def cues(self) -> Iterable[tuple[float, str]]:
        return [(when, "coronation" if n == 1 else "star") for n, when in self._comes.items()]

    def draw(self, stage: Stage) -> None:
        app, won = self.app, span(self.seconds - self._comes[1], 0, 1)
        stage.backdrop(self.backdrop)
        if won:
            self._draw_fireworks(stage, won)
        first, second, *others = sorted(range(len(self.seats)), key=self.places.__getitem__)
        row = dict(
            zip((second, first, *others), spread(960, STEP + 6, len(self.seats)), strict=True)
        )
        for seat in (seat for seat in row if self.places[seat] == 1):
            stage.image("kobold/rays", (row[seat], 450), 560, alpha=won)
        for seat, x in row.items():
            self._draw_step(stage, seat, x)
        for seat in (*others, second, first):
            self._draw_racer(stage, seat, row[seat])
        heading = tr("{name} wins the King's Cup!", name=self.seats[first].title)
        if self.places[second] == 1:
            heading = tr("The King's Cup is shared!")
        style = Style("titan", 88, GOLD, INK)
        stage.text(heading, style, (STAGE.centre[0], 96), 1440, zoom=pop(span(won, 0.3, 0.8)))
        if self.entered:
            again = Button(
                SKIN,
                "new cup",
                tr("New cup"),
                lambda: app.go(CupSetup(app)),
                primary=True,
                icon="cup/icon",
                pointed_at=True,
            )
            menu = Button(SKIN, "main menu", tr("Main menu"), self.back)
            Row(menu.sized(400, BUTTONS.h), again.sized(520, BUTTONS.h), gap=30).draw(
                stage, BUTTONS
            )

    def _draw_fireworks(self, stage: Stage, alpha: float) -> None:
        """At rest, they hang in the sky."""
        colours = list(COLOURS.values())
        for number, at in enumerate(FIREWORKS):
            share = (stage.time / 1.9 + scatter(number, 4)) % 1 if stage.life == 1 else 0.6
            art = Tinted("cup/firework", colours[number % len(colours)])
            fading = alpha * (1 - span(share, 0.6, 1))
            stage.image(art, at, 210, round(out(share) * 16) / 16, alpha=fading)

    def _draw_step(self, stage: Stage, seat: int, x: float) -> None:
        place, gems = self.places[seat], self.standing.points[seat]
        height = STEP_HEIGHTS[place - 1]
        box = Box(x - STEP / 2, GROUND - height, STEP, height)
        stage.fill(f"cup/step-{place}", box)
        middle = box.centre[1] + 16
        stage.text(str(place), Style("titan", 84, WHITE, INK), (x - 98, middle))
        if self.seconds < self._comes[place]:
            return
        rows = -(-gems // GEMS_IN_A_ROW)
        size = min(44, (height - 76) / rows / 0.86)
        ys = spread(middle, size * 0.86, rows)[::-1]
        for gem in range(gems):
            row, column = divmod(gem, GEMS_IN_A_ROW)
            stage.image("cup/gem", (x - 34 + 38 * column, ys[row]), size)
        self.draw_name(stage, seat, (x, GROUND + 30), STEP - 10)
        name = self.seats[seat].title
        words = trn("{name}: {count} gem", "{name}: {count} gems", gems, name=name)
        stage.aloud(("gems", seat), box, f"{place}. {words}")

    def _draw_racer(self, stage: Stage, seat: int, x: float) -> None:
        place = self.places[seat]
        since = self.seconds - self._comes[place]
        if since < 0:
            return
        wins, top = place == 1, GROUND - STEP_HEIGHTS[place - 1] + 18
        alone = wins and self.places.count(1) == 1
        size, prize = (370, 250) if alone else (280, 170)
        given = span(since, PRIZE_COMES, PRIZE_COMES + 0.5)
        lift = 60 * bounce(given, 2) + (16 if wins else 8) * abs(stage.wave(1.4, seat / 5)) * given
        mood = "cheer" if given else "idle"
        feet = x - (70 if alone else 62), top
        draw_kobold(
            stage, self.seats[seat], Pose(feet, size, mood, lift, zoom=pop(span(since, 0, 0.35)))
        )
        at = x + (118 if alone else 96), top - prize * 0.44 - 300 * (1 - out(given))
        stage.image(f"cup/trophy-{place}", at, prize, alpha=min(1, 4 * given))
