"""The daily duel, and the codes of deals."""

import subprocess
import sys
from datetime import date, timedelta
from random import Random

import pygame
import pytest

from bomba import CAPTAIN, SULTAN
from tabletop.base.paths import shipped
from tabletop.games.bomba.deck import SETS
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import NAME
from tabletop.games.bomba.missions.daily import FIRST_DAY, daily_deal
from tabletop.games.bomba.missions.deal_code import DIGITS, code_of, deal_of
from tabletop.games.bomba.missions.shipped import campaign_files, daily_twists
from tabletop.session.driver import Driver
from tabletop.session.session import new_session
from tabletop.session.unsaved import unsaved_session
from tests.support.no_mouse import by_gamepad, without_a_mouse
from tests.support.paths import FIRST_DECK, ROOT


def duel(kit, seed, kinds=("easy", "human")):
    seats = GAME.mission_seats(kit) if kit.mission else GAME.seats(kinds)
    return Driver(unsaved_session(GAME, kit, seats, seed))


def opening(kit, seed):
    return duel(kit, seed).session.match.opening


def test_a_date_gives_the_same_duel_in_any_process(monkeypatch):
    script = (
        "from tests.tabletop.games.bomba.test_daily import *;"
        "print(opening(*daily_deal(date(2027, 3, 9))))"
    )
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == repr(opening(*daily_deal(date(2027, 3, 9))))


def test_every_twist_comes_once_in_a_cycle_and_never_with_the_same_deal():
    count = len(daily_twists())
    deals = [daily_deal(FIRST_DAY + timedelta(days)) for days in range(2 * count)]
    assert len({deal.kit.mission.name for deal in deals[:count]}) == count >= 10
    assert len({repr(opening(*deal)) for deal in deals}) == len(deals)
    kinds = {(deal.kit.mission.seat, deal.kit.rules.cards.has_abilities) for deal in deals}
    assert len(kinds) == 4


def every_kind_of_kit():
    last = campaign_files("captain")[-1]
    prizes = [
        file.rewards[n % 3] for n, file in enumerate(campaign_files("captain")[:-1]) if n != 2
    ]
    yield from (GAME.load_kit(deck=shipped(file)) for file in SETS.values())
    yield from (file.kit for file in (*daily_twists(), *campaign_files("sultan")))
    yield last.with_rewards(prizes)


def test_a_code_deals_the_same_cards_against_the_same_opponent():
    chance = Random(1)
    for kit in every_kind_of_kit():
        sent = duel(kit, chance.getrandbits(chance.choice((1, 24, 48))))
        got = duel(*deal_of(f" {code_of(sent).lower().replace('0', 'o')}"))
        assert got.session.match.opening == sent.session.match.opening
        assert (got.setup.kinds, got.setup.kit.deck) == (sent.setup.kinds, kit.deck)


def test_a_plain_duels_code_is_short_and_a_mistyped_one_is_refused():
    session = new_session(GAME, GAME.load_kit(), GAME.seats(["human", "hard"]))
    assert len(code_of(Driver(session))) <= len("XXXXX-XXXXX")
    code = code_of(duel(GAME.load_kit(), 12_345_678, ("human", "hard")))
    assert (deal_of(code).kit.mission.seat, deal_of(code).kit.mission.opponent.level) == (
        SULTAN,
        "hard",
    )
    typos = {code[:at] + digit + code[at + 1 :] for at in (0, 2, 7) for digit in DIGITS} - {code}
    assert not any(map(deal_of, [*typos, code[1:], "", "żółw", "Z" * 40, "1" * 500]))


def test_a_duel_that_no_friend_could_deal_has_no_code():
    kit, seats = GAME.load_kit(), GAME.seats(["easy", "human"])
    midway = new_session(GAME, kit, seats, 1, opening=opening(kit, 2))
    assert code_of(Driver(midway)) is None
    assert code_of(duel(GAME.load_kit(deck=FIRST_DECK), 1)) is None
    assert code_of(duel(kit, -1)) is None


def test_a_friend_enters_the_code_of_a_win_and_learns_what_to_beat(window):
    sender = window("bomba", "random,human", seed=3, speed="instant")
    result = sender.play_to_the_end()
    sender.tick(())
    code, rounds = result.afterwards.code, (result.view.turns + 1) // 2
    assert (result.winner, code in sender.words()) == (CAPTAIN, True)

    friend = window(speed="instant")
    friend.clicks((NAME, "daily"), "code")
    friend.type(code[:-1])
    friend.clicks("done")
    assert "No such code in this version" in friend.words()
    friend.press(pygame.K_END)
    friend.type(code[-1])
    friend.clicks("done")
    assert f"Your friend won in round {rounds}." in friend.words()
    friend.clicks("start")
    assert friend.scene.match.view_after(0, CAPTAIN) == result.match.view_after(0, CAPTAIN)


@pytest.mark.parametrize("press", [None, by_gamepad])
def test_a_past_day_stays_open_and_another_try_has_the_same_deal(window, monkeypatch, press):
    monkeypatch.setattr("tabletop.games.bomba.ui.solo.calendar.today", lambda: date(2026, 3, 2))
    player = window(speed="instant")
    if press:
        without_a_mouse(player, press)
    player.clicks((NAME, "daily"))
    assert (player.offers(("day", "2026-03-02")), player.offers(("day", "2026-03-03"))) == (
        True,
        False,
    )
    player.clicks(("month", -1), ("day", "2026-02-14"), "start")
    assert player.session.match.opening == opening(*daily_deal(date(2026, 2, 14)))
    first = player.session
    player.wait_to_move()
    player.clicks("pause", "restart", ("resign", player.scene.mission.seat))
    player.wait(0.5)
    assert player.session is not first
    assert player.session.match.opening == first.match.opening
