"""Weapons that pick themselves, cards that are played by dropping them, and the number keys."""

import pygame
import pytest

from bomba.moves import Fight, Place, Play, Target
from tabletop.games.bomba.ui.tutorial import DuelTutorial
from tests.support.duel_positions import (
    CUSTOMS,
    CYBORG,
    DUPA,
    GALWAX,
    GRENADE,
    KURVINOX,
    MKBEWE,
    NOWHERE,
    RIFLE,
    SHORTCUT,
    SKURWOL,
    TOW_TRUCK,
    captain,
    facing,
    sultan,
)
from tests.support.hordes import horde_in_reach
from tests.support.tables import hosted_duel
from tests.support.work import counted

FIRST, SECOND = ("alien", GALWAX, 0), ("alien", GALWAX, 1)


def moves_of(player):
    return [step.move for step in player.session.match.steps]


def test_a_click_on_an_alien_picks_just_enough_weapons(at_table):
    player = at_table(captain(*[RIFLE] * 4, GRENADE, **facing(KURVINOX, CYBORG)))
    player.clicks(FIRST)
    assert player.scene.draft.ready == Fight((KURVINOX,), (RIFLE,) * 2)
    player.clicks(SECOND)
    assert player.scene.draft.ready == Fight((CYBORG,), (RIFLE,) * 3)
    player.clicks(SECOND)
    assert player.scene.draft.empty


def test_weapons_that_the_player_has_picked_or_changed_are_left_alone(at_table):
    player = at_table(captain(*[RIFLE] * 3, *[GRENADE] * 2, **facing(KURVINOX, CYBORG)))
    player.clicks(player.card(GRENADE), SECOND)
    assert player.scene.draft.names == (GRENADE,)
    player.clicks("cancel", SECOND, player.card(GRENADE), FIRST)
    assert player.scene.draft.names == (RIFLE, RIFLE, RIFLE, GRENADE)


def test_against_many_at_once_each_alien_picks_the_weapons_again(at_table):
    duel = captain(MKBEWE, *[RIFLE] * 3, **facing(KURVINOX, SKURWOL, CYBORG))
    duel.play(MKBEWE)
    player = at_table(duel)
    player.clicks(FIRST, SECOND)
    assert player.scene.draft.ready == Fight((KURVINOX, SKURWOL), (RIFLE,) * 3)
    player.clicks(("alien", GALWAX, 2))
    assert "You can make at most 3, and this fight needs 6." in player.words()
    player.clicks(("alien", GALWAX, 2), SECOND)
    assert player.scene.draft.ready == Fight((KURVINOX,), (RIFLE,) * 2)


def test_a_waiting_double_saves_a_weapon(at_table):
    duel = captain(DUPA, *[RIFLE] * 3, **facing(CYBORG))
    duel.play(DUPA)
    player = at_table(duel)
    player.clicks(FIRST)
    assert player.scene.draft.ready == Fight((CYBORG,), (RIFLE,) * 2)


def test_weapons_are_picked_quickly_from_a_huge_hand(window):
    draft = window("bomba", "normal,human", speed="instant", **horde_in_reach()).scene.draft
    with counted(50_000):
        armed = draft.click_alien((draft.choices.view.eagle, 0))
        assert armed.ready
        assert not armed.spare


def test_overkill_names_the_weapons_that_are_not_needed(at_table):
    player = at_table(captain(*[RIFLE] * 3, GRENADE, **facing(KURVINOX)))
    player.clicks(FIRST)
    assert "Overkill" not in player.words()
    player.clicks(player.card(GRENADE))
    assert "Overkill! No need for Grenade." in player.words()
    player.clicks(player.card(RIFLE))
    assert "No need for Rifle and Grenade." in player.words()
    player.clicks("confirm")
    assert player.moves_made == 1


def test_a_dropped_card_that_can_be_undone_is_played_and_offers_undo(at_table):
    player = at_table(captain(SHORTCUT, RIFLE, eagle=GALWAX))
    player.drag_onto(player.card(SHORTCUT), ("planet", NOWHERE))
    assert moves_of(player) == [Play(SHORTCUT, Target(planet=NOWHERE))]
    player.wait_to_move()
    assert "Undo" in player.words()
    player.clicks("undo")
    assert player.scene.playback.view.eagle == GALWAX


def test_a_card_with_no_target_is_played_anywhere_on_the_table_but_not_in_the_hand(at_table):
    player = at_table(sultan(CYBORG, TOW_TRUCK, eagle=GALWAX))
    player.drag_onto(("hand", 1), ("hand", 0))
    assert moves_of(player) == []
    player.drag_onto(("hand", 1), ("planet", NOWHERE))
    assert moves_of(player) == [Play(TOW_TRUCK)]


@pytest.mark.parametrize(
    ("card", "move"), [(CYBORG, Place(NOWHERE, (CYBORG,))), (CUSTOMS, Play(CUSTOMS))]
)
def test_a_drop_that_would_end_the_turn_or_show_a_card_only_picks(at_table, card, move):
    player = at_table(sultan(card, other=[RIFLE]))
    player.drag_onto(("hand", 0), ("planet", NOWHERE))
    assert (player.scene.draft.ready, player.moves_made) == (move, 0)


def test_a_card_dropped_on_a_wrong_target_is_not_played_on_the_one_picked_before(at_table):
    player = at_table(captain(SHORTCUT, eagle=GALWAX))
    player.clicks(("hand", 0), ("planet", NOWHERE))
    player.drag_onto(("hand", 0), ("planet", GALWAX))
    assert player.moves_made == 0


def test_a_drop_only_picks_in_a_lesson_which_has_no_undo(window):
    player = window(speed="instant")
    player.app.navigate.to_tutorial("bomba", "captain")
    lesson = player.scene
    assert isinstance(lesson, DuelTutorial)
    player.until(lambda: lesson.draft and SHORTCUT in lesson.draft.choices.hand)
    player.drag_onto(player.card(SHORTCUT), ("planet", NOWHERE))
    assert (lesson.wanted, player.moves_made) == ("confirm", 0)


def test_a_drop_only_picks_between_computers(window):
    assert not any(player.scene.has_undo for player in hosted_duel(window))


def test_a_number_key_clicks_that_card(at_table):
    player = at_table(sultan(KURVINOX, SKURWOL, CYBORG))
    for key in (pygame.K_3, pygame.K_KP_1, pygame.K_2, pygame.K_2, pygame.K_9):
        player.press(key)
    player.press(pygame.K_2, pygame.KMOD_CTRL)
    assert player.scene.draft.names == (CYBORG, KURVINOX)


def test_the_top_row_picks_cards_where_it_types_no_digits(at_table):
    player = at_table(sultan(KURVINOX, SKURWOL))
    player.tick([pygame.Event(pygame.KEYDOWN, key=ord("é"), mod=0, scancode=pygame.KSCAN_2)])
    assert player.scene.draft.names == (SKURWOL,)


def test_number_keys_count_the_stacks_on_show(window):
    player = window("bomba", "normal,human", speed="instant", **horde_in_reach())
    second = player.scene.pieces.hand_stacks.shown[1]
    for _ in range(2):
        player.press(pygame.K_2)
    assert player.scene.draft.names == (second.name,) * 2


@pytest.mark.parametrize(
    "strays", [[], [SECOND], [("hand", 0)], [FIRST, ("hand", 0)], [("planet", NOWHERE)]]
)
def test_the_pointing_hand_teaches_the_click_on_an_alien_and_copes_with_other_ways(window, strays):
    player = window(speed="instant")
    player.app.navigate.to_tutorial("bomba", "captain")
    lesson = player.scene
    player.until(lambda: lesson.draft and isinstance(lesson.run.cue.move, Fight))
    assert lesson.wanted == FIRST
    player.clicks(*strays)
    for _ in range(6):
        player.clicks(*([] if lesson.learnt else [lesson.wanted]))
    assert lesson.learnt
