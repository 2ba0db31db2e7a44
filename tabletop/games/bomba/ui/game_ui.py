"""What the window knows of Kapitan Bomba."""

from collections.abc import Callable, Mapping, Sequence

from bomba import events
from bomba.moves import Move
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.kit import DuelKit, DuelMatch
from tabletop.games.bomba.ui import company_places
from tabletop.games.bomba.ui.autoplay import duel_step
from tabletop.games.bomba.ui.career import wins_panel
from tabletop.games.bomba.ui.deck_preview import DuelDeckUI
from tabletop.games.bomba.ui.printed.whole_set import print_duel
from tabletop.games.bomba.ui.result import DuelResult
from tabletop.games.bomba.ui.rulebook import rulebook
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.bomba.ui.setup import DuelSetup
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.solo.calendar import DailyCalendar
from tabletop.games.bomba.ui.solo.campaign_map import CampaignMap
from tabletop.games.bomba.ui.solo.mission_table import MissionTable
from tabletop.games.bomba.ui.solo.puzzle_list import PuzzleList
from tabletop.games.bomba.ui.solo.puzzle_table import PuzzleTable
from tabletop.games.bomba.ui.thumbnail import duel_thumbnail
from tabletop.games.bomba.ui.tutorial import DuelTutorial
from tabletop.i18n.translate import current_locale, tr
from tabletop.play.file_kind import AnyFileKind, MissionKind
from tabletop.play.setup import MatchSetup
from tabletop.screens.common.company_places import CompanyPlaces
from tabletop.screens.game_ui import AnyFileUI, GameUI, Rulebook, Switch, TutorialInvitation
from tabletop.screens.printing.booklet import Booklet
from tabletop.storage.careers import Career
from tabletop.storage.library import Item
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.window.app import App
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.clicker import Clicker
from tabletop.ui.window.scene import Scene

MODES: dict[str, Callable[[App], Scene]] = {
    "campaign": CampaignMap,
    "puzzles": PuzzleList,
    "daily": DailyCalendar,
}


class DuelUI(GameUI[DuelKit, Move, events.Event, View]):
    skin = SKIN

    def portrait(self, figure: str) -> str:
        return f"bomba/portrait_{figure}"

    def setup_scene(self, app: App, hosting: bool) -> Scene:
        return DuelSetup(app, hosting)

    def match_scene(self, app: App, match: DuelMatch) -> Scene:
        mission, setup = match.setup.kit.mission, match.setup
        if mission is None or setup.guests:
            return DuelScene(app, match)
        is_a_try = mission.is_puzzle and setup.people == [mission.seat] and match.to_act is not None
        return PuzzleTable(app, match) if is_a_try else MissionTable(app, match)

    def mode_scene(self, app: App, mode: str) -> Scene:
        return MODES[mode](app)

    def preview_scene(self, app: App, item: Item) -> Scene:
        if isinstance(item.kind, MissionKind):
            return PuzzleList(app, own=not item.shipped_as, opening=item)
        return super().preview_scene(app, item)

    def rulebook(self) -> Rulebook:
        return rulebook()

    def thumbnail(self, setup: MatchSetup[DuelKit], view: View) -> Art:
        return duel_thumbnail(setup.kit, view)

    def autoplay_step(self, clicker: Clicker, scene: BaseScene) -> bool:
        return isinstance(scene, DuelScene) and duel_step(clicker, scene)

    def company_places(self, scene: BaseScene) -> CompanyPlaces | None:
        if isinstance(scene, DuelScene):
            return company_places.at_table(scene.pieces.near)
        return company_places.at_result() if isinstance(scene, DuelResult) else None

    def file_ui(self, kind: AnyFileKind) -> AnyFileUI:
        return DuelDeckUI()

    def tutorials(self) -> Mapping[str, TutorialInvitation]:
        labels = {"sultan": tr("Learn the Sultan"), "captain": tr("Learn the Captain")}
        return {
            side: TutorialInvitation(self.portrait(side), label, tr("About five minutes"))
            for side, label in labels.items()
        }

    def tutorial_scene(self, app: App, name: str, done: Action) -> Scene:
        return DuelTutorial(app, name, done)

    def switches(self, app: App) -> Sequence[Switch]:
        names = tr("Names in Bomba"), tr("As printed"), tr("Family-friendly")
        heroes = tr("Heroes in Bomba"), tr("Silent"), tr("Talking")
        return [
            Switch("game", "reactions", *heroes, app.settings.reactions),
            Switch("reading", "family_names", *names, current_locale().family_names),
        ]

    def career_panel(self, career: Career) -> Widget:
        return wins_panel(career)

    def print_pages(self, booklet: Booklet, kit: DuelKit) -> Sliced[None]:
        return print_duel(booklet, kit)


UI = DuelUI()
