"""Every player's collection, for a screen. The races are read once, in the background."""

from collections.abc import Callable

from tabletop.games.kingkobold.collection import Collection, History, read_history
from tabletop.ui.window.app import App


class Collections:
    def __init__(self, app: App, then: Callable[[History], object] = lambda history: None) -> None:
        self._players, self._then = app.players, then
        self.history: History | None = None
        self._known: dict[str, Collection] = {}
        self._merges = self._players.merges
        app.io.later(self._read, self._take)

    def _read(self) -> tuple[History, dict[str, Collection]]:
        history = read_history()
        return history, history.collections(self._players.owner)

    def _take(self, read: tuple[History, dict[str, Collection]]) -> None:
        self.history, self._known = read
        self._then(self.history)

    def of(self, player_id: str) -> Collection | None:
        """None until the races have been read."""
        if self.history is None:
            return None
        players = self._players
        if self._merges != players.merges:
            self._merges, self._known = players.merges, self.history.collections(players.owner)
        return self._known.get(players.get(player_id).id) or Collection({})

    def unseen(self, player_id: str) -> set[str]:
        collection = self.of(player_id)
        return collection.names - set(self._players.get(player_id).seen) if collection else set()
