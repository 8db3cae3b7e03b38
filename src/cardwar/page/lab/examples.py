"""Deals worth watching, each as the fields of the Watch view."""

from collections.abc import Sequence
from itertools import count

from cardwar.game import Game
from cardwar.lab import results
from cardwar.lab.loops import endless
from cardwar.lab.trace import trace, written
from cardwar.page.lab.forms import Words
from cardwar.page.lab.output import typed
from cardwar.rules import CLASSIC, Pickup
from cardwar.rules.options import differences, make_rules

REAL_RULES = make_rules("classic", down=3, short="last-card", pickup="player-order")
WATCHABLE = 1000  # flips


def study_deal(piles: Sequence[Sequence[int]], pickup: Pickup = Pickup.WINNER_FIRST) -> Words:
    words = {"piles": "\n".join(" ".join(map(str, pile)) for pile in piles), "rules": "study"}
    return words if pickup == Pickup.WINNER_FIRST else words | {"pickup": str(pickup)}


def five_card_loop() -> Words:
    return study_deal([(2, 4, 3), (5, 1)])


def new_kind_of_loop() -> Words:
    return study_deal(endless(14, kind="new").deal)


def longest_of_twelve() -> Words:
    saved = results.read().find(12, Pickup.WINNER_FIRST)
    assert saved is not None
    return study_deal(saved.longest_deal)


def endless_real_deal() -> Words:
    """Play seed after seed until a deal loops soon enough to watch."""
    looping = (
        seed
        for seed in count(1)
        if trace(rules=REAL_RULES, seed=seed, max_flips=WATCHABLE).result == "loop"
    )
    piles = "\n".join(written(hand.draw) for hand in Game(next(looping), REAL_RULES).hands)
    return {"piles": typed(piles), "rules": "classic", **differences(REAL_RULES, CLASSIC)}


EXAMPLES = {
    "five": five_card_loop,
    "new-kind": new_kind_of_loop,
    "longest": longest_of_twelve,
    "real": endless_real_deal,
}
