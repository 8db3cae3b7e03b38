"""Every deal of a small deck with ties, played one by one.

Suits never count, so a deal is an order of ranks: player 1's pile from its top, and so on.
Deals are numbered in dictionary order, and a piece is a run of them.
"""

from collections import Counter
from itertools import accumulate, islice
from math import comb, prod
from typing import Any, NamedTuple

from cardwar.cards import deck
from cardwar.engine.deals import make_deal
from cardwar.engine.generator import Buffer
from cardwar.engine.house import BY_SEAT, House
from cardwar.engine.pickup import PLAYER_ORDER
from cardwar.engine.table import CARDS, Table, reverse
from cardwar.errors import CardwarError, RulesError
from cardwar.lab import jit, runner
from cardwar.lab.play.pieces import piece_size, usual_flips
from cardwar.lab.play.playout import CUT_OFF, LEVEL, LOOP, RESULTS, SHORT, settle
from cardwar.lab.play.scout import scout
from cardwar.lab.play.seating import Seating
from cardwar.lab.runner import DEFAULT_PLAN, OnProgress, Plan
from cardwar.rules import BATAILLE, DEFAULT_MAX_FLIPS, MAX_SEED, Pickup, Rules, pickups, shuffles
from cardwar.rules.options import checked, read_max_flips, spell

MAX_DEALS = 10**15

Ranks = tuple[list[int], ...]  # a deal: each seat's ranks, top first


class TiedCount(NamedTuple):
    wins: tuple[int, ...]  # by seat
    draws: int
    endless: int
    cut_off: int
    longest: int  # flips in the longest game that ends
    longest_deal: Ranks | None  # the first such deal
    endless_deal: Ranks | None  # the first deal that never ends

    @property
    def total(self) -> int:
        return sum(self.wins) + self.draws + self.endless + self.cut_off


def count_tied(
    rules: Rules = BATAILLE,
    *,
    max_flips: int = DEFAULT_MAX_FLIPS,
    plan: Plan = DEFAULT_PLAN,
    progress: OnProgress | None = None,
) -> TiedCount:
    rules = checked(rules)
    if shuffles(rules):
        cause = "pickup shuffled" if Pickup.SHUFFLED in pickups(rules) else "collect won-pile"
        raise RulesError(f"under {cause} a deal has no one result to count: use simulate")
    job = EveryDeal(rules, read_max_flips(max_flips), jit.INTERPRETED)
    if job.deals > MAX_DEALS:
        raise CardwarError(
            f"{rules.ranks} ranks x {rules.suits} suits give more than the {MAX_DEALS:,} deals "
            "that can be counted: use simulate"
        )
    scout(
        make_deal(rules), range(min(job.deals, MAX_SEED)), job.deals, job.max_flips, plan, progress
    )
    return runner.run(job._replace(gear=jit.choose(job.deals * job.flips)), plan, progress)


def orders(copies: Counter[int]) -> int:
    """How many different orders these ranks have."""
    return prod(map(comb, accumulate(copies.values()), copies.values()))


def nth_order(copies: Counter[int], index: int) -> list[int]:
    left, order, ways = copies.copy(), [], orders(copies)
    for size in range(left.total(), 0, -1):
        for rank in sorted(left):
            beginning_so = ways * left[rank] // size
            if index < beginning_so:
                break
            index -= beginning_so
        order.append(rank)
        left[rank] -= 1
        ways = beginning_so
    return order


def next_order(ranks: Buffer, size: int) -> None:
    """Step to the next order in the dictionary; the last stays as it is."""
    rise = size - 2
    while rise >= 0 and ranks[rise] >= ranks[rise + 1]:
        rise -= 1
    if rise >= 0:
        above = size - 1
        while ranks[above] <= ranks[rise]:
            above -= 1
        ranks[rise], ranks[above] = ranks[above], ranks[rise]
        reverse(ranks, rise + 1, size)


def stands_for(house: House, table: Table) -> int:
    """How many deals this one is played for: if two seats are alike, 2 and its mirror 0."""
    half, odd = table.tally[CARDS] // 2, table.tally[CARDS] % 2
    if odd or house.seats > 2 or house.pickup in (PLAYER_ORDER, BY_SEAT):
        return 1
    for depth in range(half):
        if table.rank[depth] != table.rank[half + depth]:
            return 2 if table.rank[depth] < table.rank[half + depth] else 0
    return 1


class Scores(NamedTuple):
    results: Buffer  # deals, by result


def play_deals(
    house: House, table: Table, memo: Table, deals: int, max_flips: int, scores: Scores
) -> tuple[int, int, int]:
    """Give the longest game's flips, and how far in it and the first loop are; -1 for none."""
    longest, longest_at, loop_at = 0, -1, -1
    for at in range(deals):
        weight = stands_for(house, table)
        if weight:
            result, flips, _, _ = settle(house, table, memo, 0, max_flips)
            scores.results[result] += 1
            if weight == 2:
                scores.results[1 - result if result < LEVEL else result] += 1
            if result < LOOP and flips > longest:
                longest, longest_at = flips, at
            if result == LOOP and loop_at < 0:
                loop_at = at
        next_order(table.rank, table.tally[CARDS])
    return longest, longest_at, loop_at


class EveryDeal(NamedTuple):
    """The count as a job for the runner."""

    rules: Rules
    max_flips: int
    gear: jit.Gear

    @property
    def copies(self) -> Counter[int]:
        return Counter(card.rank for card in deck(self.rules))

    @property
    def deals(self) -> int:
        return orders(self.copies)

    @property
    def flips(self) -> int:
        return usual_flips(self.rules, self.max_flips) // 2

    @property
    def question(self) -> str:
        words = spell(self.rules) | {"max-flips": str(self.max_flips)}
        return "count every deal " + " ".join(f"{name}={word}" for name, word in words.items())

    @property
    def pieces(self) -> int:
        return -(-self.deals // piece_size(self.deals, self.flips))

    def prepare(self) -> None:
        self._play(0, 0)

    def work(self, piece: int) -> TiedCount:
        size = piece_size(self.deals, self.flips)
        return self._play(piece * size, min(size, self.deals - piece * size))

    def _play(self, index: int, deals: int) -> TiedCount:
        copies, backend, dealt = self.copies, self.gear.backend(), make_deal(self.rules)

        def piles(at: int) -> Ranks:
            order = iter(nth_order(copies, index + at))
            return tuple(list(islice(order, share)) for share in dealt.shares)

        seating = Seating(make_deal(self.rules, piles(0)), backend)
        scores = backend.load(Scores([0] * len(RESULTS)))
        longest, longest_at, loop_at = seating.run(play_deals, deals, self.max_flips, scores)
        results = scores.results
        return TiedCount(
            wins=tuple(results[: self.rules.seats]),
            draws=results[LEVEL] + results[SHORT],
            endless=results[LOOP],
            cut_off=results[CUT_OFF],
            longest=longest,
            longest_deal=piles(longest_at) if longest_at >= 0 else None,
            endless_deal=piles(loop_at) if loop_at >= 0 else None,
        )

    def merge(self, a: TiedCount, b: TiedCount) -> TiedCount:
        longer = min(a, b, key=lambda found: (-found.longest, found.longest_deal or ()))
        return TiedCount(
            wins=tuple(map(sum, zip(a.wins, b.wins, strict=True))),
            draws=a.draws + b.draws,
            endless=a.endless + b.endless,
            cut_off=a.cut_off + b.cut_off,
            longest=longer.longest,
            longest_deal=longer.longest_deal,
            endless_deal=min(filter(None, (a.endless_deal, b.endless_deal)), default=None),
        )

    def restore(self, stored: Any) -> TiedCount:
        return TiedCount._make(tuple(part) if isinstance(part, list) else part for part in stored)
