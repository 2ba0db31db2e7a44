"""The cards that are dead or too strong, and how that is told."""

from collections.abc import Callable

from tabletop.base.spelling import shortened
from tabletop.games.bomba.balance.card_verdicts import Dead, TooStrong, Verdict
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.ui.balance.words import LOOKS, Findings, worded
from tabletop.games.bomba.ui.cards import Mini, face_of
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import mark, tr
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import GOLD, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

MOST_LISTED = 50
METHODS = {
    TooStrong: mark("Too strong: each copy more than doubles its side's odds."),
    Dead: mark("Hardly played: it is of use less than one time in ten that it is drawn."),
}


class FlaggedCards(Scene):
    overlay = True

    def __init__(self, app: App, deck: BombaDeck, work_on: Callable[[], Findings]) -> None:
        super().__init__(app)
        self.deck, self.work_on, self.scroll = deck, work_on, Scroll()
        self._list(work_on())

    @property
    def busy(self) -> bool:
        return self.findings.progress < 1

    @property
    def buttons_may_change(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        if (findings := self.work_on()) is not self.findings:
            self._list(findings)

    def _list(self, findings: Findings) -> None:
        self.findings, verdicts = findings, findings.verdicts
        strong_first = sorted(verdicts.items(), key=lambda pair: isinstance(pair[1], Dead))
        listed = dict(strong_first[:MOST_LISTED])
        self.faces = {
            card.id: face_of(kind, number, card)
            for kind in ("weapon", "patrol", "alien", "sultan")
            for number, card in enumerate(getattr(self.deck, kind))
            if card.id in listed
        }
        self.verdicts = [pair for pair in listed.items() if pair[0] in self.faces]

    def _row(self, card: str, verdict: Verdict) -> Widget:
        face, told = self.faces[card], worded(verdict)
        words = Column(
            Label(shortened(face.title), SKIN.label.but(colour=WHITE), "left"),
            Paragraph(told.why, SKIN.body.but(28, told.colour), "left"),
            gap=2,
        )
        row = Row(Picture(Mini(face), (84, 120)), words.grow(), Picture(told.icon, 84), gap=24)
        return Panel(SKIN.well, row, (20, 10))

    def _state(self) -> Widget | None:
        progress, why = self.findings.progress, self.findings.why_unsure
        if not (why or self.busy):
            return None
        testing = tr("Still testing: computers are trying the cards out.") if self.busy else ""
        words = f"{testing} {tr(why) if why else ''}".strip()
        bar = ProgressBar(progress).sized(900, 22) if self.busy else None
        return Column(Paragraph(words, SKIN.body.but(28, GOLD)), bar, gap=10)

    def draw(self, stage: Stage) -> None:
        found: Widget | None = None
        if self.verdicts:
            found = ScrollList("flagged", self.scroll, [self._row(*pair) for pair in self.verdicts])
            found.sized(
                height=min(
                    330 if self.busy or self.findings.why_unsure else 500, found.height(stage, 1300)
                )
            )
        elif not (self.busy or self.findings.why_unsure):
            none = tr("No card stands out.")
            row = Row(Picture("menu/tick", 64), Label(none, SKIN.label))
            found = Panel(SKIN.well, row, 28)
        methods = (
            Row(Picture(LOOKS[kind][1], 56), Paragraph(tr(words), SKIN.body.but(28), "left").grow())
            for kind, words in METHODS.items()
        )
        draw_dialog(
            stage,
            SKIN,
            tr("Cards that stand out"),
            found,
            self._state(),
            Column(*methods, gap=8),
            Row(Button(SKIN, "close", tr("Close"), self.back, primary=True)),
            width=1500,
        )
