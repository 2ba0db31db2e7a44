from random import Random

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Play
from bomba.tactics.easy import choose_easily
from bomba.tactics.normal import choose
from tabletop.play.match import Match
from tests.support.duel_positions import DYNAMITE as TNT
from tests.support.duel_positions import GALWAX, GAME, KIT, KURVINOX, RULES, SHORTCUT, captain


def test_easy_sometimes_overlooks_the_star_card_that_normal_always_plays():
    duel = captain(SHORTCUT, TNT, on={GALWAX: [KURVINOX]})
    view = RULES.view(duel.state, CAPTAIN)

    def plays(tactics):
        return {isinstance(tactics(RULES, view, duel.moves, Random(n)), Play) for n in range(20)}

    assert plays(choose) == {True}
    assert plays(choose_easily) == {True, False}


@pytest.mark.parametrize("seat", [SULTAN, CAPTAIN])
def test_easy_beats_random(seat):
    players = GAME.make_players(
        KIT, ["easy" if side == seat else "random" for side in (SULTAN, CAPTAIN)]
    )
    for seed in range(8):
        match = Match.begin(RULES, seed, players)
        while match.advance():
            pass
        assert match.winner == seat
