"""Kapitan Bomba's tutorials, one for each side. They include the printed rules' worked examples."""

from random import Random

from bomba.moves import Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.state import State
from tabletop.base.paths import shipped
from tabletop.games.bomba.missions.load import load_mission
from tabletop.i18n.translate import mark
from tabletop.play.lesson import Cue, Lesson

RIFLE, GRENADE, DYNAMITE = "rifle", "grenade", "dynamite"
KURVINOX, SKURWOL, CYBORG = "kurvinox", "skurwol", "cyborg"
GALWAX, NOWHERE = "galwax", "w-dupie"
TOW_TRUCK, BUS = "cosmic-tow-truck", "replacement-space-bus"
ROADWORKS, SHORTCUT = "eternal-roadworks", "dubious-shortcut"


def _position(name: str) -> State:
    """Its file is a mission's, with the usual cards and goal."""
    return load_mission(shipped(f"assets/lessons/{name}.toml")).kit.rules.start(Random(1))


def sultans_lessons() -> list[Lesson[State, Move]]:
    return [
        Lesson(
            _position("sultan-landing"),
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
            _position("sultan-taking"),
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
            _position("sultan-danger"),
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
            _position("sultan-exchange"),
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
            _position("sultan-stars"),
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


def captains_lessons() -> list[Lesson[State, Move]]:
    return [
        Lesson(
            _position("captain-flying"),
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
            _position("captain-sets"),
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
            _position("captain-saving"),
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
            _position("captain-stars"),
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
            _position("captain-species"),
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
