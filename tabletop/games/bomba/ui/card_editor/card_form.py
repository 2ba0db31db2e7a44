"""What only the duel's cards have in their form: Strengths, and the star."""

from functools import partial

from tabletop.content.deck_file import Face
from tabletop.games.bomba.deck import AlienCard, PlanetCard, TrickCard, WeaponCard
from tabletop.i18n.translate import tr, trn
from tabletop.screens.workshop.cards import fields
from tabletop.screens.workshop.cards.card_form import CardForm
from tabletop.screens.workshop.cards.edits import becoming
from tabletop.ui.widgets.buttons import Button, Toggle
from tabletop.ui.widgets.labels import Picture
from tabletop.ui.widgets.layout import Row, Widget

SETS = fields.lengths(WeaponCard, "strengths")


def has_own_rules(card: Face) -> bool:
    """They stand in place of the game's words for its effects or abilities."""
    return bool(card.text and (isinstance(card, TrickCard) or getattr(card, "abilities", ())))


class DuelCardForm(CardForm):
    def settings(self, card: Face) -> list[Widget]:
        settings = super().settings(card)
        if isinstance(card, AlienCard | PlanetCard):
            settings.append(self.number(card, "strength", tr("Strength"), first=not settings))
        elif isinstance(card, TrickCard):
            star = Toggle(self.skin, "star", tr("Free action"), card.star, self._flip_star)
            settings.append(Row(Picture("bomba/badge_star", 52), star.sized(310, 76), gap=4))
        return settings

    def _flip_star(self) -> None:
        self.change(("star",), becoming(not getattr(self.deck.card, "star", False)), "star")

    def rows(self, card: Face) -> list[Widget]:
        if not isinstance(card, WeaponCard):
            return [*super().rows(card), *self._way_to_the_games_words(card)]
        further = tr("Each further card adds")
        stepper = self.stepper(card, ("further",), f"{further}: {card.further}", card.further)
        sets = [self._set(card, index).grow() for index in range(len(card.strengths))]
        pairs = (Row(*[*sets[n:], Widget().grow()][:2], gap=8) for n in range(0, len(sets), 2))
        heading = self.label(tr("Strength, when played together"))
        return [heading, *pairs, self.well(self.sentence(further), stepper)]

    def _way_to_the_games_words(self, card: Face) -> list[Widget]:
        clear = partial(self.change, ("text",), becoming(None), "pop")
        label = tr("Use the game's words")
        button = Button(self.skin, "game's words", label, clear, icon="menu/restore", once=True)
        return [Row(button.sized(620, 80))] if has_own_rules(card) else []

    def _set(self, card: WeaponCard, index: int) -> Widget:
        words, strength = trn("{count} card", "{count} cards", index + 1), card.strengths[index]
        stepper = self.stepper(card, ("strengths", index), f"{words}: {strength}", strength)
        return self.well(self.sentence(words), stepper)

    def foot(self, card: Face) -> Widget | None:
        if not isinstance(card, WeaponCard):
            return super().foot(card)
        count = len(card.strengths)
        worth = fields.limits(WeaponCard, "strengths").held(card.strengths[-1] + card.further)
        add = self.adder(tr("Add a larger set"), partial(self.append, "strengths", worth, SETS))
        # Only the largest set can go, as each is known by its place.
        largest = trn("{count} card", "{count} cards", count)
        return Row(add, self.remover("strengths", count - 1, SETS, largest) if count > 1 else None)
