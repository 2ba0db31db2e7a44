"""What the cup's screens do alike: know the racers as they are today, and run an entrance."""

from collections.abc import Iterable, Sequence

from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.cup.route import label_style
from tabletop.games.kingkobold.ui.figure import kobold_pictures
from tabletop.i18n.translate import trn
from tabletop.play.seats import Seat
from tabletop.session.cup import Standing
from tabletop.storage.cups_won import cups_won
from tabletop.storage.players import seat_of
from tabletop.storage.results import GameResult, read_results
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Panel, Row
from tabletop.ui.widgets.skin import CREAM, INK
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

PLATE = Pill(CREAM, 99, INK, 4)
STEP_HEIGHTS = 290, 230, 185, 150  # Of each place's step, as its picture has it.
COUNTABLE_CUPS = 3


def todays_seats(app: App, standing: Standing[RaceKit]) -> list[Seat]:
    """A player may have a new name or hat by now, and the last race's King has the crown."""
    players, seats = app.players, []
    for seat in standing.cup.seats:
        player = players.get(owner) if (owner := players.owner(seat)) else None
        seats.append(seat_of(player, seat) if player and player.name else seat)
    if standing.last_race is None:
        return players.dressed(seats)
    return players.next_seats(GAME, seats, standing.last_winner)


class CupPage(Scene):
    music = "music-kobold"
    backdrop = "kobold/backdrop"

    def __init__(self, app: App, seats: Sequence[Seat], entrance_seconds: float = 0) -> None:
        super().__init__(app)
        self.seats = seats
        self._length = entrance_seconds
        still = app.instant or app.settings.reduced_motion
        self.seconds = entrance_seconds if still else 0.0
        self._told = False
        self._cups = [0] * len(seats)
        app.io.later(read_results, lambda read: self._count_cups(read[0]))

    def _count_cups(self, results: Sequence[GameResult]) -> None:
        owner = self.app.players.owner

        def won(player: str | None) -> int:
            return cups_won(results, lambda seat: owner(seat) == player) if player else 0

        self._cups = [won(owner(seat)) for seat in self.seats]

    def pictures(self) -> Iterable[str]:
        kobolds = kobold_pictures(self.seats, ("idle", "cheer"))
        return [self.backdrop, "cup/trophy-1", "cup/gem", *kobolds]

    @property
    def busy(self) -> bool:
        return not self.entered

    @property
    def entered(self) -> bool:
        return self.seconds >= self._length

    def lines(self) -> Sequence[str]:
        """For the storyteller, once the entrance is over."""
        raise NotImplementedError

    def cues(self) -> Iterable[tuple[float, str]]:
        """The entrance's sounds, each with its time."""
        return ()

    def update(self, seconds: float) -> None:
        before, self.seconds = self.seconds, min(self._length, self.seconds + seconds)
        for when, sound in self.cues():
            if before < when <= self.seconds:
                self.app.sound.play(sound)
        if self.entered and not self._told:
            self._told = True
            if not self.app.instant:
                self.app.sound.tell(*self.lines())

    def on_blank_click(self) -> None:
        if not self.entered:
            self.seconds = self._length
            self.app.ignore_double_click()

    def back(self) -> None:
        self.app.navigate.leave(self.app.navigate.to_title)

    def draw_name(self, stage: Stage, seat: int, at: Point, width: float) -> None:
        """With a little trophy for each cup that the player has won."""
        cups = self._cups[seat]
        style = label_style(stage, 32)
        row = Row(
            Label(self.seats[seat].title, style).grow(),
            *(Picture("cup/icon", (38, 41)) for _ in range(cups if cups <= COUNTABLE_CUPS else 1)),
            Label(str(cups), style) if cups > COUNTABLE_CUPS else None,
            gap=0,
        )
        box = Box.around(at, width, 58)
        Panel(PLATE, row, (18, 6)).draw(stage, box)
        if cups:
            words = trn(
                "{name} has won {count} cup",
                "{name} has won {count} cups",
                cups,
                name=self.seats[seat].title,
            )
            stage.aloud(("cups", seat), box, words)
