"""What both result screens do alike: celebrate for a while, and offer another game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tabletop.base.sliced import SlicedTask
from tabletop.i18n.translate import tr
from tabletop.screens import routes
from tabletop.session.review import Review
from tabletop.session.session import Session
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.easing import scatter, span
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.skin import Skin, point_at
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App
    from tabletop.ui.window.net_link import NetLink

ENTRANCE_SECONDS = 2.0


class ResultScene(Scene):
    skin: Skin
    guided = False  # A hand points to the rematch, for those who can't read.

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.finished = session
        self.winner = session.match.winner
        self.view = session.match.view_after(len(session.match.steps), None)
        self.review = Review(session)
        self.reviewing = SlicedTask(self.review.work())
        self.entrance = 1.0 if app.speed == "instant" or app.settings.reduced_motion else 0.0

    @property
    def busy(self) -> bool:
        return self.entrance < 1

    def update(self, seconds: float) -> None:
        self.entrance = min(1, self.entrance + seconds / ENTRANCE_SECONDS)

    def on_blank_click(self) -> None:
        self.entrance = 1

    def back(self) -> None:
        routes.to_title(self.app)

    def chart(self) -> Scene:
        raise NotImplementedError

    def rematch(self, swap_sides: bool = False) -> None:
        link = self.app.link
        if link and link.rematch:
            link.rematch(swap_sides)
        else:
            routes.to_table(self.app, self.finished.rematch(swap_sides))

    def belongs_to(self, link: "NetLink") -> bool:
        return link.session is self.finished

    def buttons(self, stage: Stage, rematches: dict[str, Callable[[], None]]) -> None:
        """They come late, so that a click meant for the last move doesn't skip the ending."""
        if self.entrance < 0.6:
            return
        if self.app.link and not self.app.link.rematch:
            waiting = tr("Stay here, and you are in the rematch when the host starts it.")
            rematches = {tr("Rematch"): partial(self.app.toasts.post, waiting)}
        every = {
            **rematches,
            tr("Chart"): lambda: self.app.push(self.chart()),
            tr("Watch it again"): lambda: routes.to_table(self.app, self.finished),
            tr("Main menu"): self.back,
        }
        for index, (x, label) in enumerate(zip(spread(960, 370, len(every)), every, strict=True)):
            place = Box.around((x, 984), 350, 104)
            self.skin.button(stage, label, place, every[label], primary=index == 0)
            if index == 0 and self.guided:
                point_at(stage, place.at(place.w - 60, 30))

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
