"""Paints land and water on a map."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tabletop.base.geometry import Point, length_of
from tabletop.i18n.translate import mark


class Brush(NamedTuple):
    """Its swatch is a blot of its colour, edged with `rim`, with its emblem on it."""

    kind: str
    label: str  # To be translated.
    colour: str
    rim: str
    emblem: str  # A shipped picture.


BRUSHES = (
    Brush("grass", mark("Grass"), "#9bd65f", "#5c9e47", "map/flowers-white"),
    Brush("water", mark("Water"), "#6fd3ea", "#3f8fae", "map/lily"),
    Brush("sea", mark("Sea"), "#3aa7dc", "#fbe3a4", "map/boat"),
    Brush("forest", mark("Forest"), "#4fb277", "#35895f", "map/tree-pine"),
    Brush("desert", mark("Sand"), "#f7c673", "#cf9048", "map/cactus"),
    Brush("snow", mark("Snow"), "#f5f9ff", "#8f9fd6", "map/snowman"),
    Brush("magic", mark("Magic land"), "#c3a2e8", "#8f6cc0", "map/crystals"),
    Brush("lava", mark("Lava"), "#ff7a2b", "#3d2136", "map/cave-lava-stones"),
    Brush("field", mark("Cornfield"), "#f2cf5b", "#bd8a3a", "map/meadow-wheat"),
    Brush("ice", mark("Ice"), "#b9ecf7", "#6fb4dc", "map/frost-penguin"),
    Brush("swamp", mark("Swamp"), "#7f9f5c", "#526f48", "map/meadow-reeds"),
    Brush("savannah", mark("Savannah"), "#d9d46a", "#a3a24a", "map/wild-acacia"),
    Brush("rock", mark("Stony ground"), "#a6a8d8", "#5f5c99", "map/rocks"),
    Brush("ash", mark("Ash"), "#806184", "#4d3456", "map/cave-vent"),
    Brush("cave", mark("Cave floor"), "#5d5590", "#261d42", "map/cave-glowcaps"),
)


def is_loop(stroke: Sequence[Point], width: float) -> bool:
    """Whether it ends where it began, so that all within it is painted too."""
    return length_of(stroke) > 3 * width and math.dist(stroke[0], stroke[-1]) < width
