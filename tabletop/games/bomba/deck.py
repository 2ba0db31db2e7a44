"""The cards of Kapitan Bomba, as their TOML file and a save hold them."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

import bomba
from bomba.cards import FEWEST_PLANETS, ONLY_FOR
from tabletop.content.deck_file import (
    CardError,
    Copies,
    Face,
    Strict,
    Words,
    in_language,
    limit_size,
    on_one_line,
    read_deck,
    refuse_same_ids,
)
from tabletop.content.pictures import Album
from tabletop.games.bomba.family_names import polite
from tabletop.i18n.translate import mark, tr

Strength = Annotated[int, Meta(ge=0, le=99)]
Few = Annotated[int, Meta(ge=1, le=10)]
_NOT_FOR = {
    bomba.SULTAN: mark('only the Captain can use "{effect}"; make this a [[patrol]] card'),
    bomba.CAPTAIN: mark('only the Sultan can use "{effect}"; make this a [[sultan]] card'),
}


class _Effect(Strict, tag_field="kind"):
    def for_engine(self) -> bomba.Effect:
        kind: Any = self.__struct_config__.tag
        return bomba.Effect(kind, *msgspec.structs.astuple(self))


class MultiFight(_Effect, tag="multi_fight"):
    pass


class Double(_Effect, tag="double"):
    pass


class Recover(_Effect, tag="recover"):
    pass


class MoveAlien(_Effect, tag="move_alien"):
    pass


class MoveEagle(_Effect, tag="move_eagle"):
    to: Literal["planet", "space"]

    def for_engine(self) -> bomba.Effect:
        return bomba.Effect("eagle_to_planet" if self.to == "planet" else "eagle_to_space")


class Draw(_Effect, tag="draw"):
    cards: Few


class Discard(_Effect, tag="discard"):
    cards: Few = 1


class Eliminate(_Effect, tag="eliminate"):
    strength: Strength


class ModifyPlanet(_Effect, tag="modify_planet"):
    strength: Annotated[int, Meta(ge=-99, le=99)]


class Deploy(_Effect, tag="deploy"):
    aliens: Few


Effect = (
    MultiFight
    | Double
    | Recover
    | MoveAlien
    | MoveEagle
    | Draw
    | Discard
    | Eliminate
    | ModifyPlanet
    | Deploy
)


class BombaFace(Face, kw_only=True):
    @property
    def name(self) -> str:
        return polite(in_language(self.title))


class WeaponCard(BombaFace, kw_only=True):
    copies: Copies = 1
    strengths: Annotated[list[Strength], Meta(min_length=1, max_length=20)]
    further: Strength = 0


class AlienCard(BombaFace, kw_only=True):
    copies: Copies = 1
    strength: Strength


class TrickCard(BombaFace, kw_only=True):
    copies: Copies = 1
    star: bool = False
    effects: Annotated[list[Effect], Meta(min_length=1, max_length=20)]

    def for_engine(self) -> bomba.Trick:
        effects = tuple(effect.for_engine() for effect in self.effects)
        return bomba.Trick(self.id, self.copies, effects, self.star)


class PlanetCard(BombaFace, kw_only=True):
    strength: Strength


class Eagle(Strict):
    title: Words = "Eagle 7"

    def __post_init__(self) -> None:
        self.title = on_one_line(self.title)

    @property
    def name(self) -> str:
        return polite(in_language(self.title))


BombaCard = WeaponCard | AlienCard | TrickCard


class BombaDeck(Strict, kw_only=True):
    eagle: Eagle = msgspec.field(default_factory=Eagle)
    weapon: Annotated[list[WeaponCard], Meta(min_length=1)]
    patrol: list[TrickCard] = msgspec.field(default_factory=list)
    alien: Annotated[list[AlienCard], Meta(min_length=1)]
    sultan: list[TrickCard] = msgspec.field(default_factory=list)
    planet: list[PlanetCard]

    def __post_init__(self) -> None:
        limit_size(card.copies for card in self.cards)
        refuse_same_ids(self.cards)
        refuse_same_ids(self.planet)
        if len(self.planet) < FEWEST_PLANETS:
            words = tr(
                "a deck needs {fewest} planets or more, not {count}",
                fewest=FEWEST_PLANETS,
                count=len(self.planet),
            )
            raise ValueError(words)
        for seat, tricks in ((bomba.CAPTAIN, self.patrol), (bomba.SULTAN, self.sultan)):
            for trick in tricks:
                for effect in trick.for_engine().effects:
                    if ONLY_FOR.get(effect.kind, seat) != seat:
                        words = tr(_NOT_FOR[seat], effect=effect.kind)
                        raise CardError(words, trick.id, "effects")

    @property
    def cards(self) -> list[BombaCard]:
        return [*self.weapon, *self.alien, *self.patrol, *self.sultan]

    def for_engine(self) -> bomba.Cards:
        return bomba.Cards(
            weapons=[
                bomba.Weapon(card.id, card.copies, tuple(card.strengths), card.further)
                for card in self.weapon
            ],
            patrol=[card.for_engine() for card in self.patrol],
            aliens=[bomba.Alien(card.id, card.copies, card.strength) for card in self.alien],
            sultan=[card.for_engine() for card in self.sultan],
            planets=[bomba.Planet(card.id, card.strength) for card in self.planet],
        )

    def summary(self) -> str:
        sultan, patrol = (copies.total() for copies in self.for_engine().copies)
        return tr(
            "a Kapitan Bomba deck (Space Patrol cards: {patrol} with the Eagle, alien cards: "
            "{sultan}, species: {alien}, planets: {planet})",
            patrol=patrol + 1,
            sultan=sultan,
            alien=len(self.alien),
            planet=len(self.planet),
        )


def load_bomba_deck(path: Path, album: Album) -> BombaDeck:
    return read_deck(path, BombaDeck, lambda deck: [*deck.cards, *deck.planet], album)
