"""What both games' tables do alike: take turns with the computer, play back, pause and end."""

from typing import TYPE_CHECKING, Any, Generic

from tabletop.chairs import Person
from tabletop.sitting import Sitting
from tabletop.ui.menus.pause import Pause
from tabletop.ui.playback import HURRY, Event, Playback, Timing, View
from tabletop.ui.scene import Scene
from tabletop.ui.skin import Skin

if TYPE_CHECKING:
    from tabletop.ui.app import App

PACE = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": 1e6}


class GameScene(Scene, Generic[Event, View]):
    skin: Skin
    thinking_seconds = 0.5  # So that a computer's move doesn't tread on the one before.

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.match = sitting.match
        self.people = sitting.people
        self.names = sitting.names
        self.playback: Playback[Event, View] = Playback(self.match, self.timing, app.sound.play)
        self.watching = self.match.to_act is None  # A finished game opens as a replay.
        self.idle_for = 0.0
        self._trouble: str | None = None
        self.seek(0 if self.watching else len(self.match.steps), self.first_viewer())
        app.studio.sources.album = sitting.setup.kit.pictures
        app.notices.post(sitting.notice)
        sitting.notice = None
        self._note_save()

    def timing(self, event: Event, after: View) -> Timing:
        raise NotImplementedError

    def result(self) -> Scene:
        raise NotImplementedError

    def first_viewer(self) -> int | None:
        return self.people[0] if self.people else None

    def seek(self, moves: int, seat: int | None) -> None:
        self.playback.seek(moves, seat)

    @property
    def pace(self) -> float:
        return PACE[self.app.speed] * (HURRY if self.playback.hurried else 1)

    @property
    def awaited(self) -> int | None:
        """The person at this screen whom the game is waiting for."""
        seat = self.match.to_act
        return seat if seat in self.people and self.playback.caught_up else None

    @property
    def busy(self) -> bool:
        beat = self.playback.beat
        return self.awaited is None and not (beat and beat.waiting)

    def update(self, seconds: float) -> None:
        playback, pace = self.playback, PACE[self.app.speed]
        self._play_on(seconds * pace)
        self.idle_for = self.idle_for + seconds * pace if playback.caught_up else 0
        if not playback.caught_up or self.awaited is not None:
            return
        playback.hurried = False
        if self.idle_for < self.thinking_seconds:
            return
        if self.match.to_act is None:
            self.app.go(self.result())
        else:
            self._advance()

    def commit(self, move: Any) -> None:
        """Make the awaited person's move."""
        assert self.awaited is not None
        chair = self.match.chairs[self.awaited]
        assert isinstance(chair, Person)
        chair.move = move
        self._advance()

    def nudge(self) -> None:
        self.playback.hurry()

    def back(self) -> None:
        again = self.show_last_turn if self.can_show_last_turn else None
        self.app.push(Pause(self.app, self.skin, self.sitting, again))

    @property
    def can_show_last_turn(self) -> bool:
        seat = self.awaited
        return seat is not None and any(step.seat != seat for step in self.match.steps)

    def show_last_turn(self) -> None:
        """Play back, once more, all that has happened since this player's last turn."""
        seat, moves = self.awaited, len(self.match.steps)

        def theirs(number: int) -> bool:
            return bool(self.match.view_after(number, None).active == seat)

        while moves and theirs(moves - 1):
            moves -= 1
        while moves and not theirs(moves - 1):
            moves -= 1
        self.seek(moves, self.playback.seat)

    def _play_on(self, seconds: float) -> None:
        if self.app.speed == "instant" and not self.playback.caught_up:
            self.playback.finish()
        self.playback.update(seconds)

    def _advance(self) -> None:
        self.match.advance()
        self.idle_for = 0
        self._play_on(0)
        self._note_save()

    def _note_save(self) -> None:
        app, scribe = self.app, self.sitting.scribe
        if scribe.trouble and scribe.trouble != self._trouble:
            app.notices.post(
                f"This game can't be saved just now, but you can play on. {scribe.trouble}"
            )
        self._trouble = scribe.trouble
        before, path = app.settings.unfinished, str(scribe.path)
        if self.match.to_act is None:
            app.settings.unfinished = None if before == path else before
        elif not scribe.trouble:
            app.settings.unfinished = path
        if app.settings.unfinished != before:
            app.remember()
