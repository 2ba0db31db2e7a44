"""A King Kobold deck, as its TOML file and a save hold it."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, field

import kingkobold
from tabletop.content.deck_file import (
    Copies,
    Face,
    Strict,
    limit_size,
    read_deck,
    refuse_same_ids,
)
from tabletop.content.pictures import Album
from tabletop.i18n.translate import tr


class _Effect(Strict, tag_field="kind"):
    def for_engine(self) -> kingkobold.Effect:
        kind: Any = self.__struct_config__.tag
        return kingkobold.Effect(kind, getattr(self, "squares", 0))


class Move(_Effect, tag="move"):
    squares: Annotated[int, Meta(ge=-10_000, le=10_000)]


class LeaderBack(_Effect, tag="leader_back"):
    squares: Annotated[int, Meta(ge=1, le=10_000)]


class RollAgain(_Effect, tag="roll_again"):
    pass


class MissTurn(_Effect, tag="miss_turn"):
    pass


class Swap(_Effect, tag="swap"):
    pass


class NextStar(_Effect, tag="next_star"):
    pass


Effect = Move | LeaderBack | RollAgain | MissTurn | Swap | NextStar


class KoboldCard(Face, kw_only=True):
    copies: Copies = 1
    effects: Annotated[list[Effect], Meta(max_length=20)] = field(default_factory=list)

    def for_engine(self) -> kingkobold.Card:
        effects = tuple(effect.for_engine() for effect in self.effects)
        return kingkobold.Card(self.id, effects, self.copies)


class KoboldDeck(Strict):
    card: Annotated[list[KoboldCard], Meta(min_length=1)]

    def __post_init__(self) -> None:
        limit_size(card.copies for card in self.card)
        refuse_same_ids(self.card)

    def summary(self) -> str:
        copies = sum(card.copies for card in self.card)
        return tr(
            "a King Kobold deck (cards: {copies}, different: {card})",
            copies=copies,
            card=len(self.card),
        )


def load_kobold_deck(path: Path, album: Album) -> KoboldDeck:
    return read_deck(path, KoboldDeck, lambda deck: deck.card, album)
