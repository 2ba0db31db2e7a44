"""Lays out text that needs more than the game's typeface. Lengths are shares of the text's size."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from tabletop.base.graphemes import graphemes
from tabletop.content.letters.choice import HAN, SHARED, FontChoice, script_of
from tabletop.content.letters.font import Font
from tabletop.content.letters.system_fonts import EMOJI
from tabletop.i18n.translate import plain
from tabletop.ui.paint.direction import from_the_left, levels, runs_leftwards
from tabletop.ui.paint.line_breaks import consonants, pieces, syllables
from tabletop.ui.paint.pen import BREAK, Cell, Line, by_colour

BOX_WIDTH = 0.7  # Of the box that stands for a letter that no font has.


class Glyph(NamedTuple):
    number: int  # In its font.
    x: float
    y: float
    advance: float
    source: int  # Where its letters begin in the run.


class Run(NamedTuple):
    """Letters of one font, script, direction and colour."""

    start: int  # In the line's text.
    letters: list[str]
    font: Font | None
    colour: str | None
    leftwards: bool
    glyphs: list[Glyph]  # From the left.

    @property
    def width(self) -> float:
        return sum(glyph.advance for glyph in self.glyphs)


class Shaper:
    """For the lines of one text, which share its fonts and its direction at any size."""

    def __init__(self, words: Line, typeface: str, language: str) -> None:
        self.fonts = FontChoice(plain(words), typeface, language)
        self.leftwards = runs_leftwards(by_colour(words))
        self._widths: dict[str, float] = {}
        self._pieces = {word: pieces(word) for word, _ in words if not word.isascii()}

    def breakable(self, words: Line, room: float) -> Line:
        found: Line = []
        for word, colour in words:
            parts = self._pieces.get(word, [word])
            for split in (syllables, consonants):
                parts = [
                    part
                    for long in parts
                    for part in (split(long) if self.width(long) > room else [long])
                ]
            # A name and the words round it may have no space between them either.
            joint = found[-1][0][-1] + word[0] if found else ""
            if " " not in joint and len(pieces(joint)) > 1:
                found.append(BREAK)
            found += [span for part in parts for span in (BREAK, (part, colour))][1:]
        return found

    def width(self, word: str) -> float:
        if word not in self._widths:
            self._widths[word] = sum(run.width for run in self.runs([(word, None)]))
        return self._widths[word]

    def runs(self, line: Line) -> list[Run]:
        """From the left."""
        line = by_colour(line)
        level_at, start, script = levels(line, self.leftwards), 0, SHARED
        marked = []
        for words, colour in line:
            for letter in graphemes(words):
                script = script_of(letter) or script
                kind = self.fonts.font_for(letter), script, level_at[start], colour
                marked.append((kind, start, letter))
                start += len(letter)
        runs = []
        for (font, script, level, colour), same in groupby(marked, lambda mark: mark[0]):
            starts, letters = zip(*(mark[1:] for mark in same), strict=True)
            leftwards = level % 2 == 1
            glyphs = list(self._glyphs(letters, font, script, leftwards))
            runs.append((level, Run(starts[0], list(letters), font, colour, leftwards, glyphs)))
        return from_the_left(runs)

    def _glyphs(
        self, letters: Sequence[str], font: Font | None, script: str, leftwards: bool
    ) -> Iterator[Glyph]:
        if font is None:
            for place, source in enumerate(_starts(letters)[:: -1 if leftwards else 1]):
                yield Glyph(0, place * BOX_WIDTH, 0, BOX_WIDTH, source)
            return
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in "".join(letters)])
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.script = "Zyyy" if script in (SHARED, EMOJI) else script
        buffer.language = self.fonts.han_language if script == HAN else "und"
        hb.shape(font.shaper, buffer)
        x, unit = 0.0, font.unit
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            advance = at.x_advance * unit
            offset = x + at.x_offset * unit, at.y_offset * unit
            yield Glyph(glyph.codepoint, *offset, advance, glyph.cluster)
            x += advance

    def cells(self, text: str) -> list[Cell]:
        """As they are read."""
        found: dict[int, Cell] = {}
        left = 0.0
        for run in self.runs([(text, None)]):
            x, way = (left + run.width, -1) if run.leftwards else (left, 1)
            for start, letter, wide in zip(
                _starts(run.letters), run.letters, _shares(run), strict=True
            ):
                found[run.start + start] = Cell(letter, x, x + way * wide)
                x += way * wide
            left += run.width
        return [found[start] for start in sorted(found)]


def _starts(letters: Sequence[str]) -> list[int]:
    return list(accumulate(map(len, letters), initial=0))[:-1]


def _shares(run: Run) -> Iterator[float]:
    """Each letter's width. The letters of a ligature share its own."""
    starts = _starts(run.letters)
    widths: defaultdict[int, float] = defaultdict(float, {0: 0})
    for glyph in run.glyphs:
        widths[bisect_right(starts, glyph.source) - 1] += glyph.advance
    for first, after in pairwise([*sorted(widths), len(starts)]):
        yield from [widths[first] / (after - first)] * (after - first)
