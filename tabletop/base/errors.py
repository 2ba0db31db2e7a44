"""The failures that are told to the user as one plain message."""

from pathlib import Path

from tabletop.i18n.library_errors import system_words


class UserError(Exception):
    pass


class BadFileError(UserError):
    def __init__(self, path: Path, cause: str | OSError) -> None:
        if isinstance(cause, OSError):
            cause = system_words(cause)
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class NewerFileError(BadFileError):
    """Nothing is wrong with the file, and it must be left alone."""


def printable(text: str) -> str:
    """Users' text on one line, without the control characters that terminals and fonts obey."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else " " for letter in text)
