"""A guest's click shows at once, however long its host takes to answer."""

import math
from unittest.mock import patch

import pytest

from bomba.moves import Place
from tabletop.games.bomba.ui.log import Recent
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Tinted
from tabletop.ui.system.sound import Sound
from tests.support.guests import Room
from tests.support.slow_host import SlowHost, first_of, make_ready, session_at

WAITING = "Waiting for the host…"
# With the number of dice on show. The arena has one of its own.
ROLLS = [("race", "roll move", 1), ("race", "roll fall_back", 1), ("two of each", "roll move", 2)]
ROLLS += [("race", "roll opening", 2), ("race", "roll fight", 2)]
DRAWS = [("race", "draw draw"), ("two of each", "draw draw")]
SURE = [("two of each", "pick pick"), ("two of each", "keep keep"), ("race", "reshuffle")]
SURE += [("duel", kind) for kind in ("place", "take", "exchange", "fly", "fight", "play draw")]
SURE += [("after hours", "choose"), ("duel", "stop choosing")]
EFFECTS = {
    "duel": "move_alien multi_fight double eagle_to_planet eagle_to_space discard recover",
    "after hours": "eliminate modify_planet deploy power send_back trap",
}
SURE += [
    pytest.param(name, f"play {effect}", marks=pytest.mark.long)
    for name, effects in EFFECTS.items()
    for effect in effects.split()
]


@pytest.fixture(autouse=True)
def listening(monkeypatch):
    monkeypatch.setattr(Sound, "play", lambda sound, name: getattr(sound, "heard", []).append(name))


@pytest.fixture
def table(window):
    with Room() as room:
        yield lambda name, kind, **options: SlowHost(room, window(**options), name, kind)


class Record:
    """What a window shows and sounds of one move, from its last click on."""

    def __init__(self, user):
        self.user, self.frames, self.sounds, self.told = user, [], [], []
        self.playback, self.beat = user.scene.playback, None
        user.app.sound.heard = self.sounds

    def note(self):
        beat, pieces = self.playback.beat, getattr(self.user.scene, "pieces", None)
        if beat and beat is not self.beat:
            self.told.append((beat.event, beat.after))
        self.beat = beat
        rows = [[(a.name, a.pose) for a in row.actors] for row in pieces.rows] if pieces else None
        self.frames.append((beat and (beat.event, beat.share), self.playback.view, rows))

    def play(self, until):
        """It sends on a card that waits for a click."""
        while not until():
            self.note()
            if self.playback.beat and self.playback.beat.waiting:
                self.playback.dismiss()
            self.user.tick(())
        return self

    def to_the_end(self):
        return self.play(lambda: self.playback.moment >= (1, 0))


def undelayed(window, name, kind):
    """The same move, made at the computer that runs the rules."""
    user = window()
    user.app.navigate.to_session(session_at(name, kind, "human"))
    last_click = make_ready(user, first_of(name, kind)[1])
    record = Record(user)
    user.click(last_click)
    return record.to_the_end()


def drawn(user, beginning):
    """The name, place, zoom and angle of each sprite whose name begins so."""
    with patch.object(Canvas, "image", autospec=True) as image:
        user.app.lay_out()
    found = []
    for call in image.call_args_list:
        _, art, at, _, *zoom = call.args
        art = art.art if isinstance(art, Tinted) else art
        if isinstance(art, str) and art.startswith(beginning):
            found.append((art, at, zoom, call.kwargs.get("angle", 0)))
    return found


def unmoved_by_the_answer(table, beginning):
    before = drawn(table.user, beginning)
    table.answer()
    table.user.app.frame(0)
    return table.user.scene.playback.beat and drawn(table.user, beginning) == before


@pytest.mark.parametrize(("name", "kind"), SURE)
def test_what_is_sure_plays_at_once_as_it_would_with_no_network(window, table, name, kind):
    local, held = undelayed(window, name, kind), table(name, kind)
    user, record = held.user, Record(held.user)
    held.click()
    assert record.playback.beat.share > 0
    record.play(lambda: record.playback.unanswered)
    assert record.frames == local.frames[: len(record.frames)]
    reached = record.playback.view
    user.wait(2)
    assert WAITING in user.words()
    assert record.playback.view == reached == record.told[-1][1]
    assert not any(map(user.offers, ("confirm", "die", ("hand", 0))))
    held.answer()
    record.to_the_end()
    assert (record.told, record.sounds) == (local.told, local.sounds)
    assert record.playback.view == local.playback.view
    assert WAITING not in user.words()


@pytest.mark.parametrize(("name", "kind"), [("two of each", "keep keep"), ("duel", "fly")])
def test_an_answer_in_the_middle_of_what_is_sure_changes_no_frame(window, table, name, kind):
    local, held = undelayed(window, name, kind), table(name, kind)
    record = Record(held.user)
    held.click()
    record.play(lambda: len(record.frames) == 2)
    held.answer()
    record.to_the_end()
    assert (record.frames, record.told, record.sounds) == (local.frames, local.told, local.sounds)


@pytest.mark.parametrize(("name", "kind", "dice"), ROLLS)
def test_a_die_tumbles_from_the_click_until_its_number_is_known(window, table, name, kind, dice):
    local, held = undelayed(window, name, kind), table(name, kind)
    user, record = held.user, Record(held.user)
    before, view = drawn(user, "kobold/die-"), record.playback.view
    held.click()
    assert record.sounds == ["dice"]
    assert WAITING not in user.words()
    for _ in range(20):
        now = drawn(user, "kobold/die-")
        assert len([die for die in now if die not in before]) == dice
        assert (record.playback.view, record.playback.beat) == (view, None)
        before = now
        user.tick(())
    assert WAITING in user.words()
    assert user.scene.poll_idle()
    assert unmoved_by_the_answer(held, "kobold/die-")
    record.to_the_end()
    assert (record.told, record.sounds) == (local.told, local.sounds)


@pytest.mark.parametrize(("name", "kind"), DRAWS)
def test_a_card_leaves_the_deck_at_once_and_stays_face_down(window, table, name, kind):
    local, held = undelayed(window, name, kind), table(name, kind)
    user, record = held.user, Record(held.user)
    deck = user.scene.panel.shape.deck.centre
    held.click()
    _, at, _, _ = drawn(user, "kobold/card-back")[-1]
    assert math.dist(at, deck) > 50
    user.wait(2)
    assert (record.playback.beat, record.sounds) == (None, ["card-draw"])
    before = [at for _, at, _, _ in drawn(user, "kobold/card-back")[-1:]]
    held.answer()
    user.app.frame(0)
    assert [at for _, at, _, _ in drawn(user, "kobold/card-back")[-1:]] == before
    record.to_the_end()
    assert (record.told, record.sounds[1:]) == (local.told, local.sounds)


def test_with_reduced_motion_the_die_comes_to_rest_on_its_corner(table):
    held = table("race", "roll move", settings={"reduced_motion": True})
    held.click()
    held.user.wait(2)
    assert [name for name, *_ in drawn(held.user, "kobold/die-")] == ["kobold/die-unrolled"]
    assert not held.user.scene.poll_idle()


def test_the_log_and_the_screen_reader_tell_of_a_move_at_once_and_only_once(table, ear):
    def log():
        return next(art.entries for art in user.pictures() if isinstance(art, Recent))

    held = table("duel", "place", settings={"read_aloud": True})
    user = held.user
    ear.lately()
    held.click()
    (entry,) = log()
    user.until(lambda: user.scene.waiting_words, play=False)
    whole = log()
    placed, *_ = heard = ear.lately().splitlines()
    assert WAITING in heard
    held.answer()
    user.wait(3)
    assert placed not in ear.lately()
    assert log() == whole and whole.count(entry) == 1


def test_the_words_for_a_move_stay_through_a_short_wait(table):
    held = table("duel", "fly")
    user, playback = held.user, held.user.scene.playback
    held.click()
    while playback.beat:
        words = user.words()
        user.tick(())
    assert user.words() == words


def test_a_move_that_the_host_refuses_is_taken_back_and_can_be_made_again(table):
    held = table("duel", "place")
    user, view = held.user, held.user.scene.playback.view
    held.click()
    user.wait(0.3)
    with patch.object(held.driver, "play_for_guest", return_value=False):
        held.answer()
    user.tick(())
    assert user.scene.playback.view == user.scene.pieces.view == view
    assert "The host did not take that move." in user.app.toasts.shown
    user.clicks(make_ready(user, held.move))
    held.answer()
    assert held.driver.step(0).move == held.move


def test_another_move_that_was_made_for_the_guest_is_shown_from_the_true_position(table):
    held = table("duel", "place")
    user, view = held.user, held.user.scene.playback.view
    held.click()
    user.until(lambda: user.scene.playback.unanswered, play=False)
    other = Place(held.move.planet, held.move.aliens[:1])
    assert held.driver.play_for_guest(other)
    held.answer()
    user.tick(())
    assert user.scene.playback.beat.before == view
    assert user.scene.playback.beat.event.aliens == other.aliens
    assert "The computer moved for you" in user.app.toasts.shown


def test_resigning_shows_at_once(table):
    held = table("duel", "place")
    held.user.clicks("pause", "resign", ("resign", 0))
    assert "You resign. Waiting for the host…" in held.user.words()
    assert not held.user.offers("confirm")
