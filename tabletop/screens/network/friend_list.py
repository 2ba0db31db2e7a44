"""The remembered friends, as the lobbies list them."""

from functools import partial

from tabletop.i18n.translate import tr
from tabletop.net import friends
from tabletop.net.friends import Friend
from tabletop.net.messages import shown_name
from tabletop.screens.common.keypad import LONGEST_TYPED_NAME, Keypad
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Panel, Row
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


def friend_title(name: str) -> str:
    return name or tr("A friend")


class FriendList:
    def __init__(self, app: App) -> None:
        self.app = app
        self.all: list[tuple[float, Friend]] = []
        app.io.later(friends.all_friends, partial(setattr, self, "all"))

    def ask_for_name(self, friend: Friend) -> None:
        def rename(name: str) -> None:
            friend.name = shown_name(name)
            app.io.later(partial(friends.rename, friend.key, name))

        app, longest = self.app, max(LONGEST_TYPED_NAME, len(friend.name))
        app.push(Keypad(app, MENU, tr("Your friend's name"), friend.name, longest, rename))

    def forget(self, friend: Friend) -> None:
        self.all = [each for each in self.all if each[1].key != friend.key]
        self.app.io.later(partial(friends.forget, friend.key))


class Forgetting(Scene):
    overlay = True

    def __init__(self, app: App, known: FriendList, friend: Friend) -> None:
        super().__init__(app)
        self.known, self.friend = known, friend

    def _forget(self) -> None:
        self.back()
        self.known.forget(self.friend)

    def draw(self, stage: Stage) -> None:
        words = tr("To play together again, you will need a new code. Your saved games stay.")
        buttons = (
            Button(MENU, "back", tr("Back"), self.back, primary=True),
            Button(MENU, "forget", tr("Forget"), self._forget, icon="menu/bin"),
        )
        draw_dialog(
            stage,
            MENU,
            tr("Forget {name}?", name=friend_title(self.friend.name)),
            Paragraph(words, MENU.body.but(32)),
            Panel(None, Row(*(button.sized(400, 100) for button in buttons), gap=24), (0, 10)),
            width=1400,
        )
