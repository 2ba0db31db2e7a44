"""A player's stickers and hats. They are worked out from the races played, and never stored."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.games.kingkobold.finds import shipped_cards, sticker_name
from tabletop.games.kingkobold.hats import HATS, Hat
from tabletop.games.kingkobold.kit import NAME
from tabletop.play.seats import Seat
from tabletop.storage.finds import Unfinished, read_unfinished
from tabletop.storage.results import GameResult, read_results


def hat_name(hat: Hat) -> str:
    """Among the things that a player has seen."""
    return f"hat {hat.name}"


class Collection:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self.stickers = [card for card in shipped_cards() if counts.get(sticker_name(card))]
        self._counts = {**counts, "stickers": len(self.stickers)}
        self.hats = [hat for hat in HATS.values() if self.towards(hat) == hat.needs]
        self.names = {*map(sticker_name, self.stickers), *map(hat_name, self.hats)}

    def towards(self, hat: Hat) -> int:
        """How much of what it needs has been done."""
        return min(hat.needs, self._counts.get(hat.deed, 0))


class History(NamedTuple):
    """Every race at this computer."""

    results: Sequence[GameResult] = ()  # Oldest first.
    unfinished: Sequence[Unfinished] = ()
    errors: Sequence[BadFileError] = ()

    def without(self, result: GameResult) -> "History":
        return self._replace(results=[each for each in self.results if each != result])

    def collections(self, owner: Callable[[Seat], str | None]) -> dict[str, Collection]:
        """By player, for those who have raced."""
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for race in self.unfinished:
            for seat, finds in zip(race.seats, race.finds, strict=True):
                if player := owner(seat):
                    counts[player].update(finds)
        for result in (each for each in self.results if not each.practice):
            people = {n: player for n, seat in enumerate(result.seats) if (player := owner(seat))}
            for player in set(people.values()):
                counts[player]["races"] += 1
            for number, player in people.items():
                old = {"sixes": result.dice[number][-1]}  # An earlier release kept no finds.
                counts[player].update(result.finds[number] if result.finds else old)
                counts[player]["wins"] += number == result.winner
        return {player: Collection(own) for player, own in counts.items()}


def read_history() -> History:
    """It reads every result, so no frame may wait for it."""
    shipped_cards()
    (results, errors), (unfinished, more_errors) = read_results(), read_unfinished()
    return History(
        [result for result in results if result.game == NAME],
        [race for race in unfinished if race.game == NAME],
        [*errors, *more_errors],
    )
