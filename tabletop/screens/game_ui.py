"""What the window asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple

from tabletop.base.sliced import Sliced
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import AnyFileKind, Content
from tabletop.play.protocols import Event, Kit, Move, View
from tabletop.play.registry import GAMES
from tabletop.play.setup import MatchSetup
from tabletop.screens.common.company_places import CompanyPlaces
from tabletop.screens.common.gallery import CountedCard
from tabletop.screens.printing.booklet import Booklet
from tabletop.session.cup import Standing
from tabletop.session.match_view import MatchView
from tabletop.storage.careers import Career
from tabletop.storage.library import Item
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.window.app import App
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.clicker import Clicker
from tabletop.ui.window.scene import Scene

THUMBNAIL = 307, 216


class Topic(NamedTuple):
    pictures: tuple[str, ...]  # Sprites, or the ids of shipped cards.
    heading: str
    words: str


Rulebook = Sequence[tuple[str, Sequence[Topic]]]  # Each page's heading and topics.


class TutorialInvitation(NamedTuple):
    picture: str
    label: str
    length: str
    told: str = ""  # What the storyteller says as it is offered.


class Switch(NamedTuple):
    """A game's own row in Settings."""

    tab: Literal["game", "sound", "reading"]
    setting: str
    label: str
    off: str
    on: str
    is_on: bool | Callable[[str], bool]  # By a player's id, if the setting is each player's own.

    @property
    def options(self) -> Mapping[bool, str]:
        return {False: self.off, True: self.on}


class FileUI(ABC, Generic[Content]):
    """How one kind of file looks at set-up and in the workshop."""

    tab: str  # Not yet translated.
    icon: Art
    editor_module: str | None = None  # What `editor_scene` imports, so that no frame need wait.

    @abstractmethod
    def sample(self, content: Content) -> tuple[Widget, str]:
        """A small picture of it, and a few words on its size."""

    def picture(self, content: Content, height: float) -> Widget:
        """Of that height, and about as wide as three cards."""
        return self.sample(content)[0]

    @abstractmethod
    def preview_scene(self, app: App, item: Item) -> Scene: ...

    def editor_scene(self, app: App, item: Item, photo: Path | None = None) -> Scene:
        """Of one of the user's own. A deck's begins a new card with the photo."""
        return self.preview_scene(app, item)

    def arranged(self, items: list[Item]) -> list[Item]:
        """In the order in which they are shown side by side."""
        return items

    def minutes(self, content: Content) -> Sliced[int | None] | None:
        """Works out how long a game with it takes, if that is worth telling. None is for ever."""
        return None

    def cards(self, content: Content) -> Sequence[CountedCard]:
        return ()


AnyFileUI = FileUI[Any]


class GameUI(ABC, Generic[Kit, Move, Event, View]):
    """Its words are returned in the reader's language."""

    skin: Skin

    @abstractmethod
    def portrait(self, figure: str) -> str: ...

    @abstractmethod
    def setup_scene(self, app: App, hosting: bool) -> Scene: ...

    @abstractmethod
    def match_scene(self, app: App, match: MatchView[Kit, Move, Event, View]) -> Scene: ...

    @abstractmethod
    def rulebook(self) -> Rulebook: ...

    @abstractmethod
    def thumbnail(self, setup: MatchSetup[Kit], view: View) -> Art:
        """Of a saved game, from the onlooker's view. It is called on the I/O thread."""

    @abstractmethod
    def autoplay_step(self, clicker: Clicker, scene: BaseScene) -> bool:
        """Press what one of its scenes is waiting for. Returns False if that is nothing."""

    def company_places(self, scene: BaseScene) -> CompanyPlaces | None:
        """On its table and its result. Without them, what is said is shown in a corner."""
        return None

    def file_ui(self, kind: AnyFileKind) -> AnyFileUI:
        """For each of the game's `file_kinds`."""
        raise LookupError(kind.name)

    def preview_scene(self, app: App, item: Item) -> Scene:
        """Of any of the game's files."""
        return self.file_ui(item.kind).preview_scene(app, item)

    def mode_scene(self, app: App, mode: str) -> Scene:
        """For each of the `modes` of its row in the registry."""
        raise LookupError(mode)

    def cup_scene(self, app: App, standing: Standing[Kit]) -> Scene:
        """Between the races of a cup, if `CUP` is one of those modes."""
        raise LookupError(standing.cup.id)

    def tutorials(self) -> Mapping[str, TutorialInvitation]:
        """By the names that the game gives them."""
        return {}

    def tutorials_for(self, figure: str) -> list[str]:
        """Those that suit a person in that seat: its own, or else all."""
        return [figure] if figure in (names := list(self.tutorials())) else names

    def tutorial_scene(self, app: App, name: str, done: Action) -> Scene:
        raise LookupError(name)

    def switches(self, app: App) -> Sequence[Switch]:
        return ()

    def career_panel(self, career: Career) -> Widget:
        """Its own part of Statistics."""
        return Widget()

    def print_pages(self, booklet: Booklet, kit: Kit) -> Sliced[None]:
        raise ValueError(tr("this game has nothing to print"))


AnyGameUI = GameUI[Any, Any, Any, Any]


def ui_named(game: str) -> AnyGameUI:
    ui: AnyGameUI = import_module(f"{GAMES[game].package}.ui.game_ui").UI
    return ui


def file_ui(kind: AnyFileKind) -> AnyFileUI:
    return ui_named(kind.game).file_ui(kind)
