"""The order in which mixed left-to-right and right-to-left text is drawn."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

from tabletop.i18n.translate import Span, current_locale, plain

T = TypeVar("T")

_RIGHT_TO_LEFT = ("R", "AL")
_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def runs_leftwards(spans: Sequence[Span]) -> bool:
    """Whether the text as a whole is right-to-left.

    Unicode goes by the first letter alone, which would turn round an English sentence that
    begins with a Hebrew name. A text with colours is always a sentence of the game's own.
    """
    words = _directions(plain(spans))
    leftwards, others = words.count(True), words.count(False)
    if not leftwards:
        return False
    if not others or current_locale().code.partition("_")[0] in _LANGUAGES:
        return True
    mostly = leftwards > others if words[-1] else leftwards >= 3 * others
    return words[0] and mostly and not any(colour for _, colour in spans)


def _directions(text: str) -> list[bool]:
    """For each word that has a letter, whether it is right-to-left."""
    kinds = ({unicodedata.bidirectional(letter) for letter in word} for word in text.split())
    return [not has.isdisjoint(_RIGHT_TO_LEFT) for has in kinds if has & {"L", *_RIGHT_TO_LEFT}]


def levels(line: Sequence[Span], leftwards: bool) -> list[int]:
    """Each character's level in Unicode's bidirectional algorithm. Odd ones run leftwards."""
    text = plain(line)
    if not leftwards and not any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in text):
        return [0] * len(text)
    import bidi

    # A name or a title keeps its own order, and doesn't pull a number beside it along.
    text = "".join(
        f"{_ISOLATE}{words}{_END_ISOLATE}" if colour else words for words, colour in line
    )
    # The library gives levels only in this report, with one for each byte.
    report = bidi.get_display(text, base_dir="R" if leftwards else "L", debug=True)
    by_byte = re.findall(r"Level\(\s*(\d+)", report.rpartition(" levels: [")[2])
    starts = accumulate((len(letter.encode()) for letter in text), initial=0)
    return [
        int(by_byte[start])
        for letter, start in zip(text, starts, strict=False)
        if letter not in (_ISOLATE, _END_ISOLATE)
    ]


def from_the_left(runs: list[tuple[int, T]]) -> list[T]:
    """Runs with their levels, as they are read, in the order in which they are drawn."""
    for least in range(max((level for level, _ in runs), default=0), 0, -1):
        stretches = groupby(runs, lambda run: run[0] >= least)  # noqa: B023
        runs = [run for turned, some in stretches for run in [*some][:: -1 if turned else 1]]
    return [run for _, run in runs]
