"""The race itself: the table, and the storyteller who keeps step with it."""

import math
from collections.abc import Hashable

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.kit import RaceMatch
from tabletop.games.kingkobold.telling import NUMBERS, RaceLines, card_lines
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.story.book import open_for_newcomers
from tabletop.games.kingkobold.ui.table import RaceTable
from tabletop.games.kingkobold.ui.timing import CARD_SHOWN
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr
from tabletop.screens.match.playback import Timing
from tabletop.screens.match.scene import PACE
from tabletop.ui.window.app import App

COUNTED_HOP_SECONDS = 0.5  # Time to say a number.


class RaceScene(RaceTable):
    def __init__(self, app: App, match: RaceMatch) -> None:
        self._opened = False
        self._moment: Hashable = None  # The last that the storyteller has had its say on.
        self._holds: float | None = None  # Where the table waits for that to be said.
        self._explained: set[str] = set()
        self._card_told: str | None = None
        super().__init__(app, match)
        self._lines = RaceLines(self.kit, [seat.figure for seat in self.seats], self.people)

    def listeners(self) -> list[str]:
        """The players at this screen."""
        return [self.app.players.at(self.seats[seat]).id for seat in self.people]

    def update(self, seconds: float) -> None:
        if not self._opened and self.app.scene is self:
            self._opened = True
            beginning = self.playback.view.phase is Phase.OPENING and not self.watching
            is_trial = self.app.navigate.way_back_to_editor(self.match.setup) is not None
            if beginning and not is_trial and open_for_newcomers(self.app, self.listeners()):
                return
        super().update(seconds)
        if self._heard:
            self._follow()

    def seek(self, moves: int, seat: int | None) -> None:
        super().seek(moves, seat)
        self.say_again()

    def back(self) -> None:
        self.say_again()  # After the pause.
        super().back()

    def say_again(self) -> None:
        self._moment = self._holds = None

    @property
    def _heard(self) -> bool:
        """A game between computers goes on behind a menu, and when minimised."""
        app = self.app
        in_sight = bool(app.scenes) and app.scene is self and not app.minimised
        return in_sight and not self.watching and app.sound.can_tell

    @property
    def _unhurried(self) -> bool:
        return PACE[self.app.speed] <= 1

    @property
    def held_at(self) -> float | None:
        return self._holds if self.app.sound.telling and self._heard else None

    def timing(self, event: events.Event, after: View) -> Timing:
        timing = super().timing(event, after)
        if (hops := self._hops(event)) and not timing.stops and self._unhurried and self._heard:
            return timing._replace(seconds=hops * COUNTED_HOP_SECONDS * PACE[self.app.speed])
        return timing

    @property
    def pause_key(self) -> Hashable:
        """Tells one wait for a move from the next."""
        return self.match.length

    def lines_for_the_pause(self) -> list[str]:
        seat = self.awaited
        return [] if seat is None else self._lines.prompt(seat, self.playback.view)

    def lines_for(self, event: events.Event) -> list[str]:
        return self._lines.news(event)

    def _follow(self) -> None:
        if beat := self.playback.beat:
            self._follow_beat(beat)
        elif self.playback.caught_up and self._is_new(("pause", self.pause_key)):
            lines = self.lines_for_the_pause()
            if self.app.instant and self.awaited is None and self.busy:
                lines = []  # The next move is here already.
            self._say(lines, 1)
        if self.enlarged and self.enlarged != self._card_told:
            self._say(card_lines(self.kit.card(self.enlarged)), None)
        self._card_told = self.enlarged

    def _follow_beat(self, beat: RaceBeat) -> None:
        event, key = beat.event, self.playback.moment
        if self.playback.hurried:
            return
        if hops := self._hops(event):
            hop = math.ceil(beat.share * hops - 1e-6)  # The one that is under way, or just made.
            if self._is_new((key, hop)) and (beat.timing.stops or self._unhurried):
                how = spoken("Press each square, and count with me!")
                self._say([NUMBERS[hop - 1]] if hop else self._once(how, beat), 1)
        elif beat.share >= _outcome_shown(beat) and self._is_new(key):
            if isinstance(event, events.Drew):
                how = spoken("Press the card to go on.")
                self._say([*self.lines_for(event), *self._once(how, beat)], CARD_SHOWN)
            elif self._unhurried or isinstance(event, events.Crowned):
                # The computer's die rolls meanwhile.
                self._say(self.lines_for(event), None if isinstance(event, events.TurnBegan) else 1)

    def _hops(self, event: events.Event) -> int:
        """Of a walk that is counted. Counting the others' too would make a race drag."""
        if not isinstance(event, events.Moved) or event.cause == "shortcut":
            return 0
        hops = abs(event.end - event.start)
        return hops if event.seat in self.people and hops <= len(NUMBERS) else 0

    def _once(self, how: str, beat: RaceBeat) -> list[str]:
        """How to send on a beat that waits, the first time that one does."""
        if not beat.timing.stops or how in self._explained:
            return []
        self._explained.add(how)
        return [tr(how)]

    def _is_new(self, moment: Hashable) -> bool:
        before, self._moment = self._moment, moment
        return moment != before

    def _say(self, lines: list[str], holds: float | None) -> None:
        if lines:
            self._holds = holds
            self.app.sound.tell(*lines)


def _outcome_shown(beat: RaceBeat) -> float:
    """The share from which a beat can be told, without giving away the winner of a fight."""
    return next((share for share, sound in beat.timing.sounds if sound == "cheer"), 0)
