"""What holds in every race, on Indaria and on boards and decks made at random."""

from collections import Counter
from copy import deepcopy
from random import Random
from typing import get_args

import pytest

from kingkobold import Board, Card, Draw, Effect, IllegalMoveError, Roll, Rules, events
from kingkobold.model import EffectKind
from kingkobold.state import Phase
from tabletop.play.game import game_named

GAME = game_named("kingkobold")
KIT = GAME.load_kit()
LONGEST = 400  # Moves. Some random boards can't be finished, and ruling 13 has its own tests.


def shipped(chance):
    return GAME.rules(KIT, chance.randint(2, 4))


def home_made(chance):
    squares = chance.choice([0, 1, 2, 4, 7, 12, 25])
    signs = dict(enumerate(chance.choices(chance.choice(["*", "*>", "..*>", ">"]), k=squares), 1))
    stars = frozenset(n for n, sign in signs.items() if sign == "*")
    arrows = {n: chance.randint(n + 1, squares) for n in signs if signs[n] == ">" and n < squares}

    def effect():
        kind = chance.choice(get_args(EffectKind))
        reach = {"move": chance.randint(-7, 7), "leader_back": chance.randint(1, 7)}
        return Effect(kind, reach.get(kind, 0))

    deck = [
        Card(str(n), tuple(effect() for _ in range(chance.randint(1, 4))), chance.randint(1, 3))
        for n in range(chance.choice([1, 2, 6]))
    ]
    return Rules(Board(squares, stars, arrows), deck, chance.randint(2, 4))


def positions_in(make, seeds, tell=lambda event: None):
    """The rules and the live state, at the start of each race and after each move."""
    for seed in seeds:
        chance = Random(seed)
        rules = make(chance)
        state = rules.start(chance)
        yield rules, state
        for _ in range(LONGEST):
            if rules.to_act(state) is None:
                break
            rules.play(state, chance.choice(rules.moves(state)), chance, tell)
            yield rules, state


@pytest.mark.parametrize("batch", range(3))
@pytest.mark.parametrize(("make", "races"), [(shipped, 100), (home_made, 600)])
def test_cards_and_kobolds_stay_in_order(make, races, batch):
    for rules, state in positions_in(make, range(batch * races, (batch + 1) * races)):
        cards = Counter(state.deck + state.discards)
        assert cards.items() == {(card.id, card.copies) for card in rules.cards.values()}
        on_path = [square for square in state.positions if square]
        fighting = state.phase in (Phase.FIGHT, Phase.FALL_BACK)
        assert len(on_path) - len(set(on_path)) == fighting
        assert all(0 < square <= rules.board.ruby for square in on_path)
        assert len(rules.moves(state)) == (rules.to_act(state) is not None)
        assert (rules.board.ruby in on_path) == (rules.winner(state) is not None)


@pytest.mark.parametrize(("make", "races"), [(shipped, 20), (home_made, 200)])
def test_a_move_that_is_not_listed_is_refused_and_changes_nothing(make, races):
    for rules, state in positions_in(make, range(races)):
        for move in (Roll(), Draw()):
            assert (rules.refusal(state, move) is None) == (move in rules.moves(state))
            if move not in rules.moves(state):
                before, told = repr(state), []
                with pytest.raises(IllegalMoveError):
                    rules.play(state, move, Random(0), told.append)
                assert (repr(state), told) == (before, [])


@pytest.mark.parametrize(("make", "races"), [(shipped, 5), (home_made, 60)])
def test_a_copy_is_equal_and_shares_no_list(make, races):
    for rules, state in positions_in(make, range(races)):
        before, copy = deepcopy(state), rules.copy(state)
        assert copy == state
        for name in copy.__slots__:
            if isinstance(pile := getattr(copy, name), list):
                pile.append(None)
        assert state == before


@pytest.mark.parametrize(("make", "races"), [(shipped, 20), (home_made, 300)])
def test_an_imagined_state_is_sound_and_differs_only_in_the_order_of_the_deck(make, races):
    chance, reordered = Random(0), 0
    for rules, state in positions_in(make, range(races)):
        rules.verify(state)
        view = rules.view(state, rules.to_act(state))
        imagined = rules.imagine(view, chance)
        assert rules.view(imagined, None) == view
        assert sorted(imagined.deck) == sorted(state.deck)
        reordered += imagined.deck != state.deck
        imagined.deck = state.deck
        assert imagined == state
    assert reordered


@pytest.mark.parametrize(("make", "races"), [(shipped, 20), (home_made, 200)])
def test_the_order_of_the_deck_shows_only_in_the_card_drawn(make, races):
    for rules, state in positions_in(make, range(races)):
        if rules.to_act(state) is None:
            continue
        one, other = rules.copy(state), rules.copy(state)
        other.deck[:-1] = other.deck[:-1][::-1]
        stories = [], []
        for world, story in zip((one, other), stories, strict=True):
            rules.play(world, *rules.moves(world), Random(state.turns), story.append)
        assert [rules.seen(event, 0) for event in stories[0]] == stories[1]
        assert rules.view(one, 0) == rules.view(other, 0)


@pytest.mark.parametrize(("make", "races"), [(shipped, 30), (home_made, 300)])
def test_the_events_account_for_every_step(make, races):
    told, squares = [], []
    for rules, state in positions_in(make, range(races), told.append):
        if state.phase is Phase.OPENING:
            squares = [0] * rules.seats
        for event in told:
            match event:
                case events.Moved(seat, start, end):
                    assert squares[seat] == start
                    squares[seat] = end
                case events.Swapped(seat, other):
                    squares[seat], squares[other] = squares[other], squares[seat]
        told.clear()
        assert squares == state.positions
