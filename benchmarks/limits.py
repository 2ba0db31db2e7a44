"""How quickly, and in how much memory, `check` refuses files that are over a limit. Not on Windows.

Usage: python -m benchmarks.limits
"""

import base64
import os
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

MAIN = Path(__file__).resolve().parent.parent / "main.py"
ENDS = """<object id="1" type="path" x="0" y="0"><polyline points="0,0 90000,0"/></object>
<object id="2" type="start" x="0" y="0"/><object id="3" type="ruby" x="90000" y="0"/>"""
CARD = '[[card]]\nid = "{}"\ntitle = "A"\ncopies = {}\neffects = [{{ kind = "swap" }}]\n'
STAMP = '{"format":"kobold-bomba save","version":1,'


def board(inside: str = "", objects: str = "", side: int = 2) -> str:
    size = f'width="{side}" height="{side}" tilewidth="8" tileheight="8"'
    layout = f"<objectgroup>{ENDS}{objects}</objectgroup>"
    return f'<map orientation="orthogonal" {size}>{inside}{layout}</map>'


def zeros(megabytes: int) -> bytes:
    packer, block = zlib.compressobj(), bytes(1 << 20)
    return b"".join(packer.compress(block) for _ in range(megabytes)) + packer.flush()


def huge_png() -> bytes:
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", 30000, 30000, 1, 0, 0, 0, 0),
        b"IDAT" + zeros(108),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def cases(folder: Path, packed_megabytes: int = 1500) -> Iterator[tuple[str, str | int]]:
    """A file's name, and its text or its size."""
    yield from ((f"size.{suffix}", 2 << 30) for suffix in ("kbsave", "toml", "tmx"))
    yield "nesting.kbsave", STAMP + '"kit":' + "[" * 1_000_000
    yield "nesting.toml", "card = " + "[" * 1_000_000
    yield "dotted-keys.toml", "a." * 400_000 + "a = 1"
    yield "nesting.tmx", board("<group>" * 100_000 + "</group>" * 100_000)
    yield "copies.toml", CARD.format("a", 10**12)
    yield "cards.toml", "".join(CARD.format(number, 1000) for number in range(10_001))
    yield "area.tmx", board(side=1_000_000)
    squares = [f'<object id="{9 + n}" type="square" x="{n}" y="0"/>' for n in range(50_000)]
    yield "squares.tmx", board(objects="".join(squares[:19_000]))
    yield "objects.tmx", board(objects="".join(squares))
    packed = base64.b64encode(zeros(packed_megabytes)).decode()
    data = f'<data encoding="base64" compression="zlib">{packed}</data>'
    yield "unpacking.tmx", board(f'<layer name="a" width="2" height="2">{data}</layer>')
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    yield "entities.tmx", f'<!DOCTYPE map [<!ENTITY e0 "lol">{entities}]>' + board("&e12;")
    (folder / "huge.png").write_bytes(huge_png())
    yield "picture.toml", CARD.format("a", 1) + 'picture = "huge.png"'


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for file, content in cases(Path(name)):
            path = Path(name) / file
            path.write_text(content if isinstance(content, str) else "", "utf-8")
            if isinstance(content, int):
                os.truncate(path, content)
            began = time.perf_counter()
            command = sys.executable, MAIN, "check", file
            with subprocess.Popen(command, cwd=name, stderr=subprocess.PIPE, text=True) as check:
                assert check.stderr is not None
                said = check.stderr.read()
                _, status, usage = os.wait4(check.pid, 0)
            refused = os.waitstatus_to_exitcode(status) == 1 and said.count("\n") == 1
            seconds, megabytes = time.perf_counter() - began, usage.ru_maxrss / 1000
            verdict = said[14:110].strip() if refused else f"NOT REFUSED: {file}"
            print(f"{seconds:5.2f} s{megabytes:6.0f} MB  {verdict}")


if __name__ == "__main__":
    main()
