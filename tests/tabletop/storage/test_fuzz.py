"""Damages real files at random. Each must load, or be refused with the project's own error."""

import os
import re
import shutil
from collections import Counter
from random import Random

import pytest

from benchmarks.limits import cases
from tabletop.base.errors import BadFileError
from tabletop.cli.inspect import check
from tabletop.session.session import resume_session
from tabletop.storage.player_folder import read_player
from tabletop.storage.results import read_result
from tabletop.storage.save_format import LARGEST_SAVE
from tabletop.storage.settings import SettingsFile
from tests.support.paths import FIXTURES
from tests.support.players import careers_by_name
from tests.support.samples import begin, refusal, write

TOKEN = re.compile(rb'"[^"\n]*"|-?[\d.]+|\w+')
ODDITIES = [
    *b'0 -1 1 7 99999999999999999999 1e999 nan 0.5 null true [] {} [[]] "" "x" "-1" "nan"'.split(),
    *(b'"\\u0000"', b'"\\ud800"', b'"../.."', b"\xff", b"\0", b"\n"),
]


def damaged(data, chance):
    tokens = list(TOKEN.finditer(data))
    start, end = chance.choice(tokens).span()
    return chance.choice(
        [
            data[:start] + chance.choice(ODDITIES) + data[end:],
            data[:start] + chance.choice(ODDITIES) + data[end:],
            data[:start] + chance.choice(tokens)[0] + data[end:],
            data[:start] + data[end + chance.randrange(40) :],
            data[:start],
        ]
    )


def play_on(path):
    """A save that loads must also take its next move."""
    session = resume_session(path)
    for number in range(len(session.match.steps)):
        session.match.unfold(number, 0)
    session.match.advance()


def read_settings(path):
    if notice := SettingsFile(path).notice():
        raise BadFileError(path, notice)


LOADERS = {
    "board-1.tmx": check,
    "kingkobold-deck-1.toml": check,
    "bomba-deck-1.toml": check,
    "settings-1.json": read_settings,
    "player-1.json": lambda path: read_player(path).title,
    "result-1.json": lambda path: careers_by_name([read_result(path)]),
    "kingkobold": play_on,
    "bomba": play_on,
}


@pytest.mark.long
@pytest.mark.parametrize("name", LOADERS)
def test_a_damaged_file_loads_or_is_refused_by_name(name, tmp_path):
    path = tmp_path / name
    if LOADERS[name] is play_on:
        begin(name, path, moves=8)
    else:
        shutil.copy(FIXTURES / name, path)
    data, chance, outcomes = path.read_bytes(), Random(name), Counter()
    for _ in range(200):
        try:
            LOADERS[name](write(path, damaged(data, chance)))
            outcomes["loaded"] += 1
        except BadFileError as error:
            assert error.path == path
            outcomes["refused"] += 1
    assert outcomes["loaded"] > 0
    assert outcomes["refused"] > 60


@pytest.mark.long
def test_a_file_that_is_over_any_limit_is_refused(tmp_path):
    for name, content in cases(tmp_path, packed_megabytes=20):
        path = write(tmp_path / name, content if isinstance(content, str) else "")
        if isinstance(content, int):
            os.truncate(path, min(content, LARGEST_SAVE + 1))
        cause = refusal(check, path)
        path.unlink()
        assert "larger than" in cause if isinstance(content, int) else cause
