"""The PDF that the command writes."""

import io
import re

import pytest
from PIL import Image, ImageStat

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.ui.land import LandPicture
from tests.support.samples import CARD, COURSE, png, spot, tmx, write


@pytest.fixture
def race(tmp_path):
    board = write(tmp_path / "a.tmx", tmx(spot(4, "star", 300) + spot(5, "square", 600)))
    dance = '[[card]]\nid = "dance"\ntitle = "Do a silly dance!"\npicture = "red.png"\n'
    write(tmp_path / "red.png", png(40, 30, b"\xff\x00\x00"))
    return "kingkobold", "--deck", write(tmp_path / "a.toml", CARD + dance), "--map", board


@pytest.fixture
def printed(command, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none at all")

    def run(game, *options):
        status, said, _ = command("print", game, tmp_path / "set.pdf", *options)
        pdf = (tmp_path / "set.pdf").read_bytes()
        assert status == 0
        assert said.endswith(f"{pages(pdf)} pages.\n")
        return pdf

    return run


def pictures(pdf):
    jpegs = re.findall(rb"stream\n(\xff\xd8.*?\xff\xd9)\nendstream", pdf, re.DOTALL)
    return [Image.open(io.BytesIO(jpeg)) for jpeg in jpegs]


def pages(pdf):
    return pdf.count(b"/Type /Page/")


def test_a_race_is_printed_for_both_sides_in_its_own_colours_with_no_display(printed, race):
    pdf = printed(*race, "--paper", "a4")
    assert pages(pdf) == 7
    assert b"/MediaBox [0 0 595.27" in pdf
    assert b"/DuplexFlipLongEdge" in pdf
    cards = [each for each in pictures(pdf) if each.height == 1039]
    assert len(cards) == 3  # With a blank one. Copies are stored once.
    red, _, blue = cards[1].getpixel((370, 430))
    assert (red > 240, blue < 20) == (True, True)


def test_a_duel_is_printed_on_letter(printed):
    pdf = printed(
        "bomba", "--paper", "letter", "--deck", shipped("assets/decks/starter-bomba.toml")
    )
    assert pages(pdf) == 20
    assert b"/MediaBox [0 0 612" in pdf


def test_a_board_is_painted_once_for_all_its_sheets(printed, race, tmp_path, monkeypatch):
    painted, render = [], LandPicture.render
    monkeypatch.setattr(LandPicture, "render", lambda *given: painted.append(1) or render(*given))
    write(tmp_path / "a.tmx", tmx(COURSE))
    assert pages(printed(*race, "--paper", "a4")) > 8
    assert len(painted) == 1


@pytest.mark.parametrize("only", ["board", "deck"])
def test_either_file_is_printed_alone_on_one_side_in_low_ink(printed, race, only):
    pdf = printed(*race, "--paper", "a4", "--only", only, "--one-sided", "--low-ink")
    assert pages(pdf) == {"board": 4, "deck": 3}[only]
    assert b"/Simplex" in pdf
    assert all(ImageStat.Stat(picture.convert("L")).mean[0] > 180 for picture in pictures(pdf))


def test_a_duel_has_no_board_to_print_alone(command, tmp_path):
    status, _, complaint = command("print", "bomba", tmp_path / "set.pdf", "--only", "board")
    assert status == 2
    assert "has no board" in complaint
