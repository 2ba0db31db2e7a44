"""King Kobold dresses as the menus do. The title screen reads this, so it imports no engine."""

from tabletop.ui.paint.shapes import NineSlice
from tabletop.ui.widgets.skin import MENU

SKIN = MENU


def kobold_frame(name: str, corner: float = 30) -> NineSlice:
    return NineSlice(
        f"kobold/ui-{name}", 48 / (128 if name.startswith(("button", "plate")) else 192), corner
    )
