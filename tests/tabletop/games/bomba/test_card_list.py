"""Cards that are typed or pasted as a list, and the deck that they make."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from tabletop.base.paths import shipped
from tabletop.content.deck_document import deck_edit
from tabletop.games.bomba.card_list.known import KnownCards, shipped_decks
from tabletop.games.bomba.card_list.merging import prospect_of, put_in
from tabletop.games.bomba.card_list.pasting import ListReader
from tabletop.games.bomba.card_list.reading import read_rows
from tabletop.games.bomba.card_list.rows import KINDS, TypedList, TypedRow, keep, kept_list
from tabletop.games.bomba.deck import load_bomba_deck
from tabletop.storage.drafts import draft_of
from tests.support.samples import write

STARTER = shipped("assets/decks/starter-bomba.toml")


@pytest.fixture(scope="module")
def known():
    return KnownCards(load_bomba_deck(STARTER, {}), shipped_decks())


def readings_of(known, text):
    return read_rows(list(ListReader(known).rows(text)), known)


def understood(known, text):
    rows = list(ListReader(known).rows(text))
    pairs = zip(rows, read_rows(rows, known), strict=True)
    return ["|".join((reading.kind, *astuple(row)[1:])) for row, reading in pairs]


def made(known, folder, text, replaces):
    readings = readings_of(known, text)
    going = prospect_of(known.deck, readings, replaces).going
    change = deck_edit(put_in, readings, going)(STARTER, STARTER.read_bytes())
    (path := folder / "made.toml").write_bytes(change.data)
    return load_bomba_deck(path, {}), change.data.decode()


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("3 Kurvinox 4", "alien|Kurvinox|3|4"),
        ("- 3x Big Zorg (4)", "alien|Big Zorg|3|4"),
        ("Zorg x3 4", "alien|Zorg|3|4"),
        ("Zorg (x3): 4", "alien|Zorg|3|4"),
        ("Zorg 3 4", "alien|Zorg|3|4"),
        ("3 Zorg - 4", "alien|Zorg|3|4"),
        ("3 R2-D2 4", "alien|R2-D2|3|4"),
        ("3 Alien Queen 4", "alien|Alien Queen|3|4"),
        ("Alien Queen 4", "alien|Alien Queen||4"),
        ("planet Home 4", "planet|Home||4"),
        ("Planet: Kurvinox 1", "planet|Kurvinox||1"),
        ("Planet Termite", "alien|Planet Termite||"),
        ("W D.U.P./ie 9", "planet|W D.U.P./ie||9"),
        ("12 Rifles 0,1,3", "weapon|Rifles|12|0,1,3"),
        ("Rifle 12", "weapon|Rifle|12|"),
        ("Spoon 12 0/1/3", "weapon|Spoon|12|0/1/3"),
        ("Spoon 2 5 7 +2", "weapon|Spoon||2 5 7 +2"),
        ("Mkbewe 2", "patrol|Mkbewe|2|"),
        ("1 Eagle 7", "patrol|Eagle 7|1|"),
        ("Zorg\t3\t4", "alien|Zorg|3|4"),
        ("3\tZorg\t4\t", "alien|Zorg|3|4"),
        ("Planet\tHome 2\t\t4", "planet|Home 2||4"),
        ("Spoon;2;2;5;7", "weapon|Spoon|2|2 5 7"),
        ('weapon,"Spoon, bent",2,"0,1"', "weapon|Spoon, bent|2|0,1"),
    ],
)
def test_a_line_is_read_as_people_write_it(known, line, row):
    assert understood(known, line) == [row]


def test_headings_and_the_names_of_columns_hold_for_the_lines_below(known):
    text = (
        "Space Patrol (54):\r\n4 Spoon 1\r\n2 Nap\r\n8 Grenade\r\n\r\n"
        "# Aliens\n3 Kurvinox 1\n2 Cosmic Tow Truck\n"
        "PLANETS\t\t\nKurvinox 1\nCyborg 5\n"
        "Strength\tNotes\tName\tType\tCount\n4\tgreen\tZorg\talien\t3\n"
    )
    assert understood(known, text) == [
        "weapon|Spoon|4|1",
        "patrol|Nap|2|",
        "weapon|Grenade|8|",
        "alien|Kurvinox|3|1",
        "sultan|Cosmic Tow Truck|2|",
        "planet|Kurvinox||1",
        "planet|Cyborg||5",
        "alien|Zorg|3|4",
    ]


def test_with_no_heading_planets_follow_a_planet(known):
    rows = understood(known, "Galwax 7\nKurvinox 1\nHome 4\n5 Kurvinox 1")
    assert [row.partition("|")[0] for row in rows] == ["planet"] * 3 + ["alien"]


@pytest.mark.parametrize(
    ("row", "cell", "words"),
    [
        (TypedRow(None, "", "3", "4"), "name", "Type its name"),
        (TypedRow(None, "karabin"), "name", "twice"),
        (TypedRow("alien", "Zorg", "3"), "strength", "Type its Strength"),
        (TypedRow("alien", "Zorg", "3", "100"), "strength", "up to 99"),
        (TypedRow("alien", "Zorg", "3", "-1"), "strength", "up to 99"),
        (TypedRow("alien", "Zorg", "0", "1"), "copies", "from 1 to 1000"),
        (TypedRow("alien", "Zorg", "²", "1"), "copies", "from 1 to 1000"),
        (TypedRow("planet", "Home", "2", "1"), "copies", "only one"),
        (TypedRow("sultan", "Nap", "2", "1"), "strength", "no Strength"),
        (TypedRow("weapon", "Spoon", "2", "big"), "strength", "such as 0 1 3"),
        (TypedRow("weapon", "Spoon", "2", "1 +100"), "strength", "over 99"),
        (TypedRow("weapon", "Spoon", "2", "1 " * 21), "strength", "At most 20"),
    ],
)
def test_each_mistake_is_told_at_its_cell(known, row, cell, words):
    right, wrong = read_rows([TypedRow(None, "Rifle"), row], known)
    assert (right.wrong, wrong.wrong, wrong.card) == (None, cell, None)
    assert words in wrong.remark


def test_adding_changes_her_own_cards_and_gives_shipped_ones_their_pictures_and_effects(
    known, tmp_path
):
    text = "4 grumbo 5\n3 orbital piano\n2 KALAMARNICA skarbowa\n5 Spoon 0 2 +1\npatrol 2 Nap"
    deck, written = made(known, tmp_path, text, replaces=False)
    cards = {card.name: card for card in deck.cards}
    assert (cards["Grumbo"].id, cards["Grumbo"].copies, cards["Grumbo"].strength) == (
        "grumbo",
        4,
        5,
    )
    assert cards["Grumbo"].abilities == known.deck.alien[2].abilities
    piano = cards["Orbital Piano"]
    assert (piano.picture, piano.copies, piano.star) == ("bomba/patrol_orbital_piano", 3, False)
    assert piano.effects[0].for_engine().kind == "eliminate"
    assert (cards["Tax Squid"].strength, cards["Tax Squid"].copies) == (4, 2)
    assert (cards["Spoon"].strengths, cards["Spoon"].further) == ([0, 2], 1)
    assert cards["Nap"] in deck.patrol
    assert len(cards) == len(known.deck.cards) + 4
    assert "# For each card beyond those." in written


def test_replacing_empties_only_the_sections_that_were_typed(known, tmp_path):
    deck, _ = made(known, tmp_path, "9 Zork\n9 Kurvinox 4\n1 Eagle 7", replaces=True)
    assert [card.name for card in deck.alien] == ["Zork", "Kurvinox"]
    for kind in ("weapon", "patrol", "sultan", "planet"):
        assert getattr(deck, kind) == getattr(known.deck, kind)


def test_the_whole_usual_set_can_be_typed_by_its_names(known, tmp_path):
    usual = shipped_decks()[0]
    text = "\n".join(
        f"{kind} {getattr(card, 'copies', 1)} {card.name}"
        for kind in KINDS
        for card in getattr(usual, kind)
    )
    deck, _ = made(known, tmp_path, text, replaces=True)
    assert deck.summary() == usual.summary()
    for kind in KINDS:
        pairs = zip(getattr(deck, kind), getattr(usual, kind), strict=True)
        assert all(astuple(typed)[1:] == astuple(ours)[1:] for typed, ours in pairs)
    assert prospect_of(known.deck, readings_of(known, text), True)[:5] == (54, 44, 10, "", "")


@pytest.mark.parametrize(
    ("text", "lacking", "warning"),
    [
        ("", "Type a card", ""),
        ("Galwax 7\nHome 3", "Type 5 more planets", ""),
        ("\n".join(f"1000 Z{n} 1" for n in range(10)), "A deck may hold at most 10000", ""),
        ("3 Zorg 1", "", "The Captain can't win"),
    ],
)
def test_what_is_lacking_is_told(known, text, lacking, warning):
    prospect = prospect_of(known.deck, readings_of(known, text), replaces=True)
    for told, words in ((prospect.lacking, lacking), (prospect.warning, warning)):
        assert told.startswith(words) if words else not told


BITS = [*KINDS, "name", "copies", "Rifle", "Kurvinox", "Zork", "Eagle 7", "0", "3", "100", "x", "é"]
SIGNS = [*" \n\t,;|\"'()+-\\\0\r", " ", " ", "\n"]


@given(st.lists(st.sampled_from(BITS + SIGNS) | st.text(max_size=2), max_size=40), st.booleans())
def test_any_pasted_text_is_told_as_lacking_or_makes_a_deck_that_plays(
    known, tmp_path_factory, bits, replaces
):
    text = "".join(bits)
    prospect = prospect_of(known.deck, readings_of(known, text), replaces)
    if not prospect.lacking:
        deck, _ = made(known, tmp_path_factory.getbasetemp(), text, replaces)
        sultans, captains = (copies.total() for copies in deck.for_engine().copies)
        assert (captains + 1, sultans, len(deck.planet)) == prospect[:3]


def test_a_list_is_kept_with_its_mistakes_until_it_is_empty_and_a_damaged_one_is_passed_over():
    typed = TypedList([TypedRow("planet", "Łąka", "many"), TypedRow()])
    assert keep(STARTER, typed) is None
    assert kept_list(STARTER) == typed
    keep(STARTER, TypedList([TypedRow()]))
    assert not draft_of(STARTER).exists()
    write(draft_of(STARTER), '{"rows": [{"kind": "moon"}]}')
    assert kept_list(STARTER) == TypedList()
