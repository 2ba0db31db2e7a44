"""A table between computers, as the window holds it. It outlasts its lobby, games and results."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.session.match_view import AnyMatchView


class Answer(NamedTuple):
    key: str
    label: str
    action: Callable[[], None]


class Banner(NamedTuple):
    words: str
    answers: Sequence[Answer] = ()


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
    def host_is_there(self) -> bool:
        return True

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
