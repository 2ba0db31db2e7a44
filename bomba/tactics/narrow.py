"""Cuts a huge position down to the cards that matter most, so that a search of it is cheap.

What is legal in the smaller position is legal in the whole one. No position of the shipped deck
is large enough to be cut.
"""

from collections.abc import Sequence

from bomba.cards import CAPTAIN, SULTAN, Cards, EffectKind, Trick
from bomba.fights import best_sets
from bomba.legal import LARGE_HAND, LARGE_PILE, MANY_ALIENS
from bomba.sample import MOST_EFFECTS, effects_played
from bomba.state import Marker, State
from bomba.strength import guards, landed_strength
from bomba.tactics.hand_value import KEEP_VALUE, UNSEEN
from bomba.targets import first_raw_targets

MANY_KINDS = 12  # On the planets, or to take back from a discard pile.
MANY_MARKERS = 8
TRICKS_KEPT, ALIENS_KEPT, WEAPONS_KEPT = 4, 5, 5
MOST_WEAPONS_KEPT = 120  # While fewer would not defeat the aliens on the table.
LAST_DRAW = MOST_EFFECTS * 2 // 3  # So that the turn has room for the cards that were drawn.


def narrow(cards: Cards, state: State) -> bool:
    """Cut the state down in place. Returns whether it had a hand or a crowd to cut."""
    crowds = [alien for site in state.sites.values() for alien in site.aliens]
    cut = len(crowds) > MANY_ALIENS or len(set(crowds)) > MANY_KINDS
    for planet, site in state.sites.items():
        if cut or len(site.markers) > MANY_MARKERS:
            _narrow_site(cards, state, planet)
        site.traps = site.traps[:MANY_MARKERS]
    for seat, hand in enumerate(state.hands):
        if len(hand) > LARGE_HAND:
            state.hands[seat], cut = _best_of_hand(cards, state, seat), True
            state.show(seat, ())
        del state.decks[seat][:-LARGE_PILE]
        own, pile = (cards.aliens if seat == SULTAN else cards.weapons), state.discards[seat]
        if len(pile) > LARGE_PILE or (len(own) > MANY_KINDS < len(own.keys() & pile)):
            state.discards[seat] = _best_of_kind(cards, state, seat, pile) or pile[:1]
    if state.played and (effects := effects_played(cards, state)) >= LAST_DRAW:
        del state.played[:-MOST_EFFECTS]
        state.hands[state.active] = [
            card
            for card in state.hands[state.active]
            if card not in cards.tricks
            or (effects < MOST_EFFECTS and cards.tricks[card].effects[0].kind != "draw")
        ]
    del state.planet_deck[:-LARGE_PILE]
    return cut


def _narrow_site(cards: Cards, state: State, planet: str) -> None:
    """Keeps the aliens of the cheapest wins, and the strongest. A marker stands for the rest."""
    site, printed = state.sites[planet], cards.planets[planet].strength
    landed = landed_strength(cards, planet, site.aliens)
    ranked = sorted(
        guards(cards, site.aliens) or site.aliens, key=cards.toughness_on(planet).__getitem__
    )
    species = set(state.trophies)
    new = [alien for alien in dict.fromkeys(ranked) if alien not in species]
    to_slay = cards.goal.aliens - len(state.trophies)
    kept = ranked[:to_slay] + ranked[to_slay:][-2:]
    kept += [alien for alien in new if alien == cards.goal.defeat and alien not in kept]
    site.aliens = kept + [a for a in new[: cards.goal.species - len(species)] if a not in kept]
    left_out = landed - landed_strength(cards, planet, site.aliens)
    marked = sum([marker.strength for marker in site.markers])
    if left_out:
        marked = max(1, printed + marked) - printed - left_out
    site.markers = (Marker(UNSEEN, marked),)


def _best_of_hand(cards: Cards, state: State, seat: int) -> list[str]:
    hand = state.hands[seat]
    unseen = [UNSEEN] * min(hand.count(UNSEEN), LARGE_HAND)
    best: dict[EffectKind, Trick] = {}  # One for each first effect, so that they differ in use.
    for card in sorted(cards.tricks.keys() & hand):
        trick = cards.tricks[card]
        rival = best.setdefault(trick.effects[0].kind, trick)
        if _force(trick, seat) > _force(rival, seat):
            best[trick.effects[0].kind] = trick

    def use(trick: Trick) -> tuple[bool, bool, bool, float]:
        kind = trick.effects[0].kind
        playable = seat != state.active or bool(first_raw_targets(cards, state, trick))
        return playable, trick.star, kind in ("draw", "multi_fight"), KEEP_VALUE[kind]

    tricks = sorted(best.values(), key=use)[-TRICKS_KEPT:]
    return [trick.id for trick in tricks] + _best_of_kind(cards, state, seat, hand) + unseen


def _force(trick: Trick, seat: int) -> tuple[bool, int]:
    first = trick.effects[0]
    weakens = seat == SULTAN and first.kind == "modify_planet"
    return trick.star, -first.amount if weakens else first.amount


def _best_of_kind(cards: Cards, state: State, seat: int, pile: Sequence[str]) -> list[str]:
    """The Sultan's strongest aliens, or the Captain's weapons that do most for their number."""
    if seat == SULTAN:
        aliens = sorted(filter(cards.aliens.__contains__, pile))
        return sorted(aliens, key=lambda alien: cards.aliens[alien].strength)[-ALIENS_KEPT:]
    sets = best_sets(cards, filter(cards.weapons.__contains__, pile))
    ranked = sorted([(-cards.weapons[kind].strength(n) / n, kind) for kind, n in sets.items()])
    in_hand = pile is state.hands[seat]
    needed = _firepower_wanted(cards, state) if in_hand else 0
    kept: list[str] = []
    for _, kind in ranked:
        if len(kept) >= (MOST_WEAPONS_KEPT if needed > 0 else WEAPONS_KEPT):
            break
        kept += [kind] * sets[kind]
        needed -= cards.weapons[kind].strength(sets[kind])
    return kept[: MOST_WEAPONS_KEPT if in_hand else LARGE_PILE]


def _firepower_wanted(cards: Cards, state: State) -> int:
    held = [cards.tricks[card] for card in cards.tricks.keys() & state.hands[CAPTAIN]]
    several = state.multi_fight or any(t.effects[0].kind == "multi_fight" for t in held)
    wanted = 0
    for planet, site in state.sites.items():
        crowd = list(map(cards.toughness_on(planet).__getitem__, site.aliens))
        at_once = several or cards.constants[planet].multi_fight
        wanted = max(wanted, sum(crowd) if at_once else max(crowd, default=0))
    return wanted
