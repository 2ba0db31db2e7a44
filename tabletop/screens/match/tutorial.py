"""A tutorial: the real table, with a script. A hand points to the one move that it takes."""

from tabletop.i18n.translate import tr
from tabletop.play.protocols import Event, Kit, Move, View
from tabletop.screens.match.scene import MatchScene
from tabletop.session.tutorial_run import TutorialRun
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.widgets.buttons import Action, Button, point_at
from tabletop.ui.widgets.footer import draw_footer, with_footer
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.tip import wide_tip
from tabletop.ui.window.app import App

READING_SECONDS = 3.0  # Before the other side's move, for the words about it.


class TutorialScene(MatchScene[Kit, Move, Event, View]):
    """A game's own tutorial derives from this, and then from its table."""

    thinking_seconds = READING_SECONDS
    stage_size = with_footer(STAGE.size)

    def __init__(self, app: App, run: TutorialRun[Kit, Move, Event, View], done: Action) -> None:
        self.run, self.done = run, done
        super().__init__(app, run.match)

    @property
    def awaited(self) -> int | None:
        return super().awaited if self.run.cue else None

    @property
    def learnt(self) -> bool:
        return self.run.cue is None and self.playback.caught_up

    @property
    def busy(self) -> bool:
        return super().busy and not self.learnt

    @property
    def can_show_last_turn(self) -> bool:
        return False

    @property
    def words(self) -> str:
        shown = self.playback.moves - bool(self.playback.beats)
        return tr(self.run.moral if self.learnt else self.run.words_after(shown))

    def end(self) -> None:
        pass

    def aloud(self, stage: Stage) -> list[str]:
        return [self.words, *super().aloud(stage)]

    def _next(self) -> None:
        if self.run.next_lesson():
            self.show(self.run.match)
            self.app.ignore_double_click()
        else:
            self.done()

    def draw_lesson(self, stage: Stage, onward: Box, beside: Widget | None = None) -> None:
        skin, says = self.skin, tr("Skip the tutorial")
        skip = Button(skin, "skip", tr("Skip"), self.done, says=says).sized(210, 88)
        draw_footer(stage, self.table_size, Row(beside, wide_tip(self.words).grow(), skip))
        if self.learnt:
            label = tr("Done") if self.run.number + 1 == self.run.lessons else tr("Next")
            button = Button(
                skin, "next", label, self._next, primary=True, once=True, icon="menu/go"
            )
            button.draw(stage, onward)
            point_at(stage, onward.at(onward.w - 40, onward.h * 0.6))
