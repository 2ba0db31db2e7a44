"""A player's stickers and hats. They are worked out from the races played, and never stored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.games.kingkobold.finds import shipped_cards, sticker_name
from tabletop.games.kingkobold.hats import HATS, Hat
from tabletop.games.kingkobold.kit import NAME
from tabletop.play.seats import HUMAN
from tabletop.storage.badges import IsTheirs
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

    def collection(self, is_theirs: IsTheirs) -> Collection:
        counts: Counter[str] = Counter()
        for race in self.unfinished:
            for seat, finds in zip(race.seats, race.finds, strict=True):
                counts.update(finds if seat.kind == HUMAN and is_theirs(seat) else {})
        for result in (each for each in self.results if not each.practice):
            own = [n for n, s in enumerate(result.seats) if s.kind == HUMAN and is_theirs(s)]
            counts.update(races=bool(own), wins=result.winner in own)
            for number in own:  # An earlier release's result has the dice, and no finds.
                old = {"sixes": result.dice[number][-1]}
                counts.update(result.finds[number] if result.finds else old)
        return Collection(counts)


def read_history() -> History:
    """It reads every result, so no frame may wait for it."""
    shipped_cards()
    (results, errors), (unfinished, more_errors) = read_results(), read_unfinished()
    return History(
        [result for result in results if result.game == NAME],
        [race for race in unfinished if race.game == NAME],
        [*errors, *more_errors],
    )
