"""Changes a TOML text only where a value differs, so that every other letter of it stays.

tomlkit spells the new values. Its own document would not do: it gathers `[[tables]]` that lie
apart, drops the next table's comment with a table, and can't read what `straightened` forgives.
"""

import re
from functools import cached_property
from typing import Any

from tabletop.base.faults import Place
from tabletop.content.toml_spans import Span, Spans
from tabletop.content.toml_text import DEEP_KEY

_LINE_END = re.compile(r"\r\n|\r|\n")
_LAST_FENCE = re.compile(r"(?<![^\r\n])```\s*\Z|\x1a?\Z")


class TomlDocument:
    """`text` must be readable. Places are in lower case, however the text spells its keys."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._newline = found[0] if (found := _LINE_END.search(text)) else "\n"

    def write(self, place: Place, old: Any, new: Any) -> None:
        """`old` is what reading gave for that place. None, for either, is no value at all."""
        if _is_same(old, new):
            return
        if new is None:
            self._delete(place)
        elif old is None:
            self._insert(place, new)
        elif isinstance(old, dict) and isinstance(new, dict) and new:
            for key in {**new, **old}:
                self.write((*place, key), old.get(key), new.get(key))
        elif isinstance(old, list) and isinstance(new, list):
            self._write_list(place, old, new)
        elif (span := self._spans.at.get(place)) and span.form != "heading":
            self._splice(span.value, span.end, _respelt(self.text[span.value : span.end], new))
        else:
            self._delete(place)
            self._insert(place, new)

    def _write_list(self, place: Place, old: list[Any], new: list[Any]) -> None:
        old = list(old)
        while len(old) > len(new):  # The one that went, so that the others keep their comments.
            changed = (n for n, item in enumerate(new) if not _is_same(old[n], item))
            gone = next(changed, len(new))
            self._delete((*place, gone))
            del old[gone]
        for number, item in enumerate(new):
            self.write((*place, number), old[number] if number < len(old) else None, item)

    @cached_property
    def _spans(self) -> Spans:
        return Spans(re.sub(r"\r(?!\n)", "\n", self.text))

    def _splice(self, start: int, end: int, text: str = "") -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.__dict__.pop("_spans", None)

    def _line_start(self, at: int) -> int:
        return max(self.text.rfind("\n", 0, at), self.text.rfind("\r", 0, at)) + 1

    def _line_end(self, at: int) -> tuple[int, int]:
        """Before and after the line's ending."""
        found = _LINE_END.search(self.text, at)
        return found.span() if found else (len(self.text), len(self.text))

    def _indent(self, at: int) -> str | None:
        """None if something else comes first on its line."""
        before = self.text[self._line_start(at) : at]
        return None if before.strip() else before

    def _add_lines(self, after: int, lines: list[str]) -> None:
        at = self._line_end(after)[0]
        self._splice(at, at, "".join(self._newline + line for line in lines))

    def _insert(self, place: Place, value: Any) -> None:
        spans = self._spans
        siblings = [span for _, span in spans.within(place[:-1])]
        holder = next(
            (place[:n] for n in range(len(place) - 1, 0, -1) if place[:n] in spans.at), ()
        )
        if isinstance(place[-1], int) and holder != place[:-1]:
            if siblings or not holder:
                self._add_table(place[:-1], value, siblings)
            else:
                self._insert(place[:-1], [value])
            return
        if not holder and not (siblings and siblings[0].form == "pair"):
            self._add_table(place[:1], {str(place[1]): value}, [], is_one=True)
            return
        text = _spelt(value)
        if not isinstance(place[-1], int):
            text = f"{self._dotted(place, len(holder))} = {text}"
        if holder and spans.at[holder].form != "heading":
            self._add_member(holder, text)
        else:
            last = spans.at[holder] if holder else siblings[-1]
            self._add_lines(last.end, [(self._indent(last.start) or "") + text])

    def _dotted(self, place: Place, start: int = 0) -> str:
        """In the letter case that the text has used, as another would be another key."""
        return ".".join(
            self._spans.spelt.get(place[: number + 1]) or _key(key)
            for number, key in enumerate(place)
            if number >= start and isinstance(key, str)
        )

    def _add_table(
        self, place: Place, table: dict[str, Any], siblings: list[Span], is_one: bool = False
    ) -> None:
        name = self._dotted(place)
        lines = [f"[{name}]" if is_one else f"[[{name}]]"]
        lines += [f"{_key(key)} = {_spelt(value)}" for key, value in table.items()]
        if siblings:
            indent = self._indent(siblings[0].start) or ""
            self._add_lines(max(span.end for span in siblings), ["", *(indent + n for n in lines)])
        else:
            fence = _LAST_FENCE.search(self.text)
            body = self.text[: fence.start()] if fence else self.text
            at = len(body.rstrip("\r\n"))
            self._splice(at, at, "".join(self._newline + line for line in ["", *lines]))

    def _members(self, holder: Place) -> list[Span]:
        return [span for _, span in self._spans.within(holder) if span.holder == holder]

    def _add_member(self, holder: Place, text: str) -> None:
        if not (members := self._members(holder)):
            at = self._spans.at[holder].value + 1
            self._splice(at, at, text)
            return
        last, closing = members[-1], self._spans.at[holder].end
        indent = self._indent(last.start)
        end = last.end if last.comma is None else last.comma
        if indent is None or self._line_end(end)[0] >= closing:
            self._splice(last.end, last.end, f", {text}")
        elif last.comma is None:
            self._add_lines(end, [indent + text])
            self._splice(end, end, ",")
        else:
            self._add_lines(end, [f"{indent}{text},"])

    def _delete(self, place: Place) -> None:
        while inside := self._spans.within(place):
            # A heading's lines go with it, and whatever lies in brackets goes with the brackets.
            outermost = [
                span
                for _, span in inside
                if span.form == "heading" or span.holder[: len(place)] != place
            ]
            if outermost[0].form != "member":
                for span in reversed(outermost):
                    self._delete_lines(span)
                return
            self._delete_member(outermost[-1])
            if isinstance(place[-1], int):  # The next one has its number now.
                return

    def _delete_lines(self, span: Span) -> None:
        """A comment above or below it may be about others, and stays."""
        start, (end, after) = self._line_start(span.start), self._line_end(span.end)
        if span.form == "pair" and "#" in (rest := self.text[span.end : end]):
            self._splice(span.start, span.end + rest.index("#"))
            return
        above = self._line_start(max(0, start - len(self._newline)))
        if span.form == "heading" and not self.text[above:start].strip():
            start = above
        if end == after and self.text.endswith(self._newline, 0, start):  # The last, unended line.
            start -= len(self._newline)
        self._splice(start, after)

    def _delete_member(self, span: Span) -> None:
        end = span.end if span.comma is None else span.comma + 1
        line_end, after = self._line_end(end)
        if "#" in self.text[span.end : end]:  # Its comma is on a later line.
            self._splice(end - 1, end)
            self._splice(span.start, span.end)
        elif self._indent(span.start) is not None and not (
            self.text[end:line_end].partition("#")[0].strip()
        ):
            self._splice(self._line_start(span.start), after)
        elif span.comma is not None:
            self._splice(span.start, line_end - len(self.text[end:line_end].lstrip()))
        else:
            earlier = self._members(span.holder)[:-1]
            if earlier and not _LINE_END.search(self.text, earlier[-1].end, span.start):
                self._splice(earlier[-1].end, end)
            else:
                self._splice(span.start, end)


def _is_same(old: Any, new: Any) -> bool:
    """A number or a truth may be written in quotes."""
    if isinstance(old, str) and isinstance(new, int):
        return old == str(new).lower()
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_is_same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_is_same, old, new))
    return bool(old == new)


def _key(key: str) -> str:
    import tomlkit

    return tomlkit.key(key).as_string()


def _respelt(old: str, value: Any) -> str:
    """In single quotes if it was, and they can hold it."""
    if old.startswith("'") and isinstance(value, str) and value.isprintable():
        quotes = "'''" if old.startswith("'''") else "'"
        if "'" not in value and not DEEP_KEY.search(value):
            return f"{quotes}{value}{quotes}"
    return _spelt(value)


def _spelt(value: Any) -> str:
    import tomlkit

    if isinstance(value, dict):
        pairs = (f"{_key(key)} = {_spelt(item)}" for key, item in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    if isinstance(value, str):
        # Half of a surrogate pair can't be saved, and some tomlkits write an escape as TOML 1.1's.
        text = tomlkit.string(re.sub("[\ud800-\udfff\x1b]", " ", value)).as_string()
        return text.replace(".", r"\u002e") if DEEP_KEY.search(text) else text
    return str(tomlkit.item(value).as_string())
