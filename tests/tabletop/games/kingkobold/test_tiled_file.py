"""What is said of a map that was mistyped in a text editor."""

from pathlib import Path

import pytest

from tabletop.base.errors import BadFileError
from tabletop.games.kingkobold.board.tiled_file import parse_tiled_file

UNMATCHED = "line 3: a closing tag doesn't match; </objectgroup> is due here"


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<map>\n<objectgroup><object/>\n</objectgrop></map>", UNMATCHED),
        ("<map>\n<objectgroup>\n</map>", UNMATCHED),
        ('<map>\n<object x="1" x="2"/></map>', "line 2: a tag has the same attribute twice"),
        ("<map>\n<objectgroup", "line 2 is damaged or cut off"),
    ],
)
def test_a_slip_in_the_xml_is_named(text, cause, codec):
    with pytest.raises(BadFileError, match=cause):
        parse_tiled_file(Path("a.tmx"), text.encode(codec), "map")
