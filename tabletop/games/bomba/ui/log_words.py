"""The duel put into words: the log's entries, and the line shown between turns."""

from typing import TYPE_CHECKING

from bomba import events
from tabletop.games.bomba.ui.log import LogEntry
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.i18n.translate import coloured, tr
from tabletop.ui.paint.typesetting import Text

if TYPE_CHECKING:
    from tabletop.games.bomba.ui.scene import DuelScene


def entry_for(duel: "DuelScene", event: events.Event, brief: bool = False) -> LogEntry | None:
    if not (deed := duel.pieces.wording.deed(event, brief)):
        return None
    own = deed.seat == duel.playback.seat and not duel.watching
    words = deed.told(None if own else duel.names[deed.seat], COLOURS[deed.seat])
    return LogEntry(words, deed.picture)


def log_entries(duel: "DuelScene", last: int | None = None) -> list[LogEntry]:
    entries: list[LogEntry] = []
    for event in duel.playback.past_events():
        if entry := entry_for(duel, event, brief=last is not None):
            entries.append(entry)
        if len(entries) == last:
            break
    return entries[::-1]


def commentary(duel: "DuelScene") -> Text:
    view, beat = duel.playback.view, duel.playback.beat
    if beat and (entry := entry_for(duel, beat.event)):
        return entry.words
    name, drawing = duel.names[view.active], beat and isinstance(beat.event, events.Drew)
    if view.ending:
        return tr("The duel is over.")
    if duel.handing_over:
        return tr("Your turn is over. Now it's {name}'s.", name=name)
    if view.active == view.seat and not duel.watching:
        return tr("You draw.") if drawing else tr("Your turn.")
    doing = tr("{name} draws.") if drawing else tr("{name} is playing…")
    if duel.watching and not beat:
        doing = tr("{name} is next.")
    elif duel.thinking:
        doing = tr("{name} is thinking") + "." * (1 + int(duel.app.now * 4) % 3)
    return coloured(doing, name=(name, COLOURS[view.active]))
