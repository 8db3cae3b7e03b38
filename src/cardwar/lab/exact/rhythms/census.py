"""Accounts for every deal: those that end and those that fall into each loop must add up to n!."""

from typing import NamedTuple

from cardwar.lab import runner
from cardwar.lab.count import count
from cardwar.lab.exact.rhythms import search
from cardwar.lab.exact.rhythms.basins import basins_job
from cardwar.lab.exact.rhythms.pattern import Pattern
from cardwar.lab.exact.rhythms.played import stray_word
from cardwar.lab.runner import OnProgress, Plan
from cardwar.rules import Pickup

MAX_SHUFFLES = 200_000  # deals played in search of loops whose words are too long to try


class Census(NamedTuple):
    patterns: tuple[Pattern, ...]
    deals: list[int]  # for each pattern
    missing: int  # deals that neither end nor fall into one of those

    def verdict(self) -> str:
        if self.missing:
            return (
                f"Incomplete: {self.missing:,} endless deals fall into loops that were not found."
            )
        return "Proved: every deal ends or falls into one of these loops, so there are no others."


def deals_into(patterns: tuple[Pattern, ...], plan: Plan, progress: OnProgress | None) -> list[int]:
    return runner.run(basins_job(patterns), plan, progress) if patterns else []


def account_for_every_deal(
    cards: int,
    pickup: Pickup,
    patterns: tuple[Pattern, ...],
    plan: Plan,
    progress: OnProgress | None,
) -> Census:
    """Begins with these patterns, and plays shuffled deals to find more while any are missing."""
    deals = deals_into(patterns, plan, progress)
    endless = count(cards, pickup, plan=plan.beside("ends"), progress=progress).endless
    seeds = iter(range(1, MAX_SHUFFLES + 1))
    while sum(deals) < endless:
        word = stray_word(cards, pickup, {pattern.length for pattern in patterns}, seeds)
        if word is None:
            break
        more = tuple(search.patterns(cards, pickup, [word]))
        deals = deals + deals_into(more, plan.beside(len(patterns)), progress)
        patterns += more
    return Census(patterns, deals, endless - sum(deals))
