"""Codes, as people type and paste them."""

from collections import Counter

import pytest

from tabletop.base.address import Address
from tabletop.base.errors import UserError
from tabletop.net.code_words import WORDS
from tabletop.net.codes import EXAMPLE, Code, code_or_address
from tabletop.net.passwords import Password

CODE = Code("48213", ("otter", "lamp", "pony"))


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        "48213 otter lamp pony",
        "  48213  Otter   LAMP\tpony\n",
        "48213otterlamppony",
        "48 213 otter, lamp, pony.",
        "4 8 2 1 3 otter_lamp_pony",
        "48213–otter—lamp‑pony",
        "４８２１３ otter\u00a0lamp pony",
        "Code: 48213-otter-lamp-pony",
        'come at 17:30! "48213-otter-lamp-pony" see you',
    ],
)
def test_a_code_is_read_whatever_its_case_spaces_and_company(text):
    assert code_or_address(text) == CODE


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("48213 otter lamp ponny", 'Is it "pony"?'),
        ("48213 banan giant tower", 'Is it "banana"?'),
        ("48213-oter-lamp-pony", 'Is it "otter"?'),
        ("48213.otter.lamp.qqq", 'the word "qqq"'),
        ("48213 otter lamp", "not a whole code"),
        ("48213-otter", "not a whole code"),
        ("48213", "not a whole code"),
        ("4821-otter-lamp-pony", "not a whole code"),
        ("482133-otter-lamp-pony", "not a whole code"),
        ("otter lamp pony", "not a whole code"),
        ("otter-lamp-pony-48213", "not a whole code"),
        ("", "neither a code"),
        ("a:70000", "neither a code"),
    ],
)
def test_a_slip_is_named_and_never_taken_for_a_computers_name(text, said):
    with pytest.raises(UserError, match=said):
        code_or_address(text)


@pytest.mark.parametrize(
    "text",
    [
        "attic",
        "pc-1234-big-box",
        "3com",
        "kitchen-table-lamp",
        "12345-pc.local",
        "10.0.0.7:5000",
        "fd00::1",
    ],
)
def test_an_address_is_still_an_address(text):
    assert code_or_address(text) == Address.of(text)


@pytest.mark.parametrize("language", WORDS)
def test_every_word_is_read_back_even_with_no_spaces(language):
    words = WORDS[language]
    assert len(set(words)) == 256
    for start in range(254):
        code = Code("10000", tuple(words[start : start + 3]))
        assert Code.of(str(code).replace("-", "").upper()) == code
    assert set(Code.new(language).words) < set(words)


def test_new_codes_differ_and_only_their_number_reaches_the_relay():
    codes = [Code.new("tlh") for _ in range(200)]
    assert max(Counter(codes).values()) == 1
    assert all(Code.of(str(code)) == code for code in codes)
    ours, other_words, other_number = (
        Password.of_code(code)
        for code in (CODE, Code(CODE.number, codes[0].words), Code("48214", CODE.words))
    )
    assert other_number.token != ours.token == other_words.token
    assert ours.secret != other_words.secret
