import shutil
from itertools import permutations, product
from math import factorial
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st
from study import brute

from cardwar import CardwarError
from cardwar.lab import jit, runner
from cardwar.lab.count import count, sizes
from cardwar.lab.exact.rhythms import layered, search, words
from cardwar.lab.exact.rhythms.basins import basins_job
from cardwar.lab.exact.study import PICKUPS
from cardwar.lab.exact.walk import orders
from cardwar.lab.exact.walk.endings import EndingsJob, endings_job
from cardwar.lab.exact.walk.workspace import new_workspace
from cardwar.lab.loops import loops
from cardwar.lab.results import published
from cardwar.lab.runner import Plan
from cardwar.rules import Pickup

STORED = Path(__file__).parent / "stored"
both_orders = pytest.mark.parametrize("pickup", PICKUPS.values(), ids=PICKUPS)
both_starts = pytest.mark.parametrize("positions", [False, True], ids=["deals", "positions"])


def recut(job, **changes):
    return EndingsJob(job.walk._replace(**changes))


@both_orders
@both_starts
@pytest.mark.parametrize("cards", range(2, 8))
def test_counts_agree_with_playing_every_game(cards, pickup, positions):
    played = brute.tally(cards, pickup, positions)
    ended = {flips: games for flips, games in played.items() if isinstance(flips, int)}
    found = count(cards, pickup, positions=positions)
    assert found.by_length == ended
    assert (found.total, found.longest) == (played.total(), max(ended))
    assert found.endless == played.total() - sum(ended.values())


@both_orders
@pytest.mark.parametrize("cards", [*range(1, 16), 17])
def test_the_published_table(cards, pickup):
    found = count(cards, pickup)
    # 17 cards with the losing card first is not in print. This is what the loops' deals add up to.
    assert found.endless == (
        328_064_743_597_372
        if (cards, pickup) == (17, Pickup.LOSER_FIRST)
        else published.endless(cards, pickup, False)
    )
    assert pickup == Pickup.LOSER_FIRST or found.longest == published.TABLE[cards][1]
    assert brute.is_deal(found.longest_deal)
    assert sorted(sum(found.longest_deal, ())) == list(range(1, cards + 1))
    assert cards == 1 or brute.length_of(found.longest_deal, pickup) == found.longest


@both_orders
@pytest.mark.parametrize("cards", range(2, 13))
def test_only_the_published_sizes_have_no_endless_position(cards, pickup):
    found = count(cards, pickup, positions=True)
    assert (found.endless == 0) == (cards in published.NO_POSITION_LOOPS[pickup])
    assert brute.length_of(found.longest_deal, pickup) == found.longest


@both_orders
@both_starts
@pytest.mark.parametrize("cards", [8, 9])
def test_compiled_and_interpreted_kernels_agree(cards, pickup, positions):
    job = endings_job(cards, pickup, positions)
    assert recut(job, gear=jit.COMPILED).work(0) == recut(job, gear=jit.INTERPRETED).work(0)


@both_starts
@pytest.mark.parametrize("gates", [(1,), (2, 3, 4), (5, 7, 9, 11), (12, 14, 16)])
@pytest.mark.parametrize("cards", [7, 8])
def test_the_tally_does_not_depend_on_how_the_walk_is_cut(cards, positions, gates):
    whole = endings_job(cards, Pickup.LOSER_FIRST, positions)
    cut = recut(whole, gates=gates)
    assert runner.run(cut).by_length == runner.run(whole).by_length


@pytest.mark.parametrize("cards", [21, 23])
def test_counts_are_exact_where_factorials_pass_64_bits(cards):
    """Piece 0 holds the shortest games, in which one player wins every flip."""
    job = recut(endings_job(cards, Pickup.WINNER_FIRST, False), gates=tuple(range(1, 17)))
    half = cards // 2
    assert job.work(0).by_length[half] == factorial(cards) // 2**half


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=9))
def test_both_counts_of_numberings_agree_with_listing_them(meetings):
    space, order, wins = new_workspace(6, jit.INTERPRETED.backend()), 0, []
    for high, low in meetings:
        if high != low and not orders.beats(space.below, order, low, high):
            orders.note(6, space, order, high, low)
            order, wins = order + 1, [*wins, (high, low)]
    listed = sum(all(value[a] > value[b] for a, b in wins) for value in permutations(range(6)))
    assert orders.numberings(6, space, order) == listed
    assert layered.numberings(space.below[order * orders.ROW :][:6]) == listed


def test_the_answer_does_not_depend_on_the_cores():
    assert count(12, plan=Plan(jobs=1)) == count(12, plan=Plan(jobs=3))


def test_checkpoints_of_the_first_release_still_resume(tmp_path):
    def resumed(name):
        return {"plan": Plan(checkpoint=shutil.copy(STORED / name, tmp_path)), "progress": note}

    def note(step):
        assert step.done >= 3

    assert count(13, **resumed("count-13.v1.json")) == count(13)
    assert loops(13, deals=True, **resumed("loops-13.v1.json")).deals == 4_880_546_113


@pytest.mark.parametrize(
    "question",
    [{"cards": bad} for bad in (0, -1, 24, 2.5, None, "many")]
    + [{"cards": 20, "positions": True}, {"cards": 5, "pickup": "shuffled"}],
)
def test_a_bad_question_is_refused(question):
    with pytest.raises(CardwarError, match="must be"):
        count(**question)


def test_no_walk_is_cut_differently_from_the_first_release():
    """A checkpoint names pieces by number, so a new cut would make it resume to a wrong total."""
    gates = []
    for pickup, cards in product(PICKUPS.values(), sizes()):
        gates.append(endings_job(cards, pickup, False).walk.gates)
        gates += [endings_job(cards, pickup, True).walk.gates] * (cards in sizes(True))
        for pattern in search.patterns(cards, pickup, [words.spivey_word(cards)]):
            gates.append(basins_job((pattern,)).walk.gates)
    assert crc32(repr(gates).encode()) == 4040803588


@pytest.mark.parametrize(
    ("cards", "pickup", "expected"),
    [(12, Pickup.WINNER_FIRST, 9_355_488), (16, Pickup.LOSER_FIRST, 74_558_163_430)],
)
def test_a_piece_holds_the_same_games_as_in_the_first_release(cards, pickup, expected):
    assert sum(endings_job(cards, pickup, False).work(5).by_length) == expected
