"""The different ways to pick some cards out of several."""

from functools import lru_cache

from bomba.memo import Memo

Subset = tuple[str, ...]

# One tuple for all the hands that hold those cards, or the cached subsets would keep megabytes.
_SHARED: Memo[Subset, Subset] = Memo(lambda subset: subset, 2048)


@lru_cache(maxsize=1024)
def subsets(cards: Subset, most: int) -> tuple[Subset, ...]:
    """Each different way to pick up to `most` of some sorted cards, beginning with none."""
    found: list[Subset] = [()]
    for kind in dict.fromkeys(reversed(cards)):
        runs = [(kind,) * n for n in range(1, cards.count(kind) + 1)]
        found += [
            run + subset for run in runs for subset in found if len(run) + len(subset) <= most
        ]
    return tuple([_SHARED[subset] for subset in found])
