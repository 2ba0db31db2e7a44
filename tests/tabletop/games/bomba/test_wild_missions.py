"""Whatever `check` accepts must play: seeded missions and puzzles of any shape."""

from random import Random

import pytest
import tomlkit

from tabletop.base.errors import BadFileError
from tabletop.cli.inspect import check
from tabletop.games.bomba.missions.card_pool import shipped_set
from tabletop.games.bomba.missions.goal_form import BOUNDS
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.ui.solo.mission_result import MissionResult
from tests.support import solo
from tests.support.samples import write


def wild_table(chance):
    name = chance.choice(("usual", "after_hours"))
    deck, seat, is_puzzle = shipped_set(name), chance.randrange(2), chance.random() < 0.5
    aliens, planets = [each.id for each in deck.alien], [each.id for each in deck.planet]
    piles = [list(copies.elements()) for copies in deck.for_engine().copies]
    chance.shuffle(planets)

    def some(pile, most):
        return chance.sample(pile, chance.randint(0, most))

    def sometimes(table):
        return {key: value for key, value in table.items() if chance.random() < 0.5}

    counts = [count for count, bounds in BOUNDS.items() if bounds[seat] and count != "plays"]
    stars = [{"count": c, BOUNDS[c][seat][0]: chance.randint(1, 3)} for c in some(counts, 3)]
    goal = {"planets": chance.randint(1, 5), "aliens": chance.randint(1, 11)}
    goal |= {"take": planets[0], "defeat": chance.choice(aliens), "species": chance.randint(1, 8)}
    deadline = {chance.choice(("within", "survive")): chance.randint(1, 2 if is_puzzle else 6)}
    position = {"eagle": planets[1], "taken": planets[3 : chance.randint(3, 7)]}
    position |= {"trophies": some(aliens, 3), "discards": some(piles[seat], 3)}
    return {
        "kind": "puzzle" if is_puzzle else "mission",
        "title": "{title}",
        "side": ("sultan", "captain")[seat],
        "stars": [] if is_puzzle else stars,
        "goal": sometimes(goal) | deadline,
        "opponent": sometimes({"name": "{0}", "picture": "map/boat", "level": "random"}),
        "deck": {"set": name, "copies": dict.fromkeys(some(aliens, 4), chance.choice((0, 9)))},
        "position": {
            **sometimes(position),
            "hand": some(piles[seat], 6),
            "opponent_hand": [*some(piles[1 - seat], 3), *some(["?"], 1)],
            "planets": [{"id": planet, "aliens": some(aliens, 3)} for planet in planets[:3]],
        },
    }


@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(30, 150), marks=pytest.mark.long)])
def test_a_wild_file_is_refused_in_words_or_plays_to_its_end(window, brief, tmp_path, seeds):
    player, played = window(speed="instant"), 0
    for seed in seeds:
        file = write(tmp_path / f"{seed}.toml", tomlkit.dumps(wild_table(Random(seed))))
        try:
            check(file)
        except BadFileError:
            continue
        kit, played = load_mission(file).kit, played + 1
        solo.sit_down(player, kit, seed)
        if kit.mission.is_puzzle:
            solo.solve(player)
            assert player.scene.match.winner == kit.mission.seat, seed
        else:
            player.until(
                lambda: isinstance(player.scene, MissionResult) or player.scene.draft, False
            )
            if player.offers("hint"):
                player.clicks("hint")
                player.until(lambda: player.scene.tip, play=False)
                player.clicks("confirm")
            player.play_to_the_end()
        player.tick(())
    assert played > len(seeds) / 8
