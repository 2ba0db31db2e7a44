"""What the storyteller says in a race. Of several lines for one thing, each takes its turn."""

from collections import Counter
from collections.abc import Sequence

from kingkobold import Effect, events
from kingkobold.state import Phase, View
from tabletop.content.deck_file import in_language
from tabletop.games.kingkobold.deck import KoboldCard
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.kobold_names import about, call
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr, trn

MOST_COUNTED = 12  # A longer walk is neither said nor clicked along.
NUMBERS = [str(number) for number in range(1, MOST_COUNTED + 1)]

_YOUR_TURN = (
    spoken("{kobold}, it's your turn. Roll the die!"),
    spoken("Your turn, {kobold}!"),
    spoken("Off you go, {kobold}!"),
    spoken("{kobold}, give it a roll!"),
    spoken("Now you, {kobold}!"),
)
_THEIR_TURN = (
    spoken("Here comes {kobold}."),
    spoken("Now it's {kobold}."),
    spoken("{kobold} is next."),
)
_ONCE_MORE = (spoken("Roll once more!"), spoken("Have another go!"))
# Each follows the kobold's name.
_ORDERS = {
    Phase.OPENING: (spoken("Roll to see who goes first."),),
    Phase.FIGHT: (spoken("Roll to fight!"), spoken("Roll a big number!")),
    Phase.FALL_BACK: (
        spoken("Roll to see how far back you hop."),
        spoken("Never mind! Roll, and hop back."),
    ),
}
_DRAW = (
    spoken("A Star! Take a card."),
    spoken("You found a Star. Pick up a card!"),
    spoken("Take a card. What will it be?"),
)
_PICK = (spoken("Two dice! Choose the one you like."), spoken("Which die will you choose?"))
_SHORTCUT = (spoken("A shortcut! Hold on tight!"), spoken("Hooray, a shortcut!"))
_FIGHT = (
    spoken("Two on one square! It's a fight!"),
    spoken("Oh dear. Here comes a fight!"),
    spoken("There's only room for one!"),
)
_TOO_FAR = (spoken("Too far! You need just the right number."), spoken("Too far! Try next time."))


def effect_line(effect: Effect) -> str:
    """It fits anybody's card, so it gives no order."""
    count = abs(effect.squares)
    match effect.kind:
        case "move" if effect.squares < 0:
            return trn("Back {count} square.", "Back {count} squares.", count)
        case "move":
            return trn("Forward {count} square!", "Forward {count} squares!", count)
        case "leader_back":
            return trn(
                "The leader goes back {count} square!",
                "The leader goes back {count} squares!",
                count,
            )
        case "roll_again":
            return tr(spoken("That's an extra roll!"))
        case "miss_turn":
            return tr(spoken("Miss a turn."))
        case "swap":
            return tr(spoken("Swap places with the kobold ahead!"))
        case "next_star":
            return tr(spoken("On to the next Star!"))


def card_lines(card: KoboldCard, story: bool = True) -> list[str]:
    """A card with no effect has only its story to tell."""
    effects = map(effect_line, card.for_engine().effects)
    return [card.name, in_language(card.text) if story or not card.effects else "", *effects]


class RaceLines:
    def __init__(self, kit: RaceKit, figures: Sequence[str], people: Sequence[int]) -> None:
        self._kit, self._figures, self._people = kit, figures, people
        self._times: Counter[Sequence[str]] = Counter()

    def _next_of(self, lines: Sequence[str]) -> str:
        self._times[lines] += 1
        return lines[(self._times[lines] - 1) % len(lines)]

    def prompt(self, seat: int, view: View) -> list[str]:
        """What the person in that seat must do."""
        figure = self._figures[seat]
        match view.phase:
            case Phase.MOVE if view.cards_this_turn:
                return [tr(self._next_of(_ONCE_MORE))]
            case Phase.MOVE:
                return [about(figure, self._next_of(_YOUR_TURN))]
            case Phase.DRAW:
                return [tr(self._next_of(_DRAW))]
            case Phase.PICK:
                return [tr(self._next_of(_PICK))]
            case Phase.KEEP:
                one, other = (card_lines(self._kit.card(c), False) for c in view.discards[-2:])
                choose = tr(spoken("Two cards! Choose the one you like."))
                return [choose, *one, tr(spoken("Or this one:")), *other]
        return [call(figure), tr(self._next_of(_ORDERS[view.phase]))]

    def news(self, event: events.Event) -> list[str]:
        figures = self._figures
        match event:
            case events.Drew(seat, card):
                return card_lines(self._kit.card(card), story=seat in self._people)
            case events.TurnBegan(seat) if seat not in self._people:
                return [about(figures[seat], self._next_of(_THEIR_TURN))]
            case events.Tied():
                return [tr(spoken("It's a tie! Roll again."))]
            case events.WentFirst(seat):
                return [about(figures[seat], spoken("{kobold} goes first!"))]
            case events.TurnMissed(seat):
                return [about(figures[seat], spoken("{kobold} is fast asleep."))]
            case events.Moved(cause="shortcut"):
                return [tr(self._next_of(_SHORTCUT))]
            case events.FightBegan():
                return [tr(self._next_of(_FIGHT))]
            case events.FightWon(seat):
                return [about(figures[seat], spoken("{kobold} wins!"))]
            case events.Overshot():
                return [tr(self._next_of(_TOO_FAR))]
            case events.Fizzled():
                return [tr(spoken("But this time, nothing happens."))]
            case events.Crowned(seat):
                hooray = tr(spoken("Hooray for the new King!"))
                return [about(figures[seat], spoken("{kobold} has reached the Ruby!")), hooray]
            case events.Finished(seat):
                well_done = tr(spoken("Well done!"))
                return [about(figures[seat], spoken("{kobold} has reached the Ruby!")), well_done]
            case events.CalledOff():
                return [tr(spoken("Nobody can reach the Ruby. It's a draw!"))]
        return []
