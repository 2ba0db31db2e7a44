"""What a race is played with, as a save holds it."""

from functools import cached_property

import msgspec

import kingkobold
from kingkobold import events
from kingkobold.model import Move
from kingkobold.state import View
from tabletop.content.pictures import Album
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.deck import KoboldCard, KoboldDeck
from tabletop.play.registry import GAMES
from tabletop.session.match_view import MatchView

NAME = "kingkobold"
CHAMPIONS = GAMES[NAME].figures


class HouseRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    exact_finish: bool = False
    two_dice: bool = False
    two_cards: bool = False
    everyone_finishes: bool = False
    head_start: int | None = None  # A seat.


class RaceKit(msgspec.Struct, dict=True):
    board: Board
    deck: KoboldDeck
    pictures: Album
    house: HouseRules = HouseRules()

    @cached_property
    def _cards(self) -> dict[str, KoboldCard]:
        return {card.id: card for card in self.deck.card}

    def card(self, name: str) -> KoboldCard:
        return self._cards[name]

    def rules(self, players: int) -> kingkobold.Rules:
        deck = [card.for_engine() for card in self.deck.card]
        house = msgspec.structs.asdict(self.house)
        return kingkobold.Rules(self.board.for_engine(), deck, players, **house)


RaceMatch = MatchView[RaceKit, Move, events.Event, View]
