"""Says in plain words all that keeps a value from being of a type. msgspec stops at the first."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from tabletop.base.spelling import (
    choices_for,
    did_you_mean,
    nearest,
    no_such_key,
    not_one_of,
    shortened,
)
from tabletop.i18n.translate import tr

Place = tuple[str | int, ...]  # The keys and indexes that lead to a value.
_MOST_CHOICES = 12  # More keys than that are not listed.


class Fault(NamedTuple):
    place: Place
    words: str
    wanted: inspect.Type | None = None  # None for a key that should not be there.
    found: object = None  # None for a key that is missing.


def faults_in(value: object, kind: object) -> Iterator[Fault]:
    return _faults(value, inspect.type_info(kind), ())


def _faults(value: Any, wanted: inspect.Type, place: Place) -> Iterator[Fault]:
    if isinstance(wanted, inspect.UnionType):
        yield from _union_faults(value, wanted, place)
    elif not _has_form(value, wanted):
        yield _wrong(value, wanted, place)
    elif isinstance(wanted, inspect.StructType | inspect.DataclassType):
        yield from _key_faults(value, wanted, place)
    elif isinstance(wanted, inspect.DictType):
        for key, item in value.items():
            yield from _faults(item, wanted.value_type, (*place, key))
    elif isinstance(wanted, inspect.ListType):
        for index, item in enumerate(value):
            yield from _faults(item, wanted.item_type, (*place, index))


def _union_faults(value: Any, wanted: inspect.UnionType, place: Place) -> Iterator[Fault]:
    tagged = {str(t.tag): t for t in wanted.types if isinstance(t, inspect.StructType)}
    if tagged and isinstance(value, dict):
        key = next(iter(tagged.values())).tag_field or ""
        tag = inspect.LiteralType(tuple(tagged))
        if _has_form(value.get(key), tag):
            rest = {name: item for name, item in value.items() if name != key}
            yield from _faults(rest, tagged[value[key]], place)
        elif key in value:
            yield _wrong(value[key], tag, (*place, key))
        elif misspelt := nearest(key, value):
            yield _unknown((*place, misspelt), [key], value[misspelt])
        else:
            yield _missing((*place, key), tag)
    elif fitting := next((each for each in wanted.types if _has_form(value, each)), None):
        yield from _faults(value, fitting, place)
    else:
        usual = min(wanted.types, key=lambda t: isinstance(t, inspect.NoneType | inspect.DictType))
        yield _wrong(value, usual, place)


def _key_faults(
    table: dict[str, Any], wanted: inspect.StructType | inspect.DataclassType, place: Place
) -> Iterator[Fault]:
    fields = {field.name: field for field in wanted.fields}
    for key, value in table.items():
        if key in fields:
            yield from _faults(value, fields[key].type, (*place, key))
        else:
            yield _unknown((*place, key), list(fields), value)
    meant = {nearest(key, fields) for key in table if key not in fields}
    for key, field in fields.items():
        if field.required and key not in table and key not in meant:
            yield _missing((*place, key), field.type)


def _has_form(value: Any, wanted: inspect.Type) -> bool:
    """Of a list or a table, this says nothing of what is inside."""
    match wanted:
        case inspect.StructType() | inspect.DataclassType():
            return isinstance(value, dict)
        case inspect.DictType():
            return isinstance(value, dict) and _within(len(value), wanted.min_length, None)
        case inspect.ListType() | inspect.StrType():
            form = list if isinstance(wanted, inspect.ListType) else str
            fits = isinstance(value, form)
            return fits and _within(len(value), wanted.min_length, wanted.max_length)
        case inspect.TupleType():
            items = wanted.item_types
            fits = isinstance(value, list) and len(value) == len(items)
            return fits and all(map(_has_form, value, items))
        case inspect.LiteralType():
            return value in wanted.values
        case inspect.IntType():
            number = _converted(value, int)
            return number is not None and _within(number, wanted.ge, wanted.le)
        case inspect.BoolType():
            return _converted(value, bool) is not None
    return value is None


def _converted(value: object, kind: type[int]) -> int | None:
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError:
        return None


def _within(number: int, least: int | None, most: int | None) -> bool:
    return (least is None or least <= number) and (most is None or number <= most)


def _unknown(place: Place, keys: Sequence[str], value: object) -> Fault:
    key = shortened(place[-1])
    hint = did_you_mean(nearest(key, keys)) or tr("; leave it out")
    if 0 < len(keys) <= _MOST_CHOICES:
        hint = choices_for(key, keys)
    return Fault(place, no_such_key(key, hint), None, value)


def _missing(place: Place, wanted: inspect.Type) -> Fault:
    return Fault(place, tr('the key "{key}" is missing', key=place[-1]), wanted)


def _wrong(value: Any, wanted: inspect.Type, place: Place) -> Fault:
    key = shortened(next((step for step in reversed(place) if isinstance(step, str)), ""))
    if isinstance(wanted, inspect.LiteralType):
        choices = [str(choice) for choice in wanted.values]
        words = tr(
            '"{key}" must be one word in quotes{hint}', key=key, hint=choices_for("", choices)
        )
        if isinstance(value, str):
            words = not_one_of(key, value, choices)
    elif value in ("", [], {}) and hasattr(wanted, "min_length") and wanted.min_length:
        words = tr('"{key}" can\'t be empty', key=key)
    elif place and isinstance(place[-1], int):
        words = tr('each item of "{key}" must be {what}', key=key, what=_described(wanted, value))
    else:
        words = tr('"{key}" must be {what}', key=key, what=_described(wanted, value))
    return Fault(place, words, wanted, value)


def _described(wanted: inspect.Type, value: object) -> str:
    match wanted:
        case inspect.IntType(ge=int(least), le=int(most)):
            return tr("a whole number from {least} to {most}", least=least, most=most)
        case inspect.IntType():
            return tr("a whole number")
        case inspect.BoolType():
            return tr("true or false")
        case inspect.StrType() if isinstance(value, str):
            return tr("text of at most {most} characters", most=wanted.max_length)
        case inspect.StrType():
            return tr("text in quotes")
        case inspect.ListType() if isinstance(value, list):
            return tr("a list of at most {most} items", most=wanted.max_length)
        case inspect.ListType():
            return tr("a list in square brackets")
        case inspect.TupleType():
            what = _described(wanted.item_types[0], None)
            return tr(
                "a list of {count} items, each {what}", count=len(wanted.item_types), what=what
            )
    return tr("a table in curly brackets")
