"""What a legal move does, up to the next thing that a player must decide."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from bomba import events
from bomba.cards import (
    ALIENS_TO_WIN,
    CAPTAIN,
    PLANETS_TO_WIN,
    SPECIES_TO_WIN,
    SULTAN,
    Cards,
    Effect,
)
from bomba.moves import NOTHING, Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.state import Ending, Marker, Site, State
from bomba.targets import NO_TARGET, raw_targets

FULL_HAND = 5
DRAW_AFTER_ACTION = {SULTAN: 2, CAPTAIN: 3}
MOST_TURNS = 200  # Without a limit, a home-made deck could keep a duel going for ever.
FEW_CARDS = 32  # More are taken from a pile in one pass, and not in one pass each.
WINNER: dict[Ending | None, int] = {"planets": SULTAN, "aliens": CAPTAIN, "species": CAPTAIN}


@dataclass(slots=True)
class Turn:
    cards: Cards
    state: State
    chance: Random
    tell: Callable[[events.Event], None] | None = None  # With no listener, no event is built.

    def make(self, move: Move) -> None:
        state = self.state
        free = False
        # Not `match`, whose class patterns cost more than most moves do.
        if isinstance(move, Place):
            self._place(move.planet, move.aliens)
        elif isinstance(move, Fly):
            self._move_eagle(move.planet)
            self._discard(CAPTAIN, move.discards, "flight")
        elif isinstance(move, Fight):
            self._fight(move.aliens, move.weapons)
        elif isinstance(move, Take):
            self._take(move.planet)
        elif isinstance(move, Exchange):
            hand = tuple(sorted(state.hands[SULTAN]))
            self._discard(SULTAN, hand, "exchange")
            self._draw(len(hand))
        else:
            if isinstance(move, Play):
                self._play(move.card)
            self._resolve(move.target)
            free = self.cards.tricks[state.played[-1]].star
        if not (free or state.pending or state.ending):
            self._end_turn()

    def _place(self, planet: str, aliens: tuple[str, ...]) -> None:
        _shift(aliens, self.state.hands[SULTAN], self.state.sites[planet].aliens)
        if self.tell:
            self.tell(events.Placed(planet, aliens))

    def _take(self, planet: str) -> None:
        state = self.state
        if state.eagle == planet:
            self._move_eagle(None)
        site = state.sites.pop(planet)
        state.taken.append(planet)
        state.discards[SULTAN] += site.aliens
        if self.tell:
            self.tell(events.Took(planet, tuple(site.aliens)))
        if len(state.taken) >= PLANETS_TO_WIN:
            self._end("planets")
        else:
            revealed = state.planet_deck.pop()
            state.sites[revealed] = Site(site.slot)
            if self.tell:
                self.tell(events.PlanetRevealed(revealed))

    def _move_eagle(self, end: str | None) -> None:
        start, self.state.eagle = self.state.eagle, end
        if self.tell:
            self.tell(events.EagleMoved(self.state.active, start, end))

    def _fight(self, aliens: tuple[str, ...], weapons: tuple[str, ...]) -> None:
        state = self.state
        assert state.eagle is not None
        doubled = state.double
        state.double = state.multi_fight = False
        _shift(weapons, state.hands[CAPTAIN], state.played)
        _shift(aliens, state.sites[state.eagle].aliens, state.trophies)
        if self.tell:
            strength = self.cards.firepower(weapons, doubled)
            self.tell(events.Fought(state.eagle, aliens, weapons, strength))
        self._count_trophies()

    def _count_trophies(self) -> None:
        if ending := victory(self.state):
            self._end(ending)

    def _play(self, card: str) -> None:
        state = self.state
        effects = self.cards.tricks[card].effects
        doubled = state.double and all(effect.kind != "multi_fight" for effect in effects)
        if doubled:
            state.double = False
        state.pending = list(effects * 2 if doubled else effects)
        _shift((card,), state.hands[state.active], state.played)
        if self.tell:
            self.tell(events.Played(state.active, card, doubled))

    def _resolve(self, target: Target) -> None:
        """Apply the effect that was waiting, and the later ones up to the next with a choice."""
        state = self.state
        self._apply(state.pending.pop(0), target)
        while state.pending and state.pending[0].kind != "deploy":  # That always asks.
            found = raw_targets(self.cards, state, state.pending[0])
            if found and found != [NO_TARGET]:
                return
            effect = state.pending.pop(0)
            if found:
                self._apply(effect, NOTHING)

    def _apply(self, effect: Effect, target: Target) -> None:
        state = self.state
        seat = state.active
        card, planet, to = target.card, target.planet, target.to
        match effect.kind:
            case "multi_fight":
                state.multi_fight = True
            case "double":
                state.double = True
            case "eagle_to_planet" | "eagle_to_space":
                self._move_eagle(planet)
            case "draw":
                self._draw(effect.amount)
            case "discard":
                # Sorted, so that the same roll picks the same card however the hand was drawn.
                hand = sorted(state.hands[1 - seat])
                lost = self.chance.sample(hand, min(effect.amount, len(hand)))
                self._discard(1 - seat, tuple(lost), "forced")
            case "recover" if card:
                _shift((card,), state.discards[seat], state.hands[seat])
                if self.tell:
                    self.tell(events.Recovered(seat, card))
            case "move_alien" if card and planet is not None and to is not None:
                _shift((card,), state.sites[planet].aliens, state.sites[to].aliens)
                if self.tell:
                    self.tell(events.AlienMoved(seat, card, planet, to))
            case "eliminate" if card and planet is not None:
                _shift((card,), state.sites[planet].aliens, state.trophies)
                if self.tell:
                    self.tell(events.Eliminated(planet, card))
                self._count_trophies()
            case "modify_planet" if planet is not None:
                state.sites[planet].markers += (Marker(state.played[-1], effect.amount),)
                if self.tell:
                    self.tell(events.Marked(seat, planet, effect.amount))
            case "deploy" if card and planet is not None:
                if effect.amount > 1:
                    state.pending.insert(0, Effect("deploy", effect.amount - 1))
                self._place(planet, (card,))

    def _discard(self, seat: int, cards: tuple[str, ...], reason: events.Reason) -> None:
        if cards:
            _shift(cards, self.state.hands[seat], self.state.discards[seat])
            if self.tell:
                self.tell(events.Discarded(seat, cards, reason))

    def _draw(self, count: int) -> None:
        state = self.state
        seat = state.active
        deck, discards = state.decks[seat], state.discards[seat]
        while count > 0 and (deck or discards):
            if not deck:
                deck += discards
                discards.clear()
                self.chance.shuffle(deck)
                if self.tell:
                    self.tell(events.Reshuffled(seat))
            drawn = tuple(deck[-count:][::-1])
            del deck[-count:]
            state.hands[seat] += drawn
            count -= len(drawn)
            if self.tell:
                self.tell(events.Drew(seat, len(drawn), drawn))

    def _end_turn(self) -> None:
        state = self.state
        seat = state.active
        state.double = state.multi_fight = False
        if state.played:
            played = tuple(state.played)
            _shift(played, state.played, state.discards[seat])
            if self.tell:
                self.tell(events.Cleared(seat, played))
        room, most = FULL_HAND - len(state.hands[seat]), DRAW_AFTER_ACTION[seat]
        self._draw(room if room < most else most)
        if state.turns >= MOST_TURNS:
            self._end("draw")
        else:
            state.active = 1 - seat
            state.turns += 1
            if self.tell:
                self.tell(events.TurnBegan(state.active))

    def _end(self, ending: Ending) -> None:
        self.state.ending = ending
        self.state.pending.clear()
        if self.tell:
            self.tell(events.Ended(WINNER.get(ending), ending))


def victory(state: State) -> Ending | None:
    """The goal that one side has reached, if any."""
    if len(state.taken) >= PLANETS_TO_WIN:
        return "planets"
    if len(set(state.trophies)) >= SPECIES_TO_WIN:
        return "species"
    return "aliens" if len(state.trophies) >= ALIENS_TO_WIN else None


def _shift(cards: Sequence[str], source: list[str], destination: list[str]) -> None:
    if len(cards) <= FEW_CARDS:
        for card in cards:
            source.remove(card)
    else:
        leaving, staying = Counter(cards), []
        for card in source:
            if leaving.get(card):
                leaving[card] -= 1
            else:
                staying.append(card)
        source[:] = staying
    destination += cards
