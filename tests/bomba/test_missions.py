"""Goals, set positions, stars and manners."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Rules, events
from bomba.goal import Goal
from bomba.moves import Fight, Fly, Place, Take
from bomba.position import ANY, Position, RulesFromPosition, SetPlanet
from bomba.stars import Star, counted
from bomba.state import Marker
from bomba.tactics import normal
from bomba.tactics.hard import ponder
from bomba.tactics.manners import MANNERS
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.game import GAME
from tests.support.paths import FIRST_DECK

CARDS = GAME.load_kit(deck=FIRST_DECK).rules.cards
FULL = SetPlanet("galwax", ("grand-snorer", "cyborg", "kurvinox"))
BOMBS = ("dynamite",) * 3


def duel(goal, first=SULTAN, planets=(FULL,), **rest):
    position = Position(first, (("kurvinox",), BOMBS), planets=planets, **rest)
    rules = RulesFromPosition(CARDS.played_for(goal), position)
    return rules, rules.start(Random(1))


def after(rules, state, *moves):
    for move in moves:
        rules.play(state, move, Random(1))
        rules.verify(state)
    return state.ending, rules.winner(state)


@pytest.mark.parametrize(
    ("goal", "outcome"),
    [
        (Goal(), (None, None)),
        (Goal(planets=1), ("planets", SULTAN)),
        (Goal(take="galwax"), ("target_planet", SULTAN)),
        (Goal(take="pierogion"), (None, None)),
        (Goal(last_turn=1, out_of_time="captain_held_out"), ("captain_held_out", CAPTAIN)),
        (Goal(take="galwax", last_turn=1, out_of_time="captain_held_out"), ("target_planet", 0)),
    ],
)
def test_taking_a_planet_ends_the_duel_only_as_its_goal_says(goal, outcome):
    assert after(*duel(goal), Take("galwax")) == outcome


@pytest.mark.parametrize(
    ("goal", "ending"),
    [
        (Goal(), None),
        (Goal(aliens=2), "aliens"),
        (Goal(species=2), None),
        (Goal(defeat="cyborg"), None),
        (Goal(defeat="kurvinox", aliens=3), "target_alien"),
    ],
)
def test_defeating_an_alien_ends_the_duel_only_as_its_goal_says(goal, ending):
    had = () if goal.defeat == "kurvinox" else ("kurvinox",)
    rules, state = duel(goal, CAPTAIN, eagle="galwax", trophies=had)
    assert after(rules, state, Fight(("kurvinox",), BOMBS))[0] == ending


def test_a_deadline_falls_as_its_turn_ends_and_nobody_draws():
    rules, state = duel(Goal(last_turn=2, out_of_time="sultan_held_out"))
    assert after(rules, state, Place("galwax", ("kurvinox",))) == (None, None)
    assert after(rules, state, Fly("galwax")) == ("sultan_held_out", SULTAN)
    assert state.hands[CAPTAIN] == list(BOMBS)


def test_a_view_with_another_goal_is_refused():
    rules, state = duel(Goal(planets=2))
    with pytest.raises(ValueError, match="another goal"):
        Rules(CARDS).imagine(rules.view(state, SULTAN), Random(0))


@pytest.mark.parametrize("numbers", [{"planets": 0}, {"aliens": 12}, {"last_turn": 201}])
def test_a_goal_beyond_the_tracks_is_refused(numbers):
    with pytest.raises(ValueError, match="impossible"):
        Goal(**numbers)


@pytest.mark.parametrize("seed", range(5))
def test_a_position_keeps_what_it_names_and_deals_the_rest(seed):
    position = Position(
        hands=(("cyborg", ANY), (ANY,) * 4),
        face_up=(True, False),
        planets=(SetPlanet("galwax", ("skurwol",), ("eternal-roadworks",)),),
        taken=("pierogion",),
        discards=("rifle", "kurvinox"),
        draws=("grenade", "wobbloid", "dynamite"),
        next_planets=("queuetopia",),
    )
    rules = RulesFromPosition(CARDS, position)
    state = rules.start(Random(seed))
    rules.verify(state)
    assert (state.hands[SULTAN][0], state.shown) == ("cyborg", (("cyborg",), ()))
    assert (list(map(len, state.hands)), state.discards) == ([2, 4], [["kurvinox"], ["rifle"]])
    assert (state.decks[CAPTAIN][-2:], state.decks[SULTAN][-1]) == (
        ["dynamite", "grenade"],
        "wobbloid",
    )
    assert (state.planet_deck[-1], state.sites["galwax"].slot) == ("queuetopia", 0)
    assert [type(sign) for sign in state.sites["galwax"].markers] == [Marker]


def test_an_open_position_is_dealt_as_a_plain_duel_is():
    assert RulesFromPosition(CARDS, Position()).start(Random(3)) == Rules(CARDS).start(Random(3))


@pytest.mark.parametrize("hand", [("wobbloid",) * 9, ("joker",), (ANY,) * 99])
def test_a_position_that_the_cards_cannot_make_is_refused(hand):
    with pytest.raises(ValueError, match="cards"):
        RulesFromPosition(CARDS, Position(hands=(hand, ())))


TOLD = [
    events.Placed("a", ("imp", "imp", "ogre")),
    events.TrapSprung("a", "trap", "imp"),
    events.Eliminated("a", "imp"),
    events.TurnBegan(CAPTAIN),
    events.Played(CAPTAIN, "jump", False),
    events.EagleMoved(CAPTAIN, None, "a"),
    events.Fought("a", ("imp", "ogre"), ("gun", "gun"), 7),
    events.TurnBegan(SULTAN),
    events.EagleMoved(SULTAN, "a", "b"),
    events.Took("b", ("imp",) * 4, True),
    events.Took("c", ("imp",)),
]


@pytest.mark.parametrize(
    ("count", "of", "number"),
    [
        ("rounds", None, 2),
        ("planets", None, 2),
        ("planets", "c", 1),
        ("aliens", None, 3),
        ("aliens", "imp", 2),
        ("species", None, 2),
        ("plays", "gun", 2),
        ("plays", "imp", 2),
        ("plays", "jump", 1),
        ("flights", None, 1),
        ("trapped", None, 1),
        ("under_eagle", None, 1),
        ("biggest_fight", None, 2),
        ("firepower", None, 7),
        ("biggest_take", None, 4),
    ],
)
def test_a_star_counts_its_own_events(count, of, number):
    assert counted(Star(count, 0, True, of), TOLD, first_turn=1) == number


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_goes_for_a_target_before_a_better_prize(level):
    planets = SetPlanet("galwax"), SetPlanet("kurvinox"), SetPlanet("pierogion")
    hands = ("grand-snorer", "cyborg"), ("rifle",)
    choices = []
    for goal in (Goal(take="galwax"), Goal(take="kurvinox")):
        rules = RulesFromPosition(CARDS.played_for(goal), Position(hands=hands, planets=planets))
        state = rules.start(Random(1))
        asked = rules, rules.view(state, SULTAN), rules.moves(state), Random(1)
        choices.append(run_to_end(ponder(*asked)) if level == "hard" else normal.choose(*asked))
    assert [move.planet for move in choices] == ["galwax", "kurvinox"]


def habits(seat, manner):
    """Over some duels against a steady player."""
    rules, seen = Rules(CARDS), Counter()
    for seed in range(12):
        chance, told = Random(seed), []
        state = rules.start(chance)
        while (mover := rules.to_act(state)) is not None:
            own = MANNERS[manner if mover == seat else "steady"]
            move = normal.choose(rules, rules.view(state, mover), (), chance, own)
            rules.play(state, move, chance, told.append)
        landings = [event.planet for event in told if isinstance(event, events.Placed)]
        seen["turns"] += state.turns
        seen["cards"] += sum(isinstance(e, events.Played) and e.seat == seat for e in told)
        seen["moves on"] += sum(one != other for one, other in pairwise(landings))
        seen["flights"] += counted(Star("flights", 0, True), told, 1)
        seen["trophies"] += len(state.trophies)
    return {habit: number / seen["turns"] for habit, number in seen.items()}


@pytest.mark.parametrize(
    ("seat", "habit", "more", "less"),
    [
        (CAPTAIN, "flights", "restless", "stubborn"),
        (SULTAN, "moves on", "restless", "stubborn"),
        (CAPTAIN, "cards", "showy", "steady"),
        (SULTAN, "trophies", "greedy", "wary"),
        (CAPTAIN, "trophies", "greedy", "wary"),
    ],
)
def test_a_manner_shows_in_play(seat, habit, more, less):
    assert habits(seat, more)[habit] > 1.05 * habits(seat, less)[habit]
