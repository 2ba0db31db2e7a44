"""The cards that a typed name may mean: the deck's own, and then the shipped ones."""

import re
from collections.abc import Iterator, Sequence

from tabletop.base.paths import shipped
from tabletop.base.spelling import folded
from tabletop.content.deck_file import Words
from tabletop.games.bomba.card_list.rows import KINDS, Kind
from tabletop.games.bomba.deck import SETS, BombaCard, BombaDeck, Eagle, PlanetCard, load_bomba_deck

AnyCard = BombaCard | PlanetCard


def shipped_decks() -> list[BombaDeck]:
    return [load_bomba_deck(shipped(name), {}) for name in SETS.values()]


def name_key(name: str) -> str:
    """The same with any capitals, accents, spaces and stops."""
    return re.sub(r"[\s\u0300-\u036f.,/'\u2019-]", "", folded(name)).replace("ł", "l") or name


def _keys(owner: AnyCard | Eagle) -> Iterator[str]:
    title: Words = owner.title
    return map(name_key, [owner.name, *([title] if isinstance(title, str) else title.values())])


class KnownCards:
    def __init__(self, deck: BombaDeck, others: Sequence[BombaDeck]) -> None:
        self.deck = deck
        self._cards: dict[str, dict[Kind, tuple[AnyCard, bool]]] = {}
        for each in (deck, *others):
            for kind in KINDS:
                for card in getattr(each, kind):
                    for key in _keys(card):
                        self._cards.setdefault(key, {}).setdefault(kind, (card, each is deck))
        self._eagles = {key for each in (deck, *others) for key in _keys(each.eagle)}

    def named(self, name: str) -> dict[Kind, tuple[AnyCard, bool]]:
        """Each with whether it is the deck's own. "Rifles" finds the Rifle."""
        key = name_key(name)
        return self._cards.get(key) or self._cards.get(key.removesuffix("s"), {})

    def is_eagle(self, name: str) -> bool:
        return name_key(name) in self._eagles

    def knows(self, name: str) -> bool:
        return bool(self.named(name)) or self.is_eagle(name)
