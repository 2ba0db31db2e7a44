"""The faces of Kapitan Bomba's cards."""

from bomba import CAPTAIN, SULTAN, Weapon
from tabletop.content.bomba_deck import AlienCard, BombaCard, BombaDeck, WeaponCard
from tabletop.content.deck_file import in_english
from tabletop.games.duel_words import rule
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Cropped, Fitted, Frame, Pill
from tabletop.ui.skin import GOLD, NIGHT, WHITE
from tabletop.ui.table.layout import CARD

BACKS = {SULTAN: "bomba/card_back_sultan", CAPTAIN: "bomba/card_back_captain"}
ACCENTS = {SULTAN: "#a8126a", CAPTAIN: "#1259b0"}
# For home-made cards that have no picture.
STAND_INS = {
    "weapon": "bomba/weapon_rifle",
    "patrol": "bomba/patrol_dubious_shortcut",
    "alien": "bomba/alien_wobbloid",
    "sultan": "bomba/sultan_package_invasion",
    "planet": "bomba/planet_technically_a_moon",
}
BODY = Style("plain", 20, NIGHT, leading=1.12)
NUMBER = Style("chakra", 26, WHITE)


class CardFace(Collage, frozen=True):
    kind: str  # "weapon", "patrol", "alien" or "sultan".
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

    def compose(self, canvas: Canvas) -> None:
        width, middle = self.width, self.width / 2
        window = Box(11, 51, width - 22, 142)
        if self.kind == "alien":
            canvas.fill(Cropped("bomba/card_alien_backdrop"), window)
            canvas.image(Fitted(self.picture), window.centre, min(134, window.w + 6))
        else:
            canvas.fill(Cropped(self.picture), window)
        canvas.fill(Frame(f"bomba/card_frame_{self.kind}", 0.1, 32), Box(0, 0, *self.size))
        slim = width < 180
        room = width - (24 if slim else 62 if self.star else 30)
        long = len(self.title) * 13.5 > room and " " in self.title
        title = Style("chakra", 20 if long or slim else 26, WHITE, leading=0.92)
        x = middle + (12 if self.star and not slim else 0)
        canvas.text(self.title, title, (x, 31), room, height=38 if long else None)
        if self.star:
            canvas.image("bomba/badge_star", (24, 74) if slim else (24, 28), 46)
        if self.weapon:
            self._ladder(canvas, self.weapon)
        elif self.kind == "alien":
            canvas.image("bomba/badge_strength", (middle, 238), 82)
            canvas.text(str(self.strength), NUMBER.but(44), (middle, 238), 48)
            canvas.text("Strength", Style("bold", 20, NIGHT), (middle, 292), width - 30)
        else:
            cost = "Free action" if self.star else "Takes an action"
            style = Style("bold", 20, ACCENTS[self.seat], leading=1.1)
            if slim:
                canvas.paragraph(cost, style.but(24), Box(18, 200, width - 36, 104))
            else:
                canvas.text(cost, style, (middle, 215), width - 30)
                rules = BODY.but(23 if len(self.words) < 34 else 20)
                canvas.paragraph(self.words, rules, Box(22, 228, width - 44, 72))

    def _ladder(self, canvas: Canvas, weapon: Weapon) -> None:
        middle = self.width / 2
        steps = int((self.width - 24) // 38) if self.width >= 138 else 3
        step = min(38, (self.width - 28) / steps)
        first = max(1, self.laid - steps + 1)
        heading = "Cards played" if steps > 3 else "Cards"
        canvas.text(heading, BODY.but(colour="#1b3a78"), (middle, 209), self.width - 30)
        for cards, x in enumerate(spread(middle, step, steps), first):
            lit = cards == self.laid
            canvas.image(Pill(GOLD if lit else "#c5dcf5", 6), (x, 235), (step - 3, 24))
            canvas.image(Pill(GOLD if lit else "#12397e", 6), (x, 264), (step - 3, 32))
            canvas.text(str(cards), Style("chakra", 20, NIGHT), (x, 235), step - 6)
            strength = str(weapon.strength(cards))
            canvas.text(strength, NUMBER.but(colour=NIGHT if lit else WHITE), (x, 264), step - 6)
        canvas.text("Strength", Style("bold", 20, NIGHT), (middle, 294), self.width - 30)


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
            canvas.fill(Cropped(face.picture, 8), window)
        side = "patrol" if face.seat == CAPTAIN else "sultan"
        canvas.fill(f"bomba/card_mini_{side}", Box(0, 0, *self.size))


def faces_of(deck: BombaDeck) -> dict[str, CardFace]:
    weapons = deck.for_engine().weapons

    def face(kind: str, card: BombaCard) -> CardFace:
        picture = card.picture or STAND_INS[kind]
        if isinstance(card, WeaponCard):
            return CardFace(kind, card.name, picture, weapon=weapons[card.id])
        if isinstance(card, AlienCard):
            return CardFace(kind, card.name, picture, strength=card.strength)
        seat = CAPTAIN if kind == "patrol" else SULTAN
        rules = " ".join(rule(effect, seat) for effect in card.for_engine().effects)
        return CardFace(kind, card.name, picture, in_english(card.text) or rules, card.star)

    kinds = "weapon", "alien", "patrol", "sultan"
    return {card.id: face(kind, card) for kind in kinds for card in getattr(deck, kind)}
