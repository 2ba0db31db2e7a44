"""Where each face of the die would land the player."""

from random import Random

from kingkobold import Pick, Roll, Rules, events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.play.chance import LoadedDie
from tabletop.ui.paint.box import spread
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.widgets.skin import INK, WHITE
from tabletop.ui.widgets.stage import Stage

FACES = 6


def landings(rules: Rules, view: View) -> dict[int, int]:
    """Found by trying each roll in an imagined world, so that every rule counts as it does."""
    if view.phase not in (Phase.MOVE, Phase.FALL_BACK, Phase.PICK) or view.to_act is None:
        return {}
    found = {}
    for pips in sorted(set(view.rolls)) if view.phase is Phase.PICK else range(1, FACES + 1):
        told: list[events.Event] = []
        move = Pick(pips) if view.phase is Phase.PICK else Roll()
        rules.play(rules.imagine(view, Random(0)), move, LoadedDie(pips), told.append)
        moves = [e for e in told if isinstance(e, events.Moved | events.Overshot)]
        # What is left of a card may move the kobold on, but that is not the die's doing.
        ridden = len(moves) > 1 and getattr(moves[1], "cause", "") == "shortcut"
        found[pips] = getattr(moves[ridden], "end", view.positions[view.to_act])
    return found


def draw_odds(stage: Stage, layout: BoardLayout, odds: dict[int, int]) -> None:
    unit = max(layout.unit, 0.6)
    for square in dict.fromkeys(odds.values()):
        (x, y), faces = layout.squares[square], [p for p, end in odds.items() if end == square]
        stage.image(Ring(WHITE, INK, 4 * unit), (x, y), 72 * unit)
        for at, pips in zip(spread(x, 46 * unit, len(faces)), faces, strict=True):
            stage.image(f"kobold/die-{pips}", (at, y - 44 * unit), (46 * unit, 48 * unit))
