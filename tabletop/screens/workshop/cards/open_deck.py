"""A deck in the editor: which card is open, and how it will be once its edits are saved."""

from collections.abc import Callable, Hashable, Sequence

import msgspec

from tabletop.base.change import Edit
from tabletop.base.errors import UserError
from tabletop.base.faults import Place
from tabletop.content.deck_document import deck_edit
from tabletop.content.deck_file import Face
from tabletop.i18n.translate import tr
from tabletop.screens.workshop.cards import edits
from tabletop.screens.workshop.cards.edits import Alter, Picture, Typed
from tabletop.screens.workshop.cards.form import Section


class OpenDeck:
    """`save` queues an edit, with its key for merging. `study` must be given each result."""

    def __init__(self, sections: Sequence[Section], save: Callable[[Edit, Hashable], None]) -> None:
        self.sections, self.section = sections, sections[0]
        self.number = 0  # Of the open card, in its section.
        self.follows = False  # Until the edits under way are saved, the card they change opens.
        self._queue = save
        self._deck: object = None
        self._copies: dict[Section, int] = {}
        self._drafts: dict[tuple[str, str], Face] = {}  # Cards with edits that are not saved yet.
        self._typed: tuple[Hashable, Typed] | None = None  # The last edit, if it is typing.

    @property
    def count(self) -> int:
        return len(self.section.cards(self._deck))

    @property
    def copies(self) -> int:
        if self.section not in self._copies:
            cards = self.section.cards(self._deck)
            self._copies[self.section] = sum(getattr(card, "copies", 1) for card in cards)
        return self._copies[self.section]

    @property
    def card(self) -> Face | None:
        """None in a section with no cards."""
        return self.card_at(self.number) if self.count else None

    @property
    def open_id(self) -> tuple[str, str] | None:
        card = self.card if self._deck else None
        return (self.section.key, card.id) if card else None

    def card_at(self, number: int) -> Face:
        card = self.section.cards(self._deck)[number]
        return self._drafts.get((self.section.key, card.id), card)

    def open(self, section: Section, number: int = 0) -> None:
        self.section, self.number = section, number

    def study(self, deck: object, settled: bool) -> bool:
        """Says whether it followed an edit to its card. A change from outside opens none."""
        before, was_open, self._deck = self._deck, self.open_id, deck
        news = self._news(before) if before and self.follows else None
        self._copies.clear()
        if settled:
            self._drafts.clear()
            self.follows = False
        if news:
            self.open(*news)
        else:
            ids = [card.id for card in self.section.cards(deck)]
            nearest = max(0, min(self.number, len(ids) - 1))
            self.number = ids.index(was_open[1]) if was_open and was_open[1] in ids else nearest
        return news is not None

    def _news(self, before: object) -> tuple[Section, int] | None:
        """A new card, or else one that has changed."""
        changed = None
        for section in sorted(self.sections, key=lambda each: each is not self.section):
            known = {card.id: card for card in section.cards(before)}
            for number, card in enumerate(section.cards(self._deck)):
                if card.id not in known:
                    return section, number
                if known[card.id] != card and (section.key, card.id) not in self._drafts:
                    changed = changed or (section, number)
        return changed

    def _save(self, edit: Edit, merge: Hashable = None) -> None:
        self._typed = None
        self._queue(edit, merge)

    def _draft(self, place: Place, alter: Alter) -> str:
        """Gives the card's id. Raises UserError if the change can't be made."""
        if (card := self.card) is None:
            raise UserError(tr("That card is no longer in the deck."))
        values = msgspec.to_builtins(card)
        values[place[0]] = edits.altered(values, place, alter)
        kept = {key: value for key, value in values.items() if value is not None}
        try:
            self._drafts[self.section.key, card.id] = msgspec.convert(kept, type(card))
        except msgspec.ValidationError as error:  # Another card opened while a dialog was up.
            raise edits.just_changed() from error
        return card.id

    def alter(self, place: Place, alter: Alter) -> None:
        name = self._draft(place, alter)
        self._save(deck_edit(edits.alter_card, self.section.key, name, place, alter))

    def type(self, key: str, text: str, spell: Hashable) -> None:
        """All that is typed in one `spell` is undone as one."""
        typed = Typed(key, text)
        name = self._draft((key,), typed.shown)
        if not (self._typed and self._typed[0] == spell and self._typed[1].replaced_by(text)):
            self._save(deck_edit(typed.save, self.section.key, name), spell)
            self._typed = spell, typed

    def set_picture(self, section: Section, name: str, picture: Picture) -> None:
        self.follows = True
        self._save(deck_edit(edits.set_picture, section.key, name, picture))

    def add(self, section: Section, picture: Picture | None = None) -> None:
        self.follows = True
        values, numbered = section.new_card(), section.numbers_titles
        self._save(deck_edit(edits.add_card, section.key, values, picture, numbered))

    def copy(self) -> None:
        if card := self.card:
            self.follows, section = True, self.section
            self._save(deck_edit(edits.copy_card, section.key, card.id, section.numbers_titles))

    def remove(self) -> None:
        section = self.section
        if card := self.card:
            why = tr(section.needed, fewest=section.fewest)
            self._save(deck_edit(edits.remove_card, section.key, card.id, section.fewest, why))
