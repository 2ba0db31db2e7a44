"""How far a list has been scrolled. A scene keeps it, as widgets last only a frame."""


class Scroll:
    def __init__(self, first: int = 0) -> None:
        self.first = first  # The topmost row on show.
        self.furthest = 0  # The most that `first` can be. The list sets it when it is drawn.

    def to(self, first: int) -> bool:
        """Returns whether it moved."""
        before, self.first = self.first, max(0, min(self.furthest, first))
        return self.first != before

    def by(self, rows: int) -> bool:
        return self.to(self.first + rows)
