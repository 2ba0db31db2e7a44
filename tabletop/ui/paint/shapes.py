"""Pictures that are cut, stretched or drawn to fit."""

import math
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from tabletop.content.pictures import OWN
from tabletop.ui.paint.render_cache import Art, Drawing, RenderCache

LEAST_HEIGHT_KEPT = 0.65  # A photo that would lose more to its box is shown as a portrait,
PORTRAIT_KEPT = 0.85  # which loses only its foot.


def _stretched(source: Surface, inset: int, size: tuple[int, int], corner: int) -> Surface:
    """Nine-slice scaling: the corners keep their shape."""
    corner = min(corner, size[0] // 2, size[1] // 2)
    sheet = Surface(size, pygame.SRCALPHA)
    spans = (
        zip(
            pairwise((0, inset, whole - inset, whole)),
            pairwise((0, corner, wanted - corner, wanted)),
            strict=True,
        )
        for whole, wanted in zip(source.size, size, strict=True)
    )
    for ((x0, x1), (left, right)), ((y0, y1), (top, bottom)) in product(*spans):
        if right > left and bottom > top and x1 > x0 and y1 > y0:
            place = sheet.subsurface(left, top, right - left, bottom - top)
            smoothscale(source.subsurface(x0, y0, x1 - x0, y1 - y0), place.size, place)
    return sheet


class NineSlice(Drawing, frozen=True):
    """A panel or button. `inset` is the corner's share of the sprite's height."""

    name: str
    inset: float
    corner: float

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        source = cache.images.at_least(self.name, 0)
        inset = round(source.height * self.inset)
        return _stretched(source, inset, size, round(self.corner * scale))


def _rounded(size: tuple[int, int], radius: float, colour: str, edge: str, line: float) -> Surface:
    """One small, smooth rounded square, stretched."""
    corner = max(1, min(round(radius), size[0] // 2, size[1] // 2), round(line))
    side = 2 * corner + 2
    big = Surface((4 * side, 4 * side), pygame.SRCALPHA)
    big.fill((*pygame.Color(edge)[:3], 0))
    area = big.get_rect()
    if line:
        pygame.draw.rect(big, edge, area, border_radius=4 * corner)
        area = area.inflate(-round(8 * line), -round(8 * line))
    pygame.draw.rect(big, colour, area, border_radius=max(0, round(4 * (corner - line))))
    return _stretched(smoothscale(big, (side, side)), corner, size, corner)


class Pill(Drawing, frozen=True):
    """A rounded rectangle. A colour may end in two digits of opacity."""

    colour: str
    radius: float = 1000
    edge: str | None = None
    line: float = 0

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        edge = self.edge or self.colour
        return _rounded(size, self.radius * scale, self.colour, edge, self.line * scale)


class Wash(Drawing, frozen=True):
    colour: str

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        sheet = Surface(size, pygame.SRCALPHA if len(self.colour) > len("#rrggbb") else 0)
        sheet.fill(self.colour)
        return sheet


class Cropped(Drawing, frozen=True):
    """A picture that covers its box without being distorted."""

    name: str
    radius: float = 0

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        source = cache.images.at_least(self.name, 0)
        source = cache.images.at_least(
            self.name, max(size[0], size[1] * source.width / source.height)
        )
        area = Rect((0, 0), size).fit(source.get_rect())
        part = source.subsurface(area) if area else source
        sheet = part.copy() if part.size == size else smoothscale(part, size)
        return _with_round_corners(sheet, self.radius * scale)


def _with_round_corners(picture: Surface, radius: float) -> Surface:
    if not radius:
        return picture
    sheet = Surface(picture.size, pygame.SRCALPHA)
    sheet.blit(picture)
    mask = _rounded(picture.size, radius, "#ffffff", "#ffffff", 0)
    sheet.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


class Photo(Drawing, frozen=True):
    """A user's picture that fills its box, and keeps its top, where a head would be."""

    name: str
    radius: float = 0

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        source = cache.images.at_least(self.name, size[0])
        whole = source.get_rect()
        area = Rect((0, 0), size).fit(whole) or whole
        if area.height >= LEAST_HEIGHT_KEPT * whole.height:
            area.top //= 4
            sheet = smoothscale(source.subsurface(area), size)
        else:
            # A portrait in a wide box stands in front of a blur of itself.
            blur = pygame.transform.gaussian_blur(smoothscale(source.subsurface(area), (48, 36)), 5)
            sheet = smoothscale(blur, size)
            kept = source.subsurface(0, 0, whole.width, math.ceil(PORTRAIT_KEPT * whole.height))
            place = kept.get_rect().fit(sheet.get_rect())
            sheet.blit(smoothscale(kept, place.size), place)
        return _with_round_corners(sheet, self.radius * scale)


class Fitted(Drawing, frozen=True):
    """A picture of any shape, whole and undistorted, in the middle of its box."""

    name: str

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        source = cache.images.at_least(self.name, size[0])
        sheet = Surface(size, pygame.SRCALPHA)
        area = source.get_rect().fit(sheet.get_rect())
        sheet.blit(smoothscale(source, area.size), area)
        return sheet


class Tinted(Drawing, frozen=True):
    art: Art
    colour: str

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        sheet = cache.picture(self.art, *size, scale).copy()
        tint = Surface(size, pygame.SRCALPHA)
        tint.fill(self.colour)
        sheet.blit(tint, special_flags=pygame.BLEND_RGBA_MULT)
        return sheet


class Ring(Drawing, frozen=True):
    colour: str
    edge: str
    width: float

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        big = Surface((3 * size[0], 3 * size[1]), pygame.SRCALPHA)
        big.fill((*pygame.Color(self.edge)[:3], 0))
        line, band = 3 * 3 * scale, 3 * self.width * scale
        clear = big.get_at((0, 0))
        bands = (
            (0, self.edge),
            (line, self.colour),
            (line + band, self.edge),
            (2 * line + band, clear),
        )
        for inset, colour in bands:
            pygame.draw.ellipse(big, colour, big.get_rect().inflate(-2 * inset, -2 * inset))
        return smoothscale(big, size)


class Illustration(Drawing, frozen=True):
    """A card's picture. One with a clear ground is shown whole, and any other fills its box."""

    name: str
    ground: str
    radius: float = 0

    def render(self, cache: RenderCache, size: tuple[int, int], scale: float) -> Surface:
        if cache.images.at_least(self.name, 0).get_at((0, 0)).a > 250:  # Scaling may lose a little.
            filling = Photo if self.name.startswith(OWN) else Cropped
            return filling(self.name, self.radius).render(cache, size, scale)
        sheet = Pill(self.ground, self.radius).render(cache, size, scale)
        room = sheet.get_rect().scale_by(0.9)
        sheet.blit(Fitted(self.name).render(cache, room.size, scale), room)
        return sheet
