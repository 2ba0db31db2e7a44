"""The duel put into words: the log's entries, and the line shown between turns."""

from collections.abc import Sequence
from typing import NamedTuple

from bomba import events
from bomba.view import View
from tabletop.games.bomba.ui.log import LogEntry
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.games.bomba.words import Wording
from tabletop.screens.match.playback import Playback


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
