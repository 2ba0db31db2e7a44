"""A mission's goal, its stars and its opponent's manner, in words."""

from bomba import CAPTAIN, SULTAN
from bomba.stars import Star
from bomba.state import WINNER
from bomba.tactics.manners import MannerName
from bomba.view import View
from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.games.bomba.missions.model import Mission
from tabletop.i18n.translate import mark, tr, trn

# As the Sultan, and as the Captain.
_MANNERS: dict[MannerName, tuple[str, str]] = {
    "steady": (mark("Plays by the book."), mark("Plays by the book.")),
    "greedy": (
        mark("Rushes at planets, whatever it costs in aliens."),
        mark("Chases aliens, and forgets about planets."),
    ),
    "wary": (
        mark("Keeps aliens out of your reach, and takes it slowly."),
        mark("Guards planets first, and hunts second."),
    ),
    "showy": (mark("Can't resist a special card."), mark("Can't resist a special card.")),
    "stubborn": (mark("Piles everything on one planet."), mark("Hates to leave a planet.")),
    "restless": (mark("Lands a little everywhere."), mark("Never stays on a planet for long.")),
}


def manner_words(mission: Mission) -> str:
    if mission.opponent.level == "hard":
        return tr("Thinks ahead, and forgives nothing.")
    if mission.opponent.level == "random":
        return tr("Has no plan at all.")
    return tr(_MANNERS[mission.opponent.manner][1 - mission.seat])


def must_hold_out(mission: Mission) -> bool:
    return WINNER.get(mission.goal.out_of_time) == mission.seat


def turns_left(view: View) -> int:
    """Of the side that the deadline is against, with the one that it may be playing."""
    return (view.goal.last_turn - view.turns) // 2 + 1


def goal_lines(kit: DuelKit, with_deadline: bool = True) -> list[str]:
    """What to do, and then what else would lose."""
    mission = mission_of(kit)
    goal, seat = mission.goal, mission.seat
    turns = (goal.last_turn - mission.position.first_turn) // 2 + 1
    own, theirs = _targets(kit)[seat], _targets(kit)[1 - seat]
    if must_hold_out(mission):
        briefly = tr("Keep {name} safe.", name=theirs) if theirs else tr("Hold out.")
        lines = [_holding(seat, theirs, turns) if with_deadline else briefly]
        return lines + ([tr("Or: {goal}", goal=_winning(mission, own))] if own else [])
    lines = [_winning(mission, own)]
    if mission.is_puzzle:
        lines = [_solving(seat, own, turns)]
    elif goal.has_deadline and with_deadline:
        lines.append(trn("You have {count} round.", "You have {count} rounds.", turns))
    if theirs and seat == SULTAN:
        lines.append(tr("If {alien} is defeated, you lose.", alien=theirs))
    elif theirs:
        lines.append(tr("If {planet} falls, you lose.", planet=theirs))
    return lines


def puzzle_goal(kit: DuelKit, view: View) -> str:
    """As it stands in that turn."""
    mission = mission_of(kit)
    if must_hold_out(mission) or view.turns < view.goal.last_turn:
        return " ".join(goal_lines(kit))
    return _solving(mission.seat, _targets(kit)[mission.seat], 1)


def _targets(kit: DuelKit) -> tuple[str | None, str | None]:
    """The names of the Sultan's and the Captain's."""
    goal, wording = mission_of(kit).goal, kit.wording
    return (
        goal.take and wording.planets[goal.take].name,
        goal.defeat and wording.cards[goal.defeat].name,
    )


def _winning(mission: Mission, target: str | None) -> str:
    goal = mission.goal
    if mission.seat == SULTAN:
        if target:
            return tr("Take {planet}.", planet=target)
        return trn("Take {count} planet.", "Take {count} planets.", goal.planets)
    if target:
        return tr("Defeat {alien}.", alien=target)
    if goal.species >= goal.aliens:
        return trn("Defeat {count} alien.", "Defeat {count} aliens.", goal.aliens)
    return tr(
        "Defeat {aliens} aliens, or {species} species.", aliens=goal.aliens, species=goal.species
    )


def _solving(seat: int, target: str | None, turns: int) -> str:
    if not target:
        return tr("Win this turn.") if turns == 1 else tr("Win in two turns, whatever the reply.")
    if seat == SULTAN and turns == 1:
        return tr("Take {planet} this turn.", planet=target)
    if seat == SULTAN:
        return tr("Take {planet} in two turns, whatever the reply.", planet=target)
    if turns == 1:
        return tr("Defeat {alien} this turn.", alien=target)
    return tr("Defeat {alien} in two turns, whatever the reply.", alien=target)


def _holding(seat: int, target: str | None, turns: int) -> str:
    if turns == 1 and not target:
        if seat == SULTAN:
            return tr("Stop the Captain from winning on his next turn.")
        return tr("Stop the Sultan from winning on his next turn.")
    if turns == 1:
        return tr("Keep {name} safe through your opponent's next turn.", name=target)
    if target:
        return trn(
            "Keep {name} safe for {count} enemy turn.",
            "Keep {name} safe for {count} enemy turns.",
            turns,
            name=target,
        )
    return trn("Hold out for {count} enemy turn.", "Hold out for {count} enemy turns.", turns)


def star_words(kit: DuelKit, star: Star) -> str:
    if star.of is not None:
        return _of_one(kit, star, star.of)
    number, captain = star.number, mission_of(kit).seat == CAPTAIN
    match star.count:
        case "rounds":
            return tr("Win by round {number}", number=number)
        case "planets" if captain and not number:
            return tr("Lose no planet")
        case "planets" if captain:
            return trn("Lose {count} planet at most", "Lose {count} planets at most", number)
        case "planets":
            return trn("Take {count} planet", "Take {count} planets", number)
        case "aliens" if captain:
            return trn("Defeat {count} alien", "Defeat {count} aliens", number)
        case "species" if captain:
            return trn("Defeat {count} species", "Defeat {count} different species", number)
        case "aliens" | "species" if not number:
            return tr("Lose no alien")
        case "aliens":
            return trn("Lose {count} alien at most", "Lose {count} aliens at most", number)
        case "species":
            return trn("Lose {count} species at most", "Lose {count} species at most", number)
    return _feat(star, captain)


def _feat(star: Star, captain: bool) -> str:
    number = star.number
    match star.count:
        case "flights" if not number:
            return tr("Never move the Eagle")
        case "flights":
            return trn(
                "Move the Eagle once at most",
                "Move the Eagle {count} times at most",
                number,
            )
        case "trapped" if captain:
            return trn("Trap {count} alien", "Trap {count} aliens", number)
        case "trapped" if not number:
            return tr("Lose no alien to a trap")
        case "trapped":
            return trn("Spring {count} trap at most", "Spring {count} traps at most", number)
        case "under_eagle":
            return trn(
                "Take {count} planet from under the Eagle",
                "Take {count} planets from under the Eagle",
                number,
            )
        case "biggest_fight":
            return trn(
                "Defeat {count} alien in one fight", "Defeat {count} aliens in one fight", number
            )
        case "firepower":
            return tr("Bring Strength {number} to one fight", number=number)
    return trn("Take a planet with {count} alien", "Take a planet with {count} aliens", number)


def _of_one(kit: DuelKit, star: Star, name: str) -> str:
    wording = kit.wording
    if star.count == "planets":
        planet = wording.planets[name].name
        if star.at_most:
            return tr("Don't lose {name}", name=planet)
        return tr("Take {planet}", planet=planet)
    cards = wording.listed([name] * max(1, star.number))
    if star.count == "aliens":
        if star.at_most:
            return tr("Don't lose {name}", name=cards)
        return tr("Defeat {alien}", alien=cards)
    return tr("Never use {card}", card=cards) if star.at_most else tr("Use {card}", card=cards)


def opponents_way(mission: Mission) -> str:
    """Empty if it has a target, which `goal_lines` tells."""
    goal = mission.goal
    if goal.take if mission.seat == CAPTAIN else goal.defeat:
        return ""
    if mission.seat == CAPTAIN:
        return trn(
            "Your opponent wins with {count} planet.",
            "Your opponent wins with {count} planets.",
            goal.planets,
        )
    if goal.species >= goal.aliens:
        return trn(
            "Your opponent wins with {count} alien.",
            "Your opponent wins with {count} aliens.",
            goal.aliens,
        )
    return tr(
        "Your opponent wins with {aliens} aliens, or {species} species.",
        aliens=goal.aliens,
        species=goal.species,
    )
