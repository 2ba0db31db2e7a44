"""When the player is called: as the turn comes from another seat, and when asked for a rematch."""

from collections.abc import Hashable
from typing import Protocol, runtime_checkable

from tabletop.net.company.side import Side
from tabletop.session.match_view import AnyMatchView
from tabletop.ui.window.app import App


@runtime_checkable
class Table(Protocol):
    """A scene that plays a match back."""

    match: AnyMatchView
    watching: bool

    @property
    def awaited(self) -> int | None: ...


def table_in_play(app: App) -> Table | None:
    """It may still be showing the last moves of a game that is over."""
    scene = app.scenes[0]
    return scene if isinstance(scene, Table) and not scene.watching else None


class Calls:
    def __init__(self, app: App, side: Side) -> None:
        self.app, self.side = app, side
        self._turn: Hashable = None  # The last for which the player was called.
        self._asked: Hashable = None

    def update(self) -> None:
        if table := table_in_play(self.app):
            self._follow_turn(table)
        else:
            self._follow_question()

    def _follow_turn(self, table: Table) -> None:
        match = table.match
        turn = match.setup.id, match.length
        if table.awaited is None or turn == self._turn:
            return
        self._turn = turn
        if not match.length or match.step(match.length - 1).seat not in match.setup.people:
            self.app.attention.call()

    def _follow_question(self) -> None:
        question, asked = self.side.question, None
        if question and self.side.party in question.awaited:
            asked = question.game, question.swap, question.agreed[0]
        if asked and asked != self._asked:
            self.app.attention.call()
        self._asked = asked
