"""Who plays which side, and with which cards."""

from collections.abc import Iterable
from functools import partial

from bomba import CAPTAIN, SULTAN
from tabletop.base.graphemes import in_capitals
from tabletop.games.bomba.game import DECKS, GAME
from tabletop.games.bomba.kit import SIDES
from tabletop.games.bomba.ui.portraits import PORTRAITS
from tabletop.games.bomba.ui.set_choice import SET_PICTURES, set_choice
from tabletop.games.bomba.ui.sides import COLOURS, SIDE, full_title
from tabletop.games.bomba.ui.skin import SKIN, bomba_frame
from tabletop.i18n.translate import current_locale, mark, tr
from tabletop.play.seats import HUMAN, LEVELS, titled
from tabletop.screens.menus.setup import OPTION, SetupScene
from tabletop.storage import library
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Toggle
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

AIMS = {
    SULTAN: mark("Lands aliens and moves first. Wins by taking 5 planets."),
    CAPTAIN: mark("Flies and fights. Wins by defeating 11 aliens, or 8 different species."),
}


class DuelSetup(SetupScene):
    game = GAME
    skin = SKIN
    music = "music-bomba"

    def pictures(self) -> Iterable[str]:
        return ["bomba/background_space", *PORTRAITS.values(), *SET_PICTURES]

    def settings_changed(self) -> None:
        super().settings_changed()
        self._sets = [item for item in library.items(DECKS) if item.shipped_as]

    def file_choice(self, item: library.Item) -> Widget:
        browse = partial(self.app.navigate.to_picker, item)
        return set_choice(self._sets, item, self.choose_file, browse).grow()

    def draw(self, stage: Stage) -> None:
        polite = current_locale().family_names
        flip = partial(self.app.change, family_names=not polite)
        names = Toggle(SKIN, "family", tr("Family-friendly names"), polite, flip)
        heading = Label(tr("Choose your side"), Style("chakra", 80, WHITE, NIGHT), "left")
        versus = Label("VS", Style("chakra", 84, GOLD, NIGHT))
        stage.backdrop("bomba/background_space")
        self.draw_setup(
            stage,
            Row(heading.grow(), names.sized(*OPTION)).sized(height=88),
            Row(self._side(SULTAN).grow(), versus.sized(128), self._side(CAPTAIN).grow()),
            tr("Duel!"),
        )

    def _side(self, seat: int) -> Widget:
        figure, name = list(SIDES.items())[seat]
        title, aim = full_title(titled(name)), tr(AIMS[seat])

        def draw_head(stage: Stage, box: Box) -> None:
            take = partial(self._take_side, figure)
            hover = stage.hot(("side", figure), box, take, says=f"{title}. {aim}")
            heading = Label(in_capitals(title), Style("chakra", 52, COLOURS[seat]), "left")
            words = Column(heading, Paragraph(aim, SKIN.body, "left").grow(), gap=6)
            Row(Picture(PORTRAITS[seat], 220, 1 + 0.04 * hover), words.grow()).draw(stage, box)

        kinds = self.kind_buttons(figure, title, icons=not self.hosting)
        kind, choices = self.seats[figure].kind, Widget()
        if kind == HUMAN:
            choices = self.player_row(figure, title)
        elif kind in LEVELS:
            choices = self.level_choice(figure, title, 76)
        column = Column(
            Custom(draw_head).grow(),
            Row(self.player_picture(figure, 84), self.name_field(figure).grow(), gap=12).sized(
                height=84
            ),
            Row(*(button.sized(height=84) for button in kinds), gap=12),
            choices.sized(height=76),
            gap=14,
        )
        return Panel(bomba_frame(f"panel_{SIDE[seat]}"), column, (36, 24))

    def _take_side(self, figure: str) -> None:
        """A click on the computer's side swaps places with it."""
        self.finish_typing()
        if self.seats[figure].kind != HUMAN and any(s.kind == HUMAN for s in self.seats.values()):
            self.seats |= {seat.figure: seat for seat in self.game.swapped([*self.seats.values()])}
            self.app.sound.play("select")
