"""Masks, which are pictures of 0 and 255: their connected parts, and growing or shrinking them."""

from collections.abc import Iterable, Iterator
from functools import reduce

from PIL import Image, ImageChops, ImageFilter

from tabletop.content.picture_bytes import Size

Run = tuple[int, int]  # Of one row: where it starts and ends in the mask's bytes.


def flood(pixels: bytearray, width: int, seed: int) -> Iterator[Run]:
    """The set pixels that are joined to one. It clears them as it goes.

    A row at a time, as `ImageDraw.floodfill` takes seconds over a large area.
    """
    seeds = [seed]
    while seeds:
        if not pixels[at := seeds.pop()]:
            continue
        row = at - at % width
        start = max(row, pixels.rfind(0, row, at) + 1)
        end = found if (found := pixels.find(0, at, row + width)) >= 0 else row + width
        pixels[start:end] = bytes(end - start)
        yield start, end
        for by in (-width, width):
            at = start + by
            while at >= 0 and (at := pixels.find(255, at, end + by)) >= 0:
                seeds.append(at)
                at = pixels.find(0, at, end + by)


def mask_of(runs: Iterable[Run], size: Size) -> Image.Image:
    pixels = bytearray(size[0] * size[1])
    for start, end in runs:
        pixels[start:end] = b"\xff" * (end - start)
    return Image.frombytes("L", size, pixels)


def large_parts(mask: Image.Image, share: float) -> Image.Image:
    """Without those that are smaller than that share of the largest."""
    pixels, at = bytearray(mask.tobytes()), 0
    parts: list[tuple[int, list[Run]]] = []
    while (at := pixels.find(255, at)) >= 0:
        runs = list(flood(pixels, mask.width, at))
        parts.append((sum(end - start for start, end in runs), runs))
    least = share * max((area for area, _ in parts), default=0)
    return mask_of((run for area, runs in parts if area >= least for run in runs), mask.size)


def without_holes(mask: Image.Image) -> Image.Image:
    size = mask.width + 2, mask.height + 2
    around = ImageChops.invert(mask.crop((-1, -1, size[0] - 1, size[1] - 1)))
    outside = mask_of(flood(bytearray(around.tobytes()), size[0], 0), size)
    return ImageChops.invert(outside.crop((1, 1, size[0] - 1, size[1] - 1)))


def over(grey: Image.Image, level: float) -> Image.Image:
    return grey.point([255 * (value > level) for value in range(256)])


def grown(mask: Image.Image, by: int) -> Image.Image:
    """On every side. A negative amount shrinks it, but not from the picture's edges."""
    if by < 0:
        return ImageChops.invert(grown(ImageChops.invert(mask), -by))
    across = over(mask.filter(ImageFilter.BoxBlur((by, 0))), 0)
    return over(across.filter(ImageFilter.BoxBlur((0, by))), 0)


def strongest(image: Image.Image) -> Image.Image:
    """Each pixel's largest channel."""
    return reduce(ImageChops.lighter, image.split())
