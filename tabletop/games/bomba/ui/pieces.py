"""The pieces on the table, kept in step with the view that playback has reached."""

from collections import Counter
from collections.abc import Sequence

from bomba import CAPTAIN, SULTAN, events
from bomba.view import SiteView, View
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_choices import Choices
from tabletop.games.bomba.species import Rarity, rarity
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import FACE_DOWN, Actor, ActorRow, Pose, take
from tabletop.games.bomba.ui.cards import faces_of, planet_faces
from tabletop.games.bomba.ui.comings_and_goings import alien_to_show, carried_in, gap_kept_on
from tabletop.games.bomba.ui.far_places import face_up_width, far_places
from tabletop.games.bomba.ui.scripts.choice import CardScript, script_for
from tabletop.games.bomba.ui.stacks import Stacks
from tabletop.screens.match.playback import Beat

DuelBeat = Beat[events.Event, View]
HAND_ROOM = 10  # More cards than this lie in stacks.
GIANT_STRENGTH = 10
MOST_SHOWN = 12  # Of the far hand, of the cards played, and of the things that fly at once.


class Pieces:
    def __init__(self, kit: DuelKit) -> None:
        self.kit, self.deck, self.wording = kit, kit.deck, kit.wording
        self.cards = kit.rules.cards
        self._has_traits = any(planet.abilities for planet in self.cards.planets.values())
        self.settings_changed()
        self._order = {card: index for index, card in enumerate(self.faces)}
        self.reset(None, deal=False)

    def settings_changed(self) -> None:
        self.faces = faces_of(self.deck)
        self._planets = planet_faces(self.deck)
        self.eagle_name = self.deck.eagle.name

    def reset(self, viewer: int | None, deal: bool) -> None:
        self.near = CAPTAIN if viewer is None else viewer
        self.hands = {SULTAN: ActorRow(), CAPTAIN: ActorRow()}
        self.planets = [ActorRow() for _ in layout.SLOTS]
        self.aliens = [ActorRow() for _ in layout.SLOTS]
        self.played = ActorRow()
        # The near hand and each crowd have an actor for each stack on show, and not for each card.
        self.hand_stacks = Stacks(HAND_ROOM)
        self.crowd_stacks = [Stacks(layout.CROWD) for _ in layout.SLOTS]
        self._far_hand: list[str] = []
        self.far_hand_size = 0
        self.far_card_width = 0.0  # Of one that lies face up.
        self.known: set[int] = set()  # The places in the near hand that the other side has seen.
        self._rarities: dict[str, Rarity] = {}
        self._last_stood: dict[tuple[str, int], Pose] = {}
        self._laid: tuple[View, Sequence[str] | None] | None = None
        self.gone: list[Actor] = []  # Those who left their place in the current beat.
        self._unclaimed: list[Actor] = []
        self._beat: DuelBeat | None = None
        self.script: CardScript | None = None  # The current beat's.
        self._brought: list[Actor] = []  # Newcomers that its animation carries in.
        self._choices: Choices | None = None
        self._dealing = deal

    def planet_picture(self, planet: str) -> str:
        return self._planets[planet].picture

    def planet_home(self, slot: int) -> Pose:
        return layout.planet(slot, self._has_traits)

    def in_order(self, cards: Sequence[str]) -> list[str]:
        """As the deck file lists them, which keeps each kind together."""
        return sorted(cards, key=self._order.__getitem__)

    @property
    def rows(self) -> list[ActorRow]:
        return [*self.hands.values(), *self.planets, *self.aliens, self.played]

    @property
    def moving(self) -> bool:
        return any(actor.share < 1 for row in self.rows for actor in row.actors)

    def left(self, names: Sequence[str], otherwise: Pose) -> list[Pose]:
        """Where these stood before the current beat took them away."""
        gone = list(self.gone)
        return [actor.pose if (actor := take(gone, name)) else otherwise for name in names]

    def stood(self, alien: str, slot: int) -> Pose:
        """Of a stack, nobody leaves: one comes off the top."""
        return self.left([alien], self.on_planet(alien, slot))[0]

    def last_stood(self, alien: str, slot: int) -> Pose:
        """Where it fell, if that was earlier in this move, and else where it stands."""
        return self._last_stood.get((alien, slot)) or self.on_planet(alien, slot)

    @property
    def view(self) -> View:
        """The one that was last laid out."""
        assert self._laid is not None
        return self._laid[0]

    def rarity(self, alien: str) -> Rarity:
        if alien not in self._rarities:
            self._rarities[alien] = rarity(self.cards, self.view, alien)
        return self._rarities[alien]

    def on_planet(self, alien: str, slot: int) -> Pose:
        (pose,) = self._homes([alien], self.aliens[slot], layout.aliens(slot, [alien])[0])
        return pose

    def in_hand(self, cards: Sequence[str], seat: int) -> list[Pose]:
        return self._homes(cards, self.hands[seat], self.hand_centre(seat))

    def _homes(self, names: Sequence[str], row: ActorRow, otherwise: Pose) -> list[Pose]:
        """Those who have just come are meant, before others like them."""
        actors = sorted(row.actors, key=lambda actor: actor not in self._brought)
        return [actor.home if (actor := take(actors, name)) else otherwise for name in names]

    def trophy_place(self, alien: str, beat: DuelBeat) -> Pose:
        near = self.near == CAPTAIN
        if alien in beat.before.species:
            return layout.trophy(near)
        return layout.species_slot(near, min(7, beat.after.species.index(alien)))

    def hand_centre(self, seat: int) -> Pose:
        return Pose(layout.HAND.centre, layout.CARD.w) if seat == self.near else layout.FAR_HAND

    def lay_out(
        self,
        view: View,
        beat: DuelBeat | None,
        draft: MoveDraft | None,
        far_hand: Sequence[str] | None,
    ) -> None:
        """The far hand shows only the cards that all have seen, unless a replay gives the rest."""
        if self._laid is None and beat:  # Or all would seem to arrive with this event.
            self.lay_out(beat.before, None, None, far_hand)
        sites: dict[int, SiteView] = {site.slot: site for site in view.sites}
        if self._laid != (view, far_hand):
            self._laid = view, far_hand
            self._stack(view, sites, far_hand)
        if news := beat is not self._beat:
            self._begin(beat, view)
        if draft and draft.choices is not self._choices:  # The prompt may speak of a lit card.
            self._choices = draft.choices
            self.hand_stacks.turn_to_any(draft.choices.useful)
        self.hand_stacks.pick(draft.cards if draft else ())
        gone = self.played.cast(view.played[-MOST_SHOWN:])
        for seat, row in self.hands.items():
            near = seat == self.near
            gone += _cast(row, self.hand_stacks, draft) if near else row.cast(self._far_hand)
        for slot, stacks in enumerate(self.crowd_stacks):
            planet = [sites[slot].planet] if slot in sites else []
            self.planets[slot].cast(planet)
            stacks.pick([place for at, place in draft.foes if at in planet] if draft else ())
            fallen = _cast(self.aliens[slot], stacks, draft)
            self._last_stood |= {(actor.name, slot): actor.pose for actor in fallen}
            gone += fallen
        self.gone += gone
        self._unclaimed = gone
        if news and beat:
            self._brought = self._newcomers_to_carry(beat.event)
        self._place(beat, 22 if draft else 0)
        for actor in self._brought if news else ():
            actor.hide()
        if beat and beat.share >= beat.timing.lands:
            self._end_carrying()
        self._dealing = False

    def _begin(self, beat: DuelBeat | None, view: View) -> None:
        self._end_carrying()
        self._beat, self.gone, self._brought = beat, [], []
        self.script = script_for(beat, self.faces) if beat else None
        if beat and not beat.previous:
            self._last_stood.clear()
        if beat and (wanted := alien_to_show(beat.event)):
            self.crowd_stacks[view.site(wanted[0]).slot].turn_to(wanted[1])

    def _newcomers_to_carry(self, event: events.Event) -> list[Actor]:
        names, seat = carried_in(event, self.script is not None)
        rows = self.aliens if seat is None else [self.hands[seat]]
        new = [actor for row in rows for actor in row.new]
        return [actor for name in names[:MOST_SHOWN] if (actor := take(new, name))]

    def _end_carrying(self) -> None:
        for actor in self._brought:
            actor.appear()

    def _stack(
        self, view: View, sites: dict[int, SiteView], far_hand: Sequence[str] | None
    ) -> None:
        self._rarities.clear()
        for seat in self.hands:
            held = view.hand if seat == view.seat else far_hand
            names = self.in_order(view.shown[seat] if held is None else held)
            names += [FACE_DOWN] * (view.hand_sizes[seat] - len(names))
            if seat == self.near:
                self.hand_stacks.lay(names)
                self.known = _places_of(view.shown[seat], names)
            else:
                self._far_hand, self.far_hand_size = names[:MOST_SHOWN], len(names)
        for slot, stacks in enumerate(self.crowd_stacks):
            stacks.lay(self.in_order(sites[slot].aliens) if slot in sites else [])

    def hand_places(self) -> list[Pose]:
        """With pages, the first and the last are those of the buttons."""
        stacks = self.hand_stacks
        return layout.hand(stacks.room if stacks.pages > 1 else len(stacks.shown))

    def giant_on(self, slot: int) -> int | None:
        """The place in that crowd of a mission's target, if it is there and is huge."""
        names, target = (
            [stack.name for stack in self.crowd_stacks[slot].shown],
            self.cards.goal.defeat,
        )
        is_huge = target in names and self.cards.aliens[target].strength >= GIANT_STRENGTH
        return names.index(target) if target and is_huge else None

    def crowd_places(self, slot: int) -> tuple[list[Pose], list[Pose]]:
        """Those of the stacks, and of any page buttons: at the ends of the back row."""
        stacks = self.crowd_stacks[slot]
        if stacks.pages == 1:
            names = [stack.name for stack in stacks.shown]
            if (giant := self.giant_on(slot)) is None:
                return layout.aliens(slot, names), []
            places = layout.aliens(slot, names[1:])
            return [*places[:giant], layout.giant(slot), *places[giant:]], []
        places = layout.aliens(slot, [""] * stacks.room)
        buttons = [places.pop(0), places.pop(stacks.room // 2 - 2)]
        return places[-len(stacks.shown) :], buttons

    def _place(self, beat: DuelBeat | None, lift: float) -> None:
        event = beat.event if beat else None
        for seat, row in self.hands.items():
            near, count = seat == self.near, len(row.actors)
            source = layout.deck(near) if self._dealing or isinstance(event, events.Drew) else None
            if near:
                places = zip(
                    row.actors, self.hand_places()[self.hand_stacks.pages > 1 :], strict=False
                )
                homes = [Pose((x, y - lift * a.picked), size) for a, ((x, y), size) in places]
            else:
                down = self._far_hand.count(FACE_DOWN)
                homes = far_places(seat, count - down, down)
                self.far_card_width = face_up_width(seat, count - down, down)
            row.place(homes, source, 0.5 if self._dealing else 0)
        revealing = self._dealing or isinstance(event, events.PlanetRevealed)
        for slot, (planet, crowd) in enumerate(zip(self.planets, self.aliens, strict=True)):
            homes = [self.planet_home(slot)] * len(planet.actors)
            planet.place(homes, layout.planet_deck() if revealing else None, 0.12 * slot)
            crowd.place(self.crowd_places(slot)[0], self._alien_origin)
        self.played.place(layout.played(len(self.played.actors)), None)

    def _alien_origin(self, name: str) -> Pose | None:
        if self._beat is None:
            return None
        if isinstance(self._beat.event, events.Summoned):
            return layout.discards(self.near == SULTAN)
        held = take(self._unclaimed, name)
        pose = held.pose if held else self.hand_centre(SULTAN)
        return Pose(pose.at, min(pose.size, 130))

    def update(self, seconds: float) -> None:
        beat, waiting = self._beat, None
        if beat and (planet := gap_kept_on(beat.event, beat.share, self.cards)):
            waiting = self.aliens[beat.before.site(planet).slot]
        for row in self.rows:
            for actor in row.actors if row is not waiting else ():
                actor.update(seconds)


def _cast(row: ActorRow, stacks: Stacks, draft: MoveDraft | None) -> list[Actor]:
    """The marks outlast the draft, so that the picked one of identical cards is the one to go."""
    gone = row.cast([stack.name for stack in stacks.shown])
    for actor, stack in zip(row.actors, stacks.shown, strict=True) if draft else ():
        actor.picked = bool(stacks.picked_in(stack))
    return gone


def _places_of(some: Sequence[str], names: Sequence[str]) -> set[int]:
    """Of several alike, the first."""
    wanted, places = Counter(some), set()
    for place, name in enumerate(names if some else ()):
        if wanted[name]:
            wanted[name] -= 1
            places.add(place)
    return places
