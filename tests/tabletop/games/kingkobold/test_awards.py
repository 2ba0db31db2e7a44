"""Each kobold's award is its own, and true."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from kingkobold import Board, Card, Rules, events
from kingkobold.rules import PLAYERS
from kingkobold.state import Phase
from tabletop.games.kingkobold.awards import KINDS, awards
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.ui.coronation.medal import EMBLEMS, counted
from tests.support.races import MISS_TURN, NEXT_STAR, ROLL_AGAIN, SWAP, leader_back, move, race

EFFECTS = move(1), move(9), move(-4), ROLL_AGAIN, MISS_TURN, SWAP, NEXT_STAR, leader_back(3)


def played(rules, seed, skipped=0, most=400):
    """The opening view, and each event with the view after it. A long race is cut short."""
    chance, told = Random(seed), []
    state = rules.start(chance)
    opening = rules.view(state, None)
    for number in range(most):
        if rules.to_act(state) is None:
            break
        if number <= skipped:
            opening, told = rules.view(state, None), []
        choice = chance.choice(rules.moves(state))
        rules.play(
            state, choice, chance, lambda e, told=told: told.append((e, rules.view(state, None)))
        )
    return opening, told


def recount(name, seat, opening, told, squares):
    """From the views where it can be, and so not as the awards are."""

    def own(kind):
        return [e for e, _ in told if isinstance(e, kind) and e.seat == seat]

    def gap(view):
        return max(view.positions) - view.positions[seat]

    dice = [e.pips for e in own(events.Rolled)] + [p for e in own(events.RolledTwo) for p in e.pips]
    gains = [e.end - e.start for e in own(events.Moved)]
    gaps = [gap(view) for view in (opening, *(view for _, view in told)) if view.winner is None]
    turns = [e.seat for e, _ in told if isinstance(e, events.TurnBegan | events.TurnMissed)]
    began = [view for e, view in told if e == events.TurnBegan(seat) and view.winner is None]
    return {
        "fights": sum(seat in v.rollers for e, v in told if isinstance(e, events.FightBegan)),
        "comeback": max([g for n, g in enumerate(gaps) if 0 in gaps[n:]], default=0),
        "shortcuts": [e.cause for e in own(events.Moved)].count("shortcut"),
        "cards": len(own(events.Drew)),
        "sixes": dice.count(6),
        "leap": max([0, *gains]),
        "naps": len(own(events.FellAsleep)),
        "bounces": sum(gain < 0 < max(gains[n:]) for n, gain in enumerate(gains)),
        "lead": sum(sorted(v.positions)[-2] < v.positions[seat] for v in began),
        "hops": sum(gain for gain in gains if gain > 0),
        "rolls": len(dice),
        "friends": len(opening.positions) - 1,
        "path": squares,
        "rounds": max(1, *map(turns.count, range(4))),
        "tribe": 1,
    }[name]


@st.composite
def any_rules(draw):
    path = draw(st.text(".*>", min_size=1, max_size=40))
    stars, arrows = ([n for n, sign in enumerate(path, 1) if sign == kind] for kind in "*>")
    ends = {n: draw(st.integers(n + 1, len(path))) for n in arrows if n < len(path)}
    deck = draw(st.lists(st.sampled_from(EFFECTS), min_size=1, max_size=5))
    players = draw(st.sampled_from(PLAYERS))
    house = ("exact_finish", "two_dice", "two_cards", "everyone_finishes")
    return Rules(
        Board(len(path), frozenset(stars), ends),
        [Card(str(number), effects) for number, effects in enumerate(deck)],
        players,
        head_start=draw(st.sampled_from([None, *range(players)])),
        **{rule: draw(st.booleans()) for rule in house},
    )


@settings(max_examples=250, deadline=None)
@given(any_rules(), st.integers(0, 10**6), st.sampled_from([0, 0, 0, 6, 30, 399]))
def test_every_kobold_has_a_different_award_and_each_is_true(rules, seed, skipped):
    opening, told = played(rules, seed, skipped)
    seats, squares = range(rules.seats), rules.board.squares
    given_out = awards(opening, [event for event, _ in told], squares)
    assert len(given_out) == len({award.kind for award in given_out}) == rules.seats
    for seat, award in enumerate(given_out):
        numbers = [recount(award.kind.name, each, opening, told, squares) for each in seats]
        assert award.number == numbers.pop(seat) >= max(1, award.kind.least)
        if award.title != award.kind.plain:
            assert award.number > max(numbers)
            assert opening.phase is Phase.OPENING


def test_a_tie_gets_no_superlative():
    opening = Rules(Board(9), [Card("c", move(1))], 2)
    opening = opening.view(opening.start(Random(0)), None)
    told = [events.FightBegan(0, 1), events.Drew(0, "c"), events.Drew(1, "c")]
    assert {a.title for a in awards(opening, told, 9)} == {"A brave fighter!", "A card collector!"}
    titles = [a.title for a in awards(opening, [*told, events.Drew(1, "c")], 9)]
    assert titles == ["A brave fighter!", "The most cards!"]


def test_four_kobolds_that_did_nothing_have_four_awards():
    still = race("....", at=(0, 0, 0, 0))
    given_out = awards(still.rules.view(still.state, None), [events.CalledOff()], 4)
    assert {award.kind.name for award in given_out} == {"friends", "path", "rounds", "tribe"}


def test_on_indaria_most_awards_are_for_doing_the_most_and_they_vary():
    rules, given_out = GAME.load_kit().rules(4), []
    for seed in range(40):
        opening, told = played(rules, seed)
        given_out += awards(opening, [event for event, _ in told], rules.board.squares)
    assert sum(award.is_best for award in given_out) > 0.75 * len(given_out)
    assert len({award.kind for award in given_out}) >= 9
    assert all(str(award.number) in counted(award) for award in given_out)


def test_every_kind_has_a_picture():
    assert list(EMBLEMS) == [kind.name for kind in KINDS]
