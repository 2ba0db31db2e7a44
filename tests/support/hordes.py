"""A duel whose hand and planet are too full to lie side by side."""

from random import Random

from bomba import CAPTAIN, SULTAN
from tests.support.duel_positions import GAME
from tests.support.photos import BROUGHT


def horde_in_reach():
    """The deck and state for `window`. The Captain holds all his cards, and faces every alien."""
    deck = BROUGHT / "horde.toml"
    rules = GAME.load_kit(deck=deck).rules
    state = rules.start(Random(0))
    sultans, captains = (list(copies.elements()) for copies in rules.cards.copies)
    state.active, state.eagle, state.multi_fight = CAPTAIN, next(iter(state.sites)), True
    state.sites[state.eagle].aliens = [card for card in sultans if card != "wave"]
    state.hands[SULTAN], state.hands[CAPTAIN] = ["wave"] * sultans.count("wave"), captains
    state.decks = [[], []]
    return {"deck": deck, "state": state}
