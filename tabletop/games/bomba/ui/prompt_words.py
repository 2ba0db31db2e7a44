"""What the prompt row says about the picks so far."""

from typing import NamedTuple

from bomba import CAPTAIN
from bomba.legal import MOST_JETTISONED, MOST_PLACED
from bomba.moves import NOTHING
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.ui.skin import DANGER, PATROL, PINK
from tabletop.games.bomba.words import Wording
from tabletop.i18n.translate import coloured, mark, tr, trn
from tabletop.ui.paint.typesetting import Text
from tabletop.ui.widgets.skin import GOLD


class Advice(NamedTuple):
    words: Text
    button: str = ""
    summary: Text = ""


def advise(draft: MoveDraft, wording: Wording) -> Advice:
    view, cards = draft.choices.view, draft.choices.rules.cards
    planet = wording.planets[draft.planet].name if draft.planet else ""
    match draft.intent:
        case "effect":
            return _effect(draft, wording, planet)
        case "fight":
            return _fight(draft, wording)
        case "fly":
            words = tr(
                "Pick up to {most} cards to discard, or just press FLY!", most=MOST_JETTISONED
            )
            if draft.cards:
                words = tr("You will discard {cards}.", cards=wording.listed(draft.names))
            return Advice(words, tr("FLY!"), planet)
        case "place" if draft.planet:
            site = view.site(draft.planet)
            total = site.alien_strength + cards.alien_strength(draft.names)
            summary = coloured(
                tr("Aliens {aliens}, planet {planet}"),
                aliens=(str(total), PINK),
                planet=(str(site.strength), PATROL),
            )
            words = trn(
                "Press LAND! to send {count} alien to {planet}.",
                "Press LAND! to send {count} aliens to {planet}.",
                len(draft.cards),
                planet=planet,
            )
            return Advice(words, tr("LAND!"), summary)
        case "place":
            words = tr("Pick up to {most} aliens, and a planet for them.", most=MOST_PLACED)
            return Advice(words, tr("LAND!"), _strength(cards.alien_strength(draft.names), PINK))
        case "take" if draft.ready:
            return Advice(
                tr("Press TAKE! to conquer {planet}.", planet=planet), tr("TAKE!"), planet
            )
        case "take" if draft.choices.landable:
            words = tr("Pick up to {most} aliens to land here.", most=MOST_PLACED)
            return Advice(words, tr("LAND!"), planet)
        case "take":
            return Advice(tr(str(draft.refusal)), tr("TAKE!"), planet)
    return _opening(draft)


def _strength(strength: int, colour: str) -> Text:
    return coloured(tr("Strength {strength}"), strength=(str(strength), colour))


def _fight(draft: MoveDraft, wording: Wording) -> Advice:
    view, cards = draft.choices.view, draft.choices.rules.cards
    power, needed = cards.firepower(draft.names, view.double), cards.alien_strength(draft.foe_names)
    summary = _strength(power, PATROL)
    if draft.foes:
        summary = coloured(
            tr("Strength {power} against {needed}"),
            power=(str(power), PATROL if power >= needed else DANGER),
            needed=(str(needed), PINK),
        )
    if draft.ready:
        words = tr("Press FIRE! to defeat {aliens}.", aliens=wording.listed(draft.foe_names))
    elif draft.choices.beatable:
        words = tr(str(draft.refusal))
    else:
        most = draft.choices.most_firepower
        words = tr("All your weapons make {most}, too little for any alien here.", most=most)
    return Advice(words, tr("FIRE!"), summary)


def _opening(draft: MoveDraft) -> Advice:
    choices, view = draft.choices, draft.choices.view
    ways = {
        mark("take a full planet"): view.active != CAPTAIN and choices.open_planets,
        mark("pick weapons to fight"): choices.beatable,
        mark("pick a planet to fly to"): view.active == CAPTAIN,
        mark("pick aliens to land"): choices.landable,
        mark("exchange your hand"): choices.can_exchange,
        mark("play a lit card"): choices.playable,
    }
    *first, last = (tr(way) for way, possible in ways.items() if possible)
    words = tr("{some}, or {last}", some=", ".join(first), last=last) if first else last
    boons = {mark("Doubled:"): view.double, mark("Many at once:"): view.multi_fight}
    opening = tr(next((boon for boon, waiting in boons.items() if waiting), mark("Your turn:")))
    spans = coloured(tr("{opening} {ways}."), opening=(opening, GOLD), ways=(words, None))
    return Advice(spans, tr("EXCHANGE"), tr("You hold no aliens")) if draft.ready else Advice(spans)


def _effect(draft: MoveDraft, wording: Wording, planet: str) -> Advice:
    assert draft.effect is not None
    card = wording.cards[draft.trick or draft.choices.view.played[-1]].name
    target, kind = draft.target, draft.effect.kind
    what = wording.cards[target.card].name if target.card else ""
    if kind == "deploy" and target == NOTHING:
        words = tr("Pick an alien to land ({left} to go), or press DONE.", left=draft.effect.amount)
        idle = tr("You have no alien to land.")
        return Advice(words if len(draft.options) > 1 else idle, tr("DONE"), card)
    button = tr("LAND!") if kind == "deploy" else tr("PLAY!")
    if draft.ready:
        purposes = {
            "eagle_to_planet": mark("Press PLAY! to move the Eagle to {planet}."),
            "modify_planet": mark("Press PLAY! to weaken {planet}.")
            if draft.effect.amount < 0
            else mark("Press PLAY! to strengthen {planet}."),
            "recover": mark("Press PLAY! to take back {card}."),
            "eliminate": mark("Press PLAY! to defeat {card}."),
            "move_alien": mark("Press PLAY! to move {card} to {planet}."),
            "deploy": mark("Press LAND! to send {card} to {planet}."),
        }
        purpose = purposes.get(kind, mark("Press PLAY! to use this card."))
        words = tr(purpose, card=what, planet=planet)
    elif kind == "recover":
        words = tr("Choose a card from your discard pile.")
    elif what:
        words = tr("Pick a planet for {card}.", card=what)
    else:
        picks = {
            "move_alien": mark("Pick a lit alien to move."),
            "eliminate": mark("Pick a lit alien to defeat."),
            "deploy": mark("Pick an alien from your hand."),
            "modify_planet": mark("Pick a lit planet to weaken.")
            if draft.effect.amount < 0
            else mark("Pick a lit planet to strengthen."),
            "eagle_to_planet": mark("Pick a lit planet for the Eagle."),
        }
        words = tr(picks.get(kind, mark("Pick a lit planet.")))
    return Advice(words, button, card)
