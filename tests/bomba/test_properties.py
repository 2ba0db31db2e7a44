"""What holds in every duel."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, IllegalMoveError, events
from bomba.moves import Choose, Exchange, Fight, Fly, Place, Play, Take, Target
from bomba.tactics.easy import choose_easily
from tests.support.duels import (
    after_hours,
    at_random,
    home_made,
    normal,
    positions_in,
    rearranged_for,
    shipped,
)

EVERY_SET = pytest.mark.parametrize("make", [shipped, after_hours, home_made])


@pytest.mark.parametrize("batch", range(3))
@pytest.mark.parametrize(
    ("make", "player", "duels"),
    [
        (shipped, at_random, 60),
        (after_hours, at_random, 60),
        (home_made, at_random, 240),
        (shipped, normal, 3),
        (after_hours, normal, 3),
        (home_made, normal, 20),
    ],
)
def test_no_card_is_lost_or_doubled_and_a_move_always_exists(make, player, duels, batch):
    for rules, state, moves in positions_in(
        make, range(batch * duels, (batch + 1) * duels), player
    ):
        for seat, copies in enumerate(rules.cards.copies):
            cards = state.hands[seat] + state.decks[seat] + state.discards[seat]
            cards += state.played if seat == state.active else []
            if seat == SULTAN:
                cards += state.trophies + [a for site in state.sites.values() for a in site.aliens]
            assert Counter(cards).items() == copies.items()
        planets = [*state.sites, *state.planet_deck, *state.taken]
        assert sorted(planets) == sorted(rules.cards.planets)
        assert bool(moves) == (rules.to_act(state) is not None)
        assert len(state.sites) == 3 or rules.winner(state) == SULTAN


def guesses(rules, state, chance):
    """Moves of every kind, made of what lies about, so that many are legal and many nearly so."""
    hand, table = state.hands[state.active], [*state.sites, "Earth"]
    landed = [alien for site in state.sites.values() for alien in site.aliens]

    def one(*piles):
        return chance.choice(chance.choice(piles) or ["forged"])

    def several(pile):
        picked = chance.sample(pile, chance.randint(0, min(4, len(pile))))
        return tuple(sorted(picked + picked[:1] * (chance.random() < 0.2)))

    def target():
        card = one([None], hand, landed, state.discards[state.active])
        return Target(card, one([None], table, table), one([None], [None], table))

    return [
        Exchange(),
        Take(one(table)),
        Place(one(table), several(hand)),
        Fly(one(table), several(hand)),
        Fight(several(landed), several(hand)),
        Fight((one(landed),), several(hand)),
        Play(one(hand, hand, list(rules.cards.tricks))),
        Play(one(hand), target()),
        Choose(),
        Choose(target()),
        Choose(Target(one(state.discards[state.active]))),
    ]


@EVERY_SET
def test_every_listed_move_is_allowed_and_listed_once(make):
    for rules, state, moves in positions_in(make, range(50)):
        assert len(set(moves)) == len(moves)
        assert not [move for move in moves if rules.refusal(state, move)]


@EVERY_SET
def test_a_move_that_is_not_listed_is_refused_and_changes_nothing(make):
    chance, allowed = Random(0), set()
    for rules, state, moves in positions_in(make, range(50, 80)):
        before, told = repr(state), []
        for move in guesses(rules, state, chance):
            if rules.refusal(state, move) is None:
                assert move in moves
                allowed.add(type(move))
            else:
                with pytest.raises(IllegalMoveError):
                    rules.play(state, move, chance, told.append)
        assert (repr(state), told) == (before, [])
    assert len(allowed) == 7


@EVERY_SET
def test_a_copy_is_equal_and_shares_nothing_that_can_change(make):
    for rules, state, _ in positions_in(make, range(100, 115)):
        before, copy = deepcopy(state), rules.copy(state)
        assert (copy, copy.shown) == (state, state.shown)
        inner = [*copy.hands, *copy.decks, *copy.discards, *(s.aliens for s in copy.sites.values())]
        for pile in (*inner, *(getattr(copy, name) for name in copy.__slots__)):
            if isinstance(pile, list):
                pile.append(None)
        copy.sites.popitem()[1].markers = None
        assert state == before


@EVERY_SET
@pytest.mark.parametrize("seat", [SULTAN, CAPTAIN, None])
def test_an_imagined_state_is_sound_and_looks_like_the_view(make, seat):
    chance = Random(0)
    for rules, state, moves in positions_in(make, range(200, 215)):
        rules.verify(state)
        view = rules.view(state, seat)
        imagined = rules.imagine(view, chance)
        assert rules.view(imagined, seat) == view
        rules.verify(imagined)
        if seat == state.active:
            assert rules.moves(imagined) == moves


@EVERY_SET
def test_rearranging_hidden_cards_changes_no_view(make):
    chance, changed = Random(0), 0
    for rules, state, _ in positions_in(make, range(300, 320)):
        for seat in (SULTAN, CAPTAIN, None):
            other = rearranged_for(state, seat, chance)
            for hand in other.hands:
                chance.shuffle(hand)
            changed += other != state
            assert rules.view(other, seat) == rules.view(state, seat)
    assert changed


@EVERY_SET
def test_rearranging_hidden_cards_changes_neither_the_moves_nor_the_bots_choice(make):
    chance = Random(0)
    for rules, state, moves in positions_in(make, range(400, 404)):
        if moves:
            other = rearranged_for(state, state.active, chance)
            assert rules.moves(other) == moves
            assert normal(rules, other, moves, Random(1)) == normal(rules, state, moves, Random(1))
            views = (rules.view(world, state.active) for world in (state, other))
            assert len({choose_easily(rules, view, moves, Random(1)) for view in views}) == 1


@EVERY_SET
def test_rearranging_the_movers_deck_changes_nothing_that_the_others_are_told(make):
    chance, hidden_draws = Random(0), 0
    for rules, state, moves in positions_in(make, range(500, 520)):
        if not moves:
            continue
        move, mover = at_random(rules, state, moves, chance), state.active
        other = rearranged_for(state, mover, chance)
        # A revealed planet and a forced discard are meant to be seen.
        other.planet_deck = state.planet_deck[:]
        other.hands[1 - mover] = state.hands[1 - mover][::-1]
        other.decks[1 - mover] = state.decks[1 - mover][:]
        one_story, other_story = (story(rules, world, move) for world in (state.copy(), other))
        if any(exposes(told, mover) for told, _ in one_story):
            continue  # It may be the card just drawn that is turned up.
        hidden_draws += [told for told, _ in one_story] != [told for told, _ in other_story]
        assert [seen for _, seen in one_story] == [seen for _, seen in other_story]
    assert hidden_draws


def exposes(event, seat):
    forced = isinstance(event, events.Discarded) and event.reason == "forced"
    return (forced or isinstance(event, events.Revealed)) and event.seat == seat


def story(rules, state, move):
    """Each event of a move, with what the opponent and an onlooker know just after it."""
    others, told = (1 - state.active, None), []

    def tell(event):
        told.append((event, [(rules.seen(event, s), rules.view(state, s)) for s in others]))

    rules.play(state, move, Random(0), tell)
    return told
