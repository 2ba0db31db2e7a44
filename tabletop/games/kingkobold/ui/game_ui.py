"""What the window knows of King Kobold."""

from collections.abc import Mapping, Sequence

from kingkobold import events
from kingkobold.model import Move
from kingkobold.state import View
from tabletop.base.sliced import Sliced
from tabletop.games.kingkobold.kit import NAME, RaceKit, RaceMatch
from tabletop.games.kingkobold.ui import company_places
from tabletop.games.kingkobold.ui.autoplay import cup_step, race_step
from tabletop.games.kingkobold.ui.board_preview import BoardUI
from tabletop.games.kingkobold.ui.career import dice_panel
from tabletop.games.kingkobold.ui.collection.book import PAGES, CollectionBook
from tabletop.games.kingkobold.ui.coronation.result import RaceResult
from tabletop.games.kingkobold.ui.cup.journey import Journey
from tabletop.games.kingkobold.ui.cup.opening import CupOpening
from tabletop.games.kingkobold.ui.deck_preview import RaceDeckUI
from tabletop.games.kingkobold.ui.printed.whole_set import print_race
from tabletop.games.kingkobold.ui.rulebook import rulebook
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.games.kingkobold.ui.setup import RaceSetup
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.thumbnail import race_thumbnail
from tabletop.games.kingkobold.ui.tutorial import RaceTutorial
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import AnyFileKind
from tabletop.play.setup import MatchSetup
from tabletop.screens.common.company_places import CompanyPlaces
from tabletop.screens.game_ui import AnyFileUI, GameUI, Rulebook, Switch, TutorialInvitation
from tabletop.screens.printing.booklet import Booklet
from tabletop.session.cup import Standing
from tabletop.storage.careers import Career
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.window.app import App
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.clicker import Clicker
from tabletop.ui.window.scene import Scene


class RaceUI(GameUI[RaceKit, Move, events.Event, View]):
    skin = SKIN

    def portrait(self, figure: str) -> str:
        return f"kobold/portrait-{figure}"

    def setup_scene(self, app: App, hosting: bool) -> Scene:
        return RaceSetup(app, hosting)

    def match_scene(self, app: App, match: RaceMatch) -> Scene:
        return RaceScene(app, match)

    def mode_scene(self, app: App, mode: str) -> Scene:
        return CollectionBook(app, mode) if mode in PAGES else CupOpening(app)

    def cup_scene(self, app: App, standing: Standing[RaceKit]) -> Scene:
        return Journey(app, standing)

    def rulebook(self) -> Rulebook:
        return rulebook()

    def thumbnail(self, setup: MatchSetup[RaceKit], view: View) -> Art:
        return race_thumbnail(setup, view)

    def autoplay_step(self, clicker: Clicker, scene: BaseScene) -> bool:
        if isinstance(scene, RaceScene):
            return race_step(clicker, scene)
        return cup_step(clicker, scene)

    def company_places(self, scene: BaseScene) -> CompanyPlaces | None:
        if isinstance(scene, RaceScene):
            return company_places.at_table(scene.seats, scene.panel.shape)
        if isinstance(scene, RaceResult):
            return company_places.at_result(scene.seats, scene.heads)
        return None

    def file_ui(self, kind: AnyFileKind) -> AnyFileUI:
        return BoardUI() if kind.role == "board" else RaceDeckUI()

    def tutorials(self) -> Mapping[str, TutorialInvitation]:
        words = tr("Show me how"), tr("About two minutes")
        told = tr(spoken("Shall I show you how to play? Press the big gold button."))
        return {NAME: TutorialInvitation("kobold/kobold-red-cheer", *words, told)}

    def tutorial_scene(self, app: App, name: str, done: Action) -> Scene:
        return RaceTutorial(app, name, done)

    def switches(self, app: App) -> Sequence[Switch]:
        words = tr("Kobolds hop"), tr("By themselves"), tr("As I count")
        return [Switch("game", "counting", *words, app.players.counts)]

    def career_panel(self, career: Career) -> Widget:
        return dice_panel(career.dice)

    def print_pages(self, booklet: Booklet, kit: RaceKit) -> Sliced[None]:
        return print_race(booklet, kit)


UI = RaceUI()
