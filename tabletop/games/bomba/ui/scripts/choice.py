"""Which script shows an event."""

from collections.abc import Mapping
from typing import NamedTuple

from bomba import events
from bomba.view import View
from tabletop.games.bomba.ui.cards import CardFace
from tabletop.games.bomba.ui.scripts import (
    after_hours_hands,
    after_hours_patrol,
    after_hours_sultan,
    any_card,
    traps,
    usual_patrol,
    usual_sultan,
)
from tabletop.games.bomba.ui.scripts.keys import Script
from tabletop.screens.match.playback import Beat

# By the card's picture, so that a home-made card that borrows one moves like it too.
BY_PICTURE = {
    **usual_patrol.SCRIPTS,
    **usual_sultan.SCRIPTS,
    **after_hours_hands.SCRIPTS,
    **after_hours_patrol.SCRIPTS,
    **after_hours_sultan.SCRIPTS,
    **traps.SCRIPTS,
}
# The event that shows each effect. One that only waits for a later move shows as it is played.
EVENT_OF: dict[str, type[events.Event]] = {
    "multi_fight": events.Played,
    "double": events.Played,
    "power": events.Played,
    "eagle_to_planet": events.EagleMoved,
    "eagle_to_space": events.EagleMoved,
    "draw": events.Drew,
    "recover": events.Recovered,
    "discard": events.Discarded,
    "move_alien": events.AlienMoved,
    "eliminate": events.Eliminated,
    "modify_planet": events.Marked,
    "deploy": events.Placed,
    "reveal": events.Revealed,
    "trap": events.TrapSet,
    "send_back": events.SentBack,
}


class CardScript(NamedTuple):
    card: CardFace
    script: Script


def script_for(beat: Beat[events.Event, View], faces: Mapping[str, CardFace]) -> CardScript | None:
    """None unless the event is a special card's doing."""
    if (card := _cause(beat)) is None:
        return None
    scripts = BY_PICTURE.get(faces[card].picture, [])
    # The stand-in for being played is only for a card that has nothing else to show.
    if not isinstance(beat.event, events.Played) or all(
        EVENT_OF[effect.kind] is events.Played for effect in beat.after.pending
    ):
        scripts = [*scripts, *any_card.SCRIPTS]
    fitting = (script for script in scripts if isinstance(beat.event, script.event))
    return next((CardScript(faces[card], script) for script in fitting), None)


def _cause(beat: Beat[events.Event, View]) -> str | None:
    event, first = beat.event, beat
    if beat.previous and isinstance(beat.previous.event, events.Reshuffled):
        first = beat.previous
    match first.previous and first.previous.event:
        case events.TrapSprung(card=card):
            return card
        case events.Triggered():
            return None
    view = beat.after if isinstance(event, events.Played) else first.before
    waiting = any(isinstance(event, EVENT_OF[effect.kind]) for effect in view.pending)
    return view.played[-1] if waiting else None
