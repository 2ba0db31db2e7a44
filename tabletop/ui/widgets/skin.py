"""Colours, lettering and button faces, so that a shared screen can dress as any game."""

from typing import NamedTuple

from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import NineSlice, Pill, Tinted
from tabletop.ui.paint.typesetting import Style

INK, CREAM, GOLD, PLUM = "#2e1a2b", "#fff4d6", "#ffc933", "#5a3558"
NIGHT, WHITE = "#120b2e", "#ffffff"


class Skin(NamedTuple):
    panel: Art
    gold: tuple[Art, Art]  # At rest, and under the pointer.
    quiet: tuple[Art, Art]
    well: Art
    heading: Style
    label: Style
    body: Style
    on_gold: Style
    on_quiet: Style
    box: Art  # Round the game's cover, on the title screen.


_BUTTON = 48 / 128
_QUIET = NineSlice("menu/button-quiet", _BUTTON, 30)
MENU = Skin(
    panel=NineSlice("menu/panel", 48 / 192, 48),
    gold=(NineSlice("menu/button", _BUTTON, 30), NineSlice("menu/button-hover", _BUTTON, 30)),
    quiet=(Tinted(_QUIET, "#f6efe6"), _QUIET),
    well=Pill("#f3e0b8", 26),
    heading=Style("titan", 64, PLUM),
    label=Style("titan", 36, INK),
    body=Style("bold", 30, INK, leading=1.25),
    on_gold=Style("titan", 40, INK),
    on_quiet=Style("titan", 40, PLUM),
    box=Pill(CREAM, 40, INK, 7),
)
CARD_GLOW = NineSlice("menu/card-glow", 0.16, 59), NineSlice("menu/card-glow-lit", 0.16, 59)
