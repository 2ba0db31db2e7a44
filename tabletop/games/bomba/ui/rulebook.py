"""How to play Kapitan Bomba."""

from tabletop.games.bomba.family_names import polite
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
                        "Pick an alien on the Eagle's planet, and weapons that at least match its "
                        "Strength. It becomes your trophy for good."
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
                        "One Rifle is worth 0, two are worth 1 and three are worth 3. Each card "
                        "shows its ladder. Sets of different weapons add up."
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
    ]
