"""Cuts a photographed drawing out of its paper, as scissors would: with a thin white edge."""

from functools import reduce

from PIL import Image, ImageChops, ImageFilter, ImageMath, ImageStat

from tabletop.content.imaging.regions import (
    grown,
    large_parts,
    mask_of,
    over,
    strongest,
    without_holes,
)
from tabletop.content.pictures import scaled

WORKING_SIDE = 512  # The outline is found at this size, and the lengths below are in it.
WIDEST_GAP = 12  # In a line that a child meant to close.
EDGE = 3
DARKEST_PAPER = 110  # Of 255, in a dim room.
FAINTEST_LINE = 30  # How far below the paper's white, in its weakest channel.
LEAST_PAPER = 0.3  # Of a photo that is taken for one of a drawing.


def cut_out(photo: Image.Image) -> Image.Image | None:
    """In RGBA, at the same size, with its paper made white. None if it shows no drawing."""
    small = _working_copy(photo)
    paper = _paper_in(small)
    if not paper.getbbox():
        return None
    light = _light_on(small, paper)
    weakest = reduce(ImageChops.darker, _whitened(small, light).split())
    lines = over(ImageChops.invert(weakest), FAINTEST_LINE)
    lines = ImageChops.darker(lines, _sheet(paper))
    # White that a line goes round belongs to the drawing, as an eye's does.
    whole = large_parts(without_holes(grown(lines, WIDEST_GAP // 2)), 0.02)
    if not whole.getbbox():
        return None
    outline = grown(whole, EDGE - WIDEST_GAP // 2).filter(ImageFilter.GaussianBlur(2))
    steepness = 5 * max(1, photo.width / small.width)
    alpha = outline.resize(photo.size, Image.Resampling.BICUBIC).point(
        [max(0, min(255, round(128 + (value - 128) * steepness))) for value in range(256)]
    )
    drawing = _whitened(photo, light)
    drawing.putalpha(alpha)
    return drawing if alpha.getbbox() else None


def is_on_paper(photo: Image.Image) -> bool:
    paper = _paper_in(_working_copy(photo))
    return paper.histogram()[255] > LEAST_PAPER * paper.width * paper.height


def _working_copy(photo: Image.Image) -> Image.Image:
    size = scaled(photo.size, WORKING_SIDE / max(photo.size))
    return photo.resize(size, Image.Resampling.BILINEAR)


def _paper_in(photo: Image.Image) -> Image.Image:
    """The large areas that are of the paper's colour, in light or in shade, and are smooth."""
    _, saturation, value = photo.convert("HSV").split()
    pale = ImageChops.darker(ImageChops.invert(over(saturation, 100)), over(value, DARKEST_PAPER))
    if not pale.getbbox():
        return pale
    brightest = ImageChops.darker(pale, over(value, ImageStat.Stat(value, pale).median[0] - 1))
    colour = ImageStat.Stat(photo, brightest).median
    # Divided by the paper's colour, paper is grey whatever the lamp.
    greyed = photo.point([min(255, 220 * n // max(1, c)) for c in colour for n in range(256)])
    _, saturation, value = greyed.convert("HSV").split()
    around = photo.filter(ImageFilter.BoxBlur(3))
    rough = over(strongest(ImageChops.difference(photo, around)), 14)
    other = ImageChops.lighter(over(saturation, 30), rough)
    return large_parts(ImageChops.subtract(over(value, 125), other), 0.1)


def _sheet(paper: Image.Image) -> Image.Image:
    """All that has paper on two sides of it, which leaves out the table and the sheet's edge."""
    across = _spanned(paper)
    down = _spanned(paper.transpose(Image.Transpose.TRANSPOSE))
    return grown(ImageChops.lighter(across, down.transpose(Image.Transpose.TRANSPOSE)), -4)


def _spanned(mask: Image.Image) -> Image.Image:
    pixels, width = mask.tobytes(), mask.width
    rows = ((row, row + width) for row in range(0, len(pixels), width))
    runs = ((pixels.find(255, *row), pixels.rfind(255, *row) + 1) for row in rows)
    return mask_of((run for run in runs if run[1]), mask.size)


def _light_on(photo: Image.Image, paper: Image.Image) -> Image.Image:
    """A tiny picture of the sheet as it would be with nothing drawn on it."""
    bare = photo.copy()
    bare.putalpha(paper)
    usual = tuple(ImageStat.Stat(photo, paper).median)
    light = Image.new("RGB", (1, 1), usual)
    for cells in (4, 12, 40):  # Where a cell has no paper, the coarser picture shows through.
        size = cells, cells
        finer = bare.resize(size, Image.Resampling.BOX)  # Pillow weighs colours by their alpha.
        light = light.resize(size, Image.Resampling.BILINEAR)
        light.paste(finer.convert("RGB"), mask=over(finer.getchannel("A"), 80))
    return light


def _whitened(photo: Image.Image, light: Image.Image) -> Image.Image:
    lights = light.resize(photo.size, Image.Resampling.BILINEAR).split()
    channels = [
        ImageMath.lambda_eval(lambda it: it["seen"] * 264 / it["light"], seen=seen, light=lit)
        for seen, lit in zip(photo.split(), lights, strict=True)
    ]
    return Image.merge("RGB", [channel.convert("L") for channel in channels])
