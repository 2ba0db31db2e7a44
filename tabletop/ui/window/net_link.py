"""A table between computers, as the window holds it. It outlasts its lobby, games and results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.session.match_view import AnyMatchView
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.stage import Stage


class Answer(NamedTuple):
    key: str
    label: str
    action: Callable[[], None]


class Banner(NamedTuple):
    words: str
    answers: Sequence[Answer] = ()
    picture: Widget | None = None
    yes_or_no: bool = False  # Those are its two answers.


class Company:
    """The other players: what they say, whose turn it is, and a rematch. This one has none."""

    @property
    def busy(self) -> bool:
        """Whether it has more to show without any input."""
        return False

    @property
    def swap_is_asked(self) -> bool:
        return False

    def update(self) -> None:
        """In each frame, also behind a menu and when minimised."""

    def draw(self, stage: Stage) -> None:
        """Over the top scene."""

    def toggle_picker(self) -> None:
        """Of emotes and phrases."""

    def ask_for_rematch(self, swap_sides: bool) -> None:
        pass

    def banner(self) -> Banner | None:
        """How the question of a rematch stands."""
        return None


class NetLink(ABC):
    company = Company()

    @property
    @abstractmethod
    def match(self) -> AnyMatchView | None: ...

    @property
    @abstractmethod
    def has_news(self) -> bool: ...

    @property
    def host_is_there(self) -> bool:
        return True

    @property
    def cost_of_leaving(self) -> str | None:
        """What leaving would do to the others, if anything. The player is then asked first."""
        return None

    def note_input(self) -> None:  # noqa: B027
        """The player has pressed something, moved the mouse or brought the window to the front."""

    @abstractmethod
    def poll(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def banner(self) -> Banner | None:
        """What the players must know of the network just now."""
