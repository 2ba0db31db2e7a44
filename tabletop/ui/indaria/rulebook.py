"""How to play King Kobold."""

from tabletop.ui.menus.rules import Point, Rulebook
from tabletop.ui.skin import KOBOLD

RACE_RULES = Rulebook(
    KOBOLD,
    {
        "The race for the Ruby": [
            Point(
                ("kobold/ruby", "kobold/crown"),
                "Get there first",
                "The road runs from START to the Kingstone Ruby. Whoever arrives first wears the "
                "crown. You don't need an exact roll.",
            ),
            Point(
                ("kobold/die-6", "kobold/die-2"),
                "Who begins?",
                "Everyone rolls once, and the biggest number begins. If the best rolls are the "
                "same, those kobolds roll again.",
            ),
            Point(
                ("kobold/die-3", "kobold/kobold-red-hop"),
                "Roll and hop",
                "When it's your turn, click the die or press Space. Your kobold hops one square "
                "for each dot.",
            ),
        ],
        "Where did you land?": [
            Point(
                ("map/square-star", "kobold/card-back"),
                "On a Star",
                "Click the deck, and the card tells you what happens. If it takes you to another "
                "Star, you get another. Stars and Arrows work only on your own turn.",
            ),
            Point(
                ("map/square-arrow-teal",),
                "On an Arrow",
                "Whee! You ride its coloured trail to a square far ahead, and rest there until "
                "your next turn.",
            ),
            Point(
                ("kobold/fight-cloud",),
                "On a kobold",
                "Fight! You both roll, and the bigger number keeps the square. The loser rolls "
                "once more and hops that far back. Nobody fights on START.",
            ),
        ],
        "What the cards show": [
            Point(
                ("kobold/picto-forward", "kobold/picto-back"),
                "Forward or back",
                "A green arrow takes you towards the Ruby. A red one takes you towards START. The "
                "number says how far.",
            ),
            Point(
                ("kobold/picto-roll-again", "kobold/picto-next-star", "kobold/picto-miss-turn"),
                "Luck and naps",
                "The die gives you another roll. The star sends you on to the next Star. The moon "
                "makes you sleep through a turn.",
            ),
            Point(
                ("kobold/picto-leader-back", "kobold/picto-swap"),
                "Mischief",
                "The crown sends the leader back, even if that's you. The two heads swap you with "
                "the next kobold ahead.",
            ),
        ],
    },
)
