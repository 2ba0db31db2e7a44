"""Choosing what to print."""

import threading

import pytest

from tabletop.base.paths import home
from tabletop.base.sliced import run_to_end
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.screens.printing.press import Press
from tabletop.storage import library
from tabletop.storage.library import Item
from tests.support.booklets import booklet_of, sheets_of
from tests.support.disks import full_disk
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.print_tour import open_print_dialog, settle
from tests.support.samples import CARD, COURSE, kind_named, tmx, write


@pytest.fixture
def board():
    return Item(kind_named("board"), write(home() / "boards/Road.tmx", tmx(COURSE)))


@pytest.fixture
def deck():
    return Item(kind_named("kingkobold"), write(home() / "decks/kingkobold/Wind.toml", CARD))


@pytest.fixture
def player(window, board):
    return window(speed="instant", settings={"files": {"board": board.name}})


def parts(dialog):
    return {section.title: len(section.sheets) for section in dialog.booklet.sections}


def test_it_starts_from_the_item_and_the_last_set_up_and_writes_what_it_shows(player, board, deck):
    dialog = open_print_dialog(player, deck)
    assert list(dialog.items.values()) == [board, deck]
    player.clicks(("paper", "letter"), ("two_sided", False))
    settle(player)
    sheets = len(dialog.booklet.sheets)
    player.clicks("make the pdf")
    settle(player)
    pdf = (home() / "prints/Road + Wind.pdf").read_bytes()
    assert player.offers("open it")
    assert pdf.count(b"/Type /Page/") == sheets
    assert b"/MediaBox [0 0 612" in pdf


def test_either_is_printed_alone_but_never_neither(player, board, deck):
    dialog = open_print_dialog(player, deck)
    for key, has_board, has_cards in [
        (("board", None), False, True),
        (("deck", None), True, False),
        (("board", board.name), True, False),
        (("deck", deck.name), True, True),
    ]:
        player.clicks(key)
        settle(player)
        assert ("Board" in parts(dialog), "Cards" in parts(dialog)) == (has_board, has_cards)


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_another_deck_is_chosen_without_a_mouse(player, deck, press):
    dialog = open_print_dialog(player, deck)
    without_a_mouse(player, press)
    player.clicks(("deck", library.items(deck.kind)[0].name))
    settle(player)
    assert parts(dialog)["Cards"] == 8


def test_a_faulty_file_is_named_and_can_be_left_out(player, board, deck):
    write(board.path, "<map")
    dialog = open_print_dialog(player, deck)
    assert dialog.trouble.startswith(str(board.path))
    assert not player.offers("make the pdf")
    player.clicks(("board", None))
    settle(player)
    assert player.offers("make the pdf")


def test_a_full_disk_is_told_of_and_no_earlier_set_is_replaced(player, deck):
    earlier = write(home() / "prints/Wind.pdf", "mine")
    dialog = open_print_dialog(player, deck)
    player.clicks(("board", None))
    settle(player)
    with full_disk():
        player.clicks("make the pdf")
        settle(player)
    assert "Wind" in dialog.trouble
    player.clicks("make the pdf")
    settle(player)
    assert earlier.read_text() == "mine"
    assert dialog.file.read_bytes().startswith(b"%PDF")


def test_frames_go_on_while_the_land_is_painted(monkeypatch):
    let_go, render = threading.Event(), LandPicture.render
    monkeypatch.setattr(LandPicture, "render", lambda *given: let_go.wait(30) and render(*given))
    press = Press({}, sharp=False, waits=False)
    work = press.proof([sheets_of(booklet_of("kingkobold"), "Board")[0].front], 1, 1)
    for _ in range(20):
        next(work)
    let_go.set()
    assert run_to_end(work).get_at((100, 100)) != (255, 255, 255)
    press.close()


def test_paper_ink_and_sides_are_remembered_but_not_what_was_left_out(player, board, deck):
    open_print_dialog(player, deck)
    for key in (("board", None), ("paper", "letter"), ("two_sided", False), ("low_ink", True)):
        player.clicks(key)
        settle(player)
    player.clicks("back")
    assert open_print_dialog(player, board).choices == ("letter", False, True, None)
