"""What is written and said about a lay is what the engine scored."""

import re
import shutil
import subprocess
import sys
from fractions import Fraction
from itertools import islice
from pathlib import Path

import pytest
import twin
from hypothesis import given, settings

import cardwar
from cardwar import Game, RulesError, make_rules
from cardwar.cards import deck
from cardwar.game import working
from cardwar.rules.variants import VARIANTS

MINUS, TIMES = "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}"
ARITHMETIC = {MINUS: "-", TIMES: "*", "plus": "+", "minus": "-", "times": "*", "over": "/"}

needs_a_checkout = pytest.mark.skipif(sys.platform == "emscripten", reason="no files or processes")


def worked_out(message):
    text = str(message).replace("negative ", "-")
    for word, sign in ARITHMETIC.items():
        text = text.replace(word, sign)
    return eval(re.sub(r"\d+", r"Fraction('\g<0>')", text), {"Fraction": Fraction})


@settings(max_examples=200)
@given(twin.rule_sets(), twin.seeds)
def test_what_is_narrated_is_what_was_scored(words, seed):
    rules = make_rules(**words | {"numbers": True, "jokers": 0})
    for lays in (lays for flip in islice(Game(seed, rules), 6) for lays in flip.rounds):
        for seat in lays.fought:
            told = working(rules, lays[seat])
            assert {worked_out(each) for each in told[:3]} == {lays[seat].score}
            assert sorted(told.cards) == sorted(lays[seat].up)
        scores = [lays[seat].score for seat in lays.fought]
        if not rules.low_beats_top:
            best = min(scores) if words["wins"] == "low" else max(scores)
            assert lays.best == tuple(seat for seat in lays.fought if lays[seat].score == best)


@pytest.mark.parametrize(
    ("options", "pile", "told"),
    [
        ({"compare": "sum"}, [9, 7], ("9 + 7", "9 plus 7", "16", "+", True)),
        (
            {"compare": "sum"},
            [2, -3],
            (f"2 + ({MINUS}3)", "2 plus negative 3", f"{MINUS}1", "+", True),
        ),
        ({"compare": "sum", "up": 3}, [1, 2, 3], ("1 + 2 + 3", "1 plus 2 plus 3", "6", "+", True)),
        ({"compare": "difference"}, [7, 9], (f"9 {MINUS} 7", "9 minus 7", "2", MINUS, True)),
        ({"compare": "fraction"}, [4, 3], ("3/4", "3 over 4", "3/4", "/", False)),
        ({"compare": "fraction"}, [8, 6], ("6/8", "6 over 8", "3/4", "/", True)),
        ({"compare": "fraction"}, [7], ("7", "7", "7", "", False)),
        ({"compare": "place"}, [0, 7], ("07", "07", "7", "", True)),
        ({"compare": "best-place"}, [4, 7], ("74", "74", "74", "", False)),
        ({"compare": "best-place", "wins": "low"}, [7, 4], ("47", "47", "47", "", False)),
    ],
)
def test_workings(options, pile, told):
    rules = make_rules("study", **options)
    found = working(rules, Game(rules=rules, piles=[pile, [1]]).flip().rounds[0][0])
    assert (*map(str, found[:4]), found.is_sum) == told


def test_a_card_has_the_same_name_as_a_message():
    cards = deck(make_rules(jokers=2))
    assert [(str(c.name), str(c.rank_word)) for c in cards] == [
        (str(c), c.rank_name) for c in cards
    ]
    assert "".join(str(card.letter) for card in cards[:13]) == "A2345678910JQK"


@pytest.mark.parametrize(
    ("first", "second", "best"), [([2, 4], [2, 1], (0, 1)), ([9998, 9999], [9999, 10_000], (1,))]
)
def test_fractions_are_exact(first, second, best):
    game = Game(rules=make_rules("study", compare="fraction"), piles=[first, second])
    assert game.flip().rounds[0].best == best


@pytest.mark.parametrize(("compare", "rank"), [("fraction", 0), ("place", 10), ("place", -1)])
def test_piles_must_be_numbers_that_the_variant_can_score(compare, rank):
    with pytest.raises(RulesError, match=f"but the deck has {rank}"):
        Game(rules=make_rules("study", compare=compare), piles=[[1], [rank]])


def test_every_variant_is_described_and_known_to_the_twin():
    assert [variant.word for variant in VARIANTS.values()] == list(twin.COMPARES)
    assert all(str(each.name) and str(each.how).endswith(".") for each in VARIANTS.values())


def python(script, folder):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


@needs_a_checkout
def test_a_game_and_its_working_need_no_slow_imports():
    script = """
import sys
from cardwar import Game, make_rules
from cardwar.game import working
rules = make_rules("study", compare="fraction")
print(working(rules, Game(rules=rules, piles=[[8, 6], [1]]).flip().rounds[0][0]).worth)
print(*{"fractions", "decimal", "dataclasses", "inspect"} & sys.modules.keys())
"""
    assert python(script, Path(cardwar.__file__).parents[1]).split() == ["3/4"]


@needs_a_checkout
def test_a_new_variant_is_one_entry_and_its_messages(tmp_path):
    copy = shutil.copytree(Path(cardwar.__file__).parent, tmp_path / "cardwar")
    entry = '    POWER = (2,), range(1, 10), Order.LAID, "power", lambda a, b: (a**b, 1)'
    messages = {
        "variant.power": "Powers",
        "variant.power.how": "The first card is raised to the power of the second.",
        "written.power": "{left} ^ {right}",
        "spoken.power": "{left} to the power {right}",
    }
    variants, catalogue = copy / "rules/variants.py", copy / "text/en/rules.py"
    variants.write_text(variants.read_text().replace("\n\n\nVARIANTS", f"\n{entry}\n\n\nVARIANTS"))
    catalogue.write_text(f"{catalogue.read_text()}MESSAGES |= {messages}\n")
    script = """
from cardwar import Game, make_rules
from cardwar.cli import main
from cardwar.game import working
from cardwar.lab import jit
from cardwar.lab.trace import trace
rules, piles = make_rules("study", compare="power"), [[2, 5], [5, 2]]
told = working(rules, Game(rules=rules, piles=piles).flip().rounds[0][0])
print(told.written, told.spoken, told.worth, sep="; ")
print(trace(piles, rules, gear=jit.COMPILED))
main(["trace", "3 2", "2 4", "--compare", "power"])
"""
    said = python(script, tmp_path).splitlines()
    assert said[:2] == ["2 ^ 5; 2 to the power 5; 32", "Player 1 wins after 1 flip and 0 wars."]
    assert said[-1] == "Player 2 wins after 1 flip and 0 wars."


@needs_a_checkout
def test_the_documented_record():
    text = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    names = {}
    exec(re.findall(r"```python\n(.*?)```", text, re.S)[1], names)
    assert names["lays"][0].score == Fraction(3, 4)
