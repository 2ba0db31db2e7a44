"""A table between computers, as the window holds it. It outlasts its lobby, games and results."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tabletop.i18n.translate import listed, tr
from tabletop.session.session import Session
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, INK, KOBOLD
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

BANNER = Box(110, 10, 1700, 120)


class Banner(NamedTuple):
    words: str
    buttons: Sequence[tuple[str, Callable[[], None]]] = ()


class NetLink:
    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def session(self) -> Session | None:
        raise NotImplementedError

    @property
    def has_news(self) -> bool:
        raise NotImplementedError

    @property
    def rematch(self) -> Callable[[bool], None] | None:
        """It is told whether to swap sides. Only the host has one."""
        return None

    def poll(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def banner(self) -> Banner | None:
        """What the players must know of the network just now."""
        raise NotImplementedError

    def draw(self, stage: Stage) -> None:
        if not (banner := self.banner()):
            return
        room = BANNER.w - 60 - 424 * len(banner.buttons)
        stage.hot("bulletin", BANNER)
        stage.fill(Pill(CREAM, 26, INK, 5), BANNER)
        stage.paragraph(banner.words, Style("bold", 30, INK), BANNER.part(30, 6, room, 108), "left")
        for index, (label, action) in enumerate(banner.buttons):
            box = BANNER.part(room + 46 + 424 * index, 20, 410, 84)
            KOBOLD.button(stage, label, box, partial(self._press, action), once=True)

    def _press(self, action: Callable[[], None]) -> None:
        action()
        self.app.guard()


def missing(names: Sequence[str], away: Sequence[int], stood_in: Sequence[int]) -> str:
    if awaited := [names[seat] for seat in away if seat not in stood_in]:
        return tr("Not connected: {names}. The seat is kept.", names=listed(awaited))
    return ""
