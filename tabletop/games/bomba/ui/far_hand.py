"""The other side's hand. A card that lies face up is a small one that can still be read."""

from bomba import SULTAN
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import FACE_DOWN
from tabletop.games.bomba.ui.cards import ACCENTS, BACKS, CardFace
from tabletop.games.bomba.ui.far_places import FACE_UP_HEIGHT
from tabletop.games.bomba.ui.pieces import MOST_SHOWN, Pieces
from tabletop.games.bomba.ui.skin import PATROL, PINK
from tabletop.games.bomba.ui.species_marks import draw_species_icon
from tabletop.games.bomba.ui.stack_controls import draw_count
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Cropped, Fitted, Illustration, Pill
from tabletop.ui.paint.typesetting import Style, fit
from tabletop.ui.widgets.skin import NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

NAMELESS = 72  # A narrower card has no room for its title until it is pointed at.
LINE = 20


class SmallCard(Collage, frozen=True):
    face: CardFace
    width: float

    @property
    def size(self) -> Point:
        return self.width, FACE_UP_HEIGHT

    def compose(self, canvas: Canvas) -> None:
        face, whole = self.face, Box(0, 0, *self.size)
        canvas.fill(Pill(NIGHT, 10, PINK if face.seat == SULTAN else PATROL, 2), whole)
        window = whole.grown(-4)
        if self.width >= NAMELESS:
            window = Box(window.x, window.y, window.w, window.h - self._title(canvas))
        if face.kind == "alien":
            canvas.fill(Cropped("bomba/card_alien_backdrop", 7), window)
            at = window.at(window.w * 0.44, window.h / 2)
            canvas.image(Fitted(face.picture), at, min(window.size))
            corner = window.at(window.w - 17, window.h - 18)
            canvas.image("bomba/badge_strength", corner, 40)
            style = Style("chakra", 24 / canvas.growth, WHITE, NIGHT)
            canvas.text(str(face.strength), style, corner, 26)
            for ability in face.abilities[:1] if self.width >= NAMELESS else ():
                canvas.image(ability.icon, window.at(window.w - 14, 14), 28)
        else:
            canvas.fill(Illustration(face.picture, ACCENTS[face.seat], 7), window)
        if face.star:
            canvas.image("bomba/badge_star", (18, 18), 30)

    def _title(self, canvas: Canvas) -> float:
        """Returns its height. It can't grow with large text: pointing at the card shows that."""
        title, room = self.face.title, self.width - 8
        style = Style("bold", LINE, WHITE, leading=1.0)
        in_two = fit(title, style, canvas.scale, room, 2 * LINE)
        lines = 2 if in_two.share == 1 or len(title.split()) < 3 else 3
        box = Box(4, FACE_UP_HEIGHT - 5 - lines * LINE, room, lines * LINE)
        canvas.paragraph(title, style.but(LINE / canvas.growth), box)
        return box.h + 4


def draw_far_hand(stage: Stage, pieces: Pieces) -> str | None:
    """Returns the face-up card under the pointer."""
    seat, studied = 1 - pieces.near, None
    actors = pieces.hands[seat].actors
    backs = [actor for actor in actors if actor.name == FACE_DOWN]
    for actor in backs:
        if not actor.delay:
            (at, width), size = actor.pose, (actor.home.size, actor.home.size * layout.TALL)
            middle = (backs[0].home.at[0] + backs[-1].home.at[0]) / 2
            angle = (actor.home.at[0] - middle) / 14
            stage.image(BACKS[seat], at, size, width / size[0], angle=angle)
    for index, actor in enumerate(actors):
        if actor.name != FACE_DOWN and not actor.delay:
            face, (at, width) = pieces.faces[actor.name], actor.pose
            card = SmallCard(face, pieces.far_card_width)
            box = Box.around(at, *card.size)
            if stage.hot(("far", index), box, says=tr("Face up: {card}", card=face.aloud)):
                studied = actor.name
            stage.image(card, at, card.size, width / actor.home.size)
            if face.kind == "alien" and not actor.arriving:
                draw_species_icon(stage, pieces.rarity(actor.name), box.at(16, 16), 28)
    if pieces.far_hand_size > MOST_SHOWN:
        at = backs[-1].home.at[0] if backs else layout.FAR_HAND.at[0], 60
        draw_count(stage, at, pieces.far_hand_size, size=28)
    return studied
