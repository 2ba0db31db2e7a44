"""A PDF of pictures and cut marks. Everything is in millimetres, from a page's top left."""

import io
from collections.abc import Iterable

import pydyf
import pygame
from pygame import Surface

from tabletop import PRODUCT
from tabletop.ui.paint.box import Box, Point

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
POINTS = 72 / 25.4
MARK, MARK_GAP = 3.5, 0.8


class Page:
    def __init__(self, size: Point) -> None:
        self.box = Box(0, 0, *size)
        self.stream = pydyf.Stream(compress=True)
        self.stream.set_matrix(POINTS, 0, 0, -POINTS, 0, size[1] * POINTS)
        self.stream.set_line_width(0.2)

    def put(self, picture: str, box: Box) -> None:
        self.stream.push_state()
        self.stream.set_matrix(box.w, 0, 0, -box.h, box.x, box.bottom)
        self.stream.draw_x_object(picture)
        self.stream.pop_state()

    def line(self, start: Point, end: Point, fold: bool = False) -> None:
        self.stream.set_dash([1.5, 1.5] if fold else [], 0)
        self.stream.move_to(*start)
        self.stream.line_to(*end)
        self.stream.stroke()

    def cut_marks(self, xs: Iterable[float], ys: Iterable[float], area: Box) -> None:
        """In the margin, at both ends of each cut through the area."""
        near, far = MARK_GAP, MARK_GAP + MARK
        for x in xs:
            self.line((x, area.y - far), (x, area.y - near))
            self.line((x, area.bottom + near), (x, area.bottom + far))
        for y in ys:
            self.line((area.x - far, y), (area.x - near, y))
            self.line((area.right + near, y), (area.right + far, y))


class Document:
    def __init__(self, paper: str) -> None:
        self.size = SIZES[paper]
        self.pages: list[Page] = []
        self._pdf = pydyf.PDF()
        self._pictures = pydyf.Dictionary()

    def page(self, landscape: bool = False) -> Page:
        self.pages.append(Page(self.size[::-1] if landscape else self.size))
        return self.pages[-1]

    def picture(self, surface: Surface) -> str:
        """Stored once, however many pages show it."""
        sheet = Surface(surface.size, 0, 24)
        sheet.fill("white")
        sheet.blit(surface)
        pygame.image.save(sheet, data := io.BytesIO(), "jpg")
        facts = {"Type": "/XObject", "Subtype": "/Image", "Filter": "/DCTDecode"}
        form = {"Width": sheet.width, "Height": sheet.height, "BitsPerComponent": 8}
        image = pydyf.Stream([data.getvalue()], {**facts, **form, "ColorSpace": "/DeviceRGB"})
        self._pdf.add_object(image)
        self._pictures[name := f"P{len(self._pictures)}"] = image.reference
        return name

    def finished(self) -> bytes:
        pdf, resources = self._pdf, pydyf.Dictionary({"XObject": self._pictures})
        pdf.add_object(resources)
        for page in self.pages:
            pdf.add_object(page.stream)
            entries = {
                "Type": "/Page",
                "Parent": pdf.pages.reference,
                "MediaBox": pydyf.Array([0, 0, page.box.w * POINTS, page.box.h * POINTS]),
                "Contents": page.stream.reference,
                "Resources": resources.reference,
            }
            pdf.add_page(pydyf.Dictionary(entries))
        pdf.info["Title"] = pydyf.String(PRODUCT)
        pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
        pdf.write(output := io.BytesIO())
        return output.getvalue()
