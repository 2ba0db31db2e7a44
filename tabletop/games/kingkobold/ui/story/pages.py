"""The story's words and pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.games.kingkobold.ui.story.props import Prop
from tabletop.i18n.spoken import spoken
from tabletop.ui.paint.box import Box

PICTURE = Box(120, 66, 1680, 636)


class Page(NamedTuple):
    ground: str
    lines: Sequence[str]
    props: Sequence[Prop]  # From the back to the front.


PAGES = (
    Page(
        "story/page-island",
        (
            spoken("Far across the sea is the land of Indaria, full of dragons and wizards."),
            spoken("Look very closely. Can you spot a kobold?"),
        ),
        (
            Prop("map/boat", 262, 440, 190, "sway"),
            Prop("map/wizard-tower", 560, 300, 380),
            Prop("map/tree-blossom", 690, 400, 140),
            Prop("map/tree-pine", 1130, 400, 150),
            Prop("map/dragon", 1390, 420, 270, "breathe"),
            Prop("map/wizard", 470, 480, 160, "breathe"),
            Prop("map/tree-apple", 800, 450, 160),
            Prop("map/mushroom-house", 1190, 510, 180),
            Prop("kobold/kobold-green-idle", 985, 500, 170, "breathe", line=1),
            Prop("map/bush", 960, 562, 150),
            Prop("map/sheep", 700, 550, 96, "breathe", flip=True),
            Prop("map/sheep", 810, 575, 84, "breathe"),
            Prop("map/whale", 1670, 610, 200, "sway"),
        ),
    ),
    Page(
        "story/page-tribes",
        (
            spoken("Four tribes of kobolds live there."),
            spoken("The red ones are brave."),
            spoken("The blue ones do magic."),
            spoken("The yellow ones dig for gold."),
            spoken("And the green ones grow mushrooms."),
        ),
        (
            Prop("map/volcano", 290, 290, 310),
            Prop("map/wizard-tower", 640, 280, 380),
            Prop("map/cave", 1130, 350, 290),
            Prop("map/tree-deep", 1700, 330, 182),
            Prop("map/mushroom-house", 1530, 320, 270),
            Prop("map/crystals", 890, 410, 110),
            Prop("map/treasure", 1035, 500, 120),
            Prop("map/campfire", 190, 530, 110, "breathe"),
            Prop("map/mushroom-blue", 1460, 560, 130),
            Prop("kobold/kobold-red-idle", 390, 520, 330, "breathe", line=1),
            Prop("kobold/kobold-blue-idle", 770, 520, 330, "breathe", line=2),
            Prop("kobold/kobold-yellow-idle", 1215, 520, 330, "breathe", line=3),
            Prop("kobold/kobold-green-idle", 1640, 520, 330, "breathe", line=4),
            Prop("kobold/sparkle", 900, 230, 56, "twinkle"),
            Prop("kobold/sparkle", 820, 150, 40, "twinkle"),
        ),
    ),
    Page(
        "story/page-night",
        (
            spoken("After twenty years on the throne, the old King gives a great big yawn."),
            spoken("Time for somebody else to wear the crown!"),
            spoken("So every tribe sends its best runner."),
        ),
        (
            Prop("map/meeting-place", 370, 350, 440),
            Prop("story/king", 960, 380, 500, "breathe"),
            Prop("story/cake", 1560, 330, 340),
            Prop("kobold/kobold-red-idle", 450, 570, 250, "breathe", line=2),
            Prop("kobold/kobold-blue-idle", 660, 575, 250, "breathe", line=2),
            Prop("kobold/kobold-yellow-idle", 1260, 575, 250, "breathe", True, 2),
            Prop("kobold/kobold-green-idle", 1470, 580, 250, "breathe", True, 2),
            Prop("map/campfire", 240, 600, 110, "breathe"),
        ),
    ),
    Page(
        "story/page-ruby",
        (
            spoken("High up in the snow shines the Kingstone Ruby."),
            spoken("Whoever gets there first will be the new King!"),
        ),
        (
            Prop("kobold/ruby", 960, 255, 280, "float"),
            Prop("kobold/sparkle", 770, 170, 72, "twinkle"),
            Prop("kobold/sparkle", 1150, 220, 60, "twinkle"),
            Prop("kobold/sparkle", 1080, 120, 40, "twinkle"),
            Prop("map/tree-snowpine", 230, 480, 194),
            Prop("map/tree-snowpine", 350, 540, 194),
            Prop("map/tree-snowpine", 1700, 500, 194),
            Prop("map/snowman", 1560, 580, 150, "breathe"),
            Prop("kobold/crown", 960, 590, 170, "breathe", line=1),
        ),
    ),
    Page(
        "story/page-road",
        (
            spoken("The road is long, and full of surprises."),
            spoken("Who will wear the crown? Perhaps it will be you!"),
            spoken("Ready, steady, go!"),
        ),
        (
            Prop("map/ruby-shrine", 1620, 200, 230),
            Prop("map/tree-autumn", 230, 330, 170),
            Prop("map/tree-oak", 370, 300, 150),
            Prop("map/dragon", 1660, 500, 250, "breathe"),
            Prop("map/sheep", 1040, 392, 76, "breathe"),
            Prop("kobold/kobold-blue-hop", 1170, 410, 230, "hop"),
            Prop("kobold/kobold-green-hop", 900, 470, 260, "hop"),
            Prop("kobold/kobold-red-hop", 620, 490, 285, "hop"),
            Prop("kobold/kobold-yellow-hop", 320, 505, 300, "hop"),
            Prop("kobold/die-6", 720, 180, 150, "sway"),
            Prop("map/mushroom-red", 1380, 620, 130),
        ),
    ),
)
