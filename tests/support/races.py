"""Tiny races with loaded dice and a stacked deck."""

from random import Random

from kingkobold import Board, Card, Effect, Rules, events
from kingkobold.state import Phase
from tests.support.position import Position

ROLL_AGAIN = (Effect("roll_again"),)
MISS_TURN = (Effect("miss_turn"),)
SWAP = (Effect("swap"),)
NEXT_STAR = (Effect("next_star"),)


def move(squares):
    return (Effect("move", squares),)


def leader_back(squares):
    return (Effect("leader_back", squares),)


class LoadedDice(Random):
    def __init__(self):
        super().__init__(0)
        self.left = []

    def randint(self, low, high):
        assert (low, high) == (1, 6)
        assert self.left, "the race asks for more dice than the test expects"
        return self.left.pop(0)


class Race(Position):
    def __init__(self, rules, state, dice):
        super().__init__(rules, state, LoadedDice())
        self.chance.left = list(dice)

    def step(self, times=1):
        for _ in range(times):
            (only,) = self.rules.moves(self.state)
            self.rules.play(self.state, only, self.chance, self.events.append)

    def take_turn(self, times=1):
        """Play until so many more turns have begun, which must use up the dice exactly."""
        goal = len(self.told(events.TurnBegan)) + times
        while self.to_act is not None and len(self.told(events.TurnBegan)) < goal:
            self.step()
        assert not self.chance.left, "the race used fewer dice than the test expects"

    @property
    def positions(self):
        return self.state.positions

    @property
    def cards_drawn(self):
        return len(self.told(events.Drew))

    @property
    def fights(self):
        return [(fight.challenger, fight.holder) for fight in self.told(events.FightBegan)]

    @property
    def rollers(self):
        return [roll.seat for roll in self.told(events.Rolled)]


def race(path, at=(0, 0), dice=(), deck=None, to=(), **house_rules):
    """A race at the start of seat 0's turn.

    `path` draws squares 1, 2 and on: "." is empty, "*" a Star and ">" an Arrow, whose end is the
    next number in `to`. `deck` lists each card's effects, top card first.
    """
    stars, arrows = ([n for n, sign in enumerate(path, 1) if sign == kind] for kind in "*>")
    board = Board(len(path), frozenset(stars), dict(zip(arrows, to, strict=True)))
    cards = [Card(f"card {n}", effects) for n, effects in enumerate(deck or [move(+1)])]
    rules = Rules(board, cards, len(at), **house_rules)
    state = rules.start(Random(0))
    state.positions, state.deck = list(at), [card.id for card in reversed(cards)]
    state.phase, state.rollers, state.turns = Phase.MOVE, [0], 1
    rules.verify(state)
    return Race(rules, state, dice)


def opening(players, dice=()):
    """A race before anyone has rolled for first player."""
    rules = Rules(Board(30), [Card("card", move(+1))], players)
    return Race(rules, rules.start(Random(0)), dice)
