"""Train the value net of Kapitan Bomba's hard player: `python -m tools.train_net`.

It starts from games between `normal` players. Then in each round it plays itself, and learns to
rate each state as it rated those that followed, and as the game ended (temporal differences).
With `--resume` it starts from the weights there are, which is much quicker after a change of deck.
"""

import argparse
import json
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from pathlib import Path
from random import Random
from statistics import fmean
from zlib import crc32

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from bomba import CAPTAIN, SULTAN, Cards, Rules
from bomba.moves import Move
from bomba.tactics import normal as normal_player
from bomba.tactics.net import CERTAIN, UNIT, WEIGHTS, ValueNet, Weights
from bomba.tactics.net_features import Features
from bomba.tactics.net_search import NetSearch, SearchLimits, outcome
from tabletop.base.paths import shipped
from tabletop.games.bomba.game import DECKS, GAME

UNITS = 48
SEARCH = SearchLimits(70, 1, every_move=True)  # `hard` asks about every move, the bad ones too.
TD_LAMBDA = 0.75  # How much of a state's target comes from beyond the next one.
EXPLORATION = (
    0.012  # The noise in its choices, so that it finds out about moves that it undervalues.
)
EAGER = 0.3  # The share of games in which a seat draws whenever it is free, to learn its worth.
AGAINST_NORMAL = 0.25  # The share of games against `normal`, which also measures its progress.
HOME_MADE = 0.2  # The share of games with other numbers on the cards.
BATCH, RATE, DECAY = 512, 0.001, 0.3
GAMES_IN_A_JOB = 100
GAMES_WITH_A_DECK = 20  # In a row, so that the caches stay warm.

Floats = NDArray[np.float32]


@dataclass
class Episode:
    """One seat's states in one game, and how the game ended for it."""

    features: NDArray[np.int8]
    result: float


@cache
def cards_of(deck: str, variant: int) -> Cards:
    """A shipped deck, or for any variant but 0 the same with other copies and Strengths."""
    cards, chance = GAME.load_kit(deck=shipped(deck)).deck.for_engine(), Random(variant)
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
    cards: Cards, nets: Sequence[ValueNet], normal: Sequence[int], chance: Random
) -> list[Episode]:
    rules = Rules(cards)
    state = rules.start(chance)
    seen: list[list[Features]] = [[], []]
    eager = [seat for seat in (SULTAN, CAPTAIN) if chance.random() < EAGER]
    while (seat := rules.to_act(state)) is not None:
        view = rules.view(state, seat)
        search = NetSearch(cards, view, nets[seat], SEARCH)
        if seat in normal or (seat in eager and normal_player.free_draw(rules, search.root)):
            moves: tuple[Move, ...] = (
                normal_player.choose(rules, view, rules.some_moves(state), chance),
            )
        else:
            lines = search.lines()[:4]
            uncertainty = 4 * lines[0].chance * (1 - lines[0].chance / CERTAIN)
            moves = max(
                lines, key=lambda line: line.chance + chance.gauss(0, EXPLORATION * uncertainty)
            ).moves
            moves = moves[:1] if lines[0].chance == CERTAIN else moves
        masked = search.root
        for move in moves:
            masked = search.after(masked, move)
            rules.play(state, move, chance)
            if not masked.ending:
                seen[seat].append(tuple(chain(*search.reader.runs(masked))))
    assert state.ending
    return [
        Episode(np.clip(features, -99, 99).astype(np.int8), outcome(state.ending, seat) / CERTAIN)
        for seat, features in enumerate(seen)
    ]


def play_many(weights: list[Weights], seed: str) -> list[list[tuple[Episode, str]]]:
    """Each seat's episodes, and for each what kind of game it was."""
    chance = Random(seed)
    nets = [ValueNet(w) for w in weights or [Weights(lowest=[], steps=[], bias=[0, 0])] * 2]
    episodes: list[list[tuple[Episode, str]]] = [[], []]
    for number in range(GAMES_IN_A_JOB):
        if number % GAMES_WITH_A_DECK == 0:
            deck = chance.choice(list(DECKS.shipped))
            variant = chance.randint(1, 40) if chance.random() < HOME_MADE else 0
        normal = [chance.choice((SULTAN, CAPTAIN))] if chance.random() < AGAINST_NORMAL else []
        kind = "variants" if variant else Path(deck).stem + " against normal" * bool(normal)
        played = play(cards_of(deck, variant), nets, normal if weights else [0, 1], chance)
        for seat, episode in enumerate(played):
            if seat not in normal or not weights:
                episodes[seat].append((episode, kind))
    return episodes


class Trainer:
    """One seat's network. A feature is one input for each threshold, which is 1 if it is above."""

    def __init__(self, episodes: list[Episode], known: Weights | None) -> None:
        features = np.concatenate([episode.features for episode in episodes])
        self.lowest, highest = np.quantile(features, [0.002, 0.998], axis=0).astype(int)
        if known:
            self.lowest = np.minimum(self.lowest, known["lowest"])
            highest = np.maximum(highest, np.add(known["lowest"], [*map(len, known["steps"])]))
        self.threshold_counts = np.maximum(highest - self.lowest, 1)
        self.column = np.repeat(np.arange(features.shape[1]), self.threshold_counts)
        self.thresholds = np.concatenate(
            [low + np.arange(n) for low, n in zip(self.lowest, self.threshold_counts, strict=True)]
        ).astype(np.int8)
        self.mean = (features[:, self.column] > self.thresholds).mean(0).astype(np.float32)
        self.random = random = np.random.default_rng(1)
        self.weights = random.normal(0, 0.02, (len(self.column) + 1, UNITS)).astype(np.float32)
        if known:
            self.weights[:] = 0
            starts = np.cumsum(self.threshold_counts) - self.threshold_counts - self.lowest
            for start, steps in zip(starts + known["lowest"], known["steps"], strict=True):
                self.weights[start : start + len(steps)] = np.reshape(steps, (-1, UNITS)) / UNIT
            self.weights[-1] = np.array(known["bias"]) / UNIT + self.mean @ self.weights[:-1]
        self.output_weights = np.repeat(np.float32([1, -1]), UNITS // 2)  # type: ignore[arg-type]
        self.momentum, self.variance = np.zeros_like(self.weights), np.full_like(self.weights, 1e-4)

    def inputs(self, features: NDArray[np.int8]) -> Floats:
        inputs = np.ones((len(features), len(self.weights)), np.float32)
        inputs[:, :-1] = (features[:, self.column] > self.thresholds) - self.mean
        return inputs

    def chances(self, units: Floats) -> Floats:
        chances: Floats = 1 / (1 + np.exp(-(np.maximum(units, 0) @ self.output_weights)))
        return chances

    def train_once(self, episodes: list[Episode]) -> None:
        features = np.concatenate([episode.features for episode in episodes])
        parts = np.array_split(features, len(features) // 4096 + 1)
        rated = np.concatenate([self.chances(self.inputs(part) @ self.weights) for part in parts])
        targets, end = rated.tolist(), 0
        for episode in episodes:
            end, target = end + len(episode.features), episode.result
            for index in range(end - 1, end - 1 - len(episode.features), -1):
                targets[index], target = (
                    target,
                    TD_LAMBDA * target + (1 - TD_LAMBDA) * targets[index],
                )
        wanted = np.array(targets, np.float32)
        batches = np.array_split(self.random.permutation(len(features)), len(features) // BATCH)
        for done, batch in enumerate(batches):
            inputs = self.inputs(features[batch])
            units = inputs @ self.weights
            error = self.chances(units) - wanted[batch]
            gradient = inputs.T @ ((units > 0) * self.output_weights * error[:, None]) / len(batch)
            # Adam, with the weights' decay kept apart, slowing to a stop in each pass.
            self.momentum += 0.1 * (gradient - self.momentum)
            self.variance += 0.01 * (gradient * gradient - self.variance)
            step = self.momentum / (np.sqrt(self.variance) + 1e-7) + DECAY * self.weights
            self.weights -= RATE * (1 - done / len(batches)) * step

    def export(self) -> Weights:
        steps = np.rint(self.weights[:-1] * UNIT).astype(int)
        bias = np.rint(self.weights[-1] * UNIT - self.mean @ steps).astype(int)
        by_feature = np.split(steps, np.cumsum(self.threshold_counts)[:-1])
        return Weights(
            lowest=self.lowest.tolist(),
            steps=[part.tolist() for part in by_feature],
            bias=bias.tolist(),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--resume", action="store_true")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    weights: list[Weights] = json.loads(WEIGHTS.read_bytes()) if options.resume else []
    # Other weights meet other deals, or a resumed run would learn the same ones by heart.
    run = crc32(json.dumps(weights).encode())
    trainers: list[Trainer] = []
    episodes: list[list[Episode]] = [[], []]
    with ProcessPoolExecutor(options.jobs) as pool:
        for number in range(options.rounds):
            seeds = [f"{run}/{number}/{job}" for job in range(options.games // GAMES_IN_A_JOB)]
            played = list(pool.map(partial(play_many, weights), seeds))
            for seat, own in enumerate(episodes):
                new = [episode for job in played for episode in job[seat]]
                del own[: -options.games * (number // 2 + 2)]  # The older half was played worse.
                own += [episode for episode, _ in new]
                print(f"round {number}, seat {seat} won: {wins(new)}", flush=True)
            if options.resume and number < 1:
                continue  # From so few games it would forget more than it learnt.
            trainers = trainers or [
                Trainer(own, weights[seat] if weights else None)
                for seat, own in enumerate(episodes)
            ]
            passes = 6 if number < 3 and not options.resume else 2
            trainers = list(pool.map(partial(train, passes), trainers, episodes))
            weights = [trainer.export() for trainer in trainers]
            options.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n")


def wins(episodes: list[tuple[Episode, str]]) -> str:
    return ", ".join(
        f"{fmean(episode.result for episode, its in episodes if its == kind):.0%} of {kind}"
        for kind in sorted({kind for _, kind in episodes})
    )


def train(passes: int, trainer: Trainer, episodes: list[Episode]) -> Trainer:
    for _ in range(passes):
        trainer.train_once(episodes)
    return trainer


if __name__ == "__main__":
    main()
