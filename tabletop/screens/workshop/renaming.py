"""Asks for a new name for a board or a deck."""

from collections.abc import Callable
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.common.keypad import Keypad
from tabletop.storage.library import Item
from tabletop.storage.shelf import LONGEST_NAME, rename
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.window.app import App


def ask_for_a_name(app: App, item: Item, then: Callable[[Item], object]) -> None:
    def follow(renamed: Item) -> None:
        if app.settings.files.get(item.kind.name) == item.name:
            app.change(files={**app.settings.files, item.kind.name: renamed.name})
        then(renamed)

    def done(title: str) -> None:
        app.when_read(partial(rename, item, title), follow)

    app.push(Keypad(app, MENU, tr("What is it called?"), item.title, LONGEST_NAME, done))
