"""Every card of a deck, with its face and its count."""

from tabletop.games.bomba.deck import BombaCard, BombaDeck
from tabletop.games.bomba.ui.cards import faces_of, planet_faces
from tabletop.games.kingkobold.deck import KoboldDeck
from tabletop.games.kingkobold.ui.cards import CardFace
from tabletop.screens.common.gallery import CardStack


def stacks(deck: KoboldDeck | BombaDeck) -> list[CardStack]:
    if isinstance(deck, KoboldDeck):
        return [CardStack(card.id, CardFace.of(card), card.copies) for card in deck.card]
    faces = faces_of(deck)
    cards: list[BombaCard] = [*deck.weapon, *deck.patrol, *deck.alien, *deck.sultan]
    planets = (CardStack(f"planet/{name}", face, 1) for name, face in planet_faces(deck).items())
    return [*(CardStack(card.id, faces[card.id], card.copies) for card in cards), *planets]
