"""Kapitan Bomba's colours and lettering. The title screen reads it, so it imports no engine."""

from tabletop.ui.paint.shapes import NineSlice, Pill, Tinted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE, Skin

PATROL, PINK, DANGER, MUTED = "#35d6f2", "#ff8cc8", "#ff8272", "#c3bceb"
SAFE = "#7dffb0"


def bomba_frame(name: str) -> NineSlice:
    return NineSlice(f"bomba/ui_{name}", 24 / (80 if name.startswith("button") else 96), 24)


SKIN = Skin(
    panel=bomba_frame("panel"),
    gold=(bomba_frame("button"), bomba_frame("button_hover")),
    quiet=(Tinted(bomba_frame("button_secondary"), "#d0d0dc"), bomba_frame("button_secondary")),
    well=Pill("#120b2e90", 18),
    heading=Style("chakra", 64, WHITE),
    label=Style("chakra", 36, PATROL),
    body=Style("plain", 30, WHITE, leading=1.25),
    on_gold=Style("chakra", 40, NIGHT),
    on_quiet=Style("chakra", 40, WHITE),
    box=Pill("#251a66", 40, NIGHT, 7),
)
