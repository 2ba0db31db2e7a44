"""How a game ended, as it is told to the people at this screen."""

from tabletop.i18n.translate import tr
from tabletop.play.protocols import Kit
from tabletop.play.seats import LEVEL_NAMES
from tabletop.play.setup import MatchSetup


def own_verdict(setup: MatchSetup[Kit], winner: int | None) -> str | None:
    """None after a draw, and where "you" would be nobody or could be either of two."""
    if winner is None or len(setup.people) != 1:
        return None
    if winner not in setup.people:
        return tr("You lost")
    rival, *others = (seat for number, seat in enumerate(setup.seats) if number != winner)
    if rival.kind in LEVEL_NAMES and all(other.kind == rival.kind for other in others):
        return tr("You beat {level}", level=tr(LEVEL_NAMES[rival.kind]))
    if others or rival.name in setup.game.figures.values():
        return tr("You won")
    return tr("You beat {name}", name=rival.title)


def resignation(setup: MatchSetup[Kit], seat: int) -> str:
    if setup.people == [seat]:
        return tr("You resigned")
    return tr("{name} resigned", name=setup.names[seat])
