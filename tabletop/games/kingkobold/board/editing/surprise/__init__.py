"""Makes up a whole board: a road, the land round it, and its scenery."""

from tabletop.games.kingkobold.board.editing.surprise.writing import surprise

__all__ = ["surprise"]
