"""How the question of a rematch is put, and what can be answered."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.i18n.translate import listed, tr
from tabletop.net.messages import Party, Question
from tabletop.play.seats import HUMAN, Seat
from tabletop.ui.window.net_link import Answer, Banner


class Asked:
    """A question as one party sees it. The seats are as the host has them."""

    def __init__(
        self, question: Question, party: Party, seats: Sequence[Seat], away: Sequence[int]
    ) -> None:
        self.question, self.party, self.seats, self.away = question, party, seats, away

    def _names(self, parties: Sequence[Party]) -> str:
        hosts = [seat.title for seat in self.seats if seat.kind == HUMAN] or [tr("The host")]
        names = (hosts if party is None else [self.seats[party].title] for party in parties)
        return listed([name for each in names for name in each])

    def _asking(self) -> str:
        name = self._names(self.question.agreed[:1])
        if self.question.swap:
            return tr("{name}: “Shall we swap sides and play again?”", name=name)
        return tr("{name}: “Shall we play again?”", name=name)

    def _standing(self) -> str:
        question = self.question
        parts = [tr("Rematch, with sides swapped?") if question.swap else tr("Rematch?")]
        if declined := [party for party in question.declined if party not in self.away]:
            parts.append(tr("{names}: “Not now.”", names=self._names(declined)))
        if question.awaited:
            parts.append(tr("Waiting for an answer: {names}.", names=self._names(question.awaited)))
        if self.away:
            parts.append(tr("Gone from the table: {names}.", names=self._names(self.away)))
        return " ".join(parts)

    def banner(self, wish: Callable[[bool, bool], None]) -> Banner | None:
        question = self.question
        yes, no = (partial(wish, answer, question.swap) for answer in (True, False))
        if self.party in question.awaited:
            answers = Answer("agree", tr("Yes!"), yes), Answer("decline", tr("Not now"), no)
            return Banner(self._asking(), answers)
        if self.party in question.agreed:
            return Banner(self._standing(), [Answer("never mind", tr("Never mind"), no)])
        return None
