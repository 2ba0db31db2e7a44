"""The pieces on the table, kept in step with the view that playback has reached."""

from collections.abc import Sequence

from bomba import CAPTAIN, SULTAN, events
from bomba.view import SiteView, View
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import Actor, ActorRow, Pose
from tabletop.games.bomba.ui.cards import faces_of, planet_faces
from tabletop.screens.match.playback import Beat

DuelBeat = Beat[events.Event, View]
FACE_DOWN = ""


class Pieces:
    def __init__(self, kit: DuelKit) -> None:
        self.deck, self.wording = kit.deck, kit.wording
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
        self.gone: list[Actor] = []  # Those who left their place in the current beat.
        self._unclaimed: list[Actor] = []
        self._beat: DuelBeat | None = None
        self._dealing = deal

    def planet_picture(self, planet: str) -> str:
        return self._planets[planet].picture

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
        return [_claim(gone, name) or otherwise for name in names]

    def hand_centre(self, seat: int) -> Pose:
        return Pose(layout.HAND.centre, layout.CARD.w) if seat == self.near else layout.FAR_HAND

    def lay_out(
        self,
        view: View,
        beat: DuelBeat | None,
        draft: MoveDraft | None,
        far_hand: Sequence[str] | None,
    ) -> None:
        """Mark what is picked, and raise it."""
        lifts: dict[Actor, float] = {}
        if draft:
            for index, actor in enumerate(self.hands[self.near].actors):
                actor.picked = index in draft.cards
                lifts[actor] = 22 * actor.picked
            for site in view.sites:
                for index, actor in enumerate(self.aliens[site.slot].actors):
                    actor.picked = (site.planet, index) in draft.foes
                    lifts[actor] = 44 * (actor.picked and len(site.aliens) > layout.CROWD)
        self.arrange(view, beat, lifts, far_hand)

    def arrange(
        self,
        view: View,
        beat: DuelBeat | None,
        lift: dict[Actor, float],
        far_hand: Sequence[str] | None,
    ) -> None:
        """The far hand lies face down, unless a replay gives its cards."""
        if beat is not self._beat:
            self._beat, self.gone = beat, []
        sites: dict[int, SiteView] = {site.slot: site for site in view.sites}
        gone = self.played.cast(view.played)
        for seat, row in self.hands.items():
            hidden = [FACE_DOWN] * view.hand_sizes[seat]
            known = view.hand if seat == view.seat else far_hand
            gone += row.cast(hidden if known is None else self.in_order(known))
        for slot, (planet, crowd) in enumerate(zip(self.planets, self.aliens, strict=True)):
            planet.cast([sites[slot].planet] if slot in sites else [])
            gone += crowd.cast(self.in_order(sites[slot].aliens) if slot in sites else [])
        self.gone += gone
        self._unclaimed = gone
        self._place(beat, lift)
        self._dealing = False

    def _place(self, beat: DuelBeat | None, lift: dict[Actor, float]) -> None:
        event = beat.event if beat else None

        def lifted(row: ActorRow, homes: list[Pose]) -> list[Pose]:
            pairs = zip(row.actors, homes, strict=True)
            return [Pose((x, y - lift.get(actor, 0)), size) for actor, ((x, y), size) in pairs]

        for seat, row in self.hands.items():
            near, count = seat == self.near, len(row.actors)
            source = layout.deck(near) if self._dealing or isinstance(event, events.Drew) else None
            homes = lifted(
                row,
                layout.hand(count)
                if near
                else layout.far_hand(count, any(a.name for a in row.actors)),
            )
            row.place(homes, source, 0.5 if self._dealing else 0)
        revealing = self._dealing or isinstance(event, events.PlanetRevealed)
        for slot, (planet, crowd) in enumerate(zip(self.planets, self.aliens, strict=True)):
            homes = [layout.planet(slot)] * len(planet.actors)
            planet.place(homes, layout.planet_deck() if revealing else None, 0.12 * slot)
            names = [actor.name for actor in crowd.actors]
            crowd.place(lifted(crowd, layout.aliens(slot, names)), self._alien_origin)
        self.played.place(layout.played(len(self.played.actors)), None)

    def _alien_origin(self, name: str) -> Pose | None:
        if self._beat is None:
            return None
        pose = _claim(self._unclaimed, name) or self.hand_centre(SULTAN)
        return Pose(pose.at, min(pose.size, 130))

    def update(self, seconds: float) -> None:
        for row in self.rows:
            for actor in row.actors:
                actor.update(seconds)


def _claim(gone: list[Actor], name: str) -> Pose | None:
    for wanted in (name, FACE_DOWN):
        for actor in gone:
            if actor.name == wanted:
                gone.remove(actor)
                return actor.pose
    return None
