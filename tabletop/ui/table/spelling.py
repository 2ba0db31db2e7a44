"""From a move back to the clicks that pick it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence

from bomba import moves
from bomba.legal import Refusal
from tabletop.ui.table.picking import Picks


def picked(picks: Picks, move: moves.Move) -> Picks:
    """The picks that spell a legal move."""
    trail = [picks.cleared()]
    for key in clicks_for(lambda: trail[-1], move):
        outcome = _clicked(trail[-1], key)
        assert isinstance(outcome, Picks), outcome
        trail.append(outcome)
    return trail[-1]


def _clicked(picks: Picks, key: Hashable) -> Picks | Refusal:
    match key:
        case ("hand", int(index)):
            return picks.click_card(index)
        case ("planet", str(planet)):
            return picks.click_planet(planet)
        case ("alien", str(planet), int(index)):
            return picks.click_alien((planet, index))
        case ("pile", str(card)):
            return picks.click_discard(card)
    raise LookupError(key)


def clicks_for(picks: Callable[[], Picks], move: moves.Move) -> Iterator[Hashable]:
    """Each click is made before the next is worked out, as one may pick a foe by itself."""
    choices = picks().choices

    def cards(names: Sequence[str]) -> Iterator[Hashable]:
        for name in names:
            free = (
                i for i, card in enumerate(choices.hand) if card == name and i not in picks().cards
            )
            yield "hand", next(free)

    def foes(planet: str, names: Sequence[str]) -> Iterator[Hashable]:
        for name in (Counter(names) - Counter(picks().foe_names)).elements():
            crowd = enumerate(choices.aliens[planet])
            free = [i for i, alien in crowd if alien == name and (planet, i) not in picks().foes]
            yield "alien", planet, free[-1]

    match move:
        case moves.Place(planet, aliens):
            yield from cards(aliens)
            yield "planet", planet
        case moves.Take(planet):
            yield "planet", planet
        case moves.Fly(planet, discards):
            yield "planet", planet
            yield from cards(discards)
        case moves.Fight(aliens, weapons):
            yield from cards(weapons)
            yield from foes(choices.view.eagle or "", aliens)
        case moves.Play(_, target) | moves.Choose(target):
            yield from cards([move.card] if isinstance(move, moves.Play) else [])
            effect = picks().effect
            kind = effect.kind if effect else None
            if kind == "recover":
                yield "pile", target.card
            elif target.card and target.planet and kind != "deploy":
                yield from foes(target.planet, [target.card])
                yield from [("planet", target.to)] if target.to else []
            else:
                yield from cards([target.card] if target.card else [])
                yield from [("planet", target.planet)] if target.planet else []


def next_click(picks: Picks, move: moves.Move) -> Hashable:
    """What brings these picks nearer to a move, in whichever order the player has begun."""
    goal = picked(picks, move)

    def parts(of: Picks) -> Counter[object]:
        foes = [(planet, name) for (planet, _), name in zip(of.foes, of.foe_names, strict=True)]
        return Counter([*of.names, *foes, *([("planet", of.planet)] if of.planet else [])])

    if parts(picks) == parts(goal) and picks.ready:
        return "confirm"
    cards = [("hand", index) for index in range(len(picks.choices.hand))]
    foes = [("alien", *foe) for foe in goal.foes]
    for key in (*cards, *foes, *([("planet", goal.planet)] if goal.planet else [])):
        after = _clicked(picks, key)
        fits = isinstance(after, Picks) and after.flying == goal.flying
        if isinstance(after, Picks) and fits and parts(picks) < parts(after) <= parts(goal):
            return key
    return "cancel"
