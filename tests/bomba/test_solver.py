"""The solver's rules on tiny positions, and its proofs against a search of every real deal."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, permutations, product
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Ability, Alien, Cards, Effect, Planet, Trick, Weapon
from bomba.goal import Goal
from bomba.moves import Fight, Fly, Place, Play, Take, Target
from bomba.position import ANY, Position, RulesFromPosition, SetPlanet
from bomba.solver import Solver, TooManyWaysError
from bomba.view import unseen_cards
from tabletop.base.sliced import run_to_end

HELD_OUT = "sultan_held_out", "captain_held_out"
WEAPONS = {"gun": (2, 4), "twig": (0,)}
ALIENS = {"imp": 1, "ogre": 2, "giant": 4}
PATROL = {
    "jump": [("eagle_to_planet",)],
    "parcel": [("draw", 1)],
    "karaoke": [("discard", 1)],
    "glovebox": [("recover",)],
    "twice": [("double",)],
    "peek": [("reveal", 1)],
    "wall": [("modify_planet", 2)],
    "trap": [("trap", 2)],
    "piano": [("eliminate", 2)],
}
SULTANS = {
    "bus": [("move_alien",)],
    "tow": [("eagle_to_space",)],
    "customs": [("discard", 1)],
    "basket": [("modify_planet", -2)],
    "hamster": [("deploy", 1)],
    "scheme": [("draw", 1)],
}
ACTIONS = "wall", "trap", "piano"
PLANETS = {"a": 4, "b": 4, "c": 4, "d": 9, "e": 9, "f": 9, "g": 4, "h": 4}


def puzzle(
    seat, hand, other=(), *, hidden=(), deck=(), on=((), (), ()), ahead=0, strengths=None,
    abilities=None, goal=None, **table,
):  # fmt: skip
    """The decks hold only what is named. The opponent shows `other`, and `hidden` is face down.

    Whoever has the last turn, so many `ahead`, must take a planet or defeat an alien by its end.
    """
    hands = (tuple(hand), (*other, *[ANY] * len(hidden)))[:: -1 if seat else 1]
    sites = tuple(SetPlanet(name, tuple(aliens)) for name, aliens in zip("abc", on, strict=True))
    position = Position(seat, hands, (bool(seat), not seat), sites, taken=("d", "e", "f"), **table)
    named, abilities = [*position.named_cards(), *hidden, *deck], abilities or {}

    def tricks(effects):
        return [
            Trick(name, named.count(name), tuple(Effect(*e) for e in each), name not in ACTIONS)
            for name, each in effects.items()
        ]

    cards = Cards(
        weapons=[Weapon(name, named.count(name), sets) for name, sets in WEAPONS.items()],
        patrol=tricks(PATROL),
        aliens=[Alien(a, named.count(a), n, abilities.get(a, ())) for a, n in ALIENS.items()],
        sultan=tricks(SULTANS),
        planets=[
            Planet(name, strength, abilities.get(name, ()))
            for name, strength in (PLANETS | (strengths or {})).items()
        ],
    )
    holder = HELD_OUT[1 - (seat + ahead) % 2]
    usual = Goal(planets=4, aliens=1, last_turn=position.first_turn + ahead, out_of_time=holder)
    rules = RulesFromPosition(cards.played_for(replace(usual, **goal or {})), position)
    return rules, rules.view(rules.start(Random(0)), seat)


def best(rules, view, **options):
    solver = Solver(rules.cards, view.active, **options)
    return run_to_end(solver.best_move(solver.start(view)))


def test_the_best_move_begins_the_shortest_win():
    game = puzzle(CAPTAIN, ["twice", "jump", "gun"], on=[[], ["ogre"], []])
    assert best(*game) == (Play("jump", Target(planet="b")), 2)
    game = puzzle(CAPTAIN, ["twice", "jump", "gun"], on=[[], ["giant"], []])
    assert best(*game)[1] == 3
    assert best(*puzzle(CAPTAIN, ["jump", "gun"], on=[[], ["giant"], []])) is None


@pytest.mark.parametrize(("theirs", "is_saved"), [(["gun", "gun"], True), (["gun"] * 3, False)])
def test_a_random_discard_serves_if_every_card_would(theirs, is_saved):
    game = puzzle(SULTAN, ["customs"], theirs, on=[["giant"], [], []], eagle="a", ahead=1)
    assert bool(best(*game)) == is_saved


def test_a_random_discard_takes_the_wrong_card():
    game = puzzle(SULTAN, ["customs"], ["gun", "twig"], on=[["ogre"], [], []], eagle="a", ahead=1)
    assert best(*game) is None


@pytest.mark.parametrize(("in_deck", "is_saved"), [("twig", True), ("gun", False)])
def test_an_unseen_card_is_the_worst_that_it_could_be(in_deck, is_saved):
    table = {"on": [["ogre"], [], []], "eagle": "a", "ahead": 1}
    game = puzzle(SULTAN, ["imp"], hidden=["twig"], deck=[in_deck], **table)
    assert bool(best(*game)) == is_saved


def test_an_unseen_card_that_is_discarded_can_be_taken_back_in_the_same_move():
    toll = Ability("eagle", "discard", 1, SULTAN), Ability("eagle", "summon", 4)
    table = {"eagle": "a", "abilities": {"b": toll}}
    game = puzzle(CAPTAIN, ["jump", "gun"], hidden=["imp"], deck=["ogre"], **table)
    assert best(*game) == (Play("jump", Target(planet="b")), 2)


def test_only_a_thorough_proof_counts_on_a_draw_that_always_serves():
    game = puzzle(CAPTAIN, ["parcel"], deck=["gun", "piano"], on=[["ogre"], [], []], eagle="a")
    assert best(*game) is None
    assert best(*game, thorough=True) == (Play("parcel"), 2)


def test_a_draw_that_may_not_serve_proves_nothing_even_if_the_top_card_does():
    table = {"on": [["ogre"], [], []], "eagle": "a", "draws": ("gun",)}
    assert best(*puzzle(CAPTAIN, ["parcel"], deck=["twig"], **table), thorough=True) is None


@pytest.mark.parametrize(("pile", "wins"), [(("gun", "gun"), True), (("twig", "gun"), False)])
def test_a_reshuffle_may_bring_any_discard_to_the_top(pile, wins):
    game = puzzle(CAPTAIN, ["parcel"], on=[["ogre"], [], []], eagle="a", discards=pile)
    assert bool(best(*game, thorough=True)) == wins


@pytest.mark.parametrize("strong", ["g", "h", None])
def test_a_plan_must_suit_every_planet_that_may_turn_up(strong):
    strengths = {"b": 9, "c": 9} | ({strong: 9} if strong else {})
    table = {"on": [["giant"], ["giant"], []], "ahead": 2, "goal": {"planets": 5}}
    found = best(*puzzle(SULTAN, ["bus"], strengths=strengths, **table))
    assert found is None  # The Eagle flies to the new planet, and adds 1.
    weak = dict.fromkeys("gh", 3) | strengths
    found = best(*puzzle(SULTAN, ["bus"], strengths=weak, **table))
    assert found == (None if strong else (Take("a"), 3))


def test_the_opponent_may_be_forced_into_a_trap():
    limit = (Ability("there", "landing_limit", 1),)
    rules, view = puzzle(CAPTAIN, ["trap"], ["imp"], ahead=2, abilities={"a": limit})
    solver = Solver(rules.cards, CAPTAIN)
    state = next(solver.outcomes(solver.start(view), Play("trap", Target(planet="a"))))
    outcomes = {move: run_to_end(solver.wins_by(state, move)) for move in solver.moves(state)}
    assert outcomes == {Place(name, ("imp",)): name == "a" for name in "abc"}


def test_a_draw_by_time_is_no_win():
    assert best(*puzzle(CAPTAIN, ["gun"], ["imp"], ahead=1))[0] == Fly("a")
    assert best(*puzzle(CAPTAIN, ["gun"], ["imp"], ahead=1, goal={"out_of_time": "draw"})) is None


def test_a_duel_that_is_over_has_no_best_move():
    rules, view = puzzle(CAPTAIN, ["gun"], on=[["imp"], [], []], eagle="a")
    assert best(rules, view) == (Fight(("imp",), ("gun",)), 1)
    assert best(rules, replace(view, ending="sultan_held_out")) is None


def test_work_beyond_the_limit_proves_nothing_either_way():
    game = puzzle(CAPTAIN, ["twice", "jump", "gun"], on=[[], ["giant"], []])
    with pytest.raises(TooManyWaysError):
        best(*game, most_tries=3)


def test_the_opponent_may_not_have_two_turns():
    with pytest.raises(TooManyWaysError):
        best(*puzzle(CAPTAIN, ["gun"], ahead=3))
    rules, view = puzzle(CAPTAIN, ["gun"], ahead=2)
    with pytest.raises(TooManyWaysError):
        Solver(rules.cards, SULTAN).start(view)


def test_a_card_with_endless_choices_ends_the_proof_and_not_the_program(monkeypatch):
    monkeypatch.setitem(SULTANS, "bus", [("move_alien",)] * 600)
    with pytest.raises(TooManyWaysError):
        best(*puzzle(SULTAN, ["bus"], on=[["imp"], [], []]))


def test_a_long_proof_pauses_often():
    rules, view = puzzle(SULTAN, ["bus", "bus", "basket"], on=[["imp"], [], []], ahead=2)
    solver, pauses = Solver(rules.cards, SULTAN), [0]
    pauses += [solver.tries for _ in solver.best_move(solver.start(view))]
    assert len(pauses) > 2
    assert max(b - a for a, b in zip(pauses, [*pauses[1:], solver.tries], strict=True)) <= 32


class Scripted(Random):
    """It follows its picks, and stops the move to say how many ways there are at the next."""

    def __init__(self, picks):
        self.picks = list(picks)

    def _one_of(self, ways):
        if not self.picks:
            raise StopIteration(len(ways))
        return list(ways[self.picks.pop(0)])

    def sample(self, population, k):
        return self._one_of(sorted(set(combinations(population, k))))

    def shuffle(self, x):
        x[:] = self._one_of(sorted(set(permutations(x))))


def every_result(rules, state, move, picks=()):
    after, chance = state.copy(), Scripted(picks)
    try:
        rules.play(after, move, chance)
    except StopIteration as fork:
        ways = range(fork.value)
        return [each for way in ways for each in every_result(rules, state, move, (*picks, way))]
    return [after]


def every_deal(rules, view):
    state = rules.imagine(view, Random(0))
    piles = [list(unseen_cards(rules.cards, view, seat).elements()) for seat in (SULTAN, CAPTAIN)]
    for *orders, planets in product(*(set(permutations(p)) for p in (*piles, state.planet_deck))):
        deal = state.copy()
        deal.planet_deck = list(planets)
        for seat, order in enumerate(orders):
            size = view.deck_sizes[seat]
            deal.decks[seat] = list(order[:size])
            deal.hands[seat] = [*view.known(seat), *order[size:]]
        yield deal


def wins_every_deal(rules, seat, states):
    """The player must move alike in the deals that he can't tell apart."""
    alike = defaultdict(dict)
    for state in states:
        alike[rules.view(state, seat)][repr(state)] = state
    return all(_wins_alike(rules, seat, list(deals.values())) for deals in alike.values())


def _wins_alike(rules, seat, deals):
    def results(moves_of):
        return [s for deal in deals for m in moves_of(deal) for s in every_result(rules, deal, m)]

    if deals[0].ending:
        return rules.winner(deals[0]) == seat
    if deals[0].active != seat:
        return wins_every_deal(rules, seat, results(rules.moves))
    moves = rules.moves(deals[0])
    return any(wins_every_deal(rules, seat, results(lambda _, m=m: [m])) for m in moves)


def tiny_puzzle(chance):
    seat, ahead = chance.randrange(2), chance.choice((0, 0, 1, 1, 2))
    sides = [*ALIENS, *SULTANS], [*WEAPONS, "gun", "gun", *PATROL]
    kinds = [
        ("defeated", "eliminate", 1),
        ("landing", "modify_planet", -1),
        ("landing", "discard", 1, CAPTAIN),
        ("landing", "summon", 2),
        ("there", "armour", 1),
    ]

    def some(cards, *counts):
        return tuple(chance.choices(cards, k=chance.choice(counts)))

    return puzzle(
        seat,
        some(sides[seat], 1, 2, 2) if ahead == 2 else some(sides[seat], 2, 3),
        some(sides[1 - seat], 0, 1),
        hidden=some(sides[1 - seat], 0, 1),
        deck=some(sides[seat], 0, 1, 2) + some(sides[1 - seat], 0, 1),
        on=[some(list(ALIENS), 0, 1, 1, 2) for _ in "abc"],
        ahead=ahead,
        strengths={name: chance.randint(3, 7) for name in "abcgh"},
        abilities={chance.choice([*ALIENS, *"abc"]): (Ability(*chance.choice(kinds)),)},
        goal={"aliens": chance.choice((1, 1, 2)), "planets": chance.choice((4, 4, 4, 5))},
        eagle=chance.choice([None, *"abc"]),
        discards=some(sides[seat], 0, 0, 1),
    )


@pytest.mark.parametrize(
    "seeds", [range(120), pytest.param(range(120, 900), marks=pytest.mark.long)]
)
def test_it_proves_just_what_wins_in_every_real_deal(seeds):
    answers = set()
    for seed in seeds:
        rules, view = tiny_puzzle(Random(seed))
        is_sure = wins_every_deal(rules, view.active, every_deal(rules, view))
        quick, thorough = (bool(best(rules, view, thorough=each)) for each in (False, True))
        assert quick <= thorough <= is_sure, seed
        # It forgets which cards were drawn before a reshuffle, and may miss a win for that.
        if view.goal.last_turn - view.turns < 2 and not any(view.discards):
            assert thorough == is_sure, seed
        answers.add((view.goal.last_turn - view.turns, thorough))
    assert answers == set(product(range(3), (False, True)))
