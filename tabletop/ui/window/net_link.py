"""A table between computers, as the window holds it. It outlasts its lobby, games and results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tabletop.session.match_view import AnyMatchView
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Panel, Row
from tabletop.ui.widgets.skin import CREAM, INK, MENU
from tabletop.ui.widgets.stage import Stage

BANNER = Box(110, 10, 1700, 120)


class Answer(NamedTuple):
    key: str
    label: str
    action: Callable[[], None]


class Banner(NamedTuple):
    words: str
    answers: Sequence[Answer] = ()

    def draw(self, stage: Stage, answered: Callable[[], None]) -> None:
        def press(answer: Answer) -> None:
            answer.action()
            answered()

        buttons = (Button(MENU, a.key, a.label, partial(press, a), once=True) for a in self.answers)
        row = Row(Paragraph(self.words, MENU.body, "left").grow(), *buttons)
        stage.hot("banner", BANNER)
        Panel(Pill(CREAM, 26, INK, 5), row, (30, 6)).draw(stage, BANNER)


class NetLink(ABC):
    @property
    @abstractmethod
    def match(self) -> AnyMatchView | None: ...

    @property
    @abstractmethod
    def has_news(self) -> bool: ...

    @property
    def rematch(self) -> Callable[[bool], None] | None:
        """It is told whether to swap sides. Only the host has one."""
        return None

    @property
    def cost_of_leaving(self) -> str | None:
        """What leaving would do to the others, if anything. The player is then asked first."""
        return None

    @abstractmethod
    def poll(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def banner(self) -> Banner | None:
        """What the players must know of the network just now."""
