"""What the storyteller calls each kobold. A player's own name can't be recorded."""

from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import mark, tr

# For a line's `{kobold}`, which is recorded once with each of them.
NAMES = {
    "red": mark("Red Kobold"),
    "blue": mark("Blue Kobold"),
    "yellow": mark("Yellow Kobold"),
    "green": mark("Green Kobold"),
}
_CALL = spoken("{kobold}!")


def about(figure: str, line: str) -> str:
    """A `spoken` line, translated, with that kobold in its blank."""
    return tr(line, kobold=tr(NAMES[figure]))


def call(figure: str) -> str:
    """To be said before or after a line that fits any kobold."""
    return about(figure, _CALL)
