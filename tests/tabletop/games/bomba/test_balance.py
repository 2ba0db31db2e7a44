"""A deck's win rates, the cards that stand out, and evening it out by its planets."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bomba import CAPTAIN, SULTAN
from tabletop.base.paths import shipped
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba import forecast
from tabletop.games.bomba.balance import evening
from tabletop.games.bomba.balance.card_verdicts import Dead, TooStrong
from tabletop.games.bomba.balance.evening import Evening, Outcome, is_even, with_total
from tabletop.games.bomba.deck import SETS, TrickCard, WeaponCard
from tabletop.games.bomba.deck_effects import ModifyPlanet
from tabletop.games.bomba.forecast import DuelForecast, Forecasts, as_played
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.ui.balance.words import Figures
from tests.support.hordes import BROUGHT
from tests.support.work import counted


def read(name="assets/decks/starter-bomba.toml"):
    return GAME.load_kit(deck=shipped(name)).deck


def with_all(deck, section, **values):
    return replace(deck, **{section: [replace(card, **values) for card in getattr(deck, section)]})


def verdicts_as_they_come(deck, duels):
    played, kit = DuelForecast(), DuelKit(deck, {})
    for _ in range(duels):
        run_to_end(played.play_one(kit))
        run_to_end(played.play_a_trial(kit))
        yield played.verdicts()


def test_a_dead_card_and_a_broken_one_are_flagged_once_it_is_sure_and_no_other_ever_is():
    deck = with_all(read(), "patrol", copies=8)
    feather = WeaponCard(id="feather", title="Feather", copies=2, strengths=[0])
    doom = TrickCard(id="doom", title="Doom", star=True, effects=[ModifyPlanet(-99)] * 3)
    deck = replace(deck, weapon=[*deck.weapon, feather], sultan=[*deck.sultan, doom])
    told = list(verdicts_as_they_come(deck, 100))
    assert not any(told[:49])
    assert set().union(*told) == {"feather", "doom"}
    assert told[-1]["feather"] == Dead(0)
    assert isinstance(strong := told[-1]["doom"], TooStrong)
    assert strong.present > strong.absent + 0.2


@pytest.mark.parametrize("duels", [50, pytest.param(250, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", SETS.values())
def test_no_shipped_card_is_flagged_at_any_time(name, duels):
    assert not any(verdicts_as_they_come(read(name), duels))


def test_work_that_is_dropped_in_a_duel_goes_on_to_the_same_figures(monkeypatch):
    monkeypatch.setattr(forecast, "DUELS", 6)
    kit, whole, broken = DuelKit(read(), {}), DuelForecast(), DuelForecast()
    run_to_end(whole.work(kit))
    for _ in zip(range(100), broken.work(kit), strict=False):
        pass
    assert 0 < broken.duels < 6
    run_to_end(broken.work(kit))
    assert broken == whole


def test_figures_belong_to_how_a_deck_plays_and_not_to_its_looks_or_order():
    deck, known = read(), Forecasts()

    def known_of(deck):
        return known.of(as_played(DuelKit(deck, {})))

    first = known_of(deck)
    restyled = with_all(deck, "alien", title="Bob", picture="bomba/alien_cyborg", story="Hi")
    assert known_of(replace(restyled, planet=deck.planet[::-1])) is first
    others = (
        with_all(deck, "alien", copies=9),
        with_all(deck, "planet", abilities=[]),
        with_all(deck, "weapon", further=0),
        with_all(deck, "sultan", star=False),
        replace(deck, patrol=deck.sultan, sultan=deck.patrol),
    )
    assert all(known_of(other) is not first for other in others)
    assert known_of(deck) is first
    for strength in range(forecast.REMEMBERED):
        known_of(with_all(deck, "planet", strength=strength))
    assert known_of(deck) is not first


def test_a_deck_of_endless_turns_gets_fewer_duels(monkeypatch):
    monkeypatch.setattr(forecast, "DUELS", 4)
    played = DuelForecast()
    run_to_end(played.work(GAME.load_kit(deck=BROUGHT / "loop.toml")))
    assert played.duels == played.progress() == 1


@pytest.mark.parametrize("name", ["armoury-mild", "horde", "eight-kinds", "loop"])
def test_evening_out_a_wild_deck_works_in_short_steps(name, monkeypatch):
    monkeypatch.setattr(evening, "DUELS_IN_A_TRY", 1)
    search = Evening(GAME.load_kit(deck=BROUGHT / f"{name}.toml").deck)
    work, first = search.work(), None
    while search.trial.first_seed in (0, first):
        with counted(100_000):
            next(work)
        first = first or search.trial.first_seed
    assert search.progress > 0


@pytest.mark.parametrize("name", ["armoury-mild", "horde", "eight-kinds", "loop"])
def test_a_wild_decks_cards_are_tried_in_short_steps_that_count_towards_no_win_rate(name):
    played = DuelForecast()
    work = played.play_a_trial(GAME.load_kit(deck=BROUGHT / f"{name}.toml"))
    while not played.trials.duels:
        with counted(100_000):
            next(work, None)
    assert played.duels == 0


def test_a_trial_ends_though_it_leaves_a_side_no_card():
    deck = with_all(with_all(read(), "alien", copies=1), "weapon", copies=1)
    deck = replace(deck, weapon=deck.weapon[:1], alien=deck.alien[:1], patrol=[], sultan=[])
    played = DuelForecast()
    for _ in range(6):
        run_to_end(played.play_a_trial(DuelKit(deck, {})))
    assert played.trials.tally["rifle absent"] and played.trials.tally["blip absent"]


@given(st.lists(st.integers(0, 99), min_size=7, max_size=12), st.data())
def test_planets_reach_any_total_and_keep_their_order_and_spread(old, data):
    least = sum(min(1, strength) for strength in old)
    total = data.draw(st.integers(least, 99 * len(old)))
    new = with_total(old, total)
    pairs = list(zip(old, new, strict=True))
    assert sum(new) == total
    assert all(min(1, was) <= now <= 99 for was, now in pairs)
    assert all(now <= other for was, now in pairs for higher, other in pairs if was < higher)
    changes = [now - was for was, now in pairs if 1 < now < 99]
    assert not changes or max(changes) - min(changes) <= 1
    assert with_total(old, sum(old)) == old


def evened(monkeypatch, chances):
    """Duels are coin tosses, by each winner's chances at the planets' mean Strength."""
    seeds = Counter()

    def toss(self, kit):
        yield
        seeds[seed := self.first_seed + self.duels] += 1
        mean = sum(planet.strength for planet in kit.deck.planet) / len(kit.deck.planet)
        [winner] = Random(seed).choices([SULTAN, CAPTAIN, None], chances(mean))
        self.duels += 1
        self.wins[winner] += 1
        return winner

    monkeypatch.setattr(DuelForecast, "play_one", toss)
    search = Evening(read())
    progress = [search.progress for _ in search.work()]
    assert progress == sorted(progress)
    assert progress[-1] < search.progress == 1
    assert max(seeds.values()) == 1
    return search


@pytest.mark.parametrize(("even_at", "power"), [(3, 3), (8, 6), (11, 9), (60, 4)])
def test_the_search_finds_the_even_point_and_checks_it_on_fresh_duels(monkeypatch, even_at, power):
    search = evened(monkeypatch, lambda mean: (even_at**power, mean**power, 0))
    mean = sum(search.strengths.values()) / 7
    assert search.outcome is Outcome.EVEN
    assert 0.45 < even_at**power / (even_at**power + mean**power) < 0.55
    assert is_even(search.trial)
    assert search.trial.duels == forecast.DUELS


@pytest.mark.parametrize(
    ("chances", "outcome"),
    [
        (lambda mean: (9, 1, 0), Outcome.SULTAN_TOO_STRONG),
        (lambda mean: (1, 4 * mean, 0), Outcome.CAPTAIN_TOO_STRONG),
        (lambda mean: (30**6, 0, mean**6), Outcome.DRAWS),
        (lambda mean: (7, 3, 0) if mean < 12 else (3, 7, 0), Outcome.NEARLY),
    ],
)
def test_the_search_says_when_planets_cannot_do_it(monkeypatch, chances, outcome):
    assert evened(monkeypatch, chances).outcome is outcome


def test_a_deck_that_is_known_to_be_even_keeps_its_planets():
    search = Evening(deck := read())
    run_to_end(search.work(DuelForecast(duels=900, wins=Counter({SULTAN: 420, CAPTAIN: 480}))))
    assert (search.outcome, search.deck) == (Outcome.EVEN, deck)


def test_real_duels_show_that_no_planets_help_aliens_without_strength():
    search = Evening(with_all(read(), "alien", strength=0))
    run_to_end(search.work())
    assert search.outcome is Outcome.CAPTAIN_TOO_STRONG
    assert set(search.strengths.values()) == {1}


@pytest.mark.long
def test_a_lopsided_deck_comes_out_even_in_other_duels_too():
    search, other = Evening(with_all(read(), "planet", strength=3)), DuelForecast(9_000_000)
    run_to_end(search.work())
    run_to_end(other.work(DuelKit(search.deck, {}), batches=4))
    assert search.outcome is Outcome.EVEN
    assert is_even(other)


@pytest.mark.parametrize(
    ("wins", "final", "caption"),
    [
        ((9, 1, 0), False, "The Sultan wins too often"),
        ((6, 4, 0), False, "Computers are playing it…"),
        ((6, 4, 0), True, "Too few duels to tell"),
        ((300, 600, 0), True, "The Captain wins too often"),
        ((390, 510, 0), True, "Nearly even"),
        ((410, 490, 0), True, "An even match!"),
        ((450, 50, 400), True, "Too many duels are drawn"),
    ],
)
def test_the_caption_claims_no_more_than_the_margin_allows(wins, final, caption):
    by_winner = Counter(dict(zip((SULTAN, CAPTAIN, None), wins, strict=True)))
    assert Figures.of(DuelForecast(duels=sum(wins), wins=by_winner)).caption(final) == caption
