"""Who sits at the table, as the command line, the set-up screens and the saves name them."""

from dataclasses import dataclass

HUMAN = "human"
LEVELS = ("random", "easy", "normal", "hard")
CHAMPIONS = {"red": "Ember", "blue": "Wizzle", "yellow": "Nugget", "green": "Moss"}
SIDES = {"sultan": "Sultan", "captain": "Captain"}


@dataclass(frozen=True)
class Seat:
    kind: str  # HUMAN, or one of LEVELS.
    name: str
    figure: str  # One of CHAMPIONS, or of SIDES.
