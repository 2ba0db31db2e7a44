"""The badges that a finished game has brought to the people at this screen for the first time."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from tabletop.i18n.translate import tr, trn
from tabletop.play.achievement import AnyAchievement
from tabletop.play.protocols import Kit
from tabletop.play.seats import Seat
from tabletop.play.setup import MatchSetup
from tabletop.storage.badges import first_earned_in
from tabletop.storage.results import GameResult, read_result_of, read_results
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.easing import around, out, pop, span
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Row
from tabletop.ui.widgets.skin import GOLD, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

ENTRANCE_SECONDS = 1.4
TITLE_SECONDS = 2.5  # Each badge's words have their turn.
RECENT = timedelta(hours=1)  # An older game is a saved one, that is being watched again.
RIM = Pill(GOLD, 45)
GAP = 20
SMALLEST = 110  # Many badges overlap, rather than shrink further.
WORDS_WIDTH = 640  # Beside the badges.


class Haul(NamedTuple):
    """One person's."""

    player: str
    seat: Seat
    achievements: Sequence[AnyAchievement]


def recent_result(setup: MatchSetup[Kit]) -> GameResult | None:
    result = read_result_of(setup)
    return result if result and datetime.now(UTC) - result.finished <= RECENT else None


def find_hauls(setup: MatchSetup[Kit], owner: Callable[[Seat], str | None]) -> list[Haul]:
    """It reads every result."""
    if (result := recent_result(setup)) is None:
        return []
    results = read_results()[0]

    def haul(player: str, seat: Seat) -> Haul:
        return Haul(player, seat, first_earned_in(result, results, lambda s: owner(s) == player))

    seats = {player: seat for seat in result.seats if (player := owner(seat))}
    return [found for pair in seats.items() if (found := haul(*pair)).achievements]


class NewBadges:
    """A plaque for each person.

    To have it find a game's hauls, make it once the result's writing has been given to `app.io`.
    """

    def __init__(self, app: App, source: MatchSetup[Kit] | list[Haul]) -> None:
        self.app = app
        self.hauls = source if isinstance(source, list) else []
        self._seconds = 0.0
        if isinstance(source, MatchSetup):
            app.io.later(partial(find_hauls, source, app.players.owner), self._take)

    def _take(self, hauls: list[Haul]) -> None:
        self.hauls = hauls

    def __len__(self) -> int:
        return len(self.hauls)

    @property
    def _entrance(self) -> float:
        still = self.app.instant or self.app.settings.reduced_motion
        return 1 if still else span(self._seconds, 0, ENTRANCE_SECONDS)

    @property
    def busy(self) -> bool:
        return bool(self.hauls) and self._entrance < 1

    def update(self, seconds: float) -> None:
        """The celebration begins with the first call after the results have been read."""
        if self.hauls:
            if not self._seconds:
                self.app.sound.play("star")
            self._seconds += seconds

    def draw(self, stage: Stage, skin: Skin, area: Box) -> None:
        """The people share the area. It needs a height of 180, and a width of 900 for each."""
        wide = (area.w + GAP) / max(1, len(self.hauls))
        for index, haul in enumerate(self.hauls):
            self._plaque(stage, skin, haul, area.part(wide * index, 0, wide - GAP, area.h))

    def _plaque(self, stage: Stage, skin: Skin, haul: Haul, room: Box) -> None:
        medals, count = Custom(partial(self._medals, haul)), len(haul.achievements)
        shown, player = self._shown(stage, haul), self.app.players.get(haul.player)
        name = player.title if player.name else haul.seat.title
        whose = trn("{name}: new badge!", "{name}: new badges!", count, name=name)
        # A plaque can't grow, so large text is only as large as there is room for.
        small = skin.label.but(22 if stage.large else 28)
        face = Picture(player.picture, 44)
        words = Column(
            Row(face, Label(whose, small), gap=10),
            Label(tr(shown.title), skin.heading.but(38)),
            Paragraph(tr(shown.how), skin.body.but(18 if stage.large else 24)),
            gap=2,
        )
        wide = min(room.w - WORDS_WIDTH - 3 * GAP, count * (room.h - 10))
        room = Box.around(room.centre, wide + WORDS_WIDTH + 3 * GAP, room.h)
        inside = Row(medals.sized(wide), words.grow(), gap=GAP)
        zoom = out(span(self._entrance, 0, 0.1))
        stage.image(RIM, room.centre, room.size, zoom)
        stage.image(skin.box, room.centre, room.inset(5, 5).size, zoom)
        if zoom == 1:
            stage.aloud(("new badges", haul.player), room, whose)
            inside.draw(stage, room.inset(GAP, 17))

    def _shown(self, stage: Stage, haul: Haul) -> AnyAchievement:
        every = haul.achievements
        turn = 0 if self.app.settings.reduced_motion else int(self._seconds / TITLE_SECONDS)
        pointed_at = (each for each in every if stage.hover(_key(haul, each)))
        return next(pointed_at, every[turn % len(every)])

    def _medals(self, haul: Haul, stage: Stage, box: Box) -> None:
        count, shown = len(haul.achievements), self._shown(stage, haul)
        size = min(box.h, max(SMALLEST, box.w / (0.7 * count + 0.3)))
        step = min(size + 8, (box.w - size) / max(1, count - 1))
        places = [(x, box.centre[1]) for x in spread(box.centre[0], step, count)]
        medals = list(enumerate(zip(haul.achievements, places, strict=True)))
        for _, (each, at) in medals:
            says = f"{tr(each.title)}. {tr(each.how)}"
            stage.hot(_key(haul, each), Box.around(at, step, size), says=says)
        for index, (each, at) in sorted(medals, key=lambda medal: medal[1][0] is shown):
            start = 0.1 + 0.4 * index / count
            share = span(self._entrance, start, start + 0.5)
            zoom = pop(span(share, 0, 0.6)) * (1.04 if each is shown else 0.86)
            stage.image(each.badge, at, size, zoom, angle=4 * stage.wave(2) * (each is shown))
            _burst(stage, at, size, span(share, 0.2, 1))


def _key(haul: Haul, achievement: AnyAchievement) -> tuple[str, str, str]:
    return "new badge", haul.player, achievement.name


def _burst(stage: Stage, at: Point, size: float, share: float) -> None:
    for spark in range(10 if 0 < share < 1 else 0):
        place = around(at, size * (0.4 + 0.5 * out(share)), spark / 10)
        stage.image(Pill(GOLD), place, (26, 10), angle=-36 * spark, alpha=1 - share * share)
