"""Looks at the terrain of a map."""

from itertools import product
from xml.etree import ElementTree

from tabletop.games.kingkobold.board.terrain.layers import gids_of, terrain_tilesets
from tabletop.games.kingkobold.board.terrain.pieces import SIDE, arc_of, height_at
from tests.support.paths import FIXTURES

BRUSHED = FIXTURES / "brought/brushed-sea.tmx"


def terrain_layers(file):
    """Each one's kind, size and pieces, from the lowest up."""
    root = ElementTree.parse(file).getroot()
    size = int(root.get("width")), int(root.get("height"))
    for layer in root.iter("layer"):
        gids = gids_of(layer, *size)
        for _, tileset in terrain_tilesets(root):
            if pieces := tileset.pieces(gids):
                yield tileset.kind, size, pieces


def breaks(size, pieces):
    """The places, in cells, at which a tile doesn't match the one beside it."""
    seen = {}
    for x, y in product(*map(range, size)):
        piece = pieces.get((x, y))
        arc = piece and arc_of(piece)
        for dx, dy in product((0, SIDE), repeat=2):
            height = height_at(piece, (dx, dy)) if piece else 0
            seen.setdefault((x * SIDE + dx, y * SIDE + dy), set()).add(height)
        for way, (dx, dy) in zip(("in", "out"), arc[:2] if arc else (), strict=False):
            seen.setdefault((x * SIDE + dx, y * SIDE + dy), set()).add(way)
    return [
        (x / SIDE, y / SIDE)
        for (x, y), found in seen.items()
        if 0 < x < size[0] * SIDE and 0 < y < size[1] * SIDE
        if len(found) != (2 if x % SIDE or y % SIDE else 1)
    ]
