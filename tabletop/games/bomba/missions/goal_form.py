"""Makes the engine's goal and stars of a file's, and explains what can't be."""

from bomba import CAPTAIN, SULTAN, Cards
from bomba.goal import MOST_TURNS, Goal, OutOfTime
from bomba.position import Position
from bomba.stars import OF_ONE, Count, Star
from bomba.state import victory
from tabletop.games.bomba.missions.card_pool import NO_PLANET, id_for
from tabletop.games.bomba.missions.form import FormError, MissionForm, StarForm
from tabletop.games.bomba.missions.position_form import NO_ALIEN, NOT_OF_SIDE, on_the_table
from tabletop.i18n.translate import tr

HELD_OUT: dict[int, OutOfTime] = {SULTAN: "sultan_held_out", CAPTAIN: "captain_held_out"}
_MOST, _LEAST = ("at_most",), ("at_least",)
# The bounds that make a harder goal of each count: for the Sultan, and for the Captain.
BOUNDS: dict[Count, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "rounds": (_MOST, _MOST),
    "planets": (_LEAST, _MOST),
    "aliens": (_MOST, _LEAST),
    "species": (_MOST, _LEAST),
    "plays": (_LEAST + _MOST, _LEAST + _MOST),
    "flights": ((), _MOST),
    "trapped": (_MOST, _LEAST),
    "under_eagle": (_LEAST, ()),
    "biggest_fight": ((), _LEAST),
    "firepower": ((), _LEAST),
    "biggest_take": (_LEAST, ()),
}


def goal_of(form: MissionForm, cards: Cards, position: Position) -> Goal:
    typed = form.goal
    goal = Goal(
        typed.planets,
        typed.aliens,
        typed.species,
        typed.take and on_the_table(typed.take, position.planets, "goal", "take"),
        typed.defeat and id_for(typed.defeat, cards.aliens, NO_ALIEN, "goal", "defeat"),
        *_deadline(form, position),
    )
    if ending := victory(goal, position.taken, position.trophies):
        words = tr("the duel is won before it begins; raise the goal, or take some prizes away")
        raise FormError(words, "position", "taken" if ending == "planets" else "trophies")
    return goal


def _deadline(form: MissionForm, position: Position) -> tuple[int, OutOfTime]:
    within, survive = form.goal.within, form.goal.survive
    if within and survive:
        raise FormError(tr('keep either "within" or "survive"'), "goal", "survive")
    if form.is_puzzle:
        if (within or 1) > 2 or (survive or 1) > 1:
            words = tr('a puzzle is at most "within = 2" or "survive = 1"; make this a mission')
            raise FormError(words, "goal", "within" if within else "survive")
        within = within or (None if survive else 1)
    if not (turns := within or survive):
        return MOST_TURNS, "draw"
    last_mover = form.seat if within else 1 - form.seat
    first = position.first_turn + (last_mover != position.first)
    return first + 2 * (turns - 1), HELD_OUT[1 - last_mover]


def stars_of(form: MissionForm, cards: Cards) -> list[Star]:
    if form.is_puzzle and form.stars:
        raise FormError(tr("a puzzle has no stars"), "stars")
    return [_star(form, cards, star, number) for number, star in enumerate(form.stars)]


def _star(form: MissionForm, cards: Cards, typed: StarForm, number: int) -> Star:
    count, place = typed.count, ("stars", number)
    bounds = BOUNDS[count][form.seat]
    given = [key for key in (*_LEAST, *_MOST) if getattr(typed, key) is not None]
    if not bounds:
        raise FormError(tr('"{count}" is a star for the other side', count=count), *place)
    if len(given) != 1 or given[0] not in bounds:
        keys = " / ".join(f'"{key}"' for key in bounds)
        raise FormError(tr('give "{count}" one number, as {keys}', count=count, keys=keys), *place)
    star = Star(count, getattr(typed, given[0]), given[0] == "at_most")
    if count == "rounds" and not star.number:
        raise FormError(tr("no duel is won before round 1"), *place)
    if typed.of is None and count != "plays":
        return star
    if count not in OF_ONE:
        raise FormError(tr('"{count}" takes no "of"', count=count), *place)
    if typed.of is None:
        raise FormError(tr('the key "{key}" is missing', key="of"), *place)
    if star.number > (0 if star.at_most else 1 if count == "planets" else star.number):
        bound = f"{given[0]} = {int(not star.at_most)}"
        raise FormError(tr('with "of", write {bound}', bound=bound), *place)
    if OF_ONE[count] == "planet":
        name = id_for(typed.of, cards.planets, NO_PLANET, *place)
    elif OF_ONE[count] == "alien":
        name = id_for(typed.of, cards.aliens, NO_ALIEN, *place)
    else:
        name = id_for(typed.of, cards.copies[form.seat], NOT_OF_SIDE[form.seat], *place)
    return Star(count, star.number, star.at_most, name)
