"""The lower part of a card: blocks of words and figures, each as tall as it needs to be."""

from collections.abc import Callable
from typing import NamedTuple

from bomba import Weapon
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style, Text, measure
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE

BODY = Style("plain", 20, NIGHT, leading=1.06)
BOLD = Style("bold", 20, NIGHT, leading=1.06)
STORY_COLOUR = "#5b4a86"
ROW_ICON = 30


class AbilityLine(NamedTuple):
    icon: str
    trigger: str | None  # Its icon. A constant ability has none.
    words: str


class Block(NamedTuple):
    height: float
    draw: Callable[[Box], None]
    grows: bool = False  # Into the room that the others leave.


def draw_ability_icon(canvas: Canvas, line: AbilityLine, at: Point, size: float) -> None:
    canvas.image(line.icon, at, size)
    if line.trigger:
        canvas.image(line.trigger, (at[0] + size * 0.24, at[1] - size * 0.52), size * 0.56)


def draw_strength(canvas: Canvas, badge: str, strength: int, at: Point, size: float) -> None:
    canvas.image(badge, at, size)
    style = Style("chakra", min(size * 0.55, size * 0.62 / canvas.growth), WHITE, NIGHT)
    canvas.text(str(strength), style, at, size * 0.6)


class Blocks:
    """Makes them for one width. `growth` stands in for large text's, which may not fit."""

    def __init__(self, canvas: Canvas, width: float, growth: float, accent: str) -> None:
        self.canvas, self.width, self.growth, self.accent = canvas, width, growth, accent

    def _grown(self, style: Style) -> Style:
        return style.but(style.size * self.growth / self.canvas.growth)

    def _height(self, words: Text, style: Style, width: float) -> float:
        """The same in any window. Letters are narrowed a little before the picture gives way."""
        narrowing = 0.8 if self.growth > 1 else 0.9
        return measure(words, self.canvas.shown(style), 1, width / narrowing)[1]

    def paragraph(self, words: Text, style: Style, grows: bool = False) -> Block:
        style = self._grown(style)
        height = self._height(words, style, self.width)
        return Block(height + 1, lambda box: self.canvas.paragraph(words, style, box), grows)

    def heading(self, words: str) -> Block:
        style = self._grown(BOLD.but(colour=self.accent))

        def draw(box: Box) -> None:
            self.canvas.text(words, style, box.centre, box.w + 6)

        return Block(26 * self.growth, draw)

    def rules(self, words: str) -> Block:
        return self.paragraph(words, self._body(len(words) < 34), grows=True)

    def ability(self, words: str, alone: bool) -> Block:
        style = self._body(alone and len(words) < 44)
        return self.paragraph(self._trigger_coloured(words), style, grows=True)

    def _body(self, has_room: bool) -> Style:
        return BODY.but(23 if has_room and self.growth == 1 else 20)

    def ability_beside_icon(self, line: AbilityLine) -> Block:
        words, style = self._trigger_coloured(line.words), self._grown(BODY)
        indent = ROW_ICON + 2

        def draw(box: Box) -> None:
            at = box.at(ROW_ICON / 2 - 1, box.h / 2 + 6 * bool(line.trigger))
            draw_ability_icon(self.canvas, line, at, ROW_ICON)
            self.canvas.paragraph(words, style, box.part(indent, 0, room, box.h), "left")

        room = self.width - indent + 1
        return Block(max(44, self._height(words, style, room * 1.1)) + 4, draw, grows=True)

    def _trigger_coloured(self, words: str) -> Text:
        trigger, colon, rest = words.partition(":")
        return ((trigger + colon, self.accent), (rest, None)) if rest else words

    def story(self, words: str, size: float) -> Block:
        text = self.paragraph(words, Style("plain", size, STORY_COLOUR, leading=1.02))

        def draw(box: Box) -> None:
            self.canvas.image(Pill(f"{STORY_COLOUR}60"), box.at(box.w / 2, 3), (box.w * 0.6, 2))
            text.draw(box.part(0, 7, box.w, box.h - 7))

        return Block(text.height + 7, draw)

    def strength(self, badge: str, strength: int, icons: tuple[AbilityLine, ...]) -> Block:
        """A slim card has its abilities' icons where the word would be."""

        def draw(box: Box) -> None:
            middle, size = box.centre[0], min(38, (box.w + 10) / max(1, len(icons)))
            draw_strength(self.canvas, badge, strength, (middle, box.y + 36), 72 if icons else 80)
            for line, x in zip(icons, spread(middle, size + 1, len(icons)), strict=True):
                self.canvas.image(line.icon, (x, box.y + 88), size)
            if not icons:
                self.canvas.text(tr("Strength"), BOLD, (middle, box.y + 91), box.w + 6)

        return Block(104, draw)

    def ladder(self, weapon: Weapon, laid: int) -> Block:
        canvas, tall = self.canvas, 1 + 0.7 * (self.growth - 1)
        steps = max(3, int((self.width + 12) // 38))
        step, first = min(38, (self.width + 8) / steps), max(1, laid - steps + 1)
        count, number = Style("chakra", 20, NIGHT), Style("chakra", 26, WHITE)

        def draw(box: Box) -> None:
            middle, rows = box.centre[0], [box.y + y * tall for y in (9, 35, 64, 94)]
            heading = tr("Cards played") if steps > 3 else tr("Cards")
            style = self._grown(BODY.but(colour="#1b3a78"))
            canvas.text(heading, style, (middle, rows[0]), box.w + 6)
            for cards, x in enumerate(spread(middle, step, steps), first):
                lit, worth = cards == laid, weapon.strength(cards)
                adds = cards == 1 or worth > weapon.strength(cards - 1)
                upper, lower = (
                    (GOLD, GOLD) if lit else ("#c5dcf5", "#12397e" if adds else "#66708c")
                )
                canvas.image(Pill(upper, 6), (x, rows[1]), (step - 3, 24 * tall))
                canvas.image(Pill(lower, 6), (x, rows[2]), (step - 3, 32 * tall))
                canvas.text(str(cards), self._grown(count), (x, rows[1]), step - 6)
                style = self._grown(number.but(colour=NIGHT if lit else WHITE))
                canvas.text(str(worth), style, (x, rows[2]), step - 6)
            canvas.text(tr("Strength"), self._grown(BOLD), (middle, rows[3]), box.w + 6)

        return Block(105 * tall, draw)


def height_of(blocks: list[Block]) -> float:
    return sum(block.height for block in blocks)


def draw_blocks(blocks: list[Block], box: Box) -> None:
    """Those that grow share the room to spare, and give up what is lacking."""
    spare, y = box.h - height_of(blocks), box.y
    growing = sum(block.height for block in blocks if block.grows)
    for block in blocks:
        height = block.height * (1 + spare / growing) if block.grows else block.height
        block.draw(Box(box.x, y, box.w, height))
        y += height
