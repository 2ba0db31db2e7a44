"""The colours of each level of terrain. Its tufts and pebbles are in art/map/terrain/."""

from typing import NamedTuple


class Look(NamedTuple):
    fill: str
    # Along its border, from the outside in: each stripe's colour, and how deep in it begins.
    # The last number is where the fill begins. None may be more than WIDEST_STRIPE from the border.
    stripes: tuple[str | float, ...] = (0,)


def _inked(fill: str, lip: str, ink: str) -> Look:
    return Look(fill, (-3.5, ink, 0, lip, 3.5))


LOOKS = {
    "grass": _inked("#9bd65f", "#83c455", "#5c9e47"),
    "field": _inked("#f2cf5b", "#e3b545", "#bd8a3a"),
    "forest": _inked("#4fb277", "#44a46d", "#35895f"),
    "swamp": _inked("#7f9f5c", "#6f8f55", "#526f48"),
    "savannah": _inked("#d9d46a", "#c7c25a", "#a3a24a"),
    "magic": _inked("#c3a2e8", "#af8ed9", "#8f6cc0"),
    "desert": _inked("#f7c673", "#e9b261", "#cf9048"),
    "ash": _inked("#806184", "#6c5074", "#4d3456"),
    "cave": Look("#5d5590", (-6, "#261d42", -2, "#463e75", 3)),
    "rock": Look("#a6a8d8", (-6, "#5f5c99", -2.5, "#8a8ac4", 3)),
    "snow": Look("#f5f9ff", (-5, "#8f9fd6", -2, "#d0dbf6", 3.5)),
    "ice": Look("#b9ecf7", (-4, "#6fb4dc", -0.5, "#eafcff", 6)),
    "sunlight": Look("#fff4d622"),
    "shade": Look("#2e1a2b1e"),
    "water": Look("#6fd3ea", (-7, "#2e1a2b24", -3.5, "#3f8fae", 0, "#c9f4fc", 5.5)),
    "deep": Look("#54bde3"),
    "lava": Look("#ff7a2b", (-4.5, "#3d2136", -0.5, "#e8452c", 6)),
    "beach": Look("#fbe3a4", (-6, "#2e1a2b28", -2.5, "#2e1a2b60", 0.5, "#e9c680", 4)),
    "shallows": Look("#6fd3ea", (-7, "#dfb271", -3.5, "#a8744f", -0.5, "#eafcff", 8.5)),
    "sea": Look("#3aa7dc", (-6, "#54bde3", 6)),
}
