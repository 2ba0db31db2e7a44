"""How one of the Sultan's turns keeps his aliens safer than another."""

from collections.abc import Iterator

from bomba import events
from tabletop.games.bomba.advice.comparison import (
    CLEAR_ODDS,
    Comparison,
    Difference,
    odds,
)
from tabletop.games.bomba.advice.outlook import Outlook, without
from tabletop.i18n.translate import tr


def differences(both: Comparison) -> Iterator[Difference]:
    for find in (_eagle, _exposure, _softness, _reserve, _shield, _risk, _losses, _rescued):
        yield from find(both)


def _eagle(both: Comparison) -> Iterator[Difference]:
    mine, other, rival, start = both.mine, both.other, both.rival, both.view.eagle
    own, theirs = mine.targets(mine.end.eagle), other.targets(other.end.eagle)
    sent_off = start is not None and mine.end.eagle != start == other.end.eagle
    if theirs and not own and sent_off and start not in mine.taken:
        point = tr(
            "This gets the Eagle away from your aliens on {planet}", planet=both.planet(start)
        )
        yield Difference(8, point, tr("{other} would leave them under fire", other=rival))
    elif theirs and not own:
        yield Difference(7, "", tr("{other} would leave aliens under the Eagle", other=rival))
    elif own and theirs and (needed := min(own.values())) > (fewer := min(theirs.values())):
        yield Difference(
            min(8, 2.5 * (needed - fewer)),
            tr(
                "The Captain then needs firepower {needed} to fight on {planet}",
                needed=needed,
                planet=both.planet(mine.end.eagle),
            ),
            tr("{other} would let him fight with {needed}", other=rival, needed=fewer),
            tr(
                "{other} would let the Captain fight with firepower {needed}, not {more}",
                other=rival,
                needed=fewer,
                more=needed,
            ),
        )
    elif mine.landed and _lands_under_the_eagle(other) and not _lands_under_the_eagle(mine):
        yield Difference(4, "", tr("{other} would put aliens under the Eagle", other=rival))


def _lands_under_the_eagle(line: Outlook) -> bool:
    return any(planet == line.end.eagle for _, planet in line.landings)


def _softness(both: Comparison) -> Iterator[Difference]:
    own, theirs = (
        [needed for alien, at in line.landings if (needed := line.targets(at).get(alien))]
        for line in (both.mine, both.other)
    )
    if own and theirs and min(theirs) < min(own):
        contrast = tr(
            "{other} would give the Captain a target for firepower {needed}",
            other=both.rival,
            needed=min(theirs),
        )
        yield Difference(1.8, "", contrast)


def _reserve(both: Comparison) -> Iterator[Difference]:
    aliens = both.cards.aliens
    own, theirs = (
        sum(aliens[card].strength for card in line.kept if card in aliens)
        for line in (both.mine, both.other)
    )
    if both.other.landed and own > theirs:
        yield Difference(
            1, "", tr("{other} would leave less in hand for next turn", other=both.rival)
        )


def _on_show(line: Outlook) -> set[str]:
    """The species that the Captain lacks, and could attack."""
    return {alien for at in line.sites for alien in line.targets(at)} - set(line.end.species)


def _exposure(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine, both.other, both.rival
    own, theirs = _on_show(mine), _on_show(other)
    if len(own) < len(theirs) and (offered := sorted((theirs - own) & set(other.landed))):
        alien = both.card(offered[0])
        contrast = tr("{other} would offer the Captain more new species", other=rival)
        if alien not in rival:
            contrast = tr(
                "{other} would offer the Captain {alien}, a new species", other=rival, alien=alien
            )
        yield Difference(1.5 + len(both.view.species) / 2, "", contrast)
    waiting = {card for card in mine.kept if card in both.cards.aliens} - set(mine.end.species)
    if not other.moves and mine.landed and waiting and set(mine.landed) <= set(both.view.species):
        yield Difference(3.2, tr("This lands only species that the Captain has already"))


def _shield(both: Comparison) -> Iterator[Difference]:
    mine, other, rival, guards = both.mine, both.other, both.rival, both.cards.guards
    for landing in mine.all(events.Placed):
        guard = next((alien for alien in landing.aliens if alien in guards), None)
        site, instead = (line.sites.get(landing.planet) for line in (mine, other))
        shielded = (
            site and instead and guards.isdisjoint(instead.aliens) and set(site.aliens) - guards
        )
        if guard and shielded and (instead and instead.aliens):
            point = tr(
                "{alien} shields the others on {planet}",
                alien=both.card(guard),
                planet=both.planet(landing.planet),
            )
            yield Difference(4, point, tr("{other} would leave them unguarded", other=rival))


def _risk(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine.prospect, both.other.prospect, both.rival
    if mine and other and (gain := other.suffers - mine.suffers) >= CLEAR_ODDS:
        own, theirs = odds(mine.suffers), odds(other.suffers)
        yield Difference(
            9 * gain,
            tr("The Captain's chance to defeat an alien next turn is then {odds}", odds=own),
            tr("{other} makes it {odds}", other=rival, odds=theirs),
            tr(
                "{other} raises the risk of losing an alien next turn to {odds}",
                other=rival,
                odds=theirs,
            ),
        )


def _losses(both: Comparison) -> Iterator[Difference]:
    mine, other = both.mine, both.other
    fewer = len(other.defeated) - len(mine.defeated)
    if fewer > 0 or len(other.new_species) > len(mine.new_species):
        lost = both.listed(without(other.defeated, mine.defeated))
        contrast = tr("{other} would cost you {aliens}", other=both.rival, aliens=lost)
        if other.all(events.TrapSprung):
            contrast = tr("{other} would lose {aliens} to a trap", other=both.rival, aliens=lost)
        yield Difference(5 + 4 * max(0, fewer), "", contrast)


def _rescued(both: Comparison) -> Iterator[Difference]:
    for moved in both.mine.all(events.SentBack):
        if moved not in both.other.told and not both.mine.taken:
            alien, planet = both.card(moved.alien), both.planet(moved.planet)
            if moved.alien in both.mine.landed:
                point = tr(
                    "This lifts {alien} from {planet}, to land again", alien=alien, planet=planet
                )
            else:
                point = tr("This brings {alien} back to the safety of your hand", alien=alien)
            yield Difference(3.5, point)
