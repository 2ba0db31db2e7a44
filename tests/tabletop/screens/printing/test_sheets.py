"""Where things lie on the paper."""

from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.ui.cards import BACKS
from tabletop.games.bomba.ui.printed.piles import PLANET_BACK, PiledCard
from tabletop.games.kingkobold.ui.printed.board import is_crowded
from tabletop.play.game import game_named
from tabletop.screens.printing.booklet import DRIFT, Booklet, Choices
from tabletop.screens.printing.page import Page
from tabletop.screens.printing.paper_die import SIDE, put_die
from tabletop.ui.paint.box import Box
from tests.support.booklets import booklet_of, notes_of, pictures_of, sheets_of
from tests.support.samples import COURSE, tmx, write
from tests.support.text_faults import faults_in, watching_text

each_set = pytest.mark.parametrize("game", ["kingkobold", "bomba"])
each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


def as_printed(booklet):
    """The two sides of each sheet that a printer makes of its pages."""
    pages = booklet.pages
    return list(zip(pages[::2], [*pages[1::2], Page((0, 0))], strict=False))


def within(inner, outer):
    outer = outer.grown(0.001)
    return outer.holds(inner.at(0, 0)) and outer.holds(inner.at(*inner.size))


def back_for(face):
    if not isinstance(face, PiledCard):
        return "kobold/card-back"
    if not hasattr(face.face, "kind"):  # A hero or the Eagle, which no deck must seem to hold.
        return face
    seat = CAPTAIN if face.face.kind in ("weapon", "patrol") else SULTAN
    return PLANET_BACK if face.face.kind == "planet" else BACKS[seat]


@each_set
@each_paper
def test_each_cards_back_lies_behind_it_even_if_the_printer_drifts(game, paper):
    booklet, cards = booklet_of(game, paper=paper), 0
    fronts = [sheet.front for sheet in sheets_of(booklet, "Cards")]
    for front, back in as_printed(booklet):
        if front not in fronts:
            continue
        assert front.box.w < front.box.h
        assert not back.lines  # A cut mark that had drifted would mislead.
        for face, behind in zip(front.pictures, back.pictures, strict=True):
            seen_through = Box(front.box.w - behind.box.right, behind.box.y, *behind.box.size)
            assert within(seen_through.grown(DRIFT), face.box)
            assert behind.art == back_for(face.art)
            cards += 1
    assert cards == {"kingkobold": 72, "bomba": 117}[game]


@each_paper
@pytest.mark.parametrize(
    ("game", "only"), [("kingkobold", None), ("kingkobold", "board"), ("bomba", None)]
)
def test_what_is_cut_out_or_laid_flat_has_nothing_on_its_back(game, only, paper):
    booklet = booklet_of(game, paper=paper, only=only)
    titles = "Board", "Kobolds and dice", "Tokens"
    flat = [sheet.front for title in titles for sheet in sheets_of(booklet, title)]
    backs = [back for front, back in as_printed(booklet) if front in flat]
    assert len(backs) == len(flat) > 0
    assert not any(back.pictures or back.lines for back in backs)
    assert len(as_printed(booklet)) == len(booklet.sheets)


def test_an_odd_page_of_rules_does_not_put_the_cards_out_of_step():
    booklet = Booklet(Choices("a4"))
    list(booklet.add_cards([("face", "back")], (5, 7)))
    booklet.add_rules([Page(booklet.paper) for _ in range(3)])
    assert [[placed.art for placed in side.pictures] for side in as_printed(booklet)[2]] == [
        ["face"],
        ["back"],
    ]


@each_set
@each_paper
def test_on_one_side_no_sheet_is_blank_or_only_backs(game, paper):
    booklet = booklet_of(game, paper=paper, two_sided=False)
    assert len(booklet.pages) == len(booklet.sheets)
    assert all(page.pictures for page in booklet.pages)
    assert not any("back" in str(page.pictures[0].art)[:24] for page in booklet.pages)


@each_set
@each_paper
def test_pictures_keep_off_the_papers_edge_and_off_each_other(game, paper):
    for page in booklet_of(game, paper=paper).pages:
        boxes = [placed.box for placed in page.pictures]
        assert all(within(box, page.box.grown(-5)) for box in boxes)
        assert not any(a.grown(-0.01).touches(b) for a, b in combinations(boxes, 2))
        assert all(page.box.grown(-3).holds(at) for line in page.lines for at in line.points)


@pytest.mark.parametrize(
    ("only", "titles"),
    [
        (None, ["Rules", "Cards", "Kobolds and dice", "Board"]),
        ("board", ["Rules", "Kobolds and dice", "Board"]),
        ("deck", ["Rules", "Cards"]),
    ],
)
def test_a_board_or_a_deck_is_printed_alone_if_asked(only, titles):
    assert [section.title for section in booklet_of("kingkobold", only=only).sections] == titles


def test_the_paper_die_folds_into_a_cube_with_one_tab_for_each_seam():
    page = Page((210, 297))
    put_die(Booklet(Choices("a4")), page, (0, 0), "#000000")
    faces = {placed.box.centre: placed.art.pips for placed in page.pictures}
    # Roll a cube over the net. Each face gets the directions of its right, its foot and its front.
    frames = {next(iter(faces)): (1, 2, 3)}
    for _ in faces:
        for (x, y), (right, down, out) in list(frames.items()):
            rolled = {
                (x + SIDE, y): (-out, down, right),
                (x - SIDE, y): (out, down, -right),
                (x, y + SIDE): (right, -out, down),
                (x, y - SIDE): (right, out, -down),
            }
            frames |= {at: frame for at, frame in rolled.items() if at in faces}
    pips = {out: faces[at] for at, (_, _, out) in frames.items()}
    assert sorted(pips.values()) == [1, 2, 3, 4, 5, 6]
    assert all(pips[out] + pips[-out] == 7 for out in pips)

    def edge_of_cube(line):
        (x, y), (to_x, to_y) = line.points[0], line.points[-1]
        for (at_x, at_y), (right, down, out) in frames.items():
            across, along = (x + to_x - 2 * at_x) / SIDE, (y + to_y - 2 * at_y) / SIDE
            if sorted((abs(across), abs(along))) == [0, 1]:
                return frozenset((out, across * right + along * down))
        raise AssertionError(line)

    tabs, cuts = (
        Counter(edge_of_cube(line) for line in page.lines if line.kind == kind)
        for kind in ("tab", "cut")
    )
    assert tabs == cuts
    assert list(tabs.values()) == [1] * 7


@pytest.mark.parametrize(("game", "spare"), [("kingkobold", 8), ("bomba", 7)])
def test_the_last_sheet_of_cards_is_filled_up_with_blank_ones(game, spare):
    booklet = booklet_of(game)
    cards = [each.art for sheet in sheets_of(booklet, "Cards") for each in sheet.front.pictures]
    blank = [type(getattr(card, "face", card)).__name__.startswith("Blank") for card in cards]
    assert blank == [False] * (len(cards) - spare) + [True] * spare
    assert any("draw your own" in note.words for note in notes_of(booklet))


def test_a_full_sheet_of_cards_gets_no_blank_ones():
    booklet = Booklet(Choices("a4"))
    list(booklet.add_cards([("face", "back")] * 9, (5, 7), [("blank", "back")] * 9))
    assert (len(booklet.sheets), booklet.has_blanks) == (1, False)


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_duels_cards_name_their_piles_on_their_faces(low_ink):
    booklet = booklet_of("bomba", low_ink=low_ink, two_sided=False)
    with watching_text() as texts:
        pictures_of([sheets_of(booklet, "Cards")[-1].front], {}, dots=6)
    piles = {"Captain's deck", "Sultan's deck", "Planets", "Stays on the table"}
    assert piles <= {text.words for text in texts}
    assert not set(faults_in(texts, 1))


@pytest.mark.parametrize("low_ink", [False, True])
def test_every_square_of_a_board_has_its_number(tmp_path, low_ink):
    kit = game_named("kingkobold").load_kit(write(tmp_path / "a.tmx", tmx(COURSE)), None)
    sheets = sheets_of(booklet_of("kingkobold", kit, low_ink=low_ink, only="board"), "Board")
    with watching_text() as texts:
        pictures_of([sheet.front for sheet in sheets], kit.pictures)
    assert {int(text.words) for text in texts if text.words.isdecimal()} == set(range(1, 31))


def test_arrows_are_for_where_the_road_passes_itself():
    road = [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (4, 1), (3, 1), (2, 1), (2, 2), (2, 3)]
    layout = SimpleNamespace(squares=[(67 * x, 67 * y) for x, y in road], spacing=1)
    assert [n for n in range(len(road)) if is_crowded(layout, n)] == [2, 3, 6, 7]
