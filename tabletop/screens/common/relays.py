"""The list of relays, and the question before the first call to one."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.base.address import Address
from tabletop.base.errors import UserError
from tabletop.i18n.translate import tr
from tabletop.screens.common.address_keypad import AddressKeypad
from tabletop.storage.relays import about, each_in, relay_at, relays_in
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

LONGEST_LIST = 200
PICTURE = "menu/far-away"


def has_been_told(app: App, relays: Sequence[Address]) -> bool:
    return bool(relays) and {relay.with_port for relay in relays} <= {*app.settings.relays_told}


def note_told(app: App, relays: Sequence[Address]) -> None:
    app.change(relays_told=sorted({*app.settings.relays_told, *(r.with_port for r in relays)}))


def ask_for_internet(app: App, then: Callable[[bool], object]) -> None:
    """The player is asked unless they have agreed to these relays before. Back calls nothing."""
    if has_been_told(app, relays_in(app.settings.relays)):
        then(True)
    else:
        app.push(InternetQuestion(app, then))


def _about_the_list(app: App) -> Widget:
    relays = relays_in(app.settings.relays)
    words = about(relays) if relays else tr("No relay is listed, so the internet is not used.")
    return Paragraph(words, MENU.body.but(32))


class InternetQuestion(Scene):
    overlay = True

    def __init__(self, app: App, then: Callable[[bool], object]) -> None:
        super().__init__(app)
        self.then = then

    def _answer(self, yes: bool) -> None:
        self.back()
        if yes:
            note_told(self.app, relays_in(self.app.settings.relays))
        self.then(yes)

    def draw(self, stage: Stage) -> None:
        app, no = self.app, partial(self._answer, False)
        if app.scene is not self:
            return
        buttons = [
            Button(MENU, "relays", tr("Relays"), lambda: app.push(RelayList(app))),
            Button(MENU, "only near", tr("Only this network"), no),
        ]
        if relays_in(app.settings.relays):
            yes = partial(self._answer, True)
            buttons.append(Button(MENU, "use internet", tr("Use the internet"), yes, primary=True))
        draw_dialog(
            stage,
            MENU,
            tr("Play across the internet?"),
            Picture(PICTURE, (760, 285)),
            _about_the_list(app),
            Panel(None, Row(*(button.sized(height=100) for button in buttons), gap=20), (0, 10)),
            width=1560,
        )


class RelayList(Scene):
    overlay = True

    def __init__(self, app: App, changed: Callable[[], object] = lambda: None) -> None:
        super().__init__(app)
        self.changed = changed

    @property
    def _listed(self) -> list[str]:
        return [relay.with_port for relay in relays_in(self.app.settings.relays)]

    def _type(self) -> None:
        hint = tr("A relay is like example.org:4001. Put a space between two.")
        own = " ".join(self._listed) if self.app.settings.relays else ""
        self.app.push(AddressKeypad(self.app, tr("Relays"), own, LONGEST_LIST, self._read, hint))

    def _read(self, text: str) -> Callable[[], None]:
        relays = [relay_at(each).with_port for each in each_in(text)]
        if not relays:
            raise UserError(tr("Type a relay's address, or go back."))
        return partial(self._set, relays)

    def _set(self, relays: list[str] | None) -> None:
        self.app.change(relays=relays)
        note_told(self.app, relays_in(relays))  # This dialog says whose they are.
        self.changed()

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        buttons = [Button(MENU, "change", tr("Type another"), self._type)]
        if self.app.settings.relays is not None:
            buttons.append(Button(MENU, "usual", tr("Use the usual one"), partial(self._set, None)))
        buttons.append(Button(MENU, "done", tr("Done"), self.back, primary=True))
        both = tr(
            "You and your friends need one relay in common. The manual says how to run your own."
        )
        listed = Paragraph("   ".join(self._listed), MENU.label.but(40, PLUM))
        draw_dialog(
            stage,
            MENU,
            tr("Relays"),
            Panel(MENU.well, listed, (30, 22)) if self._listed else None,
            _about_the_list(self.app),
            Paragraph(both, MENU.body.but(32)),
            Panel(None, Row(*(button.sized(height=100) for button in buttons), gap=20), (0, 10)),
            width=1560,
        )
