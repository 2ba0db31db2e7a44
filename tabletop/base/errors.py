"""The failures that are told to the user as one plain message."""

import re
import unicodedata
from pathlib import Path

from tabletop.i18n.library_errors import system_words

# Joiners, break hints and direction marks are part of words, and tags are part of flags.
_UNSEEN_IN_WORDS = re.compile("[\xad\u061c\u200b-\u200f\u2060\U000e0020-\U000e007f]")


class UserError(Exception):
    pass


class BadFileError(UserError):
    def __init__(self, path: Path, cause: str | OSError, *others: str) -> None:
        if isinstance(cause, OSError):
            cause = system_words(cause)
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause
        self.others = others  # What else is wrong with it, for where there is room to say.


class NewerFileError(BadFileError):
    """Nothing is wrong with the file, and it must be left alone."""


def printable(text: str) -> str:
    """Users' text on one line, without the control characters that terminals and fonts obey."""
    if text.isprintable():
        return text
    return "".join(letter if _is_kept(letter) else " " for letter in text)


def _is_kept(letter: str) -> bool:
    unknown = unicodedata.category(letter) in ("Cn", "Co")  # Such as an emoji newer than Python.
    return letter.isprintable() or unknown or bool(_UNSEEN_IN_WORDS.match(letter))
