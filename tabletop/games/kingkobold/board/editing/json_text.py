"""Writes changed JSON into the text that it came from, so that all else stays as it was."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

_SPACE = re.compile(r"\s*")
_OF_NUMBERS = re.compile(r"\[\s*\d[\d\s,]*\]")
_read = json.JSONDecoder().raw_decode


class _Entry(NamedTuple):
    key: str | None  # None in a list.
    lead: str
    label: str  # The key and its colon, as they were written.
    value: Any
    text: str
    trail: str  # Space before its comma.


@dataclass
class _Source:
    owner: object  # Kept, so that no other object gets its id.
    entries: list[_Entry] = field(default_factory=list)
    rest: str = ""  # Space before the closing bracket.


class JsonText:
    """Change the tables and lists of `value` in place, but replace a list of numbers whole."""

    def __init__(self, text: str) -> None:
        self._text, self._sources = text, dict[int, _Source]()
        self._start = self._skip(0)
        self.value, self._end = self._parse(self._start)

    def written(self) -> str:
        return self._text[: self._start] + self._write(self.value) + self._text[self._end :]

    def _skip(self, at: int) -> int:
        found = _SPACE.match(self._text, at)
        return found.end() if found else at

    def _parse(self, at: int) -> tuple[Any, int]:
        text = self._text
        if text[at] not in "{[" or _OF_NUMBERS.match(text, at):
            return _read(text, at)
        is_table = text[at] == "{"
        owner: Any = {} if is_table else []
        source = self._sources[id(owner)] = _Source(owner)
        at += 1
        while text[start := self._skip(at)] not in "}]":
            key, begin = None, start
            if is_table:
                key, after = _read(text, start)
                begin = self._skip(self._skip(after) + 1)
            value, end = self._parse(begin)
            after = self._skip(end)
            trail = text[end:after] if text[after] == "," else ""
            source.entries.append(
                _Entry(key, text[at:start], text[start:begin], value, text[begin:end], trail)
            )
            if is_table:
                owner[key] = value
            else:
                owner.append(value)
            at = after + 1 if text[after] == "," else end
        source.rest = text[at:start]
        return owner, start + 1

    def _write(self, value: Any, old: _Entry | None = None) -> str:
        if source := self._sources.get(id(value)):
            return self._container(value, source)
        if old and old.value is value:
            return old.text
        if old and _OF_NUMBERS.fullmatch(old.text) and len(old.value) == len(value):
            numbers = iter(value)
            return re.sub(r"\d+", lambda _: str(next(numbers)), old.text)
        return json.dumps(value, ensure_ascii=False)

    def _container(self, owner: Any, source: _Source) -> str:
        entries, is_table = source.entries, isinstance(owner, dict)
        if is_table:
            by_key = {entry.key: entry for entry in entries}
            items = [(by_key.get(key), f"{json.dumps(key)}:", owner[key]) for key in owner]
        else:
            by_id = {id(entry.value): entry for entry in entries}
            same = len(owner) == len(entries) and all(
                value is entry.value for value, entry in zip(owner, entries, strict=True)
            )
            olds = entries if same else [by_id.get(id(value)) for value in owner]
            items = [(old, "", value) for old, value in zip(olds, owner, strict=True)]
        parts = []
        for number, (old, label, value) in enumerate(items):
            lead = (
                old.lead if old else entries[min(number, len(entries) - 1)].lead if entries else ""
            )
            text = self._write(value, old)
            parts.append(lead + (old.label + text + old.trail if old else label + text))
        inner = ",".join(parts) + source.rest
        return f"{{{inner}}}" if is_table else f"[{inner}]"
