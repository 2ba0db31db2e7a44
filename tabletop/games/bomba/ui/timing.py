"""How long each event of a duel is shown, and how it sounds."""

from collections.abc import Mapping

from bomba import CAPTAIN, SULTAN, events
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.ui.arms import salvos
from tabletop.games.bomba.ui.cards import CardFace
from tabletop.games.bomba.ui.pieces import MOST_SHOWN, DuelBeat
from tabletop.games.bomba.ui.scripts.choice import script_for
from tabletop.games.bomba.ui.scripts.keys import Script
from tabletop.screens.match.playback import Timing
from tabletop.ui.paint.easing import mix

CONQUEST_SECONDS, FLEEING_SECONDS = 2.4, 1.2
READING_SECONDS = 2  # For the card that the other side plays.
UNHURRIED = 16  # Events in one move. A wild deck can make thousands, so the later ones speed up.
_ONCE_A_MOVE = events.Took, events.PlanetRevealed, events.TurnBegan, events.Ended


def held_up(event: events.Event, viewer: int | None) -> bool:
    """Whether its cards are news to the viewer, and so are shown large on their way."""
    match event:
        case events.Discarded(seat, _, reason):
            return seat != viewer or reason == "forced"
        case events.Played(seat) | events.Recovered(seat):
            return seat != viewer
    return isinstance(event, events.Fought) and viewer != CAPTAIN


def script_shares(beat: DuelBeat, script: Script) -> tuple[float, float]:
    """When the script begins and ends. It can run while its card is being read."""
    if isinstance(beat.event, events.Played) and held_up(beat.event, beat.after.seat):
        return 0.15, min(1, 0.15 + script.seconds / READING_SECONDS)
    return 0, 1


def beat_timing(beat: DuelBeat, faces: Mapping[str, CardFace]) -> Timing:
    shown = timing(beat.event, beat.after.seat, faces)
    if chosen := script_for(beat, faces):
        shown = _scripted(beat, chosen.script, shown)
    if _said_before(beat):
        shown = shown._replace(seconds=shown.seconds / 2)
    if isinstance(beat.event, _ONCE_A_MOVE):
        return shown
    haste = max(1, (beat.number / UNHURRIED) ** 2)
    sounds = shown.sounds if haste < 4 else ()
    return shown._replace(seconds=shown.seconds / haste, sounds=sounds, skipped=haste > 25)


def _said_before(beat: DuelBeat) -> bool:
    """Whether the same ability has only just fired, as it does when its aliens come in twos."""
    earlier = beat.previous and beat.previous.previous
    return isinstance(beat.event, events.Triggered) and bool(
        earlier and earlier.event == beat.event
    )


def conquest_share(took: events.Took) -> float:
    """The rest is the Eagle's flight."""
    return CONQUEST_SECONDS / (CONQUEST_SECONDS + FLEEING_SECONDS * took.eagle)


def _scripted(beat: DuelBeat, script: Script, usual: Timing) -> Timing:
    if not isinstance(beat.event, events.Played):
        return Timing(script.seconds, script.sounds, lands=script.lands)
    start, end = script_shares(beat, script)
    seconds = max(usual.seconds, script.seconds)
    sounds = [*usual.sounds, *((mix(start, end, share), name) for share, name in script.sounds)]
    return Timing(seconds, sounds, lands=usual.seconds / seconds)


def timing(event: events.Event, viewer: int | None, faces: Mapping[str, CardFace]) -> Timing:
    """What the other side does takes longer, as it is news."""
    news = held_up(event, viewer)
    match event:
        case events.TurnBegan(seat):
            return Timing(0.3, [(0, "bomba-turn")] if seat == viewer else [])
        case events.Drew(_, count):
            cards = range(min(count, MOST_SHOWN))
            seconds = 0.45 + 0.09 * len(cards)
            return Timing(
                seconds, [(0.09 * card / seconds, "card-draw") for card in cards], lands=0
            )
        case events.Reshuffled():
            return Timing(0.8, [(0, "shuffle")])
        case events.Discarded():
            return Timing(1.7 if news else 0.6, [(0, "discard")])
        case events.Cleared():
            return Timing(0.4, [(0.6, "card-place")])
        case events.Placed():
            return Timing(0.8 if viewer == SULTAN else 1.4, [(0.25, "alien-drop")], lands=0.4)
        case events.Took():
            end = conquest_share(event)
            sounds = [(0.1 * end, "capture"), (0.92 * end, "trophy")]
            sounds += [(end, "sulk")] if event.eagle else []
            return Timing(CONQUEST_SECONDS / end, sounds, lands=0.92 * end)
        case events.PlanetRevealed():
            return Timing(0.8, [(0, "card-flip")])
        case events.EagleMoved(_, _, end):
            return Timing(0.9, [(0, "fly" if end else "sulk")])
        case events.Fought():
            shots = [
                (hit if arm.lob else fired, arm.sound) for arm, fired, hit in salvos(event, faces)
            ]
            return Timing(
                2.0 if viewer == CAPTAIN else 2.8, [(0, "card-place"), *shots, (0.94, "trophy")]
            )
        case events.Played(doubled=doubled):
            sounds = [(0, "card-place"), *([(0.3, "power-up")] if doubled else [])]
            return Timing(READING_SECONDS if news else 0.5, sounds, lands=1)
        case events.Recovered():
            return Timing(1.6 if news else 0.6, [(0, "recover")], lands=1)
        case events.AlienMoved():
            return Timing(1.1, [(0, "alien-move")], lands=0.4)
        case events.Eliminated():
            return Timing(1.3, [(0.18, "dynamite"), (0.94, "trophy")])
        case events.Marked(strength=strength):
            return Timing(1.1, [(0.3, "marker-up" if strength >= 0 else "marker-down")], lands=0.8)
        case events.Triggered(_, alien, ability):
            letters = len(ability_rule(ability, alien is None))
            return Timing(min(2.6, 1 + letters / 45), [(0, "power-up" if alien else "star")])
        case events.Revealed(seat):
            return Timing(1.2 if seat == viewer else 1.8, [(0, "card-flip")], lands=1)
        case events.Summoned():
            return Timing(1, [(0, "recover"), (0.4, "alien-drop")], lands=0.45)
        case events.SentBack():
            return Timing(0.9, [(0, "recover")])
        case events.TrapSet():
            return Timing(1.1, [(0.3, "card-place")])
        case events.TrapSprung():
            return Timing(0.8, [(0, "danger")], lands=0)
        case events.Ended():
            return Timing(1.0)
