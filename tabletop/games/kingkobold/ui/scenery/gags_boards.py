"""What the other boards' characters do when poked. Each shows its picture in `poked/`."""

from tabletop.games.kingkobold.ui.scenery import gag
from tabletop.games.kingkobold.ui.scenery.gag import Bits, Gag, Motion
from tabletop.games.kingkobold.ui.scenery.gag_bits import (
    BATS,
    BEES,
    BUBBLES,
    DROPS,
    EMBERS,
    FEATHERS,
    FISH,
    HEARTS,
    NOTES,
    PUFFS,
    SNOW,
    SPARKLES,
    SPLASH,
)
from tabletop.i18n.translate import mark

MUD = DROPS._replace(tint="#ff9060", behind=True)
FLAKES = SNOW._replace(reach=170, behind=True)
FLOUR = PUFFS._replace(at=(0.5, 0.8), when=(0.3, 0.9), size=36, stream=0.5)
FIREWORKS = SPARKLES._replace(at=(0.5, 0.3), many=14, size=44, reach=160)
SHOWER = DROPS._replace(at=(0.4, 0.1), many=14, size=16, fan=160, reach=120, drop=170, stream=0.7)
SHOAL = FISH._replace(at=(0.5, 0.75), many=5, fan=130)

# Its name, what is said, how it moves, its two sounds, and what flies out.
# fmt: off
_ROWS: tuple[tuple[str, str, Motion, str, Bits | None], ...] = (
    ("meadow-barn", mark("The barn's doors fly open, and everybody looks out."),
        gag.startle, "moo cluck", FEATHERS),
    ("meadow-bear", mark("The bear gets the honey pot stuck on its head."),
        gag.startle, "splat buzz", BEES),
    ("meadow-cow", mark("The cow blows a huge pink bubble."), gag.rock, "moo pop", None),
    ("meadow-ducks", mark("The ducks dive, bottoms up."), gag.startle, "splash quack", SPLASH),
    ("meadow-frog", mark("The frog catches a fly."), gag.startle, "pop croak", None),
    ("meadow-hen", mark("The hen jumps up, and an egg hatches."),
        gag.startle, "cluck chirp", FEATHERS),
    ("meadow-mole", mark("The mole pops up in a flowerpot hat."), gag.dive, "pop squeak", MUD),
    ("meadow-pig", mark("The pig jumps in the mud."), gag.hop, "splat oink", MUD),
    ("meadow-rabbit", mark("The rabbit pulls up a giant carrot."),
        gag.startle, "pop squeak", SPARKLES),
    ("meadow-scarecrow", mark("A crow scares the scarecrow."), gag.startle, "yelp quack", FEATHERS),
    ("meadow-tractor", mark("The tractor toots, and rears up."),
        gag.shiver, "toot raspberry", None),
    ("meadow-windmill", mark("The windmill whirls, and puffs out flour."),
        gag.shiver, "whistle sneeze", FLOUR),
    ("cove-captain", mark("A gull is nesting under the captain's hat."),
        gag.startle, "pop chirp", FEATHERS),
    ("cove-crab", mark("The crab has found somebody's pants."), gag.shiver, "snap giggle", HEARTS),
    ("cove-lighthouse", mark("The lighthouse wakes up, and beams."),
        gag.wobble, "toot giggle", SPARKLES),
    ("cove-mermaid", mark("The mermaid sings to the fish."), gag.rock, "whale-song star", NOTES),
    ("cove-monkey", mark("The monkey is shot out of the cannon."),
        gag.startle, "biff whistle", SPARKLES),
    ("cove-octopus", mark("The octopus juggles."), gag.rock, "boing giggle", BUBBLES),
    ("cove-parrot", mark("The parrot squawks a sea song."), gag.hop, "cluck accordion", NOTES),
    ("cove-rowboat", mark("The cat's boat springs a leak."), gag.rock, "splash yelp", SPLASH),
    ("cove-shark", mark("The shark's false teeth pop out."), gag.sneeze, "pop snap", SPLASH),
    ("cove-ship", mark("The pirate ship fires fish from its cannons."),
        gag.rock, "popcorn splash", SHOAL),
    ("cove-skull-rock", mark("The skull rock sticks out its tongue."),
        gag.jelly, "raspberry giggle", None),
    ("cove-turtle", mark("The turtle's shell flies off."), gag.startle, "boing yelp", None),
    ("frost-bear", mark("The polar bear catches an old boot."),
        gag.startle, "splash growl", SPLASH),
    ("frost-castle", mark("The ice castle lets off fireworks."),
        gag.jelly, "whistle popcorn", FIREWORKS),
    ("frost-goat", mark("The goat leaps up and yodels."), gag.hop, "baa baa", NOTES),
    ("frost-hot-spring", mark("The monkeys splash in their hot bath."),
        gag.jelly, "splash quack", BUBBLES),
    ("frost-igloo", mark("A fox peeps out of the igloo."), gag.startle, "pop squeak", FLAKES),
    ("frost-mammoth", mark("The mammoth trumpets snow."), gag.sneeze, "toot rustle", FLAKES),
    ("frost-moon", mark("The moon wakes with a start."), gag.startle, "yelp snore", FIREWORKS),
    ("frost-owl", mark("The owl turns its head upside down."),
        gag.wobble, "whistle hoot", FEATHERS),
    ("frost-penguin", mark("The penguin slips, and lands on its head."),
        gag.startle, "skid quack", FLAKES),
    ("frost-reindeer", mark("The reindeer's nose and antlers light up."),
        gag.startle, "zap giggle", SPARKLES),
    ("frost-sledge", mark("The penguins bounce off their sledge."), gag.hop, "boing quack", FLAKES),
    ("frost-yeti", mark("The yeti's ice cream lands on its head."),
        gag.startle, "splat growl", FLAKES),
    ("cave-axolotl", mark("The axolotl blows a bubble with a fish in it."),
        gag.rock, "hiccup giggle", BUBBLES),
    ("cave-bat", mark("The bat loops the loop."), gag.somersault, "whistle squeak", SPARKLES),
    ("cave-cart", mark("The gnome's cart hits a bump."), gag.startle, "clang yelp", SPARKLES),
    ("cave-eyes", mark("Somebody furry grins in the dark."), gag.startle, "hoot giggle", BATS),
    ("cave-fossil", mark("The old dinosaur puts on a party hat."),
        gag.shiver, "growl toot", HEARTS),
    ("cave-glow-worm", mark("The glow-worm lights up in every colour."),
        gag.hop, "zap giggle", SPARKLES),
    ("cave-golem", mark("The stone giant's head pops off."), gag.startle, "pop clang", SPARKLES),
    ("cave-great-crystal", mark("The great crystal sings."), gag.jelly, "star whale-song", NOTES),
    ("cave-mole", mark("The miner has dug up a carrot."), gag.startle, "clang squeak", MUD),
    ("cave-salamander", mark("The salamander burns its marshmallow."),
        gag.sneeze, "burp yelp", EMBERS),
    ("cave-snail", mark("The snail fires its rocket."), gag.shiver, "raspberry whistle", SPARKLES),
    ("cave-spider", mark("The spider gets tangled in its knitting."),
        gag.shiver, "boing squeak", None),
    ("wild-bog-monster", mark("The bog monster waves hello."), gag.dive, "splash burp", BUBBLES),
    ("wild-camel", mark("The camel hiccups its hat off."), gag.startle, "hiccup raspberry", None),
    ("wild-crocodile", mark("A bird cleans the crocodile's teeth."),
        gag.jelly, "growl chirp", SPLASH),
    ("wild-elephant", mark("The elephant takes a shower."), gag.sneeze, "toot splash", SHOWER),
    ("wild-fennec", mark("The little fox flaps its ears."), gag.hop, "squeak giggle", HEARTS),
    ("wild-flamingo", mark("The flamingo stretches its neck."),
        gag.startle, "whistle quack", FEATHERS),
    ("wild-giraffe", mark("The giraffe licks its own ear."), gag.wobble, "raspberry giggle", None),
    ("wild-hippo", mark("The hippo gives an enormous yawn."), gag.jelly, "moo burp", SPLASH),
    ("wild-hut", mark("A cat looks out of the witch's hut."), gag.startle, "zap yelp", BUBBLES),
    ("wild-lion", mark("The lion wakes up with his mane on end."),
        gag.startle, "growl squeak", None),
    ("wild-meerkats", mark("The meerkats stretch up to look."),
        gag.startle, "whistle squeak", None),
    ("wild-monkey", mark("The monkey juggles bananas."), gag.hop, "hoot giggle", None),
    ("wild-ostrich", mark("The ostrich hides its head in the sand."),
        gag.startle, "biff cluck", FEATHERS),
    ("wild-snake", mark("The snake bounces like a spring."), gag.hop, "boing boing", SPARKLES),
    ("wild-sphinx", mark("The sphinx puts on sunglasses."), gag.jelly, "zap giggle", SPARKLES),
    ("wild-temple", mark("The stone monkey sticks out its tongue."),
        gag.jelly, "raspberry giggle", BATS),
    ("wild-tiger", mark("The tiger cub tries to roar."), gag.sneeze, "growl squeak", HEARTS),
    ("wild-tortoise", mark("The tortoise has a skateboard."), gag.rock, "skid giggle", None),
    ("wild-toucan", mark("The toucan sings out of tune."), gag.hop, "quack cluck", NOTES),
    ("wild-zebra", mark("The zebra's stripes turn into a rainbow."),
        gag.startle, "zap giggle", SPARKLES),
)
# fmt: on


def showing(name: str, says: str, motion: Motion, sounds: str, bits: Bits | None) -> Gag:
    """A gag whose joke is its picture, which comes as it jumps or at once."""
    start = 0.3 if motion in (gag.startle, gag.sneeze, gag.dive) else 0.04
    cues = list(zip((start - 0.02, start + 0.3), sounds.split(), strict=True))
    thrown = [bits._replace(when=(start, min(1, start + 0.7)))] if bits else []
    return Gag(says, motion, cues, [(start, name)], thrown, 2.6, start + 0.4)


BOARDS: dict[str, tuple[Gag, ...]] = {row[0]: (showing(*row),) for row in _ROWS}
