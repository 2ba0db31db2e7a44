from functools import partial

from tabletop.screens.game_ui import GameUI, Topic
from tabletop.screens.match.chart import Chart, ChartSeat
from tabletop.screens.match.playback import Timing
from tabletop.screens.match.result import ResultScene
from tabletop.screens.match.scene import MatchScene
from tabletop.screens.menus.setup import SetupScene
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, IconButton
from tabletop.ui.widgets.dialog import draw_page
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, bar
from tabletop.ui.widgets.skin import INK, WHITE
from tests.support.sticks.game import GAME
from tests.support.sticks.rules import Take
from tests.support.sticks.ui.skin import SKIN

BACKDROP, STICK = "menu/backdrop", "menu/pencil"


class SticksSetup(SetupScene):
    game, skin = GAME, SKIN

    def draw(self, stage):
        seats = (
            Panel(
                SKIN.panel,
                Column(self.name_field(figure), Row(*self.kind_buttons(figure, seat.title))),
                40,
            )
            for figure, seat in self.seats.items()
        )
        stage.backdrop(BACKDROP)
        self.draw_setup(
            stage, Label("Sticks", Style("titan", 96, WHITE, INK)), Column(*seats), "Play"
        )


class SticksScene(MatchScene):
    skin = SKIN

    def timing(self, event, after):
        return Timing(0.3)

    def narrate(self, event, after):
        return GAME.narrate(None, self.names, event)

    def result(self):
        return SticksResult(self.app, self.match)

    def draw(self, stage):
        sticks = self.playback.view.sticks
        counts = range(1, min(3, sticks) + 1) if self.awaited is not None else ()
        takes = (
            Button(SKIN, ("take", count), f"Take {count}", partial(self.commit, Take(count)))
            for count in counts
        )
        stage.backdrop(BACKDROP)
        draw_page(
            stage,
            bar(None, None, IconButton("pause", "menu/pause", 64, self.back, "Pause")),
            Row(*(Picture(STICK, 64) for _ in range(sticks))).grow(),
            Row(*takes),
        )
        if self.replay_bar:
            self.replay_bar.draw(stage)


class SticksResult(ResultScene):
    skin = SKIN

    def chart(self):
        named = zip(self.match.setup.names, ("#ff8272", "#35d6f2"), strict=True)
        seats = [ChartSeat(name, STICK, colour) for name, colour in named]
        return Chart(self.app, SKIN, self.review, self.reviewing, seats)

    def draw(self, stage):
        stage.backdrop(BACKDROP)
        draw_page(stage, Label(f"{self.match.setup.names[self.winner]} wins!", SKIN.heading))
        self.draw_buttons(stage, "Again")


class SticksUI(GameUI):
    skin = SKIN

    def portrait(self, figure):
        return STICK

    def setup_scene(self, app, hosting):
        return SticksSetup(app, hosting)

    def match_scene(self, app, match):
        return SticksScene(app, match)

    def rulebook(self):
        return [("Sticks", [Topic((STICK,), "Take one to three", "The last one wins.")])]

    def thumbnail(self, setup, view):
        return STICK

    def autoplay_step(self, clicker, scene):
        if ready := clicker.offers(("take", 1)):
            clicker.click_calmly(("take", 1))
        return ready


UI = SticksUI()
