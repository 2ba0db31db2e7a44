"""What a hand can defeat, found without trying every set of its weapons."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bomba.cards import Cards
from bomba.state import State
from bomba.strength import fights_several, guards
from bomba.subsets import Subset

Group = tuple[Subset, int]  # Some aliens, and the firepower that defeats them.


def beatable_groups(cards: Cards, state: State, firepower: int, most: float) -> list[Group] | None:
    """The aliens under the Eagle that so much firepower defeats. None if there are too many."""
    assert state.eagle is not None
    aliens, toughness = state.sites[state.eagle].aliens, cards.toughness_on(state.eagle)
    if not cards.has_abilities:
        return _groups(toughness, aliens, firepower, state.multi_fight, most)
    several, first = fights_several(cards, state), guards(cards, aliens)
    found = _groups(toughness, first or aliens, firepower, several, most)
    if found is None or not (first and several):
        return found
    if (spent := sum(map(toughness.__getitem__, first))) > firepower:
        return found
    others = [alien for alien in aliens if alien not in cards.guards]
    if (more := _groups(toughness, others, firepower - spent, True, most - len(found))) is None:
        return None
    return found + [(tuple(sorted([*first, *group])), spent + n) for group, n in more]


def _groups(
    toughness: Mapping[str, int], aliens: Iterable[str], firepower: int, several: bool, most: float
) -> list[Group] | None:
    """In the order of `subsets`."""
    found: list[Group] = []
    if not several:
        for alien in sorted(set(aliens), reverse=True):
            if (needed := toughness[alien]) <= firepower:
                found.append(((alien,), needed))
        return None if len(found) > most else found
    found.append(((), 0))
    for alien, copies in sorted(Counter(aliens).items(), reverse=True):
        without, needed = found[:], toughness[alien]
        for count in range(1, copies + 1):
            run, added = (alien,) * count, needed * count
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
