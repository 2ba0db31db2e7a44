"""Writes a kind's tileset, with the terrain set that Tiled's brush paints from."""

from pathlib import Path

from tabletop.games.kingkobold.board.terrain.kinds import CELL, Kind
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK, COLUMNS


def write_tileset(kind: Kind, file: Path) -> None:
    count = BLOCK * len(kind.levels)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="{kind.name}" tilewidth="{CELL}" tileheight="{CELL}" '
        f'tilecount="{count}" columns="{COLUMNS}">',
        f' <image source="../images/terrain-{kind.name}.png" width="{COLUMNS * CELL}" '
        f'height="{count // COLUMNS * CELL}"/>',
        "</tileset>",
    ]
    file.write_text("\n".join(lines) + "\n", "utf-8")
