"""What a reader takes for one letter: a base with its accents, a flag, a whole emoji."""

import re
import unicodedata

_GREEK_ACCENT = re.compile("([\u0391-\u03a9]\u0308?)\u0301")
FIRST_ACCENT = "\u0300"  # Below it, every character stands alone.


def graphemes(text: str) -> list[str]:
    if max(text, default="") < FIRST_ACCENT:
        return list(text)
    import regex

    return regex.findall(r"\X", text)


def cut_to(text: str, length: int) -> str:
    """At most that many characters, and no part of a grapheme."""
    return text if len(text) <= length else "".join(graphemes(text[: length + 1])[:-1])


def in_capitals(text: str) -> str:
    """Greek in capitals is written without its accents."""
    apart = unicodedata.normalize("NFD", text.upper())
    return unicodedata.normalize("NFC", _GREEK_ACCENT.sub(r"\1", apart))
