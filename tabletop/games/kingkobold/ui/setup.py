"""Who races, as which champion."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.kit import CHAMPIONS, RaceKit
from tabletop.games.kingkobold.ui.collection.setup_buttons import BookButtons
from tabletop.games.kingkobold.ui.counting import CountingDialog, flip_counting
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.house_rules import HouseRulesDialog
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.story.book import story_button
from tabletop.games.kingkobold.ui.story.teller import StorytellerSwitch
from tabletop.i18n.translate import tr
from tabletop.play.seats import HUMAN, Seat, titled
from tabletop.screens.menus.setup import SetupScene
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Toggle, round_button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Stack, Widget, space
from tabletop.ui.widgets.skin import CREAM, INK, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class RaceSetup(SetupScene):
    game = GAME
    skin = SKIN
    guided = True
    music = "music-kobold"

    def __init__(self, app: App, hosting: bool = False) -> None:
        super().__init__(app, hosting)
        self.book_buttons = BookButtons(self)

    def pictures(self) -> Iterable[str]:
        return ["kobold/backdrop", *(f"kobold/kobold-{figure}-idle" for figure in CHAMPIONS)]

    @property
    def head_start(self) -> str:
        """The figure that gets it, if that rule is on: the one chosen, or else a person's."""
        figures = [figure for figure in CHAMPIONS if figure in self.seats]
        chosen = self.app.settings.head_start
        return min(figures, key=lambda figure: (figure != chosen, self.seats[figure].kind != HUMAN))

    def with_house_rules(self, kit: RaceKit, seats: Sequence[Seat]) -> RaceKit:
        kit = GAME.with_house_rules(kit, self.app.settings.house_rules)
        if kit.house.head_start is None:
            return kit
        seat = [seat.figure for seat in seats].index(self.head_start)
        return replace(kit, house=replace(kit.house, head_start=seat))

    def draw(self, stage: Stage) -> None:
        app, settings = self.app, self.app.settings
        places = (
            self._racer(figure)
            if figure in self.seats
            else Custom(partial(self._draw_bystander, figure))
            for figure in CHAMPIONS
        )
        house = partial(app.push, HouseRulesDialog(self, lambda: self.head_start))
        counts = any(map(app.players.counts, self._player_ids()))
        stage.backdrop("kobold/backdrop")
        self.draw_setup(
            stage,
            Row(
                Row(story_button(app).sized(340, 80), space()).sized(500),
                Label(tr("Who is racing?"), Style("titan", 84, WHITE, INK)).grow(),
                StorytellerSwitch(app).sized(500, 80),
            ).sized(height=96),
            Row(*(place.sized(438) for place in places), gap=16),
            tr("Race!"),
            Toggle(SKIN, "house", tr("House rules"), any(settings.house_rules.values()), house),
            Toggle(SKIN, "counting", tr("Count the squares"), counts, self._choose_counting),
        )

    def _player_ids(self) -> list[str]:
        people = (self.seats[figure].player for figure in CHAMPIONS if figure in self.seats)
        return list(dict.fromkeys(filter(None, people))) or [self.app.players.current.id]

    def _choose_counting(self) -> None:
        self.finish_typing()
        if len(people := self._player_ids()) == 1:
            flip_counting(self.app, people[0])
        else:
            figures = {seat.player: figure for figure, seat in self.seats.items()}
            self.app.push(CountingDialog(self.app, {each: figures[each] for each in people}))

    def _racer(self, figure: str) -> Widget:
        title, own = self.seats[figure].title, titled(CHAMPIONS[figure])
        picture = self.player_picture(figure, 124)
        column = Column(
            Stack(
                Custom(partial(_draw_champion, self.seats[figure])),
                picture and Column(space(), Row(picture, space())),
                self.book_buttons.beside(figure),
            ).grow(),
            self.name_field(figure),
            self.player_row(figure, own) if picture else None,
            Column(*self.kind_buttons(figure, title), gap=4).sized(
                height=212 if self.hosting else 168
            ),
            gap=10,
        )

        def draw_leave(stage: Stage, box: Box) -> None:
            says, leave = tr("Send {name} away", name=title), partial(self._leave, figure)
            round_button(
                stage, ("leave", figure), "menu/close", box.at(box.w - 28, 26), 68, leave, says
            )

        spare = len(self.seats) > self.game.players[0]
        return Stack(Panel(SKIN.panel, column, (28, 28)), Custom(draw_leave) if spare else None)

    def _draw_bystander(self, figure: str, stage: Stage, box: Box) -> None:
        hover = stage.hot(("join", figure), box, partial(self._join, figure), once=True)
        kobold = f"kobold/kobold-{figure}-{'cheer' if hover else 'idle'}"
        column = Column(
            Picture(kobold, 250, alpha=0.55 + 0.45 * hover),
            Picture("menu/plus", 130, 1 + 0.1 * hover),
            Label(tr("Add {name}", name=titled(CHAMPIONS[figure])), SKIN.label.but(40)),
            gap=32,
        )
        ground = Pill(f"{CREAM}{'f0' if hover else 'd0'}", 40, PLUM, 4)
        Panel(ground, column, 22).draw(stage, box.grown(-4))

    def _join(self, figure: str) -> None:
        self.finish_typing()
        self.seats[figure] = Seat("normal", CHAMPIONS[figure], figure)
        self.app.sound.play("select")
        self.app.controls.put_focus(("leave", figure))
        self.app.ignore_double_click()

    def _leave(self, figure: str) -> None:
        self.finish_typing()
        del self.seats[figure]
        self.app.controls.put_focus(("join", figure))
        self.app.ignore_double_click()


def _draw_champion(seat: Seat, stage: Stage, box: Box) -> None:
    figure, size = seat.figure, min(256, box.h)
    stage.image(Pill(f"{COLOURS[figure]}60"), box.centre, size)
    pleased = stage.hot(("champion", figure), box)
    squash = 0.02 * stage.wave(1.6, box.x / 900) if pleased else 0
    feet = box.centre[0], box.centre[1] + size * 0.485
    draw_kobold(stage, seat, Pose(feet, size * 1.055, "cheer" if pleased else "idle", 0, squash))
