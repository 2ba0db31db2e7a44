"""The tutorials: the real tables, with a script. A hand points to the one move that it takes."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any

from bomba import CAPTAIN, SULTAN
from kingkobold.state import View
from tabletop.games.bomba.lessons import captains_lessons, sultans_lessons
from tabletop.games.bomba.move_clicks import next_click, picked
from tabletop.games.bomba.ui import layout, prompt
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.kingkobold.lessons import race_lessons
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.panel import Prompt
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.i18n.translate import tr
from tabletop.play.lesson import Lesson, Scripted
from tabletop.play.match import Step
from tabletop.play.players import Person
from tabletop.play.registry import game_named
from tabletop.play.seats import HUMAN
from tabletop.screens.match.scene import MatchScene
from tabletop.session.session import Session, fresh_setup
from tabletop.storage.save_writer import NoScribe
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.skin import point_at
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.tip import draw_tip

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

READING_SECONDS = 3.0  # Before the other side's move, for the words about it.


class _Rehearsal(Session):
    """It is neither saved nor counted."""

    def _save(self, step: Step) -> None:
        pass


class Tutorial(MatchScene[Any, Any]):
    game_name: str
    match: Scripted
    thinking_seconds = READING_SECONDS

    def __init__(
        self,
        app: "App",
        pupil: int,
        lessons: Callable[[Any], Sequence[Lesson]],
        done: Callable[[], None],
    ) -> None:
        game = game_named(self.game_name)
        seats = game.seats([HUMAN if seat == pupil else "normal" for seat in range(2)])
        self._setup = fresh_setup(game, game.load_kit(), seats, 0, practice=False)
        self._rules = game.rules(self._setup.kit, 2)
        self.pupil, self.lessons, self.done = pupil, lessons(self._rules), done
        self.number = 0
        super().__init__(app, self._rehearsal())

    def _rehearsal(self) -> Session:
        state, cues, _ = self.lessons[self.number]
        match = Scripted(self._rules, 0, [], self._rules.copy(state), cues=cues)
        match.players = [Person() if seat == self.pupil else match for seat in range(2)]
        return _Rehearsal(self._setup, match, NoScribe())

    @property
    def awaited(self) -> int | None:
        return super().awaited if self.match.cue else None

    @property
    def learnt(self) -> bool:
        return self.match.cue is None and self.playback.caught_up

    @property
    def busy(self) -> bool:
        return super().busy and not self.learnt

    @property
    def can_show_last_turn(self) -> bool:
        return False

    @property
    def words(self) -> str:
        lesson = self.lessons[self.number]
        shown = self.playback.moves - (not self.playback.caught_up and bool(self.playback.beats))
        return tr(
            lesson.moral if self.learnt else lesson.cues[min(shown, len(lesson.cues) - 1)].words
        )

    def end(self) -> None:
        pass

    def aloud(self, stage: Stage) -> list[str]:
        return [self.words, *super().aloud(stage)]

    def _next(self) -> None:
        if self.number + 1 == len(self.lessons):
            return self.done()
        self.number += 1
        self.sit(self._rehearsal())
        return self.app.guard()

    def buttons(self, stage: Stage, skip: Box, onward: Box) -> None:
        self.skin.button(
            stage, tr("Skip"), skip, self.done, key="skip", says=tr("Skip the tutorial")
        )
        if self.learnt:
            last = self.number + 1 == len(self.lessons)
            label = tr("Done") if last else tr("Next")
            self.skin.button(
                stage,
                label,
                onward,
                self._next,
                primary=True,
                key="next",
                once=True,
                icon="menu/go",
            )
            point_at(stage, onward.at(onward.w - 40, onward.h * 0.6))


class RaceTutorial(Tutorial, RaceScene):
    game_name = "kingkobold"

    def __init__(self, app: "App", done: Callable[[], None]) -> None:
        super().__init__(app, 0, race_lessons, done)

    def _prompt(self, view: View, beat: RaceBeat | None) -> Prompt:
        return (
            Prompt(0, "", "kobold/kobold-red-cheer") if self.learnt else super()._prompt(view, beat)
        )

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        # Out of the kobolds' way.
        start = self.lessons[self.number].state.positions[0]
        y = 14 if self.kobolds.layout.squares[start][1] > 540 else 936
        draw_tip(stage, Box(96, y, 1190, 130), self.words)
        button = self.panel.button
        self.buttons(stage, Box(1300, y + 21, 222, 88), Box(1578, button.bottom - 128, 300, 104))


class DuelTutorial(Tutorial, DuelScene):
    game_name = "bomba"

    def __init__(self, app: "App", side: str, done: Callable[[], None]) -> None:
        pupil, lessons = (
            (SULTAN, sultans_lessons) if side == "sultan" else (CAPTAIN, captains_lessons)
        )
        super().__init__(app, pupil, lambda rules: lessons(rules.cards), done)

    @property
    def words(self) -> str:
        cue = self.match.cue
        order = f" {self.pieces.wording.move(cue.move)}" if cue and self.draft else ""
        return super().words + order

    @property
    def wanted(self) -> Hashable:
        """What to press next."""
        if self.learnt:
            return "next"
        return (
            next_click(self.draft, self.match.cue.move) if self.draft and self.match.cue else None
        )

    def help(self) -> None:
        if self.draft and self.match.cue:
            self._pick(picked(self.draft, self.match.cue.move), "select")

    def _confirm(self) -> None:
        if self.wanted == "confirm":
            super()._confirm()
        elif self.match.cue:
            self.refuse(tr("Not this time. Follow the pointing hand."))

    def _draw_prompt(self, stage: Stage) -> None:
        if not self.learnt:
            return super()._draw_prompt(stage)
        words = tr(
            "Lesson {number} of {lessons}", number=self.number + 1, lessons=len(self.lessons)
        )
        return prompt.draw_words(stage, words)

    def _draw_corner(self, stage: Stage) -> None:
        draw_tip(stage, layout.note(stage.large), self.words)
        self.buttons(stage, layout.HINT, Box(1560, layout.ROW_Y - 48, 338, 96))
        wanted = self.wanted if self.draft else None
        if spot := next((spot for spot in stage.hotspots if spot.key == wanted), None):
            x, y = spot.box.centre
            point_at(stage, (x + min(70, spot.box.w * 0.3), y + min(20, spot.box.h * 0.2)))
