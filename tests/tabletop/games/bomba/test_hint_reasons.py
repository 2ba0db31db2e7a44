"""A hint's reason is a true difference between two moves, as the player's own view shows it."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bomba import CAPTAIN, Ability
from bomba.moves import Fight, Fly, Place, Play, Take, Target
from bomba.state import Trap
from bomba.tactics import forced, hindsight
from bomba.tactics.net_search import Line
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.hint import hint_against, hint_for
from tests.support import duel_positions as the
from tests.support.duel_positions import (
    CYBORG,
    DYNAMITE,
    GALWAX,
    GRENADE,
    MOTH,
    MUNCHER,
    NOWHERE,
    RIFLE,
    SKURWOL,
    SNORER,
    captain,
    facing,
    sultan,
)
from tests.support.duels import rearranged

pytestmark = pytest.mark.usefixtures("brief")

OVERRUN = {GALWAX: [SNORER, MUNCHER, CYBORG]}  # 12, on a planet of 7.


def seen_in(duel):
    """The kit and the mover's view. The kit has the duel's rules, with any abilities it adds."""
    kit = SimpleNamespace(rules=duel.rules, wording=the.KIT.wording)
    return kit, duel.rules.view(duel.state, duel.to_act)


def hint(duel):
    return run_to_end(hint_for(*seen_in(duel))).reason


def why(duel, better, made):
    line = better if isinstance(better, list) else [better]
    return run_to_end(hint_against(*seen_in(duel), line, made)).reason


def test_a_win_is_announced_even_if_it_takes_several_moves():
    assert hint(sultan(on=OVERRUN, taken=4)) == "This wins the duel!"
    duel = captain(the.SHORTCUT, DYNAMITE, on={NOWHERE: [the.WOBBLOID]}, trophies=the.TEN_ALIENS)
    assert hint(duel).startswith("Start here, and win this turn! The last step: Defeat Wobbloid")


def test_a_certain_loss_is_admitted():
    words = hint(captain(RIFLE, GRENADE, on=OVERRUN, taken=4))
    assert words == "The duel is lost, whatever you do: the Sultan can take Galwax next turn."


def test_no_loss_is_certain_while_a_draw_could_help():
    duel = captain(the.PARCEL, RIFLE, RIFLE, on=OVERRUN, eagle=GALWAX, taken=4)
    assert not run_to_end(forced.is_lost(duel.rules.cards, seen_in(duel)[1]))
    assert "whatever you do" not in hint(duel)


def test_the_sultans_loss_is_certain_only_by_cards_that_lie_face_up():
    duel = sultan(MOTH, **facing(the.WOBBLOID), trophies=the.TEN_ALIENS, other=[DYNAMITE])
    assert "whatever you do" not in hint(duel)
    duel.state.show(CAPTAIN, (DYNAMITE,))
    assert hint(duel).startswith("The duel is lost, whatever you do")


def test_the_sultans_win_is_certain_only_if_he_sees_the_whole_hand():
    duel = sultan(SNORER, MUNCHER, CYBORG, taken=4, other=[RIFLE])
    assert hint(duel).startswith("You have almost surely won.")
    duel.state.show(CAPTAIN, (RIFLE,))
    assert hint(duel).startswith("This wins: you can see")


def test_a_planet_that_cannot_be_saved_is_named():
    assert hint(captain(RIFLE, on=OVERRUN)).startswith("Galwax can't be saved.")


def test_moves_that_are_about_equal_are_called_so(monkeypatch):
    def level(rules, view):
        lines = yield from advice(rules, view)
        return [Line(500_000, line.moves) for line in lines]

    def alike(rules, view, lines):
        return (yield from weigh(rules, view, lines[:1])) * len(lines)

    advice, weigh = hindsight.advice, hindsight.weigh
    monkeypatch.setattr(hindsight, "advice", level)
    monkeypatch.setattr(hindsight, "weigh", alike)
    assert "is about as good" in hint(sultan(MOTH))


@pytest.mark.parametrize(
    ("duel", "better", "made", "words"),
    [
        (
            captain(*[RIFLE] * 3, **facing(SNORER, CYBORG)),
            Fight((CYBORG,), (RIFLE,) * 3),
            Fly(NOWHERE),
            "This saves Galwax; flying to W D.U.P./ie would let the Sultan take it.",
        ),
        (
            captain(*[RIFLE] * 3, **facing(SKURWOL, MOTH), trophies=[SKURWOL]),
            Fight((MOTH,), (RIFLE,) * 3),
            Fight((SKURWOL,), (RIFLE,) * 3),
            "Vacuum Moth is a new species, making 2 of 8; fighting Skurwol would add none.",
        ),
        (
            captain(RIFLE, RIFLE, RIFLE, GRENADE, the.MKBEWE),
            Fly(GALWAX, (GRENADE,)),
            Fly(GALWAX, (RIFLE,)),
            "Keep Rifle: your hand then has firepower 3 before the draw, not 1.",
        ),
        (
            captain(RIFLE, RIFLE, RIFLE, GRENADE, the.MKBEWE),
            Fly(GALWAX, (GRENADE,)),
            Fly(GALWAX),
            "Drop Grenade for 1 fresh card: you lose no firepower.",
        ),
        (
            captain(DYNAMITE, RIFLE, the.MKBEWE, the.PIANO, the.DUPA, **facing(the.WOBBLOID)),
            Fight((the.WOBBLOID,), (DYNAMITE, RIFLE)),
            Fight((the.WOBBLOID,), (DYNAMITE,)),
            "The overkill is on purpose: it swaps Rifle for a fresh draw.",
        ),
        (
            sultan(SNORER, MUNCHER, MOTH),
            Place(GALWAX, (SNORER, MUNCHER)),
            Place(the.PIEROGION, (SNORER, MUNCHER)),
            "This fills Galwax so well that the Eagle alone can't save it; landing on Pierogion "
            "would fill no planet. Save Vacuum Moth for the next planet.",
        ),
        (
            sultan(MOTH, on=OVERRUN),
            Take(GALWAX),
            Place(NOWHERE, (MOTH,)),
            "This takes Galwax, making 1 of 5; landing on W D.U.P./ie would give the Captain a "
            "turn to save it.",
        ),
        (
            captain(the.SHORTCUT, *[RIFLE] * 3, on={NOWHERE: [CYBORG]}),
            [Play(the.SHORTCUT, Target(planet=NOWHERE)), Fight((CYBORG,), (RIFLE,) * 3)],
            Fly(NOWHERE),
            "First this, then fight. Cyborg is a new species, making 1 of 8; spending your action "
            "on the flight would add none.",
        ),
    ],
)
def test_the_reason_is_the_difference_between_the_two_moves(duel, better, made, words):
    assert why(duel, better, made) == words


def test_aliens_are_held_back_for_a_reason():
    duel = sultan(SKURWOL, CYBORG, trophies=the.SEVEN_SPECIES[:5])
    words = why(duel, Place(NOWHERE, (SKURWOL,)), Place(NOWHERE, (CYBORG, SKURWOL)))
    assert "landing Cyborg too would offer the Captain more new species" in words


def test_overkill_is_called_a_swap_only_if_it_draws_more():
    for held, swaps in ((3, False), (4, True)):
        duel = captain(*[DYNAMITE] * held, **facing(the.KURVINOX))
        words = why(duel, Fight((the.KURVINOX,), (DYNAMITE,) * 2), Fly(NOWHERE))
        assert ("overkill is on purpose" in words) == swaps


def test_a_win_that_luck_may_spoil_is_still_said_to_come_this_turn():
    toll = {NOWHERE: [Ability("eagle", "discard", 1, CAPTAIN)]}
    table = {"on": {NOWHERE: [the.WOBBLOID]}, "trophies": the.TEN_ALIENS, "abilities": toll}
    duel = captain(the.SHORTCUT, DYNAMITE, DYNAMITE, **table, other=[the.TOW_TRUCK] * 2)
    words = why(duel, Play(the.SHORTCUT, Target(planet=NOWHERE)), Fly(GALWAX))
    assert "Your chance to win this turn is then over 90%" in words


def test_a_flight_on_the_way_to_a_fight_says_where_the_fight_is():
    duel = captain(the.SHORTCUT, the.SHORTCUT, DYNAMITE, on={NOWHERE: [the.WOBBLOID]})
    stops = [Play(the.SHORTCUT, Target(planet=planet)) for planet in (GALWAX, NOWHERE)]
    words = why(duel, [*stops, Fight((the.WOBBLOID,), (DYNAMITE,))], Fly(GALWAX))
    assert "takes the Eagle on to the fight on W D.U.P./ie." in words


def test_a_second_copy_is_called_another():
    duel = sultan(SKURWOL, SKURWOL, CYBORG)
    words = why(duel, Place(GALWAX, (CYBORG, SKURWOL)), Place(GALWAX, (SKURWOL, SKURWOL)))
    assert "landing another Skurwol instead" in words


def test_a_free_draw_is_kept_for_a_reason(monkeypatch):
    def advice(rules, view):
        yield
        return [Line(500_000, (Fight((the.KURVINOX,), (DYNAMITE,)),))]

    monkeypatch.setattr(hindsight, "advice", advice)
    duel = captain(the.PARCEL, DYNAMITE, **facing(the.KURVINOX))
    assert "Keep Parcel from Grandma for later" in hint(duel)


def test_a_card_played_before_a_draw_is_explained_by_what_it_does():
    duel = captain(the.MKBEWE, the.PARCEL, **facing(MOTH, SKURWOL))
    words = why(duel, [Play(the.MKBEWE), Play(the.PARCEL)], Play(the.PARCEL))
    assert "This turn's fight can then be with several aliens" in words
    duel = sultan(the.BASKET, the.INVASION)
    first, other = (Play(the.BASKET, Target(planet=planet)) for planet in (GALWAX, NOWHERE))
    assert "This lowers Galwax to Strength" in why(duel, [first, Play(the.INVASION)], other)


def test_next_turns_fight_is_told_apart_from_this_turns():
    on = {GALWAX: [the.TERMINATOR], the.PIEROGION: [the.WOBBLOID, the.KURVINOX]}
    duel = captain(the.SHORTCUT, *[RIFLE] * 3, on=on, eagle=GALWAX)
    flight = Play(the.SHORTCUT, Target(planet=the.PIEROGION))
    line = [flight, Fight((the.WOBBLOID,), (RIFLE,) * 3)]
    words = why(duel, line, Fight((the.TERMINATOR,), (RIFLE,) * 3))
    assert "then fight. Pierogion will still have an alien to fight next turn;" in words


def test_a_free_flight_with_an_unknown_sequel_is_advised_for_the_action_that_it_leaves():
    card = the.trick(("eagle_to_planet",), ("draw", 1), star=True)
    duel = captain("home-made", *[RIFLE] * 3, card=card, on={NOWHERE: [MOTH]})
    words = why(duel, Play("home-made", Target(planet=NOWHERE)), Fly(NOWHERE, (RIFLE,) * 3))
    assert "without using your action" in words and "next turn" not in words


def test_a_rescue_in_several_steps_names_the_flight_and_claims_nothing_for_the_first():
    on = {NOWHERE: [SNORER, MUNCHER, CYBORG]}
    duel = captain(the.MKBEWE, the.SHORTCUT, *[RIFLE] * 3, on=on, eagle=GALWAX)
    flight = Play(the.SHORTCUT, Target(planet=NOWHERE))
    line = [Play(the.MKBEWE), flight, Fight((CYBORG,), (RIFLE,) * 3)]
    assert why(duel, line, Fly(NOWHERE, ())).startswith(
        "First this; another card then takes the Eagle on to the fight on W D.U.P./ie. "
        "The whole turn saves W D.U.P./ie;"
    )


def test_a_trap_and_an_ability_are_found_by_what_they_do():
    duel = sultan(MOTH)
    duel.state.sites[GALWAX] = replace(duel.state.sites[GALWAX], traps=(Trap(the.PIANO, 2),))
    words = why(duel, Place(NOWHERE, (MOTH,)), Place(GALWAX, (MOTH,)))
    assert "landing on Galwax would lose Vacuum Moth to a trap" in words
    gift = {MOTH: [Ability("defeated", "draw", 3, CAPTAIN)]}
    duel = captain(*[RIFLE] * 3, **facing(MOTH, the.TERMINATOR), abilities=gift)
    words = why(duel, *(Fight((alien,), (RIFLE,) * 3) for alien in (MOTH, the.TERMINATOR)))
    assert "Vacuum Moth (" in words and "the Captain draws 3" in words


@pytest.mark.parametrize("kit", [the.USUAL, the.AFTER_HOURS], ids=["usual", "after hours"])
def test_any_two_moves_get_a_reason_that_no_hidden_card_changes(kit, monkeypatch):
    monkeypatch.setattr(hindsight, "REGRET_TRIALS", 1)
    rules, chance = kit.rules, Random(2)
    state = rules.start(chance)
    for _ in range(30):
        if state.ending:
            break
        moves = rules.some_moves(state)
        better, made = chance.choice(moves), chance.choice(moves)
        views = (rules.view(world, state.active) for world in (state, rearranged(state, chance)))
        (words,) = {run_to_end(hint_against(kit, view, [better], made)).reason for view in views}
        assert words[0].isupper() and words[-1] in ".!"
        rules.play(state, better, chance)
