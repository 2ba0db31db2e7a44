"""Settings as people edit them: a bad one costs only itself, is named, and is not lost."""

import json
import shutil

import msgspec
import pytest

from tabletop.base.paths import home
from tabletop.i18n.translate import current_locale
from tabletop.play.seats import Seat
from tabletop.storage.settings import Settings, SettingsFile
from tests.support.paths import FIXTURES
from tests.support.polish import foreign_words, speak_polish
from tests.support.samples import write

GOOD = """{
  "language": "pl",
  "speed": "fast",
  "window": [800, 500],
  "house_rules": {"two_dice": true, "exact_finish": true},
  "name": "Łucja",
  "music_volume": 3,
  "large_text": true
}
"""
WANTED = msgspec.json.decode(GOOD, type=Settings)
# What is changed, what that costs, and what is said.
MISTAKES = [
    (
        '"fast"',
        '"fats"',
        {"speed": "normal"},
        'line 3: "speed" can\'t be "fats"; did you mean "fast"?',
    ),
    ('"fast"', '"fast', {"speed": "normal"}, 'line 3: the value of "speed" can\'t be read'),
    ('"fast"', "", {"speed": "normal"}, 'line 3: the value of "speed"'),
    ('"speed"', '"sped"', {"speed": "normal"}, 'line 3: there is no such key as "sped"; did you'),
    ('"speed":', '"speed"', {"speed": "normal"}, 'line 3: write each setting as "key": value'),
    ("500]", "500", {"window": None}, 'line 4: the value of "window"'),
    ("800, ", "", {"window": None}, 'line 4: "window" must be a list of 2 items'),
    ("true,", '"maybe",', {"house_rules": {"exact_finish": True}}, '"two_dice" must be true or'),
    ("two_dice", "two_dise", {"house_rules": {"exact_finish": True}}, 'did you mean "two_dice"?'),
    ("{", '{"seats": {"bomb": []},', {}, 'there is no such key as "bomb"; did you mean "bomba"?'),
    (
        "{",
        '{"files": {"bord": "a.tmx", "board": "b.tmx"},',
        {"files": {"board": "b.tmx"}},
        'there is no such key as "bord"; did you mean "board"?',
    ),
    ("true}", "true", {"house_rules": {}}, 'line 5: the value of "house_rules"'),
    (": 3", ": 30", {"music_volume": 6}, '"music_volume" must be a whole number from 0 to 10'),
    (": 3", ": 2,5", {"music_volume": 6}, 'line 7: the value of "music_volume"'),
    (
        "{",
        '{"address": "blue", "head_start": " Bleu",',
        {"address": "blue"},
        '"head_start" can\'t be "bleu"; did you mean "blue"?',
    ),
    ("{", '{"version": "one",', {}, '"version" must be a whole number'),
    ("{", '{"language": "en",', {}, 'line 2: "language" is there twice'),
    ('_text": true\n}\n', "_t", {"large_text": False}, "line 8: write each setting"),
]


def read(content):
    return SettingsFile(write(home() / "settings.json", content))


@pytest.mark.parametrize(("right", "wrong", "cost", "words"), MISTAKES)
def test_a_bad_value_costs_only_itself_and_is_named_in_either_language(right, wrong, cost, words):
    file = read(text := GOOD.replace(right, wrong, 1))
    assert file.values == msgspec.structs.replace(WANTED, **cost)
    assert words in file.notice()
    assert file.path.read_text(encoding="utf-8") == text
    speak_polish()
    assert foreign_words(file.notice(), file.path, GOOD, text) == set()


@pytest.mark.parametrize(
    ("right", "typed"),
    [
        ("true\n}", "true,\n}"),
        (",\n", "\n"),
        (",\n", ",,\n"),
        ("500]", "500,]"),
        (",\n", ", // Mine.\n"),
        ("true\n}", "true"),
        ('"', "'"),
        ('"pl"', "“pl”"),
        ('"speed": "fast"', "Speed = Fast"),
        ("true", "True"),
        ('"large_text": true', '"large text": "on"'),
        ("3", '"3"'),
    ],
)
def test_what_has_only_one_meaning_is_read(right, typed):
    file = read(GOOD.replace(right, typed))
    assert (file.values, file.notice()) == (WANTED, None)


def test_a_seats_kind_may_be_in_any_case_and_a_wrong_one_costs_only_that_games_seats():
    seats = {
        "bomba": [{"kind": "wizard", "name": "A", "figure": "sultan"}],
        "kingkobold": [{"kind": "Hard", "name": "B", "figure": "red"}],
    }
    file = read(json.dumps({"seats": seats}))
    assert file.values.seats == {"kingkobold": [Seat("hard", "B", "red")]}
    assert '"kind" can\'t be "wizard"' in file.notice()


def test_a_windows_path_is_read_with_its_single_backslashes():
    file = read(r'{"files": {"board": "C:\Users\tom\new.tmx"}}')
    assert file.values.files == {"board": r"C:\Users\tom\new.tmx"}


def test_a_name_in_a_code_page_costs_only_itself():
    file = read(GOOD.encode("cp1250"))
    assert file.values == msgspec.structs.replace(WANTED, name="")
    assert "line 6: this is not UTF-8" in file.notice()


def test_all_that_the_game_writes_is_read_back():
    odd = 'a: "b", \\ // c # “d” {[\n\u2028\ufffd'
    file = SettingsFile(home() / "settings.json")
    file.values.name, file.values.files = odd, {"board": odd}
    file.save(file.changes())
    again = SettingsFile(file.path)
    assert (again.values, again.notice()) == (file.values, None)


def test_saving_keeps_a_bad_value_to_be_mended():
    file = read(GOOD.replace("fast", "fats").replace("name", "nmae"))
    assert file.save({"mute": True}) is None
    stored = json.loads(file.path.read_bytes())
    assert (stored["speed"], stored["nmae"], stored["mute"]) == ("fats", "Łucja", True)
    assert not file.path.with_name("settings.old1.json").exists()


def test_saving_keeps_a_copy_of_what_it_cannot_carry_over():
    file = read(text := GOOD.replace('"fast",', '"fast // Mine.'))
    assert file.save({"mute": True}) is None
    assert file.path.with_name("settings.old1.json").read_text(encoding="utf-8") == text
    assert SettingsFile(file.path).values == msgspec.structs.replace(file.values, mute=True)


def test_many_mistakes_are_counted_and_not_all_told():
    file = read(json.dumps(dict.fromkeys(["mute", "counting", "speed", "window", "files"], 77)))
    assert "There are 3 more mistakes." in file.notice()


def test_the_window_starts_with_the_settings_that_a_friend_typed(window):
    home().mkdir()
    shutil.copy(FIXTURES / "brought/settings.json", home())
    app = window().app
    assert (current_locale().code, app.settings.large_text) == ("pl", True)
    assert (app.settings.speed, app.toasts.shown) == ("fast", None)


def test_the_window_names_a_bad_key_in_the_language_that_the_rest_chose(window):
    write(home() / "settings.json", GOOD.replace("fast", "fats"))
    assert "wiersz 3: „speed” nie może mieć wartości „fats”" in window().words()


def test_a_speed_may_have_the_name_that_the_window_gives_it(tmp_path):
    file = SettingsFile(write(tmp_path / "settings.json", '{"speed": "Medium"}'))
    assert (file.values.speed, file.notice()) == ("normal", None)
