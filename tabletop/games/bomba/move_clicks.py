"""From a move back to the clicks that pick it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence

from bomba import moves
from bomba.legal import Refusal
from tabletop.games.bomba.move_builder import MoveDraft


def picked(draft: MoveDraft, move: moves.Move) -> MoveDraft:
    """The picks that spell a legal move."""
    trail = [draft.cleared()]
    for key in clicks_for(lambda: trail[-1], move):
        outcome = _clicked(trail[-1], key)
        assert isinstance(outcome, MoveDraft), outcome
        trail.append(outcome)
    return trail[-1]


def _clicked(draft: MoveDraft, key: Hashable) -> MoveDraft | Refusal:
    match key:
        case ("hand", int(index)):
            return draft.click_card(index)
        case ("planet", str(planet)):
            return draft.click_planet(planet)
        case ("alien", str(planet), int(index)):
            return draft.click_alien((planet, index))
        case ("pile", str(card)):
            return draft.click_discard(card)
    raise LookupError(key)


def clicks_for(draft: Callable[[], MoveDraft], move: moves.Move) -> Iterator[Hashable]:
    """Each click is made before the next is worked out, as one may pick several things."""
    choices = draft().choices

    def cards(names: Sequence[str]) -> Iterator[Hashable]:
        for name in names:
            free = (
                i for i, card in enumerate(choices.hand) if card == name and i not in draft().cards
            )
            yield "hand", next(free)

    def foes(planet: str, names: Sequence[str]) -> Iterator[Hashable]:
        while missing := Counter(names) - Counter(draft().foe_names):
            name = max(missing, key=choices.guards.__contains__)  # Any other would bring them all.
            crowd = enumerate(choices.aliens[planet])
            free = [i for i, alien in crowd if alien == name and (planet, i) not in draft().foes]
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
            cheapest = (choices.hand[index] for index in choices.cheapest_against(aliens))
            yield from cards(() if Counter(cheapest) == Counter(weapons) else weapons)
            yield from foes(choices.view.eagle or "", aliens)
        case moves.Play(_, target) | moves.Choose(target):
            yield from cards([move.card] if isinstance(move, moves.Play) else [])
            effect = draft().effect
            kind = effect.kind if effect else None
            if kind == "recover":
                yield "pile", target.card
            elif target.card and target.planet and kind != "deploy":
                yield from foes(target.planet, [target.card])
                yield from [("planet", target.to)] if target.to else []
            else:
                yield from cards([target.card] if target.card else [])
                yield from [("planet", target.planet)] if target.planet else []


def next_click(draft: MoveDraft, move: moves.Move) -> Hashable:
    """What brings these picks nearer to a move, in whichever order the player has begun."""
    goal = picked(draft, move)

    def parts(of: MoveDraft) -> Counter[object]:
        foes = [(planet, name) for (planet, _), name in zip(of.foes, of.foe_names, strict=True)]
        return Counter([*of.names, *foes, *([("planet", of.planet)] if of.planet else [])])

    if parts(draft) == parts(goal) and draft.ready:
        return "confirm"
    leaves_weapons = draft.armed_for_you or not (draft.cards or draft.flying)
    missing = Counter(goal.foe_names) - Counter(draft.foe_names)
    if goal.armed_for_you and leaves_weapons and Counter(draft.foe_names) < Counter(goal.foe_names):
        free = (foe for foe, name in zip(goal.foes, goal.foe_names, strict=True) if missing[name])
        return "alien", *next(foe for foe in free if foe not in draft.foes)
    cards = [("hand", index) for index in range(len(draft.choices.hand))]
    foes = [("alien", *foe) for foe in goal.foes]
    for key in (*cards, *foes, *([("planet", goal.planet)] if goal.planet else [])):
        after = _clicked(draft, key)
        fits = isinstance(after, MoveDraft) and after.flying == goal.flying
        if isinstance(after, MoveDraft) and fits and parts(draft) < parts(after) <= parts(goal):
            return key
    return "cancel"
