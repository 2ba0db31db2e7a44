"""The ways from screen to screen. Each imports late, so that the menu waits for neither game."""

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop import shelf
from tabletop.errors import BadFileError, NewerFileError

if TYPE_CHECKING:
    from tabletop.review import Slip
    from tabletop.sitting import Sitting
    from tabletop.ui.app import App
    from tabletop.ui.skin import Skin


def to_title(app: "App") -> None:
    from tabletop.ui.menus.title import Title

    app.go(Title(app))


def to_setup(app: "App", game: str) -> None:
    from tabletop.ui.indaria.setup import RaceSetup
    from tabletop.ui.table.setup import DuelSetup

    app.go({"kingkobold": RaceSetup, "bomba": DuelSetup}[game](app))


def to_table(app: "App", sitting: "Sitting") -> None:
    from tabletop.ui.indaria.race import Race
    from tabletop.ui.table.duel import Duel

    app.go((Race if sitting.setup.game.name == "kingkobold" else Duel)(app, sitting))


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
    """A dropped save is copied and opened, so that the friend's own file is never changed."""
    from tabletop.record import read_record
    from tabletop.report import check, kind_of
    from tabletop.sitting import Sitting

    app.errands.finish()
    try:
        if (kind := kind_of(path)) != "save":
            flag = "--map" if kind == "board" else "--deck"
            app.notices.post(f"{path.name} is {check(path)} Start a game with {flag} to use it.")
            return
        record = read_record(path)
        copy = shelf.take_in(record.setup.stem, record.text + record.cut_off)
        to_table(app, Sitting.resume(copy))
    except BadFileError as error:
        app.notices.post(str(error))


def to_saved_games(app: "App") -> None:
    from tabletop.ui.menus.saved_games import SavedGames

    app.go(SavedGames(app))


def to_statistics(app: "App") -> None:
    from tabletop.ui.menus.statistics import Statistics

    app.go(Statistics(app))


def to_settings(app: "App", skin: "Skin") -> None:
    from tabletop.ui.menus.options import Options

    app.push(Options(app, skin))


def to_rules(app: "App", game: str) -> None:
    from tabletop.ui.indaria.rulebook import RACE_RULES
    from tabletop.ui.menus.rules import RulesPages
    from tabletop.ui.table.rulebook import DUEL_RULES

    app.push(RulesPages(app, {"kingkobold": RACE_RULES, "bomba": DUEL_RULES}[game]))
