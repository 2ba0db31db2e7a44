"""King Kobold's events and effects, in words."""

from collections.abc import Callable, Sequence

from kingkobold import Effect, events
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.deck import KoboldCard
from tabletop.i18n.translate import tr


def stride(squares: int) -> str:
    if squares < 0:
        return tr("Back {squares}", squares=-squares)
    return tr("Forward {squares}", squares=squares)


def caption(effect: Effect) -> str:
    match effect.kind:
        case "move":
            return stride(effect.squares)
        case "leader_back":
            return tr("Leader back {squares}", squares=effect.squares)
        case "roll_again":
            return tr("Roll again")
        case "miss_turn":
            return tr("Miss a turn")
        case "swap":
            return tr("Swap places")
        case "next_star":
            return tr("Next Star")


def captions(effects: Sequence[Effect]) -> str:
    return ", ".join(map(caption, effects)) or tr("Just for fun")


def place(board: Board, square: int) -> str:
    match board.squares[square].kind:
        case "start":
            return tr("START")
        case "ruby":
            return tr("the Ruby")
        case "star":
            return tr("square {number}, a Star", number=square)
        case "arrow":
            return tr("square {number}, an Arrow", number=square)
    return tr("square {number}", number=square)


def narrate(
    event: events.Event, names: Sequence[str], board: Board, card_of: Callable[[str], KoboldCard]
) -> str | None:
    match event:
        case events.Rolled(seat, pips):
            return tr("{name} rolled {pips}.", name=names[seat], pips=pips)
        case events.RolledTwo(seat, (one, other)):
            return tr("{name} rolled {one} and {other}.", name=names[seat], one=one, other=other)
        case events.Overshot(seat):
            return tr("Too far! {name} needs the exact number.", name=names[seat])
        case events.Tied():
            return tr("A tie.")
        case events.WentFirst(seat):
            return tr("{name} goes first.", name=names[seat])
        case events.TurnMissed(seat):
            return tr("{name} missed a turn.", name=names[seat])
        case events.Moved(seat, start, end, cause):
            blanks = {"name": names[seat], "place": place(board, end)}
            if cause == "shortcut":
                return tr("{name} took the shortcut to {place}.", **blanks)
            if end < start:
                return tr("{name} went back to {place}.", **blanks)
            return tr("{name} moved to {place}.", **blanks)
        case events.Swapped(seat, other):
            return tr("{name} swapped places with {other}.", name=names[seat], other=names[other])
        case events.FightBegan(challenger, holder):
            return tr("{name} fights {other}.", name=names[challenger], other=names[holder])
        case events.FightWon(winner):
            return tr("{name} won the fight.", name=names[winner])
        case events.Reshuffled():
            return tr("The cards were shuffled.")
        case events.Drew(seat, name):
            card = card_of(name)
            does = captions(card.for_engine().effects)
            return tr("{name} drew {card} ({does}).", name=names[seat], card=card.name, does=does)
        case events.DrewTwo(seat, (first, second)):
            one_card, other_card = card_of(first).name, card_of(second).name
            return tr(
                "{name} drew {one} and {other}.", name=names[seat], one=one_card, other=other_card
            )
        case events.Fizzled():
            return tr("Nothing happened.")
        case events.Crowned(seat):
            return tr("{name} is crowned.", name=names[seat])
        case events.Finished(seat):
            return tr("{name} reached the Ruby.", name=names[seat])
        case events.CalledOff():
            return tr("The race is called off.")
        case _:
            return None
