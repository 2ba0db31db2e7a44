"""Checks that what a move or an event names is in its game, such as a seat or a card."""

from collections.abc import Container, Mapping
from dataclasses import fields, is_dataclass

from tabletop.content.deck_file import MOST_CARDS

# What the fields with these names may hold.
AllowedValues = Mapping[tuple[str, ...], Container[object]]


class FieldChecker:
    def __init__(self, values: AllowedValues) -> None:
        self._allowed = {name: allowed for names, allowed in values.items() for name in names}

    def verify(self, told: object) -> None:
        """Raises ValueError."""
        assert is_dataclass(told)
        for field in fields(told):
            value = getattr(told, field.name)
            if isinstance(value, tuple) and len(value) > MOST_CARDS:
                raise ValueError(f'"{field.name}" is too long')
            if is_dataclass(value):
                self.verify(value)
            elif field.name in self._allowed and value is not None:
                for item in value if isinstance(value, tuple) else (value,):
                    if item not in self._allowed[field.name]:
                        raise ValueError(f'"{field.name}" can\'t be {item!r} in this game')
