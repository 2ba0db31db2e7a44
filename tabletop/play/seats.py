"""Who sits at the table, as the command line, the set-up screens and the saves name them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tabletop.i18n.translate import mark, tr
from tabletop.play.registry import GAMES

HUMAN = "human"
REMOTE = "remote"  # Whoever plays from another computer.
LEVEL_NAMES = {
    "random": mark("Random"),
    "easy": mark("Easy"),
    "normal": mark("Normal"),
    "hard": mark("Hard"),
}
LEVELS = tuple(LEVEL_NAMES)
PLAYER_ID = "[0-9a-z-]{1,40}"  # It names a file.


@dataclass(frozen=True)
class Seat:
    kind: str  # HUMAN, REMOTE, or one of LEVELS.
    name: str
    figure: str  # One of its game's figures.
    player: str = ""  # The id of the player who sits there, if one was picked.
    hat: str = ""  # That player's. A game shows none that it doesn't know.
    crowned: bool = False  # It won the game before, in a game that `crowns`.

    @property
    def title(self) -> str:
        return titled(self.name)


def is_player_id(text: str) -> bool:
    return bool(re.fullmatch(PLAYER_ID, text))


def plain_hat(name: str) -> str:
    """No hat, for what a file or a peer gives that could be none's name."""
    return name if re.fullmatch("[0-9a-z-]{1,40}", name) else ""


def with_crown(seats: Sequence[Seat], winner: int | None) -> list[Seat]:
    return [replace(seat, crowned=number == winner) for number, seat in enumerate(seats)]


def is_figure_name(name: str) -> bool:
    return any(name in game.figures.values() for game in GAMES.values())


def titled(name: str) -> str:
    """A figure's own name is stored in English, and shown in the reader's language."""
    return tr(name) if is_figure_name(name) else name


def computer_title(level: str) -> str:
    return tr("Computer ({level})", level=tr(LEVEL_NAMES.get(level, level)).lower())
