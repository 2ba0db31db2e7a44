"""The faces of Kapitan Bomba's cards."""

from itertools import groupby

from msgspec.structs import replace

from bomba import CAPTAIN, SULTAN, Weapon
from tabletop.content.deck_file import in_language
from tabletop.content.pictures import OWN
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.deck import (
    AlienCard,
    BombaCard,
    BombaDeck,
    PlanetCard,
    TrickCard,
    WeaponCard,
)
from tabletop.games.bomba.family_names import polite
from tabletop.games.bomba.ui.ability_icons import ability_icon, trigger_icon
from tabletop.games.bomba.ui.card_text import (
    BOLD,
    AbilityLine,
    Block,
    Blocks,
    draw_ability_icon,
    draw_blocks,
    draw_strength,
    height_of,
)
from tabletop.games.bomba.ui.fallback_art import picture_of
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.words import rule
from tabletop.i18n.translate import tr, trn
from tabletop.screens.common.gallery import CardArt
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Cropped, Fitted, Illustration, NineSlice, Pill
from tabletop.ui.paint.typesetting import LARGE, Style
from tabletop.ui.widgets.skin import NIGHT, WHITE

BACKS = {SULTAN: "bomba/card_back_sultan", CAPTAIN: "bomba/card_back_captain"}
ACCENTS = {SULTAN: "#a8126a", CAPTAIN: "#1259b0"}
SLIM = 180  # A narrower card leaves out its rules until it is pointed at.
_PAPER = {"weapon": "#eaf4ff", "patrol": "#eaf6ff", "planet": "#f4f1ff"}
_TEXT_BOTTOM = 305
# The frame has room for the first height of text. More takes from the picture, up to the others.
_USUAL_TEXT, _LARGE_TEXT, _MOST_TEXT = 106, 169, 186


class CardFace(CardArt, frozen=True):
    kind: str  # "weapon", "patrol", "alien", "sultan" or "planet".
    title: str
    picture: str
    words: str = ""
    star: bool = False
    strength: int = 0
    weapon: Weapon | None = None
    laid: int = 0  # How many of this weapon are picked.
    width: float = CARD.w
    abilities: tuple[AbilityLine, ...] = ()
    story: str = ""
    small_print: bool = False

    @property
    def has_own_picture(self) -> bool:
        return self.picture.startswith(OWN)

    @property
    def enlarged(self) -> "CardFace":
        """With its story, in letters for a card that is drawn 1.25 times as large or more."""
        return replace(self, small_print=True) if self.story else self

    @property
    def seat(self) -> int:
        return CAPTAIN if self.kind in ("weapon", "patrol") else SULTAN

    @property
    def size(self) -> Point:
        return self.width, CARD.h

    @property
    def cost(self) -> str:
        return tr("Free action") if self.star else tr("Takes an action")

    @property
    def aloud(self) -> str:
        if self.weapon:
            ladder = ", ".join(str(self.weapon.strength(cards)) for cards in range(1, 6))
            return tr(
                "{card}. Sets of one to five are worth {ladder}.", card=self.title, ladder=ladder
            )
        if self._is_figure:
            name = tr("{card}, Strength {strength}.", card=self.title, strength=self.strength)
            return " ".join([name, *(line.words for line in self.abilities)])
        return f"{self.title}. {self.cost}. {self.words}"

    @property
    def _is_figure(self) -> bool:
        return self.kind in ("alien", "planet")

    @property
    def _badge(self) -> str:
        return "bomba/badge_strength" if self.kind == "alien" else "bomba/badge_strength_patrol"

    @property
    def _has_sentences(self) -> bool:
        return bool(self.abilities) and self.width >= SLIM

    @property
    def _tells_story(self) -> bool:
        """A planet is never in a hand, to be enlarged."""
        return bool(self.story) and (self.small_print or self.kind == "planet")

    def room_for_a_mark(self, canvas: Canvas) -> Box:
        """Along the foot of the picture, where the table may add a word of its own."""
        foot, clear = self._text_box(self._text(canvas)).y - 6, 66 if self._has_sentences else 20
        return Box(clear, foot - 26, self.width - 2 * clear, 26)

    def _text_box(self, blocks: list[Block]) -> Box:
        tall = min(max(_USUAL_TEXT, height_of(blocks)), _MOST_TEXT)
        return Box(18, _TEXT_BOTTOM - tall, self.width - 36, tall)

    def compose(self, canvas: Canvas) -> None:
        width, blocks = self.width, self._text(canvas)
        text, paper = self._text_box(blocks), _PAPER.get(self.kind, "#ffeef6")
        window = Box(11, 51, width - 22, text.y - 57)
        # A title grows with large text unless the card is enlarged already, or is all text.
        large = canvas.large and not self.small_print and text.h <= _LARGE_TEXT
        canvas.fill(Pill(NIGHT, 4), Box(11, 51, width - 22, 142))  # Behind raised text's corners.
        self._picture(canvas, window, large)
        canvas.fill(Pill(paper, 12), text.grown(4))  # A scaled frame is not quite opaque.
        canvas.fill(NineSlice(f"bomba/card_frame_{self.kind}", 0.1, 32), Box(0, 0, *self.size))
        self._title(canvas, large)
        if text.h > _USUAL_TEXT:
            canvas.fill(Pill(paper, 12, NIGHT, 2), text.inset(-9, -6))
        draw_blocks(blocks, text)
        if self._has_sentences:
            y = window.bottom - 30
            draw_strength(canvas, self._badge, self.strength, (40, y), 64)
            if self.words or len(self.abilities) == 1:
                size = 46 if len(self.abilities) == 1 else 34
                for index, line in enumerate(self.abilities):
                    at = width - 14 - size / 2 - index * (size + 2), window.bottom - 4 - size / 2
                    draw_ability_icon(canvas, line, at, size)

    def _picture(self, canvas: Canvas, window: Box, large: bool) -> None:
        if not self._is_figure:
            return canvas.fill(Illustration(self.picture, ACCENTS[self.seat]), window)
        ground = "card_alien_backdrop" if self.kind == "alien" else "background_space"
        canvas.fill(Cropped(f"bomba/{ground}"), window)
        covered = 24 * (large and self._title_is_long(large))
        at = window.at(window.w / 2, (window.h + covered) / 2)
        margin = 8 if self.kind == "alien" else -6  # A planet's picture has its own.
        size = min(window.h - margin - covered, window.w + 6)
        return canvas.image(Fitted(self.picture), at, size)

    def _text(self, canvas: Canvas) -> list[Block]:
        """Large text is as large as leaves some of the picture. A story is the first to go."""
        accent = ACCENTS[CAPTAIN if self.kind == "planet" else self.seat]
        plain: list[Block] = []
        growths = (1.15, 1) if self.small_print else (LARGE, 1.3, 1.15, 1)
        for growth in growths if canvas.large else (1,):
            make = Blocks(canvas, self.width - 36, growth, accent)
            plain = self._rules(make)
            if self._tells_story:
                told = [*plain, make.story(self.story, 16 if self.small_print else 20)]
                if height_of(told) <= (_MOST_TEXT if growth == 1 else _LARGE_TEXT):
                    return told
            if height_of(plain) <= _LARGE_TEXT and not self.small_print:
                break
        # Cut short rather than left out, so that the workshop tells its author.
        if self.small_print and (left := _MOST_TEXT - height_of(plain)) > 40:
            return [*plain, make.story(self.story, 16)._replace(height=min(left, 74))]
        return plain

    def _rules(self, make: Blocks) -> list[Block]:
        if self.weapon:
            return [make.ladder(self.weapon, self.laid)]
        if self._has_sentences:
            if self.words or len(self.abilities) == 1:
                return [make.ability(self.words or self.abilities[0].words, not self._tells_story)]
            return [make.ability_beside_icon(line) for line in self.abilities]
        if self._is_figure:
            return [make.strength(self._badge, self.strength, self.abilities)]
        if self.width < SLIM:
            style = BOLD.but(20 if make.growth > 1 else 24, make.accent)
            return [make.paragraph(self.cost, style, grows=True)]
        return [make.heading(self.cost), make.rules(self.words)]

    def _title_room(self, large: bool) -> float:
        return self.width - (24 if self.width < SLIM or large else 62 if self.star else 30)

    def _title_is_long(self, large: bool) -> bool:
        wide = len(self.title) * 13.5 * (LARGE if large else 1)
        return wide > self._title_room(large) and " " in self.title

    def _title(self, canvas: Canvas, large: bool) -> None:
        width, slim = self.width, self.width < SLIM
        star_inside = self.star and not (slim or large)
        room, long = self._title_room(large), self._title_is_long(large)
        size = (20 if long or slim else 24 if large else 26) / (1 if large else canvas.growth)
        style = Style("chakra", size, WHITE, leading=0.92)
        bottom = 51.0
        if large and long:
            # It needs more than its band, and takes that from the picture.
            plate = Box(8, 8, width - 16, 92 if slim else 66)
            canvas.fill(Pill(NIGHT, 12), plate)
            canvas.paragraph(self.title, style, plate.grown(-4))
            bottom = plate.bottom
        else:
            at = width / 2 + 12 * star_inside, 31
            canvas.text(self.title, style, at, room, height=38 if long else None)
        if self.star:
            canvas.image("bomba/badge_star", (24, 28 if star_inside else bottom + 23), 46)


class Mini(Collage, frozen=True):
    """A card too small for words: its picture in a plain frame."""

    face: CardFace

    @property
    def size(self) -> Point:
        return 112, 160

    def compose(self, canvas: Canvas) -> None:
        face, window = self.face, Box(5, 5, 102, 150)
        if face.kind == "alien":
            canvas.fill(Cropped("bomba/card_alien_backdrop", 8), window)
            canvas.image(Fitted(face.picture), window.centre, 104)
        else:
            canvas.fill(Illustration(face.picture, ACCENTS[face.seat], 8), window)
        side = "patrol" if face.seat == CAPTAIN else "sultan"
        canvas.fill(f"bomba/card_mini_{side}", Box(0, 0, *self.size))


def face_of(kind: str, number: int, card: BombaCard | PlanetCard) -> CardFace:
    """`number` is its place among its kind."""
    story, text = (polite(in_language(words)) for words in (card.story, card.text))
    face = CardFace(kind, card.name, picture_of(card, kind, number), story=story)
    if isinstance(card, WeaponCard):
        return replace(face, weapon=card.for_engine())
    if isinstance(card, AlienCard | PlanetCard):
        lines = tuple(
            AbilityLine(
                ability_icon(ability),
                None if ability.when == "there" else trigger_icon(ability.when),
                ability_rule(ability, kind == "planet"),
            )
            for ability in card.for_engine().abilities
        )
        return replace(face, words=text, strength=card.strength, abilities=lines)
    return replace(face, words=text or _rules_of(card, face.seat), star=card.star)


def _rules_of(card: TrickCard, seat: int) -> str:
    sentences = []
    for effect, alike in groupby(card.for_engine().effects):
        sentences.append(rule(effect, seat))
        if (times := len(list(alike))) == 2:
            sentences.append(tr("Do it twice."))
        elif times > 2:
            sentences.append(trn("Do it {count} time.", "Do it {count} times.", times))
    return " ".join(sentences)


def faces_of(deck: BombaDeck) -> dict[str, CardFace]:
    return {
        card.id: face_of(kind, number, card)
        for kind in ("weapon", "alien", "patrol", "sultan")
        for number, card in enumerate(getattr(deck, kind))
    }


def planet_faces(deck: BombaDeck) -> dict[str, CardFace]:
    return {card.id: face_of("planet", number, card) for number, card in enumerate(deck.planet)}


def faces_and_copies(deck: BombaDeck) -> list[tuple[str, CardFace, int]]:
    faces = faces_of(deck)
    cards: list[BombaCard] = [*deck.weapon, *deck.patrol, *deck.alien, *deck.sultan]
    planets = ((f"planet/{name}", face, 1) for name, face in planet_faces(deck).items())
    return [*((card.id, faces[card.id], card.copies) for card in cards), *planets]
