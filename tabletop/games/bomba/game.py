"""Kapitan Bomba's entry in the registry."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, get_args

import msgspec

import bomba
from bomba import events
from bomba.moves import Move
from bomba.state import State
from bomba.tactics import hindsight
from bomba.tactics import normal as normal_player
from bomba.tactics.easy import choose_easily
from bomba.tactics.hard import ponder
from bomba.view import View
from tabletop.base.confidence import effect, note
from tabletop.base.paths import shipped
from tabletop.base.sliced import Sliced
from tabletop.content.pictures import Album
from tabletop.games.bomba.deck import BombaDeck, load_bomba_deck
from tabletop.games.bomba.words import Wording
from tabletop.i18n.translate import mark, plain, tr
from tabletop.play.game import Coach, Game
from tabletop.play.match import Match
from tabletop.play.players import Tactics, at_random
from tabletop.play.seats import HUMAN, SIDES

ENDINGS = ("planets", "aliens", "species")


class DuelKit(msgspec.Struct, dict=True):
    deck: BombaDeck
    pictures: Album

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.deck)


class KapitanBomba(Game[DuelKit]):
    name = "bomba"
    title = mark("Kapitan Bomba")
    players = range(2, 3)
    has_board = False
    figures = SIDES
    usual_seats = ("normal", HUMAN)
    tactics: ClassVar[Mapping[str, Tactics]] = {
        "random": at_random,
        "easy": choose_easily,
        "normal": normal_player.choose,
        "hard": ponder,
    }
    guesses = 24
    coach: ClassVar[Coach] = hindsight
    kit_type = DuelKit
    state_type = State
    view_type = View
    move_types = get_args(Move)
    event_types = get_args(events.Event)

    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> DuelKit:
        album: Album = {}
        return DuelKit(self.load_deck(deck, album), album)

    def load_deck(self, deck: Path | None, album: Album) -> BombaDeck:
        return load_bomba_deck(deck or shipped("assets/decks/bomba.toml"), album)

    def rules(self, kit: DuelKit, players: int) -> bomba.Rules:
        return bomba.Rules(kit.deck.for_engine())

    def narrate(self, kit: DuelKit, names: Sequence[str], event: events.Event) -> str | None:
        if event == events.Ended(None, "draw"):
            return tr("The duel is a draw.")
        deed = kit.wording.deed(event)
        return None if deed is None else plain(deed.told(names[deed.seat]))

    def guess(self, rules: bomba.Rules, state: State, chance: Random) -> Sliced[Sequence[float]]:
        sultans = yield from hindsight.sultans_chance(rules, state, chance)
        return sultans, 1 - sultans

    def tally(self, match: Match) -> Counter[str]:
        tally = Counter(turns=1)  # The first turn begins with the deal, and has no event.
        for seat, hand in enumerate(match.opening.hands):
            for card in set(hand):
                note(tally, f"dealt {card}", match.winner == seat)
        for planet in match.opening.sites:
            note(tally, f"laid out {planet}", match.winner == bomba.SULTAN)
        for event in (event for step in match.steps for event in step.events):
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
        lines = [f"Endings: {endings}", "", f"{'Uses':>7}  {'Effect':15}Card"]
        sultans = kit.deck.for_engine().copies[bomba.SULTAN]
        for card in kit.deck.cards:
            wins = tally[f"won by {bomba.SULTAN if card.id in sultans else bomba.CAPTAIN}"]
            worth = effect(tally, f"dealt {card.id}", games, wins)
            lines.append(f"{tally[f'used {card.id}'] / games:7.2f}  {worth:15}{card.name}")
        for planet in kit.deck.planet:
            worth = effect(tally, f"laid out {planet.id}", games, tally[f"won by {bomba.SULTAN}"])
            lines.append(f"{'':7}  {worth:15}{planet.name} (planet)")
        return [
            *lines,
            "Uses: in a game. Effect: points added to a side's win rate by being dealt the card,",
            "or to the Sultan's by beginning with the planet, with its 95% interval.",
        ]
