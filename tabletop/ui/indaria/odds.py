"""Where each face of the die would land the player."""

from itertools import count
from random import Random

from kingkobold import Roll, Rules, events
from kingkobold.state import Phase, View
from tabletop.ui.indaria.course import Course
from tabletop.ui.paint.box import spread
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.skin import INK, WHITE
from tabletop.ui.stage import Stage

FACES = 6


def landings(rules: Rules, view: View) -> dict[int, int]:
    """Found by trying rolls in imagined worlds, so that shortcuts and the Ruby count as they do."""
    found: dict[int, int] = {}
    trials = count()
    while view.phase in (Phase.MOVE, Phase.FALL_BACK) and len(found) < FACES:
        chance, told = Random(next(trials)), list[events.Event]()
        rules.play(rules.imagine(view, chance), Roll(), chance, told.append)
        rolled = told[0]
        assert isinstance(rolled, events.Rolled)
        moves = [e for e in told if isinstance(e, events.Moved) and e.seat == rolled.seat]
        # What is left of a card may move the kobold on, but that is not the die's doing.
        ridden = len(moves) > 1 and moves[1].cause == "shortcut"
        found[rolled.pips] = moves[ridden].end
    return dict(sorted(found.items()))


def draw_odds(stage: Stage, course: Course, odds: dict[int, int]) -> None:
    unit = max(course.unit, 0.6)
    for square in dict.fromkeys(odds.values()):
        (x, y), faces = course.squares[square], [p for p, end in odds.items() if end == square]
        stage.image(Ring(WHITE, INK, 4 * unit), (x, y), 72 * unit)
        for at, pips in zip(spread(x, 46 * unit, len(faces)), faces, strict=True):
            stage.image(f"kobold/die-{pips}", (at, y - 44 * unit), (46 * unit, 48 * unit))
