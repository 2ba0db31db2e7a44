"""An opened present: new hats to put on, new stickers and new badges."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tabletop.games.kingkobold.collection import hat_name
from tabletop.games.kingkobold.deck import KoboldCard
from tabletop.games.kingkobold.hats import Hat
from tabletop.games.kingkobold.ui.collection.pages import disc
from tabletop.games.kingkobold.ui.collection.sticker import STICKER, draw_sticker
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.headgear import HatPicture
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr
from tabletop.play.seats import Seat
from tabletop.screens.match.new_badges import Haul, NewBadges
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.easing import bounce, pop, span
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.skin import GOLD, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

OPENING_SECONDS = 1.2
NEW_HAT, NEW_BADGE = spoken("A new hat!"), spoken("A new badge!")
NEW_STICKER, NEW_STICKERS = spoken("A new sticker!"), spoken("New stickers!")


@dataclass(frozen=True)
class Present:
    player: str
    seat: Seat
    hats: Sequence[Hat]
    cards: Sequence[KoboldCard]
    haul: Haul | None


class PresentDialog(Scene):
    overlay = True

    def __init__(self, app: App, present: Present, open_book: Action) -> None:
        super().__init__(app)
        self.present, self._open_book = present, open_book
        self.trying = present.hats[0] if present.hats else None
        self.badges = NewBadges(app, [present.haul] if present.haul else [])
        self._opened = 1.0 if app.instant or app.settings.reduced_motion else 0.0
        self._announced = app.instant

    @property
    def busy(self) -> bool:
        return self._opened < 1 or self.badges.busy

    @property
    def _sticker_news(self) -> str:
        return tr(NEW_STICKER if len(self.present.cards) == 1 else NEW_STICKERS)

    def update(self, seconds: float) -> None:
        self._opened = min(1, self._opened + seconds / OPENING_SECONDS)
        self.badges.update(seconds)
        if not self._announced:
            self._announced, present = True, self.present
            self.app.sound.play("good-card")
            self.app.sound.tell(
                *([tr(NEW_HAT), tr(self.trying.title)] if self.trying else []),
                self._sticker_news if present.cards else "",
                tr(NEW_BADGE) if present.haul else "",
            )

    def _try_on(self, hat: Hat) -> None:
        self.trying = hat
        self.app.sound.tell(tr(hat.title))

    def _put_on(self, hat: Hat) -> None:
        self.app.players.wear(self.present.player, hat.name)
        self.app.players.note_seen(self.present.player, [hat_name(hat)])
        self.app.sound.play("cheer")
        self.back()

    def draw(self, stage: Stage) -> None:
        present, player = self.present, self.app.players.get(self.present.player)
        name = player.title if player.name else present.seat.title
        heading = Label(tr("A present for {name}!", name=name), SKIN.heading)
        things = Row(
            self._shelf(tr(NEW_HAT), self._draw_hats).grow(2) if present.hats else None,
            self._shelf(self._sticker_news, self._draw_stickers).grow(3) if present.cards else None,
            gap=22,
        )
        badges = Custom(lambda stage, box: self.badges.draw(stage, SKIN, box))
        draw_dialog(
            stage,
            SKIN,
            Row(Picture(player.picture, 84), heading).sized(height=84),
            things.sized(height=490) if present.hats or present.cards else None,
            badges.sized(height=186) if present.haul else None,
            Row(*(button.sized(440, 104) for button in self._buttons()), gap=24),
            width=1560,
        )

    def _buttons(self) -> list[Button]:
        book = Button(SKIN, "book", tr("Stickers"), self._open_book, icon="album/book")
        if (hat := self.trying) is None:
            done = Button(
                SKIN, "back", tr("OK!"), self.back, primary=True, icon="menu/tick", pointed_at=True
            )
            return [done, book]
        put_on = partial(self._put_on, hat)
        return [
            Button(
                SKIN,
                "put on",
                tr("Put it on!"),
                put_on,
                primary=True,
                icon="menu/tick",
                pointed_at=True,
            ),
            book,
            Button(SKIN, "back", tr("Not now"), self.back, icon="menu/close"),
        ]

    def _shelf(self, heading: str, paint: Callable[[Stage, Box], None]) -> Widget:
        inside = Column(Label(heading, SKIN.label.but(44, PLUM)), Custom(paint).grow(), gap=4)
        return Panel(SKIN.well, inside, (20, 14))

    def _draw_hats(self, stage: Stage, box: Box) -> None:
        """On the kobold. If there are several, they are in a row at its feet."""
        assert self.trying
        hats, x = self.present.hats, box.centre[0]
        seat = replace(self.present.seat, hat=self.trying.name, crowned=False)
        stage.image(disc(f"{COLOURS[seat.figure]}50"), (x, box.y + 162), 316)
        lift = 50 * bounce(self._opened, 2)
        draw_kobold(stage, seat, Pose((x, box.y + 306), 340, "cheer", lift))
        if len(hats) == 1:
            stage.text(tr(self.trying.title), SKIN.label, (x, box.bottom - 26), box.w)
            return
        side = min(112, box.w / len(hats))
        for across, hat in zip(spread(x, side, len(hats)), hats, strict=True):
            place = Box.around((across, box.bottom - 44), side - 6, 96)
            hover = stage.hot(
                ("hat", hat.name), place, partial(self._try_on, hat), says=tr(hat.title)
            )
            chosen = hat is self.trying
            stage.fill(
                Pill("#ffe58a", 20, GOLD, 6) if chosen else Pill("#bfe3f5", 20, "#8fc3e0", 3), place
            )
            stage.image(HatPicture(hat.name), place.centre, (side, side * 0.75), 1 + 0.1 * hover)

    def _draw_stickers(self, stage: Stage, box: Box) -> None:
        cards = self.present.cards

        def scale(columns: int) -> float:
            rows = math.ceil(len(cards) / columns)
            return min(box.w / columns / STICKER.w, box.h / rows / STICKER.h, 2)

        columns = max(range(1, len(cards) + 1), key=scale)
        wide, tall = STICKER.w * scale(columns), STICKER.h * scale(columns)
        rows = [cards[start : start + columns] for start in range(0, len(cards), columns)]
        for y, row in zip(spread(box.centre[1], tall, len(rows)), rows, strict=True):
            for x, card in zip(spread(box.centre[0], wide, len(row)), row, strict=True):
                start = 0.7 * cards.index(card) / len(cards)
                zoom = pop(span(self._opened, start, start + 0.3))
                draw_sticker(
                    self.app, stage, card, Box.around((x, y), 0.92 * wide, 0.92 * tall), zoom
                )
