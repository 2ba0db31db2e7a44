"""At the coronation, all that is new for one person is wrapped as one present."""

from functools import partial

from tabletop.games.kingkobold.collection import Collection, History
from tabletop.games.kingkobold.finds import shipped_cards
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.collection.book import CollectionBook
from tabletop.games.kingkobold.ui.collection.present_dialog import Present, PresentDialog
from tabletop.games.kingkobold.ui.collection.reader import Collections
from tabletop.games.kingkobold.ui.collection.setup_buttons import page_button
from tabletop.games.kingkobold.ui.collection.sticker import Sticker
from tabletop.games.kingkobold.ui.headgear import HatPicture
from tabletop.i18n.translate import tr
from tabletop.play.setup import MatchSetup
from tabletop.screens.match.new_badges import NewBadges, recent_result
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.skin import GOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class Presents:
    """Make it once the result's writing has been given to `app.io`."""

    def __init__(self, app: App, setup: MatchSetup[RaceKit], badges: NewBadges) -> None:
        self._app, self._seats, self._badges = app, setup.seats, badges
        self.wrapped: dict[int, Present] = {}  # By seat, until it is opened.
        self._collections = Collections(
            app, lambda history: app.io.later(partial(self._earlier, setup, history), self._wrap)
        )

    def _earlier(
        self, setup: MatchSetup[RaceKit], history: History
    ) -> dict[str, Collection] | None:
        """The collections without this race. None for an old one, that is watched again."""
        result = recent_result(setup)
        return history.without(result).collections(self._app.players.owner) if result else None

    def _wrap(self, earlier: dict[str, Collection] | None) -> None:
        owners = [self._app.players.owner(seat) for seat in self._seats]
        for player in filter(None, dict.fromkeys(owners)):
            if earlier is None or (now := self._collections.of(player)) is None:
                return
            before = earlier.get(player) or Collection({})
            hats = [hat for hat in now.hats if hat not in before.hats]
            cards = [shipped_cards()[card] for card in now.stickers if card not in before.stickers]
            haul = next((haul for haul in self._badges.hauls if haul.player == player), None)
            if hats or cards or haul:
                seat = owners.index(player)
                self.wrapped[seat] = Present(player, self._seats[seat], hats, cards, haul)

    @property
    def pointed_at(self) -> int | None:
        return next(iter(self.wrapped), None)

    def open(self, seat: int) -> None:
        present = self.wrapped.pop(seat)
        self._app.push(PresentDialog(self._app, present, partial(self._open_book, seat)))

    def _open_book(self, seat: int) -> None:
        self._app.visit(CollectionBook(self._app, "album", self._seats[seat], self._collections))

    def draw(self, stage: Stage, number: int, foot: Point) -> None:
        """A person's present, or else the way to their book. It stands on `foot`."""
        seat, (x, y) = self._seats[number], foot
        if present := self.wrapped.get(number):
            box = Box.around((x, y - 84), 132, 196)
            says = tr("A present for {name}!", name=seat.title)
            # It has the key of the button that takes its place, so that the focus stays here.
            key, unwrap = ("album", seat.figure), partial(self.open, number)
            hover = stage.hot(key, box, unwrap, primary=number == self.pointed_at, says=says)
            (art, size), sway = _peeping(present), 6 * stage.wave(0.9, number / 4)
            stage.image(Pill("#ffe58a", 99, GOLD, 6), (x, y - 84), (132, 196))
            stage.image(art, (x, y - 116 - 14 * hover), size, angle=sway - 8)
            stage.image("album/present", (x, y - 52), 120, 1 + 0.1 * hover, angle=sway / 2)
            if number == self.pointed_at:  # From above, where it covers nothing.
                stage.image("menu/hand", (x, y - 232 + 8 * stage.wave(1.2)), (87, 100), angle=180)
        elif player := self._app.players.owner(seat):
            box, press = Box.around((x, y - 44), 96, 96), partial(self._open_book, number)
            page_button(stage, box, seat, "album", self._collections, player, press)


def _peeping(present: Present) -> tuple[Art, Point]:
    """The best thing in it."""
    if present.hats:
        return HatPicture(present.hats[0].name), (136, 102)
    if present.haul:
        return present.haul.achievements[0].badge, (92, 92)
    return Sticker(present.cards[0].picture or ""), (102, 80)
