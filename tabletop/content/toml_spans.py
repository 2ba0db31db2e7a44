"""Where each key and value lies in a TOML text that can be read, leniencies and all."""

import re
import tomllib
from collections import Counter
from typing import Literal, NamedTuple

from tabletop.base.faults import Place
from tabletop.content.toml_text import straightened, tokens


class Span(NamedTuple):
    """A `[heading]` with the pairs under it, a pair on a line, or a member within brackets."""

    form: Literal["heading", "pair", "member"]
    start: int
    value: int  # Where its value begins, or its heading ends.
    end: int
    holder: Place  # The heading or the brackets that it is written in.
    comma: int | None = None  # Where the one after a member is.


class Spans:
    """Keys are in lower case. A table that only dotted keys or headings imply has no span."""

    def __init__(self, text: str) -> None:
        self.at: dict[Place, Span] = {}
        self.spelt: dict[Place, str] = {}  # The last key of each place, as it was typed.
        self._items: Counter[Place] = Counter()
        self._tokens = (
            token for token in tokens(text) if token.lastgroup not in ("space", "comment", "fence")
        )
        self._sign, self._start, self._end, self._last_end = "", 0, 0, 0
        self._key_start = 0
        self._step()
        self._read()

    def within(self, place: Place) -> list[tuple[Place, Span]]:
        """It and all that it holds, in the order of the text."""
        size = len(place)
        found = [(inner, span) for inner, span in self.at.items() if inner[:size] == place]
        return sorted(found, key=lambda each: each[1].start)

    def _step(self) -> str:
        sign, self._last_end = self._sign, self._end
        token = next(self._tokens, None)
        self._sign = token[0] if token else ""
        self._start, self._end = token.span() if token else (self._end, self._end)
        return sign

    def _goes_on(self, *ends: str) -> bool:
        while self._sign == "\n":
            self._step()
        return self._sign not in ("", *ends)

    def _read(self) -> None:
        table: Place = ()
        while self._goes_on():
            if self._sign == "[":
                table = self._heading()
                continue
            self._value(self._key(table), table)
            if table:
                self.at[table] = self.at[table]._replace(end=self._last_end)

    def _heading(self) -> Place:
        start, brackets = self._start, 0
        while self._sign == "[":
            brackets += 1
            self._step()
        place = self._key(())
        if brackets > 1:
            self._step()
            self._items[place] += 1
            place = *place, self._items[place] - 1
        self.at[place] = Span("heading", start, self._last_end, self._last_end, ())
        return place

    def _key(self, place: Place) -> Place:
        """Where a key leads from that place. It takes the sign after the key too."""
        self._key_start = self._start
        while (word := self._step()) not in ("=", "]", ""):
            if word != ".":
                last = (self._items[place] - 1,) if self._items[place] else ()
                place = *place, *last, _key_name(word)
                self.spelt[place] = word
        return place

    def _value(self, place: Place, holder: Place, is_member: bool = False) -> None:
        value = self._start
        start = value if isinstance(place[-1], int) else self._key_start
        opening = self._step()
        if opening in ("[", "{"):
            number = 0
            while self._goes_on("]", "}"):
                inner = (*place, number) if opening == "[" else self._key(place)
                self._value(inner, place, is_member=True)
                number += 1
            self._step()
        else:
            while self._sign not in ("", "\n", ",", "]", "}"):
                self._step()
        end, comma = self._last_end, None
        if is_member and self._goes_on("]", "}"):
            comma = self._start
            self._step()
        self.at[place] = Span("member" if is_member else "pair", start, value, end, holder, comma)


def _key_name(typed: str) -> str:
    if not re.match(r"[\w-]", typed):
        typed = next(iter(tomllib.loads(straightened(f"{typed} = 0"))))
    return typed.strip().lower()
