"""Each player's record."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import partial
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.i18n.translate import tr
from tabletop.play.registry import GAMES
from tabletop.play.seats import titled
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.pictures import BACKDROP, BULB
from tabletop.screens.common.player_chip import PlayerButton
from tabletop.screens.common.player_editor import PlayerEditor
from tabletop.screens.common.player_tiles import spoken_name
from tabletop.screens.game_ui import ui_named
from tabletop.storage.careers import Career, Score, careers
from tabletop.storage.player import Player
from tabletop.storage.results import GameResult, left_out, read_results
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import (
    Button,
    IconButton,
    choice,
)
from tabletop.ui.widgets.dialog import draw_page
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, grid, space
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import GOLD, INK, MENU, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.window.app import App

WORDS = MENU.body.but(28)
CAPTION = MENU.label.but(32, PLUM)
MOST_SCORES = 4
SIDE = 450


class _Line(NamedTuple):
    key: str
    name: str
    score: Score
    player: Player | None = None


class Statistics(MenuPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.careers: dict[str, dict[str, Career]] | None = None  # Until they have been read.
        self.chosen, self.game = app.players.current.id, next(iter(GAMES))
        self._results: list[GameResult] = []
        self._counted_for: list[Player] = []
        self._scroll = Scroll()
        app.io.later(read_results, self._take)

    def _take(self, read: tuple[list[GameResult], list[BadFileError]]) -> None:
        self._results, errors = read
        if errors:
            self.app.toasts.post(left_out(errors))
        self.app.players.take_over(self._results)
        found = self._count()
        self._choose(self.chosen if self.chosen in found else next(iter(found), self.chosen))

    def _count(self) -> dict[str, dict[str, Career]]:
        players = self.app.players
        self.careers, self._counted_for = careers(self._results, players.owner), players.all
        self.chosen = players.get(self.chosen).id
        return self.careers

    def update(self, seconds: float) -> None:
        """Two players may have been merged."""
        if self.careers is not None and _claims(self._counted_for) != _claims(self.app.players.all):
            self._count()

    def _choose(self, player_id: str) -> None:
        self.chosen, played = player_id, (self.careers or {}).get(player_id, {})
        if self.game not in played:
            self.game = next((game for game in GAMES if game in played), self.game)

    def _show(self, game: str) -> None:
        self.game = game

    def _edit(self) -> None:
        self.app.push(PlayerEditor(self.app, MENU, self.app.players.get(self.chosen)))

    def _make(self) -> None:
        self.app.push(PlayerEditor(self.app, MENU, self.app.players.draft(), self._choose))

    def draw(self, stage: Stage) -> None:
        heading = Label(tr("Statistics"), MENU.heading, "left")
        back = Button(MENU, "back", tr("Back"), self.back, primary=True)
        stage.backdrop(BACKDROP)
        if self.careers is None:
            return draw_page(stage, heading, space(), Row(back.sized(SIDE), space()))
        players = self.app.players
        names = ScrollList("names", self._scroll, list(map(self._name, players.all)), gap=10)
        new = IconButton("new player", "menu/plus", 80, self._make, tr("New player"))
        side = Column(names.grow(), Row(back.grow(), new, gap=10)).sized(SIDE)
        titles = {name: tr(game.title) for name, game in GAMES.items()}
        tabs = choice(MENU, "game", titles, self.game, self._show, height=80)
        if self.chosen in self.careers:
            record = self._career(self.careers[self.chosen].get(self.game, Career()))
        else:
            record = Paragraph(tr("Finish a game, and your record begins here."), WORDS.but(38))
        player = players.get(self.chosen)
        says = tr("Change {name}", name=spoken_name(player))
        edit = TextField("edit", player.title, says, self._edit)
        top = Row(heading.sized(SIDE + 14), edit.grow(), tabs.sized(740))
        return draw_page(stage, top, Row(side, record.grow(), gap=30).grow())

    def _name(self, player: Player) -> Widget:
        choose = partial(self._choose, player.id)
        chosen = player.id == self.chosen
        return PlayerButton(MENU, ("name", player.id), player, choose, spoken_name(player), chosen)

    def _career(self, career: Career) -> Widget:
        totals = (
            _total("games", tr("Games"), career.games.played),
            _total("wins", tr("Wins"), career.games.won),
            _total("streak", tr("Wins in a row"), career.streak),
            _total("best streak", tr("Best run"), career.best_streak),
            _total("practice", tr("Practice games"), career.practice.played),
        )
        names = GAMES[self.game].figures
        figures = [_Line(f, titled(names.get(f, f)), s) for f, s in career.by_figure.items()]
        known = {player.id: player for player in self.app.players.all}
        opponents = [
            _Line(key, player.title, score, player)
            if (player := known.get(key))
            else _Line(key, key, score)
            for key, score in career.by_opponent.items()
        ]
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


def _scores(caption: str, scores: Sequence[_Line]) -> Widget:
    rows = sorted(scores, key=lambda row: -row.score.played)
    if len(rows) > MOST_SCORES:
        rest = [row.score for row in rows[MOST_SCORES - 1 :]]
        others = Score(*map(sum, zip(*map(astuple, rest), strict=True)))
        rows = [*rows[: MOST_SCORES - 1], _Line("", tr("Others"), others)]
    lines = [_score(caption, row) for row in rows] or [Label(tr("No games yet."), WORDS, "left")]
    column = Column(Label(caption, CAPTION, "left"), grid(lines, 1, MOST_SCORES, 0).grow(), gap=6)
    return Panel(MENU.well, column, (26, 18)).sized(height=300).grow()


def _score(caption: str, line: _Line) -> Widget:
    key, name, score, player = line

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
        Picture(player.picture, 46) if player else None,
        Label(name, WORDS, "left").grow(),
        Custom(draw_share).sized(100, 26),
        Label(words, WORDS, "right").sized(130),
        gap=10,
    )
    hints = [tr("{number} with hints", number=score.with_hints)] if score.with_hints else []
    name = spoken_name(player) if player else name
    return Spoken((caption, key), ", ".join([f"{name}: {words}", *hints]), row)


def _claims(players: Sequence[Player]) -> set[tuple[object, ...]]:
    return {(player.id, player.old_names, player.merged) for player in players}
