"""The table builds moves step by step, and must agree with the engine's full list."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bomba import Ability, Alien, Cards, Effect, Planet, Rules, Trick, Weapon
from bomba.moves import Choose, Exchange, Fight, Fly, Place, Play, Take
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_choices import Choices
from tabletop.games.bomba.move_clicks import picked
from tests.support.duel_positions import GAME
from tests.support.duels import home_made, positions_in, shipped
from tests.support.paths import ROOT


def second_set(chance):
    return GAME.load_kit(deck=ROOT / "assets/decks/bomba-after-hours.toml").rules


def hard_to_aim(chance):
    """Thick with the abilities that change which fights and landings are allowed."""

    def some(*kinds):
        amounts = {"armour": (-3, -1, 2), "landing_limit": (1, 2)}
        had = (kind for kind in kinds if chance.random() < 0.4)
        return tuple(Ability("there", kind, chance.choice(amounts.get(kind, [0]))) for kind in had)

    boosts = (Effect("multi_fight"), Effect("double"), Effect("power", 2))
    traits = "armour", "landing_limit", "multi_fight"
    cards = Cards(
        weapons=[Weapon("gun", 8, (1, 3, 4), 1), Weapon("bomb", 6, (2, 1, 6))],
        patrol=[Trick(effect.kind, 2, (effect,), star=True) for effect in boosts],
        aliens=[Alien(f"alien {n}", 4, n % 3 + 1, some("armour", "guard")) for n in range(7)],
        sultan=[],
        planets=[Planet(f"planet {n}", 12, some(*traits)) for n in range(7)],
    )
    return Rules(cards)


@pytest.fixture(scope="module")
def small_cases():
    cases = []
    for make, seeds in ((shipped, 4), (second_set, 8), (hard_to_aim, 10), (home_made, 30)):
        for rules, state, moves in islice(positions_in(make, range(seeds), longest=60), 0, None, 3):
            view = rules.view(state, state.active)
            aliens = {site.planet: sorted(site.aliens) for site in view.sites}
            cases += [(MoveDraft(Choices(rules, view, view.hand, aliens)), moves)] if moves else []
    return cases


def as_listed(move):
    piles = {"aliens", "weapons", "discards"}.intersection(move.__slots__)
    return replace(move, **{pile: tuple(sorted(getattr(move, pile))) for pile in piles})


def some_of_each_kind(moves, chance):
    for kind in (Fight, Place, Play, Choose, Fly, Take, Exchange):
        alike = [move for move in moves if isinstance(move, kind)]
        yield from chance.sample(alike, min(len(alike), 2 if kind is Fly else 8))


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
        for move in some_of_each_kind(moves, chance):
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


def test_lit_aliens_lead_to_every_fight_and_each_click_leaves_no_weapon_spare(small_cases):
    chance, largest = Random(0), 0
    for draft, moves in small_cases:
        groups = [Counter(move.aliens) for move in moves if isinstance(move, Fight)]
        while not draft.effect:
            picks = Counter(draft.foe_names)
            could_join = {alien for group in groups if group >= picks for alien in group - picks}
            assert {draft.choices.aliens[at][n] for at, n in draft.lit_foes} == could_join
            if not could_join:
                break
            draft = draft.click_alien(chance.choice(sorted(draft.lit_foes)))
            assert as_listed(draft.ready) in moves
            assert not draft.spare
            largest = max(largest, len(draft.foes))
    assert largest > 2


def test_the_lit_planets_are_those_on_which_the_picked_aliens_can_land(small_cases):
    chance, counts = Random(0), set()
    for draft, moves in small_cases:
        if places := [move for move in moves if isinstance(move, Place)]:
            place = chance.choice(places)
            lit = picked(draft, place).click_planet(place.planet).lit_planets
            assert lit == {move.planet for move in places if move.aliens == place.aliens}
            counts.add(len(lit))
    assert counts >= {2, 3}
