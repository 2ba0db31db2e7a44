"""Whole duels from a seed, with the shipped cards or a set made at random."""

import os
import subprocess
import sys
from random import Random
from typing import get_args

from bomba import CAPTAIN, SULTAN, Alien, Cards, Effect, Planet, Rules, Trick, Weapon
from bomba.cards import ONLY_FOR, EffectKind
from bomba.tactics import normal as normal_player
from tests.support.duel_positions import RULES
from tests.support.paths import ROOT


def shipped(chance):
    return RULES


def home_made(chance):
    """Often tiny or lopsided: empty decks, no Strength, weapons that weaken, long cards."""

    def some(*counts):
        return range(chance.choice(counts))

    def effect(seat):
        kind = chance.choice([k for k in get_args(EffectKind) if ONLY_FOR.get(k, seat) == seat])
        low, high = {"modify_planet": (-9, 9), "eliminate": (0, 5)}.get(kind, (1, 3))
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

    def weapon(n):
        strengths = tuple(chance.randint(0, 5) for _ in some(1, 2, 3))
        return Weapon(f"weapon {n}", chance.randint(1, 8), strengths, chance.randint(0, 2))

    cards = Cards(
        weapons=[weapon(n) for n in some(0, 1, 2, 4, 4)],
        patrol=tricks(CAPTAIN),
        aliens=[
            Alien(f"alien {n}", chance.randint(1, 5), chance.randint(0, 5))
            for n in some(0, 1, 4, 9, 9, 12, 12)
        ],
        sultan=tricks(SULTAN),
        planets=[Planet(f"planet {n}", chance.randint(0, 6)) for n in some(7, 7, 9)],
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
    """The other hand, both decks and the planets to come, all dealt again."""
    other, twin = 1 - state.active, state.copy()
    unseen = twin.hands[other] + twin.decks[other]
    for pile in (unseen, twin.decks[state.active], twin.planet_deck):
        chance.shuffle(pile)
    held = len(twin.hands[other])
    twin.hands[other], twin.decks[other] = unseen[:held], unseen[held:]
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
