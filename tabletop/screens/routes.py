"""The window's `Navigator`. Each way imports late, so that the main menu waits for no other."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tabletop.screens.late_imports import after_imports, when_imported
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.window.app import App

if TYPE_CHECKING:
    from tabletop.net.seat_keys import KeptSeat
    from tabletop.play.file_kind import AnyFileKind
    from tabletop.play.game import AnyGame
    from tabletop.play.seats import Seat
    from tabletop.play.setup import MatchSetup
    from tabletop.screens.game_ui import AnyGameUI
    from tabletop.screens.workshop.trial import Trials
    from tabletop.session.cup import AnyStanding
    from tabletop.session.match_view import AnyMatchView
    from tabletop.session.session import AnySession
    from tabletop.storage.library import Item
    from tabletop.storage.save_folder import SaveEntry
    from tabletop.ui.window.navigator import Begin


def _ui(game: str) -> "AnyGameUI":
    from tabletop.screens.game_ui import ui_named

    return ui_named(game)


class Routes:
    def __init__(self, app: App) -> None:
        self.app = app
        self._trials: Trials | None = None

    def leave(self, then: Callable[[], object], keeps_link: bool = False) -> None:
        from tabletop.screens.match.leaving import leave

        leave(self.app, then, keeps_link)

    def to_title(self) -> None:
        from tabletop.screens.menus.title import TitleScene

        self.app.go(TitleScene(self.app))

    @after_imports()
    def to_setup(self, game: str, hosting: bool = False) -> None:
        self.app.go(_ui(game).setup_scene(self.app, hosting))

    @after_imports()
    def to_mode(self, game: str, mode: str) -> None:
        self.app.go(_ui(game).mode_scene(self.app, mode))

    def to_session(self, session: "AnySession") -> None:
        from tabletop.session.driver import Driver

        if session.needs_hosting:
            from tabletop.screens.network.hosting import HostAgain

            return self.app.go(HostAgain(self.app, session))
        session.start_writing(self.app.io.later)
        return self.to_match(Driver(session))

    def to_match(self, match: "AnyMatchView") -> None:
        self.app.go(_ui(match.setup.game.name).match_scene(self.app, match))

    @after_imports("tabletop.session.opening", "tabletop.session.cup")
    def to_save(self, entry: "SaveEntry") -> None:
        from tabletop.session.cup import reopen
        from tabletop.session.opening import open_listed

        read = reopen if entry.is_cup else open_listed
        self.app.in_background(partial(read, entry, self.app.toasts.post), self._to_opened)

    def to_cup_of(self, setup: "MatchSetup[Any]") -> None:
        from tabletop.session.cup import open_cup_of

        self.app.in_background(partial(open_cup_of, setup, self.app.toasts.post), self._to_opened)

    def _to_opened(self, it: "AnySession | AnyStanding | None") -> None:
        from tabletop.session.cup import Standing

        if isinstance(it, Standing):
            self.app.go(_ui(it.cup.game.name).cup_scene(self.app, it))
        elif it:
            self.to_session(it)
        else:
            self.to_title()

    @after_imports("tabletop.screens.workshop.dropped")
    def to_dropped_file(self, path: Path) -> None:
        from tabletop.screens.workshop.dropped import take_dropped

        take_dropped(self.app, path)

    @after_imports("tabletop.screens.menus.saved_games")
    def to_saved_games(self) -> None:
        from tabletop.screens.menus.saved_games import SavedGames

        self.app.go(SavedGames(self.app))

    @after_imports()
    def to_statistics(self) -> None:
        from tabletop.screens.menus.statistics import Statistics

        self.app.go(Statistics(self.app))

    @after_imports()
    def to_achievements(self) -> None:
        from tabletop.screens.menus.achievements import Achievements

        self.app.go(Achievements(self.app))

    @after_imports()
    def to_settings(self, skin: Skin) -> None:
        from tabletop.screens.menus.settings import SettingsScene

        self.app.push(SettingsScene(self.app, skin))

    def to_shortcuts(self) -> None:
        from tabletop.screens.menus.shortcuts import Shortcuts

        if not isinstance(self.app.scene, Shortcuts):
            self.app.push(Shortcuts(self.app))

    def to_how_to_play(self, game: str, deck: object = None) -> None:
        from tabletop.screens.menus.how_to_play import HowToPlay

        self.app.push(HowToPlay(self.app, game, deck))

    def to_tutorial_offer(
        self, game: str, only: Sequence[str] = (), then: Callable[[], None] | None = None
    ) -> None:
        from tabletop.screens.menus.tutorial_offer import TutorialOffer

        self.app.push(TutorialOffer(self.app, game, only, then))

    def to_tutorial(self, game: str, name: str, then: Callable[[], None] | None = None) -> None:
        from tabletop.session.tutorial_run import read_ahead

        def done() -> None:
            self.app.pop()
            if then:
                then()

        self.app.when_read(
            partial(read_ahead, game, name),
            lambda _: self.app.visit(_ui(game).tutorial_scene(self.app, name, done)),
        )

    @after_imports("tabletop.screens.network.host_or_join")
    def to_network(self) -> None:
        from tabletop.screens.network.host_or_join import HostOrJoin

        self.app.go(HostOrJoin(self.app))

    def to_own_table(self, game: "AnyGame", seats: "list[Seat]", begin: "Begin") -> None:
        from tabletop.screens.network.hosting import host_anew

        host_anew(self.app, game, seats, begin)

    @after_imports("tabletop.screens.network.joining")
    def to_kept_seat(self, seat: "KeptSeat") -> None:
        from tabletop.screens.network.joining import return_to

        return_to(self.app, seat)

    @after_imports("tabletop.screens.workshop.shelf")
    def to_workshop(self, kind: "AnyFileKind | None" = None) -> None:
        from tabletop.screens.workshop.shelf import Shelf

        self.app.go(Shelf(self.app, kind))

    def to_picker(self, chosen: "Item") -> None:
        from tabletop.screens.workshop.browser import Picker

        self.app.push(Picker(self.app, chosen.kind, chosen))

    def to_preview(self, item: "Item", from_editor: bool = False) -> None:
        scene = _ui(item.kind.game).preview_scene(self.app, item)
        (self.app.visit if from_editor else self.app.go)(scene)

    def to_editor(self, item: "Item", photo: Path | None = None) -> None:
        from tabletop.screens.workshop.trial import Trials

        self._trials = self._trials or Trials(self.app)
        self._trials.note_editing(item)
        app, ui = self.app, _ui(item.kind.game).file_ui(item.kind)
        modules = [ui.editor_module] if ui.editor_module else []
        when_imported(app, modules, lambda: app.go(ui.editor_scene(app, item, photo)))

    def to_trial(self, item: "Item", card: str | None = None) -> None:
        if self._trials:
            self._trials.begin(item, card)

    def way_back_to_editor(self, setup: "MatchSetup[Any]") -> Callable[[], None] | None:
        if self._trials and self._trials.tried_in(setup):
            return partial(self.leave, partial(self._trials.end, setup))
        return None
