"""Writes a tile layer's cells in the form in which the layer already holds them."""

import base64
import gzip
import re
import struct
import zlib
from collections.abc import Mapping, Sequence
from itertools import product
from xml.etree.ElementTree import Element, SubElement

from tabletop.games.kingkobold.board.tile_data import cells_of, import_zstd

Place = tuple[int, int]
CHUNK = 16  # Cells along the side of a new one, as in Tiled.


def write_grid(layer: Element, columns: int, rows: int, gids: Mapping[Place, int]) -> None:
    _write(layer, _data(layer), (0, 0, columns, rows), gids)


def write_chunks(layer: Element, gids: Mapping[Place, int]) -> None:
    data, left = _data(layer), {place for place, gid in gids.items() if gid}
    for chunk in data.findall("chunk"):
        x, y, width, height = (int(chunk.get(key, 0)) for key in ("x", "y", "width", "height"))
        _write(layer, chunk, (x, y, width, height), gids)
        left.difference_update(product(range(x, x + width), range(y, y + height)))
    for x, y in sorted({(x - x % CHUNK, y - y % CHUNK) for x, y in left}):
        chunk = SubElement(data, "chunk", x=str(x), y=str(y), width=str(CHUNK), height=str(CHUNK))
        _write(layer, chunk, (x, y, CHUNK, CHUNK), gids)


def _data(layer: Element) -> Element:
    data = layer.find("data")
    return SubElement(layer, "data", encoding="csv") if data is None else data


def _write(
    layer: Element, part: Element, area: tuple[int, int, int, int], gids: Mapping[Place, int]
) -> None:
    (left, top, width, height), text = area, part.text or ""
    cells = [gids.get((left + x, top + y), 0) for y in range(height) for x in range(width)]
    is_new = not (text.strip() or len(part))
    if not is_new and cells == list(cells_of(layer, part, len(cells))):
        return
    form = _data(layer)
    if not form.get("encoding"):
        _write_elements(part, cells)
    elif form.get("encoding") != "csv":
        packed = base64.b64encode(_packed(cells, form.get("compression"))).decode()
        part.text = packed if is_new else text.replace(text.strip(), packed)
    elif is_new:
        rows = (",".join(map(str, cells[n : n + width])) for n in range(0, len(cells), width))
        part.text = "\n" + ",\n".join(rows) + "\n"
    else:
        gaps = re.split(r"\d+", text)
        part.text = gaps[0] + "".join(map("{}{}".format, cells, gaps[1:]))


def _write_elements(part: Element, cells: Sequence[int]) -> None:
    tiles = part.findall("tile") or [SubElement(part, "tile") for _ in cells]
    for tile, gid in zip(tiles, cells, strict=True):
        if int(tile.get("gid", 0)) != gid:
            tile.set("gid", str(gid))


def _packed(cells: Sequence[int], compression: str | None) -> bytes:
    plain = struct.pack(f"<{len(cells)}I", *cells)
    if compression == "zstd":
        return bytes(import_zstd().compress(plain))
    if compression == "gzip":
        return gzip.compress(plain, mtime=0)
    return zlib.compress(plain) if compression else plain
