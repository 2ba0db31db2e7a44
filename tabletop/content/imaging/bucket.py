"""Fills an area of one colour, right up to the soft edges of the lines round it."""

from PIL import Image, ImageChops, ImageFilter, ImageMath

from tabletop.base.sliced import Sliced
from tabletop.content.imaging.regions import flood, grown, over, strongest

TOLERANCE = 24  # In any channel. The nearest two paints are further apart.
BAND_ROWS = 128
REACH = 3  # How far round a pixel `poured` looks.


def area_at(image: Image.Image, x: int, y: int) -> Sliced[Image.Image]:
    """The mask of all that is joined to that pixel and is of its colour."""
    band = Image.new(image.mode, (image.width, BAND_ROWS), image.getpixel((x, y)))
    alike = bytearray()
    for top in range(0, image.height, BAND_ROWS):
        rows = image.crop((0, top, image.width, min(image.height, top + BAND_ROWS)))
        unlike = over(strongest(ImageChops.difference(rows, band)), TOLERANCE)
        alike += ImageChops.invert(unlike).tobytes()
        yield
    area = bytearray(len(alike))
    for count, (start, end) in enumerate(flood(alike, image.width, y * image.width + x)):
        area[start:end] = b"\xff" * (end - start)
        if not count % 256:
            yield
    return Image.frombytes("L", image.size, area)


def poured(
    image: Image.Image, area: Image.Image, old: Image.Image, new: Image.Image
) -> Image.Image:
    """With the paint `new` in place of `old`, in the area and in its share of each edge pixel."""
    off = strongest(ImageChops.difference(image, old))
    # An edge pixel is as much of the old paint as it is nearer to that than the line beside it is.
    line = off.filter(ImageFilter.MaxFilter(3))
    of_line = ImageMath.lambda_eval(lambda it: it["off"] * 255 / it["line"], off=off, line=line)
    share = ImageChops.subtract(grown(area, 1), of_line.convert("L"))
    nothing = Image.new(image.mode, image.size)
    rest = ImageChops.subtract(image, Image.composite(old, nothing, share))
    edged = ImageChops.add(rest, Image.composite(new, nothing, share))
    return Image.composite(new, edged, area)
