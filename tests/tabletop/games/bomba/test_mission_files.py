"""Missions and puzzles as users write them, and the commands that take them."""

import json
import shutil

import pytest

from bomba import CAPTAIN, SULTAN
from tabletop.base.paths import home, shipped
from tabletop.cli.inspect import check
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.words import goal_lines, star_words
from tabletop.session.session import new_session, resume_session
from tests.support.paths import FIRST_DECK, FIXTURES
from tests.support.samples import edit_save, png, refusal, write
from tests.support.solo import ONE_MOVE, STARTER_MISSION, STARTER_PUZZLE, mission_from

HEAD = 'title = "T"\nside = "captain"\n'
PUZZLE = STARTER_PUZZLE.read_text("utf-8")


def test_a_title_and_a_side_make_a_plain_duel(tmp_path):
    kit = mission_from(tmp_path, HEAD).kit
    assert kit.deck == GAME.load_kit().deck
    assert goal_lines(kit) == ["Defeat 11 aliens, or 8 species."]


def test_an_empty_title_gives_way_to_the_files_name(tmp_path):
    assert mission_from(tmp_path, 'title = " "\nside = "sultan"').mission.name == "mission"


def test_a_shipped_card_may_go_by_its_title(tmp_path):
    rest = """[deck]\ncopies = { "Grandma's Slipper" = 2 }\n[position]\nhand = ["Kapeć Babci"]"""
    assert mission_from(tmp_path, HEAD + rest).mission.position.hands[CAPTAIN] == ("slipper",)


def test_a_star_that_the_cards_cannot_give_is_warned_of(tmp_path):
    stars = ", ".join(f'{{ count = "aliens", of = "cyborg", at_least = {n} }}' for n in (3, 9))
    _, warning = check(write(tmp_path / "mine.toml", f"{HEAD}stars = [{stars}]"))
    assert 'the star "Defeat Cyborg ×9" can\'t be earned' in warning


def test_a_deck_is_a_set_with_cards_of_the_other_and_its_own(tmp_path):
    text = f"""{HEAD}
[deck]
copies = {{ Rifle = 0, slipper = 3, boss = 2 }}
strengths = {{ galwax = 30 }}
[[alien]]
id = "boss"
title = "Boss"
strength = 12
"""
    cards = mission_from(tmp_path, text).kit.rules.cards
    assert "rifle" not in cards.weapons
    assert (cards.copies[CAPTAIN]["slipper"], cards.copies[SULTAN]["boss"]) == (3, 2)
    assert cards.planets["galwax"].strength == 30
    assert GAME.load_kit().deck == mission_from(tmp_path, HEAD).kit.deck


def test_a_deck_and_a_face_may_be_the_users_own_and_travel_in_the_save(tmp_path):
    shutil.copy(FIRST_DECK, tmp_path / "Old Deck.toml")
    write(tmp_path / "Me.png", png(40, 60))
    text = f'{HEAD}[deck]\nfile = "Old Deck.toml"\n[opponent]\nname = "{{Dad}}"\npicture = "Me.png"'
    kit, save = mission_from(tmp_path, text).kit, tmp_path / "game.kbsave"
    new_session(GAME, kit, GAME.mission_seats(kit), 1, save)
    setup = resume_session(save).setup
    assert (setup.kit.deck, setup.names[SULTAN]) == (GAME.load_kit(deck=FIRST_DECK).deck, "{Dad}")
    assert list(setup.kit.pictures) == [setup.kit.mission.opponent.picture]


@pytest.mark.parametrize(
    ("side", "rest", "last_turn", "words"),
    [
        ("captain", "[goal]\nwithin = 3", 6, "You have 3 rounds."),
        ("captain", '[goal]\nwithin = 3\n[position]\nfirst = "captain"', 6, "You have 3 rounds."),
        ("sultan", "[goal]\nwithin = 3", 5, "You have 3 rounds."),
        ("captain", "[goal]\nsurvive = 3", 5, "Hold out for 3 enemy turns."),
        ("captain", '[goal]\nsurvive = 3\n[position]\nfirst = "captain"', 7, "for 3 enemy turns."),
        ("sultan", "[goal]\nsurvive = 3", 6, "Hold out for 3 enemy turns."),
    ],
)
def test_a_deadline_counts_the_turns_of_the_side_that_it_is_against(
    tmp_path, side, rest, last_turn, words
):
    kit = mission_from(tmp_path, f'title = "T"\nside = "{side}"\n{rest}').kit
    assert kit.mission.goal.last_turn == last_turn
    assert goal_lines(kit)[-1].endswith(words)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('title = "T"\n[goal]\nplanets = 2', 'the key "side" is missing'),
        (f"{HEAD}version = 2", "a newer version"),
        (f"{HEAD}[goal]\nplanet = 2", 'line 4: there is no such key as "planet"; did you mean'),
        (f"{HEAD}[goal]\nplanets = 9", 'line 4: "planets" must be a whole number from 1 to 5'),
        (f"{HEAD}[goal]\nstars = []", 'line 4: move "stars" to the top'),
        (f'{HEAD}[goal]\ntake = "galwax"', 'line 4: "galwax" is not among the "planets"'),
        (f'{HEAD}[goal]\ndefeat = "ciborg"', 'no alien "ciborg"; did you mean "cyborg"?'),
        (f"{HEAD}[goal]\nwithin = 2\nsurvive = 2", "line 5: keep either"),
        (f'{HEAD}[goal]\naliens = 1\n[position]\ntrophies = ["cyborg"]', "line 6: the duel is won"),
        (f'{HEAD}[position]\nhand = ["cyborg"]', "line 4: the Captain's deck has no card"),
        (f'{HEAD}[position]\nhand = ["slipper"]', 'add "slipper" under [deck]'),
        (f'{HEAD}[deck]\nplanets = ["mount-hicup"]', 'did you mean "hiccup-volcano"?'),
        (f'{HEAD}[position]\ntrophies = ["wobbloid", "wobbloid"]', "more often than the deck"),
        (f"{HEAD}[position]\nhand = {['?'] * 80}", "too few cards are left"),
        (f'{HEAD}[position]\ntaken = ["galwax", "galwax"]', "is in two places"),
        (f'{HEAD}[position]\nplanets = [{{ id = "galwax", signs = ["mkbewe"] }}]', "no marker"),
        ('title = "T"\nside = "sultan"\n[position]\nfirst = "captain"', "must move first"),
        (f"{HEAD}[deck]\ncopies = {{ riffle = 2 }}", 'line 4: no set has a card "riffle"; did you'),
        (f'{HEAD}[deck]\nplanets = ["galwax"]', "line 3: a deck needs 7 planets or more"),
        (f'{HEAD}[deck]\nset = "none"', "at least one [[weapon]]"),
        (f'{HEAD}[opponent]\npicture = "nobody.png"', 'line 4: there is no picture "nobody.png"'),
        (f'{HEAD}[opponent]\nlevel = "hard"\nmanner = "wary"', "line 5: only an"),
        (f'{HEAD}rewards = ["cyborg"]', 'line 3: no set has a card "cyborg" for this side'),
        (f'{HEAD}stars = [{{ count = "planets", at_least = 2 }}]', 'one number, as "at_most"'),
        (f'{HEAD}stars = [{{ count = "under_eagle", at_least = 2 }}]', "for the other side"),
        (f'{HEAD}stars = [{{ count = "plays", at_most = 0 }}]', 'the key "of" is missing'),
        (f'{HEAD}stars = [{{ count = "flights", at_most = 0, of = "x" }}]', 'takes no "of"'),
        (f'{HEAD}[[patrol]]\nid = "x"\ntitle = "X"\neffects = [{{ kind = "deploy", aliens = 1 }}]',
         'line 6 ("x"): only the Sultan'),
        (PUZZLE.replace('"dubious-shortcut"', '"?"'), "must name every card"),
        (PUZZLE.replace("within = 1", "within = 3"), "make this a mission"),
        (PUZZLE.replace('"dubious-shortcut"', '"mkbewe"'), "this puzzle has no solution"),
    ],
)  # fmt: skip
def test_check_explains_a_mistake(tmp_path, text, cause):
    assert cause in refusal(check, write(tmp_path / "mine.toml", text))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda mission: mission["goal"].update(planets=10**9), "impossible"),
        (lambda mission: mission["goal"].update(take="pluto"), "lacks"),
        (lambda mission: mission["stars"][0].update(of="pluto"), "lacks"),
        (lambda mission: mission["position"].update(trophies=["joker"]), "card"),
        (lambda mission: mission["position"].update(first=7), "seat"),
        (lambda mission: mission["opponent"].update(picture="rivals/nobody"), "nobody"),
    ],
)
def test_a_save_with_a_damaged_mission_is_refused(tmp_path, damage, cause):
    kit, save = load_mission(STARTER_MISSION).kit, tmp_path / "game.kbsave"
    new_session(GAME, kit, GAME.mission_seats(kit), 1, save)
    edit_save(save, lambda lines: damage(lines[0]["kit"]["mission"]))
    assert cause in refusal(resume_session, save)


def test_a_mission_of_format_1_keeps_its_goal_and_stars():
    kit = load_mission(FIXTURES / "mission-1.toml").kit
    assert goal_lines(kit) == ["Keep Pierogion safe for 7 enemy turns."]
    assert [star_words(kit, star) for star in kit.mission.stars] == [
        "Lose 1 planet at most",
        "Defeat 5 aliens",
        "Defeat 2 aliens in one fight",
    ]
    assert "with a solution" in check(FIXTURES / "puzzle-1.toml")[0]


def test_every_shipped_mission_and_lesson_is_checked_without_a_warning():
    files = [*shipped("assets/missions").rglob("*.toml")]
    files += [f for folder in ("daily", "lessons") for f in shipped(f"assets/{folder}").iterdir()]
    assert len(files) > 40
    assert [file.name for file in files if len(check(file)) > 1] == []


@pytest.mark.parametrize(("kind", "fewest"), [("missions", 10), ("puzzles", 40)])
def test_list_gives_the_shipped_ones_in_order_and_then_the_users(command, kind, fewest):
    text = f'kind = "{kind[:-1]}"{ONE_MOVE}'
    mine = write(home() / "missions" / "bomba" / "mine.toml", text)
    broken = write(home() / kind / "bomba" / "oops.toml", "title = [")
    *theirs, one, other = json.loads(command("list", kind, "--json")[1])["items"]
    assert one == {
        "title": "One move",
        "game": "bomba",
        "path": str(mine),
        "shipped": False,
        "side": "sultan",
    }
    assert (other["title"], other["path"], other["side"]) == ("oops", str(broken), None)
    assert all(item["shipped"] for item in theirs)
    for side in ("captain", "sultan"):
        paths = [item["path"] for item in theirs if item["side"] == side]
        assert (len(paths) >= fewest, paths) == (True, sorted(paths))


def test_simulate_counts_the_goal_as_the_players_win(command, tmp_path):
    line = "simulate", "bomba", "--games", 20, "--seed", 1, "--json", "--mission"
    file = write(tmp_path / "one.toml", ONE_MOVE)
    won, guessed = (json.loads(command(*line, file, "--seats", s)[1]) for s in ("normal", "random"))
    assert (won["seat"], won["wins"], won["endings"]["target_planet"]) == (SULTAN, [20, 0], 20)
    assert 0 < guessed["wins"][SULTAN] == 20 - guessed["endings"]["captain_held_out"] < 20
    report = command(*(word for word in line if word != "--json"), file)[1]
    assert "Star in 100.0%: Win by round 1\nStar in 0.0%: Take 1 planet from" in report


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (("play", "kingkobold", "--mission", STARTER_MISSION), "has no missions"),
        (
            ("play", "bomba", "--mission", STARTER_MISSION, "--seats", "human,easy"),
            "only the player",
        ),
        (("play", "bomba", "--mission", STARTER_MISSION, "--deck", FIRST_DECK), "its own cards"),
        (("play", "bomba", "--mission", FIRST_DECK), "not a mission"),
        (("play", "bomba", "--deck", STARTER_MISSION), "a mission or a puzzle, not a deck"),
    ],
)
def test_a_command_that_makes_no_sense_is_refused(command, line, cause):
    status, _, errors = command(*line)
    assert (status > 0, cause in errors) == (True, True), errors
