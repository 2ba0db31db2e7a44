"""King Kobold's tutorial. The pupil has seat 0."""

from random import Random

from kingkobold import Draw, Roll, Rules
from kingkobold.model import Move
from kingkobold.state import Phase, State
from tabletop.i18n.translate import mark
from tabletop.play.lesson import Cue, Lesson


def race_lessons(rules: Rules) -> list[Lesson[State, Move]]:
    board = rules.board

    def plain(square: int) -> bool:
        return square not in board.stars and square not in board.arrows

    def at(pupil: int, rival: int) -> State:
        state = rules.start(Random(0))
        state.positions, state.phase, state.rollers, state.turns = (
            [pupil, rival],
            Phase.MOVE,
            [0],
            1,
        )
        state.deck.sort(key=lambda card: card == "tailwind")
        return state

    hop = next(square for square in (4, 5, 3, 6) if plain(square))
    star = next(s for s in sorted(board.stars) if s > hop + 2 and plain(s + 3))
    arrow = min(board.arrows)
    ring = next(s for s in range(board.arrows[arrow] + 3, board.ruby) if plain(s))
    return [
        Lesson(
            rules.start(Random(0)),
            [
                Cue(
                    Roll(),
                    mark("The kobolds race to the Ruby! First, who begins? Press the die."),
                    5,
                ),
                Cue(Roll(), mark("Now your rival rolls. The bigger number begins."), 2),
                Cue(Roll(), mark("You begin! Roll, and hop one square for each dot."), hop),
            ],
            mark("On a plain square, your turn is over."),
        ),
        Lesson(
            at(star - 2, 2),
            [
                Cue(Roll(), mark("Do you see the Star ahead? Roll the die."), 2),
                Cue(Draw(), mark("On a Star you take a card. Its picture shows what happens.")),
            ],
            mark("Some cards help you, and some send you back."),
        ),
        Lesson(
            at(arrow - 3, star),
            [Cue(Roll(), mark("An Arrow is just ahead. Roll the die."), 3)],
            mark("An Arrow is a shortcut: you ride its trail to the end."),
        ),
        Lesson(
            at(ring - 2, ring),
            [
                Cue(Roll(), mark("Your rival is in the way. Roll the die."), 2),
                Cue(Roll(), mark("Two kobolds can't share a square, so you fight. Roll!"), 6),
                Cue(Roll(), mark("Your rival rolls too. The bigger number stays."), 3),
                Cue(Roll(), mark("The loser rolls again, and hops that far back."), 4),
            ],
            mark("You won the square! Next time it may be you who falls back."),
        ),
        Lesson(
            at(board.ruby - 3, board.ruby - 9),
            [Cue(Roll(), mark("The Ruby is close. Any roll that reaches it wins!"), 5)],
            mark("The crown is yours! Now you know all the rules."),
        ),
    ]
