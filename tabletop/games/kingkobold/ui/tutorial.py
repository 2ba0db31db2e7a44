"""King Kobold's tutorial."""

from collections.abc import Hashable

from kingkobold import events
from kingkobold.model import Move
from kingkobold.state import View
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.prompts import Prompt
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.games.kingkobold.ui.setup import RaceSetup
from tabletop.games.kingkobold.ui.story.teller import AgainButton
from tabletop.screens.match.tutorial import TutorialScene
from tabletop.session.tutorial_run import TutorialRun
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class RaceTutorial(TutorialScene[RaceKit, Move, events.Event, View], RaceScene):
    def __init__(self, app: App, name: str, done: Action) -> None:
        super().__init__(app, TutorialRun(GAME, name), done)

    @property
    def crowns_at_once(self) -> bool:
        return True

    @property
    def acting(self) -> int:
        return 0 if self.learnt else super().acting

    def prompt(self, view: View, beat: RaceBeat | None) -> Prompt:
        return (
            Prompt(0, "", "kobold/kobold-red-cheer") if self.learnt else super().prompt(view, beat)
        )

    def listeners(self) -> list[str]:
        """With those who are about to race, so that they don't get the story twice running."""
        setups = (scene for scene in self.app.scenes if isinstance(scene, RaceSetup))
        waiting = [seat.player for setup in setups for seat in setup.seats.values() if seat.player]
        return waiting or super().listeners()

    @property
    def pause_key(self) -> Hashable:
        return self.run.number, self.match.length

    def lines_for_the_pause(self) -> list[str]:
        return [self.words]

    def lines_for(self, event: events.Event) -> list[str]:
        """A lesson's own words say whose turn it is, and what has come of it."""
        return super().lines_for(event) if isinstance(event, events.Drew) else []

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        again = AgainButton(self.app, self.say_again) if self.app.sound.can_tell else None
        self.draw_lesson(stage, self.panel.words_box, again)
