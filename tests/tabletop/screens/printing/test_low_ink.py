"""A set of outlines."""

import pytest
from pygame import Surface, draw, transform

from tabletop.play.game import game_named
from tabletop.screens.printing.line_art import traced, veil
from tests.support.booklets import (
    AFTER_HOURS,
    booklet_of,
    ink,
    pictures_of,
    sheets_of,
    shipped_kit,
)
from tests.support.samples import CARD, COURSE, png, tmx, write
from tests.support.text_faults import contrast, watching_text


def untinted(cover, top):
    pass


def test_a_thin_dark_line_stays_and_a_dark_area_is_left_white():
    picture = Surface((2000, 300))  # Of several bands.
    picture.fill("#35b6f2")
    draw.rect(picture, "#2e1a2b", (50, 0, 6, 300))
    draw.rect(picture, "#2e1a2b", (200, 50, 200, 200))
    lines = traced(picture, 10, untinted)
    assert all(lines.get_at((53, y)).r < 80 for y in range(300))
    assert lines.get_at((300, 150)) == lines.get_at((100, 150)) == (255, 255, 255)
    assert lines.get_at((200, 150)).r < 200
    tinted = traced(picture, 10, lambda cover, top: cover.fill(veil(255)))
    assert tinted.get_at((100, 150)) == picture.get_at((100, 150))


def test_the_soft_borders_of_an_enlarged_drawing_are_traced():
    drawing = Surface((10, 4), 0, 32)
    drawing.fill("white")
    drawing.fill("#5aa0e0", (5, 0, 5, 4))
    lines = traced(transform.smoothscale(drawing, (120, 48)), 24, untinted, blur=3)
    assert min(lines.get_at((x, 24)).r for x in range(120)) < 200


@pytest.mark.parametrize(("game", "deck"), [("kingkobold", None), ("bomba", AFTER_HOURS)])
def test_cards_take_a_fraction_of_the_ink_and_keep_every_word_dark(game, deck):
    def sheet(low_ink):
        booklet = booklet_of(game, shipped_kit(game, deck), low_ink=low_ink)
        with watching_text() as texts:
            return [ink(side) for side in pictures_of(sheets_of(booklet, "Cards")[-3], {})], texts

    (fronts, backs), usual_texts = sheet(False)
    (low_fronts, low_backs), texts = sheet(True)
    assert 0 < low_fronts < fronts / 2
    assert 0 < low_backs < backs / 6
    assert [text.words for text in texts] == [text.words for text in usual_texts]
    assert all(contrast(text.style.colour, "white") > 4.5 for text in texts)


@pytest.mark.parametrize(("low_ink", "least", "most"), [(False, 0.2, 1), (True, 0.001, 0.1)])
def test_a_board_on_a_drawing_is_printed(tmp_path, low_ink, least, most):
    write(tmp_path / "drawing.png", png(1100, 400, b"\x20\x20\x80"))
    drawing = '<imagelayer offsety="-150"><image source="drawing.png"/></imagelayer>'
    files = write(tmp_path / "a.tmx", tmx(COURSE, drawing)), write(tmp_path / "a.toml", CARD)
    kit = game_named("kingkobold").load_kit(*files)
    sheet = sheets_of(booklet_of("kingkobold", kit, low_ink=low_ink), "Board")[0]
    assert least < ink(*pictures_of([sheet.front], kit.pictures)) < most
