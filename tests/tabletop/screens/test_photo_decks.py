import threading

import pytest

from tabletop.content import pictures
from tabletop.storage import library
from tests.support.samples import CARD, kind_named, png, write


@pytest.mark.parametrize(("button", "scene"), [("start", "Race"), ("how to play", "HowToPlay")])
def test_no_frame_waits_while_set_up_reads_a_decks_photos(window, monkeypatch, button, scene):
    folder, threads, read = library.folder_of(kind_named("kingkobold")), set(), pictures.read_header

    def spy(data):
        threads.add(threading.current_thread())
        return read(data)

    monkeypatch.setattr(pictures, "read_header", spy)
    write(folder / "a.png", png(4, 4))
    deck = write(folder / "a.toml", CARD + 'picture = "a.png"')
    player = window(speed="instant", settings={"files": {"kingkobold": str(deck)}})
    player.clicks("kingkobold", button)
    assert type(player.app.scene).__name__.startswith(scene)
    assert len(player.app.cache.images.album) == 1
    assert threads
    assert threading.main_thread() not in threads


def test_a_decks_tile_shows_the_card_with_her_own_picture(window):
    folder = library.folder_of(kind := kind_named("kingkobold"))
    write(folder / "a.png", png(4, 4))
    cards = "".join(CARD.replace("tailwind", name) for name in "abcde")
    write(folder / "a.toml", cards + CARD.replace("Tailwind", "Mine") + 'picture = "a.png"')
    player = window(speed="instant")
    player.app.navigate.to_workshop(kind)
    player.wait(0.3)
    assert "Mine" in [getattr(art, "title", None) for art in player.pictures()]
