"""Host a table, or find one to join."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.i18n.translate import tr
from tabletop.net import discovery
from tabletop.net.ws_client import Address
from tabletop.play.registry import NAMES, game_named
from tabletop.play.seats import titled
from tabletop.screens import routes
from tabletop.screens.common.keypad import Keypad
from tabletop.screens.menus.setup import LONGEST_NAME
from tabletop.screens.network.joining import join
from tabletop.screens.network.lobby import PANEL, Lobby
from tabletop.ui.paint.shapes import Cropped
from tabletop.ui.widgets.skin import KOBOLD, PLUM
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

SHOWN = 4
LONGEST_ADDRESS = 60
COVERS = {"kingkobold": "menu/cover-kobold", "bomba": "menu/cover-bomba"}


class HostOrJoin(Lobby):
    def __init__(self, app: "App") -> None:
        super().__init__(app, None)
        self.finder = discovery.TableFinder()
        self.titles = {name: game_named(name).title for name in NAMES}
        self._shown = self.finder.tables

    def leave(self) -> None:
        self.finder.close()

    def poll_idle(self) -> bool:
        return self._shown is not self.finder.tables

    def draw(self, stage: Stage) -> None:
        app = self.app
        self.frame(stage, tr("Play a friend on another computer"))
        left, right = PANEL.part(60, 146, 640, 700), PANEL.part(724, 146, 836, 700)
        for box, heading in ((left, tr("Host a table")), (right, tr("Join a table"))):
            stage.fill(KOBOLD.well, box)
            stage.text(heading, KOBOLD.label.but(44, PLUM), box.at(box.w / 2, 52), box.w - 40)
        for index, (name, title) in enumerate(self.titles.items()):
            stage.fill(Cropped(COVERS[name], 20), left.part(30, 104 + 296 * index, 580, 190))
            host, says = (
                partial(routes.to_setup, app, name, True),
                tr("Host {game}", game=tr(title)),
            )
            KOBOLD.button(
                stage,
                tr(title),
                left.part(30, 286 + 296 * index, 580, 92),
                host,
                key=("host", name),
                says=says,
            )
        self._shown = self.finder.tables
        for index, listing in enumerate(sorted(self._shown.values())[:SHOWN]):
            label = f"{tr(self.titles[listing.game])}: {titled(listing.host) or listing.address}"
            box, go = (
                right.part(30, 104 + 104 * index, 776, 92),
                partial(join, app, listing.address),
            )
            KOBOLD.button(stage, label, box, go, primary=not index, key=("table", listing.address))
        if not self._shown:
            words = tr("Tables on this network appear here. None is open yet.")
            stage.paragraph(words, KOBOLD.body, right.part(80, 130, 676, 330))
        KOBOLD.button(stage, tr("Type an address"), right.part(30, 582, 776, 92), self._ask_address)
        name = app.settings.name
        label = tr("Name: {name}", name=name) if name else tr("Your name")
        KOBOLD.button(
            stage,
            label,
            PANEL.part(900, 866, 660, 88),
            self._ask_name,
            key="name",
            icon="menu/pencil",
        )

    def _ask_name(self) -> None:
        app = self.app
        app.push(
            Keypad(
                app,
                KOBOLD,
                tr("Your name"),
                app.settings.name,
                LONGEST_NAME,
                lambda name: app.change(name=name),
            )
        )

    def _ask_address(self) -> None:
        app, heading = self.app, tr("The address on the host's screen")
        app.push(Keypad(app, KOBOLD, heading, app.settings.address, LONGEST_ADDRESS, self._call))

    def _call(self, text: str) -> None:
        try:
            address = Address.of(text)
        except ValueError:
            return self.app.toasts.post(
                tr('"{text}" is not an address such as 192.168.1.20.', text=text)
            )
        self.app.change(address=text)
        return join(self.app, address)
