"""A deck with what a player brings: a phone's photo, a drawing in each format, a Cyrillic title.

The build writes it with the whole of Pillow, and the game reads it with the part that it ships.
"""

from pathlib import Path

GAME = "kingkobold"
NAME = "Оля"
FORMATS = ("png", "gif", "bmp", "tiff", "webp")
PHOTO = "photo.jpg"
PLACE = "Private Lane"  # In the photo's GPS tags.
RED, GREEN = (220, 30, 30), (30, 200, 30)


def write(folder: Path) -> Path:
    """Upright and in their true colours, all its pictures are tall, and red above green."""
    from PIL import ExifTags, Image

    upright = Image.new("RGB", (1200, 1600), GREEN)
    upright.paste(RED, (0, 0, 1200, 800))
    for suffix in FORMATS:
        upright.resize((60, 80)).save(folder / f"drawing.{suffix}")
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = 6
    tags[ExifTags.IFD.GPSInfo] = {
        ExifTags.GPS.GPSLatitude: (52.0, 13.0, 0.0),
        ExifTags.GPS.GPSMapDatum: PLACE,
    }
    sideways = Image.merge("RGB", upright.transpose(Image.Transpose.ROTATE_90).split()[::-1])
    sideways.save(folder / PHOTO, exif=tags, icc_profile=_profile_with_red_and_blue_swapped())

    lines = []
    for file in (PHOTO, *(f"drawing.{suffix}" for suffix in FORMATS)):
        lines += ["[[card]]", f'id = "{Path(file).suffix[1:]}"', f'title = "{NAME}"']
        lines += [f'picture = "{file}"', 'effects = [{ kind = "move", squares = 1 }]']
    deck = folder / "own.toml"
    deck.write_text("\n".join(lines), encoding="utf-8")
    return deck


def _profile_with_red_and_blue_swapped() -> bytes:
    from PIL import ImageCms

    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red, blue = profile.index(b"rXYZ"), profile.index(b"bXYZ")
    swapped = bytearray(profile.replace("sRGB".encode("utf-16-be"), "BGR ".encode("utf-16-be")))
    swapped[red], swapped[blue] = profile[blue], profile[red]
    return bytes(swapped)
