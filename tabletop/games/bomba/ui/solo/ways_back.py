"""From a mission to the page that lists it."""

from tabletop.games.bomba.missions.daily import FIRST_DAY, day_of, today
from tabletop.games.bomba.missions.model import Mission
from tabletop.games.bomba.ui.solo.calendar import DailyCalendar
from tabletop.games.bomba.ui.solo.campaign_map import CampaignMap
from tabletop.games.bomba.ui.solo.puzzle_list import PuzzleList
from tabletop.i18n.translate import tr
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


def page_name(mission: Mission) -> str:
    if mission.series == "campaign":
        return tr("To the map")
    return tr("To the calendar") if mission.series in ("daily", "code") else tr("To the list")


def go_to_page(app: App, mission: Mission, won: bool = False) -> None:
    app.navigate.leave(lambda: app.go(_page(app, mission, won)))


def _page(app: App, mission: Mission, won: bool) -> Scene:
    if mission.series == "campaign":
        return CampaignMap(app, mission.side, won)
    if mission.series not in ("daily", "code"):
        return PuzzleList(app, own=mission.id.startswith("own/"))
    return DailyCalendar(app, max(FIRST_DAY, min(today(), day_of(mission) or today())))
