"""The games that a host owes one guest. One that ends while the line is down outlasts a rematch."""

from collections import deque
from dataclasses import dataclass

from tabletop.net.album import Upload
from tabletop.net.feed import Feed
from tabletop.net.host_connections import Peer
from tabletop.session.session import AnySession


@dataclass
class _Game:
    seat: int
    session: AnySession
    album: Upload
    told_to: Peer | None = None  # The connection that has been given all of it.

    @property
    def over(self) -> bool:
        return self.session.match.to_act is None


class Backlog:
    """A game is owed from when the guest is first told of it, until it says that it has it all."""

    def __init__(self) -> None:
        self._owed: dict[str, _Game] = {}
        self._last_kept = ""

    @property
    def lacks_an_ending(self) -> bool:
        return any(game.over for game in self._owed.values())

    def note_kept(self, game: str) -> None:
        if self._owed.pop(game, None):
            self._last_kept = game

    def feeds(self, peer: Peer, seat: int, session: AnySession, album: Upload) -> "Feeds":
        """That game's, after those of the finished ones that are owed."""
        game, key = _Game(seat, session, album), session.setup.id
        self._owed = {other: old for other, old in self._owed.items() if old.over and other != key}
        earlier = [old for old in self._owed.values() if old.told_to is not peer]
        if key != self._last_kept:
            self._owed[key] = game
        return Feeds(peer, [*earlier, game])


class Feeds:
    """One game after another."""

    def __init__(self, peer: Peer, games: list[_Game]) -> None:
        self._peer, self._waiting = peer, deque(games)
        self._begin_next()

    def _begin_next(self) -> None:
        self._game = game = self._waiting.popleft()
        self._feed = Feed(self._peer, game.seat, game.session, game.album)

    @property
    def behind(self) -> bool:
        return self._feed.behind

    @property
    def pictures_sent(self) -> float:
        return self._feed.pictures_sent

    def tell(self) -> None:
        self._feed.tell()
        if self._game.over and not self._feed.behind:
            self._game.told_to = self._peer
            if self._waiting:
                self._begin_next()
