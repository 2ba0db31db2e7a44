"""The card editor: the deck's cards, the open one large, and its form."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame

from tabletop.base.change import Edit
from tabletop.content.deck_file import Face
from tabletop.content.new_picture import is_picture
from tabletop.i18n.translate import tr, trn
from tabletop.play.file_kind import Content
from tabletop.screens.common.gallery import CardArt
from tabletop.screens.workshop.cards.card_form import CardForm
from tabletop.screens.workshop.cards.card_grid import CardGrid
from tabletop.screens.workshop.cards.controls import Pick
from tabletop.screens.workshop.cards.dialogs import WhichCard
from tabletop.screens.workshop.cards.edits import Picture as NamedOrNew
from tabletop.screens.workshop.cards.form import Option, Section
from tabletop.screens.workshop.cards.open_deck import OpenDeck
from tabletop.screens.workshop.editor import EditorScene, Then
from tabletop.screens.workshop.pictures.chooser import PictureChooser
from tabletop.storage.library import Item
from tabletop.ui.input.keys import ENTER
from tabletop.ui.input.text_editor import TextEditor
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.cut_text import cut_short
from tabletop.ui.paint.easing import bounce, span
from tabletop.ui.paint.shapes import Cropped, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import beginning_of
from tabletop.ui.window.app import App

LIST_WIDTH, CARD_WIDTH, GAP = 550, 470, 12
BOUNCE_SECONDS, CUT_OFF_SECONDS = 0.3, 10
# The deck that was last left and its open card, for coming back from a trial game.
_left_at: WeakKeyDictionary[App, tuple[Path, Section, int]] = WeakKeyDictionary()


class CardEditor(EditorScene[Content]):
    skin: Skin
    sections: Sequence[Section]
    for_photos: Section  # Where a photo goes that comes with no card.
    backdrop: str
    columns: int
    padding: float  # Within the skin's panel.
    form_type: type[CardForm] = CardForm

    def __init__(self, app: App, item: Item, photo: Path | None = None) -> None:
        self.deck = OpenDeck(self.sections, self.edit)
        self.form = self.form_type(app, self.skin, self.deck, self._bounce)
        self.grid = CardGrid(self.deck, self.columns, self._open_card, self.mark).grow()
        if (left := _left_at.get(app)) and left[0] == item.path:
            self.deck.open(*left[1:])
        self._photo = photo
        self._cut_off = False  # The card went while she typed, so her Enter is not meant for Play.
        self._bounced = -BOUNCE_SECONDS
        self._measured: tuple[object, list[str]] = None, []
        super().__init__(app, item)

    def mark(self, card: Face) -> Option | None:
        """What is worth knowing about a card of the open section."""
        return None

    def warning(self, card: Face) -> str:
        """About that card, or the deck while it is open."""
        return ""

    def beside_new_card(self) -> Widget | None:
        return None

    def foot(self) -> Widget | None:
        """Under all else. Its height must be fixed."""
        return None

    def card_to_try(self) -> str | None:
        card = self.deck.card
        return card.id if card else None

    @property
    def editor(self) -> TextEditor | None:  # type: ignore[override]
        return self.form.typing.editor if self.file.content is not None else None

    def study(self, content: Content) -> None:
        before, typing = self.deck.open_id, self.form.typing
        followed = self.deck.study(content, settled=not self.editing)
        moved = self.deck.open_id != before
        if moved and typing.editor and not followed:
            self._cut_off = True
            self.app.toasts.post(tr("That card is no longer in the deck."))
        if followed or moved:
            typing.drop()
            self._bounce()
        if moved:
            self.form.scroll.first = 0
        typing.follow_the_file()

    def edit_and_show(self, edit: Edit, then: Then | None = None) -> None:
        """Opens the card that it adds or changes."""
        self.deck.follows = True
        self.edit(edit, then=then)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._cut_off = self._cut_off and self.app.now - self._bounced < CUT_OFF_SECONDS
        self.form.typing.update()
        if self._photo and self.file.content is not None and self.app.scene is self:
            photo, self._photo = self._photo, None
            self._photo_for_a_new_card(self.for_photos, photo)

    def undo(self) -> None:
        self.form.typing.end()
        self.deck.follows = True
        super().undo()

    def redo(self) -> None:
        self.form.typing.end()
        self.deck.follows = True
        super().redo()

    def leave(self) -> None:
        self.form.typing.end()
        _left_at[self.app] = self.item.path, self.deck.section, self.deck.number
        super().leave()

    def on_blank_click(self) -> None:
        self.form.typing.end()

    def handle_event(self, event: pygame.Event) -> bool:
        """Enter and Esc leave a text. A gamepad's Enter opens the keypad for it."""
        key = event.dict.get("key")
        entered = key in ENTER and not self.app.controls.keyless
        if (self.editor or self._cut_off) and (entered or key == pygame.K_ESCAPE):
            self.form.typing.end()
            self._cut_off = False
            return True
        return super().handle_event(event)

    def take_dropped(self, path: Path) -> bool:
        if self.file.content is None or not is_picture(path):
            return False
        self.form.typing.end()
        section, card = self.deck.section, self.deck.card
        for_new = partial(self._photo_for_a_new_card, section, path)
        if card is None:
            for_new()
        else:
            for_this = partial(self._choose_picture, section, card, path)
            face = section.face(card, self.deck.number)
            self.app.push(WhichCard(self.app, face, for_this, for_new))
        return True

    def aloud(self, stage: Stage) -> list[str]:
        card = self.deck.card if self.file.content is not None else None
        if card is None or self.editor:
            return [] if card else stage.reading()
        face = self.deck.section.face(card, self.deck.number)
        copies = getattr(card, "copies", None)
        count = trn("{count} copy.", "{count} copies.", copies) if copies else ""
        return [face.aloud, count, self._note(card, face).words]

    def _bounce(self) -> None:
        self._bounced = self.app.now

    def _open_card(self, number: int, section: Section | None = None) -> None:
        self.form.typing.end()
        self.form.scroll.first = 0
        self.deck.open(section or self.deck.section, number)
        self.app.sound.play("card-flip")
        self._bounce()

    def _act(self, action: Callable[[], None], sound: str) -> None:
        self.form.typing.end()
        self.app.sound.play(sound)
        action()

    def _chooser(
        self,
        section: Section,
        then: Callable[[NamedOrNew], None],
        photo: Path | None,
        own: bytes | None,
    ) -> None:
        self.form.typing.end()
        chooser = partial(
            PictureChooser,
            self.app,
            then,
            shape=section.picture_shape,
            clear=section.picture_is_clear,
            photo=photo,
            begin_from=own,
        )
        self.app.when_read(section.pictures, lambda ours: self.app.push(chooser(ours=ours)))

    def _choose_picture(self, section: Section, card: Face, photo: Path | None = None) -> None:
        then = partial(self.deck.set_picture, section, card.id)
        self._chooser(section, then, photo, self.file.album.get(card.picture or ""))

    def _photo_for_a_new_card(self, section: Section, photo: Path) -> None:
        self._chooser(section, partial(self.deck.add, section), photo, None)

    def draw_work(self, stage: Stage, area: Box) -> None:
        stage.fill(Cropped(self.backdrop), stage.bleed)
        card, skin = self.deck.card, self.skin
        form: Widget
        if card is None:
            empty = Paragraph(tr("There are no cards of this kind yet."), skin.body.but(36))
            middle, form = Widget(), Column(Picture(self.deck.section.icon, 200), empty)
        else:
            face = self.deck.section.face(card, self.deck.number)
            middle, form = (
                self._large(card, face),
                self.form.widget(card, self._too_long(face)),
            )
        columns = Row(
            Panel(skin.panel, self._list(), self.padding).sized(LIST_WIDTH),
            middle.sized(CARD_WIDTH),
            Panel(skin.panel, form, self.padding).grow(),
            gap=GAP,
        )
        Column(columns.grow(), self.foot(), gap=8).draw(stage, area.inset(GAP, 10))

    def _list(self) -> Widget:
        deck = self.deck
        tabs = [
            Pick(
                ("section", section.key),
                Option(section.icon, tr(section.title)),
                section is deck.section,
                partial(self._open_card, 0, section),
                92,
            )
            for section in self.sections
        ]
        add = partial(self._act, lambda: deck.add(deck.section), "card-draw")
        new = Button(
            self.skin,
            "new card",
            tr("New card"),
            add,
            primary=True,
            icon="menu/plus",
            pointed_at=not deck.count,
        )
        return Column(
            Row(*tabs, gap=8) if len(tabs) > 1 else None,
            Custom(self._heading).sized(height=46),
            self.grid,
            Row(new.grow(), self.beside_new_card(), gap=8),
            gap=8,
        )

    def _heading(self, stage: Stage, box: Box) -> None:
        """It names the small card that is pointed at."""
        deck, style = self.deck, self.skin.label.but(32)
        count = trn("{count} card", "{count} cards", deck.copies)
        words = f"{tr(deck.section.title)}: {deck.copies}" if len(self.sections) > 1 else count
        if self.grid.pointed_at:
            words = beginning_of(stage, self.grid.pointed_at.name, style, box.w)
        stage.text(words, style, box.centre, box.w)

    def _too_long(self, face: CardArt) -> list[str]:
        if self._measured[0] != (key := (face, self.app.cache.large_text)):
            self._measured = key, cut_short(self.app.cache, face)
        return self._measured[1]

    def _note(self, card: Face, face: CardArt) -> Option:
        if self._too_long(face):
            return Option("menu/warning", tr("Too many words to fit on the card."))
        if warning := self.warning(card):
            return Option("menu/warning", warning)
        hint = Option("menu/camera", tr("Click the picture to change it."))
        return self.mark(card) or hint

    def _large(self, card: Face, face: CardArt) -> Widget:
        deck, (icon, words) = self.deck, self._note(card, face)
        large = self.app.settings.large_text
        style = Style("bold", 20 if large else 25, WHITE, leading=1.05)
        note = Row(Picture(icon, 52), Paragraph(words, style, "left").grow(), gap=10)
        copy = partial(self._act, deck.copy, "card-draw")
        remove = partial(self._act, deck.remove, "discard")
        buttons = (
            Button(self.skin, "copy card", tr("Copy"), copy, icon="menu/copy", narrowest=220),
            Button(
                self.skin,
                "remove card",
                tr("Remove"),
                remove,
                icon="menu/bin",
                once=True,
                narrowest=220,
            ),
        )
        return Column(
            Custom(partial(self._draw_card, card, face)).grow(),
            Panel(Pill(f"{NIGHT}e0", 22), note, (12, 2)).sized(height=136 if large else 112),
            Row(*(button.sized(height=80) for button in buttons), gap=6),
            gap=10,
        )

    def _draw_card(self, card: Face, face: CardArt, stage: Stage, box: Box) -> None:
        scale = min((box.w - 10) / face.size[0], (box.h - 10) / face.size[1])
        place = Box.around(box.centre, face.size[0] * scale, face.size[1] * scale)
        share = span(self.app.now, self._bounced, self._bounced + BOUNCE_SECONDS)
        stage.image(
            face,
            place.at(place.w / 2, place.h / 2 - 22 * bounce(share, 1) * stage.life),
            place.size,
        )
        frame = place.part(*(side * scale for side in self.deck.section.picture_on(face, stage)))
        choose = partial(self._choose_picture, self.deck.section, card)
        press = stage.with_sound("click", choose)
        if hover := stage.hot("picture", frame, press, says=tr("Change the picture")):
            stage.fill(Pill("#ffffff20", 20, GOLD, 6), frame)
        stage.image("menu/camera", frame.at(frame.w - 26, 30), 76, 1 + 0.12 * hover)
