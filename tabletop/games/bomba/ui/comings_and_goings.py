"""Which pieces an event brings, takes away or draws the eye to."""

from collections.abc import Sequence

from bomba import SULTAN, Cards, events
from tabletop.games.bomba.ui.actors import FACE_DOWN

CLOSING_UP = 0.76  # The share of an event by which it has carried aliens off their planet.


def carried_in(event: events.Event, scripted: bool) -> tuple[Sequence[str], int | None]:
    """What its animation brings, and to whose hand, if not to a planet. The rest just glide."""
    match event:
        case events.Drew(seat, count, cards) if scripted:
            return cards or [FACE_DOWN] * count, seat
        case events.Recovered(seat, card):
            return [card], seat
        case events.SentBack(alien=alien):
            return [alien], SULTAN
        case events.Revealed(seat, cards):
            return cards, seat
        case events.Placed(_, (alien, *_)) | events.AlienMoved(alien=alien) if scripted:
            return [alien], None
    return (), None


def alien_to_show(event: events.Event) -> tuple[str, str] | None:
    """Its planet, and itself: a horde must turn to its page."""
    match event:
        case (
            events.Placed(planet, (alien, *_))
            | events.AlienMoved(alien=alien, end=planet)
            | events.Summoned(planet, alien)
            | events.Triggered(planet, str(alien))
            | events.TrapSprung(planet, _, alien)
        ):
            return planet, alien
    return None


def gap_kept_on(event: events.Event, share: float, cards: Cards) -> str | None:
    """The planet whose aliens must not yet close up: one is leaving, or will act where it fell."""
    fallen: Sequence[str] = ()
    match event:
        case events.Triggered(planet, str(), ability) if ability.when == "defeated":
            return planet
        case events.Fought(planet, aliens):
            fallen = aliens
        case events.Eliminated(planet, alien):
            fallen = [alien]
        case events.AlienMoved(start=planet) | events.SentBack(planet=planet):
            pass
        case _:
            return None
    acts = any(each.when == "defeated" for name in fallen for each in cards.aliens[name].abilities)
    return planet if acts or share < CLOSING_UP else None
