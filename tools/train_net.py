"""Teach Kapitan Bomba's hard player its instinct: `python -m tools.train_instinct`.

It starts from games between `normal` players. Then in each round it plays itself, and learns to
rate each table as it rated those that followed, and as the game ended (temporal differences).
The Captain learns more slowly, so `--captain` gives him further rounds from the weights there are.
"""

import argparse
import json
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean

from bomba.tactics import normal as normal_player

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from bomba import CAPTAIN, SULTAN, Cards, Rules
from bomba.moves import Move
from bomba.tactics.net import CERTAIN, UNIT, WEIGHTS, Instinct, Weights
from bomba.tactics.net_features import Signs
from bomba.tactics.net_search import Lookahead, outcome
from tabletop.games.bomba.game import KapitanBomba

UNITS = 48
MEMORY = 0.75  # TD's lambda: how much of a table's lesson comes from beyond the next one.
WHIM = 0.012  # The noise in its choices, so that it finds out about moves that it undervalues.
SPARRING = 0.25  # The share of games against `normal`, which also measures its progress.
HOME_MADE = 0.15  # The share of games with other numbers on the cards.
BATCH, RATE, DECAY = 512, 0.001, 0.3
GAMES_IN_A_JOB = 100

Floats = NDArray[np.float32]


@dataclass
class Story:
    """One seat's tables in one game, and how the game ended for it."""

    signs: NDArray[np.int8]
    result: float


@cache
def cards_of(variant: int) -> Cards:
    """The shipped cards, or for any variant but 0 the same with other copies and Strengths."""
    cards, chance = KapitanBomba().load_kit().deck.for_engine(), Random(variant)
    if not variant:
        return cards

    def near(number: int, by: int) -> int:
        return max(1, number + chance.randint(-by, by))

    sides = [
        [replace(t, copies=near(t.copies, 1)) for t in cards.tricks.values() if t.id in side]
        for side in cards.copies
    ]
    return Cards(
        weapons=[replace(w, copies=near(w.copies, 4)) for w in cards.weapons.values()],
        aliens=[
            replace(a, copies=near(a.copies, 2), strength=near(a.strength, 1))
            for a in cards.aliens.values()
        ],
        planets=[replace(p, strength=near(p.strength, 4)) for p in cards.planets.values()],
        patrol=sides[CAPTAIN],
        sultan=sides[SULTAN],
    )


def play(
    cards: Cards, instincts: Sequence[Instinct], normal: Sequence[int], chance: Random
) -> list[Story]:
    rules = Rules(cards)
    state = rules.start(chance)
    seen: list[list[Signs]] = [[], []]
    while (seat := rules.to_act(state)) is not None:
        view = rules.view(state, seat)
        ahead = Lookahead(cards, view, instincts[seat])
        if seat in normal:
            moves: tuple[Move, ...] = (
                normal_player.choose(rules, view, rules.moves(state), chance),
            )
        else:
            lines = ahead.lines()[:4]
            doubt = 4 * lines[0].chance * (1 - lines[0].chance / CERTAIN)
            moves = max(lines, key=lambda line: line.chance + chance.gauss(0, WHIM * doubt)).moves
            moves = moves[:1] if lines[0].chance == CERTAIN else moves
        table = ahead.table
        for move in moves:
            table = ahead.after(table, move)
            rules.play(state, move, chance)
            if not table.ending:
                seen[seat].append(ahead.eye.signs(table))
    assert state.ending
    return [
        Story(np.clip(signs, -99, 99).astype(np.int8), outcome(state.ending, seat) / CERTAIN)
        for seat, signs in enumerate(seen)
    ]


def play_many(
    weights: list[Weights], learners: Sequence[int], seed: str
) -> list[list[tuple[Story, bool]]]:
    """Each seat's stories, and for each whether it was against `normal` with the shipped cards."""
    chance = Random(seed)
    instincts = [Instinct(w) for w in weights or [Weights(lowest=[], steps=[], bias=[0, 0])] * 2]
    stories: list[list[tuple[Story, bool]]] = [[], []]
    for _ in range(GAMES_IN_A_JOB):
        variant = chance.randint(1, 12) if chance.random() < HOME_MADE else 0
        normal = [1 - chance.choice(learners)] if chance.random() < SPARRING else []
        told = play(cards_of(variant), instincts, normal if weights else [0, 1], chance)
        for seat, story in enumerate(told):
            if seat not in normal or not weights:
                stories[seat].append((story, bool(normal) and not variant))
    return stories


class Pupil:
    """One seat's network. A sign's value lights every rung of a ladder up to its own."""

    def __init__(self, stories: list[Story], known: Weights | None) -> None:
        signs = np.concatenate([story.signs for story in stories])
        self.lowest, highest = np.quantile(signs, [0.002, 0.998], axis=0).astype(int)
        self.rungs = np.maximum(highest - self.lowest, 1)
        if known:
            self.lowest, self.rungs = (
                np.array(known["lowest"]),
                np.array([*map(len, known["steps"])]),
            )
        self.column = np.repeat(np.arange(signs.shape[1]), self.rungs)
        self.height = np.concatenate(
            [low + np.arange(n) for low, n in zip(self.lowest, self.rungs, strict=True)]
        ).astype(np.int8)
        self.mean = (signs[:, self.column] > self.height).mean(0).astype(np.float32)
        self.random = random = np.random.default_rng(1)
        self.weights = random.normal(0, 0.02, (len(self.column) + 1, UNITS)).astype(np.float32)
        if known:
            self.weights[:-1] = np.concatenate(known["steps"]) / UNIT
            self.weights[-1] = np.array(known["bias"]) / UNIT + self.mean @ self.weights[:-1]
        self.voice = np.repeat(np.float32([1, -1]), UNITS // 2)  # type: ignore[arg-type]
        self.speed, self.spread = np.zeros_like(self.weights), np.full_like(self.weights, 1e-4)

    def inputs(self, signs: NDArray[np.int8]) -> Floats:
        lit = np.ones((len(signs), len(self.weights)), np.float32)
        lit[:, :-1] = (signs[:, self.column] > self.height) - self.mean
        return lit

    def chances(self, units: Floats) -> Floats:
        chances: Floats = 1 / (1 + np.exp(-(np.maximum(units, 0) @ self.voice)))
        return chances

    def study(self, stories: list[Story]) -> None:
        signs = np.concatenate([story.signs for story in stories])
        parts = np.array_split(signs, len(signs) // 4096 + 1)
        rated = np.concatenate([self.chances(self.inputs(part) @ self.weights) for part in parts])
        lessons, end = rated.tolist(), 0
        for story in stories:
            end, lesson = end + len(story.signs), story.result
            for index in range(end - 1, end - 1 - len(story.signs), -1):
                lessons[index], lesson = lesson, MEMORY * lesson + (1 - MEMORY) * lessons[index]
        wanted = np.array(lessons, np.float32)
        batches = np.array_split(self.random.permutation(len(signs)), len(signs) // BATCH)
        for done, batch in enumerate(batches):
            inputs = self.inputs(signs[batch])
            units = inputs @ self.weights
            wrong = self.chances(units) - wanted[batch]
            slope = inputs.T @ ((units > 0) * self.voice * wrong[:, None]) / len(batch)
            # Adam, with the weights' decay kept apart, slowing to a stop in each pass.
            self.speed += 0.1 * (slope - self.speed)
            self.spread += 0.01 * (slope * slope - self.spread)
            step = self.speed / (np.sqrt(self.spread) + 1e-7) + DECAY * self.weights
            self.weights -= RATE * (1 - done / len(batches)) * step

    def learnt(self) -> Weights:
        steps = np.rint(self.weights[:-1] * UNIT).astype(int)
        bias = np.rint(self.weights[-1] * UNIT - self.mean @ steps).astype(int)
        ladders = np.split(steps, np.cumsum(self.rungs)[:-1])
        return Weights(
            lowest=self.lowest.tolist(),
            steps=[part.tolist() for part in ladders],
            bias=bias.tolist(),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--captain", action="store_true")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    learners = [CAPTAIN] if options.captain else [SULTAN, CAPTAIN]
    weights: list[Weights] = json.loads(WEIGHTS.read_bytes()) if options.captain else []
    pupils: list[Pupil] = []
    stories: dict[int, list[Story]] = {seat: [] for seat in learners}
    with ProcessPoolExecutor() as pool:
        for number in range(options.rounds):
            seeds = [f"{learners}/{number}/{job}" for job in range(options.games // GAMES_IN_A_JOB)]
            played = list(pool.map(partial(play_many, weights, learners), seeds))
            for seat, own in stories.items():
                new = [story for job in played for story in job[seat]]
                if not options.captain:
                    del own[
                        : -options.games * (number // 2 + 1)
                    ]  # The older half was played worse.
                own += [story for story, _ in new]
                shares = (fmean(s.result for s, kind in new if kind == k) for k in (True, False))
                print(
                    "round {}, seat {}: {:.0%} against normal, {:.0%} otherwise".format(
                        number, seat, *shares
                    ),
                    flush=True,
                )
            if options.captain and number < 2:
                continue  # From so few games he would forget more than he learnt.
            pupils = pupils or [
                Pupil(own, weights[s] if weights else None) for s, own in stories.items()
            ]
            passes = 6 if number < 3 and not options.captain else 2
            pupils = list(pool.map(partial(lessons, passes), pupils, stories.values()))
            weights = [*weights[: learners[0]], *(pupil.learnt() for pupil in pupils)]
            options.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n")


def lessons(passes: int, pupil: Pupil, stories: list[Story]) -> Pupil:
    for _ in range(passes):
        pupil.study(stories)
    return pupil


if __name__ == "__main__":
    main()
