import re
from typing import get_args

import pytest

from tabletop.base.paths import shipped
from tabletop.games.bomba import deck_effects
from tabletop.games.bomba.deck import load_bomba_deck
from tabletop.games.kingkobold import deck as kobold_deck
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.deck import load_kobold_deck
from tabletop.play.game import game_named
from tests.support.paths import ROOT
from tests.support.samples import CARD, begin, png, refusal, write

FORMATS = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
BOMBA = """
weapon = [{ id = "rifle", title = "Rifle", copies = 9, strengths = [1, 2] }]
alien = [{ id = "blob", title = "Blob", copies = 9, strength = 1 }]
patrol = [{ id = "tow", title = "Tow", effects = [{ kind = "move_eagle", to = "space" }] }]
""" + "".join(f'[[planet]]\nid = "p{n}"\ntitle = "P"\nstrength = 3\n' for n in range(7))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "deck.toml"


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", FORMATS, re.DOTALL)


def test_the_decks_in_the_docs_load_and_can_be_played_to_the_end(file):
    for name, example in zip(("kingkobold", "bomba"), examples("toml"), strict=True):
        kit = game_named(name).load_kit(deck=write(file, example))
        assert begin(name, file.with_name(name), moves=100_000, kit=kit).match.to_act is None


def test_the_board_in_the_docs_loads(tmp_path):
    (example,) = examples("xml")
    assert load_board(write(tmp_path / "a.tmx", example), {}).for_engine().arrows == {1: 3}


@pytest.mark.parametrize("effect", [*get_args(kobold_deck.Effect), *get_args(deck_effects.Effect)])
def test_the_docs_have_a_row_for_every_effect_kind(effect):
    assert f"\n| `{effect.__struct_config__.tag}` |" in FORMATS


@pytest.mark.parametrize("ability", get_args(deck_effects.Ability))
def test_the_docs_have_a_row_for_every_ability(ability):
    assert f"\n| `{ability.__struct_config__.tag}` |" in FORMATS.partition("### Abilities")[2]


def test_the_shipped_decks_need_only_shipped_pictures():
    album = {}
    race = load_kobold_deck(shipped("assets/decks/kingkobold.toml"), album)
    for name in ("bomba", "bomba-after-hours"):
        load_bomba_deck(shipped(f"assets/decks/{name}.toml"), album)
    assert (sum(card.copies for card in race.card), album) == (64, {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_saved_by_notepad_reads_the_same(file, encoding):
    text = CARD.replace("Tailwind", "Żółw").replace("\n", "\r\n")
    assert load_kobold_deck(write(file, text.encode(encoding)), {}).card[0].name == "Żółw"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('{ pl = "Wiatr", en = "Wind" }', "Wind"),
        ('{ pl = "Wiatr" }', "Wiatr"),
        (r'"Tail\u0000\nwind\t"', "Tail wind"),
        (r'{ en = "Z\u0307aba" }', "Żaba"),
    ],
)
def test_a_cards_name_is_english_if_it_can_be_and_fit_for_a_font(file, title, name):
    assert load_kobold_deck(write(file, CARD.replace('"Tailwind"', title)), {}).card[0].name == name


def test_a_picture_beside_the_deck_goes_into_the_album(file):
    write(file.parent / "art/wind.png", png(4, 4))
    album = {}
    deck = load_kobold_deck(write(file, CARD + 'picture = "art/wind.png"'), album)
    assert album == {deck.card[0].picture: png(4, 4)}


@pytest.mark.parametrize(
    ("right", "wrong", "near"),
    [
        ("copies", "copys", "copies"),
        ("title", "Titel", "title"),
        ("effects", "effect", "effects"),
        ("squares", "sqares", "squares"),
        ("kind", "knid", "kind"),
        ('"move"', '"mvoe"', "move"),
        ('"move"', '"Leader-Bak"', "leader_back"),
        ("copies = 4", 'picture = "kobold-cards/tailwnd"', "kobold-cards/tailwind"),
    ],
)
def test_a_misspelling_names_the_card_and_the_nearest_right_word(file, right, wrong, near):
    write(file, CARD.replace("tailwind", "first") + CARD.replace(right, wrong))
    why = refusal(load_kobold_deck, file, {})
    assert '"tailwind"' in why
    assert why.endswith(f'did you mean "{near}"?')


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("= 4", "= " + "[" * 5000, "nested too deeply"),
        ("= 4", "= 4\nid = “a”\n" + "a\xa0.\xa0" * 99 + "a = 1", "nested too deeply"),
        (CARD, "card = []", "at least one [[card]]"),
        (CARD, "", "the file is empty"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_race_deck_is_refused_with_its_cause(file, right, wrong, cause):
    assert cause in refusal(load_kobold_deck, write(file, CARD.replace(right, wrong)), {})


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("strengths", "strenghts", '("rifle"): there is no such key as "strenghts"; did you mean'),
        ("move_eagle", "move_egle", 'did you mean "move_eagle"?'),
        ('"space"', '"spaec"', 'did you mean "space"?'),
        ("patrol =", "patrols =", 'did you mean "patrol"?'),
        ('"move_eagle", to = "space"', '"deploy", aliens = 2', "only the Sultan"),
        ('"blob"', '"rifle"', 'another card has the id "rifle"'),
        (BOMBA, BOMBA.rpartition("[[planet]]")[0], "planets or more"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_duel_deck_is_refused_with_its_cause(file, right, wrong, cause):
    assert cause in refusal(load_bomba_deck, write(file, BOMBA.replace(right, wrong)), {})


@pytest.mark.parametrize(
    ("right", "typed"),
    [
        ("[[card]]", "[[Card]]"),
        ("title", "TITLE"),
        ('kind = "move"', 'Kind = " Move "'),
        ("= 4", '= "4"'),
        ("= 4", "= 4.0"),
        ("= 3", '= "+3"'),
        ("\n", "\r"),
    ],
)
def test_a_deck_as_people_type_it_is_the_same_deck(file, right, typed):
    decks = [load_kobold_deck(write(file, text), {}) for text in (CARD, CARD.replace(right, typed))]
    assert decks[0] == decks[1]


def test_a_picture_is_found_as_windows_would_find_it(file):
    write(file.parent / "Art/Wind.PNG", png(4, 4))
    album = {}
    load_kobold_deck(write(file, CARD + "picture = 'art\\wind.png'"), album)
    assert list(album.values()) == [png(4, 4)]
