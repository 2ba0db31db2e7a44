"""The ways from screen to screen. Each imports late, so that the menu waits for neither game."""

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.errors import UserError

if TYPE_CHECKING:
    from tabletop.sitting import Sitting
    from tabletop.ui.app import App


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


def to_save(app: "App", path: Path) -> None:
    from tabletop.sitting import Sitting

    try:
        to_table(app, Sitting.resume(path))
    except UserError as error:
        app.notices.post(str(error))


def to_rules(app: "App", game: str) -> None:
    from tabletop.ui.indaria.rulebook import RACE_RULES
    from tabletop.ui.menus.rules import RulesPages
    from tabletop.ui.table.rulebook import DUEL_RULES

    app.push(RulesPages(app, {"kingkobold": RACE_RULES, "bomba": DUEL_RULES}[game]))
