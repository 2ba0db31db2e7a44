"""A deck's balance, at the foot of its editor."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from weakref import WeakKeyDictionary

from tabletop.base.change import Edit
from tabletop.base.sliced import Sliced, SlicedTask
from tabletop.content.deck_document import DeckDocument, deck_edit
from tabletop.games.bomba.balance.card_verdicts import FEWEST_DUELS, TooStrong
from tabletop.games.bomba.balance.evening import Evening
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.forecast import DuelForecast, Forecasts, as_played
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.ui.balance.even_out import EvenOut
from tabletop.games.bomba.ui.balance.flagged import FlaggedCards
from tabletop.games.bomba.ui.balance.rope import HEIGHT, Knot, Rope
from tabletop.games.bomba.ui.balance.words import (
    FEWEST_SHOWN,
    LOOKS,
    CardVerdict,
    Figures,
    Findings,
    why_unsure,
    worded,
)
from tabletop.games.bomba.ui.skin import MUTED, SKIN
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.layout import Custom, Panel, Row, Widget
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.skin import GOLD, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

BATCHES, HEAD_START = 3, 0.3
SLICE_SECONDS = 0.006  # The editor needs the rest of the frame.
# They outlast the editor, so that a trial game keeps the figures.
_forecasts: WeakKeyDictionary[App, Forecasts] = WeakKeyDictionary()


def _set_planets(document: DeckDocument, strengths: Mapping[str, int]) -> None:
    for planet, strength in strengths.items():
        document.set("planet", planet, "strength", strength)


class BalancePanel:
    def __init__(self, app: App, edit: Callable[[Edit], object]) -> None:
        self.app, self.edit = app, edit
        self.forecast = DuelForecast()
        self.figures: Figures | None = None
        self.findings = Findings({})
        self._deck: BombaDeck | None = None
        self._forecasts, self._knot = _forecasts.setdefault(app, Forecasts()), Knot()
        self._work: SlicedTask[None] | None = None

    def study(self, deck: BombaDeck) -> None:
        """It starts again only if the deck plays differently."""
        self._deck, kit = deck, DuelKit(deck, {})
        # Thousands of cards take more than a frame to set out.
        self.app.io.later(partial(as_played, kit), partial(self._begin, kit))

    def _begin(self, kit: DuelKit, key: Hashable) -> None:
        if (forecast := self._forecasts.of(key)) is not self.forecast:
            self.forecast, self._work = forecast, SlicedTask(self._play(kit))
            self._show(kit)

    def update(self) -> None:
        """Once a frame."""
        if self._work:
            self._work.run(SLICE_SECONDS)
        self._knot.follow(self.figures, self.app.settings.reduced_motion)

    @property
    def busy(self) -> bool:
        return self._working or self._knot.moving

    def verdict(self, card_id: str) -> CardVerdict | None:
        """Of a weapon, an alien or a special card. A planet may have the same id, and has none."""
        verdict = self.findings.verdicts.get(card_id)
        return worded(verdict) if verdict else None

    def widget(self) -> Widget:
        figures, working = self.figures, self._measuring
        caption = figures.caption(not working) if figures else tr("Computers are playing it…")
        says = f"{caption} {figures.aloud}" if figures and not working else caption
        row = Row(
            Rope(figures, self._knot, caption, says, working).grow(),
            Custom(self._draw_counts).sized(480, HEIGHT - 20),
            Button(SKIN, "even it out", tr("Even it out"), self._even_out).sized(290),
            gap=20,
        )
        return Panel(SKIN.panel, row, (20, 0)).sized(height=HEIGHT)

    @property
    def _working(self) -> bool:
        return self._work is not None and not self._work.done

    @property
    def _measuring(self) -> bool:
        return self.forecast.progress(BATCHES) < 1

    def _play(self, kit: DuelKit) -> Sliced[None]:
        """The win rates have a head start, and then take turns with the cards' trials."""
        forecast = self.forecast
        while (trying := forecast.wants_trials(kit, BATCHES)) or self._measuring:
            if self._measuring:
                yield from forecast.play_one(kit)
                if forecast.duels % FEWEST_SHOWN == 0 or not self._measuring:
                    self._show(kit)
            if trying and forecast.progress(HEAD_START) == 1:
                yield from forecast.play_a_trial(kit)
                if forecast.trials.duels % FEWEST_SHOWN == 0:
                    self._judge(kit)
        self._judge(kit)

    def _show(self, kit: DuelKit) -> None:
        enough = self.forecast.duels >= FEWEST_SHOWN or not self._measuring
        self.figures = Figures.of(self.forecast) if enough else None
        self._judge(kit)

    def _judge(self, kit: DuelKit) -> None:
        forecast = self.forecast
        progress = (forecast.progress(BATCHES) + forecast.trials_progress(kit, BATCHES)) / 2
        why = why_unsure(forecast, kit.rules.cards, progress == 1)
        self.findings = Findings(forecast.verdicts(), progress, why)

    def _even_out(self) -> None:
        if self._deck:
            self.app.push(EvenOut(self.app, self._deck, self.forecast, self._use))

    def _use(self, evening: Evening) -> None:
        remember = partial(self._forecasts.of, begun=evening.trial)
        self.app.io.later(partial(as_played, DuelKit(evening.deck, {})), remember)
        self.app.sound.play("power-up")
        self.edit(deck_edit(_set_planets, evening.strengths))

    def _show_cards(self) -> None:
        if self._deck:
            self.app.push(FlaggedCards(self.app, self._deck, self._work_on))

    def _work_on(self) -> Findings:
        self.update()
        return self.findings

    def _draw_counts(self, stage: Stage, box: Box) -> None:
        hover = stage.hot("flagged cards", box, stage.with_sound("click", self._show_cards))
        stage.fill(Pill("#120b2e", 18, GOLD if hover else "#4a3c9e", 3), box)
        for line, (kind, (label, icon, _)) in enumerate(LOOKS.items()):
            count = sum(isinstance(verdict, kind) for verdict in self.findings.verdicts.values())
            y = box.y + box.h * (0.26 + 0.4 * line)
            beat = 1 + 0.08 * stage.wave(1.1) * bool(count)
            stage.image(icon, (box.x + 36, y), 44, beat, alpha=1 if count else 0.55)
            style = Style("bold", 24, WHITE if count else MUTED)
            stage.text(tr(label), style, (box.x + 68, y), box.w - 236, "left")
            at, words = (box.right - 18, y), "" if count else self._no_count(kind)
            style = (
                Style("plain", 22, MUTED)
                if words
                else Style("chakra", 30, GOLD if count else MUTED)
            )
            stage.text(words or str(count), style, at, 144, "right")
        if self.findings.progress < 1:
            ProgressBar(self.findings.progress).draw(stage, box.part(20, box.h - 12, box.w - 40, 6))

    def _no_count(self, kind: type) -> str:
        """In place of a nought that would claim too much."""
        findings = self.findings
        if kind is TooStrong and findings.why_unsure and findings.progress == 1:
            return tr("can't tell")
        is_early = kind is TooStrong or self.forecast.duels < FEWEST_DUELS
        return tr("testing…") if is_early and findings.progress < 1 else ""
