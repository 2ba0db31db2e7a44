"""Where a line may break in scripts that put no spaces between their words."""

from collections.abc import Callable
from itertools import pairwise

import regex

from tabletop.base.graphemes import graphemes


def _classes(names: str, more: str = "") -> regex.Pattern[str]:
    """Matches the characters of those line-breaking classes of Unicode."""
    return regex.compile("[" + "".join(rf"\p{{lb={name}}}" for name in names.split()) + more + "]")


_STANDS_ALONE = _classes("ID CJ EB RI ZW", r"\u3000-\u303f\uff01-\uff60\u30fb\u0f0b")
_NEVER_FIRST = _classes("CL CP EX IS NS CJ BA HY IN PO SY GL WJ ZW", r"\p{Pf}\"'")
_NEVER_LAST = _classes("OP PR BB GL WJ", r"\p{Pi}\"'")
# Thai, Lao, Khmer and Burmese. It takes a dictionary to find their words.
_RUNS_ON = _classes("SA")
_FIRST_VOWEL = regex.compile(r"\p{Logical_Order_Exception}")  # Written before its consonant.
_LAST_VOWEL = regex.compile(r"[\u0e30\u0e33\u0e46\u0e4c\u0eb0\u0eb3\u0ec6]")
# A consonant that bears a vowel, but for those that may come second in a cluster.
_ONSET = regex.compile(r"[^\u0e22\u0e23\u0e25\u0e27][\u0e31\u0e33-\u0e39\u0e48-\u0e4b]")
_UNFINISHED = regex.compile(r"[\p{Logical_Order_Exception}\u0e31\u0eb1]|\u0e2b$")
_FOLLOWS = regex.compile(r"[\u0e2f\u0e30\u0e32\u0e45\u0e46\u0e4c\u0eb0\u0eb2\u0ec6]")


def pieces(word: str) -> list[str]:
    """Of a word with no space in it. Chinese and Japanese break between almost any letters."""

    def may_break(before: str, after: str) -> bool:
        free = _STANDS_ALONE.match(before) or _STANDS_ALONE.match(after)
        return bool(free) and not (_NEVER_LAST.match(before) or _NEVER_FIRST.match(after))

    return _split(word, may_break)


def syllables(phrase: str) -> list[str]:
    """Of Thai or Lao, where a vowel shows that one surely ends. A part may hold several."""

    def may_break(before: str, after: str) -> bool:
        sure = _LAST_VOWEL.search(before) or _FIRST_VOWEL.match(after) or _ONSET.match(after)
        return bool(sure) and _may_part(before, after)

    return _split(phrase, may_break)


def consonants(phrase: str) -> list[str]:
    """Each with its vowels. The last resort, for what is still longer than a line."""
    return _split(phrase, _may_part)


def _may_part(before: str, after: str) -> bool:
    runs_on = _RUNS_ON.match(before) and _RUNS_ON.match(after)
    return bool(runs_on) and not (_UNFINISHED.search(before) or _FOLLOWS.match(after))


def _split(text: str, may_break: Callable[[str, str], bool]) -> list[str]:
    letters = graphemes(text)
    found = letters[:1]
    for before, after in pairwise(letters):
        if may_break(before, after):
            found.append("")
        found[-1] += after
    return found
