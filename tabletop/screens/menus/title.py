"""The main menu. It reads the registry's rows, and imports no engine."""

from functools import partial
from importlib import import_module

from tabletop import PRODUCT
from tabletop.i18n.translate import tr
from tabletop.net import seat_keys
from tabletop.play.registry import GAMES
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.pictures import BACKDROP
from tabletop.screens.common.player_chip import player_chip
from tabletop.storage import save_folder
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.shapes import Cropped, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action, IconButton
from tabletop.ui.widgets.icon_tile import IconTile
from tabletop.ui.widgets.labels import Fill, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, MENU, WHITE, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

LOGO = Style("titan", 108, WHITE, INK)
LOGO_COLOURS = GOLD, None, "#35d6f2"
# The backdrop has no figures in these.
TOP_AREA, GAMES_AREA = Box(470, 10, 980, 84), Box(196, 236, 1528, 622)
TILES_AREA = Box(316, 882, 1328, 144)
GAME_WIDTH, MODES_HEIGHT = 736, 80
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
        stage.text(logo, LOGO, (STAGE.centre[0], 162 + 4 * stage.wave(4)))
        games = (
            Custom(partial(self._draw_game, name, index)).sized(GAME_WIDTH)
            for index, name in enumerate(GAMES)
        )
        Row(*games, gap=56).draw(stage, GAMES_AREA)
        settings = partial(app.navigate.to_settings, MENU)
        corner = Column(
            IconButton("settings", "menu/gear", 62, settings, tr("Settings")),
            IconButton("quit", "menu/close", 62, app.quit, tr("Quit")),
            gap=13,
        )
        Row((self._tiles() if settled else Widget()).grow(), corner, gap=10).draw(stage, TILES_AREA)
        Row(player_chip(app, MENU)).draw(stage, TOP_AREA)

    def _tiles(self) -> Widget:
        navigate = self.app.navigate
        tiles = [
            IconTile(
                MENU, "play a friend", "menu/friends", tr("Play a friend"), navigate.to_network
            ),
            IconTile(
                MENU, "make your own", "menu/workshop", tr("Make your own"), navigate.to_workshop
            ),
            IconTile(MENU, "saved games", "menu/saves", tr("Saved games"), navigate.to_saved_games),
            IconTile(
                MENU, "statistics", "menu/statistics", tr("Statistics"), navigate.to_statistics
            ),
            IconTile(
                MENU, "achievements", "menu/trophy", tr("Achievements"), navigate.to_achievements
            ),
        ]
        if resume := self.unfinished:
            tiles.insert(0, IconTile(MENU, "continue", "menu/go", tr("Continue"), resume, True))
        return Row(*(tile.grow() for tile in tiles), gap=8)

    def _draw_game(self, name: str, index: int, stage: Stage, box: Box) -> None:
        game, skin, to_mode = GAMES[name], self._skins[name], self.app.navigate.to_mode
        title, blurb = tr(game.title), tr(game.blurb)
        choose = stage.with_sound("select", partial(self.app.navigate.to_setup, name))
        primary = index == 0 and not self.unfinished
        modes = [
            IconTile(
                skin, (name, key), mode.icon, tr(mode.title), partial(to_mode, name, key)
            ).grow()
            for key, mode in game.modes.items()
        ]
        area = box._replace(h=box.h - (MODES_HEIGHT + 22) * bool(modes))
        hover = stage.hot(name, area, choose, primary=primary, says=f"{title}. {blurb}")
        if hover:
            stage.fill(Pill(GOLD, 50), box.grown(10), hover)

        roomy = box.w > GAME_WIDTH * 0.9

        def draw_play(stage: Stage, place: Box) -> None:
            pulse = 1 + 0.03 * stage.wave(1.2, index / 2)
            stage.image(skin.gold[hover > 0], place.centre, place.size, pulse)
            label = Label(tr("Play"), skin.on_gold.but(48)).grow() if roomy else None
            row = Row(Picture("menu/go", 44), label, gap=4)
            row.draw(stage, place.part(20, 0, place.w - 40, place.h - 10))

        words = Column(
            Label(title, skin.heading.but(58 if roomy else 42), "left"),
            Paragraph(blurb, skin.body.but(28), "left"),
            gap=4,
        )
        foot = Panel(
            None, Row(words.grow(), Custom(draw_play).sized(200 if roomy else 90, 104)), (12, 6)
        )
        more = Row(*modes, gap=6).sized(height=MODES_HEIGHT) if modes else None
        cover = Fill(Cropped(game.cover, 28)).grow()
        Panel(skin.box, Column(cover, foot, more, gap=4), 18).draw(stage, box)
