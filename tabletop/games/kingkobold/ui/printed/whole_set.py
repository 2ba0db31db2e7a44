"""All that a race needs: its rules, its cards, its kobolds and dice, and its board."""

from itertools import repeat

from tabletop.base.sliced import Sliced
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.cards import CARD, counted_cards
from tabletop.games.kingkobold.ui.printed.board import add_board
from tabletop.games.kingkobold.ui.printed.low_ink import restyle
from tabletop.games.kingkobold.ui.printed.pieces import BlankCard, add_pieces
from tabletop.games.kingkobold.ui.printed.rules import add_rules
from tabletop.screens.printing.booklet import Booklet

BACK = "kobold/card-back"


def print_race(booklet: Booklet, kit: RaceKit) -> Sliced[None]:
    booklet.restyle, board_sheets = restyle, 0
    if booklet.choices.includes("deck"):
        faces = [card.face for card in counted_cards(kit.deck) for _ in range(card.copies)]
        cards, blanks = [(face, BACK) for face in faces], repeat((BlankCard(), BACK))
        yield from booklet.add_cards(cards, CARD.size, blanks)
    if booklet.choices.includes("board"):
        add_pieces(booklet)
        board_sheets = add_board(booklet, kit.board)
    yield from add_rules(booklet, kit.deck, board_sheets)
