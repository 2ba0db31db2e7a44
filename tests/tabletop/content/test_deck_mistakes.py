"""Decks as people type them: each is read, or told with its line and its mend."""

import io
import re
import shutil
import tomllib
import unicodedata
import zipfile
from random import Random

import pytest

from tabletop.base.errors import BadFileError
from tabletop.base.paths import shipped
from tabletop.cli.inspect import check
from tabletop.content.toml_text import Outline, straightened
from tabletop.games.kingkobold.deck import load_kobold_deck
from tabletop.session.opening import add_dropped
from tabletop.storage import library
from tests.support.paths import ROOT
from tests.support.photos import BROUGHT
from tests.support.polish import choose_polish, foreign_words, speak_polish
from tests.support.samples import CARD, begin, edit_save, kind_named, png, refusal, write
from tests.support.text_faults import faults_in, watching_text

TITLE, EFFECTS = '"Tailwind"', '[{ kind = "move", squares = 3 }]'
RACE = CARD + "\n" + CARD.replace("tailwind", "other")
DUEL = (
    """planet = [
  { id = "ash", title = "Ash", strength = 3 },
"""
    + "".join(f'  {{ id = "p{n}", title = "P", strength = 4 }},\n' for n in range(6))
    + """]
[[weapon]]
id = "rifle"
title = "Rifle"
strengths = [1, 2]
[[alien]]
id = "blob"
title = "Blob"
strength = 1
[[sultan]]
id = "tow"
title = "Tow"
[[sultan.effects]]
kind = "move_eagle"
to = "space"
"""
)
# The keys and effects, which are English in any language.
FORMAT_WORDS = [
    re.findall(r"(?m)^\| `(\w+)`", (ROOT / "docs/formats.md").read_text(encoding="utf-8")),
    "effects further",
]


def word_document():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", CARD)
    return data.getvalue()


def race(right, wrong):
    return RACE.replace(right, wrong, 1)


def duel(right, wrong):
    return DUEL.replace(right, wrong, 1)


def picture(name):
    return race("copies = 4", f"picture = {name}")


# The file, the line at fault, and the mend.
MISTAKES = [
    (race(TITLE, "Dog"), 3, 'text needs quotes round it. Write: title = "Dog"'),
    (race(TITLE, "Troll's toll # Mine"), 3, 'Write: title = "Troll\'s toll"'),
    (race(TITLE, '"Dog'), 3, 'Write: title = "Dog"'),
    (race(TITLE, "'Dog"), 3, 'Write: title = "Dog"'),
    (race(TITLE, '"Big\nDog"'), 3, "on one line"),
    (race(TITLE, '"Big "Bad" Dog"'), 3, r'Write: title = "Big \"Bad\" Dog"'),
    (race(TITLE, '"""Dog'), 3, 'end it with """'),
    (race(TITLE, '"Dog",'), 3, 'a comma or a semicolon. Write: title = "Dog"'),
    (race(TITLE, '"Dog" copies = 2'), 3, "a line of its own"),
    (race(TITLE, '"Dog" // Mine'), 3, 'Write: title = "Dog" # Mine'),
    (race(TITLE, '"Dog\0"'), 3, "invisible character"),
    (race(TITLE, ""), 3, "a value is missing"),
    (race(TITLE, "1.5"), 3, '"title" must be text in quotes'),
    (race(TITLE, f'"{"x" * 501}"'), 3, "at most 500 characters"),
    (race(TITLE, "{ en = “Dog, pl = “Pies” }"), 3, 'Write: title = { en = "Dog", pl = "Pies" }'),
    (race(TITLE, '{ en = "Dog",\n pl = "Pies" }'), 3, "on the same line"),
    (race(TITLE, '{ en = "Dog", en = "Pies" }'), 3, '"en" is there twice'),
    (race(" = 4", ": 4"), 4, "Write: copies = 4"),
    (race(" = 4", " 4"), 4, "Write: copies = 4"),
    (race("= 4", "= 1,000"), 4, "Write: copies = 1000"),
    (race("= 4", "= 04"), 4, "Write: copies = 4"),
    (race("= 4", "= four"), 4, "in digits alone. Write: copies = 4"),
    (race("= 4", "= 4 cards"), 4, "in digits alone. Write: copies = 4"),
    (race("= 4", "= many"), 4, '"copies" is set to many; write a number in digits'),
    (race("= 4", "= 2,5"), 4, '"copies" takes a whole number'),
    (race("= 4", "= " + "9" * 5000), 4, "too long"),
    (race("= 4", "= 0"), 4, '("tailwind"): "copies" must be a whole number from 1 to 1000'),
    (race("= 4", "= 2.5"), 4, "must be a whole number"),
    (race("= 4", "= true"), 4, "must be a whole number"),
    (race("= 4", "= 4\ncopies = 5"), 5, '"copies" is already on line 4; keep only one'),
    (race("= 4", "= 4\nCopies = 5"), 5, '"copies" is already on line 4; keep only one'),
    (race("= 4", "= 4\nMy best card"), 5, "Write: # My best card"),
    (race("= 4", "= 4\nmy key = 3"), 5, "This is neither: my key = 3"),
    (race("copies", "copys"), 4, 'did you mean "copies"?'),
    (race("copies", "weight"), 4, "the choices are id, title"),
    (race('id = "tailwind"\n', ""), 1, '("Tailwind"): the key "id" is missing'),
    (race("other", "tailwind"), 8, 'another card has the id "tailwind"'),
    (race("[[card]]\n", ""), 1, "put a line such as [[card]] above this card"),
    (race("\n[[card]]", ""), 7, "put a line such as [[card]] above it"),
    (race("\n[[card]]", "\n[card]"), 7, "[[card]], in two pairs of brackets"),
    (race("\n[[card]]", "\n[[Card]]"), 7, '"card" in small letters'),
    (CARD.replace("[[card]]", "[card]"), 1, "write [[card]], with two pairs"),
    (race("= 3 }", "= three }"), 5, f"Write: effects = {EFFECTS}"),
    (race('"move", ', '"move"，'), 5, 'Write: effects = [{ kind = "move",squares = 3 }]'),
    (race(TITLE, '"Big\nDog"'), 3, "join the next line to this one"),
    (race("title", "tytuł"), 3, '"tytuł" is no key; they are in English'),
    (race(EFFECTS, f"{EFFECTS}\neffects = {EFFECTS}"), 6, "one list of effects"),
    (race("3 }", '3, kind = "swap" }'), 5, "one list of effects"),
    (race("[[card]]", "[[card]"), 1, "Write: [[card]]"),
    (race("[[card]]", "[[card 1]]"), 1, "Write: [[card]]"),
    (race("[[card]]", "[[cards]]"), 1, 'did you mean "card"?'),
    (race(EFFECTS, EFFECTS[:-1]), 5, "end it with ]"),
    (
        race(EFFECTS, EFFECTS[1:-1]),
        5,
        "must be a list in square brackets. For example: effects = [{",
    ),
    (race(EFFECTS, '["swap"]'), 5, "must be a table in curly brackets"),
    (duel("[1, 2]", "[]"), 13, "can't be empty"),
    (race(EFFECTS, '[\n{ kind = "swap" }\n{ kind = "swap" }\n]'), 6, "a comma is missing"),
    (race(EFFECTS, '[\n{ kind = "swap" },\n{ kind = "swop" }\n]'), 7, 'did you mean "swap"?'),
    (race(EFFECTS, '[kind = "move", squares = 3]'), 5, f"Write: effects = {EFFECTS}"),
    (race(EFFECTS, "[{ kind: move, squares: 3 }]"), 5, f"Write: effects = {EFFECTS}"),
    (race('"move",', '"move"'), 5, f"a comma is missing. Write: effects = {EFFECTS}"),
    (race('"move",', '"move,'), 5, f"Write: effects = {EFFECTS}"),
    (race("3 }", "3"), 5, f"the brackets don't match. Write: effects = {EFFECTS}"),
    (race('"move"', '"teleport"'), 5, "the choices are move, leader_back, roll_again"),
    (race('"move"', '"swap"'), 5, 'no such key as "squares"; leave it out'),
    (race(", squares = 3", ""), 5, 'the key "squares" is missing. For example: squares = 2'),
    (picture('"gone.png"'), 4, 'there is no picture "gone.png"; put it beside this file'),
    (picture('"turtel.png"'), 4, 'did you mean "turtle.png"?'),
    (picture('"turtle.jpg"'), 4, 'did you mean "turtle.png"?'),
    (picture(r'"C:\Users\Ola\turtle.png"'), 4, 'did you mean "turtle.png"?'),
    (picture('"https://example.org/a.png"'), 4, "save it beside this file"),
    (picture('"deck.toml"'), 4, 'the picture "deck.toml": this is not a'),
    (picture(f'"a/{"b" * 400}"'), 4, "there is no picture"),
    (race("Tailwind", "Żółw").encode("cp1250"), 3, "save it as UTF-8"),
    (duel("3 },", "3 }"), 2, "a comma is missing at the end of this line"),
    (duel("},\n]", "},"), 1, "end it with ]"),
    (duel('"Ash"', "Ash"), 2, 'Write: { id = "ash", title = "Ash", strength = 3 },'),
    (duel('"p5"', '"ash"'), 8, 'another card has the id "ash"'),
    (duel("[1, 2]", "1, 2"), 13, "Write: strengths = [1, 2]"),
    (duel("[1, 2]", "[1, 200]"), 13, "from 0 to 99"),
    (duel("[[alien]]\n", ""), 14, "if a new card begins here"),
    (duel('"space"', '"spaec"'), 23, 'did you mean "space"?'),
    (duel('"move_eagle"\nto = "space"', '"double"'), 21, "make this a [[patrol]] card"),
    (duel("planet =", "[eagle]\nplanet ="), 2, 'move "planet" to the top of the file'),
    (DUEL + '[[eagle]]\ntitle = "E"', 24, "write [eagle], with one pair"),
    (re.sub(".*p5.*", "", DUEL), None, "a deck needs 7 planets or more, not 6"),
    ("# Nothing yet", None, "the deck needs at least one [[card]]"),
    ((BROUGHT / "rich-text.toml").read_bytes(), None, "save it as plain text"),
    (word_document(), None, "save it as plain text"),
]
each_mistake = pytest.mark.parametrize(
    ("content", "line", "mend"), MISTAKES, ids=[mend[:30] for _, _, mend in MISTAKES]
)


@pytest.fixture
def file(tmp_path):
    write(tmp_path / "turtle.png", png(4, 4))
    return tmp_path / "deck.toml"


@each_mistake
def test_a_mistake_is_told_with_its_line_and_its_mend(file, content, line, mend):
    why = refusal(check, write(file, content))
    assert mend in why
    assert re.findall(r"^line (\d+)", why) == ([str(line)] if line else [])
    assert len(why) < 200


@each_mistake
def test_no_english_leaks_into_a_polish_message(file, content, line, mend):
    english = refusal(check, write(file, content))
    speak_polish()
    typed = content if isinstance(content, str) else ""
    shown = refusal(check, file)
    assert foreign_words(shown, typed, FORMAT_WORDS, "turtle space") == set()
    assert foreign_words(english, typed, FORMAT_WORDS)


@pytest.mark.parametrize(
    ("right", "typed"),
    [
        ("[[card]]", "```toml\n[[card]]"),
        (TITLE, "“Tailwind”"),
        (TITLE, "„Tailwind”"),
        (TITLE, '"Tailwind”'),
        (TITLE, "\u2018Tailwind\u2019"),
        ('"move"', "“move”"),
        (" = ", "\xa0=\xa0"),
        ("= -3", "= −3"),
        ("= -3", "= –3"),
        ("copies", "\u200bcopies"),
        ("copies = 4", 'copies = 4\npicture = ""'),
    ],
)
def test_what_has_only_one_meaning_is_read(file, right, typed):
    text = CARD.replace("= 3", "= -3") + 'text = "Said “hi”,\xa0–1 # True"'
    decks = [load_kobold_deck(write(file, t), {}) for t in (text, text.replace(right, typed, 1))]
    assert decks[0] == decks[1]


@pytest.mark.parametrize(
    ("stored", "content"),
    [
        ("turtle.png", (BROUGHT / "backslash-t.toml").read_text()),
        ("art/new/bob.png", picture(r'"art\new\bob.png"')),
        ("art/new/sheep.png", picture(r'"art\new\sheep.png"')),
        ("sheep.png", picture('"sheep"')),
        (unicodedata.normalize("NFD", "żółw.png"), picture('"Żółw.png"')),
    ],
    ids=range(5),
)
def test_a_picture_is_found_however_its_name_was_typed(tmp_path, stored, content):
    write(tmp_path / stored, png(4, 4))
    album = {}
    deck = load_kobold_deck(write(tmp_path / "deck.toml", content), album)
    assert list(album) == [deck.card[0].picture]


def places(value, place=()):
    inside = enumerate(value) if isinstance(value, list) else ()
    for step, item in value.items() if isinstance(value, dict) else inside:
        yield (*place, step), item
        yield from places(item, (*place, step))


@pytest.mark.parametrize("name", ["bomba", "kingkobold", "starter-bomba"])
def test_good_toml_is_not_straightened_and_each_key_is_found_on_its_line(name):
    text = shipped(f"assets/decks/{name}.toml").read_text(encoding="utf-8")
    outline, lines = Outline(text), text.split("\n")
    assert straightened(text) == text
    for place, value in places(tomllib.loads(text)):
        if isinstance(value, str):
            assert f'{place[-1]} = "{value.split(chr(34))[0]}' in lines[outline.lines[place] - 1]


@pytest.mark.parametrize("text", [RACE, DUEL], ids=["race", "duel"])
def test_any_slip_of_a_finger_is_read_or_told_in_polish(file, text):
    chance, told = Random(1), 0
    speak_polish()
    for _ in range(300):
        at = chance.randrange(len(text))
        slip = chance.choice(["", "", *"\"'“”[]{}=,.:#\\ \n0x"])
        typed = text[:at] + slip + text[at + chance.randrange(2) :]
        try:
            check(write(file, typed))
        except BadFileError as error:
            told += 1
            quoted = text, typed, re.sub("[]}]", "", typed), FORMAT_WORDS
            assert foreign_words(error.cause, *quoted) == set(), typed
    assert told > 150


def test_check_speaks_english_to_a_program(command, file):
    choose_polish()
    assert ": line 3: " in command("check", write(file, race(TITLE, "Dog")))[2]


def test_check_speaks_the_players_language_and_keeps_its_status(command, file, monkeypatch):
    choose_polish()
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    status, _, complaint = command("check", write(file, race(TITLE, "Dog")))
    assert (status, complaint) == (
        1,
        f'kobold-bomba: {file}: wiersz 3: tekst musi być w cudzysłowie. Napisz: title = "Dog"\n',
    )
    begin("bomba", save := file.with_name("game.kbsave"), moves=3)
    for good in (write(file, RACE), save, shipped("maps/starter.tmx")):
        status, said, _ = command("check", good)
        assert (status, foreign_words(said, good)) == (0, set())
    edit_save(save, lambda lines: lines[2].update(seat="x"))
    status, _, complaint = command("check", save)
    assert (status, foreign_words(complaint, save)) == (1, set())
    assert "wiersz 3" in complaint


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_new_decks_help_is_in_the_players_language(game):
    english = library.begin_new(kind_named(game)).path.read_text(encoding="utf-8")
    speak_polish()
    polish = library.begin_new(kind_named(game)).path.read_text(encoding="utf-8")
    comments = re.sub(r"\{.*\}", "", "\n".join(re.findall("#.*", polish)))
    assert foreign_words(comments) == set()
    assert tomllib.loads(polish) == tomllib.loads(english)


def test_a_deck_is_listed_whatever_ending_its_editor_added():
    kind = kind_named("kingkobold")
    for name in ("notepad.toml.txt", "mac.toml.rtf", "old.toml.bak", "notes.txt"):
        write(library.folder_of(kind) / name, (BROUGHT / "notepad.toml.txt").read_bytes())
    assert [item.title for item in library.items(kind)[1:]] == ["mac", "notepad"]


def test_a_dropped_deck_with_another_ending_can_be_chosen(tmp_path):
    kind = kind_named("kingkobold")
    dropped = tmp_path / "cards.txt"
    shutil.copy(BROUGHT / "notepad.toml.txt", dropped)
    assert add_dropped(dropped).items[0] in library.items(kind)


def test_the_preview_tells_every_cards_mistake_and_sees_a_missing_picture_come(window):
    item = library.begin_new(kind_named("kingkobold"))
    write(item.path, race("copies", "copys").replace("copies = 4", "copies = 0"))
    player = window(speed="instant")
    player.app.navigate.to_preview(item)
    player.wait(0.2)
    assert re.findall(r"Line (\d+)", player.words()) == ["4", "10"]
    write(item.path, picture('"sheep"'))
    player.wait(0.6)
    assert 'there is no picture "sheep"' in player.words()
    write(item.path.with_name("Sheep.png"), png(4, 4))
    player.wait(0.6)
    assert player.offers("play")


def test_the_longest_mistakes_can_be_read_whole_in_large_polish(window):
    item = library.begin_new(kind_named("kingkobold"))
    write(item.path, race(TITLE, '"' + 'The "big" dog barks. ' * 12 + '"'))
    player = window(size=(960, 540), settings={"language": "pl", "large_text": True})
    player.app.navigate.to_preview(item)
    player.wait(0.5)
    with watching_text() as texts:
        player.app.lay_out()
    (told,) = [text for text in texts if "Napisz" in text.words]
    assert not list(faults_in([told], 0.99))
