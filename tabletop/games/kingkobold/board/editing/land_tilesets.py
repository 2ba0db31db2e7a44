"""The terrain's tilesets in a map. One whose cells are of another size gets copies cut to fit."""

import io
import re
from itertools import product
from xml.etree.ElementTree import Element

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KINDS, Kind
from tabletop.games.kingkobold.board.terrain.layers import Tileset
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK, COLUMNS

LARGEST_REMADE_CELL = 128  # A stranger's map must not ask for huge pictures.
_SHEET = re.compile(r"(?:^|/)terrain-([a-z]+)(?:-\d+x\d+)?\.png$")
_TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="{name}" tilewidth="{0}" tileheight="{1}" tilecount="{count}" \
columns="{columns}">
 <image source="../images/terrain-{name}.png" width="{2}" height="{3}"/>
</tileset>
"""


def tilesets_in(doc: MapDocument) -> dict[str, Tileset]:
    """By their kinds' names. They are known by their pictures, wherever they are kept."""
    found: dict[str, Tileset] = {}
    for first, tileset in doc.tilesets:
        sheet = tileset.node.find("image")
        named = sheet is not None and _SHEET.search(tileset.named(sheet))
        if named and named[1] in KINDS and tileset.tile_size == doc.cell:
            found.setdefault(named[1], Tileset(KINDS[named[1]], first))
    return found


def tileset_for(doc: MapDocument, kind: Kind) -> Tileset:
    """It is added if the map lacks it."""
    if doc.cell == (CELL, CELL):
        return Tileset(kind, doc.tileset(f"terrain/{kind.name}"))
    if found := tilesets_in(doc).get(kind.name):
        return found
    files = _cut_to_fit(kind, doc.cell)
    return Tileset(kind, doc.tilesets.listed(doc.folder.add(files) + next(iter(files))))


def cut_tilesets(root: Element) -> dict[str, bytes]:
    """The files of those that a map names and that are cut to fit its cells."""
    size, files = f"{root.get('tilewidth')}x{root.get('tileheight')}", dict[str, bytes]()
    sources = [node.get("source", "") for node in root.findall("tileset")]
    found = re.fullmatch(r"([1-9]\d{0,2})x([1-9]\d{0,2})", size)
    if found and max(cell := (int(found[1]), int(found[2]))) <= LARGEST_REMADE_CELL:
        for kind in KINDS.values():
            if any(source.endswith(f"terrain/{kind.name}-{size}.tsx") for source in sources):
                files |= _cut_to_fit(kind, cell)
    return files


def _cut_to_fit(kind: Kind, cell: tuple[int, int]) -> dict[str, bytes]:
    """The tileset, and then its picture."""
    (across, down), count = cell, BLOCK * len(kind.levels)
    name, size = f"{kind.name}-{across}x{down}", (COLUMNS * across, count // COLUMNS * down)
    text = _TILESET.format(across, down, *size, name=name, count=count, columns=COLUMNS)
    return {
        f"terrain/{name}.tsx": text.encode(),
        f"images/terrain-{name}.png": _sheet(kind, cell, size),
    }


def _sheet(kind: Kind, cell: tuple[int, int], size: tuple[int, int]) -> bytes:
    """Each tile is scaled alone, or its neighbours would bleed into it."""
    from PIL import Image

    with Image.open(shipped(f"maps/images/terrain-{kind.name}.png")) as opened:
        whole = opened.convert("RGBA")
    sheet = Image.new("RGBA", size)
    for x, y in product(range(COLUMNS), range(size[1] // cell[1])):
        tile = whole.crop((x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL))
        sheet.paste(tile.resize(cell, Image.Resampling.HAMMING), (x * cell[0], y * cell[1]))
    sheet.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
