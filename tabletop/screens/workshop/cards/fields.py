"""What a card may hold, read from the types that a deck's file is checked against."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import product
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct, inspect

USUAL_AMOUNT = 2


class Limits(NamedTuple):
    least: int
    most: int

    def held(self, number: int) -> int:
        return max(self.least, min(self.most, number))

    def sizes(self) -> "Limits":
        """Of a number that may have either sign, which is then counted away from zero."""
        return Limits(1, self.most) if self.least < 0 else self


@cache
def _fields(kind: type[Struct]) -> Mapping[str, inspect.Type]:
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    return {field.name: field.type for field in described.fields}


def _list(kind: type[Struct], key: str) -> inspect.ListType:
    field = _fields(kind)[key]
    assert isinstance(field, inspect.ListType)
    return field


def limits(kind: type[Struct], key: str) -> Limits:
    """Of a number, or of each number of a list."""
    field = _fields(kind)[key]
    field = field.item_type if isinstance(field, inspect.ListType) else field
    assert isinstance(field, inspect.IntType)
    assert field.ge is not None
    assert field.le is not None
    return Limits(field.ge, field.le)


def default(kind: type[Struct], key: str) -> int:
    """Of a number that the file leaves out."""
    found = next(field.default for field in msgspec.structs.fields(kind) if field.name == key)
    return found if isinstance(found, int) else 0


def lengths(kind: type[Struct], key: str) -> Limits:
    field = _list(kind, key)
    assert field.max_length is not None
    return Limits(field.min_length or 0, field.max_length)


def numbers(kind: type[Struct]) -> list[str]:
    return [key for key, field in _fields(kind).items() if isinstance(field, inspect.IntType)]


@cache
def choices(kind: type[Struct]) -> Mapping[str, Collection[Any]]:
    """The keys that hold one of a few words, with those words."""
    hints = get_type_hints(kind).items()  # msgspec would sort the words.
    return {key: get_args(hint) for key, hint in hints if get_origin(hint) is Literal}


def every_effect(card: type[Struct], key: str) -> Iterator[Struct]:
    """Each kind that the list may hold, with each of its choices, and each sign of its number."""
    union = _list(card, key).item_type
    assert isinstance(union, inspect.UnionType)
    for member in union.types:
        assert isinstance(member, inspect.StructType)
        values = dict(choices(member.cls))
        for name in numbers(member.cls):
            whole = limits(member.cls, name)
            usual = min(USUAL_AMOUNT, sum(whole.sizes()) // 2)
            values[name] = (usual, -usual) if whole.least < 0 else (usual,)
        for chosen in product(*values.values()):
            yield member.cls(**dict(zip(values, chosen, strict=True)))


def as_written(effect: Struct) -> dict[str, Any]:
    written: dict[str, Any] = msgspec.to_builtins(effect)
    return written
