from tabletop.base.paths import shipped
from tabletop.content.pictures import picture_size
from tests.support.paths import FIXTURES


def test_every_picture_that_a_released_save_may_name_is_still_there():
    for name in (FIXTURES / "picture-names-1.txt").read_text().split():
        assert min(picture_size(name, {})) > 0


def test_sprites_are_lossless_webp_but_for_the_medallions():
    files = [file for file in shipped("assets/sprites").glob("*/*") if file.suffix != ".jpg"]
    files = [file for file in files if file.parent.name not in ("badges", "players", "rivals")]
    assert [file.name for file in files if file.read_bytes()[8:16] != b"WEBPVP8L"] == ["icon.png"]


def test_the_pictures_of_maps_are_png_which_every_tiled_reads():
    assert all(file.read_bytes()[:4] == b"\x89PNG" for file in shipped("maps/images").iterdir())
