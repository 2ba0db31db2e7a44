"""A duel's badges. They count what happened, as a mission may have another goal or a head start."""

import re
from collections.abc import Callable, Iterable
from itertools import takewhile

from bomba import CAPTAIN, SULTAN, events
from bomba.view import View
from tabletop.games.bomba.kit import SIDES, DuelKit
from tabletop.i18n.translate import mark
from tabletop.play.achievement import (
    Achievement,
    FinishedMatch,
    Outcome,
    ResultsRule,
    each_of,
    first,
)
from tabletop.play.mission import MissionScore, Series
from tabletop.play.seats import LEVELS

Duel = FinishedMatch[DuelKit, events.Event, View]


def _defeated(told: Iterable[events.Event]) -> list[str]:
    aliens: list[str] = []
    for event in told:
        if isinstance(event, events.Fought):
            aliens += event.aliens
        elif isinstance(event, events.Eliminated):
            aliens.append(event.alien)
    return aliens


def _three_in_a_fight(duel: Duel, seat: int) -> bool:
    return seat == CAPTAIN and any(len(fight.aliens) >= 3 for fight in duel.told(events.Fought))


def _overkill(duel: Duel, seat: int) -> bool:
    printed = duel.kit.rules.cards.alien_strength
    fights = duel.told(events.Fought)
    return seat == CAPTAIN and any(f.strength >= 7 and printed(f.aliens) <= 2 for f in fights)


def _two_trapped(duel: Duel, seat: int) -> bool:
    return seat == CAPTAIN and len(duel.told(events.TrapSprung)) >= 2


def _eight_species(duel: Duel, seat: int) -> bool:
    return seat == CAPTAIN and len(set(_defeated(duel.events))) >= 8


def _five_before_a_planet_falls(duel: Duel, seat: int) -> bool:
    early = takewhile(lambda event: not isinstance(event, events.Took), duel.events)
    return seat == CAPTAIN and len(_defeated(early)) >= 5


def _three_from_under_the_eagle(duel: Duel, seat: int) -> bool:
    return seat == SULTAN and sum(took.eagle for took in duel.told(events.Took)) >= 3


def _taken_by_a_crowd(duel: Duel, seat: int) -> bool:
    return seat == SULTAN and any(len(took.aliens) >= 7 for took in duel.told(events.Took))


def _taken_by_one(duel: Duel, seat: int) -> bool:
    planets = duel.kit.rules.cards.planets
    alone = (took.planet for took in duel.told(events.Took) if len(took.aliens) == 1)
    return seat == SULTAN and any(planets[planet].strength >= 7 for planet in alone)


def _four_star_cards(duel: Duel, seat: int) -> bool:
    tricks, played = duel.kit.rules.cards.tricks, 0
    for event in duel.events:
        if isinstance(event, events.TurnBegan):
            played = 0
        elif isinstance(event, events.Played) and event.seat == seat:
            played += tricks[event.card].star
            if played == 4:
                return True
    return False


def _won_after_heavy_losses(duel: Duel, seat: int) -> bool:
    if seat == CAPTAIN:
        return duel.winner == seat and len(duel.told(events.Took)) >= 4
    return duel.winner == seat and len(_defeated(duel.events)) >= 10


def _beat(outcome: Outcome, *levels: str) -> bool:
    """In a plain duel. The computer never resigns, so the result alone proves the win."""
    plain_win = outcome.won and not outcome.mission
    return plain_win and any(rival.kind in levels for rival in outcome.rivals)


def _side_that_beat_the_computer(outcome: Outcome) -> str | None:
    return outcome.seat.figure if _beat(outcome, *LEVELS) else None


def _beat_hard_unaided(outcome: Outcome) -> bool:
    return _beat(outcome, "hard") and not outcome.hinted


def _won(series: Series, suits: Callable[[MissionScore], bool] = lambda score: True) -> ResultsRule:
    def counts(outcome: Outcome) -> bool:
        score = outcome.mission
        return outcome.won and score is not None and score.series == series and suits(score)

    return first(counts)


def _numbered_90_or_more(score: MissionScore) -> bool:
    number = re.match("([0-9]{3})-", score.id)
    return number is not None and int(number[1]) >= 90


ACHIEVEMENTS: tuple[Achievement[DuelKit, events.Event, View], ...] = (
    Achievement(
        "three-aliens",
        mark("Group Discount"),
        mark("Defeat three aliens in one fight."),
        _three_in_a_fight,
    ),
    Achievement(
        "overkill",
        mark("Just to Be Sure"),
        mark("Use firepower 7 or more on a Strength of 2 or less."),
        _overkill,
    ),
    Achievement(
        "two-traps",
        mark("Mind the Step"),
        mark("Catch two aliens in traps in one duel."),
        _two_trapped,
    ),
    Achievement(
        "eight-species",
        mark("One of Each, Please"),
        mark("Defeat eight species in one duel."),
        _eight_species,
    ),
    Achievement(
        "early-defence",
        mark("Not on My Shift"),
        mark("Defeat five aliens before you lose a planet."),
        _five_before_a_planet_falls,
    ),
    Achievement(
        "under-the-eagle",
        mark("You Can't Park There"),
        mark("Take three planets from under the Eagle in one duel."),
        _three_from_under_the_eagle,
    ),
    Achievement(
        "crowd",
        mark("Rush Hour"),
        mark("Take a planet with seven aliens or more."),
        _taken_by_a_crowd,
    ),
    Achievement(
        "lone-alien",
        mark("Table for One"),
        mark("Take a planet of base Strength 7+ with one alien."),
        _taken_by_one,
    ),
    Achievement(
        "four-star-cards",
        mark("And Another Thing"),
        mark("Play four star cards in one turn."),
        _four_star_cards,
    ),
    Achievement(
        "narrow-win",
        mark("All Part of the Plan"),
        mark("Win after losing four planets or ten aliens."),
        _won_after_heavy_losses,
    ),
    Achievement(
        "both-sides",
        mark("Double Agent"),
        mark("Beat the computer in a plain duel as each side."),
        in_results=each_of(SIDES, _side_that_beat_the_computer),
    ),
    Achievement(
        "beat-hard",
        mark("Does Not Compute"),
        mark("Beat Hard in a plain duel, with no hints."),
        in_results=first(_beat_hard_unaided),
    ),
    Achievement(
        "captains-campaign",
        mark("Home in Time for Tea"),
        mark("Finish the Captain's campaign."),
        in_results=_won("campaign", lambda score: score.id.startswith("captain/11-")),
    ),
    Achievement(
        "sultans-campaign",
        mark("Under New Management"),
        mark("Finish the Sultan's campaign."),
        in_results=_won("campaign", lambda score: score.id.startswith("sultan/11-")),
    ),
    Achievement(
        "three-stars",
        mark("Would Invade Again"),
        mark("Earn a campaign mission's three stars in one go."),
        in_results=_won("campaign", lambda score: {0, 1, 2} <= set(score.stars)),
    ),
    Achievement(
        "hard-puzzle",
        mark("Galaxy Brain"),
        mark("Solve a puzzle numbered 90 or more."),
        in_results=_won("puzzle", _numbered_90_or_more),
    ),
    Achievement(
        "missed-win",
        mark("I Meant to Do That"),
        mark("Solve a puzzle made of a win that you missed."),
        in_results=_won("puzzle", lambda score: score.id.startswith("own/missed-")),
    ),
    Achievement(
        "daily",
        mark("Front-Page News"),
        mark("Win a daily duel, from any day."),
        in_results=_won("daily"),
    ),
    Achievement(
        "friends-deal",
        mark("Challenge Accepted"),
        mark("Win a deal from a friend's code."),
        in_results=_won("code"),
    ),
)
