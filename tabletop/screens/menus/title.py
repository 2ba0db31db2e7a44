"""The main menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from tabletop.i18n.translate import mark, tr
from tabletop.net import seat_keys
from tabletop.screens import routes
from tabletop.screens.menus import TITLE_PICTURES
from tabletop.storage import save_folder
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Cropped, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import (
    BOMBA,
    CREAM,
    GOLD,
    INK,
    KOBOLD,
    NIGHT,
    PATROL,
    WHITE,
    round_button,
)
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

BOXES = {
    "kingkobold": (
        550,
        "menu/cover-kobold",
        mark("King Kobold"),
        mark("A dice race for 2 to 4, from age 5"),
    ),
    "bomba": (1370, "menu/cover-bomba", mark("Kapitan Bomba"), mark("A card duel in space for 2")),
}
LOGO = Style("titan", 116, WHITE, INK)


class TitleScene(Scene):
    music = "music-menu"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.io.finish()
        self.unfinished: Callable[[], None] | None = None
        if save := save_folder.latest_unfinished(app.toasts.post):
            self.unfinished = partial(routes.to_save, app, save)
        if (seat := seat_keys.unfinished()) and (save is None or seat[0] > save.changed):
            self.unfinished = partial(routes.to_host, app, seat[1])

    def pictures(self) -> Iterable[str]:
        return TITLE_PICTURES

    def back(self) -> None:
        pass

    def draw(self, stage: Stage) -> None:
        app = self.app
        stage.backdrop("menu/backdrop")
        logo = (("Kobold", GOLD), (" & ", None), ("Bomba", PATROL))
        stage.text(logo, LOGO, (960, 128 + 4 * stage.wave(4)))
        for game in BOXES:
            self._game_box(stage, game)
        buttons: dict[str, Callable[[], None]] = {
            tr("Play a friend"): partial(routes.to_network, app),
            tr("Make your own"): partial(routes.to_workshop, app),
            tr("Saved games"): partial(routes.to_saved_games, app),
            tr("Statistics"): partial(routes.to_statistics, app),
        }
        resume = tr("Continue")
        if self.unfinished:
            buttons = {resume: self.unfinished, **buttons}
        for x, (label, action) in zip(spread(960, 352, len(buttons)), buttons.items(), strict=True):
            KOBOLD.button(
                stage, label, Box.around((x, 968), 338, 88), action, primary=label == resume
            )
        settings = partial(routes.to_settings, app, KOBOLD)
        round_button(stage, "Settings", "menu/gear", (1762, 56), 84, settings, tr("Settings"))
        round_button(stage, "Quit", "kobold/ui-close", (1862, 56), 84, app.quit, tr("Quit"))

    def _game_box(self, stage: Stage, game: str) -> None:
        x, cover, name, line = BOXES[game]
        race = game == "kingkobold"
        skin = KOBOLD if race else BOMBA

        choose = stage.with_sound("select", partial(routes.to_setup, self.app, game))
        box = Box.around((x, 560), 744, 620)
        hover = stage.hot(
            game, box, choose, primary=race and not self.unfinished, says=f"{tr(name)}. {tr(line)}"
        )
        box = box.part(0, -12 * hover, *box.size)
        if hover:
            stage.fill(Pill(GOLD, 50), box.grown(10), hover)
        stage.fill(Pill(CREAM, 40, INK, 7) if race else Pill("#251a66", 40, NIGHT, 7), box)
        stage.fill(Cropped(cover, 28), box.part(18, 18, 708, 433 - 20 * stage.large))
        stage.text(
            tr(name), skin.heading.but(58), box.at(36, 476 if stage.large else 506), 470, "left"
        )
        stage.paragraph(
            tr(line),
            skin.body.but(28),
            box.part(38, 506 if stage.large else 546, 470, 90 if stage.large else 40),
            "left",
        )
        at = box.at(box.w - 126, 532)
        pulse = 1 + 0.03 * stage.wave(1.2, 0 if race else 0.5)
        stage.image(skin.gold[hover > 0], at, (200, 112), pulse)
        stage.image("menu/go", (at[0] - 58, at[1] - 5), 44)
        stage.text(tr("Play"), skin.on_gold.but(48), (at[0] + 24, at[1] - 5), 112)
