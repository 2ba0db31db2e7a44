"""The kinds of land. Each has a tileset, and lies on a layer of its own, clear where it is not."""

from typing import NamedTuple

CELL = 48  # Pixels.


class Kind(NamedTuple):
    name: str
    levels: tuple[str, ...]  # From its rim inwards, each within the one before.
    outlined: int = 0  # The level whose border an outline of this kind gives.
    solid: bool = True  # Or what lies under it shows through.

    @property
    def fills_its_layer(self) -> bool:
        """With clear tiles. Tiled's brush can't put a second level on an empty cell."""
        return len(self.levels) > 1


def _plain(*names: str, solid: bool = True) -> list[Kind]:
    return [Kind(name, (name,), solid=solid) for name in names]


# From the lowest layer up, unless a board has its own order.
KINDS = {
    kind.name: kind
    for kind in (
        *_plain("grass", "field", "forest", "swamp", "savannah", "magic", "desert", "ash"),
        *_plain("cave", "rock", "snow", "ice"),
        *_plain("sunlight", "shade", solid=False),
        Kind("water", ("water", "deep")),
        *_plain("lava"),
        Kind("sea", ("beach", "shallows", "sea"), outlined=1),
    )
}
KIND_OF = {level: kind for kind in KINDS.values() for level in kind.levels}


def busyness(level: str) -> float:
    """The share of its cells that have a tuft, a ripple or the like."""
    return 1 if level == "field" else 0.3
