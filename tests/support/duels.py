"""Whole duels from a seed, with the shipped cards or a set made at random."""

import os
import subprocess
import sys
from collections import Counter
from random import Random
from typing import get_args

from bomba import CAPTAIN, SULTAN, Ability, Alien, Cards, Effect, Planet, Rules, Trick, Weapon
from bomba.abilities import TRIGGERS
from bomba.cards import ONLY_FOR, EffectKind
from bomba.tactics import normal as normal_player
from tests.support.duel_positions import AFTER_HOURS, USUAL
from tests.support.paths import ROOT


def shipped(chance):
    return USUAL.rules


def after_hours(chance):
    return AFTER_HOURS.rules


def home_made(chance):
    """Often tiny or lopsided: empty decks, no Strength, weapons that weaken, long cards."""

    def some(*counts):
        return range(chance.choice(counts))

    def effect(seat):
        kind = chance.choice([k for k in get_args(EffectKind) if ONLY_FOR.get(k, seat) == seat])
        low, high = {"modify_planet": (-9, 9), "eliminate": (0, 5), "trap": (0, 5)}.get(
            kind, (1, 3)
        )
        return Effect(kind, chance.randint(low, high))

    def tricks(seat):
        return [
            Trick(
                f"trick {seat}.{n}",
                chance.randint(1, 3),
                tuple(effect(seat) for _ in some(1, 1, 2, 4)),
                star=chance.random() < 0.6,
            )
            for n in some(0, 1, 3, 6)
        ]

    def abilities(on_planet):
        kinds = [kind for kind, triggers in TRIGGERS.items() if triggers[on_planet]]
        return tuple(
            Ability(
                chance.choice(TRIGGERS[kind][on_planet]),
                kind,
                chance.randint(-3 if kind in ("armour", "modify_planet") else 1, 3),
                chance.choice((SULTAN, CAPTAIN)),
            )
            for kind in chance.choices(kinds, k=chance.choice(most_abilities))
        )

    def weapon(n):
        strengths = tuple(chance.randint(0, 5) for _ in some(1, 2, 3))
        return Weapon(f"weapon {n}", chance.randint(1, 8), strengths, chance.randint(0, 2))

    most_abilities = chance.choice(((0,), (0, 1), (0, 1, 3)))
    cards = Cards(
        weapons=[weapon(n) for n in some(0, 1, 2, 4, 4)],
        patrol=tricks(CAPTAIN),
        aliens=[
            Alien(f"alien {n}", chance.randint(1, 5), chance.randint(0, 5), abilities(False))
            for n in some(0, 1, 4, 9, 9, 12, 12)
        ],
        sultan=tricks(SULTAN),
        planets=[
            Planet(f"planet {n}", chance.randint(0, 6), abilities(True)) for n in some(7, 7, 9)
        ],
    )
    return Rules(cards)


def at_random(rules, state, moves, chance):
    """Picks a kind of move first, or the many flights would crowd out the few fights."""
    kind = type(chance.choice(list({type(move): move for move in moves}.values())))
    return chance.choice([move for move in moves if type(move) is kind])


def normal(rules, state, moves, chance):
    return normal_player.choose(rules, rules.view(state, state.active), moves, chance)


def positions_in(make, seeds, player=at_random, longest=120):
    """The rules, the live state and its moves, at the start of each duel and after each move."""
    for seed in seeds:
        chance = Random(seed)
        rules = make(chance)
        state = rules.start(chance)
        for _ in range(longest):
            moves = rules.moves(state)
            yield rules, state, moves
            if not moves:
                break
            rules.play(state, player(rules, state, moves, chance), chance)


def rearranged(state, chance):
    return rearranged_for(state, state.active, chance)


def rearranged_for(state, seat, chance):
    """The same position with every card that the seat can't see dealt anew."""
    twin = state.copy()
    chance.shuffle(twin.planet_deck)
    for side, hand in enumerate(twin.hands):
        known = hand if side == seat else list(state.shown[side])
        hidden = [*(Counter(hand) - Counter(known)).elements(), *twin.decks[side]]
        chance.shuffle(hidden)
        held = len(hand) - len(known)
        twin.hands[side], twin.decks[side] = known + hidden[:held], hidden[held:]
    return twin


def printed_under_two_hash_seeds(script):
    return [
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
        for seed in "12"
    ]
