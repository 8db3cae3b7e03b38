"""Count: the table of endless deals, small decks live and large ones from the results file."""

from time import monotonic
from typing import NamedTuple

from cardwar.lab import results
from cardwar.lab.count import Count, count
from cardwar.lab.exact.study import read_pickup
from cardwar.lab.runner import OnProgress, Progress
from cardwar.lab.trace import counted
from cardwar.page.lab import forms, output
from cardwar.page.lab.examples import study_deal
from cardwar.page.lab.forms import Field, Words, blame
from cardwar.page.lab.output import Emit, Frame
from cardwar.rules import Pickup
from cardwar.rules.options import read_number

MOST_LIVE = 15  # 16 cards take a minute even when compiled
INSTANT = 9  # a frame for each of these would only come faster than the page can draw

PICKUP = Field(
    "pickup",
    "Which card goes under first",
    "winner-first",
    {"winner-first": "the winning card", "loser-first": "the losing card"},
)
FIELDS = {
    "question": [
        Field("cards", "Count here up to <small>14 and 15 take minutes</small>", "13"),
        PICKUP,
    ]
}


class Row(NamedTuple):
    found: Count | results.CountRow
    source: str


def usual() -> Words:
    return {}


def show(words: Words, emit: Emit) -> str:
    with blame("cards"):
        most = read_number("cards", words["cards"], range(1, MOST_LIVE + 1))
    with blame("pickup"):
        pickup = read_pickup(words["pickup"])
    rows = _saved_rows(pickup, most)
    # An even deck costs more than the odd one above it, so that one goes first.
    for cards in sorted(range(1, most + 1), key=lambda n: n - 2 * (n % 2)):
        if cards > INSTANT:
            emit(_frame(rows) | {"work": f"Counting {cards} cards…"})
        started = monotonic()
        found = count(cards, pickup, progress=_reporter(cards, emit))
        rows[cards] = Row(found, f"counted here in {monotonic() - started:.2f} s")
    emit(_frame(rows))
    return f"Counted every deal up to {most} cards."


def _saved_rows(pickup: Pickup, above: int) -> dict[int, Row]:
    saved = results.read()
    rows = {}
    for row in saved.counts:
        if row.pickup == pickup and not row.positions and row.cards > above:
            checked = ", checked twice" if saved.checks(row) else ""
            rows[row.cards] = Row(row, f"results file{checked}: {row.source.command}")
    return rows


def _reporter(cards: int, emit: Emit) -> OnProgress:
    due = monotonic() + output.FRAME_SECONDS

    def report(step: Progress) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + output.FRAME_SECONDS
            emit({"work": f"Counting {cards} cards…", "share": step.done / step.pieces})

    return report


def _longest(found: Count | results.CountRow) -> object:
    if not found.longest:
        return 0
    watch = forms.address("watch", study_deal(found.longest_deal, found.pickup))
    return output.link(counted(found.longest, "flip"), watch)


def _frame(rows: dict[int, Row]) -> Frame:
    ordered = [rows[cards] for cards in sorted(rows)]
    shares = {
        name: [100 * it.share if it.cards % 2 == odd else None for it, _ in ordered]
        for name, odd in (("Odd decks", 1), ("Even decks", 0))
    }
    view = {
        "count-chart": output.chart(
            ("Cards", "% that never end"), sorted(rows), shares, points=True
        ),
        "count-table": output.table(
            ("Cards", "Share", "Deals that never end", "Longest that ends", "From"),
            [
                (it.cards, output.percent(it.share), it.endless, _longest(it), source)
                for it, source in ordered
            ],
        ),
    }
    csv = output.download(
        "endless-deals",
        ("cards", "pickup", "deals", "endless", "share", "longest", "from"),
        [
            (it.cards, str(it.pickup), it.total, it.endless, it.share, it.longest, source)
            for it, source in ordered
        ],
    )
    return {"view": view, "csv": csv}
