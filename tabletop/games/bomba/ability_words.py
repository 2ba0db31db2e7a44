"""The abilities of aliens and planets, in words."""

from bomba import SULTAN, Ability
from tabletop.i18n.translate import mark, tr, trn

# For an alien, and for a planet.
_WHEN = {
    "landing": (mark("On landing: {effect}"), mark("Aliens land: {effect}")),
    "defeated": (mark("When defeated: {effect}"), mark("An alien falls: {effect}")),
    "taken": (mark("Planet taken: {effect}"), mark("When taken: {effect}")),
    "eagle": (mark("Eagle arrives: {effect}"),) * 2,
}


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def ability_rule(ability: Ability, on_planet: bool) -> str:
    """As its card says it."""
    if ability.when == "there":
        return _constant(ability, on_planet)
    return tr(_WHEN[ability.when][on_planet], effect=ability_effect(ability, on_planet))


def _constant(ability: Ability, on_planet: bool) -> str:
    amount = ability.amount
    match ability.kind:
        case "armour" if on_planet and amount < 0:
            return tr("Aliens here take {amount} less to defeat.", amount=-amount)
        case "armour" if on_planet:
            return tr("Aliens here take {amount} more to defeat.", amount=amount)
        case "armour" if amount < 0:
            return tr("Takes {amount} less Strength to defeat.", amount=-amount)
        case "armour":
            return tr("Takes {amount} more Strength to defeat.", amount=amount)
        case "guard":
            return tr("Must be defeated before the others.")
        case "boost" if on_planet:
            return tr("Each alien adds {amount} more to the meter.", amount=amount)
        case "boost":
            return tr("Each other alien adds {amount} more to the meter.", amount=amount)
        case "landing_limit":
            return trn(
                "Only {count} alien can land at once.",
                "Only {count} aliens can land at once.",
                amount,
            )
        case "eagle_bonus":
            return tr("The Eagle adds {amount} here, not 1.", amount=1 + amount)
        case "multi_fight":
            return tr("Fights here can be with several aliens.")
    raise LookupError(ability)


def ability_effect(ability: Ability, on_planet: bool) -> str:
    amount, sultan = ability.amount, ability.who == SULTAN
    match ability.kind:
        case "draw" if sultan:
            return trn("the Sultan draws {count} card.", "the Sultan draws {count} cards.", amount)
        case "draw":
            return trn(
                "the Captain draws {count} card.", "the Captain draws {count} cards.", amount
            )
        case "discard" if sultan:
            return trn(
                "the Sultan discards a random card.",
                "the Sultan discards {count} random cards.",
                amount,
            )
        case "discard":
            return trn(
                "the Captain discards a random card.",
                "the Captain discards {count} random cards.",
                amount,
            )
        case "reveal" if sultan:
            return trn("the Sultan shows {count} card.", "the Sultan shows {count} cards.", amount)
        case "reveal":
            return trn(
                "the Captain shows {count} card.", "the Captain shows {count} cards.", amount
            )
        case "recover" if sultan:
            return tr("the Sultan takes back his best discarded alien.")
        case "recover":
            return tr("the Captain takes back his best discarded weapon.")
        case "modify_planet":
            return tr("the planet gets {change}.", change=signed(amount))
        case "eagle_to_space":
            return tr("the Eagle flees from here.")
        case "eliminate":
            return tr("the Captain defeats an alien here of {strength} or less.", strength=amount)
        case "summon":
            return tr("a discarded alien of {strength} or less joins in.", strength=amount)
        case "send_back" if on_planet:
            return tr("the strongest alien returns to the hand.")
        case "send_back":
            return tr("it returns to the hand.")
    raise LookupError(ability)
