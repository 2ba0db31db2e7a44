"""What is drawn on the road to show where a kobold will go, or could."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.pictograms import BACK, FORWARD, draw_pictogram
from tabletop.ui.paint.box import spread
from tabletop.ui.paint.easing import pop, span
from tabletop.ui.paint.shapes import Ring
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

BACKWARD = "#ff7a66"
MOST_ARROWS = 30


def ring_square(stage: Stage, layout: BoardLayout, square: int, colour: str = WHITE) -> None:
    unit, at = layout.unit, layout.squares[square]
    stage.image(Ring(colour, INK, 6 * unit), at, 84 * unit, 1 + 0.06 * stage.wave(0.6))


def draw_arrows(stage: Stage, layout: BoardLayout, way: Sequence[int]) -> None:
    """On each square between the first and the last, towards the next."""
    for here, to in list(pairwise(way[1:]))[-MOST_ARROWS:]:
        zoom = 1 + 0.1 * stage.wave(0.9, -here * (to - here) / 6)
        arrow, heading = FORWARD if to > here else BACK, layout.heading(here, to)
        draw_pictogram(stage, arrow, layout.squares[here], 56 * layout.unit, heading, zoom)


def draw_way(stage: Stage, layout: BoardLayout, way: Sequence[int]) -> None:
    """Where a card will take a kobold."""
    draw_arrows(stage, layout, way)
    ring_square(stage, layout, way[-1], BACKWARD if way[-1] < way[0] else WHITE)


def draw_odds(
    stage: Stage, layout: BoardLayout, odds: Mapping[int, int], taken: Sequence[int], gold: bool
) -> None:
    """The faces of the die over the squares to which they lead, or over the kobolds there."""
    unit, size = max(layout.unit, 0.6), 54 if gold else 46
    squares = dict.fromkeys(odds.values())
    for square in squares:
        if gold:
            ring_square(stage, layout, square, GOLD)
        else:
            stage.image(Ring(WHITE, INK, 4 * unit), layout.squares[square], 72 * unit)
    for square in squares:
        (x, y), faces = layout.squares[square], [p for p, end in odds.items() if end == square]
        y -= size * unit + 0.6 * layout.kobold_size(square) * (square in taken)
        for at, pips in zip(spread(x, size * unit, len(faces)), faces, strict=True):
            stage.image(f"kobold/die-{pips}", (at, max(30, y)), (size * unit, size * unit * 1.05))


def draw_too_far(stage: Stage, layout: BoardLayout, share: float) -> None:
    """Over the Ruby, which the kobold would have passed."""
    (x, y), size = layout.squares[-1], 230 * max(layout.unit, 0.7)
    at = x, max(size / 2, y - size * 0.3)
    stage.image("kobold/picto-too-far", at, size, pop(span(share, 0.25, 0.45)))
