"""King Kobold's tutorial."""

from kingkobold import events
from kingkobold.model import Move
from kingkobold.state import View
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.prompts import Prompt
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.screens.match.tutorial import TutorialScene
from tabletop.session.tutorial_run import TutorialRun
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class RaceTutorial(TutorialScene[RaceKit, Move, events.Event, View], RaceScene):
    def __init__(self, app: App, name: str, done: Action) -> None:
        super().__init__(app, TutorialRun(GAME, name), done)

    @property
    def acting(self) -> int:
        return 0 if self.learnt else super().acting

    def prompt(self, view: View, beat: RaceBeat | None) -> Prompt:
        return (
            Prompt(0, "", "kobold/kobold-red-cheer") if self.learnt else super().prompt(view, beat)
        )

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        self.draw_lesson(stage, self.panel.words_box)
