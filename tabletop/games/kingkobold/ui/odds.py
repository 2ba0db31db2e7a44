"""Where each face of the die would land the player."""

from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.ui.paint.box import spread
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.widgets.skin import INK, WHITE
from tabletop.ui.widgets.stage import Stage


def draw_odds(stage: Stage, layout: BoardLayout, odds: dict[int, int]) -> None:
    unit = max(layout.unit, 0.6)
    for square in dict.fromkeys(odds.values()):
        (x, y), faces = layout.squares[square], [p for p, end in odds.items() if end == square]
        stage.image(Ring(WHITE, INK, 4 * unit), (x, y), 72 * unit)
        for at, pips in zip(spread(x, 46 * unit, len(faces)), faces, strict=True):
            stage.image(f"kobold/die-{pips}", (at, y - 44 * unit), (46 * unit, 48 * unit))
