"""The key to a deck's icons, and to the cards that raise questions. It has only those in use."""

from collections.abc import Iterator

from bomba import Ability
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.ui.ability_icons import TRAP, ability_icon, trigger_icon
from tabletop.games.bomba.ui.fallback_art import picture_of
from tabletop.i18n.translate import mark, tr
from tabletop.screens.printing.leaflet import Note

LADDER = 5  # The largest set that a weapon's card shows.
LARGEST_SET = 8  # That the key shows.
TRIGGERS = {
    "landing": mark("Works as the alien lands, or once as aliens land on the planet."),
    "defeated": mark("Works as the alien is defeated, or any alien on the planet."),
    "taken": mark("Works as the Sultan takes the planet."),
    "eagle": mark("Works as the Eagle arrives, after the flight's discards."),
}
# By the ends of their icons' names.
ABILITIES = {
    "armour": mark("Weapons must make that much more."),
    "fragile": mark("Weapons may make that much less."),
    "guard": mark("Fight it before the others on its planet, or together with them."),
    "boost": mark("Aliens count for more in taking the planet, but not in a fight."),
    "landing_limit": mark("One action lands no more than that here."),
    "eagle_bonus": mark("The Eagle adds more than 1 to this planet."),
    "multi_fight": mark("Any fight here may be with several aliens, their Strengths added up."),
    "draw": mark("That side draws, even past 5 cards."),
    "discard": mark("That side discards cards, picked unseen."),
    "reveal": mark("Cards picked unseen lie face up until they leave the hand."),
    "recover": mark("The strongest discarded alien or weapon goes back to the hand."),
    "fortify": mark("The planet gets a plus token."),
    "weaken": mark("The planet gets a minus token."),
    "eagle_to_space": mark("If the Eagle is here, it goes back into space."),
    "eliminate": mark("The strongest alien here within the limit becomes a trophy."),
    "summon": mark(
        "The strongest discarded alien within the limit comes here. It sets nothing off."
    ),
    "send_back": mark("The alien goes back to the Sultan's hand."),
}
# By their kinds: a picture, a heading, and what the card has no room to say.
EFFECTS = {
    "multi_fight": (
        "bomba/ability_multi_fight",
        mark("Several at once"),
        mark(
            "Play it before this turn's fight. Choose aliens on the Eagle's planet, and match "
            "their Strengths added up."
        ),
    ),
    "double": (
        "bomba/ability_double",
        mark("Counting twice"),
        mark(
            "Your next card this turn acts twice, and may pick a new target. In a fight, one "
            "weapon counts as two of its set."
        ),
    ),
    "modify_planet": (
        "bomba/ability_fortify",
        mark("Tokens"),
        mark("A token stays until its planet is taken. Tokens never bring a planet below 1."),
    ),
    "trap": (
        TRAP,
        mark("Traps"),
        mark(
            "A trap's token waits on a planet. It makes a trophy of the strongest alien within "
            "its limit that lands there, before any ability works, and is then used up."
        ),
    ),
    "power": (
        "bomba/ability_power",
        mark("Added Strength"),
        mark("It lasts for this turn only, and the fight still takes a weapon."),
    ),
    "reveal": (
        "bomba/ability_reveal",
        mark("Face-up cards"),
        ABILITIES["reveal"],
    ),
    "move_alien": (
        "bomba/ability_move_alien",
        mark("Moved aliens"),
        mark("An alien that a card moves doesn't land, so it sets nothing off."),
    ),
}


def _abilities(deck: BombaDeck) -> list[Ability]:
    cards = [card.for_engine().abilities for card in deck.alien]
    planets = [planet.for_engine().abilities for planet in deck.planet]
    return [ability for abilities in (*cards, *planets) for ability in abilities]


def icon_notes(deck: BombaDeck) -> list[Note]:
    abilities = _abilities(deck)
    used = {*map(ability_icon, abilities), *(trigger_icon(each.when) for each in abilities)}
    meanings = {f"bomba/when_{when}": words for when, words in TRIGGERS.items()}
    meanings |= {f"bomba/ability_{name}": words for name, words in ABILITIES.items()}
    strengths = "bomba/badge_strength", "bomba/badge_strength_patrol"
    return [
        Note(("bomba/badge_star",), "", tr("A free card: it takes no action.")),
        Note(strengths, "", tr("These hold an alien's Strength, and a planet's.")),
        *(Note((icon,), "", tr(words)) for icon, words in meanings.items() if icon in used),
    ]


def card_notes(deck: BombaDeck) -> Iterator[Note]:
    abilities, tricks = _abilities(deck), (*deck.patrol, *deck.sultan)
    kinds: set[str] = {effect.kind for card in tricks for effect in card.for_engine().effects}
    kinds |= {"modify_planet"} & {ability.kind for ability in abilities}
    for kind, (picture, heading, words) in EFFECTS.items():
        if kind in kinds:
            yield Note((picture,), tr(heading), tr(words))
    if abilities:
        words = tr(
            "They work by themselves, in either turn: the aliens' first, and then the planet's. "
            "A square icon says when. With none, an ability works all the time."
        )
        yield Note((ability_icon(abilities[0]),), tr("Abilities"), words)


def weapon_notes(deck: BombaDeck) -> Iterator[Note]:
    """A doubled weapon or a large hand makes a set that is off the card's ladder."""
    kinds = {effect.kind for card in deck.patrol for effect in card.for_engine().effects}
    for number, card in enumerate(deck.weapon):
        most = min(card.copies + ("double" in kinds), LARGEST_SET)
        if sets := range(LADDER + 1, most + 1):
            worth = ", ".join(str(card.for_engine().strength(count)) for count in sets)
            words = tr("A set of 6 is worth {worth}.", worth=worth)
            if len(sets) > 1:
                words = tr("Sets of 6 to {most} are worth {worth}.", most=most, worth=worth)
            yield Note((picture_of(card, "weapon", number),), card.name, words)
