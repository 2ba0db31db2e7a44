"""Visits the campaigns, the daily duel and the puzzles, with the words of every shipped file."""

from datetime import timedelta

from bomba.moves import Place, Take
from tabletop.base.paths import home
from tabletop.games.bomba.kit import NAME
from tabletop.games.bomba.missions.daily import daily_deal, today
from tabletop.games.bomba.missions.deal import Deal, filed_as
from tabletop.games.bomba.missions.kinds import CAMPAIGN_SIDES
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.shipped import campaign_files, daily_twists
from tabletop.games.bomba.ui.solo.mission_result import MissionResult
from tabletop.games.bomba.ui.solo.solved import Solved
from tests.support import solo
from tests.support.tour_stops import pages


def campaigns(window):
    player = window()
    for side in CAMPAIGN_SIDES:
        files = campaign_files(side)
        player.app.navigate.to_mode(NAME, "campaign")
        player.tick(())
        player.clicks(("side", side))
        yield player
        for file in files:
            solo.note_win(player, "campaign", file.mission.id, stars=(0, 2))
        player.app.navigate.to_mode(NAME, "campaign")
        player.tick(())
        player.clicks(("side", side))
        for file in files[:-1]:
            player.clicks("onward")
            yield player
            player.clicks(("pile", file.rewards[0]))
        yield player
        for number in range(len(files)):
            player.clicks(("mission", number))
            yield player
            if player.offers("news"):
                player.clicks("news")
                yield player
                player.clicks("close")
            player.clicks("close")


def mission_tables(window):
    """Each one's footer, and its words at either end."""
    player = window()
    for file in (*(f for side in CAMPAIGN_SIDES for f in campaign_files(side)), *daily_twists()):
        solo.sit_down(player, file.kit, 1)
        table = player.scene
        player.wait_to_move()
        yield player
        for loser in (0, 1) if file.mission.series == "campaign" else ():
            table.match.session.match.resigned = loser
            player.app.go(MissionResult(player.app, table.match, table.pieces))
            yield player
    kit = solo.mission_from(home(), solo.ONE_MOVE).kit
    for move in (Take("galwax"), Place("galwax", ("kurvinox",))):
        solo.sit_down(player, filed_as(kit, "code", "1", to_beat=2))
        solo.make(player, move)
        player.play_to_the_end()
        player.tick(())
        yield player


def daily(window):
    player = window()
    for days in range(0, 40, 3):
        solo.note_win(player, "daily", (today() - timedelta(days)).isoformat(), stars=(1,))
    player.app.navigate.to_mode(NAME, "daily")
    player.tick(())
    yield player
    player.clicks(("month", -1))
    yield player
    player.clicks("code")
    yield player
    player.type("wrong")
    player.clicks("done")
    yield player
    player.clicks("back")
    solo.sit_down(player, *daily_deal(today()))
    player.wait_to_move()
    player.app.navigate.to_mode(NAME, "daily")
    player.tick(())
    player.clicks("today")
    yield player
    player.clicks("close")
    for file in daily_twists():
        player.scene.brief(Deal(filed_as(file.kit, "code", "1", 12), 1))
        yield player
        player.app.pop()


def puzzles(window):
    player = window()
    for file in solo.PUZZLE_FILES[::3]:
        solo.note_win(player, "puzzle", file.stem)
    player.app.navigate.to_mode(NAME, "puzzles")
    player.tick(())
    yield from pages(player) if player.scene.pages > 1 else [player]
    player.clicks(("own", True))
    yield player
    solo.sit_down(player, load_mission(solo.STARTER_PUZZLE).kit)
    player.wait_to_move()
    for _ in range(3):
        player.clicks("hint")
        player.until(lambda: not player.scene.busy, play=False)
        yield player
    player.clicks("cancel")
    solo.solve(player)
    yield player


def every_puzzle(window):
    player = window()
    for file in solo.PUZZLE_FILES:
        solo.sit_down(player, load_mission(file).kit)
        player.wait_to_move()
        player.clicks("hint")
        player.until(lambda: not player.scene.busy, play=False)
        yield player
        player.app.push(Solved(player.app, player.scene.match.setup, print))
        yield player
