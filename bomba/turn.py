"""What a legal move does, up to the next thing that a player must decide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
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
from bomba.moves import NOTHING, Choose, Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.state import Ending, Marker, Site, State
from bomba.targets import targets

FULL_HAND = 5
DRAW_AFTER_ACTION = {SULTAN: 2, CAPTAIN: 3}
MOST_TURNS = 200  # Without a limit, a home-made deck could keep a duel going for ever.
WINNER: dict[Ending | None, int] = {"planets": SULTAN, "aliens": CAPTAIN, "species": CAPTAIN}


@dataclass(slots=True)
class Turn:
    cards: Cards
    state: State
    chance: Random
    tell: Callable[[events.Event], None]

    def make(self, move: Move) -> None:
        state = self.state
        match move:
            case Place(planet, aliens):
                self._place(planet, aliens)
            case Take(planet):
                self._take(planet)
            case Exchange():
                hand = tuple(sorted(state.hands[SULTAN]))
                self._discard(SULTAN, hand, "exchange")
                self._draw(len(hand))
            case Fly(planet, discards):
                self._move_eagle(planet)
                self._discard(CAPTAIN, discards, "flight")
            case Fight(aliens, weapons):
                self._fight(aliens, weapons)
            case Play(card, target):
                self._play(card)
                self._resolve(target)
            case Choose(target):
                self._resolve(target)
        free = isinstance(move, Play | Choose) and self.cards.tricks[state.played[-1]].star
        if not (free or state.pending or state.ending):
            self._end_turn()

    def _place(self, planet: str, aliens: tuple[str, ...]) -> None:
        _shift(aliens, self.state.hands[SULTAN], self.state.sites[planet].aliens)
        self.tell(events.Placed(planet, aliens))

    def _take(self, planet: str) -> None:
        state = self.state
        if state.eagle == planet:
            self._move_eagle(None)
        site = state.sites.pop(planet)
        state.taken.append(planet)
        state.discards[SULTAN] += site.aliens
        self.tell(events.Took(planet, tuple(site.aliens)))
        if len(state.taken) >= PLANETS_TO_WIN:
            self._end("planets")
        else:
            revealed = state.planet_deck.pop()
            state.sites[revealed] = Site(site.slot)
            self.tell(events.PlanetRevealed(revealed))

    def _move_eagle(self, end: str | None) -> None:
        start, self.state.eagle = self.state.eagle, end
        self.tell(events.EagleMoved(self.state.active, start, end))

    def _fight(self, aliens: tuple[str, ...], weapons: tuple[str, ...]) -> None:
        state = self.state
        assert state.eagle is not None
        strength = self.cards.firepower(weapons, state.double)
        state.double = state.multi_fight = False
        _shift(weapons, state.hands[CAPTAIN], state.played)
        _shift(aliens, state.sites[state.eagle].aliens, state.trophies)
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
        self.tell(events.Played(state.active, card, doubled))

    def _resolve(self, target: Target) -> None:
        """Apply the effect that was waiting, and the later ones up to the next with a choice."""
        state = self.state
        self._apply(state.pending.pop(0), target)
        while state.pending:
            found = targets(self.cards, state, state.pending[0])
            if found and (found != [NOTHING] or state.pending[0].kind == "deploy"):
                return
            effect = state.pending.pop(0)
            if found:
                self._apply(effect, NOTHING)

    def _apply(self, effect: Effect, target: Target) -> None:
        state = self.state
        seat = state.active
        match effect.kind, target:
            case "multi_fight", _:
                state.multi_fight = True
            case "double", _:
                state.double = True
            case "eagle_to_planet" | "eagle_to_space", Target(planet=planet):
                self._move_eagle(planet)
            case "draw", _:
                self._draw(effect.amount)
            case "discard", _:
                # Sorted, so that the same roll picks the same card however the hand was drawn.
                hand = sorted(state.hands[1 - seat])
                lost = self.chance.sample(hand, min(effect.amount, len(hand)))
                self._discard(1 - seat, tuple(lost), "forced")
            case "recover", Target(str(card)):
                _shift((card,), state.discards[seat], state.hands[seat])
                self.tell(events.Recovered(seat, card))
            case "move_alien", Target(str(alien), str(planet), str(to)):
                _shift((alien,), state.sites[planet].aliens, state.sites[to].aliens)
                self.tell(events.AlienMoved(seat, alien, planet, to))
            case "eliminate", Target(str(alien), str(planet)):
                _shift((alien,), state.sites[planet].aliens, state.trophies)
                self.tell(events.Eliminated(planet, alien))
                self._count_trophies()
            case "modify_planet", Target(planet=str(planet)):
                state.sites[planet].markers += (Marker(state.played[-1], effect.amount),)
                self.tell(events.Marked(seat, planet, effect.amount))
            case "deploy", Target(str(alien), str(planet)):
                if effect.amount > 1:
                    state.pending.insert(0, replace(effect, amount=effect.amount - 1))
                self._place(planet, (alien,))

    def _discard(self, seat: int, cards: tuple[str, ...], reason: events.Reason) -> None:
        if cards:
            _shift(cards, self.state.hands[seat], self.state.discards[seat])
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
                self.tell(events.Reshuffled(seat))
            drawn = tuple(deck.pop() for _ in range(min(count, len(deck))))
            state.hands[seat] += drawn
            count -= len(drawn)
            self.tell(events.Drew(seat, len(drawn), drawn))

    def _end_turn(self) -> None:
        state = self.state
        seat = state.active
        state.double = state.multi_fight = False
        if played := tuple(state.played):
            _shift(played, state.played, state.discards[seat])
            self.tell(events.Cleared(seat, played))
        self._draw(min(DRAW_AFTER_ACTION[seat], FULL_HAND - len(state.hands[seat])))
        if state.turns >= MOST_TURNS:
            self._end("draw")
        else:
            state.active = 1 - seat
            state.turns += 1
            self.tell(events.TurnBegan(state.active))

    def _end(self, ending: Ending) -> None:
        self.state.ending = ending
        self.state.pending.clear()
        self.tell(events.Ended(WINNER.get(ending), ending))


def victory(state: State) -> Ending | None:
    """The goal that one side has reached, if any."""
    if len(state.taken) >= PLANETS_TO_WIN:
        return "planets"
    if len(set(state.trophies)) >= SPECIES_TO_WIN:
        return "species"
    return "aliens" if len(state.trophies) >= ALIENS_TO_WIN else None


def _shift(cards: Sequence[str], source: list[str], destination: list[str]) -> None:
    for card in cards:
        source.remove(card)
    destination += cards
