"""The end of a duel."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from bomba import CAPTAIN, SULTAN
from tabletop.games.duel_words import feat
from tabletop.language import tr, trn
from tabletop.review import Slip
from tabletop.sitting import Sitting
from tabletop.ui import routes
from tabletop.ui.menus.chart import Chart, Runner
from tabletop.ui.menus.result import Result
from tabletop.ui.motion import pop, span
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.scene import Scene
from tabletop.ui.skin import BOMBA, GOLD, NIGHT, PATROL, PINK, WHITE
from tabletop.ui.stage import Stage
from tabletop.ui.table.aloud import score
from tabletop.ui.table.sides import COLOURS, PORTRAITS, full_title, track_of
from tabletop.ui.table.table import Table

if TYPE_CHECKING:
    from tabletop.ui.app import App


class Verdict(Result):
    skin = BOMBA

    def __init__(self, app: "App", sitting: Sitting, table: Table) -> None:
        super().__init__(app, sitting)
        self.table = table
        self.names = sitting.names
        self.lost = bool(sitting.people) and self.winner not in sitting.people
        app.sound.play("defeat" if self.lost else "victory")

    def pictures(self) -> Iterable[str]:
        return [
            "bomba/background_space",
            *PORTRAITS.values(),
            *(f"{name}_beaten" for name in PORTRAITS.values()),
        ]

    def chart(self) -> Scene:
        runners = [Runner(self.names[s], PORTRAITS[s], COLOURS[s]) for s in (SULTAN, CAPTAIN)]
        return Chart(
            self.app, BOMBA, self.review, self.reviewing, runners, self._describe, self._show
        )

    def _describe(self, slip: Slip) -> str:
        step = self.finished.match.steps[slip.number]
        return f"{self.names[step.seat]}: {self.table.wording.move(step.move)}"

    def _show(self, slip: Slip) -> None:
        routes.to_lookback(self.app, self.finished, slip)

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        if not self.lost:
            self.confetti(stage, (GOLD, PATROL, PINK, WHITE))
        heading, how = tr("A draw"), tr("Neither side could win.")
        if self.winner is not None:
            name = self.names[self.winner]
            heading = tr("{name} wins!", name=full_title(name))
            rounds, deed = (self.view.turns + 1) // 2, feat(self.view.ending)
            how = trn("{feat}, in {count} round", "{feat}, in {count} rounds", rounds, feat=deed)
            self._champion(stage, self.winner)
        for seat, x in ((SULTAN, 330), (CAPTAIN, 1590)):
            track = track_of(self.table, self.view, seat, self.names[seat], near=True)
            stage.image(track, (x, 500), (track.size[0] * 1.25, track.size[1] * 1.25))
            stage.aloud(("track", seat), Box.around((x, 500), 460, 420), score(self.view, seat))
            beaten = self.winner == 1 - seat
            stage.image(
                f"{PORTRAITS[seat]}_beaten" if beaten else PORTRAITS[seat], (x - 148, 300), 162
            )
        colour = WHITE if self.winner is None else COLOURS[self.winner]
        zoom = pop(span(self.entrance, 0, 0.3))
        stage.text(heading, Style("chakra", 112, colour, NIGHT), (960, 104), 1700, zoom=zoom)
        stage.text(how, Style("label", 40, WHITE), (960, 204), 1400)
        self.buttons(
            stage, {tr("Rematch"): self.rematch, tr("Swap sides"): partial(self.rematch, True)}
        )

    def _champion(self, stage: Stage, seat: int) -> None:
        zoom = pop(span(self.entrance, 0.1, 0.45))
        stage.image("bomba/fx_glow_choice", (960, 490), 760)
        stage.image(PORTRAITS[seat], (960, 490 + 5 * stage.wave(2.4)), 440, zoom)
        table = self.table
        prizes = [table.planet_picture(planet) for planet in self.view.taken]
        if seat == CAPTAIN:
            prizes = [table.faces[alien].picture for alien in self.view.trophies]
        size = 170 if seat == SULTAN else 128
        for index, x in enumerate(spread(960, min(size, 1600 / len(prizes)), len(prizes))):
            start = 0.35 + 0.45 * index / len(prizes)
            stage.image(
                Fitted(prizes[index]), (x, 820), size, pop(span(self.entrance, start, start + 0.15))
            )
