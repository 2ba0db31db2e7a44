"""Each event's own little scene, drawn over the table."""

import math
from collections.abc import Sequence

from bomba import CAPTAIN, SULTAN, events
from bomba.view import View
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.ability_animations import draw_constants, draw_trap, draw_trigger
from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.arms import CARRYING, FIRING, draw_blast, draw_missile, salvos
from tabletop.games.bomba.ui.cards import BACKS, Mini
from tabletop.games.bomba.ui.eagle import berth, draw_flight
from tabletop.games.bomba.ui.layout import CARD, TALL
from tabletop.games.bomba.ui.pieces import MOST_SHOWN, DuelBeat, Pieces
from tabletop.games.bomba.ui.scripts.choice import CardScript
from tabletop.games.bomba.ui.scripts.drawing import draw_script
from tabletop.games.bomba.ui.scripts.keys import Place
from tabletop.games.bomba.ui.scripts.subjects import MarkerArt, planet_of, subjects_of
from tabletop.games.bomba.ui.skin import PATROL
from tabletop.games.bomba.ui.timing import conquest_share, held_up, script_shares
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Point, spread
from tabletop.ui.paint.easing import arch, out, pop, smooth, span, toss
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT
from tabletop.ui.widgets.stage import Stage

SHOWCASE = (790, 376)


def view_to_show(view: View, beat: DuelBeat | None) -> View:
    """Counts and meters change when the thing that changes them lands, and not before."""
    return beat.before if beat and beat.share < beat.timing.lands else view


def in_the_air(beat: DuelBeat | None) -> tuple[str, ...]:
    """The played cards that have not yet reached their place."""
    match beat and beat.event:
        case events.Played(card=card) if beat and beat.share < beat.timing.lands:
            return (card,)
        case events.Fought(weapons=weapons) if beat and beat.share < FIRING:
            return weapons
    return ()


def draw_animations(stage: Stage, pieces: Pieces, beat: DuelBeat) -> None:
    if not pieces.script or isinstance(beat.event, events.Played):
        _usual(stage, pieces, beat)
    if pieces.script:
        _scripted(stage, pieces, beat, pieces.script)
    draw_constants(stage, pieces, beat)


def _scripted(stage: Stage, pieces: Pieces, beat: DuelBeat, chosen: CardScript) -> None:
    start, end = script_shares(beat, chosen.script)
    middle = SHOWCASE[0] - 370 * (start > 0), SHOWCASE[1]  # Beside a card that is being read.
    places: dict[Place, Point] = dict.fromkeys(Place, middle)
    places[Place.PLANET] = planet_of(pieces, beat).at
    places[Place.EAGLE] = berth(beat.after, pieces.near).at
    if start <= beat.share <= end:
        draw_script(stage, chosen, subjects_of(pieces, beat), places, span(beat.share, start, end))


def _usual(stage: Stage, pieces: Pieces, beat: DuelBeat) -> None:
    share, near = beat.share, pieces.near
    news = held_up(beat.event, beat.after.seat)
    match beat.event:
        case events.EagleMoved() if share < beat.timing.lands:
            draw_flight(stage, beat, near, share / beat.timing.lands)
        case events.Played(seat, card, doubled):
            homes = [actor.home for actor in pieces.played.actors[-1:]]
            starts = pieces.left([card], pieces.hand_centre(seat))
            _carry(stage, pieces, [card], starts, homes, span(share, 0, beat.timing.lands), news)
            if doubled and news and 0.2 < share < 0.8:
                stage.text(
                    "×2", Style("chakra", 110, GOLD, NIGHT), (SHOWCASE[0] + 220, SHOWCASE[1])
                )
        case events.Discarded(seat, cards):
            cards = cards[:MOST_SHOWN]
            homes = [layout.discards(seat == near)] * len(cards)
            starts = pieces.left(cards, pieces.hand_centre(seat))
            _carry(stage, pieces, cards, starts, homes, share, news)
        case events.Recovered(seat, card):
            pile = layout.discards(seat == near)
            _carry(stage, pieces, [card], [pile], pieces.in_hand([card], seat), share, news)
        case events.Cleared(seat, cards):
            pile, cards = layout.discards(seat == near), cards[-MOST_SHOWN:]
            for card, start in zip(cards, layout.played(len(cards)), strict=True):
                at, size = start.towards(pile, smooth(share), 40)
                stage.image(Mini(pieces.faces[card]), at, (90, 90 * TALL), size / 90)
        case events.Reshuffled(seat):
            pile, deck = layout.discards(seat == near), layout.deck(seat == near)
            for packet in range(6):
                flight = span(share, 0.1 * packet, 0.1 * packet + 0.4)
                if 0 < flight < 1:
                    at = toss(pile.at, deck.at, flight, 30)
                    stage.image(
                        BACKS[seat],
                        (at[0] - 50 * arch(flight), at[1]),
                        (deck.size, deck.size * TALL),
                    )
        case events.Fought() as fought:
            _fight(stage, pieces, beat, fought)
        case events.Eliminated(planet, alien):
            _crush(stage, pieces, beat, planet, alien)
        case events.Took(planet, aliens, guarded) as took:
            end = conquest_share(took)
            if guarded and share < 1:
                _flee(stage, beat, near, span(share, end, 1))
            _conquest(stage, pieces, beat, planet, aliens[:MOST_SHOWN], span(share, 0, end))
        case events.Triggered() as triggered:
            draw_trigger(stage, pieces, beat, triggered)
        case events.TrapSprung() as sprung:
            draw_trap(stage, pieces, beat, sprung)
        case events.Revealed(seat, cards):
            homes = pieces.in_hand(cards[:MOST_SHOWN], seat)
            _carry(stage, pieces, cards[:MOST_SHOWN], homes, homes, share, True)
        case events.SentBack() if share < beat.timing.lands:
            (sent,) = subjects_of(pieces, beat)
            flight = smooth(share / beat.timing.lands)
            at, size = sent.start.towards(sent.end, flight, 160)
            stage.image(
                sent.art, at, sent.size, size / sent.size[0], angle=720 * flight * stage.life
            )
        case events.Marked(_, planet, strength) if share < beat.timing.lands:
            slot = beat.after.site(planet).slot
            big = Pose(pieces.planet_home(slot).at, 164 * pop(span(share, 0, 0.25)))
            at, size = big.towards(layout.sign(slot), smooth(span(share, 0.55, 0.8)))
            stage.image(MarkerArt(strength), at, 164, size / 164)


def _carry(
    stage: Stage,
    pieces: Pieces,
    cards: Sequence[str],
    starts: Sequence[Pose],
    homes: Sequence[Pose],
    share: float,
    news: bool,
) -> None:
    """Cards fly to their homes, by way of the middle of the table if they are news."""
    width = CARD.w * (1.42 if len(cards) == 1 and news else 1)
    places = spread(SHOWCASE[0], min(width + 12, 1300 / len(cards)), len(cards))
    for card, start, x, home in zip(cards, starts, places, homes, strict=True):
        pose = start.towards(home, smooth(share), 60)
        if news:
            pose = start.towards(Pose((x, SHOWCASE[1]), width), out(span(share, 0, 0.2)))
            pose = pose.towards(home, smooth(span(share, 0.8, 1)))
        if share < 1:
            stage.image(pieces.faces[card], pose.at, (width, width * TALL), pose.size / width)


def _fight(stage: Stage, pieces: Pieces, beat: DuelBeat, fought: events.Fought) -> None:
    share, slot = beat.share, beat.before.site(fought.planet).slot
    aliens = fought.aliens[:MOST_SHOWN]
    victims = pieces.left(aliens, pieces.planet_home(slot))
    shots = salvos(fought, pieces.faces)
    _victims(stage, pieces, beat, aliens, victims, shots[0][2])
    x, y = layout.eagle(slot).at
    for arm, fired, hit in shots:
        for victim in victims[:6]:
            draw_missile(stage, arm, (x + 70, y + 30), victim.at, span(share, fired, hit))
            draw_blast(stage, arm.blast, victim.at, span(share, hit, hit + 0.2))
    if share < FIRING:
        weapons = fought.weapons[-MOST_SHOWN:]
        homes = [actor.home for actor in pieces.played.actors[-len(weapons) :]]
        starts = pieces.left(weapons, pieces.hand_centre(CAPTAIN))
        _carry(
            stage, pieces, weapons, starts, homes, share / FIRING, held_up(fought, beat.after.seat)
        )


def _victims(
    stage: Stage,
    pieces: Pieces,
    beat: DuelBeat,
    aliens: Sequence[str],
    poses: Sequence[Pose],
    hit: float,
) -> None:
    share = beat.share
    for alien, pose in zip(aliens, poses, strict=True):
        home = pieces.trophy_place(alien, beat)
        flight = span(share, CARRYING, 0.94)
        (x, y), size = pose.towards(home, smooth(flight), 110)
        shake = 6 * stage.life * math.sin(share * 190) * arch(span(share, hit, CARRYING))
        if share < hit:
            stage.image("bomba/fx_target", pose.at, pose.size * 1.36)
        if flight < 1:
            picture = Fitted(pieces.faces[alien].picture)
            stage.image(
                picture, (x + shake, y), round(pose.size), size / pose.size, angle=360 * flight
            )


def _crush(stage: Stage, pieces: Pieces, beat: DuelBeat, planet: str, alien: str) -> None:
    victim = pieces.stood(alien, beat.before.site(planet).slot)
    _victims(stage, pieces, beat, [alien], [victim], 0.2)
    draw_blast(stage, "bomba/fx_blast", victim.at, span(beat.share, 0.2, 0.6))


def _flee(stage: Stage, beat: DuelBeat, near: int, share: float) -> None:
    draw_flight(stage, beat, near, span(share, 0.25, 1))
    x, y = berth(beat.before, near).at
    style, zoom = Style("chakra", 48, PATROL, NIGHT), pop(span(share, 0, 0.2))
    if share:
        stage.text(tr("The Eagle flees!"), style, (x + 172, y - 100), 480, zoom=zoom)


def _conquest(
    stage: Stage, pieces: Pieces, beat: DuelBeat, planet: str, aliens: Sequence[str], share: float
) -> None:
    near = pieces.near == SULTAN
    start = pieces.planet_home(beat.before.site(planet).slot)
    flight = smooth(span(share, 0.66, 0.93))
    (x, y), size = start.towards(layout.planet_slot(near, len(beat.before.taken)), flight, 60)
    zoom = size / start.size
    x += 7 * stage.life * math.sin(share * 170) * arch(span(share, 0.14, 0.5))
    for wave in (0.14, 0.28):
        if 0 < (age := span(share, wave, wave + 0.3)) < 1:
            stage.image("bomba/fx_shockwave", start.at, 520, 0.4 + 0.6 * out(age), alpha=1 - age)
    if flight < 1:
        stage.image(Fitted(pieces.planet_picture(planet)), (x, y), start.size, zoom)
        drop = 400 * (1 - span(share, 0, 0.14) ** 2)
        stage.image("bomba/fx_flag", (x + 30 * zoom, y - 130 * zoom - drop), 190, zoom)
    pile = layout.discards(near)
    for index, (alien, pose) in enumerate(zip(aliens, pieces.left(aliens, start), strict=True)):
        (ax, ay), size = pose.towards(pile, flight, 80)
        joy = 26 * abs(math.sin(share * 16 + index)) * arch(span(share, 0.1, 0.66))
        if flight < 1:
            stage.image(
                Fitted(pieces.faces[alien].picture),
                (ax, ay - joy),
                round(pose.size),
                size / pose.size,
            )
    if 0.2 < share < 0.7:
        banner = Style("chakra", 72, "#ff8cc8", NIGHT)
        stage.text(
            tr("CONQUERED!"), banner, (start.at[0], 410), 480, zoom=pop(span(share, 0.2, 0.32))
        )
