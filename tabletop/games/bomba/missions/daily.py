"""The daily duel. The date alone picks its twist, with its set and side, and its deal."""

from contextlib import suppress
from datetime import date
from random import Random

from tabletop.games.bomba.missions.deal import Deal, filed_as
from tabletop.games.bomba.missions.model import Mission
from tabletop.games.bomba.missions.shipped import daily_twists

FIRST_DAY = date(2026, 1, 1)


def today() -> date:
    """By the local clock, which may be wrong."""
    return max(date.today(), FIRST_DAY)


def daily_deal(day: date) -> Deal:
    """Every twist comes once before any comes again."""
    twists, number = list(daily_twists()), (day - FIRST_DAY).days
    cycle, place = divmod(number, len(twists))
    Random(f"daily {cycle}").shuffle(twists)
    return Deal(filed_as(twists[place].kit, "daily", day.isoformat()), number)


def day_of(mission: Mission) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(mission.id) if mission.series == "daily" else None
    return None
