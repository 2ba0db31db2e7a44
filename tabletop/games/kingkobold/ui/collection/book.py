"""A player's book, which opens at the stickers or at the hats."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from tabletop.games.kingkobold.collection import Collection, History, hat_name
from tabletop.games.kingkobold.finds import sticker_name
from tabletop.games.kingkobold.kit import CHAMPIONS
from tabletop.games.kingkobold.ui.collection.hat_pages import HatPages
from tabletop.games.kingkobold.ui.collection.pages import draw_book
from tabletop.games.kingkobold.ui.collection.reader import Collections
from tabletop.games.kingkobold.ui.collection.sticker import draw_new_mark
from tabletop.games.kingkobold.ui.collection.sticker_pages import draw_sticker_pages
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import HUMAN, Seat
from tabletop.screens.common.player_chip import player_chip
from tabletop.storage.player import Player
from tabletop.storage.results import left_out
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Custom, Panel, Row, Stack, Widget, bar
from tabletop.ui.widgets.skin import CREAM, INK
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

PAGES = {"album": (mark("Stickers"), "album/book"), "hats": (mark("Hats"), "album/hats")}
TOP = Box(36, 14, 1848, 96)
STICKING_SECONDS = 1.2


def names_on(page: str, collection: Collection | None) -> set[str]:
    if collection is None:
        return set()
    hats, stickers = map(hat_name, collection.hats), map(sticker_name, collection.stickers)
    return set(hats if page == "hats" else stickers)


class CollectionBook(Scene):
    """With a seat it is that person's, and is opened by `app.visit`. Else the current player's."""

    def __init__(
        self, app: App, page: str, seat: Seat | None = None, known: Collections | None = None
    ) -> None:
        super().__init__(app)
        self.page, self._seat = page, seat
        self.music = None if seat else "music-kobold"
        self.collections = known or Collections(app, self._tell_of_errors)
        self.new: dict[str, set[str]] = {}  # By player. The marks stay until the book is closed.
        self._hats = HatPages(app)
        self._sticking = 1.0 if app.instant or app.settings.reduced_motion else 0.0

    def _tell_of_errors(self, history: History) -> None:
        if history.errors:
            self.app.toasts.post(left_out(history.errors))

    def pictures(self) -> Iterable[str]:
        return ["kobold/backdrop", *shipped_in("album")]

    @property
    def player(self) -> Player:
        players = self.app.players
        return players.get(players.owner(self._seat) or "") if self._seat else players.current

    @property
    def busy(self) -> bool:
        return self._sticking < 1 or self._hats.busy

    def update(self, seconds: float) -> None:
        player = self.player.id
        self._hats.update(seconds)
        if (collection := self.collections.of(player)) is None:
            return
        self._sticking = min(1, self._sticking + seconds / STICKING_SECONDS)
        if fresh := names_on(self.page, collection) & self.collections.unseen(player):
            self.new.setdefault(player, set()).update(fresh)
            self.app.players.note_seen(player, sorted(fresh))
        if self._hats.wanted in collection.hats:  # By the player to whom the chip has changed.
            self._hats.wanted = None

    def back(self) -> None:
        self.app.pop() if self._seat else self.app.navigate.to_title()

    def _turn_to(self, page: str) -> None:
        self.page, self._hats.wanted = page, None
        self.app.sound.play("page")

    def draw(self, stage: Stage) -> None:
        app, player = self.app, self.player
        stage.backdrop("kobold/backdrop")
        draw_book(stage)
        if collection := self.collections.of(player.id):
            new = self.new.get(player.id, set()) | self.collections.unseen(player.id)
            if self.page == "hats":
                self._hats.draw(stage, self._wearer(player), collection, new)
            else:
                draw_sticker_pages(app, stage, collection, new, self._sticking)
        back = Button(SKIN, "back", tr("Back"), self.back, icon="menu/step-back", narrowest=280)
        bar(back, Row(*map(self._tab, PAGES)), self._owner(player)).draw(stage, TOP)

    def _wearer(self, player: Player) -> Seat:
        """From the title screen, it is the kobold that they raced as last."""
        history, owner = self.collections.history or History(), self.app.players.owner
        raced = (s for result in reversed(history.results) for s in result.seats)
        own = (s for s in raced if s.figure in CHAMPIONS and owner(s) == player.id)
        seat = self._seat or next(own, Seat(HUMAN, "", next(iter(CHAMPIONS))))
        return replace(seat, player=player.id, hat=player.hat)

    def _tab(self, page: str) -> Widget:
        (title, icon), player = PAGES[page], self.player.id
        turn, chosen = partial(self._turn_to, page), page == self.page
        button = Button(SKIN, ("tab", page), tr(title), turn, chosen=chosen, icon=icon)
        has_news = names_on(page, self.collections.of(player)) & self.collections.unseen(player)
        new = Custom(lambda stage, box: draw_new_mark(stage, box.at(box.w - 14, 14)))
        return Stack(button, new if has_news and not chosen else None).sized(360, TOP.h)

    def _owner(self, player: Player) -> Widget:
        if self._seat is None:
            return player_chip(self.app, SKIN)
        name = Label(player.title if player.name else self._seat.title, SKIN.label)
        row = Row(Picture(player.picture, 76), name.grow())
        return Panel(Pill(CREAM, 99, INK, 4), row, (14, 4)).sized(420, 88)
