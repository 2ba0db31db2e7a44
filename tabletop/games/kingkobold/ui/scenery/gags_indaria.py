"""What Indaria's scenery does when it is poked. One with several gags takes them in turn."""

from tabletop.games.kingkobold.ui.scenery import gag
from tabletop.games.kingkobold.ui.scenery.gag import Bits, Gag
from tabletop.games.kingkobold.ui.scenery.gag_bits import (
    BATS,
    BUBBLES,
    COINS,
    DROPS,
    FISH,
    FLAMES,
    HEARTS,
    NOTES,
    PUFFS,
    SNOW,
    SPARKLES,
    SPLASH,
    pops_up,
)
from tabletop.i18n.translate import mark

POOF = PUFFS._replace(when=(0.86, 1))

INDARIA: dict[str, tuple[Gag, ...]] = {
    "dragon": (
        Gag(
            mark("The dragon sneezes fire, and is covered in soot."),
            gag.sneeze,
            [(0, "sneeze"), (0.34, "rustle")],
            [(0, "dragon-sniff"), (0.3, "dragon"), (0.62, "dragon-sooty")],
            [
                FLAMES._replace(at=(0.14, 0.42), when=(0.3, 0.66)),
                COINS._replace(at=(0.5, 0.9), when=(0.3, 0.8), many=6),
                PUFFS._replace(at=(0.3, 0.3), when=(0.56, 0.74)),
            ],
            2.7,
            0.48,
        ),
        Gag(
            mark("The dragon is ticklish, and giggles."),
            gag.shiver,
            [(0, "giggle"), (0.4, "giggle"), (0.8, "hiccup")],
            [(0, "dragon-giggle")],
            [HEARTS._replace(at=(0.3, 0.2))],
        ),
        Gag(
            mark("The dragon blows bubble gum, which bursts on its nose."),
            gag.wobble,
            [(0.1, "whistle"), (0.5, "pop"), (0.53, "splat")],
            [(0, "dragon-puff"), (0.5, "dragon-gummed")],
            [
                Bits("poked/bit-gum", (0.06, 0.42), (0.05, 0.54), 1, 96, aim=90, reach=30),
                Bits("poked/bit-gum", (0.1, 0.42), (0.5, 0.7), 8, 18, fan=360, stream=0),
            ],
            2.8,
            0.75,
        ),
    ),
    "sheep": (
        Gag(
            mark("The sheep's wool pops off. It wears spotted pants!"),
            gag.startle,
            [(0.28, "pop"), (0.42, "baa")],
            [(0, "sheep"), (0.3, "sheep-shorn")],
            [PUFFS._replace(when=(0.28, 0.55), reach=100, size=36), POOF],
            2.8,
            0.6,
        ),
        Gag(
            mark("The sheep turns a somersault."),
            gag.somersault,
            [(0.1, "boing"), (0.55, "baa")],
            [(0, "sheep")],
            [SPARKLES._replace(when=(0.6, 1), many=5)],
            1.8,
            0.8,
        ),
        Gag(
            mark("The sheep swells like a balloon, and whizzes down again."),
            gag.balloon,
            [(0, "whistle"), (0.25, "baa"), (0.58, "raspberry")],
            [(0, "sheep-round"), (0.74, "sheep")],
            seconds=3,
            best=0.4,
        ),
    ),
    "wizard": (
        Gag(
            mark("The wizard turns himself into a frog."),
            gag.startle,
            [(0.14, "zap"), (0.45, "croak"), (0.7, "croak")],
            [(0.3, "wizard")],
            [SPARKLES._replace(at=(0.82, 0.3), when=(0, 0.35), reach=60), PUFFS, POOF],
            2.8,
            0.6,
        ),
        Gag(
            mark("A rabbit is hiding under the wizard's hat."),
            gag.startle,
            [(0.28, "boing"), (0.55, "squeak")],
            [(0.3, "wizard-rabbit")],
            [SPARKLES._replace(at=(0.5, 0.2), when=(0.3, 0.8))],
        ),
        Gag(
            mark("The wizard's spell makes it rain, but only on him."),
            gag.shiver,
            [(0, "zap"), (0.25, "splash"), (0.6, "sneeze")],
            [(0.25, "wizard-wet")],
            [
                Bits(
                    "poked/bit-drop", (0.5, -0.1), (0.2, 0.9), 14, 16, 180, 60, 80, 50, stream=0.8
                ),
                pops_up("cloud", (0.5, -0.05), 96, 14),
            ],
            2.8,
        ),
    ),
    "troll": (
        Gag(
            mark("The troll blows a raspberry."),
            gag.shiver,
            [(0.08, "raspberry"), (0.55, "giggle")],
            [(0, "troll-rude")],
            [
                DROPS._replace(
                    at=(0.5, 0.72),
                    when=(0.08, 0.5),
                    size=14,
                    fan=220,
                    reach=120,
                    drop=70,
                    stream=0.6,
                )
            ],
            best=0.35,
        ),
        Gag(
            mark("The troll dives, and comes up ready for his bath."),
            gag.dive,
            [(0.04, "splash"), (0.42, "quack"), (0.7, "quack")],
            [(0.2, "troll-bath")],
            [DROPS._replace(when=(0.04, 0.35)), BUBBLES._replace(at=(0.5, 0.8), when=(0.12, 1))],
            2.8,
            0.65,
        ),
        Gag(
            mark("The troll burps, and out fly three fish."),
            gag.sneeze,
            [(0, "hiccup"), (0.3, "burp"), (0.8, "splash")],
            [(0, "troll-full"), (0.3, "troll-burp")],
            [FISH._replace(at=(0.5, 0.68), when=(0.3, 0.95), fan=110, reach=260, drop=240)],
        ),
    ),
    "whale": (
        Gag(
            mark("The whale spouts, and up goes a rubber duck."),
            gag.jelly,
            [(0, "splash"), (0.3, "quack"), (0.6, "quack")],
            [(0, "whale")],
            [
                pops_up("spout", (0.38, 0.2), 104, 8),
                DROPS._replace(
                    at=(0.38, 0.1), many=12, size=16, fan=200, reach=110, drop=130, stream=0.7
                ),
            ],
        ),
        Gag(
            mark("The whale leaps, and lands with a splash."),
            gag.somersault,
            [(0.1, "whistle"), (0.64, "splash")],
            [(0.12, "whale-leap"), (0.68, "whale")],
            [
                DROPS._replace(when=(0.1, 0.4), many=6),
                DROPS._replace(when=(0.64, 1)),
                FISH._replace(when=(0.64, 1), many=2, reach=200, drop=170),
            ],
            2.2,
            0.8,
        ),
        Gag(
            mark("The whale puts on a top hat and sings."),
            gag.rock,
            [(0, "whale-song"), (0.45, "whale-song")],
            [(0, "whale-sing")],
            [NOTES._replace(at=(0.14, 0.7), aim=50)],
            2.6,
        ),
    ),
    "boat": (
        Gag(
            mark("The boat toots. An octopus is its captain!"),
            gag.rock,
            [(0, "toot"), (0.45, "splash")],
            [(0.05, "boat")],
            [SPLASH, FISH._replace(when=(0.35, 0.95), many=2, behind=True)],
        ),
    ),
    "snowman": (
        Gag(
            mark("The snowman sneezes, and his head lands upside down."),
            gag.sneeze,
            [(0, "sneeze"), (0.5, "boing")],
            [(0.32, "snowman")],
            [SNOW._replace(when=(0.3, 0.8), reach=170, behind=True)],
            2.7,
        ),
    ),
    "volcano": (
        Gag(
            mark("The volcano erupts with popcorn."),
            gag.startle,
            [(0, "growl"), (0.3, "popcorn"), (0.55, "popcorn")],
            [(0, "volcano-full"), (0.3, "volcano")],
            [
                Bits(
                    "poked/bit-popcorn",
                    (0.5, 0.34),
                    (0.3, 1),
                    20,
                    36,
                    0,
                    110,
                    250,
                    290,
                    260,
                    0.6,
                    behind=True,
                )
            ],
            2.8,
            0.7,
        ),
    ),
    "cave": (
        Gag(
            mark("The eyes in the cave belong to a small, fluffy monster."),
            gag.startle,
            [(0, "growl"), (0.36, "squeak"), (0.6, "giggle")],
            [(0.3, "cave")],
            [BATS],
            2.6,
        ),
    ),
    "dragon-egg": (
        Gag(
            mark("A baby dragon peeps out of the egg, and hiccups."),
            gag.startle,
            [(0.05, "crunch"), (0.3, "pop"), (0.58, "hiccup")],
            [(0.3, "dragon-egg")],
            [FLAMES._replace(at=(0.25, 0.5), when=(0.58, 0.85), many=2, size=26, reach=50)],
            2.6,
            0.7,
        ),
    ),
    "treasure": (
        Gag(
            mark("The treasure chest burps up its coins."),
            gag.startle,
            [(0.28, "burp"), (0.5, "star")],
            [(0.25, "treasure")],
            [COINS._replace(when=(0.3, 1))],
        ),
    ),
    "mushroom-house": (
        Gag(
            mark("A snail in a nightcap comes to the door."),
            gag.startle,
            [(0, "biff"), (0.1, "biff"), (0.3, "boing"), (0.5, "snore")],
            [(0.3, "mushroom-house")],
            [SPARKLES._replace(when=(0.3, 0.7))],
            2.8,
        ),
    ),
    "wizard-tower": (
        Gag(
            mark("The tower takes off like a rocket."),
            gag.lift_off,
            [(0, "growl"), (0.2, "whistle"), (0.85, "biff")],
            [(0.1, "wizard-tower")],
            [
                FLAMES._replace(
                    at=(0.5, 0.8), when=(0.25, 0.8), aim=180, fan=40, reach=50, size=40, stream=0.8
                ),
                PUFFS._replace(
                    at=(0.5, 0.94), when=(0.05, 1), many=14, fan=230, reach=90, stream=0.7
                ),
            ],
            2.8,
        ),
    ),
    "campfire": (
        Gag(
            mark("The campfire toasts itself a marshmallow."),
            gag.hop,
            [(0, "popcorn"), (0.6, "giggle")],
            [(0, "campfire")],
            [SPARKLES._replace(size=22, fan=120)],
        ),
    ),
    "meeting-place": (
        Gag(
            mark("The roof flies up. The elders are having a party!"),
            gag.startle,
            [(0.28, "boing"), (0.42, "accordion"), (0.66, "toot")],
            [(0.3, "meeting-place")],
            [NOTES._replace(at=(0.5, 0.4), when=(0.3, 1), aim=0, fan=200, reach=170, many=7)],
            2.8,
        ),
    ),
}
