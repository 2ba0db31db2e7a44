"""Finds the gags of any scenery: its own, one for its `poked/` picture, or one for its kind."""

from functools import cache

from tabletop.content.pictures import shipped_picture
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.ui.scenery import gag
from tabletop.games.kingkobold.ui.scenery.gag import Bits, Gag
from tabletop.games.kingkobold.ui.scenery.gag_bits import (
    BATS,
    BEES,
    BIRD,
    BUBBLES,
    BUTTERFLIES,
    COINS,
    EMBERS,
    FISH,
    HEARTS,
    NOTES,
    SNOW,
    SPARKLES,
    fruit,
    leaves,
    pops_up,
)
from tabletop.games.kingkobold.ui.scenery.gags_boards import BOARDS, showing
from tabletop.games.kingkobold.ui.scenery.gags_indaria import INDARIA
from tabletop.i18n.translate import mark

# Where only a part of a picture acts: that part's own picture, and its place in the whole.
PARTS = {"map/troll-bridge": ("poked/troll", (110 / 440, 164 / 330, 220 / 440, 166 / 330))}
COVERS = {"poked/troll": "poked/troll-gone"}  # These hide a part's likeness in the land.
OWN_GAGS = INDARIA | BOARDS


def _small(says: str, sound: str, *bits: Bits) -> tuple[Gag, ...]:
    return (Gag(says, gag.wobble, [(0, sound)], (), bits, 1.5, 0.5),)


def _tree(*falling: Bits) -> tuple[Gag, ...]:
    shake = _small(mark("The branches shake."), "rustle", *falling)
    return shake + _small(mark("A bird flies out."), "chirp", falling[0], BIRD) + shake


_GREEN = leaves("#74c64a")
_FROG = Bits("poked/bit-frog", many=1, size=48, aim=12, reach=230, drop=220)
_GHOST, _SNAIL = pops_up("ghost", (0.5, 0.4), 64, 50), pops_up("snail", (0.5, 0.3), 50, 10)
_GOAT = pops_up("goat", (0.5, 0.16), 64, 12)
_SPORES, _HUGS = BUBBLES._replace(size=18, reach=80), HEARTS._replace(many=3, reach=70)
_ROOST, _TUNE = BATS._replace(when=(0, 1), many=3), NOTES._replace(at=(0.5, 0.5), aim=0, fan=140)

# By a word of the picture's name. The first row that has one counts.
_KINDS: dict[str, tuple[Gag, ...]] = {
    "apple": _tree(_GREEN, fruit("apple")),
    "palm": _tree(_GREEN, fruit("coconut")),
    "autumn": _tree(leaves("#ff9d36")),
    "blossom": _tree(leaves("#ffa6cc")),
    "snowpine holly": _tree(SNOW),
    "dead mine stalagmites": _small(mark("Bats flap out."), "squeak", _ROOST),
    "tree pine acacia baobab willow": _tree(_GREEN),
    "inn cottage lodge tavern camp": _small(mark("There is a party inside."), "accordion", _TUNE),
    "bush hedge flowers sunflowers tulips bloom hibiscus fern reeds wheat grass": _small(
        mark("Butterflies flutter out."), "rustle", BUTTERFLIES
    ),
    "mushroom mushrooms glowcaps caps": _small(mark("The mushroom goes boing."), "boing", _SPORES),
    "cactus": _small(mark("The cactus wants a hug."), "squeak", _HUGS),
    "crystals gems spikes ruby lamp lantern": _small(mark("It twinkles."), "star", SPARKLES),
    "ruin ruins bones obelisk pyramids": _small(mark("A little ghost says boo."), "hoot", _GHOST),
    "mountain mountains peak mesa": _small(mark("A goat looks over the top."), "baa", _GOAT),
    "rocks boulders log logs mound cabbage pumpkins shells": _small(
        mark("A snail wakes up."), "pop", _SNAIL
    ),
    "lily well barrels": _small(mark("A frog jumps up."), "croak", _FROG),
    "lava vent": _small(mark("The lava burps."), "burp", EMBERS),
    "hive": _small(mark("Bees buzz out."), "buzz", BEES),
    "haystack": _small(mark("A bird flies out."), "chirp", leaves("#ffd75e"), BIRD),
    "dig sandcastle": _small(mark("Out fly gold coins."), "star", COINS),
    "fish canoe coral bottle waterfall spring": _small(mark("Fish leap out."), "splash", FISH),
}


@cache
def gags_of(picture: str) -> tuple[Gag, ...]:
    name = _name(picture)
    if name in OWN_GAGS:
        return OWN_GAGS[name]
    if is_character(picture):
        return (showing(name, mark("That tickles!"), gag.hop, "boing giggle", SPARKLES),)
    words = set(name.split("-"))
    return next((gags for kind, gags in _KINDS.items() if words & set(kind.split())), ())


@cache
def is_character(picture: str) -> bool:
    """Whether it has a face of its own for being poked."""
    name = _name(picture)
    return name in OWN_GAGS or bool(name and shipped_picture(f"poked/{name}"))


def _name(picture: str) -> str:
    folder, _, name = PARTS.get(picture, (picture,))[0].partition("/")
    return name if folder in ("map", "poked") else ""


def pictures_for(board: Board) -> list[str]:
    """All that this board's scenery may show, beyond the land."""
    names = ["poked/button"]
    for picture in dict.fromkeys(tile.picture for tile in board.land.tiles):
        if gags := gags_of(picture):
            acting = PARTS.get(picture, (picture,))[0]
            names += [acting, COVERS.get(acting, acting)]
            names += [name for each in gags for name in each.pictures]
    return list(dict.fromkeys(names))
