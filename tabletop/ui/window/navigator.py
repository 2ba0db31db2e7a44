"""The ways from screen to screen. The window is handed one, so no screen imports the rest."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from tabletop.net.seat_keys import KeptSeat
from tabletop.play.file_kind import AnyFileKind
from tabletop.play.game import AnyGame
from tabletop.play.seats import Seat
from tabletop.play.setup import MatchSetup
from tabletop.session.match_view import AnyMatchView
from tabletop.session.session import AnySession
from tabletop.storage.library import Item
from tabletop.storage.save_folder import SaveEntry
from tabletop.ui.widgets.skin import Skin

Begin = Callable[[list[Seat]], "AnySession"]


class Navigator(Protocol):
    def leave(self, then: Callable[[], object], keeps_link: bool = False) -> None:
        """The way out of a game. If it isn't saved, or others are in it, the player is asked.

        A rematch `keeps_link`, so it costs the others nothing.
        """

    def to_title(self) -> None: ...
    def to_setup(self, game: str, hosting: bool = False) -> None: ...
    def to_mode(self, game: str, mode: str) -> None: ...
    def to_session(self, session: AnySession) -> None:
        """Play it, or watch it. If it has guests, first ask whether to host it."""

    def to_match(self, match: AnyMatchView) -> None: ...
    def to_save(self, entry: SaveEntry) -> None: ...
    def to_cup_of(self, setup: MatchSetup[Any]) -> None:
        """To how the cup stands, from one of its races."""

    def to_dropped_file(self, path: Path) -> None: ...
    def to_saved_games(self) -> None: ...
    def to_statistics(self) -> None: ...
    def to_achievements(self) -> None: ...
    def to_settings(self, skin: Skin) -> None: ...
    def to_shortcuts(self) -> None: ...
    def to_how_to_play(self, game: str, deck: object = None) -> None:
        """Its gallery shows that deck, or the shipped one."""

    def to_tutorial_offer(
        self, game: str, only: Sequence[str] = (), then: Callable[[], None] | None = None
    ) -> None:
        """`then` follows the tutorial, or its refusal."""

    def to_tutorial(self, game: str, name: str, then: Callable[[], None] | None = None) -> None:
        """It comes back to the screen from which it was taken."""

    def to_network(self) -> None: ...
    def to_own_table(self, game: AnyGame, seats: list[Seat], begin: Begin) -> None:
        """Host, and `begin` once the guests have come."""

    def to_kept_seat(self, seat: KeptSeat) -> None: ...
    def to_workshop(self, kind: AnyFileKind | None = None) -> None: ...
    def to_picker(self, chosen: Item) -> None: ...
    def to_preview(self, item: Item, from_editor: bool = False) -> None: ...
    def to_editor(self, item: Item, photo: Path | None = None) -> None: ...
    def to_trial(self, item: Item, card: str | None = None) -> None:
        """From an editor, straight into a game with its file, dealt so that the card comes soon."""

    def way_back_to_editor(self, setup: MatchSetup[Any]) -> Callable[[], None] | None:
        """If that game is a trial."""
