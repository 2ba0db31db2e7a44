"""The form for the open card: its words, its numbers and what it does."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from tabletop.base.errors import UserError
from tabletop.base.faults import Place
from tabletop.content.deck_file import Face
from tabletop.i18n.translate import tr
from tabletop.screens.workshop.cards import edits, fields
from tabletop.screens.workshop.cards.controls import Offer, Pick, Round, Stepper
from tabletop.screens.workshop.cards.dialogs import EffectPicker
from tabletop.screens.workshop.cards.edits import Alter
from tabletop.screens.workshop.cards.form import Effects
from tabletop.screens.workshop.cards.open_deck import OpenDeck
from tabletop.screens.workshop.cards.typing_in import Typing
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, grid, space
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.window.app import App

LABEL_WIDTH = 190
MOST_IN_SIGHT = 8  # So few offers lie in the form itself. More have a dialog.
GROUP = Pill("#8a7f9a50", 22)  # Behind pictures of which one is chosen.
END = 1 << 30  # A list is scrolled no further than it goes.


class CardForm:
    """A game's own adds to `settings` and `rows`. `changed` is told of each change."""

    def __init__(self, app: App, skin: Skin, deck: OpenDeck, changed: Callable[[], None]) -> None:
        self.app, self.skin, self.deck, self._changed = app, skin, deck, changed
        self.typing = Typing(app, skin, deck)
        self.scroll = Scroll()

    def change(self, place: Place, alter: Alter, sound: str = "select") -> None:
        self.typing.end()
        try:
            self.deck.alter(place, alter)
        except UserError as error:
            self.app.sound.play("refuse")
            self.app.toasts.post(str(error))
        else:
            self.app.sound.play(sound)
            self._changed()

    def append(self, key: str, item: Any, lengths: fields.Limits) -> None:
        self.change((key,), edits.with_item(item, lengths), "pop")
        self.scroll.first = END

    def remover(self, key: str, index: int, lengths: fields.Limits, about: str) -> Widget:
        remove = partial(self.change, (key,), edits.without_item(index, lengths), "discard")
        faint = len(getattr(self.deck.card, key)) <= lengths.least
        says = tr("Remove: {what}", what=about)
        return Round(("take off", index), "menu/close", remove, says, 60, faint, once=True)

    def stepper(self, owner: Struct, place: Place, about: str, number: int) -> Widget:
        """`owner` is the card or the effect that has the last key of that place."""
        key = next(step for step in reversed(place) if isinstance(step, str))
        limits = fields.limits(type(owner), key)

        def step(by: int) -> None:
            alter = edits.stepped(by, limits, fields.default(type(owner), key))
            self.change(place, alter, "hop-3" if by > 0 else "hop-back")

        return Stepper(self.skin, place, about, number, limits, step)

    def label(self, words: str) -> Label:
        return Label(words, self.skin.label.but(30), "left")

    def sentence(self, words: str) -> Widget:
        body = self.skin.body
        size = 24 if self.app.settings.large_text else 30
        return Paragraph(words, Style(body.face, size, body.colour, leading=1.08), "left").grow()

    def well(self, *parts: Widget | None) -> Widget:
        return Panel(self.skin.well, Row(*parts, gap=14), (14, 6))

    def number(self, card: Face, key: str, label: str, first: bool = True) -> Widget:
        """The first of a row lines up with the texts."""
        number = getattr(card, key)
        stepper = self.stepper(card, (key,), f"{label}: {number}", number)
        return Row(self.label(label).sized(LABEL_WIDTH * first), stepper, gap=12)

    def settings(self, card: Face) -> list[Widget]:
        """Side by side, under the words."""
        return [self.number(card, "copies", tr("Copies"))] if hasattr(card, "copies") else []

    def rows(self, card: Face) -> list[Widget]:
        """Those that scroll."""
        if not (effects := self.deck.section.effects):
            return []
        rows = [self._effect(effects, *each) for each in enumerate(getattr(card, effects.key))]
        return rows or [self._nothing_yet(effects)]

    def _nothing_yet(self, effects: Effects[Any]) -> Widget:
        """Offers that have a dialog show their icons here, as there is room."""
        icons = []
        for name, effect in effects.offers.items() if len(effects.offers) > MOST_IN_SIGHT else ():
            (icon, words), put = effects.offered(effect), partial(self._put, effects, None, effect)
            icons.append(Round(("icon", name), icon, put, words, 84))
        half = max(1, -(-len(icons) // 2))
        lines = (Row(*icons[first:][:half], gap=6) for first in range(0, len(icons), half))
        pointed_at = self.app.pointer.hovered
        words = next((icon.says for icon in icons if icon.key == pointed_at), tr(effects.if_none))
        caption = Row(self.sentence(words)).sized(height=96)
        return self.well(Column(caption, *lines, gap=6).grow())

    def foot(self, card: Face) -> Widget | None:
        if not (effects := self.deck.section.effects):
            return None
        if len(effects.offers) > MOST_IN_SIGHT:
            if len(getattr(card, effects.key)) >= effects.lengths.most:
                return None
            return self.adder(tr(effects.add), partial(self._pick, effects, None))
        offers = [
            Offer(
                self.skin, ("offer", name), effects.offered(e), partial(self._put, effects, None, e)
            )
            for name, e in effects.offers.items()
        ]
        return Column(self.label(tr(effects.add)), grid(offers, 4, 2, 8).sized(height=284), gap=6)

    def adder(self, label: str, action: Callable[[], None]) -> Widget:
        return Row(Button(self.skin, "add", label, action, icon="menu/plus").sized(520, 84))

    def widget(self, card: Face, too_long: Sequence[str]) -> Widget:
        section = self.deck.section
        texts = [
            self._text(key, label, section.words(card, key), too_long)
            for key, label in section.texts(card, self.typing.key).items()
        ]
        first, *others = self.settings(card)
        return Column(
            *texts,
            Row(first, space(), *others, gap=8).sized(height=76),
            ScrollList("rows", self.scroll, self.rows(card), gap=8).grow(),
            self.foot(card),
            gap=12,
        )

    def _text(self, key: str, label: str, words: str, too_long: Sequence[str]) -> Widget:
        return Row(
            self.label(label).sized(LABEL_WIDTH),
            self.typing.field(key, label, words).sized(height=74).grow(),
            Picture("menu/warning", 52) if words in too_long else None,
            gap=12,
        )

    def _effect(self, effects: Effects[Any], index: int, effect: Struct) -> Widget:
        (icon, words), place = effects.shown(effect), (effects.key, index)
        change = partial(self._pick, effects, index)
        top: list[Widget] = [
            Round(("change", index), icon, change, tr("Change: {what}", what=words), 76),
            self.sentence(words),
        ]
        steppers = [
            self.stepper(effect, (*place, key), words, getattr(effect, key))
            for key in fields.numbers(type(effect))
        ]
        remover = self.remover(effects.key, index, effects.lengths, words)
        choices = [
            Panel(
                GROUP,
                Row(*(self._option(effects, effect, (*place, key), v) for v in values), gap=4),
                4,
            )
            for key, values in effects.options(effect).items()
        ]
        if not choices:
            return self.well(*top, *steppers, remover)
        lines = Row(*top, remover, gap=14), Row(*choices, space(), *steppers, gap=18)
        return self.well(Column(*lines, gap=6).grow())

    def _option(self, effects: Effects[Any], effect: Struct, place: Place, value: str) -> Widget:
        key = str(place[-1])
        spot: Hashable = place, value
        choose = partial(self.change, place, edits.becoming(value))
        return Pick(spot, effects.option(key, value), getattr(effect, key) == value, choose)

    def _pick(self, effects: Effects[Any], index: int | None) -> None:
        self.typing.end()
        self.app.push(
            EffectPicker(self.app, self.skin, effects, partial(self._put, effects, index))
        )

    def _put(self, effects: Effects[Any], index: int | None, effect: Struct) -> None:
        written = fields.as_written(effect)
        has = getattr(self.deck.card, effects.key, ())
        if index is None and has and (growth := effects.growth(has[-1], effect)):
            (key, by), kind = growth, type(effect)
            alter = edits.stepped(by, fields.limits(kind, key), fields.default(kind, key))
            self.change((effects.key, len(has) - 1, key), alter, "hop-3")
            self.scroll.first = END
        elif index is None:
            self.append(effects.key, written, effects.lengths)
        else:
            self.change((effects.key, index), edits.becoming(written), "pop")
