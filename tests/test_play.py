import json
import os

import pytest


@pytest.mark.parametrize(
    ("seed", "length", "expected", "first_pair"),
    [
        (1, "quick", ["pip", 15, 1, [17, 35], 2], [7, 32]),
        (2, "Medium", ["tie", 40, 1, [26, 26], 10], [11, 38]),
        (4294967295, "whole", ["you", 166, 10, [52, 0], 10], [39, 46]),
        (7, "whole", ["pip", 600, 43, [18, 34], 10], [14, 0]),
    ],
)
def test_json(cardwar, seed, length, expected, first_pair):
    game = json.loads(cardwar("play", "--seed", seed, "--length", length, "--json").stdout)
    assert [game[key] for key in ("winner", "flips", "wars", "cards", "biggest_pile")] == expected
    assert game["face_up"][0] == first_pair


def test_with_no_terminal_it_plays_a_quick_game_through(cardwar):
    lines = cardwar("play", "--seed", 3, input="").stdout.splitlines()
    assert len(lines) == 17
    assert lines[-1].startswith("You win the game! You have 39 cards.")


def test_rules_with_no_limit_still_end(cardwar):
    arguments = ("play", "--rules", "study", "--ranks", 5, "--json", "--seed")
    assert max(json.loads(cardwar(*arguments, seed).stdout)["flips"] for seed in range(6)) == 600


@pytest.mark.parametrize(
    "arguments",
    [
        ("--seed", "-1"),
        ("--seed", "x"),
        ("--length", "long"),
        ("--length", "quick", "--limit", "5"),
    ],
)
def test_bad_input_gets_one_line(cardwar, arguments):
    done = cardwar("play", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_output_is_utf_8_whatever_the_locale(cardwar):
    done = cardwar("trace", "--seed", 1, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "8\N{BLACK SPADE SUIT}" in done.stdout
