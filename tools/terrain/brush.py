"""The tiles that Tiled's terrain brush paints borders with."""

from tabletop.games.kingkobold.board.terrain.pieces import Spot


def brush_tiles() -> list[list[tuple[Spot, Spot, list[complex]]]]:
    return []
