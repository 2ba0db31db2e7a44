"""All that a duel needs: its rules, its cards and its tokens."""

from tabletop.base.sliced import Sliced
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.ui.cards import BACKS, faces_and_copies
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.ui.printed.low_ink import restyle
from tabletop.games.bomba.ui.printed.pieces import PLANET_BACK, add_tokens, posters, tokens_for
from tabletop.games.bomba.ui.printed.rules import add_rules
from tabletop.screens.printing.booklet import Booklet
from tabletop.ui.paint.render_cache import Art


def print_duel(booklet: Booklet, kit: DuelKit) -> Sliced[None]:
    booklet.restyle = restyle
    cards: list[tuple[Art, Art]] = [
        (face.enlarged, PLANET_BACK if face.kind == "planet" else BACKS[face.seat])
        for _, face, copies in faces_and_copies(kit.deck)
        for _ in range(copies)
    ]
    cards += [(poster, BACKS[poster.seat]) for poster in posters(kit.deck.eagle.name)]
    yield from booklet.add_cards(cards, CARD.size)
    add_tokens(booklet, tokens_for(kit.deck))
    yield from add_rules(booklet, kit.deck)
