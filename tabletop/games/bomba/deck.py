"""The cards of Kapitan Bomba, as their TOML file and a save hold them."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

import bomba
from bomba.abilities import TRIGGERS
from bomba.cards import FEWEST_PLANETS, ONLY_FOR
from bomba.goal import USUAL_GOAL, Goal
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
from tabletop.content.deck_mistakes import ListItem
from tabletop.content.pictures import Album
from tabletop.games.bomba.deck_effects import Ability, Effect, Strength
from tabletop.games.bomba.family_names import polite
from tabletop.i18n.translate import mark, tr

SETS = {"usual": "assets/decks/bomba.toml", "after_hours": "assets/decks/bomba-after-hours.toml"}
Abilities = Annotated[list[Ability], Meta(max_length=3)]
_NOT_FOR = {
    bomba.SULTAN: mark('only the Captain can use "{effect}"; make this a [[patrol]] card'),
    bomba.CAPTAIN: mark('only the Sultan can use "{effect}"; make this a [[sultan]] card'),
}


class BombaFace(Face, kw_only=True):
    story: Words = ""  # A line that is only for fun.

    def __post_init__(self) -> None:
        super().__post_init__()
        self.story = on_one_line(self.story)

    @property
    def name(self) -> str:
        return polite(in_language(self.title))


class WeaponCard(BombaFace, kw_only=True):
    copies: Copies = 1
    strengths: Annotated[list[Strength], Meta(min_length=1, max_length=20)]
    further: Strength = 0

    def for_engine(self) -> bomba.Weapon:
        return bomba.Weapon(self.id, self.copies, tuple(self.strengths), self.further)


class AlienCard(BombaFace, kw_only=True):
    copies: Copies = 1
    strength: Strength
    abilities: Abilities = msgspec.field(default_factory=list)

    def for_engine(self) -> bomba.Alien:
        abilities = tuple(ability.for_engine() for ability in self.abilities)
        return bomba.Alien(self.id, self.copies, self.strength, abilities)


class TrickCard(BombaFace, kw_only=True):
    copies: Copies = 1
    star: bool = False
    effects: Annotated[list[Effect], Meta(min_length=1, max_length=20)]

    def for_engine(self) -> bomba.Trick:
        effects = tuple(effect.for_engine() for effect in self.effects)
        return bomba.Trick(self.id, self.copies, effects, self.star)


class PlanetCard(BombaFace, kw_only=True):
    strength: Strength
    abilities: Abilities = msgspec.field(default_factory=list)

    def for_engine(self) -> bomba.Planet:
        abilities = tuple(ability.for_engine() for ability in self.abilities)
        return bomba.Planet(self.id, self.strength, abilities)


def _refuse_misfits(owner: AlienCard | PlanetCard) -> None:
    on_planet = isinstance(owner, PlanetCard)
    for number, ability in enumerate(owner.abilities):
        triggers = TRIGGERS[ability.for_engine().kind][on_planet]
        if ability.when in triggers:
            continue
        if triggers:
            choices = ", ".join(f'"{trigger}"' for trigger in triggers)
            words = tr(
                'here "{kind}" can\'t happen when "{when}"; "when" can be {choices}',
                kind=ability.spelt,
                when=ability.when,
                choices=choices,
            )
        elif on_planet:
            words = tr('only an alien can have "{kind}"', kind=ability.spelt)
        else:
            words = tr('only a planet can have "{kind}"', kind=ability.spelt)
        item = ListItem("planet" if on_planet else "alien", number)
        raise CardError(words, owner.id, "abilities", item)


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
        for owners in (self.alien, self.planet):
            for owner in owners:
                _refuse_misfits(owner)

    @property
    def cards(self) -> list[BombaCard]:
        return [*self.weapon, *self.alien, *self.patrol, *self.sultan]

    def for_engine(self) -> bomba.Cards:
        return bomba.Cards(
            weapons=[card.for_engine() for card in self.weapon],
            patrol=[card.for_engine() for card in self.patrol],
            aliens=[card.for_engine() for card in self.alien],
            sultan=[card.for_engine() for card in self.sultan],
            planets=[card.for_engine() for card in self.planet],
        )

    def warnings(self, goal: Goal = USUAL_GOAL) -> list[str]:
        copies = [alien.copies for alien in self.alien]
        if sum(copies) >= goal.aliens or len(copies) >= goal.species:
            return []
        return [
            tr(
                "the Captain can't win, as he needs {aliens} aliens or {species} species",
                aliens=goal.aliens,
                species=goal.species,
            )
        ]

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
