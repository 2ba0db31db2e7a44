"""The effects and abilities that the editor offers, and how it shows them."""

from bomba.abilities import TRIGGERS
from bomba.cards import ONLY_FOR
from tabletop.games.bomba.ability_words import ability_effect, ability_rule
from tabletop.games.bomba.deck import AlienCard, PlanetCard, TrickCard
from tabletop.games.bomba.deck_effects import Ability, Effect
from tabletop.games.bomba.ui.ability_icons import ability_icon
from tabletop.games.bomba.words import rule
from tabletop.i18n.translate import mark, tr
from tabletop.screens.workshop.cards.form import Effects, Option

_WORDS = {
    "landing": mark("On landing"),
    "defeated": mark("When defeated"),
    "taken": mark("When the planet is taken"),
    "eagle": mark("When the Eagle arrives"),
    "sultan": mark("The Sultan"),
    "captain": mark("The Captain"),
}


class TrickEffects(Effects[Effect]):
    add = mark("Add an effect")

    def __init__(self, seat: int) -> None:
        super().__init__(TrickCard, "effects")
        self.seat = seat

    def allows(self, effect: Effect) -> bool:
        return ONLY_FOR.get(effect.for_engine().kind, self.seat) == self.seat

    def shown(self, effect: Effect) -> Option:
        return Option(ability_icon(effect.for_engine()), rule(effect.for_engine(), self.seat))


class Abilities(Effects[Ability]):
    add = mark("Add an ability")
    if_none = mark("Give it an ability, if you like. It can have three.")
    chosen_in_place = "when", "who"

    def __init__(self, on_planet: bool) -> None:
        super().__init__(PlanetCard if on_planet else AlienCard, "abilities")
        self.on_planet = on_planet

    def allows(self, effect: Ability) -> bool:
        return effect.when in TRIGGERS[effect.for_engine().kind][self.on_planet]

    def shown(self, effect: Ability) -> Option:
        ability = effect.for_engine()
        return Option(ability_icon(ability), ability_rule(ability, self.on_planet))

    def offered(self, effect: Ability) -> Option:
        shown = self.shown(effect)
        if "when" not in self.options(effect):
            return shown
        words = ability_effect(effect.for_engine(), self.on_planet)
        return shown._replace(words=words[:1].upper() + words[1:])

    def option(self, key: str, value: str) -> Option:
        icon = f"bomba/portrait_{value}" if key == "who" else f"bomba/when_{value}"
        return Option(icon, tr(_WORDS[value]))
