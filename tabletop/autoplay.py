"""Plays the real scenes by mouse events alone: for tests, benchmarks and checking a build."""

from collections.abc import Callable, Hashable, Sequence
from random import Random

import pygame

from bomba import moves
from bomba.tactics import normal as normal_player
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_clicks import clicks_for
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.screens.match.result import ResultScene
from tabletop.screens.match.tutorial import DuelTutorial, Tutorial
from tabletop.ui.input.pointer import CALM_GAP
from tabletop.ui.window.app import App


class Autoplayer:
    """`tick` is given each frame's events, and must run that frame."""

    def __init__(
        self,
        app: App,
        seed: int = 0,
        tick: Callable[[Sequence[pygame.Event]], None] | None = None,
        wildness: float = 0,
    ) -> None:
        self.app = app
        self.chance = Random(seed)
        self.tick = tick or (lambda events: app.frame(0.1, events))
        self.wildness = wildness  # How often it makes a random move in Bomba, not a good one.

    def wait(self, seconds: float) -> None:
        until = self.app.now + seconds
        while self.app.now < until:
            self.tick(())

    def offers(self, key: Hashable) -> bool:
        return any(spot.key == key and spot.action for spot in self.app.pointer.hotspots)

    def find(self, key: Hashable) -> tuple[int, int]:
        """A pixel at which that hotspot is on top."""
        stage = self.app.lay_out()
        spots = stage.hotspots[::-1]
        box = next((spot.box for spot in spots if spot.key == key), None)
        for across, down in ((0.5, 0.5), (0.5, 0.1), (0.1, 0.5), (0.02, 0.5)) if box else ():
            assert box is not None
            at = box.at(box.w * across, box.h * down)
            if next(spot.key for spot in spots if spot.box.holds(at)) == key:
                x, y = stage.to_pixel(at)
                density = self.app.display.to_pixel((1, 1))[0]
                return round(x / density), round(y / density)
        raise LookupError(f"{key!r} can't be clicked in {type(self.app.scene).__name__}")

    def point(self, key: Hashable) -> None:
        self.tick([pygame.Event(pygame.MOUSEMOTION, pos=self.find(key))])

    def click(self, key: Hashable) -> None:
        at = self.find(key)
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.tick([pygame.Event(kind, pos=at, button=1) for kind in kinds])

    def click_calmly(self, key: Hashable) -> None:
        """Slowly enough that it is not taken for part of a double click."""
        self.wait(0 if self.app.speed == "instant" else 0.55)
        self.click(key)

    def step(self) -> None:
        """Do whatever the game is waiting for, or let a frame pass."""
        scene = self.app.scene
        duel = self.app.scenes[0]
        if isinstance(scene, Tutorial) and self.offers("next"):
            self.click_calmly("next")
        elif isinstance(scene, DuelTutorial):
            self.click_calmly(scene.wanted) if scene.draft else self.tick(())
        elif isinstance(scene, RaceScene) and (
            key := next(filter(self.offers, ("card", "next square", "enlarged", "die")), None)
        ):
            drawing = key == "die" and scene.playback.view.phase == "draw"
            self.click_calmly("deck" if drawing else key)
        elif isinstance(scene, RaceScene) and (die := self.app.pointer.primary):
            self.click_calmly(die.key)
        elif self.offers("lift"):
            self.wait(0 if self.app.speed == "instant" else CALM_GAP)
            self.click("lift")
        elif isinstance(duel, DuelScene) and duel.draft and not duel.pieces.moving:
            choices = duel.draft.choices
            move = normal_player.choose(choices.rules, choices.view, choices.moves, self.chance)
            if self.chance.random() < self.wildness:
                move = self.chance.choice(choices.moves)
            self.pick(duel, move)
            self.click_calmly("confirm")
        else:
            self.tick(())

    def pick(self, duel: DuelScene, move: moves.Move) -> None:
        def draft() -> MoveDraft:
            assert duel.draft is not None
            return duel.draft

        for key in clicks_for(draft, move):
            self.click_calmly(key)
        if draft().ready is None:
            raise LookupError(f"the clicks for {move} spell {draft().move}: {draft().refusal}")

    def play_to_the_end(self, most_steps: int = 200_000) -> ResultScene:
        for _ in range(most_steps):
            if isinstance(scene := self.app.scene, ResultScene):
                return scene
            self.step()
        raise TimeoutError(f"the game is stuck in {type(self.app.scene).__name__}")
