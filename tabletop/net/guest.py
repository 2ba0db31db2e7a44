"""A guest's side of a table. It never waits."""

from typing import Any

from tabletop.base.io_thread import Later, at_once
from tabletop.i18n.translate import tr
from tabletop.net.caller import Failed
from tabletop.net.company.guest_side import GuestSide
from tabletop.net.game_reader import Arriving, CaughtUp, GameReader
from tabletop.net.guest_connection import GuestConnection
from tabletop.net.guest_match import GuestMatch
from tabletop.net.internet import Internet
from tabletop.net.messages import (
    Greeting,
    Question,
    Reason,
    Refused,
    Rejected,
    Resigned,
    Roster,
    Said,
)
from tabletop.net.step_decoder import AnyStepDecoder, ReceivedStep
from tabletop.net.transport import Search, Sought, Trouble
from tabletop.play.match import Match


class Guest:
    def __init__(
        self,
        search: Search,
        name: str,
        kind: str,
        later: Later = at_once,
        *,
        player: str = "",  # For whom its games count. The host is not told.
        hat: str = "",
        sought: Sought | None = None,
        internet: Internet | None = None,
    ) -> None:
        self.address = ""  # Where the host last answered, or failed to. A relay gives none.
        self.internet = internet or Internet()
        self.trouble: Trouble | None = None
        self.refused: Reason | None = None
        self.connected = False
        self.roster: Roster | None = None  # None until the host has let this guest in.
        self.arriving: Arriving | None = None
        self.match: GuestMatch[Any, Any, Any, Any, Any] | None = None  # Another for each game.
        self.player, self._later = player, later
        self._missed_the_end = False  # Of the match, while the line was down.
        self._decoder: AnyStepDecoder | None = None  # The match's.
        self._connection = GuestConnection(
            search, self.internet, name, GameReader(kind, player), sought, hat
        )
        self.company = GuestSide(self._connection.post)

    @property
    def has_news(self) -> bool:
        return bool(self._connection.news)

    @property
    def sought(self) -> Sought | None:
        return self._connection.sought

    def close(self) -> None:
        self._connection.close()

    def wear(self, hat: str) -> None:
        """From the next game on."""
        if hat != self._connection.hat:
            self._connection.wear(hat)

    def poll(self) -> None:
        while self._connection.news:
            match self._connection.news.popleft():
                case Failed(trouble, address):
                    self.trouble, self.address, self.connected = trouble, address, False
                    self.company.lose_line()
                case Refused(reason):
                    self.refused, self.connected = reason, False
                    self.company.lose_line()
                case Greeting():
                    self.trouble, self.connected, self.roster = None, True, None
                    self.address, self.arriving = self._connection.address, None
                case Roster() as roster:
                    self.roster = roster
                case Said() | Question() as news:
                    self.company.take(news)
                case Arriving() as arriving:
                    self.arriving = arriving
                case CaughtUp() as game:
                    self._catch_up(game)
                case ReceivedStep() as step if self.match:
                    self.match.append(step)
                    self.internet.stir()
                case Resigned(seat) if self.match:
                    self.match.end_by_resignation(seat)
                case Rejected(number) if self.match:
                    self.match.reject(number)
                case Match() as whole if match := self.match:
                    match.reveal(whole)
        self.company.agree_for_computer()

    def _catch_up(self, game: CaughtUp) -> None:
        """After a crash the host may have lost its last move. Then its history is the true one."""
        decoder, steps, hinted, resigned = game
        match = self.match if decoder is self._decoder else None
        hinted |= match is not None and match.seat in match.hinted
        if not (
            match and match.steps == steps[: match.length] and match.resigned in (None, resigned)
        ):
            news = tr("The host has lost the last move, so it is played again.") if match else ""
            if self._missed_the_end and not match:
                news = tr("The last game ended while you were away. It is among your saved games.")
            match = self.match = GuestMatch(decoder, self._connection.post, self._later)
            match.notices.extend(filter(None, [news]))
        self._decoder, self.arriving = decoder, None
        if hinted:
            match.hinted.add(match.seat)
        was_playing = match.to_act is not None
        for step in steps[match.length :]:
            match.append(step)
        if resigned is not None and match.resigned is None:
            match.end_by_resignation(resigned)
        self._missed_the_end = was_playing and match.to_act is None
        match.send_again()
        self.company.begin(match)
