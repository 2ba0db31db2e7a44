"""Kapitan Bomba's events and effects, in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bomba import CAPTAIN, SULTAN, Effect, events
from bomba.cards import ALIENS_TO_WIN, PLANETS_TO_WIN, SPECIES_TO_WIN
from bomba.moves import Choose, Fight, Fly, Move, Place, Play, Take, Target
from tabletop.content.bomba_deck import BombaDeck, TrickCard
from tabletop.content.deck_file import Face
from tabletop.language import tr

EAGLE_PICTURE = "bomba/ship_eagle7"
FEATS = {
    "planets": f"{PLANETS_TO_WIN} planets taken",
    "aliens": f"{ALIENS_TO_WIN} aliens defeated",
    "species": f"{SPECIES_TO_WIN} different species defeated",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def rule(effect: Effect, seat: int) -> str:
    """What an effect does, as its card says it."""
    amount = effect.amount
    match effect.kind:
        case "multi_fight":
            return "Fight any number of aliens on one planet at once."
        case "double":
            return "Your next card, or one weapon, counts twice."
        case "eagle_to_planet":
            return "Move the Eagle to another planet."
        case "eagle_to_space":
            return "Send the Eagle out into space."
        case "draw":
            return f"Draw {counted(amount, 'card')}."
        case "recover":
            return f"Take back a discarded {'alien' if seat == SULTAN else 'weapon'}."
        case "discard":
            lost = "a random card" if amount == 1 else f"{amount} random cards"
            return f"The {'Captain' if seat == SULTAN else 'Sultan'} discards {lost}."
        case "move_alien":
            return "Move an alien to another planet."
        case "eliminate":
            return f"Defeat any alien of Strength {amount} or less."
        case "modify_planet":
            return f"A planet gets {signed(amount)} Strength."
        case "deploy":
            return f"Land up to {counted(amount, 'alien')} anywhere."


@dataclass(frozen=True)
class Deed:
    """A sentence without its subject, which is "You" on screen and a name elsewhere."""

    seat: int
    verb: str
    rest: str
    picture: str | None = None


class Wording:
    def __init__(self, deck: BombaDeck) -> None:
        self.cards = {card.id: card for card in deck.cards}
        self.planets = {planet.id: planet for planet in deck.planet}

    def listed(self, cards: Sequence[str]) -> str:
        names = [self._some(card, count) for card, count in Counter(cards).items()]
        return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))

    def _some(self, card: str, count: int) -> str:
        name = self.cards[card].name
        if isinstance(self.cards[card], TrickCard):
            return name if count == 1 else f"{name} ×{count}"
        if count == 1:
            return f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {name}"
        return f"{count} {name}{'es' if name.endswith(('s', 'x')) else 's'}"

    def move(self, move: Move) -> str:
        """A move as an order."""
        match move:
            case Place(planet, aliens):
                name = self.planets[planet].name
                return tr("Send {aliens} to {planet}.", aliens=self.listed(aliens), planet=name)
            case Take(planet):
                return tr("Take {planet}.", planet=self.planets[planet].name)
            case Fly(planet, ()):
                return tr("Fly to {planet}.", planet=self.planets[planet].name)
            case Fly(planet, discards):
                name, cards = self.planets[planet].name, self.listed(discards)
                return tr("Fly to {planet}, dropping {cards}.", planet=name, cards=cards)
            case Fight(aliens, weapons):
                foes, arms = self.listed(aliens), self.listed(weapons)
                return tr("Defeat {aliens} with {weapons}.", aliens=foes, weapons=arms)
            case Play(card, target) if aim := self._aim(target):
                return tr("Play {card}: {target}.", card=self.cards[card].name, target=aim)
            case Play(card):
                return tr("Play {card}.", card=self.cards[card].name)
            case Choose(target) if aim := self._aim(target):
                return tr("Choose {target}.", target=aim)
            case Choose():
                return tr("Land no more.")
        return tr("Exchange the hand.")

    def _aim(self, target: Target) -> str:
        planet = target.to or target.planet
        card = self.cards[target.card].name if target.card else ""
        return ", ".join(filter(None, (card, planet and self.planets[planet].name)))

    def deed(self, event: events.Event, brief: bool = False) -> Deed | None:
        def about(face: Face, seat: int, verb: str, rest: str) -> Deed:
            return Deed(seat, verb, rest, face.picture)

        def listed(these: Sequence[str], noun: str) -> str:
            return counted(len(these), noun) if brief and len(these) > 1 else self.listed(these)

        cards, planets = self.cards, self.planets
        match event:
            case events.Placed(planet, aliens):
                rest = f"{listed(aliens, 'alien')} to {planets[planet].name}."
                return about(cards[aliens[0]], SULTAN, "sent", rest)
            case events.Took(planet):
                return about(planets[planet], SULTAN, "took", f"{planets[planet].name}.")
            case events.EagleMoved(seat, _, None):
                return Deed(seat, "sent", "the Eagle into space.", EAGLE_PICTURE)
            case events.EagleMoved(seat, _, str(end)):
                verb, what = ("flew", "") if seat == CAPTAIN else ("sent", "the Eagle ")
                return Deed(seat, verb, f"{what}to {planets[end].name}.", EAGLE_PICTURE)
            case events.Fought(_, aliens, weapons):
                means = "" if brief else f" with {self.listed(weapons)}"
                rest = f"{listed(aliens, 'alien')}{means}."
                return about(cards[aliens[0]], CAPTAIN, "defeated", rest)
            case events.Eliminated(_, alien):
                return about(cards[alien], CAPTAIN, "defeated", f"{self.listed([alien])}.")
            case events.Played(seat, card, doubled):
                twice = ", doubled" if doubled else ""
                return about(cards[card], seat, "played", f"{cards[card].name}{twice}.")
            case events.Discarded(seat, lost, reason):
                verb = {"exchange": "exchanged", "flight": "discarded", "forced": "had to discard"}[
                    reason
                ]
                return about(cards[lost[0]], seat, verb, f"{listed(lost, 'card')}.")
            case events.Recovered(seat, card):
                return about(cards[card], seat, "took back", f"{self.listed([card])}.")
            case events.AlienMoved(seat, alien, _, end):
                rest = f"{self.listed([alien])} to {planets[end].name}."
                return about(cards[alien], seat, "moved", rest)
            case events.Marked(seat, planet, strength):
                verb = "weakened" if strength < 0 else "fortified"
                return about(
                    planets[planet], seat, verb, f"{planets[planet].name} by {abs(strength)}."
                )
            case events.Ended(int(winner), ending):
                return Deed(winner, "won", f"with {FEATS[ending]}.")
            case _:
                return None
