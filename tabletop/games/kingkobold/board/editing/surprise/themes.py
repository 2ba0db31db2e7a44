"""What the boards are made of: regions with their scenery, and the themes that join them."""

from typing import Literal, NamedTuple

from tabletop.games.kingkobold.board.editing.surprise.shapes import Rect

THEME_PROPERTY = "surprise"  # Of a map: it names the theme.


class Region(NamedTuple):
    """Its scenery is named in one string. A name that is repeated is more common."""

    kind: str
    scenery: str


class Theme(NamedTuple):
    name: str
    setting: Literal["inland", "island", "islets", "night", "cavern"]
    ground: Region
    regions: tuple[Region, ...]  # The first is always there, and most of the others are.
    lake: Region
    home: str  # Stands beside START.
    ruby: str
    bridge: str = "cove-bridge"
    sea: str = ""
    tints: tuple[tuple[str, str], ...] = ()  # By the layers' names.

    @property
    def frame(self) -> Rect:
        """The road's bounds."""
        return _FRAMES[self.setting]

    @property
    def colour(self) -> str:
        """Of what shows beyond the board's edge."""
        return _COLOURS.get(self.setting, "#3aa7dc")


_FRAMES = {
    "inland": Rect(290, 330, 2790, 1950),
    "island": Rect(430, 400, 2650, 1850),
    "islets": Rect(310, 300, 2770, 1910),
    "night": Rect(270, 720, 2810, 2000),
    "cavern": Rect(330, 380, 2750, 1900),
}

_COLOURS = {"inland": "#9bd864", "night": "#39408f", "cavern": "#2b2148"}

_FLOWERS = "flowers-white flowers-pink bush"
_MEADOW = Region("grass", f"cave sheep tree-oak tree-apple tree-autumn {_FLOWERS}")
_PASTURE = Region(
    "grass",
    "meadow-cottage meadow-cow meadow-rabbit meadow-mole sheep tree-apple tree-blossom tree-oak "
    f"meadow-hedge meadow-tulips meadow-butterfly {_FLOWERS}",
)
_CORN = Region("field", "meadow-windmill meadow-scarecrow meadow-wheat")
_YARD = Region(
    "savannah", "meadow-pig meadow-tractor meadow-sunflowers meadow-pumpkins meadow-cabbage"
)
_ORCHARD = Region("forest", "tree-apple tree-apple tree-autumn mushrooms-small bush")
_HEATH = Region("magic", "meadow-bear tree-blossom meadow-sunflowers meadow-tulips flowers-white")
_WOOD = Region("forest", "mushroom-house tree-pine tree-pine tree-deep mushrooms-small")
_ENCHANTED = Region("magic", "wizard-tower tree-blossom crystals flowers-white")
_EMBERS = Region("ash", "volcano dragon tree-dead rocks-ember lava-pool")
_PEAKS = Region("snow", "mountains snowman mountain tree-snowpine tree-snowpine frost-boulders")
_RUINS = Region("desert", "ruins cactus tree-palm rocks")
_JUNGLE = Region(
    "forest",
    "wild-temple wild-tiger wild-monkey wild-toucan wild-snake wild-tree wild-tree "
    "wild-flame-tree wild-banana-tree wild-fern wild-fern wild-bloom",
)
_SWAMP = Region("swamp", "wild-tortoise wild-willow wild-reeds wild-reeds wild-log mushrooms-small")
_PLAIN = Region(
    "savannah",
    "wild-lion wild-elephant wild-giraffe wild-zebra wild-ostrich wild-meerkats wild-acacia "
    "wild-acacia wild-baobab wild-grass wild-grass wild-grass wild-mound",
)
_DUNES = Region(
    "desert",
    "wild-pyramids wild-sphinx wild-camel wild-fennec wild-bones wild-mesa cactus cactus "
    "wild-dune rocks-ember",
)
_GLADE = Region("grass", "wild-banana-tree tree-palm wild-bloom wild-fern bush")
_POND = Region("water", "meadow-ducks meadow-frog lily")
_OPEN_SEA = "whale boat cove-sea-rocks wave wave cove-fish"

THEMES = (
    Theme(
        "kingdom",
        "island",
        _MEADOW,
        (_ENCHANTED, _EMBERS, _WOOD, _PEAKS, _RUINS),
        _POND,
        "meeting-place",
        "ruby-shrine",
        sea=_OPEN_SEA,
    ),
    Theme(
        "farm",
        "inland",
        _PASTURE,
        (_CORN, _YARD, _ORCHARD, _HEATH),
        _POND,
        "meadow-barn",
        "meadow-ruby",
        "meadow-bridge",
    ),
    Theme(
        "pirates",
        "islets",
        Region("grass", "cove-lighthouse cove-captain cove-turtle cove-palm cove-hibiscus"),
        (
            Region(
                "desert", "cove-crab cove-monkey cove-dig cove-sandcastle cove-palm cove-shells"
            ),
            Region("forest", "cove-skull-rock cove-palm tree-palm cove-hibiscus"),
            Region("desert", "treasure cove-palm cove-shells cove-barrels"),
        ),
        _POND,
        "cove-tavern",
        "cove-wreck-ruby",
        sea="cove-ship cove-octopus cove-mermaid cove-shark cove-rowboat cove-sea-rocks "
        "cove-bottle cove-coral cove-fish wave",
    ),
    Theme(
        "winter",
        "night",
        Region(
            "snow",
            "frost-castle frost-yeti frost-mammoth frost-igloo frost-hot-spring snowman "
            "tree-snowpine frost-ice-spikes frost-boulders frost-holly frost-tracks",
        ),
        (
            Region("forest", "frost-reindeer frost-owl tree-pine tree-snowpine frost-holly"),
            Region("rock", "frost-goat tree-snowpine frost-crags frost-boulders"),
            Region("forest", "campfire tree-pine tree-snowpine frost-holly frost-logs"),
        ),
        Region("ice", "frost-bear frost-penguin frost-sledge"),
        "frost-lodge",
        "frost-summit-ruby",
        "",
        tints=(("sky", "#9cc0fd"), ("forest", "#d8f0ff")),
    ),
    Theme(
        "caves",
        "cavern",
        Region(
            "cave",
            "cave-golem cave-mole cave-spider cave-bat cave-eyes cave-stalagmites "
            "cave-crystals-blue cave-crystals-pink cave-gems cave-fireflies cave-lantern",
        ),
        (
            Region("magic", "cave-great-crystal cave-crystals-pink cave-crystals-blue cave-gems"),
            Region(
                "forest",
                "cave-mushroom-inn cave-snail cave-glow-worm cave-tall-caps cave-glowcaps "
                "cave-fireflies",
            ),
            Region("ash", "cave-salamander cave-fossil cave-vent cave-crystals-gold rocks-ember"),
        ),
        Region("water", "cave-axolotl lily"),
        "cave-mine",
        "cave-geode-ruby",
        "cave-bridge",
        tints=(
            ("walls", "#4a3c62"),
            ("forest", "#90e0ff"),
            ("ash", "#ffd8c0"),
            ("magic", "#e0c4ff"),
            ("sunlight", "#f098ff"),
            ("water", "#a0fff4"),
        ),
    ),
    Theme(
        "jungle",
        "inland",
        _JUNGLE,
        (_SWAMP, _GLADE, _GLADE),
        Region("water", "wild-hut wild-crocodile wild-bog-monster wild-canoe lily"),
        "wild-camp",
        "wild-ruby",
        "wild-bridge",
    ),
    Theme(
        "safari",
        "inland",
        _PLAIN,
        (_DUNES, _DUNES, _GLADE),
        Region("water", "wild-hippo wild-flamingo wild-crocodile lily"),
        "wild-camp",
        "wild-ruby",
        "wild-bridge",
    ),
    Theme(
        "dragons",
        "island",
        Region(
            "ash",
            "volcano dragon cave-salamander cave-fossil tree-dead rocks-ember cave-vent "
            "cave-crystals-gold",
        ),
        (
            _DUNES._replace(scenery="ruins wild-bones cactus wild-mesa rocks-ember"),
            _ENCHANTED,
            _WOOD,
        ),
        Region("lava", "cave-lava-stones"),
        "meeting-place",
        "ruby-shrine",
        "cave-bridge",
        sea=_OPEN_SEA,
    ),
    Theme(
        "fairy wood",
        "inland",
        Region(
            "forest",
            "cave cave-snail frost-owl meadow-bear cave-glow-worm tree-pine tree-deep "
            "mushroom-red mushroom-blue mushrooms-small flowers-white",
        ),
        (
            _ENCHANTED,
            Region("grass", f"meadow-rabbit meadow-mole tree-autumn tree-oak {_FLOWERS}"),
            Region("magic", "cave-mushroom-inn cave-great-crystal tree-blossom crystals"),
            _SWAMP,
        ),
        _POND,
        "mushroom-house",
        "ruby-shrine",
        "meadow-bridge",
    ),
)
