"""Says why a try at a puzzle failed, from its moves and the table that it left."""

from bomba import SULTAN
from bomba.events import Eliminated, Fought
from bomba.moves import Fly, Take
from bomba.state import WINNER
from bomba.strength import toughness
from bomba.view import View
from tabletop.games.bomba.kit import DuelMatch, mission_of
from tabletop.games.bomba.words import Wording
from tabletop.i18n.translate import tr, trn

MOST_MOVES = 3  # Of the opponent's reply.


def why_it_failed(match: DuelMatch) -> str:
    wording, seat = match.setup.kit.wording, mission_of(match.setup.kit).seat
    steps = [match.step(number) for number in range(match.length)]
    end = match.view_after(match.length, seat)
    own = (event for step in steps if step.seat == seat == SULTAN for event in step.events)
    lost = [event.alien for event in own if isinstance(event, Eliminated)]
    cost = tr("That cost you {aliens}.", aliens=wording.listed(lost, 2)) if lost else ""
    replies = [_in_words(match, number) for number, step in enumerate(steps) if step.seat != seat]
    if len(replies) > MOST_MOVES:
        replies[MOST_MOVES - 1 : -1] = ["…"]
    reply = tr("The reply: {moves}", moves=" ".join(replies)) if replies else ""
    reply = f"{cost} {reply}".strip()
    if not end.ending:
        return f"{reply} {tr('After that, nothing wins.')}"
    if end.ending != end.goal.out_of_time or WINNER.get(end.ending) == steps[-1].seat:
        return f"{tr('That lets your opponent win.')} {reply}".strip()
    began = next((n + 1 for n in reversed(range(len(steps))) if steps[n].seat != seat), 0)
    if seat == SULTAN:
        short = _planets_short(wording, end, isinstance(steps[-1].move, Take))
    else:
        short = _aliens_short(wording, match.view_after(began, seat), end)
    return f"{reply} {short}".strip()


def _in_words(match: DuelMatch, number: int) -> str:
    """With the figures that allowed it."""
    kit, (_, move, told) = match.setup.kit, match.step(number)
    assert move is not None
    words, figures = kit.wording.move(Fly(move.planet) if isinstance(move, Fly) else move), None
    if isinstance(move, Take):
        site = match.view_after(number, None).site(move.planet)
        figures = site.alien_strength, site.strength
    for fight in (event for event in told if isinstance(event, Fought)):
        figures = fight.strength, toughness(kit.rules.cards, fight.planet, fight.aliens)
    if not figures:
        return words
    return tr(
        "{move} ({own} against {other}).",
        move=words.removesuffix("."),
        own=figures[0],
        other=figures[1],
    )


def _planets_short(wording: Wording, end: View, took: bool) -> str:
    goal, planets = end.goal, wording.planets
    if took and goal.take:
        taken, wanted = planets[end.taken[-1]].name, planets[goal.take].name
        return tr("You took {planet}, but the goal is {target}.", planet=taken, target=wanted)
    if took:
        return tr("That makes only {taken} of {goal}.", taken=len(end.taken), goal=goal.planets)
    sites = [site for site in end.sites if goal.take in (None, site.planet)]
    site = max(sites, key=lambda each: each.alien_strength - each.strength)
    name = planets[site.planet].name
    if site.can_be_taken:
        return tr(
            "{planet} is full, but taking it is an action too, and your turn is over.", planet=name
        )
    return trn(
        "Your turn is over, with {planet} still {count} short.",
        "Your turn is over, with {planet} still {count} short.",
        site.strength - site.alien_strength,
        planet=name,
    )


def _aliens_short(wording: Wording, before: View, end: View) -> str:
    goal, defeated = end.goal, end.trophies[len(before.trophies) :]
    if not defeated:
        return tr("That was your one action, and it defeated nobody.")
    if goal.defeat:
        return tr(
            "You defeated {aliens}, but the goal is {target}.",
            aliens=wording.listed(defeated),
            target=wording.cards[goal.defeat].name,
        )
    score = tr(
        "That makes only {slain} of {goal} aliens, and {species} of {kinds} species.",
        slain=len(end.trophies),
        goal=goal.aliens,
        species=len(end.species),
        kinds=goal.species,
    )
    if old := [alien for alien in dict.fromkeys(defeated) if alien in before.species]:
        return f"{score} {tr('Not new: {aliens}.', aliens=wording.listed(old))}"
    return score
