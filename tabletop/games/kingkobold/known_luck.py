"""The dice and the order of the deck that a race's events tell of."""

from kingkobold import events
from kingkobold.model import Move
from kingkobold.state import State
from tabletop.play.retelling import KnownLuck


class RaceLuck(KnownLuck[State, Move, events.Event]):
    def arrange(self, state: State) -> None:
        self._pips: list[int] = []
        match self.coming:
            case events.Rolled(pips=pips):
                self._pips = [pips]
            case events.RolledTwo(pips=both):
                self._pips = list(both)
            case events.Drew(card=card):
                self.put_on_top(state.deck, [card])
            case events.DrewTwo(cards=cards):
                self.put_on_top(state.deck, cards)

    def randint(self, a: int, b: int) -> int:
        return self._pips.pop(0) if self._pips else a
