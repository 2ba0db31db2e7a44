"""The last steps from pixels to a `NewPicture`, for photos and drawings alike."""

from typing import NamedTuple

from PIL import Image

from tabletop.base.geometry import Point
from tabletop.content.new_picture import NewPicture
from tabletop.content.picture_bytes import Size
from tabletop.content.picture_copy import MOST_COLOURS_DRAWN, encoded
from tabletop.content.pictures import CARD_SIDES, scaled

PAPER = "#ffffff"


class Wanted(NamedTuple):
    """What the picture is for."""

    shape: Point | None = None  # Width and height, in any unit. None leaves it free.
    clear: bool = False  # It stands on something else, so it needs no paper.
    largest: Size | None = None  # In pixels. None is enough for a card.

    def scale_for(self, size: Point) -> float:
        """What makes a picture of that size as large as is of use."""
        if self.largest:
            return min(self.largest[0] / size[0], self.largest[1] / size[1])
        return min(CARD_SIDES[0] / min(size), CARD_SIDES[1] / max(size))


def on_paper(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, PAPER)
    paper.paste(image, mask=image)
    return paper


def trimmed(image: Image.Image, shape: Point | None) -> Image.Image:
    """Without the clear room round it, but for what gives it that shape."""
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    wide, tall = right - left + 4, bottom - top + 4  # A clear corner tells a card to show it whole.
    if shape:
        unit = max(wide / shape[0], tall / shape[1])
        wide, tall = round(shape[0] * unit), round(shape[1] * unit)
    left, top = (left + right - wide) // 2, (top + bottom - tall) // 2
    return image.crop((left, top, left + wide, top + tall))


def shrunk(image: Image.Image, wanted: Wanted) -> Image.Image:
    size = scaled(image.size, min(1, wanted.scale_for(image.size)))
    return image.resize(size, Image.Resampling.LANCZOS)


def finished(image: Image.Image, wanted: Wanted, drawn: bool = False) -> NewPicture:
    image = shrunk(trimmed(image, wanted.shape) if image.mode == "RGBA" else image, wanted)
    image.info = {}
    photo = not (drawn or image.getcolors(MOST_COLOURS_DRAWN))
    return NewPicture(encoded(image, photo), image.size)
