"""The cups that a player has won. They are worked out from the results, and never stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from tabletop.play.cup import Outcome, places_by, totals
from tabletop.play.seats import Seat
from tabletop.storage.results import GameResult


def cup_winners(results: Iterable[GameResult]) -> list[list[Seat]]:
    """For each cup that has all its results."""
    cups: dict[tuple[str, int, int], dict[int, GameResult]] = defaultdict(dict)
    for result in results:
        if race := result.cup:
            cups[race.id, race.races, len(result.seats)][race.number] = result
    winners = []
    for (_, count, seats), races in cups.items():
        if len(races) == count:
            points = totals((Outcome(each.places, each.winner) for each in races.values()), seats)
            placed = zip(races[count].seats, places_by(points), strict=True)
            winners.append([seat for seat, place in placed if place == 1])
    return winners


def cups_won(results: Iterable[GameResult], is_theirs: Callable[[Seat], bool]) -> int:
    return sum(any(map(is_theirs, winners)) for winners in cup_winners(results))
