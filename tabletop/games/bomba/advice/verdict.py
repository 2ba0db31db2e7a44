"""Says when a duel is won or lost. Only what the player's own view proves is called certain."""

from bomba import SULTAN, events
from bomba.moves import Choose, Fight, Fly, Place, Play, Take
from bomba.state import WINNER
from bomba.strength import toughness
from bomba.tactics import forced
from bomba.tactics.hand_value import UNSEEN
from bomba.tactics.masked_state import hidden_planets, masked_state
from bomba.view import view_of
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.advice.comparison import Comparison
from tabletop.games.bomba.advice.outlook import Outlook, outlook
from tabletop.i18n.translate import tr

ALMOST_SURE, LIKELY, LITTLE_HOPE = 0.97, 0.7, 0.015


def next_step(both: Comparison) -> str:
    """Where the move is the first of several, what it leads up to."""
    moves = both.mine.moves
    action = both.mine.action or moves[-1]
    if isinstance(moves[0], Choose) and len(both.mine.landed) > 1:
        return tr("Start with this one.")
    match None if action == moves[0] else action:
        case Fight() if planet := _flies_on_to(both.mine):
            return tr(
                "First this; another card then takes the Eagle on to the fight on {planet}.",
                planet=both.planet(planet),
            )
        case Fight() if power := _power_needed(both.mine):
            return tr("First this, for its +{amount} in the fight.", amount=power)
        case Fight():
            return tr("First this, then fight.")
        case Fly(planet):
            return tr("First this, then fly to {planet}.", planet=both.planet(planet))
        case Place():
            return tr("First this, then land.")
        case Take():
            return tr("First this, then take the planet.")
        case Play(card):
            return tr("First this, then {card}.", card=both.card(card))
    return ""


def _flies_on_to(line: Outlook) -> str | None:
    """Where the fight is, if the first move leaves the Eagle somewhere else."""
    eagle = outlook(line.cards, line.before, line.moves[:1]).end.eagle
    return next((fight.planet for fight in line.all(events.Fought) if fight.planet != eagle), None)


def _power_needed(line: Outlook) -> int:
    """What the first card adds to the fight, if the fight would be lost without it."""
    first = line.moves[0]
    effects = line.cards.tricks[first.card].effects if isinstance(first, Play) else ()
    power = sum(effect.amount for effect in effects if effect.kind == "power")
    for fight in line.all(events.Fought):
        if fight.strength - power < toughness(line.cards, fight.planet, fight.aliens):
            return power
    return 0


def winning_now(both: Comparison) -> str:
    mine = both.mine
    if WINNER.get(mine.end.ending) != both.view.active:
        return ""
    if len(mine.moves) == 1:
        return tr("This wins the duel!")
    last = both.wording.move(mine.moves[-1])
    return tr("Start here, and win this turn! The last step: {move}", move=last)


def certain_end(both: Comparison) -> Sliced[str]:
    """Of a duel that one more turn decides."""
    mine, view = both.mine, both.view
    if (yield from forced.is_lost(both.cards, view)):
        if view.active == SULTAN:
            return tr(
                "The duel is lost, whatever you do: the Captain has all he needs in plain view."
            )
        if not mine.full:
            return tr(
                "The duel is lost, whatever you do: the Sultan has all he needs in plain view."
            )
        return tr(
            "The duel is lost, whatever you do: the Sultan can take {planet} next turn.",
            planet=both.planet(mine.full[0]),
        )
    if (yield from _cannot_be_stopped(mine)):
        return tr("This wins: you can see your opponent's hand, and nothing in it can stop you.")
    return ""


def _cannot_be_stopped(line: Outlook) -> Sliced[bool]:
    if line.is_open or line.end.ending or any(map(forced.is_luck, line.told)) or line.lucky:
        return False
    state = masked_state(line.end, hidden_planets(line.cards, line.end))
    if UNSEEN in state.hands[state.active]:
        return False
    return (yield from forced.is_lost(line.cards, view_of(line.cards, state, state.active)))


def likely_end(both: Comparison, rated: float) -> tuple[str, bool]:
    """The words, and whether they are all there is to say. `rated` is a second opinion.

    The net may misjudge a deck, so most of the trials must also have come to that end.
    """
    if not (prospect := both.mine.prospect):
        return "", False
    if min(prospect.chance, rated) >= ALMOST_SURE and prospect.wins >= LIKELY:
        return tr("You have almost surely won."), False
    if (hope := max(prospect.chance, rated)) > 1 - ALMOST_SURE:
        return "", False
    if prospect.loses < LIKELY:
        return tr("It looks all but lost.") if hope < LITTLE_HOPE else "", False
    if prospect.loses < ALMOST_SURE or both.mine.is_open:
        return tr("You have almost surely lost."), False
    if both.view.active == SULTAN:
        return tr("You have almost surely lost: expect the Captain to win next turn."), True
    return tr("You have almost surely lost: expect the Sultan to win next turn."), True


def planet_left(both: Comparison) -> Sliced[str]:
    """Either player would ask why a full planet is left as it is."""
    mine = both.mine
    left = [planet for planet in mine.full if both.view.site(planet).can_be_taken]
    if not left or mine.is_open or mine.taken or both.view.pending:
        return ""
    name = both.planet(left[0])
    if both.view.active == SULTAN:
        if mine.prospect and mine.prospect.still_full >= LIKELY:
            return tr("{planet} can wait.", planet=name)
        return tr("Don't take {planet} yet.", planet=name)
    if (yield from forced.cannot_save(both.cards, both.view, left[0])):
        return tr("{planet} can't be saved.", planet=name)
    return tr("Let {planet} go.", planet=name)
