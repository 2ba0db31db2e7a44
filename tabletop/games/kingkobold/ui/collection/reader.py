"""Every player's collection, for a screen. The races are read once, in the background."""

from collections.abc import Callable

from tabletop.games.kingkobold.collection import Collection, History, read_history
from tabletop.storage.players import Players
from tabletop.ui.window.app import App


def collection_of(history: History, players: Players, player_id: str) -> Collection:
    today = players.get(player_id).id
    return history.collection(lambda seat: players.owner(seat) == today)


class Collections:
    def __init__(self, app: App, then: Callable[[History], None] = lambda history: None) -> None:
        self._players, self._then = app.players, then
        self.history: History | None = None
        self._known: dict[tuple[str, ...], Collection] = {}
        app.io.later(read_history, self._take)

    def _take(self, history: History) -> None:
        self.history = history
        self._then(history)

    def of(self, player_id: str) -> Collection | None:
        """None until the races have been read."""
        player = self._players.get(player_id)
        key = player.id, *player.merged
        if self.history and key not in self._known:
            self._known[key] = collection_of(self.history, self._players, player.id)
        return self._known.get(key)

    def unseen(self, player_id: str) -> set[str]:
        collection = self.of(player_id)
        return collection.names - set(self._players.get(player_id).seen) if collection else set()
