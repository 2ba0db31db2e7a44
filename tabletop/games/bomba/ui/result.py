"""The end of a duel."""

from collections.abc import Iterable
from functools import partial

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Move
from bomba.view import View
from tabletop.games.bomba.kit import DuelKit, DuelMatch
from tabletop.games.bomba.reactions import parting
from tabletop.games.bomba.ui.afterwards import Afterwards
from tabletop.games.bomba.ui.better_move import BetterMove
from tabletop.games.bomba.ui.bubbles import draw_parting
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.portraits import PORTRAITS, portrait
from tabletop.games.bomba.ui.sides import COLOURS, full_title, score_panel
from tabletop.games.bomba.ui.skin import PATROL, PINK, SKIN
from tabletop.games.bomba.ui.spoken_words import score
from tabletop.i18n.translate import tr, trn
from tabletop.screens.common.verdict import own_verdict, resignation
from tabletop.screens.match.chart import Chart, ChartSeat
from tabletop.screens.match.result import ResultScene
from tabletop.ui.paint.box import STAGE, Box, spread
from tabletop.ui.paint.easing import pop, span
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.footer import with_footer
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

FACES = {SULTAN: (182, 300), CAPTAIN: (1442, 300)}


class DuelResult(ResultScene[DuelKit, Move, events.Event, View]):
    skin = SKIN
    stage_size = with_footer(STAGE.size)

    def __init__(self, app: App, match: DuelMatch, pieces: Pieces) -> None:
        super().__init__(app, match)
        self.pieces = pieces
        self.names = match.setup.names
        self.lost = bool(match.setup.people) and self.winner not in match.setup.people
        self.parting = parting(match) if app.settings.reactions else None
        app.sound.play("defeat" if self.lost else "victory")
        self.afterwards = Afterwards(app, match)

    @property
    def busy(self) -> bool:
        return super().busy or self.afterwards.busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.afterwards.update()

    def pictures(self) -> Iterable[str]:
        faces = [face for face in map(self._face, PORTRAITS) if isinstance(face, str)]
        return ["bomba/background_space", *PORTRAITS.values(), *faces]

    def _face(self, seat: int) -> Art:
        if self.parting:
            return portrait(self.pieces.kit, seat, self.parting.face(seat))
        return portrait(self.pieces.kit, seat, "beaten" if self.winner == 1 - seat else None)

    def chart(self) -> Scene:
        seats = [
            ChartSeat(self.names[s], portrait(self.pieces.kit, s), COLOURS[s])
            for s in (SULTAN, CAPTAIN)
        ]
        better_move = partial(BetterMove, self.app, self.match)
        return Chart(self.app, SKIN, self.review, self.reviewing, seats, better_move)

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        if not self.lost:
            self.confetti(stage, (GOLD, PATROL, PINK, WHITE))
        if self.winner is not None:
            self._champion(stage, self.winner)
        self._draw_verdict(stage)
        for seat, x in ((SULTAN, 330), (CAPTAIN, 1590)):
            panel = score_panel(
                self.pieces, self.view, seat, self.names[seat], near=True, over=True
            )
            stage.image(panel, (x, 500), (panel.size[0] * 1.25, panel.size[1] * 1.25))
            stage.aloud(("track", seat), Box.around((x, 500), 460, 420), score(self.view, seat))
            stage.image(self._face(seat), FACES[seat], 162)
        if self.parting:
            draw_parting(stage, self.parting, self.entrance)
        self.draw_buttons(stage, tr("Rematch"), sides_swap=True)
        self.afterwards.draw(stage)

    @property
    def heading(self) -> str:
        if self.winner is None:
            return tr("A draw")
        by_name = tr("{name} wins!", name=full_title(self.names[self.winner]))
        return own_verdict(self.match.setup, self.winner) or by_name

    @property
    def how(self) -> str:
        match, rounds = self.match, (self.view.turns + 1) // 2
        if self.winner is None:
            return tr("Neither side could win.")
        if match.resigned is not None:
            who = resignation(match.setup, match.resigned)
            how = tr("{resigned} in round {number}", resigned=who, number=rounds)
        else:
            assert self.view.ending
            deed = self.pieces.wording.feat(self.view.ending)
            how = trn("{feat}, in {count} round", "{feat}, in {count} rounds", rounds, feat=deed)
            if self.lost:
                how = f"{self.names[self.winner]}: {how}"
        notes = [tr("won with hints")] if self.winner in match.hinted else []
        notes += [tr("practice")] if match.setup.practice else []
        return f"{how} ({', '.join(notes)})" if notes else how

    def _draw_verdict(self, stage: Stage) -> None:
        colour = WHITE if self.winner is None else COLOURS[self.winner]
        zoom = pop(span(self.entrance, 0, 0.3))
        stage.text(self.heading, Style("chakra", 112, colour, NIGHT), (960, 92), 1700, zoom=zoom)
        stage.text(self.how, Style("label", 40, WHITE), (960, 188), 1840)

    def _champion(self, stage: Stage, seat: int) -> None:
        zoom = pop(span(self.entrance, 0.1, 0.45))
        stage.image("bomba/fx_glow_choice", (960, 490), 760)
        stage.image(self._face(seat), (960, 490 + 5 * stage.wave(2.4)), 440, zoom)
        if self.new_badges:  # They lie where the prizes would.
            return
        pieces = self.pieces
        prizes = [pieces.planet_picture(planet) for planet in self.view.taken]
        if seat == CAPTAIN:
            prizes = [pieces.faces[alien].picture for alien in self.view.trophies]
        size = 170 if seat == SULTAN else 128
        for index, x in enumerate(spread(960, min(size, 1600 / max(1, len(prizes))), len(prizes))):
            start = 0.35 + 0.45 * index / len(prizes)
            stage.image(
                Fitted(prizes[index]), (x, 820), size, pop(span(self.entrance, start, start + 0.15))
            )
