"""What a duel's cards show, and what the starter deck teaches about writing them."""

import re
from typing import get_args
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from tabletop.base.errors import BadFileError
from tabletop.base.paths import home, shipped
from tabletop.games.bomba.deck_effects import Ability, Effect
from tabletop.games.bomba.game import DECKS
from tabletop.games.bomba.ui.cards import faces_and_copies, faces_of, planet_faces
from tabletop.games.bomba.ui.printed.pieces import Token, tokens_for
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.cut_text import cut_short
from tests.support.samples import write
from tests.support.text_faults import faults_in, watching_text

GUARD = '{ kind = "guard" }'
DRAW = '{ when = "landing", kind = "draw", who = "sultan", cards = 1 }'
SUMMON = '{ when = "defeated", kind = "summon", strength = 2 }'
STORY = "Fond of soup."


def deck_with(more):
    return DECKS.read(write(home() / "deck.toml", f"{DECKS.starter_text}\n{more}\n"), {})


def card(section, *lines):
    return "\n".join([f"[[{section}]]", 'id = "omega"', 'title = "Mine"', *lines])


def alien(*abilities, more=""):
    lines = "strength = 7", f"abilities = [{', '.join(abilities)}]", f'story = "{STORY}"', more
    return faces_of(deck_with(card("alien", *lines)))["omega"]


def drawn(player, face):
    """Its texts and its pictures."""
    with (
        watching_text() as texts,
        patch.object(Canvas, "image", autospec=True, side_effect=Canvas.image) as image,
    ):
        face.render(player.app.cache, (round(face.width), 320), 1)
    return texts, [call.args[1] for call in image.call_args_list]


def words(player, face):
    return [text.words for text in drawn(player, face)[0]]


@pytest.mark.parametrize("large", [False, True], ids=["usual", "large"])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_each_of_three_abilities_has_its_icon_and_its_sentence(window, language, large):
    player = window(settings={"language": language, "large_text": large})
    in_hand = alien(GUARD, DRAW, SUMMON)
    for face in (in_hand, in_hand.enlarged):
        texts, pictures = drawn(player, face)
        sentences = {line.words for line in face.abilities}
        assert len(sentences) == 3
        assert {"7", *sentences} <= {text.words for text in texts}
        icons = "ability_guard", "ability_draw", "ability_summon", "when_landing", "when_defeated"
        assert {f"bomba/{icon}" for icon in icons} <= set(pictures)
        assert not list(faults_in(texts, 0.92))
        assert all(sentence in face.aloud for sentence in sentences)


def test_a_slim_card_keeps_its_strength_and_its_icons(window):
    texts, pictures = drawn(window(), replace(alien(GUARD, DRAW), width=100))
    assert [text.words for text in texts] == ["Mine", "7"]
    assert {"bomba/ability_guard", "bomba/ability_draw"} <= set(pictures)


def test_a_story_shows_on_an_enlarged_card_and_always_on_a_planet(window):
    player, face = window(), alien(GUARD)
    assert STORY not in words(player, face)
    assert STORY in words(player, face.enlarged)
    planet = replace(planet_faces(deck_with(""))["omega"], story=STORY)
    assert {STORY, planet.abilities[0].words} <= set(words(player, planet))


def test_a_text_replaces_the_sentences_and_not_the_icons(window):
    texts, pictures = drawn(window(), alien(GUARD, DRAW, more='text = "Ask Dad."'))
    assert {text.words for text in texts} == {"Mine", "7", "Ask Dad."}
    assert {"bomba/ability_guard", "bomba/ability_draw"} <= set(pictures)


def test_a_story_is_family_friendly_too(window):
    window(settings={"family_names": True})
    deck = deck_with(card("alien", "strength = 1", 'story = "Born on Kurvix."'))
    assert faces_of(deck)["omega"].story == "Born on Quirkix."


@pytest.mark.parametrize(("times", "ending"), [(2, "Do it twice."), (3, "Do it 3 times.")])
def test_a_repeated_effect_is_worded_once(times, ending):
    effects = ", ".join(['{ kind = "recover" }'] * times)
    face = faces_of(deck_with(card("patrol", f"effects = [{effects}]")))["omega"]
    assert face.words == f"Take back a discarded weapon. {ending}"


@pytest.mark.parametrize("language", ["en", "pl"])
def test_no_shipped_story_is_left_off_its_enlarged_card(window, language):
    player = window(settings={"language": language})
    decks = (DECKS.read(shipped(name), {}) for name in DECKS.shipped)
    told = [face for deck in decks for _, face, _ in faces_and_copies(deck) if face.story]
    assert told
    assert not [face.title for face in told if face.story not in words(player, face.enlarged)]


def test_the_starter_deck_has_a_working_example_of_every_effect_and_ability():
    effects, abilities = (
        re.findall(r"(?m)^# +(\{.*kind.*\})", part)
        for part in DECKS.starter_text.split("up to three abilities")
    )
    tricks = [
        deck_with(card("sultan" if "deploy" in each else "patrol", f"effects = [{each}]"))
        for each in effects
    ]
    used = (card for deck in tricks for card in (*deck.patrol, *deck.sultan))
    assert {type(card.effects[0]) for card in used} == set(get_args(Effect))
    kinds = set()
    for each in abilities:
        if "guard" in each:
            owner = deck_with(card("alien", "strength = 1", f"abilities = [{each}]")).alien[-1]
        else:
            text = re.sub(r"(?<=abilities = \[).*(?=\] \},)", each, DECKS.starter_text)
            owner = DECKS.read(write(home() / "deck.toml", text), {}).planet[-1]
        kinds.add(type(owner.abilities[0]))
    assert kinds == set(get_args(Ability))


def test_the_example_in_a_mistake_about_abilities_can_be_copied():
    with pytest.raises(BadFileError) as refusal:
        deck_with(card("alien", "strength = 1", 'abilities = "guard"'))
    example = refusal.value.cause.partition("For example: ")[2]
    assert deck_with(card("alien", "strength = 1", example)).alien[-1].abilities


def test_the_workshop_can_tell_that_a_story_is_too_long(window):
    face = replace(alien(GUARD), story=STORY * 30).enlarged
    assert cut_short(window().app.cache, face) == [face.story]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_three_longest_sentences_are_whole(window, language):
    player = window(settings={"language": language})
    for_him = '{ when = "taken", kind = "recover", who = "captain" }'
    falls = '{ when = "defeated", kind = "eliminate", strength = 12 }'
    face = alien(for_him, falls, for_him.replace("captain", "sultan"))
    assert cut_short(player.app.cache, face) == []


def test_a_printed_set_has_tokens_for_abilities_and_traps():
    termite = 'abilities = [{ when = "landing", kind = "modify_planet", strength = -4 }]'
    assert set(tokens_for(deck_with(card("alien", "strength = 1", termite)))) == {Token(-4)}
    trap = 'effects = [{ kind = "trap", strength = 3 }]'
    assert set(tokens_for(deck_with(card("patrol", trap)))) == {Token(3, trap=True)}
