"""Makes the copy of a user's picture that the game keeps: small, in sRGB, and with no metadata.

Pillow is slow to import, so `pictures` imports this late.
"""

import io
import math
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageColor

from tabletop.content import picture_bytes
from tabletop.content.picture_bytes import JPEG, JPEG_END, PNG, Area, Size

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
BAND_ROWS = 32
MOST_COLOURS_DRAWN = 4096  # A picture with more is taken for a photo.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # `pictures` has limits of its own, and words for them.
warnings.filterwarnings("ignore", module=r"PIL\.")  # Of odd metadata, which is dropped anyway.


class Original:
    """Only its header is read until `copy` or `pixels`, of which one can be called, once."""

    def __init__(self, data: bytes) -> None:
        exif = None
        if data.startswith(PNG):
            exif = dict(picture_bytes.png_chunks(data)).get(b"eXIf")
            data = picture_bytes.bare_png(data, also=(b"PLTE", b"tRNS", b"iCCP"))
        elif data.startswith(JPEG):
            data += JPEG_END  # So that one that was cut short shows what it has.
        self._data = data
        self._image = image = Image.open(io.BytesIO(data), formats=FORMATS)
        self.size: Size = image.size
        self.can_be_drafted = data.startswith(JPEG) and not image.info.get("progressive")
        self._profile = _profile(image)
        self.turn: Image.Transpose | None = None
        if image.format != "TIFF":  # Pillow turns those itself.
            with suppress(Exception):  # Damaged metadata costs only itself.
                tags = Image.Exif() if image.format == "PNG" else image.getexif()
                if exif:
                    tags.load(bytes(exif[8:-4]))
                self.turn = _UPRIGHT.get(tags.get(ExifTags.Base.Orientation, 1))

    def copy(self, size: Size, area: Area | None, clear: str | None, upright: bool) -> bytes:
        """`size` is before any turning, and `clear` is a colour to drop.

        An `area` is of a tile sheet, and a whole multiple of `size`. It is shrunk in blocks, so
        that no tile runs into the next.
        """
        turn = self.turn if upright else None
        shrunk = size != self.size
        if not (shrunk or clear or self._profile) and turn is None and (bare := self._bare()):
            self._reduced((1, 1), None, None)  # It must prove whole.
            return bare
        image = self.pixels(size, area, clear, upright)
        lossy = self._data.startswith(JPEG) or (
            self._image.format == "WEBP" and b"VP8L" not in self._data[:4096]
        )
        photo = lossy or (shrunk and not area and not image.getcolors(MOST_COLOURS_DRAWN))
        return encoded(image, photo)

    def pixels(
        self, size: Size, area: Area | None = None, clear: str | None = None, upright: bool = True
    ) -> Image.Image:
        """In RGB, or in RGBA if any of it is clear."""
        image = self._in_srgb(self._reduced(size, area, clear))
        if upright and self.turn is not None:
            image = image.transpose(self.turn)
        if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
            image = image.convert("RGB")
        image.info = {}
        return image

    def _bare(self) -> bytes | None:
        """The file's own pixels, if any decoder would give them their true colours."""
        image, data = self._image, self._data
        bare = None
        if data.startswith(JPEG) and image.mode in ("RGB", "L"):
            bare = picture_bytes.bare_jpeg(data)
        elif data.startswith(PNG) and "transparency" not in image.info:
            bare = picture_bytes.bare_png(data, also=(b"PLTE",))
        return bare if bare and picture_bytes.is_plain(bare) else None

    def _reduced(self, size: Size, area: Area | None, clear: str | None) -> Image.Image:
        """A band at a time, as a large picture would take hundreds of megabytes at once."""
        left, top, right, bottom = area or (0, 0, *self.size)
        ratio = min((right - left) / size[0], (bottom - top) / size[1])
        drafted = 1
        if self._data.startswith(JPEG) and not clear:
            by = math.gcd(round(ratio), 8) if area else int(ratio)
            wanted = max(1, self.size[0] // by), max(1, self.size[1] // by)
            if draft := self._image.draft(self._image.mode, wanted):
                drafted = round(self.size[0] / draft[1][2])
        exact = (right - left) / drafted, (bottom - top) / drafted
        left, top, right, bottom = (math.ceil(n / drafted) for n in (left, top, right, bottom))
        step = max(
            1, round(ratio / drafted) if area else min(BAND_ROWS, int(ratio / drafted / 1.5))
        )
        small: Image.Image | None = None
        for y, band in self._bands(step * math.ceil(BAND_ROWS / step)):
            first, last = max(top, y), min(bottom, y + band.height)
            if first < last:
                part = _plain(band, clear).reduce(step, (left, first - y, right, last - y))
                small = small or Image.new(part.mode, (part.width, -((top - bottom) // step)))
                small.paste(part, (0, (first - top) // step))
        assert small
        box = 0, 0, exact[0] / step, exact[1] / step
        return small.resize(size, Image.Resampling.LANCZOS, box)

    def _bands(self, rows: int) -> Iterator[tuple[int, Image.Image]]:
        image, data = self._image, self._data
        # Of eight bits, and not interlaced. With a palette, it takes little room even whole.
        if data.startswith(PNG) and (data[24], data[28]) == (8, 0) and image.mode != "P":
            yield from _png_bands(data, image, rows)
        else:
            for y in range(0, image.height, rows):
                yield y, image.crop((0, y, image.width, min(image.height, y + rows)))

    def _in_srgb(self, image: Image.Image) -> Image.Image:
        if profile := self._profile:
            grey = profile.profile.xcolor_space == "GRAY"
            inks = image if image.mode == "CMYK" else image.convert("L" if grey else "RGB")
            with suppress(ImageCms.PyCMSError):  # The profile is not one for such a picture.
                srgb = ImageCms.createProfile("sRGB")
                if true := ImageCms.profileToProfile(inks, profile, srgb, outputMode="RGB"):
                    if image.mode == "RGBA":
                        true.putalpha(image.getchannel("A"))
                    return true
        return image.convert("RGB") if image.mode == "CMYK" else image


def encoded(image: Image.Image, photo: bool) -> bytes:
    saved = io.BytesIO()
    if photo and image.mode == "RGB":
        image.save(saved, "JPEG", quality=88, subsampling=0)
    else:
        image.save(saved, "PNG")
    return saved.getvalue()


def _profile(image: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """The one that says what its numbers mean, unless that is sRGB."""
    with suppress(KeyError, TypeError, OSError, ImageCms.PyCMSError):
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
        if not (profile.profile.profile_description or "").startswith("sRGB"):
            return profile
    return None


def _png_bands(data: bytes, image: Image.Image, rows: int) -> Iterator[tuple[int, Image.Image]]:
    """Pillow decodes only a whole PNG, so each band is handed to it as a picture of its own."""
    pieces = picture_bytes.png_stream(data)
    stream, (width, height) = zlib.decompressobj(), image.size
    # A row is stored as its difference from the row above, so that one goes first, unfiltered.
    above = bytes(width * len(image.getbands()))
    for y in range(0, height, rows):
        count = min(rows, height - y) + 1
        lines = bytearray(b"\0" + above)
        while lacking := count * (len(above) + 1) - len(lines):
            piece = stream.unconsumed_tail or next(pieces, b"")
            lines += (more := stream.decompress(piece, lacking))
            if not (piece or more):
                raise EOFError
        band = Image.frombytes(
            image.mode, (width, count), zlib.compress(lines, 0), "zip", image.mode
        )
        band.info = image.info
        above = band.crop((0, count - 1, width, count)).tobytes()
        yield y, band.crop((0, 1, width, count))


def _plain(band: Image.Image, clear: str | None) -> Image.Image:
    """In RGB, RGBA or CMYK, with eight bits to a channel."""
    if band.mode.startswith("I"):  # Converting sixteen-bit grey would clip it, not scale it.
        band = band.convert("I").point(lambda value: value / 257 + 0.5).convert("L")
    if clear or band.mode != "CMYK":
        mode = "RGBA" if clear or band.has_transparency_data else "RGB"
        band = band if band.mode == mode else band.convert(mode)
    if clear:
        key = Image.new("RGB", band.size, ImageColor.getrgb(clear))
        unlike = ImageChops.difference(band.convert("RGB"), key).point([0, *[255] * 255] * 3)
        band.paste(0, mask=unlike.convert("L").point([255, *[0] * 255]))
    return band
