"""The race, for a player who follows it by the screen reader."""

from collections.abc import Sequence
from typing import NamedTuple

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.cards import CardFace
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.words import narrate, place
from tabletop.i18n.translate import mark, tr

CALLS = {
    Phase.OPENING: mark("{name}, roll to see who goes first."),
    Phase.MOVE: mark("{name}, roll the die."),
    Phase.FIGHT: mark("{name}, roll to fight!"),
    Phase.FALL_BACK: mark("{name}, roll to fall back."),
    Phase.DRAW: mark("{name}, take a card."),
    Phase.PICK: mark("{name}, choose a die."),
    Phase.KEEP: mark("{name}, choose a card."),
}


class SpokenWords(NamedTuple):
    kit: RaceKit
    names: Sequence[str]

    def news(self, event: events.Event, after: View) -> str | None:
        news = narrate(event, self.names, self.kit.board, self.kit.card)
        if isinstance(event, events.Drew):
            return f"{news} {CardFace.of(self.kit.card(event.card)).story}"
        if isinstance(event, events.Swapped):
            places = (self._where(seat, after) for seat in (event.seat, event.other))
            return " ".join([f"{news}", *places])
        return news

    def call(self, seat: int, view: View) -> str:
        return tr(CALLS[view.phase], name=self.names[seat])

    def standings(self, view: View) -> list[str]:
        places = [self._where(seat, view) for seat in range(len(self.names))]
        return [*places, tr("The Ruby is square {number}.", number=len(self.kit.board.squares) - 1)]

    def leads(self, pips: int, square: int) -> str:
        return tr("A {pips} leads to {place}.", pips=pips, place=place(self.kit.board, square))

    def _where(self, seat: int, view: View) -> str:
        square = place(self.kit.board, view.positions[seat])
        return tr("{name} is on {place}.", name=self.names[seat], place=square)


def how_to_go_on(beat: RaceBeat) -> str:
    if isinstance(beat.event, events.Moved):
        return tr("Hop to square number {count} of this move.", count=beat.passed + 1)
    return tr("Press Space to go on.")
