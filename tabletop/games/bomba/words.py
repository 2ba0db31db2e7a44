"""Kapitan Bomba's events, effects and moves, in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bomba import CAPTAIN, SULTAN, Effect, events
from bomba.goal import USUAL_GOAL, Ending, Goal
from bomba.moves import Choose, Fight, Fly, Move, Place, Play, Take, Target
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.ability_words import signed as signed
from tabletop.games.bomba.deck import BombaDeck
from tabletop.i18n.translate import Span, coloured, listed, mark, tr, tr_to_player, trn

EAGLE_PICTURE = "bomba/ship_eagle7"


def rule(effect: Effect, seat: int) -> str:
    """What an effect does, as its card says it."""
    amount = effect.amount
    match effect.kind:
        case "multi_fight":
            return tr("Fight any number of aliens on one planet at once.")
        case "double":
            return tr("Your next card, or one weapon, counts twice.")
        case "eagle_to_planet":
            return tr("Move the Eagle to another planet.")
        case "eagle_to_space":
            return tr("Send the Eagle out into space.")
        case "draw":
            return trn("Draw {count} card.", "Draw {count} cards.", amount)
        case "recover" if seat == SULTAN:
            return tr("Take back a discarded alien.")
        case "recover":
            return tr("Take back a discarded weapon.")
        case "discard" if seat == SULTAN:
            return trn(
                "The Captain discards a random card.",
                "The Captain discards {count} random cards.",
                amount,
            )
        case "discard":
            return trn(
                "The Sultan discards a random card.",
                "The Sultan discards {count} random cards.",
                amount,
            )
        case "move_alien":
            return tr("Move an alien to another planet.")
        case "eliminate":
            return tr("Defeat any alien of Strength {strength} or less.", strength=amount)
        case "modify_planet":
            return tr("A planet gets {change} Strength.", change=signed(amount))
        case "deploy":
            return trn(
                "Land {count} alien on any planet.", "Land up to {count} aliens anywhere.", amount
            )
        case "reveal" if seat == SULTAN:
            return trn(
                "Turn {count} of the Captain's cards face up.",
                "Turn {count} of the Captain's cards face up.",
                amount,
            )
        case "reveal":
            return trn(
                "Turn {count} of the Sultan's cards face up.",
                "Turn {count} of the Sultan's cards face up.",
                amount,
            )
        case "power":
            return tr("Add {amount} Strength to this turn's fight.", amount=amount)
        case "trap":
            return tr(
                "Trap a planet: it defeats the next alien of {strength} or less to land.",
                strength=amount,
            )
        case "send_back" if seat == SULTAN:
            return tr("Take an alien back from a planet.")
        case "send_back":
            return tr("Send an alien back to the Sultan's hand.")


@dataclass(frozen=True)
class Deed:
    seat: int
    picture: str | None
    sentence: str  # Not yet translated, as that depends on who is reading.
    blanks: dict[str, str]

    def told(self, name: str | None, colour: str | None = None) -> tuple[Span, ...]:
        """With no name, it is said to the player who did it."""
        sentence = tr_to_player(self.sentence) if name is None else tr(self.sentence)
        blanks = {blank: (words, None) for blank, words in self.blanks.items()}
        return coloured(sentence, who=(tr("You") if name is None else name, colour), **blanks)


def did(sentence: str, seat: int, picture: str | None, **blanks: str) -> Deed:
    """The catalogues get the sentence twice: about a player, and to one."""
    return Deed(seat, picture, sentence, blanks)


class Wording:
    def __init__(self, deck: BombaDeck, goal: Goal = USUAL_GOAL) -> None:
        self.goal = goal
        self.cards = {card.id: card for card in deck.cards}
        self.planets = {planet.id: planet for planet in deck.planet}

    def listed(self, cards: Sequence[str], most: int = 5) -> str:
        """With "×2", as nobody can guess the plural of a home-made title.

        Of more than `most` kinds, the last are only counted.
        """
        counts = list(Counter(cards).items())
        named = counts if len(counts) <= most else counts[: most - 1]
        names = [self.cards[card].name + (f" ×{n}" if n > 1 else "") for card, n in named]
        if others := len(cards) - sum(n for _, n in named):
            names.append(trn("{count} other", "{count} others", others))
        return listed(names)

    def feat(self, ending: Ending) -> str:
        """What a duel was won with."""
        goal = self.goal
        match ending:
            case "planets":
                return trn("{count} planet taken", "{count} planets taken", goal.planets)
            case "aliens" | "species" if ending == "aliens" or goal.species >= goal.aliens:
                return trn("{count} alien defeated", "{count} aliens defeated", goal.aliens)
            case "species":
                return trn(
                    "{count} species defeated", "{count} different species defeated", goal.species
                )
            case "target_planet":
                return tr("the capture of {planet}", planet=self.planets[goal.take or ""].name)
            case "target_alien":
                return tr("the defeat of {alien}", alien=self.cards[goal.defeat or ""].name)
            case "sultan_held_out" | "captain_held_out":
                return tr("the clock's help")
        raise KeyError(ending)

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
                return tr("Play {card} ({target}).", card=self.cards[card].name, target=aim)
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
        def some(these: Sequence[str], aliens: bool = True) -> str:
            if not brief or len(these) == 1:
                return self.listed(these)
            if aliens:
                return trn("{count} alien", "{count} aliens", len(these))
            return trn("{count} card", "{count} cards", len(these))

        def face(card: str) -> str | None:
            return self.cards[card].picture

        planets = self.planets
        match event:
            case events.Placed(planet, aliens):
                blanks = {"aliens": some(aliens), "planet": planets[planet].name}
                return did("{who} sent {aliens} to {planet}.", SULTAN, face(aliens[0]), **blanks)
            case events.Took(planet, _, True):
                name, picture = planets[planet].name, planets[planet].picture
                return did("{who} took {planet}, and the Eagle fled.", SULTAN, picture, planet=name)
            case events.Took(planet):
                name, picture = planets[planet].name, planets[planet].picture
                return did("{who} took {planet}.", SULTAN, picture, planet=name)
            case events.EagleMoved(seat, _, None):
                return did("{who} sent the Eagle into space.", seat, EAGLE_PICTURE)
            case events.EagleMoved(seat, _, str(end)) if seat == CAPTAIN:
                return did("{who} flew to {planet}.", seat, EAGLE_PICTURE, planet=planets[end].name)
            case events.EagleMoved(seat, _, str(end)):
                name = planets[end].name
                return did("{who} sent the Eagle to {planet}.", seat, EAGLE_PICTURE, planet=name)
            case events.Fought(_, aliens, weapons) if not brief:
                picture, blanks = face(aliens[0]), {"weapons": self.listed(weapons)}
                blanks["aliens"] = some(aliens)
                return did("{who} defeated {aliens} with {weapons}.", CAPTAIN, picture, **blanks)
            case events.Fought(_, aliens):
                return did(
                    "{who} defeated {aliens}.", CAPTAIN, face(aliens[0]), aliens=some(aliens)
                )
            case events.Eliminated(_, alien):
                return did("{who} defeated {aliens}.", CAPTAIN, face(alien), aliens=some([alien]))
            case events.Played(seat, card, True):
                return did("{who} played {card}, doubled.", seat, face(card), card=some([card]))
            case events.Played(seat, card):
                return did("{who} played {card}.", seat, face(card), card=some([card]))
            case events.Discarded(seat, lost, reason):
                picture, cards = face(lost[0]), some(lost, aliens=False)
                if reason == "exchange":
                    return did("{who} exchanged {cards}.", seat, picture, cards=cards)
                if reason == "forced":
                    return did("{who} had to discard {cards}.", seat, picture, cards=cards)
                return did("{who} discarded {cards}.", seat, picture, cards=cards)
            case events.Recovered(seat, card):
                return did("{who} took back {card}.", seat, face(card), card=some([card]))
            case events.AlienMoved(seat, alien, _, end):
                blanks = {"alien": some([alien]), "planet": planets[end].name}
                return did("{who} moved {alien} to {planet}.", seat, face(alien), **blanks)
            case events.Marked(seat, planet, strength):
                picture = planets[planet].picture
                blanks = {"planet": planets[planet].name, "amount": str(abs(strength))}
                if strength < 0:
                    return did("{who} weakened {planet} by {amount}.", seat, picture, **blanks)
                return did("{who} fortified {planet} by {amount}.", seat, picture, **blanks)
            case events.Triggered(planet, alien, ability):
                owner = self.cards[alien] if alien else planets[planet]
                blanks = {"card": owner.name, "rule": ability_rule(ability, alien is None)}
                return Deed(SULTAN, owner.picture, mark("{card}. {rule}"), blanks)
            case events.Revealed(seat, shown):
                cards = some(shown, aliens=False)
                return did("{who} had to show {cards}.", seat, face(shown[0]), cards=cards)
            case events.Summoned(planet, alien):
                blanks = {"alien": some([alien]), "planet": planets[planet].name}
                return did("{who} brought {alien} back to {planet}.", SULTAN, face(alien), **blanks)
            case events.SentBack(seat, _, alien) if seat == SULTAN:
                return did("{who} took back {card}.", seat, face(alien), card=some([alien]))
            case events.SentBack(seat, _, alien):
                return did("{who} sent {alien} home.", seat, face(alien), alien=some([alien]))
            case events.TrapSet(planet, card):
                name = planets[planet].name
                return did("{who} set a trap on {planet}.", CAPTAIN, face(card), planet=name)
            case events.TrapSprung(_, card, alien):
                blanks = {"card": some([card]), "alien": some([alien])}
                return did("{who} caught {alien} with {card}.", CAPTAIN, face(card), **blanks)
            case events.Ended(int(winner), ending):
                return did("{who} won with {feat}.", winner, None, feat=self.feat(ending))
            case _:
                return None
