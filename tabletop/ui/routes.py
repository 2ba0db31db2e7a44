"""The ways from screen to screen. Each imports late, so that the menu waits for neither game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tabletop import shelf
from tabletop.errors import BadFileError, NewerFileError

if TYPE_CHECKING:
    from tabletop.library import Item, Kind
    from tabletop.review import Slip
    from tabletop.sitting import Sitting
    from tabletop.ui.app import App
    from tabletop.ui.skin import Skin


def to_title(app: "App") -> None:
    from tabletop.ui.menus.title import Title

    app.go(Title(app))


def to_setup(app: "App", game: str, hosting: bool = False) -> None:
    from tabletop.ui.indaria.setup import RaceSetup
    from tabletop.ui.table.setup import DuelSetup

    app.go({"kingkobold": RaceSetup, "bomba": DuelSetup}[game](app, hosting))


def to_table(app: "App", sitting: "Sitting") -> None:
    from tabletop.ui.indaria.race import Race
    from tabletop.ui.table.duel import Duel

    hosted = app.session is not None and app.session.sitting is sitting
    if sitting.guests and sitting.match.to_act is not None and not hosted:
        from tabletop.ui.network.hosting import HostAgain

        return app.go(HostAgain(app, sitting))
    return app.go((Race if sitting.setup.game.name == "kingkobold" else Duel)(app, sitting))


def to_lookback(app: "App", sitting: "Sitting", slip: "Slip") -> None:
    from tabletop.ui.table.lookback import Lookback

    app.push(Lookback(app, sitting, slip))


def to_save(app: "App", entry: shelf.Entry) -> None:
    from tabletop.sitting import Sitting

    app.errands.finish()
    try:
        to_table(app, Sitting.resume(entry.path))
    except BadFileError as error:
        damaged = not isinstance(error, NewerFileError) and not isinstance(error.__cause__, OSError)
        app.notices.post(shelf.put_aside(entry, error) if damaged else str(error))
        to_title(app)


def take_file(app: "App", path: Path) -> None:
    """A dropped file is copied and opened, so that the friend's own is never changed."""
    from tabletop import library
    from tabletop.record import read_record
    from tabletop.report import kind_of
    from tabletop.sitting import Sitting
    from tabletop.ui.workshop.loading import load

    app.errands.finish()
    try:
        if (kind := kind_of(path)) != "save":
            loaded = load(library.Item(kind, path))
            if not (loaded.draft or loaded.deck):
                raise BadFileError(path, loaded.mistakes[0].words.removeprefix(f"{path.name}: "))
            return to_preview(app, library.take_in(kind, path, list(loaded.stamps)))
        record = read_record(path)
        copy = shelf.take_in(record.setup.stem, record.text + record.cut_off)
        to_table(app, Sitting.resume(copy))
    except BadFileError as error:
        app.notices.post(str(error))
    return None


def to_network(app: "App") -> None:
    from tabletop.ui.network.crossroads import Crossroads

    app.go(Crossroads(app))


def to_host(app: "App", address: str) -> None:
    from tabletop.lan.line import Address
    from tabletop.ui.network.joining import join

    try:
        join(app, Address.of(address))
    except ValueError:
        to_network(app)


def to_workshop(app: "App", kind: "Kind" = "board") -> None:
    from tabletop.ui.workshop.shelves import Workshop

    app.go(Workshop(app, kind))


def to_picker(app: "App", chosen: "Item") -> None:
    from tabletop.ui.workshop.shelves import Picker

    app.push(Picker(app, chosen.kind, chosen))


def to_preview(app: "App", item: "Item") -> None:
    from tabletop.ui.workshop.board_preview import BoardPreview
    from tabletop.ui.workshop.deck_preview import DeckPreview

    app.go((BoardPreview if item.kind == "board" else DeckPreview)(app, item))


def to_saved_games(app: "App") -> None:
    from tabletop.ui.menus.saved_games import SavedGames

    app.go(SavedGames(app))


def to_statistics(app: "App") -> None:
    from tabletop.ui.menus.statistics import Statistics

    app.go(Statistics(app))


def to_settings(app: "App", skin: "Skin") -> None:
    from tabletop.ui.menus.options import Options

    app.push(Options(app, skin))


def to_shortcuts(app: "App") -> None:
    from tabletop.ui.menus.shortcuts import Shortcuts

    if not isinstance(app.scene, Shortcuts):
        app.push(Shortcuts(app))


def to_rules(app: "App", game: str, deck: Any = None) -> None:
    """Its gallery shows that deck, or the shipped one."""
    from tabletop.games import game_named
    from tabletop.ui.indaria.rulebook import RACE_RULES
    from tabletop.ui.menus.exhibits import exhibits
    from tabletop.ui.menus.rules import RulesPages
    from tabletop.ui.table.rulebook import DUEL_RULES

    book = {"kingkobold": RACE_RULES, "bomba": DUEL_RULES}[game]
    shipped = exhibits(game_named(game).load_deck(None, {}))
    app.push(RulesPages(app, book, shipped, exhibits(deck) if deck else shipped))


def to_tutorial_offer(
    app: "App", game: str, only: Sequence[str] = (), then: Callable[[], None] | None = None
) -> None:
    """`then` follows the tutorial, or its refusal."""
    from tabletop.ui.menus.offer import Offer
    from tabletop.ui.skin import BOMBA, KOBOLD

    race, done = game == "kingkobold", then or partial(to_setup, app, game)
    names = only or (["kingkobold"] if race else ["sultan", "captain"])
    tutorials = {name: partial(to_tutorial, app, name, done) for name in names}
    app.push(Offer(app, KOBOLD if race else BOMBA, tutorials, then))


def to_tutorial(app: "App", name: str, done: Callable[[], None]) -> None:
    from tabletop.ui.tutorial import DuelTutorial, RaceTutorial

    app.go(RaceTutorial(app, done) if name == "kingkobold" else DuelTutorial(app, name, done))
