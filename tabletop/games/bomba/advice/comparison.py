"""Two ways of playing a turn, side by side, and the words that all their differences share."""

from dataclasses import dataclass
from typing import NamedTuple

from bomba import events
from bomba.cards import Cards
from bomba.moves import NOTHING, Choose, Fight, Fly, Move, Place, Play, Take, Target
from bomba.view import View
from tabletop.games.bomba.advice.outlook import Outlook, without
from tabletop.games.bomba.words import Wording
from tabletop.i18n.translate import tr, trn

LONGEST_LIST = 44  # In letters. Beyond that, cards are only counted.
SAFE_MARGIN = 5  # A planet with so much Strength to spare is seldom saved.
CLEAR_ODDS = 0.25  # A smaller difference between two shares of the trials may be noise.


class Difference(NamedTuple):
    """In favour of the advised line. Neither clause has its full stop."""

    weight: float  # About how many duels in a hundred it decides.
    point: str  # What the advised line achieves. Empty if it only avoids the other's fault.
    contrast: str = ""  # What the other would do. Empty if the point says it all.
    aside: str = ""  # The contrast in full, for where it follows a greater point than this one.


def odds(share: float) -> str:
    if share > 0.9:
        return tr("over 90%")
    if share < 0.1:
        return tr("under 10%")
    return tr("about {chance}", chance=f"{round(share, 1):.0%}")


@dataclass
class Comparison:
    wording: Wording
    mine: Outlook
    other: Outlook  # With no moves, it is the table as it stands.

    @property
    def cards(self) -> Cards:
        return self.mine.cards

    @property
    def view(self) -> View:
        return self.mine.before

    def planet(self, planet: str | None) -> str:
        return self.wording.planets[planet or ""].name

    def card(self, card: str) -> str:
        return self.wording.cards[card].name

    def listed(self, cards: list[str] | tuple[str, ...]) -> str:
        words = self.wording.listed(cards, 3)
        if len(words) <= LONGEST_LIST or len(set(cards)) == 1:
            return words
        if cards[0] in self.cards.aliens:
            return trn("{count} alien", "{count} aliens", len(cards))
        return trn("{count} card", "{count} cards", len(cards))

    def owner(self, fired: events.Triggered) -> str:
        return self.card(fired.alien) if fired.alien else self.planet(fired.planet)

    @property
    def rival(self) -> str:
        """The other line as the subject of a clause, by what sets it apart."""
        mine, other = self.mine, self.other
        if not other.moves:
            return ""
        first = mine.moves[0]
        if isinstance(first, Play) and first not in other.moves:
            for move in other.moves:
                if isinstance(move, Play) and move.card == first.card:
                    return self._aimed(move.target, first.target)
        flight = other.action
        carried = not isinstance(mine.action, Fly) and mine.end.eagle
        if isinstance(flight, Fly) and flight.planet == carried != self.view.eagle:
            return tr("spending your action on the flight")
        landing = mine.landed or isinstance(first, Choose)
        if landing and other.landed and mine.landings != other.landings:
            return self._other_landing()
        same_landing = mine.landed and mine.landings == other.landings
        if not (same_landing or _alike(mine.action, other.action)):
            return self._named(other.action or other.moves[0])
        if spared := without(mine.played, other.played):
            if instead := without(other.played, mine.played):
                return tr("playing {card}", card=self.card(instead[0]))
            return tr("doing without {card}", card=self.card(spared[0]))
        differing = (move for move in other.moves if move not in mine.moves)
        return self._named(next(differing, other.moves[0]))

    def _other_landing(self) -> str:
        own, theirs = self.mine.landings, self.other.landings
        extra, missing = list((theirs - own).elements()), list((own - theirs).elements())
        if not extra:
            return tr("holding {aliens} back", aliens=self.listed([alien for alien, _ in missing]))
        planet = extra[0][1]
        aliens = [alien for alien, at in extra if at == planet]
        if not missing:
            return tr("landing {aliens} too", aliens=self.listed(aliens))
        if all(at == planet for _, at in missing):
            if len(aliens) == 1 and aliens[0] in self.mine.landed:
                return tr("landing another {alien} instead", alien=self.card(aliens[0]))
            return tr("landing {aliens} instead", aliens=self.listed(aliens))
        return tr("landing on {planet}", planet=self.planet(planet))

    def _aimed(self, target: Target, instead_of: Target = NOTHING) -> str:
        if target == NOTHING:
            return tr("landing no more")
        if target.card and target.card != instead_of.card:
            return tr("choosing {target}", target=self.card(target.card))
        return tr("choosing {target}", target=self.planet(target.to or target.planet))

    def _named(self, move: Move) -> str:
        match move:
            case Place(planet):
                return tr("landing on {planet}", planet=self.planet(planet))
            case Take(planet):
                return tr("taking {planet}", planet=self.planet(planet))
            case Fly(planet):
                return tr("flying to {planet}", planet=self.planet(planet))
            case Fight(aliens):
                return tr("fighting {aliens}", aliens=self.listed(aliens))
            case Choose(target):
                own = self.mine.moves[0]
                return self._aimed(target, own.target if isinstance(own, Choose) else NOTHING)
            case Play(card, target):
                for own in self.mine.moves:
                    if isinstance(own, Play) and own.card == card and own.target != target:
                        return self._aimed(target, own.target)
                return tr("playing {card}", card=self.card(card))
        return tr("exchanging the hand")


def _alike(one: Move | None, other: Move | None) -> bool:
    """The same action, though it may be paid for with other cards."""
    match one, other:
        case Fly(planet), Fly(same):
            return planet == same
        case Fight(aliens), Fight(foes):
            return aliens == foes
    return one == other
