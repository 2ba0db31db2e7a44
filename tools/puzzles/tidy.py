"""Clears a draft's table of what means nothing, and stacks its deck so that luck can't help."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from bomba import SULTAN
from bomba.solver import TooManyWaysError
from tools.puzzles.draft import Draft, cards_of
from tools.puzzles.files import kit_of
from tools.puzzles.judge import MOST_TRIES, Judge, plain
from tools.puzzles.tries import RealDeal

# Cards that seldom help as soon as they are drawn, of both sides and both sets.
_ACTIONS = "cosmic-mousetrap", "eternal-roadworks", "stray-brick", "duct-tape", "package-invasion"
_WEAK = "wobbloid", "kurvinox", "nosy-neighbour", "pickpoctopus", "bouncer"
_SPARE = "rifle", "skurwol", "tinned-tortoise", "express-snail"
# Two orders to try. The second is for a Sultan who could land what he draws.
USELESS = (*_WEAK, *_ACTIONS, *_SPARE), ("reheated-reinforcements", *_ACTIONS, *_WEAK)
MOST_DRAWN = 3  # At the end of a turn.


def tidied(draft: Draft) -> Draft:
    """The player keeps his hand, as the cards that don't help are part of the question."""
    meaning = _meaning(draft)
    while simpler := next((each for each in _simpler(draft) if _meaning(each) == meaning), None):
        draft = simpler
    return draft


def _meaning(draft: Draft) -> object:
    with suppress(TooManyWaysError):
        judge = Judge(draft, MOST_TRIES)
        solutions = {frozenset(map(plain, line)) for line in judge.solutions()}
        if solutions:
            tempting = bool(judge.normals_mistake()), bool(judge.tempting)
            return solutions, tempting, plain(judge.obvious_move()), judge.idea()
    return None


def _simpler(draft: Draft) -> Iterator[Draft]:
    position, opponent = draft.position, 1 - draft.seat
    for key in ("discards", "taken", "trophies"):
        if getattr(position, key):
            yield draft.changed(**{key: ()})
    for rest in _less_one(position.discards):
        yield draft.changed(discards=rest)
    if len(species := tuple(dict.fromkeys(position.trophies))) < len(position.trophies):
        yield draft.changed(trophies=species)
    if draft.kind != "now" and len(position.hands[opponent]) > 2:
        for rest in _less_one(position.hands[opponent]):
            yield draft.with_hand(opponent, list(rest))
    for slot, laid in enumerate(position.planets):
        for rest in _less_one(laid.cards):
            yield draft.with_planet(slot, cards=rest)
        if len(laid.aliens) > 1:  # A bare planet would tell the player to pass it over.
            for rest in _less_one(laid.aliens):
                yield draft.with_planet(slot, aliens=rest)


def _less_one(pile: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [pile[:index] + pile[index + 1 :] for index in range(len(pile))]


def without_luck(draft: Draft) -> Draft | None:
    """With useless cards on top of the player's deck, if he may draw and then move."""
    cards, draft = cards_of(draft.set), draft.changed(draws=())
    hand = draft.position.hands[draft.seat]
    effects = [e for card in hand if card in cards.tricks for e in cards.tricks[card].effects]
    count = sum(effect.amount for effect in effects if effect.kind == "draw")
    count += (MOST_DRAWN - (draft.seat == SULTAN)) * (draft.kind == "two")
    left = cards.copies[draft.seat] - Counter(draft.position.named_cards())
    for names in USELESS:
        useless = [name for name in dict.fromkeys(names) for _ in range(left[name])]
        for drawn in (count, count + MOST_DRAWN):  # An ability may draw too.
            stacked = draft.changed(draws=tuple(useless[:drawn]))
            if not RealDeal(kit_of(stacked)).lucky_try():
                return stacked
    return None
