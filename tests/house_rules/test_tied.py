import json
import shlex
from collections import Counter
from itertools import permutations

import pytest
import twin
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwar import make_rules
from cardwar.lab import jit, runner, tied
from cardwar.lab.tied import EveryDeal, count_tied


def every_order(ranks):
    return sorted(set(permutations(ranks)))


def test_orders_are_numbered_as_in_a_dictionary():
    ranks = [1, 1, 2, 2, 2, 5]
    expected = [list(order) for order in every_order(ranks)]
    assert [tied.nth_order(Counter(ranks), at) for at in range(60)] == expected
    assert tied.orders(Counter(ranks)) == len(expected)
    for order in [*expected[1:], expected[-1]]:
        tied.next_order(ranks, 6)
        assert ranks == order


@pytest.mark.parametrize("gear", [jit.INTERPRETED, jit.COMPILED], ids=["plain", "compiled"])
@settings(max_examples=40)
@given(
    twin.rule_sets(seats=(2, 2, 3), orders=twin.PICKUPS[1:]),
    st.sampled_from([(2, 2), (3, 2), (2, 3), (5, 1), (4, 1), (1, 3)]),
    st.sampled_from([5, 1000]),
)
def test_against_the_twin(gear, words, shape, max_flips):
    words = words | {"ranks": shape[0], "suits": shape[1], "collect": "under"}
    words["jokers"] *= shape[0] * shape[1] <= 4
    found = runner.run(EveryDeal(make_rules(**words), max_flips, gear))
    runs = (twin.shares(list(o), words["seats"]) for o in every_order(twin.deck_ranks(words)))
    deals = [tuple(run[::-1] for run in deal) for deal in runs]
    games = [twin.play(words, piles=deal, max_flips=max_flips) for deal in deals]
    results = [game[0] for game in games]
    counts = [results.count(result) for result in twin.results(words)]
    assert [*found.wins, found.draws, found.endless, found.cut_off] == counts
    lengths = [0 if result in ("loop", "cut-off") else flips for result, flips, *_ in games]
    assert found.longest == max(lengths)
    assert found.longest_deal == (deals[lengths.index(found.longest)] if found.longest else None)
    assert found.endless_deal == (deals[results.index("loop")] if found.endless else None)


def test_three_ranks_of_four_suits(command):
    """Counts from D. Okwor, Endless Games of War; the longest game from Delahaye and Mathieu."""
    asked = ["count", "--ranks", 3, "--suits", 4, "--rules", "bataille"]
    found = command(*asked, "--json")
    assert [found[key] for key in ("total", "endless", "draws", "longest")] == [34650, 720, 772, 37]
    lines = [line for line in command(*asked).splitlines() if "cardwar trace" in line]
    longest, endless = (command(*shlex.split(line.split(":")[1])[1:], "--json") for line in lines)
    assert (longest["flips"], endless["result"]) == (37, "loop")


def test_a_count_survives_json():
    job = EveryDeal(make_rules("study", ranks=5), 1000, jit.INTERPRETED)
    found = count_tied(job.rules)
    assert (found.endless, job.restore(json.loads(json.dumps(found)))) == (30, found)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--ranks", 3, "--rules", "classic"], "under pickup shuffled a deal has no one result"),
        (["--ranks", 3, "--collect", "won-pile"], "under collect won-pile"),
        (["--ranks", 13, "--suits", 4], "deals that can be counted"),
        (["--ranks", 10_000, "--suits", 1], "deals that can be counted"),
    ],
)
def test_what_cannot_be_counted(refusal, arguments, message):
    assert message in refusal("count", *arguments)
