"""A state under test, with the events that it has told."""


class Position:
    def __init__(self, rules, state, chance):
        self.rules, self.state, self.chance, self.events = rules, state, chance, []

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def to_act(self):
        return self.rules.to_act(self.state)

    @property
    def winner(self):
        return self.rules.winner(self.state)
