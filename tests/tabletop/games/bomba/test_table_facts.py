"""What the table shows and says of a position, at rest and while a move is aimed."""

from functools import partial

import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Place, Play, Target
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.gauge import draw_traits
from tabletop.games.bomba.ui.sides import ScorePanel
from tabletop.session.session import new_session
from tests.support.busy_table import SEVEN_SPECIES, aim, point_at, position, seated
from tests.support.paths import ROOT
from tests.support.text_faults import watching_text


@pytest.fixture
def sit(window):
    return partial(seated, window, speed="instant")


def shown(player):
    return player.words().splitlines()


def said(player):
    return " ".join(player.scene.aloud(player.app.lay_out()))


def described(player):
    return " ".join(player.scene.describe_table(player.app.lay_out()))


def track(player, seat):
    return next(p for p in player.pictures() if isinstance(p, ScorePanel) and p.seat == seat)


def test_species_abilities_and_traits_show_without_pointing(sit):
    on = {"garden": ["grunt", "tortoise", "loner"]}
    player = sit(position(CAPTAIN, [], on, trophies=["grunt"], eagle="garden", traps={"plain": 1}))
    words = shown(player)
    assert (words.count("NEW"), words.count("RARE")) == (1, 1)
    assert {"The Eagle adds 3 here, not 1.", "+3"} <= set(words)
    icons = {"bomba/ability_armour", "bomba/badge_firepower", "bomba/ability_trap"}
    assert icons <= set(player.pictures())
    assert "The Eagle adds 3 here" in described(player)
    assert "Mousetrap: defeats the next alien of Strength 3" in described(player)


@pytest.mark.parametrize("large", [False, True], ids=["usual", "large"])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_shipped_trait_fits_under_its_gauge(window, language, large):
    player = window(size=(1280, 720), settings={"language": language, "large_text": large})
    cards = GAME.load_kit(deck=ROOT / "assets/decks/bomba-after-hours.toml").rules.cards
    traits = [planet.abilities for planet in cards.planets.values() if planet.abilities]
    stage = player.app.lay_out()
    with watching_text() as texts:
        for each in traits:
            draw_traits(stage, 0, each)
    assert len(texts) == len(traits) > 0
    for written, each in zip(texts, traits, strict=True):
        assert written.fit.whole
        assert all(ability_rule(trait, on_planet=True) in written.words for trait in each)


def test_pointing_tells_an_aliens_abilities_and_the_name_of_a_marker(sit):
    player = sit(position(CAPTAIN, [], {"plain": ["tortoise"]}, markers={"plain": [("gift", -2)]}))
    facts = "Weapons of Strength 4 defeat it here.", "Best before the end of the universe."
    assert not set(facts) & set(shown(player))
    point_at(player, layout.aliens(0, ["tortoise"])[0].at)
    assert set(facts) <= set(shown(player))
    stage = player.app.lay_out()
    spoken = stage.words_for(next(s for s in stage.hotspots if s.key == ("alien", "plain", 0)))
    assert all(spoken.count(fact) == 1 for fact in (*facts, "Takes 2 more Strength to defeat."))
    for pose, told in ((layout.planet(0), False), (layout.sign(0), True)):
        point_at(player, pose.at)
        assert ("Gift Basket: −2 to its Strength." in shown(player)) == told


def test_aiming_shows_and_says_what_would_follow(sit):
    player = sit(position(CAPTAIN, ["gun"], {"plain": ["grunt", "brute", "loner"]}, eagle="plain"))
    assert "DANGER!" in shown(player)
    aim(player, Fight(("grunt",), ("gun",)))
    assert "11\n9\n: saved" in player.words()
    assert "Plain: aliens from 11 to 9, saved." in said(player)
    panel = track(player, CAPTAIN)
    assert (panel.more_trophies, panel.more_prizes) == (1, ("bomba/alien_kurvinox",))


def test_the_sultan_sees_that_a_trap_would_lose_him_the_duel(sit):
    player = sit(position(SULTAN, ["moth"], {}, traps={"plain": 1}, trophies=SEVEN_SPECIES))
    aim(player, Place("plain", ("moth",)))
    assert ": you lose!" in shown(player)


def test_a_threat_to_win_is_not_shown_or_said_as_a_usual_warning(sit):
    on = {"plain": ["brute"] * 3, "scrap": ["moth"]}
    player = sit(position(CAPTAIN, [], on, taken=4, trophies=SEVEN_SPECIES))
    words = shown(player)
    assert "DANGER!" not in words
    assert (words.count("SULTAN CAN WIN HERE!"), words.count("WIN")) == (1, 1)
    assert track(player, SULTAN).threat
    assert track(player, CAPTAIN).threat
    assert "Match point! The Sultan wins if he takes Plain." in said(player)
    assert "Match point! The Captain wins if he defeats one of these: Moth." in said(player)


@pytest.mark.parametrize(("card", "alarm"), [("invasion", "Next turn"), ("hamster", "READY!")])
def test_a_planet_that_fills_is_ready_only_if_the_action_is_unspent(sit, card, alarm):
    player = sit(position(SULTAN, [card, "loner", "grunt"], {"plain": ["brute"]}))
    aim(player, Play(card, Target("loner", "plain")))
    player.clicks("confirm")
    player.wait_to_move()
    assert player.scene.playback.view.pending
    assert {"Next turn", "READY!"} & set(shown(player)) == {alarm}
    assert ("can take Plain next turn" in said(player)) == (alarm == "Next turn")


def test_the_round_the_level_and_practice_are_shown_and_said(sit):
    state = position(SULTAN, ["grunt"], {}, turns=13)
    player = sit(state)
    assert {"Round 7", "Hard"} <= set(shown(player))
    setup = player.scene.match.setup
    session = new_session(setup.game, setup.kit, setup.seats, practice=True, opening=state)
    player.app.navigate.to_session(session)
    player.wait(0.2)
    assert "Round 7  ·  Practice" in shown(player)
    assert "Round 7. Practice. Captain: Computer (hard)." in described(player)


def test_waiting_power_and_face_up_cards_are_told(sit):
    state = position(CAPTAIN, ["gun"], {}, other=["brute"], power=2, shown=(("brute",), ()))
    player = sit(state)
    assert "bomba/ability_power" in player.pictures()
    assert "fight gets 2 more Strength" in described(player)
    assert "Face up in that hand: Brute." in described(player)


@pytest.mark.parametrize("near", [True, False])
def test_in_space_the_eagle_waits_beside_the_captains_track(near):
    at, size = layout.eagle(None, captain_is_near=near)
    assert (layout.NEAR_TRACK if near else layout.FAR_TRACK).grown(size * 0.6).holds(at)
