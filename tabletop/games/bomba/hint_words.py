"""Why a move is good, in a sentence. It reads the player's view, and the turn that is planned."""

from collections.abc import Sequence
from random import Random

from bomba import CAPTAIN, SULTAN, Rules
from bomba.cards import ALIENS_TO_WIN, PLANETS_TO_WIN, SPECIES_TO_WIN
from bomba.moves import NOTHING, Choose, Fight, Fly, Move, Place, Play, Take, Target
from bomba.tactics.masked_state import hidden_planets, masked_state
from bomba.turn import Turn
from bomba.view import View
from tabletop.games.bomba.words import Wording
from tabletop.i18n.translate import tr, trn


def reason(rules: Rules, wording: Wording, view: View, line: Sequence[Move]) -> str:
    table = masked_state(view, hidden_planets(rules.cards, view))
    views = [view]
    for move in line:
        # A line is planned on a narrowed position, so the whole one may ask something else.
        if rules.refusal(table, move):
            line = line[: len(views) - 1]
            break
        Turn(rules.cards, table, Random(0)).make(move)
        views.append(rules.view(table, view.active))
    if rules.winner(table) == view.active:
        return tr("This wins the duel!") if len(line) == 1 else tr("Start here, and win this turn!")
    return _Reasons(rules, wording, views, line).best()


class _Reasons:
    def __init__(
        self, rules: Rules, wording: Wording, views: Sequence[View], line: Sequence[Move]
    ) -> None:
        self.cards, self.wording, self.line = rules.cards, wording, line
        self.before, self.next, self.end = views[0], views[1], views[-1]

    def planet(self, planet: str | None) -> str:
        return self.wording.planets[planet or ""].name

    def card(self, card: str | None) -> str:
        return self.wording.cards[card or ""].name

    @property
    def _hunted(self) -> bool:
        return self.before.eagle is not None and bool(self.before.site(self.before.eagle).aliens)

    def best(self) -> str:
        if rescue := self._rescue():
            return rescue
        match self.line[0]:
            case Fight(aliens):
                return self._fight(aliens)
            case Fly(planet, discards):
                return self._flight(planet, discards)
            case Place(planet):
                return self._landing(planet)
            case Take(planet):
                return tr(
                    "Take {planet} before the Captain thins it out: that makes {taken} of {goal}.",
                    planet=self.planet(planet),
                    taken=len(self.next.taken),
                    goal=PLANETS_TO_WIN,
                )
            case Play(card, target):
                return self._effect(self.cards.tricks[card].effects[0].kind, target)
            case Choose(target):
                return self._effect(self.before.pending[0].kind, target)
        return tr("You hold no aliens, so trade these cards for new ones.")

    def _rescue(self) -> str | None:
        if self.before.active != CAPTAIN:
            return None
        for site in self.before.sites:
            if site.can_be_taken and not self.end.site(site.planet).can_be_taken:
                planet = self.planet(site.planet)
                match self.line[0]:
                    case Fight():
                        return tr("{planet} falls next turn unless you fight there.", planet=planet)
                    case Fly():
                        return tr(
                            "{planet} falls next turn unless the Eagle guards it.", planet=planet
                        )
                return tr("{planet} falls next turn unless you save it like this.", planet=planet)
        return None

    def _fight(self, aliens: Sequence[str]) -> str:
        if fresh := [alien for alien in self.next.species if alien not in self.before.species]:
            return tr(
                "Defeat {aliens}, and you have {species} of the {goal} species that you need.",
                aliens=self.wording.listed(fresh),
                species=len(self.next.species),
                goal=SPECIES_TO_WIN,
            )
        return tr(
            "Defeat {aliens}: that makes {slain} of {goal}, and sets the Sultan back on {planet}.",
            aliens=self.wording.listed(aliens),
            slain=len(self.next.trophies),
            goal=ALIENS_TO_WIN,
            planet=self.planet(self.before.eagle),
        )

    def _flight(self, planet: str, discards: Sequence[str]) -> str:
        site, name = self.end.site(planet), self.planet(planet)
        prey = sorted(site.aliens, key=lambda alien: self.cards.aliens[alien].strength)
        fresh = [alien for alien in prey if alien not in self.before.species]
        if fresh and not site.can_be_taken:
            return tr(
                "{alien}, on {planet}, is a species that you still lack.",
                alien=self.card(fresh[0]),
                planet=name,
            )
        if prey and not site.can_be_taken:
            return tr("From {planet} you can fight next turn, and you guard it too.", planet=name)
        if discards:
            cards = self.wording.listed(discards)
            return tr("A flight lets you drop {cards}, and draw something better.", cards=cards)
        return tr("Your hand is worth keeping, so wait for the aliens at {planet}.", planet=name)

    def _landing(self, planet: str) -> str:
        site, name = self.next.site(planet), self.planet(planet)
        spare = site.alien_strength - site.strength
        if spare > 0 and planet != self.end.eagle:
            return tr(
                "This fills {planet} so well that the Eagle alone can't save it.", planet=name
            )
        if spare >= 0:
            return tr("This fills {planet}, so you threaten to take it next turn.", planet=name)
        kept = [c for c in self.end.hand if c in self.cards.aliens and c not in self.end.species]
        if kept and set(site.aliens) <= set(self.end.species):
            return tr(
                "This builds up {planet}, and offers the Captain no new species.", planet=name
            )
        if self.end.eagle not in (None, planet):
            return tr(
                "{planet} is away from the Eagle, and will lack only {lack} Strength.",
                planet=name,
                lack=-spare,
            )
        return tr("After this, {planet} will lack only {lack} Strength.", planet=name, lack=-spare)

    def _effect(self, kind: str, target: Target) -> str:
        match kind, self.line[-1]:
            case "draw", _:
                return tr("Draw now: more cards give you more to choose from.")
            case "discard", _ if self.before.active == SULTAN and self._hunted:
                return tr(
                    "The Captain is about to fight on {planet}: try to break his set of weapons.",
                    planet=self.planet(self.before.eagle),
                )
            case "discard", _:
                return trn(
                    "Your opponent holds {count} card, and will miss it.",
                    "Your opponent holds {count} cards, and may lose the best of them.",
                    self.before.hand_sizes[1 - self.before.active],
                )
            case "eliminate", _:
                return tr("This defeats {alien} without a weapon.", alien=self.card(target.card))
            case "deploy", _ if target == NOTHING:
                return tr("Land no more: your other aliens are safer in your hand.")
            case "deploy", _:
                return self._landing(target.planet or "")
            case "eagle_to_space", _ if self._hunted:
                return tr(
                    "The Eagle threatens your aliens on {planet}, so send it away.",
                    planet=self.planet(self.before.eagle),
                )
            case "eagle_to_space", _:
                return tr("From space, the Captain needs a turn to come back.")
            case _, Fight(aliens):
                foes = self.wording.listed(aliens)
                return tr("Play this first, and then you can defeat {aliens}.", aliens=foes)
            case _, Take(planet):
                name = self.planet(planet)
                return tr("Play this first, and then you can take {planet}.", planet=name)
            case "recover", _:
                card = self.card(target.card)
                return tr("Take back {card}: it is the most useful card there.", card=card)
            case "modify_planet" | "move_alien" | "eagle_to_planet", _:
                return self._shift(target)
        return tr("Play this first: it makes more of the rest of your turn.")

    def _shift(self, target: Target) -> str:
        planet = (target.to if self.before.active == SULTAN else None) or target.planet or ""
        site = self.next.site(planet)
        if site.can_be_taken:
            return tr(
                "This leaves {planet} full, and ready to be taken.", planet=self.planet(planet)
            )
        return tr(
            "This leaves the aliens on {planet} {lack} short of taking it.",
            planet=self.planet(planet),
            lack=site.strength - site.alien_strength,
        )
