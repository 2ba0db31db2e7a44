"""The book's two pages of hats: a kobold to try them on, and all sixteen."""

from collections.abc import Container
from dataclasses import replace
from functools import partial

import pygame
from pygame import Surface

from tabletop.games.kingkobold.collection import Collection, hat_name
from tabletop.games.kingkobold.hats import HATS, Deed, Hat
from tabletop.games.kingkobold.ui.collection.pages import LEFT, RIGHT, cell, disc, draw_bar, out_of
from tabletop.games.kingkobold.ui.collection.sticker import draw_new_mark
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.headgear import HatPicture
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr
from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.easing import arch
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, INK, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

JUMP_SECONDS = 0.6
# The picture of each deed, with its shape, and what a hat that waits for it says.
DEEDS: dict[Deed, tuple[str, Point, str]] = {
    "races": ("awards/rounds", (1, 1), spoken("Finish more races to get this hat!")),
    "wins": ("kobold/crown", (1.08, 0.81), spoken("Win more races to get this hat!")),
    "stickers": ("album/book", (1, 1), spoken("Find more stickers to get this hat!")),
    "cards": ("awards/cards", (1.2, 1.2), spoken("Draw more cards to get this hat!")),
    "fights": ("kobold/fight-cloud", (1.19, 0.91), spoken("Have more fights to get this hat!")),
    "shortcuts": ("awards/shortcuts", (1.1, 1.1), spoken("Take more shortcuts to get this hat!")),
    "naps": ("kobold/picto-miss-turn", (1, 1), spoken("Take more naps to get this hat!")),
    "sixes": ("kobold/die-6", (0.9, 0.945), spoken("Roll more sixes to get this hat!")),
}


class Faded(Drawing, frozen=True):
    """A hat that is still to come, as if it were printed in the book."""

    name: str

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        sheet = pygame.transform.grayscale(cache.picture(f"hats/{self.name}", *size, scale))
        sheet.fill("#4a4a40", special_flags=pygame.BLEND_RGB_MULT)
        sheet.fill("#ad9484", special_flags=pygame.BLEND_RGB_ADD)
        return sheet


class HatPages:
    def __init__(self, app: App) -> None:
        self.app = app
        self.wanted: Hat | None = None  # One that was pressed, and is not earned yet.
        self._jump = 1.0

    @property
    def busy(self) -> bool:
        return self._jump < 1

    def update(self, seconds: float) -> None:
        self._jump = min(1, self._jump + seconds / JUMP_SECONDS)

    def _wear(self, player_id: str, hat: Hat | None) -> None:
        app, self.wanted = self.app, None
        app.players.wear(player_id, hat.name if hat else "")
        self._jump = 1 if app.instant or app.settings.reduced_motion else 0
        app.sound.play("good-card" if hat else "deselect")
        app.sound.tell(tr(hat.title) if hat else "")

    def _want(self, hat: Hat) -> None:
        self.wanted = hat
        self.app.sound.play("select")
        self.app.sound.tell(tr(hat.title), tr(DEEDS[hat.deed][2]))

    def draw(self, stage: Stage, seat: Seat, collection: Collection, new: Container[str]) -> None:
        if self.wanted:
            self._draw_wanted(stage, self.wanted, collection.towards(self.wanted))
        else:
            self._draw_wearer(stage, seat)
        for index, hat in enumerate(HATS.values()):
            box = cell(RIGHT, index).grown(-6)
            if hat in collection.hats:
                self._draw_earned(stage, box, hat, seat, hat_name(hat) in new)
            else:
                self._draw_to_come(stage, box, hat, collection.towards(hat))

    def _draw_wearer(self, stage: Stage, seat: Seat) -> None:
        x, hat = LEFT.centre[0], HATS.get(seat.hat)
        stage.image(disc(f"{COLOURS[seat.figure]}50"), (x, 500), 620)
        stage.image("album/stool", (x, 820), (450, 195))
        mood, lift = "cheer" if self.busy else "idle", 50 * arch(self._jump)
        draw_kobold(stage, replace(seat, crowned=False), Pose((x, 806), 620, mood, lift))
        words = tr(hat.title) if hat else tr("Pick a hat!")
        stage.text(words, Style("titan", 56, PLUM), (x, 966), LEFT.w - 40)
        if hat:
            box = Box(LEFT.right - 150, 730, 144, 144)
            take_off = partial(self._wear, seat.player, None)
            hover = stage.hot("no hat", box, take_off, says=tr("Take it off"))
            stage.fill(Pill("#fffbee" if hover else "#f3e0b8", 99, PLUM, 4), box)
            stage.image(Faded(hat.name), box.at(72, 74), (120, 90))
            stage.image("menu/close", box.at(118, 26), 60, 1 + 0.1 * hover)

    def _draw_wanted(self, stage: Stage, hat: Hat, done: int) -> None:
        x, (_, _, how) = LEFT.centre[0], DEEDS[hat.deed]
        stage.image(disc("#f3e0b8"), (x, 410), 460)
        stage.image(Faded(hat.name), (x, 420), (480, 360))
        stage.text(tr(hat.title), Style("titan", 56, PLUM), (x, 690), LEFT.w - 40)
        draw_bar(stage, Box(x - 240, 760, 600, 64), done, hat.needs)
        _draw_deed(stage, hat.deed, (x - 306, 792), 160)
        stage.text(out_of(done, hat.needs), Style("titan", 48, PLUM), (x + 60, 862))
        stage.paragraph(tr(how), Style("bold", 30, INK), LEFT.part(20, 740, LEFT.w - 40, 110))

    def _draw_earned(self, stage: Stage, box: Box, hat: Hat, seat: Seat, is_new: bool) -> None:
        worn, says = seat.hat == hat.name, tr(hat.title)
        says = tr("{choice}, chosen", choice=says) if worn else says
        says = tr("{thing}, new", thing=says) if is_new else says
        hover = stage.hot(("hat", hat.name), box, partial(self._wear, seat.player, hat), says=says)
        stage.fill(Pill("#ffe58a", 28, GOLD, 7) if worn else Pill("#bfe3f5", 28, "#8fc3e0", 4), box)
        stage.image(HatPicture(hat.name), box.centre, (208, 156), 1 + 0.1 * hover, angle=6 * hover)
        if worn:
            stage.image("menu/tick", box.at(box.w - 22, box.h - 22), 60)
        if is_new:
            draw_new_mark(stage, box.at(box.w - 16, 16))

    def _draw_to_come(self, stage: Stage, box: Box, hat: Hat, done: int) -> None:
        says = f"{tr(hat.title)}: {out_of(done, hat.needs)}. {tr(DEEDS[hat.deed][2])}"
        hover = stage.hot(("hat", hat.name), box, partial(self._want, hat), says=says)
        lit = hover or hat is self.wanted
        stage.fill(Pill("#fffbee", 28, PLUM, 4) if lit else Pill("#f7e8c6", 28), box)
        stage.image(Faded(hat.name), box.at(box.w / 2, 76), (184, 138))
        draw_bar(stage, box.part(60, box.h - 50, box.w - 70, 30), done, hat.needs)
        _draw_deed(stage, hat.deed, box.at(36, box.h - 36), 66)


def _draw_deed(stage: Stage, deed: Deed, at: Point, size: float) -> None:
    sprite, (wide, tall), _ = DEEDS[deed]
    stage.image(sprite, at, (size * wide, size * tall))
