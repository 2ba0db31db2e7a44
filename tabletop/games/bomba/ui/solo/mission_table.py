"""A mission's table. Its goal and its stars stay on show beneath it."""

from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.missions.score import StarCount, star_counts
from tabletop.games.bomba.missions.words import goal_lines, must_hold_out, star_words, turns_left
from tabletop.games.bomba.ui.skin import DANGER, MUTED, SAFE
from tabletop.games.bomba.ui.solo.goal_table import GoalTable
from tabletop.games.bomba.ui.solo.mission_result import MissionResult
from tabletop.games.bomba.ui.solo.stars import EMPTY, WON
from tabletop.games.bomba.ui.spoken_words import sentences
from tabletop.i18n.translate import Span, tr, trn
from tabletop.session.match_view import events_of
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import GOLD, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

TILE = Pill("#251a66", 20)


class MissionTable(GoalTable):
    def __init__(self, app: App, match: DuelMatch) -> None:
        super().__init__(app, match)
        owner = app.players.owner(match.setup.seats[self.mission.seat])
        # So that the map which follows is that of whoever began the mission.
        if owner and not self.watching and owner in [each.id for each in app.players.all]:
            app.players.choose(owner)

    def show(self, match: DuelMatch) -> None:
        self._counted: tuple[int, list[StarCount]] | None = None
        super().show(match)

    def seek(self, moves: int, seat: int | None) -> None:
        self._counted = None
        super().seek(moves, seat)

    def result(self) -> Scene:
        return MissionResult(self.app, self.match, self.pieces)

    @property
    def _counts(self) -> list[StarCount]:
        """Of the moves that have been shown in full."""
        if self.match.setup.practice:  # It may have begun in the middle, and it earns none.
            return []
        moves = self.playback.moves - bool(self.playback.beats)
        if not self._counted or self._counted[0] != moves:
            self._counted = moves, star_counts(self.mission, events_of(self.match, moves))
        return self._counted[1]

    @property
    def _goal(self) -> str:
        lines = goal_lines(self.match.setup.kit, with_deadline=False)
        if to_beat := self.mission.to_beat:
            lines.append(tr("Your friend won in round {number}.", number=to_beat))
        return " ".join(lines)

    @property
    def _clock(self) -> tuple[int, str] | None:
        view = self.playback.view
        if not view.goal.has_deadline:
            return None
        left = turns_left(view)
        if must_hold_out(self.mission):
            return left, trn("enemy turn left", "enemy turns left", left)
        return left, trn("turn left", "turns left", left)

    def _star_aloud(self, count: StarCount) -> str:
        standing = (
            tr("Out of reach") if count.is_lost else tr("So far: {number}", number=count.so_far)
        )
        return sentences(
            tr("Star: {goal}", goal=star_words(self.match.setup.kit, count.star)), standing
        )

    def describe_table(self, stage: Stage) -> list[str]:
        clock = [" ".join(map(str, self._clock))] if self._clock else []
        stars = map(self._star_aloud, self._counts)
        return [self._goal, *clock, *stars, *super().describe_table(stage)]

    def aloud(self, stage: Stage) -> list[str]:
        clock = [" ".join(map(str, self._clock))] if self._clock and self.draft else []
        return [self._goal, *clock, *super().aloud(stage)]

    def footer(self, stage: Stage) -> Widget:
        style = Style("bold", 20 if stage.large else 28, GOLD, leading=1.05)
        goal = Row(Picture("bomba/badge_finish", 56), Paragraph(self._goal, style, "left").grow())
        stars = [self._star(stage, number, count) for number, count in enumerate(self._counts)]
        return Row(Spoken("goal", self._goal, goal).grow(1.6), self._draw_clock(), *stars, gap=12)

    def _draw_clock(self) -> Widget | None:
        if not self._clock:
            return None
        left, words = self._clock
        figure = Label(str(left), Style("chakra", 64, DANGER if left <= 2 else WHITE)).sized(76)
        row = Row(
            figure, Paragraph(words, Style("label", 20, WHITE, leading=1), "left").grow(), gap=6
        )
        return Spoken("clock", f"{left} {words}", Panel(TILE, row, (10, 4))).sized(250)

    def _star(self, stage: Stage, number: int, count: StarCount) -> Widget:
        star, lost = count.star, count.is_lost
        words: list[Span] = [(star_words(self.match.setup.kit, star), MUTED if lost else None)]
        if count.is_worth_showing:
            colour = DANGER if lost else SAFE if count.is_met else GOLD
            words.append((f"  {count.so_far}/{star.number}", colour))
        style = Style("plain", 20 if stage.large else 25, WHITE, leading=1)
        picture = Picture(WON if count.is_met else EMPTY, 48, alpha=0.4 if lost else 1)
        row = Row(picture, Paragraph(tuple(words), style, "left").grow(), gap=8)
        return Spoken(("star", number), self._star_aloud(count), Panel(TILE, row, (10, 4))).grow()
