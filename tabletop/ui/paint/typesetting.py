"""Sets text: it wraps, then narrows, then shrinks, and only then is cut short."""

import math
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec
import pygame
from pygame import Surface

from tabletop.base.errors import printable
from tabletop.base.graphemes import graphemes
from tabletop.content.letters.typefaces import is_common
from tabletop.i18n.translate import Span, current_locale, plain
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.pen import BREAK, Cell, Line, Pen, PlainPen, by_colour, font

NARROWEST = 0.72
SMALLEST = 0.7
LARGE, LARGE_ENOUGH = 1.5, 48  # Large text grows by half, until it is as large as a heading.
NO_BREAK = "\xa0"
_WORDS = re.compile(
    r"(?<![\S\xa0])[\S\xa0]{1,24}(?![\S\xa0])|\s+|[^\s/\\]+|[/\\]"
)  # A no-break space joins words. A long path may break after any slash.

Align = Literal["left", "centre", "right"]
Text = str | tuple[Span, ...]  # Never markup, so that users' words stay words.


class Style(msgspec.Struct, frozen=True, cache_hash=True):
    face: str
    size: float
    colour: str
    outline: str | None = None
    leading: float = 1.2

    def but(self, size: float | None = None, colour: str | None = None) -> "Style":
        return Style(
            self.face, size or self.size, colour or self.colour, self.outline, self.leading
        )

    def enlarged(self) -> "Style":
        size = max(self.size, min(LARGE * self.size, LARGE_ENOUGH))
        return Style(self.face, size, self.colour, self.outline, min(self.leading, 1.06))

    @property
    def margin(self) -> float:
        """The clear border round set text, for accents, tails and the outline."""
        return self.size * 0.3


class Fit(NamedTuple):
    lines: list[Line]
    pen: Pen
    share: float  # Of the style's size.
    whole: bool


def typeset(
    text: Text, style: Style, scale: float, width: float | None, height: float | None, align: Align
) -> Surface:
    """With no height the text keeps to one line, and with no width it is as long as it likes."""
    room = math.inf if width is None else width * scale
    return _ink(fit(text, style, scale, width, height), style, scale, room, align)


@lru_cache(maxsize=1024)
def measure(text: Text, style: Style, scale: float, width: float = math.inf) -> Point:
    """The room that it takes, when it is wrapped to that width and not squeezed."""
    words = _words(text)
    pen = _pens(words, style.face)(round(style.size * scale))
    lines = _wrap(words, pen, width * scale)
    return max(map(pen.width, lines)) / scale, len(lines) * style.size * style.leading


@lru_cache(maxsize=64)
def cells(text: str, style: Style, scale: float) -> list[Cell]:
    """Where each grapheme of one unsqueezed line lies, from the line's left."""
    found = _pens(_words(text), style.face)(round(style.size * scale)).cells(printable(text))
    return [Cell(letters, begins / scale, ends / scale) for letters, begins, ends in found]


def _words(text: Text) -> Line:
    spans = ((text, None),) if isinstance(text, str) else text
    return [
        (word.replace(NO_BREAK, " "), colour)
        for part, colour in spans
        for word in _WORDS.findall(unicodedata.normalize("NFC", _printable(part)))
    ]


def _printable(text: str) -> str:
    return NO_BREAK.join(map(printable, text.split(NO_BREAK)))


def _pens(words: Line, face: str) -> Callable[[int], Pen]:
    """Gives the pen for these words at any size in pixels."""
    text = plain(words)
    if not is_common(text):
        from tabletop.ui.paint.shaping import Shaper
        from tabletop.ui.paint.shaping_pen import ShapingPen

        shaper = Shaper(words, face, current_locale().code)
        if not shaper.fonts.is_plain:
            return lambda pixels: ShapingPen(shaper, max(1, pixels))
    return lambda pixels: PlainPen(font(face, pixels))


def fit(text: Text, style: Style, scale: float, width: float | None, height: float | None) -> Fit:
    words, room = _words(text), math.inf if width is None else width * scale
    pen_of = _pens(words, style.face)
    for share, narrowing in _compromises():
        pen = pen_of(round(style.size * share * scale))
        most = max(1, int(height / (style.size * share * style.leading) + 0.05)) if height else 1
        lines = _wrap(words, pen, room / narrowing)
        if len(lines) <= most and all(pen.width(line) <= room / narrowing for line in lines):
            return Fit(lines, pen, share, True)
    if len(lines) > most:
        rest = (line if line[-1:] == [BREAK] else [*line, (" ", None)] for line in lines)
        lines[most - 1 :] = [[word for line in [*rest][most - 1 :] for word in line]]
    return Fit([_shortened(line, pen, room / narrowing) for line in lines], pen, share, False)


def _compromises() -> Iterator[tuple[float, float]]:
    yield from ((1, 1), (1, 0.9), (1, 0.8), (1, NARROWEST), (0.92, NARROWEST))
    yield from ((0.84, NARROWEST), (0.77, NARROWEST), (SMALLEST, NARROWEST))


def _wrap(words: Line, pen: Pen, room: float) -> list[Line]:
    if pen.width(words) <= room:
        return [words]
    lines: list[Line] = [[]]
    for word in pen.breakable(words, room):
        line = lines[-1]
        gap = line[-1][0] if len(line) > 1 and not word[0].isspace() else "none"
        if (gap.isspace() or gap in ("/", "\\", BREAK[0])) and pen.width([*line, word]) > room:
            if gap.isspace():
                line.pop()
            lines.append([])
        lines[-1].append(word)
    return lines


def _shortened(line: Line, pen: Pen, room: float) -> Line:
    if pen.width(line) <= room:
        return line
    letters = [(letter, colour) for word, colour in line for letter in graphemes(word)]

    def ending_at(count: int) -> Line:
        return by_colour([*letters[:count], ("…", None)])

    counts = range(1, min(len(letters), int(room)) + 1)
    return ending_at(bisect_right(counts, room, key=lambda count: pen.width(ending_at(count))))


def _ink(fitted: Fit, style: Style, scale: float, room: float, align: Align) -> Surface:
    lines, pen, share, _ = fitted
    drawn = [pen.render(line, style.colour) for line in lines]
    rows = [
        pygame.transform.smoothscale(row, (int(room), row.height)) if row.width > room else row
        for row, _ in drawn
    ]
    margin, pitch = round(style.margin * scale), style.size * share * style.leading * scale
    width = max(row.width for row in rows)
    sheet = Surface((width + 2 * margin, round(pitch * len(rows)) + 2 * margin), pygame.SRCALPHA)
    face = font(style.face, round(style.size * share * scale))
    capitals = max(box[3] for box in face.metrics("H") if box)
    lean = {"left": int(pen.leftwards), "centre": 0.5, "right": 1}[align]
    for index, (row, (_, baseline)) in enumerate(zip(rows, drawn, strict=True)):
        # Centring the capitals, not the font's own box, makes all typefaces sit alike.
        top = margin + pitch * (index + 0.5) + capitals / 2 - baseline
        sheet.blit(row, (margin + round((width - row.width) * lean), round(top)))
    return _outlined(sheet, style, scale) if style.outline else sheet


def _outlined(sheet: Surface, style: Style, scale: float) -> Surface:
    shape = sheet.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(style.outline or "black", special_flags=pygame.BLEND_RGB_ADD)
    reach = max(1.0, style.size * scale * 0.09)
    steps = 12 if reach < 5 else 24
    turns = (step * math.tau / steps for step in range(steps))
    offsets = {(round(reach * math.cos(t)), round(reach * math.sin(t))) for t in turns}
    outlined = Surface(sheet.size, pygame.SRCALPHA)
    outlined.fblits([(shape, offset) for offset in sorted(offsets)])
    outlined.blit(sheet)
    return outlined
