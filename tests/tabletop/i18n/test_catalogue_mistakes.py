"""Catalogues as translators type them: a bad entry costs only itself."""

import copy

import polib
import pytest

from tabletop.base.paths import home, shipped
from tabletop.i18n.translate import current_locale, tr, trn, use_locale
from tabletop.storage.catalogues import language_names, locale_for
from tabletop.storage.po_file import read_po
from tabletop.storage.settings import Settings
from tests.support.paths import FIXTURES
from tests.support.polish import foreign_words
from tests.support.samples import write

GOOD = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Play"
msgstr "Spielen"

#, python-brace-format
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} Karte"
msgstr[1] "{count} Karten"

msgid "Back"
msgstr "Zurück"
"""
ALL = "Spielen", "2 Karten", "Zurück"
NO_PLAY, NO_CARDS = ("Play", *ALL[1:]), (ALL[0], "2 cards", ALL[2])
MISTAKES = [
    ('"Spielen"', '"Spielen', NO_PLAY, "line 7: write it as msgstr"),
    ('"Spielen"', "Spielen", NO_PLAY, "line 7: write it as msgstr"),
    ('"Spielen"', '"Sp"ie"len"', NO_PLAY, "line 7: write it as msgstr"),
    ('msgstr "Spielen"', 'msgtsr "Spielen"', NO_PLAY, "line 7: write it as msgstr"),
    ('msgstr "Spielen"', "", NO_PLAY, "line 6: an entry needs one msgid, and then its msgstr"),
    ("Spielen", "{Spiel}", NO_PLAY, 'line 7: the translation of "Play" can have no blank'),
    ("{count} Karten", "{Zahl} Karten", NO_CARDS, "only these blanks: {count}"),
    ("{count} Karten", "{count Karten", NO_CARDS, "only these blanks: {count}"),
    ('msgstr[1] "{count} Karten"', "", NO_CARDS, "line 12: the number of forms is 1 here, and 2"),
    ("(n != 1)", "EXPRESSION", NO_CARDS, "line 4: Plural-Forms can't be read"),
    ("(n != 1)", "1 / n", NO_CARDS, "line 4: Plural-Forms can't be read"),
    ('msgid "Play"', 'msgid "Play"\nmsgstr "Los"\nmsgid "Play"', ALL, "translated twice"),
]


def speak(content, name="de.po", language="de"):
    write(home() / "translations" / name, content)
    complaints = []
    use_locale(locale_for(Settings(language=language), complaints.append))
    return complaints


def words():
    return tr("Play"), trn("{count} card", "{count} cards", 2), tr("Back")


@pytest.mark.parametrize(("right", "wrong", "kept", "said"), MISTAKES)
def test_a_bad_entry_costs_only_itself_and_is_named(right, wrong, kept, said):
    (complaint,) = speak(GOOD.replace(right, wrong))
    assert words() == kept
    assert said in complaint


def test_mistakes_in_a_polish_catalogue_of_ones_own_are_told_in_polish(monkeypatch):
    shipped_polish = read_po(shipped("assets/translations/pl.po"))
    monkeypatch.setattr(
        "tabletop.storage.catalogues.read_po",
        lambda file: (
            read_po(file) if file.is_relative_to(home()) else copy.deepcopy(shipped_polish)
        ),
    )
    for content in ("rubbish", *(GOOD.replace(right, wrong) for right, wrong, _, _ in MISTAKES)):
        (complaint,) = speak(content, "pl.po", "pl")
        assert foreign_words(complaint, home() / "translations/pl.po", GOOD) == set()
        assert tr("Done") == "Gotowe"


@pytest.mark.parametrize(
    "content",
    [
        GOOD.replace("\n\n", "\n"),
        GOOD.replace("\n", "\r"),
        GOOD.replace('"Spielen"', "„Spielen“"),
        GOOD.replace('msgstr "Spielen"', '#Mine\nmsgstr"Spie"\n  "len"'),
        GOOD.replace("nplurals=2; plural=(n != 1);", ""),
        GOOD.replace("nplurals=2; plural=(n != 1);", "plural = n != 1"),
        GOOD.replace('msgid "Back"', '#, fuzzy\n#~ msgid "A"\n#~ msgstr "B"\n\nmsgid "Back"'),
        "#, fuzzy\n" + GOOD,
        GOOD.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        GOOD.encode("utf-16"),
    ],
    ids=range(10),
)
def test_what_has_only_one_meaning_is_read(content):
    assert (speak(content), words()) == ([], ALL)


def test_a_line_in_a_code_page_that_the_header_does_not_name_costs_only_itself():
    (complaint,) = speak(GOOD.encode("cp1252"))
    assert words() == (*ALL[:2], "Back")
    assert "line 16: this is not UTF-8" in complaint


def test_a_doubtful_translation_is_not_used():
    assert speak(GOOD.replace("python-brace-format", "fuzzy")) == []
    assert words() == NO_CARDS


def test_a_header_with_an_empty_plural_rule_is_read():
    assert speak((FIXTURES / "brought/de.po").read_bytes()) == []
    assert tr("Play") == "Spielen"


def test_the_shipped_catalogue_reads_as_polib_reads_it():
    path = shipped("assets/translations/pl.po")
    catalogue, flaws = read_po(path)
    plain = [e for e in polib.pofile(str(path)) if not (e.msgctxt or e.msgid_plural)]
    assert [catalogue.gettext(e.msgid) for e in plain] == [e.msgstr for e in plain]
    assert flaws == []


def test_notepads_ending_is_forgiven_and_a_hidden_file_is_no_language():
    write(home() / "translations" / ".hidden.po", b"\0\5\26\7")
    assert (speak(GOOD, "de.po.txt"), words()) == ([], ALL)
    assert set(language_names()) == {"en", "pl", "de"}


@pytest.mark.parametrize("typed", ["pl-PL", "pl_PL.UTF-8", "polski"])
def test_a_language_may_be_typed_in_any_usual_way(typed):
    assert (speak(GOOD, language=typed), current_locale().code) == ([], "pl")


def test_a_language_that_is_not_there_is_named():
    (complaint,) = speak(GOOD, language="fr")
    assert complaint.endswith('"language" can\'t be "fr"; the choices are de, en, pl')
