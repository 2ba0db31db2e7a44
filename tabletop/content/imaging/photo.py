"""A user's photo while it is cropped. Any of this may take a second, so no frame calls it."""

import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from tabletop.base.errors import BadFileError
from tabletop.base.files import read_bytes
from tabletop.base.geometry import Point
from tabletop.content.imaging.crop import Crop
from tabletop.content.imaging.cut_out import cut_out, is_on_paper
from tabletop.content.imaging.finish import Wanted, finished, on_paper, shrunk, trimmed
from tabletop.content.imaging.regions import strongest
from tabletop.content.new_picture import NewPicture
from tabletop.content.picture_bytes import Size
from tabletop.content.pictures import LARGEST_PICTURE, read_upright

SHOWN_SIDE = 1600
MOST_PIXELS = 16_000_000  # That are decoded at once for a crop.
MARGIN = 0.08  # Of paper, round a drawing, by the photo's shorter side.


class Photo(NamedTuple):
    data: bytes  # As it was read, so that the file may go meanwhile.
    shown: Image.Image  # Upright, turned, and small enough to work on.
    turns: int = 0  # Quarters, clockwise.

    def turned(self) -> "Photo":
        return Photo(self.data, self.shown.transpose(Image.Transpose.ROTATE_270), self.turns + 1)

    @property
    def has_clear_parts(self) -> bool:
        return self.shown.mode == "RGBA"


class Framing(NamedTuple):
    """All that is chosen about a photo."""

    photo: Photo
    crop: Crop
    shape: Point | None  # The frame's. A cut-out is given its shape afterwards.
    cut: bool  # The paper is dropped.


def open_photo(path: Path, wanted: Wanted) -> Framing:
    data = read_bytes(path, LARGEST_PICTURE)
    shown = _read(path, data, SHOWN_SIDE)
    photo = Photo(data, shown if wanted.clear else on_paper(shown))
    can_cut = wanted.clear and not photo.has_clear_parts
    return first_framing(photo, wanted, cut=can_cut and is_on_paper(shown))


def thumbnail(path: Path, side: int) -> Image.Image:
    return _read(path, read_bytes(path, LARGEST_PICTURE), side)


def _read(path: Path, data: bytes, longest: int) -> Image.Image:
    try:
        return read_upright(data, lambda size: longest / max(size))
    except ValueError as error:
        raise BadFileError(path, str(error)) from error


def first_framing(photo: Photo, wanted: Wanted, cut: bool) -> Framing:
    """Round the drawing, or else as large as it can be, over what there is most to see."""
    size = photo.shown.size
    if photo.has_clear_parts:
        return Framing(photo, Crop.largest(size, None), None, cut=False)
    if cut and (drawing := cut_out(photo.shown)) and (area := drawing.getbbox()):
        (left, top, right, bottom), margin = area, 2 * MARGIN * min(size)
        around = min(size[0], right - left + margin), min(size[1], bottom - top + margin)
        crop = Crop(size, (0, 0), around).moved_to(((left + right) / 2, (top + bottom) / 2))
        return Framing(photo, crop, None, cut=True)
    crop = Crop.largest(size, wanted.shape).moved_to(_centre_of_detail(photo.shown))
    return Framing(photo, crop, wanted.shape, cut=False)


def _centre_of_detail(image: Image.Image) -> Point:
    """Drawn a little upwards, where a head would be."""
    cells = 48
    small = image.resize((cells + 2, cells + 2), Image.Resampling.BOX)
    edges = ImageOps.crop(strongest(small.filter(ImageFilter.FIND_EDGES)), 1).tobytes()
    total = sum(edges) + 1
    x = (sum(weight * (n % cells + 0.5) for n, weight in enumerate(edges)) / cells + 0.5) / total
    y = (sum(weight * (n // cells + 0.5) for n, weight in enumerate(edges)) / cells + 0.5) / total
    return x * image.width, 0.85 * y * image.height


def cut_sample(framing: Framing, side: int) -> Image.Image:
    """What `cropped` will make of a cut-out, but sooner."""
    shown = framing.photo.shown
    part = shrunk(shown.crop(framing.crop.area_in(shown.size)), Wanted(largest=(side, side)))
    return trimmed(cut_out(part) or part.convert("RGBA"), None)


def cropped(framing: Framing, wanted: Wanted) -> NewPicture:
    """From the file's own pixels."""
    photo, crop = framing.photo, framing.crop

    def scale_for(stored: Size) -> float:
        needed = wanted.scale_for(crop.size) * max(crop.photo) / max(stored)
        return min(needed, math.sqrt(MOST_PIXELS / (stored[0] * stored[1])))

    whole = read_upright(photo.data, scale_for).rotate(-90 * photo.turns, expand=True)
    part = whole.crop(crop.area_in(whole.size))
    if not photo.has_clear_parts:
        part = on_paper(part)
    return finished((framing.cut and cut_out(part)) or part, wanted)
