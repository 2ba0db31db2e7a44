"""The sentence on what a keen player would query: cards dropped, weapons spent, aliens held."""

from bomba import events
from bomba.moves import NOTHING, Choose, Fight, Fly, Place, Play
from bomba.strength import most_landing, toughness
from bomba.tactics.prospects import hand_firepower
from tabletop.games.bomba.advice.comparison import Comparison
from tabletop.games.bomba.advice.outlook import outlook, without
from tabletop.games.bomba.threats import is_last_needed
from tabletop.i18n.translate import tr, trn

MOST_WEAPONS = 12  # In a fight that is searched for overkill.


def cards_kept(both: Comparison, equal: bool) -> str:
    """For two lines that leave the same table, and differ in what they discard or spend."""
    mine, other = both.mine, both.other
    kept, gone = without(mine.kept, other.kept), without(other.kept, mine.kept)
    fight = isinstance(mine.action, Fight)
    if equal and kept and gone:
        return tr(
            "It hardly matters whether you keep {kept} or {cards}.",
            kept=both.listed(kept),
            cards=both.listed(gone),
        )
    if not kept:
        return _gone(both, gone, fight, equal)
    cards = both.listed(kept)
    if mine.firepower > other.firepower:
        return tr(
            "Keep {cards}: your hand then has firepower {more} before the draw, not {less}.",
            cards=cards,
            more=mine.firepower,
            less=other.firepower,
        )
    if equal:
        return tr("It hardly matters whether you keep {cards}.", cards=cards)
    if gone:
        return tr(
            "Keep {kept} rather than {cards}, as the likelier to be of use.",
            kept=cards,
            cards=both.listed(gone),
        )
    if mine.drawn >= other.drawn:
        return tr("Keep {cards}: you draw just as many cards either way.", cards=cards)
    if all(card in both.cards.weapons for card in kept):
        return tr("Keep {cards}, which your draw may build into a set.", cards=cards)
    return tr("Keep {cards}, worth more than a fresh card.", cards=cards)


def _gone(both: Comparison, gone: list[str], fight: bool, equal: bool) -> str:
    cards, fresh = both.listed(gone), both.mine.drawn - both.other.drawn
    if fight and fresh > 0:
        return _overkill_words(cards)
    if equal or fresh <= 0:
        return tr("It hardly matters whether you keep {cards}.", cards=cards)
    return _dropped(both, gone, fresh)


def _overkill_words(cards: str) -> str:
    return tr("The overkill is on purpose: it swaps {cards} for a fresh draw.", cards=cards)


def _dropped(both: Comparison, gone: list[str], fresh: int) -> str:
    mine, cards = both.mine, both.listed(gone)
    if cards != both.wording.listed(gone) and not without(both.view.hand, [*mine.kept, *gone]):
        cards = tr("the picked cards")
    weapons = all(card in both.cards.weapons for card in gone)
    held = hand_firepower(both.cards, [*mine.kept, *gone])
    needed = min(mine.targets(mine.end.eagle).values(), default=0)
    if held < needed and both.cards.weapons.keys() & gone:
        return tr(
            "Drop {cards} and draw afresh, as your firepower of {firepower} beats nobody there.",
            cards=cards,
            firepower=held,
        )
    if weapons and held == mine.firepower:
        return trn(
            "Drop {cards} for {count} fresh card: you lose no firepower.",
            "Drop {cards} for {count} fresh cards: you lose no firepower.",
            fresh,
            cards=cards,
        )
    return trn(
        "Drop {cards}: {count} fresh card is likelier to help.",
        "Drop {cards}: {count} fresh cards are likelier to help.",
        fresh,
        cards=cards,
    )


def about_the_move(both: Comparison) -> str:
    """What needs explaining in the move itself, whichever is the next best."""
    match both.mine.moves[0]:
        case Fly(_, discards) if discards and both.mine.drawn:
            return _dropped(both, list(discards), min(len(discards), both.mine.drawn))
        case Fight() as fight:
            return _overkill(both, fight)
        case Place(planet, aliens):
            room = len(aliens) < most_landing(both.cards, planet)
            return _sprung(both) or (_held_back(both, planet) if room else "")
        case Choose(target) if target == NOTHING:
            return _held_back(both, None) or tr("You have no more aliens to land.")
        case Choose() | Play():
            return _sprung(both)
    return ""


def draw_kept(both: Comparison) -> str:
    """A free draw looks as if it should always be played."""
    mine, tricks = both.mine, both.cards.tricks
    stars = [tricks[card] for card in mine.kept if card in tricks and tricks[card].star]
    draws = [trick.id for trick in stars if trick.effects[0].kind == "draw"]
    if mine.is_open or len(mine.moves) > 1 or not (draws and mine.drawn):
        return ""
    return tr("Keep {card} for later: this turn brings a draw anyway.", card=both.card(draws[0]))


def _overkill(both: Comparison, fight: Fight) -> str:
    view, cards = both.view, both.cards
    needed, laid = (
        toughness(cards, view.eagle or "", fight.aliens) - view.power,
        list(fight.weapons),
    )
    weakest_first = sorted(laid, key=lambda weapon: cards.weapons[weapon].strength(1))
    for weapon in weakest_first if len(laid) <= MOST_WEAPONS else ():
        fewer = without(laid, [weapon])
        if fewer and cards.firepower(fewer, view.double) >= needed:
            laid = fewer
    spare = without(fight.weapons, laid)
    lean = outlook(cards, view, [Fight(fight.aliens, tuple(sorted(laid)))])
    return _overkill_words(both.listed(spare)) if both.mine.drawn > lean.drawn else ""


def _sprung(both: Comparison) -> str:
    if not (sprung := both.mine.all(events.TrapSprung)):
        return ""
    return tr("{alien} falls to the trap, which clears the way.", alien=both.card(sprung[0].alien))


def _held_back(both: Comparison, planet: str | None) -> str:
    """Of the aliens that could have landed there too, or anywhere."""
    mine, cards = both.mine, both.cards
    rest = [card for card in without(both.view.hand, mine.landed) if card in cards.aliens]
    # The main sentence speaks of those that the other line adds.
    added = without(both.other.landed, mine.landed) if mine.lands_part_of(both.other) else []
    if not (held := without(rest, added)):
        return ""

    def named(aliens: list[str]) -> str:
        return tr("the rest") if len(aliens) == len(rest) > 1 else both.listed(aliens)

    if planet:
        site, weakest = mine.sites[planet], min(mine.targets(planet).values(), default=0)
        if caught := [a for a in held if any(cards.strongest([a], t.strength) for t in site.traps)]:
            return tr("Hold back {aliens}, because of the trap.", aliens=named(caught))
        if site.can_be_taken and not is_last_needed(both.view, planet):
            return tr("Save {aliens} for the next planet.", aliens=named(held))
        soft = [alien for alien in held if toughness(cards, planet, [alien]) < weakest]
        if soft and cards.guards.isdisjoint([*site.aliens, *soft]):
            return tr("Hold back {aliens}: easy prey for the Captain there.", aliens=named(soft))
        if planet in mine.fillable and not set(mine.landed) <= set(mine.end.species):
            return tr(
                "Hold back {aliens} for the landing that fills the planet.", aliens=named(held)
            )
    offered = {alien for site in mine.sites.values() for alien in site.aliens}
    if fresh := [alien for alien in held if alien not in offered and alien not in mine.end.species]:
        return tr(
            "Hold back {aliens}, to offer the Captain fewer new species.", aliens=named(fresh)
        )
    return tr("Hold back {aliens}: in your hand, aliens can't be shot.", aliens=named(held))
