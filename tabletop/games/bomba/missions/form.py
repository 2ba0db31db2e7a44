"""The keys of a mission's or a puzzle's TOML file."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from bomba.cards import PLANETS_ON_TABLE
from bomba.goal import ALIENS_TO_WIN, PLANETS_TO_WIN, SPECIES_TO_WIN
from bomba.stars import Count
from tabletop.base.faults import Place
from tabletop.content.deck_file import Id, Strict, Words
from tabletop.games.bomba.deck import AlienCard, BombaFace, Eagle, PlanetCard, TrickCard, WeaponCard
from tabletop.games.bomba.deck_effects import Strength
from tabletop.games.bomba.missions.model import MOST_COUNTED, MOST_STARS, Opponent

VERSION = 1
SEATS = {"sultan": 0, "captain": 1}
MOST_ROUNDS = 99

Side = Literal["sultan", "captain"]
Ids = Annotated[list[Id], Meta(max_length=200)]
Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
Number = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]


class FormError(ValueError):
    """A mistake that the keys' types don't show, and the keys that lead to it."""

    def __init__(self, words: str, *place: str | int) -> None:
        super().__init__(words)
        self.place: Place = place


class GoalForm(Strict):
    planets: Annotated[int, Meta(ge=1, le=PLANETS_TO_WIN)] = PLANETS_TO_WIN
    aliens: Annotated[int, Meta(ge=1, le=ALIENS_TO_WIN)] = ALIENS_TO_WIN
    species: Annotated[int, Meta(ge=1, le=SPECIES_TO_WIN)] = SPECIES_TO_WIN
    take: Id | None = None
    defeat: Id | None = None
    within: Rounds | None = None
    survive: Rounds | None = None


class StarForm(Strict, kw_only=True):
    count: Count
    at_least: Annotated[int, Meta(ge=1, le=MOST_COUNTED)] | None = None
    at_most: Number | None = None
    of: Id | None = None


class DeckForm(Strict):
    set: Literal["usual", "after_hours", "none"] = "usual"
    file: Annotated[str, Meta(min_length=1, max_length=1000)] | None = None
    copies: dict[str, Number] = msgspec.field(default_factory=dict)
    planets: Ids | None = None
    strengths: dict[str, Strength] = msgspec.field(default_factory=dict)
    rewards: bool = True


class SiteForm(Strict, kw_only=True):
    id: Id
    aliens: Ids = msgspec.field(default_factory=list)
    signs: Ids = msgspec.field(default_factory=list)


class PositionForm(Strict):
    first: Side | None = None
    hand: Ids | None = None
    opponent_hand: Ids | None = None
    face_up: bool = False
    planets: Annotated[list[SiteForm], Meta(max_length=PLANETS_ON_TABLE)] = msgspec.field(
        default_factory=list
    )
    eagle: Id | None = None
    taken: Ids = msgspec.field(default_factory=list)
    trophies: Ids = msgspec.field(default_factory=list)
    discards: Ids = msgspec.field(default_factory=list)
    draws: Ids = msgspec.field(default_factory=list)
    next_planets: Ids = msgspec.field(default_factory=list)


class MissionForm(Strict, kw_only=True):
    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    kind: Literal["mission", "puzzle"] = "mission"
    title: Words
    side: Side
    story: Words = ""
    ending: Words = ""
    stars: Annotated[list[StarForm], Meta(max_length=MOST_STARS)] = msgspec.field(
        default_factory=list
    )
    rewards: Annotated[list[Id], Meta(max_length=3)] = msgspec.field(default_factory=list)
    opponent: Opponent = msgspec.field(default_factory=Opponent)
    goal: GoalForm = msgspec.field(default_factory=GoalForm)
    deck: DeckForm = msgspec.field(default_factory=DeckForm)
    position: PositionForm = msgspec.field(default_factory=PositionForm)
    # Cards of its own, as in a deck's file.
    eagle: Eagle | None = None
    weapon: list[WeaponCard] = msgspec.field(default_factory=list)
    patrol: list[TrickCard] = msgspec.field(default_factory=list)
    alien: list[AlienCard] = msgspec.field(default_factory=list)
    sultan: list[TrickCard] = msgspec.field(default_factory=list)
    planet: list[PlanetCard] = msgspec.field(default_factory=list)

    @property
    def seat(self) -> Literal[0, 1]:
        return 0 if self.side == "sultan" else 1

    @property
    def is_puzzle(self) -> bool:
        return self.kind == "puzzle"

    @property
    def own_cards(self) -> list[BombaFace]:
        return [*self.weapon, *self.patrol, *self.alien, *self.sultan, *self.planet]
