"""Random playouts of both games, beside RLCard's UNO and OpenSpiel's Python block dominoes.

Usage: python -m benchmarks.playouts  (after pip install -e ".[bench]")

Every engine has two players and the same loop: list the moves, pick one, play it. Only players'
moves are counted; the chance nodes of the dominoes are their deal. The engines take turns in one
process, on fresh games each round, and the figures are medians of the rounds in processor time.

There are two tables, so that each compares like with like. In the first no engine builds an
observation for a move. In the second each builds its own kind, for the player who is to move.
"""

import platform
import statistics
import sys
import time
from abc import ABC, abstractmethod
from importlib.metadata import version
from random import Random
from typing import Any

from tabletop.play.game import game_named

ROUNDS = 21
MOVES_A_ROUND = 10_000
BATCH = 20  # Games between looks at the clock.


class Engine(ABC):
    def __init__(self, observe: bool) -> None:
        self.observe = observe

    @abstractmethod
    def deal(self, table: int, chance: Random) -> Any:
        """A new game, ready for its first move. Each table holds one game of a batch."""

    @abstractmethod
    def play_out(self, game: Any, chance: Random) -> int:
        """Play to the end at random, and count the moves."""


class Ours(Engine):
    def __init__(self, name: str, observe: bool) -> None:
        super().__init__(observe)
        game = game_named(name)
        self.rules = game.rules(game.load_kit(), 2)

    def deal(self, table: int, chance: Random) -> Any:
        return self.rules.start(chance)

    def play_out(self, game: Any, chance: Random) -> int:
        rules, observe, made = self.rules, self.observe, 0
        while (seat := rules.to_act(game)) is not None:
            if observe:
                rules.view(game, seat)
            rules.play(game, chance.choice(rules.moves(game)), chance)
            made += 1
        return made


class Uno(Engine):
    def __init__(self, observe: bool) -> None:
        from rlcard.games.uno.game import UnoGame

        super().__init__(observe)
        # Made once, since seeding NumPy takes longer than a game.
        self.tables = [UnoGame() for _ in range(BATCH)]
        for seed, game in enumerate(self.tables):
            game.np_random.seed(seed)

    def deal(self, table: int, chance: Random) -> Any:
        self.tables[table].init_game()
        return self.tables[table]

    def play_out(self, game: Any, chance: Random) -> int:
        observe, made = self.observe, 0
        while not game.is_over():
            if observe:
                # An observation lists the moves. Asking again would make UNO do it twice.
                moves = game.get_state(game.round.current_player)["legal_actions"]
            else:
                moves = game.get_legal_actions()
            # `step` is this, and then an observation.
            game.round.proceed_round(game.players, chance.choice(moves))
            made += 1
        return made


class Dominoes(Engine):
    def __init__(self, observe: bool) -> None:
        from open_spiel.python.games.block_dominoes import BlockDominoesGame

        super().__init__(observe)
        self.rules = BlockDominoesGame()
        self.observer = self.rules.make_py_observer()

    def deal(self, table: int, chance: Random) -> Any:
        game = self.rules.new_initial_state()
        while game.is_chance_node():
            tile, _ = chance.choice(game.chance_outcomes())  # All are equally likely.
            game.apply_action(tile)
        return game

    def play_out(self, game: Any, chance: Random) -> int:
        observe, made = self.observe, 0
        while not game.is_terminal():
            if observe:
                self.observer.set_from(game, game.current_player())
            game.apply_action(chance.choice(game.legal_actions()))
            made += 1
        return made


def one_round(engine: Engine, chance: Random) -> tuple[float, float, float]:
    """Moves a second with the deal and without it, and moves a game."""
    dealing = playing = 0.0
    moves = games = 0
    while moves < MOVES_A_ROUND:
        began = time.process_time()
        batch = [engine.deal(table, chance) for table in range(BATCH)]
        dealt = time.process_time()
        moves += sum([engine.play_out(game, chance) for game in batch])
        playing += time.process_time() - dealt
        dealing += dealt - began
        games += BATCH
    return moves / (dealing + playing), moves / playing, moves / games


def compare(observe: bool) -> None:
    try:
        rivals = {"UNO": Uno(observe), "Dominoes": Dominoes(observe)}
    except ImportError as error:
        sys.exit(f'{error}. Install the other engines with: pip install -e ".[bench]"')
    engines = {
        "Bomba": Ours("bomba", observe),
        "King Kobold": Ours("kingkobold", observe),
        **rivals,
    }
    rounds: dict[str, list[tuple[float, float, float]]] = {name: [] for name in engines}
    for seed in range(ROUNDS):
        for name, engine in engines.items():
            rounds[name].append(one_round(engine, Random(seed)))

    print("Each engine builds an observation" if observe else "No engine builds an observation")
    print(f"{'Moves a second':<18}{'with the deal':>15}{'without it':>15}{'moves a game':>15}")
    for name, figures in rounds.items():
        medians = (statistics.median(column) for column in zip(*figures, strict=True))
        print(f"{name:<18}" + "".join(f"{median:>15,.0f}" for median in medians))
    for name in rivals:
        # Round by round, so that a busy spell weighs on both sides of a ratio.
        pairs = list(zip(rounds["Bomba"], rounds[name], strict=True))
        ratios = (statistics.median(ours[n] / theirs[n] for ours, theirs in pairs) for n in (0, 1))
        print(f"{'Bomba / ' + name:<18}" + "".join(f"{ratio:>15.2f}" for ratio in ratios))


def main() -> None:
    for observe in (False, True):
        compare(observe)
        print()
    libraries = ", ".join(f"{name} {version(name)}" for name in ("rlcard", "open_spiel"))
    print(f"Python {platform.python_version()}, {libraries}")


if __name__ == "__main__":
    main()
