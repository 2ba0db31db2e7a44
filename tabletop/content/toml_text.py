"""What tomllib doesn't do with TOML's text: forgive a word processor, and tell a key's line."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tabletop.base.faults import Place

_ENDS_VALUE = r"(?=[^\S\n]*+(?:[,}\]#=\n]|\Z))"
# Never past the start of the next text, so that a forgotten quote can't join two of them.
_INSIDE = r"""(?:(?!=\s*+[“„”\u2018\u2019'])[^"\n])*?"""
_TOKEN = re.compile(
    rf"""(?P<comment>\#[^\n]*+)
    |(?P<fence>(?<![^\n])```\w*+)
    |(?P<long>"{{3}}(?:[^\\]|\\[\s\S])*?(?:"{{3,5}}|\\?\Z)|'{{3}}[\s\S]*?(?:'{{3,5}}|\Z))
    |(?P<text>"(?:[^"\\\n]|\\.)*+"{_ENDS_VALUE})
    |(?P<curly>(?:[“„”"]{_INSIDE}[”“"]|[\u2018\u2019\u201a]{_INSIDE}[\u2018\u2019']){_ENDS_VALUE})
    |(?P<other_text>"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|[“„”\u2018\u2019\u201a][^\n]*+)
    |(?P<space>[^\S\n]++|[\u200b-\u200f\u2060\ufeff\x1a])
    |(?P<word>[\w+\-−–—]++)
    |(?P<sign>[\s\S])""",
    re.VERBOSE,
)
# A key of 32 dotted parts. tomllib's time and memory grow with the square of their number.
DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\n\\]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
_GOOD_ESCAPES = re.compile(r'(?:[^\\]|\\[btnfr"\\]|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8})*+')


def tokens(text: str) -> Iterator[re.Match[str]]:
    return _TOKEN.finditer(text)


def straightened(text: str) -> str:
    """Undoes what has only one meaning, such as curly quotes. Every line keeps its number."""
    return _TOKEN.sub(_straight, text)


def _straight(token: re.Match[str]) -> str:
    typed = token[0]
    match token.lastgroup:
        case "text" | "curly":
            inside = typed[1:-1]
            if not _GOOD_ESCAPES.fullmatch(inside):  # A Windows path.
                inside = re.sub(r'(\\["\\])|\\', lambda found: found[1] or "\\\\", inside)
            return f'"{inside}"'
        case "fence":  # Markdown's, copied with an example.
            return ""
        case "space":
            return " " * len(typed) if typed.isspace() else ""
        case "word" if typed.lower() in ("true", "false"):
            return typed.lower()
        case "word":
            return re.sub(r"^[−–—](?=\d)", "-", typed)
    return typed


def signs_only(line: str) -> str:
    """Each text and comment is blanked out in its place, so that what is in them isn't TOML's."""
    return _TOKEN.sub(_blanked, line)


def _blanked(token: re.Match[str]) -> str:
    if token.lastgroup == "comment":
        return " " * len(token[0])
    return token[0] if token.lastgroup in ("space", "word", "sign") else '"' * len(token[0])


class Bracket(NamedTuple):
    sign: str
    line: int
    place: Place


class Repeat(NamedTuple):
    place: Place
    line: int
    is_heading: bool


class Outline:
    """Where each key is, in lower case, as far as the text goes. It need not be valid."""

    def __init__(self, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self.repeats: list[Repeat] = []
        self.open: list[Bracket] = []
        self._table: Place = ()
        self._items: Counter[Place] = Counter()
        self._value: Place | None = None  # The one that is due.
        self._words: list[str] = []
        self._heading = 0  # How many brackets this line began with.
        for line, token in _tokens(text):
            if len(self.open) > 50:
                break
            self._take(token, line)

    def line_of(self, place: Place) -> int | None:
        """Of the key, or of the nearest thing that holds it."""
        holders = (place[:length] for length in range(len(place), 0, -1))
        return next((self.lines[holder] for holder in holders if holder in self.lines), None)

    def _take(self, token: str, line: int) -> None:
        inside = self.open[-1] if self.open else None
        if token == "\n":
            if not inside:
                self._value, self._words, self._heading = None, [], 0
        elif token in ("]", "}", ","):
            if self._heading and self._words:
                self._begin_table(line)
            elif inside and token != ",":
                self.open.pop()
            self._value, self._words = None, []
        elif self._value is not None or (inside and inside.sign == "["):
            self._begin_value(token, line)
        elif token == "[" and not inside:
            self._heading += 1
        elif token == "=" and self._words:
            self._value = (*(inside.place if inside else self._table), *self._words)
            self._note(self._value, line, is_heading=False)
            self._words = []
        elif token != "." and len(self._words) < 50:
            self._words.append(token.strip("\"'").strip().lower())

    def _begin_value(self, token: str, line: int) -> None:
        if self._value is None:
            self._value = self._next_item(self.open[-1].place, line)
        if token in ("[", "{"):
            self.open.append(Bracket(token, line, self._value))
            self._value = None

    def _next_item(self, place: Place, line: int) -> Place:
        item = *place, self._items[place]
        self._items[place] += 1
        self.lines[item] = line
        return item

    def _begin_table(self, line: int) -> None:
        place: Place = ()
        for word in self._words:
            place = (*place, self._items[place] - 1, word) if self._items[place] else (*place, word)
        if not (self._heading > 1 and self._items[place]):
            self._note(place, line, is_heading=True)
        self._table = self._next_item(place, line) if self._heading > 1 else place

    def _note(self, place: Place, line: int, is_heading: bool) -> None:
        if place in self.lines:
            self.repeats.append(Repeat(place, line, is_heading))
        self.lines.setdefault(place, line)


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    line = 1
    for token in _TOKEN.finditer(text):
        if token.lastgroup not in ("space", "comment"):
            yield line, token[0]
        line += token[0].count("\n")
