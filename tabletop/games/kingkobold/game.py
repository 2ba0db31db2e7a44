"""King Kobold's entry in the registry."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, get_args

import msgspec

import kingkobold
from kingkobold import events, tactics
from kingkobold.model import Move
from kingkobold.rules import PLAYERS
from kingkobold.state import State, View
from tabletop.base.confidence import effect, note
from tabletop.base.paths import shipped
from tabletop.base.sliced import Sliced
from tabletop.content.pictures import Album
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.deck import KoboldCard, KoboldDeck, load_kobold_deck
from tabletop.games.kingkobold.words import narrate
from tabletop.i18n.translate import mark
from tabletop.play.game import Game
from tabletop.play.match import Match
from tabletop.play.players import Tactics, at_random
from tabletop.play.seats import CHAMPIONS, HUMAN


class HouseRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    exact_finish: bool = False
    two_dice: bool = False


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


class KingKobold(Game[RaceKit]):
    name = "kingkobold"
    title = mark("King Kobold")
    players = PLAYERS
    has_board = True
    figures = CHAMPIONS
    usual_seats = (HUMAN, "normal")
    # Only the house rule of two dice gives them anything to differ on.
    tactics: ClassVar[Mapping[str, Tactics]] = {
        "random": at_random,
        "easy": tactics.choose_the_larger,
        "normal": tactics.choose_the_further,
        "hard": tactics.ponder,
    }
    guesses = 400
    kit_type = RaceKit
    state_type = State
    view_type = View
    move_types = get_args(Move)
    event_types = get_args(events.Event)

    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> RaceKit:
        album: Album = {}
        return RaceKit(
            load_board(board or shipped("maps/indaria.tmx"), album),
            self.load_deck(deck, album),
            album,
        )

    def load_deck(self, deck: Path | None, album: Album) -> KoboldDeck:
        return load_kobold_deck(deck or shipped("assets/decks/kingkobold.toml"), album)

    def with_house_rules(self, kit: RaceKit, house: Mapping[str, bool]) -> RaceKit:
        known = {name: on for name, on in house.items() if name in HouseRules.__struct_fields__}
        return RaceKit(kit.board, kit.deck, kit.pictures, HouseRules(**known))

    def rules(self, kit: RaceKit, players: int) -> kingkobold.Rules:
        deck = [card.for_engine() for card in kit.deck.card]
        return kingkobold.Rules(
            kit.board.for_engine(), deck, players, **msgspec.structs.asdict(kit.house)
        )

    def narrate(self, kit: RaceKit, names: Sequence[str], event: events.Event) -> str | None:
        return narrate(event, names, kit.board, kit.card)

    def guess(
        self, rules: kingkobold.Rules, state: State, chance: Random
    ) -> Sliced[Sequence[float]]:
        """Run the race to its end."""
        world = rules.imagine(rules.view(state, None), chance)
        while moves := rules.moves(world):
            move = moves[0]
            if len(moves) > 1:
                move = tactics.choose_the_further(rules, rules.view(world, None), moves, chance)
            rules.play(world, move, chance)
            if world.cards_this_turn or world.turns % 16 == 0:
                yield
        return [seat == world.winner for seat in range(rules.seats)]

    def tally(self, match: Match) -> Counter[str]:
        tally: Counter[str] = Counter()
        for event in (event for step in match.steps for event in step.events):
            if isinstance(event, events.Drew):
                note(tally, "cards", event.seat == match.winner)
                note(tally, f"drew {event.card}", event.seat == match.winner)
            tally["turns"] += isinstance(event, events.TurnBegan)
            tally["fights"] += isinstance(event, events.FightBegan)
        return tally

    def rolls(self, told: Iterable[events.Event]) -> Iterable[tuple[int, int]]:
        for event in told:
            if isinstance(event, events.Rolled):
                yield event.seat, event.pips
            elif isinstance(event, events.RolledTwo):
                yield from ((event.seat, pips) for pips in event.pips)

    def statistics(self, tally: Counter[str], games: int) -> dict[str, Any]:
        return {"mean_fights": tally["fights"] / games, "mean_cards": tally["cards"] / games}

    def remarks(self, kit: RaceKit, tally: Counter[str], games: int) -> list[str]:
        return [
            f"Fights in a game: {tally['fights'] / games:.1f}",
            f"Cards drawn in a game: {tally['cards'] / games:.1f}",
            "",
            f"{'Draws':>7}  {'Effect':15}Card",
            *(
                f"{tally[f'drew {card.id}'] / games:7.2f}  "
                f"{effect(tally, f'drew {card.id}', tally['cards'], tally['cards and won']):15}"
                f"{card.name}"
                for card in kit.deck.card
            ),
            "Draws: in a game. Effect: points added to a kobold's win rate by drawing this card",
            "and not another, with a 95% interval that treats draws as independent.",
        ]
