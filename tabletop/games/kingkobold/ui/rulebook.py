"""How to play King Kobold."""

from tabletop.i18n.translate import tr
from tabletop.screens.game_ui import Rulebook, Topic


def rulebook() -> Rulebook:
    return [
        (
            tr("The race for the Ruby"),
            [
                Topic(
                    ("kobold/ruby", "kobold/crown"),
                    tr("Get there first"),
                    tr(
                        "The road runs from START to the Kingstone Ruby. Whoever arrives first "
                        "wears the crown. You don't need an exact roll."
                    ),
                ),
                Topic(
                    ("kobold/die-6", "kobold/die-2"),
                    tr("Who begins?"),
                    tr(
                        "Everyone rolls once, and the biggest number begins. If the best rolls "
                        "are the same, those kobolds roll again."
                    ),
                ),
                Topic(
                    ("kobold/die-3", "kobold/kobold-red-hop"),
                    tr("Roll and hop"),
                    tr(
                        "When it's your turn, press the die. Your kobold hops one square for each "
                        "dot."
                    ),
                ),
            ],
        ),
        (
            tr("Where did you land?"),
            [
                Topic(
                    ("map/square-star", "kobold/card-back"),
                    tr("On a Star"),
                    tr(
                        "Take a card, and it tells you what happens. If it takes you to another "
                        "Star, you get another. Stars and Arrows work only on your own turn."
                    ),
                ),
                Topic(
                    ("map/square-arrow-teal",),
                    tr("On an Arrow"),
                    tr(
                        "Whee! You ride its coloured trail to a square far ahead, and rest there "
                        "until your next turn."
                    ),
                ),
                Topic(
                    ("kobold/fight-cloud",),
                    tr("On a kobold"),
                    tr(
                        "Fight! You both roll, and the bigger number keeps the square. The loser "
                        "rolls once more and hops that far back. Nobody fights on START."
                    ),
                ),
            ],
        ),
        (
            tr("What the cards show"),
            [
                Topic(
                    ("kobold/picto-forward", "kobold/picto-back"),
                    tr("Forward or back"),
                    tr(
                        "A green arrow takes you towards the Ruby, and a red one towards START. "
                        "The number says how far."
                    ),
                ),
                Topic(
                    ("kobold/picto-roll-again", "kobold/picto-next-star", "kobold/picto-miss-turn"),
                    tr("Luck and naps"),
                    tr(
                        "The die gives you another roll. The star sends you on to the next Star. "
                        "The moon makes you sleep through a turn."
                    ),
                ),
                Topic(
                    ("kobold/picto-leader-back", "kobold/picto-swap"),
                    tr("Mischief"),
                    tr(
                        "The flag sends the leader back, even if that's you. The two heads swap "
                        "you with the next kobold ahead."
                    ),
                ),
            ],
        ),
    ]
