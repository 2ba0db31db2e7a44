"""What the host's and a guest's side have alike. A screen needn't know which it has."""

from abc import ABC, abstractmethod
from collections import defaultdict, deque

from tabletop.net.allowance import Allowance
from tabletop.net.company.sayings import Saying
from tabletop.net.messages import Party, Question, Said
from tabletop.session.match_view import AnyMatchView

IN_A_ROW = 3
PER_SECOND = 0.4  # After so many in a row.
MOST_UNSHOWN = 16


def allowances(spare: int) -> dict[int, Allowance]:
    """For each seat. Each computer on the way allows more in a row, as a line may bunch them."""
    return defaultdict(lambda: Allowance(PER_SECOND, IN_A_ROW + spare))


class Side(ABC):
    def __init__(self) -> None:
        self.said: deque[Said] = deque(maxlen=MOST_UNSHOWN)  # Whoever shows one takes it out.
        self._allowance = Allowance(PER_SECOND, IN_A_ROW)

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

    def say(self, what: Saying) -> bool:
        """Returns False if nobody would hear it, or if too much has just been said."""
        if self.speaker is None or not (self.connected and self._allowance.take()):
            return False
        self.said.append(said := Said(self.speaker, what))
        self._send(said)
        return True
