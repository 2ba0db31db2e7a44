"""Seeded decks and positions at the edge of what `check` accepts, for benchmarks and tests."""

from random import Random
from typing import Any

import msgspec

from bomba import CAPTAIN, SULTAN, Rules
from bomba.abilities import TRIGGERS, AbilityKind
from bomba.cards import ONLY_FOR
from bomba.state import State
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.kingkobold.deck import KoboldDeck
from tabletop.games.kingkobold.kit import HouseRules, RaceKit

Table = dict[str, Any]  # As in a deck's file.


def wild_duel_deck(chance: Random, most_cards: int = 10_000) -> Table:
    def kinds(section: str, *counts: int) -> list[Table]:
        count = min(chance.choice(counts), most_cards // 4)
        copies = min(chance.choice((1, 3, 12, 1000)), most_cards // 4 // max(1, count))
        return [
            {"id": f"{section}{n}", "title": f"{section.title()} {n}", "copies": copies}
            for n in range(count)
        ]

    def effects(seat: int) -> list[Table]:
        few = chance.choice((1, 3, 10))
        possible: list[Table] = [
            *({"kind": kind} for kind in ("multi_fight", "double", "recover", "move_alien")),
            *({"kind": kind, "strength": few} for kind in ("power", "trap")),
            {"kind": "send_back"},
            *({"kind": "move_eagle", "to": to} for to in ("planet", "space")),
            *(
                {"kind": kind, "cards": few}
                for kind in ("draw", "draw", "draw", "discard", "reveal")
            ),
            *({"kind": "deploy", "aliens": few} for _ in range(3)),
            {"kind": "eliminate", "strength": chance.randint(0, 3)},
            {"kind": "modify_planet", "strength": chance.randint(-9, 99)},
        ]
        own = [effect for effect in possible if ONLY_FOR.get(effect["kind"], seat) == seat]
        return chance.choices(own, k=chance.choice((1, 1, 1, 2, 2, 20)))

    def tricks(section: str, seat: int) -> list[Table]:
        return [
            card | {"star": chance.random() < 0.8, "effects": effects(seat)}
            for card in kinds(section, 1, 3, 8, 30, 500)
        ]

    def strengths() -> list[int]:
        return [chance.randint(0, 2 + n) for n in range(chance.choice((1, 3, 3, 20)))]

    def abilities(on_planet: bool) -> list[Table]:
        few, who = chance.choice((1, 3, 10)), chance.choice(("sultan", "captain"))
        keys: dict[AbilityKind, Table] = {
            **{kind: {"strength": few} for kind in ("boost", "eagle_bonus", "eliminate", "summon")},
            **{kind: {"strength": chance.randint(-9, 9)} for kind in ("armour", "modify_planet")},
            **{kind: {"who": who, "cards": few} for kind in ("draw", "discard", "reveal")},
            "recover": {"who": who},
            "landing_limit": {"aliens": chance.randint(1, 2)},
            "eagle_to_space": {"kind": "move_eagle", "to": "space"},
        }
        possible = [kind for kind, triggers in TRIGGERS.items() if triggers[on_planet]]
        return [
            {"kind": kind, "when": chance.choice(TRIGGERS[kind][on_planet]), **keys.get(kind, {})}
            for kind in chance.choices(possible, k=chance.choice(most_abilities))
        ]

    most_abilities = chance.choice(((0,), (0, 1), (3,)))
    toughest, planet = chance.choice((1, 4, 4, 99)), chance.choice((9, 20, 99))
    return {
        "weapon": [
            card | {"strengths": strengths(), "further": chance.randint(0, 2)}
            for card in kinds("weapon", 1, 3, 8, 12, 40, 2000)
        ],
        "alien": [
            card | {"strength": chance.randint(0, toughest), "abilities": abilities(False)}
            for card in kinds("alien", 1, 8, 12, 30, 2000)
        ],
        "patrol": tricks("patrol", CAPTAIN),
        "sultan": tricks("sultan", SULTAN),
        "planet": [
            {"id": f"planet{n}", "title": f"Planet {n}", "strength": planet}
            | {"abilities": abilities(True)}
            for n in range(min(most_cards, chance.choice((7, 7, 40, 2000))))
        ],
    }


def duel_kit(deck: Table) -> DuelKit:
    return DuelKit(msgspec.convert(deck, BombaDeck), {})


def wild_position(rules: Rules, chance: Random) -> State:
    """As if both sides had drawn, landed and discarded all that they could."""
    state = rules.start(chance)

    def some_of(seat: int) -> list[str]:
        deck = state.decks[seat]
        count = min(chance.choice((0, 2, 4, 10, 30, 10_000)), len(deck) // 2)
        return [deck.pop() for _ in range(count)]

    for seat in (SULTAN, CAPTAIN):
        state.hands[seat] += some_of(seat)
        state.discards[seat] += some_of(seat)
    for site in state.sites.values():
        for card in some_of(SULTAN):
            (site.aliens if card in rules.cards.aliens else state.discards[SULTAN]).append(card)
    state.eagle, state.turns = chance.choice(list(state.sites)), 9
    state.active = chance.choice((SULTAN, CAPTAIN, CAPTAIN))
    if state.active == CAPTAIN:
        state.multi_fight, state.double = chance.random() < 0.4, chance.random() < 0.3
    return state


def race_kit(deck: Table, usual: RaceKit) -> RaceKit:
    """With two dice, as only then has the computer a choice."""
    return RaceKit(usual.board, msgspec.convert(deck, KoboldDeck), {}, HouseRules(two_dice=True))


def wild_race_deck(chance: Random, most_cards: int = 10_000) -> Table:
    """Long chains of effects, which often keep a kobold from ever getting anywhere."""
    possible: list[Table] = [
        *({"kind": kind} for kind in ("roll_again", "miss_turn", "swap", "next_star")),
        *({"kind": "move", "squares": squares} for squares in (-10_000, -4, -1, 1, 4)),
        {"kind": "leader_back", "squares": chance.choice((1, 10_000))},
    ]
    favoured = chance.sample(possible, chance.choice((1, 2, 4, 10)))
    count = min(most_cards, chance.choice((1, 10, 1000, 10_000)))
    length = 1 if count > 1000 else chance.choice((1, 3, 20))  # Or the file would be too large.
    copies = min(chance.choice((1, 1000)), most_cards // count)
    card = {"title": "Card", "copies": copies}
    cards = [
        card | {"id": f"c{n}", "effects": chance.choices(favoured, k=length)} for n in range(count)
    ]
    return {"card": cards}
