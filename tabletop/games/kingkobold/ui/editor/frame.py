"""What lies round the board and on it: its frame, the facts, the marks, and the hand."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Surface

from tabletop.base.geometry import along, evenly, length_of
from tabletop.games.kingkobold.ui.editor.shown import ShownBoard
from tabletop.games.kingkobold.ui.editor.survey import Outlook
from tabletop.games.kingkobold.ui.editor.tiles import lettering
from tabletop.games.kingkobold.ui.editor.viewport import Viewport
from tabletop.games.kingkobold.ui.marks import Mark, draw_marks
from tabletop.i18n.translate import tr
from tabletop.screens.workshop.file_scene import GROUND, MISTAKE
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.clock_face import SHAPE, ClockFace
from tabletop.ui.paint.easing import arch, smooth, span
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.paint.shapes import Pill, Ring, Wash
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

CORNER, RIM = 26, 5
HAND_SECONDS = 3.2
BUBBLE = 640


class _Corner(Drawing, frozen=True):
    """The rim's curve, and the ground outside it."""

    turns: int  # Anticlockwise, from the top left.

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        big = Surface((4 * size[0], 4 * size[1]), pygame.SRCALPHA)
        big.fill(GROUND)
        pygame.draw.circle(big, CREAM, big.size, big.width)
        pygame.draw.circle(big, f"{CREAM}00", big.size, big.width - 4 * max(1, round(RIM * scale)))
        return pygame.transform.rotate(pygame.transform.smoothscale(big, size), 90 * self.turns)


def draw_frame(stage: Stage, board: Box) -> None:
    """It covers whatever reaches beyond the board. It is laid in whole pixels, or cracks show."""
    (x, y), (width, height) = stage.to_pixel((board.x, board.y)), stage.pixels
    rim, side = max(1, round(RIM * stage.scale)), round(CORNER * stage.scale)
    inner = pygame.Rect(
        math.ceil(x), math.ceil(y), board.w * stage.scale - 1, board.h * stage.scale - 1
    )
    outer = inner.inflate(2 * rim, 2 * rim)
    for colour, hole, whole in (
        (GROUND, outer, pygame.Rect(0, 0, width, height)),
        (CREAM, inner, outer),
    ):
        for strip in (
            (whole.x, whole.y, whole.w, hole.y - whole.y),
            (whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
            (whole.x, hole.y, hole.x - whole.x, hole.h),
            (hole.right, hole.y, whole.right - hole.right, hole.h),
        ):
            if min(strip[2:]) > 0:
                wash = stage.cache.picture(Wash(colour), *strip[2:], stage.scale)
                stage.strokes.append((wash, strip[0], strip[1], 255))
    for (left, top), turns in zip(
        (
            outer.topleft,
            (outer.left, outer.bottom - side),
            (outer.right - side, outer.bottom - side),
            (outer.right - side, outer.top),
        ),
        range(4),
        strict=True,
    ):
        stage.strokes.append(
            (stage.cache.picture(_Corner(turns), side, side, stage.scale), left, top, 255)
        )


def draw_zoom_buttons(stage: Stage, viewport: Viewport) -> None:
    """In the board's corner. One that can do nothing keeps its place, and the focus."""
    for by, art, says in (
        (1, "menu/zoom-in", tr("Zoom in")),
        (-1, "menu/zoom-out", tr("Zoom out")),
    ):
        at = viewport.box.right - 40 - 66 * (by < 0), viewport.box.bottom - 40
        if 1 <= viewport.closeness + by <= viewport.closest:
            round_button(stage, ("zoom", by), art, at, 54, partial(viewport.zoom_by, by), says)
        else:
            stage.hot(("zoom", by), Box.around(at, 66, 66), says=says)
            stage.image(art, at, 54, alpha=0.45)


def facts(stage: Stage, board: ShownBoard, outlook: Outlook) -> Widget:
    """The minutes, and what the board has."""
    kinds, minutes = [square.kind for square in board.squares], outlook.minutes
    counts = {
        "squares": len(kinds) - 2,
        "stars": kinds.count("star"),
        "arrows": kinds.count("arrow"),
    }
    time = Row(
        Picture(ClockFace(minutes or 0), (72 * SHAPE, 72)),
        Label(tr("{count} min", count=minutes or "?"), lettering(stage, 40), "left").grow(),
        gap=10,
    )
    pictures = "map/square-plain", "map/square-star", "map/square-arrow-orange"
    tally = (
        Row(Picture(art, 44), Label(str(count), lettering(stage, 30), "left").grow(), gap=2).grow(
            share
        )
        for art, count, share in zip(pictures, counts.values(), (1.2, 1.05, 0.9), strict=True)
    )
    told = tr("Squares: {squares}, Stars: {stars}, Arrows: {arrows}", **counts)
    return Column(
        Spoken("minutes", outlook.in_words, time).grow(),
        Spoken("counts", told, Row(*tally, gap=0)).sized(height=46),
        gap=2,
    )


def draw_remarks(stage: Stage, marks: Sequence[Mark], room: Box, quiet: bool) -> None:
    """The words are shown for the one that is pointed at, or else for the first mistake."""
    draw_marks(stage, marks)
    for each in marks:
        stage.hot(("remark", each.number), each.pin, says=each.words)
    pointed_at = (mark for mark in marks if stage.hover(("remark", mark.number)))
    mistakes = (mark for mark in marks if mark.colour == MISTAKE and not quiet)
    if mark := next(pointed_at, None) or next(mistakes, None):
        words = Paragraph(
            mark.words[:1].upper() + mark.words[1:], lettering(stage, 28, INK, "bold")
        )
        panel = Panel(Pill(CREAM, 20, mark.colour, 5), words, (22, 14))
        width = min(BUBBLE, panel.width(stage) + 8)
        height = min(room.h / 2, panel.height(stage, width) + 2)
        x = max(room.x + 8, min(room.right - width - 8, mark.pin.centre[0] - width / 2))
        tops = [
            top
            for off in range(8, 500, 60)
            for top in (mark.pin.y - height - off, mark.pin.bottom + off)
        ]
        boxes = [Box(x, top, width, height) for top in tops if room.y < top < room.bottom - height]
        taken = [m.pin for m in marks] + [Box.around(m.at, m.ring, m.ring) for m in marks if m.at]
        free = (box for box in boxes if not any(map(box.touches, taken)))
        panel.draw(stage, next(free, Box(x, room.bottom - height - 8, width, height)))


def draw_hand(stage: Stage, way: Sequence[Point], since: float) -> None:
    """It presses, goes along the way and leaves dots behind it, again and again."""
    share = since / HAND_SECONDS % 1 if stage.life else 0.8
    gone = smooth(span(share, 0.14, 0.8)) * length_of(way)
    for number, (at, _) in enumerate(evenly(way, 34)):
        if 34 * number < gone:
            stage.image(Pill(GOLD, 99, INK, 4), at, 26)
    x, y = along(way, gone)
    press = span(share if len(way) > 1 else 2 * share % 1, 0, 0.14 if len(way) > 1 else 0.4)
    stage.image(Ring(WHITE, INK, 6), (x, y), 64, 0.6 + 0.4 * press)
    lift = 38 + 14 * arch(press)
    stage.image("menu/hand", (x + lift, y + lift), (104, 120), angle=42)
