"""Each player's record."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import partial

from tabletop.base.errors import BadFileError
from tabletop.i18n.translate import tr, trn
from tabletop.play.registry import GAMES
from tabletop.play.seats import titled
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.pictures import BACKDROP, BULB
from tabletop.screens.game_ui import ui_named
from tabletop.storage.careers import Career, Score, careers
from tabletop.storage.results import GameResult, read_results
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import (
    Button,
    choice,
)
from tabletop.ui.widgets.dialog import draw_page
from tabletop.ui.widgets.labels import Label, Paragraph, Spoken
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, grid, space
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import GOLD, INK, MENU, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

WORDS = MENU.body.but(28)
CAPTION = MENU.label.but(32, PLUM)
MOST_SCORES = 4


class Statistics(MenuPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.careers: dict[str, dict[str, Career]] | None = None  # Until they have been read.
        self.name, self.game = "", next(iter(GAMES))
        self._scroll = Scroll()
        app.io.later(read_results, self._take)

    def _take(self, read: tuple[list[GameResult], list[BadFileError]]) -> None:
        results, errors = read
        if errors:
            left_out = trn("That game is left out.", "{count} games are left out.", len(errors))
            self.app.toasts.post(f"{errors[0]}. {left_out}")
        self.careers = careers(results)
        if self.careers:
            self._choose(next(iter(self.careers)))

    def _choose(self, name: str) -> None:
        self.name, played = name, (self.careers or {})[name]
        if self.game not in played:
            self.game = next((game for game in GAMES if game in played), self.game)

    def _show(self, game: str) -> None:
        self.game = game

    def draw(self, stage: Stage) -> None:
        heading = Label(tr("Statistics"), MENU.heading, "left")
        back = Button(MENU, "back", tr("Back"), self.back, primary=True).sized(340)
        stage.backdrop(BACKDROP)
        if not self.careers:
            words = (
                "" if self.careers is None else tr("Finish a game, and your record begins here.")
            )
            return draw_page(
                stage, heading, Paragraph(words, WORDS.but(38)).grow(), Row(back, space())
            )
        names = [
            Button(
                MENU,
                ("name", name),
                titled(name),
                partial(self._choose, name),
                chosen=name == self.name,
            ).sized(height=80)
            for name in self.careers
        ]
        titles = {name: tr(game.title) for name, game in GAMES.items()}
        tabs = choice(MENU, "game", titles, self.game, self._show, height=80)
        side = Column(ScrollList("names", self._scroll, names).grow(), back).sized(340)
        career = self._career(self.careers[self.name].get(self.game, Career()))
        top = Row(
            heading, Label(titled(self.name), CAPTION.but(44)).grow(), tabs.sized(370 * len(titles))
        )
        return draw_page(stage, top, Row(side, career.grow(), gap=30).grow())

    def _career(self, career: Career) -> Widget:
        totals = (
            _total("games", tr("Games"), career.games.played),
            _total("wins", tr("Wins"), career.games.won),
            _total("streak", tr("Wins in a row"), career.streak),
            _total("best streak", tr("Best run"), career.best_streak),
            _total("practice", tr("Practice games"), career.practice.played),
        )
        names = GAMES[self.game].figures
        figures = [(titled(names.get(f, f)), score) for f, score in career.by_figure.items()]
        opponents = list(career.by_opponent.items())
        return Column(
            Row(*totals, gap=12),
            Row(_scores(tr("Wins as"), figures), _scores(tr("Wins against"), opponents), gap=12),
            ui_named(self.game).career_panel(career).grow(),
            gap=14,
        )


def _total(key: str, label: str, number: int) -> Widget:
    column = Column(
        Label(str(number), MENU.heading.but(68, INK)), Label(label, WORDS.but(26)), gap=0
    )
    return Spoken(key, f"{label}: {number}", Panel(MENU.well, column, (10, 16))).grow()


def _scores(caption: str, scores: Sequence[tuple[str, Score]]) -> Widget:
    rows = sorted(scores, key=lambda row: -row[1].played)
    if len(rows) > MOST_SCORES:
        rest = [score for _, score in rows[MOST_SCORES - 1 :]]
        others = Score(*map(sum, zip(*map(astuple, rest), strict=True)))
        rows = [*rows[: MOST_SCORES - 1], (tr("Others"), others)]
    lines = [_score(caption, *row) for row in rows] or [Label(tr("No games yet."), WORDS, "left")]
    column = Column(Label(caption, CAPTION, "left"), grid(lines, 1, MOST_SCORES, 0).grow(), gap=6)
    return Panel(MENU.well, column, (26, 18)).sized(height=300).grow()


def _score(caption: str, name: str, score: Score) -> Widget:
    def length(box: Box, wins: int) -> float:
        return box.h + (box.w - box.h) * wins / score.played

    def draw_share(stage: Stage, box: Box) -> None:
        """The wins with hints are its pale end, under a bulb."""
        stage.fill(Pill(PLUM, 99, INK, 2), box)
        for wins, colour in ((score.won, WHITE), (score.won - score.with_hints, GOLD)):
            if wins:
                stage.fill(Pill(colour, 99, INK, 2), box._replace(w=length(box, wins)))
        if score.with_hints:
            start = length(box, score.won - score.with_hints) * (score.won > score.with_hints)
            stage.image(BULB, box.at((start + length(box, score.won)) / 2, box.h / 2), 32)

    words = tr("{won} of {played}", won=score.won, played=score.played)
    row = Row(
        Label(name, WORDS, "left").grow(),
        Custom(draw_share).sized(130, 26),
        Label(words, WORDS, "right").sized(130),
        gap=10,
    )
    hints = [tr("{number} with hints", number=score.with_hints)] if score.with_hints else []
    return Spoken((caption, name), ", ".join([f"{name}: {words}", *hints]), row)
