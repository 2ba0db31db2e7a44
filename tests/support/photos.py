"""Pictures as cameras and paint programs save them."""

import io
import struct

import pygame
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageStat

from tests.support.paths import FIXTURES

BROUGHT = FIXTURES / "brought"
SECRET = "51 North, 17 East"


def quarters(size):
    """Red and lime above, blue and white below."""
    image = Image.new("RGB", (2, 2))
    image.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)])
    return image.resize(size, Image.Resampling.NEAREST)


def exif(orientation=1):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = SECRET.encode()
    return tags.tobytes()


def saved(image, form, **options):
    image.save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def as_image(surface):
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def unlikeness(one, other):
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB"))).mean)


def display_p3():
    """An sRGB profile, given Display P3's name and primaries."""
    data = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (start,) = struct.unpack_from(">I", data, data.index(tag) + 4)
        struct.pack_into(">3i", data, start + 8, *(round(n * 65536) for n in xyz))
    return bytes(data).replace("sRGB".encode("utf-16-be"), "P3  ".encode("utf-16-be"))
