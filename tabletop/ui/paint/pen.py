"""What measures and draws the lines of one text at one size."""

from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple, Protocol

import pygame
from pygame import Surface

from tabletop.base.graphemes import graphemes
from tabletop.content.letters.typefaces import TYPEFACES
from tabletop.i18n.translate import Span, plain

Line = list[Span]
BREAK: Span = ("", None)  # Where a line may end though there is no space.


class Cell(NamedTuple):
    """A grapheme on its line. In right-to-left text it ends to the left of where it begins."""

    letters: str
    begins: float
    ends: float


class Pen(Protocol):
    @property
    def leftwards(self) -> bool: ...

    def breakable(self, words: Line, room: float) -> Line:
        """With a BREAK wherever else a line may end."""

    def width(self, line: Line) -> float: ...

    def cells(self, text: str) -> list[Cell]: ...

    def render(self, line: Line, colour: str) -> tuple[Surface, int]:
        """Also gives how far down its baseline is."""


@lru_cache(maxsize=64)
def font(face: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(TYPEFACES[face], max(1, pixels))


def by_colour(line: Line) -> Line:
    """With neighbours of one colour joined."""
    spans = groupby((span for span in line if span[0]), lambda span: span[1])
    return [(plain([*same]), colour) for colour, same in spans]


class PlainPen(NamedTuple):
    """For a text that is all in the game's own typeface."""

    face: pygame.font.Font
    leftwards: bool = False

    def breakable(self, words: Line, room: float) -> Line:
        return words

    def width(self, line: Line) -> float:
        return self.face.size("".join(word for word, _ in line))[0]

    def cells(self, text: str) -> list[Cell]:
        letters = graphemes(text)
        edges = pairwise(self.face.size(start)[0] for start in accumulate(letters, initial=""))
        return [Cell(letter, *edge) for letter, edge in zip(letters, edges, strict=True)]

    def render(self, line: Line, colour: str) -> tuple[Surface, int]:
        face, runs = self.face, by_colour(line)
        parts = [face.render(run, True, own or colour) for run, own in runs if face.size(run)[0]]
        if len(parts) == 1:
            return parts[0], face.get_ascent()
        whole = Surface((sum(part.width for part in parts), face.get_height()), pygame.SRCALPHA)
        x = 0
        for part in parts:
            x += whole.blit(part, (x, 0)).width
        return whole, face.get_ascent()
