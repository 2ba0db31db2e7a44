"""A puzzle is solved: why it works, and the way on."""

from functools import partial
from itertools import pairwise

from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.games.bomba.missions.kinds import PUZZLES
from tabletop.games.bomba.missions.model import Mission, shown
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.solo.start import start_puzzle
from tabletop.games.bomba.ui.solo.ways_back import go_to_page, page_name
from tabletop.i18n.translate import tr
from tabletop.play.setup import MatchSetup
from tabletop.screens.match.new_badges import NewBadges
from tabletop.storage.library import Item, shipped_items
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Row, space
from tabletop.ui.widgets.skin import GOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


def puzzle_title(mission: Mission) -> str:
    number = mission.id.partition("-")[0]
    if number.isascii() and number.isdigit():
        return f"{tr('Puzzle {number}', number=number.lstrip('0'))}: {mission.name}"
    return mission.name


def _after(mission: Mission) -> Item | None:
    """The next of the shipped puzzles."""
    pairs = pairwise(shipped_items(PUZZLES))
    return next((after for item, after in pairs if item.path.stem == mission.id), None)


class Solved(Scene):
    overlay = True

    def __init__(self, app: App, setup: MatchSetup[DuelKit], again: Action) -> None:
        super().__init__(app)
        self.kit, self.mission, self.again = setup.kit, mission_of(setup.kit), again
        self.next = _after(self.mission)
        self.badges = NewBadges(app, setup)
        app.sound.play("victory")

    @property
    def busy(self) -> bool:
        return self.badges.busy

    def update(self, seconds: float) -> None:
        self.badges.update(seconds)

    def back(self) -> None:
        go_to_page(self.app, self.mission)

    def _again(self) -> None:
        self.app.pop()
        self.again()

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        mission, app = self.mission, self.app
        ending = shown(mission.ending)
        words = Column(
            Label(tr("Solved!"), SKIN.heading.but(84, GOLD), "left"),
            Label(puzzle_title(mission), SKIN.label, "left"),
            Paragraph(ending, SKIN.body, "left") if ending else None,
            gap=8,
        )
        onward = None
        if self.next:
            go_on = partial(start_puzzle, app, self.next)
            onward = Button(SKIN, "onward", tr("Next puzzle"), go_on, primary=True, icon="menu/go")

        def draw_badges(stage: Stage, box: Box) -> None:
            self.badges.draw(stage, SKIN, box)

        draw_dialog(
            stage,
            SKIN,
            Row(Picture(portrait(self.kit, mission.seat, "gleeful"), 260), words.grow(), gap=40),
            Custom(draw_badges).sized(height=186) if self.badges else None,
            Row(
                Button(SKIN, "list", page_name(mission), self.back, primary=not onward),
                Button(SKIN, "again", tr("Once more"), self._again),
                space(),
                onward and onward.sized(height=104),
            ),
            width=1440,
        )
