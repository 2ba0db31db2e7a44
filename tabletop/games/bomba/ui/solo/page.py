"""What the map, the puzzles and the calendar do alike: show one player's progress."""

from collections.abc import Sequence

from tabletop.base.errors import BadFileError
from tabletop.games.bomba.kit import NAME, mission_of
from tabletop.games.bomba.missions.card_pool import beyond, shipped_set
from tabletop.games.bomba.missions.deal import Deal
from tabletop.games.bomba.missions.unfinished import Unfinished, unfinished_missions
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.solo.briefing import Briefing, Shelf, shelf_of
from tabletop.i18n.translate import tr
from tabletop.screens.common.player_chip import player_chip
from tabletop.storage.player import Player
from tabletop.storage.progress import Progress, progress_of
from tabletop.storage.results import GameResult, left_out, read_results
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Row, Widget, space
from tabletop.ui.widgets.skin import NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

TOP, FOOT = Box(40, 18, STAGE.w - 80, 96), Box(40, 968, STAGE.w - 80, 96)
MIDDLE = Box(40, 130, STAGE.w - 80, 822)
HEADING = Style("chakra", 68, WHITE, NIGHT)


class SoloPage(Scene):
    music = "music-bomba"
    backdrop = "bomba/background_space"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._results: list[GameResult] | None = None
        self._progress: tuple[Player, Progress] | None = None
        self._unfinished: list[Unfinished] = []
        app.io.later(self._read, self._take)

    def read_files(self) -> None:
        """On the I/O thread."""

    def opened(self) -> None:
        """The progress is known."""

    def _read(self) -> tuple[list[GameResult], list[BadFileError]]:
        self.read_files()
        self._unfinished = unfinished_missions()
        return read_results()

    def _take(self, read: tuple[list[GameResult], list[BadFileError]]) -> None:
        self._results, errors = read
        if errors:
            self.app.toasts.post(left_out(errors))
        if self.app.scene is self:
            self.opened()

    @property
    def ready(self) -> bool:
        return self._results is not None

    @property
    def progress(self) -> Progress:
        """The current player's."""
        players = self.app.players
        player = players.current
        if not self._progress or self._progress[0] != player:
            found = progress_of(NAME, self._results or (), lambda s: players.owner(s) == player.id)
            self._progress = player, found
        return self._progress[1]

    def brief(self, deal: Deal, shelves: Sequence[Shelf] = (), more: Button | None = None) -> None:
        """With no shelves, it shows the cards that the usual set lacks."""
        mission, players = mission_of(deal.kit), self.app.players
        key = mission.series, mission.id
        own = (each for each in self._unfinished if players.owner(each.seat) == players.current.id)
        save = next((each.entry for each in own if each.key == key), None)
        if not shelves:
            news = beyond(deal.kit.deck, [shipped_set("usual")])
            shelves = [shelf_of("news", tr("Special here"), deal.kit, *news)]
        self.app.push(Briefing(self.app, deal, self.progress.get(key), shelves, more, save))

    def back(self) -> None:
        self.app.navigate.to_title()

    def draw(self, stage: Stage) -> None:
        stage.backdrop(self.backdrop)
        if self.ready:
            self.draw_page(stage)
        else:  # With no button, as the focus would stay on it.
            stage.text(tr("Reading…"), SKIN.label, STAGE.centre)

    def draw_page(self, stage: Stage) -> None:
        raise NotImplementedError

    def draw_top(self, stage: Stage, heading: str, *more: Widget) -> None:
        chip = player_chip(self.app, SKIN)
        Row(Label(heading, HEADING, "left"), space(), *more, chip, gap=20).draw(stage, TOP)

    def draw_foot(self, stage: Stage, *more: Widget | None) -> None:
        back = Button(SKIN, "back", tr("Back"), self.back, narrowest=220)
        Row(back, *more).draw(stage, FOOT)
