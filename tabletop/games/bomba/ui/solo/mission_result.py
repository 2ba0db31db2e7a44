"""The end of a mission: what its opponent says, how its story goes on, and its stars."""

from collections.abc import Collection
from functools import partial

from tabletop.games.bomba.kit import NAME, DuelMatch, mission_of
from tabletop.games.bomba.missions.campaign import Campaign
from tabletop.games.bomba.missions.model import shown
from tabletop.games.bomba.missions.score import score_of, star_counts
from tabletop.games.bomba.missions.shipped import campaign_files
from tabletop.games.bomba.missions.words import star_words
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.result import DuelResult
from tabletop.games.bomba.ui.sides import COLOURS, full_title
from tabletop.games.bomba.ui.skin import MUTED, PATROL, PINK, SKIN
from tabletop.games.bomba.ui.solo.briefing import speech
from tabletop.games.bomba.ui.solo.stars import EMPTY, WON, star_aloud
from tabletop.games.bomba.ui.solo.ways_back import go_to_page, page_name
from tabletop.i18n.translate import tr
from tabletop.screens.match.result import BUTTONS, BUTTONS_COME
from tabletop.session.match_view import events_of
from tabletop.storage.progress import progress_of
from tabletop.storage.results import GameResult, read_results
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import pop, span
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

MIDDLE, OVER_BADGES = Box(80, 246, 1760, 650), Box(80, 228, 1760, 496)
FIRST_STAR, STAR_GAP = 0.35, 0.2  # Into the entrance.


class MissionResult(DuelResult):
    def __init__(self, app: App, match: DuelMatch, pieces: Pieces) -> None:
        super().__init__(app, match, pieces)
        self.mission = mission_of(match.setup.kit)
        self.won = self.winner == self.mission.seat
        told = events_of(match, match.length)
        self.score = score_of(self.mission, told, self.winner)
        self.counts = [] if match.setup.practice else star_counts(self.mission, told)
        self.stars = self.score.stars if self.counts else []
        self._earlier: Collection[int] = ()  # Its stars from all the player's tries.
        self._has_prize = False
        app.io.later(self._read, self._take)

    def _read(self) -> list[GameResult]:
        if self.mission.series == "campaign":
            campaign_files(self.mission.side)
        return read_results()[0]

    def _take(self, results: list[GameResult]) -> None:
        players, mission = self.app.players, self.mission
        owner = players.owner(self.match.setup.seats[mission.seat])
        progress = progress_of(NAME, results, lambda each: players.owner(each) == owner)
        if best := progress.get((mission.series, mission.id)):
            self._earlier = best.stars
        if self.won and mission.series == "campaign" and owner == players.current.id:
            campaign = Campaign(self.mission.side, progress, players.current.choices)
            self._has_prize = campaign.unchosen is not None

    def back(self) -> None:
        go_to_page(self.app, self.mission, self.won)

    def update(self, seconds: float) -> None:
        before = self.entrance
        super().update(seconds)
        if any(before < FIRST_STAR + STAR_GAP * star <= self.entrance for star in self.stars):
            self.app.sound.play("star")

    @property
    def heading(self) -> str:
        if self.won and (to_beat := self.mission.to_beat):
            if self.score.rounds == to_beat:
                return tr("A dead heat!")
            return tr("You did better!") if self.score.rounds < to_beat else tr("Won, but slower")
        return tr("Mission won!") if self.won else tr("Not this time")

    @property
    def how(self) -> str:
        if self.view.ending != self.mission.goal.out_of_time or self.winner is None:
            return super().how
        return tr("You held out to the end") if self.won else tr("Time ran out")

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        if self.won:
            self.confetti(stage, (GOLD, PATROL, PINK, WHITE))
        self._draw_verdict(stage)
        middle = Row(self._opponent().sized(500), self._report(stage.large).grow(), gap=40)
        middle.draw(stage, OVER_BADGES if self.new_badges else MIDDLE)
        if self.entrance >= BUTTONS_COME:
            self.draw_badges(stage)
            self._buttons().draw(stage, BUTTONS)
        self.afterwards.draw(stage)

    def _opponent(self) -> Widget:
        opponent, seat = self.mission.opponent, 1 - self.mission.seat
        said = shown(opponent.on_losing if self.won else opponent.on_winning)
        if not (said or opponent.name) and self.parting:
            said = self.parting.words(seat)
        zoom = pop(span(self.entrance, 0.1, 0.4))
        return Column(
            speech(said, seat),
            Picture(self._face(seat), 290 if self.new_badges else 380, zoom),
            Label(full_title(self.names[seat]), Style("chakra", 38, COLOURS[seat], NIGHT)),
            gap=8,
        )

    def _report(self, large: bool) -> Widget:
        mission = self.mission
        words = shown(mission.ending) if self.won else tr("A loss costs nothing. Try another plan.")
        if mission.to_beat:
            words = f"{words} {tr('Your friend won in round {number}.', number=mission.to_beat)}"
        size = 24 if large else 32
        stars = [self._star(number, size).grow() for number in range(len(self.counts))]
        trophy = Picture(self._face(mission.seat), 300)
        column = Column(
            Label(mission.name, SKIN.label.but(44)),
            Paragraph(words.strip(), SKIN.body.but(size)) if words else None,
            (Row(*stars, gap=24) if stars else trophy).grow(),
            gap=10,
        )
        return Panel(SKIN.panel, column, (40, 26))

    def _star(self, number: int, size: int) -> Widget:
        start = FIRST_STAR + STAR_GAP * number
        come = span(self.entrance, start, start + STAR_GAP) if number in self.stars else 0
        count = self.counts[number]
        words = star_words(self.match.setup.kit, count.star)
        side = 110 if self.new_badges else 190
        picture = Picture(WON if come else EMPTY, side, pop(come or 1))
        if kept := number in self._earlier and number not in self.stars:
            picture = Picture(WON, side, alpha=0.55)
            words = tr("{goal} (earned before)", goal=words)
        elif count.is_worth_showing and not count.is_met:
            words = f"{words} ({count.so_far}/{count.star.number})"
        column = Column(
            picture,
            Paragraph(words, SKIN.body.but(size - 4, WHITE if come else MUTED)).sized(height=108),
            gap=0,
        )
        return Spoken(("star", number), star_aloud(words, kept or number in self.stars), column)

    def _buttons(self) -> Widget:
        app, won = self.app, self.won
        place = tr("To your prize") if self._has_prize else page_name(self.mission)
        onward = Button(SKIN, "onward", place, self.back, primary=won)
        label = tr("Once more") if won else tr("Try again")
        again = Button(SKIN, "rematch", label, self._rematch, primary=not won)
        watch = partial(app.navigate.to_match, self.match)
        buttons = (
            *((onward, again) if won else (again, onward)),
            Button(SKIN, "chart", tr("Chart"), lambda: app.push(self.chart())),
            Button(SKIN, "watch it again", tr("Watch it again"), watch),
        )
        return Row(*(button.sized(420, BUTTONS.h) for button in buttons), gap=20)
