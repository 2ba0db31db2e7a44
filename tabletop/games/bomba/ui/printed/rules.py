"""Kapitan Bomba's rules as they are played at a table, where no screen counts or reminds."""

from bomba import CAPTAIN, SULTAN
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.kit import NAME
from tabletop.games.bomba.ui.portraits import PORTRAITS
from tabletop.games.bomba.ui.printed.key import card_notes, icon_notes, weapon_notes
from tabletop.games.bomba.ui.printed.piles import PILES, PLANETS
from tabletop.games.bomba.ui.rulebook import rulebook
from tabletop.i18n.translate import tr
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

LOOK = Look("chakra", "#35208f", "#edf0ff", 34)


def add_rules(booklet: Booklet, deck: BombaDeck) -> Sliced[None]:
    listing, ends = GAMES[NAME], (PORTRAITS[SULTAN], PORTRAITS[CAPTAIN])
    on_screen = {topic.heading: Note(*topic) for _, topics in rulebook() for topic in topics}
    key = [*icon_notes(deck), *weapon_notes(deck)]
    chapters = [
        Chapter(tr("A duel for the galaxy"), _the_duel(on_screen)),
        Chapter(tr("The Sultan's actions"), _the_sultan(on_screen)),
        Chapter(tr("The Captain's actions"), _the_captain(on_screen)),
        Chapter(tr("Good to know"), _doubts()),
        Chapter(tr("Special cards"), [*card_notes(deck)]),
        Chapter(tr("What the cards show"), key, is_key=True),
        Chapter(tr("Making the set"), [printing_note(booklet), cards_note(booklet)]),
    ]
    return add_leaflet(booklet, Banner(LOOK, tr(listing.title), tr(listing.blurb), *ends), chapters)


def _the_duel(on_screen: dict[str, Note]) -> list[Note]:
    return [
        on_screen[tr("The Sultan invades")],
        on_screen[tr("The Captain hunts")],
        Note(
            (PLANETS.emblem, PILES[SULTAN].emblem),
            tr("The Sultan gets ready"),
            tr(
                "Sort the cards by the label at their foot. Lay your portrait by you. Mix the "
                "planets, and turn up three. Mix the Sultan's deck, and take 5 as your secret hand."
            ),
        ),
        Note(
            (PILES[CAPTAIN].emblem,),
            tr("The Captain gets ready"),
            tr(
                "Lay your portrait by you, with the Eagle beside it, out in space. Mix the "
                "Captain's deck, and take 5 as your secret hand."
            ),
        ),
        on_screen[tr("One action a turn")],
    ]


def _the_sultan(on_screen: dict[str, Note]) -> list[Note]:
    return [
        on_screen[tr("Land aliens")]._replace(
            words=tr(
                "Lay one, two or three aliens from your hand by a single planet. The Strengths of "
                "all the aliens there add up to its meter."
            )
        ),
        on_screen[tr("Take a planet")]._replace(
            words=tr(
                "If its meter has reached its Strength, keep the planet. Discard its aliens, send "
                "the Eagle from it into space, and turn up a new planet."
            )
        ),
        on_screen[tr("Play or exchange")]._replace(
            pictures=("bomba/sultan_package_invasion",),
            words=tr(
                "A card without a star is your action, and does what it says. Or, with no alien "
                "in your hand, trade all its cards for as many new ones."
            ),
        ),
    ]


def _the_captain(on_screen: dict[str, Note]) -> list[Note]:
    return [
        on_screen[tr("Fly")],
        on_screen[tr("Fight")]._replace(
            words=tr(
                "Choose an alien on the Eagle's planet, and play weapons worth its Strength or "
                "more. Keep the alien as a trophy, and discard the weapons."
            )
        ),
        on_screen[tr("Weapons come in sets")]._replace(
            pictures=("bomba/weapon_rifle", "bomba/weapon_dynamite")
        ),
        Note(
            ("bomba/patrol_orbital_piano",),
            tr("Play a card"),
            tr(
                "A card without a star is your action, and does what it says. Weapons are only "
                "for fights."
            ),
        ),
    ]


def _doubts() -> list[Note]:
    return [
        Note(
            ("bomba/badge_finish",),
            tr("Cards know best"),
            tr(
                "Where a card and this page differ, follow the card. Play one only if its first "
                "effect can happen. A win counts at once, even in the middle of a card."
            ),
        ),
        Note(
            ("bomba/ability_recover",),
            tr("Used cards"),
            tr(
                "Each side discards onto its own pile, after its action. When your deck is empty, "
                "mix that pile into a new one. Trophies never come back."
            ),
        ),
    ]
