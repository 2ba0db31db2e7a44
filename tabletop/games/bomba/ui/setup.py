"""Who plays which side."""

from collections.abc import Iterable
from functools import partial

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.ui.sides import COLOURS, PORTRAITS, SIDE, full_title
from tabletop.i18n.translate import chosen, mark, tr
from tabletop.play.seats import HUMAN, LEVEL_NAMES, SIDES, titled
from tabletop.screens.menus.setup import SetupScene
from tabletop.storage.catalogues import has_family_names
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import BOMBA, GOLD, NIGHT, WHITE, bomba_frame
from tabletop.ui.widgets.stage import Stage

AIMS = {
    SULTAN: mark("Lands aliens and moves first. Wins by taking 5 planets."),
    CAPTAIN: mark("Flies and fights. Wins by defeating 11 aliens, or 8 different species."),
}


class DuelSetup(SetupScene):
    game_name = "bomba"
    skin = BOMBA
    music = "music-bomba"

    def pictures(self) -> Iterable[str]:
        return ["bomba/background_space", *PORTRAITS.values()]

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        stage.text(tr("Choose your side"), Style("chakra", 88, WHITE, NIGHT), (960, 82), 1700)
        for seat, x in ((SULTAN, 60), (CAPTAIN, 1040)):
            self._side(stage, seat, Box(x, 156, 820, 652))
        stage.text("VS", Style("chakra", 84, GOLD, NIGHT), (960, 470))
        self.footer(stage, tr("Duel!"), [partial(self._family_names, stage)])

    def tutorials(self) -> list[str]:
        return [side for side in SIDES if self.seats[side].kind == HUMAN]

    def _family_names(self, stage: Stage, box: Box) -> None:
        on = has_family_names(self.app.settings, chosen())
        flip = partial(self.app.change, family_names=not on)
        BOMBA.toggle(stage, "family", tr("Family-friendly names"), box, on, flip)

    def _side(self, stage: Stage, seat: int, box: Box) -> None:
        figure, name = list(SIDES.items())[seat]
        kind, title = self.seats[figure].kind, full_title(titled(name))
        stage.fill(bomba_frame(f"panel_{SIDE[seat]}"), box)
        take, says = partial(self._take_side, figure), f"{title}. {tr(AIMS[seat])}"
        hover = stage.hot(("side", figure), box.part(0, 0, box.w, 310), take, says=says)
        stage.image(PORTRAITS[seat], box.at(166, 162), 264, 1 + 0.04 * hover)
        heading = Style("chakra", 52, COLOURS[seat])
        stage.text(title.upper(), heading, box.at(320, 66), 470, "left")
        stage.paragraph(tr(AIMS[seat]), BOMBA.body, box.part(320, 104, 470, 196), "left")
        self.name_field(stage, figure, box.part(40, 324, 740, 80))
        kinds = self.kinds(figure)
        step = 752 / len(kinds)
        for index, (value, label, icon) in enumerate(kinds):
            BOMBA.button(
                stage,
                tr(label),
                box.part(40 + step * index, 426, step - 12, 96),
                partial(self.set_kind, figure, value),
                chosen=kind == value,
                key=(figure, label),
                icon=None if self.hosting else icon,
                says=f"{title}: {tr(label)}",
            )
        if kind in LEVEL_NAMES:
            levels = {level: tr(label) for level, label in LEVEL_NAMES.items()}
            choose = partial(self.set_kind, figure)
            BOMBA.choice(stage, figure, box.part(40, 542, 740, 76), levels, kind, choose, title)

    def _take_side(self, figure: str) -> None:
        """A click on the computer's side swaps places with it."""
        self.on_blank_click()
        if self.seats[figure].kind != HUMAN and any(s.kind == HUMAN for s in self.seats.values()):
            self.seats = {seat.figure: seat for seat in self.game.swapped([*self.seats.values()])}
            self.app.sound.play("select")
