"""Each player's record."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from tabletop.i18n.translate import mark, tr, trn
from tabletop.play.seats import CHAMPIONS, SIDES, titled
from tabletop.screens import routes
from tabletop.screens.menus import TITLE_PICTURES
from tabletop.storage.results import FACES, Career, Score, careers, read_results
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Cropped, Pill
from tabletop.ui.widgets.skin import BOMBA, GOLD, INK, KOBOLD, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(90, 30, 1740, 1020)
NAMES_SHOWN = 7
GAMES = {"kingkobold": mark("King Kobold"), "bomba": mark("Kapitan Bomba")}
WORDS = KOBOLD.body.but(28)
CAPTION = KOBOLD.label.but(32, PLUM)


class Statistics(Scene):
    music = "music-menu"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.io.finish()
        results, errors = read_results()
        if errors:
            left_out = trn("That game is left out.", "{count} games are left out.", len(errors))
            app.toasts.post(f"{errors[0]}. {left_out}")
        self.careers = careers(results)
        self.first = 0
        self.name, self.game = "", "kingkobold"
        if self.careers:
            self._choose(next(iter(self.careers)))

    def pictures(self) -> Iterable[str]:
        return TITLE_PICTURES

    def back(self) -> None:
        routes.to_title(self.app)

    def _choose(self, name: str) -> None:
        self.name = name
        if self.game not in self.careers[name]:
            self.game = next((game for game in GAMES if game in self.careers[name]), self.game)

    def _show(self, game: str) -> None:
        self.game = game

    def _more(self) -> None:
        self.first += NAMES_SHOWN
        self.first *= self.first < len(self.careers)

    def draw(self, stage: Stage) -> None:
        stage.backdrop("menu/backdrop")
        stage.fill(KOBOLD.panel, PANEL)
        stage.text(tr("Statistics"), KOBOLD.heading, PANEL.at(60, 82), align="left")
        KOBOLD.button(stage, tr("Back"), PANEL.part(50, 896, 340, 84), self.back, primary=True)
        if not self.careers:
            stage.text(
                tr("Finish a game, and your record begins here."), WORDS.but(38), PANEL.centre
            )
            return
        for index, name in enumerate(list(self.careers)[self.first :][:NAMES_SHOWN]):
            place, choose = PANEL.part(50, 146 + 92 * index, 340, 80), partial(self._choose, name)
            KOBOLD.button(
                stage, titled(name), place, choose, chosen=name == self.name, key=("name", name)
            )
        if len(self.careers) > NAMES_SHOWN:
            KOBOLD.button(stage, tr("More names"), PANEL.part(50, 796, 340, 80), self._more)
        KOBOLD.choice(
            stage,
            "game",
            PANEL.part(940, 42, 740, 80),
            {game: tr(title) for game, title in GAMES.items()},
            self.game,
            self._show,
        )
        self._career(stage, self.careers[self.name].get(self.game, Career()))

    def _career(self, stage: Stage, career: Career) -> None:
        figures = {
            tr("Games"): career.games.played,
            tr("Wins"): career.games.won,
            tr("Wins in a row"): career.streak,
            tr("Best run"): career.best_streak,
            tr("Practice games"): career.practice.played,
        }
        for index, (label, number) in enumerate(figures.items()):
            box = PANEL.part(420 + 254 * index, 146, 242, 150)
            stage.fill(KOBOLD.well, box)
            stage.text(str(number), KOBOLD.heading.but(68, INK), box.at(121, 58), 210)
            stage.text(label, WORDS.but(26), box.at(121, 118), 222)
            stage.aloud(label, box, f"{label}: {number}")
        race = self.game == "kingkobold"
        names = CHAMPIONS if race else SIDES
        sides = {
            titled(names.get(figure, figure)): score for figure, score in career.by_figure.items()
        }
        _scores(stage, PANEL.part(420, 310, 623, 300), tr("Wins as"), sides)
        _scores(stage, PANEL.part(1055, 310, 623, 300), tr("Wins against"), career.by_opponent)
        if race:
            _dice(stage, PANEL.part(420, 624, 1258, 356), career.dice)
        else:
            stage.fill(Cropped("bomba/background_space", 26), PANEL.part(420, 624, 1258, 356))
            for x, side in ((740, "sultan"), (1358, "captain")):
                won = career.by_figure.get(side, Score()).won
                stage.image(f"bomba/portrait_{side}", PANEL.at(x - 130, 802), 260)
                stage.text(str(won), BOMBA.heading.but(130), PANEL.at(x + 130, 780), 220)
                stage.text(trn("win", "wins", won), BOMBA.label, PANEL.at(x + 130, 870))


def _scores(stage: Stage, box: Box, caption: str, scores: Mapping[str, Score]) -> None:
    stage.fill(KOBOLD.well, box)
    stage.text(caption, CAPTION, box.at(28, 40), align="left")
    rows = sorted(scores.items(), key=lambda row: -row[1].played)
    most = int((box.h - 76) // 54)
    if len(rows) > most:
        rest = [score for _, score in rows[most - 1 :]]
        others = Score(sum(score.played for score in rest), sum(score.won for score in rest))
        rows = [*rows[: most - 1], (tr("Others"), others)]
    if not rows:
        stage.text(tr("No games yet."), WORDS, box.at(28, 100), align="left")
    for index, (name, score) in enumerate(rows):
        y = 100 + 54 * index
        stage.text(name, WORDS, box.at(28, y), 290, "left")
        bar = box.part(330, y - 13, 130, 26)
        stage.fill(Pill(PLUM, 99, INK, 2), bar)
        if score.won:
            stage.fill(Pill(GOLD, 99, INK, 2), bar._replace(w=26 + 104 * score.won / score.played))
        stage.text(
            tr("{won} of {played}", won=score.won, played=score.played),
            WORDS,
            box.at(box.w - 24, y),
            130,
            "right",
        )


def _dice(stage: Stage, box: Box, counts: list[int]) -> None:
    stage.fill(KOBOLD.well, box)
    stage.text(tr("Your dice"), CAPTION, box.at(28, 40), align="left")
    stage.text(
        trn("{count} roll", "{count} rolls", sum(counts)), WORDS, box.at(28, 92), 220, "left"
    )
    fair = sum(counts) / len(FACES)
    coats = Pill(GOLD, 8, INK, 3), Pill(PLUM, 8, INK, 3)
    for index, (coat, label) in enumerate(
        zip(coats, (tr("You rolled"), tr("A fair die")), strict=True)
    ):
        stage.image(coat, box.at(46, 200 + 50 * index), 34)
        stage.text(label, WORDS, box.at(76, 200 + 50 * index), 210, "left")
    floor, tallest = box.bottom - 84, max(1, *counts)
    for x, pips, count in zip(spread(box.x + 800, 150, len(FACES)), FACES, counts, strict=True):
        says = trn("{pips}: rolled {count} time", "{pips}: rolled {count} times", count, pips=pips)
        stage.aloud(("die", pips), Box(x - 70, box.y, 140, box.h), says)
        stage.image(f"kobold/die-{pips}", (x, floor + 42), (60, 63))
        for dx, coat, number in ((-33, coats[0], count), (33, coats[1], fair)):
            height = max(8, 200 * number / tallest)
            stage.image(coat, (x + dx, floor - height / 2), (58, height))
            stage.text(
                f"{number:.2g}" if number < 10 else f"{number:.0f}",
                WORDS.but(24),
                (x + dx, floor - height - 20),
                62,
            )
