"""All that a duel needs: its rules, its cards and its tokens."""

from tabletop.base.sliced import Sliced
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.ui.cards import faces_and_copies
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.ui.printed.low_ink import restyle
from tabletop.games.bomba.ui.printed.pieces import add_tokens, posters, tokens_for
from tabletop.games.bomba.ui.printed.piles import TABLE, PiledCard, blank_cards, piled
from tabletop.games.bomba.ui.printed.rules import add_rules
from tabletop.screens.printing.booklet import Booklet


def print_duel(booklet: Booklet, kit: DuelKit) -> Sliced[None]:
    booklet.restyle = restyle
    cards = [piled(face) for _, face, copies in faces_and_copies(kit.deck) for _ in range(copies)]
    cards += [PiledCard(poster, TABLE) for poster in posters(kit.deck.eagle.name)]
    blanks = (card.sides for card in blank_cards())
    yield from booklet.add_cards([card.sides for card in cards], CARD.size, blanks)
    add_tokens(booklet, tokens_for(kit.deck))
    yield from add_rules(booklet, kit.deck)
