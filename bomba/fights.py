"""What a hand can defeat, found without trying every set of its weapons."""

from collections import Counter
from collections.abc import Iterable

from bomba.cards import Cards
from bomba.subsets import Subset

Group = tuple[Subset, int]  # Some aliens, and their Strength.


def beatable_groups(
    cards: Cards, aliens: Iterable[str], firepower: int, several: bool, most: float
) -> list[Group] | None:
    """The aliens that so much firepower defeats, in the order of `subsets`. None if too many."""
    found: list[Group] = []
    if not several:
        for alien in sorted(set(aliens), reverse=True):
            if (strength := cards.aliens[alien].strength) <= firepower:
                found.append(((alien,), strength))
        return None if len(found) > most else found
    found.append(((), 0))
    for alien, copies in sorted(Counter(aliens).items(), reverse=True):
        without, strength = found[:], cards.aliens[alien].strength
        for count in range(1, copies + 1):
            run, added = (alien,) * count, strength * count
            found += [(run + group, added + n) for group, n in without if added + n <= firepower]
            if len(found) - 1 > most:
                return None
    return found[1:]


def best_sets(cards: Cards, weapons: Iterable[str]) -> dict[str, int]:
    """For each kind, the fewest of these cards that make its strongest set."""
    return {
        kind: 1 if held == 1 else max(range(1, held + 1), key=cards.weapons[kind].strength)
        for kind, held in Counter(weapons).items()
    }


def strongest_volley(cards: Cards, weapons: Subset, doubled: bool) -> Subset:
    """Some of these weapons that no others outgun. A larger set is not always stronger."""
    laid = best_sets(cards, weapons)
    if doubled and laid:
        gains = []
        for kind, held in Counter(weapons).items():
            strength = cards.weapons[kind].strength
            counted = max(range(2, held + 2), key=strength)
            gains.append((strength(counted) - strength(laid[kind]), kind, counted - 1))
        _, kind, laid[kind] = max(gains)
    return tuple(sorted(Counter(laid).elements()))
