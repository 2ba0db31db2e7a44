"""A different award for each kobold of a race, and every one true.

They are judged from public events alone, so every computer at a table gives the same.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.i18n.spoken import spoken


class Kind(NamedTuple):
    name: str
    plain: str  # It compares with nobody.
    best: str | None  # For one who did more than every other.
    least: int  # Less would be no praise.
    notable: float | None  # About the most that one kobold does in a race. None is a last resort.


KINDS = (
    Kind("fights", spoken("A brave fighter!"), spoken("The bravest fighter!"), 1, 4),
    Kind("comeback", spoken("What a comeback!"), spoken("The biggest comeback!"), 5, 14),
    Kind("shortcuts", spoken("A clever pathfinder!"), spoken("The most shortcuts!"), 1, 2),
    Kind("cards", spoken("A card collector!"), spoken("The most cards!"), 1, 8),
    Kind("sixes", spoken("A lucky roller!"), spoken("The most sixes!"), 1, 6),
    Kind("leap", spoken("A great big leap!"), spoken("The longest leap!"), 5, 14),
    Kind("naps", spoken("Sweet dreams!"), spoken("The best napper!"), 1, 1.5),
    Kind("bounces", spoken("You bounced right back!"), spoken("The best at bouncing back!"), 1, 6),
    Kind("lead", spoken("Out in front!"), spoken("The longest in front!"), 2, 16),
    Kind("hops", spoken("Busy feet!"), spoken("The busiest feet!"), 2, 200),
    Kind("rolls", spoken("A busy dice roller!"), None, 1, 200),
    # These hold for anyone, even for one who never had a turn. There is one for each seat.
    Kind("friends", spoken("A good friend!"), None, 0, None),
    Kind("path", spoken("Ready for adventure!"), None, 0, None),
    Kind("rounds", spoken("There to the very end!"), None, 0, None),
    Kind("tribe", spoken("The pride of the tribe!"), None, 0, None),
)


class Award(NamedTuple):
    kind: Kind
    number: int
    is_best: bool

    @property
    def title(self) -> str:
        """Not yet translated."""
        return self.kind.best if self.is_best and self.kind.best else self.kind.plain

    @property
    def worth(self) -> float:
        if self.kind.notable is None:
            return 0
        return 2 * self.is_best + 0.1 + min(1.5, self.number / self.kind.notable)


def awards(opening: View, told: Sequence[events.Event], squares: int) -> list[Award]:
    """For each seat. `squares` is the length of the path."""
    deeds = _Deeds(opening, told).counts
    turns = max(1, *(each["turns"] for each in deeds))
    for own in deeds:
        own.update(friends=len(deeds) - 1, path=squares, rounds=turns, tribe=1)
    whole = opening.phase is Phase.OPENING  # Or somebody may have done more before it began.
    options = [_true_of(seat, deeds, whole)[: len(deeds)] for seat in range(len(deeds))]
    different = (each for each in product(*options) if len({a.kind for a in each}) == len(deeds))
    # Squared, so that nobody is left with little for the sake of another's more.
    return list(min(different, key=lambda each: sum((4 - award.worth) ** 2 for award in each)))


def _true_of(seat: int, deeds: Sequence[Counter[str]], whole: bool) -> list[Award]:
    """The worthiest first."""
    found = []
    for kind in KINDS:
        number = deeds[seat][kind.name]
        alone = sum(each[kind.name] >= number for each in deeds) == 1
        if number >= kind.least:
            found.append(Award(kind, number, whole and alone and kind.best is not None))
    return sorted(found, key=lambda award: -award.worth)


class _Deeds:
    """`counts` has each seat's number for each kind."""

    def __init__(self, opening: View, told: Iterable[events.Event]) -> None:
        self._at = list(opening.positions)
        self.counts = [Counter[str]() for _ in self._at]
        self._behind = [max(self._at) - square for square in self._at]  # The most, since it led.
        self._setbacks = [0 for _ in self._at]  # Since it last went forward.
        self._is_won = opening.winner is not None  # Then nobody can lead, or catch up.
        for event in told:
            self._count(event)

    def _count(self, event: events.Event) -> None:
        counts, at = self.counts, self._at
        match event:
            case events.Rolled(seat, pips):
                counts[seat].update(rolls=1, sixes=pips == 6)
            case events.RolledTwo(seat, both):
                counts[seat].update(rolls=2, sixes=both.count(6))
            case events.TurnBegan(seat):
                leads = not self._is_won and sum(square >= at[seat] for square in at) == 1
                counts[seat].update(turns=1, lead=leads)
            case events.TurnMissed(seat):
                counts[seat]["turns"] += 1
            case events.Moved():
                self._move(event)
            case events.Swapped(seat, other):
                at[seat], at[other] = at[other], at[seat]
                self._follow_gaps()
            case events.FightBegan(challenger, holder):
                counts[challenger]["fights"] += 1
                counts[holder]["fights"] += 1
            case events.Drew(seat):
                counts[seat]["cards"] += 1
            case events.FellAsleep(seat):
                counts[seat]["naps"] += 1
            case events.Crowned():
                self._is_won = True

    def _move(self, move: events.Moved) -> None:
        own, gain = self.counts[move.seat], move.end - move.start
        self._at[move.seat] = move.end
        if gain > 0:
            own.update(hops=gain, bounces=self._setbacks[move.seat])
            own.update(shortcuts=move.cause == "shortcut")
            own["leap"], self._setbacks[move.seat] = max(own["leap"], gain), 0
        elif gain < 0:
            self._setbacks[move.seat] += 1
        self._follow_gaps()

    def _follow_gaps(self) -> None:
        """A comeback is a gap to the leader that was closed altogether."""
        for seat, square in enumerate(() if self._is_won else self._at):
            if gap := max(self._at) - square:
                self._behind[seat] = max(self._behind[seat], gap)
            else:
                own = self.counts[seat]
                own["comeback"], self._behind[seat] = max(own["comeback"], self._behind[seat]), 0
