"""Rewrites every form of a map's tile layers as one that pytmx reads, and checks their sizes."""

import base64
import struct
import sys
import zlib
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

from tabletop.games.kingkobold.board.model import FARTHEST, limit_cells
from tabletop.i18n.translate import tr

SIZES = ("width", "height", "tilewidth", "tileheight")
FLIPS = {"d": 1 << 29, "h": 1 << 31, "v": 1 << 30}  # In a gid.
NUMBER = (1 << 28) - 1  # The part of a gid that is not its flips.


def grid_size(root: Element) -> list[int]:
    """As SIZES names them."""
    for key in SIZES:
        text = root.get(key, "").strip()
        if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= FARTHEST):
            limit = f"{FARTHEST:,}"
            raise ValueError(
                tr(
                    'the map\'s "{key}" must be a whole number from 1 to {limit}',
                    key=key,
                    limit=limit,
                )
            )
    return [int(root.attrib[key]) for key in SIZES]


def straighten(root: Element) -> tuple[tuple[int, int], dict[Element, list[int]]]:
    """An infinite map is cropped to what is painted.

    Returns how far that moves it, in pixels, and each layer's cells. A layer is left with each of
    its tiles just once, in order of first use, as pytmx takes long over every cell.
    """
    width, height, across, down = grid_size(root)
    layers = list(root.iter("layer"))
    left = top = 0
    if root.get("infinite") == "1":
        _limit_chunks(layers)
        painted = [painted_cells(layer) for layer in layers]
        if any(painted):
            xs, ys = zip(*(place for cells in painted for place in cells), strict=True)
            left, top = min(xs), min(ys)
            width, height = max(xs) + 1 - left, max(ys) + 1 - top
        limit_cells(width * height, len(layers))
        places = (
            [(left + x, top + y) for y in range(height) for x in range(width)] if layers else []
        )
        grids = ([cells.get(place, 0) for place in places] for cells in painted)
    else:
        limit_cells(width * height, len(layers))
        grids = (list(cells_of(layer, layer.find("data"), width * height)) for layer in layers)
    root.attrib |= {"width": str(width), "height": str(height)}
    cells_by_layer = dict(zip(layers, grids, strict=True))
    for layer, grid in cells_by_layer.items():
        used, data = dict.fromkeys(grid), Element("data", encoding="base64")
        data.text = base64.b64encode(struct.pack(f"<{len(used)}I", *used)).decode()
        layer[:] = [data]
        layer.attrib |= {"width": str(len(used)), "height": "1"}
    return (-left * across, -top * down), cells_by_layer


def _area(chunk: Element) -> int:
    return abs(int(chunk.get("width", 0)) * int(chunk.get("height", 0)))


def _limit_chunks(layers: Sequence[Element]) -> None:
    for layer in layers:
        limit_cells(sum(map(_area, layer.iter("chunk"))), len(layers))


def painted_cells(layer: Element) -> dict[tuple[int, int], int]:
    cells = {}
    for chunk in layer.iter("chunk"):
        x, y, width = (int(chunk.get(key, 0)) for key in ("x", "y", "width"))
        for index, gid in enumerate(cells_of(layer, chunk, _area(chunk))):
            if gid:
                cells[x + index % width, y + index // width] = gid
    return cells


def cells_of(layer: Element, part: Element | None, count: int) -> Sequence[int]:
    """`part` is the layer's data, or a chunk of it. No more is unpacked than there should be."""
    data = layer.find("data")
    cells: Sequence[int] = ()
    if data is not None and part is not None:
        text = (part.text or "").strip()
        if data.get("encoding") == "csv":
            cells = list(map(int, text.split(",", count)[: count + 1]))
        elif not data.get("encoding"):
            cells = [int(tile.get("gid", 0)) for tile in part.findall("tile")]
        elif len(packed := _unpacked(text, data.get("compression"), 4 * count + 1)) == 4 * count:
            cells = struct.unpack(f"<{count}I", packed)
    if len(cells) != count or not all(0 <= gid < 1 << 32 for gid in set(cells)):
        blanks = {"name": layer.get("name", ""), "cells": f"{count:,}"}
        raise ValueError(
            tr('the layer "{name}" is damaged: it should have {cells} cells', **blanks)
        )
    return cells


def _unpacked(text: str, compression: str | None, most: int) -> bytes:
    try:
        packed = base64.b64decode(text)
        if compression == "zstd":
            return _unpacked_zstd(packed, most)
        either_header = zlib.MAX_WBITS + 32
        return zlib.decompressobj(either_header).decompress(packed, most) if compression else packed
    except (ValueError, zlib.error):
        return b""


def import_zstd() -> Any:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return zstd


def _unpacked_zstd(packed: bytes, most: int) -> bytes:
    zstd = import_zstd()
    try:
        return bytes(zstd.ZstdDecompressor().decompress(packed, most))
    except zstd.ZstdError:
        return b""
