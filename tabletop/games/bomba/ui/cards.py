"""The faces of Kapitan Bomba's cards."""

from bomba import CAPTAIN, SULTAN, Weapon
from tabletop.content.deck_file import in_language
from tabletop.games.bomba.deck import AlienCard, BombaCard, BombaDeck, WeaponCard
from tabletop.games.bomba.family_names import polite
from tabletop.games.bomba.ui.fallback_art import picture_of
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.words import rule
from tabletop.i18n.translate import tr
from tabletop.screens.common.gallery import CardArt
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Cropped, Fitted, Illustration, NineSlice, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE

BACKS = {SULTAN: "bomba/card_back_sultan", CAPTAIN: "bomba/card_back_captain"}
ACCENTS = {SULTAN: "#a8126a", CAPTAIN: "#1259b0"}
SLIM = 180  # A narrower card leaves out its rules until it is pointed at.
BODY = Style("plain", 20, NIGHT, leading=1.12)
NUMBER = Style("chakra", 26, WHITE)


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
        if self.kind in ("alien", "planet"):
            return tr("{card}, Strength {strength}.", card=self.title, strength=self.strength)
        return f"{self.title}. {self.cost}. {self.words}"

    def compose(self, canvas: Canvas) -> None:
        width, middle = self.width, self.width / 2
        window = Box(11, 51, width - 22, 142)
        figure = self.kind in ("alien", "planet")
        if figure:
            ground = "card_alien_backdrop" if self.kind == "alien" else "background_space"
            canvas.fill(Cropped(f"bomba/{ground}"), window)
            at = window.at(window.w / 2, 71 + 14 * canvas.large)
            canvas.image(Fitted(self.picture), at, min(134 - 24 * canvas.large, window.w + 6))
        else:
            canvas.fill(Illustration(self.picture, ACCENTS[self.seat]), window)
        frame = "alien" if figure else self.kind
        canvas.fill(NineSlice(f"bomba/card_frame_{frame}", 0.1, 32), Box(0, 0, *self.size))
        self._title(canvas)
        if self.weapon:
            self._ladder(canvas, self.weapon)
        elif figure:
            badge = (
                "bomba/badge_strength" if self.kind == "alien" else "bomba/badge_strength_patrol"
            )
            canvas.image(badge, (middle, 236), 80)
            canvas.text(str(self.strength), Style("chakra", 44, WHITE, NIGHT), (middle, 236), 48)
            canvas.text(tr("Strength"), Style("bold", 20, NIGHT), (middle, 291), width - 30)
        else:
            self._rules(canvas)

    def _title(self, canvas: Canvas) -> None:
        width, slim = self.width, self.width < SLIM
        star_inside = self.star and not (slim or canvas.large)
        room = width - (24 if slim or canvas.large else 62 if self.star else 30)
        long = len(self.title) * 13.5 * canvas.growth > room and " " in self.title
        style = Style("chakra", 20 if long or slim else 26, WHITE, leading=0.92)
        bottom = 51.0
        if canvas.large and long:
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

    def _rules(self, canvas: Canvas) -> None:
        width, style = self.width, Style("bold", 20, ACCENTS[self.seat], leading=1.1)
        if width < SLIM:
            size = 20 if canvas.large else 24
            return canvas.paragraph(self.cost, style.but(size), Box(16, 200, width - 32, 104))
        top = 198
        if canvas.large:
            top = 140 if len(self.words) > 34 else 172
            canvas.fill(Pill("#f4f1ff", 12, NIGHT, 2), Box(9, top, width - 18, 311 - top))
        canvas.text(self.cost, style, (width / 2, top + 17 + 3 * canvas.large), width - 30)
        rules = BODY.but(23 if len(self.words) < 34 and not canvas.large else 20)
        room = (
            Box(16, top + 38, width - 32, 268 - top)
            if canvas.large
            else Box(20, 228, width - 40, 72)
        )
        return canvas.paragraph(self.words, rules, room)

    def _ladder(self, canvas: Canvas, weapon: Weapon) -> None:
        middle, room = self.width / 2, self.width - 30
        steps = int((self.width - 24) // 38) if self.width >= 138 else 3
        step = min(38, (self.width - 28) / steps)
        first = max(1, self.laid - steps + 1)
        rows, tall = ((184, 216, 255, 292), 1.35) if canvas.large else ((209, 235, 264, 294), 1)
        if canvas.large:
            canvas.fill(Pill("#eaf4ff", 12, NIGHT, 2), Box(9, 164, self.width - 18, 147))
        heading = tr("Cards played") if steps > 3 else tr("Cards")
        canvas.text(heading, BODY.but(colour="#1b3a78"), (middle, rows[0]), room)
        for cards, x in enumerate(spread(middle, step, steps), first):
            lit = cards == self.laid
            canvas.image(Pill(GOLD if lit else "#c5dcf5", 6), (x, rows[1]), (step - 3, 24 * tall))
            canvas.image(Pill(GOLD if lit else "#12397e", 6), (x, rows[2]), (step - 3, 32 * tall))
            canvas.text(str(cards), Style("chakra", 20, NIGHT), (x, rows[1]), step - 6)
            number = NUMBER.but(colour=NIGHT if lit else WHITE)
            canvas.text(str(weapon.strength(cards)), number, (x, rows[2]), step - 6)
        canvas.text(tr("Strength"), Style("bold", 20, NIGHT), (middle, rows[3]), room)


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


def faces_of(deck: BombaDeck) -> dict[str, CardFace]:
    weapons = deck.for_engine().weapons

    def face(kind: str, number: int, card: BombaCard) -> CardFace:
        picture = picture_of(card, kind, number)
        if isinstance(card, WeaponCard):
            return CardFace(kind, card.name, picture, weapon=weapons[card.id])
        if isinstance(card, AlienCard):
            return CardFace(kind, card.name, picture, strength=card.strength)
        seat = CAPTAIN if kind == "patrol" else SULTAN
        rules = " ".join(rule(effect, seat) for effect in card.for_engine().effects)
        return CardFace(
            kind, card.name, picture, polite(in_language(card.text)) or rules, card.star
        )

    kinds = "weapon", "alien", "patrol", "sultan"
    return {
        card.id: face(kind, n, card) for kind in kinds for n, card in enumerate(getattr(deck, kind))
    }


def planet_faces(deck: BombaDeck) -> dict[str, CardFace]:
    return {
        card.id: CardFace(
            "planet", card.name, picture_of(card, "planet", number), strength=card.strength
        )
        for number, card in enumerate(deck.planet)
    }


def faces_and_copies(deck: BombaDeck) -> list[tuple[str, CardFace, int]]:
    faces = faces_of(deck)
    cards: list[BombaCard] = [*deck.weapon, *deck.patrol, *deck.alien, *deck.sultan]
    planets = ((f"planet/{name}", face, 1) for name, face in planet_faces(deck).items())
    return [*((card.id, faces[card.id], card.copies) for card in cards), *planets]
