"""What makes a turn better than another, on whichever side."""

from collections import Counter
from collections.abc import Iterator

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Play
from bomba.tactics.ability_value import worth
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.advice.comparison import CLEAR_ODDS, Comparison, Difference, odds
from tabletop.games.bomba.advice.outlook import Outlook, without
from tabletop.i18n.translate import tr, trn

ABILITY_WEIGHT = 2.2  # For each point of Strength that one is worth.


def differences(both: Comparison) -> Iterator[Difference]:
    for find in (_endgame, _abilities, _opponents_hand, _taken_back, _free_gains, _cards_kept):
        yield from find(both)


def _endgame(both: Comparison) -> Iterator[Difference]:
    mine, other, rival = both.mine.prospect, both.other.prospect, both.rival
    if not (mine and other):
        return
    if (gain := other.loses - mine.loses) >= CLEAR_ODDS:
        point = tr("Your risk of losing next turn is then {odds}", odds=odds(mine.loses))
        contrast = tr("{other} makes it {odds}", other=rival, odds=odds(other.loses))
        yield Difference(60 * gain, point, contrast)
    if (gain := mine.wins_now - other.wins_now) >= CLEAR_ODDS:
        point = tr("Your chance to win this turn is then {odds}", odds=odds(mine.wins_now))
        contrast = tr("{other} makes it {odds}", other=rival, odds=odds(other.wins_now))
        yield Difference(80 * gain, point, contrast)
    elif (gain := mine.wins - other.wins) >= CLEAR_ODDS:
        point = tr("Your chance to win on your next turn is then {odds}", odds=odds(mine.wins))
        contrast = tr("{other} makes it {odds}", other=rival, odds=odds(other.wins))
        yield Difference(40 * gain, point, contrast)


def _fired_only_in(line: Outlook, other: Outlook) -> Iterator[events.Triggered]:
    shared = Counter(fired.ability for fired in other.all(events.Triggered))
    for fired in line.all(events.Triggered):
        shared[fired.ability] -= 1
        if shared[fired.ability] < 0:
            yield fired


def _abilities(both: Comparison) -> Iterator[Difference]:
    side = 1 if both.view.active == SULTAN else -1
    for line, beside in ((both.mine, both.other), (both.other, both.mine)):
        for fired in _fired_only_in(line, beside):
            gain = side * ABILITY_WEIGHT * worth((fired.ability,), fired.ability.when)
            name, rule = both.owner(fired), ability_rule(fired.ability, not fired.alien).rstrip(".")
            if line is both.mine and gain > 0:
                point = tr("This sets off {name} ({rule})", name=name, rule=rule)
                aside = tr(
                    "{other} would miss out on {name} ({rule})",
                    other=both.rival,
                    name=name,
                    rule=rule,
                )
                yield Difference(gain, point, "", aside)
            elif line is both.other and gain < 0:
                contrast = tr(
                    "{other} would set off {name} ({rule})", other=both.rival, name=name, rule=rule
                )
                yield Difference(-gain, "", contrast)


def _first_card(both: Comparison) -> set[str]:
    """The kinds of its effects, if only this line plays it. Later cards get hints of their own."""
    first = both.mine.moves[0]
    if not isinstance(first, Play) or first.card not in without(
        both.mine.played, both.other.played
    ):
        return set()
    return {effect.kind for effect in both.cards.tricks[first.card].effects}


def _opponents_hand(both: Comparison) -> Iterator[Difference]:
    mine, seat, kinds = both.mine, both.view.active, _first_card(both)
    forced = [e for e in mine.all(events.Discarded) if e.reason == "forced" and e.seat != seat]
    if "discard" in kinds and forced:
        held, lost = both.view.hand_sizes[1 - seat], len(forced[0].cards)
        if seat == SULTAN:
            point = tr(
                "The Captain loses {count} of his {held} cards, which may break a set of weapons",
                count=lost,
                held=held,
            )
        else:
            point = tr(
                "The Sultan loses {count} of his {held} cards, so he may have less to land",
                count=lost,
                held=held,
            )
        yield Difference(4.5, point)
    if "reveal" in kinds and (shown := sum(len(e.cards) for e in mine.all(events.Revealed))):
        yield Difference(1, tr("You get to see {count} of your opponent's cards", count=shown))


def _taken_back(both: Comparison) -> Iterator[Difference]:
    mine, other, seat = both.mine, both.other, both.view.active
    back = [e.card for e in mine.all(events.Recovered) if e.seat == seat and e.card in mine.kept]
    if not set(back) & set(without(mine.kept, other.kept)):
        return
    point = tr("This takes back {cards} for a later turn", cards=both.listed(back))
    if seat == CAPTAIN and mine.firepower > other.firepower:
        point = tr(
            "Taking back {cards} leaves firepower {firepower} in your hand",
            cards=both.listed(back),
            firepower=mine.firepower,
        )
    yield Difference(3.4, point)


def _free_gains(both: Comparison) -> Iterator[Difference]:
    mine, other, kinds = both.mine, both.other, _first_card(both)
    if {"draw", "deploy"} <= kinds and mine.is_open:
        point = trn(
            "You draw {count} card first, and can then land aliens on any planets",
            "You draw {count} cards first, and can then land aliens on any planets",
            mine.drawn,
        )
        yield Difference(5, point)
    elif "deploy" in kinds and mine.action != mine.moves[0] and mine.landings == other.landings:
        yield Difference(3, tr("This lands without using your action"))
    elif "draw" in kinds and mine.drawn > other.drawn:
        point = trn("This draws {count} card in all", "This draws {count} cards in all", mine.drawn)
        yield Difference(3, point)
    elif kinds and other.moves and mine.drawn > other.drawn and mine.action == other.action:
        card = both.card(mine.played[0])
        weight = 3 if mine.sites == other.sites else 0.5  # If it changes nothing else.
        yield Difference(weight, tr("Playing {card} now makes room for a fresh card", card=card))


def _cards_kept(both: Comparison) -> Iterator[Difference]:
    mine, other = both.mine, both.other
    spent = [card for card in without(other.played, mine.played) if card in mine.kept]
    if spent and len(other.played) > len(mine.played):
        contrast = tr("{card} is worth more kept for later", card=both.card(spent[0]))
        yield Difference(2.8, "", contrast)
