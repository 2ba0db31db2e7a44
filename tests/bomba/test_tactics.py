"""The normal computer player, on positions with one sensible answer and over whole duels."""

from collections import Counter
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Exchange, Fight, Fly, Place, Play, Take
from tabletop.cli.simulate import simulate
from tests.support.duel_positions import (
    AFTER_HOURS,
    BUS,
    CUSTOMS,
    CYBORG,
    DUPA,
    DYNAMITE,
    GALWAX,
    GAME,
    INVASION,
    KARAOKE,
    KIT,
    KURVINOX,
    MKBEWE,
    MOTH,
    MUNCHER,
    NOWHERE,
    PARCEL,
    PIANO,
    PIEROGION,
    PTEROKOSMITE,
    RIFLE,
    ROADWORKS,
    SEVEN_SPECIES,
    SHORTCUT,
    SIGNPOST,
    SKURWOL,
    SNORER,
    TEN_ALIENS,
    TERMINATOR,
    TOW_TRUCK,
    USUAL,
    WOBBLOID,
    Duel,
    captain,
    facing,
    sultan,
    trapped,
    trick,
)
from tests.support.duels import (
    after_hours,
    home_made,
    normal,
    positions_in,
    printed_under_two_hash_seeds,
    shipped,
)


def bots_turn(game):
    """Let the bot finish the turn, and return its moves."""
    seat, made = game.to_act, []
    while game.to_act == seat:
        made.append(normal(game.rules, game.state, game.moves, Random(0)))
        game.make(made[-1])
    return made


def test_the_sultan_takes_a_planet_that_can_be_taken():
    assert bots_turn(sultan(CYBORG, on={GALWAX: [SNORER, SKURWOL]})) == [Take(GALWAX)]


def test_the_sultan_keeps_his_aliens_away_from_the_eagle():
    (move,) = bots_turn(sultan(SKURWOL, MOTH, eagle=GALWAX, other=[RIFLE] * 5))
    assert move.planet != GALWAX


def test_the_sultan_does_not_take_a_trap_for_a_safe_place():
    game = trapped(KURVINOX)
    bots_turn(game)
    assert game.state.trophies == []


def test_the_sultan_sends_enough_to_outweigh_the_eagle():
    game = sultan(SNORER, SKURWOL, KURVINOX, other=[RIFLE] * 5)
    assert bots_turn(game) == [Place(GALWAX, (SNORER, KURVINOX, SKURWOL))]


def test_the_sultan_keeps_his_tow_truck_while_the_eagle_is_harmless():
    game = sultan(TOW_TRUCK, CYBORG, CYBORG, eagle=PIEROGION, other=[RIFLE] * 5)
    assert Play(TOW_TRUCK) not in bots_turn(game)


def test_the_sultan_tows_away_an_eagle_that_is_about_to_win():
    game = sultan(TOW_TRUCK, MOTH, **facing(CYBORG), trophies=TEN_ALIENS, other=[RIFLE] * 5)
    assert Play(TOW_TRUCK) in bots_turn(game)


def test_the_sultan_finds_a_win_that_takes_three_star_cards():
    on = {GALWAX: [CYBORG], NOWHERE: [SKURWOL, KURVINOX], PIEROGION: [MOTH]}
    game = sultan(BUS, BUS, TOW_TRUCK, SNORER, on=on, eagle=GALWAX, taken=4)
    bots_turn(game)
    assert game.winner == SULTAN


def test_the_captain_flies_to_the_aliens_and_drops_what_he_cannot_use():
    game = captain(RIFLE, RIFLE, RIFLE, ROADWORKS, ROADWORKS, on={NOWHERE: [SKURWOL]})
    (move,) = bots_turn(game)
    assert (move.planet, set(move.discards)) == (NOWHERE, {ROADWORKS})


def test_the_captain_prefers_a_new_species():
    game = captain(RIFLE, RIFLE, RIFLE, **facing(SKURWOL, MOTH), trophies=[SKURWOL])
    assert bots_turn(game) == [Fight((MOTH,), (RIFLE,) * 3)]


def test_the_captain_spends_no_card_that_the_fight_does_not_need():
    game = captain(MKBEWE, DUPA, DYNAMITE, RIFLE, RIFLE, **facing(KURVINOX))
    (move,) = bots_turn(game)
    assert move in (Fight((KURVINOX,), (DYNAMITE,)), Fight((KURVINOX,), (RIFLE, RIFLE)))


def test_the_captain_opens_his_parcel_before_he_decides():
    game = captain(PARCEL, RIFLE, **facing(CYBORG), top=[RIFLE, RIFLE])
    assert bots_turn(game) == [Play(PARCEL), Fight((CYBORG,), (RIFLE,) * 3)]


@pytest.mark.parametrize(
    ("hand", "attackers"),
    [
        ([], [SNORER, MUNCHER]),
        ([ROADWORKS], [SNORER, MUNCHER, MOTH]),
        ([PIANO], [SNORER, CYBORG, CYBORG]),
        ([SIGNPOST], [SNORER, MUNCHER, CYBORG]),
    ],
)
def test_the_captain_gives_up_an_easy_kill_to_save_the_last_planet(hand, attackers):
    game = captain(
        DYNAMITE, *hand, on={NOWHERE: attackers, GALWAX: [KURVINOX]}, eagle=GALWAX, taken=4
    )
    bots_turn(game)
    assert not game.offered(Take)


def test_the_captain_finds_a_win_that_takes_three_star_cards():
    on = {NOWHERE: [WOBBLOID, MOTH, SNORER]}
    game = captain(SHORTCUT, MKBEWE, DUPA, RIFLE, RIFLE, on=on, trophies=TEN_ALIENS[1:])
    bots_turn(game)
    assert game.winner == CAPTAIN


def test_the_captain_fetches_the_last_species_with_his_signpost():
    on = {GALWAX: [SKURWOL, MOTH, TERMINATOR], NOWHERE: [PTEROKOSMITE], PIEROGION: [CYBORG]}
    game = captain(SIGNPOST, *[RIFLE] * 3, on=on, eagle=GALWAX, trophies=SEVEN_SPECIES)
    bots_turn(game)
    assert game.state.ending == "species"


def test_the_captain_wins_with_a_home_made_card():
    card = trick(("draw", 1), ("eliminate", 5))
    game = captain("home-made", card=card, on={NOWHERE: [KURVINOX, SNORER]}, trophies=SEVEN_SPECIES)
    bots_turn(game)
    assert game.state.ending == "species"


def can_win_at_once(rules, state):
    """Tries every way through the turn that needs no luck."""
    for move in rules.moves(state):
        lucky = isinstance(move, Play) and move.card in (PARCEL, INVASION, KARAOKE, CUSTOMS)
        if not (lucky or isinstance(move, Fly | Place | Exchange)):
            after = rules.copy(state)
            rules.play(after, move, Random(0))
            goes_on = rules.to_act(after) == state.active
            if rules.winner(after) == state.active or (goes_on and can_win_at_once(rules, after)):
                return True
    return False


def test_a_win_within_the_turn_is_never_missed():
    chances = Counter()
    for rules, state, moves in positions_in(shipped, range(12), normal):
        if moves and state.turns > 20 and can_win_at_once(rules, state):
            game = Duel(rules, rules.copy(state))
            bots_turn(game)
            assert game.winner == state.active
            chances[state.active] += 1
    assert chances[SULTAN] and chances[CAPTAIN]


@pytest.mark.parametrize("make", [shipped, after_hours])
def test_no_card_is_left_waiting_in_vain(make):
    waited = 0
    for rules, state, moves in positions_in(make, range(20, 26), normal):
        if moves and (state.multi_fight or state.double):
            waited += 1
            assert not isinstance(normal(rules, state, moves, Random(0)), Fly)
    assert waited


def test_the_bot_picks_a_listed_move_with_any_cards():
    for rules, state, moves in positions_in(home_made, range(1000, 1025), longest=60):
        assert not moves or normal(rules, state, moves, Random(0)) in moves


def test_a_seed_gives_the_same_duels_however_python_hashes_strings():
    script = (
        "from tests.support.duels import *\n"
        "for make in after_hours, home_made:\n"
        "    for _, state, _ in positions_in(make, range(3), normal): print(state)"
    )
    one, other = printed_under_two_hash_seeds(script)
    assert one == other != b""


@pytest.mark.parametrize("seat", [SULTAN, CAPTAIN])
def test_normal_beats_random(seat):
    kinds = ["normal" if side == seat else "random" for side in (SULTAN, CAPTAIN)]
    assert simulate(GAME, KIT, kinds, games=20, seed=1, jobs=1).wins[seat] >= 19


@pytest.mark.parametrize(
    ("kit", "most_flights"), [(USUAL, 0.43), (AFTER_HOURS, 0.36)], ids=["usual", "after hours"]
)
def test_the_sides_are_about_even_the_captain_is_busy_and_every_card_is_used(kit, most_flights):
    # The bounds are wide, since the sample is small. docs/rules.md has the exact figures.
    result = simulate(GAME, kit, ["normal", "normal"], games=60, seed=1, jobs=1)
    tally, (sultans, captains) = result.tally, result.as_json()["actions"]
    assert all(20 <= wins <= 40 for wins in result.wins)
    assert 24 <= tally["turns"] / 60 <= 50
    assert min(tally["aliens"], tally["species"]) >= 0.15 * result.wins[CAPTAIN]
    assert [card.id for card in kit.deck.cards if not tally[f"used {card.id}"]] == []
    assert captains["fly"] <= most_flights * sum(captains.values())
    assert tally["used mkbewe"] > tally["dropped mkbewe"]
    # Every turn has one action, but for a last one in which a star card wins.
    assert 0 <= tally["turns"] - sum(sultans.values()) - sum(captains.values()) <= 6
    assert (sultans["fly"], sultans["fight"], captains["place"], captains["take"]) == (0, 0, 0, 0)
