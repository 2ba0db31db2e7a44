"""All chance in a game comes from its seed, so that any move can be repeated exactly."""

import os
from random import Random


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))  # Small enough for any JSON reader.


def chance_for(seed: int, purpose: str, number: int = 0) -> Random:
    # Random hashes a string seed with SHA-512. A sum would give neighbouring seeds the same dice.
    return Random(f"{seed}/{purpose}/{number}")


def chance_to_choose(seed: int, number: int) -> Random:
    """What the computer thinks with at that move. A hint uses it too, and so agrees."""
    return chance_for(seed, "chair", number)  # Another word would change every seed's games.


class LoadedDie(Random):
    """For a lesson, or to ask the rules what a roll would do."""

    def __init__(self, pips: int) -> None:
        super().__init__(0)
        self.pips = pips

    def randint(self, a: int, b: int) -> int:
        return self.pips
