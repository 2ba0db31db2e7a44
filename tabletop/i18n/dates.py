"""Dates in the reader's language."""

from datetime import date

from tabletop.i18n.translate import mark, tr

_MONTHS = mark(
    "January February March April May June July August September October November December"
)
# As they stand alone. With commas, so that the catalogue has both lists.
_MONTH_HEADINGS = mark(
    "January, February, March, April, May, June, July, August, September, October, November, "
    "December"
)
_WEEKDAYS = mark("Mon Tue Wed Thu Fri Sat Sun")


def _month(names: list[str], day: date) -> str:
    return names[(day.month - 1) % len(names)].strip()


def month_in_a_date(day: date) -> str:
    return _month(tr(_MONTHS).split(), day)


def day_words(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=month_in_a_date(day), year=day.year)


def month_words(day: date) -> str:
    return tr("{month} {year}", month=_month(tr(_MONTH_HEADINGS).split(","), day), year=day.year)


def weekday_initials() -> list[str]:
    """From Monday."""
    return tr(_WEEKDAYS).split()[:7]
