"""The duel put into words, as the log's entries."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from bomba import events
from bomba.view import View
from tabletop.games.bomba.ability_words import ability_effect
from tabletop.games.bomba.ui.log import LogEntry
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.games.bomba.words import Wording, signed
from tabletop.i18n.translate import coloured, tr
from tabletop.screens.match.playback import Playback
from tabletop.ui.widgets.skin import GOLD


class Commentator(NamedTuple):
    wording: Wording
    playback: Playback[events.Event, View]
    names: Sequence[str]
    watching: bool

    def entry_for(self, event: events.Event) -> LogEntry | None:
        """Of the event on show."""
        beat = self.playback.latest
        before = beat.previous.event if beat and beat.previous else None
        if isinstance(before, events.TrapSprung):
            return self._entry(before, None)  # The trap did it, perhaps in the other's turn.
        return self._entry(event, before)

    def log_entries(self, last: int | None = None) -> list[LogEntry]:
        entries: list[LogEntry] = []
        for event, before in self._logged():
            if entry := self._entry(event, before, brief=last is not None):
                entries.append(entry)
            if len(entries) == last:
                break
        return entries[::-1]

    def _logged(self) -> Iterator[tuple[events.Event, events.Event | None]]:
        """Backwards, each with the event before it. An ability or a trap gets a single entry."""
        for event, before in pairwise(chain(self.playback.past_events(), [None])):
            # What an ability did names it, but for a draw, which has no entry of its own.
            told_later = isinstance(event, events.Triggered) and event.ability.kind != "draw"
            if event and not told_later and not isinstance(before, events.TrapSprung):
                yield event, before

    def _entry(
        self, event: events.Event, before: events.Event | None, brief: bool = False
    ) -> LogEntry | None:
        if not (deed := self.wording.deed(event, brief)):
            return None
        if isinstance(event, events.Triggered) and event.ability.kind == "draw":
            effect = ability_effect(event.ability, on_planet=event.alien is None)
            return LogEntry(((f"{deed.blanks['card']}: ", GOLD), (effect, None)), deed.picture)
        own = deed.seat == self.playback.seat and not self.watching
        words = deed.told(None if own else self.names[deed.seat], COLOURS[deed.seat])
        if not isinstance(before, events.Triggered):
            return LogEntry(words, deed.picture)
        cards, planet = self.wording.cards, self.wording.planets[before.planet]
        owner = cards[before.alien] if before.alien else planet
        if outcome := _outcome(event, before):
            moved = (
                isinstance(event, events.Eliminated | events.Summoned | events.SentBack)
                and event.alien
            )
            alien = cards[moved].name if moved else ""
            blanks = {
                "alien": alien,
                "planet": planet.name,
                "change": signed(before.ability.amount),
            }
            plain = {blank: (text, None) for blank, text in blanks.items()}
            return LogEntry(coloured(outcome, card=(owner.name, GOLD), **plain), owner.picture)
        return LogEntry(((f"{owner.name}: ", GOLD), *words), owner.picture)


def _outcome(event: events.Event, trigger: events.Triggered) -> str | None:
    """For what no player did. Its blanks are not filled in."""
    match event:
        case events.Marked() if trigger.alien:
            return tr("{card} gave {planet} {change} Strength.")
        case events.Marked():
            return tr("{card} got {change} Strength.")
        case events.EagleMoved():
            return tr("{card} drove the Eagle into space.")
        case events.Eliminated():
            return tr("{card} knocked out {alien}.")
        case events.Summoned():
            return tr("{card} brought back {alien}.")
        case events.SentBack() if trigger.alien:
            return tr("{card} returned to the Sultan's hand.")
        case events.SentBack():
            return tr("{card} sent {alien} back to the Sultan's hand.")
    return None
