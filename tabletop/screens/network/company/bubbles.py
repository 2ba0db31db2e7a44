"""What each seat has lately said, and how it looks."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from tabletop.net.company.sayings import Saying
from tabletop.screens.common.company_places import BubblePlace, SeatPlaces, Tail
from tabletop.screens.network.company.words import picture_of, words_for
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import bounce, pop, span
from tabletop.ui.paint.render_cache import Drawing, RenderCache
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

SECONDS, POP_SECONDS, FADE_SECONDS, WIGGLE_SECONDS = 4.0, 0.3, 0.25, 1.4
TAIL = 16
IN_THE_CORNER = 104


class Balloon(Drawing, frozen=True):
    """White, with a coloured rim. It has a margin of `TAIL` all round, in which its tail lies."""

    colour: str
    tail: Tail
    radius: float

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        big, unit = Surface((3 * size[0], 3 * size[1]), pygame.SRCALPHA), 3 * scale
        big.fill((*pygame.Color(INK)[:3], 0))
        tail = TAIL * unit
        for inset, colour in ((0, INK), (2.5 * unit, self.colour), (6.5 * unit, WHITE)):
            body = Rect(big.get_rect()).inflate(-2 * (tail + inset), -2 * (tail + inset))
            pygame.draw.rect(big, colour, body, border_radius=round(self.radius * unit - inset))
            # How far in from the edge, and how far aside.
            tip, long, wide = 1.7 * inset, 1.7 * tail, 1.2 * tail
            corners = (tip, 0), (tip + long, -wide), (tip + long, wide)
            if self.tail == "left":
                pygame.draw.polygon(big, colour, [(a, big.height / 2 + b) for a, b in corners])
            elif self.tail == "down":
                points = [(big.width / 2 + b, big.height - a) for a, b in corners]
                pygame.draw.polygon(big, colour, points)
        sheet = pygame.transform.smoothscale(big, size)
        # Scaling loses a little opacity, and the words beneath would show through.
        inside = Rect(sheet.get_rect()).inflate(-2 * (TAIL + 8) * scale, -2 * (TAIL + 8) * scale)
        pygame.draw.rect(sheet, WHITE, inside, border_radius=round((self.radius - 8) * scale))
        return sheet


def draw_phrase(
    stage: Stage, place: BubblePlace, colour: str, words: str, zoom: float = 1, alpha: float = 1
) -> None:
    box = place.box
    balloon = Balloon(colour, place.tail, min(28, box.h / 2))
    stage.image(balloon, box.centre, box.grown(TAIL).size, zoom, alpha=alpha)
    # A bubble has no room to grow, so its words are as large as they can be at either size of text.
    size = 36 if box.w > 300 else 30
    style = Style("titan", size / stage.growth, INK)
    stage.text(words, style, box.centre, box.w - 26, zoom=zoom, alpha=alpha)


class Bubble(NamedTuple):
    what: Saying
    since: float

    def draw(self, stage: Stage, places: SeatPlaces, still: bool) -> None:
        age = stage.time - self.since
        zoom = 1 if still else pop(span(age, 0, POP_SECONDS))
        alpha = 1 if still else span(SECONDS - age, 0, FADE_SECONDS)
        if not (picture := picture_of(self.what)):
            draw_phrase(stage, places.phrase, places.colour, words_for(self.what), zoom, alpha)
            return
        box, tail = places.emote
        balloon = Balloon(places.colour, tail, box.h / 2)
        stage.image(balloon, box.centre, box.grown(TAIL).size, zoom, alpha=alpha)
        wiggle = 1 if still else span(age, 0.1, WIGGLE_SECONDS)
        angle = 2 * round(7 * math.sin(wiggle * 3 * math.tau) * (1 - wiggle))
        zoom *= 1 + 0.22 * bounce(wiggle, 3)
        box = places.picture or box
        stage.image(picture, box.centre, box.h * 0.92, zoom, angle=angle, alpha=alpha)


class Bubbles:
    """One for each seat. A newer one takes its place."""

    def __init__(self) -> None:
        self.shown: dict[int, Bubble] = {}

    def add(self, seat: int, what: Saying, now: float) -> None:
        self.shown[seat] = Bubble(what, now)

    def update(self, now: float) -> None:
        self.shown = {seat: it for seat, it in self.shown.items() if now - it.since < SECONDS}

    def draw(self, stage: Stage, places: Sequence[SeatPlaces], still: bool) -> None:
        for seat, bubble in self.shown.items():
            bubble.draw(stage, places[seat], still)

    def draw_in_the_corner(self, stage: Stage, portrait: Callable[[int], str], still: bool) -> None:
        """Over a menu or a chart, each beside its speaker's face."""
        side = IN_THE_CORNER
        for row, (seat, bubble) in enumerate(self.shown.items()):
            wide = side if picture_of(bubble.what) else 320
            box = Box(
                stage.bleed.right - wide - 20, stage.bleed.y + 16 + row * (side + 8), wide, side
            )
            stage.image(portrait(seat), box.at(-TAIL - 44, side / 2), 88)
            phrase, emote = BubblePlace(box.inset(0, 12), "left"), BubblePlace(box, "left")
            bubble.draw(stage, SeatPlaces(GOLD, phrase, emote), still)
