"""The seats at a set-up. Every person's seat has a player, whether or not one was picked."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from tabletop.play.game import AnyGame
from tabletop.play.seats import HUMAN, LEVELS, Seat, is_figure_name, titled
from tabletop.storage.player import NOBODY, Player
from tabletop.storage.players import Players, seat_of
from tabletop.storage.results import GameResult
from tabletop.storage.settings import Settings


def last_seats(game: AnyGame, settings: Settings) -> dict[str, Seat]:
    """By figure: those of the last set-up, or else the usual ones."""
    last = settings.seats.get(game.name, [])
    known = {s.figure: s for s in last if s.figure in game.figures and s.kind in (HUMAN, *LEVELS)}
    usual = {seat.figure: seat for seat in game.seats(game.usual_seats)}
    return known if len(known) in game.players else usual


class Seating:
    def __init__(self, players: Players, figures: Mapping[str, str], last: Iterable[Seat]) -> None:
        """Those who sat there last time. If the current player didn't, the first seat is theirs."""
        self._players, self._figures = players, figures
        self.last_result: GameResult | None = None  # Its winner is crowned, if they are seated.
        self.seats = {seat.figure: replace(seat, hat="", crowned=False) for seat in last}
        for figure, seat in self.seats.items():
            known = seat.player or not is_figure_name(seat.name)
            self.seats[figure] = replace(seat, player=(known and players.owner(seat)) or "")
        people = self._people()
        if people and not self._is_seated(players.current):
            self._seat(people[0], players.current)
        for figure in people:
            self._seat(figure, self.player(figure) if self.seats[figure].player else self._spare())

    def player(self, figure: str) -> Player:
        """Of a person's seat."""
        return self._players.get(self.seats[figure].player)

    def is_named(self, figure: str) -> bool:
        """Whether a player with a name of their own sits there."""
        return self.seats[figure].kind == HUMAN and self.player(figure).has_own_name

    def follow_players(self) -> None:
        """They may have been renamed or merged, or have changed hats or seats."""
        for figure in self._people():
            self._seat(figure, self.player(figure))
        seats = self._players.crowned_after(self.last_result, list(self.seats.values()))
        self.seats.update((seat.figure, seat) for seat in seats)

    def pick(self, figure: str, player_id: str) -> None:
        self._seat(figure, self._players.get(player_id))
        if not self._is_seated(self._players.current):
            self._players.choose(player_id)

    def set_kind(self, figure: str, kind: str) -> None:
        seat = self.seats[figure]
        if (seat.kind == HUMAN) != (kind == HUMAN):
            seat = Seat(kind, self._figures[figure], figure)
        self.seats[figure] = replace(seat, kind=kind)
        if kind == HUMAN and not seat.player:
            self._seat(figure, self._spare())

    def give_name(self, figure: str, name: str) -> None:
        """In a person's seat it is a known player's, or else becomes that of whoever sits there."""
        seat, usual, players = self.seats[figure], self._figures[figure], self._players
        name = usual if name in ("", titled(usual)) else name
        if seat.kind != HUMAN:
            self.seats[figure] = replace(seat, name=name)
        elif name != usual:
            called = [p for p in players.all if p.name == name and not self._is_seated(p)]
            if len(called) == 1:
                return self.pick(figure, called[0].id)
            picture = self.player(figure).picture_name
            if picture == NOBODY:
                picture = players.spare_picture()
            players.change(seat.player, name=name, picture_name=picture)
            self.follow_players()
        return None

    def begin(self) -> list[Seat]:
        """In the game's order."""
        self.follow_players()
        people, players = self._people(), self._players
        if people and not self._is_seated(players.current):
            players.choose(self.seats[people[0]].player)
        for figure in reversed(people):  # So that the first comes first in the lists.
            self.seats[figure] = players.seated(self.seats[figure], self.player(figure))
        return [self.seats[figure] for figure in self._figures if figure in self.seats]

    def _people(self) -> list[str]:
        return [f for f in self._figures if f in self.seats and self.seats[f].kind == HUMAN]

    def _seat(self, figure: str, player: Player) -> None:
        self.seats[figure] = seat_of(player, self.seats[figure])

    def _is_seated(self, player: Player) -> bool:
        return any(self.seats[f].player and self.player(f).id == player.id for f in self._people())

    def _spare(self) -> Player:
        """No other named player is guessed at, or a visitor's games would count for them."""
        players = self._players
        free = players.current, *(player for player in players.all if not player.name)
        spare = next((player for player in free if not self._is_seated(player)), None)
        return spare or players.draft()
