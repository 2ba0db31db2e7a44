"""Writes a position as a puzzle's file, laid out for a person to read and change."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from bomba.goal import Goal
from bomba.state import OWN_ABILITY, WINNER
from bomba.view import SiteView, View
from tabletop.content.deck_file import Words
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.missions.form import SEATS, GoalForm
from tabletop.games.bomba.missions.position_form import AT_RANDOM, OWN_SIGN

LONGEST_LINE = 100


def puzzle_text(
    view: View,
    goal: Goal,
    title: Words,
    deck: BombaDeck | str,
    *,
    story: Words = "",
    ending: Words = "",
    draws: Sequence[str] = (),
) -> str:
    """The view is the player's, as his turn begins. The deck is a set's name, or is written whole.

    The goal's last turn is counted as the view counts turns. Of the opponent's hand, the file
    names only what the view shows.
    """
    import tomlkit  # Late, as only the keeping of a puzzle needs it.

    side = next(side for side, seat in SEATS.items() if seat == view.active)
    words = {"kind": "puzzle", "title": title, "side": side, "story": story, "ending": ending}
    tables = {
        "goal": _goal(view, goal),
        "deck": {"set": deck if isinstance(deck, str) else "none"},
        "position": _position(view, draws),
    }
    cards = {} if isinstance(deck, str) else msgspec.to_builtins(deck)
    document = tomlkit.document()
    _fill(document, _given(words))
    for key, values in (tables | cards).items():
        if isinstance(values, dict):
            document[key] = _fill(tomlkit.table(), values)
        else:
            document[key] = tomlkit.aot()
            for card in values:
                document[key].append(_fill(tomlkit.table(), card))
    return tomlkit.dumps(document)


def _goal(view: View, goal: Goal) -> dict[str, Any]:
    turns = (goal.last_turn - view.turns) // 2 + 1
    survives = WINNER.get(goal.out_of_time) == view.active
    deadline = {"survive" if survives else "within": turns}
    form = GoalForm(goal.planets, goal.aliens, goal.species, goal.take, goal.defeat, **deadline)
    return dict(msgspec.to_builtins(form))


def _position(view: View, draws: Sequence[str]) -> dict[str, Any]:
    opponent = 1 - view.active
    shown = sorted(view.shown[opponent])
    hands = {
        "hand": view.hand,
        "opponent_hand": shown + [AT_RANDOM] * (view.hand_sizes[opponent] - len(shown)),
    }
    table = {
        "planets": [_site(site) for site in sorted(view.sites, key=lambda site: site.slot)],
        "eagle": view.eagle,
        "taken": view.taken,
        "trophies": view.trophies,
        "discards": [card for pile in view.discards for card in pile],
        "draws": draws,
    }
    return hands | _given(table)


def _site(site: SiteView) -> dict[str, Any]:
    markers = [OWN_SIGN if marker.card == OWN_ABILITY else marker.card for marker in site.markers]
    signs = markers + [trap.card for trap in site.traps]
    return _given({"id": site.planet, "aliens": site.aliens, "signs": signs})


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _fill(table: Any, values: Mapping[str, Any]) -> Any:
    for key, value in values.items():
        table[key] = item = _inline(value)
        if isinstance(value, list | tuple) and len(f"{key} = {item.as_string()}") > LONGEST_LINE:
            item.multiline(True)
    return table


def _inline(value: Any) -> Any:
    import tomlkit

    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(inner) for key, inner in value.items()})
        # tomlkit leaves no space inside the braces, as the game's own files have.
        return tomlkit.value(f"{{ {table.as_string()[1:-1]} }}")
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return tomlkit.item(value)
