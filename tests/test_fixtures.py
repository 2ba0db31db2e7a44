"""Real files of each released format. They must open, whole, for ever: never regenerate one."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tabletop.base.paths import home
from tabletop.cli.inspect import check
from tabletop.net import seat_keys
from tabletop.session.session import resume_session
from tabletop.storage.player import id_from
from tabletop.storage.player_folder import read_player
from tabletop.storage.results import read_result
from tabletop.storage.settings import SettingsFile
from tests.support.paths import FIXTURES
from tests.support.samples import play_for_all, write


@pytest.fixture
def copy_of(tmp_path, monkeypatch):
    monkeypatch.setenv("KOBOLD_BOMBA_HOME", str(tmp_path / "home"))
    return lambda name: Path(shutil.copy(FIXTURES / name, tmp_path))


def test_a_race_of_format_1_resumes_in_its_fight_and_plays_to_the_end(copy_of):
    save = copy_of("kingkobold-1.kbsave")
    session = resume_session(save)
    match = session.match
    assert (session.setup.names, session.setup.practice) == (["Zażółć", "Wizzle", "Nugget"], True)
    state = match.state
    assert (len(match.steps), state.positions, state.phase) == (
        30,
        [13, 20, 20],
        "fight",
    )
    play_for_all(session)
    assert match.to_act is None
    assert resume_session(save).match.steps == match.steps


def test_a_duel_of_format_1_is_whole_and_every_move_can_be_shown(copy_of):
    match = resume_session(copy_of("bomba-1.kbsave")).match
    assert (len(match.steps), match.winner, match.state.ending) == (48, 0, "planets")
    for number, step in enumerate(match.steps):
        assert len(match.unfold(number, None)) == len(step.events)


def test_settings_of_format_1_keep_every_value(copy_of):
    file = SettingsFile(copy_of("settings-1.json"))
    settings = file.values
    assert (file.notice(), settings.window, settings.speed) == (None, (1280, 720), "fast")
    assert (settings.effects_volume, settings.music_volume) == (3, 9)
    assert (settings.full_screen, settings.reduced_motion, settings.mute) == (True, True, True)
    assert settings.seats["kingkobold"][0].name == "Zażółć"


def test_a_result_of_format_1_keeps_its_dice(copy_of):
    result = read_result(copy_of("result-1.json"))
    assert (result.game, result.winner, result.dice[0]) == ("kingkobold", 2, [2, 1, 4, 6, 3, 2])


def test_a_player_of_format_1_keeps_every_value(copy_of):
    player = read_player(copy_of("player-1.json"))
    assert (player.id, player.title, player.picture) == ("player-1", "Zażółć", "players/owl")
    assert (player.old_names, player.merged) == (("Sultan",), (id_from("name Sultan"),))
    assert (player.counting, player.tutorials_offered) == (True, ("captain",))
    assert (player.choices, player.played.year) == ({"first mission": "rifle"}, 2027)


@pytest.mark.parametrize(
    ("name", "holds"),
    [
        ("board-1.tmx", "squares: 12, Stars: 4, Arrows: 1"),
        ("kingkobold-deck-1.toml", "cards: 64, different: 29"),
        ("bomba-deck-1.toml", "54 with the Eagle, alien cards: 44, species: 11, planets: 10"),
    ],
)
def test_a_board_or_deck_of_format_1_loads(name, holds):
    assert holds in check(FIXTURES / name)[0]


def test_a_race_of_format_2_keeps_its_house_rules_and_its_guests_seat(copy_of):
    session = resume_session(copy_of("kingkobold-2.kbsave"))
    match, house = session.match, session.setup.kit.house
    assert [seat.kind for seat in session.setup.seats] == ["hard", "remote"]
    assert (house.exact_finish, house.two_dice, len(match.steps)) == (True, True, 20)
    for number, step in enumerate(match.steps):
        assert len(match.unfold(number, None)) == len(step.events)


def test_seats_secrets_of_format_1_still_bring_a_guest_back(copy_of):
    for name in ("seats-1.host", "seat-1.ticket"):
        write(home() / "network" / name, copy_of(name).read_bytes())
    keys = seat_keys.read_host_keys("seats-1")
    assert (keys.bind, keys.port, seat_keys.unfinished().key.address) == (
        "0.0.0.0",
        47615,
        "192.168.1.20",
    )
    with closing(seat_keys.SeatKeyFile()) as guest:
        assert guest.find(keys.table).secret == keys.secrets[1] == "5e" * 32


def test_a_duel_of_format_2_is_whole_and_every_move_can_be_shown(copy_of):
    save = copy_of("bomba-2.kbsave")
    match = resume_session(save).match
    assert (len(match.steps), match.to_act, match.resigned, match.hinted) == (24, 1, None, set())
    for number, step in enumerate(match.steps):
        assert len(match.unfold(number, None)) == len(step.events)
    assert save.read_bytes() == (FIXTURES / "bomba-2.kbsave").read_bytes()


def test_a_duel_of_format_2_goes_on_as_format_3_with_its_own_cards_and_lines(copy_of):
    save = copy_of("bomba-2.kbsave")
    _, *old_lines = save.read_bytes().splitlines()
    session = resume_session(save)
    session.note_hint(1)
    play_for_all(session)
    header, *lines = save.read_bytes().splitlines()
    assert (json.loads(header)["version"], lines[:24]) == (3, old_lines)
    again = resume_session(save)
    assert (again.setup, again.match.steps) == (session.setup, session.match.steps)
    assert (again.match.to_act, again.match.hinted) == (None, {1})
