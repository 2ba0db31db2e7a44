"""A mission or a puzzle, as a kit and so a save holds it. `form.py` has it as its file does."""

from collections.abc import Collection
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from bomba import Cards
from bomba.cards import SULTAN
from bomba.goal import Goal
from bomba.position import Position
from bomba.stars import OF_ONE, Star
from bomba.tactics.manners import MannerName
from tabletop.content.deck_file import Strict, Words, in_language, on_one_line
from tabletop.games.bomba.family_names import polite
from tabletop.play.mission import Series

MOST_STARS, MOST_COUNTED = 3, 1000
Level = Literal["random", "easy", "normal", "hard"]
Lines = Annotated[list[Words], Meta(max_length=20)]


def shown(words: Words) -> str:
    return polite(in_language(words))


class Opponent(Strict, kw_only=True):
    """With no name, it is the other side's hero."""

    name: Words = ""
    picture: str | None = None
    level: Level = "normal"
    manner: MannerName = "steady"
    greeting: Words = ""
    boasts: Lines = msgspec.field(default_factory=list)
    complaints: Lines = msgspec.field(default_factory=list)
    on_winning: Words = ""
    on_losing: Words = ""

    def __post_init__(self) -> None:
        for key in ("name", "greeting", "on_winning", "on_losing"):
            setattr(self, key, on_one_line(getattr(self, key)))
        self.boasts = list(map(on_one_line, self.boasts))
        self.complaints = list(map(on_one_line, self.complaints))

    @property
    def id(self) -> str:
        """As a card's, it says where a mistake in the picture is."""
        return "opponent"


class Mission(msgspec.Struct, kw_only=True):
    series: Series
    id: str
    is_puzzle: bool
    seat: Literal[0, 1]  # The player's.
    title: Words
    story: Words
    ending: Words
    opponent: Opponent
    goal: Goal
    position: Position
    stars: Annotated[list[Star], Meta(max_length=MOST_STARS)]
    added: list[str] = []  # The cards that the player has won, and that the deck now holds.
    to_beat: int | None = None  # The round in which a friend won this deal.

    def __post_init__(self) -> None:
        self.title, self.story = on_one_line(self.title), on_one_line(self.story)
        self.ending = on_one_line(self.ending)

    @property
    def name(self) -> str:
        return shown(self.title)

    @property
    def side(self) -> str:
        return "sultan" if self.seat == SULTAN else "captain"


def verify_mission(mission: Mission, cards: Cards) -> None:
    """Raises ValueError for a saved one that could not be shown."""
    known: dict[str, Collection[str]] = {
        "planet": cards.planets,
        "alien": cards.aliens,
        "card": cards.copies[mission.seat],
    }
    for star in mission.stars:
        if star.of is not None and star.of not in known.get(OF_ONE.get(star.count, ""), ()):
            raise ValueError("a star names a card that its deck lacks")
        if star.number not in range(MOST_COUNTED + 1):
            raise ValueError("a star holds an impossible number")
    if not set(mission.added) <= cards.copies[mission.seat].keys():
        raise ValueError("it names a card that its deck lacks")
