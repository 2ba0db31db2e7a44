"""An award's medal, and the words for its number."""

from typing import NamedTuple

from tabletop.games.kingkobold.awards import Award
from tabletop.i18n.translate import tr, trn
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import INK, WHITE

SIZE = 224, 264
MIDDLE = 112, 152  # Of its face.


class Emblem(NamedTuple):
    sprite: str
    size: Point
    ground: str
    kobold: tuple[str, Point, float] | None = None  # Its owner's mood, place and size.


_SQUARE = 170, 170
EMBLEMS = {
    "fights": Emblem("kobold/fight-cloud", (186, 142), "#ffab6b"),
    "comeback": Emblem("awards/comeback", _SQUARE, "#9fdcff", ("hop", (42, -20), 108)),
    "shortcuts": Emblem("awards/shortcuts", _SQUARE, "#a5e08a"),
    "cards": Emblem("awards/cards", _SQUARE, "#ffd9e4"),
    "sixes": Emblem("awards/sixes", _SQUARE, "#5fd6c6"),
    "leap": Emblem("awards/leap", _SQUARE, "#9fdcff", ("hop", (0, -34), 104)),
    "naps": Emblem("kobold/picto-miss-turn", (140, 140), "#5b55b8"),
    "bounces": Emblem("awards/bounces", _SQUARE, "#ffe9a8", ("cheer", (0, -32), 112)),
    "lead": Emblem("awards/lead", _SQUARE, "#a5e08a", ("hop", (32, -8), 124)),
    "hops": Emblem("awards/hops", _SQUARE, "#ffe9b3"),
    "rolls": Emblem("awards/rolls", _SQUARE, "#c6a8ff"),
    "friends": Emblem("awards/friends", _SQUARE, "#ffd9e4", ("cheer", (-30, 8), 108)),
    "path": Emblem("awards/path", _SQUARE, "#a5e08a"),
    "rounds": Emblem("awards/rounds", (140, 140), "#9fdcff"),
    "tribe": Emblem("awards/tribe", _SQUARE, "#ffe9a8"),
}


class Medal(Collage, frozen=True):
    kind: str
    figure: str

    @property
    def size(self) -> Point:
        return SIZE

    def compose(self, canvas: Canvas) -> None:
        emblem = EMBLEMS[self.kind]
        canvas.image("awards/medal", (SIZE[0] / 2, SIZE[1] / 2), SIZE)
        canvas.image(Pill(emblem.ground), MIDDLE, 164)
        canvas.image("awards/rays", MIDDLE, 164)
        canvas.image(emblem.sprite, MIDDLE, emblem.size)
        if emblem.kobold:
            mood, (dx, dy), size = emblem.kobold
            at = MIDDLE[0] + dx, MIDDLE[1] + dy
            canvas.image(f"kobold/kobold-{self.figure}-{mood}", at, size)


def draw_medal(
    canvas: Canvas, award: Award, figure: str, at: Point, width: float, zoom: float = 1
) -> None:
    """With its number on a tag, which widens with the digits."""
    canvas.image(Medal(award.kind.name, figure), at, (width, width * SIZE[1] / SIZE[0]), zoom)
    tall, number = max(50, width * 0.32), str(award.number)
    style = Style("titan", tall * 0.76, INK)
    style = style.but(style.size / canvas.growth) if style.size < 48 else style
    wide = max(tall, canvas.width_of(number, style) + tall * 0.4)
    tag = at[0] + (width * 0.52 - wide / 2) * zoom, at[1] + width * 0.44 * zoom
    canvas.image(Pill(WHITE, 99, INK, tall / 14), tag, (wide, tall), zoom)
    canvas.text(number, style, tag, zoom=zoom)


def counted(award: Award) -> str:
    """What its number is of."""
    count = award.number
    return {
        "fights": trn("{count} fight", "{count} fights", count),
        "comeback": trn("Caught up {count} square", "Caught up {count} squares", count),
        "shortcuts": trn("{count} shortcut", "{count} shortcuts", count),
        "cards": trn("{count} card drawn", "{count} cards drawn", count),
        "sixes": trn("{count} six", "{count} sixes", count),
        "leap": trn("{count} square in one go", "{count} squares in one go", count),
        "naps": trn("{count} nap", "{count} naps", count),
        "bounces": trn(
            "Went back {count} time, and kept going",
            "Went back {count} times, and kept going",
            count,
        ),
        "lead": trn("{count} turn in the lead", "{count} turns in the lead", count),
        "hops": trn("{count} square forward", "{count} squares forward", count),
        "rolls": trn("{count} roll", "{count} rolls", count),
        "friends": trn("Raced with {count} friend", "Raced with {count} friends", count),
        "path": trn("Set out on {count} square", "Set out on {count} squares", count),
        "rounds": trn("{count} round of the race", "{count} rounds of the race", count),
        "tribe": tr("Its one champion"),
    }[award.kind.name]
