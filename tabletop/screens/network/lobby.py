"""What the screens before a game between computers have alike."""

from collections.abc import Container, Iterable, Sequence
from typing import TYPE_CHECKING

from tabletop.i18n.translate import tr
from tabletop.play.seats import CHAMPIONS, HUMAN, REMOTE, Seat, computer
from tabletop.screens import routes
from tabletop.screens.menus import TITLE_PICTURES
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.widgets.skin import KOBOLD, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.net_link import NetLink
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(150, 40, 1620, 1000)


class Lobby(Scene):
    music = "music-menu"

    def __init__(self, app: "App", link: NetLink | None) -> None:
        super().__init__(app)
        self.link = link

    def pictures(self) -> Iterable[str]:
        return TITLE_PICTURES

    def back(self) -> None:
        routes.to_title(self.app)

    def belongs_to(self, link: NetLink) -> bool:
        return link is self.link

    def frame(self, stage: Stage, heading: str) -> None:
        stage.backdrop("menu/backdrop")
        stage.fill(KOBOLD.panel, PANEL)
        stage.text(heading, KOBOLD.heading, PANEL.at(PANEL.w / 2, 84), PANEL.w - 160)
        KOBOLD.button(stage, tr("Back"), PANEL.part(60, 866, 260, 88), self.back)

    def seats(self, stage: Stage, seats: Sequence[Seat], away: Container[int]) -> None:
        for number, (x, seat) in enumerate(zip(spread(960, 380, len(seats)), seats, strict=True)):
            box, here = Box(x - 180, PANEL.y + 300, 360, 410), number not in away
            kind = "kobold/portrait-" if seat.figure in CHAMPIONS else "bomba/portrait_"
            standing = {HUMAN: tr("At the host's"), REMOTE: tr("Connected")}.get(seat.kind)
            standing = (standing or computer(seat.kind)) if here else tr("Waiting…")
            stage.fill(KOBOLD.well, box)
            stage.image(f"{kind}{seat.figure}", box.at(180, 138), 220, alpha=1 if here else 0.35)
            if here:
                stage.image("bomba/badge_tick", box.at(272, 214), 64)
            stage.text(seat.title, KOBOLD.label.but(40), box.at(180, 298), 330)
            stage.text(standing, KOBOLD.body.but(28, PLUM), box.at(180, 358), 330)
            stage.aloud(("seat", number), box, f"{seat.title}: {standing}")
