import errno
import unicodedata
from pathlib import Path

import pytest

from tabletop.base.errors import BadFileError
from tabletop.base.files import found_from, read_bytes
from tests.support.polish import speak_polish
from tests.support.samples import refusal, write

DECOMPOSED = unicodedata.normalize("NFD", "Żółw.png")


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (DECOMPOSED, "Żółw.png"),
        ("Żółw.png", DECOMPOSED),
        (f"Art/{DECOMPOSED}", "art\\żÓŁw.PNG"),
        ("sheep.png", "sheep"),
        ("Screenshot at 9.41\u202fAM.png", "Screenshot at 9.41 AM.png"),
        ("sheep.png.PNG", "sheep.png"),
    ],
)
def test_a_file_is_found_by_a_name_that_can_mean_no_other(tmp_path, stored, typed):
    write(tmp_path / stored, "this one")
    write(tmp_path / "sheep.xcf", "another")
    assert found_from(tmp_path, typed, (".png", ".jpg")).read_text() == "this one"


@pytest.mark.parametrize(
    ("stored", "typed", "near"),
    [
        (["sheep.jpg", "sheep.toml"], "sheep.png", "sheep.jpg"),
        (["sheep.png", "cow.png"], "shep.png", "sheep.png"),
        (["sheep.png", "sheep.webp"], "sheep", "sheep.png"),
        (["deck.toml.txt"], "deck.toml", "deck.toml.txt"),
        (["cow.png", "cat.toml"], "cat.png", None),
    ],
)
def test_a_missing_file_is_told_with_the_nearest_name(tmp_path, stored, typed, near):
    for name in stored:
        write(tmp_path / name, "")
    why = refusal(read_bytes, found_from(tmp_path, typed, (".png", ".webp")), 100)
    assert why == "no such file or directory" + (f'; did you mean "{near}"?' if near else "")


@pytest.mark.parametrize(
    ("error", "english", "polish"),
    [
        (OSError(errno.EACCES, "Access is denied"), "permission denied", "brak uprawnień"),
        (OSError(9999, "Odd"), "odd (system error 9999)", "błąd systemu nr 9999"),
    ],
)
def test_the_systems_error_is_worded_by_its_number(error, english, polish):
    assert BadFileError(Path("a"), error).cause == english
    speak_polish()
    assert BadFileError(Path("a"), error).cause == polish
