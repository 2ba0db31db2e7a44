import ast
import re

import polib
import pytest

from tabletop.base.io_thread import IoThread
from tabletop.base.paths import home
from tabletop.games.bomba.family_names import polite
from tabletop.i18n.translate import current_locale, tr, trn, use_locale
from tabletop.play.game import game_named
from tabletop.storage import catalogues
from tabletop.storage.po_file import blanks_in
from tabletop.storage.settings import Settings
from tests.support.samples import write
from tools.catalogues import FOLDER, ROOT, TEMPLATE, template


def speak(**settings):
    complaints = []
    use_locale(catalogues.locale_for(Settings(**settings), complaints.append))
    return complaints


def sentences(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.po")), ids=str)
def test_no_sentence_is_missing_from_a_catalogue(file):
    wanted = sentences(template())
    assert len(wanted) > 700
    assert sentences(polib.pofile(str(TEMPLATE))) == wanted, "run python -m tools.catalogues"
    assert sentences(polib.pofile(str(file)).translated_entries()) == wanted
    assert speak(language=file.stem) == []


def calls():
    """Each one in the source, with the name of what it calls."""
    for file in (ROOT / "tabletop").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call):
                yield getattr(call.func, "attr", None) or getattr(call.func, "id", None), call


def test_no_words_are_drawn_or_posted_without_translation():
    places = dict.fromkeys(("text", "paragraph", "post", "Label", "Paragraph"), 0)
    places |= {"Button": 2, "Toggle": 2, "draw_dialog": 2, "Spoken": 1, "IconButton": 4}
    shown = [
        call.args[places[name]]
        for name, call in calls()
        if name in places and len(call.args) > places[name]
    ]
    parts = [part for given in shown for part in getattr(given, "values", [given])]
    bare = [part.value for part in parts if isinstance(part, ast.Constant)]
    assert len(shown) > 200
    assert [words for words in bare if re.search("[a-z]", words)] == []


def test_every_blank_of_a_sentence_is_filled_by_its_own_name():
    checked = 0
    for name, call in calls():
        given = {keyword.arg for keyword in call.keywords}
        if name == "tr" and given and None not in given and isinstance(call.args[0], ast.Constant):
            assert blanks_in(call.args[0].value) == given
            checked += 1
    assert checked > 100


def test_work_on_the_io_thread_keeps_the_language_in_which_it_was_asked_for():
    io = IoThread()
    speak(language="pl")
    polish = io.later(lambda: tr("Done"))
    speak(language="en")
    assert (polish.result(), io.later(lambda: tr("Done")).result()) == ("Gotowe", "Done")
    io.close()


def test_two_windows_each_keep_their_own_language(window):
    polish, english = window(settings={"language": "pl"}), window(settings={"language": "en"})
    for player, words in ((polish, "Statystyki"), (english, "Statistics")):
        player.tick(())
        assert words in player.words()


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_every_shipped_card_has_polish_words_or_a_name_that_needs_none(game):
    deck = game_named(game).load_kit().deck
    faces = deck.card if game == "kingkobold" else [*deck.cards, *deck.planet]
    assert all("pl" in face.text for face in faces if face.text)
    assert {face.title for face in faces if "pl" not in face.title} <= {
        *("Mkbewe", "Kapitan Dupa", "Kurvinox", "Skurwol", "DoDupyzaur", "Terminator", "Cyborg"),
        *("Galwax", "W D.U.P./ie", "Pierogion"),
    }


def test_polish_has_three_plurals():
    speak(language="pl")
    counts = [trn("{count} card", "{count} cards", count) for count in (1, 2, 5, 12, 22)]
    assert counts == ["1 karta", "2 karty", "5 kart", "12 kart", "22 karty"]


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANGUAGE": "cs:pl:en"}, "pl"),
        ({"LANG": "de_DE"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_systems_language_is_the_default(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    speak()
    assert current_locale().code == code


@pytest.mark.parametrize(
    ("code", "setting", "names"),
    [
        ("pl", None, "Kapitan Gapa, Marudoks, W L.E.S./ie"),
        ("pl", False, "Kapitan Dupa, KURVINOX, W D.U.P./ie"),
        ("en", None, "Kapitan Dupa, KURVINOX, W D.U.P./ie"),
        ("en", True, "Captain Blunder, Grumpinox, N.O.W./here"),
    ],
)
def test_family_friendly_names_are_on_in_polish_until_turned_off(code, setting, names):
    speak(language=code, family_names=setting)
    assert polite("Kapitan Dupa, KURVINOX, W D.U.P./ie") == names


def test_a_translator_adds_a_language_with_one_file():
    catalogue = 'msgid ""\nmsgstr "X-Language-Name: Česky\\n"\n\nmsgid "Quit"\nmsgstr "Konec"\n'
    wrong = '\nmsgid "{name} won"\nmsgstr "{name.__class__} vyhrál"\n'
    write(home() / "translations/cs.po", catalogue + wrong)
    (complaint,) = speak(language="cs")
    assert catalogues.language_names()["cs"] == "Česky"
    assert (tr("Quit"), tr("Done"), tr("{name} won", name="A")) == ("Konec", "Done", "A won")
    assert 'cs.po: line 8: the translation of "{name} won"' in complaint


@pytest.mark.parametrize("content", ["rubbish", b"\xff\x00\xfe"])
def test_a_damaged_catalogue_is_named_and_the_game_speaks_english(content):
    write(home() / "translations/cs.po", content)
    (complaint,) = speak(language="cs")
    assert "cs.po: this is not a gettext catalogue" in complaint
    assert tr("Quit") == "Quit"


def test_a_language_typed_into_the_settings_may_be_in_any_case():
    assert speak(language=" PL") == []
    assert current_locale().code == "pl"
