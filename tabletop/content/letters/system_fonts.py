"""Finds a font on this computer for letters that no shipped one has.

Nothing is read until such a letter is met. Files are then tried in the order that their names
suggest, so only a letter that no font has makes it look into them all.
"""

import os
import re
import sys
import unicodedata
from collections.abc import Collection, Container, Iterator
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from tabletop.content.letters.font import Font, spelt_with

EMOJI = "emoji"
# How the files' names begin on Linux, Windows and macOS, in lower case and without spaces.
_CJK = ("notosanscjk", "sourcehansans")
_CHINESE = ("msyh", "hiraginosansgb", "stheiti", "wqy", "droidsansfallback")
_HIRAGINO_SANS = "\u30d2\u30e9\u30ae\u30ce\u89d2\u30b4"  # Its files are named in Japanese.
_LIKELY = {
    EMOJI: ("notocoloremoji", "seguiemj", "applecoloremoji", "twemoji", "notoemoji"),
    "zh-Hans": (*_CJK, *_CHINESE),
    "zh-Hant": (*_CJK, "msjh", "stheiti", *_CHINESE),
    "ja": (*_CJK, "yugoth", "meiryo", _HIRAGINO_SANS, *_CHINESE),
    "ko": (*_CJK, "malgun", "applesdgothicneo", "nanumgothic", *_CHINESE),
    "Arab": ("notosansarabic", "segoeui", "geezapro"),
    "Hebr": ("notosanshebrew", "segoeui", "arialhb"),
}
_GENERAL = (
    *("segoeui", "nirmala", "leelawui", "ebrima", "gadugi", "seguisym"),
    *("kohinoor", "applesymbols", "notosanssymbols", "dejavusans"),
)
_KNOWN = {*_GENERAL, *(name for names in _LIKELY.values() for name in names)}
_FAMILY = re.compile("|".join([*sorted(_KNOWN), r".[^-\[.]*"]))
# The last two have a placeholder for every letter.
_UNWANTED = re.compile("italic|oblique|condensed|lastresort|adobeblank")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


def font_folders() -> list[Path]:
    if sys.platform == "win32":
        windows = os.environ.get("WINDIR", "C:/Windows")
        folders = [f"{windows}/Fonts", os.path.expandvars("%LOCALAPPDATA%/Microsoft/Windows/Fonts")]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS", "").split(":")
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        data = ("/usr/share", "/usr/local/share", "/run/host", *filter(None, shared), own)
        folders = [*(f"{folder}/fonts" for folder in data), "~/.fonts"]
    # Path.expanduser raises for a user who has no home.
    return [Path(os.path.expanduser(name)) for name in dict.fromkeys(folders)]  # noqa: PTH111


class SystemFonts:
    def __init__(self, folders: list[Path]) -> None:
        self._families: dict[str, dict[str, str]] = {}  # Each one's files, by their names.
        for folder in folders:
            for parent, _, files in os.walk(folder):
                for file in sorted(files):
                    name = unicodedata.normalize("NFC", file).lower().replace(" ", "")
                    family = _FAMILY.match(name)
                    if family and name.endswith(_SUFFIXES) and not _UNWANTED.search(name):
                        members = self._families.setdefault(family[0], {})
                        members.setdefault(name, f"{parent}{os.sep}{file}")
        self._letters: dict[str, hb.Set] = {}
        self._all_letters: hb.Set | None = None  # Known once a search has failed.
        self._fonts: dict[tuple[str, int], list[Font]] = {}

    def find(self, graphemes: Collection[str], writing: str, weight: int) -> Font | None:
        """One font with them all. `writing` is a script's code, a CJK language's, or EMOJI."""
        if self._all_letters is not None and not _among(graphemes, self._all_letters):
            return None
        for family in self._in_order(writing, next(iter(graphemes))):
            if any(self._lists(file, graphemes) for file in self._samples(family)):
                for font in self._opened(family, weight):
                    if all(map(font.has, graphemes)):
                        return font
        if self._all_letters is None:
            everything = hb.Set()
            for letters in list(self._letters.values()):
                everything |= letters
            self._all_letters = everything
        return None

    def _in_order(self, writing: str, grapheme: str) -> Iterator[str]:
        # DEVANAGARI LETTER KA is in NotoSansDevanagari, and in "Devanagari Sangam MN".
        script = unicodedata.name(grapheme[0], "?").split()[0].lower()
        named = sorted(family for family in self._families if script in family)
        likely = *_LIKELY.get(writing, ()), f"notosans{script}", *_GENERAL, *named
        for family in dict.fromkeys([*likely, *sorted(self._families)]):
            if family in self._families:
                yield family

    def _samples(self, family: str) -> list[str]:
        """Its regular weight can answer for the others."""
        members = self._families[family]
        return [file for name, file in members.items() if "regular" in name] or [*members.values()]

    def _lists(self, file: str, graphemes: Collection[str]) -> bool:
        if file not in self._letters:
            self._letters[file] = next((face.unicodes for face in _faces(file)), hb.Set())
        return _among(graphemes, self._letters[file])

    def _opened(self, family: str, weight: int) -> list[Font]:
        """Upright before slanted, and the nearest weight first."""
        if (family, weight) not in self._fonts:
            files = self._families[family].values()
            fonts = [Font(face, weight) for file in files for face in _faces(file)]
            fonts.sort(key=lambda font: (font.slanted, abs(font.weight - weight)))
            self._fonts[family, weight] = fonts
        return self._fonts[family, weight]


def _among(graphemes: Collection[str], letters: Container[int]) -> bool:
    return all(spelt_with(each, letters.__contains__) for each in graphemes)


def _faces(file: str) -> Iterator[hb.Face]:
    """None, if the file can't be read or isn't a font. It is mapped, and not copied."""
    try:
        data = hb.Blob.from_file_path(file)
    except (hb.HarfBuzzError, UnicodeError):
        return
    yield from (hb.Face(data, index) for index in range(hb.Face(data).count))


@cache
def system_fonts() -> SystemFonts:
    return SystemFonts(font_folders())
