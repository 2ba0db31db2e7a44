"""Names and titles in any script. A test has no system fonts but those that it installs."""

import shutil
import subprocess
import sys
import unicodedata
from itertools import pairwise

import pygame
import pytest
from fontTools.ttLib import TTCollection
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.base.graphemes import cut_to, graphemes, in_capitals
from tabletop.base.paths import home, shipped
from tabletop.content.letters import system_fonts
from tabletop.content.letters.choice import FontChoice
from tabletop.content.letters.font import shipped_fonts
from tabletop.content.letters.typefaces import TYPEFACES, is_common
from tabletop.content.letters.warnings import undrawable
from tabletop.i18n.translate import Locale, plain, use_locale
from tabletop.storage.library import Item
from tabletop.ui.paint.typesetting import Style, cells, fit, measure, typeset
from tests.support.fonts import block_font, joining_font, layered_emoji, pictured_emoji
from tests.support.paths import FIXTURES, ROOT
from tests.support.samples import CARD, COURSE, kind_named, tmx, write

STYLE = Style("bold", 100, "#0000ff")
FAMILY, FLAG, WAVE = "👨\u200d👩\u200d👧", "🇺🇦", "👋🏽"
REAL_FOLDERS = system_fonts.font_folders()


@pytest.fixture(autouse=True)
def folders(window, tmp_path, monkeypatch):
    """Where the system's fonts are sought."""

    def forget():
        for cached in (system_fonts.system_fonts, measure, cells):
            cached.cache_clear()

    found = [tmp_path / "fonts/Оля"]
    found[0].mkdir(parents=True)
    monkeypatch.setattr(system_fonts, "font_folders", lambda: found)
    forget()
    yield found
    forget()


@pytest.fixture
def install(folders):
    return lambda name, font: font.save(folders[0] / name)


def drawn(text, style=STYLE):
    return typeset(text, style, 1, None, None, "left")


def look(text, style=STYLE):
    picture = drawn(text, style)
    return pygame.image.tobytes(picture.subsurface(picture.get_bounding_rect()), "RGBA")


def width(text, face="bold"):
    return round(measure(text, Style(face, 100, "black"), 1)[0])


def lines(text, room, height=2000):
    return [plain(line) for line in fit(text, STYLE, 1, room, height).lines]


def from_the_left(text):
    """The letters as they lie on the screen."""
    fitted = fit(text, STYLE, 1, None, None)
    runs = fitted.pen.shaper.runs(fitted.lines[0])
    return "".join("".join(run.letters[:: -1 if run.leftwards else 1]) for run in runs)


@pytest.mark.parametrize("face", TYPEFACES)
def test_latin_greek_cyrillic_and_thai_need_no_font_of_the_systems(face):
    style, letters = Style(face, 30, "white"), "ОляЇґЂәΓάςἀỏưữșẹɛแม"
    looks = {look(letter, style) for letter in (*letters, "猫")}
    assert len(looks) == len(letters) + 1
    assert all(looks)


@pytest.mark.parametrize("face", TYPEFACES)
def test_a_fallback_is_about_as_tall_and_as_heavy_as_the_typeface(face):
    latin, cyrillic = (drawn(word, Style(face, 100, "white")) for word in ("HAT", "НАТ"))
    assert abs(latin.get_bounding_rect().h - cyrillic.get_bounding_rect().h) <= 3
    inks = [pygame.mask.from_surface(picture).count() for picture in (latin, cyrillic)]
    assert 0.7 < inks[1] / inks[0] < 1.3


def test_a_line_as_wide_as_a_large_screen_is_drawn_to_its_end():
    picture = drawn("Ж" * 60)
    assert picture.get_bounding_rect().w > picture.width - 80 > 4096


def test_a_decomposed_accent_is_drawn_as_a_composed_one():
    assert look(unicodedata.normalize("NFD", "Żółw ngủ")) == look("Żółw ngủ")


def test_a_script_keeps_to_one_font_and_leaves_the_other_words_their_own():
    own = shipped_fonts("titan")[0]
    vietnamese, mixed = (FontChoice(text, "titan", "en") for text in ("Mèo ngủ!", "Оля wins!"))
    assert len({*map(vietnamese.font_for, "Mèo ngủ!")} - {own, None}) == 1
    assert own not in map(vietnamese.font_for, "Mèo ngủ!")
    assert [mixed.font_for(letter) is own for letter in "Оw!"] == [False, True, True]


def test_every_typeface_has_all_the_signs_that_the_game_writes():
    folders = shipped("assets/decks"), shipped("assets/translations")
    files = [*(ROOT / "tabletop").rglob("*.py"), *(f for each in folders for f in each.iterdir())]
    signs = {*"".join(file.read_text("utf-8") for file in files)} - {"\ufeff", "\n", "\xa0"}
    assert not [sign for sign in signs if not is_common(sign)]
    common = [code for code in range(0x10000) if is_common(chr(code))]
    for face in TYPEFACES:
        assert all(map(shipped_fonts(face)[0].shaper.get_nominal_glyph, common))


def test_the_shipped_words_load_none_of_this():
    code = """
import sys, pygame
from tabletop.cli.inspect import check
from tabletop.base.paths import shipped
from tabletop.ui.paint.typesetting import Style, typeset
pygame.font.init()
check(shipped("assets/decks/bomba.toml"))
typeset("Za\\u017c\\xf3\\u0142\\u0107 \\u2212 2\\u2026", Style("bold", 30, "red"), 1, 20, 9, "left")
sys.exit(" ".join({"uharfbuzz", "bidi"} & set(sys.modules)) or 0)
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


@pytest.mark.parametrize("face", TYPEFACES)
@pytest.mark.parametrize("letter", ["猫", "ש", "🎉", FAMILY, "\U0001fbfe", "\ue123"])
def test_a_letter_that_no_font_has_is_one_box(face, letter):
    box = drawn(letter, Style(face, 100, "white"))
    ink = box.get_bounding_rect()
    assert ink.size == (54, 72)
    assert box.get_at(ink.center).a == 0


def test_a_system_font_is_found_whatever_its_name_past_those_that_are_no_use(install, folders):
    (folders[0] / "a-damaged.ttf").write_bytes(b"\0\1\0\0" + b"\xff" * 99)
    (folders[0] / "b-empty.otf").touch()
    (folders[0] / "c-folder.ttf").mkdir()
    folders.append(folders[0] / "missing")
    install("d-blank.ttf", block_font({"猫": 300}, blank=True))
    install("LastResort.otf", block_font({"猫": 400}))
    install("Zebra.TTF", block_font({"猫": 900}, 700))
    assert width("猫") == 90


def test_the_nearest_weight_is_taken_from_files_or_from_a_collection(install):
    install("Mine-Regular.ttf", block_font({"ש": 500}))
    install("Mine-Bold.ttf", block_font({"ש": 600}, 700))
    both = TTCollection()
    both.fonts = [block_font({"猫": 800}).font, block_font({"猫": 900}, 700).font]
    install("Both.ttc", both)
    assert [width(text, face) for text in "ש猫" for face in ("plain", "bold")] == [50, 60, 80, 90]


def test_han_takes_the_font_of_its_language(install):
    install("msyhbd.ttc", block_font({"猫": 800, "ね": 800}, 700))
    install("YuGothB.ttc", block_font({"猫": 900, "ね": 900}, 700))
    assert (width("猫"), width("猫ね")) == (80, 180)
    use_locale(Locale("ja"))
    assert width("猫猫") == 180


def test_a_likely_font_is_found_without_opening_the_others(install, monkeypatch):
    for name in ("Aardvark.ttf", "NotoSansHebrew-Bold.ttf", "NotoSansTamil-Bold.ttf"):
        install(name, block_font({"ש": 600, "த": 600}))
    opened, real = set(), system_fonts.hb.Blob

    class Blob:
        @staticmethod
        def from_file_path(file):
            opened.add(file[-15:])
            return real.from_file_path(file)

    monkeypatch.setattr(system_fonts.hb, "Blob", Blob)
    assert not any(undrawable("ש த"))
    assert opened == {"Hebrew-Bold.ttf", "sTamil-Bold.ttf"}


@pytest.mark.parametrize("font", [layered_emoji, pictured_emoji])
def test_an_emoji_has_its_own_colours_and_the_size_of_the_text(install, font):
    install("A-outlines.ttf", block_font({"🎉": 1000}))
    install("seguiemj.ttf", font("🎉"))
    picture = drawn("🎉", STYLE.but(40))
    ink = picture.get_bounding_rect()
    assert picture.get_at(ink.center)[:3] == pytest.approx((255, 0, 0), abs=4)
    assert 35 <= ink.w <= 41


def test_arabic_joins_unless_it_is_told_not_to(install):
    install("Arabic.ttf", joining_font())
    assert width("ببب", "plain") == 20 + 30 + 40
    assert width("ب\u200cب", "plain") == 200


def test_the_first_letter_of_a_hebrew_word_is_drawn_on_the_right(install):
    install("Hebrew.ttf", block_font({"א": 900, "ב": 300}, 700))
    blocks = sorted(pygame.mask.from_surface(drawn("אב")).get_bounding_rects())
    assert [block.w for block in blocks] == [20, 80]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב 12 גד!", "!דג 12 בא"),
        ("אב (Bob) גד הו", "וה דג )Bob( בא"),
        ("אב rolled 5.", "בא rolled 5."),
        ("אב גד wins!", "דג בא wins!"),
        ("Play אב גד הו.", "Play וה דג בא."),
        ((("אב", "red"), (" played גד הו זח.", None)), "בא played חז וה דג."),
        ("Hi אב 🎉 גד!", "Hi דג 🎉 בא!"),
        ((("אב", "red"), (" 3 plays ", None), ("גד 2", "blue"), (".", None)), "בא 3 plays 2 דג."),
    ],
)
def test_mixed_text_is_in_its_order(text, seen):
    assert from_the_left(text) == seen


def test_in_a_right_to_left_language_a_latin_name_leads_from_the_right():
    use_locale(Locale("he"))
    assert from_the_left("Bob אב!") == "!בא Bob"


def test_a_right_to_left_paragraph_begins_at_the_top_right():
    assert lines("אבג דהו ז", 530) == ["אבג דהו", "ז"]
    picture = typeset("אבג דהו ז", STYLE, 1, 530, 300, "left")
    last = picture.subsurface(0, picture.height // 2, picture.width, picture.height // 2)
    assert last.get_bounding_rect().left > picture.width / 2


def test_chinese_breaks_anywhere_but_before_a_stop_or_after_a_bracket():
    assert lines("一二三四五六七", 215) == ["一二三", "四五六", "七"]
    assert lines("一二三。四「五」", 215) == ["一二", "三。四", "「五」"]
    assert lines((("一二", "red"), ("三", None), ("四", "red")), 145) == ["一二", "三四"]
    assert lines("一二Bob三", 280) == ["一二", "Bob三"]


def test_a_no_break_space_keeps_its_words_together():
    assert lines("back by\xa02", width("back by")) == ["back", "by 2"]


def test_thai_breaks_at_a_space_or_else_between_syllables():
    assert lines("แมวดำ ไปโรงเรียน", width("แมวดำ ไปโรงเ")) == ["แมวดำ", "ไปโรงเรียน"]
    assert lines("แมวดำไปโรงเรียน", width("แมวดำไปโรงเรี")) == ["แมวดำไปโรง", "เรียน"]
    assert lines("มากจนถึงปราสาท", width("มากจนถึงปราส")) == ["มากจน", "ถึงปราสาท"]
    assert len(lines("ของ" * 9, 600)) > 1


@pytest.mark.parametrize("letter", [FAMILY, FLAG, WAVE, "ọ̀", "ที่", "猫"])
@pytest.mark.parametrize("height", [None, 200])
def test_neither_a_break_nor_an_ellipsis_splits_a_grapheme(letter, height):
    *whole, last = lines(letter * 40, 300, height)
    assert {each for line in (*whole, last) for each in graphemes(line)} == {letter, "…"}
    assert last.endswith("…")


def test_a_name_is_cut_between_graphemes():
    assert [cut_to(f"a{FLAG}{FLAG}", n) for n in (0, 2, 4, 5)] == [
        "",
        "a",
        f"a{FLAG}",
        f"a{FLAG * 2}",
    ]


def test_only_greek_loses_its_accents_in_capitals():
    assert in_capitals("Γιώργος Żółw Ѓорѓи") == "ΓΙΩΡΓΟΣ ŻÓŁW ЃОРЃИ"


ODD = "a 1(/.ОΓữ\u0301猫。אب\u064eแที्क\u200d\u200f\u202e\u2068\ufe0f🎉🏽🇺\0\ud800\U000e0067"


def test_any_text_keeps_to_its_box_and_has_a_place_for_the_caret_at_every_grapheme(install):
    install("Arabic.ttf", joining_font())

    @given(st.lists(st.sampled_from(ODD), max_size=30).map("".join), st.sampled_from([*TYPEFACES]))
    @settings(max_examples=150, derandomize=True, deadline=None, database=None)
    def check(text, face):
        style = Style(face, 30, "white")
        picture = typeset(((text[:5], "red"), (text[5:], None)), style, 1, 120, 80, "left")
        assert picture.width - 2 * style.margin <= 120
        assert picture.height - 2 * style.margin <= 82
        assert sum(len(cell.letters) for cell in cells(text, style, 1)) == len(text)

    check()


@pytest.fixture
def naming(window):
    player = window(speed="instant", size=(1280, 720))
    player.clicks("kingkobold", ("name", "red"))
    return player


@pytest.mark.parametrize("letter", [FAMILY, FLAG, WAVE, "ọ̀", "ที่"])
def test_the_keys_take_a_grapheme_whole(naming, letter):
    naming.type(f"a{letter}{letter}")
    naming.press(pygame.K_BACKSPACE)
    assert naming.scene.editor.text == f"a{letter}"
    naming.press(pygame.K_LEFT)
    naming.type("b")
    assert naming.scene.editor.text == f"ab{letter}"
    naming.press(pygame.K_DELETE)
    assert naming.scene.editor.text == "ab"


def test_a_grapheme_that_has_no_room_is_left_out_whole(naming):
    naming.tick([pygame.Event(pygame.TEXTINPUT, text="a" * 11 + FLAG)])
    assert naming.scene.editor.text == "a" * 11


def test_in_a_hebrew_name_the_caret_and_the_arrows_go_leftwards(naming):
    naming.type("אבג")
    xs = [naming.app.lay_out().caret.x]
    for _ in range(3):
        naming.press(pygame.K_RIGHT)
        xs.append(naming.app.lay_out().caret.x)
    assert all(after > before + 10 for before, after in pairwise(xs))
    assert naming.scene.editor.cursor == 0
    x, y = naming.find(("name", "red"))
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    naming.tick([pygame.Event(kind, pos=(x - 80, y), button=1) for kind in kinds])
    assert naming.scene.editor.cursor == 3


def test_a_deck_and_a_name_in_other_scripts_are_all_drawn(naming):
    naming.type("Оля")
    naming.press(pygame.K_RETURN)
    deck = kind_named("kingkobold").read(FIXTURES / "brought/other-scripts.toml", {})
    for text in (naming.scene.seats["red"].name, *(card.name for card in deck.card)):
        picture = drawn(text, Style("titan", 40, "black"))
        for letters, begins, ends in cells(text, Style("titan", 40, "black"), 1):
            ink = picture.subsurface(12 + begins, 0, ends - begins - 1, picture.height)
            assert letters == " " or ink.get_bounding_rect().h > 15


def test_the_ukrainian_catalogue_is_read_on_the_title_screen(window):
    (home() / "translations").mkdir(parents=True)
    shutil.copy(FIXTURES / "brought/uk.po", home() / "translations")
    player = window(settings={"language": "uk"})
    assert "Збережені ігри" in player.words()
    assert "no font" not in player.words()
    assert look("Збережені ігри", Style("titan", 40, "black"))


def test_check_names_the_cards_whose_letters_no_font_has(command, install):
    status, told, _ = command("check", FIXTURES / "brought/other-scripts.toml")
    warnings = [line for line in told.splitlines() if "no font" in line]
    assert (status, len(warnings)) == (0, 2)
    assert 'the title of "ja": no font on this computer has ね (U+306D), こ (U+3053)' in told
    assert 'the title of "emoji": no font on this computer has 🎉 (U+1F389)' in told
    install("All.ttf", block_font(dict.fromkeys("ねこ🎉", 1000)))
    system_fonts.system_fonts.cache_clear()
    assert "no font" not in command("check", FIXTURES / "brought/other-scripts.toml")[1]


def test_check_looks_at_every_language_the_eagle_and_a_boards_name(command, tmp_path):
    deck = write(tmp_path / "a.toml", CARD + 'text = { en = "Cat", zh = "猫" }')
    assert 'the text of "tailwind": no font' in command("check", deck)[1]
    usual = shipped("assets/decks/bomba.toml").read_text("utf-8")
    deck = write(tmp_path / "b.toml", usual.replace("Eagle 7", "鷲"))
    assert 'the title of "eagle": no font' in command("check", deck)[1]
    board = write(tmp_path / "島.tmx", tmx(COURSE))
    assert "the file's name: no font" in command("check", board)[1]


def test_the_preview_warns_of_them_and_still_offers_to_play(window):
    player = window(speed="instant")
    deck = Item(kind_named("kingkobold"), FIXTURES / "brought/other-scripts.toml")
    player.app.navigate.to_preview(deck)
    player.until(lambda: player.offers("play"), play=False)
    assert 'The title of "ja": no font on this computer' in player.words()


def test_a_translator_is_told_the_line(window):
    write(home() / "translations/zh.po", '\n\nmsgid "Statistics"\nmsgstr "统"\n')
    assert "line 4: no font on this computer has 统" in window(settings={"language": "zh"}).words()


@pytest.mark.parametrize(
    ("text", "glyphs"), [("穿靴子的猫", 5), ("क्ष", 1), (FAMILY + FLAG + WAVE, 3)]
)
def test_with_this_computers_own_fonts(folders, text, glyphs):
    folders[:] = REAL_FOLDERS
    if any(undrawable(text)) or sys.platform != "linux":
        pytest.skip("needs fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji")
    (run,) = fit(text, STYLE, 1, None, None).pen.shaper.runs([(text, None)])
    assert len(run.glyphs) == glyphs
    assert pygame.mask.from_surface(drawn(text)).count() > 1000 * glyphs
