"""Whatever is changed in a real game's messages, a guest refuses it or draws it."""

from collections import defaultdict
from copy import deepcopy
from functools import cache
from random import Random

import pytest

from tabletop.base.paths import shipped
from tabletop.games.bomba.deck import SETS
from tabletop.play.game import game_named
from tabletop.play.match import Match
from tabletop.screens.network.lobby import seat_row
from tabletop.session.session import new_session, resume_session
from tabletop.storage import save_folder
from tabletop.storage.results import read_results
from tests.support.told_games import Hearer, Recording, said, under_other_rules

MOVES = 4
NUMBERS = -1, 0, 1, 2, 3, 6, 7, 99, 1000, -100_000, 100_000, 999_999_999, 2**63, 10**30, 1e-9, 0.5
TEXTS = "", " ", "\0\n\x1b[2J", "../../settings.json", "{name} %s", "W" * 100, "x" * 5000, "\u202e"


@cache
def kit_of(name, variant):
    game = game_named(name)
    if name == "bomba":
        return game.load_kit(deck=shipped(SETS["after_hours" if variant else "usual"]))
    kit = game.load_kit(shipped("maps/little-meadow.tmx"))
    return game.with_house_rules(kit, dict.fromkeys(game.house_rules, bool(variant)))


def a_few_moves(name, chance, variant=None):
    """From anywhere in a game, and often to its end. Some are told as old ones."""
    game, kit = game_named(name), kit_of(name, chance.randrange(2) if variant is None else variant)
    seat, seed = chance.randrange(2), chance.randrange(1000)
    match = Match.begin(game.rules(kit, 2), seed, game.make_players(kit, ["random"] * 2))
    while match.advance():
        pass
    last = len(match.steps) - 1
    opening = match.state_after(chance.choice([last, chance.randrange(last)]))
    session = new_session(
        game, kit, game.seats(["random"] * 2), seed, opening=opening, later=lambda job: None
    )
    recording = Recording(session, seat)
    for _ in range(MOVES):
        session.match.advance()
    if session.can_be_resigned and chance.random() < 0.5:
        session.resign(chance.randrange(2))
    told = recording.so_far()
    return under_other_rules(told) if chance.random() < 0.5 else told


def places(value, shape=()):
    """Each value's holder and key, with its path but for the places in long lists."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        path = (*shape, key if isinstance(key, str) or len(value) < 7 else 0)
        yield path, value, key
        if isinstance(inner, dict | list):
            yield from places(inner, path)


def changed(value, others, chance):
    """Mostly to something that fits the schema, since all else is refused at once."""
    if value is None or chance.random() < 0.05:
        return chance.choice([None, [], {}, True, 0, 1, "", deepcopy(chance.choice(others))])
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return chance.choice([*NUMBERS, value + 1, value - 1, -value])
    if isinstance(value, list):
        more = value or [chance.choice(others)]
        longer = more * (3000 // len(repr(more)) + 2)
        return chance.choice([[], value[1:], value[:-1], value[::-1], more * 2, longer])
    alike = [other for other in others if type(other) is type(value)]
    if isinstance(value, dict):
        lost = chance.choice([*value, None])
        return chance.choice([{k: v for k, v in value.items() if k != lost}, chance.choice(alike)])
    return chance.choice(TEXTS if chance.random() < 0.3 else alike)


def _name(path):
    return [key for key in path if isinstance(key, str)][-1], isinstance(path[-1], int)


def mutate(told, chance):
    """Returns what it has done."""
    number = chance.choice([1, *range(len(told))])
    if chance.random() < 0.05:
        told.insert(chance.randrange(len(told)), told.pop(number) if number % 2 else told[number])
        return f"message {number} is moved or repeated"
    by_path = defaultdict(list)
    for path, holder, key in places(told[number]):
        by_path[path].append((holder, key))
    part = chance.choice(sorted({path[:2] for path in by_path}, key=str))
    path = chance.choice([path for path in by_path if path[:2] == part])
    holder, key = chance.choice(by_path[path])
    others = [each[at] for spots in by_path.values() for each, at in spots[:20]]
    if chance.random() < 0.5:  # What the same field holds elsewhere is likelier to pass.
        everywhere = (spot for message in told for spot in places(message))
        others = [each[at] for other, each, at in everywhere if _name(other) == _name(path)]
    holder[key] = deepcopy(changed(holder[key], others, chance))
    return f"message {number}, {path}: {holder[key]!r:.200}"


def splice(told, other, chance):
    """Parts of another game's moves, each sound by itself, told as if from an old save."""
    steps, wholes = [m["step"] for m in said(under_other_rules(told), "moved")], said(told, "shown")
    theirs = said(other, "shown") or [m["step"] for m in said(other, "moved")]
    events = [event for each in theirs for event in each["events"] if not is_secret(event)]
    for number, step in enumerate(steps):
        step["events"] = chance.choices(events or [None], k=chance.randrange(5) * bool(events))
        move = chance.choice(
            [each["move"] for each in (*theirs, *wholes) if each["move"]] or [None]
        )
        step["move"] = step["move"] and (move or step["move"])
        if wholes:
            wholes[number].update(events=step["events"], move=step["move"] or move)
    return told


def is_secret(event):
    return event["kind"] == "drew" and "cards" in event


def show(user, guest, told):
    """Each move as it comes, and then the result, the review and the replay."""
    for message in told:
        before = guest.match
        guest.hear([message])
        guest.poll()
        if guest.match is not before:
            user.app.navigate.to_match(guest.match)
    if roster := guest.roster:
        seat_row(roster.game, roster.seats, roster.away)
    if not (match := guest.match):
        return
    table = user.scene
    table.seek(0, match.seat)
    user.until(lambda: table.playback.stopped or user.scene is not table or skip(table), play=False)
    if match.to_act is None:
        user.app.go(result := table.result())
        user.wait(2)
        for _ in result.review.work():
            pass
        user.app.push(result.chart())
    elif table.awaited is not None:
        table.help()
    user.wait(0.5)


def skip(table):
    if (beat := table.playback.beat) and beat.waiting:
        table.playback.dismiss()


@pytest.mark.parametrize(
    ("seeds", "most_shown"),
    [(range(5), 2), pytest.param(range(5, 25), 4, marks=pytest.mark.long)],
)
@pytest.mark.parametrize("name", ["bomba", "kingkobold"])
def test_a_guest_refuses_a_changed_message_or_draws_it(window, brief, name, seeds, most_shown):
    user, refused, shown = window(speed="fast"), 0, 0
    for seed in seeds:
        true, room = a_few_moves(name, chance := Random(seed)), most_shown
        assert Hearer().hear(true) == len(true)
        for _ in range(6 * most_shown):
            told = deepcopy(true)
            said(told, "story")[0]["id"] = f"{chance.getrandbits(48):x}"
            print(seed, mutate(told, chance))  # A failure then shows it.
            guest = Hearer()
            taken = guest.hear(told)
            guest.poll()
            assert guest.refused == ("rubbish" if taken < len(told) else None)
            refused += bool(guest.refused)
            if told != true and not guest.refused and room:
                show(user, Hearer(), told)
                room, shown = room - 1, shown + 1
    assert refused > len(seeds) and shown >= len(seeds)
    assert not read_results()[1]
    for entry in save_folder.entries():
        assert resume_session(entry.path).match.to_act is None


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 30), marks=pytest.mark.long)])
@pytest.mark.parametrize("name", ["bomba", "kingkobold"])
def test_a_guest_draws_old_moves_that_make_no_sense_together(window, brief, name, seeds):
    user = window(speed="fast")
    for seed in seeds:
        chance = Random(seed)
        told = splice(*(a_few_moves(name, chance, seed % 2) for _ in range(2)), chance)
        show(user, guest := Hearer(), told)
        assert guest.refused is None
    assert not read_results()[1]
