"""The cabinet of the current player's badges."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import Surface

from tabletop.base.errors import BadFileError
from tabletop.i18n.dates import month_in_a_date
from tabletop.i18n.translate import tr
from tabletop.play.registry import GAMES
from tabletop.play.seats import Seat
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.pictures import BACKDROP
from tabletop.screens.common.player_chip import player_chip
from tabletop.storage.badges import Badge, badges
from tabletop.storage.results import left_out, read_results
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.paint.render_cache import Art, Drawing, RenderCache
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, choice
from tabletop.ui.widgets.dialog import draw_page
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, space
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

Cabinet = dict[str, list[Badge]]  # By game.

MOST_ON_A_SHELF = 7
VELVET, WOOD, PALE_WOOD, DARK_WOOD = "#43264f", "#b9783f", "#e3b273", "#6b3f2e"
EARNED = "#1a632e"


class Dimmed(Drawing, frozen=True):
    name: str

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        sheet = pygame.transform.grayscale(cache.picture(self.name, *size, scale))
        sheet.fill("#867a8a", special_flags=pygame.BLEND_RGB_MULT)
        sheet.fill("#24142c", special_flags=pygame.BLEND_RGB_ADD)
        return sheet


class Achievements(MenuPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cabinet: Cabinet = {}  # Until the results have been read.
        self.game, self.chosen = "", ""
        self._read_for: tuple[str, tuple[str, ...]] | None = None
        self.update(0)

    def pictures(self) -> Iterable[str]:
        return [*super().pictures(), "menu/trophy", *shipped_in("badges")]

    def update(self, seconds: float) -> None:
        match self.app.pointer.hovered:
            case ("badge", str(name)):
                self._choose(name)
        players = self.app.players  # The chip can bring another player, or merge one into this.
        if self._read_for != (whose := (players.current.id, players.current.merged)):
            self._read_for = whose
            self.app.io.later(partial(_read, players.current.id, players.owner), self._take)

    def _take(self, read: tuple[Cabinet, list[BadFileError]]) -> None:
        cabinet, errors = read
        if errors and not self.cabinet:
            self.app.toasts.post(left_out(errors))
        self.cabinet = cabinet
        newest = _newest(badge for shelf in cabinet.values() for badge in shelf)
        holding = (game for game, shelf in cabinet.items() if newest in shelf)
        self._show(self.game or next(holding, next(iter(cabinet))))

    def _show(self, game: str) -> None:
        shelf = self.cabinet[game]
        self.game, self.chosen = game, (_newest(shelf) or shelf[0]).achievement.name

    def _choose(self, name: str) -> None:
        self.chosen = name

    def draw(self, stage: Stage) -> None:
        stage.backdrop(BACKDROP)
        every = self.cabinet.get(self.game, [])
        titles = {
            game: f"{tr(GAMES[game].title)}  {sum(bool(b.earned) for b in shelf)}/{len(shelf)}"
            for game, shelf in self.cabinet.items()
        }
        shown = next((each for each in every if each.achievement.name == self.chosen), None)
        back = Button(MENU, "back", tr("Back"), self.back, primary=True)
        draw_page(
            stage,
            Row(
                Picture("menu/trophy", 80),
                Label(tr("Achievements"), MENU.heading.but(54), "left"),
                choice(MENU, "game", titles, self.game, self._show, height=80).grow(),
            ),
            Custom(partial(self._draw_cabinet, every, shown)).grow(),
            Row(
                Column(player_chip(self.app, MENU), back.sized(height=76), gap=8).sized(340),
                _details(shown).grow() if shown else space(),
                gap=24,
            ).sized(height=168),
        )

    def _draw_cabinet(
        self, every: Sequence[Badge], shown: Badge | None, stage: Stage, box: Box
    ) -> None:
        stage.fill(Pill(WOOD, 26, INK, 5), box)
        stage.fill(Pill(WOOD, 21, PALE_WOOD, 3), box.inset(5, 5))
        inside = box.inset(18, 18)
        stage.fill(Pill(VELVET, 10, INK, 4), inside)
        shelves = max(2, -(-len(every) // MOST_ON_A_SHELF))
        across, tall = max(1, -(-len(every) // shelves)), inside.h / shelves
        wide, edge = (inside.w - 16) / across, 66 if stage.large else 58
        for number in range(shelves):
            shelf = inside.part(0, tall * number, inside.w, tall)
            stage.fill(Pill(f"{INK}70", 4), shelf.part(4, 2, shelf.w - 8, 20))
            stage.fill(Pill(PALE_WOOD, 4, INK, 3), shelf.part(0, tall - edge - 14, shelf.w, 20))
            stage.fill(Pill(WOOD, 6, INK, 4), shelf.part(-4, tall - edge, shelf.w + 8, edge))
            row = every[across * number :][:across]
            for badge, x in zip(row, spread(shelf.centre[0], wide, len(row)), strict=True):
                place = Box(x - wide / 2, shelf.y, wide, tall)
                self._draw_badge(stage, badge, place, edge, badge is shown)

    def _draw_badge(self, stage: Stage, badge: Badge, box: Box, edge: float, shown: bool) -> None:
        achievement = badge.achievement
        title, choose = tr(achievement.title), partial(self._choose, achievement.name)
        says = f"{title}. {tr(achievement.how)} {_when(badge)}"
        hover = stage.hot(
            ("badge", achievement.name), box, stage.with_sound("select", choose), says=says
        )
        size = min(box.h - edge - 12, box.w - 24)
        at = box.at(box.w / 2, box.h - edge - 3 - size / 2)
        if shown:
            stage.image(Pill(f"{GOLD}38"), at, size + 14)
        sway = 3 * stage.wave(2.4) if shown and badge.earned else 0
        stage.image(_picture(badge), at, size, 1 + 0.08 * hover, angle=sway)
        plate = box.part(4, box.h - edge + 4, box.w - 8, edge - 8)
        ground, ink = (GOLD, INK) if badge.earned else (DARK_WOOD, CREAM)
        if shown:
            stage.fill(Pill(CREAM, 12), plate.grown(4))
        stage.fill(Pill(ground, 8, INK, 2), plate)
        style = Style("bold", 18 if stage.large else 22, ink, leading=1)
        stage.paragraph(title, style, plate.inset(6, 1))


def _read(player: str, owner: Callable[[Seat], str | None]) -> tuple[Cabinet, list[BadFileError]]:
    results, errors = read_results()
    every = {game: badges(game, results, lambda seat: owner(seat) == player) for game in GAMES}
    return {game: shelf for game, shelf in every.items() if shelf}, errors


def _newest(every: Iterable[Badge]) -> Badge | None:
    dated = [(badge.earned.finished, badge) for badge in every if badge.earned]
    return max(dated, key=lambda pair: pair[0])[1] if dated else None


def _picture(badge: Badge) -> Art:
    return badge.achievement.badge if badge.earned else Dimmed(badge.achievement.badge)


def _when(badge: Badge) -> str:
    if not badge.earned:
        return tr("Not earned yet")
    day = badge.earned.finished
    with suppress(OverflowError, OSError, ValueError):
        day = day.astimezone()
    month = month_in_a_date(day)
    return tr("Earned on {day} {month} {year}", day=day.day, month=month, year=day.year)


def _details(badge: Badge) -> Widget:
    achievement = badge.achievement
    when = Label(_when(badge), MENU.body.but(26, EARNED if badge.earned else PLUM), "right")
    words = Column(
        Row(Label(tr(achievement.title), MENU.heading.but(46), "left").grow(), when),
        Paragraph(tr(achievement.how), MENU.body.but(32), "left"),
        gap=4,
    )
    return Panel(MENU.well, Row(Picture(_picture(badge), 150), words.grow(), gap=24), (24, 8))
