"""The main menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from tabletop import shelf
from tabletop.ui import routes
from tabletop.ui.menus import TITLE_PICTURES
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Cropped, Pill
from tabletop.ui.scene import Scene
from tabletop.ui.skin import BOMBA, CREAM, GOLD, INK, KOBOLD, NIGHT, PATROL, WHITE
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App

BOXES = {
    "kingkobold": (550, "menu/cover-kobold", "King Kobold", "A dice race for 2 to 4, from age 5"),
    "bomba": (1370, "menu/cover-bomba", "Kapitan Bomba", "A card duel in space for 2"),
}
LOGO = Style("titan", 116, WHITE, INK)


class Title(Scene):
    music = "music-menu"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.errands.finish()
        self.unfinished = shelf.latest_unfinished(app.notices.post)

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
            "Saved games": partial(routes.to_saved_games, app),
            "Statistics": partial(routes.to_statistics, app),
            "Settings": partial(routes.to_settings, app, KOBOLD),
            "Quit": app.quit,
        }
        if self.unfinished:
            buttons = {"Continue": partial(routes.to_save, app, self.unfinished), **buttons}
        for x, (label, action) in zip(spread(966, 268, len(buttons)), buttons.items(), strict=True):
            place = Box.around((x, 968), 256, 80)
            KOBOLD.button(stage, label, place, action, primary=label == "Continue")

    def _game_box(self, stage: Stage, game: str) -> None:
        x, cover, name, line = BOXES[game]
        race = game == "kingkobold"
        skin = KOBOLD if race else BOMBA

        choose = stage.with_sound("select", partial(routes.to_setup, self.app, game))
        box = Box.around((x, 560), 744, 620)
        hover = stage.hot(game, box, choose, primary=race and not self.unfinished)
        box = box.part(0, -12 * hover, *box.size)
        if hover:
            stage.fill(Pill(GOLD, 50), box.grown(10), hover)
        stage.fill(Pill(CREAM, 40, INK, 7) if race else Pill("#251a66", 40, NIGHT, 7), box)
        stage.fill(Cropped(cover, 28), box.part(18, 18, 708, 433))
        stage.text(name, skin.heading.but(58), box.at(36, 506), 470, "left")
        stage.text(line, skin.body.but(28), box.at(38, 566), 470, "left")
        at = box.at(box.w - 126, 532)
        pulse = 1 + 0.03 * stage.wave(1.2, 0 if race else 0.5)
        stage.image(skin.gold[hover > 0], at, (200, 112), pulse)
        stage.text("Play", skin.on_gold.but(50), (at[0], at[1] - 5))
