"""Measures each text that is drawn."""

from contextlib import contextmanager
from functools import cache
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame

from tabletop.content.letters.warnings import undrawable
from tabletop.games.bomba.ui.cards import SLIM
from tabletop.i18n.translate import plain
from tabletop.ui.paint import typesetting
from tabletop.ui.paint.canvas import Canvas, paint
from tabletop.ui.widgets.stage import Stage


class Written(NamedTuple):
    words: str
    text: object
    style: typesetting.Style
    fit: typesetting.Fit
    ink: pygame.Rect
    canvas: Canvas
    stroke: tuple


@contextmanager
def watching_text():
    """Gives a list of the texts on the topmost scene, and on the cards and panels that it makes."""
    found, draw, cover = [], Canvas.text, Stage.cover

    def text(canvas, text, style, at, width=None, align="centre", **options):
        before = len(canvas.strokes)
        wide = draw(canvas, text, style, at, width, align, **options)
        if len(canvas.strokes) > before and plain(text).strip():
            style = style.enlarged() if canvas.large else style
            fit = typesetting.fit(text, style, canvas.scale, width, options.get("height"))
            surface, x, y, _ = canvas.strokes[-1]
            ink = surface.get_bounding_rect(200).move(x, y)
            found.append(Written(plain(text), text, style, fit, ink, canvas, canvas.strokes[-1]))
        return wide

    def covered(stage):
        found[:] = [written for written in found if written.canvas is not stage]
        cover(stage)

    with patch.object(Canvas, "text", text), patch.object(Stage, "cover", covered):
        yield found


@cache
def _luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(_luminance(tuple(pygame.Color(colour))) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def _ground(written):
    """Points beneath the text."""
    canvas, ink = written.canvas, written.ink
    upto = canvas.strokes.index(written.stroke)
    sheet = pygame.Surface(ink.size, pygame.SRCALPHA)
    paint(sheet, [(s, x - ink.x, y - ink.y, alpha) for s, x, y, alpha in canvas.strokes[:upto]])
    xs, ys = range(0, ink.w, max(1, ink.w // 12)), range(0, ink.h, max(1, ink.h // 4))
    return [colour for x in xs for y in ys if (colour := sheet.get_at((x, y))).a == 255]


def _slim(canvas):
    """In a hand of seven or more, a card shows its full face only when it is pointed at."""
    return canvas.bleed.w < SLIM and canvas.bleed.h > 300


def faults_in(texts, least_share):
    for written in texts:
        words, text, style, fit, ink, canvas, _ = written
        if not fit.whole:
            yield "cut short", words
        elif (
            fit.share < least_share
            and not _slim(canvas)
            and style.size * fit.share < typesetting.LARGE_ENOUGH
        ):
            yield f"shrunk to {fit.share}", words
        if not pygame.Rect((0, 0), canvas.pixels).contains(ink):
            yield "over the edge", words
        if any(undrawable(words)):
            yield "a missing glyph", words
        colours = {style.colour} if isinstance(text, str) else {c or style.colour for _, c in text}
        ground = [style.outline] if style.outline else _ground(written)
        # WCAG's large text begins at 24 px, which is 36 on the stage in a 1280×720 window.
        needed = 3 if style.size * fit.share >= 36 else 4.5
        for colour in colours:
            faint = sum(contrast(colour, point) < needed for point in ground)
            if faint > len(ground) * 0.06:
                yield "too faint, or off its panel", words
    for one, other in combinations(texts, 2):
        shared = one.ink.clip(other.ink)
        if one.canvas is other.canvas and min(shared.size) > 2 and not _hidden(one, other):
            yield "overlapping", f"{one.words} / {other.words}"


def _hidden(under, over):
    """Whether something opaque lies between the two, as a dialog's panel or a card does."""
    x, y = under.ink.clip(over.ink).center
    strokes = under.canvas.strokes
    between = strokes[strokes.index(under.stroke) + 1 : strokes.index(over.stroke)]
    return any(
        surface.get_rect(topleft=(left, top)).collidepoint(x, y)
        and surface.get_at((x - left, y - top)).a == 255
        and surface.get_rect(topleft=(left, top)).contains(under.ink.clip(over.ink))
        for surface, left, top, _ in between
    )
