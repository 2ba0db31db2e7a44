"""Which moves the heroes react to."""

from random import Random
from types import SimpleNamespace

import pytest

from bomba import CAPTAIN, SULTAN, Alien, Cards, Planet, Rules, Weapon
from bomba.moves import Fight, Fly, Place, Take
from bomba.state import Site, State, Trap
from tabletop.games.bomba import hero_lines as lines
from tabletop.games.bomba.reactions import Reactions, parting
from tabletop.session.driver import Driver
from tests.support.ending_tour import resigned
from tests.support.samples import sit

SMALL = [f"small-{number}" for number in range(8)]
CARDS = Cards(
    weapons=[Weapon("gun", 40, (9, 9, 9, 9, 9))],
    patrol=[],
    aliens=[*(Alien(name, 12, 1) for name in SMALL), Alien("giant", 4, 5)],
    sultan=[],
    planets=[Planet(name, 8) for name in "abcdefghi"],
)
ONE, OTHER = SMALL[:2]
FULL = ["giant", ONE, ONE, ONE, ONE]  # Just enough, with the Eagle there.


class Onlooker:
    """A duel on planets a, b and c, of which it gives out only what all may see."""

    def __init__(self, active, aliens, traps=(), **table):
        self.setup = SimpleNamespace(kit=SimpleNamespace(rules=Rules(CARDS), mission=None))
        sites = {"a": Site(0, list(aliens), traps=traps), "b": Site(1), "c": Site(2)}
        hands, decks = [[ONE] * 5, ["gun"] * 5], [[OTHER] * 9, ["gun"] * 30]
        self.state = State(hands, decks, [[], []], sites, list("ihgfed"), active=active, **table)
        self.views, self.steps = [self.setup.kit.rules.view(self.state, None)], []

    def make(self, *moves):
        rules = self.setup.kit.rules
        for move in moves:
            assert rules.refusal(self.state, move) is None
            told = []
            rules.play(self.state, move, Random(0), told.append)
            self.steps.append(SimpleNamespace(events=[rules.seen(event, None) for event in told]))
            self.views.append(rules.view(self.state, None))
        return self

    def step(self, number):
        return self.steps[number]

    def view_after(self, moves, seat):
        assert seat is None
        return self.views[moves]

    @property
    def moments(self):
        cues = map(Reactions(self).cue, range(len(self.steps)))
        return [cue and cue.reaction.moment for cue in cues]


def fight(*aliens):
    return Fight(aliens, ("gun",))


@pytest.mark.parametrize(
    ("aliens", "table", "move", "moment"),
    [
        ([ONE], {}, fight(ONE), None),
        ([ONE], {}, Fly("b"), None),
        ([ONE, OTHER], {"multi_fight": True}, fight(ONE, OTHER), lines.CROWD),
        (["giant"], {}, fight("giant"), lines.GIANT),
        (FULL, {}, fight(ONE), lines.RESCUE),
        ([*FULL, ONE], {}, fight(ONE), None),
        ([ONE], {"trophies": [ONE] * 9}, fight(ONE), lines.CAPTAIN_CLOSE),
        ([ONE], {"trophies": SMALL[2:]}, fight(ONE), lines.CAPTAIN_CLOSE),
        ([ONE], {"trophies": SMALL[:7]}, fight(ONE), None),
        (["giant"], {"trophies": [ONE] * 10}, fight("giant"), None),
    ],
)
def test_only_a_big_fight_gets_a_reaction(aliens, table, move, moment):
    assert Onlooker(CAPTAIN, aliens, eagle="a", **table).make(move).moments == [moment]


@pytest.mark.parametrize(
    ("table", "move", "moment"),
    [
        ({}, Place("b", (ONE,)), None),
        ({"traps": (Trap("gun", 3),)}, Place("a", (ONE,)), lines.TRAP),
        ({}, Take("a"), lines.FALL),
        ({"eagle": "a"}, Take("a"), lines.EVICTION),
        ({"taken": list("ghi")}, Take("a"), lines.SULTAN_CLOSE),
    ],
)
def test_a_conquest_or_a_sprung_trap_gets_one(table, move, moment):
    assert Onlooker(SULTAN, FULL, **table).make(move).moments == [moment]


def test_big_fights_in_a_row_do_not_nag_but_a_fall_is_never_passed_over():
    duel = Onlooker(CAPTAIN, ["giant"] * 5, eagle="a")
    duel.make(*[fight("giant"), Place("b", (ONE,))] * 2, fight("giant"), Take("a"))
    assert duel.moments == [lines.GIANT, None, None, None, lines.GIANT, lines.EVICTION]


def test_a_move_that_is_taken_back_loses_its_reaction():
    duel = Onlooker(CAPTAIN, ["giant", ONE], eagle="a").make(fight("giant"))
    reactions = Reactions(duel)
    assert reactions.cue(0)
    other = Onlooker(CAPTAIN, ["giant", ONE], eagle="a").make(fight(ONE))
    duel.steps, duel.views = other.steps, other.views
    reactions.forget_from(0)
    assert reactions.cue(0) is None


def test_a_whole_duel_repeats_no_line_and_is_the_same_from_wherever_it_is_watched():
    session = sit("bomba", "normal,normal")
    while session.match.advance():
        pass
    match = Driver(session)
    moves = range(match.length)
    cues = list(map(Reactions(match).cue, moves))
    assert cues == [Reactions(match).cue(move) for move in moves]
    said = [cue.reaction.line for cue in cues if cue]
    assert 2 <= len(set(said)) == len(said) < match.length / 2
    assert parting(match).face(match.winner) == "gleeful"


@pytest.mark.parametrize(
    ("seat", "moment"), [(SULTAN, lines.SULTAN_RESIGNED), (CAPTAIN, lines.CAPTAIN_RESIGNED)]
)
def test_whoever_resigns_makes_his_excuses(seat, moment):
    reaction = parting(resigned("human,human", seat))
    assert (reaction.moment, reaction.line.speaker) == (moment, seat)
    assert (reaction.face(seat), reaction.face(1 - seat)) == ("beaten", "gleeful")
