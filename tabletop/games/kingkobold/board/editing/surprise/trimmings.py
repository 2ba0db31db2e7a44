"""Scenery whose place the land decides: bridges, the night sky, and a cavern's walls and light."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from tabletop.games.kingkobold.board.editing.catalogue import SCENERY
from tabletop.games.kingkobold.board.editing.spans import spans_over
from tabletop.games.kingkobold.board.editing.surprise.landscape import Landscape
from tabletop.games.kingkobold.board.editing.surprise.plot import Item, Plot
from tabletop.games.kingkobold.board.editing.surprise.shapes import HEIGHT, WIDTH
from tabletop.games.kingkobold.board.editing.surprise.waters import crossings

GLOWS = {"blue glow": "#5fe6f0", "pink glow": "#ff9ae0", "gold glow": "#ffb84d"}
_GLOWING = {
    "blue glow": ("cave-crystals-blue", "cave-great-crystal", "cave-glowcaps"),
    "pink glow": ("cave-crystals-pink", "cave-tall-caps"),
    "gold glow": ("cave-crystals-gold", "cave-lantern", "cave-vent", "cave-salamander"),
}


def bridges(scene: Landscape, plot: Plot) -> Iterator[Item]:
    for crossing in crossings(scene.route, scene.wet) if scene.theme.bridge else ():
        for span in spans_over(crossing, scene.theme.bridge):
            plot.kept_clear.add_line(span.deck(), 85)
            yield Item(span.name, span.centre, span.size, angle=span.angle)


def surroundings(chance: Random, scene: Landscape, plot: Plot) -> Iterator[Item]:
    """It lies behind all else, and may reach past the board's edge."""
    if scene.theme.setting == "night":
        yield from _sky(chance, scene, plot)
        yield from _peaks(chance, scene, plot)
    elif scene.theme.setting == "cavern":
        yield from _walls(chance, scene)


def _sky(chance: Random, scene: Landscape, plot: Plot) -> Iterator[Item]:
    sky = Plot()
    sky.kept_clear.add(scene.route.ruby)
    for name, scale in (
        ("frost-moon", 1.1),
        *[("frost-aurora", 1.4)] * 2,
        *[("frost-stars", 1)] * 6,
    ):
        width, height = (side * scale for side in SCENERY[name].size)
        for _ in range(20):
            centre = chance.uniform(0, WIDTH), height / 2 + chance.uniform(20, 70)
            item = Item(name, centre, (width, height), chance.random() < 0.5)
            if sky.fits(item, ~scene.land) and not plot.kept_clear.meets(item.box):
                sky.add(item)
                yield item
                break


def _peaks(chance: Random, scene: Landscape, plot: Plot) -> Iterator[Item]:
    """Along the skyline."""
    x, peaks = chance.uniform(0, 120), []
    while x < WIDTH + 100:
        y = next(y for y in range(0, HEIGHT, 12) if scene.land.at((x, y)) > 0)
        for scale in (chance.uniform(1.1, 1.5), 1, 0.75):
            item = Item.standing("frost-peak", (x, y + 70), scale, chance.random() < 0.3)
            if item.box.top > 170 and not plot.kept_clear.meets(item.part(0.1, 0.2, 0.9, 1)):
                peaks.append(item)
                break
        x += chance.uniform(210, 340)
    for item in peaks:
        plot.kept_clear.add(item.part(0.15, 0, 0.85, 0.8))
    return iter(sorted(peaks, key=lambda item: item.foot[1]))


def _walls(chance: Random, scene: Landscape) -> Iterator[Item]:
    for x in range(150, WIDTH + 150, 320):
        centre = x, chance.uniform(30, 48)  # Its square top lies beyond the edge.
        yield Item("cave-stalactites", centre, (352, 198), chance.random() < 0.5)
    walls: list[Item] = []
    spots = [at for at in (~scene.land).corners_within(10) if at[1] > 280]
    for across, down in chance.sample(spots, len(spots)):
        item = Item.standing(
            "cave-wall", (across, down + 40), chance.uniform(0.7, 1.05), chance.random() < 0.5
        )
        sides = (item.box.at(a, b) for a, b in ((0, 0.8), (1, 0.8), (0.5, 0)))
        if all(math.dist(item.centre, wall.centre) > 170 for wall in walls) and all(
            scene.land.at(at) < 50 for at in sides
        ):
            walls.append(item)
    yield from sorted(walls, key=lambda item: item.foot[1])


def glows(items: Sequence[Item], layer: str) -> list[Item]:
    """The light that shining things cast on a cavern's floor."""
    return [
        Item("cave-glow", item.foot, (160 + 1.5 * item.size[0], 110 + item.size[0]))
        for item in items
        if item.name in _GLOWING[layer]
    ]
