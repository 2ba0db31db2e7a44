"""The registry of games. A game is imported when first asked for, so the menu opens quickly."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tabletop.play.game import Game

NAMES = ("kingkobold", "bomba")


def game_named(name: str) -> "Game[Any]":
    if name == "kingkobold":
        from tabletop.games.kingkobold.game import KingKobold

        return KingKobold()
    if name == "bomba":
        from tabletop.games.bomba.game import KapitanBomba

        return KapitanBomba()
    raise ValueError(f'there is no game called "{name}"')
