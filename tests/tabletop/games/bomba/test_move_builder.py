"""The table builds moves step by step, and must agree with the engine's full list."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bomba.moves import Choose, Exchange, Fight, Fly, Place, Play, Take
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_choices import Choices
from tabletop.games.bomba.move_clicks import picked
from tests.support.duels import home_made, positions_in, shipped


@pytest.fixture(scope="module")
def small_cases():
    cases = []
    for make, seeds in ((shipped, 4), (home_made, 40)):
        for rules, state, moves in islice(positions_in(make, range(seeds), longest=60), 0, None, 3):
            view = rules.view(state, state.active)
            aliens = {site.planet: sorted(site.aliens) for site in view.sites}
            cases += [(MoveDraft(Choices(rules, view, view.hand, aliens)), moves)] if moves else []
    return cases


def as_listed(move):
    piles = {"aliens", "weapons", "discards"}.intersection(move.__slots__)
    return replace(move, **{pile: tuple(sorted(getattr(move, pile))) for pile in piles})


def test_what_is_lit_and_offered_is_what_the_listed_moves_allow(small_cases):
    for draft, moves in small_cases:
        choices = draft.choices
        fights, places, plays, prompts = (
            [move for move in moves if isinstance(move, kind)]
            for kind in (Fight, Place, Play, Choose)
        )
        assert choices.beatable == {alien for fight in fights for alien in fight.aliens}
        assert choices.landable == {alien for place in places for alien in place.aliens}
        assert choices.playable == {play.card for play in plays}
        assert choices.can_exchange == (Exchange() in moves)
        assert choices.open_planets == {m.planet for m in moves if isinstance(m, Fly | Take)}
        assert choices.useful == choices.landable | choices.playable | {
            *(weapon for fight in fights for weapon in fight.weapons),
            *(prompt.target.card for prompt in prompts if prompt.target.card),
        }


def test_every_listed_move_can_be_built(small_cases):
    chance = Random(0)
    for draft, moves in small_cases:
        for move in chance.sample(moves, min(len(moves), 6)):
            assert as_listed(picked(draft, move).ready) == move


def test_whatever_is_clicked_is_ready_only_if_it_is_listed(small_cases):
    chance, verdicts = Random(0), set()
    for draft, moves in small_cases:
        choices = draft.choices
        clicks = [
            *((MoveDraft.click_card, index) for index in range(len(choices.hand))),
            *((MoveDraft.click_planet, planet) for planet in choices.aliens),
            *(
                (MoveDraft.click_alien, (at, n))
                for at, crowd in choices.aliens.items()
                for n in range(len(crowd))
            ),
        ]
        now = draft
        for click, thing in chance.choices(clicks, k=12):
            now = after if isinstance(after := click(now, thing), MoveDraft) else now
            if now.move:
                assert bool(now.ready) == (as_listed(now.move) in moves)
                verdicts.add((type(now.move), bool(now.ready)))
    assert verdicts >= {(Fight, True), (Fight, False), (Place, True), (Play, True), (Play, False)}
