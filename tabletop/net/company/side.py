"""What the host's and a guest's side have alike. A screen needn't know which it has."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable

from tabletop.net.company.sayings import Saying
from tabletop.net.messages import Party, Question, Said
from tabletop.session.match_view import AnyMatchView

Clock = Callable[[], float]
IN_A_ROW = 3
SECONDS_EACH = 2.5  # After so many in a row.
MOST_UNSHOWN = 16


class Allowance:
    """How often one seat may say something."""

    def __init__(self, clock: Clock, in_a_row: int = IN_A_ROW) -> None:
        self._clock, self._in_a_row = clock, in_a_row
        self._full_at = clock()

    @property
    def spent(self) -> bool:
        return self._full_at - self._clock() > (self._in_a_row - 1) * SECONDS_EACH

    def take(self) -> bool:
        if self.spent:
            return False
        self._full_at = max(self._full_at, self._clock()) + SECONDS_EACH
        return True


class Side(ABC):
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.said: deque[Said] = deque(maxlen=MOST_UNSHOWN)  # Whoever shows one takes it out.
        self.allowance = Allowance(clock)

    @property
    @abstractmethod
    def match(self) -> AnyMatchView | None: ...

    @property
    @abstractmethod
    def party(self) -> Party:
        """Who this computer is, in a question."""

    @property
    @abstractmethod
    def speaker(self) -> int | None:
        """The seat that speaks for this computer. A host may have none."""

    @property
    @abstractmethod
    def connected(self) -> bool:
        """Whether anyone would hear."""

    @property
    @abstractmethod
    def question(self) -> Question | None:
        """The rematch that has been asked for, with this computer's own answer counted."""

    @abstractmethod
    def wish(self, yes: bool, swap: bool) -> None:
        """Yes asks for that rematch, or agrees to it. No declines, or takes the question back."""

    @abstractmethod
    def _send(self, said: Said) -> None: ...

    def say(self, what: Saying) -> None:
        if self.speaker is not None and self.connected and self.allowance.take():
            self.said.append(said := Said(self.speaker, what))
            self._send(said)
