"""The badges that a player has earned. They are worked out from the results, and never stored."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tabletop.play.achievement import AnyAchievement, Outcome, achievements_of
from tabletop.play.seats import HUMAN, Seat
from tabletop.storage.results import GameResult

IsTheirs = Callable[[Seat], bool]


class Badge(NamedTuple):
    achievement: AnyAchievement
    earned: Outcome | None  # The first that earned it.


def badges(game: str, results: Sequence[GameResult], is_theirs: IsTheirs) -> list[Badge]:
    """All of a game's, earned or not. The results are oldest first."""
    outcomes = list(_outcomes((each for each in results if each.game == game), is_theirs))
    return [Badge(each, each.earned_in(outcomes)) for each in achievements_of(game)]


def first_earned_in(
    result: GameResult, results: Sequence[GameResult], is_theirs: IsTheirs
) -> list[AnyAchievement]:
    """Those that this result earns, and none of the others does without it."""
    others = [each for each in results if each != result]
    before = badges(result.game, others, is_theirs)
    after = badges(result.game, [*others, result], is_theirs)
    pairs = zip(before, after, strict=True)
    return [now.achievement for then, now in pairs if now.earned and not then.earned]


def _outcomes(results: Iterable[GameResult], is_theirs: IsTheirs) -> Iterator[Outcome]:
    for result in results:
        for number, seat in enumerate(result.seats):
            if not result.practice and seat.kind == HUMAN and is_theirs(seat):
                yield Outcome(
                    result.finished,
                    seat,
                    result.seats[:number] + result.seats[number + 1 :],
                    result.winner == number,
                    number in result.hinted,
                    result.mission,
                    result.achievements[number] if result.achievements else (),
                )
