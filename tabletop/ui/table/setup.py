"""Who plays which side."""

from collections.abc import Iterable
from functools import partial

from bomba import CAPTAIN, SULTAN
from bomba.cards import ALIENS_TO_WIN, PLANETS_TO_WIN, SPECIES_TO_WIN
from tabletop.seats import HUMAN, SIDES
from tabletop.ui.menus.setup import Setup
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.lettering import Style
from tabletop.ui.skin import BOMBA, GOLD, NIGHT, WHITE, bomba_frame
from tabletop.ui.stage import Stage
from tabletop.ui.table.sides import COLOURS, PORTRAITS, SIDE, TITLES

AIMS = {
    SULTAN: f"Lands aliens and moves first. Wins by taking {PLANETS_TO_WIN} planets.",
    CAPTAIN: f"Flies and fights. Wins by defeating {ALIENS_TO_WIN} aliens, "
    f"or {SPECIES_TO_WIN} different species.",
}
LEVELS = {"random": "Random", "easy": "Easy", "normal": "Normal", "hard": "Hard"}


class DuelSetup(Setup):
    game_name = "bomba"
    skin = BOMBA
    music = "music-bomba"

    def pictures(self) -> Iterable[str]:
        return ["bomba/background_space", *PORTRAITS.values()]

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        stage.text("Choose your side", Style("chakra", 88, WHITE, NIGHT), (960, 88))
        for seat, x in ((SULTAN, 190), (CAPTAIN, 1050)):
            self._side(stage, seat, Box(x, 176, 680, 724))
        stage.text("VS", Style("chakra", 84, GOLD, NIGHT), (960, 500))
        self.footer(stage, "Duel!")

    def _side(self, stage: Stage, seat: int, box: Box) -> None:
        figure, title = list(SIDES.items())[seat]
        kind = self.seats[figure].kind
        stage.fill(bomba_frame(f"panel_{SIDE[seat]}"), box)
        hover = stage.hot(
            ("side", figure), box.part(0, 0, box.w, 340), partial(self._take_side, figure)
        )
        stage.image(PORTRAITS[seat], box.at(180, 178), 290, 1 + 0.04 * hover)
        heading = Style("chakra", 52, COLOURS[seat], leading=1)
        stage.paragraph(TITLES[title].upper(), heading, box.part(350, 44, 290, 110), "left")
        stage.paragraph(AIMS[seat], BOMBA.body.but(28), box.part(350, 164, 300, 150), "left")
        self.name_field(stage, figure, box.part(40, 360, 600, 80))
        computer = "normal" if kind == HUMAN else kind
        for index, (value, label, icon) in enumerate(
            ((HUMAN, "Person", "kobold/person"), (computer, "Computer", "kobold/robot"))
        ):
            place, action = (
                box.part(40 + 306 * index, 470, 294, 96),
                partial(self.set_kind, figure, value),
            )
            BOMBA.button(
                stage, label, place, action, chosen=kind == value, key=(figure, label), icon=icon
            )
        if kind != HUMAN:
            BOMBA.choice(
                stage,
                figure,
                box.part(40, 600, 600, 76),
                LEVELS,
                kind,
                partial(self.set_kind, figure),
            )

    def _take_side(self, figure: str) -> None:
        """A click on the computer's side swaps places with it."""
        self.nudge()
        if self.alone and self.seats[figure].kind != HUMAN:
            self.seats = {seat.figure: seat for seat in self.game.swapped([*self.seats.values()])}
            self.app.sound.play("select")
