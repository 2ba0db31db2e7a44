"""Kapitan Bomba's tutorials, one for each side. They include the printed rules' worked examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from bomba import CAPTAIN, SULTAN, Cards
from bomba.moves import Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.state import Site, State
from tabletop.i18n.translate import mark
from tabletop.play.lesson import Cue, Lesson

RIFLE, GRENADE, DYNAMITE = "rifle", "grenade", "dynamite"
KURVINOX, SKURWOL, CYBORG, PTERO = "kurvinox", "skurwol", "cyborg", "pterokosmite"
GALWAX, NOWHERE, PIEROGION = "galwax", "w-dupie", "pierogion"
TOW_TRUCK, BUS, CUSTOMS = "cosmic-tow-truck", "replacement-space-bus", "galactic-customs"
ROADWORKS, SHORTCUT = "eternal-roadworks", "dubious-shortcut"


def _table(
    cards: Cards,
    seat: int,
    hand: Sequence[str],
    on: Mapping[str, Sequence[str]],
    eagle: str | None = None,
    *,
    other: Sequence[str] = (),
    taken: int = 0,
    trophies: Sequence[str] = (),
) -> State:
    shown = list(dict.fromkeys([*on, GALWAX, NOWHERE, PIEROGION]))[:3]
    hidden = [planet for planet in cards.planets if planet not in shown]
    hands = [list(hand if side == seat else other) for side in (SULTAN, CAPTAIN)]
    gone = Counter([*hand, *other, *trophies, *(alien for crowd in on.values() for alien in crowd)])
    decks = [list((copies - gone).elements()) for copies in cards.copies]
    for deck in decks:
        Random(1).shuffle(deck)
    while len(hands[1 - seat]) < 5:
        hands[1 - seat].append(decks[1 - seat].pop())
    sites = {planet: Site(slot, list(on.get(planet, ()))) for slot, planet in enumerate(shown)}
    state = State(hands, decks, [[], []], sites, hidden[taken:], hidden[:taken], list(trophies))
    state.eagle, state.active, state.turns = eagle, seat, 3 + seat
    return state


def sultans_lessons(cards: Cards) -> list[Lesson[State, Move]]:
    return [
        Lesson(
            _table(cards, SULTAN, [KURVINOX, KURVINOX, CYBORG, SKURWOL, BUS], {}),
            [
                Cue(
                    Place(GALWAX, (CYBORG, KURVINOX, KURVINOX)),
                    mark(
                        "You win by taking 5 planets. One action lands up to three aliens on one "
                        "planet."
                    ),
                ),
                Cue(
                    Fly(GALWAX),
                    mark("Their Strengths fill its meter. Then you draw 2, and the Captain moves."),
                ),
            ],
            mark(
                "The Eagle adds 1 to the planet that it guards, and from there it can shoot your "
                "aliens."
            ),
        ),
        Lesson(
            _table(
                cards,
                SULTAN,
                [KURVINOX, SKURWOL, BUS],
                {GALWAX: [], NOWHERE: [PTERO, PTERO, "dodupyzaur", "terminator"]},
                NOWHERE,
            ),
            [
                Cue(
                    Take(NOWHERE),
                    mark(
                        "These aliens make 10. The planet is 9, and 1 more for the Eagle. Equal "
                        "is enough!"
                    ),
                )
            ],
            mark(
                "Taking is an action too. The aliens are discarded, the Eagle is thrown off, and "
                "a new planet appears."
            ),
        ),
        Lesson(
            _table(
                cards,
                SULTAN,
                [KURVINOX, CYBORG, SKURWOL],
                {KURVINOX: [], GALWAX: [CYBORG]},
                GALWAX,
                other=[RIFLE] * 3,
            ),
            [
                Cue(
                    Place(KURVINOX, (KURVINOX,)),
                    mark("This planet has Strength 1, so your weakest alien fills it."),
                ),
                Cue(
                    Fight((CYBORG,), (RIFLE,) * 3),
                    mark("An alien left under the Eagle is in danger."),
                ),
                Cue(
                    Take(KURVINOX),
                    mark("The Captain wins with 11 aliens, or 8 species. Be quicker!"),
                ),
            ],
            mark("Land away from the Eagle when you can, and keep rare species out of its reach."),
        ),
        Lesson(
            _table(cards, SULTAN, [BUS, BUS, CUSTOMS, "package-invasion"], {}),
            [
                Cue(
                    Exchange(),
                    mark(
                        "You can never pass. With no alien in hand, you may trade all your cards."
                    ),
                )
            ],
            mark(
                "You draw as many as you gave up, and then your usual 2, but never beyond 5 in "
                "hand."
            ),
        ),
        Lesson(
            _table(
                cards,
                SULTAN,
                [TOW_TRUCK, BUS, SKURWOL],
                {GALWAX: [CYBORG, SKURWOL], NOWHERE: [SKURWOL]},
                GALWAX,
                taken=4,
            ),
            [
                Cue(
                    Play(TOW_TRUCK),
                    mark(
                        "One planet to go! Cards with a star take no action. Be rid of the Eagle."
                    ),
                ),
                Cue(
                    Play(BUS, Target(SKURWOL, NOWHERE, GALWAX)),
                    mark("You may play any number of them. Bring the missing Strength."),
                ),
                Cue(Take(GALWAX), mark("And you still have your action.")),
            ],
            mark(
                "Five planets: the galaxy is yours! In a real duel, Hint is there if you are "
                "unsure."
            ),
        ),
    ]


def captains_lessons(cards: Cards) -> list[Lesson[State, Move]]:
    six_species = [KURVINOX, "wobbloid", "dodupyzaur", "terminator", "vacuum-moth", PTERO]
    return [
        Lesson(
            _table(
                cards,
                CAPTAIN,
                [RIFLE, RIFLE, GRENADE, ROADWORKS, ROADWORKS],
                {GALWAX: [SKURWOL, CYBORG]},
            ),
            [
                Cue(
                    Fly(GALWAX, (ROADWORKS, ROADWORKS)),
                    mark(
                        "You hunt aliens, with one action a turn. In flight you may drop up to 3 "
                        "cards."
                    ),
                )
            ],
            mark(
                "After an action you draw 3, up to 5 in hand. The Eagle adds 1 to the planet's "
                "Strength."
            ),
        ),
        Lesson(
            _table(
                cards,
                CAPTAIN,
                [RIFLE, RIFLE, GRENADE, GRENADE, ROADWORKS],
                {GALWAX: [SKURWOL, CYBORG]},
                GALWAX,
            ),
            [
                Cue(
                    Fight((SKURWOL,), (GRENADE, GRENADE, RIFLE, RIFLE)),
                    mark(
                        "Click an alien, and weapons are picked for you. This one needs 2: one "
                        "Rifle is 0, but a pair is 1, and so is a pair of Grenades."
                    ),
                )
            ],
            mark(
                "Weapons count in sets of one kind, and the sets add up. The alien is your trophy "
                "for good."
            ),
        ),
        Lesson(
            _table(
                cards,
                CAPTAIN,
                [RIFLE, RIFLE, RIFLE, GRENADE],
                {GALWAX: [SKURWOL, CYBORG, PTERO]},
                GALWAX,
                other=[SKURWOL, "terminator"],
            ),
            [
                Cue(
                    Fight((SKURWOL,), (RIFLE,) * 3),
                    mark(
                        "The meter is full, so the Sultan could take this planet. Three Rifles "
                        "make 3."
                    ),
                ),
                Cue(
                    Place(NOWHERE, (SKURWOL, "terminator")),
                    mark("Saved! The Sultan tries elsewhere. He wins if he takes 5 planets."),
                ),
            ],
            mark("Each card's ladder shows what a set is worth. Big sets are worth waiting for."),
        ),
        Lesson(
            _table(
                cards,
                CAPTAIN,
                [SHORTCUT, "kapitan-dupa", RIFLE, RIFLE],
                {GALWAX: [], NOWHERE: [CYBORG]},
                GALWAX,
            ),
            [
                Cue(
                    Play(SHORTCUT, Target(planet=NOWHERE)),
                    mark("Cards with a star take no action, so you can move and still fight."),
                ),
                Cue(
                    Play("kapitan-dupa"),
                    mark("Two Rifles are too weak. This card makes one weapon count as two."),
                ),
                Cue(
                    Fight((CYBORG,), (RIFLE, RIFLE)),
                    mark("Now your two Rifles are a set of three."),
                ),
            ],
            mark("Play any number of star cards first, and then make your one action."),
        ),
        Lesson(
            _table(
                cards,
                CAPTAIN,
                ["mkbewe", DYNAMITE, DYNAMITE, RIFLE],
                {GALWAX: [SKURWOL, CYBORG]},
                GALWAX,
                taken=3,
                trophies=six_species,
            ),
            [
                Cue(
                    Play("mkbewe"),
                    mark(
                        "You win with 11 aliens, or 8 species. You have 6, and this card fights "
                        "many at once."
                    ),
                ),
                Cue(
                    Fight((CYBORG, SKURWOL), (DYNAMITE,) * 2), mark("Their Strengths add up to 5.")
                ),
            ],
            mark(
                "Eight species: the galaxy is safe! In a real duel, Hint is there if you are "
                "unsure."
            ),
        ),
    ]
