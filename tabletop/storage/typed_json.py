"""Splits a JSON object that was typed by hand into its members, so that each fails alone."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import msgspec

_TOKEN = re.compile(
    r"""(?P<space>[\s\ufeff\u200b\x1a]++|(?://|\#|```)[^\n]*+|/\*[\s\S]*?(?:\*/|\Z))
    |(?P<text>"(?:[^"\\\n]|\\.)*+"(?![^\W\d]))
    |(?P<odd_text>["“„”][^"“„”\n]*+["“”]|['\u2018][^'\u2018\u2019\n]*+['\u2019])
    |(?P<word>[\w.+\-]++)
    |(?P<sign>[\s\S])""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?")
_DEPTH = {"{": 1, "[": 1, "}": -1, "]": -1}


class Member(NamedTuple):
    line: int
    key: str | None  # None for what belongs to no key.
    value: object  # `msgspec.UNSET` if it can't be read.


class _Token(NamedTuple):
    line: int
    column: int
    kind: str | None
    text: str


def members(text: str) -> Iterator[Member]:
    """Commas, comments and the kind of quote are forgiven, as they leave only one meaning."""
    tokens = list(_tokens(text))
    balanced = sum(_DEPTH.get(token.text, 0) for token in tokens) == 0
    starts: list[int] = []
    depth = 0
    for index, (token, following) in enumerate(pairwise(tokens)):
        # Where a bracket is missing, only the indentation tells whose key this is.
        in_line = starts and not balanced and token.column == tokens[starts[0]].column
        if token.kind != "sign" and following.text in (":", "=") and (depth <= 1 or in_line):
            starts.append(index)
            depth = min(depth, 1)
        depth += _DEPTH.get(token.text, 0)
    bounds = [*starts, len(tokens)]
    yield from _strays(tokens[: bounds[0]])
    for start, end in pairwise(bounds):
        key, rest = tokens[start], tokens[start + 2 : end]
        length = _value_length(rest)
        name = _decoded([key])
        yield Member(key.line, name if isinstance(name, str) else key.text, _decoded(rest[:length]))
        yield from _strays(rest[length:])


def _tokens(text: str) -> Iterator[_Token]:
    line, line_start = 1, 0
    for found in _TOKEN.finditer(text):
        if found.lastgroup != "space":
            yield _Token(line, found.start() - line_start, found.lastgroup, found[0])
        elif "\n" in found[0]:
            line += found[0].count("\n")
            line_start = found.start() + found[0].rindex("\n") + 1


def _value_length(tokens: list[_Token]) -> int:
    """To the end of its brackets and then of its line, so that `2,5` is not taken for 2."""
    depth, length = 0, 0
    for index, token in enumerate(tokens):
        if not depth and length and token.line > tokens[length - 1].line:
            break
        if depth or token.text not in (",", ";", "}", "]"):
            depth += _DEPTH.get(token.text, 0)
            length = index + 1
    return length


def _strays(tokens: list[_Token]) -> Iterator[Member]:
    lines = {token.line for token in tokens if token.text not in (",", ";", *_DEPTH)}
    return (Member(line, None, msgspec.UNSET) for line in sorted(lines))


def _decoded(tokens: list[_Token]) -> object:
    parts: list[str] = []
    for token in tokens:
        if token.text == ",":
            continue
        ends_value = parts and parts[-1] not in ("{", "[", ":")
        if ends_value and token.text not in ("}", "]", ":", "="):
            parts.append(",")
        parts.append(_as_json(token))
    try:
        return msgspec.json.decode("".join(parts))
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return msgspec.UNSET


def _as_json(token: _Token) -> str:
    text = token.text
    if token.kind == "sign":
        return ":" if text == "=" else text
    if token.kind == "word":
        if text.lower() in ("true", "false", "null") or _NUMBER.fullmatch(text):
            return text.lower()
        return "null" if text == "None" else f'"{text}"'
    is_path = not re.fullmatch(r'(?:[^\\]|\\[bfnrt"/\\]|\\u[0-9a-fA-F]{4})*+', text[1:-1])
    if token.kind == "text" and not is_path:
        return text
    inside = text[1:-1].replace("\\\\", "\\").replace("\\", "\\\\").replace('"', '\\"')
    return f'"{inside}"'
