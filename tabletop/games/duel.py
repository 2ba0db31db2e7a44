"""Kapitan Bomba's entry in the registry."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, get_args

import msgspec

import bomba
from bomba import events, tactics
from bomba.moves import Move
from bomba.state import State
from tabletop.chairs import Tactics, at_random
from tabletop.content.bomba_deck import BombaDeck, load_bomba_deck
from tabletop.content.pictures import Album
from tabletop.games.duel_words import Wording
from tabletop.games.game import Game
from tabletop.places import shipped
from tabletop.seats import HUMAN, SIDES

ENDINGS = ("planets", "aliens", "species")


class DuelKit(msgspec.Struct):
    deck: BombaDeck
    pictures: Album


class KapitanBomba(Game[DuelKit]):
    name = "bomba"
    title = "Kapitan Bomba"
    players = range(2, 3)
    has_board = False
    figures = SIDES
    usual_seats = ("normal", HUMAN)
    tactics: ClassVar[Mapping[str, Tactics]] = {"random": at_random, "normal": tactics.choose}
    kit_type = DuelKit
    state_type = State
    move_types = get_args(Move)
    event_types = get_args(events.Event)

    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> DuelKit:
        album: Album = {}
        return DuelKit(load_bomba_deck(deck or shipped("assets/decks/bomba.toml"), album), album)

    def rules(self, kit: DuelKit, players: int) -> bomba.Rules:
        return bomba.Rules(kit.deck.for_engine())

    def narrate(self, kit: DuelKit, names: Sequence[str], event: events.Event) -> str | None:
        if event == events.Ended(None, "draw"):
            return "The duel is a draw."
        deed = Wording(kit.deck).deed(event)
        return None if deed is None else f"{names[deed.seat]} {deed.verb} {deed.rest}"

    def tally(self, told: Iterable[events.Event]) -> Counter[str]:
        tally = Counter(turns=1)  # The first turn begins with the deal, and has no event.
        for event in told:
            match event:
                case events.TurnBegan():
                    tally["turns"] += 1
                case events.Ended(ending=ending):
                    tally[ending] += 1
                case events.Played(card=card):
                    tally[f"used {card}"] += 1
                case events.Placed(aliens=cards) | events.Fought(weapons=cards):
                    tally.update(f"used {card}" for card in cards)
        return tally

    def statistics(self, tally: Counter[str], games: int) -> dict[str, Any]:
        return {"endings": {ending: tally[ending] for ending in ENDINGS}}

    def remarks(self, kit: DuelKit, tally: Counter[str], games: int) -> list[str]:
        endings = ", ".join(f"{ending} {tally[ending]}" for ending in ENDINGS)
        uses = [f"{tally[f'used {card.id}'] / games:7.2f}  {card.name}" for card in kit.deck.cards]
        return [f"Endings: {endings}", "Uses of each card in a game:", *uses]
