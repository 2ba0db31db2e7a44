"""The rules of King Kobold, a dice race. Only the names in `__all__` are public."""

from kingkobold.model import Board, Card, Draw, Effect, Keep, Pick, Roll
from kingkobold.rules import IllegalMoveError, Rules

__all__ = ["Board", "Card", "Draw", "Effect", "IllegalMoveError", "Keep", "Pick", "Roll", "Rules"]
