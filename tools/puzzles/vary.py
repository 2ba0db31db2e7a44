"""Drafts from the positions of seeded duels, and small changes to a draft."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bomba import CAPTAIN, SULTAN, Cards, Rules
from bomba.goal import ALIENS_TO_WIN, PLANETS_TO_WIN, SPECIES_TO_WIN
from bomba.position import ANY, Position, SetPlanet, left_by
from bomba.state import State
from bomba.tactics.easy import choose_easily
from bomba.turn import FULL_HAND
from tools.puzzles.draft import Draft, Kind, cards_of

FIRST_TURN = 6  # Before it, the table is too bare.


def positions(name: str, seat: int, chance: Random) -> Iterator[Position]:
    """At the start of that seat's turns, in duel after duel."""
    rules = Rules(cards_of(name))
    while True:
        state = rules.start(chance)
        while not state.ending:
            if state.active == seat and not state.played and state.turns >= FIRST_TURN:
                yield _position(state)
            view = rules.view(state, state.active)
            rules.play(state, choose_easily(rules, view, rules.moves(state), chance), chance)


def _position(state: State) -> Position:
    planets = tuple(
        SetPlanet(name, tuple(site.aliens), (*(m.card for m in site.markers), *_traps(state, name)))
        for name, site in state.sites.items()
    )
    return Position(
        state.active,
        (tuple(state.hands[SULTAN]), tuple(state.hands[CAPTAIN])),
        planets=planets,
        eagle=state.eagle,
        taken=tuple(state.taken),
        trophies=tuple(state.trophies),
        discards=(*state.discards[SULTAN][-2:], *state.discards[CAPTAIN][-2:]),
    )


def _traps(state: State, planet: str) -> list[str]:
    return [trap.card for trap in state.sites[planet].traps]


def drafted(name: str, kind: Kind, position: Position) -> Draft:
    """With the hands face up as a puzzle's file would have them."""
    seat, cards = position.first, cards_of(name)
    draft = Draft(name, kind, replace(position, draws=()))
    theirs = [card for card in position.hands[1 - seat] if card and not _draws(cards, card)]
    draft = draft.with_hand(1 - seat, [ANY] * FULL_HAND if kind == "now" else theirs[:4])
    face_up = tuple(side != seat or kind == "two" for side in (SULTAN, CAPTAIN))
    return draft.changed(face_up=face_up)


def spiced(draft: Draft, chance: Random) -> Draft:
    """With a goal, and with more special cards than a player usually has left in his hand."""
    tricks = cards_of(draft.set).tricks
    own = [card for card in cards_of(draft.set).copies[draft.seat] if card in tricks]
    added = chance.choices(own, k=chance.randint(1, 3))
    hand = [*added, *draft.position.hands[draft.seat]][:FULL_HAND]
    return _new_goal(draft.with_hand(draft.seat, hand), chance)


def varied(draft: Draft, chance: Random) -> Draft:
    """It may be impossible."""
    changes = {_new_hand: 8, _new_aliens: 6, _new_planet: 2, _new_eagle: 1, _new_goal: 2}
    changes |= {_new_discards: 1, _new_signs: 1}
    for change in chance.choices(list(changes), list(changes.values()), k=chance.randint(1, 3)):
        draft = change(draft, chance)
    return draft


def _draws(cards: Cards, card: str) -> bool:
    """An opponent who may draw anything has no open hand."""
    return card in cards.tricks and any(e.kind == "draw" for e in cards.tricks[card].effects)


def _edited(pile: tuple[str, ...], card: str, chance: Random, fewest: int = 0) -> list[str]:
    """With that card added, with one dropped, or both."""
    cards, roll = list(pile), chance.random()
    if cards and roll < 0.7:
        cards.pop(chance.randrange(len(cards)))
    return [*cards, card] if roll > 0.25 or len(cards) < fewest else cards


def _new_hand(draft: Draft, chance: Random) -> Draft:
    cards = cards_of(draft.set)
    seat = draft.seat if draft.kind == "now" or chance.random() < 0.6 else 1 - draft.seat
    own = [c for c in cards.copies[seat] if seat == draft.seat or not _draws(cards, c)]
    weights = [0.2 if _draws(cards, c) else 3 if c not in cards.aliens else 1 for c in own]
    card = chance.choices(own, weights)[0]
    return draft.with_hand(seat, _edited(draft.position.hands[seat], card, chance, 1))


def _new_aliens(draft: Draft, chance: Random) -> Draft:
    slot, alien = chance.randrange(3), chance.choice(list(cards_of(draft.set).aliens))
    aliens = _edited(draft.position.planets[slot].aliens, alien, chance)
    return draft.with_planet(slot, aliens=tuple(aliens))


def _new_planet(draft: Draft, chance: Random) -> Draft:
    slot, new = chance.randrange(3), chance.choice(list(cards_of(draft.set).planets))
    old, position = draft.position.planets[slot], draft.position
    draft = draft.with_planet(slot, planet=new, cards=tuple(filter(None, old.cards)))
    draft = draft.changed(
        eagle=new if position.eagle == old.planet else position.eagle,
        taken=tuple(old.planet if name == new else name for name in position.taken),
    )
    is_target = draft.attacker == SULTAN and draft.target == old.planet
    return replace(draft, target=new) if is_target else draft


def _new_eagle(draft: Draft, chance: Random) -> Draft:
    return draft.changed(eagle=chance.choice([None, *(p.planet for p in draft.position.planets)]))


def _new_discards(draft: Draft, chance: Random) -> Draft:
    cards = cards_of(draft.set)
    card = chance.choice(list(chance.choice((cards.aliens, cards.weapons))))
    return draft.changed(discards=tuple(_edited(draft.position.discards, card, chance)))


def _new_signs(draft: Draft, chance: Random) -> Draft:
    cards, slot = cards_of(draft.set), chance.randrange(3)
    laid = draft.position.planets[slot]
    sign = chance.choice([card for card in cards.tricks if left_by(cards, laid.planet, card)])
    return draft.with_planet(slot, cards=tuple(_edited(laid.cards, sign, chance)[:2]))


def _new_goal(draft: Draft, chance: Random) -> Draft:
    """A target, or else prizes that bring one side near to winning the duel."""
    position, cards = draft.position, cards_of(draft.set)
    planets = [each.planet for each in position.planets]
    aliens = [alien for each in position.planets for alien in each.aliens]
    side = draft.attacker if draft.kind != "two" or chance.random() < 0.7 else 1 - draft.attacker
    if side == draft.attacker:
        if aliens and chance.random() < 0.4:
            target = chance.choice(planets if side == SULTAN else aliens)
            return replace(draft, target=target).changed(taken=(), trophies=())
        draft = replace(draft, target=None)
    if side == SULTAN:
        lacking = chance.choice((1, 1, 2)) if draft.kind == "two" else 1
        others = [planet for planet in cards.planets if planet not in planets]
        return draft.changed(taken=tuple(chance.sample(others, PLANETS_TO_WIN - lacking)))
    left = cards.copies[SULTAN].copy()
    left.subtract(draft.changed(trophies=()).position.named_cards())
    spare = [alien for alien in left.elements() if alien in cards.aliens]
    chance.shuffle(spare)
    species = list(dict.fromkeys(spare))[: SPECIES_TO_WIN - chance.choice((1, 1, 2, 2, 3, 4))]
    for alien in species:
        spare.remove(alien)
    repeats = [alien for alien in spare if alien in species]
    count = chance.choice((0, ALIENS_TO_WIN - chance.randint(1, 4)))
    return draft.changed(trophies=(*species, *repeats[: max(0, count - len(species))]))
