"""Before a mission: its opponent, its story, its goal and its stars."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.games.bomba.missions.daily import day_of
from tabletop.games.bomba.missions.deal import Deal
from tabletop.games.bomba.missions.model import shown
from tabletop.games.bomba.missions.words import goal_lines, manner_words, opponents_way, star_words
from tabletop.games.bomba.ui.cards import faces_of, planet_faces
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.games.bomba.ui.sides import COLOURS, full_title
from tabletop.games.bomba.ui.skin import MUTED, SKIN
from tabletop.games.bomba.ui.solo.stars import star_line
from tabletop.games.bomba.ui.solo.start import start
from tabletop.i18n.dates import day_words
from tabletop.i18n.translate import tr
from tabletop.play.seats import LEVEL_NAMES
from tabletop.screens.common.gallery import CountedCard, Gallery
from tabletop.storage.progress import Best
from tabletop.storage.save_folder import SaveEntry
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Stack, Widget, space
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

MOST_PICTURES = 5


class Shelf(NamedTuple):
    """Some cards that are worth a look first."""

    key: str
    heading: str
    cards: Sequence[CountedCard]


def shelf_of(
    key: str, heading: str, kit: DuelKit, cards: Sequence[str], planets: Sequence[str] = ()
) -> Shelf:
    faces, worlds = faces_of(kit.deck), planet_faces(kit.deck)
    counted = [CountedCard(card, faces[card], kit.wording.cards[card].copies) for card in cards]
    return Shelf(
        key, heading, [*counted, *(CountedCard(f"planet/{p}", worlds[p], 1) for p in planets)]
    )


def opponent_name(kit: DuelKit) -> str:
    return full_title(GAME.mission_seats(kit)[1 - mission_of(kit).seat].title)


def speech(words: str, seat: int) -> Widget | None:
    style = Style("bold", 24, NIGHT, leading=1.08)
    bubble = Panel(Pill(WHITE, 22, COLOURS[seat], 4), Paragraph(words, style), (18, 12))
    return bubble if words else None


def _goal_panel(kit: DuelKit, large: bool) -> Widget:
    lines = goal_lines(kit)
    if to_beat := mission_of(kit).to_beat:
        lines.append(tr("Your friend won in round {number}.", number=to_beat))
    spans = (" ".join(lines), None), (f" {opponents_way(mission_of(kit))}", MUTED)
    words = Paragraph(spans, Style("bold", 26 if large else 32, GOLD, leading=1.1), "left")
    return Panel(SKIN.well, Row(Picture("bomba/badge_finish", 60), words.grow()), (20, 12))


class Briefing(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        deal: Deal,
        best: Best | None,
        shelves: Sequence[Shelf] = (),
        more: Button | None = None,
        unfinished: SaveEntry | None = None,
    ) -> None:
        super().__init__(app)
        self.deal, self.best, self.more, self.unfinished = deal, best, more, unfinished
        self.shelves = [shelf for shelf in shelves if shelf.cards]
        self.mission = mission_of(deal.kit)
        app.cache.images.add(deal.kit.pictures)

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        kit, mission, best = self.deal.kit, self.mission, self.best
        stars = (
            star_line(number, star_words(kit, star), bool(best and number in best.stars))
            for number, star in enumerate(mission.stars)
        )
        story = shown(mission.story)
        about = Column(
            Paragraph(story, SKIN.body.but(26 if stage.large else 30), "left") if story else None,
            _goal_panel(kit, stage.large),
            Column(*stars, gap=4),
            gap=18,
        )
        day = day_of(mission)
        facts = (
            day_words(day) if day else "",
            tr("Best: round {number}", number=best.rounds) if best else "",
        )
        record = "  ·  ".join(filter(None, facts))
        heading = Row(
            Label(mission.name, SKIN.heading, "left").grow(), Label(record, SKIN.label.but(28))
        )
        draw_dialog(
            stage,
            SKIN,
            heading,
            Row(self._opponent().sized(470), about.grow(), gap=44),
            Row(*map(self._shelf, self.shelves)).sized(height=96) if self.shelves else None,
            Row(Button(SKIN, "close", tr("Back"), self.back), self.more, space(), *self._ways_in()),
            width=1800,
        )

    def _ways_in(self) -> list[Widget]:
        play, size = partial(start, self.app, self.deal), (400, 104)
        if not self.unfinished:
            return [
                Button(SKIN, "start", tr("Duel!"), play, primary=True, icon="menu/go").sized(*size)
            ]
        resume = partial(self.app.navigate.to_save, self.unfinished)
        go_on = Button(SKIN, "continue", tr("Continue"), resume, primary=True, icon="menu/go")
        return [Button(SKIN, "start", tr("Start again"), play), go_on.sized(*size)]

    def _opponent(self) -> Widget:
        kit, mission = self.deal.kit, self.mission
        seat, level = 1 - mission.seat, tr(LEVEL_NAMES[mission.opponent.level])
        return Column(
            speech(shown(mission.opponent.greeting), seat),
            Picture(portrait(kit, seat), 270),
            Label(opponent_name(kit), Style("chakra", 38, COLOURS[seat])),
            Paragraph(f"{level}. {manner_words(mission)}", SKIN.body.but(22, MUTED)),
            gap=8,
        )

    def _shelf(self, shelf: Shelf) -> Widget:
        def look() -> None:
            self.app.push(Gallery(self.app, SKIN, shelf.heading, shelf.cards))

        def draw_pictures(stage: Stage, box: Box) -> None:
            for index, counted in enumerate(shelf.cards[-MOST_PICTURES:]):
                picture = Fitted(getattr(counted.face, "picture", ""))
                stage.image(picture, box.at(44 + 92 * index, box.h / 2), (86, 72))

        pictures = Custom(draw_pictures).sized(92 * min(len(shelf.cards), MOST_PICTURES))
        row = Row(Label(shelf.heading, SKIN.on_quiet.but(30), "left").grow(), pictures)
        button = Button(SKIN, shelf.key, "", look, says=shelf.heading)
        return Stack(button, Panel(None, row, (28, 0))).grow()
