import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from tabletop import __version__
from tabletop.base.paths import shipped
from tabletop.play.registry import GAMES
from tabletop.session.session import resume_session
from tests.support.paths import ROOT
from tests.support.samples import CARD, COURSE, begin, edit_save, play, png, tmx, write

MAIN = ROOT / "main.py"
COMMON_KEYS = {"games", "seed", "wins", "mean_turns", "seconds", "moves"}


def spawn(*arguments, stdout=subprocess.PIPE, **variables):
    environment = {key: value for key, value in os.environ.items() if "PYGAME" not in key}
    line = [sys.executable, MAIN, *map(str, arguments)]
    return subprocess.run(
        line, stdout=stdout, stderr=subprocess.PIPE, env=environment | variables, timeout=100
    )


def figures(output):
    return {**json.loads(output), "seconds": None}


@pytest.fixture
def opened(monkeypatch):
    """The session and speed of each window that would have opened."""
    windows = []
    navigate = SimpleNamespace(to_session=lambda session: session)
    app = SimpleNamespace(navigate=navigate, players=SimpleNamespace(with_lone_person=list))
    stub = SimpleNamespace(launch=lambda start, speed: windows.append((start(app), speed)))
    monkeypatch.setitem(sys.modules, "tabletop.cli.launch", stub)
    return windows


def test_version_and_help_succeed(command):
    assert command("--version") == (0, f"kobold-bomba {__version__}\n", "")
    status, output, _ = command("--help")
    assert status == 0
    assert {"play", "open", "simulate", "replay", "check"} <= set(output.split())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "dance"),
        ("play", "required"),
        ("play chess", "chess"),
        ("play kingkobold --seats human", "2 to 4 seats"),
        ("play kingkobold --seats human,human,human,human,human", "2 to 4 seats"),
        ("play bomba --seats human,human,human", "2 seats"),
        ("play bomba --seats human,wizard", "wizard"),
        ("play bomba --seats human,", "''"),
        ("play bomba --map a.tmx", "no board"),
        ("play bomba --seed 1.5", "whole number"),
        ("play bomba --speed warp", "warp"),
        ("open", "FILE"),
        ("open a.kbsave --seed 1", "--seed"),
        ("simulate bomba", "--games"),
        ("simulate bomba --games 0", "from 1 up"),
        ("simulate bomba --games 1 --jobs -1", "from 1 up"),
        ("simulate bomba --games 1 --seats human,normal", "human"),
        ("check", "FILE"),
    ],
)
def test_bad_usage_exits_with_2_and_opens_no_window(command, opened, line, cause):
    status, output, errors = command(*line.split())
    assert (status, output, opened) == (2, "", [])
    assert cause in errors.splitlines()[-1]


@pytest.mark.parametrize("content", [None, b"", b"\xff\x00\x1b rubbish"])
@pytest.mark.parametrize(
    "line",
    [
        "open",
        "replay",
        "replay --json",
        "check",
        "play kingkobold --map",
        "play bomba --deck",
        "simulate kingkobold --games 1 --json --map",
        "simulate bomba --games 1 --deck",
    ],
)
def test_a_bad_file_exits_with_1_and_one_line_that_names_it(
    command, opened, tmp_path, line, content
):
    file = tmp_path / "żółw"
    if content is not None:
        write(file, content)
    status, output, errors = command(*line.split(), file)
    assert (status, output, opened) == (1, "", [])
    assert re.fullmatch(f"kobold-bomba: {re.escape(str(file))}: .+\n", errors)


@pytest.mark.parametrize("seed", ["0", "-7", str(2**200), "9" * 4000, "-" + "9" * 9000], ids=len)
def test_play_begins_the_game_asked_for_and_open_continues_it(command, opened, tmp_path, seed):
    save = tmp_path / "game.kbsave"
    line = "play", "bomba", "--seats", "Random, human", "--seed", seed, "--save", save
    assert command(*line, "--speed", "fast") == command("open", save) == (0, "", "")
    (begun, speed), (resumed, _) = opened
    assert (begun.setup.people, speed) == ([1], "fast")
    assert (resumed.setup.seed, resumed.match.state) == (begun.setup.seed, begun.match.state)


def test_simulating_a_race_reports_its_own_figures(command):
    line = "simulate kingkobold --games 9 --seed 1 --seats random,normal,normal --json"
    result = json.loads(command(*line.split())[1])
    assert result.keys() == COMMON_KEYS | {"mean_fights", "mean_cards"}
    assert (result["games"], len(result["wins"]), sum(result["wins"])) == (9, 3, 9)
    assert result["moves"] / 9 > result["mean_turns"] > result["mean_cards"] > 0


def test_simulating_a_duel_counts_an_ending_for_every_win(command):
    result = json.loads(command("simulate", "bomba", "--games", 3, "--seed", 1, "--json")[1])
    endings = result["endings"]
    assert result.keys() == COMMON_KEYS | {"endings", "actions"}
    assert endings.keys() == {"planets", "aliens", "species"}
    assert result["wins"] == [endings["planets"], endings["aliens"] + endings["species"]]


def test_the_winning_turn_counts(command, tmp_path):
    board = write(tmp_path / "no squares.tmx", tmx())
    output = command("simulate", "kingkobold", "--games", 5, "--map", board, "--json")[1]
    assert json.loads(output)["mean_turns"] == 1


def test_a_race_that_nobody_can_win_is_nobodys(command, tmp_path):
    board = write(tmp_path / "a.tmx", tmx(COURSE.replace("square", "star")))
    deck = write(tmp_path / "a.toml", CARD.replace("= 3", "= -99"))
    line = "simulate", "kingkobold", "--games", 1, "--seed", 1, "--map", board, "--deck", deck
    assert json.loads(command(*line, "--json")[1])["wins"] == [0, 0]
    assert "Drawn: 1\n" in command(*line)[1]


def test_an_unseeded_simulation_tells_the_seed_that_repeats_it(command):
    line = "simulate", "bomba", "--games", 4, "--seats", "random,random", "--json"
    first = figures(command(*line)[1])
    assert figures(command(*line, "--seed", first["seed"])[1]) == first
    assert len({figures(command(*line, "--seed", n)[1])["moves"] for n in range(4)}) > 1


@pytest.mark.parametrize(
    ("name", "seats"), [("kingkobold", "normal,random"), ("bomba", "random,random")]
)
@pytest.mark.long
def test_a_seed_gives_the_same_figures_whatever_the_jobs_and_the_hash_seed(name, seats):
    line = "simulate", name, "--games", 101, "--seed", -5, "--seats", seats, "--json"
    one, two = (spawn(*line, "--jobs", jobs, PYTHONHASHSEED=jobs) for jobs in "12")
    assert (one.returncode, one.stderr, two.returncode, two.stderr) == (0, b"", 0, b"")
    assert figures(one.stdout) == figures(two.stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_no_worker_outlives_a_simulation_that_is_killed():
    line = [sys.executable, MAIN, "simulate", "bomba", "--games", "1000000", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(line, start_new_session=True, **pipes) as parent:
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
        try:
            if not children.exists():
                pytest.skip("this kernel does not list a process's children")
            # Two workers, and multiprocessing's resource tracker.
            while parent.poll() is None and len(children.read_text().split()) < 3:
                time.sleep(0.05)
            parent.terminate()
            # The output ends only when every worker has let go of it.
            assert (parent.communicate(timeout=30)[0], parent.returncode) == (b"", -signal.SIGTERM)
        except BaseException:
            os.killpg(parent.pid, signal.SIGKILL)
            raise


def test_the_duels_bot_plays_the_same_whatever_the_hash_seed():
    line = "simulate", "bomba", "--games", 4, "--seed", 1, "--json"
    one, two = (figures(spawn(*line, PYTHONHASHSEED=number).stdout) for number in "12")
    assert one == two


@pytest.mark.parametrize("name", GAMES)
def test_replay_tells_every_move_and_the_standing_and_leaves_the_save_alone(
    command, tmp_path, name
):
    save = tmp_path / "game.kbsave"
    session = begin(name, save, moves=3)
    standing = {"game": name, "moves": 3, "finished": False, "winner": None}
    assert json.loads(command("replay", save, "--json")[1]) == standing
    match, before = play(session).match, save.read_bytes()
    standing |= {"moves": len(match.steps), "finished": True, "winner": match.winner}
    assert json.loads(command("replay", save, "--json")[1]) == standing
    status, output, _ = command("replay", save)
    _, *moves, last = output.splitlines()
    assert [int(line.split(".")[0]) for line in moves] == list(range(1, len(match.steps) + 1))
    assert last == (
        "It was a draw." if match.winner is None else f"{session.setup.names[match.winner]} won."
    )
    assert (status, save.read_bytes()) == (0, before)


@pytest.mark.parametrize("line", ["replay", "replay --json", "check"])
def test_what_is_told_of_a_duel_in_progress_depends_on_no_hidden_card(command, tmp_path, line):
    def deal_otherwise(lines):
        lines[0]["seed"] += 1
        for entry in lines:
            state = entry["state"]
            state["planet_deck"].reverse()
            for hand, deck in zip(state["hands"], state["decks"], strict=True):
                unseen = sorted(hand + deck)
                hand[:], deck[:] = unseen[: len(hand)], unseen[len(hand) :]
            for event in entry.get("events", ()):
                if event["kind"] == "drew":
                    event["cards"] = [state["decks"][event["seat"]][-1]] * event["count"]

    save = tmp_path / "duel.kbsave"
    hands = begin("bomba", save, moves=8).match.state.hands
    told = command(*line.split(), save)
    edit_save(save, deal_otherwise)
    assert resume_session(save).match.state.hands != hands
    assert command(*line.split(), save) == told
    assert told[0] == 0


@pytest.mark.parametrize(("aliens", "warned"), [(10, True), (11, False)])
def test_check_warns_of_a_deck_with_too_few_aliens_to_win(command, tmp_path, aliens, warned):
    planets = ", ".join(f'{{ id = "p{n}", title = "P", strength = 3 }}' for n in range(7))
    deck = (
        f"planet = [{planets}]\n"
        'weapon = [{ id = "spoon", title = "Spoon", copies = 9, strengths = [2] }]\n'
        f'alien = [{{ id = "blob", title = "Blob", copies = {aliens}, strength = 2 }}]\n'
    )
    status, output, _ = command("check", write(tmp_path / "deck.toml", deck))
    assert (status, "warning: the Captain can't win" in output) == (0, warned)


def test_check_tells_a_files_kind_by_its_content(command, tmp_path):
    begin("bomba", tmp_path / "save", moves=2)
    contents = {
        "board (squares: 30, Stars: 20, Arrows: 0)": tmx(COURSE),
        "King Kobold deck (cards: 4, different: 1)": CARD,
        "Kapitan Bomba deck": shipped("assets/decks/bomba.toml").read_bytes(),
        "Kapitan Bomba save (moves: 2)": (tmp_path / "save").read_bytes(),
    }
    for holds, content in contents.items():
        status, output, errors = command("check", write(tmp_path / "FILE.TXT", content))
        assert (status, errors) == (0, "")
        assert holds in output


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.png", png(1, 1), "not a board (.tmx), a deck (.toml) or a save"),
        ("a.json", '{"tilewidth": 16}', "this is a tileset; name the map"),
        ("a.TMX", "rubbish", "not a Tiled map"),
        ("a.txt", CARD + "= 1", "line 6: a line looks like"),
    ],
    ids=range(4),
)
def test_check_explains_a_file_as_what_it_was_meant_to_be(command, tmp_path, name, content, cause):
    status, _, errors = command("check", write(tmp_path / name, content))
    assert status == 1
    assert cause in errors


def test_control_characters_in_a_file_never_reach_the_terminal(command, tmp_path):
    save = tmp_path / "game.kbsave"
    begin("bomba", save, moves=2)
    edit_save(save, lambda lines: lines[0]["seats"][0].update(name="Al\x1b[2J\nice"))
    deck = write(tmp_path / "a.toml", CARD.replace("tailwind", r"\u001b[2J\n").replace("4", "0"))
    replayed, errors = command("replay", save)[1], command("check", deck)[2]
    assert (replayed.count("\n"), errors.count("\n")) == (4, 1)
    assert "\x1b" not in replayed + errors


def test_a_terminal_that_lacks_a_letter_gets_a_question_mark(tmp_path):
    save = tmp_path / "Zażółć gęślą" / "game.kbsave"
    begin("bomba", save, moves=2)
    edit_save(save, lambda lines: lines[0]["seats"][0].update(name="Żaba"))
    done = spawn("replay", save, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?aba (random)" in done.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_one_plain_message(tmp_path):
    with Path("/dev/full").open("wb") as full:
        done = spawn("check", write(tmp_path / "a.toml", CARD), stdout=full)
    assert done.returncode == 1
    assert re.fullmatch(rb"kobold-bomba: the output can't be written: .*\n", done.stderr)
