"""What the tabletop knows of King Kobold."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

import kingkobold
from kingkobold import events, tactics
from kingkobold.model import Move
from kingkobold.rules import PLAYERS, Refusal
from kingkobold.state import State, View
from tabletop.base.confidence import effect, note
from tabletop.content.deck_file import verify_faces
from tabletop.content.pictures import Album, copy_for_cards
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.board.own_pictures import copy_saved_pictures
from tabletop.games.kingkobold.board.paint_limits import limit_painting
from tabletop.games.kingkobold.files import BOARDS, DECKS
from tabletop.games.kingkobold.finds import finds
from tabletop.games.kingkobold.forecast import guess_the_winner
from tabletop.games.kingkobold.kit import NAME, HouseRules, RaceKit
from tabletop.games.kingkobold.known_luck import RaceLuck
from tabletop.games.kingkobold.lessons import TUTORIAL_BOARD, race_lessons
from tabletop.games.kingkobold.words import narrate
from tabletop.play.field_check import AllowedValues
from tabletop.play.game import Game, Guesser, read_file
from tabletop.play.lesson import Tutorial
from tabletop.play.match import Match
from tabletop.play.players import Tactics, at_random
from tabletop.play.seats import HUMAN


class KingKobold(Game[RaceKit, State, Move, events.Event, View]):
    name = NAME
    players = PLAYERS
    usual_seats = (HUMAN, "normal")
    guesses = 400
    crowns = True
    file_kinds = (BOARDS, DECKS)
    kit_type = RaceKit
    state_type = State
    view_type = View
    move_types = get_args(Move)
    event_types = get_args(events.Event)

    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> RaceKit:
        album: Album = {}
        return RaceKit(
            load_board(board or BOARDS.usual, album), read_file(DECKS, deck, album), album
        )

    def copy_pictures(self, kit: RaceKit) -> None:
        originals, kit.pictures = kit.pictures, {}
        copy_saved_pictures(kit.board, originals, kit.pictures)
        copy_for_cards(kit.deck.card, originals, kit.pictures)

    def verify_kit(self, kit: RaceKit) -> None:
        kit.board.land.verify_areas(sizes := kit.board.land.picture_sizes(kit.pictures))
        limit_painting(kit.board, sizes)
        verify_faces(kit.deck.card, kit.pictures)

    def with_house_rules(self, kit: RaceKit, house: Mapping[str, bool]) -> RaceKit:
        """The head start is the first seat's."""
        known = {name: on for name, on in house.items() if name in self.house_rules}
        head_start = 0 if known.pop("head_start", False) else None
        return replace(kit, house=HouseRules(head_start=head_start, **known))

    def rules(self, kit: RaceKit, players: int) -> kingkobold.Rules:
        return kit.rules(players)

    def tactics(self, kit: RaceKit, players: int) -> Mapping[str, Tactics[View, Move]]:
        """Only the house rules of two dice and two cards give them anything to differ on."""
        rules = kit.rules(players)
        return {
            "random": at_random,
            "easy": partial(tactics.choose_the_larger, rules),
            "normal": partial(tactics.choose_the_further, rules),
            "hard": partial(tactics.ponder, rules),
        }

    def comes_soon(self, opening: State, card: str) -> bool:
        return opening.deck[-1:] == [card]

    def whose_turn(self, view: View) -> int:
        return view.active

    def places(self, view: View) -> list[int]:
        return view.places

    def allowed_values(self, kit: RaceKit, players: int) -> AllowedValues:
        return {
            ("seat", "seats", "other", "challenger", "holder", "winner", "loser"): range(players),
            ("start", "end"): range(len(kit.board.squares)),
            ("pips",): range(1, 7),
            ("place",): range(2, players + 1),
            ("card", "cards"): {card.id for card in kit.deck.card},
        }

    def known_luck(self, kit: RaceKit, told: Sequence[events.Event], seat: int) -> RaceLuck:
        return RaceLuck(told, seat)

    def refusals(self) -> Iterable[str]:
        return Refusal

    def tutorials(self) -> Mapping[str, Tutorial[RaceKit, State, Move]]:
        return {NAME: Tutorial(0, lambda kit: race_lessons(kit.rules(2)), TUTORIAL_BOARD)}

    def narrate(self, kit: RaceKit, names: Sequence[str], event: events.Event) -> str | None:
        return narrate(event, names, kit.board, kit.card)

    def guesser(self, kit: RaceKit, players: int) -> Guesser[State]:
        return partial(guess_the_winner, kit.rules(players))

    def tally(self, match: Match[State, Move, events.Event, View]) -> Counter[str]:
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

    def finds(self, kit: RaceKit, told: Iterable[events.Event]) -> Iterable[tuple[int, str]]:
        return finds(kit, told)

    def statistics(self, tally: Counter[str], games: int) -> dict[str, object]:
        return {"mean_fights": tally["fights"] / games, "mean_cards": tally["cards"] / games}

    def report_lines(self, kit: RaceKit, tally: Counter[str], games: int) -> list[str]:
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


GAME = KingKobold()
