"""King Kobold's cards in the card editor."""

from collections.abc import Mapping
from typing import Any

from tabletop.content.deck_file import Face
from tabletop.games.kingkobold.deck import Effect, KoboldCard, KoboldDeck
from tabletop.games.kingkobold.finds import shipped_cards
from tabletop.games.kingkobold.ui.cards import WINDOW, CardFace, is_squeezed
from tabletop.games.kingkobold.ui.pictograms import pictogram
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.words import caption
from tabletop.i18n.translate import mark, tr
from tabletop.screens.workshop.cards.form import Effects, Option, Section
from tabletop.screens.workshop.cards.scene import CardEditor
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.canvas import Canvas


class RaceEffects(Effects[Effect]):
    add = mark("Add what it does")
    adds_up = True
    if_none = mark("It moves nobody. It is just for fun, like “Do a silly dance!”")

    def shown(self, effect: Effect) -> Option:
        return Option(pictogram(effect.for_engine()), caption(effect.for_engine()))


class RaceCards(Section):
    key, title, icon = "card", mark("Cards"), "kobold/card-back"
    fewest, needed = 1, mark("A deck needs at least one card.")
    effects = RaceEffects(KoboldCard, "effects")
    picture_shape = WINDOW.size

    def new_card(self) -> dict[str, Any]:
        return {"title": tr("Surprise!"), "copies": 3}

    def face(self, card: KoboldCard, number: int) -> CardFace:
        return CardFace.of(card)

    def picture_on(self, face: CardFace, canvas: Canvas) -> Box:
        return face.window(canvas)

    def thumbnail(self, card: KoboldCard, number: int) -> CardFace:
        return CardFace.of(card).wordless

    def pictures(self) -> Mapping[str, str]:
        return {card.picture: card.name for card in shipped_cards().values() if card.picture}

    def texts(self, card: KoboldCard, typed_in: str) -> Mapping[str, str]:
        return {"title": tr("Title"), "text": tr("Story")}


class RaceCardEditor(CardEditor[KoboldDeck]):
    skin = SKIN
    for_photos = RaceCards()
    sections = (for_photos,)
    backdrop = "kobold/backdrop"
    columns, padding = 3, 34

    def warning(self, card: Face) -> str:
        squeezed = isinstance(card, KoboldCard) and is_squeezed(CardFace.of(card))
        return tr("So long a story comes out in small letters.") if squeezed else ""
