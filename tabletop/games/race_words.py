"""King Kobold's events and effects, in words."""

from collections.abc import Callable, Sequence

from kingkobold import Effect, events
from tabletop.content.board import Board
from tabletop.content.kobold_deck import KoboldCard


def caption(effect: Effect) -> str:
    match effect.kind:
        case "move":
            return f"Forward {effect.squares}" if effect.squares >= 0 else f"Back {-effect.squares}"
        case "leader_back":
            return f"Leader back {effect.squares}"
        case "roll_again":
            return "Roll again"
        case "miss_turn":
            return "Miss a turn"
        case "swap":
            return "Swap places"
        case "next_star":
            return "Next Star"


def narrate(
    event: events.Event, names: Sequence[str], board: Board, card_of: Callable[[str], KoboldCard]
) -> str | None:
    match event:
        case events.Rolled(seat, pips):
            return f"{names[seat]} rolled {pips}."
        case events.Tied():
            return "A tie."
        case events.WentFirst(seat):
            return f"{names[seat]} goes first."
        case events.TurnMissed(seat):
            return f"{names[seat]} missed a turn."
        case events.Moved(seat, start, end, cause):
            place = {0: "START", len(board.squares) - 1: "the Ruby"}.get(end, f"square {end}")
            way = "went back" if end < start else "moved"
            return (
                f"{names[seat]} {'took the shortcut' if cause == 'shortcut' else way} to {place}."
            )
        case events.Swapped(seat, other):
            return f"{names[seat]} swapped places with {names[other]}."
        case events.FightBegan(challenger, holder):
            return f"{names[challenger]} fights {names[holder]}."
        case events.FightWon(winner):
            return f"{names[winner]} won the fight."
        case events.Reshuffled():
            return "The cards were shuffled."
        case events.Drew(seat, name):
            card = card_of(name)
            effects = ", ".join(caption(effect) for effect in card.for_engine().effects)
            return f"{names[seat]} drew {card.name} ({effects})."
        case events.Fizzled():
            return "Nothing happened."
        case events.Crowned(seat):
            return f"{names[seat]} is crowned."
        case events.CalledOff():
            return "The race is a draw."
        case _:
            return None
