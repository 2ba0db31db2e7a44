import base64
import gzip
import io
import shutil
import struct
import sys
import zlib

import pygame
import pytest

from tabletop.base.paths import shipped
from tabletop.base.sliced import run_to_end
from tabletop.content.pictures import picture_size
from tabletop.games.kingkobold.board.course import CLASSES, TRAIL_COLOURS
from tabletop.games.kingkobold.board.load import load_board, read_board_draft
from tabletop.games.kingkobold.board.model import Prop, Road, TileLayer
from tabletop.games.kingkobold.forecast import race_forecast
from tabletop.play.game import game_named
from tests.support.polish import foreign_words, speak_polish
from tests.support.samples import CARD, ENDS, png, refusal, spot, tmx, write

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

SHEET = """<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16">
<image source="sheet.png" width="32" height="32"/><tile id="1" type="star"/></tileset>"""
CELLS = struct.pack("<4I", 1, 0, 4, 1)
FLIPPED = 1 << 31


def layer(cells="1,0,4,1", form='encoding="csv"', extra=""):
    return f'<layer name="grass" width="2" height="2" {extra}><data {form}>{cells}</data></layer>'


def packed(data, compression):
    form = f'encoding="base64" compression="{compression}"' if compression else 'encoding="base64"'
    return layer(base64.b64encode(data).decode(), form)


@pytest.fixture
def file(tmp_path):
    write(tmp_path / "sheet.png", png(32, 32))
    return tmp_path / "board.tmx"


def load(file, *parts, **named):
    return load_board(write(file, tmx(*parts, **named)), {})


def kinds(board):
    return [square.kind for square in board.squares[1:-1]]


def areas(land):
    cells = land.cells(next(layer for layer in land.layers if isinstance(layer, TileLayer)))
    return [land.tiles[cell - 1].area if cell else None for cell in cells]


def test_indaria_has_72_squares_20_stars_and_4_arrows_and_needs_only_shipped_pictures():
    album = {}
    board = load_board(shipped("maps/indaria.tmx"), album)
    layout = board.for_engine()
    assert (layout.squares, len(layout.stars)) == (72, 20)
    assert layout.arrows == {14: 23, 37: 42, 44: 50, 59: 69}
    assert not any(square.bare for square in board.squares)
    assert album == {}


def test_a_copy_of_a_shipped_picture_is_still_known_by_name(file):
    shutil.copy(shipped("maps/images/boat.png"), file.parent)
    board = load(file, layers='<imagelayer><image source="boat.png"/></imagelayer>')
    assert board.land.tiles[0].picture == "map/boat"


def test_a_map_with_no_tiles_is_a_board_that_the_game_draws(file):
    board = load(file, spot(4, "square", 100))
    assert [square.bare for square in board.squares] == [True] * 3
    assert board.land.layers == [Road()]


def test_squares_are_ordered_along_the_path_whatever_their_ids_and_layers(file):
    other = f"<objectgroup>{spot(4, 'square', 900)}</objectgroup>"
    board = load(file, spot(5, "square", 500) + spot(6, "star", 100), other)
    assert [square.at[0] for square in board.squares] == [0, 100, 500, 900, 1000]


def test_a_path_drawn_from_the_ruby_is_turned_round(file):
    backward = ENDS.replace("0,0 1000,0", "1000,0 0,0")
    board = load(file, spot(4, "star", 100) + spot(5, "square", 200), ends=backward)
    assert kinds(board) == ["star", "square"]


@pytest.mark.parametrize(
    "shape",
    [
        'type="star" x="100" y="50"><point/>',
        'type="star" x="90" y="45" width="20" height="10">',
        'type="star" x="90" y="45" width="20" height="10"><ellipse/>',
        'type="star" x="105" y="40" width="20" height="10" rotation="90">',
        'type="star" x="90" y="40"><polygon points="0,0 20,0 20,20"/>',
        'type="star" gid="1" x="90" y="55" width="20" height="10">',
        'gid="2" x="90" y="55" width="20" height="10">',
        f'gid="{2 + FLIPPED}" x="92" y="58">',
        'class="star" x="100" y="50">',
        'class=" STAR " x="100" y="50">',
        'class="\uff53\uff54\uff41\uff52" x="100" y="50">',
        'type="Star" class="" x="100" y="50">',
    ],
)
def test_a_square_of_any_shape_and_spelling_lies_at_its_centre(file, shape):
    square = load(file, f'<object id="4" {shape}</object>', SHEET).squares[1]
    assert (square.kind, square.at) == ("star", pytest.approx((100, 50)))


def test_a_tile_object_takes_its_tiles_class_unless_it_has_its_own(file):
    objects = '<object gid="2" x="100" y="50"/><object gid="2" class="square" x="200" y="50"/>'
    sheet = SHEET.replace('type="star"', 'class="Star"')
    assert kinds(load(file, objects, sheet)) == ["star", "square"]


def test_a_tile_object_follows_its_tilesets_alignment_and_offset(file):
    sheet = SHEET.replace('"16">', '"16" objectalignment="center"><tileoffset x="4" y="-2"/>')
    board = load(file, '<object gid="2" x="100" y="50" width="32" height="32"/>', sheet)
    assert board.squares[1].at == board.land.layers[-1].centre == (108, 46)
    assert board.land.tiles[0].offset == (0, 0)


def test_groups_add_their_offsets_and_multiply_their_opacities(file):
    inner = f'<objectgroup offsetx="0.5">{spot(4, "star", 100)}</objectgroup>{layer()}'
    groups = f'<group offsetx="10" opacity="0.5"><group offsety="3" opacity="0.5">{inner}</group>'
    board = load(file, layers=f"{SHEET}{groups}</group>")
    assert board.squares[1].at == (110.5, 53)
    assert (board.land.layers[0].offset, board.land.layers[0].opacity) == ((10, 3), 0.25)


def test_a_hidden_group_is_not_drawn_but_its_squares_count(file):
    inner = f'{layer()}<objectgroup><object gid="2" x="100" y="50"/></objectgroup>'
    board = load(file, layers=f'{SHEET}<group visible="0">{inner}</group>')
    assert (kinds(board), board.land.layers) == (["star"], [Road()])


def test_layers_of_different_kinds_keep_their_order(file):
    image = '<imagelayer><image source="sheet.png"/></imagelayer><imagelayer/>'
    layers = load(file, '<object gid="2" x="9" y="50"/>', SHEET + image + layer()).land.layers
    assert [type(each) for each in layers] == [Prop, TileLayer, Road, Prop]
    assert layers[0].size == (32, 32)


@pytest.mark.parametrize(
    "grass",
    [
        layer(),
        packed(CELLS, None),
        packed(zlib.compress(CELLS), "zlib"),
        packed(gzip.compress(CELLS), "gzip"),
        packed(zstd.compress(CELLS), "zstd"),
        layer('<tile gid="1"/><tile/><tile gid="4"/><tile gid="1"/>', ""),
    ],
    ids=["csv", "base64", "zlib", "gzip", "zstd", "xml"],
)
def test_every_supported_layer_format_gives_the_same_cells(file, grass):
    first, last = (0, 0, 16, 16), (16, 16, 16, 16)
    assert areas(load(file, layers=SHEET + grass).land) == [first, None, last, first]


def test_a_sheet_is_cut_by_its_margin_its_spacing_and_its_pictures_real_size(file):
    write(file.parent / "sheet.png", png(50, 50))
    sheet = SHEET.replace('name="sheet"', 'margin="8" spacing="2"')
    cut = areas(load(file, layers=sheet + layer("1,2,3,4")).land)
    assert [area[:2] for area in cut] == [(8, 8), (26, 8), (8, 26), (26, 26)]


def test_a_tile_of_a_collection_may_be_flipped_and_a_part_of_its_picture(file):
    tile = '<tile id="7" x="2" y="3" width="8" height="9"><image source="../sheet.png"/></tile>'
    write(file.parent / "sets/things.tsx", f"<tileset>{tile}</tileset>")
    layers = '<tileset firstgid="1" source="sets/things.tsx"/>' + layer(f"{8 + FLIPPED},0,0,0")
    (tile,) = load(file, layers=layers).land.tiles
    assert (tile.area, tile.flips) == ((2, 3, 8, 9), "h")


def test_a_tilesets_transparent_colour_is_cleared(file):
    sheet, album = SHEET.replace("<image", '<image trans="ff00ff"'), {}
    name = load_board(write(file, tmx(layers=sheet + layer())), album).land.tiles[0].picture
    assert picture_size(name, album) == (32, 32)
    assert pygame.image.load(io.BytesIO(album[name])).get_at((5, 5)).a == 0


def test_an_arrow_without_a_trail_bows_to_its_square_in_a_stock_colour(file):
    board = load(file, spot(4, "arrow", 100, to=5, trail=0, colour="") + spot(5, "star", 300))
    way = board.squares[1].shortcut
    assert (way.to, way.colour) == (2, TRAIL_COLOURS[0])
    assert (way.trail[0], way.trail[-1]) == ((100, 50), (300, 50))


@pytest.mark.parametrize("points", ["110,0 200,-9 290,0", "290,0 200,-9 110,0"])
def test_an_arrow_rides_its_trail_from_whichever_end_is_nearer(file, points):
    trail = f'<object id="6" x="0" y="20"><polyline points="{points}"/></object>'
    board = load(file, spot(4, "arrow", 100, to=5, trail=6) + spot(5, "star", 300) + trail)
    assert board.squares[1].shortcut.trail == [
        (100, 50),
        (110, 20),
        (200, 11),
        (290, 20),
        (300, 50),
    ]


@pytest.mark.parametrize("colour", [{"colour": "#FF12AB34"}, {"Color": "#12ab34"}])
def test_an_arrows_colour_may_have_either_spelling_and_an_alpha(file, colour):
    board = load(file, spot(4, "arrow", 100, to=5, **colour) + spot(5, "star", 300))
    assert board.squares[1].shortcut.colour == "#12ab34"


def test_other_classes_and_properties_are_ignored(file):
    objects = spot(4, "tree", 50) + spot(5, "star", 100, name="x", width="wide", type="square")
    assert kinds(load(file, objects)) == ["star"]


LATER = spot(5, "star", 300)
UNSUPPORTED = {
    "Orientation to Orthogonal": tmx().replace("orthogonal", "isometric"),
    'Blend Mode of the layer "grass"': tmx(layers=SHEET + layer(extra='mode="multiply"')),
    "not in a file of its own": tmx(
        layers=SHEET.replace('source="sheet.png"', 'format="png"') + layer()
    ),
}
WRONG = {
    "the file is empty": "",
    "line 9 is damaged or cut off": tmx()[:-10],
    "this is a tileset": SHEET,
    'the Ruby is missing: a board needs one object of class "ruby"': tmx(
        ends=ENDS.replace("ruby", "rubby")
    ),
    "and the start at 9, 50 (object 4)": tmx(spot(4, "start", 9)),
    "must be a polyline": tmx(ends=ENDS.replace('<polyline points="0,0 1000,0"/>', "")),
    "polyline of 2 to 2,000 points": tmx(ends=ENDS.replace("0,0 ", "0,0 " * 2000)),
    "at most 5,000 squares": tmx('<object type="star"/>' * 5001),
    'Arrow on square 1 needs an object property "to"': tmx(spot(4, "arrow", 100) + LATER),
    "names a later square": tmx(spot(4, "arrow", 400, to=5) + LATER),
    "that names a later square": tmx(spot(4, "arrow", 400, to=3)),
    "several squares have that id": tmx(spot(4, "arrow", 100, to=5) + LATER * 2),
    'the "trail" of the Arrow': tmx(spot(4, "arrow", 100, to=5, trail=5) + LATER),
    'square 1: "red" is not a colour': tmx(spot(4, "arrow", 100, to=5, colour="red") + LATER),
    "object 4 has an impossible place": tmx(spot(4, "star", "nan")),
    "'1,5' is not a number": tmx(spot(4, "star", "1,5")),
    '"grass" is damaged': tmx(layers=SHEET + layer("1,2,3,4,1")),
    "should have 4 cells": tmx(layers=SHEET + packed(zlib.compress(bytes(1 << 20)), "zlib")),
    "at most 1,000,000 cells": tmx().replace('"2"', '"2000"'),
    "gone.tsx: no such file": tmx(layers='<tileset firstgid="1" source="gone.tsx"/>' + layer()),
    "gone.png: no such file": tmx(layers=SHEET.replace("sheet.png", "gone.png") + layer()),
    "gone.tx: no such file": tmx('<object template="gone.tx"/>'),
    'the layer "grass" is damaged': tmx(layers=packed(b"rubbish", "zstd")),
    "may have at most 1,000,000": tmx(layers=layer('<chunk width="2000" height="2000"/>')).replace(
        'infinite="0"', 'infinite="1"'
    ),
    "nested too deeply": tmx(layers="<group>" * 3000 + "</group>" * 3000),
}


@pytest.mark.parametrize("advice", UNSUPPORTED)
def test_an_unsupported_form_is_refused_with_what_to_change_in_tiled(file, advice):
    assert advice in refusal(load_board, write(file, UNSUPPORTED[advice]), {})


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_map_is_refused_with_its_cause(file, cause):
    assert cause in refusal(load_board, write(file, WRONG[cause]), {})


@pytest.mark.parametrize("cause", WRONG | UNSUPPORTED)
def test_no_english_leaks_into_a_polish_message(file, cause):
    speak_polish()
    text = (WRONG | UNSUPPORTED)[cause]
    assert foreign_words(refusal(load_board, write(file, text), {}), file, text, CLASSES) == set()


@pytest.mark.parametrize(
    ("picture", "cause"),
    [(png(32, 32)[:50], "damaged"), (b"<svg/>", "not a PNG"), (png(9000, 1), "at most 8192")],
    ids=["cut off", "SVG", "huge"],
)
def test_a_picture_that_cannot_be_drawn_is_refused_with_one_message(file, picture, cause, capfd):
    write(file.parent / "sheet.png", picture)
    why = refusal(load_board, write(file, tmx(layers=SHEET + layer())), {})
    assert "sheet.png" in why
    assert cause in why
    assert capfd.readouterr().err == ""


def test_an_infinite_map_is_the_board_of_what_is_painted(file):
    chunks = (
        '<chunk x="-2" y="0" width="2" height="2">0,1,0,4</chunk><chunk x="0" y="0" width="2" '
        'height="2">0,0,1,0</chunk>'
    )
    left = ENDS.replace('x="0"', 'x="-16"').replace('x="1000"', 'x="984"')
    infinite = tmx(spot(4, "star", 84), SHEET + layer(chunks), left).replace(
        'infinite="0"', 'infinite="1"'
    )
    assert load_board(write(file, infinite), {}) == load(
        file, spot(4, "star", 100), SHEET + layer()
    )


@pytest.mark.parametrize("own_tilesets", ["", '<tileset firstgid="7" source="sets/a.tsx"/>'])
def test_an_object_gets_from_its_template_all_that_it_lacks(file, own_tilesets):
    write(file.parent / "sets/a.tsx", SHEET.replace("sheet.png", "../sheet.png"))
    star = '<tileset firstgid="1" source="../sets/a.tsx"/><object gid="2" width="20" height="10"/>'
    arrow = (
        '<object class="arrow"><properties><property name="colour" value="#123456"/><property '
        'name="to" value="0"/></properties><point/></object>'
    )
    for name, template in (("star", star), ("arrow", arrow)):
        write(file.parent / f"kit/{name}.tx", f"<template>{template}</template>")
    objects = """
    <object id="4" template="kit/arrow.tx" x="100" y="50">
     <properties><property name="to" value="5"/></properties></object>
    <object id="5" template="kit/star.tx" x="190" y="55"/>
    <object id="6" template="kit/arrow.tx" type="square" x="300" y="50"/>"""
    board = load(file, objects, own_tilesets)
    assert kinds(board) == ["arrow", "star", "square"]
    assert (board.squares[1].shortcut.colour, board.squares[2].at) == ("#123456", (200, 50))


def test_a_tile_drawn_at_the_grids_size_may_keep_its_shape(file):
    tile = '<tile id="0" x="0" y="0" width="32" height="8"><image source="sheet.png"/></tile>'
    sheet = (
        f'<tileset firstgid="1" tilerendersize="grid" '
        f'fillmode="preserve-aspect-fit">{tile}</tileset>'
    )
    (tile,) = load(file, layers=sheet + layer("1,0,0,0")).land.tiles
    assert (tile.size, tile.offset) == ((16, 4), (0, -6))


def test_a_draft_has_every_mistake_in_its_place(file):
    objects = spot(4, "arrow", 100) + spot(5, "arrow", 200, to=4) + spot(6, "ruby", 900)
    mistakes = read_board_draft(write(file, tmx(objects)), {}).course.mistakes
    assert [mistake.at for mistake in mistakes] == [(900, 50), (100, 50), (200, 50)]


@pytest.mark.parametrize(
    ("extra", "warning"),
    [
        ('type="square" x="450" y="102"', "lies between two stretches of the path"),
        ('type="square" x="450" y="-400"', "square 5 lies off the path"),
        ('type="square" x="302" y="50"', "squares 3 and 4 lie on top of each other"),
        ('type="strar" x="450" y="50"', 'is only scenery; did you mean "star"?'),
    ],
)
def test_check_warns_of_what_was_hardly_meant(file, command, extra, warning):
    hairpin = ENDS.replace("1000,0", "1000,0 1000,100 0,100").replace(
        'x="1000" y="50"', 'x="0" y="150"'
    )
    squares = "".join(spot(10 + n, "square", 100 * n) for n in range(1, 10))
    assert "warning" not in command("check", write(file, tmx(squares, ends=hairpin)))[1]
    status, said, _ = command(
        "check", write(file, tmx(f"{squares}<object {extra}/>", ends=hairpin))
    )
    assert status == 0
    assert warning in said


def test_a_race_that_cannot_be_won_is_found_out(file):
    board = write(file, tmx("".join(spot(10 + n, "star", 100 * n) for n in range(1, 8))))
    deck = write(file.with_suffix(".toml"), CARD.replace("= 3", "= -6"))
    forecast = run_to_end(race_forecast(game_named("kingkobold").load_kit(board, deck)))
    assert forecast.warnings == ["the race can't be won: no kobold gets past square 6"]
