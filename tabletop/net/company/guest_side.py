"""A guest's own words and answers count here at once, and the host's news is checked."""

from collections.abc import Callable
from typing import Any

from tabletop.net.company.question import answered, closed
from tabletop.net.company.side import Side, allowances
from tabletop.net.guest_match import GuestMatch
from tabletop.net.messages import Question, Said, Say, Wish

_Match = GuestMatch[Any, Any, Any, Any, Any]


class GuestSide(Side):
    def __init__(self, post: Callable[[Say | Wish], None]) -> None:
        super().__init__()
        self._post = post
        self._match: _Match | None = None
        self._seated = False
        self._allowances = allowances(spare=2)
        self._question = closed("")
        self._unheard: Wish | None = None  # The host has yet to show that it has counted it.

    @property
    def match(self) -> _Match | None:
        return self._match

    @property
    def party(self) -> int | None:
        return self._match.seat if self._match else None

    @property
    def speaker(self) -> int | None:
        return self.party

    @property
    def connected(self) -> bool:
        return self._seated

    @property
    def question(self) -> Question | None:
        question, match = self._question, self._match
        if not match or match.to_act is not None:
            return None
        named = {*question.agreed, *question.declined, *question.awaited}
        if question.game != match.setup.id or named - {None, *range(len(match.setup.seats))}:
            question = closed(match.setup.id)
        if self._unheard:
            question = answered(question, match.seat, self._unheard)
        return question if question.agreed else None

    def begin(self, match: _Match) -> None:
        """At the start of a game, and at each return to it."""
        if not self._match or self._match.setup.id != match.setup.id:
            self._unheard = None
            self.said.clear()  # Sides may have been swapped.
        self._match, self._seated = match, True
        if self._unheard:
            self._post(self._unheard)

    def lose_line(self) -> None:
        """The host forgets the yes of a guest who drops out, so it is given again on return."""
        if (question := self.question) and not self._is_computer:
            yes = self.party in question.agreed
            self._unheard = Wish(question.game, True, question.swap) if yes else None
        self._seated, self._question = False, closed("")

    def wish(self, yes: bool, swap: bool) -> None:
        if self._match and self._match.to_act is None:
            self._post(wish := Wish(self._match.setup.id, yes, swap))
            self._unheard = wish if yes or self._seated else None

    def take(self, news: Said | Question) -> None:
        """A question may come before the moves of its game, so it is checked when it is read."""
        if isinstance(news, Question):
            self._question = news
            if (wish := self._unheard) and self._is_counted(wish):
                self._unheard = None
        elif self._is_anothers(news.seat) and self._allowances[news.seat].take():
            self.said.append(news)

    def _is_anothers(self, seat: int) -> bool:
        match = self._match
        return match is not None and seat != match.seat and seat < len(match.setup.seats)

    @property
    def _is_computer(self) -> bool:
        return self._match is not None and not self._match.setup.people

    def _is_counted(self, wish: Wish) -> bool:
        question = self._question
        if wish.yes:
            return self.party in question.agreed and question.swap == wish.swap
        return self.party in question.declined or not question.agreed

    def agree_for_computer(self) -> None:
        """A seat that a computer level plays is always ready for another game."""
        if self._is_computer and (question := self.question) and self.party in question.awaited:
            self.wish(True, question.swap)

    def _send(self, said: Said) -> None:
        self._post(Say(said.what))
