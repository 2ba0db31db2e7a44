"""An edit changes what it is asked to in a deck's file, and nothing else."""

import codecs
from pathlib import Path
from random import Random

import pytest

from tabletop.base.errors import BadFileError, UserError
from tabletop.content.deck_document import DeckDocument, deck_edit
from tabletop.content.deck_file import parse_toml
from tabletop.i18n.translate import Locale, use_locale
from tests.support.hand_written_decks import BOMBA, KOBOLD, LENIENT

PATH = Path("deck.toml")
Deck = DeckDocument


def edited(text, function, *args):
    return deck_edit(function, *args)(PATH, text.encode()).data.decode()


@pytest.mark.parametrize(
    ("text", "edit", "before", "after"),
    [
        (KOBOLD, ("card", "gust", "copies", 5), "4  # Four", "5  # Four"),
        (KOBOLD, ("card", "gust", "title", "Gale"), '"Gust"', '"Gale"'),
        (KOBOLD, ("card", "mud", "title", "Bog"), "'Mud'", "'Bog'"),
        (KOBOLD, ("card", "7", "title", "Six"), '"Seven"', '"Six"'),
        (KOBOLD, ("card", "7", "copies", 2), "[card.title]", "copies = 2\n[card.title]"),
        (KOBOLD, ("card", "gust", "copies", None), "copies   = 4  #", "#"),
        (
            KOBOLD,
            ("card", "gust", "effects", [{"kind": "roll_again"}]),
            '    { kind = "move", squares = 3 },  # First.\n',
            "",
        ),
        (
            KOBOLD,
            ("card", "mud", "effects", [{"kind": "move", "squares": -1}, {"kind": "miss_turn"}]),
            "-2",
            "-1",
        ),
        (LENIENT, ("card", "gust", "copies", 5), '"4"', "5"),
        (LENIENT, ("card", "gust", "title", "Gale"), "„Gust”", '"Gale"'),
        (BOMBA, ("planet", "c", "strength", 8), "strength = 7", "strength = 8"),
        (BOMBA, ("planet", "a", "story", "Hot"), "strength = 5", 'strength = 5, story = "Hot"'),
        (BOMBA, ("weapon", "club", "strengths", [2, 4, 6]), "  4\n", "  4,\n  6\n"),
        (BOMBA, ("weapon", "rifle", "strengths", [1, 3]), "[1, 3, 5]", "[1, 3]"),
        (BOMBA, ("eagle", "", "title", "Kite"), "Hawk", "Kite"),
    ],
)
def test_only_the_value_that_differs_is_written(text, edit, before, after):
    assert text.count(before) == 1
    assert edited(text, Deck.set, *edit) == text.replace(before, after)


@pytest.mark.parametrize("text", [KOBOLD, LENIENT, BOMBA])
def test_setting_every_value_to_what_it_is_changes_no_byte(text):
    document = Deck(PATH, text.encode())
    for section in ("card", "planet", "weapon", "alien"):
        for card in document.cards(section):
            for key, value in list(card.items()):
                document.set(section, card["id"], key, value)
    assert document.change().data == text.encode()


@pytest.mark.parametrize(
    ("title", "written"), [('A "b" \\n', "'A \"b\" \\n'"), ("", "''"), ("Mud's", '"Mud\'s"')]
)
def test_single_quotes_stay_if_they_can_hold_the_text(title, written):
    after = edited(KOBOLD, DeckDocument.set, "card", "mud", "title", title)
    assert after == KOBOLD.replace("'Mud'", written)


def test_a_number_in_quotes_is_the_same_as_the_number():
    effects = [{"kind": "leader_back", "squares": 2}, {"kind": "move", "squares": -2}]
    assert edited(LENIENT, Deck.set, "card", "gust", "effects", effects) == LENIENT


def test_a_title_changes_only_in_the_readers_language():
    use_locale(Locale("pl_PL"))
    try:
        assert edited(KOBOLD, Deck.set, "card", "gust", "title", "Wiatr") == KOBOLD.replace(
            "Podmuch", "Wiatr"
        )
        assert edited(KOBOLD, Deck.set, "card", "7", "title", "Seven") == KOBOLD
        added = edited(KOBOLD, Deck.set, "card", "7", "title", "Siedem")
    finally:
        use_locale(Locale())
    assert added == KOBOLD.replace('"Seven"', '"Seven"\npl = "Siedem"')


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
    ],
)
def test_the_encoding_and_the_line_endings_stay(mark, encoding, ending):
    def edit(document):
        document.add("card", {"title": "Żaba"})
        document.remove("card", "gust")

    def stored(text):
        return mark + text.replace("\n", ending).encode(encoding)

    for text in (KOBOLD, LENIENT):
        assert deck_edit(edit)(PATH, stored(text)).data == stored(edited(text, edit))


@pytest.mark.parametrize("deck", [KOBOLD, LENIENT])
@pytest.mark.parametrize(
    "text", ['say "hi", "', "back\\slash\\", "{a} [b] # c", "two\nlines", "🐉", "“a”,", "a." * 40]
)
def test_users_text_stays_text(deck, text):
    after = edited(deck, Deck.set, "card", "gust", "text", text)
    assert Deck(PATH, after.encode()).card("card", "gust")["text"] == text


def test_a_removed_card_takes_only_its_own_comments():
    after = edited(KOBOLD, Deck.remove, "card", "gust")
    assert after == "# KEEP: my deck.\n\n" + KOBOLD[KOBOLD.index("# KEEP: the bad") :]
    line = BOMBA[BOMBA.index('  { id = "c"') : BOMBA.index('  { id = "d"')]
    assert edited(BOMBA, Deck.remove, "planet", "c") == BOMBA.replace(line, "")


def test_a_new_card_is_written_as_the_others_of_its_section_are():
    assert '] },\n  { id = "planet-8", title = "H" }\n]' in edited(
        BOMBA, Deck.add, "planet", {"title": "H"}
    )
    assert 'cards = 1\n\n[[alien]]\nid = "alien-2"\ntitle = "H"\n\n# KEEP' in edited(
        BOMBA, Deck.add, "alien", {"title": "H"}
    )


def test_a_card_that_has_gone_and_a_broken_file_are_refused():
    with pytest.raises(UserError, match="no longer in the deck"):
        edited(KOBOLD, Deck.remove, "card", "nothing")
    with pytest.raises(BadFileError, match=r"deck\.toml: line 1"):
        edited("[[card", Deck.remove, "card", "gust")


def _without_empties(value):
    if isinstance(value, dict):
        kept = {key: _without_empties(item) for key, item in value.items()}
        return {key: item for key, item in kept.items() if item != []}
    return (
        [_without_empties(item) for item in value]
        if isinstance(value, list)
        else str(value).lower()
    )


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("text", [KOBOLD, LENIENT, BOMBA], ids=["kobold", "lenient", "bomba"])
def test_any_run_of_edits_reads_back_as_it_was_made(text, seed):
    chance = Random(seed)
    sections = ["planet", "weapon", "alien", "patrol", "sultan"] if text is BOMBA else ["card"]
    data = text.replace("\n", chance.choice(["\n", "\r\n"])).encode()
    for _ in range(30):
        document, section = Deck(PATH, data), chance.choice(sections)
        if not (cards := document.cards(section)) or chance.random() < 0.1:
            document.add(section, {"title": "New", "effects": [{"kind": "swap"}]})
        elif chance.random() < 0.15 and (len(cards) > 1 or text is BOMBA):
            document.remove(section, chance.choice(cards)["id"])
        else:
            card = chance.choice(cards)
            key = chance.choice([*list(card)[1:], "copies", "text"])
            if isinstance(value := card.get(key), list):
                value = [item for item in value if chance.random() < 0.7]
                value += [3 if key == "strengths" else {"kind": "move"}] * chance.randrange(3)
            else:
                value = chance.choice([None, "x", {"en": "y", "fr": "z"}])
            document.set(section, card["id"], key, value)
        data = document.change().data
        table = parse_toml(PATH, data.decode())[1]
        for each in sections:
            assert _without_empties(table.get(each, [])) == _without_empties(document.cards(each))
        assert data.count(b"KEEP") == text.count("KEEP")
