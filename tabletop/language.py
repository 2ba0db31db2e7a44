"""The words on screen. Each sentence is whole, with named blanks, so that it can be translated."""

import gettext
from collections.abc import Sequence
from string import Formatter

Span = tuple[str, str | None]  # Some words, and their colour if it is not the usual one.


class _Chosen:
    catalogue = gettext.NullTranslations()


def tr(sentence: str, **blanks: object) -> str:
    words = _Chosen.catalogue.gettext(sentence) if sentence else ""
    return words.format(**blanks) if blanks else words


def trn(one: str, many: str, count: int, **blanks: object) -> str:
    """The form for that count, which fills the blank `{count}`."""
    return _Chosen.catalogue.ngettext(one, many, count).format(count=count, **blanks)


def mark(sentence: str) -> str:
    """Puts a sentence in the catalogues, to be translated where it is used."""
    return sentence


def coloured(sentence: str, **blanks: Span) -> tuple[Span, ...]:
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
