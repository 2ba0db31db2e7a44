"""The arena's backdrop: the land in which a fight broke out, with the scenery that stands near."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Surface, transform

from tabletop.games.kingkobold.board.model import Prop
from tabletop.games.kingkobold.ui.fights.ground import WATER, Ground
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.scenery.gags import PARTS, gags_of, is_character
from tabletop.ui.paint.render_cache import Painting, RenderCache
from tabletop.ui.paint.shapes import Cropped

SIZE = 1028, 558
CORNER = 30
NEAREST = 60  # So many pieces of scenery are considered,
FARTHEST_GAPS = 9  # if they are no more squares away than this.
WET_LANDS = (WATER, "beach", "swamp")
# What stands on these other grounds belongs in a land too.
AT_HOME = {
    "beach": ("desert", "meadow", "forest"),
    "ice": ("snow",),
    "snow": ("ice", "rock"),
    "rock": ("snow", "meadow"),
    "cave": ("forest", "magic"),
    "lava-cave": ("ash", "cave"),
    "field": ("meadow",),
}
ALOFT = ("map/frost-moon",)


class Spot(NamedTuple):
    x: float
    foot: float
    width: float
    height: float


# Where onlookers stand, clear of the fighters and their dice. The tallest take the first spots.
ASHORE = (
    Spot(82, 392, 170, 230),
    Spot(946, 392, 170, 230),
    Spot(832, 388, 112, 124),
    Spot(196, 388, 112, 124),
)
AFLOAT = Spot(514, 352, 150, 128), Spot(110, 346, 160, 150), Spot(918, 346, 160, 150)


class ArenaLand(Painting, frozen=True):
    layout: BoardLayout
    square: int

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        ground = Ground(self.layout.board, cache.images.whole)
        land = ground.of_square(self.square)
        cache.images.halved = False  # Or the backdrop would be decoded twice.
        sheet = Cropped(f"fights/land-{land}", CORNER).render(cache, size, scale)
        for name, spot in sorted(onlookers(ground, self.square, land), key=lambda it: it[1].foot):
            whole = cache.images.whole(name)
            picture = whole.subsurface(whole.get_bounding_rect(8) or whole.get_rect())
            zoom = scale * min(1.1, spot.width / picture.width, spot.height / picture.height)
            # Most scenery faces left, and all should face the fight.
            picture = transform.flip(transform.smoothscale_by(picture, zoom), spot.x < 400, False)
            sheet.blit(picture, picture.get_rect(midbottom=(spot.x * scale, spot.foot * scale)))
        return sheet


def onlookers(ground: Ground, square: int, land: str) -> list[tuple[str, Spot]]:
    """One of each of the nearest kinds that stand in this land, or float in its water."""
    ashore: dict[str, float] = {}
    afloat: dict[str, float] = {}
    for name, prop in _scenery_near(ground, square):
        foot = prop.centre[0], prop.centre[1] + prop.size[1] * 0.36
        under = ground.at(foot)
        if under == WATER or name in (part for part, _ in PARTS.values()):
            if land in WET_LANDS:
                afloat.setdefault(name, prop.size[1])
        elif under == land or under in AT_HOME.get(land, ()):
            ashore.setdefault(name, prop.size[1])
    standing = sorted(list(ashore)[: len(ASHORE)], key=lambda name: -ashore[name])
    floating = list(afloat)[: len(AFLOAT) if land == WATER else 1]
    return [*zip(standing, ASHORE, strict=False), *zip(floating, AFLOAT, strict=False)]


def _scenery_near(ground: Ground, square: int) -> Iterator[tuple[str, Prop]]:
    """Nearest first. A character counts as nearer than it is."""
    board = ground.board
    at, gap, tiles = board.squares[square].at, board.gap, board.land.tiles
    props = [layer for layer in board.land.layers if isinstance(layer, Prop)]

    def distance(prop: Prop) -> float:
        return math.dist(at, prop.centre) * (0.5 if is_character(tiles[prop.tile].picture) else 1)

    for prop in sorted(props, key=distance)[:NEAREST]:
        tile = tiles[prop.tile]
        if tile.area or ground.is_ground(prop) or distance(prop) > FARTHEST_GAPS * gap:
            continue
        if tile.picture.startswith("map/"):
            if gags_of(tile.picture) and tile.picture not in ALOFT:
                yield PARTS.get(tile.picture, (tile.picture,))[0], prop
        elif all(math.dist(each.at, prop.centre) > gap / 2 for each in board.squares):
            yield tile.picture, prop
