"""The dialog in which a duel's cards are typed as a list."""

import pygame
import pytest

from tabletop.games.bomba.card_list.rows import MOST_ROWS
from tabletop.storage import bin as the_bin
from tabletop.storage import shelf
from tests.support.balance_tour import in_editor, paste
from tests.support.disks import full_disk
from tests.support.no_mouse import by_gamepad, without_a_mouse
from tests.support.samples import write

pytestmark = pytest.mark.usefixtures("brief")
KEYS = {"\t": pygame.K_TAB, "\n": pygame.K_RETURN}


@pytest.fixture
def player(window):
    player = window(speed="instant", settings={"reduced_motion": True})
    in_editor(player)
    player.clicks("type a list")
    return player


def keys(player, text):
    """As a keyboard sends them, a key and then its letter."""
    events = []
    for letter in text:
        events.append(
            pygame.Event(pygame.KEYDOWN, key=KEYS.get(letter, ord(letter.lower())), mod=0)
        )
        events += [pygame.Event(pygame.TEXTINPUT, text=letter)] * (letter not in KEYS)
    player.tick(events)


def names(player):
    return [row.name for row in player.app.scene.sheet.rows if not row.blank]


def cards(player):
    deck = player.scene.file.content
    return {card.name: card for card in (*deck.cards, *deck.planet)}


def test_cards_are_typed_by_the_keyboard_alone_and_undone_as_one(player):
    before = (path := player.scene.item.path).read_bytes()
    keys(player, "Zorg\t3\t4\n2 Cyborg 5\nSpoon\t6\t0 2 4\t")
    player.press(pygame.K_TAB, pygame.KMOD_SHIFT)
    keys(player, "pp\tHome\t\t9\n\n")
    player.press(pygame.K_RETURN)
    assert player.app.scene is player.scene
    made = cards(player)
    assert (made["Zorg"].copies, made["Zorg"].strength) == (3, 4)
    assert (made["Cyborg"].copies, made["Cyborg"].picture) == (2, "bomba/alien_cyborg")
    assert made["Spoon"].strengths == [0, 2, 4]
    assert made["Home"] in player.scene.file.content.planet
    player.clicks("undo")
    assert path.read_bytes() == before
    player.clicks("type a list")
    assert not names(player)


def test_the_arrows_and_shift_tab_go_back_to_mend_a_cell(player):
    keys(player, "Zorg\t3\t4\nBlob\t2")
    player.press(pygame.K_UP)
    keys(player, "7")
    for _ in range(2):
        player.press(pygame.K_TAB, pygame.KMOD_SHIFT)
    player.press(pygame.K_LEFT)
    first = player.app.scene.sheet.rows[0]
    assert (first.kind, first.copies) == ("patrol", "7")


def test_a_mistake_or_a_lack_is_told_and_nothing_is_lost(player):
    before = player.scene.item.path.read_bytes()
    paste(player, "Planets\n" + "".join(f"P{n} {n}\n" for n in range(1, 6)) + "Far 100")
    player.clicks(("replaces", True), "put them in")
    assert "Strength is one number, up to 99." in player.words()
    keys(player, "9\n")
    player.clicks("put them in")
    assert "Type 1 more planet" in player.words()
    assert player.scene.item.path.read_bytes() == before
    keys(player, "Last 3")
    player.clicks("put them in")
    assert [p.strength for p in player.scene.file.content.planet] == [1, 2, 3, 4, 5, 9, 3]


def test_the_list_outlasts_the_dialog_and_the_game(player, window):
    keys(player, "3 Zorg 4\nHalf a na")
    player.press(pygame.K_ESCAPE)
    player.clicks("type a list")
    assert names(player) == ["Zorg", "Half a na"]
    again = window(speed="instant")
    again.app.navigate.to_editor(player.scene.item)
    again.wait(0.2)
    again.clicks("type a list")
    assert names(again) == ["Zorg", "Half a na"]


def listed_for(player, item):
    player.app.navigate.to_editor(item)
    player.wait(0.2)
    player.clicks("type a list")
    return names(player)


def test_each_deck_has_its_own_list_and_it_always_begins_with_keep(player):
    first = player.scene.item
    keys(player, "3 Zorg 4\n")
    player.clicks(("replaces", True), "close")
    in_editor(player)
    assert listed_for(player, player.scene.item) == []
    assert not player.app.scene.sheet.replaces
    player.clicks("close")
    assert listed_for(player, first) == ["Zorg"]
    player.clicks("put them in")
    assert {"Zorg", "Zork"} <= set(cards(player))


def test_a_list_follows_its_deck_to_a_new_name_and_through_the_bin(player):
    item = player.scene.item
    keys(player, "3 Zorg 4\n")
    player.clicks("close", "back")
    the_bin.throw_away(item)
    assert in_editor(player) == item.path
    assert listed_for(player, item) == []
    player.clicks("close", "back")
    restored = the_bin.restore(the_bin.binned(item.kind)[0])
    assert listed_for(player, shelf.rename(restored, "Other")) == ["Zorg"]


def test_replace_names_the_cards_that_go_and_removes_no_other(player):
    keys(player, "30 Zork 4\n")
    assert not player.offers("which")
    player.clicks(("replaces", True))
    assert "2 cards will be removed: Blip, Grumbo" in player.words()
    player.clicks("which")
    assert {"Blip", "Grumbo"} <= set(player.words().splitlines())
    with player.scene.item.path.open("a", encoding="utf-8") as file:
        file.write('\n[[alien]]\nid = "late"\ntitle = "Late"\nstrength = 1\n')
    player.clicks("close", "put them in")
    assert [card.name for card in player.scene.file.content.alien] == ["Zork", "Late"]


def test_a_full_disk_loses_nothing(player):
    with full_disk():
        keys(player, "3 Zorg 4\n")
        player.clicks("put them in")
        assert player.app.toasts.shown
        player.press(pygame.K_ESCAPE)
        player.app.toasts.waiting.clear()
    player.clicks("type a list", "put them in")
    assert "Zorg" in cards(player)


def test_a_row_is_removed_and_a_cleared_list_comes_back(player):
    paste(player, "1 A 1\n2 B 2\n3 C 3")
    player.clicks(("remove", 1), "clear")
    assert not names(player)
    player.clicks("clear")
    assert names(player) == ["A", "C"]


def test_a_word_is_pasted_into_its_cell_and_too_many_lines_are_cut(player):
    keys(player, "Big ")
    paste(player, "Zorg")
    paste(player, "".join(f"1 Z{n} 1\n" for n in range(MOST_ROWS + 9)))
    assert names(player)[:2] == ["Big Zorg", "Z0"]
    assert len(names(player)) == MOST_ROWS
    assert "the rest are left out" in player.app.toasts.shown


def test_a_dropped_spreadsheet_is_read(player, tmp_path):
    write(tmp_path / "cards.CSV", "Name,Copies,Strength\nZorg,3,4\n")
    player.app.open_dropped(tmp_path / "cards.CSV")
    player.tick(())
    assert names(player) == ["Zorg"]


def test_a_gamepad_types_through_the_keypad(player):
    without_a_mouse(player, by_gamepad)
    by_gamepad(player, pygame.K_UP)
    player.clicks((0, "name"), ("key", "z"), "done", (0, "kind"), (0, "kind"))
    player.clicks((0, "strength"), ("key", "7"), "done", "put them in")
    assert cards(player)["Z"] in player.scene.file.content.planet


def test_a_listener_hears_each_cell_and_the_mistakes(player, ear):
    player.press(pygame.K_F2)
    keys(player, "Zorg\t")
    player.tick(())
    assert "Row 1, Copies" in ear.lately()
    keys(player, "0\n")
    player.tick(())
    heard = ear.lately()
    assert "Copies go from 1 to 1000." in heard
    assert "Row 2, Card's name" in heard
