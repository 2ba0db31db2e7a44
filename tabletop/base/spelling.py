"""Finds the word that someone meant."""

import unicodedata
from collections.abc import Iterable

from tabletop.i18n.translate import tr


def folded(word: str) -> str:
    """The same in any letter case, and whether its accents are joined to their letters or not."""
    return unicodedata.normalize("NFD", word).casefold()


def nearest(word: str, words: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Late, as the main menu waits for this module.

    known = {folded(other): other for other in words}
    found = get_close_matches(folded(word[:200]), known, 1, likeness)
    return known[found[0]] if found else None


def did_you_mean(near: str | None) -> str:
    """To end a complaint with."""
    return tr('; did you mean "{near}"?', near=near) if near else ""
