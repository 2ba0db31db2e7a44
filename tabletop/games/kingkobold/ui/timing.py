"""How long each event of a race is shown, and how it sounds."""

from kingkobold import events
from kingkobold.state import View
from tabletop.games.kingkobold.ui.fights.routines import routine_for
from tabletop.games.kingkobold.ui.fights.tricks import TRICKS
from tabletop.screens.match.playback import Timing
from tabletop.ui.paint.easing import mix

HOP_SECONDS = 0.25
LONGEST_WALK = 3.5
CARD_SHOWN = 0.6  # The share of its beat at which a card waits to be dismissed.
PRESS_SECONDS = 2.5  # A guess at how long a person takes to see that it is their go, and press.
COMPUTER_READS = 3.2  # Seconds for which a computer's card is up, so that people can read it.
FIGHT_SECONDS = 4.8
ONLOOKERS_SHARE = 0.65  # Of the time, for a fight or a fall back in which nobody at this screen is.
ROUTINE_ENDS, TRICK_ENDS = 0.38, 0.72  # As shares of a fight's ending.


def timing(event: events.Event, counted: bool = False) -> Timing:
    match event:
        case events.Rolled() | events.RolledTwo():
            return Timing(1.05, [(0, "dice")])
        case events.Moved(cause="shortcut"):
            return Timing(1.1, [(0, "shortcut")])
        case events.Moved(_, start, end):
            hops = abs(end - start)
            names = [f"hop-{min(6, hop + 1)}" if end > start else "hop-back" for hop in range(hops)]
            sounds = [((hop + 0.6) / hops, name) for hop, name in enumerate(names)]
            stops = [hop / hops for hop in range(hops)] if counted else []
            return Timing(min(LONGEST_WALK, HOP_SECONDS * hops), sounds, stops)
        case events.Tied():
            return Timing(1.0, [(0, "tie")])
        case events.WentFirst():
            return Timing(1.6, [(0, "cheer")])
        case events.TurnBegan():
            return Timing(0.35, [(0, "turn")])
        case events.TurnMissed() | events.FellAsleep():
            return Timing(1.4, [(0, "snore")])
        case events.Swapped():
            return Timing(1.0, [(0, "swap")])
        case events.FightBegan():
            return Timing(0.7, [(0, "fight")])
        case events.FightWon():
            return Timing(FIGHT_SECONDS, [(TRICK_ENDS, "cheer"), (0.88, "sulk")])
        case events.Reshuffled():
            return Timing(1.0, [(0, "shuffle")])
        case events.DrewTwo():
            return Timing(1.2, [(0, "card-flip"), (0.15, "card-flip")])
        case events.Overshot():
            return Timing(2.2, [(0, "hop-6"), (0.4, "bad-card")])
        case events.RollsAgain():
            return Timing(0.6, [(0, "star")])
        case events.Crowned() | events.Finished():
            return Timing(1.4, [(0, "cheer")])
        case _:
            return Timing(1.5, [(0, "tie")])


def fight_timing(won: events.FightWon, after: View, figure: str) -> Timing:
    """With the sounds of its routine, and of the trick of the winner, who has that figure."""
    routine = [(at * ROUTINE_ENDS, name) for at, name in routine_for(after).sounds]
    trick = [(mix(ROUTINE_ENDS, TRICK_ENDS, at), name) for at, name in TRICKS[figure].sounds]
    return Timing(FIGHT_SECONDS, [*routine, *trick, *timing(won).sounds])


def card_timing(welcome: bool, by_person: bool) -> Timing:
    verdict = "good-card" if welcome else "bad-card"
    if by_person:
        return Timing(0.9, [(0, "card-flip"), (0.4, verdict)], [CARD_SHOWN])
    return Timing(COMPUTER_READS, [(0, "card-flip"), (0.12, verdict)])


def kept_card_timing(welcome: bool, by_person: bool) -> Timing:
    """Of the one of two that is kept. Whoever chose it has read it."""
    return Timing(1.2 if by_person else 2.4, [(0, "good-card" if welcome else "bad-card")])


def seconds_at_the_table(event: events.Event) -> float:
    """At normal speed, with a person at every seat."""
    if isinstance(event, events.Drew):
        return PRESS_SECONDS + COMPUTER_READS
    pressed = isinstance(event, events.Rolled | events.RolledTwo)
    return timing(event).seconds + PRESS_SECONDS * pressed
