"""What the prompt row says about the picks so far."""

from typing import NamedTuple

from bomba import CAPTAIN
from bomba.cards import MOST_JETTISONED, MOST_PLACED
from bomba.moves import NOTHING
from bomba.strength import most_landing
from tabletop.games.bomba.ability_words import signed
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
    cards = draft.choices.rules.cards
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
            words = trn(
                "Press LAND! to send {count} alien to {planet}.",
                "Press LAND! to send {count} aliens to {planet}.",
                len(draft.cards),
                planet=planet,
            )
            return Advice(words, tr("LAND!"), planet)
        case "place":
            words = tr("Pick up to {most} aliens, and a planet for them.", most=MOST_PLACED)
            return Advice(words, tr("LAND!"), _strength(cards.alien_strength(draft.names), PINK))
        case "take" if draft.ready:
            return Advice(
                tr("Press TAKE! to conquer {planet}.", planet=planet), tr("TAKE!"), planet
            )
        case "take" if draft.planet and draft.choices.landable:
            most = most_landing(cards, draft.planet)
            words = tr("Pick up to {most} aliens to land here.", most=most)
            words = words if most > 1 else tr("Pick one alien to land here.")
            return Advice(words, tr("LAND!"), planet)
        case "take":
            return Advice(tr(str(draft.refusal)), tr("TAKE!"), planet)
    return _opening(draft)


def _strength(strength: int, colour: str) -> Text:
    return coloured(tr("Strength {strength}"), strength=(str(strength), colour))


def _fight(draft: MoveDraft, wording: Wording) -> Advice:
    choices = draft.choices
    power, needed = choices.firepower(draft.names), choices.needed_for(draft.foe_names)
    summary = _strength(power, PATROL)
    if draft.foes:
        summary = coloured(
            tr("Strength {power} against {needed}"),
            power=(str(power), PATROL if power >= needed else DANGER),
            needed=(str(needed), PINK),
        )
    words: Text
    if draft.spare:
        words = coloured(
            tr("{overkill} No need for {cards}."),
            overkill=(tr("Overkill!"), GOLD),
            cards=(wording.listed(draft.spare, 3), None),
        )
    elif draft.ready:
        words = tr("Press FIRE! to defeat {aliens}.", aliens=wording.listed(draft.foe_names))
    else:
        words = _why_no_fight(draft, needed)
    return Advice(words, tr("FIRE!"), summary)


def _why_no_fight(draft: MoveDraft, needed: int) -> str:
    choices, most = draft.choices, draft.choices.most_firepower
    if not choices.weapons:
        return tr("A fight needs a weapon, and you hold none.")
    if draft.foes and needed > most:
        return tr(
            "You can make at most {most}, and this fight needs {needed}.", most=most, needed=needed
        )
    if choices.beatable:
        return tr(str(draft.refusal))
    if choices.guards:
        return tr("You can make at most {most}, too little for any guard here.", most=most)
    return tr("You can make at most {most}, too little for any alien here.", most=most)


def _opening(draft: MoveDraft) -> Advice:
    choices, view = draft.choices, draft.choices.view
    ways = {
        mark("take a full planet"): view.active != CAPTAIN and choices.open_planets,
        mark("pick an alien to fight"): choices.beatable,
        mark("pick a planet to fly to"): view.active == CAPTAIN,
        mark("pick aliens to land"): choices.landable,
        mark("exchange your hand"): choices.can_exchange,
        mark("play a lit card"): choices.playable,
    }
    *first, last = (tr(way) for way, possible in ways.items() if possible)
    words = tr("{some}, or {last}", some=", ".join(first), last=last) if first else last
    several = choices.fights_several and (view.multi_fight or len(choices.under_eagle) > 1)
    boons = {
        tr("Doubled"): view.double,
        tr("Many at once"): several,
        tr("Strength {strength}", strength=signed(view.power)): view.power,
    }
    opening = " · ".join(boon for boon, waiting in boons.items() if waiting) or tr("Your turn")
    spans = coloured(tr("{opening}: {ways}."), opening=(opening, GOLD), ways=(words, None))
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
            "reveal": mark("Press PLAY! to look into the other hand."),
            "power": mark("Press PLAY! for {change} Strength in this turn's fight."),
            "trap": mark("Press PLAY! to set a trap on {planet}."),
            "send_back": mark("Press PLAY! to send {card} back to the Sultan's hand.")
            if draft.choices.view.active == CAPTAIN
            else mark("Press PLAY! to take back {card}."),
        }
        purpose = purposes.get(kind, mark("Press PLAY! to use this card."))
        words = tr(purpose, card=what, planet=planet, change=signed(draft.effect.amount))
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
            "trap": mark("Pick a lit planet for the trap."),
            "send_back": mark("Pick a lit alien to send back."),
        }
        words = tr(picks.get(kind, mark("Pick a lit planet.")))
    return Advice(words, button, card)
