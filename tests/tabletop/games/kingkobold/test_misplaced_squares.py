"""What is easily done to the starter in Tiled is told in the squares' numbers."""

import re

import pytest

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.load import read_board_draft
from tests.support.map_edits import shipped_copy
from tests.support.samples import write

ARROW = '<object id="200" gid="4" x="1305" y="1885" width="136" height="136"/>'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shipped_copy("starter", tmp_path_factory.mktemp("maps")).file.parent


def changed(folder, old, new):
    text, count = re.subn(old, new, shipped("maps/starter.tmx").read_text("utf-8"))
    assert count == 1
    return write(folder / "changed.tmx", text)


def told(file):
    draft = read_board_draft(file, {})
    return [remark.words for remark in (*draft.course.mistakes, *draft.doubts())]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("940,-10 ", "940,-190 ", "squares 4 to 7 lie off the path"),
        ("940,-10 ", "810,0 885,-400 955,-10 ", "a long way round between squares 5 and 6"),
        ('x="1303" y="1883"', 'x="1303" y="1780"', "square 5 lies off the path"),
        ('x="417" y="1909"', 'x="100" y="1909"', "START lies off the path"),
        ('x="1303" y="1883"', 'x="1170" y="1900"', "squares 4 and 5 lie on top of each other"),
        ('x="725" y="1905"', 'x="500" y="1880"', "square 1 lies on top of START"),
        ('x="1448" y="744"', 'x="1660" y="730"', "square 36 lies under the Ruby"),
    ],
)
def test_a_bent_road_or_a_misplaced_square_is_warned_of(folder, command, old, new, words):
    (said,) = told(file := changed(folder, old, new))
    assert words in said
    assert command("check", file)[0] == 0


def test_an_arrow_put_on_a_square_is_told_with_the_square_under_it(folder):
    assert told(changed(folder, '(?=<object id="37")', ARROW)) == [
        'the Arrow on square 6 needs an object property "to" that names a later square',
        "squares 5 and 6 lie on top of each other",
    ]


@pytest.mark.parametrize(
    ("id", "end", "words"), [(38, -1, "the Ruby is missing after square 36"), (37, 0, "START is")]
)
def test_an_end_that_was_deleted_is_told_and_not_drawn(folder, command, id, end, words):
    draft = read_board_draft(file := changed(folder, f'<object id="{id}" .*', ""), {})
    (mistake,) = draft.course.mistakes
    assert words in mistake.words
    assert mistake.at == draft.board.squares[end].at
    assert not draft.board.squares[end].bare
    assert draft.course.ordered[end].prop is None
    assert command("check", file)[0] == 1
