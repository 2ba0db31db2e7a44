"""Sets text: it wraps, then narrows, then shrinks, and only then is cut short."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import fontpkg_atkinson_hyperlegible
import fontpkg_chakra_petch
import fontpkg_titan_one
import msgspec
import pygame
from pygame import Surface

from tabletop.base.errors import printable
from tabletop.i18n.translate import Span
from tabletop.ui.paint.box import Point

TYPEFACES = {
    "titan": fontpkg_titan_one.ROOT / "files/TitanOne-Regular.ttf",
    "plain": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Regular.ttf",
    "bold": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Bold.ttf",
    "chakra": fontpkg_chakra_petch.ROOT / "files/ChakraPetch-Bold.ttf",
    "label": fontpkg_chakra_petch.ROOT / "files/ChakraPetch-SemiBold.ttf",
}
NARROWEST = 0.72
SMALLEST = 0.7
LARGE, LARGE_ENOUGH = 1.5, 48  # Large text grows by half, until it is as large as a heading.
_WORDS = re.compile(
    r"\s+|(?<!\S)\S{1,24}(?!\S)|[^\s/\\]+|[/\\]"
)  # A long path may break after any slash.

Align = Literal["left", "centre", "right"]
Text = str | tuple[Span, ...]  # Never markup, so that users' words stay words.
_Line = list[Span]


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


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(TYPEFACES[face], max(1, pixels))


class Fit(NamedTuple):
    lines: list[_Line]
    face: pygame.font.Font
    share: float  # Of the style's size.
    whole: bool


def typeset(
    text: Text, style: Style, scale: float, width: float | None, height: float | None, align: Align
) -> Surface:
    """With no height the text keeps to one line, and with no width it is as long as it likes."""
    lines, face, share, _ = fit(text, style, scale, width, height)
    room = math.inf if width is None else width * scale
    return _ink(lines, face, style, scale, style.size * share * style.leading * scale, room, align)


@lru_cache(maxsize=1024)
def measure(text: Text, style: Style, scale: float, width: float = math.inf) -> Point:
    """The room that it takes, when it is wrapped to that width and not squeezed."""
    face = font(style.face, round(style.size * scale))
    lines = _wrap(_words(text), face, width * scale)
    widest = max(_width(line, face) for line in lines)
    return widest / scale, len(lines) * style.size * style.leading


def _words(text: Text) -> list[Span]:
    spans = ((text, None),) if isinstance(text, str) else text
    return [(word, colour) for part, colour in spans for word in _WORDS.findall(printable(part))]


def fit(text: Text, style: Style, scale: float, width: float | None, height: float | None) -> Fit:
    words, room = _words(text), math.inf if width is None else width * scale
    for share, narrowing in _compromises():
        face = font(style.face, round(style.size * share * scale))
        most = max(1, int(height / (style.size * share * style.leading) + 0.05)) if height else 1
        lines = _wrap(words, face, room / narrowing)
        if len(lines) <= most and all(_width(line, face) <= room / narrowing for line in lines):
            return Fit(lines, face, share, True)
    lines[most - 1 :] = [[word for line in lines[most - 1 :] for word in (*line, (" ", None))]]
    return Fit([_shortened(line, face, room / narrowing) for line in lines], face, share, False)


def _compromises() -> Iterator[tuple[float, float]]:
    yield from ((1, 1), (1, 0.9), (1, 0.8), (1, NARROWEST), (0.92, NARROWEST))
    yield from ((0.84, NARROWEST), (0.77, NARROWEST), (SMALLEST, NARROWEST))


def _width(line: _Line, face: pygame.font.Font) -> int:
    return face.size("".join(word for word, _ in line))[0]


def _wrap(words: list[Span], face: pygame.font.Font, room: float) -> list[_Line]:
    if _width(words, face) <= room:
        return [words]
    lines: list[_Line] = [[]]
    for word in words:
        line = lines[-1]
        gap = line[-1][0] if len(line) > 1 and not word[0].isspace() else "none"
        if (gap.isspace() or gap in "/\\") and _width([*line, word], face) > room:
            if gap.isspace():
                line.pop()
            lines.append([])
        lines[-1].append(word)
    return lines


def _shortened(line: _Line, face: pygame.font.Font, room: float) -> _Line:
    if _width(line, face) <= room:
        return line
    letters = [(letter, colour) for word, colour in line for letter in word][: int(room)]
    while letters and _width([*letters, ("…", None)], face) > room:
        letters.pop()
    return [*letters, ("…", None)]


def _render(line: _Line, face: pygame.font.Font, colour: str) -> Surface:
    runs: _Line = []
    for word, own in line:
        if runs and runs[-1][1] == own:
            word = runs.pop()[0] + word
        runs.append((word, own))
    parts = [face.render(run, True, own or colour) for run, own in runs if face.size(run)[0]]
    if len(parts) == 1:
        return parts[0]
    whole = Surface((sum(part.width for part in parts), face.get_height()), pygame.SRCALPHA)
    x = 0
    for part in parts:
        x += whole.blit(part, (x, 0)).width
    return whole


def _ink(
    lines: list[_Line],
    face: pygame.font.Font,
    style: Style,
    scale: float,
    pitch: float,
    room: float,
    align: Align,
) -> Surface:
    rows = [_render(line, face, style.colour) for line in lines]
    rows = [
        pygame.transform.smoothscale(row, (int(room), row.height)) if row.width > room else row
        for row in rows
    ]
    margin = round(style.margin * scale)
    width = max(row.width for row in rows)
    sheet = Surface((width + 2 * margin, round(pitch * len(rows)) + 2 * margin), pygame.SRCALPHA)
    capitals = max(box[3] for box in face.metrics("H") if box)
    lean = {"left": 0, "centre": 0.5, "right": 1}[align]
    for index, row in enumerate(rows):
        # Centring the capitals, not the font's own box, makes all typefaces sit alike.
        top = margin + pitch * (index + 0.5) + capitals / 2 - face.get_ascent()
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
