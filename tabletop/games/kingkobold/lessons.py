"""King Kobold's tutorial: one race on Little Meadow, in five lessons. The pupil has seat 0."""

from random import Random

from kingkobold import Draw, Roll, Rules
from kingkobold.model import Move
from kingkobold.state import State
from tabletop.base.paths import shipped
from tabletop.i18n.translate import mark
from tabletop.play.chance import LoadedDie
from tabletop.play.lesson import Cue, Lesson

TUTORIAL_BOARD = shipped("maps/little-meadow.tmx")
TOP_CARD = "tailwind"

# Each lesson's cues, and its moral.
SCRIPT: list[tuple[list[Cue[Move]], str]] = [
    (
        [
            Cue(Roll(), mark("The kobolds race to the Ruby! First, who begins? Press the die."), 5),
            Cue(Roll(), mark("Now your rival rolls. The bigger number begins."), 2),
            Cue(Roll(), mark("You begin! Roll, and hop one square for each dot."), 4),
        ],
        mark("On a plain square, your turn is over."),
    ),
    (
        [
            Cue(Roll(), mark("Now it is your rival's turn."), 6),
            Cue(Roll(), mark("Your rival is in the way. Roll the die."), 2),
            Cue(Roll(), mark("Two kobolds can't share a square, so you fight. Roll!"), 6),
            Cue(Roll(), mark("Your rival rolls too. The bigger number stays."), 3),
            Cue(Roll(), mark("The loser rolls the red die, and hops that far back."), 3),
        ],
        mark("You won the square! Next time it may be you who falls back."),
    ),
    (
        [
            Cue(Roll(), mark("Here comes your rival again."), 5),
            Cue(Roll(), mark("Do you see the Star ahead? Roll the die."), 3),
            Cue(Draw(), mark("On a Star you take a card. Its picture shows what happens.")),
        ],
        mark("Some cards help you, and some send you back."),
    ),
    (
        [
            Cue(Roll(), mark("Your rival is right behind you."), 3),
            Cue(Roll(), mark("An Arrow is just ahead. Roll the die."), 2),
        ],
        mark("An Arrow is a shortcut: you ride its trail to the end."),
    ),
    (
        [
            Cue(Roll(), mark("Your rival has to go the long way round."), 5),
            Cue(Roll(), mark("The Ruby is close. Any roll that reaches it wins!"), 6),
        ],
        mark("The crown is yours! Now you know all the rules."),
    ),
]


def race_lessons(rules: Rules) -> list[Lesson[State, Move]]:
    """Each begins where the one before ends."""
    state, lessons = rules.start(Random(0)), []
    state.deck.sort(key=lambda card: card == TOP_CARD)
    for cues, moral in SCRIPT:
        lessons.append(Lesson(rules.copy(state), cues, moral))
        for cue in cues:
            rules.play(state, cue.move, LoadedDie(cue.pips))
    return lessons
