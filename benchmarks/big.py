"""A board of 720 squares and decks of 640 cards, beside the usual ones: loading, and frames.

Usage: python -m benchmarks.big
"""

import json
import re
import statistics
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from timeit import repeat

import pygame

from benchmarks.frames import Hoverer
from benchmarks.window import bare_frames, real_window
from tabletop.base.paths import home, shipped
from tabletop.content.deck_file import read_toml
from tabletop.games.kingkobold.files import BOARDS
from tabletop.play.game import AnyGame, game_named
from tabletop.session.session import new_session
from tabletop.storage.library import begin_new
from tabletop.ui.window.app import App

ACROSS, DOWN, STEP = 36, 20, 192
CARDS = 640
FRAMES = 4000


def big_board() -> Path:
    """The starter's tilesets, with a road that winds over a plain of its commonest tile."""
    path = begin_new(BOARDS).path
    starter = path.read_text(encoding="utf-8")
    ground = statistics.mode(re.findall(r"\b([1-9]\d*),", starter.partition("</data>")[0]))
    tile = int(re.findall(r'tilewidth="(\d+)"', starter)[0])
    width, height = (ACROSS + 3) * STEP // tile, (DOWN + 2) * STEP // tile
    spots = [
        ((2 + (ACROSS - 1 - x if y % 2 else x)) * STEP, (1 + y) * STEP)
        for y in range(DOWN)
        for x in range(ACROSS)
    ]
    spots = [(STEP, STEP), *spots, (STEP, DOWN * STEP)]
    kinds = ["start", *("square" if n % 4 else "star" for n in range(ACROSS * DOWN)), "ruby"]
    objects = "".join(
        f'<object id="{n}" class="{kind}" x="{x}" y="{y}"><point/></object>'
        for n, (kind, (x, y)) in enumerate(zip(kinds, spots, strict=True), 2)
    )
    bends = " ".join(f"{x},{y}" for x, y in spots if not 2 * STEP < x < (ACROSS + 1) * STEP)
    path.write_text(
        f'<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="{tile}"'
        f' tileheight="{tile}">{"".join(re.findall("<tileset .*/>", starter))}'
        f'<layer name="land" width="{width}" height="{height}"><data encoding="csv">'
        f"{','.join([ground] * width * height)}</data></layer><objectgroup>"
        f'<object id="1" class="path" x="0" y="0"><polyline points="{bends}"/></object>'
        f"{objects}</objectgroup></map>",
        encoding="utf-8",
    )
    return path


def big_deck(name: str) -> Path:
    """The usual deck's cards, with their copies, over and over under new ids."""
    usual = read_toml(shipped(f"assets/decks/{name}.toml"))
    cards = [
        (part, card) for part in usual if part not in ("eagle", "planet") for card in usual[part]
    ]
    rounds = round(CARDS / sum(card.get("copies", 1) for _, card in cards) + 0.49)
    tables = [("planet", planet) for planet in usual.get("planet", [])]
    tables += [(p, card | {"id": f"{card['id']}-{n}"}) for n in range(rounds) for p, card in cards]
    lines = (
        line
        for part, table in tables
        for line in (f"[[{part}]]", *(f"{key} = {as_toml(value)}" for key, value in table.items()))
    )
    path = home() / f"{name}.toml"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def as_toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {as_toml(inner)}' for key, inner in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)


def measure(app: App, game: AnyGame, board: Path | None, deck: Path | None) -> dict[str, float]:
    reading = min(repeat(partial(game.load_kit, board, deck), number=1, repeat=7))

    def sit_down() -> None:
        seats = game.seats(game.usual_seats)
        app.navigate.to_session(new_session(game, game.load_kit(board, deck), seats, 1))
        app.frame(0)

    opening = min(repeat(sit_down, number=1, repeat=5))
    table, times = app.scene, []

    def tick(events: Sequence[pygame.Event]) -> None:
        began = time.perf_counter()
        app.frame(1 / 60, [*pygame.event.get(), *events])
        times.append(time.perf_counter() - began)

    player = Hoverer(app, 1, tick)
    while len(times) < FRAMES and app.scenes[0] is table:
        player.step()
    return {
        "reading the files": reading,
        "to the first frame": opening,
        "median frame": statistics.median(times),
        "99th percentile": statistics.quantiles(times, n=100)[98],
    }


def main() -> None:
    with real_window() as app:
        print(f"bare loop: {statistics.median(bare_frames(app)) * 1000:.1f} ms")
        for name, board in (("kingkobold", big_board()), ("bomba", None)):
            game = game_named(name)
            usual = measure(app, game, None, None)
            for label, seconds in measure(app, game, board, big_deck(name)).items():
                print(f"{name:12}{label:20}{seconds * 1000:8.1f} ms{seconds / usual[label]:6.1f}×")


if __name__ == "__main__":
    main()
