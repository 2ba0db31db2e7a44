"""Continue offers the game last played, whatever clock has dated the others."""

import os
import time

import pytest

from tabletop.base.io_thread import at_once
from tabletop.storage import save_folder
from tests.support.samples import begin

DAY = 86_400


def saved(name, days_ahead=0):
    session = begin("bomba", save_folder.saves_folder() / f"{name}.kbsave", moves=2)
    if days_ahead:
        os.utime(session.writer.path, (0, time.time() + days_ahead * DAY))
    return session


def continued():
    return save_folder.latest_unfinished(pytest.fail).path.stem


def move_the_clock(monkeypatch, days):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + days * DAY)


def test_a_save_dated_tomorrow_does_not_take_continue():
    saved("played", -1)
    saved("tomorrow", 1)
    assert continued() == "played"
    assert len(save_folder.entries()) == 2


def test_nor_does_it_when_tomorrow_has_come(monkeypatch):
    saved("tomorrow", 1)
    saved("next week", 7)
    saved("played").start_writing(at_once)
    move_the_clock(monkeypatch, 8)
    assert [e.path.stem for e in save_folder.entries()] == ["played", "next week", "tomorrow"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no time of the last change")
def test_a_disk_whose_clock_runs_ahead_is_believed(monkeypatch):
    saved("older", -2)
    saved("played")
    move_the_clock(monkeypatch, -1)
    assert continued() == "played"
