"""The card editor, with how the deck plays along its foot."""

from pathlib import Path

from tabletop.content.deck_file import Face
from tabletop.games.bomba.deck import AlienCard, BombaDeck, PlanetCard
from tabletop.games.bomba.ui.balance_panel import BalancePanel
from tabletop.games.bomba.ui.card_editor.card_form import DuelCardForm, has_own_rules
from tabletop.games.bomba.ui.card_editor.sections import ALIENS, SECTIONS
from tabletop.games.bomba.ui.list_entry import ListEntry
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import tr
from tabletop.screens.workshop.cards.form import Option
from tabletop.screens.workshop.cards.scene import CardEditor
from tabletop.storage.library import Item
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.window.app import App


class DuelCardEditor(CardEditor[BombaDeck]):
    skin = SKIN
    sections, for_photos = SECTIONS, ALIENS
    backdrop = "bomba/background_space"
    columns, padding = 4, 22
    form_type = DuelCardForm

    def __init__(self, app: App, item: Item, photo: Path | None = None) -> None:
        self.balance = BalancePanel(app, self.edit_and_show)
        self._warning = ""
        super().__init__(app, item, photo)

    def study(self, content: BombaDeck) -> None:
        super().study(content)
        if not self.editing:
            self.balance.study(content)
        self._warning = " ".join(f"{w[:1].upper()}{w[1:]}." for w in content.warnings())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.balance.update()

    @property
    def busy(self) -> bool:
        return super().busy or self.balance.busy

    def mark(self, card: Face) -> Option | None:
        verdict = None if isinstance(card, PlanetCard) else self.balance.verdict(card.id)
        return Option(Fitted(verdict.icon), f"{verdict.label}. {verdict.why}") if verdict else None

    def warning(self, card: Face) -> str:
        if self._warning and isinstance(card, AlienCard):
            return self._warning
        return (
            tr("It shows your own Rules, which may not say what it does.")
            if has_own_rules(card)
            else ""
        )

    def beside_new_card(self) -> Widget:
        button = Button(SKIN, "type a list", tr("List"), self._type_a_list, says=tr("Type a list"))
        return button.sized(180)

    def _type_a_list(self) -> None:
        self.form.typing.end()
        if self.file.content:
            self.app.push(
                ListEntry(self.app, self.item.path, self.file.content, self.edit_and_show)
            )

    def foot(self) -> Widget:
        return self.balance.widget()
