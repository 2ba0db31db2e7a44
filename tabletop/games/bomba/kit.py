"""What a duel is played with, as a save holds it."""

from functools import cached_property

import msgspec

import bomba
from bomba import events
from bomba.goal import USUAL_GOAL
from bomba.moves import Move
from bomba.position import RulesFromPosition
from bomba.view import View
from tabletop.content.pictures import Album
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.missions.model import Mission
from tabletop.games.bomba.words import Wording
from tabletop.play.registry import GAMES
from tabletop.session.match_view import MatchView

NAME = "bomba"
SIDES = GAMES[NAME].figures


class DuelKit(msgspec.Struct, dict=True, omit_defaults=True):
    deck: BombaDeck
    pictures: Album
    mission: Mission | None = None

    @cached_property
    def rules(self) -> bomba.Rules:
        """One for all who ask, so that they share what its cards have worked out."""
        cards = self.deck.for_engine()
        if mission := self.mission:
            return RulesFromPosition(cards.played_for(mission.goal), mission.position)
        return bomba.Rules(cards)

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.deck, self.mission.goal if self.mission else USUAL_GOAL)


def mission_of(kit: DuelKit) -> Mission:
    """For a kit that is known to have one."""
    assert kit.mission is not None
    return kit.mission


DuelMatch = MatchView[DuelKit, Move, events.Event, View]
