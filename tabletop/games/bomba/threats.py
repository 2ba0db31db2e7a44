"""What on the table would win the duel at one stroke, and when a full planet can be taken."""

from bomba import SULTAN
from bomba.state import victory
from bomba.view import SiteView, View
from tabletop.games.bomba.move_choices import Choices


def is_last_needed(view: View, planet: str) -> bool:
    return victory(view.goal, (*view.taken, planet), ()) is not None


def wins_if_taken(view: View, site: SiteView) -> bool:
    return site.can_be_taken and not view.ending and is_last_needed(view, site.planet)


def wins_if_defeated(view: View, alien: str) -> bool:
    return not view.ending and victory(view.goal, (), (*view.trophies, alien)) is not None


def threatens(view: View, seat: int) -> bool:
    if seat == SULTAN:
        return any(wins_if_taken(view, site) for site in view.sites)
    # A mission's target may stand there all game, out of anyone's reach.
    aliens = {alien for site in view.sites for alien in site.aliens} - {view.goal.defeat}
    return any(wins_if_defeated(view, alien) for alien in aliens)


def takes_this_turn(choices: Choices, planet: str) -> bool:
    """Whether the Sultan can take it now, or once the free card that he is playing is done."""
    view = choices.view
    if view.active != SULTAN:
        return False
    if view.pending:
        return choices.rules.cards.tricks[view.played[-1]].star
    return planet in choices.open_planets
