"""A finished game looked back on: each seat's chances move by move, and the moves that mattered."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, Literal, NamedTuple

from tabletop.base.sliced import Sliced
from tabletop.play.chance import chance_for
from tabletop.play.protocols import Coach, Event, Kit, Move, View
from tabletop.session.match_view import MatchView

MOST_POINTS = 240  # A longer game is charted at even steps.
MOST_MOMENTS, MOST_ERRORS = 5, 3
SUSPECTS = 6  # The moves that are examined as errors, and as many again as swings.
LEAST_COST = 0.04  # A smaller loss can't be told from the noise of the trials.
LEAST_DOUBT, LEAST_SWING = 0.01, 0.08

# "hidden" is a sound move that the unseen cards were against. "swing" has no known cause.
Cause = Literal["error", "missed win", "good move", "luck", "hidden", "swing"]


class Moment(NamedTuple, Generic[Move]):
    number: int  # How many moves came before it.
    seat: int
    cause: Cause
    gain: float  # In that seat's chance. Of an error, it is judged by what the seat could see.
    better: tuple[Move, ...] = ()  # If there was a better move: it, and the rest of its turn.

    @property
    def is_error(self) -> bool:
        return self.cause in ("error", "missed win")


class Review(Generic[Kit, Move, Event, View]):
    """Its numbers sharpen as `work` goes on."""

    def __init__(self, match: MatchView[Kit, Move, Event, View]) -> None:
        self.match, setup = match, match.setup
        self.coach: Coach[Move, View] | None = setup.game.coach(setup.kit)
        points = min(match.length, MOST_POINTS)
        self.numbers = [point * match.length // max(1, points) for point in range(points + 1)]
        self.chances: tuple[tuple[float, ...], ...] = ()  # At each of those numbers, by seat.
        self.moments: tuple[Moment[Move], ...] = ()  # In the order of play.
        self._guesses: dict[int, list[Sequence[float]]] = {}  # By the number of moves.
        self._regrets: dict[int, tuple[float, tuple[Move, ...]]] = {}
        self._examined = 0.0

    @property
    def progress(self) -> float:
        wanted = self.match.setup.game.guesses * len(self.numbers)
        guessed = sum(len(self._guesses.get(number, ())) for number in self.numbers) / wanted
        return 0.5 * guessed + 0.5 * self._examined if self.coach else guessed

    def chances_after(self, moves: int) -> tuple[float, ...]:
        """Between the points of a long game, those of the nearest."""
        nearest = min(self._guesses, key=lambda number: abs(number - moves))
        return _mean(self._guesses[nearest])

    def work(self) -> Sliced[None]:
        for eighths in range(1, 9):
            for number in self.numbers:
                yield from self._guess(number, self.match.setup.game.guesses * eighths // 8)
            self.chances = tuple(_mean(self._guesses[number]) for number in self.numbers)
            if eighths == 2:
                yield from self._find_moments()

    def luck_words(self, number: int) -> str:
        """What luck brought in that move, as the seat that made it saw it."""
        told = self.match.unfold(number, self.match.step(number).seat)
        return self.coach.luck_words([event for event, _ in told]) if self.coach else ""

    def _guess(self, moves: int, count: int) -> Sliced[None]:
        """Each point meets the same luck in its nth guess, so that the line is steady."""
        made = list(self._guesses.get(moves, ()))
        while len(made) < count:
            chance = chance_for(self.match.setup.seed, "guess", len(made) + 1)
            made.append((yield from self.match.guess(moves, chance)))
        self._guesses[moves] = made

    def _find_moments(self) -> Sliced[None]:
        """Each is shown as soon as it is known, the biggest swings first."""
        swings: list[Moment[Move]] = []
        spans = sorted(pairwise(self.numbers), key=lambda span: -self._swing(*span))
        for span in spans[:SUSPECTS]:
            number = yield from self._steepest_move(*span)
            if self._swing(number, number + 1) >= LEAST_SWING:
                swings.append((yield from self._explain(number)))
                swings.sort(key=lambda each: -self._swing(each.number, each.number + 1))
                self._show(swings)
            self._examined += 0.5 / SUSPECTS
        errors = (yield from self._find_errors(self.coach)) if self.coach else []
        self._show([*(_merged(error, swings) for error in errors[:MOST_ERRORS]), *swings])
        self._examined = 1

    def _show(self, ranked: Sequence[Moment[Move]]) -> None:
        found: dict[int, Moment[Move]] = {}
        for moment in ranked:
            if len(found) < MOST_MOMENTS:
                found.setdefault(moment.number, moment)
        self.moments = tuple(found[number] for number in sorted(found))

    def _gains(self, start: int, end: int) -> list[float]:
        pairs = zip(_mean(self._guesses[start]), _mean(self._guesses[end]), strict=True)
        return [after - before for before, after in pairs]

    def _swing(self, start: int, end: int) -> float:
        return max(map(abs, self._gains(start, end)))

    def _steepest_move(self, start: int, end: int) -> Sliced[int]:
        """It makes all the guesses on both sides of that move, so its figures won't change."""
        guesses = self.match.setup.game.guesses
        yield from self._guess(start, guesses)
        yield from self._guess(end, guesses)
        while end - start > 1:
            yield from self._guess(middle := (start + end) // 2, guesses)
            start, end = max((start, middle), (middle, end), key=lambda span: self._swing(*span))
        return start

    def _judgeable(self, number: int) -> Move | None:
        """A save from before a correction of the rules may hold a move that is now illegal."""
        return self.match.step(number).move if self.match.unfold(number, None) else None

    def _find_errors(self, coach: Coach[Move, View]) -> Sliced[list[Moment[Move]]]:
        """The first missed win, and then the costliest."""
        match, doubts, errors, missed = self.match, [], [], list[Moment[Move]]()
        for number in range(match.length):
            seat = match.step(number).seat
            if not self._is_judged(seat) or (move := self._judgeable(number)) is None:
                continue
            yield
            if not missed and (win := self._missed_win(coach, number)):
                gain = self.chances_after(number + 1)[seat] - 1
                missed.append(Moment(number, seat, "missed win", gain, win))
            else:
                doubts.append((coach.doubt(match.view_after(number, seat), move), number, move))
        for doubt, number, move in sorted(doubts, key=lambda each: -each[0])[:SUSPECTS]:
            if doubt >= LEAST_DOUBT and (error := (yield from self._error(coach, number, move))):
                errors.append(error)
            self._examined += 0.5 / SUSPECTS
        return missed + sorted(errors, key=lambda error: error.gain)

    def _is_judged(self, seat: int) -> bool:
        """The people at this screen are, or with none, everybody."""
        return seat in self.match.setup.people or not self.match.setup.people

    def _missed_win(self, coach: Coach[Move, View], number: int) -> tuple[Move, ...]:
        """The moves that would have won, if that move gave up the win."""
        match, seat = self.match, self.match.step(number).seat
        last_turn = all(match.step(later).seat == seat for later in range(number, match.length))
        if last_turn and match.winner == seat:
            return ()
        win = coach.sure_win(match.view_after(number, seat))
        after = match.view_after(number + 1, seat)
        kept = win and match.setup.game.whose_turn(after) == seat and coach.sure_win(after)
        return () if kept else win

    def _error(
        self, coach: Coach[Move, View], number: int, move: Move
    ) -> Sliced[Moment[Move] | None]:
        seat = self.match.step(number).seat
        if number not in self._regrets:
            view = self.match.view_after(number, seat)
            self._regrets[number] = yield from coach.regret(view, move)
        cost, better = self._regrets[number]
        return Moment(number, seat, "error", -cost, better) if cost >= LEAST_COST else None

    def _explain(self, number: int) -> Sliced[Moment[Move]]:
        match, coach, gains = self.match, self.coach, self._gains(number, number + 1)
        step, move = match.step(number), self._judgeable(number)
        if not (coach and match.knows_all_hands) or move is None:
            # The mover, unless it mattered clearly more to another.
            seat = max(range(len(gains)), key=lambda s: abs(gains[s]) + 0.02 * (s == step.seat))
            lucky = not coach and not self._had_a_choice(number)
            return Moment(number, seat, "luck" if lucky else "swing", gains[seat])
        seat, gain = step.seat, gains[step.seat]
        if self.luck_words(number):
            expected = yield from self._foresee(coach, number, move)
            if (self.chances_after(number + 1)[seat] - expected[seat]) / gain > 0.5:
                return Moment(number, seat, "luck", gain)
        checked = gain <= 0 or self._is_judged(seat)
        error = (yield from self._error(coach, number, move)) if checked else None
        if gain > 0 and error:  # What a hint would have faulted is not praised.
            return Moment(number, seat, "swing", gain, error.better)
        if gain > 0:
            return Moment(number, seat, "good move", gain)
        return error or Moment(number, seat, "hidden", gain)

    def _had_a_choice(self, number: int) -> bool:
        setup, view = self.match.setup, self.match.view_after(number, self.match.step(number).seat)
        rules = setup.game.rules(setup.kit, len(setup.seats))
        return len(rules.some_moves(rules.imagine(view, chance_for(0, "choice")))) > 1

    def _foresee(
        self, coach: Coach[Move, View], number: int, move: Move
    ) -> Sliced[tuple[float, ...]]:
        setup, guesses = self.match.setup, []
        views = [self.match.view_after(number, seat) for seat in range(len(setup.seats))]
        for done in range(setup.game.guesses):
            guesses.append((yield from coach.foresee(views, move, chance_for(0, "luck", done))))
        return _mean(guesses)


def _merged(error: Moment[Move], swings: Sequence[Moment[Move]]) -> Moment[Move]:
    """An error that turned out well, or that luck dwarfed, is not what the chart shows there."""
    for swing in swings if error.cause == "error" else ():
        if swing.number == error.number and (swing.gain > 0 or swing.cause == "luck"):
            cause: Cause = "luck" if swing.cause == "luck" else "swing"
            return swing._replace(cause=cause, better=error.better)
    return error


def _mean(guesses: Sequence[Sequence[float]]) -> tuple[float, ...]:
    return tuple(sum(column) / len(guesses) for column in zip(*guesses, strict=True))
