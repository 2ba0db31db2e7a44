"""How long each event of a duel is shown, and how it sounds."""

from collections.abc import Mapping
from typing import NamedTuple

from bomba import CAPTAIN, SULTAN, events
from tabletop.games.bomba.ui.cards import CardFace
from tabletop.screens.match.playback import Timing

# Shares of a fight: the weapons are laid, then fired, and then the trophies are carried off.
FIRING, CARRYING = 0.3, 0.76


class Arm(NamedTuple):
    missile: str
    blast: str
    sound: str
    lob: float  # How high it is thrown. A bolt flies straight.


# Found by the card's picture, so that a home-made card that borrows one sounds like it too.
ARMS = {
    "bomba/weapon_rifle": Arm("bomba/fx_bolt", "bomba/fx_blast_rifle", "rifle", 0),
    "bomba/weapon_grenade": Arm("bomba/fx_grenade", "bomba/fx_blast_grenade", "grenade", 130),
    "bomba/weapon_dynamite": Arm("bomba/fx_dynamite", "bomba/fx_blast_dynamite", "dynamite", 170),
}
OTHER_ARM = Arm("bomba/fx_bolt", "bomba/fx_blast", "rifle", 0)


def salvos(fought: events.Fought, faces: Mapping[str, CardFace]) -> list[tuple[Arm, float, float]]:
    """One for each kind of weapon: when it is fired, and when it hits."""
    arms = list(dict.fromkeys(ARMS.get(faces[card].picture, OTHER_ARM) for card in fought.weapons))
    step = 0.14 / max(1, len(arms) - 1)
    starts = [FIRING + step * index for index in range(len(arms))]
    return [(arm, start, start + 0.16) for arm, start in zip(arms, starts, strict=True)]


def timing(event: events.Event, viewer: int | None, faces: Mapping[str, CardFace]) -> Timing:
    """What the other side does takes longer, as it is news."""
    match event:
        case events.TurnBegan(seat):
            return Timing(0.3, [(0, "bomba-turn")] if seat == viewer else [])
        case events.Drew(_, count):
            seconds = 0.45 + 0.09 * count
            return Timing(seconds, [(0.09 * card / seconds, "card-draw") for card in range(count)])
        case events.Reshuffled():
            return Timing(0.8, [(0, "shuffle")])
        case events.Discarded(seat, _, reason):
            return Timing(0.6 if seat == viewer and reason != "forced" else 1.7, [(0, "discard")])
        case events.Cleared():
            return Timing(0.4, [(0.6, "card-place")])
        case events.Placed():
            return Timing(0.8 if viewer == SULTAN else 1.4, [(0.25, "alien-drop")])
        case events.Took():
            return Timing(2.4, [(0.1, "capture"), (0.92, "trophy")])
        case events.PlanetRevealed():
            return Timing(0.8, [(0, "card-flip")])
        case events.EagleMoved(_, _, end):
            return Timing(0.9, [(0, "fly" if end else "tow")])
        case events.Fought():
            shots = [
                (hit if arm.lob else fired, arm.sound) for arm, fired, hit in salvos(event, faces)
            ]
            return Timing(
                2.0 if viewer == CAPTAIN else 2.8, [(0, "card-place"), *shots, (0.94, "trophy")]
            )
        case events.Played(seat, _, doubled):
            sounds = [(0, "card-place"), *([(0.3, "power-up")] if doubled else [])]
            return Timing(0.5 if seat == viewer else 2.2, sounds)
        case events.Recovered(seat):
            return Timing(0.6 if seat == viewer else 1.6, [(0, "recover")])
        case events.AlienMoved():
            return Timing(1.1, [(0, "alien-move")])
        case events.Eliminated():
            return Timing(1.8, [(0.3, "piano"), (0.94, "trophy")])
        case events.Marked(strength=strength):
            return Timing(1.1, [(0.3, "marker-up" if strength >= 0 else "marker-down")])
        case events.Ended():
            return Timing(1.0)
