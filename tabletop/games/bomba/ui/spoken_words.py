"""The table in words, for a player who listens. It reads one seat's view, as the screen does."""

from collections.abc import Iterator

from bomba import CAPTAIN, SULTAN, events
from bomba.strength import toughness
from bomba.view import SiteView, View
from tabletop.content.deck_file import in_language
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.deck import BombaFace
from tabletop.games.bomba.family_names import polite
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.preview import preview_of
from tabletop.games.bomba.species import copies_left, rarity
from tabletop.games.bomba.threats import takes_this_turn, wins_if_defeated, wins_if_taken
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.prompt_words import advise
from tabletop.games.bomba.ui.signs import signs_of
from tabletop.games.bomba.ui.site_news import outlook_for
from tabletop.i18n.translate import listed, mark, plain, tr, trn
from tabletop.ui.paint.typesetting import Text

MOST_SPOKEN = 24  # Kinds in one list. Each can still be visited on the table.


def sentences(*parts: str | bool | None) -> str:
    return " ".join(p if p[-1] in ".!?" else f"{p}." for p in parts if isinstance(p, str) and p)


def pick_state(picked: bool, lit: bool) -> str:
    return tr("Picked") if picked else tr("Can be picked") if lit else ""


def story(card: BombaFace) -> str:
    return polite(in_language(card.story))


def species(pieces: Pieces, view: View, name: str) -> str:
    match rarity(pieces.cards, view, name):
        case "rare":
            return trn(
                "Rare new species: {count} left",
                "Rare new species: {count} left",
                copies_left(pieces.cards, view, name),
            )
        case "new":
            return tr("New species")
    return tr("Defeated before")


def alien(pieces: Pieces, view: View, name: str) -> str:
    return sentences(pieces.faces[name].aloud, species(pieces, view, name))


def firepower_needed(pieces: Pieces, planet: str, name: str) -> str:
    """Nothing, where its Strength says as much."""
    needed = toughness(pieces.cards, planet, [name])
    if needed == pieces.cards.aliens[name].strength:
        return ""
    return tr("Weapons of Strength {strength} defeat it here.", strength=needed)


def winning_alien(view: View, name: str) -> str:
    return tr("The Captain wins if he defeats it.") if wins_if_defeated(view, name) else ""


def boost(pieces: Pieces, site: SiteView) -> str:
    more = site.alien_strength - pieces.cards.alien_strength(site.aliens)
    return tr("Boosts add {amount} to the aliens' Strength.", amount=more) if more else ""


def site(pieces: Pieces, view: View, site: SiteView) -> str:
    crowd = pieces.wording.listed(site.aliens, MOST_SPOKEN)
    return sentences(
        tr(
            "Planet {planet}, Strength {strength}",
            planet=_named(pieces, site),
            strength=site.strength,
        ),
        tr("Aliens: {aliens}, Strength {strength}", aliens=crowd, strength=site.alien_strength)
        if crowd
        else tr("No aliens"),
        boost(pieces, site),
        view.eagle == site.planet and tr("The Eagle is here"),
        site.can_be_taken and tr("The Sultan can take it"),
        wins_if_taken(view, site) and tr("That would win him the duel!"),
        *(ability_rule(trait, True) for trait in pieces.cards.planets[site.planet].abilities),
        *(sign.words for sign in signs_of(pieces, view, site)),
    )


def threats(pieces: Pieces, view: View) -> list[str]:
    lines = [
        tr("Match point! The Sultan wins if he takes {planet}.", planet=_named(pieces, each))
        for each in view.sites
        if wins_if_taken(view, each)
    ]
    on_table = dict.fromkeys(alien for each in view.sites for alien in each.aliens)
    if last := [alien for alien in on_table if wins_if_defeated(view, alien)]:
        words = tr("Match point! The Captain wins if he defeats any alien.")
        if len(last) < len(on_table):
            words = tr(
                "Match point! The Captain wins if he defeats one of these: {aliens}.",
                aliens=pieces.wording.listed(last, MOST_SPOKEN),
            )
        lines.append(words)
    return lines


def _named(pieces: Pieces, site: SiteView) -> str:
    return pieces.wording.planets[site.planet].name


def score(view: View, seat: int) -> str:
    if seat == SULTAN:
        return tr(
            "Planets taken: {taken} of {goal}.", taken=len(view.taken), goal=view.goal.planets
        )
    return tr(
        "Aliens defeated: {slain} of {goal}. Species: {species} of {kinds}.",
        slain=len(view.trophies),
        goal=view.goal.aliens,
        species=len(view.species),
        kinds=view.goal.species,
    )


def waiting_power(view: View) -> str:
    return tr("This turn's fight gets {amount} more Strength.", amount=view.power)


def held(view: View, seat: int, name: str) -> str:
    return trn(
        "{name} holds {count} card.",
        "{name} holds {count} cards.",
        view.hand_sizes[seat],
        name=name,
    )


def describe_table(pieces: Pieces, view: View, names: list[str], private: bool) -> list[str]:
    lines = [site(pieces, view, each) for each in sorted(view.sites, key=lambda each: each.slot)]
    lines += threats(pieces, view)
    lines += [waiting_power(view)] if view.power else []
    lines += [tr("The Eagle is in space.")] if view.eagle is None else []
    lines += [score(view, seat) for seat in (SULTAN, CAPTAIN)]
    for seat, name in enumerate(names):
        if seat == view.seat and private and view.hand:
            lines.append(
                tr("Your hand: {cards}.", cards=pieces.wording.listed(view.hand, MOST_SPOKEN))
            )
        else:
            lines.append(held(view, seat, name))
        if shown := view.shown[seat]:
            cards = pieces.wording.listed(shown, MOST_SPOKEN)
            lines.append(tr("Face up in that hand: {cards}.", cards=cards))
    if view.species:
        defeated = listed([pieces.faces[name].title for name in view.species])
        lines.append(tr("Species defeated: {species}.", species=defeated))
    return lines


def news(
    pieces: Pieces,
    event: events.Event,
    after: View,
    names: list[str],
    private: bool,
    deed: Text | None,
) -> str | None:
    match event:
        case events.Drew(_, _, cards) if cards and private:
            return tr("You drew {cards}.", cards=pieces.wording.listed(cards, MOST_SPOKEN))
        case events.Drew(seat, count):
            return trn(
                "{name} drew {count} card.", "{name} drew {count} cards.", count, name=names[seat]
            )
        case events.PlanetRevealed(planet):
            return sentences(tr("A new planet"), site(pieces, after, after.site(planet)))
        case events.Ended(None):
            return tr("The duel is a draw.")
        case (
            events.Placed(planet)
            | events.Marked(planet=planet)
            | events.AlienMoved(end=planet)
            | events.Summoned(planet)
            | events.SentBack(planet=planet)
        ):
            now = after.site(planet)
            totals = tr(
                "Aliens {aliens}, planet {planet}", aliens=now.alien_strength, planet=now.strength
            )
            return sentences(plain(deed or ""), totals)
        case events.Took(eagle=fled):
            in_space = fled and tr("The Eagle is in space.")
            return sentences(plain(deed or ""), in_space, score(after, SULTAN))
        case events.Fought() | events.Eliminated():
            return sentences(plain(deed or ""), score(after, CAPTAIN))
    return plain(deed) if deed else None


def prompt(pieces: Pieces, draft: MoveDraft, private: bool, refusal: str, note: str) -> list[str]:
    """At a shared screen, even what can be done with a hand would give it away."""
    view = draft.choices.view
    lines = threats(pieces, view)
    for each in view.sites:
        if each.can_be_taken and not wins_if_taken(view, each):
            words = mark("The Sultan can take {planet}.")
            if view.active == SULTAN and not takes_this_turn(draft.choices, each.planet):
                words = mark("The Sultan can take {planet} next turn.")
            lines.append(tr(words, planet=_named(pieces, each)))
    if not private:
        return [*lines, tr("Your turn.") if draft.empty else ""]
    advice = advise(draft, pieces.wording)
    hand = (
        tr("Your hand: {cards}.", cards=pieces.wording.listed(view.hand, MOST_SPOKEN))
        if view.hand
        else ""
    )
    said = sentences(plain(advice.summary), *_would_follow(pieces, draft), plain(advice.words))
    return [*lines, hand, note, refusal, said]


def _would_follow(pieces: Pieces, draft: MoveDraft) -> Iterator[str]:
    view, preview = draft.choices.view, preview_of(draft)
    for each in view.sites if preview else ():
        if not (outlook := outlook_for(each, preview, view.active)):
            continue
        parts = [
            tr(words, now=change[0], then=change[1])
            for words, change in (
                (mark("aliens from {now} to {then}"), outlook.aliens),
                (mark("planet from {now} to {then}"), outlook.planet),
            )
            if change
        ]
        yield f"{_named(pieces, each)}: {', '.join(filter(None, [*parts, outlook.verdict]))}"
    if preview and len(set(preview.trophies)) > len(view.species):
        yield tr("New species")
