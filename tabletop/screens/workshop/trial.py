"""A practice game that an editor's Play begins at once, and that leads back to the editor."""

from contextlib import suppress

from tabletop.play.chance import fresh_seed
from tabletop.play.game import AnyGame, game_named
from tabletop.play.match import Match
from tabletop.play.protocols import BaseKit
from tabletop.play.setup import MatchSetup
from tabletop.session.session import LOCAL_SEEDS, AnySession, new_session
from tabletop.storage import library, save_folder
from tabletop.storage.library import Item
from tabletop.storage.seating import Seating, last_seats
from tabletop.ui.window.app import App

MOST_DEALS = 400


class Trials:
    def __init__(self, app: App) -> None:
        self.app = app
        self._edited: dict[str, str] = {}  # The last of each kind, so that she tries them together.
        self._last: tuple[AnySession, Item] | None = None

    def note_editing(self, item: Item) -> None:
        self._edited[item.kind.name] = item.name

    def begin(self, item: Item, card: str | None) -> None:
        """With the last set-up's players and house rules. It also becomes the set-up's choice."""
        app, game = self.app, game_named(item.kind.game)
        self.note_editing(item)
        items = library.chosen_items(game, {**app.settings.files, **self._edited})
        last, house = last_seats(game, app.settings), app.settings.house_rules

        def deal() -> tuple[BaseKit, int]:
            kit = game.with_house_rules(library.load_kit(game, items), house)
            return kit, _seed_that_shows(card, game, kit, len(last))

        def sit_down(dealt: tuple[BaseKit, int]) -> None:
            chosen = {each.kind.name: each.name for each in items}
            app.change(files={**app.settings.files, **chosen})
            self._edited = {kind: name for kind, name in self._edited.items() if kind not in chosen}
            seats = Seating(app.players, game.figures, last.values()).begin()
            session = new_session(
                game, dealt[0], seats, dealt[1], practice=True, later=app.io.later
            )
            self._last = session, item
            app.navigate.to_session(session)

        app.when_read(deal, sit_down)

    def tried_in(self, setup: MatchSetup[BaseKit]) -> Item | None:
        """A rematch has the same kit."""
        return self._last[1] if self._last and self._last[0].setup.kit is setup.kit else None

    def end(self, setup: MatchSetup[BaseKit]) -> None:
        """One that is left half-way would crowd the saved games, and take Continue."""

        def put_away() -> None:
            for entry in save_folder.copies_of(setup.stem):
                with suppress(OSError):
                    if save_folder.progress_of(entry.path) == "playing":
                        save_folder.remove(entry)

        if item := self.tried_in(setup):
            self._last = None
            self.app.navigate.to_editor(item)
            self.app.io.later(put_away)


def _seed_that_shows(card: str | None, game: AnyGame, kit: BaseKit, players: int) -> int:
    """She has come to see that card, and a fair deal might never show it."""
    rules = game.rules(kit, players)
    seeds = [fresh_seed() % LOCAL_SEEDS for _ in range(MOST_DEALS if card else 1)]
    deals = (Match.begin(rules, seed, [None] * players) for seed in seeds)
    return next((d.seed for d in deals if card and game.comes_soon(d.opening, card)), seeds[0])
