"""What the prompt row says about the picks so far."""

from typing import NamedTuple

from bomba import CAPTAIN
from bomba.legal import MOST_JETTISONED, MOST_PLACED
from bomba.moves import NOTHING, Exchange, Fight, Place, Play, Take
from tabletop.games.duel_words import Wording
from tabletop.language import coloured, mark, tr, trn
from tabletop.ui.paint.lettering import Text
from tabletop.ui.skin import DANGER, GOLD, PATROL, PINK
from tabletop.ui.table.picking import Picks


class Advice(NamedTuple):
    words: Text
    button: str = ""
    summary: Text = ""


def advise(picks: Picks, wording: Wording) -> Advice:
    view, cards = picks.choices.view, picks.choices.rules.cards
    planet = wording.planets[picks.planet].name if picks.planet else ""
    match picks.intent:
        case "effect":
            return _effect(picks, wording, planet)
        case "fight":
            return _fight(picks, wording)
        case "fly":
            words = tr(
                "Pick up to {most} cards to discard, or just press FLY!", most=MOST_JETTISONED
            )
            if picks.cards:
                words = tr("You will discard {cards}.", cards=wording.listed(picks.names))
            return Advice(words, tr("FLY!"), planet)
        case "place" if picks.planet:
            site = view.site(picks.planet)
            total = site.alien_strength + cards.alien_strength(picks.names)
            summary = coloured(
                tr("Aliens {aliens}, planet {planet}"),
                aliens=(str(total), PINK),
                planet=(str(site.strength), PATROL),
            )
            words = trn(
                "Press LAND! to send {count} alien to {planet}.",
                "Press LAND! to send {count} aliens to {planet}.",
                len(picks.cards),
                planet=planet,
            )
            return Advice(words, tr("LAND!"), summary)
        case "place":
            words = tr("Pick up to {most} aliens, and a planet for them.", most=MOST_PLACED)
            return Advice(words, tr("LAND!"), _strength(cards.alien_strength(picks.names), PINK))
        case "take" if picks.ready:
            return Advice(
                tr("Press TAKE! to conquer {planet}.", planet=planet), tr("TAKE!"), planet
            )
        case "take" if _can(picks, Place):
            words = tr("Pick up to {most} aliens to land here.", most=MOST_PLACED)
            return Advice(words, tr("LAND!"), planet)
        case "take":
            return Advice(tr(str(picks.refusal)), tr("TAKE!"), planet)
    return _opening(picks)


def _can(picks: Picks, kind: type) -> bool:
    return any(isinstance(move, kind) for move in picks.choices.moves)


def _strength(strength: int, colour: str) -> Text:
    return coloured(tr("Strength {strength}"), strength=(str(strength), colour))


def _fight(picks: Picks, wording: Wording) -> Advice:
    view, cards = picks.choices.view, picks.choices.rules.cards
    power, needed = cards.firepower(picks.names, view.double), cards.alien_strength(picks.foe_names)
    summary = _strength(power, PATROL)
    if picks.foes:
        summary = coloured(
            tr("Strength {power} against {needed}"),
            power=(str(power), PATROL if power >= needed else DANGER),
            needed=(str(needed), PINK),
        )
    if picks.ready:
        words = tr("Press FIRE! to defeat {aliens}.", aliens=wording.listed(picks.foe_names))
    elif _can(picks, Fight):
        words = tr(str(picks.refusal))
    else:
        most = cards.firepower([card for card in view.hand if card in cards.weapons], view.double)
        words = tr("All your weapons make {most}, too little for any alien here.", most=most)
    return Advice(words, tr("FIRE!"), summary)


def _opening(picks: Picks) -> Advice:
    view = picks.choices.view
    ways = {
        mark("take a full planet"): _can(picks, Take),
        mark("pick weapons to fight"): _can(picks, Fight),
        mark("pick a planet to fly to"): view.active == CAPTAIN,
        mark("pick aliens to land"): _can(picks, Place),
        mark("exchange your hand"): _can(picks, Exchange),
        mark("play a lit card"): _can(picks, Play),
    }
    *first, last = (tr(way) for way, possible in ways.items() if possible)
    words = tr("{some}, or {last}", some=", ".join(first), last=last) if first else last
    boons = {mark("Doubled:"): view.double, mark("Many at once:"): view.multi_fight}
    opening = tr(next((boon for boon, waiting in boons.items() if waiting), mark("Your turn:")))
    spans = (opening, GOLD), (f" {words}.", None)
    return Advice(spans, tr("EXCHANGE"), tr("You hold no aliens")) if picks.ready else Advice(spans)


def _effect(picks: Picks, wording: Wording, planet: str) -> Advice:
    assert picks.effect is not None
    card = wording.cards[picks.trick or picks.choices.view.played[-1]].name
    target, kind = picks.target, picks.effect.kind
    what = wording.cards[target.card].name if target.card else ""
    if kind == "deploy" and target == NOTHING:
        words = tr("Pick an alien to land ({left} to go), or press DONE.", left=picks.effect.amount)
        idle = tr("You have no alien to land.")
        return Advice(words if len(picks.options) > 1 else idle, tr("DONE"), card)
    button = tr("LAND!") if kind == "deploy" else tr("PLAY!")
    if picks.ready:
        purposes = {
            "eagle_to_planet": mark("Press PLAY! to move the Eagle to {planet}."),
            "modify_planet": mark("Press PLAY! to weaken {planet}.")
            if picks.effect.amount < 0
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
    elif kind in ("move_alien", "eliminate") and not what:
        words = tr("Pick one of the lit aliens.")
    elif kind == "deploy" and not what:
        words = tr("Pick an alien from your hand.")
    else:
        words = tr("Pick a planet for {card}.", card=what) if what else tr("Pick a lit planet.")
    return Advice(words, button, card)
