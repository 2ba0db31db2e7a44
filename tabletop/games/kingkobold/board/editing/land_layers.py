"""Which of a map's layers the brush may paint in, and where a new one goes."""

from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import product

from tabletop.base.errors import UserError
from tabletop.games.kingkobold.board.editing.document import MapDocument, MapLayer
from tabletop.games.kingkobold.board.editing.land_tilesets import tileset_for, tilesets_in
from tabletop.games.kingkobold.board.editing.objects import objects_in
from tabletop.games.kingkobold.board.editing.scenery import lowest_course_layer
from tabletop.games.kingkobold.board.terrain.borders import Place
from tabletop.games.kingkobold.board.terrain.kinds import KINDS, Kind
from tabletop.games.kingkobold.board.terrain.layers import Tileset
from tabletop.games.kingkobold.board.terrain.patch import Patch, Window
from tabletop.games.kingkobold.board.terrain.pieces import CLEAR, Piece
from tabletop.i18n.translate import tr

SEEN_THROUGH = 0.6  # A layer that is no more opaque than this hides nothing.


def picture_hides(doc: MapDocument, layer: MapLayer) -> bool:
    """Only one that is as large as the map can be told to, as any other may be mostly clear."""
    if not layer.placing.visible or layer.placing.opacity <= SEEN_THROUGH:
        return False
    sheets = layer.node.iter("image") if layer.node.tag == "imagelayer" else ()
    sizes = [(float(each.get("width", 0)), float(each.get("height", 0))) for each in sheets]
    if layer.node.tag == "objectgroup":
        sizes = [each.size for each in objects_in(doc, layer) if each.is_shown and each.tile]
    return any(min(w / doc.size[0], h / doc.size[1]) > 0.9 for w, h in sizes)


class LandLayer:
    """A layer that is named for a kind of terrain, and has no other tiles."""

    def __init__(self, doc: MapDocument, layer: MapLayer, tileset: Tileset) -> None:
        self.doc, self.layer, self.tileset, self.kind = doc, layer, tileset, tileset.kind

    @cached_property
    def gids(self) -> dict[Place, int]:
        return self.doc.cells(self.layer.node)

    def is_pure(self) -> bool:
        return all(map(self.tileset.piece, set(self.gids.values())))

    def lies_on(self, cells: Collection[Place]) -> bool:
        pieces = map(self.tileset.piece, {self.gids.get(cell, 0) for cell in cells})
        return any(piece and piece.number != CLEAR for piece in pieces)

    def patch(self, window: Window) -> Patch:
        left, top, gids = window.left, window.top, self.gids
        cells = product(range(window.columns), range(window.rows))
        within = {(x, y): gid for x, y in cells if (gid := gids.get((left + x, top + y)))}
        return Patch(self.kind, window, self.tileset.pieces(within))

    def write(self, changes: Mapping[Place, Piece | None], corner: Place = (0, 0)) -> None:
        known = {piece: self.tileset.gid(piece) if piece else 0 for piece in set(changes.values())}
        self.gids.update(
            {(corner[0] + x, corner[1] + y): known[p] for (x, y), p in changes.items()}
        )
        if changes:
            self.doc.set_cells(self.layer.node, self.gids)


class LandLayers:
    """`ours` are those in which paint on these cells would show, from the bottom up."""

    def __init__(self, doc: MapDocument, cells: Collection[Place]) -> None:
        self.doc, self._cells, self.ours = doc, cells, list[LandLayer]()
        layers, tilesets = doc.layers(), tilesets_in(doc)
        # What lies over the squares is no ground: it may be a roof or a cloud.
        course = lowest_course_layer(doc)
        self._layers = layers[: layers.index(course)] if course else layers
        self._course, self._floor = course, 0
        for height, layer in enumerate(self._layers, 1):
            tileset, placing = tilesets.get(layer.node.get("name", "")), layer.placing
            if layer.node.tag == "layer" and placing.visible:
                land = tileset and LandLayer(doc, layer, tileset)
                plain = layer.is_open and placing.offset == (0, 0)
                if land and plain and land.is_pure():
                    self.ours.append(land)
                    self._floor = height
                elif self.ours and self._tiles_hide(layer):
                    self.ours.clear()
        if not self.ours:
            grounds = (
                n for n, each in enumerate(self._layers, 1) if each.node.tag != "objectgroup"
            )
            self._floor = max(grounds, default=0)
        lowest = self._layers.index(self.ours[0].layer) if self.ours else self._floor
        if any(picture_hides(doc, each) for each in self._layers[lowest:]):
            raise UserError(tr("A picture covers the land here. Take it away to paint."))

    def _tiles_hide(self, layer: MapLayer) -> bool:
        gids, (across, down) = self.doc.cells(layer.node), self.doc.cell
        dx, dy = round(layer.placing.offset[0] / across), round(layer.placing.offset[1] / down)
        hidden = sum((x - dx, y - dy) in gids for x, y in self._cells)
        return layer.placing.opacity > SEEN_THROUGH and hidden > len(self._cells) / 2

    def find(self, name: str) -> LandLayer | None:
        return next((each for each in reversed(self.ours) if each.kind.name == name), None)

    def above(self, land: LandLayer) -> list[LandLayer]:
        return [each for each in self.ours[self.ours.index(land) + 1 :] if each.kind.solid]

    def of(self, kind: Kind) -> LandLayer:
        """It is added if need be, under the first that usually lies above it."""
        if found := self.find(kind.name):
            return found
        order = list(KINDS)
        higher = [
            each for each in self.ours if order.index(each.kind.name) > order.index(kind.name)
        ]
        before = higher[0].layer if higher else [*self._layers, self._course][self._floor]
        tileset = tileset_for(self.doc, kind)
        land = LandLayer(self.doc, self.doc.add_layer("layer", kind.name, before), tileset)
        self.ours.insert(self.ours.index(higher[0]) if higher else len(self.ours), land)
        if kind.fills_its_layer:
            cells = product(range(self.doc.columns), range(self.doc.rows))
            land.write(dict.fromkeys(cells, Piece(CLEAR)))
        return land

    def lift(self, land: LandLayer, over: LandLayer) -> None:
        if over in self.above(land):
            land.layer.parent.remove(land.layer.node)
            parent = over.layer.parent
            parent.insert(list(parent).index(over.layer.node) + 1, land.layer.node)
            self.ours.remove(land)
            self.ours.insert(self.ours.index(over) + 1, land)
