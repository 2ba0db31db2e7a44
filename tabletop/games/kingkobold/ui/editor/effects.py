"""The little bounce, puff or sparkle that answers each edit."""

from collections.abc import Iterable
from typing import NamedTuple

from tabletop.games.kingkobold.ui.editor.shown import Piece
from tabletop.games.kingkobold.ui.editor.viewport import Viewport
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.easing import arch, around, out
from tabletop.ui.widgets.stage import Stage

SECONDS = 0.32
MOST = 12
BITS = 6


class _Effect(NamedTuple):
    began: float
    pieces: tuple[Piece, ...]
    bit: str | None
    at: Point
    reach: float


def draw_piece(
    stage: Stage, viewport: Viewport, piece: Piece, zoom: float = 1, alpha: float = 1
) -> None:
    size = piece.size[0] * viewport.zoom, piece.size[1] * viewport.zoom
    at = viewport.place(piece.centre)
    stage.image(piece.art, at, size, zoom, angle=-piece.angle, alpha=alpha * piece.opacity)


class Effects:
    def __init__(self) -> None:
        self._running: list[_Effect] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    def bounce(self, now: float, pieces: Iterable[Piece]) -> None:
        """They swell over their own pictures, and shrink back into them."""
        self._running = [*self._running[-MOST:], _Effect(now, tuple(pieces), None, (0, 0), 0)]

    def burst(self, now: float, bit: str, at: Point, reach: float) -> None:
        self._running = [*self._running[-MOST:], _Effect(now, (), bit, at, reach)]

    def settle(self) -> None:
        """What was bouncing may have moved."""
        self._running = [each for each in self._running if each.bit]

    def update(self, now: float) -> None:
        self._running = [each for each in self._running if now - each.began < SECONDS]

    def draw(self, stage: Stage, viewport: Viewport) -> None:
        for began, pieces, bit, at, reach in self._running if stage.life else ():
            share = min(1, (stage.time - began) / SECONDS)
            for piece in pieces:
                side = max(*piece.size, 1) * viewport.zoom
                swell = min(0.35, 22 / side) * arch(out(share))
                if swell * side * stage.scale > 2:  # Its very twin would repaint the whole window.
                    draw_piece(stage, viewport, piece, 1 + swell)
            for number in range(BITS) if bit else ():
                radius = reach * viewport.zoom * (0.3 + 0.7 * out(share))
                spot = around(viewport.place(at), radius, number / BITS + 0.04)
                stage.image(bit or "", spot, 44, 1 - share**2)
