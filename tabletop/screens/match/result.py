"""What all result screens do alike: celebrate for a while, and offer another game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Generic

from tabletop.base.sliced import SlicedTask
from tabletop.i18n.translate import tr
from tabletop.play.protocols import Event, Kit, Move, View
from tabletop.screens.match.new_badges import NewBadges
from tabletop.session.match_view import MatchView
from tabletop.session.review import Review
from tabletop.session.session import rematch
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.easing import scatter, span
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import (
    Button,
)
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

ENTRANCE_SECONDS = 2.0
BUTTONS = Box(45, 932, STAGE.w - 90, 104)
BADGES = Box(45, 732, STAGE.w - 90, 186)
ICONS: dict[Hashable, str] = {
    "rematch": "menu/go",
    "chart": "menu/statistics",
    "watch it again": "menu/undo",
    "main menu": "menu/home",
    "editor": "menu/edit",
}
BUTTONS_COME = 0.6  # So far into the entrance.


class ResultScene(Scene, ABC, Generic[Kit, Move, Event, View]):
    skin: Skin
    match: MatchView[Kit, Move, Event, View]
    guided = False  # A hand points to the rematch, for those who can't read.
    pictured = False  # Its buttons have pictures, for the same players.
    shows_badges = True  # Over its buttons. Otherwise it finds them a place of its own.

    def __init__(self, app: App, match: MatchView[Kit, Move, Event, View]) -> None:
        super().__init__(app)
        self.match, self.winner = match, match.winner
        self.view = match.view_after(match.length, None)
        self.review = Review(match)
        self.reviewing = SlicedTask(self.review.work())
        self.entrance = 1.0 if app.instant or app.settings.reduced_motion else 0.0
        self.new_badges = NewBadges(app, match.setup)

    @property
    def busy(self) -> bool:
        return self.entrance < 1 or (self.shows_badges and self.new_badges.busy)

    def update(self, seconds: float) -> None:
        self.entrance = min(1, self.entrance + seconds / ENTRANCE_SECONDS)
        if self.entrance >= BUTTONS_COME and self.shows_badges:
            self.new_badges.update(seconds)
        while self.match.notices:  # A resignation comes here before the disk has answered.
            self.app.toasts.post(self.match.notices.popleft())

    def on_blank_click(self) -> None:
        self.entrance = 1

    def back(self) -> None:
        navigate = self.app.navigate
        to_editor = navigate.way_back_to_editor(self.match.setup)
        to_editor() if to_editor else navigate.leave(navigate.to_title)

    @abstractmethod
    def chart(self) -> Scene: ...

    def _rematch(self, swap_sides: bool = False) -> None:
        app = self.app

        def here() -> None:
            setup = self.match.setup
            seats = app.players.next_seats(setup.game, setup.seats, self.winner)
            app.navigate.to_session(rematch(setup, swap_sides, app.io.later, seats))

        if app.link:
            app.link.company.ask_for_rematch(swap_sides)
        else:
            app.navigate.leave(here)

    def draw_badges(self, stage: Stage) -> None:
        """`draw_buttons` does this too."""
        self.new_badges.draw(stage, self.skin, BADGES)

    def draw_buttons(self, stage: Stage, again: str, sides_swap: bool = False) -> None:
        if self.entrance >= BUTTONS_COME:
            self.draw_badges(stage)
        self.draw_button_row(stage, self.usual_buttons(again, sides_swap))

    def draw_button_row(self, stage: Stage, buttons: Sequence[Button]) -> None:
        """They come late, so that a click meant for the last move doesn't skip the ending."""
        if self.entrance >= BUTTONS_COME:
            width = 442 if self.pictured else 350
            row = Row(*(button.sized(width, BUTTONS.h) for button in buttons), gap=20)
            row.draw(stage, BUTTONS)

    def usual_buttons(self, again: str, sides_swap: bool = False) -> list[Button]:
        app, skin = self.app, self.skin
        asked = bool(app.link and app.link.company.swap_is_asked)  # Space then agrees to that.
        swap = Button(
            skin, "swap sides", tr("Swap sides"), partial(self._rematch, True), primary=asked
        )
        watch = partial(app.navigate.to_match, self.match)
        buttons = [
            Button(
                skin, "rematch", again, self._rematch, primary=not asked, pointed_at=self.guided
            ),
            *([swap] if sides_swap else []),
            Button(skin, "chart", tr("Chart"), lambda: app.push(self.chart())),
            Button(skin, "watch it again", tr("Watch it again"), watch),
            Button(skin, "main menu", tr("Main menu"), self.back),
        ]
        if app.navigate.way_back_to_editor(self.match.setup):
            buttons[-1] = Button(skin, "editor", tr("Back to editing"), self.back)
        for button in buttons if self.pictured else ():
            button.icon = ICONS.get(button.key)
        return buttons

    def confetti(self, stage: Stage, colours: Sequence[str]) -> None:
        alpha = stage.life * span(self.entrance, 0.4, 0.6)
        area = stage.bleed
        for index in range(22 if alpha else 0):
            fall = (stage.time * (0.13 + 0.1 * scatter(index, 1)) + scatter(index, 2)) % 1
            x = area.x + area.w * (index + 0.5) / 22 + 30 * stage.wave(2.4, scatter(index, 3))
            turn = (stage.time * 200 + index * 47) % 180 // 12 * 12
            piece = Pill(colours[index % len(colours)], 4)
            stage.image(
                piece, (x, area.y - 20 + fall * (area.h + 40)), (26, 15), angle=turn, alpha=alpha
            )


AnyResultScene = ResultScene[Any, Any, Any, Any]
