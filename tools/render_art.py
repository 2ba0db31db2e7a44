"""Render the SVG sources in art/ to the pictures that the game ships.

pygame's own SVG loader drops clip paths and filters, and resvg is too slow to run during play.
Usage: python tools/render_art.py [PART_OF_A_PATH ...]
"""

import gzip
import io
import sys
from fnmatch import fnmatch
from pathlib import Path

import resvg_py
from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from tools.palette import in_few_colours

ROOT = Path(__file__).resolve().parent.parent
ART = ROOT / "art"

# Pixels for each SVG unit: enough for the largest size at which a 4K window shows the sprite.
# The first pattern that matches counts.
DENSITY = {
    "map/*": 1.0,
    "poked/*": 1.0,  # Each takes the place of the map's sprite of the same name.
    "fights/land-*": 2.0,
    "fights/*": 1.6,
    "kobold/kobold-*": 3.0,
    "kobold/ui-*": 1.5,
    "kobold/arena": 2.6,
    "kobold/fight-cloud": 2.6,
    "bomba/fx_shockwave": 3.6,
    "bomba/fx_target": 3.4,
    "bomba/portrait_*_shocked": 1.3,
    "bomba/portrait_*_cross": 1.3,
    "bomba/portrait_*": 3.4,
    "bomba/card_frame_*": 3.0,
    "bomba/fx_glow_*": 1.0,
    "bomba/badge_*": 3.0,
    "bomba/ability_*": 3.0,
    "bomba/when_*": 3.0,
    "rivals/*_shocked": 1.1,
    "rivals/*": 2.2,
    "badges/*": 1.4,
    "players/*": 1.4,
    "*": 2.0,
}
# Opaque, screen-sized pictures decode several times faster as JPEG, in two sizes.
BACKDROPS = ("*/background_*", "*/backdrop*", "menu/cover-*")
# For each size, the quality and Pillow's chroma subsampling. At 4K, half the chroma doesn't show.
JPEG = {1: (90, 0), 2: (80, 2)}
BUSY, BUSY_JPEG = "galaxy/*", {1: (84, 2), 2: (70, 2)}  # Or each map would take over a megabyte.
# These are many, and no card or print shows them. They are lossy WebP wherever that is smaller.
LOSSY = (
    *("rivals/*", "badges/*", "players/*", "menu/far-away"),
    *("poked/*", "fights/*", "hats/*", "awards/*", "album/*", "cup/*", "story/*"),
)
# Tiled needs these at the map's size, and the game shows them larger too.
ALSO_DOUBLED = ("map/land", "map/terrain", "map/square-star", "map/square-arrow-teal")
# Debian's Tiled reads no WebP, and the systems' launchers want a PNG. All else is WebP.
AS_PNG = ("map/*", "menu/icon")
# Flat scenery looks the same in 256 colours, in a third of the bytes. Released pictures stay as
# they are, since a copy in a user's board is known by its bytes.
FEW_COLOURS = (
    "map/meadow-*",
    "map/wild-*",
    "map/cove-*",
    "map/frost-*",
    "map/cave-*",
    "map/square-arrows",
)
# Scaling mixes in the colour of clear pixels, and black ones would grey a white edge.
WHITE_RIMMED = (
    *("kobold/kobold-*", "kobold/rays", "kobold/chevron", "kobold/ui-turn-marker"),
    "hats/*",
)


def render(svg: str, density: float) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=density)
    return Image.open(io.BytesIO(bytes(png)))


def webp(
    picture: Image.Image, lossless: bool = False, quality: int = 90, exact: bool = True
) -> bytes:
    """`exact` keeps the colour of clear pixels."""
    file, method = io.BytesIO(), 4 if lossless else 6
    picture.save(file, "webp", lossless=lossless, quality=quality, exact=exact, method=method)
    return file.getvalue()


def export(source: Path) -> None:
    name = source.relative_to(ART).with_suffix("").as_posix()
    folder = "maps/images" if name.startswith("map/") else f"assets/sprites/{source.parent.name}"
    target = ROOT / folder / source.stem
    target.parent.mkdir(parents=True, exist_ok=True)
    data = source.read_bytes()
    svg = (gzip.decompress(data) if source.suffix == ".svgz" else data).decode("utf-8")
    if any(fnmatch(name, pattern) for pattern in BACKDROPS):
        for suffix, size in (("", 1), ("@2x", 2)):
            picture = render(svg, size).convert("RGB")
            quality, subsampling = (BUSY_JPEG if fnmatch(name, BUSY) else JPEG)[size]
            picture.save(
                f"{target}{suffix}.jpg", quality=quality, subsampling=subsampling, optimize=True
            )
        return
    density = next(value for pattern, value in DENSITY.items() if fnmatch(name, pattern))
    picture = render(svg, density)
    rimmed = any(fnmatch(name, pattern) for pattern in WHITE_RIMMED)
    if rimmed:
        picture.paste((255, 255, 255, 0), mask=picture.getchannel("A").point([255] + [0] * 255))
    if any(fnmatch(name, pattern) for pattern in FEW_COLOURS):
        picture = picture.quantize(256, Image.Quantize.FASTOCTREE)
    if any(fnmatch(name, pattern) for pattern in AS_PNG):
        picture.save(f"{target}.png", optimize=True)
    else:
        files = [webp(picture, lossless=True), webp(in_few_colours(picture), lossless=True)]
        if any(fnmatch(name, pattern) for pattern in LOSSY):
            quality = 65 if fnmatch(name, "fights/land-*") else 82  # It lies behind the fight.
            files.append(webp(picture, quality=quality, exact=rimmed))
        Path(f"{target}.webp").write_bytes(min(files, key=len))
    if name in ALSO_DOUBLED:
        Path(f"{target}@2x.webp").write_bytes(webp(in_few_colours(render(svg, 2)), lossless=True))


def main(parts: list[str]) -> None:
    for source in sorted(ART.glob("*/*.svg*")):
        if not parts or any(part in source.as_posix() for part in parts):
            export(source)


if __name__ == "__main__":
    main(sys.argv[1:])
