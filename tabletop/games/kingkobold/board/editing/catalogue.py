"""All shipped scenery, by theme, with where each piece may stand."""

from functools import cache
from pathlib import PurePosixPath
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from tabletop.base.paths import shipped
from tabletop.i18n.translate import mark

# A grove's pieces stand in groups. What is special needs a place made for it, as a bridge does.
Role = Literal["landmark", "character", "grove", "filler", "special"]
Footing = Literal["land", "water", "lava", "anywhere"]


class ShippedTile(NamedTuple):
    tileset: str  # As `MapDocument.tileset` takes it.
    tile: int
    size: tuple[int, int]  # In a map's pixels, where squares are 136 wide.


@cache
def shipped_tiles() -> dict[str, ShippedTile]:
    """The scenery and the squares, by their pictures' names. The first call reads the tilesets."""
    tiles = {}
    for file in (shipped("maps/squares.tsx"), *shipped("maps").glob("scenery*.tsx")):
        for tile in ElementTree.parse(file).iter("tile"):
            for image in tile.iter("image"):
                size = int(image.attrib["width"]), int(image.attrib["height"])
                name = PurePosixPath(image.attrib["source"]).stem
                tiles[name] = ShippedTile(file.stem, int(tile.attrib["id"]), size)
    return tiles


class Scenery(NamedTuple):
    name: str
    label: str  # To be translated.
    role: Role
    footing: Footing = "land"

    @property
    def picture(self) -> str:
        return f"map/{self.name}"

    @property
    def tileset(self) -> str:
        return shipped_tiles()[self.name].tileset

    @property
    def tile(self) -> int:
        return shipped_tiles()[self.name].tile

    @property
    def size(self) -> tuple[int, int]:
        return shipped_tiles()[self.name].size


class Theme(NamedTuple):
    name: str
    label: str  # To be translated.
    picture: str
    scenery: tuple[Scenery, ...]  # The grandest first.


_MEADOW = (
    Scenery("meadow-barn", mark("Barn"), "landmark"),
    Scenery("meadow-windmill", mark("Windmill"), "landmark"),
    Scenery("meadow-cottage", mark("Cottage"), "landmark"),
    Scenery("meadow-cow", mark("Cow"), "character"),
    Scenery("meadow-pig", mark("Pig"), "character"),
    Scenery("meadow-hen", mark("Hen"), "character"),
    Scenery("meadow-rabbit", mark("Rabbit"), "character"),
    Scenery("meadow-bear", mark("Honey bear"), "character"),
    Scenery("meadow-mole", mark("Mole"), "character"),
    Scenery("meadow-scarecrow", mark("Scarecrow"), "character"),
    Scenery("meadow-tractor", mark("Tractor"), "character"),
    Scenery("meadow-ducks", mark("Ducks"), "character", "water"),
    Scenery("meadow-frog", mark("Frog"), "character", "water"),
    Scenery("sheep", mark("Sheep"), "grove"),
    Scenery("tree-apple", mark("Apple tree"), "grove"),
    Scenery("tree-oak", mark("Oak"), "grove"),
    Scenery("tree-blossom", mark("Tree in blossom"), "grove"),
    Scenery("tree-autumn", mark("Autumn tree"), "grove"),
    Scenery("meadow-well", mark("Well"), "character"),
    Scenery("meadow-haystack", mark("Haystack"), "character"),
    Scenery("meadow-hive", mark("Beehive"), "grove"),
    Scenery("meadow-sunflowers", mark("Sunflowers"), "grove"),
    Scenery("meadow-wheat", mark("Wheat"), "grove"),
    Scenery("meadow-hedge", mark("Hedge"), "filler"),
    Scenery("meadow-fence", mark("Fence"), "filler"),
    Scenery("meadow-pumpkins", mark("Pumpkins"), "filler"),
    Scenery("meadow-cabbage", mark("Cabbage"), "filler"),
    Scenery("meadow-carrots", mark("Carrots"), "filler"),
    Scenery("meadow-tulips", mark("Tulips"), "filler"),
    Scenery("flowers-pink", mark("Pink flowers"), "filler"),
    Scenery("flowers-white", mark("White flowers"), "filler"),
    Scenery("bush", mark("Bush"), "filler"),
    Scenery("meadow-butterfly", mark("Butterfly"), "filler", "anywhere"),
    Scenery("meadow-reeds", mark("Reeds"), "filler"),
    Scenery("lily", mark("Water lily"), "filler", "water"),
    Scenery("meadow-patch", mark("Vegetable bed"), "special"),
    Scenery("meadow-bridge", mark("Garden bridge"), "special", "anywhere"),
)
_FAIRY = (
    Scenery("dragon", mark("Dragon"), "landmark"),
    Scenery("wizard-tower", mark("Wizard's tower"), "landmark"),
    Scenery("meeting-place", mark("Kobolds' camp"), "landmark"),
    Scenery("mushroom-house", mark("Mushroom house"), "landmark"),
    Scenery("volcano", mark("Volcano"), "landmark"),
    Scenery("ruins", mark("Ruins"), "landmark"),
    Scenery("cave", mark("Den"), "landmark"),
    Scenery("wizard", mark("Wizard"), "character"),
    Scenery("dragon-egg", mark("Dragon's egg"), "character"),
    Scenery("treasure", mark("Treasure chest"), "character"),
    Scenery("campfire", mark("Campfire"), "character"),
    Scenery("mountains", mark("Mountains"), "landmark"),
    Scenery("mountain", mark("Mountain"), "grove"),
    Scenery("tree-deep", mark("Forest tree"), "grove"),
    Scenery("tree-pine", mark("Pine"), "grove"),
    Scenery("tree-dead", mark("Bare tree"), "grove"),
    Scenery("mushroom-red", mark("Red toadstool"), "grove"),
    Scenery("mushroom-blue", mark("Blue toadstool"), "grove"),
    Scenery("mushrooms-small", mark("Small mushrooms"), "filler"),
    Scenery("crystals", mark("Crystals"), "filler"),
    Scenery("ruin-column", mark("Column"), "filler"),
    Scenery("rocks", mark("Rocks"), "filler"),
    Scenery("rocks-ember", mark("Red rocks"), "filler"),
    Scenery("lava-pool", mark("Pool of lava"), "filler"),
    Scenery("troll-bridge", mark("Troll's bridge"), "special", "anywhere"),
)
_SEA = (
    Scenery("cove-ship", mark("Pirate ship"), "landmark", "water"),
    Scenery("cove-lighthouse", mark("Lighthouse"), "landmark"),
    Scenery("cove-tavern", mark("Pirates' hut"), "landmark"),
    Scenery("cove-skull-rock", mark("Skull rock"), "landmark"),
    Scenery("cove-captain", mark("Pirate captain"), "character"),
    Scenery("cove-parrot", mark("Parrot"), "character"),
    Scenery("cove-monkey", mark("Monkey in a cannon"), "character"),
    Scenery("cove-crab", mark("Crab"), "character"),
    Scenery("cove-turtle", mark("Turtle"), "character"),
    Scenery("cove-octopus", mark("Octopus"), "character", "water"),
    Scenery("cove-mermaid", mark("Mermaid"), "character", "water"),
    Scenery("cove-shark", mark("Shark"), "character", "water"),
    Scenery("whale", mark("Whale"), "character", "water"),
    Scenery("boat", mark("Sailing boat"), "character", "water"),
    Scenery("cove-rowboat", mark("Cat in a boat"), "character", "water"),
    Scenery("cove-sea-rocks", mark("Gull on a rock"), "character", "water"),
    Scenery("cove-palm", mark("Coconut palm"), "grove"),
    Scenery("tree-palm", mark("Palm"), "grove"),
    Scenery("cove-sandcastle", mark("Sandcastle"), "character"),
    Scenery("cove-dig", mark("Buried treasure"), "character"),
    Scenery("cove-barrels", mark("Barrels"), "filler"),
    Scenery("cove-hibiscus", mark("Hibiscus"), "filler"),
    Scenery("cove-shells", mark("Shells"), "filler"),
    Scenery("cove-coral", mark("Coral"), "filler", "water"),
    Scenery("cove-fish", mark("Fish"), "filler", "water"),
    Scenery("cove-bottle", mark("Bottle"), "character", "water"),
    Scenery("wave", mark("Wave"), "filler", "water"),
    Scenery("cove-bridge", mark("Plank bridge"), "special", "anywhere"),
)
_SNOW = (
    Scenery("frost-castle", mark("Ice castle"), "landmark"),
    Scenery("frost-lodge", mark("Log cabin"), "landmark"),
    Scenery("frost-igloo", mark("Igloo"), "character"),
    Scenery("frost-yeti", mark("Yeti"), "character"),
    Scenery("frost-mammoth", mark("Mammoth"), "character"),
    Scenery("frost-bear", mark("Polar bear"), "character"),
    Scenery("frost-penguin", mark("Penguin"), "character"),
    Scenery("frost-sledge", mark("Sledge"), "character"),
    Scenery("frost-reindeer", mark("Reindeer"), "character"),
    Scenery("frost-goat", mark("Goat"), "character"),
    Scenery("frost-owl", mark("Owl"), "character"),
    Scenery("frost-hot-spring", mark("Hot spring"), "character"),
    Scenery("snowman", mark("Snowman"), "character"),
    Scenery("frost-waterfall", mark("Frozen waterfall"), "special"),
    Scenery("frost-peak", mark("Snowy peak"), "landmark"),
    Scenery("tree-snowpine", mark("Snowy pine"), "grove"),
    Scenery("frost-ice-spikes", mark("Ice crystals"), "filler"),
    Scenery("frost-boulders", mark("Boulders"), "filler"),
    Scenery("frost-crags", mark("Crags"), "filler"),
    Scenery("frost-holly", mark("Holly"), "filler"),
    Scenery("frost-logs", mark("Logs"), "filler"),
    Scenery("frost-lamp", mark("Street lamp"), "filler"),
    Scenery("frost-flags", mark("Bunting"), "filler"),
    Scenery("frost-tracks", mark("Footprints"), "filler"),
    Scenery("frost-icicles", mark("Icicles"), "special", "anywhere"),
    Scenery("frost-moon", mark("Moon"), "special", "anywhere"),
    Scenery("frost-aurora", mark("Northern lights"), "special", "anywhere"),
    Scenery("frost-stars", mark("Starry sky"), "special", "anywhere"),
)
_CAVES = (
    Scenery("cave-mine", mark("Gem mine"), "landmark"),
    Scenery("cave-mushroom-inn", mark("Mushroom inn"), "landmark"),
    Scenery("cave-great-crystal", mark("Great crystal"), "landmark"),
    Scenery("cave-golem", mark("Golem"), "character"),
    Scenery("cave-cart", mark("Gnome in a cart"), "character"),
    Scenery("cave-mole", mark("Miner mole"), "character"),
    Scenery("cave-salamander", mark("Salamander"), "character"),
    Scenery("cave-snail", mark("Snail"), "character"),
    Scenery("cave-spider", mark("Spider"), "character"),
    Scenery("cave-glow-worm", mark("Glow-worm"), "character"),
    Scenery("cave-bat", mark("Bat"), "character", "anywhere"),
    Scenery("cave-axolotl", mark("Axolotl"), "character", "water"),
    Scenery("cave-eyes", mark("Eyes in the dark"), "character"),
    Scenery("cave-fossil", mark("Fossil"), "character"),
    Scenery("cave-spring", mark("Spring"), "special"),
    Scenery("cave-tall-caps", mark("Tall mushrooms"), "grove"),
    Scenery("cave-glowcaps", mark("Glowing mushrooms"), "grove"),
    Scenery("cave-stalagmites", mark("Stalagmites"), "grove"),
    Scenery("cave-crystals-blue", mark("Blue crystals"), "filler"),
    Scenery("cave-crystals-pink", mark("Pink crystals"), "filler"),
    Scenery("cave-crystals-gold", mark("Golden crystals"), "filler"),
    Scenery("cave-gems", mark("Gems"), "filler"),
    Scenery("cave-lantern", mark("Lantern"), "filler"),
    Scenery("cave-vent", mark("Little volcano"), "filler"),
    Scenery("cave-lava-stones", mark("Stones in lava"), "filler", "lava"),
    Scenery("cave-fireflies", mark("Fireflies"), "filler", "anywhere"),
    Scenery("cave-wall", mark("Cave wall"), "special"),
    Scenery("cave-stalactites", mark("Stalactites"), "special", "anywhere"),
    Scenery("cave-glow", mark("Glow"), "special", "anywhere"),
    Scenery("cave-bridge", mark("Stone bridge"), "special", "anywhere"),
)
_JUNGLE = (
    Scenery("wild-temple", mark("Monkey temple"), "landmark"),
    Scenery("wild-camp", mark("Tent"), "landmark"),
    Scenery("wild-waterfall", mark("Waterfall"), "special"),
    Scenery("wild-hut", mark("Hut on stilts"), "landmark", "water"),
    Scenery("wild-tiger", mark("Tiger"), "character"),
    Scenery("wild-monkey", mark("Monkey"), "character"),
    Scenery("wild-toucan", mark("Toucan"), "character"),
    Scenery("wild-snake", mark("Snake"), "character"),
    Scenery("wild-crocodile", mark("Crocodile"), "character", "water"),
    Scenery("wild-hippo", mark("Hippo"), "character", "water"),
    Scenery("wild-flamingo", mark("Flamingo"), "character", "water"),
    Scenery("wild-bog-monster", mark("Bog monster"), "character", "water"),
    Scenery("wild-canoe", mark("Canoe"), "character", "water"),
    Scenery("wild-tree", mark("Jungle tree"), "grove"),
    Scenery("wild-flame-tree", mark("Flame tree"), "grove"),
    Scenery("wild-banana-tree", mark("Banana tree"), "grove"),
    Scenery("wild-willow", mark("Willow"), "grove"),
    Scenery("wild-bloom", mark("Jungle flower"), "filler"),
    Scenery("wild-fern", mark("Fern"), "filler"),
    Scenery("wild-log", mark("Hollow log"), "filler"),
    Scenery("wild-reeds", mark("Bulrushes"), "filler"),
    Scenery("wild-bridge", mark("Rope bridge"), "special", "anywhere"),
)
_DESERT = (
    Scenery("wild-pyramids", mark("Pyramids"), "landmark"),
    Scenery("wild-sphinx", mark("Sphinx"), "landmark"),
    Scenery("wild-lion", mark("Lion"), "landmark"),
    Scenery("wild-elephant", mark("Elephant"), "character"),
    Scenery("wild-giraffe", mark("Giraffe"), "character"),
    Scenery("wild-zebra", mark("Zebra"), "character"),
    Scenery("wild-camel", mark("Camel"), "character"),
    Scenery("wild-ostrich", mark("Ostrich"), "character"),
    Scenery("wild-meerkats", mark("Meerkats"), "character"),
    Scenery("wild-fennec", mark("Desert fox"), "character"),
    Scenery("wild-tortoise", mark("Tortoise"), "character"),
    Scenery("wild-baobab", mark("Baobab"), "grove"),
    Scenery("wild-acacia", mark("Acacia"), "grove"),
    Scenery("cactus", mark("Cactus"), "grove"),
    Scenery("wild-mesa", mark("Red cliff"), "grove"),
    Scenery("wild-obelisk", mark("Obelisk"), "character"),
    Scenery("wild-bones", mark("Bones"), "character"),
    Scenery("wild-mound", mark("Termite mound"), "filler"),
    Scenery("wild-dune", mark("Dune"), "filler"),
    Scenery("wild-grass", mark("Tall grass"), "filler"),
)

THEMES = (
    Theme("meadow", mark("Farm"), "map/meadow-cow", _MEADOW),
    Theme("fairy", mark("Fairy tale"), "map/dragon", _FAIRY),
    Theme("sea", mark("Seaside"), "map/cove-ship", _SEA),
    Theme("snow", mark("Winter"), "map/frost-penguin", _SNOW),
    Theme("caves", mark("Caves"), "map/cave-great-crystal", _CAVES),
    Theme("jungle", mark("Jungle"), "map/wild-tiger", _JUNGLE),
    Theme("desert", mark("Safari"), "map/wild-giraffe", _DESERT),
)
SCENERY = {each.name: each for theme in THEMES for each in theme.scenery}
