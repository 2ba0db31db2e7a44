"""What every game's table does alike: play back the match, pace it, pause and end."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic

import pygame

from tabletop.i18n.translate import mark, tr
from tabletop.play.protocols import Event, Kit, Move, View
from tabletop.screens.match.pause import Pause
from tabletop.screens.match.playback import HURRY, Playback, Timing
from tabletop.screens.match.replay_bar import STAGE_WITH_BAR, ReplayBar
from tabletop.screens.match.result import ResultScene
from tabletop.session.driver import LONGEST_WAIT_FOR_DISK
from tabletop.session.foresight import Foresight, foresee
from tabletop.session.match_view import AnyMatchView, MatchView
from tabletop.ui.input.keys import COMMAND
from tabletop.ui.paint.box import STAGE
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

PACE = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "instant": 1e6}
REMARK_SECONDS = 3.5
LOOK_SECONDS = 1.2  # At the table as it stood, before a review's move is shown.
LONG_WAIT = 1.5  # Seconds. A host that answers sooner is not spoken of.
NO_UNDO = mark("That can be taken back only in a practice game.")


def play_on_from(app: App, match: AnyMatchView, moves: int) -> None:
    """In a new game of Practice. The finished one stays as it is."""
    review = app.scenes[:2] if isinstance(app.scenes[0], ResultScene) else []

    def to_review() -> None:
        app.go(review[0])
        app.push(review[1])

    def begin() -> None:
        app.navigate.to_session(match.play_on_from(moves, app.io.later))
        if review and isinstance(app.scene, MatchScene):
            app.scene.to_review = to_review

    app.navigate.leave(begin)


class MatchScene(Scene, ABC, Generic[Kit, Move, Event, View]):
    skin: Skin
    match: MatchView[Kit, Move, Event, View]
    table_size = STAGE.size  # Without a footer or a replay's bar.
    turn_sound: str | None = None
    thinking_seconds = 0.5  # So that a computer's move doesn't tread on the one before.
    to_review: Callable[[], None] | None = None  # For a game that began with "Try it".

    def __init__(self, app: App, match: MatchView[Kit, Move, Event, View]) -> None:
        super().__init__(app)
        self._trouble: str | None = None
        self._moved_at = app.now
        self._held_until = -math.inf
        self._refused: tuple[str, float] = "", -math.inf
        # A tutorial has none, and may lie over a game that has.
        app.cache.images.album = match.setup.kit.pictures or app.cache.images.album
        self.show(match)
        self.replay_bar: ReplayBar[Event, View] | None = None
        if self.watching:
            ways_out = self._play_from_here, self.end
            self.replay_bar = ReplayBar(
                self.skin, self.playback, match.length, self.seek, *ways_out
            )
            self.stage_size = STAGE_WITH_BAR

    def show(self, match: MatchView[Kit, Move, Event, View]) -> None:
        self.match, self.people = match, match.setup.people
        self.playback = Playback(match, self.timing, self._sound, self._tell)
        self.watching = match.to_act is None  # A finished game opens as a replay.
        self.idle_for = 0.0
        self.seek(0 if self.watching else match.length, self.first_viewer())

    @abstractmethod
    def timing(self, event: Event, after: View) -> Timing: ...

    @abstractmethod
    def narrate(self, event: Event, after: View) -> str | None:
        """The event as it is read aloud."""

    def result(self) -> Scene:
        raise NotImplementedError

    def help(self) -> None:
        """A hint, or the odds."""

    def foresee(self, move: Move) -> Foresight[Event, View]:
        setup, playback = self.match.setup, self.playback
        rules = setup.game.rules(setup.kit, len(setup.seats))
        return foresee(rules, playback.view, playback.seat, move)

    def sound_before(self, kind: type | None) -> str:
        """For a guest's move that begins with such an event, which only the host can tell."""
        return "select"

    @property
    def names(self) -> list[str]:
        return self.match.setup.names

    def _sound(self, name: str) -> None:
        """Between computers, the chime for one's own turn takes the place of `turn_sound`."""
        if name != self.turn_sound or self.watching or not (self.app.link and self.people):
            self.app.sound.play(name)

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

    def first_viewer(self) -> int | None:
        """Whose view is shown, until a `seek` for another: a hidden hand needs a hand-over."""
        return self.people[0] if self.people else None

    def seek(self, moves: int, seat: int | None) -> None:
        self.playback.seek(moves, seat)

    @property
    def held_at(self) -> float | None:
        """The share of the beat at which the table stands for now. Nor is the next move made."""
        return None

    @property
    def pace(self) -> float:
        return PACE[self.app.speed] * (HURRY if self.playback.hurried else 1)

    @property
    def awaited(self) -> int | None:
        """The person whom the game is waiting for, once all before has been shown."""
        return self.match.awaited if self.playback.caught_up else None

    @property
    def _waits_for_network(self) -> bool:
        return self.playback.caught_up and self.match.waits_for_network

    @property
    def waiting_words(self) -> str:
        """What a guest is told while its host has yet to answer."""
        if self.match.resigning:
            return tr("You resign. Waiting for the host…")
        sent = self.playback.unanswered
        return tr("Waiting for the host…") if sent and sent.waited > LONG_WAIT else ""

    @property
    def held_up_by_the_line(self) -> bool:
        link = self.app.link
        return bool(link and self._waits_for_network and link.banner())

    @property
    def buttons_may_change(self) -> bool:
        return self.busy or self._waits_for_network

    @property
    def busy(self) -> bool:
        beat = self.playback.beat
        if self.watching:
            return not self.playback.stopped
        waiting = self.awaited is not None or self._waits_for_network or bool(beat and beat.waiting)
        return self.app.io.busy or not waiting

    def update(self, seconds: float) -> None:
        match, playback, pace = self.match, self.playback, PACE[self.app.speed]
        self._tell_of_the_save()
        if match.resigned is not None and not self.watching:
            self.end()
            return
        self._follow_the_host()
        self._play_on(seconds * pace)
        if sent := playback.unanswered:
            sent.waited += seconds
        self.idle_for = self.idle_for + seconds * pace if playback.caught_up else 0
        waiting = self.awaited is not None or self._waits_for_network
        if self.watching or not playback.caught_up or waiting:
            return
        playback.hurried = False
        if (self.idle_for < self._pause or self.held_at is not None) and not match.submitted:
            return
        if match.to_act is not None:
            self._advance()
        elif not self.app.io.busy or self.app.now - self._moved_at > LONGEST_WAIT_FOR_DISK:
            self.end()

    def _follow_the_host(self) -> None:
        """It may refuse a move, or have let the computer make another while the line was down."""
        match, playback, sent = self.match, self.playback, self.playback.sent
        if sent and not match.submitted and not playback.take_answer():
            self.seek(playback.moves, playback.seat)
            if playback.caught_up:
                self.app.toasts.post(tr("The host did not take that move. Try again."))
                self.app.sound.play("refuse")
            elif match.step(playback.moves).move != sent.move:
                self.app.toasts.post(tr("The computer moved for you while you were away."))

    def end(self) -> None:
        self.app.go(self.result())

    @property
    def _pause(self) -> float:
        """A slow player's thought is most of its pause."""
        seat, setup = self.match.to_act, self.match.setup
        slow = seat is not None and setup.seats[seat].kind in setup.game.slow_levels
        return self.thinking_seconds / (3 if slow else 1)

    def commit(self, move: Move) -> None:
        """Make the awaited person's move."""
        self.match.submit(move)
        self.app.announcer.forget()
        if self.match.submitted and self.match.waits_for_network:
            foresight = self.foresee(move)
            self.playback.show_ahead(move, foresight, self.sound_before(foresight.next_kind))
        self._advance()

    def undo(self) -> None:
        if self.match.undo():
            self.seek(self.match.length, self.playback.seat)
            self.app.sound.play("deselect")
        elif not self.watching:
            self.refuse(tr(NO_UNDO) if self.match.length else tr("There is no move to take back."))

    def handle_event(self, event: pygame.Event) -> bool:
        control = event.dict.get("mod", 0) & COMMAND
        if event.type == pygame.KEYDOWN and event.key == pygame.K_z and control:
            self.undo()
            return True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_h and not control:
            self.help()
            return True
        return self.replay_bar is not None and self.replay_bar.handle_event(event)

    def on_blank_click(self) -> None:
        self.playback.hurry()

    def show_move(self, number: int, marked: Sequence[int]) -> None:
        """For a replay that lies over a review: show that move, and then stop."""
        assert self.replay_bar is not None
        self.replay_bar.go_to(number)
        self.replay_bar.step(1)
        self.replay_bar.to_review, self.replay_bar.marked = self.app.pop, marked
        self._held_until = self.app.now + LOOK_SECONDS * (not self.app.instant)

    def back(self) -> None:
        if self.replay_bar and self.replay_bar.to_review:
            self.replay_bar.to_review()
            return
        again = self.show_last_turn if self.can_show_last_turn else None
        self.app.push(Pause(self.app, self.skin, self.match, again, self.to_review))

    @property
    def can_show_last_turn(self) -> bool:
        seat, match = self.awaited, self.match
        return seat is not None and any(match.step(n).seat != seat for n in range(match.length))

    def show_last_turn(self) -> None:
        """Play back, once more, all that has happened since this player's last turn."""
        seat, match = self.awaited, self.match
        moves = match.length

        def theirs(number: int) -> bool:
            return match.setup.game.whose_turn(match.view_after(number, None)) == seat

        while moves and theirs(moves - 1):
            moves -= 1
        while moves and not theirs(moves - 1):
            moves -= 1
        self.seek(moves, self.playback.seat)

    def _play_from_here(self) -> None:
        if self.playback.moves == self.match.length and self.match.resigned is None:
            self.app.toasts.post(tr("Go back to an earlier move first."))
        else:
            play_on_from(self.app, self.match, self.playback.moves)

    def _play_on(self, seconds: float) -> None:
        if self.app.now < self._held_until:
            return
        if self.app.instant and not self.playback.stopped:
            self.playback.finish()
        self.playback.update(seconds, self.held_at)

    def _advance(self) -> None:
        if self.match.advance(self.app.now):
            self.idle_for, self._moved_at = 0, self.app.now
            self._play_on(0)

    def _tell_of_the_save(self) -> None:
        match, post = self.match, self.app.toasts.post
        if (trouble := match.save_trouble) and trouble != self._trouble:
            post(
                tr(
                    "This game can't be saved just now, but you can play on. {trouble}",
                    trouble=trouble,
                )
            )
        self._trouble = trouble
        while match.notices:
            post(match.notices.popleft())
