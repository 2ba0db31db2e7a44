"""A puzzle's hints, and its opponent's replies to a try."""

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Fly, Play, Take, Target
from bomba.solver import TooManyWaysError
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.proof import next_move, opening_view
from tabletop.play.match import Match
from tests.support.duel_positions import GAME
from tests.support.samples import write

# The Squid's planet falls to the Basket, unless the Captain goes there and defeats it.
SURVIVE = """
goal = { survive = 1, take = "lost-sock-prime" }
[position]
hand = ["dubious-shortcut", "dynamite", "dynamite"]
opponent_hand = ["cosmic-tow-truck", "suspicious-gift-basket", "skurwol"]
planets = [
  { id = "lost-sock-prime", aliens = ["tax-squid"] }, { id = "galwax" }, { id = "w-dupie" },
]
"""
# After a flight to the Squid, Customs may take a Dynamite, but the Truck can't miss.
TWO_TURNS = """
goal = { within = 2, defeat = "tax-squid" }
[position]
hand = ["dynamite", "dynamite", "cosmic-mousetrap", "cosmic-mousetrap", "eternal-roadworks"]
opponent_hand = ["galactic-customs", "cosmic-tow-truck", "skurwol"]
planets = [{ id = "queuetopia", aliens = ["tax-squid"] }, { id = "galwax" }, { id = "w-dupie" }]
"""
# Every card that is left to draw is Dynamite.
SURE_DRAW = """
goal = { defeat = "tax-squid" }
[deck]
set = "none"
planets = ["galwax", "w-dupie", "queuetopia", "pierogion", "kurvinox", "drizzle-iv", "lay-by-minor"]
copies = { dynamite = 3, parcel-from-grandma = 1, tax-squid = 9 }
[position]
hand = ["parcel-from-grandma"]
planets = [{ id = "queuetopia", aliens = ["tax-squid"] }, { id = "galwax" }, { id = "w-dupie" }]
eagle = "queuetopia"
"""


@pytest.fixture
def kit_of(tmp_path):
    heading = 'kind = "puzzle"\ntitle = "A"\nside = "captain"'
    return lambda text: load_mission(write(tmp_path / "a.toml", heading + text)).kit


def hint(kit, *limit):
    return run_to_end(next_move(kit.rules.cards, opening_view(kit), *limit))


def replies(kit, *moves):
    match = Match.begin(kit.rules, 0, GAME.make_players(kit, ["hard", "human"]))
    for move in moves:
        match.play(move)
    while match.advance():
        pass
    return [step.move for step in match.steps if step.seat == SULTAN], match.winner


def test_a_hint_is_the_first_move_of_the_shortest_solution(kit_of):
    assert hint(kit_of(SURVIVE)) == (Play("dubious-shortcut", Target(planet="lost-sock-prime")), 2)
    assert hint(kit_of(TWO_TURNS)) is None
    with pytest.raises(TooManyWaysError):
        hint(kit_of(SURVIVE), 2)


def test_a_hint_counts_on_a_draw_that_cannot_fail(kit_of):
    assert hint(kit_of(SURE_DRAW)) == (Play("parcel-from-grandma"), 2)


def test_a_wrong_defence_is_beaten_by_the_shortest_win(kit_of):
    moves, winner = replies(kit_of(SURVIVE), Fly("galwax"))
    basket = Play("suspicious-gift-basket", Target(planet="lost-sock-prime"))
    assert (moves, winner) == ([basket, Take("lost-sock-prime")], SULTAN)


def test_the_opponent_still_plays_its_turn_when_nothing_beats_the_try(kit_of):
    shortcut = Play("dubious-shortcut", Target(planet="lost-sock-prime"))
    moves, winner = replies(kit_of(SURVIVE), shortcut, Fight(("tax-squid",), ("dynamite",) * 2))
    assert moves
    assert winner == CAPTAIN


def test_a_wrong_first_turn_meets_the_reply_that_beats_it(kit_of):
    assert Play("cosmic-tow-truck") in replies(kit_of(TWO_TURNS), Fly("queuetopia"))[0]


def test_a_gamble_is_taken_if_no_reply_is_sure(kit_of):
    kit = kit_of(TWO_TURNS.replace('"cosmic-tow-truck", ', ""))
    assert replies(kit, Fly("queuetopia"))[0][0] == Play("galactic-customs")


def test_a_sure_reply_comes_before_the_gamble_that_normal_would_take(kit_of, monkeypatch):
    # Customs as an action, so that the Truck can't follow when it misses.
    customs = """
    [[sultan]]
    id = "galactic-customs"
    title = "Customs"
    effects = [{ kind = "discard" }]
    """
    monkeypatch.setattr("bomba.tactics.normal.choose", lambda *_: Play("galactic-customs"))
    assert replies(kit_of(TWO_TURNS + customs), Fly("queuetopia"))[0][0] == Play("cosmic-tow-truck")
