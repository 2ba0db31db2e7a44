"""Puts together what a host tells of its games. It runs on the network's thread."""

import asyncio
import logging
from collections import Counter
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from tabletop.net.album import Download
from tabletop.net.messages import (
    Admitted,
    Dealt,
    FromHost,
    Greeting,
    History,
    Moved,
    Piece,
    RefusalError,
    Resigned,
    Roster,
    Shown,
)
from tabletop.net.step_decoder import (
    AnyReceivedSteps,
    AnyStepDecoder,
    ReceivedStep,
    ReceivedSteps,
    StepDecoder,
)
from tabletop.net.visit import Visit
from tabletop.net.whole_game import WholeGame
from tabletop.play.game import game_named
from tabletop.play.match import Match
from tabletop.play.setup import safely_named, verify_seats
from tabletop.storage.results import guests_stem

log = logging.getLogger(__name__)

MANY_EVENTS = 100  # A wild deck's move takes a while to check, as pictures do.
# Which game it is, only the host's messages tell.
_Step = ReceivedStep[Any, Any, Any]


class Arriving(NamedTuple):
    what: Literal["pictures", "moves"]
    done: int
    total: int


class CaughtUp(NamedTuple):
    decoder: AnyStepDecoder
    steps: list[_Step]
    hinted: bool
    resigned: int | None


News = FromHost | Arriving | CaughtUp | _Step | Match[Any, Any, Any, Any]


class GameReader:
    def __init__(self, kind: str, player: str) -> None:
        self.download = Download()
        self.history: History | None = None
        self._kind, self.player = kind, player
        self._visit = Visit()
        self._decoder: AnyStepDecoder | None = None
        self._received: AnyReceivedSteps | None = None  # Once the History's pictures have come.
        self._resigned: int | None = None
        self._whole: WholeGame[Any, Any, Any, Any, Any] | None = None

    @property
    def over(self) -> bool:
        steps = self._received.steps if self._received else []
        played_out = bool(steps) and steps[-1].after.to_act is None
        return played_out or self._resigned is not None

    async def read(self, message: FromHost | Piece) -> News | None:
        """A message that is no part of a game is given back as it is."""
        if not isinstance(message, Piece | Moved | Shown):
            await self._visit.pace()
        try:
            match message:
                case Greeting():
                    raise ValueError("it has greeted already")
                case Admitted():
                    self._visit.admit()
                case Roster():
                    return _checked(message)
                case History():
                    self.history, self._received, self._whole = message, None, None
                    self._resigned = None
                    self.download.expect(message)
                    return await self._take_pictures()
                case Piece(data):
                    self.download.add(data)
                    return await self._take_pictures()
                case Moved():
                    return await self._take_move(message)
                case Resigned(seat):
                    self._take_resignation(seat)
                case Dealt() | Shown():
                    return self._take_secret(message)
        except Exception as error:  # A stranger's values may make an engine raise anything.
            log.info("the host's %s is refused: %.200r", type(message).__name__, error)
            raise RefusalError("rubbish") from error
        return message

    async def _take_pictures(self) -> Arriving | CaughtUp:
        history, download, decoder = self.history, self.download, self._decoder
        if not (history and download.held):
            raise ValueError("no game has begun")
        if download.album is None:
            return Arriving("pictures", download.held.size, download.size)
        if not (decoder and (decoder.setup.id, decoder.seat) == (history.id, history.seat)):
            # Pictures take a while to check, and meanwhile the host must hear that we are here.
            decoder = await asyncio.to_thread(
                StepDecoder,
                game_named(history.game),
                history,
                download.album,
                self._kind,
                self.player,
            )
            self._visit.begin(guests_stem(decoder.setup.stem, decoder.seat))
            await asyncio.to_thread(download.remember)
        self._decoder, self._received = decoder, ReceivedSteps(decoder, history.moves)
        return self._progress()

    def _begun(self) -> tuple[History, AnyStepDecoder, AnyReceivedSteps]:
        if not (self.history and self._decoder and self._received):
            raise ValueError("no game has begun")
        return self.history, self._decoder, self._received

    def _caught_up(self) -> tuple[AnyStepDecoder, list[_Step]]:
        """Until then, the window still has the game before."""
        history, decoder, received = self._begun()
        if len(received.steps) < history.moves:
            raise ValueError("moves are missing")
        return decoder, received.steps

    def _progress(self) -> Arriving | CaughtUp:
        history, decoder, received = self._begun()
        if len(received.steps) < history.moves:
            return Arriving("moves", len(received.steps), history.moves)
        if history.resigned is not None:
            self._take_resignation(history.resigned)
        return CaughtUp(decoder, list(received.steps), history.hinted, history.resigned)

    def _take_resignation(self, seat: int) -> None:
        decoder, _ = self._caught_up()
        if self.over or not (decoder.game.offers_resigning and seat < decoder.rules.seats):
            raise ValueError("nobody can resign now")
        self._resigned = seat

    async def _take_move(self, moved: Moved) -> Arriving | CaughtUp | _Step:
        history, _, received = self._begun()
        if moved.number != len(received.steps) or self.over:
            raise ValueError("no such move is due")
        if len(moved.step.events) > MANY_EVENTS:
            self._received = None  # If the line is dropped meanwhile, the window misses this move.
            step = await asyncio.to_thread(received.add, moved.step)
            self._received = received
        else:
            step = received.add(moved.step)
        return step if moved.number >= history.moves else self._progress()

    def _take_secret(self, message: Dealt | Shown) -> Match[Any, Any, Any, Any] | None:
        decoder, steps = self._caught_up()
        if isinstance(message, Dealt):
            if self._whole or not self.over:
                raise ValueError("no deal is due")
            self._whole = WholeGame(decoder, steps, self._resigned, message)
        elif self._whole:
            self._whole.add(message)
        else:
            raise ValueError("the deal is missing")
        if not self._whole.complete:
            return None
        self._visit.save(guests_stem(decoder.setup.stem, decoder.seat), self._whole.size)
        return self._whole.match


def _checked(roster: Roster) -> Roster:
    verify_seats(game_named(roster.game), roster.seats)
    for seats in (roster.away, roster.stood_in):
        if not Counter(seats) <= Counter(range(len(roster.seats))):
            raise ValueError("there is no such seat")
    roster.seats = [replace(seat, player="") for seat in safely_named(roster.seats)]
    return roster
