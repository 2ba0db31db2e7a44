"""One font at one weight, as HarfBuzz reads it."""

import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path

import regex
import uharfbuzz as hb

from tabletop.content.letters.typefaces import FALLBACKS, TYPEFACES, WEIGHTS

_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_THICKER, _THINNER = 0.02, 0.025  # Of an em, for a font that lacks the weight.


class Font:
    def __init__(self, face: hb.Face, weight: int) -> None:
        self.shaper, self._as_made = hb.Font(face), hb.Font(face)
        self.shaper.set_variations({"wght": weight})
        self.unit: float = 1 / face.upem  # Of the text's size.
        self.coloured: bool = face.has_color_png or face.has_color_layers or face.has_color_paint
        self.weight: float = self.shaper.get_style_value(hb.StyleTag.WEIGHT)
        self.slanted = bool(self.shaper.get_style_value(hb.StyleTag.ITALIC))
        if weight - self.weight >= 300 and self.weight < 600 and not self.coloured:
            self.shaper.synthetic_bold = _THICKER, _THICKER, False

    def has(self, grapheme: str) -> bool:
        return spelt_with(grapheme, self._draws)

    def _draws(self, code: int) -> bool:
        """A font may list a letter and have no picture of it, or none in a form that is known."""
        if not (glyph := self.shaper.get_nominal_glyph(code)):
            return False
        ink = self._as_made.get_glyph_extents(glyph)
        return bool(ink and ink.width) or unicodedata.category(chr(code))[0] in "ZM"

    @property
    def capitals(self) -> float:
        """Their height, as a share of the text's size."""
        ink = self.shaper.get_glyph_extents(self.shaper.get_nominal_glyph(ord("H")))
        return float(ink.y_bearing * self.unit)


def spelt_with(grapheme: str, has: Callable[[int], bool]) -> bool:
    """HarfBuzz builds a letter from its base and accents if it must."""
    return all(
        has(ord(letter)) or all(has(ord(part)) for part in unicodedata.normalize("NFD", letter))
        for letter in _UNSEEN.sub("", grapheme)
    )


@cache
def shipped_fonts(typeface: str) -> tuple[Font, ...]:
    """The typeface, and then its fallbacks, with their capitals as tall as its own."""
    files = TYPEFACES[typeface], *FALLBACKS[typeface]
    fonts = tuple(Font(_shipped_face(file), WEIGHTS[typeface]) for file in files)
    fonts[0].shaper.synthetic_bold = 0, 0, False  # Titan One calls its one weight regular.
    for font in fonts[1:]:
        if font.weight > WEIGHTS[typeface]:
            font.shaper.synthetic_bold = -_THINNER, -_THINNER, False
        font.unit *= fonts[0].capitals / font.capitals
    return fonts


@cache
def _shipped_face(file: Path) -> hb.Face:
    return hb.Face(file.read_bytes())
