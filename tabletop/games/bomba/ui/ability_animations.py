"""Abilities and traps at work: one that fires is announced, and a constant one flashes."""

from collections.abc import Iterator, Sequence

from bomba import Ability, events
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.ability_icons import TRAP, ability_icon
from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.eagle import berth
from tabletop.games.bomba.ui.pieces import MOST_SHOWN, DuelBeat, Pieces
from tabletop.games.bomba.ui.skin import PATROL, PINK
from tabletop.games.bomba.words import signed
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.easing import arch, mix, out, pop, smooth, span
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

ICON = 112


class Notice(Collage, frozen=True):
    """Whose ability it is, and its sentence. The icon lands on its left."""

    name: str
    colour: str
    rule: str
    large: bool

    @property
    def size(self) -> Point:
        return (800, 196) if self.large else (600, 144)

    def compose(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.fill(Pill(NIGHT, 26, GOLD, 4), Box(0, 0, width, height))
        left, top = ICON + 34, 52 * canvas.growth
        room = width - left - 18
        canvas.text(self.name, Style("chakra", 30, self.colour), (left, top * 0.6), room, "left")
        style = Style("plain", 28, WHITE, leading=1.1)
        canvas.paragraph(self.rule, style, Box(left, top, room, height - top - 12), "left")


def draw_trigger(stage: Stage, pieces: Pieces, beat: DuelBeat, event: events.Triggered) -> None:
    share, slot, alien = beat.share, beat.before.site(event.planet).slot, event.alien
    shown = out(span(share, 0.04, 0.2)) - span(share, 0.92, 1)
    if alien:
        stays = event.ability.when != "defeated" and alien in beat.before.site(event.planet).aliens
        owner = (pieces.on_planet if stays else pieces.last_stood)(alien, slot)
        face = pieces.faces[alien]
        home = layout.ability(owner, pieces.cards.aliens[alien].abilities.index(event.ability))
        notice = Notice(face.title, PINK, ability_rule(event.ability, False), stage.large)
        y = owner.at[1] - owner.size * 0.7 - 30 - notice.size[1] / 2
        _ripple(stage, owner.at, 300, share)
        # Over the alien, or in place of one that has fallen.
        stage.image("bomba/fx_glow_choice", owner.at, 220, alpha=shown)
        swelled, zoom = round(owner.size * 1.3), (1 + 0.3 * shown) / 1.3
        stage.image(Fitted(face.picture), owner.at, swelled, zoom, alpha=min(1, 2 * shown))
    else:
        owner, home = pieces.planet_home(slot), layout.trait(slot, stage.large)
        name = pieces.wording.planets[event.planet].name
        notice = Notice(name, PATROL, ability_rule(event.ability, True), stage.large)
        y = 630 - notice.size[1] / 2
        _ripple(stage, owner.at, 520, share)
    half, side = notice.size[0] / 2, 1 if alien else -1
    box = Box.around((max(half + 16, min(owner.at[0], 1584 - half)), y), *notice.size)
    tip = owner.at[0], y + side * (box.h / 2 + 8)
    stage.image("bomba/fx_arrowhead", tip, 44, angle=90 + 90 * side, alpha=shown)
    stage.fill(notice, box, shown)
    swollen = Pose(box.at(ICON / 2 + 18, box.h / 2), ICON)
    at, size = home.towards(swollen, pop(span(share, 0, 0.2)), 30)
    stage.image(ability_icon(event.ability), at, ICON, size / ICON, alpha=1 - span(share, 0.92, 1))


def _ripple(stage: Stage, at: Point, size: float, share: float) -> None:
    if 0 < (age := span(share, 0, 0.35)) < 1:
        stage.image("bomba/fx_shockwave", at, size, 0.4 + 0.6 * out(age), alpha=1 - age)


def draw_trap(stage: Stage, pieces: Pieces, beat: DuelBeat, event: events.TrapSprung) -> None:
    """It leaps at its victim. What it then does is its card's own animation."""
    share, slot = beat.share, beat.before.site(event.planet).slot
    (x, y), size = pieces.on_planet(event.alien, slot)
    at, icon = layout.sign(slot).towards(Pose((x, y - size), ICON), smooth(span(share, 0, 0.5)), 60)
    stage.image("bomba/fx_target", (x, y), size * 1.36, alpha=span(share, 0.3, 0.5))
    stage.image(TRAP, at, ICON, icon / ICON)
    style, zoom = Style("chakra", 56, PATROL, NIGHT), pop(span(share, 0.3, 0.55))
    stage.text(tr("TRAP!"), style, (max(x, 170), y - size - 92), 320, zoom=zoom)


def draw_constants(stage: Stage, pieces: Pieces, beat: DuelBeat) -> None:
    """Flashes those that make a difference to this event."""
    early = isinstance(beat.event, events.Fought)  # Before the shots land; else, on arrival.
    age = span(beat.share, 0, 0.5) if early else span(beat.share, 0.45, 1)
    if not 0 < age < 1:
        return
    swell = min(1, 1.6 * arch(age))
    for icon, words, ((x, y), size) in _constants(stage, pieces, beat):
        at = max(x, 50), y - 36 * swell
        stage.image("bomba/fx_glow_choice", at, 160, alpha=swell)
        stage.image(icon, at, 84, mix(size, 84, swell) / 84)
        if words:
            style = Style("chakra", 38, GOLD, NIGHT)
            stage.text(words, style, (at[0], at[1] - 62), 110, alpha=swell)


def _constants(stage: Stage, pieces: Pieces, beat: DuelBeat) -> Iterator[tuple[str, str, Pose]]:
    event, cards = beat.event, pieces.cards
    aliens: Sequence[str] = ()
    match event:
        case events.Fought(planet, aliens):
            kinds = {"armour", "guard", *(["multi_fight"] if len(aliens) > 1 else [])}
        case events.Placed(planet) | events.Summoned(planet) | events.AlienMoved(end=planet):
            kinds, aliens = {"boost"}, beat.after.site(planet).aliens
            aliens = aliens if len(aliens) > 1 else ()  # Alone, it has nobody to spur on.
            if isinstance(event, events.Placed):
                full = len(event.aliens) == cards.constants[planet].landing_limit
                kinds |= {"landing_limit"} if full else set()
        case events.EagleMoved(end=str(planet)):
            kinds = {"eagle_bonus"}
        case events.Played():
            yield from _power(
                pieces, beat, sum(e.amount for e in beat.after.pending if e.kind == "power")
            )
            return
        case _:
            return
    slot = beat.after.site(planet).slot
    if isinstance(event, events.Fought):
        yield from _power(pieces, beat, beat.before.power)
    for ability in [each for each in cards.planets[planet].abilities if each.kind in kinds][:1]:
        yield ability_icon(ability), _amount(ability), layout.trait(slot, stage.large)
    for alien in dict.fromkeys(aliens[:MOST_SHOWN]):
        for index, ability in enumerate(cards.aliens[alien].abilities):
            if ability.kind in kinds:
                home = layout.ability(pieces.last_stood(alien, slot), index)
                yield ability_icon(ability), _amount(ability), home


def _power(pieces: Pieces, beat: DuelBeat, power: int) -> Iterator[tuple[str, str, Pose]]:
    if power:
        x, y = berth(beat.after, pieces.near).at
        yield "bomba/ability_power", signed(power), Pose((x, max(y - 40, 130)), 0)


def _amount(ability: Ability) -> str:
    return signed(ability.amount) if ability.kind in ("armour", "boost") else ""
