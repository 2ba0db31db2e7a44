"""Chooses the fonts for a text: one for each script, so that no word changes face half-way."""

from collections.abc import Collection
from functools import lru_cache

import regex
import uharfbuzz as hb

from tabletop.base.graphemes import graphemes
from tabletop.content.letters.font import Font, shipped_fonts
from tabletop.content.letters.system_fonts import EMOJI, system_fonts
from tabletop.content.letters.typefaces import WEIGHTS

SHARED, LATIN, HAN = "", "Latn", "Hani"  # Spaces, digits and punctuation are shared by all scripts.
_WITH_HAN = {"Hira": "ja", "Kana": "ja", "Hang": "ko", "Bopo": "zh-Hant"}
_HAN_READERS = {"ja": "ja", "ko": "ko", "zh_tw": "zh-Hant", "zh_hk": "zh-Hant"}
_EMOJI = regex.compile(r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u20e3\p{EMod}]")


@lru_cache(maxsize=4096)
def script_of(grapheme: str) -> str:
    """Its ISO 15924 code, SHARED or EMOJI."""
    if _EMOJI.match(grapheme):
        return EMOJI
    buffer = hb.Buffer()
    buffer.add_str(grapheme)
    buffer.guess_segment_properties()
    return buffer.script or SHARED


class FontChoice:
    def __init__(self, text: str, typeface: str, language: str) -> None:
        self._shipped, self._weight = shipped_fonts(typeface), WEIGHTS[typeface]
        own = self._shipped[0]
        letters = dict.fromkeys(graphemes(text))
        scripts = sorted({script_of(letter) for letter in letters})
        # One Han character has other shapes in Chinese, Japanese and Korean.
        told = next((_WITH_HAN[script] for script in scripts if script in _WITH_HAN), None)
        readers = (han for code, han in _HAN_READERS.items() if language.lower().startswith(code))
        self.han_language = told or next(readers, "zh-Hans")
        groups: dict[str, list[str]] = {}
        for letter in letters:
            groups.setdefault(self._writing(letter), []).append(letter)
        self._by_writing = {
            writing: font
            for writing, group in groups.items()
            if writing not in (SHARED, EMOJI) and (font := self._for_all(group, writing))
        }
        used = list(self._by_writing.values())
        # Digits and punctuation match the words that they stand among.
        main = self._by_writing.get(LATIN) or next((f for f in used if f in self._shipped), None)
        self._for_shared = main or own, own, *used
        self._chosen: dict[str, Font | None] = {}
        # Whether it needs no other font, and nothing but one glyph after another.
        self.is_plain = {*scripts} <= {SHARED, LATIN} and all(
            len(letter) == 1 and own.shaper.get_nominal_glyph(ord(letter)) and own.has(letter)
            for letter in letters
        )

    def font_for(self, grapheme: str) -> Font | None:
        if grapheme not in self._chosen:
            writing = self._writing(grapheme)
            near = self._for_shared if writing == SHARED else (self._by_writing.get(writing),)
            font = next((font for font in near if font and font.has(grapheme)), None)
            self._chosen[grapheme] = font or self._for_all([grapheme], writing)
        return self._chosen[grapheme]

    def _writing(self, grapheme: str) -> str:
        script = script_of(grapheme)
        return self.han_language if script == HAN or script in _WITH_HAN else script

    def _for_all(self, letters: Collection[str], writing: str) -> Font | None:
        shipped = next((font for font in self._shipped if all(map(font.has, letters))), None)
        if shipped and writing != EMOJI:
            return shipped
        return system_fonts().find(letters, writing, self._weight) or shipped
