"""What makes one of the Captain's turns better than another."""

import math
from collections.abc import Iterator

from bomba import SULTAN, events
from bomba.moves import Choose, Fly, Play
from tabletop.games.bomba.advice.comparison import CLEAR_ODDS, Comparison, Difference, odds
from tabletop.games.bomba.advice.outlook import Outlook, lack, without
from tabletop.games.bomba.threats import is_last_needed
from tabletop.i18n.translate import tr, trn

ONE_LANDING = 8  # About the most Strength that the Sultan lands in a turn.


def differences(both: Comparison) -> Iterator[Difference]:
    for find in (
        _rescue,
        _trophies,
        _choice_of_species,
        _setback,
        _prey,
        _waiting,
        _star_card,
        _next_fight,
        _firepower,
        _traps,
        _idle_flight,
    ):
        yield from find(both)


def _rescue(both: Comparison) -> Iterator[Difference]:
    if any(is_last_needed(both.view, planet) for planet in both.mine.full):
        return
    for planet in without(both.other.full, both.mine.full):
        last = is_last_needed(both.view, planet)
        name, site = both.planet(planet), both.mine.sites[planet]
        if not both.view.site(planet).can_be_taken:
            contrast = tr(
                "{other} would let the Sultan take {planet}", other=both.rival, planet=name
            )
            yield Difference(100 if last else 18, "", contrast)
            continue
        point = tr("This saves {planet}", planet=name)
        if len(both.mine.moves) > 1:  # The meter may show that the first move alone does not.
            point = tr("The whole turn saves {planet}", planet=name)
        before = both.view.site(planet)
        if (site.aliens, site.markers) == (before.aliens, before.markers):
            point = tr("The Eagle saves {planet} for now", planet=name)
        if last:
            contrast = tr("{other} would let the Sultan take it and win", other=both.rival)
        else:
            contrast = tr("{other} would let the Sultan take it", other=both.rival)
        yield Difference(100 if last else 20, point, contrast)


def _trophies(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine, both.other, both.rival
    more = len(mine.defeated) - len(other.defeated)
    if (fresh := len(mine.new_species) - len(other.new_species)) > 0:
        tally = {"species": len(mine.end.species), "goal": both.view.goal.species}
        if (count := len(mine.new_species)) == 1:
            alien = both.card(mine.new_species[0])
            point = tr("{alien} is a new species, making {species} of {goal}", alien=alien, **tally)
        else:
            point = trn(
                "This adds {count} new species, making {species} of {goal}",
                "This adds {count} new species, making {species} of {goal}",
                count,
                **tally,
            )
        contrast = tr("{other} would add none", other=rival)
        if other.new_species:
            contrast = tr(
                "{other} would add only {count}", other=rival, count=len(other.new_species)
            )
        yield Difference(6 * fresh + 7 * max(0, more), point, contrast)
    elif more > 0:
        point = trn(
            "This defeats {count} alien, making {slain} of {goal}",
            "This defeats {count} aliens, making {slain} of {goal}",
            len(mine.defeated),
            slain=len(mine.end.trophies),
            goal=both.view.goal.aliens,
        )
        contrast = tr("{other} would defeat none", other=rival)
        if other.defeated:
            contrast = tr(
                "{other} would defeat only {count}", other=rival, count=len(other.defeated)
            )
        yield Difference(8 * more, point, contrast)


def _choice_of_species(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine, both.other, both.rival
    more = len(mine.defeated) - len(other.defeated)
    fresh = len(mine.new_species) - len(other.new_species)
    by_count, by_species = (
        both.view.goal.aliens - len(other.end.trophies),
        both.view.goal.species - len(other.end.species),
    )
    if fresh < 0 <= more and by_count <= by_species:
        contrast = tr("{other} would add a species, but numbers are your shorter way", other=rival)
        yield Difference(3, "", contrast)
    own, theirs = (without(a.new_species, b.new_species) for a, b in ((mine, other), (other, mine)))
    copies = both.cards.copies[SULTAN]
    if own and theirs and not fresh and copies[own[0]] < copies[theirs[0]]:
        point = trn(
            "{alien} is a new species, with only {count} card in the set",
            "{alien} is a new species, with only {count} cards in the set",
            copies[own[0]],
            alien=both.card(own[0]),
        )
        contrast = tr(
            "{alien}, with {count}, is easier to meet again",
            alien=both.card(theirs[0]),
            count=copies[theirs[0]],
        )
        yield Difference(2.5, point, contrast)


def _setback(both: Comparison) -> Iterator[Difference]:
    first, rival = both.mine.moves[0], both.rival
    aimed_at = first.target.planet if isinstance(first, Play | Choose) else None
    for planet, site in both.mine.sites.items():
        before, name = both.view.site(planet), both.planet(planet)
        short, shorter = lack(site), lack(both.other.sites[planet])
        if not 0 < shorter < short or short <= lack(before):
            continue
        urgency = 2 if shorter <= 3 else 1.2 if shorter <= ONE_LANDING else 0.4
        weight = min(short - shorter, 4) * urgency * (1.5 if planet == aimed_at else 1)
        if not before.aliens and site.markers == before.markers:
            continue  # Only the Eagle has come.
        if before.aliens:
            yield Difference(
                weight,
                tr("This leaves the Sultan {lack} short of {planet}", lack=short, planet=name),
                tr("{other} would leave him only {lack} short", other=rival, lack=shorter),
                tr(
                    "{other} would leave the Sultan {gain} nearer to taking {planet}",
                    other=rival,
                    gain=short - shorter,
                    planet=name,
                ),
            )
        else:
            yield Difference(
                weight / 2,
                tr("This raises {planet} to Strength {strength}", planet=name, strength=short),
                tr("{other} would leave it at {strength}", other=rival, strength=shorter),
                tr("{other} would leave {planet} easier to fill", other=rival, planet=name),
            )


def _within_reach(line: Outlook) -> list[str]:
    """The aliens under the Eagle that the kept cards defeat: new species first, then the strong."""
    targets = line.targets(line.end.eagle)
    armed = any(card in line.cards.weapons for card in line.kept)
    beaten = [alien for alien, needed in targets.items() if armed and needed <= line.firepower]
    return sorted(beaten, key=lambda alien: (alien in line.end.species, -targets[alien]))


def _prey(both: Comparison) -> Iterator[Difference]:
    """Whom the Eagle's new place offers for next turn."""
    mine, other, rival = both.mine, both.other, both.rival
    if mine.is_open or mine.end.eagle in (None, other.end.eagle, *mine.full):
        return
    own, theirs, here = _within_reach(mine), _within_reach(other), both.planet(mine.end.eagle)
    targets, others = mine.targets(mine.end.eagle), other.targets(other.end.eagle)
    lacking = sorted(targets.keys() - mine.end.species, key=lambda alien: (targets[alien], alien))
    no_fight = tr("{other} sets up no such fight", other=rival)
    nobody = tr("{other} leaves the Eagle with nobody to fight", other=rival)
    if mine.defeated:  # The wordings below would be read as being about this turn's fight.
        if own and not theirs:
            point = tr(
                "The weapons that you keep can beat {alien} next turn too", alien=both.card(own[0])
            )
            yield Difference(6, point, no_fight)
        elif targets and not others:
            point = tr("{planet} will still have an alien to fight next turn", planet=here)
            yield Difference(4, point, nobody)
    elif own and own[0] in lacking and not (theirs and theirs[0] not in other.end.species):
        point = tr(
            "At {planet} your hand already beats {alien}, a new species",
            planet=here,
            alien=both.card(own[0]),
        )
        yield Difference(7, point, no_fight)
    elif own and not theirs:
        point = tr(
            "At {planet} your hand already beats {alien}", planet=here, alien=both.card(own[0])
        )
        yield Difference(6, point, no_fight)
    elif targets and not theirs and min(targets.values()) < min(others.values(), default=math.inf):
        point = tr(
            "At {planet}, firepower {needed} is enough for a fight next turn",
            planet=here,
            needed=min(targets.values()),
        )
        contrast = nobody
        if others:
            contrast = tr("{other} calls for {needed}", other=rival, needed=min(others.values()))
        yield Difference(4, point, contrast)
    elif lacking and not others.keys() - other.end.species:
        point = tr(
            "{alien}, on {planet}, is a species that you lack",
            alien=both.card(lacking[0]),
            planet=here,
        )
        yield Difference(3, point, tr("{other} brings you near none", other=rival))


def _waiting(both: Comparison) -> Iterator[Difference]:
    mine, here = both.mine, both.mine.end.eagle
    if here is None or here in (both.view.eagle, both.other.end.eagle) or mine.sites[here].aliens:
        return
    lacks = [lack(site) for site in both.view.sites if not site.can_be_taken]
    if lack(both.view.site(here)) == min(lacks, default=0) < max(lacks, default=0):
        point = tr(
            "The Eagle waits on {planet}, the easiest planet to fill", planet=both.planet(here)
        )
        yield Difference(2.6, point, tr("{other} would leave it unguarded", other=both.rival))


def _star_card(both: Comparison) -> Iterator[Difference]:
    """What it does, for a turn that has no greater point."""
    mine, first = both.mine, both.mine.moves[0]
    if not isinstance(first, Play) or first.card in both.other.played or first == mine.action:
        return
    effect, flies = both.cards.tricks[first.card].effects[0], isinstance(both.other.action, Fly)
    match effect.kind:
        case "multi_fight" if mine.is_open:
            yield Difference(3.5, tr("This turn's fight can then be with several aliens"))
        case "power" if mine.is_open:
            yield Difference(
                3.5, tr("This adds {amount} to this turn's fight", amount=effect.amount)
            )
        case "eagle_to_planet" if not both.other.moves or (mine.is_open and flies):
            point = tr(
                "The Eagle gets to {planet} without using your action",
                planet=both.planet(first.target.planet),
            )
            contrast = tr("{other} would end your turn", other=both.rival) if flies else ""
            yield Difference(2.55, point, contrast)
        case "double":
            for played in mine.all(events.Played):
                if played.doubled:
                    yield Difference(3.5, tr("This doubles {card}", card=both.card(played.card)))


def _next_fight(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine, both.other, both.rival
    if mine.is_open:  # This turn's fight is still to come.
        return
    # A fight next turn is no gain over one now.
    if mine.prospect and other.prospect and len(mine.defeated) >= len(other.defeated):
        gain = mine.prospect.scores - other.prospect.scores
        if gain >= CLEAR_ODDS:
            point = tr(
                "Your chance to defeat an alien next turn is then {odds}",
                odds=odds(mine.prospect.scores),
            )
            contrast = tr("{other} makes it {odds}", other=rival, odds=odds(other.prospect.scores))
            yield Difference(7 * gain, point, contrast)


def _firepower(both: Comparison) -> Iterator[Difference]:
    mine, other = both.mine, both.other
    if not (mine.prospect and other.prospect) or mine.is_open:
        return
    own, theirs = round(mine.prospect.firepower), round(other.prospect.firepower)
    if own > theirs and (gain := mine.prospect.firepower - other.prospect.firepower) >= 0.7:
        point = tr("You can expect firepower {firepower} next turn", firepower=own)
        contrast = tr("{other} leaves about {firepower}", other=both.rival, firepower=theirs)
        yield Difference(1.5 * gain, point, contrast)


def _traps(both: Comparison) -> Iterator[Difference]:
    for trap in both.mine.all(events.TrapSet):
        if trap not in both.other.all(events.TrapSet):
            point = tr(
                "The trap defeats the next alien of {strength} or less to land on {planet}",
                strength=trap.strength,
                planet=both.planet(trap.planet),
            )
            contrast = ""
            for elsewhere in both.other.all(events.TrapSet):
                lacks = [lack(both.view.site(each.planet)) for each in (trap, elsewhere)]
                if 0 < lacks[0] < lacks[1]:
                    contrast = tr(
                        "the Sultan is nearer to filling it than {planet}",
                        planet=both.planet(elsewhere.planet),
                    )
            yield Difference(1 if trap.planet in both.mine.full else 7, point, contrast)


def _idle_flight(both: Comparison) -> Iterator[Difference]:
    """The plain truth about a flight that does no more than pass the turn."""
    if both.other.moves or not isinstance(flight := both.mine.action, Fly):
        return
    if not any(site.aliens for site in both.view.sites):
        yield Difference(2.5, tr("There is nobody to fight yet"))
    elif flight.discards and not _within_reach(both.other):
        yield Difference(2.5, tr("You can win no fight from here, so fly and draw new cards"))
