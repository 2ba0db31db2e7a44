"""The language of the words on screen. Each sentence is whole, with named blanks, to be translated.

The command line never chooses a language, so it speaks English.
"""

import gettext
from collections.abc import Sequence
from contextvars import ContextVar
from string import Formatter
from typing import NamedTuple

Span = tuple[str, str | None]  # Some words, and their colour if it is not the usual one.

ENGLISH = "en"
TO_THE_PLAYER = "said to the player"  # The context of a deed's second sentence.


class Locale(NamedTuple):
    code: str = ENGLISH
    catalogue: gettext.NullTranslations = gettext.NullTranslations()
    family_names: bool = False  # Whether a game should replace its rude names.


_PLAIN_ENGLISH = Locale()
# Not a global: work that is handed to a thread keeps the language in which it was asked for.
_locale: ContextVar[Locale] = ContextVar("locale", default=_PLAIN_ENGLISH)


def use_locale(locale: Locale) -> None:
    _locale.set(locale)


def current_locale() -> Locale:
    return _locale.get()


def tr(sentence: str, /, **blanks: object) -> str:
    words = _locale.get().catalogue.gettext(sentence) if sentence else ""
    return words.format(**blanks) if blanks else words


def trn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form for that count, which fills the blank `{count}`."""
    return _locale.get().catalogue.ngettext(one, many, count).format(count=count, **blanks)


def tr_to_player(sentence: str) -> str:
    """A deed whose `{who}` is the reader. Many languages need another verb for that."""
    return _locale.get().catalogue.pgettext(TO_THE_PLAYER, sentence)


def mark(sentence: str) -> str:
    """Puts a sentence in the catalogues, to be translated where it is used."""
    return sentence


def coloured(sentence: str, /, **blanks: Span) -> tuple[Span, ...]:
    """Fill the blanks of a translated sentence with words that have colours of their own."""
    spans: list[Span] = []
    for words, blank, _, _ in Formatter().parse(sentence):
        spans += [(words, None)] if words else []
        spans += [blanks[blank]] if blank else []
    return tuple(spans)


def plain(text: str | Sequence[Span]) -> str:
    return text if isinstance(text, str) else "".join(words for words, _ in text)


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{some} and {last}", some=", ".join(items[:-1]), last=items[-1])
