import pygame
import pytest

from tabletop.ui.input.text_editor import TextEditor

SHIFT, CTRL, ALT = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_RALT
MODS = {"shift": SHIFT, "ctrl": CTRL, "cmd": pygame.KMOD_LMETA, "alt": ALT}


def after(keys, text="one two", longest=12):
    """Keys are named as "ctrl+left", and text to type is quoted."""
    editor = TextEditor(text, longest)
    for word in keys.split():
        *mods, key = word.split("+")
        if word.startswith("'"):
            event = pygame.Event(pygame.TEXTINPUT, text=word.strip("'"))
        else:
            mod = sum(MODS[name] for name in mods)
            event = pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod)
        assert editor.handle_event(event)
    return editor.text


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("'x'", "x"),
        ("left 'x'", "xone two"),
        ("right left 'x'", "one twxo"),
        ("home delete end backspace", "ne tw"),
        ("home backspace left end delete right 'x'", "one twox"),
        ("end shift+left shift+left 'x'", "one tx"),
        ("end ctrl+left shift+home delete", "two"),
        ("home ctrl+right 'x'", "onex two"),
        ("end ctrl+backspace", "one "),
        ("home ctrl+a 'x'", "x"),
        ("end ctrl+alt+a 'ą'", "one twoą"),
        ("home 'abcdefgh'", "abcdeone two"),
        ("'z' '\u0307'", "ż"),
        ("home shift+right ctrl+x end ctrl+v cmd+v", "ne twooo"),
        ("ctrl+c end ctrl+v", "one twoone t"),
    ],
)
def test_editing(window, keys, text):
    assert after(keys) == text


def test_what_is_pasted_becomes_one_line_of_text(window):
    pygame.scrap.put_text("  a\r\n\tb{0}\x07\n")
    assert after("ctrl+v") == "a b{0} "


@pytest.fixture
def typing(window):
    player = window(speed="instant", size=(1280, 720))
    player.clicks("kingkobold", ("name", "red"))
    return player


def test_an_input_method_shows_its_letters_and_keeps_the_keys_until_it_commits(typing):
    typing.press(pygame.K_END)
    typing.tick([pygame.Event(pygame.TEXTEDITING, text="zol", start=3, length=0)])
    assert "Emberzol" in typing.words()
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        typing.press(key)
    typing.type("żół")
    typing.press(pygame.K_RETURN)
    assert typing.scene.seats["red"].name == "Emberżół"


def test_a_dialog_ends_the_input_methods_hold_on_the_keys(typing):
    typing.tick([pygame.Event(pygame.TEXTEDITING, text="zol", start=3, length=0)])
    typing.app.navigate.to_shortcuts()
    typing.tick(())
    typing.press(pygame.K_ESCAPE)
    typing.press(pygame.K_ESCAPE)
    assert typing.scene.editor is None


def test_a_click_places_the_cursor_and_a_drag_selects(typing):
    x, y = typing.find(("name", "red"))

    def drag(start, end):
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
        places = zip(kinds, (start, end, end), strict=True)
        typing.tick([pygame.Event(kind, pos=(at, y), button=1) for kind, at in places])

    drag(x - 80, x - 80)
    typing.type("X")
    assert typing.scene.editor.text == "XEmber"
    drag(x + 80, x - 80)
    typing.type("Y")
    assert typing.scene.editor.text == "Y"


def test_the_arrows_move_the_cursor_even_when_the_focus_is_shown(typing):
    typing.app.controls.focus.shown = True
    for key in (pygame.K_RIGHT, pygame.K_LEFT, pygame.K_t):
        typing.press(key)
    typing.type("t")
    typing.press(pygame.K_TAB)
    assert typing.scene.seats["red"].name == "Embetr"


def test_a_long_text_shows_the_part_round_the_cursor(window):
    player = window(speed="instant")
    player.clicks("play a friend", "type a code")
    player.type("a" + "W" * 58 + "z")
    assert "Wz\n" in player.words()
    assert "aW" not in player.words()
    player.press(pygame.K_HOME)
    assert "aW" in player.words()
