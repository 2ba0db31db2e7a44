from dataclasses import dataclass, replace


@dataclass(slots=True)
class Pile:
    """Nothing is hidden, so it is both the state and the view."""

    sticks: int
    active: int


@dataclass(frozen=True)
class Take:
    count: int


@dataclass(frozen=True)
class Took:
    seat: int
    count: int


class Rules:
    seats = 2

    def start(self, chance):
        return Pile(chance.randint(13, 20), 0)

    def to_act(self, state):
        return state.active if state.sticks else None

    def winner(self, state):
        return None if state.sticks else 1 - state.active

    def moves(self, state):
        return [Take(count) for count in range(1, min(3, state.sticks) + 1)]

    some_moves = moves

    def refusal(self, state, move):
        return None if move in self.moves(state) else "There are not so many."

    def play(self, state, move, chance, tell=lambda event: None):
        if why_not := self.refusal(state, move):
            raise ValueError(why_not)
        state.sticks, state.active = state.sticks - move.count, 1 - state.active
        tell(Took(1 - state.active, move.count))

    def copy(self, state):
        return replace(state)

    def view(self, state, seat):
        return replace(state)

    def imagine(self, view, chance):
        return replace(view)

    def seen(self, event, seat):
        return event

    def is_final(self, event):
        return True

    def verify(self, state):
        if state.sticks not in range(21) or state.active not in (0, 1):
            raise ValueError("it holds an impossible number")
