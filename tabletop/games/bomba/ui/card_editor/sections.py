"""The five kinds of card in a deck."""

from collections.abc import Mapping
from typing import Any

from bomba import CAPTAIN, SULTAN
from bomba.cards import FEWEST_PLANETS
from tabletop.content.deck_file import Face
from tabletop.games.bomba.card_list.known import shipped_decks
from tabletop.games.bomba.deck import BombaCard, PlanetCard
from tabletop.games.bomba.family_names import polite
from tabletop.games.bomba.ui.card_editor.effects import Abilities, TrickEffects
from tabletop.games.bomba.ui.card_text import draw_strength
from tabletop.games.bomba.ui.cards import CardFace, Mini, face_of
from tabletop.i18n.translate import mark, tr
from tabletop.screens.workshop.cards.form import Section
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Cropped, Fitted, Pill

PICTURE = Box(11, 51, 202, 142)  # On a card with the usual room for its rules.
AnyCard = BombaCard | PlanetCard


class Thumbnail(Mini, frozen=True):
    """With what sets a card apart at a glance: its Strength, or its star."""

    def compose(self, canvas: Canvas) -> None:
        face, whole = self.face, Box(0, 0, *self.size)
        if face.kind == "planet":
            canvas.fill(Cropped("bomba/background_space", 10), whole.grown(-2))
            canvas.image(Fitted(face.picture), whole.centre, 106)
            canvas.fill(Pill("#00000000", 12, "#b9a8ff", 4), whole)
        else:
            super().compose(canvas)
        if face.kind in ("alien", "planet"):
            badge = "bomba/badge_strength" + "_patrol" * (face.kind == "planet")
            draw_strength(canvas, badge, face.strength, (30, 129), 58)
        elif face.star:
            canvas.image("bomba/badge_star", (28, 132), 48)


class DuelSection(Section):
    picture_shape = PICTURE.size
    numbers_titles = True  # Species and sets go by the card, and a player has only its title.

    def face(self, card: AnyCard, number: int) -> CardFace:
        return face_of(self.key, number, card).enlarged

    def picture_on(self, face: CardFace, canvas: Canvas) -> Box:
        return PICTURE._replace(h=face.room_for_a_mark(canvas).bottom - PICTURE.y)

    def thumbnail(self, card: AnyCard, number: int) -> Thumbnail:
        face = face_of(self.key, number, card)
        return Thumbnail(CardFace(face.kind, "", face.picture, "", face.star, face.strength))

    def pictures(self) -> Mapping[str, str]:
        cards = (card for deck in shipped_decks() for card in self.cards(deck))
        return {card.picture: card.name for card in cards if card.picture}

    def texts(self, card: AnyCard, typed_in: str) -> Mapping[str, str]:
        """A card's own rules would hide what its effects do, so only a file can begin them."""
        texts = {"title": tr("Title"), "story": tr("Story")}
        return texts | {"text": tr("Rules")} if card.text or typed_in == "text" else texts

    def words(self, card: Face, key: str) -> str:
        return polite(super().words(card, key))


class Weapons(DuelSection):
    key, title, icon = "weapon", mark("Weapons"), Fitted("bomba/fx_grenade")
    fewest, needed = 1, mark("The Captain needs at least one weapon.")

    def new_card(self) -> dict[str, Any]:
        return {"title": tr("New weapon"), "copies": 6, "strengths": [1, 3, 5], "further": 2}


class Specials(DuelSection):
    def __init__(self, key: str, title: str, seat: int) -> None:
        self.key, self.title, self.effects = key, title, TrickEffects(seat)
        self.icon = "bomba/portrait_captain" if seat == CAPTAIN else "bomba/portrait_sultan"

    def new_card(self) -> dict[str, Any]:
        return {"title": tr("Surprise!"), "copies": 2, "effects": [{"kind": "draw", "cards": 2}]}


class Aliens(DuelSection):
    key, title, icon = "alien", mark("Aliens"), Fitted("bomba/alien_wobbloid")
    fewest, needed = 1, mark("The Sultan needs at least one alien.")
    effects = Abilities(on_planet=False)
    picture_shape, picture_is_clear = (1, 1), True

    def new_card(self) -> dict[str, Any]:
        return {"title": tr("New alien"), "copies": 3, "strength": 2}


class Planets(DuelSection):
    key, title, icon = "planet", mark("Planets"), Fitted("bomba/planet_technically_a_moon")
    fewest, needed = FEWEST_PLANETS, mark("A duel needs at least {fewest} planets.")
    effects = Abilities(on_planet=True)
    picture_shape, picture_is_clear = (1, 1), True

    def new_card(self) -> dict[str, Any]:
        return {"title": tr("New planet"), "strength": 8}


ALIENS = Aliens()
SECTIONS = (
    Weapons(),
    Specials("patrol", mark("The Captain's specials"), CAPTAIN),
    ALIENS,
    Specials("sultan", mark("The Sultan's specials"), SULTAN),
    Planets(),
)
