"""The games, a row each. A row is all that is known of a game until it is imported."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop.i18n.translate import mark

CUP = "cup"  # The mode of a game that has cups.


class Mode(NamedTuple):
    """A way to play besides a plain game. It has its own button on the title screen."""

    title: str
    icon: str


class Listing(NamedTuple):
    package: str  # It holds `game.GAME`, `ui.game_ui.UI` and `ui.skin.SKIN`.
    title: str
    blurb: str
    cover: str
    figures: Mapping[str, str]  # Each figure's id and usual name, in the usual order.
    file_kinds: Sequence[str] = ()  # Their names.
    house_rules: Mapping[str, str] = {}  # Each one's name, and a few words for `--help`.
    offers_resigning: bool = False  # Only a game for two can, as the other player wins.
    modes: Mapping[str, Mode] = {}


GAMES = {
    "kingkobold": Listing(
        "tabletop.games.kingkobold",
        mark("King Kobold"),
        mark("A dice race for 2 to 4, from age 5"),
        "menu/cover-kobold",
        {
            "red": mark("Ember"),
            "blue": mark("Wizzle"),
            "yellow": mark("Nugget"),
            "green": mark("Moss"),
        },
        ("board", "kingkobold"),
        {
            "exact_finish": "no overshooting the Ruby",
            "two_dice": "roll two and choose one",
            "two_cards": "draw two and choose one",
            "everyone_finishes": "the race goes on until all reach the Ruby",
            "head_start": "the first seat begins a sixth of the way along",
        },
        modes={
            CUP: Mode(mark("King's Cup"), "cup/icon"),
            "album": Mode(mark("Stickers"), "album/book"),
            "hats": Mode(mark("Hats"), "album/hats"),
        },
    ),
    "bomba": Listing(
        "tabletop.games.bomba",
        mark("Kapitan Bomba"),
        mark("A card duel in space for 2"),
        "menu/cover-bomba",
        {"sultan": mark("Sultan"), "captain": mark("Captain")},
        ("bomba",),
        offers_resigning=True,
        modes={
            "campaign": Mode(mark("Campaign"), "menu/campaign"),
            "puzzles": Mode(mark("Puzzles"), "menu/puzzles"),
            "daily": Mode(mark("Daily duel"), "menu/daily"),
        },
    ),
}


def flag(house_rule: str) -> str:
    """As the command line spells it."""
    return f"--{house_rule.replace('_', '-')}"
