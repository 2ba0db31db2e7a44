"""Who sits at the table, as the command line, the set-up screens and the saves name them."""

from dataclasses import dataclass

from tabletop.i18n.translate import mark, tr

HUMAN = "human"
REMOTE = "remote"  # Whoever plays from another computer.
LEVEL_NAMES = {
    "random": mark("Random"),
    "easy": mark("Easy"),
    "normal": mark("Normal"),
    "hard": mark("Hard"),
}
LEVELS = tuple(LEVEL_NAMES)
CHAMPIONS = {
    "red": mark("Ember"),
    "blue": mark("Wizzle"),
    "yellow": mark("Nugget"),
    "green": mark("Moss"),
}
SIDES = {"sultan": mark("Sultan"), "captain": mark("Captain")}


@dataclass(frozen=True)
class Seat:
    kind: str  # HUMAN, REMOTE, or one of LEVELS.
    name: str
    figure: str  # One of CHAMPIONS, or of SIDES.

    @property
    def title(self) -> str:
        return titled(self.name)


def titled(name: str) -> str:
    """A figure's own name is stored in English, and shown in the reader's language."""
    return tr(name) if name in (*CHAMPIONS.values(), *SIDES.values()) else name


def computer(level: str) -> str:
    return tr("Computer ({level})", level=tr(LEVEL_NAMES.get(level, level)).lower())
