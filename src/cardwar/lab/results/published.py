"""Figures in print, and how to compute each afresh. They are compared with, never answered with.

Sources: D. Okwor, Endless Games of War (2026), with OEIS A400411 and A400868, which builds on
M. Z. Spivey, Cycles in War, Integers 10 (2010).
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardwar.lab.runner import OnProgress, Plan
from cardwar.rules import BATAILLE, Pickup

WINNER_FIRST, LOSER_FIRST = Pickup.WINNER_FIRST, Pickup.LOSER_FIRST

# Cards: endless deals, the longest game that ends, and endless deals with the losing card first.
TABLE: dict[int, tuple[int, int | None, int | None]] = {
    1: (0, 0, 0),
    2: (0, 1, 0),
    3: (0, 3, 2),
    4: (0, 6, 0),
    5: (30, 8, 64),
    6: (0, 15, 72),
    7: (2_304, 15, 3_363),
    8: (0, 26, 0),
    9: (218_680, 28, 273_156),
    10: (395_940, 49, 322_940),
    11: (28_223_770, 41, 32_668_555),
    12: (0, 74, 23_880_636),
    13: (4_880_546_113, 57, 5_374_605_768),
    14: (3_790_165_176, 461, 4_544_440_488),
    15: (1_095_264_882_758, 80, 1_173_142_165_027),
    16: (0, None, 0),
    17: (312_707_435_743_775, 100, None),
}
NO_POSITION_LOOPS = {WINNER_FIRST: (2, 3, 4, 6, 8, 12, 16), LOSER_FIRST: (2, 4, 8, 16)}
LOOPS = {5: 2, 7: 52, 9: 336, 10: 48, 11: 55_592, 13: 319_680, 14: 26_640, 19: 653_644_195_200}
TIED = {3: (720, 772), 4: (17_090, 111_146)}  # ranks, in 4 suits: endless deals and draws
MOST_POSITION_CARDS = 12  # the positions of 16 cards take more than ten minutes

Compute = Callable[[Plan, OnProgress | None], object]


class Figure(NamedTuple):
    cards: int
    name: str
    published: object
    compute: Compute


def endless(cards: int, pickup: Pickup, positions: bool) -> int | None:
    """The published number of endless deals or positions, if there is one."""
    if positions:
        return 0 if cards in NO_POSITION_LOOPS[pickup] else None
    winner_first, _, loser_first = TABLE.get(cards, (None, None, None))
    return winner_first if pickup == WINNER_FIRST else loser_first


def figures() -> list[Figure]:
    """Every exact figure that takes under ten minutes, smallest deck first."""
    return sorted([*_counts(), *_loops(), *_tied()], key=lambda figure: figure.cards)


def _asking(
    function: Callable[..., object], *question: object, **more: object
) -> Callable[[str], Compute]:
    """Makes figures from the fields of one answer, which is computed when first needed."""
    answers: list[object] = []

    def field(name: str, plan: Plan, progress: OnProgress | None) -> object:
        if not answers:
            answers.append(function(*question, **more, plan=plan, progress=progress))
        return getattr(answers[0], name)

    return lambda name: partial(field, name)


def _counts() -> Iterator[Figure]:
    from cardwar.lab.count import count

    for cards, (_, longest, _) in TABLE.items():
        for pickup in (WINNER_FIRST, LOSER_FIRST):
            of_deals = _asking(count, cards, pickup)
            if (deals := endless(cards, pickup, False)) is not None:
                yield Figure(cards, f"endless deals, {pickup}", deals, of_deals("endless"))
            if longest is not None and pickup == WINNER_FIRST:
                yield Figure(cards, "longest game", longest, of_deals("longest"))
            if cards <= MOST_POSITION_CARDS and endless(cards, pickup, True) == 0:
                of_positions = _asking(count, cards, pickup, positions=True)
                yield Figure(cards, f"endless positions, {pickup}", 0, of_positions("endless"))


def _loops() -> Iterator[Figure]:
    from cardwar.lab.loops import loops

    for cards, number in LOOPS.items():
        yield Figure(cards, "loops", number, _asking(loops, cards)("loops"))
    yield Figure(5, "loop lengths, loser-first", [4], _asking(loops, 5, LOSER_FIRST)("lengths"))
    yield Figure(13, "loop lengths", [42, 56, 70], _asking(loops, 13)("lengths"))
    of_new = _asking(loops, 14, kind="new", deals=True)
    yield Figure(14, "loops of a new kind", 720, of_new("loops"))
    yield Figure(14, "lengths of those", [96], of_new("lengths"))
    yield Figure(14, "deals that fall into those", 61_184_620, of_new("deals"))


def _tied() -> Iterator[Figure]:
    from cardwar.lab.tied import count_tied

    for ranks, (deals, draws) in TIED.items():
        deck, of_deck = (
            f"{ranks} ranks x 4 suits",
            _asking(count_tied, BATAILLE._replace(ranks=ranks)),
        )
        yield Figure(4 * ranks, f"endless deals, {deck}", deals, of_deck("endless"))
        yield Figure(4 * ranks, f"draws, {deck}", draws, of_deck("draws"))
