"""The table in words, for a player who listens. It reads one seat's view, as the screen does."""

from bomba import CAPTAIN, SULTAN, events
from bomba.cards import ALIENS_TO_WIN, PLANETS_TO_WIN, SPECIES_TO_WIN
from bomba.view import SiteView, View
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.prompt_words import advise
from tabletop.i18n.translate import listed, plain, tr, trn
from tabletop.ui.paint.typesetting import Text

MOST_SPOKEN = 24  # Kinds in one list. Each can still be visited on the table.


def sentences(*parts: str | bool | None) -> str:
    return " ".join(p if p[-1] in ".!?" else f"{p}." for p in parts if isinstance(p, str) and p)


def pick_state(picked: bool, lit: bool) -> str:
    return tr("Picked") if picked else tr("Can be picked") if lit else ""


def alien(pieces: Pieces, view: View, name: str) -> str:
    fresh = name not in view.trophies
    return sentences(
        pieces.faces[name].aloud, tr("New species") if fresh else tr("Defeated before")
    )


def site(pieces: Pieces, view: View, site: SiteView) -> str:
    crowd = pieces.wording.listed(site.aliens, MOST_SPOKEN)
    return sentences(
        tr(
            "Planet {planet}, Strength {strength}",
            planet=pieces.wording.planets[site.planet].name,
            strength=site.strength,
        ),
        tr("Aliens: {aliens}, Strength {strength}", aliens=crowd, strength=site.alien_strength)
        if crowd
        else tr("No aliens"),
        view.eagle == site.planet and tr("The Eagle is here"),
        site.can_be_taken and tr("The Sultan can take it"),
    )


def score(view: View, seat: int) -> str:
    if seat == SULTAN:
        return tr("Planets taken: {taken} of {goal}.", taken=len(view.taken), goal=PLANETS_TO_WIN)
    return tr(
        "Aliens defeated: {slain} of {goal}. Species: {species} of {kinds}.",
        slain=len(view.trophies),
        goal=ALIENS_TO_WIN,
        species=len(view.species),
        kinds=SPECIES_TO_WIN,
    )


def held(view: View, seat: int, name: str) -> str:
    return trn(
        "{name} holds {count} card.",
        "{name} holds {count} cards.",
        view.hand_sizes[seat],
        name=name,
    )


def describe_table(pieces: Pieces, view: View, names: list[str], private: bool) -> list[str]:
    lines = [site(pieces, view, each) for each in sorted(view.sites, key=lambda each: each.slot)]
    lines += [tr("The Eagle is in space.")] if view.eagle is None else []
    lines += [score(view, seat) for seat in (SULTAN, CAPTAIN)]
    for seat, name in enumerate(names):
        if seat == view.seat and private and view.hand:
            lines.append(
                tr("Your hand: {cards}.", cards=pieces.wording.listed(view.hand, MOST_SPOKEN))
            )
        else:
            lines.append(held(view, seat, name))
    if view.species:
        species = listed([pieces.faces[name].title for name in view.species])
        lines.append(tr("Species defeated: {species}.", species=species))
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
        case events.Placed(planet) | events.Marked(planet=planet) | events.AlienMoved(end=planet):
            now = after.site(planet)
            totals = tr(
                "Aliens {aliens}, planet {planet}", aliens=now.alien_strength, planet=now.strength
            )
            return sentences(plain(deed or ""), totals)
        case events.Took():
            return sentences(plain(deed or ""), score(after, SULTAN))
        case events.Fought() | events.Eliminated():
            return sentences(plain(deed or ""), score(after, CAPTAIN))
    return plain(deed) if deed else None


def prompt(pieces: Pieces, draft: MoveDraft, private: bool, refusal: str, note: str) -> list[str]:
    """At a shared screen, even what can be done with a hand would give it away."""
    view = draft.choices.view
    lines = [
        tr("The Sultan can take {planet}.", planet=pieces.wording.planets[each.planet].name)
        for each in view.sites
        if each.can_be_taken
    ]
    if not private:
        return [*lines, tr("Your turn.") if draft.empty else ""]
    advice = advise(draft, pieces.wording)
    hand = (
        tr("Your hand: {cards}.", cards=pieces.wording.listed(view.hand, MOST_SPOKEN))
        if view.hand
        else ""
    )
    return [*lines, hand, note, refusal, sentences(plain(advice.summary), plain(advice.words))]
