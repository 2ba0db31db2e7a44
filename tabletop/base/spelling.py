"""Finds the word that someone meant, and words where they mistyped."""

import unicodedata
from collections.abc import Iterable, Sequence

from tabletop.i18n.translate import tr, trn

_LONGEST_QUOTE = 60


def folded(word: str) -> str:
    """The same in any letter case, with accents joined or not, and with any kind of space."""
    return unicodedata.normalize("NFKD", word).casefold()


def nearest(word: str, words: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Late, as the main menu waits for this module.

    known = {folded(other): other for other in words}
    found = get_close_matches(folded(word[:200]), known, 1, likeness)
    return known[found[0]] if found else None


def did_you_mean(near: str | None) -> str:
    """To end a complaint with."""
    return tr('; did you mean "{near}"?', near=near) if near else ""


def choices_for(word: str, right: Sequence[str]) -> str:
    """The nearest, or else all of them, to end a complaint with."""
    choices = tr("; the choices are {choices}", choices=", ".join(right))
    return did_you_mean(nearest(word, right)) or choices


def no_such_key(key: str, hint: str) -> str:
    return tr('there is no such key as "{key}"{hint}', key=shortened(key), hint=hint)


def not_one_of(key: str, value: str, right: Sequence[str]) -> str:
    hint = choices_for(value, right)
    return tr('"{key}" can\'t be "{value}"{hint}', key=key, value=shortened(value), hint=hint)


def at_line(line: int, cause: str) -> str:
    return tr("line {line}: {cause}", line=line, cause=cause)


def shortened(text: object) -> str:
    """Someone's own words, to quote in a message."""
    text = str(text)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"


def first_few(mistakes: Sequence[str]) -> str:
    """As sentences, no more than a passing message has room for."""
    told = [words if words[-1] in ".?" else f"{words}." for words in mistakes[:2]]
    told[1:] = [words[:1].upper() + words[1:] for words in told[1:]]
    if more := len(mistakes) - len(told):
        told.append(trn("There is {count} more mistake.", "There are {count} more mistakes.", more))
    return " ".join(told)
