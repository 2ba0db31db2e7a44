"""What the editor works out about each version of the file, and how its races would go."""

from functools import cache
from typing import NamedTuple

from tabletop.base.geometry import Point
from tabletop.base.paths import shipped
from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.content.pictures import Album
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.editing.sketch import RoadShape
from tabletop.games.kingkobold.board.load import BoardDraft, load_board
from tabletop.games.kingkobold.deck import KoboldDeck
from tabletop.games.kingkobold.files import DECKS
from tabletop.games.kingkobold.forecast import RACES, RaceForecast, race_forecast
from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.ui.editor.shown import Parted, parted
from tabletop.games.kingkobold.ui.heat import heat_steps
from tabletop.games.kingkobold.ui.timing import seconds_at_the_table
from tabletop.i18n.translate import tr, trn

FIRST_RACES = 20  # For a quick answer, while the rest are run.


@cache
def _usual_deck() -> KoboldDeck:
    return DECKS.read(DECKS.usual, {})


@cache
def _starters_path() -> list[Point]:
    return load_board(shipped("maps/starter.tmx"), {}).path


class Survey(NamedTuple):
    draft: BoardDraft
    road: RoadShape
    parts: Parted
    doubts: list[Remark]
    kit: RaceKit
    has_starters_road: bool

    @classmethod
    def of(cls, draft: BoardDraft, album: Album) -> "Survey":
        """On a large board it takes longer than a frame has."""
        road, kit = RoadShape.of(draft), RaceKit(draft.board, _usual_deck(), {})
        is_new = draft.board.path == _starters_path()
        return cls(draft, road, parted(draft, album), draft.doubts(), kit, is_new)


class Outlook:
    """The last forecast stands until there is a new one. Land and scenery don't change it."""

    def __init__(self) -> None:
        self.forecast: RaceForecast | None = None
        self.heat: list[int] = []
        self.task: SlicedTask[None] | None = None
        self._course: object = None

    def follow(self, kit: RaceKit | None) -> None:
        """None is for a board that can't be played."""
        course = kit and [(s.kind, s.shortcut and s.shortcut.to) for s in kit.board.squares]
        if course != self._course:
            self._course, self.task = course, SlicedTask(self._race(kit)) if kit else None
        if kit is None:
            self.forecast, self.heat = None, []

    @property
    def busy(self) -> bool:
        return self.task is not None and not self.task.done

    @property
    def minutes(self) -> int | None:
        forecast = self.forecast
        return forecast.minutes if forecast and forecast.stuck_at is None else None

    @property
    def in_words(self) -> str:
        if self.minutes is None:
            return tr("Working it out…") if self.busy else tr("It can't be played yet.")
        return trn("About {count} minute", "About {count} minutes", self.minutes)

    def _race(self, kit: RaceKit) -> Sliced[None]:
        for races in (FIRST_RACES, RACES):
            self.forecast = yield from race_forecast(kit, seconds_at_the_table, races)
            self.heat = heat_steps(self.forecast.landings, len(kit.board.squares) - 2)
