"""What one way of playing the turn leads to. Unseen cards stay unseen."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from bomba import CAPTAIN, events
from bomba.cards import Cards
from bomba.legal import refusal
from bomba.moves import Choose, Move, Play
from bomba.strength import guards, landed_strength, most_landing, toughness
from bomba.tactics.hand_value import UNSEEN
from bomba.tactics.masked_state import FixedChance, hidden_planets, masked_state
from bomba.tactics.prospects import Prospect, hand_firepower
from bomba.turn import Turn
from bomba.view import SiteView, View, view_of

_Event = TypeVar("_Event")


def without(these: Iterable[str], those: Iterable[str]) -> list[str]:
    return list((Counter(these) - Counter(those)).elements())


def lack(site: SiteView) -> int:
    """How far the aliens are from taking it. Below 0, they have so much to spare."""
    return site.strength - site.alien_strength


@dataclass
class Outlook:
    cards: Cards
    before: View
    moves: tuple[Move, ...]
    told: Sequence[events.Event]
    end: View
    lucky: bool = False  # Whether a random pick had a part in it.
    prospect: Prospect | None = None

    @property
    def is_open(self) -> bool:
        """Whether the turn goes on, as it does after a draw that may change the plan."""
        return self.end.active == self.before.active and not self.end.ending

    @property
    def action(self) -> Move | None:
        """The move that the turn is spent on."""
        for move in self.moves:
            free = isinstance(move, Play) and self.cards.tricks[move.card].star
            if not (free or isinstance(move, Choose)):
                return move
        return None

    def all(self, kind: type[_Event]) -> list[_Event]:
        return [event for event in self.told if isinstance(event, kind)]

    @cached_property
    def sites(self) -> dict[str, SiteView]:
        """Without the stand-in for a planet that has yet to be turned up."""
        known = {site.planet for site in self.before.sites}
        return {site.planet: site for site in self.end.sites if site.planet in known}

    @property
    def full(self) -> list[str]:
        return [planet for planet, site in self.sites.items() if site.can_be_taken]

    @property
    def taken(self) -> tuple[str, ...]:
        return self.end.taken[len(self.before.taken) :]

    @property
    def defeated(self) -> tuple[str, ...]:
        return self.end.trophies[len(self.before.trophies) :]

    @property
    def new_species(self) -> tuple[str, ...]:
        return self.end.species[len(self.before.species) :]

    @property
    def played(self) -> list[str]:
        return [event.card for event in self.all(events.Played)]

    @property
    def landed(self) -> list[str]:
        return [alien for event in self.all(events.Placed) for alien in event.aliens]

    def lands_part_of(self, other: "Outlook") -> bool:
        """Whether the other lands the same aliens on the same planets, and more."""
        return 0 < len(self.landed) < len(other.landed) and self.landings <= other.landings

    @property
    def landings(self) -> Counter[tuple[str, str]]:
        """Each alien with its planet."""
        return Counter((alien, e.planet) for e in self.all(events.Placed) for alien in e.aliens)

    @cached_property
    def kept(self) -> list[str]:
        """The known cards left in the hand, but for any that luck takes."""
        forced = [e for e in self.all(events.Discarded) if e.reason == "forced"]
        lost = [card for e in forced if e.seat == self.before.active for card in e.cards]
        return sorted(card for card in (*self.end.hand, *lost) if card != UNSEEN)

    @property
    def drawn(self) -> int:
        return sum(e.count for e in self.all(events.Drew) if e.seat == self.before.active)

    @cached_property
    def firepower(self) -> int:
        """Of the Captain's cards that can be seen."""
        hand = self.kept if self.before.active == CAPTAIN else self.end.known(CAPTAIN)
        return hand_firepower(self.cards, hand)

    def targets(self, planet: str | None) -> dict[str, int]:
        """The aliens there that no guard shields, each with the firepower that defeats it."""
        aliens = self.sites[planet].aliens if planet in self.sites else ()
        open_to_attack = guards(self.cards, aliens) or aliens
        return {alien: toughness(self.cards, planet or "", [alien]) for alien in open_to_attack}

    @property
    def fillable(self) -> list[str]:
        """The planets that one landing of the kept aliens would fill."""
        cards, found = self.cards, []
        aliens = [card for card in self.kept if card in cards.aliens]
        aliens.sort(key=lambda alien: -cards.aliens[alien].strength)
        for planet, site in self.sites.items():
            there = [*site.aliens, *aliens[: most_landing(cards, planet)]]
            if site.alien_strength < site.strength <= landed_strength(cards, planet, there):
                found.append(planet)
        return found

    @property
    def table(self) -> Hashable:
        """The same for lines that differ only in their order, or in the cards that they keep."""
        sites = [(s.planet, sorted(s.aliens), s.strength, s.traps) for s in self.sites.values()]
        return repr((sites, self.end.eagle, self.is_open, sorted(self.played)))


def outlook(cards: Cards, view: View, line: Sequence[Move]) -> Outlook:
    state = masked_state(view, hidden_planets(cards, view))
    luck, told, made = FixedChance(), list[events.Event](), []
    for move in line:
        # A line is planned on a narrowed position, so the whole one may ask something else.
        if refusal(cards, state, move):
            break
        Turn(cards, state, luck, told.append).make(move)
        made.append(move)
    return Outlook(
        cards, view, tuple(made), told, view_of(cards, state, view.active), luck.mattered
    )
