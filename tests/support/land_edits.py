"""Edits the land of copies of the shipped maps, and tells what then lies where."""

import shutil
from itertools import count

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.editing.document import MapDocument, map_edit
from tabletop.games.kingkobold.board.editing.land_tilesets import tilesets_in
from tabletop.games.kingkobold.board.terrain.ground import Ground, Sheet
from tabletop.games.kingkobold.board.terrain.kinds import CELL
from tabletop.games.kingkobold.board.terrain.tracing import exact_depths


class Maps:
    """One copy of the folder serves many tests, each with a file of its own."""

    def __init__(self, folder):
        self.folder, self._numbers = shutil.copytree(shipped("maps"), folder / "maps"), count()

    def copy(self, name="starter", *swaps):
        text = shipped(f"maps/{name}.tmx").read_text("utf-8")
        for old, new in swaps:
            assert old in text
            text = text.replace(old, new, 1)
        (file := self.folder / f"copy-{next(self._numbers)}.tmx").write_text(text, "utf-8")
        return file


def edit(file, function, *args):
    change = map_edit(function, *args)(file, file.read_bytes())
    for name, data in {**change.files, file.name: change.data}.items():
        (file.parent / name).parent.mkdir(exist_ok=True)
        (file.parent / name).write_bytes(data)
    return file


def opened(file):
    return MapDocument(file, file.read_bytes())


def cells_by_layer(file):
    """By each one's name and id."""
    doc = opened(file)
    nodes = [layer.node for layer in doc.layers("layer")]
    return {(node.get("name"), node.get("id")): doc.cells(node) for node in nodes}


def terrain(file):
    """Each visible layer's kind and pieces, from the lowest up."""
    doc = opened(file)
    for layer in (each for each in doc.layers("layer") if each.placing.visible):
        gids = doc.cells(layer.node)
        for tileset in tilesets_in(doc).values():
            if pieces := tileset.pieces(gids):
                yield tileset.kind, pieces


def levels_of(file):
    """A function that names what one would stand on at a point."""
    doc = opened(file)
    ground = Ground(*(size := (doc.columns, doc.rows)))
    for n, (kind, pieces) in enumerate(terrain(file)):
        ground.sheets[n] = Sheet(kind, *size, exact_depths(kind, *size, pieces))
    return lambda at: ground.level_at((at[0] * CELL / doc.cell[0], at[1] * CELL / doc.cell[1]))
