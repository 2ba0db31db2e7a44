"""What the meters would show after the move being aimed. The engine plays it on a copy."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from random import Random

from bomba import SULTAN, Cards, events
from bomba.view import SiteView
from tabletop.games.bomba.move_builder import MoveDraft


@dataclass(frozen=True)
class Preview:
    """Only what all will see, whatever the hidden cards are."""

    sites: dict[str, SiteView]  # Without the planet that a conquest would turn up.
    trapped: set[str]  # The planets on which a trap would spring.
    taken: tuple[str, ...]
    trophies: tuple[str, ...]
    winner: int | None


def preview_of(draft: MoveDraft) -> Preview | None:
    """None until the picks make a move, and where chance could change the meters."""
    if not (move := draft.ready):
        return None
    rules, before = draft.choices.rules, draft.choices.view
    world = rules.copy(draft.choices.world)
    told: list[events.Event] = []
    rules.play(world, move, Random(0), told.append)
    if _left_to_chance(rules.cards, told):
        return None
    after, known = rules.view(world, None), {site.planet for site in before.sites}
    return Preview(
        {site.planet: site for site in after.sites if site.planet in known},
        {event.planet for event in told if isinstance(event, events.TrapSprung)},
        after.taken,
        after.trophies,
        rules.winner(world),
    )


def _left_to_chance(cards: Cards, told: Sequence[events.Event]) -> bool:
    """Chance reaches a planet in one way: a card that the Sultan loses at random is summoned."""
    lost, planets, aliens = False, set[str](), set[str]()
    for event in told:
        match event:
            case events.Discarded(seat, _, "forced") if seat == SULTAN:
                lost = True
            case events.Placed(planet, these) | events.Fought(planet, these):
                planets.add(planet)
                aliens.update(these)
            case events.Eliminated(planet, alien):
                planets.add(planet)
                aliens.add(alien)
            case events.EagleMoved(end=str(planet)):
                planets.add(planet)
    abilities = [cards.planets[planet].abilities for planet in planets]
    abilities += [cards.aliens[alien].abilities for alien in aliens]
    return lost and any(ability.kind == "summon" for each in abilities for ability in each)


class Previews:
    """Keeps the last, since each frame asks again."""

    def __init__(self) -> None:
        self._draft: MoveDraft | None = None
        self._hovered: Hashable = None
        self._preview: Preview | None = None

    def of(self, draft: MoveDraft | None, hovered: Hashable) -> Preview | None:
        """Once a card is picked, a target under the pointer counts as picked too."""
        if draft is not self._draft or hovered != self._hovered:
            self._draft, self._hovered = draft, hovered
            self._preview = preview_of(_aimed(draft, hovered)) if draft else None
        return self._preview


def _aimed(draft: MoveDraft, hovered: Hashable) -> MoveDraft:
    if not (draft.cards or draft.effect):
        return draft
    match hovered:
        case ("alien", str(planet), int(place)) if (planet, place) in draft.lit_foes:
            clicked = draft.click_alien((planet, place))
        case ("planet", str(planet)) | ("alien", str(planet), _) if planet in draft.lit_planets:
            clicked = draft.click_planet(planet)
        case _:
            return draft
    return clicked if isinstance(clicked, MoveDraft) and clicked.ready else draft
