"""Writes a booklet as a PDF of pictures and lines."""

import io
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pydyf
from pygame import Surface

from tabletop import PRODUCT
from tabletop.base.errors import BadFileError
from tabletop.base.files import write_whole
from tabletop.base.sliced import Sliced
from tabletop.screens.printing.booklet import Booklet
from tabletop.screens.printing.page import Page, Placed
from tabletop.screens.printing.press import Press
from tabletop.ui.paint.box import Box

POINTS = 72 / 25.4
QUALITY = 88
TAB_GREY = 0.88, 0.88, 0.88


def _anywhere(placed: Placed) -> Placed:
    return placed._replace(box=Box(0, 0, *placed.box.size))


def _as_jpeg(picture: Surface) -> pydyf.Stream:
    """On white. Pillow lets go of the GIL for this, and pygame would not."""
    from PIL import Image

    # The masks say the order of a pixel's bytes, lowest first.
    order = "BGR" if picture.get_masks()[0] > picture.get_masks()[2] else "RGB"
    mode, raw = ("RGBA", f"{order}A") if picture.get_masks()[3] else ("RGB", f"{order}X")
    pixels = Image.frombytes(mode, picture.size, picture.get_buffer().raw, "raw", raw)
    sheet = Image.new("RGB", picture.size, "white")
    sheet.paste(pixels, mask=pixels if mode == "RGBA" else None)
    sheet.save(data := io.BytesIO(), "jpeg", quality=QUALITY)
    facts = {"Type": "/XObject", "Subtype": "/Image", "Filter": "/DCTDecode"}
    form = {"Width": sheet.width, "Height": sheet.height, "BitsPerComponent": 8}
    return pydyf.Stream([data.getvalue()], {**facts, **form, "ColorSpace": "/DeviceRGB"})


def _contents(page: Page, names: Mapping[Placed, str]) -> pydyf.Stream:
    stream = pydyf.Stream(compress=True)
    stream.set_matrix(POINTS, 0, 0, -POINTS, 0, page.box.h * POINTS)
    for placed in page.pictures:
        box = placed.box
        stream.push_state()
        stream.set_matrix(box.w, 0, 0, -box.h, box.x, box.bottom)
        stream.draw_x_object(names[_anywhere(placed)])
        stream.pop_state()
    stream.set_line_width(0.25)
    stream.set_color_rgb(*TAB_GREY)
    for (start, *rest), kind in page.lines:
        stream.set_dash([1.5, 1.5] if kind == "fold" else [], 0)
        stream.move_to(*start)
        for point in rest:
            stream.line_to(*point)
        stream.fill_and_stroke() if kind == "tab" else stream.stroke()
    return stream


def _finished(booklet: Booklet, images: Mapping[Placed, pydyf.Stream]) -> bytes:
    pdf, names = pydyf.PDF(), {placed: f"P{number}" for number, placed in enumerate(images)}
    for image in images.values():
        pdf.add_object(image)
    pictures = pydyf.Dictionary({names[placed]: i.reference for placed, i in images.items()})
    pdf.add_object(resources := pydyf.Dictionary({"XObject": pictures}))
    for page in booklet.pages:
        pdf.add_object(contents := _contents(page, names))
        entries = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, page.box.w * POINTS, page.box.h * POINTS]),
            "Contents": contents.reference,
            "Resources": resources.reference,
        }
        pdf.add_page(pydyf.Dictionary(entries))
    pdf.info["Title"] = pydyf.String(PRODUCT)
    duplex = "/DuplexFlipLongEdge" if booklet.choices.two_sided else "/Simplex"
    pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None", "Duplex": duplex})
    pdf.write(output := io.BytesIO(), version=b"1.7")
    return output.getvalue()


def make_pdf(
    booklet: Booklet, press: Press, report: Callable[[float], None] = lambda done: None
) -> Sliced[bytes]:
    """Each picture is stored once, however many pages show it."""
    wanted = dict.fromkeys(_anywhere(each) for page in booklet.pages for each in page.pictures)
    work = sum(placed.box.w * placed.box.h for placed in wanted)
    images, done, size = {}, 0.0, None
    # The parts of one painting are of one size. With nothing between them, it is painted once.
    for placed in sorted(wanted, key=lambda placed: placed.box.size):
        if placed.box.size != size:  # Or all the cards' art would be held while a board is painted.
            press.forget()
        picture, size = (yield from press.picture(placed)), placed.box.size
        images[placed] = yield from press.elsewhere(partial(_as_jpeg, picture))
        done += placed.box.w * placed.box.h
        report(done / work)
    return (yield from press.elsewhere(partial(_finished, booklet, images)))


def write_pdf(pdf: bytes, out: Path) -> None:
    try:
        write_whole(out, pdf)
    except (OSError, ValueError) as error:
        raise BadFileError(out, error if isinstance(error, OSError) else str(error)) from error
