"""How a host invites: its code, its remembered friends and its address."""

from collections.abc import Callable
from functools import partial

from tabletop.i18n.translate import current_locale, listed, tr, trn
from tabletop.net.codes import Code
from tabletop.net.friends import Friend
from tabletop.net.host import AnyHost
from tabletop.net.passwords import Invitation
from tabletop.screens.common.address_keypad import MISTAKE
from tabletop.screens.network.friend_list import FriendList, friend_title
from tabletop.screens.network.internet_choice import IDLE, NO_RELAY, InternetChoice
from tabletop.screens.network.lobby import mac_advice
from tabletop.ui.input import clipboard
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import INK, MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

TILES = "#ffd95e", "#a8e0ff", "#b9ec9a", "#ffc2dc"
HEADING = MENU.label.but(36, PLUM)
SMALL = MENU.body.but(26)


class InvitePanel:
    def __init__(self, app: App, host: AnyHost, choice: InternetChoice) -> None:
        self.app, self.host, self.choice = app, host, choice
        self.friends, self._scroll = FriendList(app), Scroll()
        self._copied: Code | None = None

    def new_code(self) -> None:
        self.host.invitation = Invitation(Code.new(current_locale().code))
        self.app.announcer.say(_aloud(self.host.invitation.code))

    def _copy(self, code: Code) -> None:
        if clipboard.copy(str(code)):
            self._copied = code
        else:
            self.app.toasts.post(tr("The code can't be copied here. Read it out instead."))

    def _invite(self, friend: Friend) -> None:
        if friend.key in self.host.invited:
            self.host.invited.remove(friend.key)
        else:
            self.choice.ask(partial(self.host.invited.add, friend.key))

    def widget(self, addresses: list[str]) -> Widget:
        invitation = self.host.invitation
        rows = self._code(invitation) if invitation else self._offer()
        line = self._news() or _small(_at_home(addresses))
        code = Panel(MENU.well, Column(*rows, line, gap=14), (26, 16))
        return Row(code.grow(), self._friends(), gap=20)

    def _offer(self) -> list[Widget]:
        ask = partial(self.choice.ask, self.new_code)
        words = tr("With a short code, friends can join from any town.")
        if self.host.invited:
            names = [
                friend_title(f.name) for _, f in self.friends.all if f.key in self.host.invited
            ]
            words = tr(
                "{names} can now choose Play a friend, and pick you from the list.",
                names=listed(names),
            )
        button = Button(MENU, "get a code", tr("Get a code"), ask, primary=not self.host.invited)
        column = Column(Paragraph(words, MENU.body.but(30)), button.sized(440, 100))
        picture = None if self.friends.all else Picture("menu/far-away", (560, 210)).sized(560)
        return [Row(picture, column.grow(), gap=30)]

    def _code(self, invitation: Invitation) -> list[Widget]:
        code = invitation.code
        again = Button(MENU, "new code", tr("New code"), self.new_code, primary=True)
        if not invitation.password.usable:
            words = tr("The code has run out.")
            if invitation.minutes_left:
                words = tr("The code was typed wrongly three times, so it no longer works.")
            return [Paragraph(words, MENU.body.but(34)), again.sized(440, 100)]
        tiles = (
            Panel(Pill(colour, 22, INK, 5), Label(part, MENU.heading.but(64, INK)), (24, 0))
            for part, colour in zip((code.number, *code.words), TILES, strict=True)
        )
        copied = self._copied == code
        copy = Button(
            MENU,
            "copy",
            tr("Copied") if copied else tr("Copy"),
            partial(self._copy, code),
            icon="menu/tick" if copied else "menu/copy",
            primary=not copied,
        )
        lasts = trn(
            "It works for {count} more minute.",
            "It works for {count} more minutes.",
            invitation.minutes_left,
        )
        style, words = MENU.body, tr("Your friend chooses Play a friend, and types this code.")
        if invitation.wrong_guesses:
            words = tr("Someone typed the code wrongly. Read it out again.")
            style = MENU.body.but(30, MISTAKE)
        return [
            Spoken("code", _aloud(code), Row(*tiles, gap=12)).sized(height=108),
            Row(Paragraph(f"{words} {lasts}", style, "left").grow(), copy.sized(330, 92)),
        ]

    def _news(self) -> Widget | None:
        """Of the internet, if anyone is invited and all is not well."""
        host, choice = self.host, self.choice
        if not (host.invitation or host.invited):
            return None
        if choice.internet.idle:
            return _small(tr(IDLE))
        if not choice.internet.relays:
            words = tr("Only friends on this network can come.")
            button = Button(MENU, "use internet", tr("Use the internet"), choice.ask)
        elif host.relay_answers is False:
            words, button = tr(NO_RELAY), Button(MENU, "relays", tr("Relays"), choice.show_relays)
        else:
            return None
        line = Spoken("internet", words, Paragraph(words, SMALL, "left"))
        return Row(Picture("menu/warning", 56), line.grow(), button.sized(height=80))

    def _friends(self) -> Widget | None:
        if not self.friends.all:
            return None
        buttons = [
            Button(
                MENU,
                ("invite", friend.key),
                friend_title(friend.name),
                partial(self._invite, friend),
                chosen=friend.key in self.host.invited,
                says=tr("Invite {name}", name=friend_title(friend.name)),
            ).sized(height=84)
            for _, friend in self.friends.all
        ]
        heading = Label(tr("Invite with no code"), HEADING)
        column = Column(heading, ScrollList("friends", self._scroll, buttons).grow(), gap=10)
        return Panel(MENU.well, column, (20, 16)).sized(480)


class InviteDialog(Scene):
    """For a game that has begun. It closes when someone comes."""

    overlay = True

    def __init__(self, app: App, panel: InvitePanel, addresses: Callable[[], list[str]]) -> None:
        super().__init__(app)
        self.panel, self.addresses = panel, addresses

    def update(self, seconds: float) -> None:
        if self.panel.host.asking or not self.panel.host.away:
            self.back()

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        words = tr(
            "A friend who has sat here only needs to choose Continue. Anyone else needs inviting."
        )
        draw_dialog(
            stage,
            MENU,
            tr("Invite"),
            Paragraph(words, MENU.body),
            self.panel.widget(self.addresses()).sized(height=400),
            Row(Button(MENU, "back", tr("Back"), self.back)),
            width=1740,
        )


def _aloud(code: Code) -> str:
    return ", ".join((" ".join(code.number), *code.words))


def _small(words: str) -> Widget:
    return Paragraph(words, SMALL.but(26, PLUM))


def _at_home(addresses: list[str]) -> str:
    if not addresses:
        return tr("This computer is on no network. Its address appears here once it is.")
    words = tr(
        "On this network, friends also see the table in their list, or can type {address}",
        address=", ".join(addresses[:3]),
    )
    return f"{words}. {mac_advice()}" if mac_advice() else words
