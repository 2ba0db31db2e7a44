"""Each badge of a duel is earned, and not by what just falls short."""

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.events import Eliminated, Fought, Played, Took, TrapSprung, TurnBegan
from bomba.moves import Fight, Take
from tabletop.play.achievement import FinishedMatch, achieved, achievements_of
from tabletop.play.match import Match
from tests.support import duel_positions as d


def earned(told, seat, winner=None):
    return achieved("bomba", FinishedMatch(d.USUAL, None, told, winner), seat)


def fought(aliens, weapons):
    game = d.captain(d.MKBEWE, *weapons, kit=d.USUAL, **d.facing(*aliens))
    game.play(d.MKBEWE)
    game.make(Fight(tuple(sorted(aliens)), tuple(weapons)))
    return game.events


def took(planet, *aliens, baskets=0):
    game = d.sultan(*[d.BASKET] * baskets, on={planet: aliens}, kit=d.USUAL)
    for _ in range(baskets):
        game.play(d.BASKET, planet=planet)
    game.make(Take(planet))
    return game.events


def defeats(aliens):
    return [Fought(d.GALWAX, (aliens[0],), (), 9), *(Eliminated(d.GALWAX, a) for a in aliens[1:])]


TRAPPED = TrapSprung(d.GALWAX, "trap", d.KURVINOX)
TAKEN, UNDER_THE_EAGLE = (Took(d.GALWAX, (d.CYBORG,) * 3, eagle) for eagle in (False, True))
STARS = [Played(CAPTAIN, card, False) for card in (d.SHORTCUT, d.PARCEL, d.MKBEWE)]
STAR, PIANO = Played(CAPTAIN, d.DUPA, False), Played(CAPTAIN, d.PIANO, False)
FIVE = [d.KURVINOX] * 5
CASES = [
    (
        "three-aliens",
        CAPTAIN,
        fought([d.KURVINOX] * 3, [d.DYNAMITE] * 2),
        fought([d.KURVINOX] * 2, [d.DYNAMITE] * 2) * 2,
    ),
    (
        "overkill",
        CAPTAIN,
        fought([d.SKURWOL], [d.DYNAMITE] * 3),
        fought([d.CYBORG], [d.DYNAMITE] * 3) + fought([d.KURVINOX], [d.DYNAMITE] * 2),
    ),
    ("two-traps", CAPTAIN, [TRAPPED] * 2, [TRAPPED]),
    ("eight-species", CAPTAIN, defeats([*d.SEVEN_SPECIES, d.CYBORG]), defeats(d.SEVEN_SPECIES * 2)),
    (
        "early-defence",
        CAPTAIN,
        [*defeats(FIVE), TAKEN],
        [*defeats(FIVE[1:]), TAKEN, *defeats(FIVE)],
    ),
    ("under-the-eagle", SULTAN, [UNDER_THE_EAGLE] * 3, [UNDER_THE_EAGLE, TAKEN] * 2),
    (
        "crowd",
        SULTAN,
        took(d.GALWAX, *FIVE[1:], *[d.SKURWOL] * 3),
        took(d.GALWAX, *FIVE[2:], *[d.SKURWOL] * 3),
    ),
    (
        "lone-alien",
        SULTAN,
        took(d.GALWAX, d.SNORER, baskets=1),
        took(d.KURVINOX, d.SNORER) + took(d.GALWAX, d.SNORER, d.SKURWOL),
    ),
    ("four-star-cards", CAPTAIN, [*STARS, STAR], [*STARS, PIANO, TurnBegan(CAPTAIN), STAR]),
    ("narrow-win", CAPTAIN, [TAKEN] * 4, [TAKEN] * 3),
    ("narrow-win", SULTAN, defeats(d.TEN_ALIENS), defeats(d.TEN_ALIENS[1:])),
]


@pytest.mark.parametrize(("name", "seat", "hit", "miss"), CASES, ids=[case[0] for case in CASES])
def test_it_is_earned_by_its_own_side_and_not_by_a_near_miss(name, seat, hit, miss):
    assert name in earned(hit, seat, winner=seat)
    assert name not in earned(hit, 1 - seat, winner=seat)
    assert name not in earned(miss, seat, winner=seat)


def test_only_the_narrow_win_needs_a_win():
    lost = {name for name, seat, hit, _ in CASES if name not in earned(hit, seat)}
    assert lost == {"narrow-win"}


@pytest.mark.long
def test_each_is_earned_in_some_whole_duel_with_the_shipped_cards():
    missing = {each.name for each in achievements_of("bomba") if each.in_match}
    for seed in range(2000):
        players = d.GAME.make_players(d.USUAL, ["normal" if seed % 4 else "random"] * 2)
        match = Match.begin(d.USUAL.rules, seed, players)
        while match.advance():
            pass
        told = [event for step in match.steps for event in step.events]
        duel = FinishedMatch(d.USUAL, None, told, match.winner)
        missing -= {name for seat in (SULTAN, CAPTAIN) for name in achieved("bomba", duel, seat)}
        if not missing:
            break
    assert not missing
