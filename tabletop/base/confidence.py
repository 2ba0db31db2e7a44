"""Shares and differences with their 95% confidence intervals, for `simulate`."""

import math
from collections import Counter

Z = 1.96


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's, which stays sensible near 0% and 100%."""
    centre = (successes + Z * Z / 2) / (trials + Z * Z)
    reach = Z * math.sqrt(successes * (trials - successes) / trials + Z * Z / 4) / (trials + Z * Z)
    return max(0, centre - reach), min(1, centre + reach)


def effect(tally: Counter[str], key: str, trials: int, successes: int) -> str:
    """By how many points the trials counted under `key` succeed more often than all the others."""
    groups = [(tally[f"{key} and won"], tally[key])]
    groups.append((successes - groups[0][0], trials - groups[0][1]))
    if not all(count for _, count in groups):
        return "too few games"
    difference = groups[0][0] / groups[0][1] - groups[1][0] / groups[1][1]
    # Agresti and Caffo's interval: one more success and one more failure in each group.
    shares = [((won + 1) / (count + 2), count + 2) for won, count in groups]
    reach = Z * math.sqrt(sum(share * (1 - share) / count for share, count in shares))
    return f"{100 * difference:+5.1f} +/- {100 * reach:4.1f}"


def note(tally: Counter[str], key: str, won: bool) -> None:
    tally[key] += 1
    tally[f"{key} and won"] += won
