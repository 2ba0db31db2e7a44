"""Small boards, decks and saves that read at a glance."""

import json
import struct
import zlib

import pytest

from tabletop.base.errors import BadFileError
from tabletop.play.game import every_file_kind, game_named
from tabletop.session.session import new_session
from tests.support.paths import FIRST_DECK

ENDS = """
<object id="1" type="path" x="0" y="50"><polyline points="0,0 1000,0"/></object>
<object id="2" type="start" x="0" y="50"><point/></object>
<object id="3" type="ruby" x="1000" y="50"><point/></object>
"""
CARD = """[[card]]
id = "tailwind"
title = "Tailwind"
copies = 4
effects = [{ kind = "move", squares = 3 }]
"""


def spot(number, kind, x, **properties):
    entries = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    return (
        f'<object id="{number}" type="{kind}" x="{x}" y="50">'
        f"<properties>{entries}</properties><point/></object>\n"
    )


COURSE = "".join(spot(10 + n, "star" if n % 3 else "square", 30 * n) for n in range(1, 31))


def tmx(objects="", layers="", ends=ENDS):
    """A map of 2×2 cells, with a straight path along y = 50."""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16"
     infinite="0">
{layers}
<objectgroup name="course">{ends}{objects}</objectgroup>
</map>
"""


def png(width, height, colour=b"\xff\x00\xff"):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + colour * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def begin(name, save, seed=1, moves=0, kit=None):
    """A game between two random players. A race is on a small board, which loads quickly."""
    game = game_named(name)
    if kit is None:
        board = write(save.parent / "small.tmx", tmx(COURSE)) if game.file_kind("board") else None
        kit = game.load_kit(board)
    return play(new_session(game, kit, game.seats(["random", "random"]), seed, save), moves)


def play(session, moves=100_000):
    for _ in range(moves):
        if not session.match.advance():
            break
    return session


def edit_save(path, change):
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    change(lines)
    write(path, "".join(f"{json.dumps(line)}\n" for line in lines))


def refusal(load, path, *rest):
    """Why the file is refused. The message must begin with its name."""
    with pytest.raises(BadFileError) as caught:
        load(path, *rest)
    assert str(caught.value).startswith(f"{path}: ")
    return caught.value.cause


def seats_for(person, level="normal"):
    """For two, as `--seats` spells them: a person in that seat, and the computer in the other."""
    return f"{level},human" if person else f"human,{level}"


def sit(name, kinds, opening=None, practice=False):
    game = game_named(name)
    seats = game.seats(kinds.split(","))
    kit = game.load_kit(deck=FIRST_DECK if name == "bomba" and opening else None)
    return new_session(game, kit, seats, 1, opening=opening, practice=practice)


def play_for_all(session, moves=100_000):
    """Each person makes the first legal move."""
    match = session.match
    for _ in range(moves):
        if match.to_act is None:
            break
        if not match.advance():
            match.play(match.rules.moves(match.state)[0])
    return session


def kind_named(name):
    return next(kind for kind in every_file_kind() if kind.name == name)
