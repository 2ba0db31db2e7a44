"""The printed rules, and the key to a deck's icons."""

import re
from typing import get_args

import pytest
from msgspec.structs import replace

from bomba.abilities import AbilityKind, Trigger
from kingkobold.model import Effect, EffectKind
from tabletop.games.bomba.ui.cards import faces_and_copies
from tabletop.games.bomba.ui.printed import key
from tabletop.games.kingkobold.ui.pictograms import pictogram
from tabletop.games.kingkobold.ui.printed.rules import MEANINGS
from tabletop.play.game import game_named
from tests.support.booklets import (
    AFTER_HOURS,
    booklet_of,
    notes_of,
    pictures_of,
    sheets_of,
    shipped_kit,
)
from tests.support.polish import foreign_words, speak_polish
from tests.support.samples import CARD, COURSE, tmx, write
from tests.support.text_faults import faults_in, watching_text


def icons_in_key(booklet):
    return {note.pictures[0] for note in notes_of(booklet) if not note.heading}


@pytest.mark.parametrize("language", ["pl", pytest.param("en", marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("game", "deck"), [("kingkobold", None), ("bomba", None), ("bomba", AFTER_HOURS)]
)
def test_the_rules_fit_on_one_sheet_with_every_word_whole(game, deck, language, caplog):
    if language == "pl":
        speak_polish()
    # On the shorter paper.
    (sheet,) = booklet_of(game, shipped_kit(game, deck), "letter").sections[0].sheets
    with watching_text() as texts:
        pictures_of(sheet, {}, dots=6)
    assert len(texts) > 30
    assert not set(faults_in(texts, 1))
    assert "can't load" not in caplog.text


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_the_rules_are_in_the_readers_language(game):
    speak_polish()
    assert not foreign_words(" ".join(note.words for note in notes_of(booklet_of(game))))


def test_a_races_key_has_only_the_signs_of_its_deck(tmp_path):
    dance = '[[card]]\nid = "dance"\ntitle = "Do a silly dance!"\n'
    board, deck = write(tmp_path / "a.tmx", tmx(COURSE)), write(tmp_path / "a.toml", CARD + dance)
    booklet = booklet_of("kingkobold", game_named("kingkobold").load_kit(board, deck))
    assert [note.words[:8] for note in notes_of(booklet) if not note.heading] == [
        "Hop that",
        "A card w",
    ]
    cards = sheets_of(booklet, "Cards")[0].front.pictures
    assert sum(hasattr(card.art, "title") for card in cards) == 5


def test_a_duels_key_has_just_the_icons_on_its_cards():
    kit = shipped_kit("bomba", AFTER_HOURS)
    lines = [line for _, face, _ in faces_and_copies(kit.deck) for line in face.abilities]
    on_cards = {icon for line in lines for icon in (line.icon, line.trigger) if icon}
    always = icons_in_key(booklet_of("bomba"))
    assert icons_in_key(booklet_of("bomba", kit)) - always == on_cards
    assert all("badge" in icon for icon in always)


def test_every_effect_and_ability_that_a_deck_may_use_is_explained():
    assert all(pictogram(Effect(kind)) in MEANINGS for kind in get_args(EffectKind))
    assert set(get_args(AbilityKind)) - key.ABILITIES.keys() == {"modify_planet"}  # It has two.
    assert set(get_args(Trigger)) - key.TRIGGERS.keys() == {"there"}  # It has no icon.


@pytest.mark.parametrize(("two_sided", "advice"), [(True, "long edge"), (False, "one side")])
def test_the_rules_say_how_to_print(two_sided, advice):
    assert any(advice in note.words for note in notes_of(booklet_of("bomba", two_sided=two_sided)))


@pytest.mark.parametrize(
    ("copies", "doubled", "begins"),
    [
        (5, False, []),
        (4, True, []),
        (5, True, ["A set of 6"]),
        (7, False, ["Sets of 6 to 7"]),
        (12, True, ["Sets of 6 to 8"]),
    ],
)
def test_the_key_has_only_the_sets_that_can_be_laid(copies, doubled, begins):
    deck = shipped_kit("bomba").deck
    doubling = [c for c in deck.patrol if any(e.kind == "double" for e in c.for_engine().effects)]
    weapons = [replace(deck.weapon[0], copies=copies)]
    notes = key.weapon_notes(replace(deck, weapon=weapons, patrol=doubling * doubled))
    assert [re.split(" is | are ", note.words)[0] for note in notes] == begins
