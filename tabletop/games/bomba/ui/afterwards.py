"""A strip under a duel's result: the deal's code to send, and a missed win as a puzzle."""

from datetime import datetime
from functools import partial
from pathlib import Path

from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.missions.deal_code import code_of
from tabletop.games.bomba.missions.kinds import PUZZLES
from tabletop.games.bomba.missions.missed_win import keep_as_puzzle, missed_win
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.solo.start import start_puzzle
from tabletop.i18n.dates import day_words
from tabletop.i18n.translate import tr
from tabletop.storage.library import Item
from tabletop.ui.input import clipboard
from tabletop.ui.paint.box import STAGE
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.footer import draw_footer
from tabletop.ui.widgets.labels import Label, Spoken
from tabletop.ui.widgets.layout import Column, Row, Widget, space
from tabletop.ui.widgets.skin import GOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class Afterwards:
    def __init__(self, app: App, match: DuelMatch) -> None:
        self.app, self.match = app, match
        self.code: str | None = None
        self._copied = False
        self.puzzle: Path | None = None
        self._search = SlicedTask(self._find_missed_wins())
        app.io.later(partial(code_of, match), partial(setattr, self, "code"))

    @property
    def busy(self) -> bool:
        return not self._search.done

    def update(self) -> None:
        self._search.run()

    def _find_missed_wins(self) -> Sliced[None]:
        match, setup = self.match, self.match.setup
        for seat in () if setup.practice else setup.people:
            if (moves := (yield from missed_win(match, seat))) is not None:
                day = day_words(datetime.fromisoformat(setup.started).date())
                title = f"{setup.names[seat]}, {day}"
                keep = partial(keep_as_puzzle, match, seat, moves, title)
                self.app.in_background(keep, partial(setattr, self, "puzzle"))

    def _copy(self, code: str) -> None:
        if clipboard.copy(code):
            self._copied = True

    def _solve(self, path: Path) -> None:
        self.app.navigate.leave(partial(start_puzzle, self.app, Item(PUZZLES, path)))

    def draw(self, stage: Stage) -> None:
        row: list[Widget] = []
        if code := self.code:
            ask = tr("Can a friend do better with this deal?")
            ask = tr("Copied. It is entered under Daily duel.") if self._copied else ask
            words = Column(
                Label(ask, SKIN.body.but(22 if stage.large else 26), "left"),
                Label(code, Style("bold", 52, GOLD), "left"),
                gap=0,
            )
            copy = Button(SKIN, "copy", tr("Copy the code"), partial(self._copy, code))
            row += [Spoken("code", f"{ask} {' '.join(code)}", words), copy]
        if self.puzzle:
            label, solve = tr("You missed a win. Find it!"), partial(self._solve, self.puzzle)
            row += [space(), Button(SKIN, "missed win", label, solve, icon="menu/puzzles")]
        if row:
            draw_footer(stage, STAGE.size, Row(*row, gap=32))
