"""The short code that a host reads out. Its number finds the table, and its words are secret."""

import difflib
import re
import secrets
import unicodedata
from typing import NamedTuple

from tabletop.base.address import Address
from tabletop.base.errors import UserError
from tabletop.base.spelling import shortened
from tabletop.i18n.translate import tr
from tabletop.net.code_words import WORDS

DIGITS = 5
WORDS_IN_A_CODE = 3
EXAMPLE = "48213-otter-lamp-pony"
_WORD_OF_EACH = [f"({'|'.join(words)})" for words in WORDS.values()]
_WORD = f"(?:{'|'.join(_WORD_OF_EACH)})"
# A sentence may come with it from a chat, and a phone may have changed its hyphens.
_TYPED = re.compile(r"(?<!\d)" + r"(\d)\W*" * DIGITS + r"([a-z].*)", re.DOTALL)
# No computer is likely to be so named.
_LIKE_A_CODE = re.compile(
    rf"""^\d{{4,6}} \W* ( [a-z]+\W+[a-z] | [a-z]{{9}} | {_WORD}?$ )  # A long number, and any words.
    | {_WORD} \W* {_WORD} \W* \d{{{DIGITS}}}  # The number last.
    | \S\s+\S""",
    re.VERBOSE,
)


class Code(NamedTuple):
    number: str
    words: tuple[str, ...]

    @classmethod
    def new(cls, language: str = "en") -> "Code":
        lowest = 10 ** (DIGITS - 1)
        words = secrets.SystemRandom().sample(WORDS.get(language, WORDS["en"]), WORDS_IN_A_CODE)
        return cls(str(lowest + secrets.randbelow(9 * lowest)), tuple(words))

    @classmethod
    def of(cls, text: str) -> "Code":
        """Raises UserError. A slip that is caught here costs the host's code no guess."""
        if not (typed := _TYPED.search(_plain(text))):
            raise _not_a_code(text)
        *digits, rest = typed.groups()
        for word in _WORD_OF_EACH:
            if words := re.match(r"\W*".join([word] * WORDS_IN_A_CODE) + "(?![a-z])", rest):
                return cls("".join(digits), words.groups())
        given = re.findall("[a-z]+", rest)[:WORDS_IN_A_CODE]
        # A code is all in one language, so "banan" among English words is a slip.
        known = max(WORDS.values(), key=lambda words: len(set(given) & set(words)))
        unknown = [word for word in given if word not in known]
        if len(given) < WORDS_IN_A_CODE or not unknown:
            raise _not_a_code(text)
        word = shortened(unknown[0])
        if close := difflib.get_close_matches(word, known, 1, 0.7):
            raise UserError(
                tr(
                    'The code can\'t have the word "{word}". Is it "{known}"?',
                    word=word,
                    known=close[0],
                )
            )
        raise UserError(
            tr('The code can\'t have the word "{word}". Ask your friend to spell it.', word=word)
        )

    def __str__(self) -> str:
        return "-".join((self.number, *self.words))


def code_or_address(text: str) -> Code | Address:
    if _meant_as_code(text):
        return Code.of(text)
    try:
        return Address.of(text)
    except ValueError:
        words = tr(
            '"{text}" is neither a code such as {code} nor an address such as 192.168.1.20.',
            text=shortened(text),
            code=EXAMPLE,
        )
        raise UserError(words) from None


def _meant_as_code(text: str) -> bool:
    """Rather than as an address. A mistyped code must not be sent to a name server."""
    text = _plain(text).strip()
    typed = _TYPED.search(text)
    if typed and re.match(r"\W*".join([_WORD] * 2), typed.groups()[-1]):
        return True
    return not re.search(r"[.:]\w", text) and bool(_LIKE_A_CODE.search(text))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("_", "-")


def _not_a_code(text: str) -> UserError:
    return UserError(
        tr(
            '"{text}" is not a whole code. One has five digits and three words, like {example}.',
            text=shortened(text.strip()),
            example=EXAMPLE,
        )
    )
