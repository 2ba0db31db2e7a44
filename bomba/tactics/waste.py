"""Moves that throw away a card, or what one has set up. To an onlooker they are blunders."""

from collections.abc import Iterable

from bomba.cards import CAPTAIN, Cards
from bomba.moves import Fight, Fly, Move, Play
from bomba.state import State
from bomba.strength import toughness
from bomba.turn import DRAW_AFTER_ACTION, FULL_HAND


def effect_kinds(cards: Cards, pile: Iterable[str]) -> set[str]:
    return {e.kind for card in pile if card in cards.tricks for e in cards.tricks[card].effects}


def waste(cards: Cards, state: State, move: Move) -> int:
    """How many of this turn's cards the move leaves unused."""
    if not state.played or state.active != CAPTAIN:
        return 0
    waiting = state.multi_fight + bool(state.power)
    if isinstance(move, Fight):
        assert state.eagle is not None
        needed = toughness(cards, state.eagle, move.aliens) - state.power
        spare = state.double and cards.firepower(move.weapons) >= needed
        return (state.multi_fight and len(move.aliens) == 1) + spare
    moved = "eagle_to_planet" in effect_kinds(cards, state.played)
    if isinstance(move, Fly):
        return waiting + state.double + moved
    if not isinstance(move, Play):
        return 0
    if not cards.tricks[move.card].star:
        return waiting + (moved and not (state.eagle and state.sites[state.eagle].aliens))
    kinds = effect_kinds(cards, [move.card])
    if "draw" in kinds:  # It belongs before those cards, as it may call for another plan.
        return waiting + moved
    return int("eagle_to_planet" in kinds and _only_passing(cards, state))


def _only_passing(cards: Cards, state: State) -> bool:
    """Whether the last card did nothing but bring the Eagle here."""
    if not state.eagle or effect_kinds(cards, state.played[-1:]) != {"eagle_to_planet"}:
        return False
    return all(ability.when != "eagle" for ability in cards.planets[state.eagle].abilities)


def spends_for_nothing(cards: Cards, state: State, move: Move) -> bool:
    """Whether a flight or a fight could do with one card less, and be followed by the same draw."""
    if not isinstance(move, Fly | Fight):
        return False
    spent = move.discards if isinstance(move, Fly) else move.weapons
    if 0 < FULL_HAND - len(state.hands[CAPTAIN]) + len(spent) <= DRAW_AFTER_ACTION[CAPTAIN]:
        return False
    if isinstance(move, Fly):
        return bool(spent)
    assert state.eagle is not None
    needed = toughness(cards, state.eagle, move.aliens) - state.power
    fewer = (spent[:index] + spent[index + 1 :] for index in range(len(spent)))
    return any(laid and cards.firepower(laid, state.double) >= needed for laid in fewer)
