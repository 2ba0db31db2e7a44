import os
import threading
from unittest.mock import patch

import pygame
import pytest

from benchmarks.monkey import Monkey
from bomba import SULTAN
from tabletop.base.paths import home, shipped
from tabletop.screens.menus.save_summary import summarise
from tabletop.session.session import resume_session
from tabletop.storage import save_folder
from tabletop.storage.settings import SettingsFile
from tests.support.duel_positions import CYBORG, GRENADE, MKBEWE, RIFLE, SKURWOL, captain
from tests.support.samples import begin, edit_save, play_for_all, sit, write

CONTROL_Z = pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)


def finished(name="bomba", kinds="normal,human"):
    return play_for_all(sit(name, kinds))


def watching(window, session):
    player = window()
    player.app.navigate.to_session(resume_session(session.writer.path))
    player.clicks("play")
    return player


def drop(player, path):
    player.tick([pygame.Event(pygame.DROPFILE, file=str(path))])


def test_continue_is_the_first_button_and_opens_the_newest_unfinished_game(window):
    older, newer = sit("kingkobold", "human,human"), sit("bomba", "human,normal")
    os.utime(older.writer.path, (1e9, 1e9))
    finished()
    player = window()
    buttons = [spot for spot in player.app.pointer.hotspots if spot.box.y > 870]
    assert min(buttons, key=lambda spot: spot.box.x).key == "continue"
    player.press(pygame.K_SPACE)
    assert player.session.setup.id == newer.setup.id


def test_the_list_shows_every_game_with_its_players_and_date_and_opens_any(window):
    sessions = [sit("bomba", "human,normal") for _ in range(7)]
    for number, session in enumerate(sessions):
        os.utime(session.writer.path, (1e9 + number,) * 2)
    player = window()
    player.clicks("saved games")
    player.wait(0.3)
    assert player.words().count("Sultan, Captain") == player.words().count("September 2001") == 6
    player.clicks(("page", 1), ("save", str(sessions[0].writer.path)))
    assert player.session.setup.id == sessions[0].setup.id


def test_removing_a_game_asks_first_and_keeps_the_file(window):
    save = sit("bomba", "human,normal").writer.path
    player = window()
    player.clicks("saved games", ("remove", str(save)), "keep", ("remove", str(save)))
    assert save.exists()
    player.clicks("remove")
    assert not save_folder.entries()
    assert (save.parent / "removed" / save.name).exists()


def test_a_game_saved_elsewhere_is_offered_too(window, tmp_path):
    session = begin("bomba", tmp_path / "Zażółć gęślą" / "mine", moves=2)
    player = window()
    player.app.navigate.to_session(session)
    player.clicks("pause", "main menu", "continue")
    assert player.session.writer.path == session.writer.path


def test_the_picture_of_a_duel_does_not_depend_on_the_hands():
    duels = captain(RIFLE, other=[CYBORG]), captain(GRENADE, other=[SKURWOL])
    first, second = (
        summarise(sit("bomba", "human,human", duel.state).writer.path) for duel in duels
    )
    assert first == second


@pytest.mark.parametrize("keep", [0, 300])
def test_an_empty_or_cut_off_save_is_told_of_and_kept_aside(window, keep):
    good = sit("bomba", "human,normal").writer.path
    os.utime(good, (1e9, 1e9))
    bad = write(good.with_name("bad.kbsave"), good.read_bytes()[:keep])
    player = window()
    assert "bad.kbsave: the save is empty or cut off" in player.words()
    assert (bad.parent / "damaged" / bad.name).stat().st_size == keep
    player.clicks("continue")
    assert player.session.writer.path == good


def test_a_newer_versions_save_is_refused_by_name_and_left_where_it_is(window):
    save = sit("bomba", "human,normal").writer.path
    edit_save(save, lambda lines: lines[0].update(version=99))
    before = save.read_bytes()
    player = window()
    player.clicks("continue")
    assert f"{save}: a newer" in player.words()
    assert save.read_bytes() == before


def test_a_shared_duel_resumes_behind_the_curtain_even_in_the_middle_of_a_turn(window):
    player = window("bomba", "human,human", state=captain(MKBEWE).state)
    player.clicks("lift")
    player.wait(2)
    player.clicks(("hand", 0), "confirm", "pause", "main menu", "continue")
    assert player.scene.curtained


def test_undo_by_key_and_by_button_and_a_reason_when_there_is_none(window):
    player = window("bomba", "normal,human", speed="instant", state=captain(MKBEWE).state)
    for undo in (lambda: player.tick([CONTROL_Z]), lambda: player.click("undo")):
        assert not player.offers("undo")
        player.clicks(("hand", 0), "confirm")
        undo()
        assert player.scene.draft.choices.hand == [MKBEWE]
    race = window("kingkobold", "human,human", speed="instant")
    race.clicks("die")
    race.tick([CONTROL_Z])
    assert race.moves_made == 1
    assert "only in a practice game" in race.words()


def test_a_practice_game_is_chosen_at_set_up_and_marked_in_the_statistics(window):
    player = window(speed="instant")
    player.clicks("kingkobold", "practice", "start", "die")
    player.wait(0.5)
    player.clicks("undo")
    assert player.moves_made == 0
    player.play_to_the_end()
    player.clicks("main menu", "statistics")
    assert "0\nGames\n" in player.words()
    assert "1\nPractice games" in player.words()


def test_a_replay_is_stepped_and_scrubbed(window):
    session = finished("kingkobold")
    player = watching(window, session)
    playback, length = player.scene.playback, len(session.match.steps)
    player.clicks("timeline")
    middle = playback.moves
    assert abs(middle - length / 2) <= 1
    player.clicks("step")
    assert playback.beats
    player.wait(12)
    assert playback.view == session.match.view_after(middle + 1, None)
    player.press(pygame.K_LEFT)
    player.press(pygame.K_LEFT)
    assert playback.view == session.match.view_after(middle - 1, None)


def test_a_replay_shows_both_hands_on_request(window):
    session = finished()
    player = watching(window, session)
    player.press(pygame.K_HOME)

    def far_hand():
        return sorted(actor.name for actor in player.scene.pieces.hands[SULTAN].actors)

    assert far_hand() == [""] * 5
    player.clicks("hands")
    assert far_hand() == sorted(session.match.opening.hands[SULTAN])


def test_playing_on_from_a_replay_is_a_new_practice_game_with_new_luck(window):
    session = finished()
    before = session.writer.path.read_bytes()
    player = watching(window, session)
    player.clicks("timeline")
    state = session.match.state_after(player.scene.playback.moves)
    player.clicks("play from here")
    fork = resume_session(player.session.writer.path)
    assert (fork.match.opening, fork.setup.practice) == (state, True)
    assert fork.setup.seed != session.setup.seed
    player.app.speed = "instant"
    player.play_to_the_end()
    assert session.writer.path.read_bytes() == before


def test_a_dropped_save_is_played_in_a_copy_and_nothing_else_is_written(window, tmp_path):
    theirs = begin("bomba", tmp_path / "post" / "theirs.kbsave", moves=3).writer.path
    before = theirs.read_bytes()
    player = window(speed="instant")
    drop(player, theirs)
    player.wait(0.5)
    assert player.moves_made > 3
    assert player.session.writer.path.parent == save_folder.saves_folder()
    assert [file.read_bytes() for file in theirs.parent.iterdir()] == [before]


def test_a_strangers_save_cannot_choose_where_it_is_copied(window, tmp_path):
    theirs = begin("bomba", tmp_path / "theirs.kbsave").writer.path
    edit_save(theirs, lambda lines: lines[0].update(id="/../../escaped"))
    player = window()
    drop(player, theirs)
    assert "line 1 of this save is damaged" in player.words()
    assert not home().exists()


@pytest.mark.parametrize("name", ["deck.toml", "board.tmx", "game.kbsave", "a.kbpack", "a.dat"])
def test_a_bad_file_gets_the_same_message_in_the_window_as_from_check(
    window, command, tmp_path, name
):
    path = write(tmp_path / name, b"\x89 rubbish")
    player = window()
    drop(player, path)
    assert command("check", path)[2] == f"kobold-bomba: {player.app.toasts.waiting[0]}\n"


def test_a_dropped_deck_is_previewed(window):
    player = window()
    drop(player, shipped("assets/decks/kingkobold.toml"))
    assert "64 cards" in player.words()


def test_a_disk_that_hangs_stalls_no_frame_and_loses_no_move(window):
    player = window("kingkobold", "normal,normal", speed="instant")
    player.tick = lambda events: player.app.frame(0.1, events)
    released = threading.Event()
    with patch("os.fsync", lambda file: released.wait(60)):
        player.wait(10)
        made = player.moves_made
        released.set()
    player.app.io.collect(wait=True)
    assert 3 < made < 10  # It waits a while for each write, and then goes on.
    assert len(resume_session(player.session.writer.path).match.steps) == made


def test_two_windows_keep_each_others_settings(window):
    first, second = window(), window()
    first.clicks("settings", ("tab", "sound"), ("music_volume", 2))
    second.clicks("settings", ("speed", "slow"))
    stored = SettingsFile(home() / "settings.json").values
    assert (stored.music_volume, stored.speed) == (2, "slow")


@pytest.mark.long
def test_a_monkey_finds_no_crash_and_no_dead_end(window):
    monkey = Monkey(window().app, seed=2)
    monkey.run(900)
    assert len(monkey.visits) >= 5
