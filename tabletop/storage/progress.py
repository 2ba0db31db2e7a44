"""How far a player has come in missions and puzzles. It is worked out from the results."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tabletop.play.mission import Series
from tabletop.play.seats import HUMAN, Seat
from tabletop.storage.results import GameResult


class Best(NamedTuple):
    """Of all the wins of one mission. Its stars add up."""

    stars: frozenset[int]
    rounds: int


Progress = dict[tuple[Series, str], Best]  # Only what has been won.


def progress_of(
    game: str, results: Iterable[GameResult], is_theirs: Callable[[Seat], bool]
) -> Progress:
    found: Progress = {}
    for result in results:
        if (score := result.mission) and result.game == game and not result.practice:
            winner = None if result.winner is None else result.seats[result.winner]
            if winner and winner.kind == HUMAN and is_theirs(winner):
                key = score.series, score.id
                stars, rounds = found.get(key, (frozenset[int](), score.rounds))
                found[key] = Best(stars.union(score.stars), min(rounds, score.rounds))
    return found
