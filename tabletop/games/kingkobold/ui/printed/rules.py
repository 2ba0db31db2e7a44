"""King Kobold's rules as they are played at a table, where no screen counts or reminds."""

from kingkobold import Effect
from tabletop.base.sliced import Sliced
from tabletop.games.kingkobold.deck import KoboldDeck
from tabletop.games.kingkobold.kit import NAME
from tabletop.games.kingkobold.ui.cards import FUN
from tabletop.games.kingkobold.ui.pictograms import BACK, FORWARD, pictogram
from tabletop.games.kingkobold.ui.rulebook import rulebook
from tabletop.i18n.translate import mark, tr
from tabletop.play.registry import GAMES
from tabletop.screens.printing.booklet import Booklet
from tabletop.screens.printing.leaflet import (
    Banner,
    Chapter,
    Look,
    Note,
    add_leaflet,
    cards_note,
    printing_note,
)

LOOK = Look("titan", "#4141a7", "#fff4d6", 44)
MEANINGS = {
    FORWARD: mark("Hop that many squares towards the Ruby."),
    BACK: mark("Hop that many squares back towards START."),
    pictogram(Effect("roll_again")): mark("Roll the die again, and hop on."),
    pictogram(Effect("next_star")): mark(
        "Go on to the next Star, if there is one, and take a card."
    ),
    pictogram(Effect("miss_turn")): mark("Sleep through your next turn. Two moons are two turns."),
    pictogram(Effect("leader_back")): mark("The leader goes back that far, even if that's you."),
    pictogram(Effect("swap")): mark(
        "Change places with the nearest kobold ahead, if there is one."
    ),
}


def add_rules(booklet: Booklet, deck: KoboldDeck, board_sheets: int) -> Sliced[None]:
    listing, has_cards = GAMES[NAME], booklet.choices.includes("deck")
    ends = "kobold/kobold-red-cheer", "kobold/kobold-blue-cheer"
    chapters = [
        *_how_to_play(),
        Chapter(tr("What the cards show"), _key(deck) if has_cards else (), is_key=True),
        Chapter(tr("Making the set"), _making(booklet, board_sheets)),
    ]
    return add_leaflet(booklet, Banner(LOOK, tr(listing.title), tr(listing.blurb), *ends), chapters)


def _how_to_play() -> list[Chapter]:
    on_screen = {topic.heading: Note(*topic) for _, topics in rulebook() for topic in topics}
    race = [
        on_screen[tr("Get there first")],
        Note(
            ("map/square-start", "kobold/kobold-green-idle"),
            tr("Get ready"),
            tr("Mix the cards into a pile, face down. Everyone stands a kobold on START."),
        ),
        on_screen[tr("Who begins?")],
        on_screen[tr("Roll and hop")]._replace(
            words=tr(
                "Roll one die, and hop one square for each dot, following the numbers. See where "
                "you landed. Then the player on your left has a turn."
            )
        ),
    ]
    landing = [
        on_screen[tr("On a kobold")],
        Note(
            ("kobold/die-4", "kobold/kobold-yellow-sulk"),
            tr("Fights come first"),
            tr(
                "Roll again if it's a tie. A loser who lands on a kobold fights there too. When "
                "the dust settles, use the Star or Arrow that you stand on, if it's your turn."
            ),
        ),
        on_screen[tr("On a Star")],
        on_screen[tr("On an Arrow")]._replace(
            words=tr(
                "Whee! Ride its trail to the ringed square. Fight any kobold that stands there, "
                "and then your turn ends, even on a Star."
            )
        ),
    ]
    doubts = [
        Note(
            ("kobold/kobold-blue-hop",),
            tr("Moved by a card"),
            tr(
                "You land just as after a roll. If the card leaves you where you were, take no "
                "second one. Nobody goes back past START."
            ),
        ),
        Note(
            ("kobold/picto-two-cards",),
            tr("Used cards"),
            tr("Put them on a pile of their own. When no cards are left to take, mix them again."),
        ),
    ]
    return [
        Chapter(tr("The race for the Ruby"), race),
        Chapter(tr("Where did you land?"), landing),
        Chapter(tr("Good to know"), doubts),
    ]


def _key(deck: KoboldDeck) -> list[Note]:
    cards = [card.for_engine().effects for card in deck.card]
    used = {pictogram(effect) for effects in cards for effect in effects}
    key = [Note((icon,), "", tr(words)) for icon, words in MEANINGS.items() if icon in used]
    if several := next((effects for effects in cards if len(effects) > 1), None):
        words = tr("Several signs: follow each in turn, from the left.")
        key.append(Note(tuple(map(pictogram, several[:2])), "", words))
    if not all(cards):
        words = tr("A card with this sign, or none, is just for fun. Do what it says!")
        key.append(Note((FUN,), "", words))
    return key


def _making(booklet: Booklet, board_sheets: int) -> list[Note]:
    notes = [printing_note(booklet)]
    if booklet.choices.includes("deck"):
        notes.append(cards_note(booklet))
    else:
        words = tr("This set has none. Use the cards of any King Kobold set.")
        notes.append(Note(("kobold/picto-two-cards",), tr("Cards"), words))
    if not board_sheets:
        words = tr("This set has none. Use the board, kobolds and dice of any King Kobold set.")
        return [*notes, Note(("map/square-start",), tr("Board"), words)]
    words = tr(
        "Cut on the solid lines, fold on the dashed ones, and glue the grey tabs. A coin inside "
        "keeps a kobold steady."
    )
    notes.append(Note(("kobold/die-5", "kobold/kobold-red-idle"), tr("Kobolds and dice"), words))
    if board_sheets > 1:
        words = tr(
            "Lay its sheets out by their names, with A1 at the top left and B1 below it. Trim "
            "them at the marks, and tape them together underneath."
        )
        notes.append(Note(("map/square-start",), tr("Board"), words))
    return notes
