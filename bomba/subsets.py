"""The different ways to pick some cards out of several."""

from collections.abc import Sequence

from bomba.memo import Memo

Subset = tuple[str, ...]

# One tuple for all the hands that hold those cards, or the cached subsets would keep megabytes.
_SHARED: Memo[Subset, Subset] = Memo(lambda subset: subset, 8192, lambda cards, _: 1 + len(cards))


def subsets(cards: Subset, most: int) -> tuple[Subset, ...]:
    """Each different way to pick up to `most` of some sorted cards, beginning with none."""
    return _SUBSETS[cards, most]


def count_subsets(cards: Sequence[str]) -> int:
    """How many there are of any size, without listing them."""
    count = 1
    for kind in set(cards):
        count *= cards.count(kind) + 1
    return count


def _subsets(asked: tuple[Subset, int]) -> tuple[Subset, ...]:
    cards, most = asked
    found: list[Subset] = [()]
    for kind in dict.fromkeys(reversed(cards)):
        runs = [(kind,) * n for n in range(1, min(most, cards.count(kind)) + 1)]
        found += [
            run + subset for run in runs for subset in found if len(run) + len(subset) <= most
        ]
    return tuple([_SHARED[subset] for subset in found])


_SUBSETS = Memo(_subsets, 100_000, lambda asked, found: len(asked[0]) + asked[1] * len(found))
