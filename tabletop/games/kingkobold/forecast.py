"""What is likely to happen in a race, found by playing it out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from kingkobold import Keep, Pick, Roll, Rules, events, tactics
from kingkobold.state import Phase, State, View, state_from
from tabletop.base.sliced import Sliced
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.i18n.translate import tr
from tabletop.play.chance import LoadedDie

RACERS = 3
RACES = 200
PATIENCE = 3000  # Moves in which no kobold gets further than any has been, before it gives up.
EVENTS_IN_A_SLICE = 128
LARGE_DECK, SAMPLED = (
    256,
    64,
)  # A guess draws from a sample of a larger one, which is slow to shuffle.
MOVES_FOR_A_SQUARE = 8  # Cards may drag a race out. After so many moves, a guess picks the leader.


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
    def minutes(self) -> int:
        """Of one race."""
        return max(1, round(self.seconds / self.races / 60))

    @property
    def warnings(self) -> list[str]:
        if self.stuck_at is None:
            return []
        return [
            tr("the race can't be won: no kobold gets past square {number}", number=self.stuck_at)
        ]


def race_forecast(
    kit: RaceKit,
    seconds_for: Callable[[events.Event], float] = lambda event: 0,
    races: int = RACES,
    racers: int = RACERS,
) -> Sliced[RaceForecast]:
    forecast, rules, chance = RaceForecast(), kit.rules(racers), Random(0)
    played = told = 0

    def note(event: events.Event) -> None:
        nonlocal told
        told += 1
        forecast.seconds += seconds_for(event)
        forecast.fights += isinstance(event, events.FightBegan)
        forecast.cards += isinstance(event, events.Drew)
        if isinstance(event, events.Moved):
            forecast.landings[event.end] += 1

    while forecast.races < races and played < 600 * races:  # Long races need fewer to be sure.
        state, furthest, idle = rules.start(chance), 0, 0
        yield
        while (moves := rules.moves(state)) and idle < PATIENCE:
            rules.play(state, moves[-1], chance, note)
            idle = 0 if max(state.positions) > furthest else idle + 1
            furthest, played = max(furthest, *state.positions), played + 1
            if told >= EVENTS_IN_A_SLICE:
                told = 0
                yield
        forecast.races += 1
        if state.winner is None and not forecast.landings[rules.board.ruby]:
            forecast.stuck_at = furthest
            break
    return forecast


def guess_the_winner(rules: Rules, state: State, chance: Random) -> Sliced[Sequence[float]]:
    """Run the race until it is won."""
    if len(state.deck) + len(state.discards) > LARGE_DECK:
        cards = state.deck if len(state.deck) > LARGE_DECK else state.deck + state.discards
        world = replace(state, deck=chance.sample(cards, SAMPLED), discards=[]).copy()
    else:
        world = rules.imagine(rules.view(state, None), chance)
    yield
    for _ in range(MOVES_FOR_A_SQUARE * (rules.board.ruby + 10)):
        if world.winner is not None or not (moves := rules.moves(world)):
            return [seat == world.winner for seat in range(rules.seats)]
        move = moves[0]
        if len(moves) > 1:
            move = tactics.choose_the_further(rules, rules.view(world, None), moves, chance)
        rules.play(world, move, chance)
        if world.cards_this_turn or world.turns % 16 == 0:
            yield
    return [seat == world.leader for seat in range(rules.seats)]


def landings(rules: Rules, view: View) -> dict[int, int]:
    """Found by trying each roll in an imagined world, so that every rule counts as it does."""
    if view.phase not in (Phase.MOVE, Phase.FALL_BACK, Phase.PICK) or view.to_act is None:
        return {}
    found = {}
    for pips in sorted(set(view.rolls)) if view.phase is Phase.PICK else range(1, 7):
        told: list[events.Event] = []
        move = Pick(pips) if view.phase is Phase.PICK else Roll()
        # A roll draws no card, so the deck needn't be imagined.
        rules.play(state_from(view, []), move, LoadedDie(pips), told.append)
        moves = [e for e in told if isinstance(e, events.Moved | events.Overshot)]
        # What is left of a card may move the kobold on, but that is not the die's doing.
        match moves:
            case [_, events.Moved(end=end, cause="shortcut"), *_] | [events.Moved(end=end), *_]:
                found[pips] = end
            case _:
                found[pips] = view.positions[view.to_act]
    return found


def way_of(told: Iterable[events.Event], view: View) -> Sequence[int]:
    """The squares over which a card first takes a kobold, from the one that it leaves."""
    for event in told:
        match event:
            case events.Moved(_, start, end, "card"):
                step = 1 if end >= start else -1
                return range(start, end + step, step)
            case events.Swapped(seat, other):
                return sorted((view.positions[seat], view.positions[other]))
    return ()


def way_of_card(rules: Rules, view: View, card: str) -> Sequence[int]:
    """Where one of two cards would first lead, if it were kept."""
    told: list[events.Event] = []
    rules.play(state_from(view, []), Keep(card), LoadedDie(1), told.append)
    return way_of(told, view)
