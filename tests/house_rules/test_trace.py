import json
import subprocess
import sys
from pathlib import Path

import pytest
import twin
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwar import PRESETS, make_rules
from cardwar.lab import jit
from cardwar.lab.trace import trace

PUBLISHED = Path(__file__).parents[3] / "shared" / "data" / "deals.json"
LOOPING = {"collect": "under", "limit": None}
both_gears = pytest.mark.parametrize(
    "gear", [jit.INTERPRETED, jit.COMPILED], ids=["plain", "compiled"]
)


@both_gears
@settings(max_examples=250)
@given(twin.rule_sets(), twin.seeds, st.data(), st.integers(1, 300))
def test_against_the_twin(gear, words, seed, data, max_flips):
    piles = data.draw(st.none() | twin.piles(words))
    found = trace(piles, make_rules(**words), seed=seed, max_flips=max_flips, gear=gear)
    assert found[:5] == twin.play(words, seed, piles, max_flips=max_flips)


@both_gears
@given(twin.rule_sets(), st.sampled_from(twin.PICKUPS[1:]), twin.seeds)
def test_a_loop_is_found_just_when_one_lap_fits_in_max_flips(gear, words, pickup, seed):
    words = words | LOOPING | {"pickup": pickup}
    expected = twin.play(words, seed, max_flips=2000)
    flips, rules = expected[1], make_rules(**words)
    assert trace(None, rules, seed=seed, max_flips=flips, gear=gear)[:5] == expected
    if flips > 1:
        found = trace(None, rules, seed=seed, max_flips=flips - 1, gear=gear)
        assert (found.result, found.flips) == ("cut-off", flips - 1)


def test_a_long_game_moves_on_to_machine_code(monkeypatch):
    words = twin.PRESETS["bataille"] | {"down": 3, "pickup": "player-order"}
    monkeypatch.setattr(jit, "INTERPRETED_STEPS", 10)
    assert trace(None, make_rules(**words))[:5] == twin.play(words)
    assert twin.play(words)[0] == "loop"


def test_a_limit_ends_a_game_that_would_loop():
    found = trace([[2, 4, 3], [5, 1]], PRESETS["study"]._replace(limit=100))
    assert str(found) == "Player 1 wins after 100 flips and 0 wars: at the limit, by 3 cards to 2."


@pytest.mark.skipif(not PUBLISHED.exists(), reason="reads ../shared/data/deals.json")
def test_published_deals(command):
    for deal in json.loads(PUBLISHED.read_text()):
        options = [f"--{name}={value}" for name, value in deal["rules"].items()]
        found = command("trace", deal["p1"], deal["p2"], "--limit=none", *options, "--json")
        assert {key: found.get(key) for key in deal["expected"]} == deal["expected"], deal["id"]


def test_every_way_to_give_the_cards(command, tmp_path):
    texts = {"both": "2 4 3\n5 1\n", "first": "2\n4\n3\n", "second": "5,1", "deck": "2,5,4,1,3"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8-sig")
    both, first, second, deck = (tmp_path / name for name in texts)
    ways = [["2 4 3", "5 1"], ["2 4 3 | 5 1"], [both], ["--file", both], [first, second], [], ["-"]]
    for way in [*ways, ["--deck", "2 5 4 1 3"], ["--deck", deck], ["-", "--seed", 5]]:
        found = command("trace", *way, "--rules", "study", "--json", stdin=texts["both"])
        assert list(found.values())[:5] == ["loop", 6, 0, 0, 6]


def test_a_seed_alone_deals_the_pages_game(command):
    found = command("trace", "--seed", 14, "--json")
    assert [found[key] for key in ("result", "flips", "wars", "cards")] == ["p1", 102, 10, [52, 0]]
    assert "lead_in" not in found


def test_plain_numbers_are_a_number_deck(command):
    assert command("trace", "1 9", "4 4", "--compare", "product", "--json")["result"] == "p2"


def test_flip_by_flip(command):
    assert command("trace", "7 2 A", "7 3 K 4", "--rules", "study", "--down", 1, "--show") == (
        "Rules: compare high, down 1, short lose, pickup winner-first, collect under, limit none\n"
        "Player 1: 7 2 A\n"
        "Player 2: 7 3 K 4\n"
        "\n"
        "Flip  Won by    Cards  Laid\n"
        "   1  player 1  6 : 1  7 v 7, war: (2) A v (3) K\n"
        "   2  player 2  5 : 2  2 v 4\n"
        "   3  player 1  6 : 1  A v 4\n"
        "   4  player 1  7 : 0  3 v 2\n"
        "\n"
        "Player 1 wins after 4 flips and 1 war.\n"
    )


def test_flip_by_flip_marks_where_the_loop_starts(command):
    piles = ["1 2 5", "3 4"]
    result, flips, _, lead_in, _ = twin.play(twin.PRESETS["study"], piles=[[1, 2, 5], [3, 4]])
    steps = command("trace", *piles, "--rules", "study", "--show", "--json")["steps"]
    assert [step["flip"] for step in steps] == list(range(1, flips + 1))
    assert steps[0]["rounds"] == [[{"down": [], "up": ["1"]}, {"down": [], "up": ["3"]}]]
    lines = command("trace", *piles, "--rules", "study", "--show").splitlines()
    assert (result, lines[5 + lead_in].strip()) == ("loop", "The loop starts here.")


def test_a_cut_off_game_is_neither_ended_nor_endless(command):
    said = command("trace", "2 4 3", "5 1", "--rules", "study", "--max-flips", 5)
    assert said.splitlines()[-1].startswith("Cut off after 5 flips")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give two piles"),
        (["2 X", "5"], "unknown card 'X' in player 1's pile"),
        (["2", " "], "player 2's pile is empty"),
        (["--deck", "2"], "player 2's pile is empty"),
        (["2", "4", "3"], "put each in quotes"),
        (["2", "4", "--deck", "2 4"], "piles or --deck, not both"),
        (["2", "4", "--hand", "A"], "piles or --hand, not both"),
        (["--file", "no-such-file"], "cannot read no-such-file"),
        (["no-such-file.txt"], "no-such-file.txt"),
        (["A", "K", "--compare", "sum"], "needs a number deck"),
        (["2 3", "4", "--ranks", "2"], "the piles need 3 ranks, but ranks is 2"),
        (["2 2", "4", "--suits", "1"], "the piles need 2 suits"),
        (["2", "4", "--max-flips", "1e13"], "max-flips must be"),
        (["2", "4", "--seed", "x"], "seed must be"),
    ],
)
def test_bad_input_gets_one_line(refusal, arguments, message):
    assert message in refusal("trace", *arguments)


def test_small_questions_import_nothing_heavy():
    script = """
import sys
from cardwar.cli import main
assert not main(["trace", "--seed", "1"]) and not main(["simulate", "--games", "50"])
print({"numba", "numpy", "rich"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.splitlines()[-1] == b"set()"
