"""The fonts that are shipped."""

import re
from pathlib import Path

import fontpkg_atkinson_hyperlegible
import fontpkg_chakra_petch
import fontpkg_nunito
import fontpkg_play
import fontpkg_source_sans_3
import fontpkg_titan_one

TYPEFACES: dict[str, Path] = {
    "titan": fontpkg_titan_one.ROOT / "files/TitanOne-Regular.ttf",
    "plain": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Regular.ttf",
    "bold": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Bold.ttf",
    "chakra": fontpkg_chakra_petch.ROOT / "files/ChakraPetch-Bold.ttf",
    "label": fontpkg_chakra_petch.ROOT / "files/ChakraPetch-SemiBold.ttf",
}
WEIGHTS = {"titan": 1000, "plain": 400, "bold": 700, "chakra": 700, "label": 600}

_ROUND: Path = fontpkg_nunito.ROOT / "files/Nunito[wght].ttf"
_SQUARE: Path = fontpkg_play.ROOT / "files/Play-Bold.ttf"
_PLAIN: Path = fontpkg_source_sans_3.ROOT / "files/SourceSans3[wght].ttf"
_THAI = TYPEFACES["chakra"]
# What stands in for each typeface, the most alike first.
FALLBACKS = {
    "titan": (_ROUND, _PLAIN, _THAI),
    "plain": (_PLAIN, _ROUND, _THAI),
    "bold": (_PLAIN, _ROUND, _THAI),
    "chakra": (_SQUARE, _PLAIN, _ROUND),
    "label": (_SQUARE, _PLAIN, _ROUND),
}
FONT_FILES = sorted({*TYPEFACES.values(), _ROUND, _SQUARE, _PLAIN})

_COMMON = re.compile("[ -~À-ÿąćęłńśźżĄĆĘŁŃŚŹŻ·−–—…„“”\u2018\u2019•°±¹²³]*")


def is_common(text: str) -> bool:
    """Whether every typeface is known to have it all, so that no font need be opened to ask."""
    return bool(_COMMON.fullmatch(text))
