"""How to play King Kobold."""

from tabletop.i18n.translate import mark
from tabletop.screens.menus.how_to_play import Rulebook, Topic
from tabletop.ui.widgets.skin import KOBOLD

RACE_RULES = Rulebook(
    "kingkobold",
    KOBOLD,
    {
        mark("The race for the Ruby"): [
            Topic(
                ("kobold/ruby", "kobold/crown"),
                mark("Get there first"),
                mark(
                    "The road runs from START to the Kingstone Ruby. Whoever arrives first wears "
                    "the crown. You don't need an exact roll."
                ),
            ),
            Topic(
                ("kobold/die-6", "kobold/die-2"),
                mark("Who begins?"),
                mark(
                    "Everyone rolls once, and the biggest number begins. If the best rolls are "
                    "the same, those kobolds roll again."
                ),
            ),
            Topic(
                ("kobold/die-3", "kobold/kobold-red-hop"),
                mark("Roll and hop"),
                mark(
                    "When it's your turn, press the die. Your kobold hops one square for each dot."
                ),
            ),
        ],
        mark("Where did you land?"): [
            Topic(
                ("map/square-star", "kobold/card-back"),
                mark("On a Star"),
                mark(
                    "Take a card, and it tells you what happens. If it takes you to another Star, "
                    "you get another. Stars and Arrows work only on your own turn."
                ),
            ),
            Topic(
                ("map/square-arrow-teal",),
                mark("On an Arrow"),
                mark(
                    "Whee! You ride its coloured trail to a square far ahead, and rest there "
                    "until your next turn."
                ),
            ),
            Topic(
                ("kobold/fight-cloud",),
                mark("On a kobold"),
                mark(
                    "Fight! You both roll, and the bigger number keeps the square. The loser "
                    "rolls once more and hops that far back. Nobody fights on START."
                ),
            ),
        ],
        mark("What the cards show"): [
            Topic(
                ("kobold/picto-forward", "kobold/picto-back"),
                mark("Forward or back"),
                mark(
                    "An arrow to the right takes you towards the Ruby. One to the left takes you "
                    "towards START. The number says how far."
                ),
            ),
            Topic(
                ("kobold/picto-roll-again", "kobold/picto-next-star", "kobold/picto-miss-turn"),
                mark("Luck and naps"),
                mark(
                    "The die gives you another roll. The star sends you on to the next Star. The "
                    "moon makes you sleep through a turn."
                ),
            ),
            Topic(
                ("kobold/picto-leader-back", "kobold/picto-swap"),
                mark("Mischief"),
                mark(
                    "The crown sends the leader back, even if that's you. The two heads swap you "
                    "with the next kobold ahead."
                ),
            ),
        ],
    },
)
