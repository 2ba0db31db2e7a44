"""What the prompt says, and what clicks do, where abilities and the later effects are in play."""

from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, Ability, Alien, Cards, Planet, Rules
from bomba.legal import Refusal
from bomba.moves import Fight, Play, Target
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_choices import Choices
from tests.support.ability_duel import ability_duel
from tests.support.busy_table import position, seated


def alien(player, planet, name):
    return "alien", planet, player.scene.draft.choices.aliens[planet].index(name)


def facing(window, planet, aliens, hand, **fields):
    state = position(CAPTAIN, hand, {planet: aliens}, eagle=planet, **fields)
    return seated(window, state, speed="instant")


def test_armour_and_waiting_power_count_in_the_totals_and_in_the_weapons_picked(window):
    player = facing(window, "plain", ["tortoise"], ["gun", "gun", "coffee"])
    player.clicks(alien(player, "plain", "tortoise"))
    assert "Strength 4 against 4" in player.words()
    assert player.scene.draft.names == ("gun", "gun")
    player.clicks(player.card("coffee"), "confirm")
    assert "Strength +2: pick an alien to fight" in player.words()
    player.clicks(alien(player, "plain", "tortoise"))
    assert "Strength 4 against 4" in player.words()
    assert player.scene.draft.names == ("gun",)


def test_power_alone_is_no_fight(window):
    player = facing(window, "plain", ["moth"], ["coffee"])
    player.clicks(player.card("coffee"), "confirm")
    player.clicks(alien(player, "plain", "moth"))
    assert "A fight needs a weapon, and you hold none." in player.words()


def test_a_guard_is_the_only_alien_lit_and_a_weapon_aims_at_it(window):
    player = facing(window, "plain", ["grunt", "bouncer"], ["gun", "gun"])
    assert player.scene.draft.lit_foes == {alien(player, "plain", "bouncer")[1:]}
    player.clicks(alien(player, "plain", "grunt"))
    assert Refusal.GUARD_FIRST in player.words()
    player.clicks(("hand", 0))
    assert player.scene.draft.foe_names == ("bouncer",)


def test_where_several_can_be_fought_the_guards_come_and_go_with_those_behind_them(window):
    player = facing(window, "busy", ["grunt", "bouncer"], ["gun"] * 3)
    assert "Many at once:" in player.words()
    player.clicks(alien(player, "busy", "grunt"))
    assert player.scene.draft.ready == Fight(("bouncer", "grunt"), ("gun", "gun"))
    player.clicks(alien(player, "busy", "bouncer"))
    assert player.scene.draft.empty


def test_a_landing_limit_refuses_the_planet_or_the_alien_whichever_comes_last():
    limit = (Ability("there", "landing_limit", 1),)
    planets = [Planet(str(number), 9, limit) for number in range(7)]
    aliens = [Alien("blob", 9, 1)]
    rules = Rules(Cards(weapons=[], patrol=[], aliens=aliens, sultan=[], planets=planets))
    view = rules.view(rules.start(Random(0)), SULTAN)
    draft = MoveDraft(Choices(rules, view, view.hand, {site.planet: [] for site in view.sites}))
    one = draft.click_card(0)
    assert one.click_planet(view.sites[0].planet).click_card(1) is Refusal.LANDING_LIMIT
    assert one.click_card(1) is Refusal.LANDING_LIMIT  # No planet here has room for two.
    assert not one.is_lit(1)


@pytest.mark.parametrize(
    ("card", "clicks", "target", "words"),
    [
        ("reveal", [], Target(), "look into the other hand"),
        ("power", [], Target(), "+2 Strength in this turn's fight"),
        ("trap", [("planet", "padded")], Target(planet="padded"), "set a trap on Padded"),
        ("repel", [("alien", "quiet", 0)], Target("plain", "quiet"), "send Plain back"),
    ],
)
def test_each_effect_is_aimed_by_clicks_and_says_what_it_will_do(
    window, card, clicks, target, words
):
    duel = ability_duel(CAPTAIN, sultan=["plain"], captain=[card], on=["plain"])
    player = window("bomba", "normal,human", speed="instant", **duel)
    player.wait_to_move()
    player.clicks(("hand", 0))
    assert ("Pick a lit" in player.words()) == bool(clicks)
    player.clicks(*clicks)
    assert player.scene.draft.ready == Play(card, target)
    assert words in player.words()
    assert player.scene.draft.is_final == (card == "reveal")
