"""Maps to edit, an expert's odd one among them, and strokes such as a hand makes."""

import base64
import json
import math
import shutil
import struct
import zlib
from itertools import combinations, pairwise

from PIL import Image

from tabletop.base.paths import shipped
from tabletop.content.new_picture import NewPicture
from tabletop.games.kingkobold.board.editing.document import map_edit
from tabletop.games.kingkobold.board.load import read_board_draft
from tests.support.photos import quarters, saved
from tests.support.samples import write

PHOTO = NewPicture(saved(quarters((120, 80)), "PNG"), (120, 80))
DRAWING = NewPicture(saved(Image.new("RGB", (64, 45), "#20c0c0"), "PNG"), (64, 45))


class EditedMap:
    def __init__(self, file):
        self.file = file
        self.draft = read_board_draft(file, {})

    @property
    def data(self):
        return self.file.read_bytes()

    @property
    def ids(self):
        return [each.id for each in self.draft.course.ordered]

    @property
    def places(self):
        return [square.at for square in self.draft.board.squares]

    @property
    def rules(self):
        return self.draft.board.for_engine()

    def object(self, id):
        return next((each for each in self.draft.course.objects if each.id == id), None)

    def edit(self, function, *args):
        """Returns what the function does."""
        results = []
        edit = map_edit(lambda doc: results.append(function(doc, *args)))
        change = edit(self.file, self.data)
        for name, data in change.files.items():
            assert not (self.file.parent / name).exists()
            write(self.file.parent / name, data)
        self.file.write_bytes(change.data)
        self.draft = read_board_draft(self.file, {})
        return results[0]

    def faults(self):
        gap, course = self.draft.board.gap, self.draft.course
        stacked = [pair for pair in combinations(self.places, 2) if math.dist(*pair) < 0.6 * gap]
        return [*course.mistakes, *self.draft.doubts(), *stacked]


def shipped_copy(name, folder):
    shutil.copytree(shipped("maps"), folder, dirs_exist_ok=True)
    return EditedMap(folder / f"{name}.tmx")


def _grass(count):
    return base64.b64encode(zlib.compress(struct.pack(f"<{count}I", *[101] * count))).decode()


def _square(n):
    """The 20 squares lie along y = 300, from x = 200, and each is 60 from the next."""
    x = 140 + 60 * n
    if n == 3:
        return f"""<object id='{n}' class="Arrow" gid="3" x="{x - 38}" y="348" \
width="56" height="56">
\t\t\t\t<properties>
\t\t\t\t\t<property name="To" type="object" value="9"/>
\t\t\t\t\t<property name="trail" type="object" value="40"/>
\t\t\t\t\t<property name="riddle" value="Who &amp; why?"/>
\t\t\t\t</properties>
\t\t\t</object>"""
    if n == 12:
        return f"""<!-- The troll's square -->
\t\t\t<object id="{n}" name="troll" gid="1" x="{x - 38}" y="348" width="56" height="56" mood="bad">\
<properties><property name="toll" type="int" value="3"/></properties></object>"""
    if n % 5 == 0:
        return f'<object id="{n}" template="kit/star.tx" x="{x - 38}" y="348"/>'
    return f'<object id="{n}" gid="1"  x="{x - 38}" y="348" width="56" height="56" />'


_SQUARES = "\n\t\t\t".join(map(_square, range(1, 21)))
_EXPERTS = f"""<?xml version='1.0' encoding='ENCODING'?>
<!-- Zażółć: keep <this> note -->
<map version="1.10" orientation="orthogonal" width="48" height="32" tilewidth="32" tileheight="32"
     infinite="INFINITE" nextlayerid="9" nextobjectid="60" house = 'Kobold &amp; Son'>
\t<editorsettings><export target="out.json" format="json"/></editorsettings>
\t<properties>
\t\t<property name="story">Two lines
of it</property>
\t</properties>
\t<tileset firstgid="1" source="squares.tsx"/>
\t<tileset firstgid="101" name="mine" tilewidth="32" tileheight="32" objectalignment="center">
\t\t<image source="mine.png" width="64" height="64"/>
\t</tileset>
\t<layer id="1" name="ground" width="48" height="32">
\t\t<data encoding="base64" compression="zlib">GROUND</data>
\t</layer>
\t<objectgroup id="2" name="statues" locked="1">
\t\t<object id="50" gid="102" x="700" y="600" width="80" height="80"/>
\t</objectgroup>
\t<objectgroup id="3" name="ideas" visible="0">
\t\t<object id="51" gid="103" x="900" y="600" width="80" height="80"/>
\t</objectgroup>
\t<group id="4" name="race" offsetx="30" offsety="-25">
\t\t<objectgroup id="5" name="scenery" draworder="index" offsetx="-7">
\t\t\t<object id="52" gid="104" x="400" y="700" width="90" height="60" rotation="30"/>
\t\t</objectgroup>
\t\t<objectgroup id="6" name="course" offsetx="-20" offsety="5">
\t\t\t<object id="30" type="path" x="1410" y="320" rotation="180"><polyline points="0,0 1320,0"/>\
</object>
\t\t\t<object id="31" gid="7" x="25" y="365" width="130" height="90"/>
\t\t\t<object id="32" gid="8" x="1340" y="380" width="140" height="180"/>
\t\t\t<object id="40" x="330" y="380"><polyline points="0,0 140,60 280,0"/></object>
\t\t\t{_SQUARES}
\t\t\t<object id="53" x="5" y="5" width="200" height="20"><text>Hello</text></object>
\t\t</objectgroup>
\t</group>
\t<plugin-data kind="unknown"><![CDATA[ <raw> ]]></plugin-data>
</map>
<!-- The end -->
"""
# What no edit may touch.
EXPERTS_OWN = (
    "<!-- Zażółć: keep <this> note -->",
    "house = 'Kobold &amp; Son'>",
    '<editorsettings><export target="out.json" format="json"/></editorsettings>',
    '<property name="story">Two lines\r\nof it</property>',
    '<object id="50" gid="102" x="700" y="600" width="80" height="80"/>',
    '<object id="51" gid="103" x="900" y="600" width="80" height="80"/>',
    '<group id="4" name="race" offsetx="30" offsety="-25">',
    '<property name="riddle" value="Who &amp; why?"/>',
    "<!-- The troll's square -->",
    'mood="bad"><properties><property name="toll" type="int" value="3"/>',
    '<object id="53" x="5" y="5" width="200" height="20"><text>Hello</text></object>',
    '<plugin-data kind="unknown"><![CDATA[ <raw> ]]></plugin-data>\r\n',
    "</map>\r\n<!-- The end -->\r\n",
)


def experts_map(folder, encoding="utf-8", infinite=False, templates=True):
    """With tabs, Windows' line ends, groups, offsets, a template and much that we don't know."""
    write(folder / "squares.tsx", squares := shipped("maps/squares.tsx").read_text("utf-8"))
    for name in (part.partition('"')[0] for part in squares.split('source="')[1:]):
        write(folder / name, shipped(f"maps/{name}").read_bytes())
    write(folder / "mine.png", saved(quarters((64, 64)), "PNG"))
    star = '<tileset firstgid="5" source="../squares.tsx"/><object gid="6" width="56" height="56"/>'
    write(folder / "kit/star.tx", f"<template>{star}</template>")
    chunks = "".join(
        f'<chunk x="{x}" y="{y}" width="16" height="16">{_grass(256)}</chunk>'
        for x in (-16, 0, 16, 32)
        for y in (-16, 0, 16)
    )
    text = _EXPERTS.replace("GROUND", chunks if infinite else f"\n\t\t\t{_grass(48 * 32)}\n\t\t")
    if not templates:
        text = text.replace('template="kit/star.tx"', 'gid="2" width="56" height="56"')
    text = text.replace("INFINITE", str(int(infinite))).replace("ENCODING", encoding)
    return EditedMap(write(folder / "odd.tmx", text.replace("\n", "\r\n").encode(encoding)))


def json_map(folder):
    """Its squares are bare points and shapes, and it has keys that we don't know."""

    def spot(id, kind, x, **more):
        return {"id": id, "type": kind, "x": x, "y": 200.0, "visible": True, "point": True, **more}

    ring = {"point": False, "ellipse": True, "width": 20, "height": 20, "y": 190}
    to = [{"name": "to", "type": "object", "value": 8}, {"name": "odds", "value": {"a": [1.5]}}]
    line = [{"x": 0, "y": 0}, {"x": 900, "y": 0}]
    objects = [
        {"id": 30, "type": "path", "x": 80, "y": 200, "visible": True, "polyline": line},
        spot(31, "start", 80),
        spot(32, "ruby", 980, mine=[None, {"deep": "żółw"}]),
        spot(1, "arrow", 170, properties=to),
        spot(2, "square", 210, **ring),
        *(spot(n, "square" if n % 4 else "star", 120 + 50 * n) for n in range(3, 17)),
    ]
    grid = {"width": 22, "height": 16}
    layers = [
        {"id": 1, "type": "tilelayer", "name": "empty", **grid, "data": [0] * 22 * 16},
        {"id": 2, "type": "objectgroup", "name": "course", "objects": objects},
    ]
    table = {**grid, "orientation": "orthogonal", "tilewidth": 48, "tileheight": 48}
    table |= {"layers": [{"visible": True, "opacity": 1, **each} for each in layers]}
    table |= {"tilesets": [], "plugin": {"keep": [1, 2.50, "me"]}}
    return EditedMap(write(folder / "odd.tmj", json.dumps(table, indent=3) + "\n"))


def bare_map(folder):
    """As little as can be written by hand: not even ids."""
    squares = "".join(f'<object class="square" x="{x}" y="128"/>' for x in range(130, 550, 45))
    text = f"""<map width="20" height="12" tilewidth="32" tileheight="32"><objectgroup>\
<object class="path" x="60" y="128"><polyline points="0,0 520,0"/></object>\
<object class="start" x="60" y="128"/><object class="ruby" x="580" y="128"/>{squares}\
</objectgroup></map>"""
    return EditedMap(write(folder / "bare.tmx", text))


def by_hand(corners, chance, wobble=14):
    """A mouse's points, from corner to corner, with a slow waver and a quick shake."""
    points, way, phases = [], 0, [chance.uniform(0, 6) for _ in range(2)]
    for a, b in pairwise(corners):
        count = max(1, int(math.dist(a, b) / wobble))
        for n in range(count):
            way += 1
            off = (
                math.sin(way / 3.3 + p) + math.sin(way / 8 - p) + chance.gauss(0, 0.2)
                for p in phases
            )
            points.append(
                tuple(
                    s + (e - s) * n / count + wobble * o for s, e, o in zip(a, b, off, strict=True)
                )
            )
    return [*points, corners[-1]]


def traced(function, count=120):
    """The points of a curve, as its argument goes once round from 0 to a whole turn."""
    return [function(math.tau * n / count) for n in range(count + 1)]
