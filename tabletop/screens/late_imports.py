"""The main menu imports no game. The first way out of it does, on the I/O thread."""

import gc
import sys
from collections.abc import Callable, Iterable
from functools import partial, wraps
from importlib import import_module
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from tabletop.play.registry import GAMES
from tabletop.ui.window.app import App


class _HasApp(Protocol):
    app: App


P = ParamSpec("P")
Owner = TypeVar("Owner", bound=_HasApp)
Route = Callable[Concatenate[Owner, P], None]


def after_imports(*modules: str) -> Callable[[Route[Owner, P]], Route[Owner, P]]:
    """The route is taken once the games and those modules are there: they take several frames."""

    def decorate(route: Route[Owner, P]) -> Route[Owner, P]:
        @wraps(route)
        def take(routes: Owner, /, *args: P.args, **options: P.kwargs) -> None:
            games = (f"{game.package}.ui.game_ui" for game in GAMES.values())
            then = partial(route, routes, *args, **options)
            when_imported(routes.app, [*games, *modules], then)

        return take

    return decorate


def when_imported(app: App, modules: Iterable[str], then: Callable[[], object]) -> None:
    missing = [name for name in modules if name not in sys.modules]
    if missing and not app.waits:
        app.when_read(lambda: import_for_good(missing), lambda _: then())
    else:
        then()


def import_for_good(modules: Iterable[str]) -> None:
    for name in modules:
        import_module(name)
    gc.freeze()  # Modules stay, and going through them would make each collection long.
