"""A race's badges. Most come from what happens on the way, so a child who loses earns some too."""

from collections.abc import Iterator
from itertools import pairwise

from kingkobold import events
from kingkobold.state import View
from tabletop.games.kingkobold.kit import CHAMPIONS, RaceKit
from tabletop.i18n.translate import mark
from tabletop.play.achievement import Achievement, FinishedMatch, Outcome, each_of, first
from tabletop.play.seats import LEVELS

Race = FinishedMatch[RaceKit, events.Event, View]


def _positions(race: Race) -> Iterator[tuple[events.Event, list[int]]]:
    """Each event, and where the kobolds stand just after it."""
    at = list(race.opening.positions)
    for event in race.events:
        if isinstance(event, events.Moved):
            at[event.seat] = event.end
        elif isinstance(event, events.Swapped):
            at[event.seat], at[event.other] = at[event.other], at[event.seat]
        yield event, at


def _with_another_person(outcome: Outcome) -> bool:
    me = outcome.seat.player
    return any(
        seat.kind not in LEVELS and not (me and seat.player == me) for seat in outcome.rivals
    )


def _two_sixes(race: Race, seat: int) -> bool:
    rolls: list[int] = []
    for event in race.events:
        if isinstance(event, events.Rolled) and event.seat == seat:
            rolls.append(event.pips)
        elif isinstance(event, events.RolledTwo) and event.seat == seat:
            rolls += event.pips
    return (6, 6) in pairwise(rolls)


def _three_fights_won(race: Race, seat: int) -> bool:
    return sum(fight.winner == seat for fight in race.told(events.FightWon)) >= 3


def _missed_a_turn(race: Race, seat: int) -> bool:
    return events.TurnMissed(seat) in race.events


def _two_shortcuts(race: Race, seat: int) -> bool:
    moves = race.told(events.Moved)
    return sum(move.seat == seat and move.cause == "shortcut" for move in moves) >= 2


def _three_cards_in_a_turn(race: Race, seat: int) -> bool:
    drawn = 0
    for event in race.events:
        if isinstance(event, events.TurnBegan):
            drawn = 0
        elif isinstance(event, events.Drew) and event.seat == seat and (drawn := drawn + 1) == 3:
            return True
    return False


def _fifteen_squares_in_a_turn(race: Race, seat: int) -> bool:
    start = race.opening.positions[seat]
    for event, at in _positions(race):
        if isinstance(event, events.TurnBegan):
            start = at[seat]
        elif at[seat] - start >= 15:
            return True
    return False


def _lost_beside_the_ruby(race: Race, seat: int) -> bool:
    if race.winner in (None, seat) or not race.events:
        return False
    *_, (_, at) = _positions(race)
    return max(at) - at[seat] <= 6


def _won_from_far_behind(race: Race, seat: int) -> bool:
    return race.winner == seat and any(max(at) - at[seat] >= 15 for _, at in _positions(race))


ACHIEVEMENTS: tuple[Achievement[RaceKit, events.Event, View], ...] = (
    Achievement(
        "first-race",
        mark("Off We Go!"),
        mark("Play a race to the end."),
        in_results=first(lambda outcome: True),
    ),
    Achievement(
        "crown",
        mark("It Fits!"),
        mark("Win the crown."),
        in_results=first(lambda outcome: outcome.won),
    ),
    Achievement(
        "together",
        mark("Race You!"),
        mark("Race with another person."),
        in_results=first(_with_another_person),
    ),
    Achievement(
        "every-kobold",
        mark("Dressing-Up Box"),
        mark("Race as each of the four kobolds."),
        in_results=each_of(CHAMPIONS, lambda outcome: outcome.seat.figure),
    ),
    Achievement("two-sixes", mark("Six Again!"), mark("Roll two sixes in a row."), _two_sixes),
    Achievement(
        "three-fights",
        mark("Small but Mighty"),
        mark("Win three fights in one race."),
        _three_fights_won,
    ),
    Achievement("nap", mark("Five More Minutes"), mark("Miss a turn."), _missed_a_turn),
    Achievement(
        "two-shortcuts",
        mark("I Know a Way"),
        mark("Take two shortcuts in one race."),
        _two_shortcuts,
    ),
    Achievement(
        "three-cards",
        mark("Starry-Eyed"),
        mark("Draw three cards in one turn."),
        _three_cards_in_a_turn,
    ),
    Achievement(
        "long-turn",
        mark("Whoosh!"),
        mark("Get 15 squares further in one turn."),
        _fifteen_squares_in_a_turn,
    ),
    Achievement(
        "near-miss",
        mark("Sooo Close!"),
        mark("Lose within six squares of the Ruby."),
        _lost_beside_the_ruby,
    ),
    Achievement(
        "comeback",
        mark("Slow and Steady"),
        mark("Win after being 15 squares behind."),
        _won_from_far_behind,
    ),
)
