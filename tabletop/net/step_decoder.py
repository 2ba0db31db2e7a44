"""Makes engine values of what a host sends, and checks them as it would a stranger's file."""

from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import datetime
from random import Random
from typing import Any, Generic, NamedTuple

import msgspec

from tabletop.content.deck_file import LARGEST_DECK_FILE
from tabletop.content.pictures import Album, verify_copies
from tabletop.net.messages import History, SentStep
from tabletop.play.chance import fresh_seed
from tabletop.play.codec import Decoder
from tabletop.play.game import Game
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.retelling import retell
from tabletop.play.seats import HUMAN, REMOTE
from tabletop.play.setup import MatchSetup, safely_named, verify_seats
from tabletop.storage.save_format import LARGEST_SAVE

LARGEST_DECK = 4 * LARGEST_DECK_FILE  # As JSON, which spells out what a file may leave unsaid.
LONGEST_DATE = 50
# A guest keeps every view of a game. These reckon their memory in bytes, on the high side.
MOST_KEPT = 2 * LARGEST_SAVE
FOR_A_POSITION = 1024
FOR_A_LETTER_SENT = 16  # Of JSON.
FOR_A_LETTER_RETOLD = 2  # The engine's views share their strings.


class Position(NamedTuple, Generic[View]):
    """All that a guest knows of one moment."""

    own: View
    public: View
    to_act: int | None
    winner: int | None


class ReceivedStep(NamedTuple, Generic[Move, Event, View]):
    seat: int
    move: Move | None
    events: Sequence[Event]
    during: Sequence[Position[View]]  # After each event, unless the rules have changed since.
    after: Position[View]


class StepDecoder(Generic[Kit, State, Move, Event, View]):
    """For one game. It raises ValueError or LookupError for what makes no sense."""

    def __init__(
        self,
        game: Game[Kit, State, Move, Event, View],
        history: History,
        album: Album,
        kind: str,
        player: str,
    ) -> None:
        verify_seats(game, history.seats)
        if len(history.started) > LONGEST_DATE:
            raise ValueError("that is no date")
        datetime.fromisoformat(history.started)
        kit = _checked_kit(game, history, album)
        kinds = [REMOTE if seat.kind == HUMAN else seat.kind for seat in history.seats]
        kinds[history.seat] = kind
        # The host's ids mean nothing here, or somebody else.
        seats = [replace(s, kind=k, player="") for s, k in zip(history.seats, kinds, strict=True)]
        seats[history.seat] = replace(seats[history.seat], player=player)
        # The seed is the guest's own, for its hints. The host's is secret until the end.
        self.setup = MatchSetup(
            game, kit, safely_named(seats), fresh_seed(), history.started, history.id, False
        )
        self.values = Decoder(game, kit, len(seats))
        self.game, self.seat, self.rules = game, history.seat, self.values.rules
        self.opening = self.position(self.world(self.values.view(history.opening)))
        if self.opening.to_act is None:
            raise ValueError("the game is over before it begins")

    def world(self, view: View) -> State:
        """One that fits the view, and is checked as a save's. Any would give the same position."""
        world = self.rules.imagine(view, Random(0))
        self.rules.verify(world)
        if self.rules.view(world, self.seat) != view:
            raise ValueError("the view is not this seat's, or its counts are wrong")
        return world

    def position(self, world: State) -> Position[View]:
        rules = self.rules
        own, public = rules.view(world, self.seat), rules.view(world, None)
        return Position(own, public, rules.to_act(world), rules.winner(world))


def _checked_kit(game: Game[Kit, State, Move, Event, View], history: History, album: Album) -> Kit:
    kit = msgspec.convert({**history.kit, "pictures": {}}, game.kit_type)
    if game.mission(kit):
        raise ValueError("a mission can't be hosted")  # Played again, it would earn stars here.
    if _letters(kit.deck) > LARGEST_DECK:
        raise ValueError("no file holds such a deck")
    verify_copies(album)
    kit.pictures.update(album)
    game.copy_pictures(kit)
    game.verify_kit(kit)
    return kit


class ReceivedSteps(Generic[Kit, State, Move, Event, View]):
    """A game's moves as one connection tells them. It raises as a `StepDecoder` does."""

    def __init__(self, decoder: StepDecoder[Kit, State, Move, Event, View], earlier: int) -> None:
        self.steps: list[ReceivedStep[Move, Event, View]] = []
        self._decoder, self._latest, self._kept = decoder, decoder.opening, 0
        self._earlier = earlier  # So many may come from a save, and so from other rules.

    def add(self, sent: SentStep) -> ReceivedStep[Move, Event, View]:
        """A new move must be one that the rules allow. An earlier one need only be fit for a save.

        If that can't be played again it is skipped over, unanimated, as a save's is.
        """
        decoder, before = self._decoder, self._latest
        if sent.seat != before.to_act or (sent.move is None) == (sent.seat == decoder.seat):
            raise ValueError("the move is out of turn")
        self._count(FOR_A_LETTER_SENT * _letters((sent.move, sent.events)))
        move = None if sent.move is None else decoder.values.move(sent.move)
        events = [decoder.values.event(event) for event in sent.events]
        view, is_new = decoder.values.view(sent.view), len(self.steps) >= self._earlier
        during: list[Position[View]] = []
        after = None
        if sent.unfolds:
            luck = decoder.game.known_luck(decoder.setup.kit, events, decoder.seat)
            if retold := retell(decoder.rules, before.own, luck, move, self._keep):
                during, after = retold[0], self._keep(retold[1])
        if after is None or after.own != view:
            if is_new:
                raise ValueError("the rules allow no such move")
            self._count(FOR_A_LETTER_SENT * _letters(view))
            after = self._keep(decoder.world(view))
        self.steps.append(step := ReceivedStep(sent.seat, move, events, during, after))
        return step

    def _keep(self, world: State) -> Position[View]:
        latest, new = self._latest, self._decoder.position(world)
        own = self._sharing(latest.own, new.own)
        public = own if new.public == own else self._sharing(latest.public, new.public)
        self._count(FOR_A_POSITION)
        self._latest = new._replace(own=own, public=public)
        return self._latest

    def _sharing(self, before: Any, view: Any) -> Any:
        """Each view shares with the last the piles that have not changed."""
        old = {field.name: getattr(before, field.name) for field in fields(view)}
        same = {name: was for name, was in old.items() if was == getattr(view, name)}
        changed = [getattr(view, name) for name in old.keys() - same.keys()]
        self._count(FOR_A_LETTER_RETOLD * _letters(changed))
        return replace(view, **same)

    def _count(self, size: int) -> None:
        self._kept += size
        if self._kept > MOST_KEPT:
            raise ValueError("the game is too long")


def _letters(value: object) -> int:
    return len(msgspec.json.encode(value))


AnyStepDecoder = StepDecoder[Any, Any, Any, Any, Any]
AnyReceivedSteps = ReceivedSteps[Any, Any, Any, Any, Any]
