"""A duel with every ability that fires, and every effect that a picture can be borrowed for."""

from random import Random

from bomba import CAPTAIN, SULTAN
from bomba.state import Site
from tabletop.base.paths import home
from tabletop.play.game import game_named

ALIENS = {
    "plain": ("kurvinox", ""),
    "armoured": ("tinned_tortoise", 'kind = "armour", strength = 1'),
    "booster": ("middle_manager", 'kind = "boost", strength = 1'),
    "giver": ("pinatoid", 'when = "defeated", kind = "draw", who = "captain", cards = 2'),
    "smelly": ("skunkonaut", 'when = "defeated", kind = "move_eagle", to = "space"'),
    "popper": ("popcornoid", 'when = "defeated", kind = "eliminate", strength = 2'),
    "termite": ("planet_termite", 'when = "landing", kind = "modify_planet", strength = -1'),
    "nosy": ("nosy_neighbour", 'when = "landing", kind = "reveal", who = "captain", cards = 2'),
    "thief": ("pickpoctopus", 'when = "landing", kind = "discard", who = "captain"'),
    "uncle": ("uninvited_uncle", 'when = "landing", kind = "summon", strength = 2'),
    "boomerang": ("boomerangutan", 'when = "taken", kind = "send_back"'),
}
TRAITS = {
    "quiet": ("galwax", ""),
    "padded": ("bubble_wrap", 'kind = "armour", strength = 1'),
    "generous": ("last_petrol", 'when = "eagle", kind = "recover", who = "captain"'),
    **{f"spare-{number}": ("nowhere", "") for number in range(4)},
}
EFFECTS = {
    "patrol": {
        "several": 'kind = "multi_fight"',
        "twice": 'kind = "double"',
        "power": 'kind = "power", strength = 2',
        "jump": 'kind = "move_eagle", to = "planet"',
        "draw": 'kind = "draw", cards = 2',
        "recover": 'kind = "recover"',
        "discard": 'kind = "discard"',
        "move": 'kind = "move_alien"',
        "crush": 'kind = "eliminate", strength = 3',
        "fortify": 'kind = "modify_planet", strength = 3',
        "reveal": 'kind = "reveal", cards = 2',
        "trap": 'kind = "trap", strength = 3',
        "repel": 'kind = "send_back"',
    },
    "sultan": {"tow": 'kind = "move_eagle", to = "space"', "deploy": 'kind = "deploy", aliens = 1'},
}


def _deck(pictures, title):
    def table(kind, name, picture, *lines):
        named = f'id = "{name}"', f'title = "{title or name.title()}"'
        return [f"[[{kind}]]", *named, *([f'picture = "{picture}"'] if picture else []), *lines]

    def having(ability):
        return f"abilities = [{{ {ability} }}]" if ability else ""

    lines = table("weapon", "gun", "bomba/weapon_rifle", "copies = 20", "strengths = [4]")
    for name, (art, ability) in ALIENS.items():
        numbers = "copies = 4", "strength = 2"
        lines += table("alien", name, f"bomba/alien_{art}", *numbers, having(ability))
    for name, (art, ability) in TRAITS.items():
        lines += table("planet", name, f"bomba/planet_{art}", "strength = 5", having(ability))
    for kind, cards in EFFECTS.items():
        for name, effect in cards.items():
            rules = "copies = 2", "star = true", f"effects = [{{ {effect} }}]"
            lines += table(kind, name, pictures.get(name), *rules)
    return "\n".join(lines)


def ability_duel(active, sultan=(), captain=(), on=(), eagle="quiet", pictures=None, title=None):
    """The deck and state for `window`. `on` is the aliens on "quiet", the middle planet."""
    deck = home() / "abilities.toml"
    deck.parent.mkdir(parents=True, exist_ok=True)
    deck.write_text(_deck(pictures or {}, title), encoding="utf-8")
    rules = game_named("bomba").load_kit(deck=deck).rules
    state = rules.start(Random(0))
    state.active, state.eagle, state.turns = active, eagle, 3 + active
    state.sites = {"padded": Site(0), "quiet": Site(1, list(on)), "generous": Site(2)}
    state.planet_deck = [planet for planet in TRAITS if planet not in state.sites]
    state.hands, state.discards = [list(sultan), list(captain)], [["plain"], ["gun"]]
    for seat in (SULTAN, CAPTAIN):
        state.decks[seat] = list(rules.cards.copies[seat].elements())
        for card in (*state.hands[seat], *state.discards[seat], *(on if seat == SULTAN else ())):
            state.decks[seat].remove(card)
    return {"deck": deck, "state": state}


def watch(window, duel, move, seat=CAPTAIN, **options):
    """Makes the move, and shows it from its beginning as that seat sees it."""
    player = window("bomba", "human,human", **duel, **options)
    player.app.speed = "normal"
    player.scene.seek(0, seat)
    player.scene.commit(move)
    return player


def reach(player, kind, share):
    """Runs on until an event of that kind is so far through, and returns its beat."""
    playback = player.scene.playback
    player.until(lambda: playback.beat and isinstance(playback.beat.event, kind), play=False)
    playback.beat.share = share
    player.app.lay_out()
    return playback.beat
