"""What a duel is played with, as a save holds it."""

from functools import cached_property

import msgspec

import bomba
from bomba import events
from bomba.moves import Move
from bomba.view import View
from tabletop.content.pictures import Album
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.words import Wording
from tabletop.play.registry import GAMES
from tabletop.session.match_view import MatchView

NAME = "bomba"
SIDES = GAMES[NAME].figures


class DuelKit(msgspec.Struct, dict=True):
    deck: BombaDeck
    pictures: Album

    @cached_property
    def rules(self) -> bomba.Rules:
        """One for all who ask, so that they share what its cards have worked out."""
        return bomba.Rules(self.deck.for_engine())

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.deck)


DuelMatch = MatchView[DuelKit, Move, events.Event, View]
