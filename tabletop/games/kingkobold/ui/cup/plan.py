"""How many races a cup has, and on which boards."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.base.errors import BadFileError, UserError
from tabletop.base.sliced import SlicedTask
from tabletop.games.kingkobold.cup import lines
from tabletop.games.kingkobold.cup.boards import (
    LENGTHS,
    on_board,
    stored_title,
    swapped,
    usual_boards,
)
from tabletop.games.kingkobold.forecast import RaceForecast, race_forecast
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.cup.page import PLATE, STEP_HEIGHTS, CupPage
from tabletop.games.kingkobold.ui.cup.route import (
    HEADING,
    card_box,
    draw_card,
    draw_route,
    label_style,
)
from tabletop.games.kingkobold.ui.figure import Pose, draw_kobold
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.thumbnail import board_picture
from tabletop.games.kingkobold.ui.timing import seconds_at_the_table
from tabletop.i18n.translate import tr, trn
from tabletop.play.cup import points_for
from tabletop.play.seats import Seat
from tabletop.screens.workshop.browser import Picker
from tabletop.session.session import AnySession, begin_session
from tabletop.storage.cup_file import Cup, new_cup, write_cup
from tabletop.storage.library import Item
from tabletop.ui.paint.box import STAGE, Box, spread
from tabletop.ui.paint.clock_face import SHAPE, ClockFace
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, WellButton
from tabletop.ui.widgets.labels import Label, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, bar, space
from tabletop.ui.widgets.skin import INK, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

LENGTH_AREA, GEMS_AREA = Box(60, 612, 620, 316), Box(1240, 612, 620, 316)
FOOT = Box(60, 936, STAGE.w - 120, 124)
CLOCK = 76
FORECAST_RACES = 60
FORECAST_SLICE = 0.004  # Seconds of a frame.


@dataclass
class _Board:
    kit: RaceKit
    picture: Art
    forecast: SlicedTask[RaceForecast]

    @property
    def minutes(self) -> int | None:
        if not (forecast := self.forecast.result):
            return None
        return forecast.minutes


class BoardPicker(Picker):
    """It leaves the board of a plain race as it is."""

    def __init__(self, app: App, chosen: Item, take: Callable[[Item], None]) -> None:
        super().__init__(app, chosen.kind, chosen)
        self._take = take

    def choose(self, item: Item, faulty: bool) -> None:
        if faulty:
            return super().choose(item, faulty)
        self.back()
        return self._take(item)


def _begin(cup: Cup[RaceKit]) -> AnySession:
    """The cup's file comes first, so that no race of it is ever without one."""
    try:
        write_cup(cup)
    except BadFileError as error:
        raise UserError(
            tr("The cup can't begin, as it can't be saved. {error}", error=error)
        ) from error
    return begin_session(cup.setup(0))


class CupPlan(CupPage):
    def __init__(self, app: App, seats: Sequence[Seat], kit: RaceKit) -> None:
        super().__init__(app, seats)
        self._kit, self._items = kit, usual_boards()
        self._read: dict[Item, _Board | None] = {}  # None until it has been.
        self.length = min(LENGTHS)
        self._starting = False  # Asked for, and waiting for the boards.

    @property
    def boards(self) -> list[Item]:
        return self._items[: self.length]

    def pictures(self) -> Iterable[str]:
        return [*super().pictures(), "cup/cloud", "cup/swap"]

    def lines(self) -> Sequence[str]:
        return [tr(lines.RULE)]

    def back(self) -> None:
        self.app.pop()

    @property
    def _ready(self) -> list[_Board]:
        return [board for item in self.boards if (board := self._read.get(item))]

    @property
    def busy(self) -> bool:
        return self.app.io.busy or not all(board.forecast.done for board in self._ready)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for item in self.boards:
            if item not in self._read:
                self._load(item)
        waiting = next((each for each in self._ready if not each.forecast.done), None)
        if waiting and not self.app.cache.paintings.busy:  # The pictures come first.
            waiting.forecast.run(math.inf if self.app.waits else FORECAST_SLICE)
        if self._starting and not self.app.io.busy:
            self._starting = False
            self._start()

    def _load(self, item: Item, then: Callable[[], object] = lambda: None) -> None:
        def take(kit: RaceKit) -> None:
            self.app.cache.images.add(kit.pictures)
            racers = len(self.seats)
            work = race_forecast(kit, seconds_at_the_table, FORECAST_RACES, racers)
            self._read[item] = _Board(kit, board_picture(kit.board), SlicedTask(work))
            then()

        self._read.setdefault(item, None)
        self.app.in_background(partial(on_board, self._kit, item.path), take)

    def _swap(self, race: int) -> None:
        def take(item: Item) -> None:
            self._load(item, partial(put, item))

        def put(item: Item) -> None:
            self._items = swapped(self._items, race, item)

        self.app.push(BoardPicker(self.app, self._items[race], take))

    def _choose_length(self, length: int) -> None:
        self.length = length

    def _ask_to_start(self) -> None:
        self._starting = True

    def _start(self) -> None:
        app = self.app
        if len(self._ready) < self.length:
            self._read = {item: board for item, board in self._read.items() if board}
            return  # Reading it again says what is wrong.
        kits = [(stored_title(i), b.kit) for i, b in zip(self.boards, self._ready, strict=True)]
        cup = new_cup(GAME, self.seats, kits)
        app.in_background(partial(_begin, cup), app.navigate.to_session)

    def draw(self, stage: Stage) -> None:
        stage.backdrop(self.backdrop)
        stage.text(tr("Where will you race?"), HEADING, (STAGE.centre[0], 70))
        draw_route(stage, self.length)
        for race, item in enumerate(self.boards):
            self._draw_board(stage, race, item)
        xs = spread(STAGE.centre[0], 130 if len(self.seats) > 2 else 200, len(self.seats))
        for number, (x, seat) in enumerate(zip(xs, self.seats, strict=True)):
            lift = 8 * abs(stage.wave(1.6, number / 5))
            draw_kobold(stage, seat, Pose((x, 840 + 50 * (number % 2)), 220, "idle", lift))
        Panel(SKIN.panel, self._lengths(stage), (34, 30)).draw(stage, LENGTH_AREA)
        Panel(SKIN.panel, self._gems(stage), (34, 30)).draw(stage, GEMS_AREA)
        back = Button(SKIN, "back", tr("Back"), self.back, narrowest=240)
        start = Button(
            SKIN,
            "start",
            tr("Race!"),
            self._ask_to_start,
            primary=True,
            icon="menu/go",
            pointed_at=True,
        )
        bar(back, start.sized(440, FOOT.h), None).draw(stage, FOOT)

    def _draw_board(self, stage: Stage, race: int, item: Item) -> None:
        box, board = card_box(race, self.length), self._read.get(item)
        where = tr("Race {number} of {races}", number=race + 1, races=self.length)
        says = tr("{race}: {name}. Change the board", race=where, name=item.title)
        press = stage.with_sound("click", partial(self._swap, race))
        hover = stage.hot(("board", race), box.grown(8), press, says=says)
        draw_card(stage, box, board.picture if board else None, item.title, hover > 0)
        stage.image("cup/swap", box.at(box.w - 18, 18), 76, 1 + 0.12 * hover)
        if minutes := board and board.minutes:
            words = Label(tr("{count} min", count=minutes), label_style(stage, 28))
            plate = Panel(PLATE, Row(Widget().sized(44), words, gap=0), (20, 4))
            place = Box.around((box.centre[0], box.bottom + 34), plate.width(stage), 48)
            plate.draw(stage, place)
            stage.image(ClockFace(minutes), place.at(22, 20), (CLOCK * SHAPE, CLOCK))

    def _lengths(self, stage: Stage) -> Widget:
        def button(length: int) -> Widget:
            flags = Row(*(Picture("cup/flag", (48, 64)) for _ in range(length)), gap=0)
            words = Label(trn("{count} race", "{count} races", length), SKIN.label.but(30))
            inside = Panel(None, Column(space(), flags, words, gap=4), (10, 18))
            choose = partial(self._choose_length, length)
            return WellButton(("races", length), choose, inside, length == self.length).grow()

        minutes = [board.minutes for board in self._ready if board.minutes]
        words = tr("Working it out…")
        if len(minutes) == self.length:
            words = trn("About {count} minute in all", "About {count} minutes in all", sum(minutes))
        return Column(
            Row(*map(button, LENGTHS), gap=12).grow(),
            Label(words, label_style(stage, 32)).sized(height=56),
            gap=8,
        )

    def _gems(self, stage: Stage) -> Widget:
        """Each place's step, with the gems that a race gives for it."""
        seats = len(self.seats)
        gems = [points_for(place, seats) for place in range(1, seats + 1)]

        def draw(stage: Stage, box: Box) -> None:
            for place, x in enumerate(spread(box.centre[0], 134, seats), 1):
                tall = STEP_HEIGHTS[place - 1] * 0.36
                step = Box(x - 63, box.bottom - tall, 126, tall)
                stage.fill(f"cup/step-{place}", step)
                stage.text(
                    str(place),
                    Style("titan", 40 if place < 4 else 34, WHITE, INK),
                    (x, step.centre[1] + 5),
                )
                for gem in range(count := gems[place - 1]):
                    row, column = divmod(gem, 2)
                    across = spread(x, 46, min(2, count - 2 * row))[column]
                    stage.image("cup/gem", (across, step.y - 22 - 46 * row), 52)

        says = tr("Gems for each place in a race: {gems}", gems=", ".join(map(str, gems)))
        words = Label(tr("Gems for each race"), label_style(stage, 32))
        return Spoken("gems", says, Column(Custom(draw).grow(), words.sized(height=56), gap=8))
