"""The shipped puzzles in rising order, and the player's own puzzles and missions."""

from contextlib import suppress
from functools import partial
from itertools import starmap
from typing import NamedTuple

from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.games.bomba.missions.deal import Deal
from tabletop.games.bomba.missions.kinds import MISSIONS, PUZZLES, DuelMissions
from tabletop.games.bomba.missions.load import place_of
from tabletop.games.bomba.missions.shipped import shipped_puzzle
from tabletop.games.bomba.ui.skin import MUTED, SAFE, SKIN
from tabletop.games.bomba.ui.solo.page import MIDDLE, SoloPage
from tabletop.games.bomba.ui.solo.start import read_item, start
from tabletop.games.bomba.ui.spoken_words import sentences
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import MissionHeading
from tabletop.play.mission import Series
from tabletop.screens.common.paged import PagedScene, pages_for
from tabletop.screens.workshop.share_dialog import ShareDialog
from tabletop.storage import library
from tabletop.storage.library import Item
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.system import desktop
from tabletop.ui.widgets.buttons import Button, choice, round_button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Row, Widget, grid, space
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

COLUMNS, ROWS = 4, 5
GROUNDS = {"sultan": "#4a1450", "captain": "#12306e", None: "#251a66"}


class Entry(NamedTuple):
    item: Item
    heading: MissionHeading
    key: tuple[Series, str]  # In a player's progress.
    number: int | None  # Among the shipped.
    picture: str | None


def _picture(kit: DuelKit, number: int) -> str | None:
    """Its target, or else one of its planets."""
    goal, planets = mission_of(kit).goal, mission_of(kit).position.planets
    if goal.defeat:
        return kit.wording.cards[goal.defeat].picture
    return kit.wording.planets[goal.take or planets[number % len(planets)].planet].picture


def _shipped(number: int, item: Item) -> Entry:
    kit = shipped_puzzle(item.path)
    mission = mission_of(kit)
    heading, key = MissionHeading(mission.name, mission.side), (mission.series, mission.id)
    return Entry(item, heading, key, number, _picture(kit, number))


def _own(kind: DuelMissions) -> list[Entry]:
    return [
        Entry(item, kind.heading(item.path), place_of(item.path, kind is PUZZLES), None, None)
        for item in library.items(kind)
        if not item.shipped_as
    ]


class PuzzleList(SoloPage, PagedScene):
    def __init__(self, app: App, own: bool = False, opening: Item | None = None) -> None:
        self.own, self._opening = own, opening
        self._entries: list[Entry] = []
        super().__init__(app)

    def read_files(self) -> None:
        numbered = starmap(_shipped, enumerate(library.shipped_items(PUZZLES), 1))
        self._entries = [*numbered, *_own(PUZZLES), *_own(MISSIONS)]

    def settings_changed(self) -> None:
        self.app.io.later(self.read_files)

    def opened(self) -> None:
        self._show(self.own)
        if self._opening:
            self._open(self._opening)

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in self._entries if (entry.number is None) == self.own]

    @property
    def pages(self) -> int:
        return pages_for(len(self.entries), COLUMNS * ROWS)

    @property
    def unsolved(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.key not in self.progress), None)

    def _show(self, own: bool) -> None:
        self.own = own
        first = self.entries.index(self.unsolved) if self.unsolved else 0
        self.page = first // (COLUMNS * ROWS)

    def _open(self, item: Item) -> None:
        def begin(kit: DuelKit) -> None:
            deal = Deal(kit, None)
            start(self.app, deal) if mission_of(kit).is_puzzle else self.brief(deal)

        self.app.in_background(partial(read_item, item), begin)

    def _share(self, item: Item) -> None:
        self.app.push(ShareDialog(self.app, item))

    def _write(self, kind: DuelMissions) -> None:
        def copy() -> Item:
            item = library.begin_new(kind)
            self.read_files()
            return item

        def show(item: Item) -> None:
            self.app.toasts.post(tr("Open this file in a text editor: {path}", path=item.path))
            with suppress(OSError):  # Its path is on the screen.
                desktop.show(item.path.parent)

        self.app.in_background(copy, show)

    def draw_page(self, stage: Stage) -> None:
        entries, unsolved = self.entries, self.unsolved
        solved = sum(entry.key in self.progress for entry in entries)
        count = tr("Solved: {solved} of {count}", solved=solved, count=len(entries))
        tabs = {False: tr("Puzzles"), True: tr("Your own")}
        self.draw_top(
            stage,
            tr("Puzzles"),
            Label(count if entries else "", Style("chakra", 32, GOLD, NIGHT)),
            choice(SKIN, "own", tabs, self.own, self._show).sized(560),
        )
        shown = self.on_this_page(entries, COLUMNS * ROWS)
        tiles = [Custom(partial(self._draw_tile, entry, entry is unsolved)) for entry in shown]
        (grid(tiles, COLUMNS, ROWS) if tiles else _none_yet()).draw(stage, MIDDLE)
        ways: list[Widget] = []
        if self.own:
            ways = [
                Button(SKIN, "new puzzle", tr("Write a puzzle"), partial(self._write, PUZZLES)),
                Button(SKIN, "new mission", tr("Write a mission"), partial(self._write, MISSIONS)),
            ]
        elif unsolved:
            label = tr("Puzzle {number}", number=unsolved.number)
            solve = partial(self._open, unsolved.item)
            ways = [Button(SKIN, "onward", label, solve, primary=True, icon="menu/go").sized(440)]
        self.draw_foot(stage, space(), self.page_buttons(SKIN.label), space(), *ways)

    def _draw_tile(self, entry: Entry, is_next: bool, stage: Stage, box: Box) -> None:
        (title, side), solved = entry.heading, entry.key in self.progress
        kind = tr("Mission") if entry.item.kind is MISSIONS else tr("Puzzle")
        kind = tr("Puzzle {number}", number=entry.number) if entry.number else kind
        says = sentences(kind, title, solved and tr("Solved"))
        press = stage.with_sound("select", partial(self._open, entry.item))
        hover = stage.hot(("puzzle", str(entry.item.path)), box, press, says=says)
        rim = GOLD if hover or is_next else SAFE if solved else "#5a4fb0"
        stage.fill(Pill(GROUNDS[side], 22, rim, 5 if is_next else 3), box)
        face = f"bomba/portrait_{side}{'_gleeful' * solved}" if side else "menu/warning"
        words = Column(
            Label(kind, Style("label", 22, MUTED), "left"),
            Paragraph(title, Style("chakra", 22 if stage.large else 30, WHITE, leading=1), "left"),
            gap=2,
        )
        picture = Picture(Fitted(entry.picture) if entry.picture else face, 124, 1 + 0.06 * hover)
        Row(picture, words.grow(), gap=10).draw(stage, box.inset(12, 8))
        if entry.picture:
            stage.image(face, box.at(38, box.h - 38), 58)
        if solved:
            stage.image("menu/tick", box.at(box.w - 26, 26), 48)
        if self.own:
            key, at = ("share", str(entry.item.path)), box.at(box.w - 22, box.h - 22)
            share = partial(self._share, entry.item)
            round_button(stage, key, "menu/share", at, 52, share, sentences(tr("Share"), title))


def _none_yet() -> Widget:
    words = tr(
        "When you miss a win in a duel, it comes here as a puzzle. So do the puzzles and missions "
        "that you write, or drop on this window."
    )
    return Column(Picture("menu/puzzles", 200), Paragraph(words, SKIN.body.but(36)).sized(1200))
