"""The ways from screen to screen. Each imports late, so that the menu waits for neither game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.storage import save_folder

if TYPE_CHECKING:
    from tabletop.session.review import CostlyMove
    from tabletop.session.session import Session
    from tabletop.storage.library import Item, Kind
    from tabletop.ui.widgets.skin import Skin
    from tabletop.ui.window.app import App


def to_title(app: "App") -> None:
    from tabletop.screens.menus.title import TitleScene

    app.go(TitleScene(app))


def to_setup(app: "App", game: str, hosting: bool = False) -> None:
    from tabletop.games.bomba.ui.setup import DuelSetup
    from tabletop.games.kingkobold.ui.setup import RaceSetup

    app.go({"kingkobold": RaceSetup, "bomba": DuelSetup}[game](app, hosting))


def to_table(app: "App", session: "Session") -> None:
    from tabletop.games.bomba.ui.scene import DuelScene
    from tabletop.games.kingkobold.ui.scene import RaceScene

    hosted = app.link is not None and app.link.session is session
    if session.guests and session.match.to_act is not None and not hosted:
        from tabletop.screens.network.hosting import HostAgain

        return app.go(HostAgain(app, session))
    return app.go(
        (RaceScene if session.setup.game.name == "kingkobold" else DuelScene)(app, session)
    )


def to_lookback(app: "App", session: "Session", slip: "CostlyMove") -> None:
    from tabletop.games.bomba.ui.better_move import BetterMove

    app.push(BetterMove(app, session, slip))


def to_save(app: "App", entry: save_folder.SaveEntry) -> None:
    from tabletop.session.session import Session

    app.io.finish()
    try:
        to_table(app, Session.resume(entry.path))
    except BadFileError as error:
        damaged = not isinstance(error, NewerFileError) and not isinstance(error.__cause__, OSError)
        app.toasts.post(save_folder.put_aside(entry, error) if damaged else str(error))
        to_title(app)


def take_file(app: "App", path: Path) -> None:
    """A dropped file is copied and opened, so that the friend's own is never changed."""
    from tabletop.cli.inspect import kind_of
    from tabletop.session.session import Session
    from tabletop.storage import library
    from tabletop.storage.save_format import read_record
    from tabletop.storage.watched_file import load

    app.io.finish()
    try:
        if (kind := kind_of(path)) != "save":
            loaded = load(library.Item(kind, path))
            if not (loaded.draft or loaded.deck):
                raise BadFileError(path, loaded.mistakes[0].words.removeprefix(f"{path.name}: "))
            return to_preview(app, library.take_in(kind, path, list(loaded.stamps)))
        record = read_record(path)
        copy = save_folder.take_in(record.setup.stem, record.text + record.cut_off)
        to_table(app, Session.resume(copy))
    except BadFileError as error:
        app.toasts.post(str(error))
    return None


def to_network(app: "App") -> None:
    from tabletop.screens.network.host_or_join import HostOrJoin

    app.go(HostOrJoin(app))


def to_host(app: "App", address: str) -> None:
    from tabletop.net.ws_client import Address
    from tabletop.screens.network.joining import join

    try:
        join(app, Address.of(address))
    except ValueError:
        to_network(app)


def to_workshop(app: "App", kind: "Kind" = "board") -> None:
    from tabletop.screens.workshop.browser import Workshop

    app.go(Workshop(app, kind))


def to_picker(app: "App", chosen: "Item") -> None:
    from tabletop.screens.workshop.browser import Picker

    app.push(Picker(app, chosen.kind, chosen))


def to_preview(app: "App", item: "Item") -> None:
    from tabletop.games.kingkobold.ui.board_preview import BoardPreview
    from tabletop.screens.workshop.deck_preview import DeckPreview

    app.go((BoardPreview if item.kind == "board" else DeckPreview)(app, item))


def to_saved_games(app: "App") -> None:
    from tabletop.screens.menus.saved_games import SavedGames

    app.go(SavedGames(app))


def to_statistics(app: "App") -> None:
    from tabletop.screens.menus.statistics import Statistics

    app.go(Statistics(app))


def to_settings(app: "App", skin: "Skin") -> None:
    from tabletop.screens.menus.settings import SettingsScene

    app.push(SettingsScene(app, skin))


def to_shortcuts(app: "App") -> None:
    from tabletop.screens.menus.shortcuts import Shortcuts

    if not isinstance(app.scene, Shortcuts):
        app.push(Shortcuts(app))


def to_rules(app: "App", game: str, deck: Any = None) -> None:
    """Its gallery shows that deck, or the shipped one."""
    from tabletop.games.bomba.ui.gallery import stacks
    from tabletop.games.bomba.ui.rulebook import DUEL_RULES
    from tabletop.games.kingkobold.ui.rulebook import RACE_RULES
    from tabletop.play.registry import game_named
    from tabletop.screens.menus.how_to_play import HowToPlay

    book = {"kingkobold": RACE_RULES, "bomba": DUEL_RULES}[game]
    shipped = stacks(game_named(game).load_deck(None, {}))
    app.push(HowToPlay(app, book, shipped, stacks(deck) if deck else shipped))


def to_tutorial_offer(
    app: "App", game: str, only: Sequence[str] = (), then: Callable[[], None] | None = None
) -> None:
    """`then` follows the tutorial, or its refusal."""
    from tabletop.screens.menus.tutorial_offer import TutorialOffer
    from tabletop.ui.widgets.skin import BOMBA, KOBOLD

    race, done = game == "kingkobold", then or partial(to_setup, app, game)
    names = only or (["kingkobold"] if race else ["sultan", "captain"])
    tutorials = {name: partial(to_tutorial, app, name, done) for name in names}
    app.push(TutorialOffer(app, KOBOLD if race else BOMBA, tutorials, then))


def to_tutorial(app: "App", name: str, done: Callable[[], None]) -> None:
    from tabletop.screens.match.tutorial import DuelTutorial, RaceTutorial

    app.go(RaceTutorial(app, done) if name == "kingkobold" else DuelTutorial(app, name, done))
