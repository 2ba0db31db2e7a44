"""Runs inside a frozen or installed game: loads all that it ships, prints, and plays both games.

The game itself plays on without a picture or a sound, so the files are compared with an inventory
that was made from the source. The verdict goes to a file, as there may be no console.
"""

import hashlib
import importlib
import io
import json
import math
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import pygame

import own_deck
from selfcheck_clicks import CheckError
from selfcheck_play import play_all
from tabletop import cli
from tabletop.base.paths import home, shipped

VERDICT = "self-check.json"


def main(inventory_file: Path) -> int:
    inventory = json.loads(inventory_file.read_bytes())
    done: list[str] = []
    failure = None
    try:
        done.append(compare(inventory["files"]))
        for module in inventory["modules"]:
            importlib.import_module(module)
        done.append(f"imported {len(inventory['modules'])} modules")
        done.extend(_load(list(inventory["files"])))
        done.append(draw_name(own_deck.NAME))
        done.append(read_pictures(Path(inventory["deck"])))
        done.append(print_deck(Path(inventory["deck"])))
        done.extend(play_all(Path(inventory["deck"]).with_name(own_deck.PHOTO)))
    except CheckError as error:
        failure = str(error)
    except Exception:
        failure = traceback.format_exc()
    home().mkdir(parents=True, exist_ok=True)
    verdict = {"done": done, "failure": failure, "data": str(shipped(""))}
    (home() / VERDICT).write_text(json.dumps(verdict), encoding="utf-8")
    return 1 if failure else 0


def fingerprint(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def compare(files: Mapping[str, str]) -> str:
    faults = [
        f"{name} {'differs from the source' if shipped(name).is_file() else 'is missing'}"
        for name, expected in files.items()
        if not shipped(name).is_file() or fingerprint(shipped(name)) != expected
    ]
    if faults:
        raise CheckError("\n".join(faults))
    return f"found all {len(files)} data files"


def _load(names: list[str]) -> Iterator[str]:
    import pygame

    from tabletop.cli.inspect import check
    from tabletop.content.letters.typefaces import FONT_FILES

    pygame.font.init()
    pygame.mixer.init(44100)
    kinds: dict[str, tuple[tuple[str, ...], Callable[[Path], object]]] = {
        "pictures": ((".png", ".jpg", ".webp"), pygame.image.load),
        "sounds": ((".ogg",), pygame.mixer.Sound),
        "clips of speech": ((".opus",), pygame.mixer.Sound),
        "decks, missions and maps": ((".toml", ".tmx"), check),
    }
    for kind, (suffixes, load) in kinds.items():
        files = [shipped(name) for name in names if name.endswith(suffixes)]
        for file in files:
            try:
                load(file)
            except Exception as error:
                raise CheckError(f"{file} can't be loaded: {error}") from error
        yield f"loaded {len(files)} {kind}"
    for face in (*FONT_FILES, None):  # The crash window uses pygame's own.
        pygame.font.Font(face, 30).render("Zażółć gęślą", True, "black")
    yield f"loaded {len(FONT_FILES)} fonts, and pygame's own"
    pygame.mixer.quit()
    importlib.import_module("pygame.scrap")  # Only a paste would miss it.


def draw_name(name: str) -> str:
    """A letter that a font lacks comes out blank, or as the same box as every other."""
    from tabletop.content.letters.typefaces import TYPEFACES
    from tabletop.ui.paint.render_cache import RenderCache
    from tabletop.ui.paint.typesetting import Style

    cache = RenderCache()
    for face in TYPEFACES:
        drawn = [cache.text(c, Style(face, 40, "#000000"), 1, None, None, "left") for c in name]
        shapes = {pygame.image.tobytes(one, "RGBA") for one in drawn if one.get_bounding_rect()}
        if len(shapes) != len(set(name)):
            raise CheckError(f"the typeface {face} can't draw {name!a}")
    # These need the libraries for right-to-left text. Their fonts are the system's, if it has any.
    cache.text("שרה 5 李 🐉", Style("plain", 40, "#000000"), 1, None, None, "left")
    cache.images.close()
    return f"drew a Cyrillic name in {len(TYPEFACES)} typefaces"


def read_pictures(deck: Path) -> str:
    """As a save would hold them, and a host send them."""
    from tabletop.play.game import game_named

    kit = game_named(own_deck.GAME).load_kit(None, deck)
    for card in kit.deck.card:
        data = kit.pictures[card.picture]
        picture = pygame.image.load(io.BytesIO(data))
        width, height = picture.size
        if width > height:
            raise CheckError(f"the {card.id} picture lies on its side")
        for y, colour in ((height // 4, own_deck.RED), (3 * height // 4, own_deck.GREEN)):
            if math.dist(picture.get_at((width // 4, y))[:3], colour) > 30:
                raise CheckError(f"the {card.id} picture is upside down, or in the wrong colours")
        if b"Exif" in data or own_deck.PLACE.encode() in data:
            raise CheckError(f"the {card.id} picture still tells where it was taken")
    return f"read a photo upright and without its GPS tags, and {len(own_deck.FORMATS)} drawings"


def print_deck(deck: Path) -> str:
    out = deck.with_suffix(".pdf")
    if cli.main(["print", own_deck.GAME, str(out), "--deck", str(deck)]):
        raise CheckError("it can't print")
    pdf = out.read_bytes()
    pages, pictures = pdf.count(b"/MediaBox"), pdf.count(b"/DCTDecode")
    whole = pdf.startswith(b"%PDF-") and pdf.rstrip().endswith(b"%%EOF")
    if not (whole and pages > 2 and pictures > len(own_deck.FORMATS)):
        raise CheckError(f"{out} is not a whole PDF of the cards and the board")
    return f"printed a PDF of {pages} pages"


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
