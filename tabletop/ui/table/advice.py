"""What the prompt row says about the picks so far."""

from typing import NamedTuple

from bomba import CAPTAIN
from bomba.legal import MOST_JETTISONED, MOST_PLACED
from bomba.moves import NOTHING, Exchange, Fight, Place, Play, Take
from tabletop.games.duel_words import Wording, counted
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
            power = cards.firepower(picks.names, view.double)
            summary = _against(power, cards.alien_strength(picks.foe_names) if picks.foes else None)
            if picks.ready:
                return Advice(
                    f"Click FIRE! to defeat {wording.listed(picks.foe_names)}.", "FIRE!", summary
                )
            if not _can(picks, Fight):
                held = [card for card in view.hand if card in cards.weapons]
                most = cards.firepower(held, view.double)
                return Advice(
                    f"All your weapons make {most}, too little for any alien here.",
                    "FIRE!",
                    summary,
                )
            return Advice(str(picks.refusal), "FIRE!", summary)
        case "fly":
            words = (
                f"You may pick up to {MOST_JETTISONED} cards to discard on the way. Then click FLY!"
            )
            if picks.cards:
                words = f"You will discard {wording.listed(picks.names)}."
            return Advice(words, "FLY!", f"Fly to {planet}")
        case "place" if picks.planet:
            site = view.site(picks.planet)
            total = site.alien_strength + cards.alien_strength(picks.names)
            summary = (
                ("Aliens ", None),
                (str(total), PINK),
                (", planet ", None),
                (str(site.strength), PATROL),
            )
            return Advice(
                f"Click LAND! to send {counted(len(picks.cards), 'alien')} to {planet}.",
                "LAND!",
                summary,
            )
        case "place":
            summary = ("Strength ", None), (str(cards.alien_strength(picks.names)), PINK)
            return Advice(
                f"Pick up to {MOST_PLACED} aliens, and click a planet for them.", "LAND!", summary
            )
        case "take" if picks.ready:
            return Advice(f"Click TAKE! to conquer {planet}.", "TAKE!", planet)
        case "take" if _can(picks, Place):
            return Advice(f"Pick up to {MOST_PLACED} aliens to land here.", "LAND!", planet)
        case "take":
            return Advice(str(picks.refusal), "TAKE!", planet)
    return _opening(picks)


def _can(picks: Picks, kind: type) -> bool:
    return any(isinstance(move, kind) for move in picks.choices.moves)


def _against(power: int, strength: int | None) -> Text:
    if strength is None:
        return ("Strength ", None), (str(power), PATROL)
    colour = PATROL if power >= strength else DANGER
    return ("Strength ", None), (str(power), colour), (" against ", None), (str(strength), PINK)


def _opening(picks: Picks) -> Advice:
    captain = picks.choices.view.active == CAPTAIN
    ways = {
        "click a full planet to take it": _can(picks, Take),
        "pick weapons to fight": _can(picks, Fight),
        "click a planet to fly there": captain,
        "pick aliens to land on a planet": _can(picks, Place),
        "exchange your hand": _can(picks, Exchange),
        "play a lit card": _can(picks, Play),
    }
    *first, last = (way for way, possible in ways.items() if possible)
    words = f"{', '.join(first)}, or {last}." if first else f"{last}."
    view = picks.choices.view
    boons = {"Next card or weapon ×2: ": view.double, "Fight many at once: ": view.multi_fight}
    opening = next((boon for boon, waiting in boons.items() if waiting), "Your turn: ")
    button = "EXCHANGE" if picks.ready else ""
    return Advice(((opening, GOLD), (words, None)), button, "You hold no aliens" if button else "")


def _effect(picks: Picks, wording: Wording, planet: str) -> Advice:
    assert picks.effect is not None
    card = wording.cards[picks.trick or picks.choices.view.played[-1]].name
    target, kind = picks.target, picks.effect.kind
    what = f"the {wording.cards[target.card].name}" if target.card else ""
    if kind == "deploy" and target == NOTHING:
        words = f"Pick an alien to land ({picks.effect.amount} to go), or click DONE."
        return Advice(
            words if len(picks.options) > 1 else "You have no alien to land.", "DONE", card
        )
    button = "LAND!" if kind == "deploy" else "PLAY!"
    if picks.ready:
        purposes = {
            "eagle_to_planet": f"move the Eagle to {planet}",
            "modify_planet": f"{'weaken' if picks.effect.amount < 0 else 'strengthen'} {planet}",
            "recover": f"take back {what}",
            "eliminate": f"defeat {what}",
            "move_alien": f"move {what} to {planet}",
            "deploy": f"send {what} to {planet}",
        }
        return Advice(f"Click {button} to {purposes.get(kind, 'use this card')}.", button, card)
    if kind == "recover":
        return Advice("Choose a card from your discard pile.", button, card)
    if kind in ("move_alien", "eliminate") and not what:
        return Advice("Click one of the lit aliens.", button, card)
    if kind == "deploy" and not what:
        return Advice("Pick an alien from your hand.", button, card)
    return Advice(f"Click a planet for {what}." if what else "Click a lit planet.", button, card)
