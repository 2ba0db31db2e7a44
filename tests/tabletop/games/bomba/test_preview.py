"""What the table works out for the player: what a move would do, rare species, and threats."""

from dataclasses import replace

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Fly, Place, Play, Take, Target
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_choices import Choices
from tabletop.games.bomba.move_clicks import picked
from tabletop.games.bomba.preview import Previews, preview_of
from tabletop.games.bomba.species import rarity
from tabletop.games.bomba.threats import threatens
from tests.support.busy_table import SEVEN_SPECIES, busy_rules, position


def view_of(state):
    return busy_rules().view(state, state.active)


def draft_of(state):
    view = view_of(state)
    aliens = {site.planet: list(site.aliens) for site in view.sites}
    return MoveDraft(Choices(busy_rules(), view, view.hand, aliens))


def after(state, move):
    return preview_of(picked(draft_of(state), move))


def figures(preview, planet):
    return preview.sites[planet].alien_strength, preview.sites[planet].strength


def test_a_fight_counts_the_boost_that_is_lost_and_the_ability_that_fires():
    state = position(CAPTAIN, ["gun"], {"plain": ["llama", "manager", "brute"]}, eagle="plain")
    preview = after(state, Fight(("llama",), ("gun",)))
    assert figures(preview, "plain") == (4 + 1 + 1, 9 + 1 - 1)
    assert preview.trophies == ("llama",)
    assert state.sites["plain"].aliens == ["llama", "manager", "brute"]


def test_a_flight_changes_the_planets_at_both_its_ends():
    preview = after(position(CAPTAIN, [], {}, eagle="plain"), Fly("garden"))
    assert [figures(preview, planet) for planet in ("plain", "garden")] == [(0, 9), (0, 8 + 3)]


def test_a_landing_in_a_trap_may_lose_the_duel():
    state = position(SULTAN, ["moth"], {}, traps={"plain": 1}, trophies=SEVEN_SPECIES)
    preview = after(state, Place("plain", ("moth",)))
    assert (preview.trapped, preview.winner) == ({"plain"}, CAPTAIN)


def test_a_conquest_does_not_show_the_next_planet():
    preview = after(position(SULTAN, [], {"garden": ["brute"] * 2}), Take("garden"))
    assert (preview.taken, set(preview.sites)) == (("garden",), {"plain", "scrap"})


@pytest.mark.parametrize("hidden", ["loner", "gift"])
def test_nothing_is_shown_when_a_card_lost_at_random_could_be_summoned(hidden):
    state = position(CAPTAIN, ["gun"], {"plain": ["uncle"]}, eagle="plain", other=[hidden])
    assert after(state, Fight(("uncle",), ("gun",))) is None


def test_a_summons_from_the_discard_pile_as_it_lies_is_shown():
    state = position(CAPTAIN, ["gun"], {"plain": ["uncle"]}, eagle="plain", used=["brute"])
    assert figures(after(state, Fight(("uncle",), ("gun",))), "plain") == (4, 10)


def test_a_target_under_the_pointer_counts_once_a_card_is_picked():
    draft, previews = draft_of(position(CAPTAIN, ["tape"], {})), Previews()
    assert previews.of(draft, ("planet", "scrap")) is None
    holding = draft.click_card(0)
    assert previews.of(holding, None) is None
    assert figures(previews.of(holding, ("planet", "scrap")), "scrap") == (0, 14)
    aimed = picked(draft, Play("tape", Target(planet="plain")))
    assert figures(previews.of(aimed, ("planet", "scrap")), "scrap") == (0, 12)


@pytest.mark.parametrize(
    ("alien", "table", "expected"),
    [
        ("brute", {}, "new"),
        ("loner", {}, "rare"),
        ("brute", {"used": ["brute"] * 2}, "rare"),
        ("brute", {"used": ["brute"] * 2, "trophies": ["brute"]}, "defeated"),
    ],
)
def test_a_species_is_rare_while_the_captain_lacks_it_and_few_are_left(alien, table, expected):
    view = view_of(position(CAPTAIN, [], {"plain": [alien]}, **table))
    assert rarity(busy_rules().cards, view, alien) == expected


@pytest.mark.parametrize(
    ("aliens", "table", "seats"),
    [
        (["brute"] * 3, {"taken": 3}, []),
        (["brute"] * 2, {"taken": 4}, []),
        (["brute"] * 3, {"taken": 4}, [SULTAN]),
        (["grunt"], {"trophies": SEVEN_SPECIES}, []),
        (["moth"], {"trophies": SEVEN_SPECIES}, [CAPTAIN]),
        ([], {"trophies": ["grunt"] * 10}, []),
        (["grunt"], {"trophies": ["grunt"] * 10}, [CAPTAIN]),
    ],
)
def test_a_threat_needs_both_the_score_and_the_prize_on_the_table(aliens, table, seats):
    view = view_of(position(CAPTAIN, [], {"plain": aliens}, **table))
    assert [seat for seat in (SULTAN, CAPTAIN) if threatens(view, seat)] == seats
    assert not any(threatens(replace(view, ending="draw"), seat) for seat in (SULTAN, CAPTAIN))
