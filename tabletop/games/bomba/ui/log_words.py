"""The duel put into words: the log's entries, and the line shown between turns."""

from collections.abc import Sequence
from typing import NamedTuple

from bomba import events
from bomba.view import View
from tabletop.games.bomba.ui.log import LogEntry
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.games.bomba.words import Wording
from tabletop.i18n.translate import coloured, tr
from tabletop.screens.match.playback import Playback
from tabletop.ui.paint.typesetting import Text


class Commentator(NamedTuple):
    wording: Wording
    playback: Playback[events.Event, View]
    names: Sequence[str]
    watching: bool

    def entry_for(self, event: events.Event, brief: bool = False) -> LogEntry | None:
        if not (deed := self.wording.deed(event, brief)):
            return None
        own = deed.seat == self.playback.seat and not self.watching
        words = deed.told(None if own else self.names[deed.seat], COLOURS[deed.seat])
        return LogEntry(words, deed.picture)

    def log_entries(self, last: int | None = None) -> list[LogEntry]:
        entries: list[LogEntry] = []
        for event in self.playback.past_events():
            if entry := self.entry_for(event, brief=last is not None):
                entries.append(entry)
            if len(entries) == last:
                break
        return entries[::-1]

    def between_turns(self, handing_over: bool, thinking: bool, now: float) -> Text:
        view, beat = self.playback.view, self.playback.beat
        if beat and (entry := self.entry_for(beat.event)):
            return entry.words
        name, drawing = self.names[view.active], beat and isinstance(beat.event, events.Drew)
        if view.ending:
            return tr("The duel is over.")
        if handing_over:
            return tr("Your turn is over. Now it's {name}'s.", name=name)
        if view.active == view.seat and not self.watching:
            return tr("You draw.") if drawing else tr("Your turn.")
        doing = tr("{name} draws.") if drawing else tr("{name} is playing…")
        if self.watching and not beat:
            doing = tr("{name} is next.")
        elif thinking:
            doing = tr("{name} is thinking") + "." * (1 + int(now * 4) % 3)
        return coloured(doing, name=(name, COLOURS[view.active]))
