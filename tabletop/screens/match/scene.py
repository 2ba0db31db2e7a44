"""What both games' tables do alike: take turns with the computer, play back, pause and end."""

import math
from typing import TYPE_CHECKING, Any, Generic

import pygame

from tabletop.base.sliced import SLICE_SECONDS
from tabletop.i18n.translate import mark, tr
from tabletop.play.players import Bot, Person
from tabletop.screens.match.pause import Pause
from tabletop.screens.match.playback import HURRY, Event, Playback, Timing, View
from tabletop.screens.match.replay_bar import STAGE_WITH_BAR, ReplayBar
from tabletop.session.session import Session
from tabletop.storage import save_folder
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App
    from tabletop.ui.window.net_link import NetLink

PACE = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": 1e6}
LONGEST_WAIT_FOR_DISK = 2
REMARK_SECONDS = 3.5
NO_UNDO = mark("A roll, a draw or a finished turn can't be taken back, except in a practice game.")


class MatchScene(Scene, Generic[Event, View]):
    skin: Skin
    thinking_seconds = 0.5  # So that a computer's move doesn't tread on the one before.

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._trouble: str | None = None
        self._moved_at = app.now
        self._refused: tuple[str, float] = "", -math.inf
        app.cache.images.album = session.setup.kit.pictures
        self.sit(session)
        self.replay_bar = ReplayBar(self) if self.watching else None
        if self.replay_bar:
            self.stage_size = STAGE_WITH_BAR
        session.writer.later = app.io.later
        if session.saved:
            app.io.later(lambda: save_folder.list_here(session.writer.path))

    def sit(self, session: Session) -> None:
        self.session = session
        self.match = session.match
        self.people = session.people
        for bot in self._bots:
            bot.patience = SLICE_SECONDS
        self.playback: Playback[Event, View] = Playback(
            self.match, self.timing, self.app.sound.play, self._tell
        )
        self.watching = self.match.to_act is None  # A finished game opens as a replay.
        self.idle_for = 0.0
        self.seek(0 if self.watching else len(self.match.steps), self.first_viewer())

    @property
    def names(self) -> list[str]:
        return self.session.names

    def narrate(self, event: Event, after: View) -> str | None:
        """The event as it is read aloud."""
        raise NotImplementedError

    def help(self) -> None:
        """A hint, or the odds."""
        raise NotImplementedError

    def _tell(self, event: Event, after: View) -> None:
        if self.app.announcer and (news := self.narrate(event, after)):
            self.app.announcer.tell(news)

    def remark(self, words: str) -> None:
        self._refused = words, self.app.now

    def refuse(self, why_not: str) -> None:
        self.remark(why_not)
        self.app.sound.play("refuse")

    @property
    def remarked(self) -> str:
        words, when = self._refused
        return words if self.app.now - when < REMARK_SECONDS else ""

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
        return (
            seat
            if seat in self.people and self.playback.caught_up and not self._committed
            else None
        )

    @property
    def _bots(self) -> list[Bot]:
        return [player for player in self.match.players if isinstance(player, Bot)]

    @property
    def _committed(self) -> bool:
        """A person has moved, and the save of the move before, or the host's answer, is awaited."""
        return not self.match.undecided

    @property
    def _elsewhere(self) -> bool:
        """Whether there is nothing to do until another computer speaks."""
        seat = self.match.to_act
        if seat is None or not self.playback.caught_up or not self.belongs_to(self.app.link):
            return False
        ours = self.session.saved or seat == getattr(self.match, "seat", None)
        return not ours or (
            seat in self.session.guests and isinstance(self.match.players[seat], Person)
        )

    def belongs_to(self, link: "NetLink | None") -> bool:
        return link is not None and link.session is self.session

    @property
    def in_suspense(self) -> bool:
        return self.busy or self._elsewhere

    @property
    def thinking(self) -> bool:
        return any(bot.thinking for bot in self._bots)

    @property
    def busy(self) -> bool:
        beat = self.playback.beat
        if self.watching:
            return not self.playback.stopped
        waiting = self.awaited is not None or self._elsewhere or bool(beat and beat.waiting)
        return self.app.io.busy or not waiting

    def update(self, seconds: float) -> None:
        playback, pace = self.playback, PACE[self.app.speed]
        self._tell_of_the_save()
        self._play_on(seconds * pace)
        self.idle_for = self.idle_for + seconds * pace if playback.caught_up else 0
        if self.watching or not playback.caught_up or self.awaited is not None or self._elsewhere:
            return
        playback.hurried = False
        if self.idle_for < self._pause and not self._committed:
            return
        if self.match.to_act is not None:
            self._advance()
        elif not self.app.io.busy or self.app.now - self._moved_at > LONGEST_WAIT_FOR_DISK:
            self.end()

    def end(self) -> None:
        self.app.go(self.result())

    @property
    def _pause(self) -> float:
        """The hard player's thought is most of its pause."""
        seat = self.match.to_act
        slow = seat is not None and self.session.setup.seats[seat].kind == "hard"
        return self.thinking_seconds / (3 if slow else 1)

    def commit(self, move: Any) -> None:
        """Make the awaited person's move."""
        assert self.awaited is not None
        player = self.match.players[self.awaited]
        assert isinstance(player, Person)
        player.move = move
        self.app.announcer.forget()
        self._advance()

    @property
    def can_undo(self) -> bool:
        return not self._committed and self.session.undo_point is not None

    def undo(self) -> None:
        if self.can_undo and self.session.undo():
            for bot in self._bots:
                bot.thinking = None
            self.seek(len(self.match.steps), self.playback.seat)
            self.app.sound.play("deselect")
        elif not self.watching:
            self.app.sound.play("refuse")
            self.app.toasts.post(
                tr(NO_UNDO) if self.match.steps else tr("There is no move to take back.")
            )

    def handle_event(self, event: pygame.Event) -> bool:
        control = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_z and control:
            self.undo()
            return True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_h:
            self.help()
            return True
        return self.replay_bar is not None and self.replay_bar.handle_event(event)

    def on_blank_click(self) -> None:
        self.playback.hurry()

    def back(self) -> None:
        again = self.show_last_turn if self.can_show_last_turn else None
        self.app.push(Pause(self.app, self.skin, self.session, again))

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
        if self.app.speed == "instant" and not self.playback.stopped:
            self.playback.finish()
        self.playback.update(seconds)

    def _advance(self) -> None:
        """One move at most is ever unsaved, unless the disk has stopped answering."""
        if self.session.writer.behind and self.app.now - self._moved_at < LONGEST_WAIT_FOR_DISK:
            return
        if not self.match.advance():
            return
        self.idle_for, self._moved_at = 0, self.app.now
        self._play_on(0)

    def _tell_of_the_save(self) -> None:
        session, writer, post = self.session, self.session.writer, self.app.toasts.post
        trouble = writer.trouble
        if trouble and trouble != self._trouble:
            post(
                tr(
                    "This game can't be saved just now, but you can play on. {trouble}",
                    trouble=trouble,
                )
            )
        self._trouble = trouble
        for teller in (session, writer):
            if notice := teller.notice:
                teller.notice = None
                post(notice)
