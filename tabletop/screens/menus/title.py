"""The main menu. It reads the registry's rows, and imports no engine."""

from functools import partial
from importlib import import_module

from tabletop import PRODUCT
from tabletop.i18n.translate import tr
from tabletop.net import seat_keys
from tabletop.play.registry import GAMES
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.pictures import BACKDROP
from tabletop.storage import save_folder
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.shapes import Cropped, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action, Button, IconButton
from tabletop.ui.widgets.labels import Fill, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, space
from tabletop.ui.widgets.skin import GOLD, INK, MENU, WHITE, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

LOGO = Style("titan", 116, WHITE, INK)
LOGO_COLOURS = GOLD, None, "#35d6f2"
GAME_BOX = 744, 620
SETTLING_SECONDS = 0.3  # The buttons wait so long to learn of Continue, which would shift them.


class TitleScene(MenuPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._skins: dict[str, Skin] = {
            name: import_module(f"{game.package}.ui.skin").SKIN for name, game in GAMES.items()
        }
        self._opened_at = app.now
        self._resume = app.io.later(self._find_unfinished)  # After the last game's writes.

    def _find_unfinished(self) -> Action | None:
        navigate = self.app.navigate
        save, seat = save_folder.latest_unfinished(self.app.toasts.post), seat_keys.unfinished()
        if seat:
            return partial(navigate.to_kept_seat, seat)
        return partial(navigate.to_save, save) if save else None

    @property
    def unfinished(self) -> Action | None:
        return self._resume.result() if self._resume.done() else None

    def back(self) -> None:
        pass

    def draw(self, stage: Stage) -> None:
        app = self.app
        settled = self._resume.done() or app.now - self._opened_at > SETTLING_SECONDS
        stage.backdrop(BACKDROP)
        logo = tuple(zip(PRODUCT.partition(" & "), LOGO_COLOURS, strict=True))
        stage.text(logo, LOGO, (STAGE.centre[0], 128 + 4 * stage.wave(4)))
        boxes = (
            Custom(partial(self._draw_game, name, index)).sized(*GAME_BOX)
            for index, name in enumerate(GAMES)
        )
        page = Column(Row(*boxes, gap=76), self._buttons() if settled else None, space(), gap=54)
        page.draw(stage, STAGE.part(60, 250, STAGE.w - 120, STAGE.h - 250))
        settings = partial(app.navigate.to_settings, MENU)
        Row(
            space(),
            IconButton("settings", "menu/gear", 84, settings, tr("Settings")),
            IconButton("quit", "menu/close", 84, app.quit, tr("Quit")),
        ).draw(stage, Box(0, 14, STAGE.w - 16, 84))

    def _buttons(self) -> Widget:
        navigate = self.app.navigate
        buttons = [
            Button(MENU, "play a friend", tr("Play a friend"), navigate.to_network),
            Button(MENU, "make your own", tr("Make your own"), navigate.to_workshop),
            Button(MENU, "saved games", tr("Saved games"), navigate.to_saved_games),
            Button(MENU, "statistics", tr("Statistics"), navigate.to_statistics),
        ]
        if resume := self.unfinished:
            buttons.insert(0, Button(MENU, "continue", tr("Continue"), resume, primary=True))
        return Row(*(button.sized(338) for button in buttons), gap=14)

    def _draw_game(self, name: str, index: int, stage: Stage, box: Box) -> None:
        game, skin = GAMES[name], self._skins[name]
        title, blurb = tr(game.title), tr(game.blurb)
        choose = stage.with_sound("select", partial(self.app.navigate.to_setup, name))
        primary = index == 0 and not self.unfinished
        hover = stage.hot(name, box, choose, primary=primary, says=f"{title}. {blurb}")
        box = box.part(0, -12 * hover, *box.size)
        if hover:
            stage.fill(Pill(GOLD, 50), box.grown(10), hover)

        def draw_play(stage: Stage, place: Box) -> None:
            pulse = 1 + 0.03 * stage.wave(1.2, index / 2)
            stage.image(skin.gold[hover > 0], place.centre, place.size, pulse)
            row = Row(Picture("menu/go", 44), Label(tr("Play"), skin.on_gold.but(48)).grow(), gap=4)
            row.draw(stage, place.part(20, 0, place.w - 40, place.h - 10))

        words = Column(
            Label(title, skin.heading.but(58), "left"),
            Paragraph(blurb, skin.body.but(28), "left"),
            gap=4,
        )
        foot = Panel(None, Row(words.grow(), Custom(draw_play).sized(200, 112)), (12, 14))
        Panel(skin.box, Column(Fill(Cropped(game.cover, 28)).grow(), foot, gap=4), 18).draw(
            stage, box
        )
