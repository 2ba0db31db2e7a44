"""What the tabletop knows of Kapitan Bomba."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import get_args

import bomba
from bomba import events
from bomba.legal import Refusal
from bomba.moves import Move
from bomba.state import State
from bomba.tactics import hindsight
from bomba.tactics import normal as normal_player
from bomba.tactics.easy import choose_easily
from bomba.tactics.hard import ponder
from bomba.view import View
from tabletop.base.confidence import effect, note
from tabletop.base.sliced import Sliced
from tabletop.content.deck_file import verify_faces
from tabletop.content.pictures import Album, copy_for_cards
from tabletop.games.bomba.coach import DuelCoach
from tabletop.games.bomba.deck import BombaDeck, load_bomba_deck
from tabletop.games.bomba.kit import NAME, DuelKit
from tabletop.games.bomba.lessons import captains_lessons, sultans_lessons
from tabletop.i18n.translate import plain, tr
from tabletop.play.field_check import AllowedValues
from tabletop.play.file_kind import DeckKind
from tabletop.play.game import Game, Guesser, read_file
from tabletop.play.lesson import Tutorial
from tabletop.play.match import Match
from tabletop.play.players import Tactics, at_random
from tabletop.play.protocols import Coach
from tabletop.play.seats import HUMAN

ENDINGS = ("planets", "aliens", "species")


class _Decks(DeckKind[BombaDeck]):
    keys = BombaDeck.__struct_fields__

    def read(self, path: Path, album: Album) -> BombaDeck:
        return load_bomba_deck(path, album)

    def summary(self, content: BombaDeck) -> str:
        return content.summary()


DECKS = _Decks(NAME)


class KapitanBomba(Game[DuelKit, State, Move, events.Event, View]):
    name = NAME
    players = range(2, 3)
    usual_seats = ("normal", HUMAN)
    guesses = 24
    slow_levels = ("hard",)
    file_kinds = (DECKS,)
    kit_type = DuelKit
    state_type = State
    view_type = View
    move_types = get_args(Move)
    event_types = get_args(events.Event)

    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> DuelKit:
        album: Album = {}
        return DuelKit(read_file(DECKS, deck, album), album)

    def copy_pictures(self, kit: DuelKit) -> None:
        originals, kit.pictures = kit.pictures, {}
        copy_for_cards([*kit.deck.cards, *kit.deck.planet], originals, kit.pictures)

    def verify_kit(self, kit: DuelKit) -> None:
        verify_faces([*kit.deck.cards, *kit.deck.planet], kit.pictures)

    def rules(self, kit: DuelKit, players: int) -> bomba.Rules:
        return kit.rules

    def tactics(self, kit: DuelKit, players: int) -> Mapping[str, Tactics[View, Move]]:
        return {
            "random": at_random,
            "easy": partial(choose_easily, kit.rules),
            "normal": partial(normal_player.choose, kit.rules),
            "hard": partial(ponder, kit.rules),
        }

    def whose_turn(self, view: View) -> int:
        return view.active

    def allowed_values(self, kit: DuelKit, players: int) -> AllowedValues:
        cards = kit.rules.cards
        return {
            ("seat", "winner"): range(players),
            ("planet", "start", "end", "to"): cards.planets,
            ("alien", "aliens"): cards.aliens,
            ("weapons",): cards.weapons,
            ("card", "cards", "discards"): {*cards.aliens, *cards.weapons, *cards.tricks},
            ("count",): range(1, max(copies.total() for copies in cards.copies) + 1),
            ("strength",): range(-99, 1_000_000_000),
        }

    def refusals(self) -> Iterable[str]:
        return Refusal

    def tutorials(self) -> Mapping[str, Tutorial[DuelKit, State, Move]]:
        return {
            "sultan": Tutorial(bomba.SULTAN, lambda kit: sultans_lessons(kit.rules.cards)),
            "captain": Tutorial(bomba.CAPTAIN, lambda kit: captains_lessons(kit.rules.cards)),
        }

    def narrate(self, kit: DuelKit, names: Sequence[str], event: events.Event) -> str | None:
        if event == events.Ended(None, "draw"):
            return tr("The duel is a draw.")
        deed = kit.wording.deed(event)
        return None if deed is None else plain(deed.told(names[deed.seat]))

    def coach(self, kit: DuelKit) -> Coach[Move, View]:
        return DuelCoach(kit)

    def guesser(self, kit: DuelKit, players: int) -> Guesser[State]:
        def guess(state: State, chance: Random) -> Sliced[Sequence[float]]:
            sultans = yield from hindsight.sultans_chance(kit.rules, state, chance)
            return sultans, 1 - sultans

        return guess

    def tally(self, match: Match[State, Move, events.Event, View]) -> Counter[str]:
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

    def statistics(self, tally: Counter[str], games: int) -> dict[str, object]:
        return {"endings": {ending: tally[ending] for ending in ENDINGS}}

    def report_lines(self, kit: DuelKit, tally: Counter[str], games: int) -> list[str]:
        endings = ", ".join(f"{ending} {tally[ending]}" for ending in ENDINGS)
        lines = [f"Endings: {endings}", "", f"{'Uses':>7}  {'Effect':15}Card"]
        sultans = kit.rules.cards.copies[bomba.SULTAN]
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


GAME = KapitanBomba()
