"""What one would stand on at a spot of a map."""

from functools import cached_property
from typing import TYPE_CHECKING

from tabletop.games.kingkobold.board.editing.catalogue import Footing
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.land_layers import SEEN_THROUGH, picture_hides
from tabletop.games.kingkobold.board.editing.land_tilesets import tilesets_in
from tabletop.games.kingkobold.board.editing.older_coast import older_gids, older_land
from tabletop.games.kingkobold.board.editing.scenery import BACKGROUND, lowest_course_layer
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KINDS, Kind
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK, SIDE, Arc, arc_of, height_at

if TYPE_CHECKING:
    from PIL.Image import Image

_WET: dict[str, Footing] = {
    "water": "water",
    "deep": "water",
    "shallows": "water",
    "sea": "water",
    "lava": "lava",
}
# What must be on its own ground, in shares of a picture's size from its middle. The chief is first.
_FEET = (0, 0.4), (-0.4, 0.4), (0.4, 0.4), (-0.2, 0.4), (0.2, 0.4), (0, 0.15)
_HULL = (0, 0.48), (-0.48, 0.42), (0.48, 0.42), (-0.4, 0), (0.4, 0)


def feet(footing: Footing) -> tuple[tuple[float, float], ...]:
    return _HULL if footing in ("water", "lava") else _FEET


class Ground:
    """The land as it is now: later painting doesn't change it. A background is looked through."""

    def __init__(self, doc: MapDocument) -> None:
        self._doc, self._tilesets, self._older = doc, tilesets_in(doc).values(), older_gids(doc)
        self._tiles: dict[int, tuple[Kind, int, Arc | None] | None] = {}
        self._layers = []  # From the top down.
        layers, course = doc.layers(), lowest_course_layer(doc)
        for layer in reversed(layers[: layers.index(course)] if course else layers):
            name, placing = layer.node.get("name", ""), layer.placing
            if layer.node.tag != "layer":
                if name != BACKGROUND and picture_hides(doc, layer):
                    break
            elif placing.visible and placing.opacity > SEEN_THROUGH and _is_solid(name):
                self._layers.append((name, complex(*placing.offset), doc.cells(layer.node)))

    def footing(self, spot: complex) -> Footing:
        return _WET.get(self.level(spot), "land")

    def level(self, spot: complex) -> str:
        """Such as "beach". Tiles that are not the terrain's go by their layer's name."""
        (across, down), (width, height) = self._doc.cell, self._doc.size
        spot = complex(min(max(spot.real, 0), width - 1), min(max(spot.imag, 0), height - 1))
        for name, offset, cells in self._layers:
            x, y = (spot.real - offset.real) / across, (spot.imag - offset.imag) / down
            if not (gid := cells.get((int(x // 1), int(y // 1)))):
                continue
            if tile := self._terrain(gid):
                kind, within, arc = tile
                if arc:
                    within += ((complex(x % 1, y % 1) * CELL - arc.at(0)) / arc.chord).imag > 0
                if within and kind.solid:
                    return kind.levels[within - 1]
            elif gid in self._older and name in ("water", "shallows", "foam"):
                return "sea"
            elif not (gid in self._older and name == "sand" and self._is_off_older_land(spot)):
                return f"layer {name}"
        return ""

    def _terrain(self, gid: int) -> tuple[Kind, int, Arc | None] | None:
        """Its kind, how many levels cover all of it, and the border of the next."""
        if gid not in self._tiles:
            self._tiles[gid] = None
            for tileset in self._tilesets:
                if piece := tileset.piece(gid):
                    arc = arc_of(piece)
                    within = piece.number // BLOCK if arc else height_at(piece, (SIDE, SIDE))
                    self._tiles[gid] = tileset.kind, within, arc
        return self._tiles[gid]

    @cached_property
    def _older_land(self) -> "Image | None":
        return older_land(self._doc)

    def _is_off_older_land(self, spot: complex) -> bool:
        land = self._older_land
        return land is not None and not land.getpixel((int(spot.real), int(spot.imag)))


def _is_solid(layer: str) -> bool:
    return layer not in KINDS or KINDS[layer].solid
