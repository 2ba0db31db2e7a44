"""A practice game that an editor's Play begins at once, and that leads back to the editor."""

from contextlib import suppress
from functools import partial

from tabletop.play.game import game_named
from tabletop.play.protocols import BaseKit
from tabletop.play.setup import MatchSetup
from tabletop.session.session import AnySession, new_session
from tabletop.storage import library, save_folder
from tabletop.storage.library import Item
from tabletop.storage.seating import Seating, last_seats
from tabletop.ui.window.app import App


class Trials:
    def __init__(self, app: App) -> None:
        self.app = app
        self._edited: dict[str, str] = {}  # The last of each kind, so that she tries them together.
        self._last: tuple[AnySession, Item] | None = None

    def note_editing(self, item: Item) -> None:
        self._edited[item.kind.name] = item.name

    def begin(self, item: Item) -> None:
        """With the last set-up's players and house rules. It also becomes the set-up's choice."""
        app, game = self.app, game_named(item.kind.game)
        self.note_editing(item)
        items = library.chosen_items(game, {**app.settings.files, **self._edited})

        def sit_down(kit: BaseKit) -> None:
            app.change(files={**app.settings.files, **{i.kind.name: i.name for i in items}})
            self._edited = {k: v for k, v in self._edited.items() if k not in app.settings.files}
            last = last_seats(game, app.settings)
            seats = Seating(app.players, game.figures, last.values()).begin()
            kit = game.with_house_rules(kit, app.settings.house_rules)
            session = new_session(game, kit, seats, practice=True, later=app.io.later)
            self._last = session, item
            app.navigate.to_session(session)

        app.when_read(partial(library.load_kit, game, items), sit_down)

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
