"""The different ways to pick some cards out of several."""

from functools import lru_cache

from bomba.memo import Memo

Pick = tuple[str, ...]

# One tuple for all the hands that hold those cards, or the caches of picks would keep megabytes.
_SHARED: Memo[Pick, Pick] = Memo(lambda pick: pick, 2048)


@lru_cache(maxsize=1024)
def selections(cards: Pick, most: int) -> tuple[Pick, ...]:
    """Each different way to pick up to `most` of some sorted cards, beginning with none."""
    picks: list[Pick] = [()]
    for kind in dict.fromkeys(reversed(cards)):
        runs = [(kind,) * n for n in range(1, cards.count(kind) + 1)]
        picks += [run + pick for run in runs for pick in picks if len(run) + len(pick) <= most]
    return tuple([_SHARED[pick] for pick in picks])
