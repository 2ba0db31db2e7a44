"""Every card of a deck, with its face and its count."""

from tabletop.content.bomba_deck import BombaCard, BombaDeck
from tabletop.content.kobold_deck import KoboldDeck
from tabletop.ui.indaria.cards import CardFace
from tabletop.ui.menus.gallery import Exhibit
from tabletop.ui.table.cards import faces_of, planet_faces


def exhibits(deck: KoboldDeck | BombaDeck) -> list[Exhibit]:
    if isinstance(deck, KoboldDeck):
        return [Exhibit(card.id, CardFace.of(card), card.copies) for card in deck.card]
    faces = faces_of(deck)
    cards: list[BombaCard] = [*deck.weapon, *deck.patrol, *deck.alien, *deck.sultan]
    planets = (Exhibit(f"planet/{name}", face, 1) for name, face in planet_faces(deck).items())
    return [*(Exhibit(card.id, faces[card.id], card.copies) for card in cards), *planets]
