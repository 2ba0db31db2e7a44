"""What a legal move does, up to the next thing that a player must decide."""

from bomba import events
from bomba.cards import CAPTAIN, SULTAN, Effect
from bomba.changes import Changes, shift
from bomba.moves import NOTHING, Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.state import Marker, Site, Trap, victory
from bomba.targets import NO_TARGET, raw_targets

FULL_HAND = 5
DRAW_AFTER_ACTION = {SULTAN: 2, CAPTAIN: 3}


class Turn(Changes):
    __slots__ = ()

    def make(self, move: Move) -> None:
        state = self.state
        free = False
        # Not `match`, whose class patterns cost more than most moves do.
        if isinstance(move, Place):
            self.land(move.planet, move.aliens)
        elif isinstance(move, Fly):
            self.move_eagle(CAPTAIN, move.planet)
            self.discard(CAPTAIN, move.discards, "flight")
            if self.cards.has_abilities:
                self.fire("eagle", move.planet)
        elif isinstance(move, Fight):
            self._fight(move.aliens, move.weapons)
        elif isinstance(move, Take):
            self._take(move.planet)
        elif isinstance(move, Exchange):
            hand = tuple(sorted(state.hands[SULTAN]))
            self.discard(SULTAN, hand, "exchange")
            self.draw(SULTAN, len(hand))
        else:
            if isinstance(move, Play):
                self._play(move.card)
            self._resolve(move.target)
            free = self.cards.tricks[state.played[-1]].star
        if not (free or state.pending or state.ending):
            self._end_turn()

    def _take(self, planet: str) -> None:
        state = self.state
        wins = victory(self.cards.goal, [*state.taken, planet], ())
        if self.cards.has_abilities and not wins:
            self.fire("taken", planet, state.sites[planet].aliens[:])
        if guarded := state.eagle == planet:
            state.eagle = None
        site = state.sites.pop(planet)
        state.taken.append(planet)
        state.discards[SULTAN] += site.aliens
        if self.tell:
            self.tell(events.Took(planet, tuple(site.aliens), guarded))
        if wins:
            self.end(wins)
        else:
            revealed = state.planet_deck.pop()
            state.sites[revealed] = Site(site.slot)
            if self.tell:
                self.tell(events.PlanetRevealed(revealed))

    def _fight(self, aliens: tuple[str, ...], weapons: tuple[str, ...]) -> None:
        state = self.state
        planet, doubled, power = state.eagle, state.double, state.power
        assert planet is not None
        state.double = state.multi_fight = False
        state.power = 0
        self.from_hand(CAPTAIN, weapons, state.played)
        shift(aliens, state.sites[planet].aliens, state.trophies)
        if self.tell:
            strength = self.cards.firepower(weapons, doubled) + power
            self.tell(events.Fought(planet, aliens, weapons, strength))
        self.after_defeat(planet, aliens)

    def _play(self, card: str) -> None:
        state = self.state
        effects = self.cards.tricks[card].effects
        doubled = state.double and all(effect.kind != "multi_fight" for effect in effects)
        if doubled:
            state.double = False
        state.pending = list(effects * 2 if doubled else effects)
        self.from_hand(state.active, (card,), state.played)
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
            case "move_alien" if card and planet is not None and to is not None:
                shift((card,), state.sites[planet].aliens, state.sites[to].aliens)
                if self.tell:
                    self.tell(events.AlienMoved(seat, card, planet, to))
            case "multi_fight":
                state.multi_fight = True
            case "double":
                state.double = True
            case "eagle_to_planet" | "eagle_to_space":
                self.move_eagle(seat, planet)
                if planet is not None and self.cards.has_abilities:
                    self.fire("eagle", planet)
            case "draw":
                self.draw(seat, effect.amount)
            case "discard":
                self.discard_at_random(1 - seat, effect.amount)
            case "recover" if card:
                self.recover(seat, card)
            case "eliminate" if card and planet is not None:
                self.eliminate(planet, card)
            case "modify_planet" if planet is not None:
                self.mark(seat, planet, Marker(state.played[-1], effect.amount))
            case "deploy" if card and planet is not None:
                if effect.amount > 1:
                    state.pending.insert(0, Effect("deploy", effect.amount - 1))
                self.land(planet, (card,))
            case "reveal":
                self.reveal(1 - seat, effect.amount)
            case "power":
                state.power += effect.amount
            case "send_back" if card and planet is not None:
                self.send_back(seat, planet, card)
            case "trap" if planet is not None:
                state.sites[planet].traps += (Trap(state.played[-1], effect.amount),)
                if self.tell:
                    self.tell(events.TrapSet(planet, state.played[-1], effect.amount))

    def _end_turn(self) -> None:
        state = self.state
        seat = state.active
        state.double = state.multi_fight = False
        state.power = 0
        if played := state.played:
            state.discards[seat] += played
            state.played = []
            if self.tell:
                self.tell(events.Cleared(seat, tuple(played)))
        room, most = FULL_HAND - len(state.hands[seat]), DRAW_AFTER_ACTION[seat]
        goal = self.cards.goal
        is_last = state.turns >= goal.last_turn
        if room > 0 and not (is_last and goal.has_deadline):
            self.draw(seat, room if room < most else most)
        if is_last:
            self.end(goal.out_of_time)
        else:
            state.active = 1 - seat
            state.turns += 1
            if self.tell:
                self.tell(events.TurnBegan(state.active))
