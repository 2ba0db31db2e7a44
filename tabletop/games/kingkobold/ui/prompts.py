"""Whom the table points at, and what its header, its big button and its news then say."""

from collections.abc import Sequence
from typing import NamedTuple

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.ui.cards import first_pictogram
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.pictograms import BACK, FORWARD
from tabletop.games.kingkobold.ui.timing import TRICK_ENDS
from tabletop.games.kingkobold.words import stride
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import Seat


class Prompt(NamedTuple):
    """What the big button says, and to whom."""

    seat: int
    words: str
    picture: str | None = None  # In place of the die.
    heading: int | None = None  # Of its arrow.
    backward: bool = False  # Its die sends the kobold back, so it is red.
    pips: int | None = None  # The roll that is being walked. It stays on show, to be counted.
    tumbling: float | None = None  # Seconds for which a guest's die has had no number.


def acting_seat(view: View, beat: RaceBeat | None) -> int:
    """The kobold to which something is happening, or that must act. All that points shows it."""
    match beat and beat.event:
        case events.FightWon(seat):
            return seat
        case event if (own := getattr(event, "seat", None)) is not None:
            return int(own)
    if view.to_act is not None:
        return view.to_act
    return view.active if view.winner is None else view.winner


def goes_back(view: View, beat: RaceBeat | None) -> bool:
    match beat and beat.event:
        case events.Moved(_, start, end):
            return end < start
        case events.FightWon():
            return False
    return view.phase is Phase.FALL_BACK


def header_lines(
    view: View, beat: RaceBeat | None, name: str, is_you: bool = False
) -> tuple[str, str]:
    """`is_you` is for a table between computers, where a guest may not know its kobold."""
    match beat and beat.event:
        case events.FightWon() if beat and beat.share < TRICK_ENDS:
            return name, tr("fights!")
        case events.Crowned() | events.FightWon():
            return name, tr("wins!")
        case events.Finished():
            return name, tr("made it!")
        case events.TurnMissed() | events.FellAsleep():
            return name, tr("sleeps")
    if view.phase is Phase.OVER:
        return name, tr("wins!") if view.winner is not None else ""
    if goes_back(view, beat):
        return name, tr("falls back")
    if is_you:
        return name, tr("your turn!")
    if view.phase in (Phase.OPENING, Phase.FIGHT):
        return name, tr("rolls!")
    return tr("{name}'s", name=name), tr("turn!")


def during(beat: RaceBeat, seat: Seat, layout: BoardLayout, way: Sequence[int]) -> Prompt:
    """`way` is the squares that the card on show leads over, from the one that is left."""
    who, figure = acting_seat(beat.after, beat), f"kobold/kobold-{seat.figure}"
    match beat.event:
        case events.Moved(_, start, end, "shortcut"):
            return Prompt(who, tr("A shortcut!"), FORWARD, layout.heading(start, end))
        case events.Moved(_, start, end, cause) if start != end:
            step = 1 if end > start else -1
            here = start + step * min(abs(end - start) - 1, int(beat.share * abs(end - start)))
            words, heading = stride(end - start), layout.heading(here, here + step)
            if cause == "card":
                return Prompt(who, words, FORWARD if step > 0 else BACK, heading)
            rolled = beat.previous and beat.previous.event
            pips = rolled.pips if isinstance(rolled, events.Rolled) else abs(end - start)
            return Prompt(who, words, None, heading, step < 0, pips)
        case events.Drew():
            words = tr("OK!") if beat.waiting else tr("A card!")
            return Prompt(who, words, first_pictogram(beat.after.effects), layout.heading_of(way))
        case events.Rolled(phase=Phase.FALL_BACK):
            return _falling_back(who, "", beat.after, layout)
        case events.Rolled() | events.RolledTwo():
            return Prompt(who, "")
    words, picture = _EVENTS.get(type(beat.event), ("", "{figure}-idle"))
    return Prompt(who, words and tr(words), picture.format(figure=figure))


_EVENTS: dict[type[events.Event], tuple[str, str]] = {
    events.DrewTwo: ("", "kobold/card-back"),
    events.Reshuffled: ("", "kobold/card-back"),
    events.Swapped: (mark("Swap places!"), "kobold/picto-swap"),
    events.TurnMissed: (mark("Zzz…"), "kobold/picto-miss-turn"),
    events.FellAsleep: (mark("Zzz…"), "kobold/picto-miss-turn"),
    events.RollsAgain: (mark("Roll again"), "kobold/picto-roll-again"),
    events.WentFirst: (mark("Off we go!"), "{figure}-hop"),
    events.FightBegan: (mark("Fight!"), "kobold/fight-cloud"),
    events.FightWon: (mark("Fight!"), "kobold/fight-cloud"),
    events.Tied: ("", "kobold/picto-roll-again"),
    events.Overshot: (mark("Too far!"), "kobold/picto-too-far"),
    events.Fizzled: ("", "kobold/puff"),
    events.Crowned: ("", "kobold/crown"),
    events.Finished: ("", "{figure}-cheer"),
}


def call_to_act(view: View, seat: Seat, is_here: bool, layout: BoardLayout) -> Prompt:
    """Between events. `is_here` says that a person at this screen has that seat."""
    who = acting_seat(view, None)
    if view.to_act is None:
        return Prompt(who, "", "kobold/puff" if view.winner is None else "kobold/crown")
    if not is_here:
        return Prompt(
            who, tr("{name} is playing", name=seat.title), f"kobold/kobold-{seat.figure}-idle"
        )
    match view.phase:
        case Phase.DRAW:
            return Prompt(who, tr("Take a card!"), "kobold/card-back")
        case Phase.KEEP:
            return Prompt(who, tr("Choose one!"), "kobold/picto-two-cards")
        case Phase.FALL_BACK:
            return _falling_back(who, tr("Roll to fall back"), view, layout)
        case Phase.FIGHT:
            return Prompt(who, tr("Roll to fight!"))
    return Prompt(who, tr("Roll!"))


def held_up(view: View, seat: Seat) -> Prompt:
    """The line is down, so that seat may not be playing at all."""
    return Prompt(acting_seat(view, None), tr("Waiting…"), f"kobold/kobold-{seat.figure}-idle")


def while_unanswered(
    view: View, seat: Seat, kind: type | None, tumbling: float | None, layout: BoardLayout
) -> Prompt:
    """A guest's, until its host tells an event of that kind."""
    who = acting_seat(view, None)
    if kind is events.Rolled:
        back = view.phase is Phase.FALL_BACK
        rolling = _falling_back(who, "", view, layout) if back else Prompt(who, "")
        return rolling._replace(tumbling=tumbling)
    if kind in (events.Drew, events.DrewTwo):
        return Prompt(who, tr("A card!") if kind is events.Drew else "", "kobold/card-back")
    return Prompt(who, "", f"kobold/kobold-{seat.figure}-idle")


def _falling_back(seat: int, words: str, view: View, layout: BoardLayout) -> Prompt:
    square = view.positions[seat]
    return Prompt(seat, words, None, layout.heading(square, square - 1), backward=True)


def news(beat: RaceBeat | None, names: Sequence[str]) -> str:
    match beat and beat.event:
        case events.TurnMissed(seat):
            return tr("{name} sleeps through this turn.", name=names[seat])
        case events.FellAsleep(seat):
            return tr("{name} will miss a turn.", name=names[seat])
        case events.Overshot():
            return tr("Only the exact number reaches the Ruby.")
        case events.Fizzled():
            return tr("There is nothing ahead, so nothing happens.")
        case events.Reshuffled():
            return tr("The cards are shuffled.")
        case events.Crowned(seat) if beat and beat.after.phase is not Phase.OVER:
            return tr("{name} wins! The others race on.", name=names[seat])
        case events.CalledOff() if beat and beat.after.winner is None:
            return tr("Nobody can reach the Ruby. It's a draw!")
        case events.CalledOff():
            return tr("The race is called off.")
    return ""
