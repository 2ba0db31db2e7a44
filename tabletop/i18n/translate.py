"""The language of the words on screen. Each sentence is whole, with named blanks, to be translated.

The command line never chooses a language, so it speaks English.
"""

import gettext
import re
from collections.abc import Sequence
from string import Formatter

Span = tuple[str, str | None]  # Some words, and their colour if it is not the usual one.

ENGLISH = "en"
TO_THE_PLAYER = "said to the player"  # The context of a deed's second sentence.


class _Chosen:
    code = ENGLISH
    catalogue = gettext.NullTranslations()
    family_names = False


def choose(code: str, catalogue: gettext.NullTranslations, family_names: bool) -> None:
    _Chosen.code, _Chosen.catalogue, _Chosen.family_names = code, catalogue, family_names


def chosen() -> str:
    return _Chosen.code


def tr(sentence: str, /, **blanks: object) -> str:
    words = _Chosen.catalogue.gettext(sentence) if sentence else ""
    return words.format(**blanks) if blanks else words


def trn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form for that count, which fills the blank `{count}`."""
    return _Chosen.catalogue.ngettext(one, many, count).format(count=count, **blanks)


def tr_to_player(sentence: str) -> str:
    """A deed whose `{who}` is the reader. Many languages need another verb for that."""
    return _Chosen.catalogue.pgettext(TO_THE_PLAYER, sentence)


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


_FAMILY_NAMES = {
    "kapitan dupa": mark("Captain Blunder"),
    "kurvinox": mark("Grumpinox"),
    "skurwol": mark("Scoundrox"),
    "dodupyzaur": mark("Dudosaur"),
    "w d.u.p./ie": mark("N.O.W./here"),
    "kurvix": mark("Quirkix"),
}
_RUDE = re.compile("|".join(map(re.escape, _FAMILY_NAMES)), re.IGNORECASE | re.ASCII)


def polite(words: str) -> str:
    """By the words and not by the card, so that old saves and home-made decks are polite too."""
    if not _Chosen.family_names:
        return words
    return _RUDE.sub(lambda rude: tr(_FAMILY_NAMES[rude[0].lower()]), words)
