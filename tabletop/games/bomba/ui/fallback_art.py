"""A picture for a home-made card that has none: a shipped one that suits it, in other colours."""

from functools import cache

from tabletop.content.deck_file import Face
from tabletop.games.bomba.deck import TrickCard
from tabletop.ui.paint.image_loader import shipped_in

BY_EFFECT = {
    "multi_fight": "patrol_mkbewe",
    "double": "patrol_kapitan_dupa",
    "eagle_to_planet": "patrol_dubious_shortcut",
    "eagle_to_space": "sultan_cosmic_tow_truck",
    "draw": "patrol_parcel_from_grandma",
    "recover": "patrol_bottomless_glovebox",
    "discard": "sultan_galactic_customs",
    "move_alien": "sultan_replacement_space_bus",
    "eliminate": "patrol_orbital_piano",
    "modify_planet": "patrol_eternal_roadworks",
    "deploy": "sultan_package_invasion",
    "reveal": "patrol_newspaper",
    "power": "patrol_triple_espresso",
    "trap": "patrol_mousetrap",
    "send_back": "patrol_return_to_sender",
}


def picture_of(card: Face, kind: str, number: int) -> str:
    """By its number among its kind, so that it looks unlike the others."""
    if card.picture:
        return card.picture
    if isinstance(card, TrickCard):
        name = f"bomba/{BY_EFFECT[card.for_engine().effects[0].kind]}"
    else:
        name = _shipped(kind)[number % len(_shipped(kind))]
    return f"{name}~{60 + 30 * (number * 4 % 9)}"


@cache
def _shipped(kind: str) -> list[str]:
    return [name for name in shipped_in("bomba") if name.startswith(f"bomba/{kind}_")]
