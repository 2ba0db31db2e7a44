"""How a board or a deck will play, found by playing it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from kingkobold import events
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.game import DuelKit, KapitanBomba
from tabletop.games.kingkobold.game import KingKobold, RaceKit
from tabletop.i18n.translate import tr
from tabletop.play.match import Match

RACERS = 3
RACES, DUELS = 200, 300
PATIENCE = 3000  # Moves in which no kobold gets further than any has been, before it gives up.


@dataclass
class RaceForecast:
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


def race_forecast(
    kit: RaceKit, seconds_for: Callable[[events.Event], float] = lambda event: 0, races: int = RACES
) -> Sliced[RaceForecast]:
    game, forecast = KingKobold(), RaceForecast()
    rules, chance = game.rules(kit, RACERS), Random(0)

    def note(event: events.Event) -> None:
        forecast.seconds += seconds_for(event)
        forecast.fights += isinstance(event, events.FightBegan)
        forecast.cards += isinstance(event, events.Drew)
        if isinstance(event, events.Moved):
            forecast.landings[event.end] += 1

    played = 0
    while forecast.races < races and played < 600 * races:  # Long races need fewer to be sure.
        state, furthest, idle = rules.start(chance), 0, 0
        while (moves := rules.moves(state)) and idle < PATIENCE:
            rules.play(state, moves[-1], chance, note)
            idle = 0 if max(state.positions) > furthest else idle + 1
            furthest, played = max(furthest, *state.positions), played + 1
            if played % 64 == 0:
                yield
        forecast.races += 1
        if state.winner is None and not forecast.landings[rules.board.ruby]:
            forecast.stuck_at = furthest
            break
    return forecast


@dataclass
class DuelForecast:
    """It grows as `work` goes on."""

    duels: int = 0
    turns: int = 0
    wins: Counter[int | None] = field(default_factory=Counter)

    def work(self, kit: DuelKit) -> Sliced[None]:
        game = KapitanBomba()
        rules = game.rules(kit, 2)
        players = game.make_players(rules, ("normal", "normal"))
        for seed in range(DUELS):
            match = Match.begin(rules, seed, players)
            while match.advance():
                yield
            self.duels, self.turns = self.duels + 1, self.turns + match.state.turns
            self.wins[match.winner] += 1
