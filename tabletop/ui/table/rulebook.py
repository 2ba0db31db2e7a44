"""How to play Kapitan Bomba."""

from tabletop.games.duel import KapitanBomba
from tabletop.ui.menus.rules import Point, Rulebook
from tabletop.ui.skin import BOMBA
from tabletop.ui.table.cards import faces_of

_CARDS = faces_of(KapitanBomba().load_kit().deck)

DUEL_RULES = Rulebook(
    BOMBA,
    {
        "A duel for the galaxy": [
            Point(
                ("bomba/portrait_sultan",),
                "The Sultan invades",
                "He piles aliens on planets until they are strong enough to take them. His fifth "
                "planet wins the duel. He moves first.",
            ),
            Point(
                ("bomba/portrait_captain",),
                "The Captain hunts",
                "He flies after the aliens and shoots them. He wins with 11 of them, or sooner if "
                "8 are of different species.",
            ),
            Point(
                ("bomba/badge_star",),
                "One action a turn",
                "Cards with a star are free, so play those first. Then make one action; there is "
                "no passing. After it the Sultan draws 2 and the Captain 3, stopping at 5 in hand.",
            ),
        ],
        "The Sultan's actions": [
            Point(
                ("bomba/alien_kurvinox", "bomba/alien_cyborg"),
                "Land aliens",
                "Pick one, two or three aliens, then the planet that they all go to. Their "
                "Strengths fill its meter.",
            ),
            Point(
                ("bomba/planet_galwax", "bomba/fx_flag"),
                "Take a planet",
                "Once its meter is full, a planet can be yours for an action. Its aliens are "
                "discarded, the Eagle is thrown off it, and a new planet appears.",
            ),
            Point(
                (_CARDS["package-invasion"],),
                "Play or exchange",
                "A card without a star is your action. With no alien in hand, you may instead "
                "trade all your cards for new ones.",
            ),
        ],
        "The Captain's actions": [
            Point(
                ("bomba/ship_eagle7",),
                "Fly",
                "Click any other planet. You may throw out up to three cards as you go. The Eagle "
                "adds 1 to the Strength of the planet that it guards.",
            ),
            Point(
                ("bomba/fx_blast", "bomba/alien_skurwol"),
                "Fight",
                "Pick an alien on the Eagle's planet, and weapons that at least match its "
                "Strength. It becomes your trophy for good.",
            ),
            Point(
                (_CARDS["orbital-piano"],),
                "Play a card",
                "A card without a star is your action, and does what it says. Rest the pointer on "
                "any card to read it.",
            ),
        ],
        "Weapons and tricks": [
            Point(
                (_CARDS["rifle"], _CARDS["dynamite"]),
                "Weapons come in sets",
                "One Rifle is worth 0, two are worth 1 and three are worth 3. Each card shows its "
                "ladder. Sets of different weapons add up.",
            ),
            Point(
                (_CARDS["mkbewe"],),
                "Mkbewe",
                "Play it before a fight, and pick as many aliens on the planet as you dare. Your "
                "weapons must match their Strengths together.",
            ),
            Point(
                (_CARDS["kapitan-dupa"],),
                "Kapitan Dupa",
                "Your next card this turn acts twice. If you fight instead, one weapon counts as "
                "two: the one that helps you most.",
            ),
        ],
    },
)
