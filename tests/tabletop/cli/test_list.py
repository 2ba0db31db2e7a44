"""The command `list`."""

import json
from pathlib import Path

import pytest

from tabletop.base.paths import home
from tests.support.samples import CARD, COURSE, tmx, write


def items(command, kind):
    status, output, errors = command("list", kind, "--json")
    assert (status, errors, output.count("\n")) == (0, "", 1)
    return json.loads(output)["items"]


def test_every_games_shipped_decks_come_before_the_users(command):
    own = write(home() / "decks/kingkobold/Żółw/Żółw.toml", CARD)
    write(home() / "decks/kingkobold/notes.txt", "Not a deck")
    *shipped, last = items(command, "decks")
    assert last == {"title": "Żółw", "game": "kingkobold", "path": str(own), "shipped": False}
    assert all(item["shipped"] is True for item in shipped)
    assert [(item["game"], item["title"]) for item in shipped] == [
        ("kingkobold", "The usual cards"),
        ("bomba", "The usual cards"),
        ("bomba", "After Hours"),
    ]


@pytest.mark.parametrize(("kind", "flag"), [("boards", "--map"), ("decks", "--deck")])
def test_each_path_is_absolute_and_can_be_played(command, monkeypatch, tmp_path, kind, flag):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KOBOLD_BOMBA_HOME", "near")
    write(home() / "boards/mine.tmx", tmx(COURSE))
    for item in items(command, kind):
        assert Path(item["path"]).is_absolute()
        line = "simulate", item["game"], "--games", 1, "--seats", "random,random"
        assert command(*line, flag, item["path"])[0] == 0


def test_without_json_each_has_a_line_and_nothing_is_written(command):
    lines = command("list", "boards")[1].splitlines()
    assert [line.split()[:3] for line in lines[:1]] == [["kingkobold", "Indaria", "shipped"]]
    assert len(lines) == len(items(command, "boards"))
    assert not home().exists()


def test_another_kind_is_bad_usage(command):
    status, output, errors = command("list", "cards")
    assert (status, output, "boards" in errors) == (2, "", True)
