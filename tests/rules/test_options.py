import pickle

import pytest
import twin
from hypothesis import given

from cardwar import PRESETS, CardwarError, RulesError, make_rules
from cardwar.rules import Pickup
from cardwar.rules.names import rules_in_full, rules_name
from cardwar.rules.options import differences, read_rules, spell
from cardwar.rules.words import read_number


def test_an_option_overrides_its_preset():
    assert make_rules("classic", down=2) == PRESETS["classic"]._replace(down=2)
    assert differences(make_rules(limit=None, down="1"), make_rules()) == {
        "down": "1",
        "limit": "none",
    }


@pytest.mark.parametrize("word", ["high-first", "High First", " HIGH_FIRST ", Pickup.HIGH_FIRST])
def test_words_in_any_spelling(word):
    assert make_rules(" Classic", pickup=word).pickup is Pickup.HIGH_FIRST


@pytest.mark.parametrize(
    "text", [10**6, "1000000", "1,000,000", "1 000 000", "1_000_000", "1e6", "1e+06", "0.1e7", 1e6]
)
def test_numbers_in_any_spelling(text):
    assert read_number("games", text, range(10**7)) == 10**6


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1,5",
        "1.5",
        "-1",
        "e3",
        "1e",
        "1e99",
        "1.5e0",
        "1.000",
        1.5,
        float("nan"),
        float("inf"),
        True,
        "9" * 5000,
    ],
)
def test_what_is_not_a_whole_number_in_range(text):
    with pytest.raises(CardwarError, match="games must be a whole number from 0 to 9,999,999"):
        read_number("games", text, range(10**7))


def test_numbers_are_implied_past_thirteen_ranks():
    assert (make_rules(ranks=13).numbers, make_rules(ranks=14).numbers) == (False, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("poker", "rules must be one of pip, classic, bataille, pyanitsa, study, not 'poker'"),
        ("", "rules must be one of"),
        ("pip down", "as in down=3, not 'down'"),
        ("pip colour=red", "an option must be one of .* not 'colour'"),
        ("pip down=-1", "down must be a whole number from 0 to 10,000, not '-1'"),
        ("pip ranks=0", "ranks must be"),
        ("pip jokers=1", "jokers must be 0 or 2, not '1'"),
        ("pip short=win", "short must be one of last-card, both-fewer, lose, draw, not 'win'"),
        ("pip numbers=maybe", "numbers must be one of"),
        ("pip ranks=1 suits=1", "a deck must have 2 to 10,000 cards, not 1"),
        ("pip ranks=2501", "a deck must have 2 to 10,000 cards, not 10,004"),
        ("pip ranks=14 numbers=no", "more than 13 ranks need a number deck"),
        ("pip compare=sum", "compare sum needs a number deck"),
        ("study compare=product jokers=2", "cannot go with jokers"),
        ("study compare=sum low-beats-top=1", "cannot go with low-beats-top"),
        ("pip seats=9", "seats must be a whole number from 2 to 8, not '9'"),
        ("study ranks=3 seats=4", "a deck of 3 cards is too small for 4 seats"),
        ("pip seats=3 pickup=shuffled,low-first", "pickup names 2 orders for 3 seats"),
        ("pip pickup=" + ",".join(["shuffled"] * 9), "pickup names 9 orders for 8 seats"),
        ("pip pickup=shuffled,", "pickup must be one of .* not ''"),
        ("pip up=2", "compare high turns up 1 card, not 2"),
        ("study compare=sum up=1", "compare sum turns up 2 or 3 cards, not 1"),
        ("study compare=fraction up=3", "compare fraction turns up 2 cards, not 3"),
        ("pip compare=fraction lowest=0", "needs numbers of 1 or more, but the deck has 0"),
        ("pip compare=place lowest=-1", "needs numbers of 0 or more, but the deck has -1"),
        ("study compare=place ranks=10", "needs numbers of 9 or less, but the deck has 10"),
        ("pip lowest=0 numbers=no", "lowest needs a number deck"),
        ("pip lowest=9999", "may go up to 10,000, not 10,011"),
        ("pip wins=low jokers=2", "wins low cannot go with jokers"),
        ("pyanitsa wins=low", "wins low cannot go with low-beats-top"),
    ],
)
def test_bad_rules_are_named(text, message):
    with pytest.raises(RulesError, match=message) as caught:
        read_rules(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.message.key.startswith("refused.")
    assert str(error.message) == str(error) == str(caught.value)


def test_later_options_go_unspoken_at_their_defaults():
    """Checkpoints and links made before these options existed must still match."""
    plain = make_rules("study", compare="sum")
    usual = {"seats": 2, "war": "everyone", "up": 2, "lowest": 1, "wins": "high"}
    assert make_rules("study", compare="sum", pickup=["winner-first"] * 2, **usual) == plain
    assert not usual.keys() & spell(plain).keys()
    assert rules_name(plain) == "study compare=sum"
    assert differences(plain, make_rules("study", compare="sum", up=3)) == {"up": "2"}


@given(twin.rule_sets())
def test_rules_are_read_back_from_their_words_and_their_name(words):
    rules = make_rules(**words)
    assert make_rules("study", **spell(rules)) == read_rules(rules_name(rules)) == rules


def test_rules_in_words():
    rules = read_rules("pyanitsa jokers=2", jokers=0, down=2)
    assert rules_name(rules) == "pyanitsa jokers=2 down=2"
    assert rules_in_full(rules) == (
        "9 x 4 cards and 2 jokers, low-beats-top, compare high, down 2, short last-card, "
        "pickup shuffled, collect under, limit none"
    )
