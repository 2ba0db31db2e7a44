"""King Kobold's entry in the registry."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, get_args

import msgspec

import kingkobold
from kingkobold import events
from kingkobold.model import Move
from kingkobold.rules import PLAYERS
from kingkobold.state import State
from tabletop.chairs import Tactics, at_random
from tabletop.content.board import Board
from tabletop.content.kobold_deck import KoboldCard, KoboldDeck, load_kobold_deck
from tabletop.content.pictures import Album
from tabletop.content.tiled import load_board
from tabletop.games.figures import effect, note
from tabletop.games.game import Game
from tabletop.games.race_words import narrate
from tabletop.language import mark
from tabletop.match import Match
from tabletop.places import shipped
from tabletop.seats import CHAMPIONS, HUMAN, LEVELS
from tabletop.thinking import Thought


class RaceKit(msgspec.Struct):
    board: Board
    deck: KoboldDeck
    pictures: Album

    def card(self, name: str) -> KoboldCard:
        return {card.id: card for card in self.deck.card}[name]


class KingKobold(Game[RaceKit]):
    name = "kingkobold"
    title = mark("King Kobold")
    players = PLAYERS
    has_board = True
    figures = CHAMPIONS
    usual_seats = (HUMAN, "normal")
    # A race offers one move at a time, so every level plays alike.
    tactics: ClassVar[Mapping[str, Tactics]] = dict.fromkeys(LEVELS, at_random)
    guesses = 400
    kit_type = RaceKit
    state_type = State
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

    def rules(self, kit: RaceKit, players: int) -> kingkobold.Rules:
        deck = [card.for_engine() for card in kit.deck.card]
        return kingkobold.Rules(kit.board.for_engine(), deck, players)

    def narrate(self, kit: RaceKit, names: Sequence[str], event: events.Event) -> str | None:
        return narrate(event, names, kit.board, kit.card)

    def guess(
        self, rules: kingkobold.Rules, state: State, chance: Random
    ) -> Thought[Sequence[float]]:
        """Run the race to its end."""
        world = rules.imagine(rules.view(state, None), chance)
        while moves := rules.moves(world):
            rules.play(world, moves[0], chance)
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
        return ((event.seat, event.pips) for event in told if isinstance(event, events.Rolled))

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
