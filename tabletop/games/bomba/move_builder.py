"""Builds a move from clicks. The engine says what is allowed; nothing is spent meanwhile."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from bomba import CAPTAIN, Effect
from bomba.legal import Refusal
from bomba.moves import Choose, Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.targets import NO_TARGET
from tabletop.games.bomba.move_choices import Choices

Intent = Literal["place", "take", "fly", "fight", "effect"]
Foe = tuple[str, int]  # A planet, and an alien's place among those shown on it.

ON_AN_ALIEN = "move_alien", "eliminate", "send_back"
MOST_SPARE = 16  # Of a huge volley, only the last weapons picked are tried.
# Reasons that more picking can cure.
UNFINISHED = (
    Refusal.NO_FOE_PICKED,
    Refusal.NO_WEAPON_PICKED,
    Refusal.WEAPONS_TOO_WEAK,
    Refusal.ALIENS_TOO_WEAK,
)


@dataclass(frozen=True)
class MoveDraft:
    """Each click gives new picks, or the reason for refusing it."""

    choices: Choices
    cards: tuple[int, ...] = ()
    foes: tuple[Foe, ...] = ()
    planet: str | None = None
    recovered: str | None = None
    flying: bool = False
    armed_for_you: bool = False  # The weapons were picked by a click on an alien.

    @property
    def empty(self) -> bool:
        return not (self.cards or self.foes or self.planet or self.recovered)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.choices.hand[index] for index in self.cards)

    @cached_property
    def foe_names(self) -> tuple[str, ...]:
        return tuple(self.choices.aliens[planet][index] for planet, index in self.foes)

    @cached_property
    def trick(self) -> str | None:
        first = self.names[0] if self.cards and not self.flying else None
        return first if first in self.choices.rules.cards.tricks else None

    @cached_property
    def effect(self) -> Effect | None:
        if pending := self.choices.view.pending:
            return pending[0]
        return self.choices.rules.cards.tricks[self.trick].effects[0] if self.trick else None

    @cached_property
    def intent(self) -> Intent | None:
        if self.effect:
            return "effect"
        if self.empty:
            return None
        if self.choices.view.active == CAPTAIN:
            return "fly" if self.flying else "fight"
        return "place" if self.cards else "take"

    @cached_property
    def doubled(self) -> str | None:
        """The kind of weapon that a waiting double would count twice."""
        if self.intent == "fight" and self.cards and self.choices.view.double:
            return self.choices.rules.cards.best_to_double(self.names)
        return None

    @cached_property
    def target(self) -> Target:
        if self.foes:
            return Target(self.foe_names[0], self.foes[0][0], self.planet)
        from_hand = self.names[1:] if self.trick else self.names
        return Target(self.recovered or next(iter(from_hand), None), self.planet)

    @cached_property
    def options(self) -> list[Target]:
        """The effect's targets that agree with what is picked so far."""
        return list(self._options())

    def _options(self) -> Iterator[Target]:
        mine = self.target
        for card, planet, to in self.choices.targets(self.trick):
            if (
                mine.card in (None, card)
                and mine.planet in (None, planet)
                and mine.to in (None, to)
            ):
                yield Target(card, planet, to)

    @property
    def needs_no_target(self) -> bool:
        return self.trick is not None and self.choices.targets(self.trick) == [NO_TARGET]

    @property
    def picks_an_alien(self) -> bool:
        """Whether the effect acts on an alien that is on a planet."""
        return self.effect is not None and self.effect.kind in ON_AN_ALIEN

    @cached_property
    def move(self) -> Move | None:
        """What these picks spell, whether or not it is allowed."""
        match self.intent:
            case "effect":
                return Play(self.trick, self.target) if self.trick else Choose(self.target)
            case "fight":
                return Fight(self.foe_names, self.names)
            case "fly" if self.planet:
                return Fly(self.planet, self.names)
            case "place" if self.planet:
                return Place(self.planet, self.names)
            case "take" if self.planet:
                return Take(self.planet)
            case None if self.choices.can_exchange:
                return Exchange()
        return None

    @cached_property
    def refusal(self) -> Refusal | None:
        if self.move is None and self.intent == "place":
            refusals = self._landing_refusals.values()
            return None if None in refusals else next(iter(refusals))
        return self.choices.refusal(self.move) if self.move else None

    @cached_property
    def _landing_refusals(self) -> dict[str, Refusal | None]:
        return {at: self.choices.refusal(Place(at, self.names)) for at in self.choices.aliens}

    @property
    def ready(self) -> Move | None:
        return None if self.refusal else self.move

    @cached_property
    def ends_turn(self) -> bool:
        return bool(self.ready and self.choices.rules.ends_turn(self.choices.world, self.ready))

    @cached_property
    def is_final(self) -> bool:
        """Whether the ready move could not be taken back."""
        return bool(self.ready and self.choices.is_final(self.ready))

    @cached_property
    def spare(self) -> tuple[str, ...]:
        """The picked weapons without which the fight would still be won."""
        if not isinstance(fight := self.ready, Fight):
            return ()
        kept, spare = list(fight.weapons), []
        for place in reversed(range(len(kept))[-MOST_SPARE:]):
            fewer = (*kept[:place], *kept[place + 1 :])
            if self.choices.refusal(Fight(fight.aliens, fewer)) is None:
                spare.append(kept.pop(place))
        return tuple(spare)

    def cleared(self) -> "MoveDraft":
        return MoveDraft(self.choices)

    def _checked(self) -> "MoveDraft | Refusal":
        if self.refusal is None:
            return self
        curable = any(self._options()) if self.effect else self.refusal in UNFINISHED
        return self if curable else self.refusal

    def click_card(self, index: int) -> "MoveDraft | Refusal":
        if index in self.cards:
            rest = tuple(card for card in self.cards if card != index)
            alone = self.intent == "fight" and not rest and self.foes == self._obvious_foe
            whole = alone or (self.trick and index == self.cards[0])
            return self.cleared() if whole else replace(self, cards=rest, armed_for_you=False)
        is_trick = self.choices.hand[index] in self.choices.rules.cards.tricks
        if self.effect and self.effect.kind == "deploy" and not is_trick:
            return replace(self, cards=(*self.cards[: bool(self.trick)], index))._checked()
        if self.choices.view.pending:
            return Refusal.CHOOSE_FIRST
        if self.flying:
            return replace(self, cards=(*self.cards, index))._checked()
        if is_trick:
            return MoveDraft(self.choices, (index,))._checked()
        base = self.cleared() if self.trick else self
        cards, foes = (*base.cards, index), base.foes or self._obvious_foe
        return replace(base, cards=cards, foes=foes, armed_for_you=False)._checked()

    @property
    def _obvious_foe(self) -> tuple[Foe, ...]:
        """With one species to fight first, there is nothing to aim."""
        crowd = self.choices.under_eagle
        if len(first := set(self.choices.guards or crowd)) == 1:
            return ((self.choices.view.eagle or "", crowd.index(first.pop())),)
        return ()

    def click_planet(self, planet: str) -> "MoveDraft | Refusal":
        if planet == self.planet:
            return self.cleared() if self.flying else replace(self, planet=None)
        if self.picks_an_alien and not self.foes:
            return Refusal.BAD_TARGET
        if self.effect and (self.choices.view.pending or any(t.planet for t in self.options)):
            return replace(self, planet=planet)._checked()
        if self.choices.view.active == CAPTAIN:
            cards = self.cards if self.flying else ()
            return MoveDraft(self.choices, cards, planet=planet, flying=True)._checked()
        return replace(self.cleared() if self.trick else self, planet=planet)._checked()

    def click_alien(self, foe: Foe) -> "MoveDraft | Refusal":
        """An alien that is no target stands for its planet."""
        view = self.choices.view
        if foe in self.foes:
            rest = replace(self, foes=tuple(f for f in self.foes if f != foe), planet=None)
            if rest.refusal is Refusal.GUARD_FIRST:  # Those behind a guard are let go with it.
                guards = self.choices.guard_places
                rest = replace(rest, foes=tuple(f for f in rest.foes if f in guards))
            return rest._armed() if self.intent == "fight" else rest
        if self.effect and self.picks_an_alien:
            if self.effect.kind == "move_alien" and self.foes and foe[0] != self.foes[0][0]:
                return self.click_planet(foe[0])
            return replace(self, foes=(foe,), planet=None)._checked()
        aiming_card = self.effect and (view.pending or any(t.planet for t in self.options))
        if view.active != CAPTAIN or foe[0] != view.eagle or aiming_card:
            return self.click_planet(foe[0])
        base = self if self.intent == "fight" else self.cleared()
        more = replace(base, foes=(*base.foes, foe))
        aimed = replace(base, foes=(foe,)) if more.refusal is Refusal.ONE_AT_A_TIME else more
        if aimed.refusal is Refusal.GUARD_FIRST and self.choices.fights_several:
            guards = self.choices.guard_places
            aimed = replace(base, foes=tuple(dict.fromkeys([*guards, *more.foes])))
        return aimed._armed()._checked()

    def _armed(self) -> "MoveDraft":
        """With the cheapest weapons that beat the foes, unless the player has picked their own."""
        if self.cards and not self.armed_for_you:
            return self
        cards = self.choices.cheapest_against(self.foe_names) if self.foes else ()
        return replace(self, cards=cards, armed_for_you=bool(cards))

    def click_discard(self, card: str) -> "MoveDraft | Refusal":
        return replace(self, recovered=card)._checked()

    def is_lit(self, index: int) -> bool:
        """Whether that card of the hand can join the picks. Only those on show are asked about."""
        if index not in self._lit:
            wanted = self.flying or self.choices.hand[index] in self.choices.useful
            after = self.click_card(index) if wanted and index not in self.cards else None
            self._lit[index] = isinstance(after, MoveDraft) and (
                set(self.cards) <= set(after.cards) and set(self.foes) <= set(after.foes)
            )
        return self._lit[index]

    @cached_property
    def _lit(self) -> dict[int, bool]:
        return {}

    @cached_property
    def lit_planets(self) -> set[str]:
        if self.planet or self.intent == "fight":
            return set()
        if self.effect:
            needs_card = any(target.card for target in self.options) and not self.target.card
            places = (target.to if self.foes else target.planet for target in self.options)
            return set() if needs_card else {planet for planet in places if planet}
        if self.intent == "place":
            return {planet for planet, refusal in self._landing_refusals.items() if not refusal}
        return self.choices.open_planets

    @cached_property
    def lit_foes(self) -> set[Foe]:
        choices = self.choices
        wanted: set[tuple[str | None, str | None]] = set()
        if self.picks_an_alien and not self.foes:
            wanted = {(target.planet, target.card) for target in self.options}
        elif self.intent in (None, "fight"):
            species = choices.beatable_with(self.foe_names)
            wanted = {(choices.view.eagle, alien) for alien in species}
        return {
            (planet, index)
            for planet, aliens in choices.aliens.items()
            for index, alien in enumerate(aliens)
            if (planet, alien) in wanted
        }.difference(self.foes)
