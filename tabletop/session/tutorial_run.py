"""A tutorial in progress: one lesson after another, each a match of its own."""

from functools import lru_cache
from typing import Any, Generic

from tabletop.play.game import AnyGame, Game, game_named
from tabletop.play.lesson import Cue, lesson_match
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.seats import HUMAN
from tabletop.play.setup import MatchSetup
from tabletop.session.driver import Driver
from tabletop.session.match_view import MatchView
from tabletop.session.session import Session


@lru_cache(maxsize=1)
def _kit(game: AnyGame, name: str) -> Any:
    return game.load_kit(game.tutorials()[name].board)


def read_ahead(game: str, name: str) -> None:
    """So that making its `TutorialRun` reads no file."""
    _kit(game_named(game), name)


class TutorialRun(Generic[Kit, Move, Event, View]):
    def __init__(self, game: Game[Kit, State, Move, Event, View], name: str) -> None:
        pupil, make_lessons, _ = game.tutorials()[name]
        kinds = [HUMAN if seat == pupil else "normal" for seat in range(game.players[0])]
        setup = MatchSetup.fresh(game, _kit(game, name), game.seats(kinds), 0, practice=False)
        rules, lessons = game.rules(setup.kit, len(kinds)), make_lessons(setup.kit)
        self._matches: list[MatchView[Kit, Move, Event, View]] = [
            Driver(Session(setup, lesson_match(rules, lesson, pupil))) for lesson in lessons
        ]
        self._cues = [lesson.cues for lesson in lessons]
        self._morals = [lesson.moral for lesson in lessons]
        self.lessons = len(lessons)
        self.number = 0

    @property
    def match(self) -> MatchView[Kit, Move, Event, View]:
        return self._matches[self.number]

    @property
    def cue(self) -> Cue[Move] | None:
        """What is to be played next. None, once the lesson is over."""
        cues, made = self._cues[self.number], self.match.length
        return cues[made] if made < len(cues) else None

    def words_after(self, moves: int) -> str:
        cues = self._cues[self.number]
        return cues[min(moves, len(cues) - 1)].words

    @property
    def moral(self) -> str:
        return self._morals[self.number]

    def next_lesson(self) -> bool:
        """Returns False after the last."""
        if more := self.number + 1 < self.lessons:
            self.number += 1
        return more
