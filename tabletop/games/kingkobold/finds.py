"""What a race brings to a player's collection. Results hold these names, so they never change."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from kingkobold import events
from tabletop.games.kingkobold.deck import KoboldCard
from tabletop.games.kingkobold.files import DECKS
from tabletop.games.kingkobold.kit import RaceKit


@cache
def shipped_cards() -> Mapping[str, KoboldCard]:
    """Those that have a sticker, by their ids."""
    return {card.id: card for card in DECKS.read(DECKS.usual, {}).card}


def sticker_name(card_id: str) -> str:
    return f"sticker {card_id}"


def finds(kit: RaceKit, told: Iterable[events.Event]) -> Iterator[tuple[int, str]]:
    for event in told:
        match event:
            case events.Drew(seat, card):
                yield seat, "cards"
                if _is_shipped(kit.card(card)):
                    yield seat, sticker_name(card)
            case events.FightWon(winner, loser):
                yield from ((winner, "fights"), (loser, "fights"))
            case events.Moved(seat, cause="shortcut"):
                yield seat, "shortcuts"
            case events.FellAsleep(seat):
                yield seat, "naps"
            case events.Rolled(seat, 6):
                yield seat, "sixes"
            case events.RolledTwo(seat, pips):
                yield from [(seat, "sixes")] * pips.count(6)


def _is_shipped(card: KoboldCard) -> bool:
    """A home-made card may have borrowed the id, or the picture too."""
    shipped = shipped_cards().get(card.id)
    parts = "title", "picture", "effects"
    return bool(shipped) and all(getattr(card, part) == getattr(shipped, part) for part in parts)
