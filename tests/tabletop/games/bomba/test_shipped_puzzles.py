"""The shipped puzzles, and the tool that finds and checks them."""

import re
import tomllib
from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from bomba import SULTAN
from tabletop.base.paths import shipped
from tabletop.games.bomba.missions.kinds import PUZZLES
from tabletop.games.bomba.missions.load import PUZZLE_FOLDER, load_mission
from tests.support.samples import write
from tools.puzzles.__main__ import main
from tools.puzzles.check import figures
from tools.puzzles.draft import KINDS
from tools.puzzles.files import read_draft, text_of

FILES = sorted(shipped(PUZZLE_FOLDER).glob("*.toml"))
LONGEST = {"title": 24, "story": 110, "ending": 130}
FOR_NEWCOMERS, HARDEST = 20, 30


def titled(name):
    return next(file for file in FILES if file.stem[4:] == name)


def test_they_are_numbered_and_have_their_own_words_in_both_languages():
    assert [file.name[:4] for file in FILES] == [f"{number:03}-" for number in range(1, 111)]
    tables = [tomllib.loads(file.read_text("utf-8")) for file in FILES]
    for key, longest in LONGEST.items():
        for language in ("en", "pl"):
            texts = [table[key][language] for table in tables]
            assert [text for text in texts if not 0 < len(text) <= longest] == []
            assert len(set(texts)) == len(texts)
    assert all(table["deck"].keys() == {"set"} for table in tables)
    assert {table["deck"]["set"] for table in tables[:FOR_NEWCOMERS]} == {"usual"}
    assert Counter(table["side"] for table in tables) == {"sultan": 55, "captain": 55}


def test_no_rude_name_is_inflected_out_of_the_reach_of_family_names():
    inflected = re.compile(r"(?i)\bdup(?!a\b)|(?<!kapitan )\bdupa|(kurvinox|skurwol|dodupyzaur)\w")
    for file in FILES:
        table = tomllib.loads(file.read_text("utf-8"))
        assert not inflected.search(" ".join(t for key in LONGEST for t in table[key].values()))


@pytest.mark.parametrize("file", FILES[::18], ids=lambda file: file.stem)
def test_a_sample_is_sound(file):
    assert figures(file, random_tries=30).faults == []
    kit = load_mission(file).kit
    assert (PUZZLES.mistakes(kit), PUZZLES.warnings(kit)) == ([], [])


@pytest.mark.long
def test_all_are_sound_and_the_last_stump_normal():
    every = {file.stem: figures(file) for file in FILES}
    assert {name: each.faults for name, each in every.items() if each.faults} == {}
    assert [name for name in list(every)[-HARDEST:] if not every[name].stumps] == []
    assert mean(each.by_random for each in every.values()) < 0.03
    assert max(Counter(each.idea for each in every.values()).values()) <= 3
    assert len({(each.draft.kind, each.draft.seat) for each in every.values()}) == 2 * len(KINDS)
    assert [PUZZLES.warnings(load_mission(file).kit) for file in FILES] == [[]] * len(FILES)


def faults_of(tmp_path, draft):
    return figures(write(tmp_path / "draft.toml", text_of(draft, "Draft")), 30).faults


def test_the_check_finds_a_lucky_draw(tmp_path):
    draft = read_draft(titled("threes-a-bang"))
    draft = draft.with_hand(draft.seat, [*draft.position.hands[draft.seat], "parcel-from-grandma"])
    assert faults_of(tmp_path, draft.changed(draws=("cosmic-mousetrap",) * 3 + ("mkbewe",))) == []
    lucky = draft.changed(draws=("dynamite", "dynamite"))
    assert faults_of(tmp_path, lucky) == ["luck rescues a wrong try"]


def test_the_check_finds_a_puzzle_that_is_none(tmp_path):
    draft = read_draft(titled("just-one-short"))
    assert "one turn is enough" in faults_of(tmp_path, replace(draft, kind="two"))
    assert "one move wins" in faults_of(tmp_path, draft.changed(eagle=None))
    with pytest.raises(ValueError, match="no solution"):
        faults_of(tmp_path, draft.with_hand(SULTAN, ["cyborg"]))


@pytest.mark.long
def test_the_tool_finds_drafts_that_are_proved(tmp_path, capsys):
    finds, folder = str(tmp_path / "finds.json"), tmp_path / "drafts"
    assert main(["search", finds, "--climbs", "6"]) == main(["draft", finds, str(folder)]) == 0
    drafts = sorted(folder.iterdir())
    assert drafts
    assert all(PUZZLES.mistakes(load_mission(file).kit) == [] for file in drafts)
    assert main(["check", str(FILES[0])]) == 0
    assert "| All |" in capsys.readouterr().out
