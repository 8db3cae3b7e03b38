"""Loops: the lengths, counts and rhythms of one deck size."""

from cardwar.lab import loops
from cardwar.lab.exact.study import read_pickup
from cardwar.lab.loops import Loops, Rhythm
from cardwar.page.lab import forms, output
from cardwar.page.lab.counts import PICKUP
from cardwar.page.lab.examples import study_deal
from cardwar.page.lab.forms import Field, Words, blame
from cardwar.page.lab.output import Emit, Frame
from cardwar.rules import Pickup
from cardwar.rules.options import read_number, read_word

KINDS = {"any": "any", "spivey": "Spivey's", "new": "new"}
MOST_CARDS = loops.MAX_CARDS_UNCOUNTED
FIELDS = {
    "question": [
        Field("cards", f"Cards, up to {MOST_CARDS}", "14"),
        PICKUP,
        Field("kind", "Kind of loop", "any", KINDS),
    ]
}
HEAD = ("Winners", "Player 1 holds", "Kind", "Length", "Categories", "Loops")


def usual() -> Words:
    return {}


def _read(words: Words) -> tuple[int, Pickup, str | None]:
    with blame("cards"):
        cards = read_number("cards", words["cards"], range(1, MOST_CARDS + 1))
    with blame("pickup"):
        pickup = read_pickup(words["pickup"])
    with blame("kind"):
        kind = read_word("kind", words["kind"], KINDS)
    return cards, pickup, None if kind == "any" else kind


def show(words: Words, emit: Emit) -> str:
    """The lengths at once, and then the counts, which take longer."""
    question = _read(words)
    emit({"work": "Searching for rhythms…"})
    found = loops.lengths(*question)
    if found.rhythms and found.cards <= loops.MAX_CARDS:
        emit(_frame(found) | {"work": "Counting the loops of each rhythm…"})
        found = loops.loops(*question)
    emit(_frame(found))
    return _verdict(found)


def build(words: Words) -> Words:
    """An endless deal, as the fields of the Watch view."""
    cards, pickup, kind = _read(words)
    with blame("cards"):
        return study_deal(loops.endless(cards, pickup, kind).deal, pickup)


def _verdict(found: Loops) -> str:
    deck = f"{found.cards} card{'s' * (found.cards > 1)}"
    if not found.rhythms:
        return f"{deck}: no such loop {'exists' if found.complete else 'was found'}."
    lengths = ", ".join(f"{length:,}" for length in found.lengths)
    if found.loops is None:
        beyond = f" Loops are counted up to {loops.MAX_CARDS} cards." * (
            found.cards > loops.MAX_CARDS
        )
        return f"{deck}: loops of length {lengths}.{beyond}"
    return (
        f"{deck}: {found.loops:,} loops{'' if found.complete else ' found'}, of length {lengths}."
    )


def _row(rhythm: Rhythm) -> tuple[object, ...]:
    number = "" if rhythm.loops is None else rhythm.loops
    return (
        rhythm.word,
        rhythm.size,
        KINDS[rhythm.kind],
        rhythm.length,
        len(rhythm.categories),
        number,
    )


def _frame(found: Loops) -> Frame:
    by_length = found.by_length
    rows = [
        (*_row(r), output.link("Watch", forms.address("watch", study_deal(r.deal, found.pickup))))
        for r in found.rhythms
    ]
    view = {
        "loops-verdict": {"text": _verdict(found)},
        "loops-standing": {"items": found.standing},
        "loops-lengths": output.table(
            ("Length in flips", "Loops"),
            [(n, by_length.get(n, "not counted")) for n in found.lengths],
        ),
        "loops-rhythms": output.table((*HEAD, "Example"), rows),
        "loops-found": {"hidden": None if rows else ""},
    }
    csv = output.download(f"loops-{found.cards}", HEAD, map(_row, found.rhythms))
    return {"view": view, "csv": csv}
