"""A table between computers, as the window holds it. It outlasts its lobby, games and results."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tabletop.language import listed, tr
from tabletop.sitting import Sitting
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.skin import CREAM, INK, KOBOLD
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App

BANNER = Box(110, 10, 1700, 120)


class Bulletin(NamedTuple):
    words: str
    buttons: Sequence[tuple[str, Callable[[], None]]] = ()


class Session:
    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def sitting(self) -> Sitting | None:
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

    def bulletin(self) -> Bulletin | None:
        """What the players must know of the network just now."""
        raise NotImplementedError

    def draw(self, stage: Stage) -> None:
        if not (bulletin := self.bulletin()):
            return
        room = BANNER.w - 60 - 424 * len(bulletin.buttons)
        stage.hot("bulletin", BANNER)
        stage.fill(Pill(CREAM, 26, INK, 5), BANNER)
        stage.paragraph(
            bulletin.words, Style("bold", 30, INK), BANNER.part(30, 6, room, 108), "left"
        )
        for index, (label, action) in enumerate(bulletin.buttons):
            box = BANNER.part(room + 46 + 424 * index, 20, 410, 84)
            KOBOLD.button(stage, label, box, partial(self._press, action), once=True)

    def _press(self, action: Callable[[], None]) -> None:
        action()
        self.app.guard()


def missing(names: Sequence[str], away: Sequence[int], stood_in: Sequence[int]) -> str:
    if awaited := [names[seat] for seat in away if seat not in stood_in]:
        return tr("Not connected: {names}. The seat is kept.", names=listed(awaited))
    return ""
