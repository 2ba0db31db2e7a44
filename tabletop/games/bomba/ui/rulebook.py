"""How to play Kapitan Bomba."""

from tabletop.games.bomba.family_names import polite
from tabletop.games.bomba.ui.ability_icons import TRAP, trigger_icon
from tabletop.i18n.translate import tr
from tabletop.screens.game_ui import Rulebook, Topic


def rulebook() -> Rulebook:
    return [
        (
            tr("A duel for the galaxy"),
            [
                Topic(
                    ("bomba/portrait_sultan",),
                    tr("The Sultan invades"),
                    tr(
                        "He piles aliens on planets until they are strong enough to take them. "
                        "His fifth planet wins the duel. He moves first."
                    ),
                ),
                Topic(
                    ("bomba/portrait_captain",),
                    tr("The Captain hunts"),
                    tr(
                        "He flies after the aliens and shoots them. He wins with 11 of them, or "
                        "sooner if 8 are of different species."
                    ),
                ),
                Topic(
                    ("bomba/badge_star",),
                    tr("One action a turn"),
                    tr(
                        "Cards with a star are free, so play those first. Then make one action; "
                        "there is no passing. After it the Sultan draws 2 and the Captain 3, "
                        "stopping at 5 in hand."
                    ),
                ),
            ],
        ),
        (
            tr("The Sultan's actions"),
            [
                Topic(
                    ("bomba/alien_kurvinox", "bomba/alien_cyborg"),
                    tr("Land aliens"),
                    tr(
                        "Pick one, two or three aliens, then the planet that they all go to. "
                        "Their Strengths fill its meter."
                    ),
                ),
                Topic(
                    ("bomba/planet_galwax", "bomba/fx_flag"),
                    tr("Take a planet"),
                    tr(
                        "Once its meter is full, a planet can be yours for an action. Its aliens "
                        "are discarded, the Eagle is thrown off it, and a new planet appears."
                    ),
                ),
                Topic(
                    ("package-invasion",),
                    tr("Play or exchange"),
                    tr(
                        "A card without a star is your action. With no alien in hand, you may "
                        "instead trade all your cards for new ones."
                    ),
                ),
            ],
        ),
        (
            tr("The Captain's actions"),
            [
                Topic(
                    ("bomba/ship_eagle7",),
                    tr("Fly"),
                    tr(
                        "Pick any other planet. You may throw out up to three cards as you go. "
                        "The Eagle adds 1 to the Strength of the planet that it guards."
                    ),
                ),
                Topic(
                    ("bomba/fx_blast", "bomba/alien_skurwol"),
                    tr("Fight"),
                    tr(
                        "Pick an alien on the Eagle's planet. The cheapest weapons that match its "
                        "Strength are picked for you, and you may change them. The alien is your "
                        "trophy for good."
                    ),
                ),
                Topic(
                    ("orbital-piano",),
                    tr("Play a card"),
                    tr(
                        "A card without a star is your action, and does what it says. The card "
                        "gallery shows them all."
                    ),
                ),
            ],
        ),
        (
            tr("Weapons and tricks"),
            [
                Topic(
                    ("rifle", "dynamite"),
                    tr("Weapons come in sets"),
                    tr(
                        "Each weapon's ladder shows what one, two or more of it are worth "
                        "together. Sets of different weapons add up."
                    ),
                ),
                Topic(
                    ("mkbewe",),
                    tr("Mkbewe"),
                    tr(
                        "Play it before a fight, and pick as many aliens on the planet as you "
                        "dare. Your weapons must match their Strengths together."
                    ),
                ),
                Topic(
                    ("kapitan-dupa",),
                    polite(tr("Kapitan Dupa")),
                    tr(
                        "Your next card this turn acts twice. If you fight instead, one weapon "
                        "counts as two: the one that helps you most."
                    ),
                ),
            ],
        ),
        (tr("Reading the table"), _reading_the_table()),
        (tr("After Hours: abilities"), _abilities()),
        (tr("After Hours: hazards"), _hazards()),
    ]


def _reading_the_table() -> list[Topic]:
    return [
        Topic(
            ("bomba/badge_new", "bomba/badge_rare"),
            tr("New and rare"),
            tr(
                "A blue plus marks a species that the Captain has yet to defeat, and a gem one of "
                "which few are left. Pick a deck to list the cards not yet seen."
            ),
        ),
        Topic(
            ("bomba/ability_reveal",),
            tr("Face-up cards"),
            tr(
                "A card that was taken back, sent back or shown stays face up until it leaves the "
                "hand. Yours bear an eye while both sides know them."
            ),
        ),
        Topic(
            ("bomba/badge_danger", "bomba/badge_finish"),
            tr("What would follow"),
            tr(
                "While you aim, the meters show what would change. A red strip marks a full "
                "planet, and a chequered flag a move that would win the duel."
            ),
        ),
    ]


def _abilities() -> list[Topic]:
    return [
        Topic(
            ("express-snail",),
            tr("Aliens have abilities"),
            tr(
                "Each has a round icon and a sentence, and works by itself, at no cost. Point at "
                "an alien on a planet to read it."
            ),
        ),
        Topic(
            ("planet/last-petrol",),
            tr("Planets have traits"),
            tr(
                "A trait is written under the planet's meter. It may help either side, so read it "
                "before you land or fly there."
            ),
        ),
        Topic(
            tuple(trigger_icon(when) for when in ("landing", "defeated", "taken", "eagle")),
            tr("When they work"),
            tr(
                "A square on the card says when: on landing, on an alien's defeat, as the planet "
                "is taken, or as the Eagle arrives. With no square, it works all the time."
            ),
        ),
    ]


def _hazards() -> list[Topic]:
    return [
        Topic(
            ("bomba/ability_armour", "bomba/ability_fragile", "bomba/badge_firepower"),
            tr("Tough and fragile"),
            tr(
                "Some aliens are harder or easier to defeat than their Strength says. The number "
                "in the gunsight is what your weapons must make."
            ),
        ),
        Topic(
            ("bomba/ability_guard", "bomba/alien_bouncer"),
            tr("Guards"),
            tr(
                "To fight the others on a guard's planet, the Captain must defeat the guard first, "
                "or in the same fight."
            ),
        ),
        Topic(
            (TRAP, "stray-brick"),
            tr("Traps"),
            tr(
                "A trap lies on a planet for all to see. It catches the strongest alien within its "
                "limit as it lands, once, and that is the Captain's trophy."
            ),
        ),
    ]
