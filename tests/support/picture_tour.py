"""The picture dialog: ours, the folders, the crop and the pad."""

import shutil

from tabletop.base.paths import home
from tabletop.ui.paint.image_loader import shipped_in
from tests.support.own_photos import (
    CARD,
    as_users_home,
    drop_file,
    fill_with_photos,
    on_sheet,
    open_chooser,
)


def pictures(window):
    player, user = window(), home() / "user"
    drives = [user / "media" / name for name in ("A STICK WITH A LONG NAME", "SD", "Old", "Z")]
    for folder in (user / "Desktop", user / "Downloads", *drives):
        folder.mkdir(parents=True)
    photos = fill_with_photos(user / "Pictures")
    with as_users_home(user, drives[:1]):
        open_chooser(player, ours=shipped_in("kobold-cards")[:19], shape=CARD)
        yield player
        player.clicks(("way", "photo"))
        yield player
        player.clicks(("place", "pictures"))
        yield player
        player.clicks(("folder", "Empty"))
        yield player
        player.clicks("up")
        (photos / "Empty").rmdir()
        player.clicks(("folder", "Empty"))
        yield player
        player.clicks("up", ("photo", str(photos / "IMG_0001.HEIC")))
        yield player
        player.clicks("another", ("photo", str(photos / "phone-photo.jpg")))
        yield player
        player.clicks(("way", "draw"))
        player.drag(on_sheet(player, (0.2, 0.7), (0.4, 0.2), (0.6, 0.8), (0.8, 0.3)))
        yield player
        player.clicks("close")
    with as_users_home(user, drives):
        open_chooser(player, clear=True)
        yield player
        drop_file(player, photos / "monster.jpg")
        player.wait(0.2)
        yield player
        player.clicks(("way", "draw"))
        yield player
    shutil.rmtree(user)
