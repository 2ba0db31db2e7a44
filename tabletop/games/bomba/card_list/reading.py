"""What each typed row means: a card, or a mistake."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from tabletop.games.bomba.card_list.known import AnyCard, KnownCards, name_key
from tabletop.games.bomba.card_list.rows import Column, Kind, TypedRow
from tabletop.games.bomba.deck import AlienCard, PlanetCard, TrickCard, WeaponCard
from tabletop.games.bomba.deck_effects import Draw
from tabletop.i18n.translate import tr

MOST_COPIES, STRONGEST, MOST_STRENGTHS = 1000, 99, 20
_STRENGTHS = re.compile(r"\d+(?:[\s,;/-]+\d+)*(?:[\s,;/]*\+ ?(?P<further>\d+))?[,;]?", re.ASCII)

Numbers = dict[str, int | list[int]]  # By their keys in the deck's file.


class Reading(NamedTuple):
    kind: Kind
    like: AnyCard | None = None  # The card that its name matches.
    own: bool = False  # Whether that card is in the deck already.
    card: AnyCard | None = None  # None for a blank row or a mistake.
    numbers: Mapping[str, Any] = {}  # Those that were typed.
    remark: str = ""
    wrong: Column | None = None  # The cell in which the remark finds a mistake.


class _MistakeError(Exception):
    def __init__(self, column: Column, words: str) -> None:
        self.column, self.words = column, words


def read_rows(rows: Sequence[TypedRow], known: KnownCards) -> list[Reading]:
    readings: list[Reading] = []
    seen: set[tuple[Kind, str | int]] = set()
    for row in rows:
        above = readings[-1].kind if readings else "alien"
        kind = row.kind or _likely_kind(row, above, known)
        like, own = known.named(row.name).get(kind, (None, False))
        reading, identity = (
            Reading(kind, like, own),
            (kind, id(like) if like else name_key(row.name)),
        )
        if known.is_eagle(row.name):
            reading = Reading("patrol", remark=tr("Every deck has it already."))
        elif row.name.strip() and identity in seen:
            reading = reading._replace(remark=tr("It is in the list twice."), wrong="name")
        elif not row.blank:
            try:
                reading = _with_card(reading, row)
            except _MistakeError as mistake:
                reading = reading._replace(remark=mistake.words, wrong=mistake.column)
        seen.add(identity)
        readings.append(reading)
    return readings


def _likely_kind(row: TypedRow, above: Kind, known: KnownCards) -> Kind:
    strengths = len(re.findall(r"\d+", row.strength))
    if above == "planet" and row.copies.strip() not in ("", "1"):
        above = "alien"
    if kinds := list(known.named(row.name)):
        return above if above in kinds else kinds[0]
    if strengths > 1:
        return "weapon"
    return "alien" if strengths and above != "planet" else above


def _with_card(reading: Reading, row: TypedRow) -> Reading:
    kind, like, name = reading.kind, reading.like, row.name.strip()
    if not name:
        raise _MistakeError("name", tr("Type its name."))
    numbers = _copies(kind, row.copies.strip()) | _strength(kind, row.strength.strip(), like)
    if like:
        remark = tr("Changes the one in your deck.") if reading.own else _taken_from(like)
    else:
        like, remark = _new_card(kind, name)
    return reading._replace(card=replace(like, **numbers), numbers=numbers, remark=remark)


def _taken_from(like: AnyCard) -> str:
    does_more = isinstance(like, TrickCard) or getattr(like, "abilities", None)
    return tr("With our picture and effects.") if does_more else tr("With our picture.")


def _new_card(kind: Kind, title: str) -> tuple[AnyCard, str]:
    match kind:
        case "weapon":
            return WeaponCard(id="", title=title, strengths=[0]), tr("A new weapon.")
        case "alien":
            return AlienCard(id="", title=title, strength=0), tr("A new alien.")
        case "planet":
            return PlanetCard(id="", title=title, strength=0), tr("A new planet.")
    trick = TrickCard(id="", title=title, star=True, effects=[Draw(1)])
    return trick, tr("Draws a card, until you pick its effects.")


def _whole(text: str, least: int, most: int) -> int | None:
    return int(text) if text.isdecimal() and least <= int(text) <= most else None


def _copies(kind: Kind, text: str) -> Numbers:
    copies = _whole(text.strip("xX× "), 1, MOST_COPIES)
    if kind == "planet" and text and copies != 1:
        raise _MistakeError("copies", tr("There is only one of each planet."))
    if text and copies is None:
        raise _MistakeError("copies", tr("Copies go from 1 to {most}.", most=MOST_COPIES))
    return {"copies": copies} if copies and kind != "planet" else {}


def _strength(kind: Kind, text: str, like: AnyCard | None) -> Numbers:
    if kind in ("patrol", "sultan"):
        if text:
            raise _MistakeError("strength", tr("This kind of card has no Strength."))
        return {}
    if like and not text:
        return {}
    if kind == "weapon":
        return _ladder(text)
    if not text:
        raise _MistakeError("strength", tr("Type its Strength."))
    if (strength := _whole(text, 0, STRONGEST)) is None:
        raise _MistakeError("strength", tr("Strength is one number, up to {most}.", most=STRONGEST))
    return {"strength": strength}


def _ladder(text: str) -> Numbers:
    """`0 1 3 +2` is for sets of one, two and three cards, and then for each further card."""
    if not (found := _STRENGTHS.fullmatch(text)):
        raise _MistakeError("strength", tr("Its Strength with 1, 2, 3 cards, such as 0 1 3."))
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if max(numbers) > STRONGEST:
        raise _MistakeError("strength", tr("No Strength is over {most}.", most=STRONGEST))
    further: Numbers = {"further": numbers.pop()} if found["further"] else {}
    if len(numbers) > MOST_STRENGTHS:
        raise _MistakeError("strength", tr("At most {most} numbers.", most=MOST_STRENGTHS))
    return {"strengths": numbers, **further}


def usual_text(reading: Reading, column: Column) -> str:
    """What a cell stands for while it is left empty."""
    like = reading.like
    if column == "copies":
        return str(getattr(like, "copies", 1))
    if column != "strength":
        return ""
    if isinstance(like, WeaponCard):
        return " ".join([*map(str, like.strengths), *[f"+{like.further}"] * bool(like.further)])
    return "–" if reading.kind in ("patrol", "sultan") else str(getattr(like, "strength", ""))
