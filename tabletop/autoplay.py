"""Plays the real scenes by mouse events alone: for tests, benchmarks and checking a build."""

from tabletop.screens.game_ui import ui_named
from tabletop.screens.match.result import AnyResultScene, ResultScene
from tabletop.screens.match.tutorial import TutorialScene
from tabletop.ui.window.clicker import Clicker


class Autoplayer(Clicker):
    def step(self) -> None:
        """Do whatever the game is waiting for, or let a frame pass."""
        scene = self.app.main_scene
        if isinstance(scene, TutorialScene) and self.offers("next"):
            self.click_calmly("next")
        elif not (scene.match and ui_named(scene.match.setup.game.name).autoplay_step(self, scene)):
            self.tick(())

    def play_to_the_end(self, most_steps: int = 200_000) -> AnyResultScene:
        for _ in range(most_steps):
            if isinstance(scene := self.app.scene, ResultScene):
                return scene
            self.step()
        raise TimeoutError(f"the game is stuck in {type(self.app.scene).__name__}")
