"""What each test's window would make again, which would take longer than the tests do."""

import pickle

from tabletop.base.paths import shipped
from tabletop.content.pictures import shipped_picture
from tabletop.games.kingkobold import game
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.ui.paint.image_loader import ImageLoader
from tabletop.ui.paint.shapes import Cropped

MOST_PAINTINGS = 60
SPRITES, BOARDS, PAINTINGS = {}, {}, {}


def share_between_tests(monkeypatch):
    for method in ("whole", "working_copy"):
        monkeypatch.setattr(ImageLoader, method, decoded_once(getattr(ImageLoader, method)))
    monkeypatch.setattr(game, "load_board", read_once(game.load_board))
    for drawing, content in ((LandPicture, of_land), (Cropped, of_crop)):
        monkeypatch.setattr(drawing, "render", painted_once(drawing.render, content))


def decoded_once(decode):
    def cached(images, name, *rest, **options):
        if not shipped_picture(name):
            return decode(images, name, *rest, **options)
        key = decode, name, rest, *options.values(), images.halved
        if key not in SPRITES:
            SPRITES[key] = decode(images, name, *rest, **options)
        return SPRITES[key]

    return cached


def read_once(load):
    def cached(path, album):
        if path.parent != shipped("maps"):
            return load(path, album)
        if path not in BOARDS:
            BOARDS[path] = pickle.dumps(load(path, album))
        return pickle.loads(BOARDS[path])

    return cached


def of_land(land):
    board = land.layout.board
    if all(map(shipped_picture, {tile.picture for tile in board.land.tiles})):
        return land.content
    return None


def of_crop(crop):
    return crop if shipped_picture(crop.name) else None


def painted_once(render, content):
    """`content` tells two drawings apart, and is None for one that has a user's picture."""

    def cached(drawing, cache, size, scale):
        if not (shown := content(drawing)):
            return render(drawing, cache, size, scale)
        key = shown, size, scale, cache.images.halved
        PAINTINGS[key] = PAINTINGS.pop(key, None) or render(drawing, cache, size, scale)
        if len(PAINTINGS) > MOST_PAINTINGS:
            del PAINTINGS[next(iter(PAINTINGS))]
        return PAINTINGS[key].copy()

    return cached
