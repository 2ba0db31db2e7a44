"""Puts together what a host tells of its games. It runs on the network's thread."""

import asyncio
from typing import Any, Literal, NamedTuple

import msgspec

from tabletop.net.album import Download
from tabletop.net.messages import (
    Dealt,
    FromHost,
    History,
    Moved,
    Piece,
    RefusalError,
    Resigned,
    Roster,
    Shown,
)
from tabletop.net.step_decoder import AnyStepDecoder, ReceivedStep, StepDecoder
from tabletop.net.whole_game import WholeGame
from tabletop.play.game import game_named
from tabletop.play.match import Match
from tabletop.play.setup import safely_named, verify_seats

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
        self._decoder: AnyStepDecoder | None = None
        self._steps: list[_Step] = []
        self._resigned: int | None = None
        self._whole: WholeGame[Any, Any, Any, Any, Any] | None = None

    @property
    def over(self) -> bool:
        played_out = bool(self._steps) and self._steps[-1].after.to_act is None
        return played_out or self._resigned is not None

    async def read(self, message: FromHost | Piece) -> News | None:
        try:
            match message:
                case Roster():
                    return _checked(message)
                case History():
                    self.history, self._steps, self._whole = message, [], None
                    self._resigned = None
                    self.download.expect(message)
                    return await self._take_pictures()
                case Piece(data):
                    self.download.add(data)
                    return await self._take_pictures()
                case Moved():
                    return self._take_move(message)
                case Resigned(seat):
                    self._take_resignation(seat)
                case Dealt() | Shown():
                    return self._take_secret(message)
        except (msgspec.MsgspecError, ValueError, LookupError, RecursionError) as error:
            raise RefusalError("rubbish") from error
        return message

    async def _take_pictures(self) -> Arriving | CaughtUp:
        history, download, known = self.history, self.download, self._decoder
        assert history and download.held
        if download.album is None:
            return Arriving("pictures", download.held.size, download.size)
        if not (known and (known.setup.id, known.seat) == (history.id, history.seat)):
            # Pictures take a while to check, and meanwhile the host must hear that we are here.
            self._decoder = await asyncio.to_thread(
                StepDecoder,
                game_named(history.game),
                history,
                download.album,
                self._kind,
                self.player,
            )
            await asyncio.to_thread(download.remember)
        return self._progress()

    def _begun(self) -> tuple[History, AnyStepDecoder]:
        if not (self.history and self._decoder) or self.download.album is None:
            raise ValueError("no game has begun")
        return self.history, self._decoder

    def _progress(self) -> Arriving | CaughtUp:
        (history, decoder), steps = self._begun(), self._steps
        if len(steps) < history.moves:
            return Arriving("moves", len(steps), history.moves)
        if history.resigned is not None:
            self._take_resignation(history.resigned)
        return CaughtUp(decoder, list(steps), history.hinted, history.resigned)

    def _take_resignation(self, seat: int) -> None:
        history, decoder = self._begun()
        possible = decoder.game.offers_resigning and seat < decoder.rules.seats
        if not possible or self.over or len(self._steps) < history.moves:
            raise ValueError("nobody can resign now")
        self._resigned = seat

    def _take_move(self, moved: Moved) -> Arriving | CaughtUp | _Step:
        history, decoder = self._begun()
        if moved.number != len(self._steps) or self.over:
            raise ValueError("no such move is due")
        self._steps.append(step := decoder.decode(moved.step))
        return step if moved.number >= history.moves else self._progress()

    def _take_secret(self, message: Dealt | Shown) -> Match[Any, Any, Any, Any] | None:
        if isinstance(message, Dealt):
            if not self.over:
                raise ValueError("the game goes on")
            self._whole = WholeGame(self._begun()[1], self._steps, self._resigned, message)
        elif self._whole:
            self._whole.add(message)
        else:
            raise ValueError("the deal is missing")
        return self._whole.match if self._whole.complete else None


def _checked(roster: Roster) -> Roster:
    verify_seats(game_named(roster.game), roster.seats)
    if not {*roster.away, *roster.stood_in} <= set(range(len(roster.seats))):
        raise ValueError("there is no such seat")
    roster.seats = safely_named(roster.seats)
    return roster
