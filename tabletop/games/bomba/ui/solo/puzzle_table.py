"""A puzzle's table. A wrong try is explained and put back at once, and hints come in steps."""

from functools import partial

from bomba.moves import Move
from tabletop.base.sliced import SlicedTask
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.missions.proof import is_hopeless
from tabletop.games.bomba.missions.puzzle_hint import Step, hint_steps
from tabletop.games.bomba.missions.score import score_of
from tabletop.games.bomba.missions.words import puzzle_goal
from tabletop.games.bomba.missions.wrong_try import why_it_failed
from tabletop.games.bomba.move_clicks import picked
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.skin import MUTED, SKIN
from tabletop.games.bomba.ui.solo.goal_table import GoalTable
from tabletop.games.bomba.ui.solo.solved import Solved, puzzle_title
from tabletop.games.bomba.ui.solo.ways_back import go_to_page, page_name
from tabletop.i18n.translate import tr
from tabletop.session.driver import Driver
from tabletop.session.match_view import events_of
from tabletop.session.unsaved import unsaved_session
from tabletop.storage.results import result_of, write_result
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.skin import GOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class PuzzleTable(GoalTable):
    def __init__(self, app: App, match: DuelMatch) -> None:
        self._hinted = False
        super().__init__(app, match)

    def show(self, match: DuelMatch) -> None:
        self._forget_hints()
        super().show(match)

    def _forget_hints(self) -> None:
        self._message, self._steps = "", list[Step]()
        self._search: SlicedTask[list[Step]] | None = None
        self._hopeless: SlicedTask[bool] | None = None

    def commit(self, move: Move) -> None:
        self._forget_hints()
        super().commit(move)

    @property
    def tip(self) -> str:
        """It stays while cards are picked, until a move is made."""
        return self._message

    @property
    def busy(self) -> bool:
        judging = self._has_had_a_reply and not (self._hopeless and self._hopeless.done)
        return super().busy or self._search is not None or judging

    def start_again(self) -> None:
        setup = self.match.setup
        self.show(Driver(unsaved_session(GAME, setup.kit, setup.seats, setup.seed)))
        self.app.ignore_double_click()

    def undo(self) -> None:
        self.start_again()

    def help(self) -> None:
        if self._steps:
            self._give_hint()
        elif self.draft and not self._search:
            steps = hint_steps(self.match.setup.kit, self.playback.view, not self.match.length)
            self._search = SlicedTask(steps)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._search and (steps := self._search.run()):
            self._search, self._steps = None, steps
            self._give_hint()
        if self._has_had_a_reply:  # A try that is lost by now need not be played out.
            view = self.playback.view
            self._hopeless = self._hopeless or SlicedTask(is_hopeless(self.rules.cards, view))
            if self._hopeless.run():
                self._put_back()

    @property
    def _has_had_a_reply(self) -> bool:
        moves = self.match.length
        return bool(self.draft and moves and self.match.step(moves - 1).seat != self.mission.seat)

    def _put_back(self) -> None:
        match = self.match
        why = why_it_failed(match) if match.length and match.resigned is None else ""
        self.start_again()
        self._message = why and f"{why} {tr('Try another way.')}"
        self.app.sound.play("refuse")

    def _give_hint(self) -> None:
        """The last step is given again as often as it is asked for."""
        step, self._hinted = self._steps.pop(0) if self._steps[1:] else self._steps[0], True
        if step.move and self.draft:
            self._pick(picked(self.draft, step.move))
        self._message = step.words
        self.app.sound.play("select")

    def end(self) -> None:
        app, match, seat = self.app, self.match, self.mission.seat
        if match.winner != seat:
            self._put_back()
            return
        told = events_of(match, match.length)
        score = score_of(self.mission, told, seat)
        result = result_of(match.setup, seat, told, [seat] * self._hinted, score)
        app.io.later(partial(write_result, match.setup.stem, result, app.toasts.post))
        app.push(Solved(app, match.setup, self.start_again))

    @property
    def _goal(self) -> str:
        return puzzle_goal(self.match.setup.kit, self.playback.view)

    def aloud(self, stage: Stage) -> list[str]:
        return [puzzle_title(self.mission), self._goal, *super().aloud(stage)]

    def describe_table(self, stage: Stage) -> list[str]:
        return [self._goal, *super().describe_table(stage)]

    def _draw_corner(self, stage: Stage) -> None:
        if self.draft:
            label = (
                tr("Next hint") if self._steps and self._steps[0].words != self.tip else tr("Hint")
            )
            label = tr("Thinking…") if self._search else label
            Button(SKIN, "hint", label, self.help, icon="menu/bulb").draw(stage, layout.HINT)

    def footer(self, stage: Stage) -> Widget:
        goal = Paragraph(
            self._goal, Style("bold", 24 if stage.large else 36, GOLD, leading=1), "left"
        )
        title = Label(puzzle_title(self.mission), Style("label", 24, MUTED), "left")
        leave = partial(go_to_page, self.app, self.mission)
        return Row(
            Picture("menu/puzzles", 96),
            Spoken("goal", self._goal, Column(title, goal, gap=2)).grow(),
            Button(SKIN, "start again", tr("Start again"), self.start_again, icon="menu/undo"),
            Button(SKIN, "list", page_name(self.mission), leave),
        )
