"""What one guest is told of one game. A long game is told a little in each frame."""

import time
from collections.abc import Iterator
from typing import Generic

import msgspec

from tabletop.base.sliced import SLICE_SECONDS
from tabletop.net.album import Upload
from tabletop.net.host_connections import Peer
from tabletop.net.messages import AlbumPart, Dealt, History, Moved, Piece, Resigned, SentStep, Shown
from tabletop.play.codec import tagged
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.session.session import Session

SECONDS = SLICE_SECONDS / 4  # In a frame, which up to four guests share.


class Feed(Generic[Kit, State, Move, Event, View]):
    def __init__(
        self, peer: Peer, seat: int, session: Session[Kit, State, Move, Event, View], album: Upload
    ) -> None:
        self._peer, self._seat, self._album = peer, seat, album
        self._setup, self._match = session.setup, session.match
        self._told = 0  # Each move; then, if the game is over, the deal and each move in full.
        self.pictures_sent = 1.0  # Their share.
        match = self._match
        self._resigned = match.resigned  # As the guest has been told.
        so_far = len(match.steps), seat in match.hinted, match.resigned
        peer.outbox.post_each(self._introduction(match.view_after(0, seat), so_far))

    @property
    def behind(self) -> bool:
        moves = len(self._match.steps)
        return self._told < (2 * moves + 1 if self._match.to_act is None else moves)

    def tell(self) -> None:
        """The next thing at least, and more if there is time."""
        until = time.perf_counter() + SECONDS
        while self.behind:
            self._tell_of_resigning()
            self._peer.outbox.post(self._next())
            self._told += 1
            if time.perf_counter() >= until:
                break

    def _tell_of_resigning(self) -> None:
        seat = self._match.resigned
        if seat is not None and seat != self._resigned and self._told == len(self._match.steps):
            self._resigned = seat
            self._peer.outbox.post(Resigned(seat))

    def _introduction(
        self, opening: View, so_far: tuple[int, bool, int | None]
    ) -> Iterator[History | Piece]:
        """On the network's thread, as fast as the line takes it."""
        peer, setup, album = self._peer, self._setup, self._album
        held = peer.album
        sent = held.size if held and held.id == album.id and held.size <= album.size else 0
        kit = {**msgspec.to_builtins(setup.kit, builtin_types=[bytes]), "pictures": {}}
        facts = setup.game.name, setup.id, setup.started, setup.seats, self._seat
        yield History(*facts, kit, album.sizes, AlbumPart(album.id, sent), opening, *so_far)
        for piece in album.pieces(sent):
            yield Piece(piece)
            sent += len(piece)
            self.pictures_sent = sent / album.size
        peer.album = AlbumPart(album.id, sent)

    def _next(self) -> Moved | Dealt | Shown:
        match, number = self._match, self._told
        if number < len(match.steps):
            return Moved(number, self._as_seen(number))
        if number == len(match.steps):
            return Dealt(match.seed, match.opening, sorted(match.hinted))
        step = match.steps[number - len(match.steps) - 1]
        return Shown(tagged(step.move), [tagged(event) for event in step.events], step.state)

    def _as_seen(self, number: int) -> SentStep:
        """All of it comes through the filter that the host's own screen uses."""
        match, seat = self._match, self._seat
        step = match.steps[number]
        return SentStep(
            step.seat,
            tagged(step.move) if step.seat == seat else None,
            [tagged(match.rules.seen(event, seat)) for event in step.events],
            len(match.unfold(number, seat)) == len(step.events),
            match.view_after(number + 1, seat),
        )
