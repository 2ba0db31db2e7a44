import json
import shutil
from dataclasses import replace

import pytest

from tabletop.base.paths import shipped
from tabletop.play.game import game_named
from tabletop.play.registry import GAMES
from tabletop.session.session import new_session, rematch, resume_session
from tabletop.storage import save_format, save_writer
from tests.support.samples import CARD, COURSE, begin, edit_save, play, png, refusal, tmx, write


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.kbsave"


def saved_steps(save):
    return resume_session(save).match.steps


@pytest.mark.parametrize("name", GAMES)
def test_resuming_at_any_move_changes_nothing_that_follows(name, save):
    steps = play(begin(name, save)).match.steps
    lines = save.read_bytes().splitlines(keepends=True)
    assert len(lines) == len(steps) + 1 > 10
    for moves in range(len(steps) + 1):
        resumed = play(resume_session(write(save, b"".join(lines[: moves + 1]))), 3)
        assert resumed.match.steps == steps[: moves + 3]
        assert save.read_bytes() == b"".join(lines[: moves + 4])


@pytest.mark.parametrize("name", GAMES)
def test_every_game_that_is_played_can_be_loaded(name, tmp_path):
    kit = game_named(name).load_kit()
    for seed in range(12):
        save = tmp_path / f"{seed}.kbsave"
        assert play(begin(name, save, seed, kit=kit)).match.steps == saved_steps(save)


@pytest.mark.parametrize("seed", [0, -1, 2**63, -(2**64) - 1, 10**3999], ids=range(5))
def test_any_whole_number_survives_a_save_as_its_seed(seed, save):
    begin("bomba", save, seed)
    assert resume_session(save).setup.seed == seed


def test_a_game_with_no_save_named_is_saved_under_the_home_folder(tmp_path, monkeypatch):
    home = tmp_path / "Zażółć gęślą"
    monkeypatch.setenv("KOBOLD_BOMBA_HOME", str(home))
    first = begin("bomba", None, moves=3, kit=game_named("bomba").load_kit())
    second = rematch(first.setup)
    assert {*(home / "saves").iterdir()} == {first.writer.path, second.writer.path}
    assert first.setup.seed != second.setup.seed
    assert len(saved_steps(first.writer.path)) == 3


@pytest.mark.parametrize("ending", [b"", b"\0" * 600, b"\0" * 600 + b"]}\n"], ids=range(3))
def test_a_last_line_that_is_cut_off_loses_only_itself(ending, save):
    begin("bomba", save, moves=5)
    whole = save.read_bytes()
    resumed = resume_session(write(save, whole[:-40] + ending))
    assert len(resumed.match.steps) == 4
    assert "played again" in resumed.notices[0]
    play(resumed, 1)
    assert save.read_bytes() == whole


@pytest.mark.parametrize(
    "resaved",
    [
        lambda data: data.rstrip(),
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: b"\n" + data.replace(b"\n", b"\n\n") + b"  ",
    ],
    ids=["no last line break", "Notepad", "blank lines"],
)
def test_a_save_that_went_through_an_editor_loses_no_move_and_plays_on(resaved, save):
    steps = begin("bomba", save, moves=5).match.steps
    resumed = resume_session(write(save, resaved(save.read_bytes())))
    assert (resumed.match.steps, list(resumed.notices)) == (steps, [])
    assert len(play(resumed, 2).match.steps) == len(saved_steps(save)) == 7


def test_a_save_that_cannot_be_begun_warns_and_catches_up_later(tmp_path):
    obstacle = write(tmp_path / "saves", "a file where the folder should be")
    session = begin("bomba", obstacle / "game.kbsave", moves=3)
    assert "game.kbsave" in session.writer.trouble
    obstacle.unlink()
    assert play(session, 1).writer.trouble is None
    assert saved_steps(session.writer.path) == session.match.steps


@pytest.mark.parametrize("lines_that_fit", [0, 0.5, 1.5])
def test_a_full_disk_warns_and_keeps_the_last_good_save(lines_that_fit, save):
    resource = pytest.importorskip("resource")
    session = begin("bomba", save, moves=2)
    room = int(lines_that_fit * len(save.read_bytes().splitlines()[-1]))
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (save.stat().st_size + room, usual[1]))
    try:
        play(session, 4)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert save.name in session.writer.trouble
    assert len(saved_steps(save)) == 2 + int(lines_that_fit)
    assert play(session, 1).writer.trouble is None
    assert saved_steps(save) == session.match.steps


def test_a_save_that_is_deleted_during_play_is_written_again(tmp_path):
    save = tmp_path / "saves/game.kbsave"
    session = play(resume_session(begin("bomba", save, moves=3).writer.path), 1)
    shutil.rmtree(save.parent)
    assert play(session, 2).writer.trouble is None
    assert saved_steps(save) == session.match.steps


def test_a_save_stops_growing_before_it_is_too_large_to_open(save, monkeypatch):
    session = begin("bomba", save, moves=2)
    monkeypatch.setattr(save_writer, "LARGEST_SAVE", save.stat().st_size + 100)
    assert "limit" in play(session, 2).writer.trouble
    assert len(saved_steps(save)) == 2


def test_a_second_window_on_the_same_save_does_not_undo_the_first(save):
    first = begin("bomba", save, moves=2)
    second = resume_session(save)
    play(first, 3)
    assert "game.copy1.kbsave" in play(second, 1).notices[0]
    assert saved_steps(second.writer.path) == second.match.steps
    assert saved_steps(save) == first.match.steps


def test_a_game_never_appends_to_another_game_that_has_taken_its_file(save):
    first = begin("kingkobold", save, seed=1)
    begin("kingkobold", save, seed=2)
    assert "game.copy1.kbsave" in play(first, 1).notices[0]
    assert saved_steps(first.writer.path) == first.match.steps
    assert saved_steps(save) == []


def test_saving_onto_an_existing_file_loses_nothing(save):
    write(save, "my thesis")
    first = begin("bomba", save, moves=3)
    second = begin("bomba", save, seed=2)
    assert save.with_name("game.old1.kbsave").read_text() == "my thesis"
    assert saved_steps(save.with_name("game.old2.kbsave")) == first.match.steps
    assert "game.old2.kbsave" in second.notices[0]


def test_saving_onto_a_folder_is_refused(tmp_path):
    assert "not an ordinary file" in refusal(lambda path: begin("bomba", path), tmp_path)


@pytest.mark.parametrize("fate", [shutil.rmtree, lambda box: write(box / "deck.toml", "edited")])
def test_a_race_plays_on_with_its_own_copy_of_the_board_deck_and_pictures(fate, tmp_path, save):
    box = tmp_path / "Zażółć gęślą"
    write(box / "żółw.png", png(4, 4))
    board = write(box / "a.tmx", tmx(COURSE, '<imagelayer><image source="żółw.png"/></imagelayer>'))
    deck = write(box / "deck.toml", CARD + 'picture = "żółw.png"')
    kit = game_named("kingkobold").load_kit(board, deck)
    begin("kingkobold", save, moves=4, kit=kit)
    undisturbed = play(begin("kingkobold", tmp_path / "twin", kit=kit))
    write(board, tmx())
    fate(box)
    resumed = play(resume_session(save))
    assert resumed.match.steps == undisturbed.match.steps
    assert resumed.setup.kit == kit
    assert list(resumed.setup.kit.pictures.values()) == [png(4, 4)]


def test_a_duel_plays_on_after_its_deck_is_deleted(tmp_path, save):
    text = shipped("assets/decks/bomba.toml").read_text(encoding="utf-8")
    deck = write(tmp_path / "deck.toml", text.replace('"rifle"', '"blunderbuss"'))
    begin("bomba", save, moves=4, kit=game_named("bomba").load_kit(deck=deck))
    deck.unlink()
    resumed = play(resume_session(save))
    assert resumed.match.to_act is None
    assert "blunderbuss" in resumed.match.rules.cards.weapons


def test_control_characters_in_names_never_reach_the_window(save):
    game = game_named("bomba")
    seats = [replace(seat, name="Żo\0\n\ud800ś") for seat in game.seats(["human"] * 2)]
    assert new_session(game, game.load_kit(), seats, 1, save).setup.names == ["Żo   ś"] * 2
    edit_save(save, lambda lines: lines[0]["seats"][0].update(name="a\x1b" + "b" * 5000))
    assert resume_session(save).setup.names == ["a " + "b" * 98, "Żo   ś"]


def test_a_newer_save_is_refused_whatever_else_it_holds(save):
    write(
        save,
        json.dumps({"format": save_format.FORMAT, "version": save_format.VERSION + 1}) + "\n???",
    )
    assert "a newer Kobold & Bomba made this save" in refusal(resume_session, save)


def test_a_save_that_fails_names_the_other_version_that_made_it(save):
    begin("bomba", save)
    edit_save(save, lambda lines: lines[0].update(game="chess", made_by="9.1"))
    assert refusal(resume_session, save).endswith('called "chess" (version 9.1 made it)')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ('{"format":"kobold-bomba save","vers', "damaged or cut off"),
        ('{"format": "other", "version": 1}', "not a Kobold & Bomba save"),
        ("[" * 100_000, "not a Kobold & Bomba save"),
    ],
    ids=range(4),
)
def test_a_file_that_is_not_a_whole_save_is_refused_and_left_alone(content, cause, save):
    assert cause in refusal(resume_session, write(save, content))
    assert save.read_text() == content


@pytest.mark.parametrize("change", [lambda lines: lines.pop(1), lambda x: x.insert(1, x[2])])
def test_a_lost_or_misplaced_line_is_noticed(change, save):
    begin("bomba", save, moves=4)
    edit_save(save, change)
    assert "holds move 2, and move 1 is due" in refusal(resume_session, save)


@pytest.mark.parametrize(
    ("name", "event", "cause"),
    [
        ("kingkobold", {"kind": "rolled", "seat": 0, "pips": 7, "phase": "move"}, '"pips"'),
        ("kingkobold", {"kind": "turn_began", "seat": 2}, '"seat"'),
        ("kingkobold", {"kind": "crowned", "seat": -1}, '"seat"'),
        ("kingkobold", {"kind": "tied", "seats": [0, 3]}, '"seats"'),
        ("kingkobold", {"kind": "fight_won", "winner": 0, "loser": 2}, '"loser"'),
        ("kingkobold", {"kind": "moved", "seat": 0, "start": 0, "end": 32, "cause": "die"}, "32"),
        ("kingkobold", {"kind": "drew", "seat": 0, "card": "joker"}, "joker"),
        ("kingkobold", {"kind": "exploded"}, "exploded"),
        ("bomba", {"kind": "planet_revealed", "planet": "pluto"}, "pluto"),
        ("bomba", {"kind": "eagle_moved", "seat": 1, "start": "pluto", "end": None}, "pluto"),
        ("bomba", {"kind": "cleared", "seat": 0, "cards": ["joker"]}, "joker"),
        ("bomba", {"kind": "drew", "seat": 0, "count": 10**9, "cards": []}, '"count"'),
        ("bomba", {"kind": "placed", "planet": "galwax", "aliens": ["rifle"]}, "rifle"),
        ("bomba", {"kind": "placed", "planet": "galwax", "aliens": []}, "impossible"),
        ("bomba", {"kind": "ended", "winner": 0, "ending": "draw"}, "impossible"),
    ],
)
def test_an_event_that_names_what_is_not_there_is_refused(name, event, cause, save):
    begin(name, save, moves=3)
    edit_save(save, lambda lines: lines[2]["events"].append(event))
    why = refusal(resume_session, save)
    assert why.startswith("line 3 of this save is damaged")
    assert cause in why


@pytest.mark.parametrize(
    ("name", "place", "value", "cause"),
    [
        ("kingkobold", "1 state positions 0", 99, "off the path"),
        ("kingkobold", "1 state rounds", -(10**12), "impossible number"),
        ("kingkobold", "1 state winner", 1, "its winner"),
        ("kingkobold", "1 state winer", 1, '"winer"'),
        ("kingkobold", "1 state effects", [{"kind": "swap"}], "the last card lacks"),
        ("kingkobold", "1 seat", 1, "out of turn"),
        ("kingkobold", "0 started", "yesterday", "yesterday"),
        ("kingkobold", "0 seats 1 figure", "red", "same figure"),
        ("kingkobold", "0 seats 1 kind", "oracle", "oracle"),
        ("kingkobold", "0 kit board squares 0 kind", "square", "one START"),
        ("kingkobold", "0 kit board squares 1 kind", "arrow", "needs a shortcut"),
        ("kingkobold", "0 kit board land tiles", [["map/boat", [0, 0, 9999, 9]]], "outside"),
        ("kingkobold", "0 kit board land tiles", [["../../secret", None]], "no picture"),
        ("kingkobold", "0 kit deck card 0 picture", "own/gone", "no picture"),
        ("bomba", "0 kit deck planet 0 picture", "bomba/gone", "no picture"),
        ("bomba", "1 state hands 0", ["joker"], "its cards"),
        ("bomba", "1 move", {"kind": "choose", "target": {"planet": "pluto"}}, "pluto"),
    ],
)
def test_a_save_that_could_not_be_shown_or_played_on_is_refused(name, place, value, cause, save):
    def change(part):
        *way, last = (int(key) if key.isdigit() else key for key in place.split())
        for key in way:
            part = part[key]
        part[last] = value

    begin(name, save, moves=1)
    edit_save(save, change)
    assert cause in refusal(resume_session, save)
