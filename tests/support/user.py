"""A player who can also read the screen."""

import time
from unittest.mock import patch

import pygame

from tabletop.autoplay import Autoplayer
from tabletop.base.paths import home
from tabletop.games.kingkobold.ui.story.book import STORY
from tabletop.play.game import game_named
from tabletop.play.registry import GAMES
from tabletop.screens.network.host_or_join import NAMING
from tabletop.screens.routes import Routes
from tabletop.session.session import new_session
from tabletop.storage.settings import SettingsFile
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.window.app import App
from tests.support.paths import FIRST_DECK


class User(Autoplayer):
    def __init__(
        self,
        game=None,
        seats="",
        seed=1,
        speed="normal",
        size=(640, 360),
        state=None,
        offers=False,
        settings=None,
        **files,
    ):
        file = SettingsFile(home() / "settings.json")
        file.values.window = file.values.window or (640, 360)
        if not offers:
            file.values.tutorials_offered = [
                name for each in GAMES for name in game_named(each).tutorials()
            ] + [STORY, NAMING]
        for name, value in (settings or {}).items():
            setattr(file.values, name, value)
        super().__init__(App(file, Routes, speed), seed)
        self.tick = self._frame
        self.app.display.window.size = size
        if game:
            if game == "bomba" and state:
                files.setdefault("deck", FIRST_DECK)
            game = game_named(game)
            kit, seats = game.load_kit(**files), game.seats(seats.split(","))
            session = new_session(game, kit, seats, seed, opening=state)
            self.app.navigate.to_session(session)
        else:
            self.app.navigate.to_title()
        self.wait(2 if state else 0.1)

    def _frame(self, events):
        self.app.frame(0.1, events)
        if self.app.io.busy:  # So that no test depends on the disk's speed.
            self.app.io.collect(wait=True)
            if self.app.waits:
                self.app.lay_out()

    def catch_up(self):
        """For a `live` window: makes frames until it shows all that it should."""
        self.tick(())
        while self.app.behind:
            time.sleep(0.001)
            self.tick(())

    @property
    def scene(self):
        return self.app.main_scene

    @property
    def session(self):
        return self.scene.match.session

    @property
    def moves_made(self):
        return self.scene.match.length

    def clicks(self, *keys):
        for key in keys:
            self.click_calmly(key)

    def card(self, name):
        """The hotspot of a card in the hand that is not picked yet."""
        draft = self.scene.draft
        places = enumerate(draft.choices.hand)
        return "hand", next(i for i, card in places if card == name and i not in draft.cards)

    def hold(self, key, over):
        """Begins a drag, and returns the pixel that it has reached."""
        start, end = self.find(key), self.find(over)
        self.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1)])
        self.tick([pygame.Event(pygame.MOUSEMOTION, pos=end)])
        return end

    def drop(self, at):
        self.tick([pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=1)])

    def drag_onto(self, key, onto):
        self.drop(self.hold(key, onto))

    def press(self, key, mod=0):
        self.tick([pygame.Event(pygame.KEYDOWN, key=key, mod=mod)])

    def type(self, text):
        self.tick([pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text])

    def until(self, condition, play=True):
        for _ in range(5000):
            if condition():
                return
            if self.app.live and self.app.behind:  # Or the frames would outrun the painter.
                time.sleep(0.005)
            self.step() if play else self.tick(())
        raise AssertionError("it never happened")

    def wait_to_move(self):
        """At a duel's table."""
        self.until(lambda: self.scene.draft, play=False)

    def resize(self, size):
        self.app.display.window.size = size
        self.tick(pygame.event.get())
        self.wait(0.3)

    def pictures(self):
        with patch.object(Canvas, "image", autospec=True) as image:
            self.app.lay_out()
        return [call.args[1] for call in image.call_args_list]

    def words(self):
        """All text that is drawn straight on the stage, one piece to a line."""
        with patch.object(RenderCache, "text", autospec=True, side_effect=RenderCache.text) as spy:
            self.app.lay_out()
        texts = (call.args[1] for call in spy.call_args_list)
        return "\n".join(t if isinstance(t, str) else "".join(s for s, _ in t) for t in texts)

    def pixels(self):
        return pygame.image.tobytes(self.app.display.surface, "RGB")
