"""How one of the Sultan's turns comes nearer to the planets than another."""

from collections.abc import Iterator

from bomba import events
from bomba.moves import Play
from bomba.strength import eagle_bonus
from tabletop.games.bomba.advice.comparison import (
    CLEAR_ODDS,
    SAFE_MARGIN,
    Comparison,
    Difference,
    odds,
)
from tabletop.games.bomba.advice.outlook import Outlook, lack, without
from tabletop.i18n.translate import tr, trn


def differences(both: Comparison) -> Iterator[Difference]:
    for find in (_conquest, _filling, _progress, _weakening, _next_conquest, _exchange):
        yield from find(both)


def _conquest(both: Comparison) -> Iterator[Difference]:
    for planet in without(both.mine.taken, both.other.taken):
        point = tr(
            "This takes {planet}, making {taken} of {goal}",
            planet=both.planet(planet),
            taken=len(both.mine.end.taken),
            goal=both.view.goal.planets,
        )
        contrast = tr("{other} would give the Captain a turn to save it", other=both.rival)
        if planet not in both.other.full:
            contrast = tr("{other} would take nothing", other=both.rival)
        elif _spare(both.other, planet) >= SAFE_MARGIN:
            contrast = tr("{other} would leave those aliens open to attack", other=both.rival)
        if both.other.taken and both.other.end.eagle == planet:
            contrast = tr("{other} would leave it under the Eagle", other=both.rival)
        yield Difference(6 if both.other.taken else 25, point, contrast)


def _spare(line: Outlook, planet: str) -> int:
    """The Strength that the aliens can lose and still take it, with the Eagle there."""
    arriving = 0 if line.end.eagle == planet else eagle_bonus(line.cards, planet)
    return -lack(line.sites[planet]) - arriving


def _filling(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine, both.other, both.rival
    for planet in mine.full:
        name, spare = both.planet(planet), _spare(mine, planet)
        if other.taken or lack(mine.sites[planet]) >= lack(both.view.site(planet)):
            continue
        point = tr("This fills {planet}, to be taken next turn", planet=name)
        if both.view.site(planet).can_be_taken:
            over = -lack(mine.sites[planet])
            point = tr("This leaves {planet} full with {spare} to spare", planet=name, spare=over)
        elif spare >= 0 and mine.end.eagle != planet:
            point = tr(
                "This fills {planet} so well that the Eagle alone can't save it", planet=name
            )
        elif spare > 0:
            point = tr("This fills {planet} with {spare} to spare", planet=name, spare=spare)
        best = max((_spare(other, each) for each in other.full), default=None)
        if best is None:
            yield Difference(14, point, tr("{other} would fill no planet", other=rival))
        elif len(mine.full) > len(other.full):
            point = tr("This fills {planet} too, so the Captain has two to save", planet=name)
            yield Difference(14, point, tr("{other} would leave him just one", other=rival))
        elif best < 0 <= spare:
            yield Difference(
                10, point, tr("{other} would let the Eagle save it just by arriving", other=rival)
            )
        elif best < spare:
            contrast = tr("{other} would leave less to spare", other=rival)
            yield Difference(2 + min(spare - best, 3), point, contrast)


def _gains(line: Outlook) -> dict[str, int]:
    """How much nearer to being taken each planet comes, of those that do."""
    nearer = {at: lack(line.before.site(at)) - lack(site) for at, site in line.sites.items()}
    return {planet: gain for planet, gain in nearer.items() if gain > 0}


def _progress(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine, both.other, both.rival
    gains, theirs = _gains(mine), _gains(other)
    planet = max(gains, key=gains.__getitem__, default=None)
    if planet is None or planet in mine.full or other.taken:
        return
    site, name = mine.sites[planet], both.planet(planet)
    point = tr(
        "This brings {planet} to {landed} of {strength}",
        planet=name,
        landed=site.alien_strength,
        strength=site.strength,
    )
    if not site.aliens:
        point = tr(
            "This lowers {planet} to Strength {strength}", planet=name, strength=site.strength
        )
    if planet in mine.fillable and not other.full and not (other.moves and other.fillable):
        soon = tr("After this, the aliens that you keep can fill {planet} next turn", planet=name)
        yield Difference(5, soon, tr("{other} would leave you needing a good draw", other=rival))
    if not (there := max(theirs, key=theirs.__getitem__, default=None)):
        yield Difference(3, point, tr("{other} brings no planet nearer", other=rival))
    elif (nearer := lack(other.sites[there]) - lack(site)) > 0:
        contrast = tr(
            "{other} would reach only {landed} of {strength}",
            other=rival,
            landed=other.sites[there].alien_strength,
            strength=other.sites[there].strength,
        )
        yield Difference(min(4, 1.5 + nearer / 2), point, contrast)
    elif sum(gains.values()) > sum(theirs.values()):
        contrast = tr(
            "{other} would gain {less}, not {more}",
            other=rival,
            less=sum(theirs.values()),
            more=sum(gains.values()),
        )
        yield Difference(2, point, contrast)


def _weakening(both: Comparison) -> Iterator[Difference]:
    """What the card that is picked does, for a turn that has no greater point."""
    first = both.mine.moves[0]
    aimed_at = first.target.planet if isinstance(first, Play) and not both.other.moves else None
    if aimed_at in both.mine.sites and any(
        e.planet == aimed_at for e in both.mine.all(events.Marked)
    ):
        site = both.mine.sites[aimed_at]
        if site.strength < both.view.site(aimed_at).strength:
            point = tr(
                "This lowers {planet} to Strength {strength}",
                planet=both.planet(aimed_at),
                strength=site.strength,
            )
            yield Difference(5.5, point)


def _exchange(both: Comparison) -> Iterator[Difference]:
    if any(event.reason == "exchange" for event in both.mine.all(events.Discarded)):
        point = trn(
            "You hold no aliens, so trade your hand and draw {count} card",
            "You hold no aliens, so trade your hand and draw {count} cards",
            both.mine.drawn,
        )
        yield Difference(6, point)


def _next_conquest(both: Comparison) -> Iterator[Difference]:
    mine, other = both.mine.prospect, both.other.prospect
    if len(both.mine.taken) < len(both.other.taken):
        return  # A planet next turn is no gain over one now.
    if mine and other and (gain := mine.scores - other.scores) >= CLEAR_ODDS:
        point = tr("Your chance to take a planet next turn is then {odds}", odds=odds(mine.scores))
        contrast = tr("{other} makes it {odds}", other=both.rival, odds=odds(other.scores))
        yield Difference(11 * gain, point, contrast)
