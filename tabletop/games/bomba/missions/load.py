"""Reads a mission's or a puzzle's file into a kit."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.base.files import found_from
from tabletop.base.paths import shipped
from tabletop.content.deck_file import CardError, mistake_in, read_deck, read_toml
from tabletop.content.pictures import Album
from tabletop.games.bomba.deck import BombaDeck, load_bomba_deck
from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.games.bomba.missions import card_pool
from tabletop.games.bomba.missions.form import VERSION, FormError, MissionForm
from tabletop.games.bomba.missions.goal_form import goal_of, stars_of
from tabletop.games.bomba.missions.model import Mission, shown
from tabletop.games.bomba.missions.position_form import position_of
from tabletop.i18n.translate import mark, tr
from tabletop.play.mission import Series

CAMPAIGN_FOLDER, PUZZLE_FOLDER = "assets/missions", "assets/puzzles"


class MissionFile(NamedTuple):
    kit: DuelKit
    rewards: list[str]  # The cards to choose from after a win.
    takes_rewards: bool  # Whether those of earlier missions join its deck.

    @property
    def mission(self) -> Mission:
        return mission_of(self.kit)

    def with_rewards(self, cards: Sequence[str]) -> DuelKit:
        if not (cards and self.takes_rewards):
            return self.kit
        deck = card_pool.with_rewards(self.kit.deck, cards)
        return DuelKit(deck, self.kit.pictures, replace(self.mission, added=list(cards)))


def load_mission(path: Path, album: Album | None = None) -> MissionFile:
    """It does not prove a puzzle."""
    album = {} if album is None else album
    form = _form(path, album)
    base = None if form.deck.set == "none" else card_pool.shipped_set(form.deck.set)
    if form.deck.file:
        base = load_bomba_deck(found_from(path.parent, form.deck.file, (".toml",)), album)
    try:
        return _built(path, form, base, album)
    except ValueError as error:
        place = error.place if isinstance(error, FormError) else ("deck",)
        where = error if isinstance(error, CardError) else place
        raise mistake_in(path, MissionForm, where, str(error)) from error


def _form(path: Path, album: Album) -> MissionForm:
    try:
        return read_deck(path, MissionForm, lambda form: [*form.own_cards, form.opponent], album)
    except BadFileError as error:  # The form refuses a higher version, among all else.
        if isinstance(version := read_toml(path).get("version"), int) and version > VERSION:
            raise NewerFileError(path, tr("a newer version of the game wrote this file")) from error
        raise


def _built(path: Path, form: MissionForm, base: BombaDeck | None, album: Album) -> MissionFile:
    if form.opponent.manner != "steady" and form.opponent.level not in ("easy", "normal"):
        words = tr('only an "easy" or a "normal" opponent has a manner')
        raise FormError(words, "opponent", "manner")
    deck = card_pool.mission_deck(form, base)
    cards = deck.for_engine()
    position = position_of(form, cards)
    series, name = place_of(path, form.is_puzzle)
    mission = Mission(
        series=series,
        id=name,
        is_puzzle=form.is_puzzle,
        seat=form.seat,
        title=form.title if shown(form.title).strip() else path.stem,
        story=form.story,
        ending=form.ending,
        opponent=form.opponent,
        goal=goal_of(form, cards, position),
        position=position,
        stars=stars_of(form, cards),
    )
    offered = card_pool.shipped_cards(card_pool.SECTIONS_OF_SEAT[form.seat])
    lacking = mark('no set has a card "{name}" for this side{hint}')
    rewards = [card_pool.id_for(typed, offered, lacking, "rewards") for typed in form.rewards]
    return MissionFile(DuelKit(deck, album, mission), rewards, form.deck.rewards)


def place_of(path: Path, is_puzzle: bool) -> tuple[Series, str]:
    """Its series, and its id there, by which a player's progress is kept."""
    path = path.resolve()
    if path.parent.parent == shipped(CAMPAIGN_FOLDER).resolve():
        return "campaign", f"{path.parent.name}/{path.stem}"
    if path.parent == shipped(PUZZLE_FOLDER).resolve():
        return "puzzle", path.stem
    return "puzzle" if is_puzzle else "own", f"own/{path.stem}"
