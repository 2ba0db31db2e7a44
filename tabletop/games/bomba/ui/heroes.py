"""The heroes at the table: faces and bubbles that follow the playback, and never stop it."""

from bomba import events
from bomba.view import View
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.reactions import Reaction, Reactions, parting
from tabletop.games.bomba.ui.bubbles import FAR, NEAR, draw_bubble, spoken
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.screens.match.playback import Playback
from tabletop.ui.paint.easing import span
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

# Real seconds, since reading is no quicker in a faster game.
LINE_SECONDS, ANSWER_AFTER, FADE_SECONDS = 3.0, 1.3, 0.2


class Heroes:
    def __init__(self, app: App, match: DuelMatch) -> None:
        self._app, self._match = app, match
        self._reactions = Reactions(match)
        self._reaction: Reaction | None = None
        self._age = 0.0
        self._next_move = 0

    @property
    def talking(self) -> bool:
        return self._reaction is not None

    def seek(self, playback: Playback[events.Event, View]) -> None:
        """The playback has begun, or jumped. What it jumped over gets no reaction."""
        self._playback, self._reaction, self._next_move = playback, None, playback.moves
        self._reactions.forget_from(self._next_move)

    def update(self, seconds: float) -> None:
        if not self._app.settings.reactions:
            self._reaction, self._next_move = None, self._playback.moves
            return
        self._age += seconds * (0.65 if self._app.speed == "slow" else 1)
        if self._reaction and self._age >= _seconds(self._reaction):
            self._reaction = None
        while self._next_move < self._playback.moves:
            if cue := self._reactions.cue(self._next_move):
                if not self._has_shown(self._next_move, cue.event):
                    break
                self._begin(cue.reaction)
            self._next_move += 1

    def _has_shown(self, move: int, event: int) -> bool:
        """As far as its prize, which would otherwise fly to the track across the words."""
        beat, now = self._playback.beat, self._playback.moves - 1
        return not beat or (now, beat.number, beat.share) >= (move, event, beat.timing.lands)

    def _begin(self, reaction: Reaction) -> None:
        self._reaction, self._age = reaction, 0
        if self._app.announcer:
            for seat in reaction.speakers:
                self._app.announcer.tell(spoken(reaction, seat, self._match.setup.names[seat]))

    def face(self, seat: int) -> Art | None:
        over = self._playback.view.ending or self._playback.resigned is not None
        reaction = parting(self._match) if over else self._reaction
        if not (reaction and self._app.settings.reactions):
            return None
        return portrait(self._match.setup.kit, seat, reaction.face(seat))

    def draw_bubble(self, stage: Stage, seat: int, near: bool) -> None:
        reaction = self._reaction
        if not reaction or not self._app.settings.reactions or not (words := reaction.words(seat)):
            return
        age = self._age - (0 if seat == reaction.speakers[0] else ANSWER_AFTER)
        shown = span(min(age, _seconds(reaction) - self._age), 0, FADE_SECONDS)
        if age >= 0:
            still = self._app.settings.reduced_motion
            draw_bubble(stage, seat, NEAR if near else FAR, words, 1 if still else shown)


def _seconds(reaction: Reaction) -> float:
    return LINE_SECONDS + (ANSWER_AFTER / 2 if len(reaction.speakers) > 1 else 0)
