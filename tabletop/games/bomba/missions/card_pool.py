"""Makes a mission's deck: a set, with cards of the other set and of the mission's own."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from tabletop.base.paths import shipped
from tabletop.base.spelling import did_you_mean, nearest, shortened
from tabletop.content.deck_file import refuse_same_ids
from tabletop.games.bomba.deck import SETS, BombaCard, BombaDeck, Eagle, load_bomba_deck
from tabletop.games.bomba.missions.form import FormError, MissionForm
from tabletop.i18n.translate import mark, tr

SECTIONS = "weapon", "patrol", "alien", "sultan"
SECTIONS_OF_SEAT = ("alien", "sultan"), ("weapon", "patrol")
REWARD_COPIES = 2  # One would seldom be drawn.
NO_PLANET = mark('the deck has no planet "{name}"{hint}')
NO_CARD = mark('the deck has no card "{name}"{hint}')


@cache
def shipped_set(name: str) -> BombaDeck:
    """Shared by all who ask, so never to be changed."""
    return load_bomba_deck(shipped(SETS[name]), {})


def shipped_cards(sections: Iterable[str] = SECTIONS) -> dict[str, tuple[str, BombaCard]]:
    """Each with its section. Of a card that both sets have, the usual one."""
    return _by_id([shipped_set(name) for name in reversed(SETS)], sections)


def _by_id(holders: Iterable[object], sections: Iterable[str]) -> dict[str, Any]:
    pairs = [(holder, section) for holder in holders for section in sections]
    return {card.id: (key, card) for holder, key in pairs for card in getattr(holder, key, ())}


def id_for(typed: str, ids: Collection[str], lacking: str, *place: str | int) -> str:
    """In any letter case, or as a shipped card's title. `lacking` words the mistake."""
    if typed in ids:
        return typed
    titles = _shipped_titles()
    meant = titles.get(_plain(typed))
    if found := next((name for name in ids if _plain(name) == _plain(typed)), None):
        return found
    if meant and meant in ids:
        return meant
    known = {title: name for title, name in titles.items() if name in ids}
    known |= {_plain(name): name for name in ids}
    hint = did_you_mean(known.get(nearest(_plain(typed), known) or ""))
    if meant and place[0] != "rewards" and place[-1] not in ("take", "eagle"):
        hint = tr('; if it belongs here, add "{name}" under [deck]', name=meant)
    raise FormError(tr(lacking, name=shortened(typed.replace("_", "-")), hint=hint), *place)


@cache
def _shipped_titles() -> dict[str, str]:
    """Each card's and planet's id, by itself and by its title in any language."""
    faces = [face for deck in map(shipped_set, SETS) for face in (*deck.cards, *deck.planet)]
    return {
        _plain(name): face.id
        for face in faces
        for name in (
            face.id,
            *([face.title] if isinstance(face.title, str) else face.title.values()),
        )
    }


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def mission_deck(form: MissionForm, base: BombaDeck | None) -> BombaDeck:
    """Raises ValueError, which is a FormError or a CardError if the file has a line for it."""
    refuse_same_ids(card for section in SECTIONS for card in getattr(form, section))
    refuse_same_ids(form.planet)
    wanted = form.deck
    cards = _by_id([base, form], SECTIONS)
    known = shipped_cards() | cards
    for typed, copies in wanted.copies.items():
        name = id_for(
            typed, known, mark('no set has a card "{name}"{hint}'), "deck", "copies", typed
        )
        section, card = known[name]
        cards[name] = section, replace(card, copies=copies)
    planets = {name: card for name, (_, card) in _by_id([base, form], ["planet"]).items()}
    if wanted.planets is not None:
        every = _by_id([*map(shipped_set, SETS), base, form], ["planet"])
        lacking = mark('no set has a planet "{name}"{hint}')
        names = [id_for(typed, every, lacking, "deck", "planets") for typed in wanted.planets]
        planets = {name: every[name][1] for name in [*names, *(own.id for own in form.planet)]}
    for typed, strength in wanted.strengths.items():
        name = id_for(typed, planets, NO_PLANET, "deck", "strengths", typed)
        planets[name] = replace(planets[name], strength=strength)
    eagle = form.eagle or (base or shipped_set("usual")).eagle
    return _deck(eagle, cards, list(planets.values()))


def _deck(eagle: Eagle, cards: Mapping[str, tuple[str, Any]], planets: list[Any]) -> BombaDeck:
    held = [(section, card) for section, card in cards.values() if card.copies]
    sections = {key: [card for section, card in held if section == key] for key in SECTIONS}
    for key in ("weapon", "alien"):
        if not sections[key]:
            raise FormError(tr("the deck needs at least one [[{key}]]", key=key), "deck")
    return BombaDeck(eagle=eagle, planet=planets, **sections)


def with_rewards(deck: BombaDeck, rewards: Iterable[str]) -> BombaDeck:
    cards, known = _by_id([deck], SECTIONS), shipped_cards()
    for name in rewards:
        section, card = cards.get(name) or known[name]
        held = card.copies if name in cards else 0
        cards[name] = section, replace(card, copies=held + REWARD_COPIES)
    return _deck(deck.eagle, cards, deck.planet)


def beyond(deck: BombaDeck, known: Sequence[BombaDeck]) -> tuple[list[str], list[str]]:
    """Its cards and its planets that none of those decks has."""
    cards = {card.id for each in known for card in each.cards}
    planets = {planet.id for each in known for planet in each.planet}
    return (
        [card.id for card in deck.cards if card.id not in cards],
        [planet.id for planet in deck.planet if planet.id not in planets],
    )
