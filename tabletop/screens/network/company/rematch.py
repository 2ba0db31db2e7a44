"""How the question of a rematch is put, and what can be answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.i18n.translate import listed, tr
from tabletop.net.messages import Party, Question
from tabletop.play.seats import HUMAN, Seat
from tabletop.ui.widgets.labels import Picture
from tabletop.ui.widgets.layout import Column, Row, Stack, Widget, space
from tabletop.ui.window.net_link import Answer, Banner


@dataclass
class Asked:
    """A question as one party sees it."""

    question: Question
    party: Party
    seats: Sequence[Seat]  # As the host has them.
    away: Sequence[int]
    portrait: Callable[[int], str]

    def _seats_of(self, party: Party) -> list[int]:
        hosts = [number for number, seat in enumerate(self.seats) if seat.kind == HUMAN]
        return hosts if party is None else [party]

    def _names(self, parties: Sequence[Party]) -> str:
        names = ([self.seats[seat].title for seat in self._seats_of(party)] for party in parties)
        return listed([name for each in names for name in each or [tr("The host")]])

    def _asking(self) -> str:
        name = self._names(self.question.agreed[:1])
        if self.question.swap:
            return tr("{name}: “Shall we swap sides and play again?”", name=name)
        return tr("{name}: “Shall we play again?”", name=name)

    def _standing(self) -> str:
        question = self.question
        parts = [tr("A rematch, with sides swapped?") if question.swap else tr("A rematch?")]
        if declined := [party for party in question.declined if party not in self.away]:
            parts.append(tr("{names}: “Not now.”", names=self._names(declined)))
        if question.awaited:
            parts.append(tr("Yet to answer: {names}.", names=self._names(question.awaited)))
        if self.away:
            parts.append(tr("No longer here: {names}.", names=self._names(self.away)))
        return " ".join(parts)

    def _faces(self) -> Widget:
        """Each with its answer, for those who can't read."""
        question = self.question
        marks: dict[Party, str | None] = {
            **dict.fromkeys(question.agreed, "menu/tick"),
            **dict.fromkeys(question.declined, "menu/close"),
            **dict.fromkeys([*question.awaited, *self.away]),
        }
        faces = []
        for party, mark in marks.items():
            for seat in self._seats_of(party):
                face = Picture(self.portrait(seat), 92, alpha=0.3 if seat in self.away else 1)
                badge = Column(space(), Row(space(), Picture(mark, 42))) if mark else None
                faces.append(Stack(face, badge).sized(100, 104))
        return Row(*faces, gap=0)

    def banner(self, wish: Callable[[bool, bool], None]) -> Banner | None:
        """Whoever has declined is left in peace."""
        question = self.question
        yes, no = (partial(wish, answer, question.swap) for answer in (True, False))
        if self.party in question.awaited:
            answers = Answer("agree", tr("Yes!"), yes), Answer("decline", tr("Not now"), no)
            return Banner(self._asking(), answers, self._faces(), yes_or_no=True)
        if self.party in question.agreed:
            never_mind = Answer("never mind", tr("Never mind"), no)
            return Banner(self._standing(), [never_mind], self._faces())
        return None
