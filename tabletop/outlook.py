"""How a board or a deck will play, found by playing it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from kingkobold import events
from tabletop.games.duel import DuelKit, KapitanBomba
from tabletop.games.race import KingKobold, RaceKit
from tabletop.language import tr
from tabletop.match import Match
from tabletop.thinking import Thought

RACERS = 3
RACES, DUELS = 200, 300
PATIENCE = 3000  # Moves in which no kobold gets further than any has been, before it gives up.


@dataclass
class RaceOutlook:
    """Sums over all the races."""

    races: int = 0
    seconds: float = 0
    fights: int = 0
    cards: int = 0
    landings: Counter[int] = field(default_factory=Counter)
    stuck_at: int | None = None

    @property
    def warnings(self) -> list[str]:
        if self.stuck_at is None:
            return []
        return [
            tr("the race can't be won: no kobold gets past square {number}", number=self.stuck_at)
        ]


def race_outlook(
    kit: RaceKit, seconds_for: Callable[[events.Event], float] = lambda event: 0, races: int = RACES
) -> Thought[RaceOutlook]:
    game, outlook = KingKobold(), RaceOutlook()
    rules, chance = game.rules(kit, RACERS), Random(0)

    def note(event: events.Event) -> None:
        outlook.seconds += seconds_for(event)
        outlook.fights += isinstance(event, events.FightBegan)
        outlook.cards += isinstance(event, events.Drew)
        if isinstance(event, events.Moved):
            outlook.landings[event.end] += 1

    played = 0
    while outlook.races < races and played < 600 * races:  # Long races need fewer to be sure.
        state, furthest, idle = rules.start(chance), 0, 0
        while (moves := rules.moves(state)) and idle < PATIENCE:
            rules.play(state, moves[-1], chance, note)
            idle = 0 if max(state.positions) > furthest else idle + 1
            furthest, played = max(furthest, *state.positions), played + 1
            if played % 64 == 0:
                yield
        outlook.races += 1
        if state.winner is None and not outlook.landings[rules.board.ruby]:
            outlook.stuck_at = furthest
            break
    return outlook


@dataclass
class DuelOutlook:
    """It grows as `work` goes on."""

    duels: int = 0
    turns: int = 0
    wins: Counter[int | None] = field(default_factory=Counter)

    def work(self, kit: DuelKit) -> Thought[None]:
        game = KapitanBomba()
        rules = game.rules(kit, 2)
        chairs = game.chairs(rules, ("normal", "normal"))
        for seed in range(DUELS):
            match = Match.begin(rules, seed, chairs)
            while match.advance():
                yield
            self.duels, self.turns = self.duels + 1, self.turns + match.state.turns
            self.wins[match.winner] += 1
